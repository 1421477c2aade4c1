//! The rules of four party dice games: Left Center Right, Help Your Neighbor, Blitz and 421.
//!
//! The rules never roll dice. A round says what it needs [`Next`], you answer with a [`Move`], and
//! it tells what happened as [`Event`]s. There is no I/O and no randomness here.
//!
//! ```
//! use dicecup_rules::{Ending, Next, Round, Seat, Setup};
//!
//! let settings = [("players", "Ann, Bob"), ("first", "Ann"), ("target", "1000")];
//! let mut round = Round::new(Setup::new("blitz", settings)?);
//! for text in ["1 5 3 5 2", "keep 1 5 5", "2 3", "1 1 1 4 6", "bank"] {
//!     let events = round.play(round.read_move(text)?)?;
//!     println!("{text}: {events:?}");
//! }
//! assert_eq!(round.position().next(), Next::Over(Ending::Winner(Seat::from_index(1))));
//! # Ok::<(), dicecup_rules::Error>(())
//! ```
//!
//! | Type | What it is |
//! |---|---|
//! | [`Variant`] | A game and its house rules, under a name such as `farkle` |
//! | [`Setup`] | A variant and its players, checked |
//! | [`Position`] | Where a round stands, without names or history: what solvers and bots work on |
//! | [`Round`] | A setup and the moves made since |
//! | [`Record`] | Round after round: the game file, and its [`Tally`] |

mod bot;
mod common_state;
mod date;
mod dice;
mod error;
mod event;
mod file;
mod games;
mod hint;
mod house_rule;
mod moves;
mod name;
mod next;
mod notation;
#[cfg(feature = "openapi")]
mod openapi;
mod parse;
#[doc(hidden)]
pub mod phrase;
mod places;
mod playoff;
mod position;
mod reason;
mod round;
mod seat;
mod settings;
mod setup;
mod tally;
#[doc(hidden)]
pub mod typed;
mod variant;

pub use bot::Bot;
pub use date::Date;
pub use dice::{Dice, Face};
pub use error::{Error, ErrorKind};
pub use event::{Event, Side, TieFor};
pub use file::{Notes, Record, Rolls, RulesFile};
pub use games::{Board, Game, Rules, blitz, four21, lcr, neighbor};
pub use house_rule::{HouseRule, Values};
pub use moves::Move;
pub use name::Name;
pub use next::{Ending, Next};
pub use places::Places;
#[doc(hidden)]
pub use playoff::Playoff;
pub use position::Position;
pub use reason::{Detail, Due, Reason};
pub use round::Round;
pub use seat::{First, Seat, Seats};
pub use setup::Setup;
pub use tally::{Standing, Tally};
pub use variant::Variant;
