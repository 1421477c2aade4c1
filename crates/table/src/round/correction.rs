//! Deciding a correction: another move in place of one that was entered by hand.
//!
//! Ann and Bob play Farkle with real dice and piggybacking. They notice that Ann's second turn,
//! which ended with move 4, was worth 600, and correct that move to `score 600`:
//!
//! ```text
//!     before                  after
//! 1   Ann: score 500          Ann: score 500
//! 2   Bob: score 500          Bob: score 500
//! 3   Ann: 5 5 5 2 3 4        Ann: score 600     A total replaces the whole turn.
//! 4   Ann: bank 5 5 5
//! 5   Bob: pick-up            Bob: score 600     A total leaves no dice to pick up, so the
//! 6   Bob: 1 2 3                                 turn that did so stands as its own total.
//! 7   Bob: bank 1
//! 8   Ann: score 300          Ann: score 300     Every other move is played again as it was.
//! ```
//!
//! The outcome is two replacements: one of moves 3 and 4, and one of moves 5 to 7.
//!
//! A correction can make a later move illegal. If a player's opening turn becomes a bust, say, the
//! 300 that they scored next is under the opening. Then the correction is refused as a
//! [`Refusal::Clash`], which names that later move.
//!
//! A correction can also bring the end of the round forward. That is refused as
//! [`Refusal::EndsEarlier`], unless the host has asked for the moves after the new end to go.

use std::ops::Range;

use dicecup_rules::{Error, Move, Round, Seat};

use super::{
    Amendment, MadeMove, Mover, Origin, Rewrite, TableRound,
    amendment::without_moves,
    rewriter::{OldMove, Rewriter, Substitute, turn_around},
    subject,
};
use crate::{Correction, Refusal};

/// What people give in place of a move, to take the move out.
const NO_MOVE: &str = "none";

/// A correction that has been read, and has yet to be tried against the later moves.
pub(crate) struct ProposedCorrection<'a> {
    table_round: &'a TableRound,
    old_moves: Vec<OldMove>,
    /// The index of the move to correct.
    index: usize,
    /// Whom that move is about.
    seat: Seat,
    /// The move in its place; `None` takes it out.
    new: Option<Move>,
    /// Whether the moves go that would come after the end of the round.
    may_end_earlier: bool,
}

impl TableRound {
    /// Reads `correction` as one of this round.
    pub(crate) fn propose_correction(
        &self,
        correction: &Correction,
    ) -> Result<ProposedCorrection<'_>, Refusal> {
        let number = correction.number;
        let text = &correction.text;
        if !self.has_real_dice() {
            return Err(Refusal::VirtualDice);
        }
        self.check_revisable()?;
        let old_moves = OldMove::all(self);
        if !(1..=old_moves.len()).contains(&number) {
            return Err(Refusal::NotCorrectable(number));
        }
        let index = number - 1;
        let old = &old_moves[index];
        // A bot's dice are virtual at any table.
        if old.mv == Move::Abandon || old.origin.by == Mover::Bot {
            return Err(Refusal::NotCorrectable(number));
        }
        let seat = subject(old.mv, old.in_turn()).ok_or(Refusal::NotCorrectable(number))?;

        let new = if text.trim().eq_ignore_ascii_case(NO_MOVE) {
            None
        } else {
            // What `bank` or `Ann: 500` means depends on where the round stood.
            let mut before = without_moves(&self.round);
            for earlier in &old_moves[..index] {
                before.play(earlier.mv)?;
            }
            Some(before.read_move(text)?)
        };
        Ok(ProposedCorrection {
            table_round: self,
            old_moves,
            index,
            seat,
            new,
            may_end_earlier: correction.end_earlier,
        })
    }
}

