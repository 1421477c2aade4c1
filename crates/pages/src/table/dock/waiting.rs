//! What a player's own screen has while somebody else moves.

use dicecup_rules::Seat;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Screen,
    round::Scene,
    table::{picks, reactions},
};

pub(super) fn waiting(screen: &Screen, scene: &Scene, in_turn: Seat) -> Markup {
    let turns_between = turns_until_own(screen, scene, in_turn);
    html! {
        div.waiting-room.unproxy {
            div.row {
                (how_soon(screen, scene, turns_between))
                (picks::button(screen, turns_between.is_none()))
            }
            (reactions::buttons(screen))
        }
    }
}

/// Whether this screen makes the moves of `seat`, whose turns are not being skipped.
fn plays_own(screen: &Screen, seat: Seat) -> bool {
    let player = screen.table.player_at(seat);
    let is_own = player.is_some_and(|player| screen.holds(player) && !screen.bot_plays_for(player));
    is_own && !screen.is_skipped(seat)
}

/// How many others play between the seat `in_turn` and this screen's next player, if it has one.
fn turns_until_own(screen: &Screen, scene: &Scene, in_turn: Seat) -> Option<usize> {
    let board = scene.board();
    let will_play = |&seat: &Seat| !screen.is_skipped(seat) && !board.is_idle(scene, seat);
    let mut still_to_play = scene.seats_from(in_turn).skip(1).filter(will_play);
    still_to_play.position(|seat| plays_own(screen, seat))
}

/// How soon this screen's next player is up, or that its players have nothing to do.
fn how_soon(screen: &Screen, scene: &Scene, turns_between: Option<usize>) -> Markup {
    let words = screen.words;
    html! {
        @if let Some(count) = turns_between {
            p.soon.next[count == 0] { (say!(words, "up-soon", count = count)) }
        } @else if scene.seats().any(|seat| plays_own(screen, seat)) {
            p.soon { (say!(words, format!("idle-{}", scene.round.setup().game()))) }
        }
    }
}
