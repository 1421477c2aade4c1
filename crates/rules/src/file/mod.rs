//! The game file: plain text that a person can type from a paper score sheet.
//!
//! Bytes are decoded into text, and the text is cut into statements. Those form a title, and then
//! a header and some moves for each round.

pub(crate) mod decode;
mod header;
mod missing_equals;
mod notes;
mod read;
mod rules_file;
mod statement;
mod write;

use std::str::FromStr;

use header::Overrides;
pub use notes::{Notes, Rolls};
pub use rules_file::RulesFile;

use crate::{Error, ErrorKind, Reason, Round, Tally, Variant};

/// The version of the file's format: the value of the key `format`.
const FORMAT: u32 = 1;

const MEBIBYTE: usize = 1 << 20;

/// One or more rounds: what a game file holds. It parses from the file's text, and displays as its
/// one clean form.
///
/// ```
/// # use dicecup_rules::Record;
/// let record: Record = "game = lcr\nplayers = Ann, Bob\nAnn: C C C".parse()?;
/// assert_eq!(record.tally().standings()[1].net, 3);
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// There is at least one, except while the first header is being read.
    rounds: Vec<Round>,
    /// For each round that was read from a file, the line of each move.
    lines: Vec<Vec<u32>>,
}

impl Record {
    /// The largest file that is read: 128 MiB.
    pub const MAX_BYTES: usize = 128 * MEBIBYTE;

    /// A record of one `round`.
    pub fn new(round: Round) -> Record {
        Record {
            rounds: vec![round],
            lines: Vec::new(),
        }
    }

    /// Reads a file, and plays every move in it.
    ///
    /// The `bytes` may be UTF-8, UTF-16 with a byte-order mark, or an older encoding such as
    /// Windows-1252, which is guessed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, Error> {
        Record::from_bytes_with(bytes, &[], &[])
    }

    /// Reads a file that may be only a header, such as a family's house rules.
    ///
    /// `changes` replace the header's keys, and new `players` drop its `first`, `start` and `bots`.
    /// `defaults` stand in for keys that neither gives. A file that has moves ignores `defaults`,
    /// and refuses any `changes`.
    pub fn from_bytes_with(
        bytes: &[u8],
        changes: &[(&str, &str)],
        defaults: &[(&str, &str)],
    ) -> Result<Record, Error> {
        check_size(bytes)?;
        Record::from_text(&decode::text(bytes), Overrides { changes, defaults })
    }

    /// Reads `bytes` as far as the first error, and returns that beside what came before it. It
    /// fails if not even a header reads.
    pub fn from_bytes_partly(bytes: &[u8]) -> Result<(Record, Option<Error>), Error> {
        check_size(bytes)?;
        let mut record = Record::empty();
        match read::read_into(&mut record, &decode::text(bytes), Overrides::default()) {
            Ok(()) => Ok((record, None)),
            Err(error) if record.rounds.is_empty() => Err(error),
            Err(error) => Ok((record, Some(error))),
        }
    }

    /// The game and the house rules of a file that is one header with no moves, whatever it says of
    /// the players. It is `None` for any other file, and for one whose house rules do not read.
    pub fn header_variant(bytes: &[u8]) -> Option<Variant> {
        check_size(bytes).ok()?;
        let text = decode::text(bytes);
        let header = read::lone_header(&text)?;
        let named = header.variant().ok()?;
        let settings = header.settings(named.rules.game()).ok()?;
        named.with_settings(&settings).ok()
    }

    fn from_text(text: &str, overrides: Overrides) -> Result<Record, Error> {
        let mut record = Record::empty();
        read::read_into(&mut record, text, overrides)?;
        Ok(record)
    }

    fn empty() -> Record {
        Record {
            rounds: Vec::new(),
            lines: Vec::new(),
        }
    }

    /// The rounds, in order. There is at least one.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The rounds, in order, without the rest.
    pub fn into_rounds(self) -> Vec<Round> {
        self.rounds
    }

    /// The latest round.
    pub fn last(&self) -> &Round {
        self.rounds.last().expect("a record has a round")
    }

    /// The latest round, to play on.
    pub fn last_mut(&mut self) -> &mut Round {
        self.rounds.last_mut().expect("a record has a round")
    }

    /// Adds `round`. The one before it is abandoned if it is still in play.
    pub fn push(&mut self, round: Round) {
        self.last_mut().abandon_if_in_play();
        self.rounds.push(round);
    }

    /// The line on which a move stood in the file that was read. Both indexes count from 0.
    pub fn line(&self, round_index: usize, move_index: usize) -> Option<usize> {
        let line = self.lines.get(round_index)?.get(move_index)?;
        Some(*line as usize)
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

fn check_size(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() > Record::MAX_BYTES {
        let mebibytes = Record::MAX_BYTES / MEBIBYTE;
        return Err(file_error(Reason::FileTooLarge { mebibytes }));
    }
    Ok(())
}

/// An error in a file as a whole, or in the order of its parts.
fn file_error(reason: Reason) -> Error {
    Error::new(ErrorKind::File, reason)
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record, Error> {
        check_size(text.as_bytes())?;
        Record::from_text(text, Overrides::default())
    }
}
