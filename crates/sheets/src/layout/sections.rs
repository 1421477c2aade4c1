//! Cutting a view at each row of names.

use std::{
    collections::BTreeSet,
    ops::{Range, RangeInclusive},
};

use dicecup_rules::typed;

use super::view::{Row, View};
use crate::{
    Line, Part,
    cells::{Cell, Value},
};

/// How many rows under a heading show which columns have scores.
const ROWS_TO_LOOK_AT: usize = 8;

/// How many rows under the names can belong to the heading.
const MAX_SUBHEADINGS: usize = 3;

/// A row of names, and all that stands under it.
pub struct Section<'v, 'a> {
    pub view: &'v View<'a>,
    /// What stands above the names, and belongs to no earlier section. Above a turned view, these
    /// rows do not have its columns.
    pub titles: Vec<&'v Row<'a>>,
    /// The last of the titles that has the view's columns.
    pub over_names: Option<&'v Row<'a>>,
    pub names: &'v Row<'a>,
    /// The further rows of the heading, under the names.
    pub subheadings: &'v [Row<'a>],
    pub body: Vec<&'v Row<'a>>,
}

impl<'a> Section<'_, 'a> {
    /// Whether `parts` has `line`, for the whole tab or for this section.
    pub fn is_among(&self, parts: &BTreeSet<Part>, line: Line) -> bool {
        let tab = self.view.tab;
        if parts.contains(&Part::Line(tab, line)) {
            return true;
        }
        let Line::Column(column) = line else {
            return false;
        };
        let rows = self.rows_of_tab();
        let at = |row: usize| Part::Column { tab, column, row };
        parts
            .range(at(*rows.start())..=at(*rows.end()))
            .next()
            .is_some()
    }

    /// The numbers of the tab's rows that it reaches over.
    fn rows_of_tab(&self) -> RangeInclusive<usize> {
        let columns = &self.view.columns;
        match self.names.line {
            Line::Row(names) => names..=self.body.last().map_or(names, |row| row.line.number()),
            Line::Column(_) => columns[0].line.number()..=columns[columns.len() - 1].line.number(),
        }
    }

    /// What stands under the names in the heading of `column`.
    pub fn subheading(&self, column: usize) -> Option<&'a Cell> {
        let mut cells = self.subheadings.iter().map(|row| row.cells[column]);
        cells.find(|cell| !matches!(cell.value, Value::Empty | Value::Rule | Value::Winner))
    }

    /// The cell that heads `column`: that among the names, or else that under them.
    pub fn heading(&self, column: usize) -> &'a Cell {
        let cell = self.names.cells[column];
        match self.subheading(column) {
            Some(below) if cell.is_empty() => below,
            _ => cell,
        }
    }
}

/// Where a section's rows are in its view.
struct Bounds {
    names: usize,
    body: usize,
}

pub fn find<'v, 'a>(view: &'v View<'a>) -> Vec<Section<'v, 'a>> {
    let rows = &view.rows;
    let headings = find_headings(rows);
    let mut sections: Vec<Section> = Vec::new();
    let mut start = 0;
    for (index, heading) in headings.iter().enumerate() {
        let end = match headings.get(index + 1) {
            Some(next) => next.names - title_count(&rows[heading.body..next.names]),
            None => rows.len(),
        };
        let body = heading.body.min(heading.names + 1 + MAX_SUBHEADINGS);
        let mut section = Section {
            view,
            titles: rows[start..heading.names].iter().collect(),
            over_names: rows[start..heading.names].last(),
            names: &rows[heading.names],
            subheadings: &rows[heading.names + 1..body],
            body: rows[body..end].iter().collect(),
        };
        start = end;
        match sections.last_mut() {
            Some(last) if goes_on_in(last, &section) => last.body.append(&mut section.body),
            _ => sections.push(section),
        }
    }
    if let Some(first) = sections.first_mut() {
        first.titles.splice(0..0, &view.titles);
    }
    sections
}

