//! Starting a game against the computer, which several pages offer.

use std::collections::BTreeMap;

use dicecup_rules::{Bot, Variant};
use dicecup_words::{Words, say};
use maud::{Markup, html};
use serde_json::json;

/// How many bots play a game for chips, which is dull for two and then has no choices.
const BOTS_FOR_CHIPS: usize = 3;

/// Whether the computer plays `variant` as one opponent of the player's choosing.
pub(crate) fn is_duel(variant: Variant) -> bool {
    !variant.rules.game().is_for_chips()
}

/// A button that starts `variant` against this `opponent`, or else the one that the device has
/// picked. Its page must have the [`unfinished_question`].
pub(crate) fn play_button(
    words: Words,
    variant: Variant,
    opponent: Option<Bot>,
    class: &str,
    label: Markup,
) -> Markup {
    let mut rules: BTreeMap<String, String> = variant.settings().into_iter().collect();
    let game = rules.remove("game");
    let mut opponents = Vec::new();
    for bot in Bot::OPPONENTS {
        opponents.push(json!({ "bot": bot, "name": words.opponent(bot) }));
    }
    if !is_duel(variant) {
        opponents.truncate(BOTS_FOR_CHIPS);
    }
    let offer = json!({
        "game": game,
        "rules": rules,
        "player": say!(words, "lone-player"),
        "opponents": opponents,
        "isDuel": is_duel(variant),
        "opponent": opponent,
    });
    html! {
        button class=(class) type="button" data-play-alone=(offer) { (label) }
    }
}

/// The dialog in which the script asks what becomes of a game that is still in play.
pub(crate) fn unfinished_question(words: Words) -> Markup {
    html! {
        dialog #unfinished.panel.question aria-labelledby="unfinished-title" {
            form method="dialog" {
                h2 #unfinished-title { (say!(words, "unfinished-question")) }
                button.primary value="continue" { (say!(words, "unfinished-continue")) }
                button value="abandon" { (say!(words, "unfinished-abandon")) }
                button.quiet value="" { (say!(words, "cancel")) }
            }
        }
    }
}
