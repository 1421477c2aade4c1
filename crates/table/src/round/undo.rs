//! Deciding what an undo takes back.
//!
//! It takes back the last move, unless a correction or a latecomer came after it: then the
//! corrected move is restored, or the latecomer is dealt out, and a second undo takes the last move
//! back. The skips that the table has made since go with it.

use dicecup_rules::{Move, Seat};

use super::{
    Amendment, LastCorrection, LastDealIn, MAX_REVISIONS, Mover, Replacement, Rewrite, TableRound,
    subject,
};
use crate::Refusal;

/// What an undo would take back.
enum Undoable<'a> {
    Move { seat: Seat, mv: Move },
    Correction(&'a LastCorrection),
    DealIn(&'a LastDealIn),
}

impl TableRound {
    /// Whether the last move, correction or dealing in may be taken back.
    pub fn can_undo(&self) -> bool {
        self.undoable().is_some() && self.check_revisable().is_ok()
    }

    /// Refuses one more undo or correction, if this round has had all that it can.
    pub(crate) fn check_revisable(&self) -> Result<(), Refusal> {
        if self.revisions >= MAX_REVISIONS {
            return Err(Refusal::TooManyCorrections(MAX_REVISIONS as usize));
        }
        Ok(())
    }

    /// Whose move an undo would change; `None` for one that the host made for the table.
    pub(crate) fn seat_to_undo(&self) -> Option<Seat> {
        let (seat, mv) = match self.undoable()? {
            Undoable::Move { seat, mv } => (seat, mv),
            Undoable::Correction(correction) => (correction.seat, correction.original),
            Undoable::DealIn(_) => return None,
        };
        if mv.is_for_table() { None } else { Some(seat) }
    }

    /// Decides the undo that `by` asks for.
    pub(crate) fn decide_undo(&self, by: Mover) -> Result<Amendment, Refusal> {
        Ok(match self.undoable().ok_or(Refusal::NothingToUndo)? {
            Undoable::Move { seat, mv } => Amendment::TakeBack { by, seat, mv },
            Undoable::Correction(correction) => Amendment::Restore {
                by,
                seat: correction.seat,
                mv: correction.original,
                rewrite: self.dropping_skips(&correction.reversal, correction.move_count),
            },
            Undoable::DealIn(deal_in) => Amendment::DealOut {
                seat: deal_in.seat,
                first: deal_in.first,
                rewrite: self.dropping_skips(&deal_in.reversal, deal_in.move_count),
            },
        })
    }

    fn undoable(&self) -> Option<Undoable<'_>> {
        let entered = self.moves_before_skips();
        let is_latest = |move_count| (entered..=self.round.moves().len()).contains(&move_count);
        if let Some(correction) = &self.last_correction
            && is_latest(correction.move_count)
        {
            return Some(Undoable::Correction(correction));
        }
        if let Some(deal_in) = &self.last_deal_in
            && is_latest(deal_in.move_count)
        {
            return Some(Undoable::DealIn(deal_in));
        }
        if entered <= self.fixed {
            return None;
        }
        let mv = self.round.moves()[entered - 1];
        let seat = subject(mv, self.recap.seats_in_turn[entered - 1])?;
        Some(Undoable::Move { seat, mv })
    }

    /// The `reversal` of a change that left `move_count` moves, which also drops the skips since.
    fn dropping_skips(&self, reversal: &Rewrite, move_count: usize) -> Rewrite {
        let mut rewrite = reversal.clone();
        let skips = self.round.moves().len() - move_count;
        if skips > 0 {
            rewrite.replacements.push(Replacement {
                at: move_count,
                removed: skips,
                added: Vec::new(),
            });
        }
        rewrite
    }
}
