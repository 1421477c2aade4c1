//! How to play.

use dicecup_table::Variant;
use dicecup_words::{Words, say};
use maud::{Markup, html};

pub(crate) fn how_to_play(words: Words, variant: Variant) -> Markup {
    html! {
        div.prose {
            @for text in words.how_to_play(variant) { p { (text) } }
            @if !words.children {
                p { strong { (say!(words, "rulings")) } }
                ul { @for text in words.rulings(variant.rules.game()) { li { (text) } } }
            }
        }
    }
}
