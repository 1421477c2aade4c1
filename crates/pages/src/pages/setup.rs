//! The page on which a table is set up.

use std::{collections::BTreeMap, iter::once};

use dicecup_host::trainer::Lesson;
use dicecup_rules::{Bot, Error, Rules};
use dicecup_table::{Options, PICTURES, Variant};
use dicecup_words::{Words, say};
use maud::{Markup, html};
use serde_json::json;

use super::{FIRST_GAME, requested_variant};
use crate::{
    Frame, Query,
    site::query::Link,
    widgets::{
        alone, buttons,
        fields::{self, SelectOption, game_title},
        house_rules::{self, NextRound},
        how_to_play::{how_to_play, pitch, scoring},
        pieces::{HUES, cloth, icon, opponent_badge},
        settings::unusual_rules,
        table_options,
    },
};

/// How many children play unless they tap another number.
const USUAL_CHILDREN: usize = 2;

/// A way to play. The script shows only those fields whose `data-way` has its name.
#[derive(Clone, Copy, PartialEq)]
struct Way {
    name: &'static str,
    drawing: &'static str,
}

const ONE_SCREEN: Way = Way {
    name: "screen",
    drawing: "tablet",
};
const PHONES: Way = Way {
    name: "phones",
    drawing: "tv",
};
const REAL_DICE: Way = Way {
    name: "real",
    drawing: "dice",
};

const JUST_THE_SCORE: Way = Way {
    name: "score",
    drawing: "book",
};

const CONTEST: Way = Way {
    name: "contest",
    drawing: "trophy",
};

/// The page for the game that `query` names.
///
/// The query may give house rules too. The script asks for the page again with the rules as they
/// stand in the form, to bring its title and its explanation up to date.
pub fn page(frame: Frame, query: &Query) -> Result<String, Error> {
    let frame = frame.for_children(query.has("children"));
    let words = frame.words;
    let variant = requested_variant(query, FIRST_GAME)?;
    let options = Options {
        currency: say!(words, "usual-currency").into(),
        verdicts: query.has("train"),
        ..Options::default()
    };
    let way = first_way(&variant.rules, query);
    let title = words.title(variant);
    let body = html! {
        (frame.masthead())
        main.sheet.setup {
            h1 #title { (title) }
            @if !words.children && way != CONTEST { (by_oneself(frame, variant)) }
            @if way == CONTEST { (other_games(frame, variant)) }
            (form(frame, variant, &options, way))
        }
        @if !words.children { (book_offer(words)) (alone::unfinished_question(words)) }
    };
    Ok(frame.page(&title, "setup", body))
}

/// What the game is, and the two ways into it that need nobody else and no form.
fn by_oneself(frame: Frame, variant: Variant) -> Markup {
    let words = frame.words;
    let lesson_url = frame.url(&Link::to("/learn").pair("game", variant.known_as()).finish());
    let label = html! {
        (icon("play"))
        (say!(words, "play-computer"))
    };
    let house_rules = unusual_rules(words, variant);
    html! {
        div #about {
            p { (pitch(words, variant)) }
            @if !house_rules.is_empty() {
                p.in-force {
                    span { (house_rules) }
                    button
                        #usual-rules
                        .minor
                        type="button"
                        data-rules=(preset_rules(variant.known_as()))
                    { (say!(words, "usual-rules")) }
                }
            }
        }
        section #alone class={ "alone " (cloth(variant)) } {
            @if alone::is_duel(variant) { (opponents(words)) }
            (alone::play_button(words, variant, None, "primary big", label))
            @if Lesson::exists_for(variant) {
                (buttons::link(&lesson_url, "help", &say!(words, "show-me-how")))
            }
        }
    }
}

/// Links to this page for a contest of each of the other games.
fn other_games(frame: Frame, variant: Variant) -> Markup {
    let (featured, _) = Variant::menu();
    html! {
        nav.actions {
            @for name in featured.into_iter().filter(|&name| name != variant.name) {
                @let path = Link::to("/new").pair("game", name).flag("contest").finish();
                a.button href=(frame.url(&path)) { (game_title(frame.words, name)) }
            }
        }
    }
}

