//! The page on which a table is set up.

use axum::{extract::State, response::Html};
use dicecup_rules::Rules;
use dicecup_table::{Options, Words, say};
use maud::{Markup, html};

use super::{
    Query, fields,
    frame::Frame,
    panels,
    pieces::{ANIMALS, icon},
};
use crate::{App, problem::Problem, visitor::Visitor};

pub(super) async fn page(State(app): State<App>, visitor: Visitor, query: Query) -> Result<Html<String>, Problem> {
    let frame = Frame::new(&app, visitor.words).for_children(query.get("children").is_some());
    let name = query.get("game").unwrap_or("lcr");
    let (words, rules): (_, Rules) = (frame.words, name.parse()?);
    let (least, most) = rules.game().players().into_inner();
    let options = Options { currency: say!(words, "usual-currency").into(), ..Options::default() };
    let body = html! {
        (frame.masthead())
        main.sheet.setup {
            h1 { (words.title(&rules)) }
            form #setup data-least=(least) data-most=(most) data-bots=(say!(words, "bot-names")) {
                input type="hidden" name="game" value=(name);
                @if words.children { (animals(words, most)) } @else { (ways(words)) (people(words, &rules)) }
                (fields::saved_rules(words, &rules))
                details { summary { (say!(words, "house-rules")) } (fields::round_rules(words, &rules, "", "")) }
                details { summary { (say!(words, "table-settings")) } (fields::options(words, &rules, &options)) }
                details { summary { (say!(words, "how-to-play")) } (panels::how_to_play(words, &rules)) }
                div.launch { button.primary.big { (icon("play")) (say!(words, "lets-play")) } }
            }
        }
    };
    Ok(frame.page(&words.title(&rules), "setup", body))
}

fn ways(words: Words) -> Markup {
    html! {
        fieldset.tiles {
            legend.unseen { (say!(words, "way-legend")) }
            @for (way, drawing) in [("screen", "tablet"), ("phones", "tv"), ("real", "dice")] {
                label {
                    input.unseen type="radio" name="way" value=(way) checked[way == "screen"];
                    (icon(drawing)) strong { (say!(words, format!("way-{way}"))) }
                }
            }
        }
        @for way in ["screen", "phones", "real"] { p.note data-way=(way) { (say!(words, format!("way-{way}-help"))) } }
    }
}

fn people(words: Words, rules: &Rules) -> Markup {
    html! {
        fieldset {
            legend { span data-way="screen real" { (say!(words, "who-plays")) } span data-way="phones" { (say!(words, "your-name-if-playing")) } }
            div #names data-label=(say!(words, "player-number", number = "#")) {}
        }
        div.field data-way="screen phones" {
            label for="bots" { (say!(words, "bots")) }
            @if rules.has_choices() { (panels::bot_levels(words, "level")) }
            input #bots type="number" name="bots" value="0" min="0" max=(rules.game().players().end());
        }
    }
}

/// A child who cannot read or type taps an animal for each player.
fn animals(words: Words, most: usize) -> Markup {
    html! {
        input type="hidden" name="children" value="true";
        fieldset.tiles.animals {
            legend { (say!(words, "how-many")) }
            @for (index, animal) in ANIMALS.into_iter().enumerate().take(most) {
                label class={ "hue-" (index) } {
                    input.unseen type="radio" name="count" value=(index + 1) checked[index == 1] data-name=(say!(words, format!("animal-{animal}")));
                    (icon(animal)) strong { (index + 1) }
                }
            }
        }
    }
}
