//! What an organiser can ask of a contest, in the form that the API takes it.

use dicecup_rules::{Date, Name};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Measure;
use crate::records::{Id, NewLine};

/// Something asked of a contest by its table's owner.
#[derive(Clone, Debug)]
pub enum ContestCommand {
    /// Begin the contest, or change its format or its people.
    Change(ContestChange),
    /// Draw the next round.
    Draw(NewDraw),
    /// Change the round of this number.
    ChangeRound(usize, RoundChange),
    /// Take back the draw of the last round, which has this number.
    TakeBack(usize),
    /// Enter or correct the result of the table with this id.
    Enter(Id, TableResult),
}

/// A change to a contest. What is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ContestChange {
    /// How many sit at a full table, and in the final. It is 4 at first.
    #[schema(minimum = 2, maximum = 10)]
    pub size: Option<usize>,
    /// What it is ranked by. At first that is `score` in a game for points, and else `places`.
    pub ranking: Option<Measure>,
    /// How long a round lasts; 0 for no clock.
    #[schema(maximum = 600)]
    pub minutes: Option<u32>,
    /// Those who have come. Any who are new are entered.
    #[schema(value_type = Vec<String>)]
    pub present: Vec<Name>,
    /// Entrants who have not come, or have left.
    #[schema(value_type = Vec<String>)]
    pub absent: Vec<Name>,
    /// Who has won the roll-offs for the final, in order.
    #[schema(value_type = Option<Vec<String>>)]
    pub roll_off: Option<Vec<Name>>,
}

/// How a round is seated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum DrawBy {
    /// So that people meet as many others as they can.
    #[default]
    Lot,
    /// The best at the first table, the next at the second, and so on.
    Standings,
    /// The best at one table, whose places stand above all others.
    Final,
}

/// The next round.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewDraw {
    /// The number that it is to have, so that a request which comes twice draws once.
    #[schema(example = 1)]
    pub number: usize,
    /// How it is seated.
    #[serde(default)]
    pub by: DrawBy,
}

/// A change to one round.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoundChange {
    /// Two people who change places. One of them may be an entrant who has none.
    #[schema(value_type = Option<Vec<String>>, min_items = 2, max_items = 2)]
    pub swap: Option<[Name; 2]>,
    /// True starts its clock afresh, and false takes the clock away.
    pub clock: Option<bool>,
}

/// How one table's game has ended.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TableResult {
    /// Each of the table's people, in any order.
    pub players: Vec<NewLine>,
    /// The table's `edit`, as the sender saw it. It is refused if another result has come since.
    #[schema(value_type = Option<String>)]
    pub edit: Option<Id>,
    /// The organiser's own day, in place of the server's.
    #[schema(value_type = Option<String>, format = Date)]
    pub date: Option<Date>,
}
