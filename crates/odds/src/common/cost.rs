//! What an exact answer costs, and why there may be none.
//!
//! *Work* is counted in operations of about a nanosecond of one core. It is estimated and never
//! timed, so that no result depends on a clock.

use std::{error::Error, fmt};

/// The work of about one second.
pub(crate) const SECOND: f64 = 1e9;

/// Tables that take no more work than this are solved again rather than saved.
pub(crate) const WORK_WORTH_SAVING: f64 = 0.05 * SECOND;

/// What an exact solution takes, worked out before anything is allocated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    pub(crate) work: f64,
    /// In bytes.
    pub(crate) memory: f64,
}

impl Cost {
    /// The cost of doing this work `times` times over in the same memory.
    pub(crate) fn repeated(self, times: f64) -> Cost {
        Cost {
            work: times * self.work,
            memory: self.memory,
        }
    }
}

/// Why an answer is not exact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unsolved {
    /// It would take more than the budget allows.
    #[non_exhaustive]
    TooCostly {
        /// The memory that it would need, at most.
        bytes: f64,
        /// Roughly how long it would take on one core.
        seconds: f64,
    },
    /// There is no exact method, as for Blitz or 421 among four.
    NoMethod,
    /// A house rule is set for which the game's solver has no exact method.
    #[non_exhaustive]
    HouseRule {
        /// The key of that house rule.
        key: &'static str,
    },
}

impl From<Cost> for Unsolved {
    fn from(cost: Cost) -> Unsolved {
        Unsolved::TooCostly {
            bytes: cost.memory,
            seconds: cost.work / SECOND,
        }
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const IMPOSSIBLE_BYTES: f64 = 1e18;
        const SIZES: [(f64, &str); 4] = [(1e6, "MB"), (1e9, "GB"), (1e12, "TB"), (1e15, "PB")];
        const TIMES: [(f64, &str); 5] = [
            (1.0, "seconds"),
            (60.0, "minutes"),
            (3600.0, "hours"),
            (86400.0, "days"),
            (31_557_600.0, "years"),
        ];
        match *self {
            Unsolved::TooCostly { bytes, .. } if bytes >= IMPOSSIBLE_BYTES => {
                f.write_str("an exact answer needs more memory than any computer has")
            }
            Unsolved::TooCostly { bytes, seconds } => {
                let memory = rounded_up(bytes, &SIZES);
                // Two is the least, because the units are plural.
                let time = rounded_up(seconds.max(2.0), &TIMES);
                write!(
                    f,
                    "an exact answer needs up to {memory} of memory and about {time} of one core"
                )
            }
            Unsolved::NoMethod => {
                f.write_str("there is no exact method for this game with so many players")
            }
            Unsolved::HouseRule { key } => {
                write!(f, "there is no exact method for the house rule {key}")
            }
        }
    }
}

impl Error for Unsolved {}

/// Writes `amount` as a whole number of the largest unit of which it holds at least two. `units`
/// lists the size and the name of each, from the smallest.
fn rounded_up(amount: f64, units: &[(f64, &str)]) -> String {
    let fitting = units.iter().rfind(|(size, _)| amount >= 2.0 * size);
    let (size, name) = fitting.unwrap_or(&units[0]);
    format!("{} {name}", (amount / size).ceil())
}
