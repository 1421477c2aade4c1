//! The controls for a choice in Blitz.

use dicecup_rules::{Dice, Event, Move, blitz};
use dicecup_words::say;
use maud::{Markup, html};

use super::score_in_turn;
use crate::{
    round::{
        Scene,
        boards::parts::{plain_button, primary_button},
    },
    widgets::pieces::{selection, small_dice},
};

pub(super) fn choices(board: &blitz::Board, scene: &Scene) -> Markup {
    let words = scene.words;
    if let Some(offer) = board.offer() {
        let pick_up = say!(words, "pick-up", points = offer.points, count = offer.dice);
        return html! {
            div.row.offer {
                (primary_button(scene, Move::PickUp, &pick_up))
                (plain_button(scene, Move::Fresh, &say!(words, "start-fresh")))
            }
        };
    }

    // There is a row for each selection of dice, and the script shows the one that is tapped.
    let keeps = board.keeps(score_in_turn(scene));
    let legal = scene.position().choices();
    html! {
        @for &(dice, points) in &keeps {
            @let heard = pick_in_words(board, scene, dice, points);
            div.row.offer data-when=(selection(dice)) data-heard=(heard) hidden {
                @if legal.contains(&Move::Keep(dice)) { (keep_button(board, scene, dice)) }
                (bank_button(board, scene, &legal, dice, points))
            }
        }
        (prompt(scene, &keeps))
    }
}

/// What a screen reader says once `dice`, which score `points`, have been picked.
fn pick_in_words(board: &blitz::Board, scene: &Scene, dice: Dice, points: u32) -> String {
    let turn = board.turn_points().saturating_add(points);
    let dice = dice.to_string();
    say!(
        scene.words,
        "heard-picked",
        dice = dice,
        points = points,
        turn = turn
    )
    .into()
}

fn keep_button(board: &blitz::Board, scene: &Scene, dice: Dice) -> Markup {
    let dice_left = board.throw().len() - dice.len();
    let label = say!(scene.words, "keep-and-roll", count = dice_left);
    primary_button(scene, Move::Keep(dice), &label)
}

/// The button that banks with `dice`, which score `points`, or why that is not a `legal` choice.
fn bank_button(
    board: &blitz::Board,
    scene: &Scene,
    legal: &[Move],
    dice: Dice,
    points: u32,
) -> Markup {
    let choice = Move::Bank(dice);
    let total = board.turn_points().saturating_add(points);
    if !legal.contains(&choice) {
        return html! {
            p.barred { (why_no_bank(board.rules(), scene, total)) }
        };
    }
    let label = if wins(scene, choice) {
        say!(scene.words, "bank-to-win", points = total)
    } else {
        say!(scene.words, "bank-points", points = total)
    };
    primary_button(scene, choice, &label)
}

/// Whether `choice` wins the round for the player who makes it.
fn wins(scene: &Scene, choice: Move) -> bool {
    let Ok(events) = scene.position().clone().play(choice) else {
        return false;
    };
    match events.last() {
        Some(&Event::Won { seat, .. }) => Some(seat) == scene.seat_in_turn(),
        _ => false,
    }
}

/// Why a turn of `total` points cannot be banked.
fn why_no_bank(rules: &blitz::Rules, scene: &Scene, total: u32) -> String {
    let words = scene.words;
    let least = rules.least_bank(score_in_turn(scene));
    let reason = if total >= least {
        say!(words, "bank-hot")
    } else if least > rules.minimum {
        say!(words, "bank-needs", least = least)
    } else {
        say!(words, "bank-minimum", least = least)
    };
    reason.into()
}

/// What is shown while the tapped dice are none of the `keeps`, with a button that picks the
/// first of them, which scores most.
fn prompt(scene: &Scene, keeps: &[(Dice, u32)]) -> Markup {
    let Some(&(dice, points)) = keeps.first() else {
        return html! {};
    };
    let words = scene.words;
    let prompt = match keeps.len() {
        1 => say!(words, "tap-all-scoring"),
        _ => say!(words, "tap-scoring"),
    };
    let heard = say!(
        words,
        "heard-best",
        dice = dice.to_string(),
        points = points
    );
    html! {
        div.row.offer data-when="*" data-heard=(heard) {
            p.prompt { (prompt) }
            button #pick-all.primary data-pick=(selection(dice)) {
                span {
                    (small_dice(dice))
                    small { (say!(words, "take-points", points = points)) }
                }
            }
        }
    }
}
