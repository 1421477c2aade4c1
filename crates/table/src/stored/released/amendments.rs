//! What came of an undo, a correction or a latecomer, where only the request was stored.
//!
//! The release checked each request before it stored it, so its limits and its refusals are not
//! repeated here. Each function gives the [`Amendment`] that the entry would hold as its outcome.

use std::ops::Range;

use dicecup_rules::{Event, First, Move, Name, Position, Round, Seat};

use crate::{
    Mover, TableRound,
    round::{Amendment, MadeMove, Origin, Replacement, Rewrite},
    table::Fault,
};

/// The undo that `by` asked for in the `latest` round.
pub(in crate::stored) fn undo(latest: &TableRound, by: Mover) -> Result<Amendment, Fault> {
    if let Some(correction) = &latest.last_correction
        && correction.move_count == latest.round.moves().len()
    {
        return Ok(Amendment::Restore {
            by,
            seat: correction.seat,
            mv: correction.original,
            rewrite: correction.reversal.clone(),
        });
    }
    let mut before = latest.round.clone();
    let mv = before.undo().ok_or(Fault::OtherMoves)?;
    let seat = subject(mv, before.position())?;
    Ok(Amendment::TakeBack { by, seat, mv })
}

/// The correction by which `by` put the move `to`, or none, in place of the move of this `number`
/// in the `latest` round.
pub(in crate::stored) fn correction(
    latest: &TableRound,
    number: usize,
    to: Option<Move>,
    by: Mover,
) -> Result<Amendment, Fault> {
    let old_moves = old_moves(latest);
    let index = number.checked_sub(1).ok_or(Fault::OtherMoves)?;
    let corrected = old_moves.get(index).ok_or(Fault::OtherMoves)?;

    // A whole turn replaced every move of its turn.
    let mut replaced = index..index + 1;
    let mut from = corrected.made.mv;
    if matches!(to, Some(Move::Score(_) | Move::Blitz | Move::Skip)) {
        replaced = turn_around(&old_moves, index);
        from = old_moves[replaced.end - 1].turn_total.unwrap_or(from);
    }

    let mut round = Round::new(latest.round.setup().clone());
    for old in &old_moves[..replaced.start] {
        round.play(old.made.mv)?;
    }
    let origin = Origin {
        by,
        corrected: true,
        bot: None,
    };
    let mut added = Vec::new();
    let mut fixed = latest.fixed;
    let mut next = replaced.start;
    while next < old_moves.len() {
        let rewritten = if next == replaced.start {
            Rewritten {
                new: to.map(|mv| MadeMove { mv, origin }),
                end: replaced.end,
            }
        } else {
            without_lost_offer(&old_moves, next, &round)?
        };
        if let Some(new) = rewritten.new {
            round.play(new.mv)?;
            added.push(new);
        }
        if next < latest.fixed {
            fixed = round.moves().len();
        }
        next = rewritten.end;
    }

    Ok(Amendment::Correct {
        by,
        number,
        seat: subject(corrected.made.mv, &corrected.before)?,
        from,
        to,
        rewrite: rewrite_of(replaced.start..old_moves.len(), added, fixed),
    })
}

/// How the latecomer of this `name` was dealt into the `latest` round: last in playing order, with
/// a skip for each turn missed.
pub(in crate::stored) fn deal_in(latest: &TableRound, name: Name) -> Result<Amendment, Fault> {
    let old_moves = old_moves(latest);
    // The roll for first was dropped, and only its result was kept.
    let is_for_first = |old: &&OldMove| old.before.is_rolling_for_first();
    let mut next = old_moves.iter().take_while(is_for_first).count();
    let after_roll = match old_moves.get(next) {
        Some(old) => &old.before,
        None => latest.round.position(),
    };
    let starter = if after_roll.is_rolling_for_first() {
        None
    } else {
        after_roll.next().seat()
    };

    let seat = match starter {
        Some(starter) if starter.index() > 0 => starter,
        _ => Seat::from_index(latest.round.players().len()),
    };
    let moved = |old: Seat| {
        if old < seat {
            old
        } else {
            Seat::from_index(old.index() + 1)
        }
    };
    let first = match starter {
        Some(starter) => First::Seat(moved(starter)),
        None => First::Roll,
    };

    let mut round = latest.with_latecomer(&name, seat, first)?;
    let mut added = Vec::new();
    while let Some(old) = old_moves.get(next) {
        let is_for_table = matches!(
            old.made.mv,
            Move::Abandon | Move::Adjust(..) | Move::Result(_)
        );
        if round.position().next().seat() == Some(seat) && !is_for_table {
            round.play(Move::Skip)?;
            added.push(MadeMove {
                mv: Move::Skip,
                origin: Origin::default(),
            });
        }
        let rewritten = without_lost_offer(&old_moves, next, &round)?;
        if let Some(mut new) = rewritten.new {
            if let Move::Adjust(adjusted, points) = new.mv {
                new.mv = Move::Adjust(moved(adjusted), points);
            }
            round.play(new.mv)?;
            added.push(new);
        }
        next = rewritten.end;
    }

    let fixed = if latest.fixed > 0 { added.len() } else { 0 };
    Ok(Amendment::DealIn {
        name,
        seat,
        first,
        rewrite: rewrite_of(0..old_moves.len(), added, fixed),
    })
}

