//! Saying who each name in a file is.

use std::collections::HashSet;

use dicecup_sheets::Player;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::Preview;

/// The most names that get a field. Any others can be joined once they are in the book.
const MOST_NAMES: usize = 500;

/// A field for each name in the file. It is unfolded where a book would gain somebody, who may be
/// an old friend under another name.
pub(super) fn who_is_who(words: Words, preview: &Preview) -> Markup {
    let known = preview.book.as_ref().map_or(&[][..], |book| &book.names);
    let known_set: HashSet<_> = known.iter().copied().collect();
    let is_new = |player: &Player| {
        let is_known = player
            .name
            .as_ref()
            .is_some_and(|name| known_set.contains(name));
        !known.is_empty() && !is_known
    };

    let mut seen = HashSet::new();
    let mut players = Vec::new();
    for player in preview
        .reading
        .wanted_games()
        .flat_map(|game| &game.players)
    {
        if players.len() < MOST_NAMES && seen.insert(&player.written) {
            players.push(player);
        }
    }
    let has_new = players.iter().any(|player| is_new(player));
    html! {
        details #who-is-who open[has_new] {
            summary { (say!(words, "preview-who-is-who")) }
            @for player in players { (name_field(words, player, is_new(player))) }
            datalist #known-names {
                @for name in known {
                    option value=(name) {}
                }
            }
        }
    }
}

fn name_field(words: Words, player: &Player, is_new: bool) -> Markup {
    let written = &player.written;
    // An empty field offers every known name, where a filled one would offer only its own.
    let other_name = player.name.as_ref().filter(|name| name.as_str() != written);
    html! {
        label.field {
            span {
                (written)
                @if is_new {
                    small { (say!(words, "preview-new-person")) }
                }
            }
            input
                name={ "name." (written) }
                value=[other_name]
                placeholder=(written)
                list="known-names"
                autocomplete="off";
        }
    }
}
