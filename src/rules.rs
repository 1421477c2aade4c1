//! `dicecup rules`.

use std::io::Write;

use anyhow::Result;
use dicecup_host::report::rule_value_json;
use dicecup_rules::{Game, HouseRule, Rules, Setup, Values};
use dicecup_table::Variant;
use dicecup_words::{Medium, Words, say};
use serde_json::{Value, json};

use crate::output::{self, BOLD, DIM, wrap};

/// Show how to play, and the house rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup rules
  dicecup rules farkle
  dicecup rules 421 --lang fr")]
pub struct Args {
    /// A game or a preset; without one, they are listed
    game: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, words: Words) -> Result<()> {
    let Some(name) = &args.game else {
        return list_games(args, words);
    };
    let variant: Variant = name.parse()?;
    if args.json {
        return output::json(&variant_json(variant, words));
    }
    output::text(|out| {
        writeln!(out, "{}", how_to_play(variant, words))?;
        write!(out, "{}", flags(&variant.rules, words))
    })
}

fn list_games(args: &Args, words: Words) -> Result<()> {
    if args.json {
        let games: Vec<Value> = Game::ALL
            .iter()
            .map(|&game| variant_json(game.into(), words))
            .collect();
        return output::json(&json!({ "games": games }));
    }
    output::text(|out| {
        for name in Game::names() {
            writeln!(out, "{}", pitch(name, words))?;
        }
        writeln!(out, "\n{}", say!(words, "rules-more"))
    })
}

/// One line about the game or preset called `name`.
pub fn pitch(name: &str, words: Words) -> String {
    let pitch = say!(words, format!("pitch-{name}"));
    format!("{BOLD}{name:<10}{BOLD:#} {pitch}")
}

/// How to play `variant`, and the rulings on what its rules leave open.
pub fn how_to_play(variant: Variant, words: Words) -> String {
    let game = variant.rules.game();
    let (least, most) = game.players().into_inner();
    let players = say!(words, "player-range", least = least, most = most);
    let title = format!("{}, {players}", words.title(variant));

    let rules = section(&title, &words.how_to_play(variant));
    let rulings = section(&say!(words, "rulings"), &words.rulings(game));
    format!("{rules}\n{rulings}")
}

fn section(title: &str, paragraphs: &[String]) -> String {
    let mut text = format!("{BOLD}{title}{BOLD:#}\n");
    for paragraph in paragraphs {
        text += &wrap(paragraph, "  ");
        text += "\n";
    }
    text
}

/// The flags that set a game up, each house rule with the value that it has in `rules`.
fn flags(rules: &Rules, words: Words) -> String {
    let help = |key: &str| wrap(&help(key, words), "      ");
    let mut text = format!("{BOLD}{}{BOLD:#}\n", say!(words, "house-rules"));
    for key in Setup::KEYS {
        text += &format!("  --{key}\n{}\n", help(key));
    }
    for (rule, value) in house_rules(rules) {
        let key = rule.key;
        let allowed = words.phrase(&rule.values.detail().phrase(), Medium::Program);
        text += &format!("  --{key} {value}  {DIM}({allowed}){DIM:#}\n");
        text += &format!("{}\n", help(key));
    }
    text
}

fn help(key: &str, words: Words) -> String {
    say!(words, format!("help-{key}")).into_owned()
}

/// Each house rule of the game, with the value that it has in `rules` as it would be typed.
fn house_rules(rules: &Rules) -> impl Iterator<Item = (&'static HouseRule, String)> {
    let values = rules.settings().map(|(_key, value)| value);
    rules.game().house_rules().iter().zip(values)
}

fn variant_json(variant: Variant, words: Words) -> Value {
    let game = variant.rules.game();
    let presets: Vec<&str> = game.presets().collect();
    let house_rules: Vec<Value> = house_rules(&variant.rules)
        .map(|(rule, value)| house_rule_json(rule, value, words))
        .collect();
    json!({
        "game": game.name(),
        "title": words.title(variant),
        "presets": presets,
        "players": {"min": game.players().start(), "max": game.players().end()},
        "how_to_play": words.how_to_play(variant),
        "rulings": words.rulings(game),
        "house_rules": house_rules,
    })
}

fn house_rule_json(rule: &HouseRule, default: String, words: Words) -> Value {
    let values = match rule.values {
        Values::Number {
            min,
            max,
            step,
            auto,
            ..
        } => json!({"type": "number", "min": min, "max": max, "step": step, "auto": auto}),
        Values::Switch => json!({"type": "switch"}),
        Values::OneOf(options) => json!({"type": "word", "words": options}),
        _ => json!({"type": "text"}),
    };
    json!({
        "key": rule.key,
        "default": rule_value_json(rule.values, default),
        "values": values,
        "help": help(rule.key, words),
    })
}
