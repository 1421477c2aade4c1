//! Score sheets as people keep them: workbooks, CSV and pasted cells.
//!
//! [`read`] is a pure function of a file's bytes and some [`Choices`]. It takes three steps: the
//! cells, their layout, and the games. Where two readings would give different results, a game has
//! a [`Question`] in place of its round, and one of the question's answers is a further choice.
//!
//! ```
//! use dicecup_sheets::{Choices, read};
//!
//! let choices = Choices::from_pairs([("game", "farkle")]).unwrap();
//! let reading = read(b"Ann;Bob\n550;\n300;1,000\n850;1,000", &choices).unwrap();
//! let round = reading.games[0].round.as_ref().unwrap();
//! assert_eq!(round.position().scores(), [850, 1000]);
//! ```
//!
//! A [`Problem`] and a [`Note`] are data, and have no sentences here. Later releases may add kinds
//! of them, so match them with a wildcard.

mod cells;
mod choices;
mod game_file;
mod games;
mod layout;
mod limits;
mod note;
mod place;
mod problem;
mod reading;

pub use choices::{Choices, DateOrder, Holds, Names};
pub use game_file::FileKind;
pub use limits::Limit;
pub use note::Note;
pub use place::{CellId, GameId, Line, Part};
pub use problem::{Answer, Problem, Question};
pub use reading::{Column, Game, Player, Reading, Role, Row, Tab, read};
