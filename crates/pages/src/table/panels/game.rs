//! The panel in which the host changes the game and its house rules.

use std::collections::BTreeMap;

use dicecup_rules::Game;
use dicecup_words::say;
use maud::{Markup, html};
use serde_json::json;

use crate::{
    Screen,
    widgets::{
        fields::{SelectOption, game_title},
        house_rules::{self, NextRound},
    },
};

pub(super) fn game(screen: &Screen) -> Markup {
    let is_suitable = |name: &&str| {
        let suits_children = name.parse().is_ok_and(Game::suits_children);
        suits_children || !screen.words.children
    };
    html! {
        div.actions.picker {
            @for name in Game::names().filter(is_suitable) { (game_button(screen, name)) }
        }
        (rules_form(screen))
    }
}

/// The button that changes to the game or the preset of this `name`.
fn game_button(screen: &Screen, name: &str) -> Markup {
    let is_current = name == screen.variant().known_as();
    // The current game's button makes no call, since that would reset its house rules.
    let call = if is_current { None } else { Some("PATCH") };
    let mut body = json!({ "game": name });
    if is_current {
        // The script keeps this, for a host who tries another game and comes back.
        let mut rules: BTreeMap<_, _> = screen.variant().settings().into_iter().collect();
        body = json!({ "game": rules.remove("game"), "rules": rules });
    }
    html! {
        button value=(name) data-call=[call] data-body=(body) aria-pressed=(is_current) {
            (game_title(screen.words, name))
        }
    }
}

fn rules_form(screen: &Screen) -> Markup {
    let words = screen.words;
    let room = screen.room();
    let plan = &room.plan;
    let names = room.lineup().map(|player| player.name.as_str());
    let next_round = NextRound {
        rules: &plan.rules,
        first: plan.first.as_deref().unwrap_or_default(),
        start: plan.start.as_deref().unwrap_or_default(),
        players: names.map(SelectOption::verbatim).collect(),
    };
    // Another plan makes a form with another id, so that nothing typed for the old one lingers.
    let values: String = plan.settings().map(|(_, value)| value).collect();
    let id = format!("rules-{}-{}", plan.rules.game(), hex::encode(values));
    html! {
        form #(id) data-call="PATCH" data-close {
            input type="hidden" name="game" value=(plan.name);
            (house_rules::saved(words, &plan.rules))
            (house_rules::referee(words, &plan.rules))
            details {
                summary { (say!(words, "house-rules")) }
                (house_rules::for_next_round(words, next_round))
            }
            div.launch {
                button.primary.big { (say!(words, "done")) }
            }
        }
    }
}