fn find_headings(rows: &[Row]) -> Vec<Bounds> {
    let mut headings: Vec<Bounds> = Vec::new();
    let mut index = 0;
    while index < rows.len() {
        let body = index + rows[index..].iter().take_while(|row| is_wordy(row)).count();
        if body == index {
            index += 1;
            continue;
        }
        let previous = headings.last().map(|heading| &rows[heading.names]);
        if let Some(names) = find_names(rows, index..body, previous) {
            let is_first_a_title = headings.len() == 1
                && previous.is_some_and(|first| is_title_of(first, &rows[names]));
            if is_first_a_title {
                headings.clear();
            }
            headings.push(Bounds { names, body });
        }
        index = body;
    }
    headings
}

/// Whether `row` has words where a turn would have scores.
fn is_wordy(row: &Row) -> bool {
    if row.has_standings() {
        return false;
    }
    let names = row.name_count();
    match row.number_count() {
        0 => names > 0 || !row.has_scores(),
        // The number of the game may stand beside the names.
        numbers => names > numbers && !row.filled().skip(1).any(Cell::is_numeric),
    }
}

/// How much a row looks like the names. The fields decide in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// How many different names stand over scores.
    names: usize,
    are_all_different: bool,
    /// Of rows that are alike, the upper ones are a title.
    index: usize,
}

/// The row of names among the `wordy` ones of `rows`, if there is one. After a `previous` row of
/// names it takes more to be one, since a remark can stand among the turns.
fn find_names(rows: &[Row], wordy: Range<usize>, previous: Option<&Row>) -> Option<usize> {
    let below = rows[wordy.end..].iter().take(ROWS_TO_LOOK_AT);
    let below: Vec<&Row> = below.take_while(|row| !is_wordy(row)).collect();
    let with_standings: Vec<&&Row> = below.iter().filter(|row| row.has_standings()).collect();
    let has_scores = |column: usize| {
        below.iter().any(|row| row.cells[column].is_score())
            || with_standings
                .iter()
                .any(|row| row.cells[column].standing().is_some())
    };

    let likeness = |index: usize| {
        let mut names = Vec::new();
        for (column, cell) in rows[index].cells.iter().enumerate() {
            if cell.is_name() && has_scores(column) {
                names.push(typed::word(&cell.text));
            }
        }
        let different = BTreeSet::from_iter(&names).len();
        Likeness {
            names: different,
            are_all_different: different == names.len(),
            index,
        }
    };
    let best = wordy.map(likeness).max()?;
    let row = &rows[best.index];
    let is_names = match (best.names, previous) {
        (0, _) => false,
        (1, Some(previous)) if previous.filled().count() == 1 && row.name_count() > 1 => true,
        (1, Some(previous)) => share_a_name(row, previous) && !row.marks_a_winner(),
        _ => true,
    };
    is_names.then_some(best.index)
}

fn share_a_name(one: &Row, other: &Row) -> bool {
    let names = |row: &Row| -> BTreeSet<String> {
        let names = row.filled().filter(|cell| cell.is_name());
        names.map(|cell| typed::word(&cell.text)).collect()
    };
    !names(one).is_disjoint(&names(other))
}

/// Whether the `first` row that had numbers under it is only a title of the row of `names`.
fn is_title_of(first: &Row, names: &Row) -> bool {
    first.filled().count() == 1 && !share_a_name(first, names)
}

/// How many rows at the end of a `body` are the title of the next section.
fn title_count(body: &[Row]) -> usize {
    let is_title = |row: &&Row| {
        // After an empty row, "Farkle" is a title and not a bust.
        let is_lone_word = row.follows_gap && row.number_count() == 0 && row.filled().count() == 1;
        (is_wordy(row) || is_lone_word) && !row.marks_a_winner()
    };
    body.iter().rev().take_while(is_title).count()
}

/// Whether the `next` section only repeats the heading of the `last`, as on a new page: the names
/// are the same, and the numbering goes on.
fn goes_on_in(last: &Section, next: &Section) -> bool {
    let mut headings = last.names.cells.iter().zip(&next.names.cells);
    if !headings.all(|(one, other)| one.text == other.text) {
        return false;
    }
    let number = |row: &&Row| row.filled().next()?.count();
    let before = last.body.iter().rev().find_map(number);
    let after = next.body.iter().find_map(number);
    matches!((before, after), (Some(before), Some(after)) if before > 0 && after == before + 1)
}
