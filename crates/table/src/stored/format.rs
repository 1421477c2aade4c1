//! The JSON of an entry, as plain serde types.
//!
//! Names, bots, dates and moves are strings, written as in a game file. A device is the hash of its
//! token, and a seed is its hex digits. No type here has `Debug`, which would show the seeds.

use std::collections::{BTreeMap, BTreeSet};

use json_patch::Patch;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::facts::Lineage;
use crate::records::Id;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    /// The whole [`Room`], where a table opens or a round starts. Database 1 has it at every
    /// change. It stays as text, because later patches apply to exactly this JSON.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Box<RawValue>>,
    /// Any other change to the room, as a JSON Patch (RFC 6902), so that what is stored follows
    /// what changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub patch: Option<Patch>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
    /// The turns that passed after all that, because their players were away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skips: Option<Skips>,
    /// That of the latest round, where one starts or a released log is upgraded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lineage: Option<Lineage>,
    /// Whether facts of the record book are stored with it.
    #[serde(default, skip_serializing_if = "is_false")]
    pub facts: bool,
    /// Whether the table can be loaded from it on, though no round starts.
    #[serde(default, skip_serializing_if = "is_false")]
    pub opens: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Skips {
    /// How many moves of a turn under way were taken back first.
    pub withdrawn: usize,
    /// Who was skipped, in order. Seats count from 1.
    pub seats: Vec<usize>,
}

