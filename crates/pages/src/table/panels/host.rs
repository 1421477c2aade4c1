//! The seats, the game and the switches. A player sees their own seat's controls; the host sees them all.

use dicecup_rules::{Game, Name, Rolls};
use dicecup_table::Player;
use dicecup_words::say;
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::{
    Screen, fields,
    pieces::{icon, picture_picker, sitter_badge},
};

pub(super) fn players(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let is_free = |name: &String| {
        name.parse::<Name>()
            .is_ok_and(|name| room.named(&name).is_none())
    };
    let bot_name = fields::bot_names(words).find(is_free);
    let full = room.is_full();
    html! {
        ol.sitters {
            @for (number, sitter) in (1..).zip(&room.seats) { (seat(screen, number, sitter)) }
        }
        form #add-player.row data-call="POST seats" data-reset {
            (fields::newcomer(words, "add-player", room))
            button { (say!(words, "add")) }
        }
        @if screen.is_host() && !full {
            form #add-bot.row data-call="POST seats" {
                input type="hidden" name="name" value=[bot_name];
                (fields::bot_levels(words, "bot"))
                button { (icon("robot")) (say!(words, "add-bot")) }
            }
        }
    }
}

fn seat(screen: &Screen, number: usize, sitter: &Player) -> Markup {
    let (words, room, host) = (screen.words, &screen.table.room, screen.is_host());
    let (call, name, between) = (
        format!("PATCH seats/{number}"),
        sitter.name.as_str(),
        screen.table.in_play().is_none(),
    );
    let change = |body: Value, label: &str| {
        html! {
            button data-call=(call) data-body=(body) { (say!(words, label)) }
        }
    };
    let hosts = sitter.is_held_by(Some(&room.host));
    let tags = [
        (hosts, "host"),
        (
            sitter.is_out(),
            if sitter.is_waiting() {
                "waits"
            } else {
                "sits-out"
            },
        ),
        (sitter.is_open(), "seat-open"),
        (sitter.is_leaving(), "leaving"),
        (sitter.bot.is_some(), "bot-plays"),
    ];
    let summary = html! {
        (sitter_badge(sitter))
        bdi { (name) }
        small {
            ({
                tags.iter()
                    .filter(|(on, _)| *on)
                    .map(|(_, tag)| say!(words, tag))
                    .collect::<Vec<_>>()
                    .join(" · ")
            })
        }
    };
    html! {
        li #{ "sitter-" (sitter.id) } {
            @if host || sitter.is_held_by(screen.device) {
                details {
                    summary { (summary) }
                    form.row data-call=(call) {
                        input
                            name="name"
                            value=(name)
                            aria-label=(say!(words, "new-name"))
                            required
                            maxlength="48"
                            autocomplete="off";
                        button { (say!(words, "rename")) }
                    }
                    @if sitter.bot.is_none() { (picture_picker(words, number, sitter)) }
                    div.actions {
                        @let wants_in = !sitter.is_out() || sitter.is_waiting();
                        ({
                            change(
                                json!({ "out" : wants_in }),
                                if wants_in { "sit-out" } else { "play-again" },
                            )
                        })
                        @if sitter.bot.is_none() {
                            (change(json!({ "bot" : "casual" }), "give-to-bot"))
                        } @else if sitter.device().is_some() {
                            (change(json!({ "bot" : null }), "stop-bot"))
                        }
                        @if host && sitter.is_open() { (change(json!({ "open" : false }), "close-seat")) } @else if host && !screen.frame.site.is_app() {
                            // A host who moves their only seat is changing phones.
                            @let moves_house = hosts
                                && room
                                    .seats
                                    .iter()
                                    .filter(|other| other.is_held_by(screen.device))
                                    .count() == 1;
                            ({
                                change(
                                    json!({ "open" : true, "host" : moves_house }),
                                    "open-seat",
                                )
                            })
                            @if moves_house { (change(json!({ "open" : true }), "open-seat-alone")) }
                        }
                        @if host && !hosts && sitter.device().is_some() {
                            (change(json!({ "host" : true }), "make-host"))
                        }
                        button
                            .danger
                            data-call={ "DELETE seats/" (number) }
                            data-confirm=(say!(words, "remove-confirm", name = name))
                        { (say!(words, "remove")) }
                    }
                }
            } @else {
                div.summary { (summary) }
            }
            @if host && between && room.seats.len() > 1 {
                @let position = if number == 1 { room.seats.len() } else { number - 1 };
                button
                    .quiet
                    data-call=(call)
                    data-body=(json!({ "position" : position }))
                    aria-label=(say!(words, "move-up", name = name))
                { (icon("up")) }
            }
        }
    }
}

