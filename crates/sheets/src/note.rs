//! What is worth telling about a game that was read.

use dicecup_rules::{Error, Name};

use crate::Line;

/// Something that was assumed or found. `dicecup-words` makes a sentence of it.
///
/// A `text`, `player` or `heading` is what a cell says, cut short and without control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Note {
    /// `player` has a column, and no scores.
    DidNotPlay { player: String },
    /// `player` has no entry from `line` on, and is skipped.
    Left { line: Line, player: Name },
    /// `line` has no label, and was read as totals or averages.
    ReadAsTotals { line: Line },
    /// `line` has a `heading` that could be a name, and cells that are not a player's.
    NotAPlayer { line: Line, heading: String },
    /// `line` has numbers, or stands among the turns, and was not read.
    PassedOver { line: Line },
    /// The rules give `error` for the cell of `player` in `line`, so there is no referee.
    Refused {
        line: Line,
        player: Name,
        error: Error,
    },
    /// `player` has a turn in `line`, after the end, so there is no referee.
    PlayedOn { line: Line, player: Name },
    /// The rules give `player` another score in `line` than the sheet does, so there is no referee.
    OtherScore { line: Line, player: Name },
    /// The rules take `points` from `player` in `line`, which the sheet does not show.
    Penalty {
        line: Line,
        player: Name,
        points: i64,
    },
    /// The rules allow no result with these totals, so there is no referee.
    OtherResult,
    /// The `winners` that the sheet marks are not those of the rules, so there is no referee.
    OtherWinner { winners: Vec<Name> },
    /// The rules had not ended the game, and it was ended on its scores.
    EndedOnScores,
    /// It is the last game and nobody has the target, so it has no result.
    Unfinished,
    /// `text` is not one sure day, so the game has no date.
    NoDate { text: String },
    /// The numbers in `line` were read as places, of which 1 is the best.
    ReadAsPlaces { line: Line },
    /// A list of results gives the places of this game, and its chips cannot be kept with them.
    OnlyPlaces,
}
