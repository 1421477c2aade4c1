//! What is stored, and how it is read back. Families keep their records here for years.
//!
//! The stored types are in `format`, `facts` and `copy`. They are made of strings and numbers alone, and nothing
//! outside this module sees them, so no change to a type in memory can change what is stored. The
//! other files convert between the two, and `released` reads what older formats left unsaid.
//!
//! Three rules keep an entry's meaning fixed:
//!
//! - **An entry records what happened**, and not a request. A correction says which moves went and
//!   which came, and is never decided again.
//! - **A patch applies to the room as it was stored**, and not as this version would write it.
//! - **A round and a plan state every house rule**, so they do not rest on a default or a preset. A
//!   house rule that they do not state did not exist yet, and takes the game's default. So the
//!   default of a new house rule must be the way in which the game was played without it.
//!
//! To store something more, add an optional field in `format`. Never rename, remove or reinterpret
//! one. `tests/table/stored.rs` pins the JSON of each kind of entry.

mod amendment;
mod contest;
mod copy;
mod entry;
mod facts;
mod format;
mod released;
mod room;
mod rounds;
mod values;

pub use entry::Entry;
pub use released::{WholeLog, released_book_id};
pub(crate) use room::RoomJson;
pub(crate) use rounds::{read_one as read_round, write as write_rounds};
