//! How to play a game under its house rules.

use dicecup_rules::Rules;
use dicecup_table::Variant;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::round::boards;

/// `variant` in one sentence.
pub(crate) fn pitch(words: Words, variant: Variant) -> String {
    let known_as = variant.known_as();
    let is_unchanged = known_as
        .parse()
        .is_ok_and(|usual: Rules| usual == variant.rules);
    // A preset's sentence states its rules. A game's own holds under any.
    let name = if is_unchanged {
        known_as
    } else {
        variant.rules.game().name()
    };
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
