//! Places in a file, numbered from 1 as a spreadsheet shows them.

use std::fmt;

const LETTERS: usize = 26;

/// A row or a column of a tab. It displays as `5` or as `C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// The row of this number.
    Row(usize),
    /// The column of this number: 1 is A.
    Column(usize),
}

impl Line {
    pub(crate) fn number(self) -> usize {
        match self {
            Line::Row(number) | Line::Column(number) => number,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Line::Row(number) => number.fmt(f),
            Line::Column(number) => f.write_str(&column_letters(number)),
        }
    }
}

/// A game, known by the cell at which it starts. It displays as `2:A5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId {
    /// The number of its tab. Text has one tab.
    pub tab: usize,
    /// The number of that cell's row.
    pub row: usize,
    /// The number of that cell's column.
    pub column: usize,
}

/// A cell. It is written as the game that starts there is.
pub type CellId = GameId;

impl GameId {
    /// The cell in which two lines of the tab of this number cross, if they do.
    pub(crate) fn crossing(tab: usize, one: Line, other: Line) -> Option<CellId> {
        match (one, other) {
            (Line::Row(row), Line::Column(column)) | (Line::Column(column), Line::Row(row)) => {
                Some(CellId { tab, row, column })
            }
            _ => None,
        }
    }

    /// Reads an id as it displays. Without a tab's number, it is on the first.
    pub fn parse(text: &str) -> Option<GameId> {
        match Part::parse(text)? {
            Part::Game(id) => Some(id),
            _ => None,
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}{}", self.tab, Line::Column(self.column), self.row)
    }
}

/// A part of a file. It displays as `2:`, `2:5`, `2:C`, `2:C@5` or `2:A5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// The tab of this number.
    Tab(usize),
    /// A row or a column of the tab of this number.
    Line(usize, Line),
    /// A column, but only under the names, or among the players, that a row belongs to. Games
    /// that stand above or below them have it as it is.
    Column {
        /// The number of the tab.
        tab: usize,
        /// The number of the column.
        column: usize,
        /// The number of that row.
        row: usize,
    },
    /// A game.
    Game(GameId),
}

impl Part {
    /// The `line` of one `game`, and of no game that has other names.
    pub fn of_game(game: GameId, line: Line) -> Part {
        match line {
            Line::Row(_) => Part::Line(game.tab, line),
            Line::Column(column) => Part::Column {
                tab: game.tab,
                column,
                row: game.row,
            },
        }
    }

    /// Reads a part as it displays. Without a tab's number, it is on the first.
    pub(crate) fn parse(text: &str) -> Option<Part> {
        let (tab, address) = text.trim().split_once(':').unwrap_or(("1", text.trim()));
        let tab = positive(tab)?;
        if let Some((letters, row)) = address.split_once('@') {
            let column = column_number(letters)?;
            let row = positive(row)?;
            return Some(Part::Column { tab, column, row });
        }
        let digits = address.trim_start_matches(|sign: char| sign.is_ascii_alphabetic());
        let letters = address.strip_suffix(digits)?;
        Some(match (letters, digits) {
            ("", "") => Part::Tab(tab),
            ("", _) => Part::Line(tab, Line::Row(positive(digits)?)),
            (_, "") => Part::Line(tab, Line::Column(column_number(letters)?)),
            _ => Part::Game(GameId {
                tab,
                row: positive(digits)?,
                column: column_number(letters)?,
            }),
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Part::Tab(tab) => write!(f, "{tab}:"),
            Part::Line(tab, line) => write!(f, "{tab}:{line}"),
            Part::Column { tab, column, row } => write!(f, "{tab}:{}@{row}", Line::Column(*column)),
            Part::Game(id) => id.fmt(f),
        }
    }
}

fn positive(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|&number| number > 0)
}

fn column_letters(mut number: usize) -> String {
    let mut letters = String::new();
    while number > 0 {
        number -= 1;
        letters.insert(0, char::from(b'A' + (number % LETTERS) as u8));
        number /= LETTERS;
    }
    letters
}

fn column_number(letters: &str) -> Option<usize> {
    let mut number: usize = 0;
    for letter in letters.bytes() {
        if !letter.is_ascii_alphabetic() {
            return None;
        }
        let digit = usize::from(letter.to_ascii_uppercase() - b'A') + 1;
        number = number.checked_mul(LETTERS)?.checked_add(digit)?;
    }
    (number > 0).then_some(number)
}
