//! The dock while a round is in play.

use std::borrow::Cow;

use dicecup_rules::{Bot, Next, Seat};
use dicecup_words::say;
use maud::{Markup, html};

use super::{keypad, offers::offers, undo_button, waiting, why_not_playing};
use crate::{
    Screen,
    round::{Scene, coach},
    table::{
        position::seat_in_words,
        seating::{NumberedPlayer, seat_in},
    },
    widgets::pieces::{icon, timer},
};

/// `in_turn` is the seat whose move is due.
pub(super) fn in_play(screen: &Screen, scene: &Scene, in_turn: Seat) -> Markup {
    let has_control = scene.control.is_some();
    let is_proxy = scene.is_proxy();
    html! {
        (offers(screen, scene))
        (status(screen, scene, in_turn))
        (thinking_note(screen, scene, in_turn))
        (absence_note(screen, scene, in_turn))
        @if !has_control || is_proxy { (waiting::waiting(screen, scene, in_turn)) }
        @if is_proxy { (proxy_button(scene, in_turn)) }
        @if has_control {
            div #controls.controls.proxy[is_proxy] { (controls(scene, in_turn)) }
        }
        (onlooker_note(screen, scene))
    }
}

/// Whose turn it is, with the small controls beside that.
fn status(screen: &Screen, scene: &Scene, in_turn: Seat) -> Markup {
    let words = screen.words;
    let edits_sheet = screen.is_host() && scene.is_on_paper();
    html! {
        div.status {
            p #turn data-heard=[holding_in_words(screen, scene, in_turn)] {
                (scene.badge(in_turn))
                span { (whose_turn(screen, scene, in_turn)) }
            }
            @if let Some(deadline) = screen.table.deadline() { (timer(deadline, screen.now)) }
            (undo_button(screen))
            @if edits_sheet {
                button #open-paper.minor data-panel="paper" { (say!(words, "paper-more")) }
            }
        }
    }
}

/// A screen that several players share names the one in turn, since "your turn" would not say who.
fn whose_turn(screen: &Screen, scene: &Scene, in_turn: Seat) -> Cow<'static, str> {
    if is_sole_player(screen, scene, in_turn) && screen.table.bot_at(in_turn).is_none() {
        say!(screen.words, "your-turn")
    } else {
        say!(screen.words, "turn-of", name = scene.name(in_turn))
    }
}

/// What a screen reader adds when it says whose turn it is, on the screen that moves.
fn holding_in_words(screen: &Screen, scene: &Scene, in_turn: Seat) -> Option<String> {
    if scene.control.is_none() || scene.is_proxy() {
        return None;
    }
    if !is_sole_player(screen, scene, in_turn) {
        return Some(seat_in_words(scene, in_turn));
    }
    let words = screen.words;
    let holding = words.holding(scene.round.setup().game(), scene.score(in_turn));
    Some(say!(words, "you-hold", holding = holding).into())
}

/// Whether the player at `seat` has this screen to themselves.
fn is_sole_player(screen: &Screen, scene: &Scene, seat: Seat) -> bool {
    let own = screen.sole_player();
    own.is_some_and(|own| seat_in(scene.round, own.player) == Some(seat))
}

/// Says how the round goes on, when real dice wait for somebody who is away.
fn absence_note(screen: &Screen, scene: &Scene, in_turn: Seat) -> Markup {
    let table = screen.table;
    let is_unattended = table.is_away(in_turn) && table.bot_at(in_turn).is_none();
    if !scene.has_real_dice() || !is_unattended || is_sole_player(screen, scene, in_turn) {
        return html! {};
    }
    let key = if scene.seats().all(|seat| table.is_away(seat)) {
        "away-everybody"
    } else if scene.is_on_paper() && scene.position().is_rolling_for_first() {
        "away-for-first"
    } else {
        "away-host-throws"
    };
    html! {
        p #absence.note { (say!(screen.words, key, name = scene.name(in_turn))) }
    }
}

/// Says who is waiting for analysis. The styles show it only once that takes a while, as when new
/// rules are being solved.
fn thinking_note(screen: &Screen, scene: &Scene, in_turn: Seat) -> Markup {
    let options = screen.options();
    let awaits_hint = options.hints && !options.children && scene.advice.is_none();
    let text = if scene.is_choosing() && awaits_hint {
        say!(screen.words, "coach-thinking")
    } else if scene.is_choice_due() && screen.table.bot_at(in_turn).is_some_and(Bot::is_opponent) {
        say!(screen.words, "bot-thinking", name = scene.name(in_turn))
    } else {
        return html! {};
    };
    // Each move has an id of its own, so that the delay starts afresh.
    let move_number = scene.round.moves().len();
    html! {
        p #{ "thinking-" (move_number) }.note.thinking { (text) }
    }
}

/// The button that unfolds the host's controls for somebody else's move.
fn proxy_button(scene: &Scene, in_turn: Seat) -> Markup {
    let label = say!(scene.words, "move-for", name = scene.name(in_turn));
    html! {
        button #proxy.minor.unproxy data-proxy {
            span { (label) }
        }
    }
}

/// The means to make the move that is due.
fn controls(scene: &Scene, in_turn: Seat) -> Markup {
    match scene.position().next() {
        Next::Roll { dice, .. } if scene.has_real_dice() => keypad::for_roll(scene, dice),
        Next::Roll { dice, .. } => roll_button(scene, in_turn, dice),
        _ => choice_controls(scene),
    }
}

fn roll_button(scene: &Scene, in_turn: Seat, dice_count: usize) -> Markup {
    html! {
        button #roll.primary.big data-move="roll" {
            @if scene.words.children { (scene.badge(in_turn)) }
            (icon("dice"))
            (say!(scene.words, "roll-dice", count = dice_count))
        }
    }
}

fn choice_controls(scene: &Scene) -> Markup {
    let takes_total = scene.has_real_dice() && scene.position().takes_totals();
    html! {
        (coach::hint(scene))
        (scene.board().choices(scene))
        @if takes_total { (keypad::for_total(scene)) }
    }
}

/// Tells a screen that has players, but none who plays in this round, why that is.
fn onlooker_note(screen: &Screen, scene: &Scene) -> Markup {
    let plays = |own: NumberedPlayer| {
        seat_in(scene.round, own.player).is_some_and(|seat| !screen.is_skipped(seat))
    };
    match screen.own_players().next() {
        Some(first) if !screen.own_players().any(plays) => why_not_playing(screen, first.player),
        _ => html! {},
    }
}
