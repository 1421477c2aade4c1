//! The host's switches.

use dicecup_rules::Rolls;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How quickly bots and "roll for me" move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// Normal, but with no waiting where one person plays a game with choices against bots.
    #[default]
    Auto,
    /// With time to tell every roll.
    Slow,
    /// With time to read every roll.
    Normal,
    /// With time to see every roll.
    Quick,
    /// With hardly a pause.
    Fastest,
}

/// What the chips stand for, in a game for chips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum PlayFor {
    /// Nothing but themselves.
    #[default]
    Chips,
    /// Money, at the table's chip value.
    Money,
    /// A sweet each.
    Sweets,
    /// A present each.
    Presents,
}

impl PlayFor {
    /// What the API calls it.
    pub fn name(self) -> &'static str {
        match self {
            PlayFor::Chips => "chips",
            PlayFor::Money => "money",
            PlayFor::Sweets => "sweets",
            PlayFor::Presents => "presents",
        }
    }
}

/// The host's switches.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
// This puts each switch's default in the API's schema.
#[serde(default)]
pub struct Options {
    /// Whose dice the next round is played with: `real` or `virtual`.
    #[schema(value_type = String)]
    pub rolls: Rolls,
    /// Seconds after which the table moves for a player; 0 for no timer. Real dice have none.
    pub timer: u32,
    /// Whether newcomers are kept from sitting down.
    pub locked: bool,
    /// Whether live odds are shown.
    pub odds: bool,
    /// Whether the coach gives hints.
    pub hints: bool,
    /// Whether this is the children's edition.
    pub children: bool,
    /// What the chips stand for. It is money just where they have a value.
    pub play_for: PlayFor,
    /// What a chip is worth, in hundredths; 0 for nothing.
    pub chip_value: u32,
    /// Whether the money is put on the table before a round, so that nobody owes any after it.
    pub paid_first: bool,
    /// The sign shown with amounts.
    pub currency: String,
    /// The table's name; empty for none. A table that has one is kept even if no round is ever
    /// started.
    pub name: String,
    /// How quickly bots and "roll for me" move.
    pub pace: Pace,
    /// Whether the table rolls for everybody.
    pub roll_for_all: bool,
    /// Whether players can send reactions to the screens.
    pub reactions: bool,
    /// Whether the coach speaks after each choice.
    pub verdicts: bool,
    /// Whether it keeps its owner's games against the computer, from which their profile is drawn.
    pub alone: bool,
}

impl Options {
    /// What a chip is worth in a game for money until the host says, in hundredths.
    pub const USUAL_CHIP_VALUE: u32 = 100;
}

impl Default for Options {
    fn default() -> Options {
        Options {
            rolls: Rolls::Virtual,
            timer: 0,
            locked: false,
            odds: true,
            hints: false,
            children: false,
            play_for: PlayFor::Chips,
            chip_value: 0,
            paid_first: false,
            currency: "$".to_owned(),
            name: String::new(),
            pace: Pace::Auto,
            roll_for_all: false,
            reactions: true,
            verdicts: false,
            alone: false,
        }
    }
}
