//! The seats around the felt.

use dicecup_rules::{Move, Seat};
use dicecup_table::Player;
use dicecup_words::say;
use maud::{Markup, html};

use super::{Scene, boards::Tag, coach};
use crate::{
    table::stream::CUT,
    widgets::pieces::{chips, icon, player_badge},
};

/// How many backers a seat shows by their pictures. The rest are a number.
const PICTURED_BACKERS: usize = 3;

/// Each seat is a part of its own in the stream, since a move changes only a few of them.
pub(super) fn seats(scene: &Scene) -> Markup {
    html! {
        ol.seats.scored[scene.round.setup().game().is_for_points()] {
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
    let player = scene.player(seat);
    let is_gone = scene
        .crowd
        .zip(player)
        .is_some_and(|(crowd, player)| crowd.is_gone(player));
    let tag = if is_gone {
        Some(Tag::Plain("phone-gone"))
    } else {
        board.tag(scene, seat)
    };
    let can_take = scene.is_choosing() && scene.position().choices().contains(&Move::Take(seat));
    html! {
        li  #{ "seat-" (seat) }
            .seat
            .turn[is_in_turn]
            .trouble[matches!(tag, Some(Tag::Bad(_)))]
            .empty[board.is_idle(scene, seat)]
            .gone[is_gone]
            .lit[board.is_lit(scene, seat)]
            aria-current=[is_in_turn.then_some("true")]
        {
            (scene.badge(seat))
            bdi.name { (scene.name(seat)) }
            span.holding {
                b { (scene.words.bare_amount(scene.score(seat))) }
                @if holds_chips { (chips(holding)) }
            }
            (board.seat(scene, seat))
            (scene.chance(seat))
            @if let Some(tag) = tag {
                span.tag { (say!(scene.words, tag.key())) }
            }
            @if let Some(player) = player { (backers(scene, player)) }
            @if can_take { (take_button(scene, seat)) }
        }
    }
}

/// Those who have picked `player`.
fn backers(scene: &Scene, player: &Player) -> Markup {
    let Some((crowd, table)) = scene.crowd.zip(scene.table) else {
        return html! {};
    };
    let backers = crowd.backers(table, player);
    if backers.is_empty() {
        return html! {};
    }
    let names = scene.words.list(backers.iter().map(|backer| &backer.name));
    let (pictured, others) = backers.split_at(PICTURED_BACKERS.min(backers.len()));
    html! {
        span.backers role="img" aria-label=(say!(scene.words, "picked-by", names = names)) {
            @for backer in pictured { (player_badge(&table.room, backer)) }
            @if !others.is_empty() {
                b { "+" (others.len()) }
            }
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
