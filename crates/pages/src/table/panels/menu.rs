//! The table's menu.

use dicecup_rules::Rolls;
use dicecup_table::Handle;
use dicecup_words::{Words, say};
use maud::{Markup, html};
use serde_json::json;

use super::places::places_button;
use crate::{
    Screen,
    round::boards,
    site::query::Link,
    table::seating::NumberedPlayer,
    widgets::{buttons, pieces::icon},
};

pub(super) fn menu(screen: &Screen) -> Markup {
    html! {
        nav.menu aria-label=(say!(screen.words, "menu")) {
            (panel_buttons(screen))
            (tv_link(screen))
            @for seat in auto_roll_seats(screen) { (auto_roll_switch(screen, seat)) }
            (screen_switches(screen))
            (page_links(screen))
            (last_resorts(screen))
        }
        (screen.frame.preferences())
    }
}

fn panel_buttons(screen: &Screen) -> Markup {
    let button = |panel: &str, drawing: &str, label_key: &str| {
        html! {
            button data-panel=(panel) { (icon(drawing)) (say!(screen.words, label_key)) }
        }
    };
    let is_between_rounds = screen.table.in_play().is_none();
    html! {
        @if !screen.frame.site.is_app() { (button("invite", "qr", "invite")) }
        @if screen.is_member() { (button("players", "people", "players")) }
        @if screen.is_host() {
            @if is_between_rounds { (button("game", "dice", "change-game")) }
            (button("settings", "sliders", "table-settings"))
        }
    }
}

/// The link into the view for a TV, or out of it.
fn tv_link(screen: &Screen) -> Markup {
    let words = screen.words;
    if screen.is_tv {
        return buttons::link(&screen.url(""), "tablet", &say!(words, "leave-tv-view"));
    }
    html! {
        a.button href=(screen.url("?tv")) target="_blank" data-close {
            (icon("tv"))
            (say!(words, "tv-view"))
        }
    }
}

/// The seats for which the table can be told to always roll. One for which it does is listed
/// whatever the game has become.
fn auto_roll_seats<'a>(screen: &Screen<'a>) -> impl Iterator<Item = NumberedPlayer<'a>> {
    let is_offered = boards::presentation(&screen.rules()).offers_auto_roll()
        && screen.table.rolls() == Rolls::Virtual
        && !screen.options().roll_for_all
        && screen.sole_player().is_some();
    screen
        .own_players()
        .filter(move |own| is_offered || own.player.rolls_automatically)
}

fn auto_roll_switch(screen: &Screen, seat: NumberedPlayer) -> Markup {
    let label = match screen.sole_player() {
        Some(_) => say!(screen.words, "roll-for-me"),
        None => say!(
            screen.words,
            "roll-for-name",
            name = seat.player.name.as_str()
        ),
    };
    let is_on = seat.player.rolls_automatically;
    let body = json!({ "auto": !is_on });
    html! {
        button
            #{ "auto-" (seat.number) }
            data-call=(seat.change_call())
            data-body=(body)
            role="switch"
            aria-checked=(is_on)
        { (icon("cup")) (label) }
    }
}

/// The switches that belong to the screen. The script sets them, and hides those that its browser
/// cannot do.
fn screen_switches(screen: &Screen) -> Markup {
    let words = screen.words;
    let has_odds = screen.options().odds && screen.rules().has_referee() && !words.children;
    html! {
        (switch(words, "sound", "sound"))
        @if has_odds { (switch(words, "odds", "chart")) }
        (switch(words, "speech", "speech"))
        @if !screen.is_tv { (switch(words, "shake", "dice")) }
    }
}

fn switch(words: Words, name: &str, drawing: &str) -> Markup {
    html! {
        button #{ (name) "-switch" } data-switch=(name) role="switch" aria-checked="false" {
            (icon(drawing))
            (say!(words, format!("switch-{name}")))
        }
    }
}

fn page_links(screen: &Screen) -> Markup {
    let words = screen.words;
    let has_drills = screen.rules().has_choices() && screen.rules().has_referee();
    let offers_trainer = has_drills && !words.children && !screen.is_tv;
    let has_rounds = screen.latest_round().is_some();
    html! {
        (buttons::link(&screen.url("/records"), "book", &say!(words, "records")))
        @if offers_trainer { (trainer_link(screen)) }
        @if has_rounds { (buttons::download_game_file(screen.frame, Handle::Code(screen.code))) }
    }
}

/// The link to the trainer, for this table's rules.
fn trainer_link(screen: &Screen) -> Markup {
    let settings = screen.variant().settings();
    let path = Link::to("/train").pairs(&settings).finish();
    let label = say!(screen.words, "trainer");
    buttons::link(&screen.frame.url(&path), "bulb", &label)
}

/// The ways out of a table that is stuck: taking over from the host, and ending the round.
fn last_resorts(screen: &Screen) -> Markup {
    let words = screen.words;
    let may_take_over = screen.is_member() && !screen.is_host() && screen.room().claim.is_none();
    let may_abandon = screen.is_host() && screen.table.in_play().is_some();
    html! {
        @if may_take_over {
            button data-call="POST host" data-close { (icon("crown")) (say!(words, "take-over")) }
        }
        (buttons::take_ownership(screen))
        (places_button(screen))
        @if may_abandon {
            button
                .danger
                data-move="abandon"
                data-confirm=(say!(words, "abandon-confirm"))
                data-close
            { (icon("close")) (say!(words, "abandon")) }
        }
    }
}
