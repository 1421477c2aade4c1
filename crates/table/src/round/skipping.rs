//! Skipping whoever is away from a round whose score is kept on paper.
//!
//! The skips belong to the entry that brings an absent player's turn about, so nobody ever sees the
//! round wait for them. Here Bob leaves in the middle of a turn:
//!
//! ```text
//! before                  after
//! Ann: score 500          Ann: score 500
//! Bob: 5 5 5 2 3 4        Bob: skip           A turn that nobody will finish is withdrawn.
//! Bob: keep 5 5 5
//! ```
//!
//! The rules have no skip in the roll for first, so there the host throws for them.

use dicecup_rules::{Move, Seat};

use super::{Mover, Origin, Recap, TableRound};
use crate::table::Fault;

/// The turns that pass because their players are away.
pub(crate) struct Skips {
    /// How many moves of a turn under way are taken back first.
    pub withdrawn: usize,
    /// Who is skipped, in order.
    pub seats: Vec<Seat>,
}

impl TableRound {
    /// Decides which turns pass now, if any. `is_away` tells whose seat is empty.
    pub(crate) fn decide_skips(&self, is_away: impl Fn(Seat) -> bool) -> Option<Skips> {
        let mut position = self.round.position().clone();
        if !self.is_on_paper() || position.is_rolling_for_first() {
            return None;
        }
        // With nobody left the turn would go round for ever, so the round waits.
        let mut all_seats = (0..self.round.players().len()).map(Seat::from_index);
        if !is_away(position.next().seat()?) || all_seats.all(&is_away) {
            return None;
        }

        let mut withdrawn = 0;
        if !position.takes_totals() {
            let history = self.round.history().enumerate();
            let turn_starts = history.filter(|(_, (before, _, _))| before.takes_totals());
            let (index, (before, _, _)) = turn_starts.last()?;
            withdrawn = self.round.moves().len() - index;
            position = before;
        }

        let mut seats = Vec::new();
        while let Some(seat) = position.next().seat()
            && is_away(seat)
            && position.play(Move::Skip).is_ok()
        {
            seats.push(seat);
        }
        Some(Skips { withdrawn, seats })
    }

    /// Carries out `skips`.
    pub(crate) fn skip(&mut self, skips: &Skips) -> Result<(), Fault> {
        if skips.withdrawn > 0 {
            for _ in 0..skips.withdrawn {
                self.take_back_last().ok_or(Fault::OtherMoves)?;
            }
            let move_count = self.round.moves().len();
            self.fixed = self.fixed.min(move_count);
            self.last_correction
                .take_if(|correction| correction.move_count > move_count);
            self.recap = Recap::with_origins(&self.round, &self.origins);
        }
        for &seat in &skips.seats {
            if self.round.position().next().seat() != Some(seat) {
                return Err(Fault::OtherMoves);
            }
            self.play(Move::Skip, Origin::from(Mover::Table))?;
        }
        Ok(())
    }

    /// How many moves it has, without the skips that the table has made after the last of them.
    pub fn moves_before_skips(&self) -> usize {
        let is_entered = |origin: &Origin| origin.by != Mover::Table;
        let last_entered = self.origins.iter().rposition(is_entered);
        last_entered.map_or(0, |index| index + 1)
    }
}