/// A move of the round before the change.
struct OldMove {
    before: Position,
    made: MadeMove,
    /// The whole turn as one move, if this move ended it by a bank or a Blitz.
    turn_total: Option<Move>,
}

fn old_moves(latest: &TableRound) -> Vec<OldMove> {
    let mut old_moves = Vec::new();
    for ((before, _, events), made) in latest.round.history().zip(latest.made_moves()) {
        let turn_total = events.iter().find_map(|event| match *event {
            Event::Banked { points, .. } => Some(Move::Score(points)),
            Event::Blitzed { .. } => Some(Move::Blitz),
            _ => None,
        });
        old_moves.push(OldMove {
            before,
            made,
            turn_total,
        });
    }
    old_moves
}

/// Whom the move `mv` is about, when it is made from the position `before`.
fn subject(mv: Move, before: &Position) -> Result<Seat, Fault> {
    match mv {
        Move::Adjust(seat, _) => Ok(seat),
        _ => before.next().seat().ok_or(Fault::OtherMoves),
    }
}

/// The indexes of the turn that has the move at `index`, or of that move alone between turns.
fn turn_around(old_moves: &[OldMove], index: usize) -> Range<usize> {
    let starts_turn = |old: &OldMove| old.before.takes_totals();
    let Some(start) = old_moves[..=index].iter().rposition(starts_turn) else {
        return index..index + 1;
    };
    for (later, old) in old_moves.iter().enumerate().skip(index) {
        let is_on_paper = matches!(
            old.made.mv,
            Move::Score(_) | Move::Blitz | Move::Skip | Move::Adjust(..) | Move::Result(_)
        );
        if is_on_paper || old.turn_total.is_some() {
            return start..later + 1;
        }
        if old.made.mv == Move::Abandon && later > index {
            return start..later;
        }
    }
    start..old_moves.len()
}

/// What some old moves in a row became.
struct Rewritten {
    new: Option<MadeMove>,
    /// The index after the last of them.
    end: usize,
}

/// What the old move at `index` became as the next move of the new `round`. Where there was no
/// longer anything to pick up, `fresh` was dropped, and a turn that picked up stood as its total.
fn without_lost_offer(
    old_moves: &[OldMove],
    index: usize,
    round: &Round,
) -> Result<Rewritten, Fault> {
    let made = old_moves[index].made;
    let has_offer = || round.position().choices().contains(&Move::PickUp);
    match made.mv {
        Move::Fresh if !has_offer() => Ok(Rewritten {
            new: None,
            end: index + 1,
        }),
        Move::PickUp if !has_offer() => {
            let end = turn_around(old_moves, index).end;
            let last = &old_moves[end - 1];
            let total = MadeMove {
                mv: last.turn_total.ok_or(Fault::OtherMoves)?,
                origin: last.made.origin,
            };
            Ok(Rewritten {
                new: Some(total),
                end,
            })
        }
        _ => Ok(Rewritten {
            new: Some(made),
            end: index + 1,
        }),
    }
}

/// The rewrite that puts the `added` moves in place of the `removed` ones.
fn rewrite_of(removed: Range<usize>, added: Vec<MadeMove>, fixed: usize) -> Rewrite {
    let replacement = Replacement {
        at: removed.start,
        removed: removed.len(),
        added,
    };
    Rewrite {
        replacements: vec![replacement],
        fixed,
    }
}
