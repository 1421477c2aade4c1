//! Best play in LCR Wild, where the one choice is whom to take a chip from.
//!
//! A small game is solved: [`graph`] finds every state that can follow the start, and [`table`]
//! works out their chances. A large one is played by the rule of thumb in [`guess`].

mod graph;
mod guess;
mod table;

use std::{cmp::Reverse, sync::Arc};

use dicecup_rules::{Bot, Move, Position, Seat, lcr::Rules};

use self::{guess::guessed_chance, table::ChanceTable};
use crate::{
    common::{
        budget::Budget,
        cost::Unsolved,
        positions::{after, choices_clockwise, final_outcomes},
    },
    traits::{
        evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated, best_rated},
        solution::{GuessQuality, Save, Solution},
        solver::{Solver, Start},
    },
};

pub(crate) struct Wild(pub(crate) Rules);

impl Solver for Wild {
    fn models(&self) -> &'static [&'static str] {
        &["chips", "faces", "finish", "pot", "wild", "three-wilds"]
    }

    fn solve(&self, start: &Position, budget: &Budget) -> Result<Solution, Unsolved> {
        let table = ChanceTable::solve(&self.0, start, budget);
        Ok(WildAdviser { table }.into_solution(start.holdings().len()))
    }

    fn depends_on_start(&self, start: &Position) -> Option<Start> {
        // There is one beginning, or else one for each rotation of the same chips. So the lowest
        // of them, and whether it is alone, stand for them all.
        let beginnings = graph::beginnings(start);
        let lowest = beginnings.keys().next()?;
        Some(Start {
            holdings: lowest.chips.to_vec(),
            any_rotation: beginnings.len() > 1,
        })
    }

    fn restore(&self, start: &Position, _: &Budget, saved: &[f64]) -> Option<Solution> {
        let table = Ok(ChanceTable::restore(&self.0, start, saved)?);
        Some(WildAdviser { table }.into_solution(start.holdings().len()))
    }

    /// Takes from the richest player, and of equals from the first clockwise.
    fn casual(&self, _: Bot, position: &Position, seat: Seat) -> Option<Move> {
        let preference = |choice: &Move| {
            let Move::Take(from) = *choice else {
                return (Reverse(0), true);
            };
            let chips = position.holdings()[from.index()];
            // Clockwise from `seat`, the lower seats come last.
            (Reverse(chips), from < seat)
        };
        position.choices().into_iter().min_by_key(preference)
    }
}

/// Answers from the table where that has the position, and otherwise by the rule of thumb.
struct WildAdviser {
    table: Result<ChanceTable, Unsolved>,
}

impl WildAdviser {
    fn into_solution(self, seats: usize) -> Solution {
        let move_work = 150.0 + 35.0 * seats as f64 + 0.7 * (seats * seats) as f64;
        let adviser = Arc::new(self);
        Solution {
            tables: Some(adviser.clone()),
            unsolved: adviser.table.as_ref().err().copied(),
            guesses: GuessQuality {
                games: 100.0,
                // The rule of thumb is too rough to show, and games of Wild are short.
                shown_in_reviews: false,
                ..GuessQuality::GOOD
            },
            ..Solution::new(adviser, move_work)
        }
    }

    fn solved_outcomes(&self, position: &Position) -> Option<Vec<f64>> {
        self.table.as_ref().ok()?.outcomes(position)
    }
}

impl Evaluator for WildAdviser {
    fn evaluate(&self, position: &Position) -> Evaluation {
        if let Some(outcomes) = self.solved_outcomes(position) {
            return Evaluation::of_outcomes(outcomes);
        }
        let chips = position.holdings();
        let chances = (0..chips.len()).map(|seat| guessed_chance(chips, seat));
        let nobody = 0.0;
        Evaluation::of_outcomes(chances.chain([nobody]).collect())
    }
}

impl Accuracy for WildAdviser {
    fn error_bound(&self, position: &Position) -> Result<f64, Unsolved> {
        const ROUNDING: f64 = 1e-12;
        let table = self.table.as_ref().map_err(|&unsolved| unsolved)?;
        if table.contains(position) {
            Ok(table.error() + ROUNDING)
        } else {
            Err(Unsolved::NoMethod)
        }
    }
}

impl Adviser for WildAdviser {
    fn rate(&self, position: &Position, seat: Seat) -> Vec<Rated> {
        let is_solved = self.error_bound(position).is_ok();
        let chance = |next: &Position| {
            // Exact chances and guesses cannot be compared, so all takes are rated the same way.
            if is_solved
                && let Some(outcomes) = final_outcomes(next).or_else(|| self.solved_outcomes(next))
            {
                return outcomes[seat.index()];
            }
            guessed_chance(next.holdings(), seat.index())
        };
        let rate = |choice| Rated {
            choice,
            value: chance(&after(position, choice)),
        };
        choices_clockwise(position).into_iter().map(rate).collect()
    }

    /// The table's own take comes first, because its chances count on that one.
    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        if let Ok(table) = &self.table
            && let Some(take) = table.take(position)
        {
            return Some(take);
        }
        let best = best_rated(self.rate(position, seat))?;
        Some(best.choice)
    }
}

impl Save for WildAdviser {
    fn save(&self) -> Option<Vec<f64>> {
        self.table.as_ref().ok()?.save()
    }
}
