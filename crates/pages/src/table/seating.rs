//! The players in their seats, and the fields by which they sit down and pick a picture.

use dicecup_rules::{Round, Seat};
use dicecup_table::{PICTURES, Player, Room};
use dicecup_words::{Words, say};
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::widgets::pieces::icon;

/// A player with the number by which the API knows their seat. That counts everybody at the table
/// from 1, so it may not be their [`Seat`] in a round that somebody sits out.
#[derive(Clone, Copy)]
pub(super) struct NumberedPlayer<'a> {
    pub number: usize,
    pub player: &'a Player,
}

impl NumberedPlayer<'_> {
    /// The `data-call` of a control that changes this seat.
    pub fn change_call(self) -> String {
        format!("PATCH seats/{}", self.number)
    }
}

/// Everybody at the table, clockwise.
pub(super) fn numbered(room: &Room) -> impl Iterator<Item = NumberedPlayer<'_>> {
    let players = (1..).zip(&room.seats);
    players.map(|(number, player)| NumberedPlayer { number, player })
}

/// The seat that `player` has in `round`, if they play it.
pub(super) fn seat_in(round: &Round, player: &Player) -> Option<Seat> {
    let index = round
        .players()
        .iter()
        .position(|name| *name == player.name)?;
    Some(Seat::from_index(index))
}

/// The key of the message that says why `player` is out of the next round, if they are.
pub(super) fn why_out(player: &Player) -> Option<&'static str> {
    if !player.is_out() {
        None
    } else if player.is_waiting() {
        Some("waits")
    } else {
        Some("sits-out")
    }
}

/// The body of the call that lets `player` play again, if they are away and can be brought back.
pub(super) fn way_back(player: &Player) -> Option<Value> {
    if !player.has_left() {
        return player.is_away().then(|| json!({ "out": false }));
    }
    // The seat goes to the sender's device, which would make a person of a bot.
    if player.is_bot() {
        return None;
    }
    Some(json!({ "bot": null, "out": false }))
}

/// The fields for somebody who sits down in `room`. `label_key` is the key of the name's label.
pub(super) fn newcomer_fields(words: Words, label_key: &str, room: &Room) -> Markup {
    let label = say!(words, label_key);
    html! {
        input
            name="name"
            aria-label=(label)
            placeholder=(label)
            required
            maxlength="48"
            autocomplete="given-name"
            enterkeyhint="go";
        input type="hidden" name="returning" value="";
        @if room.is_full() {
            input type="hidden" name="out" value="true";
        }
    }
}

/// The pictures from which the player in `seat` picks theirs.
pub(super) fn picture_picker(words: Words, seat: NumberedPlayer) -> Markup {
    let call = seat.change_call();
    html! {
        div.pictures role="group" aria-label=(say!(words, "your-picture")) {
            @for picture in PICTURES {
                button
                    data-call=(call)
                    data-body=(json!({ "picture" : picture }))
                    aria-label=(say!(words, format!("animal-{picture}")))
                    aria-pressed=(seat.player.picture() == picture)
                { (icon(picture)) }
            }
        }
    }
}
