//! The words that are typed in a terminal: the verbs of moves, and the commands. Game files and the API always have
//! the English ones.

use crate::Words;

/// Each has a message `word-…`, which lists its spellings with the usual one first.
const WORDS: [&str; 21] = [
    "keep", "bank", "stop", "take", "score", "abandon", "roll", "none", "undo", "help", "hint",
    "rules", "board", "quit", "yes", "no", "skip", "adjust", "result", "pick-up", "fresh",
];

impl Words {
    fn spellings(self, word: &str) -> Vec<String> {
        self.find(&format!("word-{word}"), None)
            .iter()
            .flat_map(|all| all.split(", "))
            .map(str::to_owned)
            .collect()
    }

    /// A move or a command as it is typed in this language: `keep 1 5` is `garder 1 5` in French.
    pub fn localize(self, english: &str) -> String {
        swap(english, |word| self.spellings(word).into_iter().next())
    }

    /// The other way round. English is always understood too.
    pub fn anglicize(self, typed: &str) -> String {
        let english = |word: &str| {
            let spelt = |known: &&str| {
                [self, Words::default()]
                    .iter()
                    .any(|words| words.spellings(known).contains(&word.to_lowercase()))
            };
            WORDS.into_iter().find(spelt)
        };
        swap(typed, |word| english(word).map(str::to_owned))
    }
}

/// Swaps the first word, and what follows it unless that is a player's name.
fn swap(text: &str, other: impl Fn(&str) -> Option<String>) -> String {
    let Some((verb, rest)) = text.split_once(' ') else {
        return other(text).unwrap_or_else(|| text.to_owned());
    };
    let Some(swapped) = other(verb) else {
        return text.to_owned();
    };
    let rest = other(rest)
        .filter(|_| verb != "take" && swapped != "take")
        .unwrap_or_else(|| rest.to_owned());
    format!("{swapped} {rest}")
}
