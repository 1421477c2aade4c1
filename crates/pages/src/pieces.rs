//! The things that lie on a table: dice, chips and players' badges.

use dicecup_rules::{Dice, Face, Name, Round, Seat};
use dicecup_table::Sitter;
use maud::{Markup, html};

/// A drawing from `art.svg`.
pub(crate) fn icon(name: &str) -> Markup {
    html! { svg.icon aria-hidden="true" { use href={ "#" (name) } {} } }
}

pub(crate) fn pips(face: Face) -> &'static str {
    ["pips-1", "pips-2", "pips-3", "pips-4", "pips-5", "pips-6"][face.index()]
}

/// A die that shows this drawing.
pub(crate) fn die(drawing: &str) -> Markup {
    html! { span.die { (icon(drawing)) } }
}

/// Small dice in a line of text, read out as their numbers.
pub(crate) fn small_dice(dice: Dice) -> Markup {
    html! { span.small-dice role="img" aria-label=(dice) { @for face in dice { (die(pips(face))) } } }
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
                span { @for _ in 0..(shown - stack * HEIGHT).min(HEIGHT) { i {} } }
            }
        }
    }
}

pub(crate) const ANIMALS: [&str; 8] = ["cat", "frog", "bear", "owl", "rabbit", "pig", "fox", "mouse"];

/// The mark by which a player is known at a glance: an initial, or for children an animal.
fn badge(name: &Name, index: usize, bot: bool, children: bool) -> Markup {
    html! {
        span class={ "badge hue-" (index % ANIMALS.len()) } aria-hidden="true" {
            @if bot { (icon("robot")) }
            @else if children { (icon(ANIMALS[index % ANIMALS.len()])) }
            @else { (name.as_str().chars().take(1).flat_map(char::to_uppercase).collect::<String>()) }
        }
    }
}

/// A sitter's badge, which stays the same wherever they sit.
pub(crate) fn sitter_badge(sitter: &Sitter, children: bool) -> Markup {
    badge(&sitter.name, sitter.id.saturating_sub(1) as usize, sitter.bot.is_some(), children)
}

/// The badge of a seat as its round has it.
pub(crate) fn seat_badge(round: &Round, seat: Seat, children: bool) -> Markup {
    badge(&round.players()[seat.index()], seat.index(), round.notes().bots.contains_key(&seat), children)
}

/// The seconds left until `due`, which the script counts down.
pub(crate) fn timer(due: u64, now: u64) -> Markup {
    html! { span.timer data-due=(due) data-left=(due.saturating_sub(now)) data-keep role="timer" {} }
}
