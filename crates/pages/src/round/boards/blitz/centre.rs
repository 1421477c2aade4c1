//! What lies above the dice in Blitz: the points of the turn, or how it ended.

use dicecup_rules::{Event, blitz};
use dicecup_words::say;
use maud::{Markup, html};

use super::score_in_turn;
use crate::{
    round::{Scene, boards::Board},
    widgets::pieces::{selection, small_dice},
};

pub(super) fn centre(board: &blitz::Board, scene: &Scene) -> Markup {
    let turn = if board.is_bust(scene) {
        bust(scene)
    } else if let Some(points) = points_just_banked(scene) {
        banked(scene, points)
    } else {
        turn_so_far(board, scene)
    };
    html! {
        @if let Some(turns) = own_turns_left(board, scene) {
            p.ribbon { (say!(scene.words, "turns-left", count = turns)) }
        }
        (turn)
    }
}

/// How many turns the player in turn has left, once the round has a fixed end.
fn own_turns_left(board: &blitz::Board, scene: &Scene) -> Option<usize> {
    let seats = scene.seat_count();
    let of_all_seats = board.turns_left(scene.seat_in_turn()?, seats)?;
    Some(of_all_seats.div_ceil(seats))
}

fn points_just_banked(scene: &Scene) -> Option<u32> {
    scene.last_events().iter().find_map(|event| match *event {
        Event::Banked { points, .. } => Some(points),
        _ => None,
    })
}

fn bust(scene: &Scene) -> Markup {
    let bust = scene.words.bust(scene.round.setup()).to_uppercase();
    // Each bust has an id of its own, so that two in a row are both animated.
    let move_number = scene.round.moves().len();
    html! {
        p #{ "shout-" (move_number) }.shout { (say!(scene.words, "blitz-shout", bust = bust)) }
    }
}

fn banked(scene: &Scene, points: u32) -> Markup {
    html! {
        p.points {
            b { "+" (points) }
            small { (say!(scene.words, "banked")) }
        }
    }
}

fn turn_so_far(board: &blitz::Board, scene: &Scene) -> Markup {
    let words = scene.words;
    let in_hand = board.turn_points();
    // The screen that chooses gets the total of each selection, and its script shows one.
    let keeps = match scene.control {
        Some(_) => board.keeps(score_in_turn(scene)),
        None => Vec::new(),
    };
    let mut events = scene.last_events().iter();
    let has_hot_dice = events.any(|event| matches!(event, Event::HotDice { .. }));
    html! {
        p.points {
            b data-when="*" { (in_hand) }
            @for (dice, points) in keeps {
                b data-when=(selection(dice)) hidden { (in_hand.saturating_add(points)) }
            }
            small { (say!(words, "this-turn")) }
        }
        @if has_hot_dice {
            p.ribbon { (say!(words, "hot-dice")) }
        }
        p.aside {
            @for &dice in &scene.recap.aside { (small_dice(dice)) }
        }
    }
}
