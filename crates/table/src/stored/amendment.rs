//! Changes to what has been played, to and from their stored form.

use dicecup_rules::{First, Move, Name, Round, Seat};

use super::{
    format::{self, CorrectionOutcome, DealInOutcome, Step, UndoOutcome},
    released,
};
use crate::{
    Mover, TableRound,
    round::{Amendment, MadeMove, Origin, Replacement, Rewrite, Skips},
    table::Fault,
};

/// The text of a correction that takes its move out.
const TAKEN_OUT: &str = "none";

pub(super) fn write(amendment: &Amendment) -> Step {
    match amendment {
        Amendment::TakeBack { by, seat, mv } => Step::Undo {
            by: (*by).into(),
            outcome: Some(UndoOutcome {
                seat: seat.number(),
                text: mv.to_string(),
                rewrite: None,
            }),
        },
        Amendment::Restore {
            by,
            seat,
            mv,
            rewrite,
        } => Step::Undo {
            by: (*by).into(),
            outcome: Some(UndoOutcome {
                seat: seat.number(),
                text: mv.to_string(),
                rewrite: Some(write_rewrite(rewrite)),
            }),
        },
        Amendment::Correct {
            by,
            number,
            seat,
            from,
            to,
            rewrite,
        } => Step::Correct {
            number: *number,
            text: match to {
                Some(mv) => mv.to_string(),
                None => TAKEN_OUT.to_owned(),
            },
            by: (*by).into(),
            outcome: Some(CorrectionOutcome {
                seat: seat.number(),
                from: from.to_string(),
                rewrite: write_rewrite(rewrite),
            }),
        },
        Amendment::DealIn {
            name,
            seat,
            first,
            rewrite,
        } => Step::DealIn {
            name: name.to_string(),
            outcome: Some(DealInOutcome {
                seat: seat.number(),
                first: write_first(*first),
                rewrite: write_rewrite(rewrite),
            }),
        },
        Amendment::DealOut {
            seat,
            first,
            rewrite,
        } => Step::DealOut {
            seat: seat.number(),
            first: write_first(*first),
            rewrite: write_rewrite(rewrite),
        },
        Amendment::DropReferee { first, rewrite } => Step::DropReferee {
            first: first.number(),
            rewrite: write_rewrite(rewrite),
        },
    }
}

fn write_first(first: First) -> Option<usize> {
    match first {
        First::Seat(starter) => Some(starter.number()),
        First::Roll => None,
    }
}

pub(super) fn write_skips(skips: &Skips) -> format::Skips {
    format::Skips {
        withdrawn: skips.withdrawn,
        seats: skips.seats.iter().map(|seat| seat.number()).collect(),
    }
}

fn write_rewrite(rewrite: &Rewrite) -> format::Rewrite {
    let write_move = |made: &MadeMove| format::AddedMove {
        text: made.mv.to_string(),
        by: made.origin.by.into(),
        corrected: made.origin.corrected,
        bot: made.origin.bot.map(|bot| bot.to_string()),
    };
    let write_replacement = |replacement: &Replacement| format::Replacement {
        at: replacement.at,
        removed: replacement.removed,
        added: replacement.added.iter().map(write_move).collect(),
    };
    format::Rewrite {
        replacements: rewrite.replacements.iter().map(write_replacement).collect(),
        fixed: rewrite.fixed,
    }
}

/// Reads an undo that `by` made in the `latest` round.
pub(super) fn read_undo(
    latest: &TableRound,
    by: Mover,
    outcome: Option<&UndoOutcome>,
) -> Result<Amendment, Fault> {
    let Some(outcome) = outcome else {
        return released::undo(latest, by);
    };
    let round = &latest.round;
    let seat = read_seat(outcome.seat, round.players().len())?;
    let mv = round.read_move(&outcome.text)?;
    Ok(match &outcome.rewrite {
        None => Amendment::TakeBack { by, seat, mv },
        Some(rewrite) => Amendment::Restore {
            by,
            seat,
            mv,
            rewrite: read_rewrite(rewrite, round)?,
        },
    })
}

