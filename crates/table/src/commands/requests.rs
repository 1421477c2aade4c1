//! What people can ask of a table, in the form that the API takes it.

use std::collections::BTreeMap;

use dicecup_rules::{Date, Name, Rolls};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    Pace, PlayFor, TakeIn,
    contest::{ContestCommand, Report},
    records::{Additions, Id, ResultChange},
};

/// Something asked of a table.
#[derive(Clone, Debug)]
pub enum Command {
    /// Take a seat, or add a bot.
    Join(NewSeat),
    /// Change a seat.
    ChangeSeat {
        /// The number of the seat, from 1.
        seat: usize,
        /// What changes.
        change: SeatChange,
    },
    /// Remove a seat.
    RemoveSeat {
        /// The number of the seat, from 1.
        seat: usize,
    },
    /// Seats people in an order, between rounds.
    OrderSeats(SeatOrder),
    /// Change the game, its rules or the host's switches.
    Configure(Settings),
    /// Start the first or the next round.
    Start(NewRound),
    /// Make a move, or take one back.
    Move(NewMove),
    /// Replace a move of a round that is played with real dice.
    Correct(Correction),
    /// Add to the next round's seed.
    AddEntropy(Entropy),
    /// Bid to take over as host; from the host, turn such a bid down.
    ClaimHost,
    /// Take one's bid back; from the host, turn it down.
    WithdrawClaim,
    /// Mark every debt as paid.
    Settle,
    /// Make this the key of the private host link, in place of any other; or have none.
    SetHostKey(Option<String>),
    /// Become the host by that key.
    UseHostKey(String),
    /// Become the owner and the host. The caller has found that the sender keeps the whole store.
    TakeOwnership,
    /// Add past games to the record book.
    /// [`Table::add_past_command`](crate::Table::add_past_command) makes this.
    AddPast(Additions),
    /// Correct a result, take it out or put it back.
    ChangeResult {
        /// What names it, as [`Book::find`](crate::records::Book::find) takes that.
        id: String,
        /// What changes.
        change: ResultChange,
    },
    /// Count two names as one person.
    JoinPeople(SamePerson),
    /// Undo that for the person with this id.
    PartPeople(Id),
    /// Run the record book's contest.
    Contest(ContestCommand),
    /// Take in the result of one of that contest's tables.
    Report(Box<Report>),
    /// Take the seat of the player with this id, at a table that was opened for a contest. The
    /// caller has found that the sender has its pass.
    TakeSeat(u32),
    /// Merge a copy into the table.
    TakeIn(TakeIn),
    /// Delete the table, so that only its owner can still find it.
    Delete,
    /// Bring it back.
    Restore,
}

/// The start of a round.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// The host's own day, where it may not be the server's.
    #[schema(value_type = Option<String>, format = Date, example = "2026-03-08")]
    pub date: Option<Date>,
}

/// Two names in the record book that are one person's.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SamePerson {
    /// The name that goes.
    #[schema(value_type = String)]
    pub from: Name,
    /// The name that stays.
    #[schema(value_type = String)]
    pub to: Name,
}

/// Another move in place of one that was made with real dice.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// The version of the table that it answers.
    pub version: u64,
    /// The number of the move in the latest round, counted from 1.
    pub number: usize,
    /// A move as in a game file. A whole turn replaces every move of its turn, and `none` only
    /// takes the move out.
    #[serde(rename = "move")]
    #[schema(example = "score 650")]
    pub text: String,
    /// Host only: if the round then ends earlier than it did, true takes out the moves after that.
    #[serde(default)]
    pub end_earlier: bool,
}

