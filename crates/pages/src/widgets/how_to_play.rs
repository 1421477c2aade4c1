//! How to play.

use dicecup_table::Variant;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::boards;

/// What scores under these rules, in pictures.
pub(crate) fn pictures(words: Words, variant: Variant) -> Markup {
    boards::with_rules(variant.rules, |board| board.pictures(words))
}

pub(crate) fn how_to_play(words: Words, variant: Variant) -> Markup {
    html! {
        (pictures(words, variant))
        div.prose {
            @for text in words.how_to_play(variant) {
                p { (text) }
            }
            @if !words.children {
                p {
                    strong { (say!(words, "rulings")) }
                }
                ul {
                    @for text in words.rulings(variant.rules.game()) {
                        li { (text) }
                    }
                }
            }
        }
    }
}
