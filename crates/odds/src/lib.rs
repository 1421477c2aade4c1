//! Exact odds, best play and fast simulation for the games of [`dicecup_rules`].
//!
//! An [`Analyst`] solves one game under one set of house rules, and then answers for any position
//! of it. A [`Budget`] bounds the work. What cannot be calculated within it is simulated, and every
//! answer says which it is, with its error.
//!
//! ```
//! use dicecup_odds::{Analyst, Budget, Method};
//! use dicecup_rules::{Round, Setup};
//!
//! let mut round = Round::new(Setup::new("blitz", [("players", "Ann, Bob"), ("first", "Ann")])?);
//! let analyst = Analyst::for_setup(round.setup(), Budget::quick());
//!
//! let odds = analyst.odds(round.position());
//! assert_eq!(odds.method, Method::Exact);
//! assert!((odds.chances[0] - 0.5310067).abs() < 1e-7);
//!
//! round.play(round.read_move("1 5 3 5 2")?)?;
//! assert_eq!(analyst.best(round.position()), Some(round.read_move("keep 1")?));
//! # Ok::<(), dicecup_rules::Error>(())
//! ```
//!
//! | To get | Call |
//! |---|---|
//! | Each seat's chances | [`Analyst::odds`], or [`Analyst::exact_odds`] |
//! | Every choice, best first | [`Analyst::advise`] |
//! | Mistakes, luck and turning points | [`Analyst::review`] |
//! | The exact length of a game | [`Analyst::exact_lengths`] |
//! | Chances as fractions | [`Fractions`] |
//! | A bot's move | [`choose`] |
//! | Many games between bots, and their lengths | [`simulate`] |
//! | Which setups share an analyst | [`Analyst::key`] |
//! | When to bank in Blitz | [`Crib`] |

// The layers, from the top. Each uses only those below it.
//
// api         What a user calls: an analyst's odds, advice and reviews.
// estimators  Bots, simulation and rollouts, which work for any game.
// games       Each game's solver.
// traits      What a game fills in, for the layers above.
// common      Plain data and arithmetic.
mod api;
mod common;
mod estimators;
mod games;
mod traits;

pub use api::{
    advice::{Advice, Choice},
    analyst::Analyst,
    bots::{choose, simulate},
    fractions::{Equation, Fractions},
    key::SolutionKey,
    review::{Account, Decision, Review, TurningPoint},
};
pub use common::{
    budget::{Budget, Progress},
    cost::Unsolved,
    lengths::Lengths,
    odds::{Fate, Method, Odds, Unit},
    simulation::Simulation,
};
pub use estimators::simulation::Trial;
pub use games::blitz::Crib;
pub use traits::solver::NoFractions;
