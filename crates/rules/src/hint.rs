//! The helpful parts of a refusal: what was typed, and what was probably meant.

use crate::{Detail, parse};

/// The most characters of somebody's text that are quoted, or compared with a known word.
const MAX_CHARS: usize = 40;

/// Somebody's `text` for an error message: short, and with no control character to upset a
/// terminal.
pub fn excerpt(text: &str) -> String {
    let mut excerpt = String::new();
    for (count, character) in text.trim().chars().enumerate() {
        if count == MAX_CHARS {
            excerpt.push('…');
            break;
        }
        if parse::is_control(character) {
            excerpt.extend(character.escape_default());
        } else {
            excerpt.push(character);
        }
    }
    excerpt
}

/// The one of the `known` words for which `text` is probably a slip: the nearest, if it takes no
/// more than one edit for every three letters.
pub(crate) fn nearest<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = parse::word(text).chars().take(MAX_CHARS).collect();
    let mut nearest = None;
    let mut fewest_edits = usize::MAX;
    for word in known {
        let edits = strsim::damerau_levenshtein(&typed, &parse::word(word));
        let allowed_edits = word.chars().count().div_ceil(3);
        if edits <= allowed_edits && edits < fewest_edits {
            nearest = Some(word);
            fewest_edits = edits;
        }
    }
    nearest
}

/// The hint for an unknown `text`: the nearest of the `known` words, or else all of them.
pub(crate) fn suggest<'a>(text: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> Detail {
    suggest_or_list(text, known.clone(), known)
}

/// The hint for an unknown `text`: the nearest of the `known` words, or else the `listed` ones.
pub(crate) fn suggest_or_list<'a>(
    text: &str,
    known: impl IntoIterator<Item = &'a str>,
    listed: impl IntoIterator<Item = &'a str>,
) -> Detail {
    match nearest(text, known) {
        Some(word) => Detail::DidYouMean { word: word.into() },
        None => Detail::ExpectedOneOf {
            words: listed.into_iter().map(String::from).collect(),
        },
    }
}

/// Says that a value must be one of `words`.
pub(crate) fn one_of(words: &[&str]) -> Detail {
    Detail::OneOf {
        words: words.iter().copied().map(String::from).collect(),
    }
}
