//! Deciding what an undo takes back.
//!
//! It takes back the last move, unless a correction came after it: then the corrected move is
//! restored, and a second undo takes the last move back. Dealing a latecomer in cannot be undone.

use dicecup_rules::Seat;

use super::{Amendment, LastCorrection, MAX_REVISIONS, Mover, TableRound, subject};
use crate::Refusal;

impl TableRound {
    /// Whether the last move or correction may be taken back.
    pub fn can_undo(&self) -> bool {
        let has_move_to_undo = self.round.moves().len() > self.fixed;
        let has_correction_to_undo = self.correction_to_undo().is_some();
        (has_move_to_undo || has_correction_to_undo) && self.revisions < MAX_REVISIONS
    }

    /// Whose move an undo would change; `None` for one that the host made for the table.
    pub(crate) fn seat_to_undo(&self) -> Option<Seat> {
        let (seat, mv) = match self.correction_to_undo() {
            Some(correction) => (correction.seat, correction.original),
            None => (self.recap.last()?.seat?, *self.round.moves().last()?),
        };
        if mv.is_for_table() { None } else { Some(seat) }
    }

    /// Decides the undo that `by` asks for.
    pub(crate) fn decide_undo(&self, by: Mover) -> Result<Amendment, Refusal> {
        if let Some(correction) = self.correction_to_undo() {
            return Ok(Amendment::Restore {
                by,
                seat: correction.seat,
                mv: correction.original,
                rewrite: correction.reversal.clone(),
            });
        }
        let mv = *self.round.moves().last().ok_or(Refusal::NothingToUndo)?;
        let in_turn = self.recap.last().and_then(|played| played.seat);
        let seat = subject(mv, in_turn).ok_or(Refusal::NothingToUndo)?;
        Ok(Amendment::TakeBack { by, seat, mv })
    }

    /// The latest correction, unless moves that came after it are still there.
    fn correction_to_undo(&self) -> Option<&LastCorrection> {
        let correction = self.last_correction.as_deref();
        correction.filter(|correction| correction.move_count == self.round.moves().len())
    }
}