/// Reads a correction by which `by` put `text` in place of the move of this `number` in the
/// `latest` round.
pub(super) fn read_correction(
    latest: &TableRound,
    number: usize,
    text: &str,
    by: Mover,
    outcome: Option<&CorrectionOutcome>,
) -> Result<Amendment, Fault> {
    let round = &latest.round;
    let to: Option<Move> = match text {
        TAKEN_OUT => None,
        _ => Some(round.read_move(text)?),
    };
    let Some(outcome) = outcome else {
        return released::correction(latest, number, to, by);
    };
    Ok(Amendment::Correct {
        by,
        number,
        seat: read_seat(outcome.seat, round.players().len())?,
        from: round.read_move(&outcome.from)?,
        to,
        rewrite: read_rewrite(&outcome.rewrite, round)?,
    })
}

/// Reads how a latecomer of this `name` was dealt into the `latest` round.
pub(super) fn read_deal_in(
    latest: &TableRound,
    name: Name,
    outcome: Option<&DealInOutcome>,
) -> Result<Amendment, Fault> {
    let Some(outcome) = outcome else {
        return released::deal_in(latest, name);
    };
    let seats = latest.round.players().len() + 1;
    let seat = read_seat(outcome.seat, seats)?;
    let first = read_first(outcome.first, seats)?;
    // The new moves name seats as they are numbered with the latecomer.
    let widened = latest.with_latecomer(&name, seat, first)?;
    Ok(Amendment::DealIn {
        name,
        seat,
        first,
        rewrite: read_rewrite(&outcome.rewrite, &widened)?,
    })
}

/// Reads how the latecomer at the seat numbered `seat` was dealt out of the `latest` round.
pub(super) fn read_deal_out(
    latest: &TableRound,
    seat: usize,
    first: Option<usize>,
    rewrite: &format::Rewrite,
) -> Result<Amendment, Fault> {
    let seats = latest.round.players().len();
    let seat = read_seat(seat, seats)?;
    let first = read_first(first, seats - 1)?;
    // The new moves name seats as they are numbered without the latecomer.
    let rewrite = read_rewrite(rewrite, &latest.without_latecomer(seat, first)?)?;
    Ok(Amendment::DealOut {
        seat,
        first,
        rewrite,
    })
}

/// Reads the `skips` that were made in the `latest` round.
pub(super) fn read_skips(latest: &TableRound, skips: &format::Skips) -> Result<Skips, Fault> {
    let mut seats = Vec::new();
    for &number in &skips.seats {
        seats.push(read_seat(number, latest.round.players().len())?);
    }
    Ok(Skips {
        withdrawn: skips.withdrawn,
        seats,
    })
}

/// Reads how the `latest` round went on without a referee, with the seat numbered `first` to start.
pub(super) fn read_drop_referee(
    latest: &TableRound,
    first: usize,
    rewrite: &format::Rewrite,
) -> Result<Amendment, Fault> {
    let first = read_seat(first, latest.round.players().len())?;
    let rewrite = read_rewrite(rewrite, &latest.without_referee(first)?)?;
    Ok(Amendment::DropReferee { first, rewrite })
}

/// Reads `rewrite`, whose moves are for `round`. A stored move spells out its dice, so it reads the
/// same wherever that round stands.
fn read_rewrite(rewrite: &format::Rewrite, round: &Round) -> Result<Rewrite, Fault> {
    let mut replacements = Vec::new();
    for replacement in &rewrite.replacements {
        let mut added = Vec::new();
        for stored in &replacement.added {
            let origin = Origin {
                by: stored.by.into(),
                corrected: stored.corrected,
                bot: stored.bot.as_deref().map(str::parse).transpose()?,
            };
            let mv = round.read_move(&stored.text)?;
            added.push(MadeMove { mv, origin });
        }
        replacements.push(Replacement {
            at: replacement.at,
            removed: replacement.removed,
            added,
        });
    }
    Ok(Rewrite {
        replacements,
        fixed: rewrite.fixed,
    })
}

/// Who starts a round of this many `seats`: the seat of this `number`, or whoever wins a roll.
fn read_first(number: Option<usize>, seats: usize) -> Result<First, Fault> {
    match number {
        Some(number) => Ok(First::Seat(read_seat(number, seats)?)),
        None => Ok(First::Roll),
    }
}

/// The seat of this `number` in a round that has this many `seats`.
fn read_seat(number: usize, seats: usize) -> Result<Seat, Fault> {
    if !(1..=seats).contains(&number) {
        return Err(Fault::NoSuchSeat);
    }
    Ok(Seat::from_index(number - 1))
}