/// The script picks the one that the device has come to.
fn opponents(words: Words) -> Markup {
    html! {
        fieldset #opponents.ladder-of-bots {
            legend.unseen { (say!(words, "opponents")) }
            @for bot in Bot::OPPONENTS {
                label {
                    input
                        .unseen
                        type="radio"
                        name="opponent"
                        value=(bot)
                        data-about=(say!(words, format!("opponent-{bot}-about")));
                    (opponent_badge(bot))
                    strong { (words.opponent(bot).unwrap_or_default()) }
                }
            }
        }
        p #about-opponent {}
    }
}

fn form(frame: Frame, variant: Variant, options: &Options, way: Way) -> Markup {
    let words = frame.words;
    let rules = &variant.rules;
    let (least, most) = rules.game().players().into_inner();
    // There are enough names for a table of bots even if each of as many people has taken one.
    let bot_names: Vec<_> = fields::bot_names(words).take(2 * most).collect();
    let who_plays = if words.children {
        animals(words, most)
    } else {
        html! {
            (ways(frame, rules, way))
            (names(words))
            (bots(words, rules, options))
        }
    };
    html! {
        form
            #setup
            autocomplete="off"
            data-own-state
            data-chosen=(way.name)
            data-least=(least)
            data-most=(most)
            data-bots=(bot_names.join(", "))
        {
            (who_plays)
            (house_rules::saved(words, rules))
            (presets(words, variant))
            details {
                summary { (say!(words, "house-rules")) }
                div #rule-fields { (rule_fields(words, rules)) }
            }
            details {
                summary { (say!(words, "table-settings")) }
                (table_options::table_name(words, options))
                (table_options::for_rules(words, rules, options))
            }
            details {
                summary { (say!(words, "how-to-play")) }
                div #how { (how_to_play(words, variant)) }
            }
            p #rules-warning.warning role="alert" {}
            div.launch {
                // Only the script can start a game, and it enables this when it is ready to.
                button.primary.big disabled { (icon("play")) (say!(words, "lets-play")) }
            }
        }
    }
}

/// The dialog in which the script offers the table whose book has most of the people typed.
fn book_offer(words: Words) -> Markup {
    html! {
        dialog #book-offer.panel.question aria-labelledby="book-offer-title" {
            form method="dialog" {
                h2 #book-offer-title { (say!(words, "book-offer")) }
                p.subject {}
                p.note.if-free { (say!(words, "book-offer-help")) }
                p.note.if-in-play { (say!(words, "book-in-play")) }
                button.primary.if-free value="there" { (say!(words, "play-there")) }
                a.button.primary.if-in-play { (say!(words, "go-there")) }
                button value="apart" { (say!(words, "play-apart")) }
                button.quiet value="" { (say!(words, "cancel")) }
            }
        }
    }
}

/// Nobody has a name yet, so who starts is picked by number.
fn rule_fields(words: Words, rules: &Rules) -> Markup {
    let most = *rules.game().players().end();
    let player = |number| SelectOption::new(number, say!(words, "player-number", number = number));
    let first_round = NextRound {
        rules,
        first: "",
        start: "",
        players: (1..=most).map(player).collect(),
    };
    house_rules::for_next_round(words, first_round)
}

/// The published rule sets of a game that has several, and what scores under the one picked.
fn presets(words: Words, variant: Variant) -> Markup {
    let game = variant.rules.game();
    // A game's only preset has a card of its own on the home page.
    if game.presets().count() <= 1 {
        return html! {
            input type="hidden" name="game" value=(variant.name);
        };
    }
    html! {
        details #which-rules {
            summary { (say!(words, "which-rules")) }
            fieldset.tiles.presets {
                legend.unseen { (say!(words, "which-rules")) }
                @for name in once(game.name()).chain(game.presets()) {
                    @let is_picked = name == variant.name;
                    label {
                        input
                            .unseen
                            type="radio"
                            name="game"
                            value=(name)
                            checked[is_picked]
                            data-rules=(preset_rules(name));
                        strong { (game_title(words, name)) }
                    }
                }
            }
            div #scoring {
                p.note { (pitch(words, variant)) }
                (scoring(words, variant))
            }
        }
    }
}

