//! Playing a round's moves again under changed conditions, and noting where they must differ.

use std::ops::Range;

use dicecup_rules::{Error, Event, Move, Position, Round, Seat};

use super::{MadeMove, Origin, Replacement, Rewrite, TableRound};
use crate::Refusal;

/// A move of the round as it stands, with what surrounded it.
pub(super) struct OldMove {
    pub before: Position,
    pub mv: Move,
    pub origin: Origin,
    pub events: Vec<Event>,
}

impl OldMove {
    /// Every move of `table_round`.
    pub fn all(table_round: &TableRound) -> Vec<OldMove> {
        let history = table_round.round.history().zip(&table_round.origins);
        history
            .map(|((before, mv, events), &origin)| OldMove {
                before,
                mv,
                origin,
                events,
            })
            .collect()
    }

    /// The seat that was to move.
    pub fn in_turn(&self) -> Option<Seat> {
        self.before.next().seat()
    }

    /// The whole turn as one move, if this move ended it by a bank, a total or a Blitz.
    pub fn turn_total(&self) -> Option<Move> {
        self.events.iter().find_map(|event| match *event {
            Event::Banked { points, .. } => Some(Move::Score(points)),
            Event::Scored { .. } => Some(self.mv),
            Event::Blitzed { .. } => Some(Move::Blitz),
            _ => None,
        })
    }

    fn ends_turn(&self) -> bool {
        self.mv.is_on_paper() || self.turn_total().is_some()
    }
}

/// The indexes of the turn that has the move at `index`. Where that move stands between turns, or
/// in the roll for first, it is alone.
pub(super) fn turn_around(moves: &[OldMove], index: usize) -> Range<usize> {
    // A total can be entered only where a turn starts.
    let starts_turn = |old: &OldMove| old.before.takes_totals();
    let Some(start) = moves[..=index].iter().rposition(starts_turn) else {
        return index..index + 1;
    };
    if let Some(offset) = moves[index..].iter().position(OldMove::ends_turn) {
        return start..index + offset + 1;
    }
    // The turn is unfinished. If a later move broke the round off in it, the round stays so.
    match moves[index + 1..].last() {
        Some(last) if last.mv.breaks_off() => start..moves.len() - 1,
        _ => start..moves.len(),
    }
}

/// What stands in the new round for one or more old moves.
pub(super) struct Substitute {
    /// How many old moves it stands for.
    pub count: usize,
    /// The new move; `None` if the old ones are dropped.
    pub new: Option<MadeMove>,
}

/// Goes through a round's old moves in order. Each is kept or replaced, and the result is played
/// into a new round, so the rules check it.
pub(super) struct Rewriter<'a> {
    old_moves: &'a [OldMove],
    /// The index of the first old move that is neither kept nor replaced yet.
    next: usize,
    round: Round,
    replacements: Vec<Replacement>,
}

impl<'a> Rewriter<'a> {
    /// Starts to play `old_moves` into the `fresh` round, which has no moves.
    pub fn new(old_moves: &'a [OldMove], fresh: Round) -> Rewriter<'a> {
        Rewriter {
            old_moves,
            next: 0,
            round: fresh,
            replacements: Vec::new(),
        }
    }

    /// The new round so far.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The old move to deal with next, with its index.
    pub fn peek(&self) -> Option<(usize, &'a OldMove)> {
        let old = self.old_moves.get(self.next)?;
        Some((self.next, old))
    }

    /// Plays the next old move as it is.
    pub fn keep(&mut self) -> Result<(), Error> {
        self.round.play(self.old_moves[self.next].mv)?;
        self.next += 1;
        Ok(())
    }

    /// Passes over the next old moves, and plays their `substitute`.
    pub fn replace(&mut self, substitute: Substitute) -> Result<(), Error> {
        if let Some(new) = substitute.new {
            self.round.play(new.mv)?;
        }
        self.replacements.push(Replacement {
            at: self.next,
            removed: substitute.count,
            added: Vec::from_iter(substitute.new),
        });
        self.next += substitute.count;
        Ok(())
    }

    /// What must stand for the next old move, if it answers an offer that the new round lacks.
    ///
    /// With piggybacking, a bank offers its points and its dice to the next player. A turn that is
    /// entered as a total, or is skipped, leaves no dice and so makes no offer. Then `fresh` has
    /// nothing to decline, and a turn that picked up can stand only as its total.
    pub fn substitute_for_lost_offer(&self) -> Result<Option<Substitute>, Refusal> {
        let mv = self.old_moves[self.next].mv;
        let answers_offer = matches!(mv, Move::Fresh | Move::PickUp);
        if !answers_offer || self.round.position().choices().contains(&Move::PickUp) {
            return Ok(None);
        }
        if mv == Move::Fresh {
            return Ok(Some(Substitute {
                count: 1,
                new: None,
            }));
        }
        let end = turn_around(self.old_moves, self.next).end;
        let last = &self.old_moves[end - 1];
        let total = MadeMove {
            mv: last.turn_total().ok_or(Refusal::MidTurn)?,
            origin: last.origin,
        };
        Ok(Some(Substitute {
            count: end - self.next,
            new: Some(total),
        }))
    }

    /// The changes that were made. `fixed` of the new round's moves can no longer be undone.
    pub fn finish(self, fixed: usize) -> Rewrite {
        Rewrite {
            replacements: self.replacements,
            fixed,
        }
    }
}
