//! The words that are typed in a terminal: the verbs of moves, and the commands. Game files and
//! the API always have the English ones.

use crate::Words;

/// Each has a message `word-…`, which lists its spellings with the usual one first.
const ENGLISH_WORDS: [&str; 23] = [
    "keep",
    "bank",
    "stop",
    "take",
    "score",
    "abandon",
    "roll",
    "none",
    "undo",
    "help",
    "hint",
    "rules",
    "board",
    "quit",
    "yes",
    "no",
    "skip",
    "adjust",
    "result",
    "pick-up",
    "fresh",
    "places",
    "no-referee",
];

/// The English verb that a player's name follows.
const TAKE: &str = "take";

impl Words {
    /// An `english` move or command as it is typed in this language: `keep 1 5` is `garder 1 5` in
    /// French.
    pub fn localize(self, english: &str) -> String {
        translate(english, |word| self.spellings(word).into_iter().next())
    }

    /// The English for a move or command that was `typed` in this language, or in English.
    pub fn anglicize(self, typed: &str) -> String {
        translate(typed, |word| self.english_for(word).map(str::to_owned))
    }

    /// The ways to type an `english` word in this language, the usual one first.
    fn spellings(self, english: &str) -> Vec<String> {
        match self.find(&format!("word-{english}"), None) {
            Some(spellings) => spellings.split(", ").map(str::to_owned).collect(),
            None => Vec::new(),
        }
    }

    fn english_for(self, typed: &str) -> Option<&'static str> {
        let typed = typed.to_lowercase();
        ENGLISH_WORDS.into_iter().find(|english| {
            self.spellings(english).contains(&typed)
                || Words::default().spellings(english).contains(&typed)
        })
    }
}

/// Translates the verb of `text`, and what follows it, as far as `translate_word` knows them.
fn translate(text: &str, translate_word: impl Fn(&str) -> Option<String>) -> String {
    let Some((verb, rest)) = text.split_once(' ') else {
        return translate_word(text).unwrap_or_else(|| text.to_owned());
    };
    let Some(new_verb) = translate_word(verb) else {
        return text.to_owned();
    };
    // A player's name stays as it is, even if it is also a word such as `none`.
    if verb == TAKE || new_verb == TAKE {
        return format!("{new_verb} {rest}");
    }
    let new_rest = translate_word(rest).unwrap_or_else(|| rest.to_owned());
    format!("{new_verb} {new_rest}")
}
