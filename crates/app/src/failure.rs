//! Why the app cannot do something.

use dicecup_table::{Damage, Refusal};
use dicecup_words::{Medium, Words, say};

pub(crate) enum Failure {
    Refused(Refusal),
    NoTable,
    NoRound,
    NoPage,
    /// JSON of the wrong shape.
    Unreadable,
    Damaged,
    /// Another tab has stored something at that place.
    Conflict,
    StoreFull,
    StoreForbidden,
}

impl Failure {
    /// As the API names it, where a script needs to know.
    pub fn code(&self) -> Option<&'static str> {
        if let Failure::Refused(refusal) = self {
            Some(refusal.code())
        } else {
            None
        }
    }

    pub fn say(&self, words: Words) -> String {
        let key = match self {
            Failure::Refused(refusal) => return words.refusal(refusal, Medium::Page),
            Failure::NoTable => "app-no-table",
            Failure::NoRound => "problem-no-such-round",
            Failure::NoPage => "problem-no-page",
            Failure::Unreadable => "app-unreadable",
            Failure::Damaged => "app-damaged",
            Failure::Conflict => "refusal-stale",
            Failure::StoreFull => "app-store-full",
            Failure::StoreForbidden => "app-store-forbidden",
        };
        say!(words, key).into()
    }
}

impl<T: Into<Refusal>> From<T> for Failure {
    fn from(refusal: T) -> Failure {
        Failure::Refused(refusal.into())
    }
}

pub(crate) fn damaged(_: Damage) -> Failure {
    Failure::Damaged
}
