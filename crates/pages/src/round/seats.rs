//! The seats around the felt.

use dicecup_rules::{Move, Seat};
use dicecup_words::{say, with_minus};
use maud::{Markup, html};

use super::{Scene, boards::Tag, coach};
use crate::{
    table::stream::CUT,
    widgets::pieces::{chips, icon},
};

/// Each seat is a part of its own in the stream, since a move changes only a few of them.
pub(super) fn seats(scene: &Scene) -> Markup {
    html! {
        ol.seats {
            @for seat in scene.seats() { (CUT) (one_seat(scene, seat)) }
            (CUT)
        }
    }
}

fn one_seat(scene: &Scene, seat: Seat) -> Markup {
    let board = scene.board();
    let holding = scene.holding(seat);
    let holds_chips = !scene.round.setup().game().is_for_points();
    let is_in_turn = scene.seat_in_turn() == Some(seat);
    let tag = board.tag(scene, seat);
    let can_take = scene.is_choosing() && scene.position().choices().contains(&Move::Take(seat));
    html! {
        li  #{ "seat-" (seat) }
            .seat
            .turn[is_in_turn]
            .trouble[matches!(tag, Some(Tag::Bad(_)))]
            .empty[board.is_idle(scene, seat)]
            .lit[board.is_lit(scene, seat)]
            aria-current=[is_in_turn.then_some("true")]
        {
            (scene.badge(seat))
            bdi.name { (scene.name(seat)) }
            span.holding {
                b { (with_minus(scene.score(seat))) }
                @if holds_chips { (chips(holding)) }
            }
            (board.seat(scene, seat))
            (scene.chance(seat))
            @if let Some(tag) = tag {
                span.tag { (say!(scene.words, tag.key())) }
            }
            @if can_take { (take_button(scene, seat)) }
        }
    }
}

/// The button that takes a chip from `seat`.
fn take_button(scene: &Scene, seat: Seat) -> Markup {
    let choice = Move::Take(seat);
    html! {
        button
            #{ "take-" (seat) }
            .take
            .proxy[scene.is_proxy()]
            data-move=(choice)
            aria-label=(scene.describe(choice))
        { (icon("hand")) (coach::note(scene, choice)) }
    }
}
