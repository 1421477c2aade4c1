//! Entering real dice: their faces, or in Blitz a turn's total.

use dicecup_rules::{Dice, Face};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    boards,
    pieces::{die, icon},
    scene::Scene,
};

fn erase(words: Words) -> Markup {
    html! {
        button.erase data-again data-key="erase" aria-label=(say!(words, "erase")) { (icon("erase")) }
    }
}

fn digits() -> Markup {
    html! {
        div.keys {
            @for key in ["1", "2", "3", "4", "5", "00", "6", "7", "8", "9", "0", "50"] {
                button data-again data-key=(key) { (key) }
            }
        }
    }
}

/// The keypad for a turn's total, from which one can switch to the faces `if_dice_are_due`.
pub(super) fn totals(scene: &Scene, if_dice_are_due: bool) -> Markup {
    let (words, bust) = (scene.words, scene.words.bust(scene.round.setup()));
    html! {
        div #totals.keypad.totals.optional[if_dice_are_due] data-bust=(bust) {
            div.row {
                output
                    #total
                    .entry
                    data-keep
                    data-empty=(say!(words, "turn-total"))
                    aria-label=(say!(words, "turn-total")) {}
                (erase(words))
                @if if_dice_are_due {
                    button.minor data-entry="faces" { (say!(words, "enter-dice")) }
                }
            }
            (digits())
            div.row {
                button #blitz.danger data-key="blitz" {
                    (say!(words, "blitz-shout", bust = bust.to_uppercase()))
                }
                button #score.primary data-key="enter" { (say!(words, "score-it")) }
            }
        }
    }
}

/// The dialog in which a cell of the score sheet is corrected. It is in the page already, so it opens with no wait.
pub(super) fn for_corrections(words: Words) -> Markup {
    html! {
        dialog #mend.panel aria-labelledby="mend-title" {
            div.totals {
                header {
                    h2 #mend-title { (say!(words, "correct")) }
                    button.quiet data-mend="close" aria-label=(say!(words, "close")) {
                        (icon("close"))
                    }
                }
                div.row {
                    output
                        .entry
                        data-empty=(say!(words, "correct-to"))
                        aria-label=(say!(words, "correct-to")) {}
                    (erase(words))
                }
                p.warning role="alert" {}
                (digits())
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

pub(super) fn keypad(scene: &Scene, count: usize) -> Markup {
    let (words, position, rules) = (
        scene.words,
        scene.round.position(),
        scene.round.setup().rules(),
    );
    let totals = position.takes_totals();
    let for_first = position.is_rolling_for_first();
    let drawing = |face| boards::of(position).drawing(face, words.children);
    // Faces that mean the same share a key.
    let keys = Face::ALL.into_iter().filter(|&face| {
        !Face::ALL[..face.index()]
            .iter()
            .any(|&lower| drawing(lower) == drawing(face))
    });
    html! {
        @if totals { (self::totals(scene, true)) }
        div #faces.keypad.faces.optional[totals] data-count=(count) {
            div.row {
                output
                    #entered
                    .entry
                    data-keep
                    data-empty=(say!(words, "tap-faces", count = count))
                    aria-label=(say!(words, "tap-faces", count = count)) {}
                (erase(words))
                @if totals {
                    button.minor data-entry="totals" { (say!(words, "enter-total")) }
                }
            }
            div.keys.few[keys.clone().count() < 5] {
                @for face in keys {
                    button
                        data-again
                        data-key=(face.pips())
                        aria-label=({
                            if for_first {
                                face.pips().to_string()
                            } else {
                                words.face(&rules, face)
                            }
                        })
                    {
                        (die(drawing(face)))
                        // Ordinary dice have no letters, so the key says which numbers it stands for.
                        @if !for_first && rules.sign(face).is_some() {
                            small {
                                ({
                                    Face::ALL
                                        .into_iter()
                                        .filter(|&other| drawing(other) == drawing(face))
                                        .collect::<Dice>()
                                })
                            }
                        }
                    }
                }
            }
        }
    }
}
