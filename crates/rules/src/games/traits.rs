//! What each game must provide: its fixed facts, how it is set up, and how it is played.

use std::ops::RangeInclusive;

use super::Preset;
use crate::{
    Detail, Dice, Ending, Error, Event, Face, Move, Seat,
    common_state::CommonState,
    house_rule::HouseRuleSet,
    parse,
    phrase::{Facts, Moment},
};

/// The fixed facts of a game.
pub(super) struct GameInfo {
    /// The written name, then its aliases.
    pub names: &'static [&'static str],
    /// The best-known preset comes first.
    pub presets: &'static [Preset],
    pub players: RangeInclusive<usize>,
    /// Whether a roll decides who starts, where the setup does not say.
    pub rolls_for_first: bool,
    pub holdings: Holdings,
    pub names_a_loser: bool,
    pub suits_children: bool,
}

/// What a game's players hold.
#[derive(PartialEq)]
pub(super) enum Holdings {
    /// Their own stake, so that a round has a net gain for each.
    Chips,
    /// Counters that belong to the game.
    Tokens,
    /// A score. There is no pot.
    Points,
}

/// How a game is set up. Each game's `Rules` implements it.
pub(super) trait GameRules: HouseRuleSet {
    const INFO: GameInfo;

    /// The part of a position that is particular to the game.
    type Board: Gameplay;

    /// Refuses house rules that do not go together.
    fn check_combination(&self) -> Result<(), Error> {
        Ok(())
    }

    /// What each player holds at the start, unless the setup says otherwise.
    fn even_start(&self) -> u32;

    /// Says what is wrong with `start`, which is what each seat would hold at the start.
    fn check_start(&self, start: &[u32]) -> Result<(), Detail>;

    /// What the pot holds when the seats hold `start`, which has been checked.
    fn starting_pot(&self, _start: &[u32]) -> u32 {
        0
    }

    /// The board before it is settled who starts.
    fn new_board(&self, seat_count: usize) -> Self::Board;

    /// Whether the players have choices to make.
    fn has_choices(&self) -> bool {
        true
    }

    /// The sign on `face`, where it has one in place of pips.
    fn sign(&self, _face: Face) -> Option<char> {
        None
    }

    /// The holding that the players race to.
    fn target(&self) -> Option<u32> {
        None
    }

    /// What "How to play" states that is not a house rule's own value.
    fn facts(&self) -> Facts {
        Vec::new()
    }

    /// Turns these into the rules of the next round, after one that had this `ending` and `pot`.
    fn carry_over(&mut self, _ending: Ending, _pot: u32) {}
}

/// How a game is played. Each game's `Board` implements it.
///
/// Moves reach it checked. Each method that changes the position leaves in `common.next` what the
/// round needs next, and adds what happened to `events`.
pub(crate) trait Gameplay {
    /// Starts play with the turn of `first`.
    fn begin(&mut self, first: Seat, common: &mut CommonState);

    /// Applies the `dice` that `seat` threw.
    fn roll(&mut self, seat: Seat, dice: Dice, common: &mut CommonState, events: &mut Vec<Event>);

    /// Whether the roll that is due opens a turn.
    fn starts_turn(&self) -> bool;

    /// The legal choices of `seat`, whose choice is due.
    fn choices(&self, _seat: Seat, _common: &CommonState) -> Vec<Move> {
        Vec::new()
    }

    /// Applies a `choice` of `seat`, or a move on paper that was made in its turn.
    fn choose(
        &mut self,
        _seat: Seat,
        _choice: Move,
        _common: &mut CommonState,
        _events: &mut Vec<Event>,
    ) {
    }

    /// Why `choice` is not among the choices of `seat`, if there is a particular reason.
    fn objection(&self, _seat: Seat, _choice: Move, _common: &CommonState) -> Option<Detail> {
        None
    }

    /// Whether a [move on paper](Move::is_on_paper) can stand in for the move that is due.
    fn takes_paper_moves(&self) -> bool {
        false
    }

    /// Checks a `paper_move` in the turn of `mover`, while the game takes such moves.
    fn check_paper_move(
        &self,
        _mover: Seat,
        _paper_move: Move,
        _common: &CommonState,
    ) -> Result<(), Objection> {
        Ok(())
    }

    /// Reads a throw as people type it.
    fn read_dice(&self, text: &str) -> Result<Dice, Error> {
        parse::fold(text).parse()
    }

    /// The dice that a choice which names none may mean, the likeliest first; `None` in a game
    /// where it must name them.
    fn implied_dice(&self) -> Option<Vec<Dice>> {
        None
    }

    /// Whether `seat` still has a part in the round.
    fn is_in(&self, seat: Seat, common: &CommonState) -> bool {
        common.holding(seat) > 0
    }

    /// See [`Position::is_out_of_the_running`](crate::Position::is_out_of_the_running).
    fn is_out_of_the_running(&self, _seat: Seat, _common: &CommonState) -> bool {
        false
    }

    /// How well a seat did that ended with `holding`, and [was in](Gameplay::is_in) the round until
    /// the move numbered `moves_lasted`.
    fn merit(&self, holding: i64, moves_lasted: usize) -> Merit;

    /// See [`Position::facts`](crate::Position::facts).
    fn facts(&self, common: &CommonState) -> Facts;

    /// See [`Position::remarks`](crate::Position::remarks). `in_turn` is whose turn it is.
    fn remarks(&self, _seat: Seat, _in_turn: Option<Seat>, _common: &CommonState) -> Facts {
        Vec::new()
    }

    /// See [`Position::moment`](crate::Position::moment).
    fn moment(&self, before: &CommonState, after: &CommonState, events: &[Event])
    -> Option<Moment>;
}

/// Why a move is illegal, as a clause that follows the name of the player at `seat`.
pub(crate) struct Objection {
    pub seat: Seat,
    pub detail: Detail,
}

/// What decides the places behind the winner. Greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit {
    pub value: i64,
    /// It decides between equal values.
    pub tie_break: usize,
}

impl Merit {
    /// A merit of `value`, with nothing to break a tie.
    pub(super) fn new(value: i64) -> Merit {
        Merit {
            value,
            tie_break: 0,
        }
    }
}
