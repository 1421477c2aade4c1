//! The trainer: drills, and a chart of progress. What a player has got wrong is kept on their
//! device, by the page's script.

pub mod card;
mod drill;
mod progress;

use dicecup_rules::{Game, Rules, Setup};
use dicecup_table::Variant;
use dicecup_words::{Words, say};
pub use drill::drill;
use maud::{Markup, html};
pub use progress::progress;

use crate::{
    Frame,
    site::query::{Link, encode},
    widgets::{
        buttons,
        fields::{self, SelectOption},
        how_to_play::how_to_play,
    },
};

/// The page for the house rules of `setup`. Its script fetches the drills.
pub fn page(frame: Frame, setup: &Setup) -> String {
    let words = frame.words;
    let variant = Variant::from(setup);
    let game = setup.game();
    let rules = encode(&variant.settings());
    let title = say!(words, "trainer");
    let body = html! {
        (frame.masthead())
        main #trainer class={ "sheet broad cloth-" (game) } data-game=(game) data-rules=(rules) {
            div.heading {
                h1 { (title) }
                form action=(frame.url("/train")) autocomplete="off" { (game_field(words, variant)) }
            }
            div.pair { (drill_card(words, variant)) (progress_card(frame, variant)) }
        }
    };
    frame.page(&title, "trainer", body)
}

/// Only a game with choices has anything to train.
fn game_field(words: Words, current: Variant) -> Markup {
    let options: Vec<_> = Game::names()
        .filter(|name| name.parse().is_ok_and(|rules: Rules| rules.has_choices()))
        .map(|name| SelectOption::game(words, name))
        .collect();
    fields::select("game", &say!(words, "game"), current.known_as(), &options)
}

fn drill_card(words: Words, variant: Variant) -> Markup {
    html! {
        section.card {
            div #drill {
                p.note { (say!(words, "coach-thinking")) }
            }
            button #next-drill.primary.big hidden { (say!(words, "next-drill")) }
            p #due.note data-text=(say!(words, "mistakes-due")) {}
            details {
                summary { (say!(words, "how-to-play")) }
                div #how { (how_to_play(words, variant)) }
            }
        }
    }
}

fn progress_card(frame: Frame, variant: Variant) -> Markup {
    let words = frame.words;
    let settings = variant.settings();
    let play_url = frame.url(&Link::to("/new").pairs(&settings).flag("train").finish());
    let card_url = frame.url(&Link::to("/card").pairs(&settings).finish());
    let has_card = card::has_card(variant.rules.game());
    html! {
        section.card {
            h2 { (say!(words, "progress")) }
            div #progress {}
            p.note { (say!(words, "progress-help")) }
            div.actions {
                (buttons::link(&play_url, "play", &say!(words, "play-graded")))
                @if has_card { (buttons::link(&card_url, "file", &say!(words, "card"))) }
            }
        }
    }
}
