//! What each game fills in, so that the layers above need not ask which game it is.
//!
//! Every game has a [`Solver`](solver::Solver). For a game with choices, solving gives a
//! [`Solution`](solution::Solution), whose heart is an [`Evaluator`](evaluator::Evaluator).

pub(crate) mod evaluator;
pub(crate) mod playout;
pub(crate) mod solution;
pub(crate) mod solver;

/// Another name for a solution, by which the simulator knows it.
#[allow(dead_code)]
pub(crate) mod coach {
    use super::solution::Solution;

    pub(crate) trait Coach: Sync {
        fn solution(&self) -> &Solution;

        fn move_work(&self, _seats: usize) -> f64 {
            self.solution().move_work
        }
    }

    impl Coach for Solution {
        fn solution(&self) -> &Solution {
            self
        }
    }
}
