//! The dock before the first round, and after each.

use dicecup_rules::ErrorKind;
use dicecup_table::{Handle, Player, Refusal, TableRound};
use dicecup_words::{Medium, say};
use maud::{Markup, html};

use super::{duel::Duel, undo_button, why_not_playing};
use crate::{
    Screen,
    table::{reactions, seating::picture_picker},
    widgets::pieces::icon,
};

pub(super) fn between_rounds(screen: &Screen) -> Markup {
    let obstacle = screen.table.next_round().err();
    if screen.options().alone
        && screen.is_host()
        && obstacle.is_none()
        && let Some(last_round) = screen.latest_round()
    {
        return after_playing_alone(screen, last_round);
    }
    let status = match &obstacle {
        Some(refusal) => describe_obstacle(screen, refusal),
        None => describe_readiness(screen),
    };
    html! {
        div.status {
            p #turn.between.all-set[obstacle.is_none()] {
                span { (status) }
            }
            (undo_button(screen))
        }
        (while_waiting(screen))
        (left_out_note(screen))
        (controls(screen, obstacle.as_ref()))
    }
}

/// Somebody who plays the computer has no lineup to look after.
fn after_playing_alone(screen: &Screen, last_round: &TableRound) -> Markup {
    let words = screen.words;
    let invitation = Duel::on(screen).and_then(|duel| duel.invitation(screen));
    let again = say!(words, "play-again");
    html! {
        div #controls.controls {
            @if let Some(invitation) = &invitation { (invitation) } @else {
                button #start.primary.big data-call="POST rounds" { (icon("play")) (again) }
            }
            div.row.links {
                @if invitation.is_some() {
                    button #start data-call="POST rounds" { (again) }
                }
                (review_link(screen, last_round))
                a.button href=(screen.frame.url("/profile")) { (say!(words, "profile")) }
            }
        }
    }
}

fn review_link(screen: &Screen, last_round: &TableRound) -> Markup {
    html! {
        @if last_round.has_referee() {
            @let url = screen.review_url(last_round.number);
            a #review.button href=(url) { (say!(screen.words, "review")) }
        }
    }
}

/// What there is to see and do until the host starts the next round.
fn while_waiting(screen: &Screen) -> Markup {
    if screen.latest_round().is_some() {
        return html! {
            (lineup_note(screen))
            @if !screen.is_host() { (reactions::buttons(screen)) }
        };
    }
    match screen.sole_player() {
        Some(seat) => picture_picker(screen.words, seat),
        None => html! {},
    }
}

/// Why the next round cannot be started.
fn describe_obstacle(screen: &Screen, refusal: &Refusal) -> String {
    let words = screen.words;
    let is_player_count =
        matches!(refusal, Refusal::Rules(error) if error.kind() == ErrorKind::Players);
    if !is_player_count {
        return words.refusal(refusal, Medium::Page);
    }
    let (least, most) = screen.rules().game().players().into_inner();
    let key = if screen.room().lineup().count() < least {
        "need-players"
    } else {
        "too-many-players"
    };
    say!(words, key, least = least, most = most).into()
}

fn describe_readiness(screen: &Screen) -> String {
    let words = screen.words;
    let game = words.title(screen.variant());
    if screen.starts_rounds() {
        let count = screen.room().lineup().count();
        say!(words, "ready-to-start", game = game, count = count).into()
    } else {
        say!(words, "waiting-for-host", game = game).into()
    }
}

/// Who plays the next round and who sits it out, unless the felt shows just that.
fn lineup_note(screen: &Screen) -> Markup {
    let words = screen.words;
    let room = screen.room();
    let playing: Vec<_> = room.lineup().map(|player| &player.name).collect();
    let sitting_out: Vec<_> = room
        .seats
        .iter()
        .filter(|player| player.is_out() && !player.has_left())
        .map(|player| &player.name)
        .collect();
    let on_felt = screen.latest_round().map(|latest| latest.round.players());
    let is_as_on_felt = playing.iter().copied().eq(on_felt.unwrap_or_default());
    if is_as_on_felt && sitting_out.is_empty() {
        return html! {};
    }
    html! {
        p #lineup.note {
            @if !playing.is_empty() { (say!(words, "next-lineup", names = words.list(playing))) }
            @if !sitting_out.is_empty() {
                " "
                (say!(words, "next-sitting-out", names = words.list(sitting_out)))
            }
        }
    }
}

/// Tells a screen that has players, but none in the next round, why that is.
fn left_out_note(screen: &Screen) -> Markup {
    let is_own = |player: &Player| screen.holds(player);
    match screen.own_players().next() {
        Some(first) if !screen.room().lineup().any(is_own) => why_not_playing(screen, first.player),
        _ => html! {},
    }
}

/// `obstacle` is why the next round cannot be started, if it cannot.
fn controls(screen: &Screen, obstacle: Option<&Refusal>) -> Markup {
    let words = screen.words;
    if let Some(link) = &screen.room().contest_link
        && screen.table.book.results().next().is_some()
    {
        // The contest has its result, and the next round is at other tables.
        let url = screen.frame.url(&Handle::Key(link.key).path("/contest"));
        return html! {
            div #controls.controls {
                a.button.primary.big href=(url) { (icon("trophy")) (say!(words, "to-contest")) }
            }
        };
    }
    let is_first_round = screen.latest_round().is_none();
    let can_start = screen.starts_rounds() && obstacle.is_none();
    let start_key = if is_first_round {
        "start"
    } else {
        "next-round"
    };
    // A child who taps on must not land in a menu, so grown-ups find these in the one at the top.
    let shows_links = !words.children || is_first_round || obstacle.is_some();
    html! {
        div #controls.controls {
            @if can_start {
                button #start.primary.big data-call="POST rounds" {
                    (icon("play"))
                    (say!(words, start_key))
                }
            }
            @if shows_links { (links(screen)) }
        }
    }
}

fn links(screen: &Screen) -> Markup {
    let words = screen.words;
    let last_round = screen.latest_round().filter(|_| !words.children);
    html! {
        div.row.links {
            @if screen.is_host() {
                button #edit-players data-panel="players" { (say!(words, "players")) }
                button #edit-game data-panel="game" { (say!(words, "change-game")) }
            }
            @if let Some(last_round) = last_round {
                @if !screen.is_tv { (review_link(screen, last_round)) }
                @if !screen.is_host() {
                    button #see-tally data-panel="tally" { (say!(words, "scores")) }
                }
            }
        }
    }
}
