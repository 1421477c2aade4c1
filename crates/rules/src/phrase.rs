//! Something to be said, as data: what `dicecup-words` puts into any language. None of this is a supported API.

use std::fmt;

use serde::Serialize;

use crate::{Bot, Date, Detail, Dice, Due, Game, Name, Reason, Seat, Seats, Values};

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

/// Something that a host would make a fuss of.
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
    /// `None` where it is about nobody.
    pub(crate) fn of(name: &'static str, good: bool, seats: Seats) -> Option<Moment> {
        (!seats.is_empty()).then_some(Moment { name, seats, good })
    }

    pub(crate) fn at(name: &'static str, good: bool, seat: Seat) -> Option<Moment> {
        Moment::of(name, good, Seats::default().with(seat))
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
    /// Its English, with each fact as `tell` writes it.
    pub fn in_english(&self, tell: impl Fn(&Fact) -> String) -> String {
        let fact = |name| {
            self.facts
                .iter()
                .find(|(own, _)| *own == name)
                .map(|(_, fact)| tell(fact))
        };
        let pieces = self
            .english
            .split(['{', '}'])
            .zip([false, true].into_iter().cycle());
        pieces
            .filter_map(|(piece, in_braces)| {
                if in_braces {
                    fact(piece)
                } else {
                    Some(piece.to_owned())
                }
            })
            .collect()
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
            Fact::Seats(seats) => write!(
                f,
                "{:?}",
                seats.iter().map(|seat| seat.number()).collect::<Vec<_>>()
            ),
            Fact::Clause(phrase) => phrase.fmt(f),
        }
    }
}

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
    reason: Box<Reason> => Fact::Clause(reason.phrase()),
    detail: Detail => Fact::Clause(detail.phrase()),
    due: Due => Fact::Clause(due.phrase()),
    values: Values => Fact::Clause(values.detail().phrase()),
}

/// Declares an enum whose variants are phrases: `Variant { field: Type } = "English with {field}",`. A field is the
/// [`Fact`] that its type makes, or the one named after `as`.
macro_rules! phrases {
    (@fact $field:ident) => { $field.into() };
    (@fact $field:ident $fact:ident) => { crate::phrase::Fact::$fact($field) };
    ($(#[$about:meta])* $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty $(as $fact:ident)?),* })? = $english:literal,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each variant's sentence names its fields")]
        pub enum $name { $(#[doc = $english] $variant $({ $($field: $type),* })?,)* }

        impl $name {
            /// Each variant's name, with its English.
            #[doc(hidden)]
            pub const ENGLISH: &[(&str, &str)] = &[$((stringify!($variant), $english)),*];

            /// The same in the form that all phrases share.
            #[doc(hidden)]
            pub fn phrase(&self) -> crate::phrase::Phrase {
                match self.clone() {
                    $($name::$variant $({ $($field),* })? => crate::phrase::Phrase {
                        name: stringify!($variant),
                        english: $english,
                        facts: vec![$($((stringify!($field), crate::phrase::phrases!(@fact $field $($fact)?))),*)?],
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