/// The house rules of the preset of this `name` as JSON, so that picking it needs no request. Those
/// that have their usual values are left out.
fn preset_rules(name: &str) -> String {
    let mut values = BTreeMap::new();
    if let Ok(Variant { rules, .. }) = name.parse() {
        let usual = rules.game().rules();
        for rule in rules.game().house_rules() {
            if rules.get(rule.key) != usual.get(rule.key) {
                values.insert(rule.key, rules.get(rule.key));
            }
        }
    }
    json!(values).to_string()
}

/// The way to play that is picked when the page opens with `rules`, at an address with `query`.
fn first_way(rules: &Rules, query: &Query) -> Way {
    if query.has("contest") && !query.has("children") {
        CONTEST
    } else if rules.has_referee() {
        ONE_SCREEN
    } else {
        JUST_THE_SCORE
    }
}

fn ways(frame: Frame, rules: &Rules, picked: Way) -> Markup {
    let words = frame.words;
    let mut ways = vec![ONE_SCREEN];
    // The app has no server for phones to join.
    if !frame.site.is_app() {
        ways.push(PHONES);
    }
    ways.push(REAL_DICE);
    if rules.game().is_for_points() {
        ways.push(JUST_THE_SCORE);
    }
    ways.push(CONTEST);
    html! {
        fieldset.tiles.many[ways.len() > 3] {
            legend { (say!(words, "play-together")) }
            @for &way in &ways {
                @let is_picked = way == picked;
                label {
                    input.unseen type="radio" name="way" value=(way.name) checked[is_picked];
                    (icon(way.drawing))
                    strong { (say!(words, format!("way-{}", way.name))) }
                }
            }
        }
        @for Way { name, .. } in &ways {
            p.note data-way=(name) { (say!(words, format!("way-{name}-help"))) }
        }
        // The script shows this if the app was built with the address of a server.
        @if frame.site.is_app() {
            a #several-phones.button hidden { (icon(PHONES.drawing)) (say!(words, "several-phones")) }
        }
    }
}

/// Where the script puts a field for each player's name, with their number in place of the `#`.
fn names(words: Words) -> Markup {
    html! {
        fieldset data-way="screen phones real score" {
            legend {
                span data-way="screen real score" { (say!(words, "who-plays")) }
                span data-way="phones" { (say!(words, "your-name-if-playing")) }
            }
            div #names data-label=(say!(words, "player-number", number = "#")) {}
        }
    }
}

fn bots(words: Words, rules: &Rules, options: &Options) -> Markup {
    // Somebody who comes from the trainer to be graded needs an opponent.
    let count = if options.verdicts { 1 } else { 0 };
    let most = *rules.game().players().end();
    html! {
        div.field.wide data-way="screen phones" {
            label for="bots" { (say!(words, "bots")) }
            @if rules.has_choices() { (fields::bot_level(words, "level", |_| true)) }
            input #bots type="number" name="bots" value=(count) min="0" max=(most);
        }
    }
}

/// A child who cannot read or type taps an animal for each player, up to `most`.
fn animals(words: Words, most: usize) -> Markup {
    let animals = PICTURES.into_iter().take(most.min(HUES));
    html! {
        input type="hidden" name="children" value="true";
        fieldset.tiles.animals {
            legend { (say!(words, "how-many")) }
            @for (index, animal) in animals.enumerate() {
                @let count = index + 1;
                label class={ "hue-" (index) } {
                    input
                        .unseen
                        type="radio"
                        name="count"
                        value=(count)
                        checked[count == USUAL_CHILDREN]
                        data-name=(say!(words, format!("animal-{animal}")));
                    (icon(animal))
                    strong { (count) }
                }
            }
        }
    }
}
