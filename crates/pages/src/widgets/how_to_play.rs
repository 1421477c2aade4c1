//! How to play a game under its house rules.

use dicecup_table::Variant;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::round::boards;

/// The game or the preset of this `name`, in one sentence.
pub(crate) fn pitch(words: Words, name: &str) -> String {
    say!(words, format!("pitch-{name}")).into()
}

/// What scores under the rules of `variant`, in pictures.
pub(crate) fn scoring(words: Words, variant: Variant) -> Markup {
    boards::presentation(&variant.rules).scoring(words)
}

/// The whole explanation of `variant`. Children are spared the rulings on fine points.
pub(crate) fn how_to_play(words: Words, variant: Variant) -> Markup {
    html! {
        (scoring(words, variant))
        div.prose {
            @for paragraph in words.how_to_play(variant) {
                p { (paragraph) }
            }
            @if !words.children {
                p {
                    strong { (say!(words, "rulings")) }
                }
                ul {
                    @for ruling in words.rulings(variant.rules.game()) {
                        li { (ruling) }
                    }
                }
            }
        }
    }
}
