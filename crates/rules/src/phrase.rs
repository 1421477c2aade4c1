//! Something to be said, as data: what `dicecup-words` puts into any language.
//!
//! None of this is a supported API.

use std::fmt;

use serde::Serialize;

use crate::{Bot, Date, Detail, Dice, Due, Game, Name, Seat, Seats, Values};

/// One thing that a sentence or a JSON object states.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Fact {
    /// Yes or no.
    Flag(bool),
    /// A count.
    Number(u64),
    /// Text that is the same in every language.
    Text(String),
    /// The key of a setting, which a form shows by its label.
    Key(&'static str),
    /// The name of a game, which a page shows by its title.
    Game(&'static str),
    /// Words, of which one is wanted.
    Either(Vec<String>),
    /// Moves in their notation, of which one is wanted.
    Moves(Vec<String>),
    /// Some dice.
    Dice(Dice),
    /// Dice that are known together by a name.
    Figure(Dice),
    /// Some dice for each seat.
    BySeat(Vec<Dice>),
    /// A count for each seat.
    Counts(Vec<u8>),
    /// Some seats.
    Seats(Seats),
    /// A clause within the sentence.
    #[serde(skip)]
    Clause(Phrase),
}

/// Facts by name.
pub type Facts = Vec<(&'static str, Fact)>;

/// Something remarkable in a round, which a screen may announce with words and a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The name of its words and its picture.
    pub name: &'static str,
    /// Whom it is about.
    pub seats: Seats,
    /// Whether it is good news for them.
    pub good: bool,
}

impl Moment {
    /// Good news for `seats`.
    pub(crate) fn good(name: &'static str, seats: Seats) -> Moment {
        Moment {
            name,
            seats,
            good: true,
        }
    }

    /// Bad news for `seats`.
    pub(crate) fn bad(name: &'static str, seats: Seats) -> Moment {
        Moment {
            name,
            seats,
            good: false,
        }
    }
}

/// A sentence or a clause.
#[derive(Clone, Debug)]
pub struct Phrase {
    /// The name of its variant, by which each language has it.
    pub name: &'static str,
    /// Its English, with each fact's name in braces.
    pub english: &'static str,
    /// What it states.
    pub facts: Facts,
}

impl Phrase {
    /// Its English, with each fact as `write_fact` writes it.
    pub fn in_english(&self, write_fact: impl Fn(&Fact) -> String) -> String {
        let mut sentence = String::new();
        let mut rest = self.english;
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((name, after)) = opened.split_once('}')
        {
            sentence += before;
            if let Some((_, fact)) = self.facts.iter().find(|(own_name, _)| *own_name == name) {
                sentence += &write_fact(fact);
            }
            rest = after;
        }
        sentence + rest
    }
}

/// A score, which may be below zero.
impl From<i64> for Fact {
    fn from(score: i64) -> Fact {
        match u64::try_from(score) {
            Ok(count) => Fact::Number(count),
            Err(_) => Fact::Text(score.to_string()),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_english(Fact::to_string))
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fact::Flag(flag) => flag.fmt(f),
            Fact::Number(number) => number.fmt(f),
            Fact::Text(text) => text.fmt(f),
            Fact::Key(word) | Fact::Game(word) => word.fmt(f),
            Fact::Either(options) | Fact::Moves(options) => match options.split_last() {
                Some((last, others)) if !others.is_empty() => {
                    write!(f, "{} or {last}", others.join(", "))
                }
                _ => options.concat().fmt(f),
            },
            Fact::Dice(dice) | Fact::Figure(dice) => dice.fmt(f),
            Fact::BySeat(dice) => write!(f, "{dice:?}"),
            Fact::Counts(counts) => write!(f, "{counts:?}"),
            Fact::Seats(seats) => {
                let numbers: Vec<usize> = seats.iter().map(Seat::number).collect();
                write!(f, "{numbers:?}")
            }
            Fact::Clause(phrase) => phrase.fmt(f),
        }
    }
}

/// Implements `From<Type> for Fact` for each line `name: Type => fact,`.
macro_rules! facts_from {
    ($($value:ident: $type:ty => $fact:expr,)*) => {
        $(impl From<$type> for Fact {
            fn from($value: $type) -> Fact {
                $fact
            }
        })*
    };
}

facts_from! {
    flag: bool => Fact::Flag(flag),
    number: u32 => Fact::Number(number.into()),
    number: usize => Fact::Number(number as u64),
    text: String => Fact::Text(text),
    name: Name => Fact::Text(name.to_string()),
    bot: Bot => Fact::Text(bot.to_string()),
    key: &'static str => Fact::Key(key),
    game: Game => Fact::Game(game.name()),
    dice: Dice => Fact::Dice(dice),
    counts: Vec<u8> => Fact::Counts(counts),
    date: Date => Fact::Text(date.to_string()),
    detail: Detail => Fact::Clause(detail.phrase()),
    due: Due => Fact::Clause(due.phrase()),
    values: Values => Fact::Clause(values.detail().phrase()),
}

/// Declares an enum whose variants are phrases.
///
/// Each is written `Variant { field: Type } = "English with {field}",`. A field becomes the
/// [`Fact`] that its type converts to, or the one that is named after `as`.
macro_rules! phrases {
    (@fact $field:ident) => { $field.into() };
    (@fact $field:ident $fact:ident) => { crate::phrase::Fact::$fact($field) };
    (
        $(#[$doc:meta])*
        $name:ident {
            $(
                $variant:ident $({ $($field:ident: $type:ty $(as $fact:ident)?),* })?
                    = $english:literal,
            )*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each variant's sentence names its fields")]
        pub enum $name {
            $(
                #[doc = $english]
                $variant $({ $($field: $type),* })?,
            )*
        }

        impl $name {
            /// Each variant's name, with its English.
            #[doc(hidden)]
            pub const ENGLISH: &[(&str, &str)] = &[$((stringify!($variant), $english)),*];

            /// This value in the form that all phrases share.
            #[doc(hidden)]
            pub fn phrase(&self) -> crate::phrase::Phrase {
                match self.clone() {
                    $($name::$variant $({ $($field),* })? => crate::phrase::Phrase {
                        name: stringify!($variant),
                        english: $english,
                        facts: vec![$($(
                            (stringify!($field), crate::phrase::phrases!(@fact $field $($fact)?))
                        ),*)?],
                    },)*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.phrase().fmt(f)
            }
        }
    };
}

pub(crate) use phrases;
