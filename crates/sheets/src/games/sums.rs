//! Finding the rows that have no label, and whose cells are the sums or the averages of others.

use std::collections::BTreeSet;

use dicecup_rules::Setup;

use super::play::{Played, play};
use crate::{
    Holds,
    cells::{Cell, Value},
    layout::{Mark, Paper, ScoreRow},
};

/// The rows, by index, that may not be turns.
#[derive(Default)]
pub struct Suspects {
    /// Those that are totals or averages.
    pub sure: BTreeSet<usize>,
    /// Those that may be turns all the same.
    pub unsure: BTreeSet<usize>,
    /// The one among the sure that has the totals of the whole game.
    pub totals: Option<usize>,
}

impl Suspects {
    pub fn contains(&self, row: usize) -> bool {
        self.sure.contains(&row) || self.unsure.contains(&row)
    }

    /// `rows` without the suspects.
    pub fn others(&self, rows: &[usize]) -> Vec<usize> {
        rows.iter()
            .copied()
            .filter(|&row| !self.contains(row))
            .collect()
    }

    /// Doubts a sum that has turns after it, if nothing but its cells sets it apart and no other
    /// row of `rows` is one. People do throw the same twice, and then double that.
    fn doubt_lone_subtotal(&mut self, paper: &Paper, rows: &[usize]) {
        if let [row] = Vec::from_iter(self.sure.iter().copied())[..]
            && !is_set_apart(&paper.rows[row])
            && self.others(rows).last().is_some_and(|&last| last > row)
        {
            self.sure.remove(&row);
            self.unsure.insert(row);
        }
    }

    /// Doubts each of `rows` that has a word for a label, or no number at an end of the others.
    fn doubt_odd_labels(&mut self, paper: &Paper, rows: &[usize]) {
        let others = self.others(rows);
        for (position, &row) in others.iter().enumerate() {
            let is_at_an_end = position == 0 || position + 1 == others.len();
            let mark = paper.rows[row].mark;
            let is_odd = mark == Mark::Worded || (mark == Mark::Unnumbered && is_at_an_end);
            if is_odd && others.len() > 1 {
                self.unsure.insert(row);
            }
        }
    }
}

fn points(row: &ScoreRow) -> Vec<i64> {
    row.cells.iter().map(|cell| cell.points()).collect()
}

/// The sums of some rows.
#[derive(Clone)]
struct Sums {
    rows: usize,
    columns: Vec<ColumnSum>,
}

#[derive(Clone, Copy, Default)]
struct ColumnSum {
    sum: i64,
    /// How many of its cells are numbers.
    numbers: usize,
    /// How many of those are not 0.
    terms: usize,
    highest: i64,
}

impl Sums {
    fn of(paper: &Paper, rows: &[usize]) -> Sums {
        let mut sums = Sums {
            rows: 0,
            columns: vec![ColumnSum::default(); paper.players.len()],
        };
        for &row in rows {
            sums.add(&paper.rows[row]);
        }
        sums
    }

    fn add(&mut self, row: &ScoreRow) {
        self.rows += 1;
        for (column, cell) in self.columns.iter_mut().zip(&row.cells) {
            column.sum += cell.points();
            column.numbers += usize::from(cell.is_numeric());
            column.terms += usize::from(cell.points() != 0);
            column.highest = column.highest.max(cell.points());
        }
    }

    /// Whether `row` has these sums, of two rows or more. Beside totals, one row is enough if
    /// `row` is not labelled as a turn is.
    fn are_in(&self, row: &ScoreRow) -> bool {
        let least = if is_set_apart(row) { 1 } else { 2 };
        let sums = self.columns.iter().map(|column| column.sum);
        self.rows >= least && may_be_totals(row) && sums.eq(points(row))
    }

    /// Whether `row` has these sums but for slips in adding up: all are close, or half are right
    /// and the others are not far off.
    fn are_nearly_in(&self, row: &ScoreRow) -> bool {
        let count_within = |percent: i64| {
            let is_within = |(column, cell): &(&ColumnSum, &&Cell)| {
                (column.sum - cell.points()).abs() <= column.sum.abs() / 100 * percent
            };
            self.columns
                .iter()
                .zip(&row.cells)
                .filter(is_within)
                .count()
        };
        let all = self.columns.len();
        let is_near =
            count_within(5) == all || (count_within(25) == all && 2 * count_within(0) >= all);
        self.rows > 2 && may_be_totals(row) && is_near
    }

    /// Whether a turn would hardly have these sums by chance.
    fn are_telling(&self) -> bool {
        let additions = self
            .columns
            .iter()
            .map(|column| column.terms.saturating_sub(1));
        additions.clone().filter(|&count| count > 0).count() > 1 || additions.sum::<usize>() > 3
    }

    /// Whether `row` has the averages of these rows, rounded or not.
    fn are_averaged_in(&self, row: &ScoreRow) -> bool {
        let is_average = |(column, cell): (&ColumnSum, &&Cell)| {
            let value = match cell.value {
                Value::Fraction(value) => value,
                _ => cell.points() as f64,
            };
            let is_near = |count: usize| (column.sum as f64 / count as f64 - value).abs() < 1.0;
            is_near(self.rows) || is_near(column.numbers)
        };
        let mut pairs = self.columns.iter().zip(&row.cells);
        let is_telling = pairs
            .clone()
            .any(|(column, cell)| cell.points() != column.highest);
        self.rows > 1 && is_telling && pairs.all(is_average)
    }
}

fn is_set_apart(row: &ScoreRow) -> bool {
    matches!(row.mark, Mark::Worded | Mark::Unnumbered)
}

