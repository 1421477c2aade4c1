//! The dock under the felt: what this screen can do at the moment.

mod between_rounds;
mod duel;
mod feedback;
mod in_play;
mod joining;
pub(super) mod keypad;
mod offers;
mod waiting;

use dicecup_table::Player;
use dicecup_words::say;
use maud::{Markup, html};

use super::claim;
use crate::{Screen, round::Scene, widgets::pieces::icon};

/// `scene` is the table's latest round, if one has been started.
pub(super) fn dock(screen: &Screen, scene: Option<&Scene>) -> Markup {
    let in_turn = scene.and_then(Scene::seat_in_turn);
    let is_own_turn = scene.is_some_and(|scene| scene.control.is_some() && !scene.is_proxy());
    let controls = match (scene, in_turn) {
        (Some(scene), Some(seat)) => in_play::in_play(screen, scene, seat),
        _ => between_rounds::between_rounds(screen),
    };
    html! {
        section
            #dock
            .dock
            tabindex="-1"
            aria-label=(say!(screen.words, "your-controls"))
            data-seat=[in_turn]
            data-mine[is_own_turn]
            data-bot[in_turn.is_some_and(|seat| screen.table.bot_at(seat).is_some())]
        {
            (claim::notice(screen))
            @if let Some(scene) = scene { (feedback::feedback(screen, scene)) }
            @if let Some(duel) = duel::Duel::on(screen) { (duel.remark(screen)) }
            (controls)
            (joining::ways_to_a_seat(screen))
        }
    }
}

/// The button that takes the last move back, if this screen may.
fn undo_button(screen: &Screen) -> Markup {
    let may_undo = screen
        .device
        .is_some_and(|device| screen.table.authorize_undo(device).is_ok());
    if !may_undo {
        return html! {};
    }
    html! {
        button #take-back.minor data-move="undo" data-again {
            (icon("undo"))
            (say!(screen.words, "undo"))
        }
    }
}

/// Tells `player`, who is this screen's, why they are not playing.
fn why_not_playing(screen: &Screen, player: &Player) -> Markup {
    let key = if player.is_waiting() {
        "you-wait"
    } else if player.is_out() {
        "you-sit-out"
    } else {
        "you-play-next"
    };
    html! {
        p.note { (say!(screen.words, key)) }
    }
}
