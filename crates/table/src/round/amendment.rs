//! Carrying out a change to what has been played.
//!
//! An [`Amendment`] says exactly which moves go and which come. Nothing is decided here, so a
//! stored one has the same effect whatever becomes of the code that decided it.

use std::sync::Arc;

use dicecup_rules::{Error, First, Move, Name, Round, Seat, Setup};

use super::{MadeMove, Mover, Recap, TableRound};
use crate::table::Fault;

/// A change to a round other than a move, as it is told to the players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Revision {
    /// A move was taken back.
    Undone {
        /// Whom the move was about.
        seat: Seat,
        /// The move.
        mv: Move,
    },
    /// A move was corrected.
    Corrected {
        /// Whom the move is about.
        seat: Seat,
        /// What it was.
        from: Move,
        /// What it is now; `None` if it was taken out.
        to: Option<Move>,
    },
    /// A correction was taken back.
    Restored {
        /// Whom the move is about.
        seat: Seat,
        /// The move as it was before the correction, and is again.
        mv: Move,
    },
    /// A latecomer was dealt in.
    DealtIn {
        /// Their seat.
        seat: Seat,
    },
    /// That was taken back.
    DealtOut,
    /// The round went on without a referee.
    RefereeDropped,
}

/// A change to what has been played, with all that comes of it.
pub(crate) enum Amendment {
    /// The last move, `mv`, which was about `seat`, is taken back, and with it the skips that the
    /// table has made after it.
    TakeBack { by: Mover, seat: Seat, mv: Move },
    /// The move of this `number`, which is about `seat`, goes `from` one move `to` another or none.
    Correct {
        by: Mover,
        number: usize,
        seat: Seat,
        from: Move,
        to: Option<Move>,
        rewrite: Rewrite,
    },
    /// The last correction is taken back, so that `seat` has the move `mv` again.
    Restore {
        by: Mover,
        seat: Seat,
        mv: Move,
        rewrite: Rewrite,
    },
    /// A latecomer of this `name` gets `seat`, with no points. Whoever sat there and those after
    /// them move on a seat, and `first` is who starts the round in the new numbering.
    DealIn {
        name: Name,
        seat: Seat,
        first: First,
        rewrite: Rewrite,
    },
    /// The latecomer at `seat` is out of the round again, and `first` starts it without them.
    DealOut {
        seat: Seat,
        first: First,
        rewrite: Rewrite,
    },
    /// The round goes on without a referee, and `first` is who started it.
    DropReferee { first: Seat, rewrite: Rewrite },
}

/// How a round's list of moves changes.
#[derive(Clone)]
pub(crate) struct Rewrite {
    /// They are in the order of the list, and do not overlap.
    pub replacements: Vec<Replacement>,
    /// How many moves can no longer be undone afterwards.
    pub fixed: usize,
}

/// Some moves in a row that give way to others.
#[derive(Clone)]
pub(crate) struct Replacement {
    /// The index of the first move that goes, in the list as it was before any replacement.
    pub at: usize,
    /// How many go.
    pub removed: usize,
    pub added: Vec<MadeMove>,
}

/// What it takes to undo the latest correction.
pub(crate) struct LastCorrection {
    /// How many moves the round had after it.
    pub move_count: usize,
    /// Whom the corrected move is about.
    pub seat: Seat,
    /// The move as it was before.
    pub original: Move,
    pub reversal: Rewrite,
    /// The dealing in that can be undone once this correction has been.
    earlier_deal_in: Option<Arc<LastDealIn>>,
}

/// What it takes to undo the dealing in of the latest latecomer.
pub(crate) struct LastDealIn {
    /// How many moves the round had after it.
    pub move_count: usize,
    /// The latecomer's seat.
    pub seat: Seat,
    /// Who started the round before it.
    pub first: First,
    pub reversal: Rewrite,
    /// What can be undone once it has been.
    earlier_correction: Option<Arc<LastCorrection>>,
    earlier_deal_in: Option<Arc<LastDealIn>>,
}

