//! Evaluating a position, and rating the choices in it.

use dicecup_rules::{Move, Position, Seat};

use crate::common::{
    cost::Unsolved,
    first,
    math::{add_scaled, first_highest},
    positions::final_outcomes,
};

/// Anything that can say how a round is likely to end: a solved table, a rule of thumb or a sample
/// of games.
///
/// A game's own evaluator is asked only about positions of its rules and seats, in which the roll
/// for first is over and the round is not. [`WholeRound`] extends it to the rest.
pub(crate) trait Evaluator: Send + Sync {
    fn evaluate(&self, position: &Position) -> Evaluation;
}

/// An evaluator that knows where it is exact.
pub(crate) trait Accuracy {
    /// The bound on the error of what is said about `position`, or why that is only an estimate.
    fn error_bound(&self, position: &Position) -> Result<f64, Unsolved>;
}

/// An evaluator that also rates choices, all of them at once and quickly enough for a bot.
pub(crate) trait Adviser: Evaluator + Accuracy {
    /// Every legal choice of `seat`, who is to choose in `position`.
    fn rate(&self, position: &Position, seat: Seat) -> Vec<Rated>;

    /// The choice of the `best` bot.
    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        let best = best_rated(self.rate(position, seat))?;
        Some(best.choice)
    }
}

/// What an [`Evaluator`] makes of a position.
#[derive(Default)]
pub(crate) struct Evaluation {
    /// The chance of each outcome: one for each seat, and then one for nobody.
    pub(crate) outcomes: Vec<f64>,
    /// The mean number of turns yet to start, if it is known.
    pub(crate) mean_turns: Option<f64>,
    /// For a lone player with a fixed number of turns: the mean final score.
    pub(crate) mean_score: Option<f64>,
    /// The games behind these numbers, if they were simulated.
    pub(crate) sample: Option<Sample>,
}

/// The size and the errors of a sample of games. Each error is half the width of a 95% interval.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sample {
    pub(crate) games: u64,
    /// The error of each seat's chance.
    pub(crate) chance_error: f64,
    /// The error of the [`results`](Evaluation::results).
    pub(crate) result_error: f64,
}

impl Evaluation {
    pub(crate) fn of_outcomes(outcomes: Vec<f64>) -> Evaluation {
        Evaluation {
            outcomes,
            ..Evaluation::default()
        }
    }

    /// The evaluation for a lone player, who always wins.
    pub(crate) fn alone() -> Evaluation {
        Evaluation::of_outcomes(vec![1.0, 0.0])
    }

    /// What each seat plays for. Among several that is the seat's chance. For a lone player it is
    /// the mean final score if the turns are fixed, and otherwise the mean turns yet to start.
    pub(crate) fn results(&self) -> Vec<f64> {
        match self.outcomes.as_slice() {
            [_, _nobody] => vec![self.mean_score.or(self.mean_turns).unwrap_or(0.0)],
            [seats @ .., _nobody] => seats.to_vec(),
            [] => Vec::new(),
        }
    }
}

/// A choice with its value to the player who makes it.
///
/// More is always better. Among several players the value is the chance of a good end. For a lone
/// player it is the mean final score if the turns are fixed, and otherwise minus the mean number
/// of turns yet to start.
#[derive(Clone, Copy)]
pub(crate) struct Rated<V = f64> {
    pub(crate) choice: Move,
    pub(crate) value: V,
}

/// The first of the choices with the highest value.
pub(crate) fn best_rated(rated: impl IntoIterator<Item = Rated>) -> Option<Rated> {
    first_highest(rated, |rated| rated.value)
}

/// Extends a game's own evaluator to the roll for first and to a round that is over.
pub(crate) struct WholeRound<'a>(pub(crate) &'a dyn Adviser);

impl Evaluator for WholeRound<'_> {
    fn evaluate(&self, position: &Position) -> Evaluation {
        if let Some(outcomes) = final_outcomes(position) {
            return Evaluation::of_outcomes(outcomes);
        }
        if !position.is_rolling_for_first() {
            return self.0.evaluate(position);
        }
        let mut outcomes = vec![0.0; position.holdings().len() + 1];
        for (beginning, chance) in first::beginnings(position) {
            add_scaled(&mut outcomes, chance, &self.0.evaluate(&beginning).outcomes);
        }
        Evaluation::of_outcomes(outcomes)
    }
}

impl Accuracy for WholeRound<'_> {
    /// The greatest error over the positions in which play may begin.
    fn error_bound(&self, position: &Position) -> Result<f64, Unsolved> {
        let mut greatest = 0.0;
        for (beginning, _) in first::beginnings(position) {
            greatest = self.0.error_bound(&beginning)?.max(greatest);
        }
        Ok(greatest)
    }
}
