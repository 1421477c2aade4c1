//! Deciding how a round goes on without its referee.
//!
//! The round is written again as a sheet of totals that has the same scores. Here the rules take
//! 500 for a third Blitz in a row:
//!
//! ```text
//! before                      after
//! first = roll                first = Bob         Only the result of the roll for first stays.
//! Ann: 2
//! Bob: 5
//! Bob: 5 5 5 2 3 4            Bob: score 500      A finished turn becomes its total.
//! Bob: bank 5 5 5
//! ...
//! Bob: blitz                  Bob: blitz
//!                             adjust Bob -500     A penalty is written out.
//! Ann: 1 2 3 4 6 6                                A turn under way is entered again.
//! ```

use dicecup_rules::{Error, Event, First, Move, Round, Seat, Setup, Variant};

use super::{Amendment, MadeMove, Replacement, Rewrite, TableRound, rewriter::OldMove};

impl TableRound {
    /// Whether the rules are applied in this round.
    pub fn has_referee(&self) -> bool {
        self.round.setup().rules().has_referee()
    }

    /// Works out all that comes of going on without a referee.
    pub(crate) fn decide_drop_referee(&self) -> Amendment {
        let old_moves = OldMove::all(self);
        let mut added = Vec::new();
        let mut fixed = 0;
        for (index, old) in old_moves.iter().enumerate() {
            let origin = old.origin;
            for mv in old.events.iter().filter_map(as_written_on_paper) {
                added.push(MadeMove { mv, origin });
            }
            // What stands for a move that could not be undone cannot be undone either.
            if index < self.fixed {
                fixed = added.len();
            }
        }
        let everything = Replacement {
            at: 0,
            removed: old_moves.len(),
            added,
        };
        Amendment::DropReferee {
            // A roll for first that is under way has no result.
            first: self.starter().unwrap_or(Seat::from_index(0)),
            rewrite: Rewrite {
                replacements: vec![everything],
                fixed,
            },
        }
    }

    /// This round before its first move, without a referee and with `first` to start.
    pub(crate) fn without_referee(&self, first: Seat) -> Result<Round, Error> {
        let setup = self.round.setup();
        let variant = Variant::from(setup).with_rules([("referee", "false")])?;
        let players = setup.players().to_vec();
        let setup = Setup::from_scores(variant, players, Some(First::Seat(first)), setup.start())?;

        let mut round = Round::new(setup);
        *round.notes_mut() = self.round.notes().clone();
        round.check_notes()?;
        Ok(round)
    }
}

/// The move by which a sheet without a referee records `event`, if it does.
fn as_written_on_paper(event: &Event) -> Option<Move> {
    match *event {
        Event::Banked { points, .. } => Some(Move::Score(points)),
        Event::Blitzed { .. } => Some(Move::Blitz),
        Event::Skipped { .. } => Some(Move::Skip),
        // A referee stops a penalty at 0, and these events tell what it really took.
        Event::Penalised { seat, points, .. } if points != 0 => {
            Some(Move::Adjust(seat, -points.cast_signed()))
        }
        Event::Adjusted { seat, points, .. } if points != 0 => Some(Move::Adjust(seat, points)),
        _ => None,
    }
}
