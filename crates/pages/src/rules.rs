//! How to play.

use dicecup_rules::Rules;
use dicecup_words::{Words, say};
use maud::{Markup, html};

pub(crate) fn how_to_play(words: Words, rules: &Rules) -> Markup {
    html! {
        div.prose {
            @for text in words.how_to_play(rules) { p { (text) } }
            @if !words.children {
                p { strong { (say!(words, "rulings")) } }
                ul { @for text in words.rulings(rules.game()) { li { (text) } } }
            }
        }
    }
}
