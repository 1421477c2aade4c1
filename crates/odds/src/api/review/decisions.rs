//! What each choice of a round cost.

use dicecup_rules::{Move, Next, Position};

use super::Decision;
use crate::{
    api::analyst::Analyst,
    estimators::rollout::{GuessedCost, Rollout},
    traits::evaluator::best_rated,
};

/// Another choice must be better by more than this, or the difference is only rounding.
const LEAST_GAIN: f64 = 1e-12;

/// The error of a guessed cost that no rollout has checked. No chance can be further off.
const UNCHECKED: f64 = 1.0;

/// The part of a review's work that goes to checking guessed costs.
const CHECKING_SHARE: f64 = 0.7;

/// One check may take the work that is left divided by this, if as many checks are still to do.
const MOST_SHARES: usize = 4;

/// A check stops once its error is this part of the guessed cost, which is enough to show a
/// mistake.
const ERROR_PER_COST: f64 = 0.8;

impl Analyst {
    /// The decisions among `moves`, each of which was made in the same place of `positions`.
    pub(super) fn decisions(&self, positions: &[Position], moves: &[Move]) -> Vec<Decision> {
        let mut decisions = Vec::new();
        for (index, &played) in moves.iter().enumerate() {
            decisions.extend(self.decision(index, &positions[index], played));
        }
        self.check_guessed_costs(positions, &mut decisions);
        decisions
    }

    /// Prices the move `played` in `position`, if it was one of several choices that can be rated.
    fn decision(&self, index: usize, position: &Position, played: Move) -> Option<Decision> {
        let Next::Choice { seat } = position.next() else {
            return None;
        };
        let adviser = &self.solution(position).ok()?.adviser;
        let ratings = adviser.rate(position, seat);
        if ratings.len() < 2 {
            return None;
        }

        let chosen = *ratings.iter().find(|rated| rated.choice == played)?;
        let highest = best_rated(ratings)?;
        let best = if highest.value > chosen.value + LEAST_GAIN {
            highest
        } else {
            chosen
        };
        let error = match adviser.error_bound(position) {
            // A cost is the difference of two values, and both may be off.
            Ok(error) => 2.0 * error,
            Err(_) if best.choice == played => 0.0,
            Err(_) => UNCHECKED,
        };
        Some(Decision {
            index,
            seat,
            played,
            best: best.choice,
            cost: best.value - chosen.value,
            error,
        })
    }

    /// Compares each move whose cost is a guess with the best move on the same dice. It takes the
    /// costliest first, and goes on for as long as the budget lasts.
    fn check_guessed_costs(&self, positions: &[Position], decisions: &mut [Decision]) {
        let mut unchecked: Vec<&mut Decision> = decisions
            .iter_mut()
            .filter(|decision| decision.error >= UNCHECKED)
            .collect();
        unchecked.sort_by(|one, other| other.cost.total_cmp(&one.cost));

        let mut work_left = CHECKING_SHARE * self.budget.review;
        let mut checks_left = unchecked.len();
        for decision in unchecked {
            let position = &positions[decision.index];
            let Ok(solution) = self.solution(position) else {
                return;
            };
            let rollout = Rollout::new(solution, self.budget)
                .with_work(work_left / checks_left.min(MOST_SHARES) as f64)
                .with_target_error(ERROR_PER_COST * decision.cost);
            let guess = GuessedCost {
                choice: decision.played,
                cost: decision.cost,
            };
            let Some(comparison) = rollout.compare(position, decision.best, &[guess]) else {
                return;
            };

            let checked = comparison.costs[0];
            decision.cost = checked.cost.max(0.0);
            decision.error = checked.error;
            work_left -= comparison.work;
            checks_left -= 1;
        }
    }
}