impl ProposedCorrection<'_> {
    /// The seat whose player may make this correction; `None` if only the host may.
    pub fn owner(&self) -> Option<Seat> {
        let old = self.old_moves[self.index].mv;
        let is_for_table = old.is_for_table() || self.new.is_some_and(Move::is_for_table);
        if is_for_table || self.may_end_earlier {
            None
        } else {
            Some(self.seat)
        }
    }

    /// Works out all that comes of the correction, which `by` makes.
    pub fn decide(&self, by: Mover) -> Result<Amendment, Refusal> {
        let number = self.index + 1;
        let mut replaced = self.index..self.index + 1;
        let mut from = self.old_moves[self.index].mv;
        if self.new.is_some_and(is_whole_turn) {
            replaced = turn_around(&self.old_moves, self.index);
            // The players are told of one total that gives way to another.
            if let Some(total) = self.old_moves[replaced.end - 1].turn_total() {
                from = total;
            }
        }
        let is_by_bot = |old: &OldMove| old.origin.by == Mover::Bot;
        if self.old_moves[replaced.clone()].iter().any(is_by_bot) {
            return Err(Refusal::NotCorrectable(number));
        }
        Ok(Amendment::Correct {
            by,
            number,
            seat: self.seat,
            from,
            to: self.new,
            rewrite: self.rewrite(replaced, by)?,
        })
    }

    /// Plays the round again with the new move in place of the `replaced` ones.
    fn rewrite(&self, replaced: Range<usize>, by: Mover) -> Result<Rewrite, Refusal> {
        let origin = Origin {
            by,
            corrected: true,
            bot: self.old_moves[self.index].origin.bot,
        };
        let fresh = without_moves(&self.table_round.round);
        let mut rewriter = Rewriter::new(&self.old_moves, fresh);
        let mut fixed = 0;
        while let Some((index, _)) = rewriter.peek() {
            if index < replaced.start {
                rewriter.keep()?;
            } else if index == replaced.start {
                rewriter.replace(Substitute {
                    count: replaced.len(),
                    new: self.new.map(|mv| MadeMove { mv, origin }),
                })?;
            } else if is_needless_skip(rewriter.round(), &self.old_moves[index]) {
                rewriter.replace(Substitute {
                    count: 1,
                    new: None,
                })?;
            } else if rewriter.round().position().ending().is_some() {
                if !self.may_end_earlier {
                    return Err(Refusal::EndsEarlier);
                }
                rewriter.replace(Substitute {
                    count: self.old_moves.len() - index,
                    new: None,
                })?;
            } else {
                let substitute = rewriter.substitute_for_lost_offer()?;
                play_later_move(&mut rewriter, &self.old_moves[index], substitute)
                    .map_err(|error| self.clash(index, error))?;
            }
            // What stands for a move that could not be undone cannot be undone either.
            if index < self.table_round.fixed {
                fixed = rewriter.round().moves().len();
            }
        }
        Ok(rewriter.finish(fixed))
    }

    /// The refusal for the later move at `index`, which the rules would refuse with `error`.
    fn clash(&self, index: usize, error: Error) -> Refusal {
        let number = index + 1;
        let old = &self.old_moves[index];
        let seat_index = subject(old.mv, old.in_turn()).map_or(0, Seat::index);

        let column = &self.table_round.recap.sheet[seat_index];
        let cell_before = column.iter().rfind(|cell| cell.number < number);
        let turns_before = cell_before.map_or(0, |cell| cell.turn);
        let turn = if !self.table_round.is_on_paper() {
            None
        } else if old.mv.is_for_table() {
            // An adjustment is no turn, and stands in the row of the turn before it.
            Some(turns_before)
        } else {
            Some(turns_before + 1)
        };
        Refusal::Clash {
            number,
            name: self.table_round.round.players()[seat_index].clone(),
            turn,
            error,
        }
    }
}

/// Whether `mv` is a whole turn: a score, a Blitz or a skip.
fn is_whole_turn(mv: Move) -> bool {
    mv.is_on_paper() && !mv.is_for_table()
}

/// Whether `old` is a skip that the table made, for a turn that does not come next in `round`.
fn is_needless_skip(round: &Round, old: &OldMove) -> bool {
    let position = round.position();
    let is_due = position.next().seat() == old.in_turn() && position.takes_totals();
    old.origin.by == Mover::Table && !is_due
}

/// Plays the `old` move that comes after a correction, or its `substitute` if it needs one.
fn play_later_move(
    rewriter: &mut Rewriter,
    old: &OldMove,
    substitute: Option<Substitute>,
) -> Result<(), Error> {
    let Some(substitute) = substitute else {
        check_same_player(rewriter.round(), old, old.mv)?;
        return rewriter.keep();
    };
    if let Some(new) = substitute.new {
        check_same_player(rewriter.round(), old, new.mv)?;
    }
    rewriter.replace(substitute)
}

/// Refuses `mv` as the next move of `round` if it would slide to another player than the one who
/// made the `old` move.
fn check_same_player(round: &Round, old: &OldMove, mv: Move) -> Result<(), Error> {
    if let Some(seat) = old.in_turn()
        && round.position().next().seat() != Some(seat)
        && !mv.is_for_table()
    {
        // The rules word the refusal, as for a line of a game file that is out of turn.
        let name = &round.players()[seat.index()];
        round.read_move(&format!("{name}: {mv}"))?;
    }
    Ok(())
}
