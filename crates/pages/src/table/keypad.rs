//! Entering real dice: their faces, or in Blitz a turn's total.

use dicecup_rules::{Dice, Face};
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    boards,
    pieces::{die, icon},
    scene::Scene,
};

pub(super) fn keypad(scene: &Scene, count: usize) -> Markup {
    let (words, position, rules) = (scene.words, scene.round.position(), scene.round.setup().rules());
    let totals = position.takes_totals();
    let for_first = position.is_rolling_for_first();
    let drawing = |face| boards::of(position).drawing(face, words.children);
    // Faces that mean the same share a key.
    let keys = Face::ALL
        .into_iter()
        .filter(|&face| !Face::ALL[..face.index()].iter().any(|&lower| drawing(lower) == drawing(face)));
    let erase =
        html! { button.erase data-again data-key="erase" aria-label=(say!(words, "erase")) { (icon("erase")) } };
    html! {
        @if totals {
            div.keypad.totals #totals {
                div.row {
                    output.entry #total data-keep data-empty=(say!(words, "turn-total")) aria-label=(say!(words, "turn-total")) {}
                    (erase)
                    button.minor data-entry="faces" { (say!(words, "enter-dice")) }
                }
                div.keys { @for key in ["1", "2", "3", "4", "5", "00", "6", "7", "8", "9", "0", "50"] { button data-again data-key=(key) { (key) } } }
                div.row {
                    button.danger #blitz data-move="blitz" { (say!(words, "blitz-shout")) }
                    button.primary #score data-key="enter" { (say!(words, "score-it")) }
                }
            }
        }
        div.keypad.faces.optional[totals] #faces data-count=(count) {
            div.row {
                output.entry #entered data-keep data-empty=(say!(words, "tap-faces", count = count)) aria-label=(say!(words, "tap-faces", count = count)) {}
                (erase)
                @if totals { button.minor data-entry="totals" { (say!(words, "enter-total")) } }
            }
            div.keys.few[keys.clone().count() < 5] {
                @for face in keys {
                    button data-again data-key=(face.pips()) aria-label=(if for_first { face.pips().to_string() } else { words.face(&rules, face) }) {
                        (die(drawing(face)))
                        // Ordinary dice have no letters, so the key says which numbers it stands for.
                        @if !for_first && rules.sign(face).is_some() {
                            small { (Face::ALL.into_iter().filter(|&other| drawing(other) == drawing(face)).collect::<Dice>()) }
                        }
                    }
                }
            }
        }
    }
}
