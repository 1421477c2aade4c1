//! The page on which a table is set up.

use dicecup_rules::{Error, Game, Rules, Setup};
use dicecup_table::{Options, PICTURES, Plan, Variant};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Frame, Query, fields,
    pieces::icon,
    rules::{how_to_play, pictures},
};

/// The page for the game that the query names.
pub fn page(frame: Frame, query: &Query) -> Result<String, Error> {
    let frame = frame.for_children(query.get("children").is_some());
    let name = query.get("game").unwrap_or(Game::ALL[0].name());
    // The script asks for the page again with the rules as they stand in the form, for its title and its explanation.
    let rules: Rules = name.parse()?;
    let changes = query.pairs().filter(|(key, _)| rules.get(key).is_some());
    let variant = Variant::from(&Setup::new(name, changes.chain([("players", "2")]))?);
    let (words, rules) = (frame.words, variant.rules);
    let (least, most) = rules.game().players().into_inner();
    let options = Options {
        currency: say!(words, "usual-currency").into(),
        verdicts: query.get("train").is_some(),
        ..Options::default()
    };
    let seats = (1..=most).map(|number| {
        (
            number.to_string(),
            say!(words, "player-number", number = number).into(),
        )
    });
    let body = html! {
        (frame.masthead())
        main.sheet.setup {
            h1 #title { (words.title(variant)) }
            form
                #setup
                data-chosen="screen"
                data-least=(least)
                data-most=(most)
                data-bots=({
                    fields::bot_names(words)
                        .take(2 * most)
                        .collect::<Vec<_>>()
                        .join(", ")
                })
            {

                @if words.children { (animals(words, most)) } @else {
                    (ways(words, frame.site.is_app()))
                    (people(words, &rules, options.verdicts))
                }
                (presets(words, variant))
                (fields::saved_rules(words, &rules))
                details {
                    summary { (say!(words, "house-rules")) }
                    div #rule-fields {
                        ({
                            fields::round_rules(
                                words,
                                &Plan {
                                    name: variant.name,
                                    rules,
                                    first: None,
                                    start: None,
                                },
                                seats,
                            )
                        })
                    }
                }
                details {
                    summary { (say!(words, "table-settings")) }
                    (fields::table_name(words, &options))
                    (fields::options(words, &rules, &options))
                }
                details {
                    summary { (say!(words, "how-to-play")) }
                    div #how { (how_to_play(words, variant)) }
                }
                div.launch {
                    button.primary.big { (icon("play")) (say!(words, "lets-play")) }
                }
            }
        }
    };
    Ok(frame.page(&words.title(variant), "setup", body))
}

/// The published rule sets of a game that has several, and what scores under the one that is chosen.
fn presets(words: Words, variant: Variant) -> Markup {
    let game = variant.rules.game();
    html! {
        @if game.presets().count() > 1 {
            fieldset.tiles.presets {
                legend { (say!(words, "which-rules")) }
                @for name in [game.name()].into_iter().chain(game.presets()) {
                    label {
                        input
                            .unseen
                            type="radio"
                            name="game"
                            value=(name)
                            checked[name == variant.name];
                        strong { (say!(words, format!("game-{name}"))) }
                    }
                }
            }
            div #scoring {
                p.note { (say!(words, format!("pitch-{}", variant.name))) }
                (pictures(words, variant))
            }
        } @else {
            input type="hidden" name="game" value=(variant.name);
        }
    }
}

fn ways(words: Words, alone: bool) -> Markup {
    let ways = [("screen", "tablet"), ("phones", "tv"), ("real", "dice")]
        .into_iter()
        .filter(|&(way, _)| !(alone && way == "phones"));
    html! {
        fieldset.tiles {
            legend.unseen { (say!(words, "way-legend")) }
            @for (way, drawing) in ways.clone() {
                label {
                    input.unseen type="radio" name="way" value=(way) checked[way == "screen"];
                    (icon(drawing))
                    strong { (say!(words, format!("way-{way}"))) }
                }
            }
        }
        @for (way, _) in ways {
            p.note data-way=(way) { (say!(words, format!("way-{way}-help"))) }
        }
    }
}

fn people(words: Words, rules: &Rules, training: bool) -> Markup {
    html! {
        fieldset {
            legend {
                span data-way="screen real" { (say!(words, "who-plays")) }
                span data-way="phones" { (say!(words, "your-name-if-playing")) }
            }
            div #names data-label=(say!(words, "player-number", number = "#")) {}
        }
        div.field data-way="screen phones" {
            label for="bots" { (say!(words, "bots")) }
            @if rules.has_choices() { (fields::bot_levels(words, "level")) }
            input
                #bots
                type="number"
                name="bots"
                value=(u8::from(training))
                min="0"
                max=(rules.game().players().end());
        }
    }
}

/// A child who cannot read or type taps an animal for each player.
fn animals(words: Words, most: usize) -> Markup {
    html! {
        input type="hidden" name="children" value="true";
        fieldset.tiles.animals {
            legend { (say!(words, "how-many")) }
            @for (index, animal) in PICTURES.into_iter().enumerate().take(most.min(8)) {
                label class={ "hue-" (index) } {
                    input
                        .unseen
                        type="radio"
                        name="count"
                        value=(index + 1)
                        checked[index == 1]
                        data-name=(say!(words, format!("animal-{animal}")));
                    (icon(animal))
                    strong { (index + 1) }
                }
            }
        }
    }
}
