//! The list of players. A player sees the controls of their own seat, and the host sees them all.

use dicecup_rules::Name;
use dicecup_table::Player;
use dicecup_words::say;
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::{
    Screen,
    table::seating::{self, NumberedPlayer, newcomer_fields, picture_picker, seat_in},
    widgets::{
        fields,
        pieces::{icon, player_badge},
    },
};

pub(super) fn players(screen: &Screen) -> Markup {
    let words = screen.words;
    let room = screen.room();
    let is_between_rounds = screen.table.in_play().is_none();
    html! {
        @if screen.is_host() && is_between_rounds && room.seats.len() > 1 {
            button data-panel="order" { (icon("people")) (say!(words, "seat-order")) }
        }
        ol.sitters {
            @for seat in seating::numbered(room) { (list_item(screen, seat)) }
        }
        form #add-player.row data-call="POST seats" data-reset {
            (newcomer_fields(words, "add-player", room))
            button { (say!(words, "add")) }
        }
        @if screen.is_host() && !room.is_full() { (add_bot_form(screen)) }
    }
}

fn add_bot_form(screen: &Screen) -> Markup {
    let words = screen.words;
    let is_free = |text: &String| match text.parse::<Name>() {
        Ok(name) => screen.room().named(&name).is_none(),
        Err(_) => false,
    };
    let name = fields::bot_names(words).find(is_free);
    html! {
        form #add-bot.row data-call="POST seats" data-free-name=[&name] {
            input type="hidden" name="name" value=[&name];
            (fields::bot_level(words, "bot", is_free))
            button { (icon("robot")) (say!(words, "add-bot")) }
        }
    }
}

fn list_item(screen: &Screen, seat: NumberedPlayer) -> Markup {
    let player = seat.player;
    let may_change = screen.is_host() || screen.holds(player);
    let may_rename = screen.table.authorize_rename(screen.device, player).is_ok();
    html! {
        li #{ "sitter-" (player.id) } {
            @if may_change {
                details {
                    summary { (summary(screen, player)) }
                    @if may_rename { (rename_form(screen, seat)) }
                    @if player.bot.is_none() { (picture_picker(screen.words, seat)) }
                    (actions(screen, seat))
                }
            } @else {
                div.summary { (summary(screen, player)) }
            }
        }
    }
}

/// Whether it is the host's device that moves for `player`.
fn is_held_by_host(screen: &Screen, player: &Player) -> bool {
    player.is_held_by(Some(&screen.room().host))
}

/// The badge and the name of `player`, with whatever is unusual about their seat.
fn summary(screen: &Screen, player: &Player) -> Markup {
    let note_keys = [
        is_held_by_host(screen, player).then_some("host"),
        seating::why_out(player),
        player.is_open().then_some("seat-open"),
        player.has_left().then_some("leaving"),
        screen.bot_plays_for(player).then_some("bot-plays"),
    ];
    let note_keys = note_keys.into_iter().flatten();
    let notes: Vec<_> = note_keys.map(|key| say!(screen.words, key)).collect();
    html! {
        (player_badge(screen.room(), player))
        bdi { (player.name) }
        small { (notes.join(" · ")) }
    }
}

fn rename_form(screen: &Screen, seat: NumberedPlayer) -> Markup {
    // If the name is somebody else's in the record book, the script asks the owner this.
    let question = say!(
        screen.words,
        "name-taken-join",
        from = "{from}",
        to = "{to}"
    );
    let is_owner = screen.is_owner();
    html! {
        form
            .row
            data-call=(seat.change_call())
            data-join-from=[is_owner.then_some(&seat.player.name)]
            data-join-question=[is_owner.then_some(question)]
        {
            input
                name="name"
                value=(seat.player.name)
                aria-label=(say!(screen.words, "new-name"))
                required
                maxlength="48"
                autocomplete="off";
            button { (say!(screen.words, "rename")) }
        }
    }
}

/// A change to a seat that one tap makes.
struct Action {
    label_key: &'static str,
    /// The body of the call.
    body: Value,
}

impl Action {
    fn new(label_key: &'static str, body: Value) -> Action {
        Action { label_key, body }
    }
}

fn actions(screen: &Screen, seat: NumberedPlayer) -> Markup {
    let words = screen.words;
    let mut actions = own_actions(screen, seat.player);
    if screen.is_host() {
        actions.extend(host_actions(screen, seat.player));
    }
    let call = seat.change_call();
    let name = seat.player.name.as_str();
    let question = say!(words, removal_question(screen, seat.player), name = name);
    html! {
        div.actions {
            @for Action { label_key, body } in actions {
                button data-call=(call) data-body=(body) { (say!(words, label_key)) }
            }
            button.danger data-call={ "DELETE seats/" (seat.number) } data-confirm=(question) {
                (say!(words, "remove"))
            }
        }
    }
}

/// The key of the question before `player` is removed. With real dice it says what becomes of
/// their turns.
fn removal_question(screen: &Screen, player: &Player) -> &'static str {
    let Some(table_round) = screen.table.in_play() else {
        return "remove-confirm";
    };
    if seat_in(&table_round.round, player).is_none() {
        "remove-confirm"
    } else if table_round.is_on_paper() {
        "remove-confirm-skipped"
    } else if table_round.has_real_dice() && !player.is_bot() {
        "remove-confirm-host-throws"
    } else {
        "remove-confirm"
    }
}

/// What `player` may do with their own seat.
fn own_actions(screen: &Screen, player: &Player) -> Vec<Action> {
    let mut actions = Vec::new();
    if !player.is_away() {
        actions.push(Action::new("sit-out", json!({ "out": true })));
    } else if let Some(body) = seating::way_back(player) {
        actions.push(Action::new("bring-in", body));
    }
    if player.bot.is_none() && screen.table.takes_bot(player) {
        actions.push(Action::new("give-to-bot", json!({ "bot": "casual" })));
    } else if player.bot.is_some() && player.device().is_some() {
        actions.push(Action::new("stop-bot", json!({ "bot": null })));
    }
    actions
}

/// What only the host, whose `screen` this is, may do with the seat of `player`.
fn host_actions(screen: &Screen, player: &Player) -> Vec<Action> {
    let mut actions = Vec::new();
    let is_own = screen.holds(player);
    if player.is_open() {
        actions.push(Action::new("close-seat", json!({ "open": false })));
    } else if !screen.frame.site.is_app() {
        // A host who opens their only seat is changing phones, so the role goes along with it.
        let is_only_seat = is_own && screen.sole_player().is_some();
        let body = json!({ "open": true, "host": is_only_seat });
        actions.push(Action::new("open-seat", body));
        if is_only_seat {
            actions.push(Action::new("open-seat-alone", json!({ "open": true })));
        }
    }
    if !is_own && player.device().is_some() {
        actions.push(Action::new("make-host", json!({ "host": true })));
    }
    actions
}