/// What an entry does beside changing the room.
///
/// An undo, a correction or a latecomer without an `outcome` is from a release that stored only the
/// request.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(super) enum Step {
    /// The round of this `number` begins as the game `file` has it.
    Start {
        number: u32,
        file: String,
        seed: String,
        /// What the record book has gained since the round before began. Only database 2 has it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        earlier: Option<Vec<BookEvent>>,
    },
    /// A move. It names seats by number, so that it still reads after a rename.
    Move { text: String, by: Mover },
    Undo {
        by: Mover,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        outcome: Option<UndoOutcome>,
    },
    /// The players of the latest round have these names, by seat.
    Relabel { players: Vec<String> },
    /// In a released log: whoever had the name `from` has the name `to`.
    Rename { from: String, to: String },
    /// The move of this `number` becomes the one in `text`, or is taken out if that is `none`.
    Correct {
        number: usize,
        text: String,
        by: Mover,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        outcome: Option<CorrectionOutcome>,
    },
    DealIn {
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        outcome: Option<DealInOutcome>,
    },
    /// The latecomer at `seat` is out of the round again. It is played again with the seat `first`
    /// to start, or with a roll for first if that is null.
    DealOut {
        seat: usize,
        first: Option<usize>,
        rewrite: Rewrite,
    },
    /// The round goes on without a referee. It is played again with the seat `first` to start, and
    /// with its moves as `rewrite` changes them.
    DropReferee { first: usize, rewrite: Rewrite },
    /// In a released log: games that were played elsewhere, as a game file.
    Past { file: String },
    /// In a released log: one of those games is taken out again.
    Strike {
        #[serde(rename = "whence")]
        id: RoundId,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mover {
    Player,
    Host,
    Bot,
    Timer,
    Table,
}

// What came of an undo, a correction or a latecomer. Seats count from 1.

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct UndoOutcome {
    /// Whom the move is about.
    pub seat: usize,
    /// The move that was taken back, or the one that is there again after a correction.
    pub text: String,
    /// How a correction was taken back. Without it, the round's last move was, with the skips that
    /// the table had made after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rewrite: Option<Rewrite>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct CorrectionOutcome {
    /// Whom the move is about.
    pub seat: usize,
    /// The move as it was, or the total of the turn that was replaced.
    pub from: String,
    pub rewrite: Rewrite,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DealInOutcome {
    /// The latecomer's seat, in which they start with no points.
    pub seat: usize,
    /// The seat that starts the round afterwards; null if the players roll for it.
    pub first: Option<usize>,
    pub rewrite: Rewrite,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Rewrite {
    pub replacements: Vec<Replacement>,
    /// How many moves can no longer be undone afterwards.
    pub fixed: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Replacement {
    /// The index of the first move that goes, in the list as it was before any replacement.
    pub at: usize,
    /// How many moves go.
    pub removed: usize,
    pub added: Vec<AddedMove>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct AddedMove {
    pub text: String,
    pub by: Mover,
    /// Whether it is marked as corrected.
    #[serde(default, skip_serializing_if = "is_false")]
    pub corrected: bool,
    /// The bot whose move it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

// The room. Its fields mean what those of the same name mean in memory.

#[derive(Serialize, Deserialize)]
pub(super) struct Room {
    pub host: String,
    /// A released room has neither this nor the next four. Its host is its owner.
    pub owner: Option<String>,
    #[serde(default)]
    pub table_id: Id,
    #[serde(default)]
    pub book_ids: BTreeSet<Id>,
    #[serde(default)]
    pub options_changed_at: u64,
    #[serde(default)]
    pub lineup_changed_at: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_key: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deleted_at: Option<u64>,
    pub claim: Option<Claim>,
    pub seats: Vec<Seat>,
    pub plan: Plan,
    pub options: Options,
    /// What a chip is worth in the latest round, in hundredths of `round_currency`.
    pub round_chip_value: u32,
    pub round_currency: String,
    pub next_id: u32,
    /// Each is an id and a name.
    pub departed: Vec<(u32, String)>,
    pub next_seed: String,
    /// Each is a device and the hex digits that it added.
    pub entropy: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pass_secret: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest_link: Option<super::contest::Link>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Claim {
    pub device: String,
    pub due: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Seat {
    pub id: u32,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<Id>,
    /// A seat that is `open` or `leaving` has none, and no seat is both.
    pub device: Option<String>,
    pub bot: Option<String>,
    pub auto: bool,
    /// Whether they do not play the next round.
    pub out: bool,
    /// Whether they are `out` only for lack of room.
    pub waiting: bool,
    pub open: bool,
    /// While it is `open`: the device that held it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_device: Option<String>,
    /// While it is `open`: whether whoever takes it becomes the host.
    pub brings_role: bool,
    pub leaving: bool,
    /// While it is `leaving`: whether it was a bot's own seat.
    #[serde(default, skip_serializing_if = "is_false")]
    pub was_bot: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    /// The name of the game or the preset.
    pub game: String,
    /// Every house rule, and `first` and `start` where the host has said.
    pub rules: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Options {
    pub rolls: Rolls,
    pub timer: u32,
    pub locked: bool,
    pub odds: bool,
    pub hints: bool,
    pub children: bool,
    pub chip_value: u32,
    pub currency: String,
    pub name: String,
    pub pace: Pace,
    pub roll_for_all: bool,
    pub reactions: bool,
    pub verdicts: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub alone: bool,
    /// What the chips stand for, where they have no value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub treats: Option<Treats>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub paid_first: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Treats {
    Sweets,
    Presents,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Rolls {
    Real,
    Virtual,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Pace {
    Auto,
    Slow,
    Normal,
    Quick,
    Fastest,
}

// What the first releases stored of the record book. It is read only where a log is damaged.

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum BookEvent {
    Finished(Outcome),
    /// The old name and the new.
    Renamed(String, String),
    Struck(RoundId),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum RoundId {
    /// The number of one of the table's rounds.
    Played(u32),
    /// The version of the entry that added a past game, and its index there.
    Added(u64, u32),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Outcome {
    #[serde(rename = "whence")]
    pub id: RoundId,
    pub date: Option<String>,
    pub game: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<(String, String)>,
    pub lines: Vec<Line>,
    pub first: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loser: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unwon: Option<u32>,
    pub pot: u32,
    #[serde(rename = "moves")]
    pub moves_hash: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Line {
    pub name: String,
    pub place: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub net: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_turn: Option<u32>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub bot: bool,
}

pub(super) fn is_false(flag: &bool) -> bool {
    !flag
}
