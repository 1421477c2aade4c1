//! How a screen comes by a seat.

use dicecup_table::{Player, Refusal};
use dicecup_words::{Medium, say};
use maud::{Markup, html};
use serde_json::json;

use crate::{
    Screen,
    table::seating::{NumberedPlayer, newcomer_fields},
};

/// Taking a seat back from a bot, taking an open one, and sitting down as a newcomer.
pub(super) fn ways_to_a_seat(screen: &Screen) -> Markup {
    if screen.is_tv {
        return html! {};
    }
    let left_to_bots = screen
        .own_players()
        .filter(|own| screen.bot_plays_for(own.player));
    let open = screen.room().seats.iter().filter(|player| player.is_open());
    html! {
        @for seat in left_to_bots { (take_back_button(screen, seat)) }
        // A seated guest must not find this where they meant to tap "Roll". The host closes an
        // open seat in the list of players.
        @if !screen.is_host() && screen.own_players().next().is_none() {
            @for player in open { (take_open_seat_button(screen, player)) }
        }
        @if !screen.is_member() { (sit_down(screen)) }
    }
}

fn take_back_button(screen: &Screen, seat: NumberedPlayer) -> Markup {
    let body = json!({ "bot": null });
    let label = say!(screen.words, "take-back", name = seat.player.name.as_str());
    html! {
        button.primary data-call=(seat.change_call()) data-body=(body) { (label) }
    }
}

fn take_open_seat_button(screen: &Screen, player: &Player) -> Markup {
    let body = json!({ "name": player.name });
    let name = player.name.as_str();
    let label = say!(screen.words, "i-am", name = name);
    let question = say!(screen.words, "i-am-confirm", name = name);
    html! {
        button.primary data-call="POST seats" data-body=(body) data-confirm=(question) { (label) }
    }
}

fn sit_down(screen: &Screen) -> Markup {
    let words = screen.words;
    if screen.options().locked {
        return html! {
            p.note { (words.refusal(&Refusal::Locked, Medium::Page)) }
            button #copy-table.minor { (say!(words, "lost-host")) }
        };
    }
    html! {
        form #join.row method="post" action=(screen.url("")) data-call="POST seats" {
            (newcomer_fields(words, "your-name", screen.room()))
            button.primary { (say!(words, "sit-down")) }
        }
    }
}
