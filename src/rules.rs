//! `dicecup rules`.

use std::io::Write;

use dicecup_host::report::typed_value;
use dicecup_rules::{Game, Rules, Setup, Values};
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

pub fn run(args: &Args, words: Words) -> anyhow::Result<()> {
    let rules = args
        .game
        .as_deref()
        .map(str::parse::<Variant>)
        .transpose()?;
    let text = match (rules, args.json) {
        (Some(rules), true) => return output::json(&described(rules, words)),
        (None, true) => {
            let games: Vec<_> = Game::ALL
                .iter()
                .map(|game| described((*game).into(), words))
                .collect();
            return output::json(&json!({ "games": games }));
        }
        (Some(rules), false) => format!(
            "{}\n{}",
            how_to_play(rules, words),
            house_rules(&rules.rules, words)
        ),
        (None, false) => games(words),
    };
    let mut out = output::stdout();
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

/// One line about a game or a preset.
pub fn pitch(name: &str, words: Words) -> String {
    format!(
        "{BOLD}{name:<10}{BOLD:#} {}",
        say!(words, format!("pitch-{name}"))
    )
}

fn games(words: Words) -> String {
    format!(
        "{}\n{}\n",
        Game::names()
            .map(|name| pitch(name, words) + "\n")
            .collect::<String>(),
        say!(words, "rules-more")
    )
}

pub fn how_to_play(variant: Variant, words: Words) -> String {
    let rules = variant.rules;
    let section = |title: &str, paragraphs: Vec<String>| {
        paragraphs
            .iter()
            .fold(format!("{BOLD}{title}{BOLD:#}\n"), |text, paragraph| {
                text + &wrap(paragraph, "  ") + "\n"
            })
    };
    let (least, most) = rules.game().players().into_inner();
    let title = format!(
        "{}, {}",
        words.title(variant),
        say!(words, "player-range", least = least, most = most)
    );
    format!(
        "{}\n{}",
        section(&title, words.how_to_play(variant)),
        section(&say!(words, "rulings"), words.rulings(rules.game()))
    )
}

fn house_rules(rules: &Rules, words: Words) -> String {
    let help = |key| wrap(&say!(words, format!("help-{key}")), "      ");
    let common = Setup::KEYS
        .iter()
        .map(|&key| format!("  --{key}\n{}\n", help(key)));
    let own = rules.game().house_rules().iter().zip(rules.settings());
    let own = own.map(|(rule, (key, value))| {
        format!(
            "  --{key} {value}  {DIM}({}){DIM:#}\n{}\n",
            words.phrase(&rule.values.detail().phrase(), Medium::Program),
            help(key)
        )
    });
    format!(
        "{BOLD}{}{BOLD:#}\n{}",
        say!(words, "house-rules"),
        common.chain(own).collect::<String>()
    )
}

fn described(variant: Variant, words: Words) -> Value {
    let (rules, game) = (variant.rules, variant.rules.game());
    let house_rules = game.house_rules().iter().zip(rules.settings()).map(|(rule, (key, value))| {
        let values = match rule.values {
            Values::Number { min, max, step, auto, .. } => json!({"type": "number", "min": min, "max": max, "step": step, "auto": auto}),
            Values::Switch => json!({"type": "switch"}),
            Values::OneOf(words) => json!({"type": "word", "words": words}),
            _ => json!({"type": "text"}),
        };
        json!({"key": key, "default": typed_value(rule.values, value), "values": values, "help": say!(words, format!("help-{key}"))})
    });
    json!({
        "game": game.name(),
        "title": words.title(variant),
        "presets": game.presets().collect::<Vec<_>>(),
        "players": {"min": game.players().start(), "max": game.players().end()},
        "how_to_play": words.how_to_play(variant),
        "rulings": words.rulings(game),
        "house_rules": house_rules.collect::<Vec<_>>(),
    })
}
