//! The pictures that a player can send to every screen.

use dicecup_table::{Player, Table};
use dicecup_words::say;
use maud::{Markup, html};

use super::seating::seat_in;
use crate::{Screen, widgets::pieces::icon};

/// Each reaction's picture, with the key of its label. The keys are written out because every
/// waiting screen draws them after every move.
const REACTIONS: [(&str, &str); 5] = [
    ("laugh", "react-laugh"),
    ("gasp", "react-gasp"),
    ("heart", "react-heart"),
    ("star", "react-star"),
    ("tears", "react-tears"),
];

/// What tells the script that a message is a reaction, and not an update of the page.
const MESSAGE_PREFIX: &str = "!";

/// The message that shows `player` reacting with `picture`, if `table` allows that reaction.
pub fn reaction_message(table: &Table, player: &Player, picture: &str) -> Option<String> {
    let is_known = REACTIONS.iter().any(|&(known, _)| known == picture);
    if !table.room.options.reactions || !is_known {
        return None;
    }
    let in_play = table.in_play();
    let seat = in_play.and_then(|table_round| seat_in(&table_round.round, player));
    let message = html! {
        (MESSAGE_PREFIX)
        div.reaction data-seat=[seat] {
            (icon(picture))
            bdi { (player.name) }
        }
    };
    Some(message.into_string())
}

/// The buttons that send reactions, for a screen that has a player.
pub(super) fn buttons(screen: &Screen) -> Markup {
    let has_player = screen.own_players().next().is_some();
    if !screen.options().reactions || !has_player || !has_company(screen) {
        return html! {};
    }
    let words = screen.words;
    html! {
        div.reactions role="group" aria-label=(say!(words, "option-reactions")) {
            @for (picture, label_key) in REACTIONS {
                button data-react=(picture) aria-label=(say!(words, label_key)) { (icon(picture)) }
            }
        }
    }
}

/// Whether the table has another device, on which a reaction would be seen.
fn has_company(screen: &Screen) -> bool {
    let mut devices = screen.room().seats.iter().filter_map(Player::device);
    !screen.is_host() || devices.any(|device| Some(device) != screen.device)
}