fn may_be_totals(row: &ScoreRow) -> bool {
    row.mark != Mark::Taken && row.cells.iter().any(|cell| cell.points() != 0)
}

/// The suspects among `rows` of `paper`, if its cells are turns.
pub fn among_turns(paper: &Paper, rows: &[usize], setup: &Setup) -> Suspects {
    let is_unnumbered = |row: &&usize| paper.rows[**row].mark != Mark::Numbered;
    let top = rows.first().filter(is_unnumbered).copied();
    let bottom = rows.last().filter(is_unnumbered).copied();
    let mut ends: Vec<Vec<usize>> = Vec::new();
    ends.extend(
        top.zip(bottom)
            .filter(|_| rows.len() > 2)
            .map(|(top, bottom)| vec![top, bottom]),
    );
    ends.extend(bottom.map(|bottom| vec![bottom]));
    ends.extend(top.map(|top| vec![top]));

    for ends in ends {
        let inner: Vec<usize> = rows
            .iter()
            .copied()
            .filter(|row| !ends.contains(row))
            .collect();
        let mut within = scan(paper, &inner);
        within.sure.append(&mut within.unsure);
        // Totals that agree settle the doubts about the rows between them, either way.
        for mut suspects in [Suspects::default(), within] {
            let turns = suspects.others(&inner);
            if ends
                .iter()
                .all(|&end| has_totals_of(paper, end, &turns, setup))
            {
                suspects.sure.extend(&ends);
                suspects.totals = ends.last().copied();
                return suspects;
            }
        }
    }
    let mut suspects = scan(paper, rows);
    suspects.doubt_lone_subtotal(paper, rows);
    let turns = suspects.others(rows);
    for end in [top, bottom].into_iter().flatten() {
        let others: Vec<usize> = turns.iter().copied().filter(|&row| row != end).collect();
        if !suspects.contains(end) && Sums::of(paper, &others).are_nearly_in(&paper.rows[end]) {
            suspects.unsure.insert(end);
        }
    }
    suspects.doubt_odd_labels(paper, rows);
    suspects
}

/// Whether `row` has the sums of `turns`, or the scores that the rules make of them.
fn has_totals_of(paper: &Paper, row: usize, turns: &[usize], setup: &Setup) -> bool {
    let row = &paper.rows[row];
    if Sums::of(paper, turns).are_in(row) {
        return true;
    }
    let is_played_to = |ways: Vec<Played>| ways.iter().any(|played| played.totals() == points(row));
    turns.len() > 1
        && may_be_totals(row)
        && play(paper, turns, Holds::Turns, setup).is_ok_and(is_played_to)
}

/// Goes down `rows` for those that sum up or average what stands above them.
fn scan(paper: &Paper, rows: &[usize]) -> Suspects {
    let mut suspects = Suspects::default();
    let mut so_far = Sums::of(paper, &[]);
    let mut since_subtotal = so_far.clone();
    let mut last_sum = None;
    for (position, &index) in rows.iter().enumerate() {
        let row = &paper.rows[index];
        let is_numbered = row.mark == Mark::Numbered;
        let summed = [&so_far, &since_subtotal]
            .into_iter()
            .find(|sums| sums.are_in(row));
        let is_near_the_end = position + 2 >= rows.len();
        match summed.map(Sums::are_telling) {
            Some(is_telling) if is_telling || !is_numbered => {
                if !is_numbered && (is_telling || is_set_apart(row)) {
                    suspects.sure.insert(index);
                } else {
                    suspects.unsure.insert(index);
                }
                since_subtotal = Sums::of(paper, &[]);
                last_sum = Some(position);
            }
            _ if is_near_the_end
                && !is_numbered
                && row.mark != Mark::Taken
                && so_far.are_averaged_in(row) =>
            {
                let has_fraction = row
                    .cells
                    .iter()
                    .any(|cell| matches!(cell.value, Value::Fraction(_)));
                let follows_totals = last_sum.is_some_and(|last| last + 1 == position);
                if has_fraction || (follows_totals && so_far.are_telling()) {
                    suspects.sure.insert(index);
                } else {
                    suspects.unsure.insert(index);
                }
            }
            _ => {
                so_far.add(row);
                since_subtotal.add(row);
            }
        }
    }
    suspects
}

/// The suspects among `rows` of `paper`, if its cells are running totals: an end that only repeats
/// the final scores.
pub fn among_running_totals(paper: &Paper, rows: &[usize]) -> Suspects {
    let repeats_the_end_of = |row: usize, others: &[usize]| {
        let last_score = |seat: usize| {
            let mut scores = others
                .iter()
                .rev()
                .map(|&row| paper.rows[row].cells[seat].points());
            scores.find(|&score| score != 0).unwrap_or(0)
        };
        let row = &paper.rows[row];
        let final_scores = (0..paper.players.len()).map(last_score);
        row.mark != Mark::Numbered && may_be_totals(row) && final_scores.eq(points(row))
    };
    let mut suspects = Suspects::default();
    if let Some((&last, others)) = rows.split_last()
        && is_set_apart(&paper.rows[last])
        && repeats_the_end_of(last, others)
    {
        suspects.sure.insert(last);
    }
    if let Some((&first, others)) = rows.split_first()
        && others.first().is_some_and(|&second| {
            points(&paper.rows[second]) != points(&paper.rows[first])
                || is_set_apart(&paper.rows[first])
        })
        && repeats_the_end_of(first, &suspects.others(others))
    {
        suspects.sure.insert(first);
    }
    suspects.doubt_odd_labels(paper, rows);
    suspects
}
