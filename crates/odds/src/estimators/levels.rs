//! The bots `level-1` to `level-5`, which err as people do.
//!
//! Each picks among all the legal choices at random, by weights that fall with what a choice costs.
//! The costs are the solution's own, so the levels need to know nothing of a game or its rules.

use dicecup_rules::{Move, Position, Seat};

use crate::{common::odds::Unit, traits::evaluator::Adviser};

/// For each level, the seriousness of a mistake that it makes a sixteenth as often as the best
/// move. They are tuned so that in Blitz for two the levels win about 20, 28, 35, 41 and 46% of
/// their games against `best`.
const CARELESSNESS: [f64; 5] = [0.23, 0.132, 0.079, 0.045, 0.023];

/// What one turn and one point of a lone player are taken to be worth, as chances in an even duel.
const TURN_AS_CHANCE: f64 = 0.08;
const POINT_AS_CHANCE: f64 = 0.0002;

/// Keeps a certain win or loss from dividing by zero.
const LEAST_DOUBT: f64 = 1e-9;

/// One legal choice.
struct Candidate {
    choice: Move,
    /// What it gives up against the best.
    cost: f64,
    /// What that cost would be in an even game.
    seriousness: f64,
}

/// The legal choices of one position.
pub(crate) struct Candidates(Vec<Candidate>);

impl Candidates {
    /// Those of `seat`, who is to choose in `position`.
    pub(crate) fn new(adviser: &dyn Adviser, position: &Position, seat: Seat) -> Candidates {
        let ratings = adviser.rate(position, seat);
        let values = ratings.iter().map(|rated| rated.value);
        let best = values.fold(f64::MIN, f64::max);
        let scale = match Unit::of(position) {
            // In a game that is nearly decided no choice costs much, but people play no more
            // wildly for that.
            Unit::Chance => 0.25 / (best * (1.0 - best)).max(LEAST_DOUBT),
            Unit::Turns => TURN_AS_CHANCE,
            Unit::Points => POINT_AS_CHANCE,
        };

        let mut candidates = Vec::with_capacity(ratings.len());
        for rated in ratings {
            let cost = best - rated.value;
            candidates.push(Candidate {
                choice: rated.choice,
                cost,
                seriousness: cost * scale,
            });
        }
        Candidates(candidates)
    }

    /// The choice of the bot of this `level`, for some uniform `random_bits`.
    pub(crate) fn pick(&self, level: u8, random_bits: u64) -> Option<Move> {
        let share = random_bits as f64 / u64::MAX as f64;
        let mut left = share * self.total_weight(level);
        for candidate in &self.0 {
            left -= candidate.weight(level);
            if left <= 0.0 {
                return Some(candidate.choice);
            }
        }
        // Rounding has left a little over.
        self.0.last().map(|candidate| candidate.choice)
    }

    /// What the bot of this `level` gives up here, on average.
    pub(crate) fn mean_cost(&self, level: u8) -> f64 {
        let weighted = |candidate: &Candidate| candidate.weight(level) * candidate.cost;
        self.0.iter().map(weighted).sum::<f64>() / self.total_weight(level)
    }

    /// What `choice` gives up, if it is one of these.
    pub(crate) fn cost_of(&self, choice: Move) -> Option<f64> {
        let candidate = self.0.iter().find(|candidate| candidate.choice == choice)?;
        Some(candidate.cost)
    }

    fn total_weight(&self, level: u8) -> f64 {
        self.0.iter().map(|candidate| candidate.weight(level)).sum()
    }
}

impl Candidate {
    /// How often the bot of this `level` makes it, where the best choice has 1. It takes no `exp`,
    /// whose last digits differ between platforms.
    fn weight(&self, level: u8) -> f64 {
        let index = usize::from(level).clamp(1, CARELESSNESS.len()) - 1;
        let root = 1.0 / (1.0 + self.seriousness / CARELESSNESS[index]);
        root * root * root * root
    }
}
