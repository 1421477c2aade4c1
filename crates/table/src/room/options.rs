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
    /// What a chip is worth, in hundredths; 0 for nothing.
    pub chip_value: u32,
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

impl Default for Options {
    fn default() -> Options {
        Options {
            rolls: Rolls::Virtual,
            timer: 0,
            locked: false,
            odds: true,
            hints: false,
            children: false,
            chip_value: 0,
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
