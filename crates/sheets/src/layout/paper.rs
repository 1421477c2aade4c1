//! One game as it is written, before the rules have seen it.

use std::collections::{BTreeMap, BTreeSet};

use dicecup_rules::{Variant, typed};

use crate::{
    CellId, GameId, Holds, Line, Note, Problem, Role,
    cells::{Cell, Value, WrittenDate},
};

/// The starts of words with which a title dates the file, and not the game.
const FILE_DATE_WORDS: [&str; 10] = [
    "export",
    "print",
    "generated",
    "created",
    "updated",
    "saved",
    "erstellt",
    "gedruckt",
    "imprim",
    "impres",
];

/// One game as it is written.
pub struct Paper<'a> {
    pub id: GameId,
    pub variant: Variant,
    /// Those who played.
    pub players: Vec<Heading>,
    pub rows: Vec<ScoreRow<'a>>,
    pub date: Option<DateText>,
    /// What the cells hold, if that has been said or shown.
    pub holds: Option<Holds>,
    pub roles: BTreeMap<Line, Role>,
    pub notes: Vec<Note>,
    pub problem: Option<Problem>,
    pub result_id: Option<String>,
}

/// A player, with what the sheet says of them beside their turns.
pub struct Heading {
    pub line: Line,
    pub written: String,
    /// The last cell of their running column.
    pub running_total: Option<RunningTotal>,
    pub is_marked_winner: bool,
    /// Their place, where the sheet gives it.
    pub place: Option<i64>,
    pub is_bot: bool,
}

#[derive(Clone, Copy)]
pub struct RunningTotal {
    /// The index of its row.
    pub row: usize,
    pub total: i64,
}

/// A row that has scores.
pub struct ScoreRow<'a> {
    pub line: Line,
    pub mark: Mark,
    /// One for each player.
    pub cells: Vec<&'a Cell>,
}

/// What a row has to show for itself, beside its scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The choices say that it is a turn.
    Taken,
    /// It has a turn's number.
    Numbered,
    /// It has no label, and nor have the others.
    Plain,
    /// It has no number, though the others have.
    Unnumbered,
    /// It has some word for a label, where the others have a number or nothing.
    Worded,
    Total,
    Subtotal,
}

/// A date as it stands in the sheet.
#[derive(Clone)]
pub struct DateText {
    pub text: String,
    /// What it can mean, if anything.
    pub written: Option<WrittenDate>,
    /// Whether it is in a column of dates, and not in a title.
    pub is_in_column: bool,
}

impl DateText {
    pub fn in_title(title: &str) -> Option<DateText> {
        let folded = typed::word(title);
        if FILE_DATE_WORDS.iter().any(|word| folded.contains(word)) {
            return None;
        }
        Some(DateText {
            written: Some(WrittenDate::read(title).or_else(|| WrittenDate::find(title))?),
            text: typed::excerpt(title),
            is_in_column: false,
        })
    }

    pub fn in_column(cell: &Cell) -> Option<DateText> {
        let is_blank = matches!(
            cell.value,
            Value::Empty | Value::Time | Value::Bust | Value::Rule
        );
        (!is_blank).then(|| DateText {
            text: cell.excerpt(),
            written: cell
                .date()
                .or_else(|| WrittenDate::from_serial(cell.number()?)),
            is_in_column: true,
        })
    }
}

impl Heading {
    pub fn new(line: Line, written: &str) -> Heading {
        Heading {
            line,
            written: written.to_owned(),
            running_total: None,
            is_marked_winner: false,
            place: None,
            is_bot: false,
        }
    }
}

impl<'a> Paper<'a> {
    pub fn new(id: GameId, variant: Variant) -> Paper<'a> {
        Paper {
            id,
            variant,
            players: Vec::new(),
            rows: Vec::new(),
            date: None,
            holds: None,
            roles: BTreeMap::new(),
            notes: Vec::new(),
            problem: None,
            result_id: None,
        }
    }

    /// Where the cell of the player at `seat` is in `line`.
    pub fn cell_of(&self, seat: usize, line: Line) -> Option<CellId> {
        CellId::crossing(self.id.tab, line, self.players[seat].line)
    }

    /// Whether it has two names or more, all different, and no scores under none.
    pub fn has_several_players(&self) -> bool {
        let names = self
            .players
            .iter()
            .map(|player| typed::word(&player.written));
        let different = BTreeSet::from_iter(names).len();
        let has_strays = matches!(self.problem, Some(Problem::NoName { .. }));
        different > 1 && different == self.players.len() && !has_strays
    }
}
