//! The form of the odds page, with a card for each set of rules.

use dicecup_rules::{Game, Rules};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{
    address::{self, FORM_GAME_KEY, Side},
    side_title, sweep,
};
use crate::{
    Frame, Query,
    pages::FIRST_GAME,
    widgets::{
        fields::{self, SelectOption},
        house_rules,
    },
};

pub(super) fn form(frame: Frame, query: &Query) -> Markup {
    let words = frame.words;
    let sides = address::sides(query);
    let is_comparing = sides.len() > 1;
    html! {
        form.study action=(frame.url("/odds")) autocomplete="off" {
            div.pair {
                @for (index, side) in sides.iter().enumerate() {
                    div.card {
                        @if let Some(title) = side_title(words, index, sides.len()) {
                            h2 { (title) }
                        }
                        (side_fields(words, side))
                        @if !is_comparing { (sweep::fields(words, query)) }
                    }
                }
            }
            // The ranges are for both sets of rules.
            @if is_comparing {
                div.card { (sweep::fields(words, query)) }
            }
            div.actions {
                button.primary { (say!(words, "work-out")) }
                @if is_comparing {
                    button name="compare" value="no" { (say!(words, "stop-comparing")) }
                } @else {
                    button name="compare" value="yes" { (say!(words, "compare")) }
                }
                button type="button" data-print { (say!(words, "print")) }
            }
        }
    }
}

/// What the fields for one set of rules show.
struct Shown<'a> {
    game: &'static str,
    rules: Rules,
    players: String,
    is_refused: bool,
    /// The keys and values that the rules would not take.
    refused: Vec<(&'a str, &'a str)>,
}

impl<'a> Shown<'a> {
    fn of(side: &Side<'a>) -> Shown<'a> {
        match side.setup() {
            Ok(setup) => Shown {
                game: setup.name(),
                rules: setup.rules(),
                players: setup.players().len().to_string(),
                is_refused: false,
                refused: Vec::new(),
            },
            Err(_) => Shown::of_refused(side),
        }
    }

    /// As much of `side` as can be made out, so that it can be put right.
    fn of_refused(side: &Side<'a>) -> Shown<'a> {
        let typed_game = side.get("game").unwrap_or_default();
        let mut rules: Rules = typed_game.parse().unwrap_or(FIRST_GAME.rules());
        let mut refused = Vec::new();
        for &(key, value) in &side.pairs {
            // An empty field stands for the usual value.
            if !value.is_empty() && rules.set(key, value).is_err() {
                refused.push((key, value));
            }
        }
        let listed_game = Game::names().find(|&name| name == typed_game);
        Shown {
            game: listed_game.unwrap_or(rules.game().name()),
            rules,
            players: side.get("players").unwrap_or_default().to_owned(),
            is_refused: true,
            refused,
        }
    }
}

fn side_fields(words: Words, side: &Side) -> Markup {
    let prefix = side.prefix;
    let shown = Shown::of(side);
    let start = side.get("start").unwrap_or_default();
    html! {
        input type="hidden" name={ (prefix) (FORM_GAME_KEY) } value=(shown.game);
        div {
            (game_field(words, prefix, &shown))
            (players_field(words, prefix, &shown))
            details open[shown.is_refused] {
                summary { (say!(words, "house-rules")) }
                ({
                    house_rules::with_refused(
                        words,
                        &shown.rules,
                        prefix,
                        &shown.refused,
                    )
                })
                (first_field(words, side))
                (house_rules::head_start(words, &shown.rules, prefix, start))
            }
        }
    }
}

fn first_field(words: Words, side: &Side) -> Markup {
    let name = format!("{}first", side.prefix);
    let label = house_rules::label(words, "first");
    let value = side.get("first").unwrap_or("1");
    fields::notation(&name, &label, &say!(words, "odds-first-help"), value)
}

fn game_field(words: Words, prefix: &str, shown: &Shown) -> Markup {
    let name = format!("{prefix}game");
    let option = |game| SelectOption::game(words, game);
    let options: Vec<_> = Game::names().map(option).collect();
    fields::select(&name, &say!(words, "game"), shown.game, &options)
}

fn players_field(words: Words, prefix: &str, shown: &Shown) -> Markup {
    let name = format!("{prefix}players");
    let (least, most) = shown.rules.game().players().into_inner();
    html! {
        label.field {
            span { (say!(words, "player-count")) }
            input type="number" name=(name) value=(shown.players) min=(least) max=(most) required;
        }
    }
}
