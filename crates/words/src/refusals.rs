//! Refusals, and the other things that the rules state as data, put into words.

use dicecup_rules::{
    Detail, Error, Reason,
    phrase::{Fact, Phrase},
};
use dicecup_table::{PICTURES, Refusal, contest::Contest, records::Book};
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
    /// Why a table gave this `refusal`, for a reader of `medium`.
    pub fn refusal(self, refusal: &Refusal, medium: Medium) -> String {
        if let Refusal::Rules(error) = refusal {
            // This one refusal of the rules has a message that adds advice to the reason.
            let has_advice = refusal.code() == "under-opening" && medium != Medium::Terminal;
            if !has_advice {
                return self.error(error, medium);
            }
        }
        let key = match refusal {
            // Programs get the code of any taken name, whose message sends a guest to the host.
            Refusal::NameAddedTwice(_) => "refusal-name-added-twice".to_owned(),
            _ => format!("refusal-{}", refusal.code()),
        };
        let args = self.refusal_arguments(refusal, medium);
        self.say(&key, Some(&args)).into()
    }

    /// Why the rules gave this `error`, for a reader of `medium`. On a page it is a whole
    /// sentence, with a capital and a full stop.
    pub fn error(self, error: &Error, medium: Medium) -> String {
        let told = match error.line() {
            None => self.reason(error, medium),
            Some(line) => {
                if medium == Medium::Page
                    && let Some(text) = text_unlike_any_key(error)
                {
                    // That is a photo or a word processor's file, so listing the keys is no help.
                    return say!(self, "not-a-game-file", line = line, text = text).into();
                }
                // The reader must find the fault in the file, so its keys stay as they are there.
                let reason = self.reason(error, Medium::Program);
                say!(self, "at-line", line = line, reason = reason).into()
            }
        };
        if medium != Medium::Page {
            return told;
        }
        // A name keeps its own letter case.
        let mut sentence = if starts_with_a_name(error) {
            told
        } else {
            capitalize(&told)
        };
        if !sentence.ends_with('?') {
            sentence.push('.');
        }
        sentence
    }

    /// A `phrase` of the rules, for a reader of `medium`. The rules carry its English themselves,
    /// and other languages have a message `reason-…`.
    pub fn phrase(self, phrase: &Phrase, medium: Medium) -> String {
        let mut args = Args::new();
        for (name, fact) in &phrase.facts {
            args.set(*name, self.argument(fact, medium));
        }
        match self.find(&format!("reason-{}", phrase.name), Some(&args)) {
            Some(translated) => translated.into(),
            None => phrase.in_english(|fact| self.fact(fact, medium)),
        }
    }

    /// A `fact` as the argument of a message. A number stays a number, so that the message can
    /// choose its plural.
    pub(crate) fn argument(self, fact: &Fact, medium: Medium) -> FluentValue<'static> {
        match fact {
            Fact::Number(number) => number.into(),
            _ => self.fact(fact, medium).into(),
        }
    }

    fn refusal_arguments(self, refusal: &Refusal, medium: Medium) -> Args<'_> {
        let mut args = Args::new();
        match refusal {
            Refusal::NotYours(name)
            | Refusal::NameTaken(name)
            | Refusal::NameAddedTwice(name)
            | Refusal::BidPending(name)
            | Refusal::NotInBook(name)
            | Refusal::NoTotal(name)
            | Refusal::NameHasHistory(name) => args.set("name", name.as_str()),
            Refusal::Full(most)
            | Refusal::TooManyChanges(most)
            | Refusal::TooManyCorrections(most)
            | Refusal::TooManyNames(most)
            | Refusal::FileTooLong(most)
            | Refusal::TooManyMoves(most) => args.set("most", *most),
            Refusal::NoSuchTable(code) => args.set("code", code.as_str()),
            Refusal::NotCorrectable(number) => args.set("number", *number),
            Refusal::Clash {
                number,
                name,
                turn,
                error,
            } => {
                // Only a page shows a score sheet with turns. For 0, the message names the move
                // by its number instead.
                let turn = match turn {
                    Some(turn) if medium == Medium::Page => *turn,
                    _ => 0,
                };
                args.set("number", *number);
                args.set("name", name.as_str());
                args.set("turn", turn);
                args.set("reason", self.reason(error, medium));
            }
            Refusal::TwoPeople(one, other) => {
                args.set("one", one.as_str());
                args.set("other", other.as_str());
            }
            Refusal::NoSuchPicture => args.set("pictures", self.either(PICTURES)),
            Refusal::Contest(_) => {
                args.set("entrants", Contest::MAX_ENTRANTS);
                args.set("rounds", Contest::MAX_ROUNDS);
            }
            Refusal::BookFull => {
                args.set("most", Book::MAX_ROUNDS);
                args.set("megabytes", Book::MAX_BYTES / 1_000_000);
            }
            Refusal::OtherSeats(count) | Refusal::NotOneTable(count) => args.set("count", *count),
            Refusal::BadCopy(part) => args.set("part", *part),
            Refusal::OutOfRange(key, least, most) => {
                args.set("key", self.fact(&Fact::Key(key), medium));
                args.set("least", *least);
                args.set("most", *most);
            }
            Refusal::Rules(error) => args.set("reason", self.reason(error, medium)),
            _ => {}
        }
        args
    }

    /// The reason for `error`, without its line.
    fn reason(self, error: &Error, medium: Medium) -> String {
        self.phrase(&error.reason().phrase(), medium)
    }

    fn fact(self, fact: &Fact, medium: Medium) -> String {
        match fact {
            Fact::Key(key) if medium == Medium::Page => {
                self.field_name(key).unwrap_or_else(|| fact.to_string())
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

    /// The quoted label of the field for `key`, which is a house rule or a table's option.
    fn field_name(self, key: &str) -> Option<String> {
        let key = key.replace('_', "-");
        let label = self
            .find(&format!("rule-{key}"), None)
            .or_else(|| self.find(&format!("option-{key}"), None))?;
        Some(say!(self, "field", label = label).into())
    }
}

/// The text that `error` refuses as a key, if it is not even close to one.
fn text_unlike_any_key(error: &Error) -> Option<&str> {
    match error.reason() {
        Reason::UnknownKey {
            text,
            hint: Detail::ExpectedOneOf { .. },
        } => Some(text),
        _ => None,
    }
}

/// Whether the sentence for `error` starts with a player's name.
fn starts_with_a_name(error: &Error) -> bool {
    let is_about_a_move = matches!(
        error.reason(),
        Reason::IllegalMove { .. } | Reason::IllegalChoice { .. }
    );
    is_about_a_move && error.line().is_none()
}

fn capitalize(text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    first.to_uppercase() + rest
}
