//! The things that lie on a table: dice, chips and players' badges.

use dicecup_rules::{Dice, Face, Round, Seat};
use dicecup_table::{PICTURES, Player};
use dicecup_words::{Words, say};
use maud::{Markup, html};

/// A drawing from `art.svg`.
pub(crate) fn icon(name: &str) -> Markup {
    html! {
        svg.icon aria-hidden="true" {
            use href={ "#" (name) } {}
        }
    }
}

pub(crate) fn pips(face: Face) -> &'static str {
    ["pips-1", "pips-2", "pips-3", "pips-4", "pips-5", "pips-6"][face.index()]
}

/// A die that shows this drawing.
pub(crate) fn die(drawing: &str) -> Markup {
    html! {
        span.die { (icon(drawing)) }
    }
}

/// Small dice in a line of text, read out as their numbers.
pub(crate) fn small_dice(dice: Dice) -> Markup {
    html! {
        span.small-dice role="img" aria-label=(dice) {
            @for face in dice { (die(pips(face))) }
        }
    }
}

/// A dice selection as the scripts compare it: the faces rising, with nothing between.
pub(crate) fn selection(dice: Dice) -> String {
    dice.rising().to_string().replace(' ', "")
}

/// A heap of chips. Beyond a few stacks only the number beside it grows.
pub(crate) fn chips(count: u32) -> Markup {
    const HEIGHT: u32 = 5;
    let shown = count.min(3 * HEIGHT);
    html! {
        span.chips.many[shown > HEIGHT] aria-hidden="true" {
            @for stack in 0..shown.div_ceil(HEIGHT) {
                span {
                    @for _ in 0..(shown - stack * HEIGHT).min(HEIGHT) {
                        i {}
                    }
                }
            }
        }
    }
}

/// The mark by which a player is known at a glance.
fn badge(picture: &str, index: usize, bot: bool) -> Markup {
    const HUES: usize = 8;
    html! {
        span
            class={
                "badge hue-"
                (index % HUES)
                @if bot { " bot" }
            }
            aria-hidden="true"
        { (icon(if bot { "robot" } else { picture })) }
    }
}

/// A sitter's badge, which stays the same wherever they sit.
pub(crate) fn sitter_badge(sitter: &Player) -> Markup {
    badge(
        sitter.picture(),
        sitter.id.saturating_sub(1) as usize,
        sitter.bot.is_some(),
    )
}

/// The badge of a seat as its round has it.
pub(crate) fn seat_badge(round: &Round, seat: Seat) -> Markup {
    badge(
        PICTURES[seat.index() % PICTURES.len()],
        seat.index(),
        round.notes().bots.contains_key(&seat),
    )
}

/// The pictures from which the sitter of this `number` picks.
pub(crate) fn picture_picker(words: Words, number: usize, sitter: &Player) -> Markup {
    html! {
        div.pictures role="group" aria-label=(say!(words, "your-picture")) {
            @for picture in PICTURES {
                button
                    data-call={ "PATCH seats/" (number) }
                    data-body=(serde_json::json!({ "picture" : picture }))
                    aria-label=(say!(words, format!("animal-{picture}")))
                    aria-pressed=(sitter.picture() == picture)
                { (icon(picture)) }
            }
        }
    }
}

/// The seconds left until `due`, which the script counts down.
pub(crate) fn timer(due: u64, now: u64) -> Markup {
    html! {
        span.timer data-due=(due) data-left=(due.saturating_sub(now)) data-keep role="timer" {}
    }
}