pub(super) fn game(screen: &Screen) -> Markup {
    let (words, plan) = (screen.words, &screen.table.room.plan);

    let (title, settings) = (
        words.title(plan),
        plan.settings().map(|(_, value)| value).collect::<String>(),
    );
    html! {
        div.actions.picker {
            @for name in {
                Game::names()
                    .filter(|name| {
                        !words.children || name.parse().is_ok_and(Game::suits_children)
                    })
            } {
                @let own = say!(words, format!("game-{name}"));
                button
                    data-call=[(own != title).then_some("PATCH")]
                    data-body=(json!({ "game" : name }))
                    aria-pressed=(own == title)
                { (own) }
            }
        }
        // Another plan makes another form, so that nothing typed for the old one lingers.
        form
            #{ "rules-" (plan.rules.game()) "-" (hex::encode(settings)) }
            data-call="PATCH"
            data-close
        {
            input type="hidden" name="game" value=(plan.name);
            (fields::saved_rules(words, &plan.rules))
            details {
                summary { (say!(words, "house-rules")) }
                ({
                    fields::round_rules(
                        words,
                        plan,
                        screen
                            .table
                            .room
                            .lineup()
                            .map(|sitter| (
                                sitter.name.to_string(),
                                sitter.name.to_string(),
                            )),
                    )
                })
            }
            div.launch {
                button.primary.big { (say!(words, "done")) }
            }
        }
    }
}

pub(super) fn settings(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let rolls = ["virtual", "real"].map(|rolls| {
        (
            rolls.to_owned(),
            say!(words, format!("rolls-{rolls}")).into(),
        )
    });
    html! {
        form #settings data-call="PATCH" data-close {
            (fields::table_name(words, &room.options))
            (fields::options(words, &room.plan.rules, &room.options))
            @if {
                screen.table.can_revalue() && !words.children
                    && room.plan.rules.game().is_for_chips()
            } {
                ({
                    fields::switch(
                        "revalue",
                        &say!(words, "option-revalue"),
                        &say!(words, "option-revalue-help"),
                        screen.table.results().1.is_empty(),
                    )
                })
            }
            ({
                fields::choice(
                    "rolls",
                    &say!(words, "option-rolls"),
                    if room.options.rolls == Rolls::Real { "real" } else { "virtual" },
                    rolls,
                )
            })
            @if !screen.frame.site.is_app() {
                ({
                    fields::switch(
                        "reactions",
                        &say!(words, "option-reactions"),
                        &say!(words, "option-reactions-help"),
                        room.options.reactions,
                    )
                })
                ({
                    fields::switch(
                        "locked",
                        &say!(words, "option-locked"),
                        &say!(words, "option-locked-help"),
                        room.options.locked,
                    )
                })
            }
            ({
                fields::switch(
                    "children",
                    &say!(words, "children-edition"),
                    &say!(words, "children-pitch"),
                    room.options.children,
                )
            })
            div.launch {
                button.primary.big { (say!(words, "done")) }
            }
        }
        button.danger data-call="DELETE" data-confirm=(say!(words, "delete-confirm")) {
            (say!(words, "delete-table"))
        }
    }
}
