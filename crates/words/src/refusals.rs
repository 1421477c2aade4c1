//! Refusals, and the other things that the rules state as data, put into words.

use dicecup_rules::{
    Detail, Error, Reason,
    phrase::{Fact, Phrase},
};
use dicecup_table::Refusal;
use fluent_bundle::FluentValue;

use crate::{Args, Words, say};

/// Where a sentence is read, which decides how it names what was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Beside a file, flags or JSON: keys and moves are as they are written there.
    Program,
    /// In a terminal game: moves are in the player's language.
    Terminal,
    /// On a page: a field is named by its label too, and a game by its title.
    Page,
}

impl Words {
    /// Why a table says no.
    pub fn refusal(self, refusal: &Refusal, medium: Medium) -> String {
        let mut args = Args::new();
        match refusal {
            Refusal::NotYours(name)
            | Refusal::NameTaken(name)
            | Refusal::BidPending(name)
            | Refusal::NotInBook(name)
            | Refusal::NameHasHistory(name) => args.set("name", name.as_str()),
            Refusal::Full(most)
            | Refusal::TooManyChanges(most)
            | Refusal::TooManyNames(most)
            | Refusal::BookFull(most)
            | Refusal::TooManyMoves(most) => args.set("most", *most),
            Refusal::NoSuchTable(code) => args.set("code", code.as_str()),
            Refusal::NotCorrectable(number) => args.set("number", *number),
            Refusal::Clash {
                number,
                name,
                turn,
                error,
            } => {
                args.set("number", *number);
                args.set("name", name.as_str());
                args.set("turn", turn.filter(|_| medium == Medium::Page).unwrap_or(0));
                args.set("reason", self.phrase(&error.reason().phrase(), medium));
            }
            Refusal::TwoPeople(one, other) => {
                args.set("one", one.as_str());
                args.set("other", other.as_str());
            }
            Refusal::NoSuchPicture => args.set("pictures", self.either(dicecup_table::PICTURES)),
            Refusal::FileTooLong(part, most) => {
                args.set("part", *part);
                args.set("most", *most);
            }
            Refusal::OutOfRange(key, least, most) => {
                args.set("key", self.fact(&Fact::Key(key), medium));
                args.set("least", *least);
                args.set("most", *most);
            }
            Refusal::Rules(error)
                if refusal.code() == "under-opening" && medium != Medium::Terminal =>
            {
                args.set("reason", self.phrase(&error.reason().phrase(), medium));
            }
            Refusal::Rules(error) => return self.error(error, medium),
            _ => {}
        }
        self.say(&format!("refusal-{}", refusal.code()), Some(&args))
            .into()
    }

    /// Why the rules say no. On a page it is a whole sentence, with a capital and a stop.
    pub fn error(self, error: &Error, medium: Medium) -> String {
        // What is like no key at all is a photo or a word processor's file, and a list of every key is no help.
        if let (
            Medium::Page,
            Some(line),
            Reason::UnknownKey {
                text,
                hint: Detail::ExpectedOneOf { .. },
            },
        ) = (medium, error.line(), error.reason())
        {
            return say!(self, "not-a-game-file", line = line, text = text.as_str()).into();
        }
        let told = match error.line() {
            Some(line) => say!(
                self,
                "at-line",
                line = line,
                reason = self.phrase(&error.reason().phrase(), Medium::Program)
            )
            .into(),
            None => self.phrase(&error.reason().phrase(), medium),
        };
        if medium != Medium::Page {
            return told;
        }
        // A name keeps its own letter case.
        let named = matches!(
            error.reason(),
            Reason::IllegalMove { .. } | Reason::IllegalChoice { .. }
        );
        let (first, rest) = told.split_at(if named && error.line().is_none() {
            0
        } else {
            told.ceil_char_boundary(1)
        });
        format!(
            "{}{rest}{}",
            first.to_uppercase(),
            if told.ends_with('?') { "" } else { "." }
        )
    }

    /// A phrase of the rules. Its English is the rules' own.
    pub fn phrase(self, phrase: &Phrase, medium: Medium) -> String {
        let args = phrase
            .facts
            .iter()
            .map(|(name, fact)| (*name, self.argument(fact, medium)))
            .collect();
        let translated = self.find(&format!("reason-{}", phrase.name), Some(&args));
        translated.map_or_else(
            || phrase.in_english(|fact| self.fact(fact, medium)),
            String::from,
        )
    }

    /// A number stays one, so that a message can choose its plural.
    pub(crate) fn argument(self, fact: &Fact, medium: Medium) -> FluentValue<'static> {
        if let Fact::Number(number) = fact {
            number.into()
        } else {
            self.fact(fact, medium).into()
        }
    }

    fn fact(self, fact: &Fact, medium: Medium) -> String {
        match fact {
            Fact::Key(key) if medium == Medium::Page => {
                let label = ["rule", "option"]
                    .iter()
                    .find_map(|kind| self.find(&format!("{kind}-{}", key.replace('_', "-")), None));
                label.map_or(fact.to_string(), |label| {
                    say!(self, "field", label = label).into()
                })
            }
            Fact::Game(name) if medium == Medium::Page => say!(self, format!("game-{name}")).into(),
            Fact::Moves(moves) if medium != Medium::Program => {
                self.either(moves.iter().map(|text| self.localize(text)))
            }
            Fact::Either(options) | Fact::Moves(options) => self.either(options),
            Fact::Figure(figure) => self.figure(*figure),
            Fact::Clause(phrase) => self.phrase(phrase, medium),
            _ => fact.to_string(),
        }
    }
}
