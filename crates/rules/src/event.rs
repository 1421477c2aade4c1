//! What a move brought about.

use serde::Serialize;

use crate::{Dice, Seat, Seats};

/// Something that happened. In JSON it is an object whose `type` is the variant in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Event {
    /// `seat` threw `dice`.
    Rolled { seat: Seat, dice: Dice },
    /// `seats` are level in a `contest`, and more dice will break the tie.
    Tied { seats: Seats, contest: TieFor },
    /// `seat` won the roll for first.
    Starts { seat: Seat },
    /// `seat` passed `chips` `to` the neighbour on that `side`.
    Passed {
        seat: Seat,
        to: Seat,
        side: Side,
        chips: u32,
    },
    /// `seat` paid `chips` to the pot.
    Paid { seat: Seat, chips: u32 },
    /// `seat` used a Wild to take a chip `from` a player.
    Took { seat: Seat, from: Seat },
    /// `seat` rolled three Wilds and took the pot of `chips`.
    TookPot { seat: Seat, chips: u32 },
    /// Only `seat` has chips, and must still roll no L, C or R.
    LastHolder { seat: Seat },
    /// The roll of `seat` moved no chip.
    Unmoved { seat: Seat },
    /// The roll would have emptied several players, so `seat` throws again.
    Voided { seat: Seat },
    /// `seat` set `dice` aside for `points`, which brings the points of the turn to `turn`.
    Kept {
        seat: Seat,
        dice: Dice,
        points: u32,
        turn: u32,
    },
    /// Every die of `seat` has scored, and all are thrown again.
    HotDice { seat: Seat },
    /// `seat` banked `points`, for a score of `total`.
    Banked { seat: Seat, points: u32, total: u32 },
    /// Nothing scored for `seat`, who loses the turn's `points`.
    Blitzed { seat: Seat, points: u32 },
    /// `seat` reached the target, and each other player has one more turn.
    FinalRound { seat: Seat },
    /// `seat` holds `dice`, and throws the others again.
    Held { seat: Seat, dice: Dice },
    /// `seat` stands on a `figure`.
    Made { seat: Seat, figure: Dice },
    /// `seat` had the worst figure and took `tokens` from the pot; `best` had the best.
    Loaded { seat: Seat, tokens: u32, best: Seat },
    /// The pot is empty, and unloading begins.
    Unloading,
    /// `seat` had the best figure and gave `tokens` `to` the worst.
    Gave { seat: Seat, to: Seat, tokens: u32 },
    /// `seat` has no tokens, and is safe.
    Safe { seat: Seat },
    /// `seat` won the round, and with it the `pot`.
    Won { seat: Seat, pot: u32 },
    /// `seat` lost the round.
    Lost { seat: Seat },
    /// The round ended with every chip in the `pot`.
    NobodyWon { pot: u32 },
    /// The round was given up.
    Abandoned,
    /// `seat` reached the target, and those who have had a turn fewer have one more.
    EqualTurns { seat: Seat },
    /// A third Blitz in a row cost `seat` these `points`, for a score of `total`.
    Penalised { seat: Seat, points: u32, total: u32 },
    /// `seat` takes the last bank's `points` in hand, and throws the `count` dice that it left.
    PickedUp {
        seat: Seat,
        points: u32,
        count: usize,
    },
    /// `seat` does not pick up, and starts the turn as usual.
    StartedFresh { seat: Seat },
    /// `seat` threw all the dice alike, which wins at once.
    SuddenWin { seat: Seat },
    /// The turn of `seat` passed.
    Skipped { seat: Seat },
    /// The score of `seat` was changed by hand, by `points` to `total`.
    Adjusted { seat: Seat, points: i32, total: u32 },
    /// The round was ended on the scores, before its rules would end it.
    Called,
    /// Without a referee, the turn of `seat` changed its score by `points` to `total`.
    Scored { seat: Seat, points: i32, total: i64 },
    /// Without a referee, the score of `seat` was changed by hand, by `points` to `total`, which
    /// may be below zero. In JSON it is `adjusted` too.
    #[serde(rename = "adjusted")]
    AdjustedFreely { seat: Seat, points: i32, total: i64 },
    /// The round was ended on places that the players gave.
    Placed,
    /// `seats` share first place, and each of them has won.
    SharedFirst { seats: Seats },
    /// `seat` was given last place alone, and so lost the round.
    CameLast { seat: Seat },
}

/// What a tie is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TieFor {
    /// Who starts.
    First,
    /// Who wins.
    Win,
    /// Who has the best figure.
    Best,
    /// Who has the worst figure.
    Worst,
}

/// A way round the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// To the next seat.
    Left,
    /// To the seat before.
    Right,
}
