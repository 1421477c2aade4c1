//! The `key = value` statements that set up a round.

use super::{
    FORMAT, file_error, notes,
    statement::{Assignment, Statements},
};
use crate::{
    Error, Game, Reason, Setup, Variant, hint, parse,
    settings::{Settings, known_key},
};

/// The keys that only a file has, beside those of the notes.
const FILE_KEYS: [&str; 2] = ["format", "game"];

/// The keys whose values speak of particular seats.
const SEAT_KEYS: [&str; 3] = ["first", "start", "bots"];

/// This is far more than there are keys, so a longer header has an error among its first lines.
const MAX_ASSIGNMENTS: usize = 100;

/// Every key that the header of some game can have.
pub(super) fn every_key() -> impl Iterator<Item = &'static str> + Clone {
    let house_rule_keys = Game::ALL.iter().flat_map(|game| game.house_rule_keys());
    FILE_KEYS
        .into_iter()
        .chain(Setup::KEYS.iter().copied())
        .chain(house_rule_keys)
        .chain(notes::KEYS)
}

/// The key that `typed_key` spells, if some game has it.
fn written_key(typed_key: &str) -> Option<&'static str> {
    known_key(typed_key, every_key())
}

/// The refusal of a file that has no header at all.
pub(super) fn no_header() -> Error {
    file_error(Reason::NoHeader).on_line(1)
}

/// The keys and values that a caller lays over a file without moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Overrides<'a> {
    /// These replace the header's own.
    pub changes: &'a [(&'a str, &'a str)],
    /// These stand in where neither the header nor `changes` has the key.
    pub defaults: &'a [(&'a str, &'a str)],
}

impl Overrides<'_> {
    fn changes_key(&self, key: &str) -> bool {
        self.changes
            .iter()
            .any(|(typed_key, _)| written_key(typed_key) == Some(key))
    }

    /// Whether the header's own value of `typed_key` is dropped.
    fn displaces(&self, typed_key: &str) -> bool {
        let Some(key) = written_key(typed_key) else {
            // An unknown key stays, to be refused.
            return false;
        };
        self.changes_key(key) || (SEAT_KEYS.contains(&key) && self.changes_key("players"))
    }
}

/// The assignments that stand together before a round's moves.
pub(super) struct Header<'a> {
    assignments: Vec<Assignment<'a>>,
}

impl<'a> Header<'a> {
    /// Takes the assignments that come next among `statements`.
    pub fn take_from(statements: &mut Statements<'a>) -> Header<'a> {
        let mut assignments = Vec::new();
        while assignments.len() < MAX_ASSIGNMENTS
            && let Some(assignment) = statements.next_assignment()
        {
            assignments.push(assignment);
        }
        Header { assignments }
    }

    pub fn is_empty(&self) -> bool {
        self.assignments.is_empty()
    }

    pub fn has(&self, key: &'static str) -> bool {
        self.find(key).is_some()
    }

    /// Whether the file itself has `key`, rather than a caller who laid it over the file.
    pub fn states(&self, key: &'static str) -> bool {
        self.find(key)
            .is_some_and(|assignment| assignment.line.is_some())
    }

    fn find(&self, key: &'static str) -> Option<&Assignment<'a>> {
        let has_key = |assignment: &&Assignment| known_key(assignment.key, [key]).is_some();
        self.assignments.iter().find(has_key)
    }

    fn first_line(&self) -> Option<usize> {
        self.assignments.first()?.line
    }

    pub fn apply(&mut self, overrides: Overrides<'a>) {
        let line = None;
        self.assignments
            .retain(|assignment| !overrides.displaces(assignment.key));
        for &(key, value) in overrides.changes {
            self.assignments.push(Assignment { line, key, value });
        }
        for &(key, value) in overrides.defaults {
            let has_same_key = |given: &Assignment| written_key(given.key) == written_key(key);
            if !self.assignments.iter().any(has_same_key) {
                self.assignments.push(Assignment { line, key, value });
            }
        }
    }

    /// Refuses a `format` that this library does not read.
    pub fn check_format(&self) -> Result<(), Error> {
        let Some(assignment) = self.find("format") else {
            return Ok(());
        };
        let reason = match parse::number(assignment.value) {
            Some(FORMAT) => return Ok(()),
            Some(format) if format > FORMAT => Reason::NewerFormat {
                format,
                known: FORMAT,
            },
            _ => Reason::BadValue {
                key: "format",
                text: hint::excerpt(assignment.value),
                expected: hint::one_of(&[&FORMAT.to_string()]),
            },
        };
        Err(file_error(reason).on_line(assignment.line))
    }

    /// The game or the preset that it names, without its house rules.
    pub fn variant(&self) -> Result<Variant, Error> {
        let Some(named) = self.find("game") else {
            return Err(self.explain_missing_game());
        };
        named
            .value
            .parse()
            .map_err(|error: Error| error.on_line(named.line))
    }

    /// All its keys and values. It refuses a key that comes twice, or that `game` does not have.
    pub fn settings(&self, game: Game) -> Result<Settings, Error> {
        let extra_keys = [FILE_KEYS.as_slice(), notes::KEYS.as_slice()].concat();
        let mut settings = Settings::default();
        for assignment in &self.assignments {
            settings
                .add(game, &extra_keys, assignment.key, assignment.value)
                .map_err(|error| error.on_line(assignment.line))?;
        }
        Ok(settings)
    }

    /// Puts `error` on the line that is at fault, or else on the line that names the game.
    pub fn blame(&self, error: Error) -> Error {
        let suspects = [
            error.key(),
            error.key().and_then(clashing_key),
            Some("game"),
        ];
        let culprit = suspects
            .into_iter()
            .flatten()
            .find_map(|key| self.find(key));
        error.on_line(culprit.and_then(|assignment| assignment.line))
    }

    /// The refusal of this header where the round before it is not over.
    pub fn refuse_in_mid_round(&self) -> Error {
        let reason = match self.assignments.first() {
            Some(first) if !self.has("game") => Reason::KeyAfterMove {
                text: hint::excerpt(first.key),
            },
            _ => Reason::RoundUnfinished,
        };
        file_error(reason).on_line(self.first_line())
    }

    fn explain_missing_game(&self) -> Error {
        let is_unknown = |assignment: &&Assignment| written_key(assignment.key).is_none();
        let Some(unknown) = self.assignments.iter().find(is_unknown) else {
            return Error::setting("game", Reason::HeaderWithoutGame).on_line(self.first_line());
        };
        let resembles_key =
            |assignment: &Assignment| hint::nearest(assignment.key, every_key()).is_some();
        if !self.assignments.iter().any(resembles_key) {
            // What is no game file at all, such as a photo, may still hold an equals sign.
            return no_header();
        }
        // The unknown key may well be `game`, mistyped.
        let reason = Reason::UnknownKey {
            text: hint::excerpt(unknown.key),
            hint: hint::suggest(unknown.key, every_key()),
        };
        file_error(reason).on_line(unknown.line)
    }
}

/// The key whose value can make that of `key` wrong, though the header does not state `key`.
fn clashing_key(key: &str) -> Option<&'static str> {
    match key {
        "opening" => Some("target"),
        "faces" => Some("wild"),
        "bots" => Some("referee"),
        _ => None,
    }
}
