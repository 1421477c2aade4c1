//! What one cell of a spreadsheet says.

use crate::{notation::read_whole_turn, parse};

/// The labels of a row of totals, in the languages that dicecup speaks.
const TOTALS_LABELS: [&str; 16] = [
    "total",
    "totals",
    "sum",
    "score",
    "scores",
    "final",
    "final-score",
    "final-scores",
    "grand-total",
    "result",
    "totaux",
    "somme",
    "summe",
    "gesamt",
    "totales",
    "suma",
];

/// The headings of columns that are not a player's.
const OTHER_HEADINGS: [&str; 12] = [
    "#", "turn", "round", "tour", "runde", "turno", "ronda", "notes", "note", "remarks",
    "comments", "comment",
];

/// `cell` without the zeros that a spreadsheet's number format adds.
pub(super) fn without_decimals(cell: &str) -> &str {
    [".00", ",00", ".0", ",0"]
        .into_iter()
        .find_map(|zeros| cell.strip_suffix(zeros))
        .unwrap_or(cell)
}

/// The number in `cell`, with or without a sign.
pub(super) fn number(cell: &str) -> Option<i64> {
    parse::integer(without_decimals(cell))
}

/// Whether `cell` holds points, or a mark for a turn without any.
pub(super) fn is_score(cell: &str) -> bool {
    let text = without_decimals(cell);
    read_whole_turn(text).is_some() || parse::signed_number(text).is_some()
}

/// Whether `cell` holds something, and no digit.
pub(super) fn is_word(cell: &str) -> bool {
    !cell.is_empty() && !cell.contains(char::is_numeric)
}

pub(super) fn is_totals_label(cell: &str) -> bool {
    let word = parse::word(cell.trim_end_matches([':', '.']));
    TOTALS_LABELS.contains(&word.as_str())
}

/// Whether `cell` heads a column of turn numbers or of notes.
pub(super) fn is_other_heading(cell: &str) -> bool {
    OTHER_HEADINGS.contains(&parse::word(cell).as_str())
}

/// Whether `cell` numbers the first turn: `1`, `1.`, `#1`, `1st`, `Turn 1`.
pub(super) fn is_first_turn_number(cell: &str) -> bool {
    let digits = without_decimals(cell).trim_matches(|character: char| !character.is_ascii_digit());
    digits.trim_start_matches('0') == "1"
}
