//! Entering real dice: their faces or, in a game that is scored on paper, a turn's total.

use dicecup_rules::Face;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    round::{Faces, Scene},
    widgets::pieces::{die, icon},
};

/// The keys for a number, in two rows. Scores end in 00 or 50, which saves a tap.
const NUMBER_KEYS: [&str; 12] = ["1", "2", "3", "4", "5", "00", "6", "7", "8", "9", "0", "50"];
/// The styles make the keys for faces larger when there are no more than this.
const FEW_FACE_KEYS: usize = 4;

/// What can be entered in place of a total.
#[derive(PartialEq)]
enum Alternative {
    Faces,
    Nothing,
}

/// The keypad for a throw of `dice_count` dice. Where a turn's total would do too, both keypads are
/// drawn and the player switches between them.
pub(super) fn for_roll(scene: &Scene, dice_count: usize) -> Markup {
    let words = scene.words;
    if !scene.has_referee() {
        return for_total(scene);
    }
    let takes_total = scene.position().takes_totals();
    let prompt = say!(words, "tap-faces", count = dice_count);
    html! {
        @if takes_total { (total_keypad(scene, Alternative::Faces)) }
        div #faces.keypad.faces.optional[takes_total] data-count=(dice_count) {
            div.row {
                output #entered.entry data-keep data-empty=(prompt) aria-label=(prompt) {}
                (erase_key(words))
                @if takes_total {
                    button.minor data-entry="totals" { (say!(words, "enter-total")) }
                }
            }
            (face_keys(scene))
        }
    }
}

/// The keypad for a turn's total, where no faces can be entered.
pub(super) fn for_total(scene: &Scene) -> Markup {
    total_keypad(scene, Alternative::Nothing)
}

fn total_keypad(scene: &Scene, alternative: Alternative) -> Markup {
    let words = scene.words;
    let offers_faces = alternative == Alternative::Faces;
    let is_free = !scene.has_referee();
    let prompt = say!(words, "turn-total");
    let bust = words.bust(scene.round.setup());
    let bust_label = say!(words, "blitz-shout", bust = bust.to_uppercase());
    html! {
        div #totals.keypad.totals.optional[offers_faces] data-bust=(bust) data-free[is_free] {
            div.row {
                @if is_free { (minus_key(words)) }
                output #total.entry data-keep data-empty=(prompt) aria-label=(prompt) {}
                (erase_key(words))
                @if offers_faces {
                    button.minor data-entry="faces" { (say!(words, "enter-dice")) }
                }
            }
            (number_keys())
            div.row {
                button #blitz.danger data-key="blitz" { (bust_label) }
                button #score.primary data-key="enter" { (say!(words, "score-it")) }
            }
        }
    }
}

/// The dialog in which a cell of the score sheet is corrected. It is in the page already, so it
/// opens with no wait.
pub(in crate::table) fn correction_dialog(words: Words) -> Markup {
    let close_label = say!(words, "close");
    let prompt = say!(words, "correct-to");
    html! {
        dialog #mend.panel aria-labelledby="mend-title" {
            div.totals {
                header {
                    h2 #mend-title { (say!(words, "correct")) }
                    button.quiet data-mend="close" aria-label=(close_label) { (icon("close")) }
                }
                div.row {
                    (minus_key(words))
                    output.entry data-empty=(prompt) aria-label=(prompt) {}
                    (erase_key(words))
                }
                p.warning role="alert" {}
                div #ways-on.row hidden {
                    button #end-earlier { (say!(words, "end-it-there")) }
                    button #correct-freely data-confirm=(say!(words, "drop-referee-confirm")) {
                        (say!(words, "drop-referee"))
                    }
                }
                (number_keys())
                div.row {
                    button.danger data-mend="blitz" { (say!(words, "no-points")) }
                    button data-mend="skip" { (say!(words, "skip-turn")) }
                    button.danger data-mend="none" { (say!(words, "remove")) }
                    button.primary data-mend="enter" { (say!(words, "correct")) }
                }
            }
        }
    }
}

/// The key that turns a total into a loss, and back.
fn minus_key(words: Words) -> Markup {
    html! {
        button.minus data-again data-key="minus" aria-label=(say!(words, "minus")) { "−" }
    }
}

fn erase_key(words: Words) -> Markup {
    let label = say!(words, "erase");
    html! {
        button.erase data-again data-key="erase" aria-label=(label) { (icon("erase")) }
    }
}

fn number_keys() -> Markup {
    html! {
        div.keys {
            @for key in NUMBER_KEYS {
                button data-again data-key=(key) { (key) }
            }
        }
    }
}

fn face_keys(scene: &Scene) -> Markup {
    let faces = if scene.position().is_rolling_for_first() {
        Faces::ordinary(scene)
    } else {
        Faces::of_game(scene)
    };
    // Faces that look the same share a key, which enters the lowest of them.
    let has_key = |face: &Face| faces.alike(*face).faces().first() == Some(face);
    let keys: Vec<Face> = Face::ALL.into_iter().filter(has_key).collect();
    html! {
        div.keys.few[keys.len() <= FEW_FACE_KEYS] {
            @for face in keys { (face_key(&faces, face)) }
        }
    }
}

fn face_key(faces: &Faces, face: Face) -> Markup {
    html! {
        button data-again data-key=(face.pips()) aria-label=(faces.label(face)) {
            (die(faces.drawing(face)))
            // Ordinary dice have no letters, so the key says which numbers it stands for.
            @if faces.has_sign(face) {
                small { (faces.alike(face)) }
            }
        }
    }
}
