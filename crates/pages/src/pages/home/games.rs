//! The home page's cards of the games.

use dicecup_rules::Face;
use dicecup_table::Variant;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Frame,
    round::boards,
    site::query::Link,
    widgets::{how_to_play::pitch, pieces::die},
};

/// The card that comes first.
const BEST_KNOWN: &str = "farkle";

/// About how long a round for four takes. It is the mean number of turns between `casual` bots, at
/// 10 seconds for a turn without a choice, 15 in 421 and 25 in Blitz, rounded up to five minutes.
const MINUTES: [(&str, u32); 6] = [
    ("lcr", 5),
    ("lcr-wild", 5),
    ("neighbor", 5),
    ("blitz", 25),
    ("farkle", 30),
    ("421", 15),
];

pub(super) fn game_cards(frame: Frame) -> Markup {
    let (featured, _) = Variant::menu();
    let mut variants: Vec<Variant> = featured
        .into_iter()
        .filter_map(|name| name.parse::<Variant>().ok())
        .filter(|variant| !frame.words.children || variant.rules.game().suits_children())
        .collect();
    variants.sort_by_key(|variant| variant.name != BEST_KNOWN);
    html! {
        ul.games {
            @for variant in variants {
                li { (game_card(frame, variant)) }
            }
        }
    }
}

fn game_card(frame: Frame, variant: Variant) -> Markup {
    let words = frame.words;
    let mut link = Link::to("/new").pair("game", variant.name);
    if words.children {
        link = link.flag("children");
    }
    let url = frame.url(&link.finish());
    let presentation = boards::presentation(&variant.rules);
    let throw = presentation
        .typical_throw()
        .iter()
        .copied()
        .filter_map(Face::new);
    let (least, most) = variant.rules.game().players().into_inner();
    html! {
        a class={ "game cloth-" (variant.name) } href=(url) {
            span.sample {
                @for face in throw { (die(presentation.drawing(words, face))) }
            }
            strong { (words.title(variant)) }
            span { (pitch(words, variant)) }
            @if !words.children {
                small {
                    span { (say!(words, "player-range", least = least, most = most)) }
                    @if let Some(minutes) = minutes(variant) {
                        span { (say!(words, "about-minutes", minutes = minutes)) }
                    }
                }
            }
        }
    }
}

fn minutes(variant: Variant) -> Option<u32> {
    let (_, minutes) = MINUTES.iter().find(|(name, _)| *name == variant.name)?;
    Some(*minutes)
}
