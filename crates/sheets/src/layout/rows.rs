//! What the rows under the names say of themselves.

use dicecup_rules::Name;

use super::{sections::Section, view::Row};
use crate::{
    Choices,
    cells::{Cell, Label, Value},
};

/// What a row of a section's body is, going by its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// A turn or a game, unless its cells show it to be a sum.
    Entry,
    Total,
    Subtotal,
    /// Numbers that are not scores.
    Aside,
    /// It has no scores: a remark, a title or a rule.
    Words,
    /// The choices leave it out of this section alone.
    LeftOut,
}

/// A row with its kind.
#[derive(Clone, Copy)]
pub struct BodyRow<'v, 'a> {
    pub row: &'v Row<'a>,
    pub kind: RowKind,
}

pub fn sort<'v, 'a>(section: &Section<'v, 'a>, choices: &Choices) -> Vec<BodyRow<'v, 'a>> {
    let labels: Vec<Option<Label>> = section.body.iter().map(|row| label(section, row)).collect();
    // "Score" labels the totals, unless it labels several rows or there are other totals.
    let is_points_or_total =
        |label: &&Option<Label>| matches!(label, Some(Label::Points | Label::Total));
    let is_score_the_total = labels.iter().filter(is_points_or_total).count() == 1;

    let mut rows = Vec::new();
    for (&row, label) in section.body.iter().zip(labels) {
        let kind = match label {
            _ if section.is_among(&choices.left_out, row.line) => RowKind::LeftOut,
            _ if !row.has_scores() && !row.has_standings() => RowKind::Words,
            _ if section.is_among(&choices.taken, row.line) => RowKind::Entry,
            Some(Label::Total) => RowKind::Total,
            Some(Label::Points) if is_score_the_total => RowKind::Total,
            Some(Label::Subtotal) => RowKind::Subtotal,
            Some(Label::Aside | Label::Date | Label::Game | Label::Name | Label::Notes) => {
                RowKind::Aside
            }
            Some(Label::Points | Label::Turn) | None => RowKind::Entry,
        };
        rows.push(BodyRow { row, kind });
    }
    rows
}

/// The label of `row`. It is its first cell, or a word for totals that is not among notes.
fn label(section: &Section, row: &Row) -> Option<Label> {
    let mut is_first = true;
    for (column, cell) in row.cells.iter().enumerate() {
        if cell.is_empty() {
            continue;
        }
        let heading = section.heading(column).value;
        let is_among_notes = matches!(heading, Value::Label(Label::Notes) | Value::Winner);
        match cell.label() {
            Some(label @ (Label::Total | Label::Subtotal)) if is_first || !is_among_notes => {
                return Some(label);
            }
            Some(label) if is_first && !is_among_notes => return Some(label),
            _ => is_first = false,
        }
    }
    None
}

/// Those of `players`, who are given by their columns, whom `row` marks as winners.
pub fn marked_winners(section: &Section, row: &Row, players: &[usize]) -> Vec<usize> {
    if !row.marks_a_winner() {
        return Vec::new();
    }
    let is_named = |&column: &usize| {
        let name = section.heading(column).name();
        let names_them =
            |cell: &Cell| is_same_name(cell.named_winner().unwrap_or(cell.name()), name);
        row.filled().any(names_them)
    };
    let named: Vec<usize> = players.iter().copied().filter(is_named).collect();
    if !named.is_empty() {
        return named;
    }

    let is_marked = |&column: &usize| row.cells[column].value == Value::Winner;
    let marked: Vec<usize> = players.iter().copied().filter(is_marked).collect();
    if !marked.is_empty() || !is_row_of_ticks(row, players) {
        return marked;
    }
    let is_ticked = |&column: &usize| {
        let text = row.cells[column].text.to_lowercase();
        !["", "0", "-", "no", "n", "false"].contains(&text.as_str())
    };
    players.iter().copied().filter(is_ticked).collect()
}

/// Whether `row` has "Winner" for its label, so that its cells are ticks and not scores.
pub fn is_row_of_ticks(row: &Row, players: &[usize]) -> bool {
    let first = row.cells.iter().position(|cell| !cell.is_empty());
    first.is_some_and(|first| row.cells[first].value == Value::Winner && !players.contains(&first))
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    match (one.parse::<Name>(), other.parse::<Name>()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}
