//! The game file: plain text that a person can type from a paper score sheet.

mod decode;
mod notes;
mod read;
mod rules_file;
mod sheet;

use std::{fmt, str::FromStr};

pub use notes::{Notes, Rolls};
pub use rules_file::RulesFile;
pub use sheet::Cells;

use crate::{Error, ErrorKind, Move, Reason, Round, Tally};

const FORMAT: u32 = 1;

/// One or more rounds: what a game file holds. It parses from the file's text, and displays as its one clean form.
///
/// ```
/// # use dicecup_rules::Record;
/// let record: Record = "game = lcr\nplayers = Ann, Bob\nAnn: C C C".parse()?;
/// assert_eq!(record.tally().standings()[1].net, 3);
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    rounds: Vec<Round>,
    /// For each round that was read, the line of each move.
    lines: Vec<Vec<u32>>,
}

impl Record {
    /// The largest file that is read: 16 MiB.
    pub const MAX_BYTES: usize = 16 << 20;

    /// A record of one round.
    pub fn new(round: Round) -> Record {
        Record {
            rounds: vec![round],
            lines: Vec::new(),
        }
    }

    /// Reads a file in UTF-8, UTF-16 or Windows-1252, and plays every move in it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, Error> {
        Record::from_bytes_with(bytes, &[], &[])
    }

    /// Reads a file that may be only a header, such as a family's house rules.
    ///
    /// `changes` replace the header's keys, and new `players` drop its `first`, `start` and `bots`. `defaults` stand in
    /// for keys that neither gives. A file that has moves ignores `defaults`, and refuses any `changes`.
    pub fn from_bytes_with(
        bytes: &[u8],
        changes: &[(&str, &str)],
        defaults: &[(&str, &str)],
    ) -> Result<Record, Error> {
        let (record, outcome) = Record::read(bytes, changes, defaults);
        outcome.map(|()| record)
    }

    /// Reads as far as the first error, and gives it beside what came before. It fails where not even a header reads.
    pub fn from_bytes_partly(bytes: &[u8]) -> Result<(Record, Option<Error>), Error> {
        match Record::read(bytes, &[], &[]) {
            (record, Err(error)) if record.rounds.is_empty() => Err(error),
            (record, outcome) => Ok((record, outcome.err())),
        }
    }

    fn read(
        bytes: &[u8],
        changes: &[(&str, &str)],
        defaults: &[(&str, &str)],
    ) -> (Record, Result<(), Error>) {
        let mut record = Record {
            rounds: Vec::new(),
            lines: Vec::new(),
        };
        let outcome = if bytes.len() > Record::MAX_BYTES {
            Err(Error::new(
                ErrorKind::File,
                Reason::FileTooLarge {
                    mebibytes: Record::MAX_BYTES >> 20,
                },
            ))
        } else {
            read::rounds(&mut record, &decode::text(bytes), changes, defaults)
        };
        (record, outcome)
    }

    /// The rounds, in order. There is at least one.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The latest round.
    pub fn last(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    /// The latest round, to play on.
    pub fn last_mut(&mut self) -> &mut Round {
        let last = self.rounds.len() - 1;
        &mut self.rounds[last]
    }

    /// Adds a round. The one before it is abandoned if it is still in play.
    pub fn push(&mut self, round: Round) {
        // A round that is over refuses this, and stays as it is.
        let _ = self.last_mut().play(Move::Abandon);
        self.rounds.push(round);
    }

    /// The line on which a move stood in the file that was read, by the indexes of its round and of the move.
    pub fn line(&self, round: usize, index: usize) -> Option<usize> {
        self.lines.get(round)?.get(index).map(|&line| line as usize)
    }

    /// The results of all its rounds.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for round in &self.rounds {
            tally.add(round);
        }
        tally
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record, Error> {
        Record::from_bytes(text.as_bytes())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "format = {FORMAT}")?;
        for (index, round) in self.rounds.iter().enumerate() {
            let (setup, previous) = (round.setup(), self.rounds[..index].last());
            writeln!(f, "\ngame = {}", setup.name())?;
            for (key, value) in setup.settings().chain(
                round
                    .notes()
                    .settings(round.players(), previous.map(Round::notes)),
            ) {
                writeln!(f, "{key} = {value}")?;
            }
            if !round.moves().is_empty() {
                writeln!(f)?;
            }
            for (before, input, _) in round.history() {
                if let Some(seat) = before.next().seat().filter(|_| !input.is_for_table()) {
                    write!(f, "{}: ", round.players()[seat.index()])?;
                }
                writeln!(f, "{}", round.write_move(input))?;
            }
        }
        Ok(())
    }
}
