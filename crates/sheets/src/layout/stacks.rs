//! Games that stand under one row of names, and that only their own totals part.

use super::{
    rows::{self, BodyRow, RowKind},
    sections::Section,
};
use crate::{Choices, Line};

/// How many subtotals one game is searched for.
const MAX_SUBTOTALS: usize = 20;

/// Where the rows of a part are to be cut.
#[derive(Default)]
pub struct Cuts {
    /// The indexes of the rows with which a further game starts.
    pub starts: Vec<usize>,
    /// The first row that may start another game, or go on after a subtotal.
    pub doubt: Option<Line>,
}

/// A row that has scores.
struct Scored {
    /// Its index in the part.
    index: usize,
    line: Line,
    points: Vec<i64>,
    is_labelled_total: bool,
    /// Whether nothing says that it is a turn.
    may_be_totals: bool,
    is_taken: bool,
}

/// Some turns, with a row that has their sums.
struct Block {
    /// The position among the scored rows of the first one after it.
    end: usize,
    sums: Vec<i64>,
    has_label: bool,
}

/// The sums of some turns.
struct Tally {
    sums: Vec<i64>,
    turn_count: usize,
}

impl Tally {
    fn new(player_count: usize) -> Tally {
        Tally {
            sums: vec![0; player_count],
            turn_count: 0,
        }
    }

    fn add(&mut self, row: &Scored) {
        if !row.is_labelled_total {
            self.sums = added(&self.sums, &row.points);
            self.turn_count += 1;
        }
    }

    /// Whether `row` has these sums. Without a label, it takes two turns to tell.
    fn is_in(&self, row: &Scored) -> bool {
        let least = if row.is_labelled_total { 1 } else { 2 };
        self.turn_count >= least && row.may_be_totals && row.points == self.sums
    }
}

fn added(one: &[i64], other: &[i64]) -> Vec<i64> {
    one.iter()
        .zip(other)
        .map(|(one, other)| one + other)
        .collect()
}

/// The rows of a part that are read as the turns of one game.
pub struct Stack<'s, 'v, 'a> {
    pub section: &'s Section<'v, 'a>,
    pub choices: &'s Choices,
    pub part: &'s [BodyRow<'v, 'a>],
    pub players: &'s [usize],
    pub turn_column: Option<usize>,
}

impl Stack<'_, '_, '_> {
    pub fn cuts(&self) -> Cuts {
        let rows = self.scored_rows();
        let above = self.blocks_under_totals(&rows);
        let below = self.blocks_over_totals(&rows);
        let blocks = if above.len() > below.len() {
            above
        } else {
            below
        };

        let mut cuts = Cuts::default();
        for (index, block) in blocks.iter().enumerate() {
            let Some(start) = rows.get(block.end).filter(|start| !start.is_taken) else {
                continue;
            };
            let has_target = self.has_target(&block.sums);
            match blocks.get(index + 1) {
                Some(next) if has_target || (block.has_label && next.has_label) => {
                    cuts.starts.push(start.index);
                }
                Some(_) => cuts.doubt = cuts.doubt.or(Some(start.line)),
                // Scores after labelled totals are refused in any case.
                None if has_target && !block.has_label => {
                    cuts.doubt = cuts.doubt.or(Some(start.line))
                }
                None => {}
            }
        }
        cuts
    }

    fn has_target(&self, scores: &[i64]) -> bool {
        let target = self.choices.variant.rules.target().map(i64::from);
        target.is_some() && scores.iter().copied().max() >= target
    }

    fn scored_rows(&self) -> Vec<Scored> {
        let mut scored = Vec::new();
        for (index, &BodyRow { row, kind }) in self.part.iter().enumerate() {
            let cells = self.players.iter().map(|&column| row.cells[column]);
            let has_scores = matches!(kind, RowKind::Entry | RowKind::Total)
                && cells.clone().any(|cell| cell.is_score())
                && !rows::is_row_of_ticks(row, self.players);
            let has_fraction = cells
                .clone()
                .any(|cell| cell.is_numeric() && cell.number().is_none());
            if !has_scores || has_fraction {
                continue;
            }
            let points: Vec<i64> = cells.map(|cell| cell.points()).collect();
            let is_taken = self.section.is_among(&self.choices.taken, row.line);
            let is_numbered = self
                .turn_column
                .is_some_and(|column| row.cells[column].count().is_some());
            scored.push(Scored {
                index,
                line: row.line,
                is_labelled_total: kind == RowKind::Total,
                may_be_totals: !is_taken && !is_numbered && points.iter().any(|&sum| sum != 0),
                is_taken,
                points,
            });
        }
        scored
    }

    /// The blocks among `rows` that end in their totals.
    fn blocks_over_totals(&self, rows: &[Scored]) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        let mut tally = Tally::new(self.players.len());
        for (position, row) in rows.iter().enumerate() {
            if let Some(first) = self.first_added_up_in(row, &blocks, &tally) {
                // Their own totals were only subtotals.
                blocks.truncate(first);
            } else if !tally.is_in(row) {
                tally.add(row);
                continue;
            }
            blocks.push(Block {
                end: position + 1,
                sums: row.points.clone(),
                has_label: row.is_labelled_total,
            });
            tally = Tally::new(self.players.len());
        }
        blocks
    }

    /// The index of the first of the latest `blocks` that `row` adds up, with the `tally` of the
    /// turns since. A sum of several games, of which the first has the target, does not count.
    fn first_added_up_in(&self, row: &Scored, blocks: &[Block], tally: &Tally) -> Option<usize> {
        if !row.may_be_totals {
            return None;
        }
        let mut sums = tally.sums.clone();
        for (index, block) in blocks.iter().enumerate().rev().take(MAX_SUBTOTALS) {
            sums = added(&sums, &block.sums);
            if sums == row.points {
                let is_of_games = index + 1 < blocks.len() && self.has_target(&block.sums);
                return (!is_of_games).then_some(index);
            }
        }
        None
    }

    /// The blocks that start with their totals, from the first of `rows` on.
    fn blocks_under_totals(&self, rows: &[Scored]) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut start = 0;
        while let Some(totals) = rows.get(start) {
            let mut tally = Tally::new(self.players.len());
            let mut end = start + 1;
            for row in &rows[start + 1..] {
                let is_subtotal = tally.is_in(row);
                let adds_points = !is_subtotal && row.points.iter().any(|&points| points != 0);
                if adds_points && tally.is_in(totals) {
                    break;
                }
                if !is_subtotal {
                    tally.add(row);
                }
                end += 1;
            }
            if !tally.is_in(totals) {
                break;
            }
            blocks.push(Block {
                end,
                sums: tally.sums,
                has_label: totals.is_labelled_total,
            });
            start = end;
        }
        blocks
    }
}