/// A table's game and switches. What is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// A game or a preset. Giving it puts every house rule that `rules` leaves out back to its
    /// default.
    #[schema(example = "lcr")]
    pub game: Option<String>,
    /// House rules by key, with `first` and `start`. In a new table, `players` gives the host those
    /// seats.
    #[schema(value_type = Option<Object>, example = json!({"chips": 5}))]
    pub rules: Option<BTreeMap<String, Value>>,
    /// `virtual` (the default) or `real`.
    #[schema(value_type = Option<String>, pattern = "^(real|virtual)$")]
    pub rolls: Option<Rolls>,
    /// Seconds after which the table moves for a player; 0 for no timer.
    #[schema(maximum = 3600)]
    pub timer: Option<u32>,
    /// Whether newcomers are kept from sitting down.
    pub locked: Option<bool>,
    /// Whether live odds are shown.
    pub odds: Option<bool>,
    /// Whether the coach gives hints.
    pub hints: Option<bool>,
    /// Whether this is the children's edition.
    pub children: Option<bool>,
    /// What the chips stand for. Anything but `money` takes their value away, and `money` makes
    /// them worth 100 if they have none.
    pub play_for: Option<PlayFor>,
    /// Whether the money is put on the table before a round, so that nobody owes any after it.
    pub paid_first: Option<bool>,
    /// What a chip is worth, in hundredths: from the round in play on.
    #[schema(maximum = 100_000_000)]
    pub chip_value: Option<u32>,
    /// The sign shown with amounts.
    #[schema(max_length = 4)]
    pub currency: Option<String>,
    /// True gives the chip value and the sign to every round that is not settled yet.
    #[serde(default)]
    pub revalue: bool,
    /// The table's name; empty for none.
    #[schema(max_length = 48)]
    pub name: Option<String>,
    /// How quickly bots and "roll for me" move.
    pub pace: Option<Pace>,
    /// Whether the table rolls for everybody.
    pub roll_for_all: Option<bool>,
    /// Whether players can send reactions to the screens.
    pub reactions: Option<bool>,
    /// Whether the coach speaks after each choice.
    pub verdicts: Option<bool>,
    /// Whether it keeps its owner's games against the computer, from which their profile is drawn.
    pub alone: Option<bool>,
}

/// A change to one seat, by its player or the host. What is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatChange {
    /// A new name, which nobody else in the record book has. Their results follow it.
    pub name: Option<String>,
    /// A bot to play the seat, or null to take the seat back from one.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>)]
    pub bot: Option<Option<String>>,
    /// Whether the table rolls for this player.
    pub auto: Option<bool>,
    /// Whether the player sits out from the next round on. Where the game has no room, false waits
    /// for some.
    pub out: Option<bool>,
    /// Host only, between rounds: the number that the seat moves to.
    pub position: Option<usize>,
    /// Host only: true parts the seat from its device, so that whoever joins under its name gets
    /// it. False gives it back.
    pub open: Option<bool>,
    /// Host only: true makes this player the host; for an open seat, once it is taken.
    pub host: Option<bool>,
    /// Their picture: `cat`, `frog`, `bear`, `owl`, `rabbit`, `pig`, `fox`, `mouse`, `panda`,
    /// `chick`, `dog` or `octopus`.
    pub picture: Option<String>,
    /// Host only: true deals them into the round in play, if its score is kept on paper.
    #[serde(default)]
    pub deal_in: bool,
}

/// Reads a key that is there, so that a null differs from a key that is left out.
pub(crate) fn present<'de, D, T>(value: D) -> Result<Option<Option<T>>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    Option::deserialize(value).map(Some)
}

/// The order in which people sit.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatOrder {
    /// Their names, clockwise. Whoever is left out comes after them.
    #[schema(example = json!(["Ann"]))]
    pub names: Vec<String>,
}

/// Somebody who sits down.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeat {
    /// Their name.
    #[schema(example = "Ann")]
    pub name: String,
    /// From the host: `level-1` to `level-5`, `best`, `casual`, `random` or `bank-at-N`.
    pub bot: Option<String>,
    /// Sit out for now. Where the game has no room one must, and is dealt in as soon as it has.
    #[serde(default)]
    pub out: bool,
    /// False refuses a name that has played here before, so that a newcomer can be asked before
    /// getting its results.
    pub returning: Option<bool>,
    /// Host only: true deals them into the round in play, if its score is kept on paper.
    #[serde(default)]
    pub deal_in: bool,
}

/// A move.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMove {
    /// The version of the table that it answers.
    pub version: u64,
    /// A move as in a game file, `roll` for virtual dice, or `undo`. From the host, `no-referee`
    /// goes on just keeping the score.
    #[serde(rename = "move")]
    #[schema(example = "roll")]
    pub text: String,
}

/// A device's own randomness.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Entropy {
    /// The table's `next_round.commit`, which the device should remember.
    pub commit: String,
    /// What the device adds to that seed.
    #[schema(pattern = "^[0-9a-fA-F]{2,64}$")]
    pub entropy: String,
}