impl TableRound {
    /// Carries out `amendment`.
    pub(crate) fn amend(&mut self, amendment: &Amendment) -> Result<(), Fault> {
        let revision = match *amendment {
            Amendment::TakeBack { seat, mv, .. } => {
                for _ in self.moves_before_skips()..self.round.moves().len() {
                    self.take_back_last();
                }
                if self.take_back_last() != Some(mv) {
                    return Err(Fault::OtherMoves);
                }
                Revision::Undone { seat, mv }
            }
            Amendment::Correct {
                seat,
                from,
                to,
                ref rewrite,
                ..
            } => {
                let reversal = self.rewrite(without_moves(&self.round), rewrite)?;
                self.last_correction = Some(Arc::new(LastCorrection {
                    move_count: self.round.moves().len(),
                    seat,
                    original: from,
                    reversal,
                    earlier_deal_in: self.last_deal_in.take(),
                }));
                Revision::Corrected { seat, from, to }
            }
            Amendment::Restore {
                seat,
                mv,
                ref rewrite,
                ..
            } => {
                self.rewrite(without_moves(&self.round), rewrite)?;
                let undone = self.last_correction.take();
                self.last_deal_in = undone.and_then(|undone| undone.earlier_deal_in.clone());
                Revision::Restored { seat, mv }
            }
            Amendment::DealIn {
                ref name,
                seat,
                first,
                ref rewrite,
            } => {
                let first_before = self.round.setup().first();
                let reversal = self.rewrite(self.with_latecomer(name, seat, first)?, rewrite)?;
                self.last_deal_in = Some(Arc::new(LastDealIn {
                    move_count: self.round.moves().len(),
                    seat,
                    first: first_before,
                    reversal,
                    earlier_correction: self.last_correction.take(),
                    earlier_deal_in: self.last_deal_in.take(),
                }));
                Revision::DealtIn { seat }
            }
            Amendment::DealOut {
                seat,
                first,
                ref rewrite,
            } => {
                self.rewrite(self.without_latecomer(seat, first)?, rewrite)?;
                let undone = self.last_deal_in.take().ok_or(Fault::OtherMoves)?;
                self.last_correction = undone.earlier_correction.clone();
                self.last_deal_in = undone.earlier_deal_in.clone();
                Revision::DealtOut
            }
            Amendment::DropReferee { first, ref rewrite } => {
                self.rewrite(self.without_referee(first)?, rewrite)?;
                self.last_correction = None;
                self.last_deal_in = None;
                Revision::RefereeDropped
            }
        };
        self.revision = Some(revision);
        self.revisions += 1;
        self.recap = Recap::with_origins(&self.round, &self.origins);
        Ok(())
    }

    /// Plays this round's moves, as `rewrite` changes them, into `fresh`, which then becomes the
    /// round. It gives the rewrite that would change them back.
    fn rewrite(&mut self, mut fresh: Round, rewrite: &Rewrite) -> Result<Rewrite, Fault> {
        let old_moves = self.made_moves();
        let mut new_moves = Vec::new();
        let mut reversals = Vec::new();
        let mut next = 0;
        for replacement in &rewrite.replacements {
            let end = replacement.at.saturating_add(replacement.removed);
            let kept = old_moves.get(next..replacement.at);
            let removed = old_moves.get(replacement.at..end);
            new_moves.extend_from_slice(kept.ok_or(Fault::OtherMoves)?);
            reversals.push(Replacement {
                at: new_moves.len(),
                removed: replacement.added.len(),
                added: removed.ok_or(Fault::OtherMoves)?.to_vec(),
            });
            new_moves.extend_from_slice(&replacement.added);
            next = end;
        }
        new_moves.extend_from_slice(&old_moves[next..]);

        for made in &new_moves {
            fresh.play(made.mv)?;
        }
        let reversal = Rewrite {
            replacements: reversals,
            fixed: self.fixed,
        };
        self.round = fresh;
        self.origins = new_moves.iter().map(|made| made.origin).collect();
        self.fixed = rewrite.fixed;
        Ok(reversal)
    }

    /// This round before its first move, with a latecomer of this `name` at `seat`, and with
    /// `first` to start. `seat` is one of the round's seats, or the one after the last.
    pub(crate) fn with_latecomer(
        &self,
        name: &Name,
        seat: Seat,
        first: First,
    ) -> Result<Round, Error> {
        let setup = self.round.setup();
        let mut players = setup.players().to_vec();
        players.insert(seat.index(), name.clone());
        let mut scores = setup.position().scores();
        scores.insert(seat.index(), 0);
        let setup = Setup::from_scores(setup.into(), players, Some(first), Some(scores))?;

        let mut notes = self.round.notes().clone();
        let bots = notes.bots.into_iter();
        notes.bots = bots
            .map(|(old, bot)| (seat_beside_latecomer(old, seat), bot))
            .collect();
        let mut round = Round::new(setup);
        *round.notes_mut() = notes;
        Ok(round)
    }

    /// This round before its first move, without the latecomer at `seat`, and with `first` to
    /// start.
    pub(crate) fn without_latecomer(&self, seat: Seat, first: First) -> Result<Round, Error> {
        let setup = self.round.setup();
        let mut players = setup.players().to_vec();
        players.remove(seat.index());
        let mut scores = setup.position().scores();
        scores.remove(seat.index());
        let setup = Setup::from_scores(setup.into(), players, Some(first), Some(scores))?;

        let mut notes = self.round.notes().clone();
        notes.bots.remove(&seat);
        let bots = notes.bots.into_iter();
        notes.bots = bots
            .map(|(old, bot)| (seat_without_latecomer(old, seat), bot))
            .collect();
        let mut round = Round::new(setup);
        *round.notes_mut() = notes;
        Ok(round)
    }
}

/// Where whoever has `seat` sits once the latecomer at `latecomers_seat` has gone.
fn seat_without_latecomer(seat: Seat, latecomers_seat: Seat) -> Seat {
    if seat > latecomers_seat {
        Seat::from_index(seat.index() - 1)
    } else {
        seat
    }
}

/// `round` as it was before its first move.
pub(super) fn without_moves(round: &Round) -> Round {
    let mut fresh = Round::new(round.setup().clone());
    *fresh.notes_mut() = round.notes().clone();
    fresh
}

/// Where whoever had `seat` sits once a latecomer has taken `latecomers_seat`.
pub(super) fn seat_beside_latecomer(seat: Seat, latecomers_seat: Seat) -> Seat {
    if seat < latecomers_seat {
        seat
    } else {
        Seat::from_index(seat.index() + 1)
    }
}
