//! Deciding how a latecomer is dealt into a round whose score is kept on paper.
//!
//! The round is written again as if they had been there from the start, last in playing order, and
//! had skipped every turn so far. Here Bob won the roll for first, and then Cy comes:
//!
//! ```text
//! before                      after
//! players = Ann, Bob          players = Ann, Cy, Bob
//! first = roll                first = Bob             Cy took no part in the roll for first,
//! Ann: 2                                              so only its result stays.
//! Bob: 5
//! Bob: score 600              Bob: score 600
//! Ann: score 550              Ann: score 550
//!                             Cy: skip
//! Bob: score 100              Bob: score 100
//! ```

use dicecup_rules::{First, Move, Name, Seat};

use super::{
    Amendment, MadeMove, Origin, TableRound,
    amendment::seat_beside_latecomer,
    rewriter::{OldMove, Rewriter, Substitute},
};
use crate::Refusal;

impl TableRound {
    /// The seat that a latecomer gets, which is the last in playing order.
    pub(crate) fn latecomers_seat(&self) -> Seat {
        match self.starter() {
            Some(starter) if starter.index() > 0 => starter,
            // Before the first seat and after the last are one place, and this way nobody moves.
            _ => Seat::from_index(self.round.players().len()),
        }
    }

    /// Works out all that comes of dealing in a latecomer of this `name`.
    pub(crate) fn decide_deal_in(&self, name: &Name) -> Result<Amendment, Refusal> {
        if !self.is_on_paper() || self.is_over() {
            return Err(Refusal::NotOnPaper);
        }
        let seat = self.latecomers_seat();
        let first = match self.starter() {
            Some(starter) => First::Seat(seat_beside_latecomer(starter, seat)),
            // A roll for first that is under way starts again, with the latecomer in it.
            None => First::Roll,
        };

        let old_moves = OldMove::all(self);
        let mut rewriter = Rewriter::new(&old_moves, self.with_latecomer(name, seat, first)?);
        let is_for_first = |old: &&OldMove| old.before.is_rolling_for_first();
        let count = old_moves.iter().take_while(is_for_first).count();
        if count > 0 {
            rewriter.replace(Substitute { count, new: None })?;
        }
        while let Some((_, old)) = rewriter.peek() {
            play_beside_latecomer(&mut rewriter, old, seat)?;
        }

        // If any move could not be undone, none of those that are written again can be.
        let fixed = match self.fixed {
            0 => 0,
            _ => rewriter.round().moves().len(),
        };
        Ok(Amendment::DealIn {
            name: name.clone(),
            seat,
            first,
            rewrite: rewriter.finish(fixed),
        })
    }

    /// Who had the first turn, once that is settled.
    pub(super) fn starter(&self) -> Option<Seat> {
        let earlier = self.round.history().map(|(before, _, _)| before);
        let mut positions = earlier.chain([self.round.position().clone()]);
        let at_first_turn = positions.find(|position| !position.is_rolling_for_first())?;
        at_first_turn.next().seat()
    }
}

/// Plays the `old` move in the round that has a latecomer at `latecomers_seat`.
fn play_beside_latecomer(
    rewriter: &mut Rewriter,
    old: &OldMove,
    latecomers_seat: Seat,
) -> Result<(), Refusal> {
    let in_turn = rewriter.round().position().next().seat();
    if in_turn == Some(latecomers_seat) && !old.mv.is_for_table() {
        let skip = MadeMove {
            mv: Move::Skip,
            origin: Origin::default(),
        };
        rewriter.replace(Substitute {
            count: 0,
            new: Some(skip),
        })?;
    }

    if let Some(substitute) = rewriter.substitute_for_lost_offer()? {
        rewriter.replace(substitute)?;
    } else if let Move::Adjust(seat, points) = old.mv {
        // An adjustment names a seat, whose player may have moved.
        let adjustment = MadeMove {
            mv: Move::Adjust(seat_beside_latecomer(seat, latecomers_seat), points),
            origin: old.origin,
        };
        rewriter.replace(Substitute {
            count: 1,
            new: Some(adjustment),
        })?;
    } else {
        rewriter.keep()?;
    }
    Ok(())
}
