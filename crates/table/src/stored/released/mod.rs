//! The readers of released formats. **Nothing here may change what it does.**
//!
//! Released versions left some things unsaid, and worked them out from their own code at each load.
//! These files are frozen copies of just that code. They repeat parts of `round` and of the rules
//! crate on purpose, so that those can change without changing what an old entry means.
//!
//! | Written by | What it left unsaid | Read by |
//! |---|---|---|
//! | Database 1, and early database 2 | The later fields and house rules of a room | `room` |
//! | Databases 1 and 2 | House rules that had their default or their preset's value | `rules` |
//! | Databases 1 and 2 | What came of an undo, a correction or a latecomer | `amendments` |
//! | Databases 1 and 2, the app's store 1 and its copies | The facts of the record book | `log`, with `book`, `people` and `ledger` |

mod amendments;
mod book;
mod ledger;
mod log;
mod people;
mod room;
mod rules;

pub(super) use amendments::{correction, deal_in, undo};
pub(super) use log::read_copy;
pub use log::{WholeLog, released_book_id};
pub(super) use room::upgraded_room;
pub(super) use rules::unstated_rules;
