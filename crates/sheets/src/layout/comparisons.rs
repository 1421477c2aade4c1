//! Columns that have what could be a name, and compare the players: the best score, or the margin.

use super::{
    columns::{Kind, is_chosen},
    derived::{SUMS_TO_BE_SURE, players},
    sections::Section,
    view::Row,
};
use crate::{Choices, cells::speaks_of_other_numbers};

/// No game has more players than this, and comparing each with all others would take long.
const MAX_COLUMNS: usize = 50;

/// What people work out from the scores of a row, which are sorted and at least two.
const FORMULAS: [fn(&[i64]) -> i64; 4] = [
    |scores| scores[scores.len() - 1],
    |scores| scores[0],
    |scores| scores[scores.len() - 1] - scores[scores.len() - 2],
    |scores| scores[scores.len() - 1] - scores[0],
];

/// How well a formula gives the cells of a column.
#[derive(Clone, Copy)]
struct Fit {
    /// The rows in which it gives a number other than 0, and that is right.
    hits: usize,
    /// Those of them in which somebody has the target. Single turns are often alike by chance.
    game_hits: usize,
    /// Whether it is wrong in one row, which may be a slip or a row of totals.
    has_miss: bool,
}

/// The columns of one game, whose rows are `entries`.
pub struct Comparer<'c, 'v, 'a> {
    pub section: &'c Section<'v, 'a>,
    pub choices: &'c Choices,
    pub entries: &'c [&'c Row<'a>],
}

impl Comparer<'_, '_, '_> {
    /// Sets aside each column under a heading such as "Margin" if its cells bear that out, and
    /// doubts it if they do not.
    pub fn judge_odd_headings(&self, kinds: &mut [Kind]) {
        let is_odd = |&column: &usize| {
            speaks_of_other_numbers(&self.section.heading(column).text)
                && self
                    .entries
                    .iter()
                    .any(|row| row.cells[column].is_numeric())
                && !is_chosen(self.section, column, self.choices)
        };
        let (odd, plain): (Vec<usize>, Vec<usize>) = players(kinds).into_iter().partition(is_odd);
        for column in odd {
            let fit = self.best_fit(column, &plain);
            let follows = fit.is_some_and(|fit| fit.hits > 0 && !fit.has_miss);
            kinds[column] = if follows { Kind::Notes } else { Kind::Unsure };
        }
    }

    /// Sets aside or doubts each column whose cells follow from the others, whatever its heading.
    pub fn judge_cells(&self, kinds: &mut [Kind]) {
        // With one such column out of the way, another may show.
        loop {
            let all = players(kinds);
            if all.len() > MAX_COLUMNS {
                return;
            }
            let mut found = Vec::new();
            for &column in &all {
                if let Some(fit) = self.best_fit(column, &all)
                    && fit.hits > 1
                {
                    found.push((column, fit));
                }
            }
            let exact_count = found.iter().filter(|(_, fit)| !fit.has_miss).count();
            found.retain(|&(column, _)| !is_chosen(self.section, column, self.choices));
            // If Ann has won every game, her column is the best score of the others too. Of such
            // rivals the last is doubted, since people add these columns after the players.
            let likeliest = found.iter().max_by_key(|(_, fit)| !fit.has_miss);
            let Some(&(column, fit)) = likeliest else {
                return;
            };
            let is_sure = exact_count == 1 && fit.game_hits >= SUMS_TO_BE_SURE && !fit.has_miss;
            kinds[column] = if is_sure { Kind::Notes } else { Kind::Unsure };
        }
    }

    /// How well `column` follows from the others among `all`, if it does.
    fn best_fit(&self, column: usize, all: &[usize]) -> Option<Fit> {
        if all.len() > MAX_COLUMNS {
            return None;
        }
        let fits = FORMULAS
            .iter()
            .filter_map(|&formula| self.fit(column, all, formula));
        fits.max_by_key(|fit| (!fit.has_miss, fit.hits))
    }

    fn fit(&self, column: usize, all: &[usize], formula: fn(&[i64]) -> i64) -> Option<Fit> {
        let target = self.choices.variant.rules.target().map(i64::from);
        let mut hits = 0;
        let mut game_hits = 0;
        let mut misses = 0;
        for row in self.entries {
            let Some(own) = row.cells[column].number() else {
                continue;
            };
            let others = all.iter().filter(|&&other| other != column);
            let mut scores: Vec<i64> = others
                .filter_map(|&other| row.cells[other].number())
                .collect();
            scores.sort_unstable();
            // A difference may have a sign, which says who is ahead.
            if scores.len() > 1 && formula(&scores).abs() == own.abs() {
                let has_target = target.is_some() && scores.last().copied() >= target;
                hits += usize::from(own != 0);
                game_hits += usize::from(own != 0 && has_target);
            } else {
                misses += 1;
            }
            if misses > 1 {
                return None;
            }
        }
        let has_miss = misses > 0;
        Some(Fit {
            hits,
            game_hits,
            has_miss,
        })
    }
}
