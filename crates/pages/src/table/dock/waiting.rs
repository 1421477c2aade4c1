//! What a player's own screen has while somebody else moves.

use dicecup_rules::Seat;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, round::Scene, table::reactions};

pub(super) fn waiting(screen: &Screen, scene: &Scene, in_turn: Seat) -> Markup {
    html! {
        div.waiting-room.unproxy { (how_soon(screen, scene, in_turn)) (reactions::buttons(screen)) }
    }
}

/// How soon this screen's next player is up, or that its players have nothing to do.
fn how_soon(screen: &Screen, scene: &Scene, in_turn: Seat) -> Markup {
    let words = screen.words;
    let is_own = |seat: Seat| match screen.table.player_at(seat) {
        Some(player) => !screen.bot_plays_for(player) && screen.holds(player),
        None => false,
    };
    let board = scene.board();
    let is_present = |seat: &Seat| !screen.is_skipped(*seat);
    let later_seats = scene.seats_from(in_turn).skip(1).filter(is_present);
    let mut still_to_play = later_seats.filter(|&seat| !board.is_idle(scene, seat));

    if let Some(turns_between) = still_to_play.position(is_own) {
        html! {
            p.soon.next[turns_between == 0] { (say!(words, "up-soon", count = turns_between)) }
        }
    } else if scene.seats().filter(is_present).any(is_own) {
        let key = format!("idle-{}", scene.round.setup().game());
        html! {
            p.soon { (say!(words, key)) }
        }
    } else {
        html! {}
    }
}
