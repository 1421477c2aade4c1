//! Changing what has been played: undoing, correcting an entry, and dealing a latecomer in.

use std::{ops::Range, sync::Arc};

use dicecup_rules::{Error, Event, First, Move, Name, Position, Rolls, Round, Seat, Setup};

use crate::{Mover, Recap, round::recap::Made};
use crate::{
    Refusal, TableRound,
    commands::refusal::require,
    round::{MAX_REVISIONS, Revision, Uncorrected},
};

type Step = (Position, Move, Vec<Event>);

/// Whom a move from this position is about.
fn subject((before, input, _): &Step) -> Option<Seat> {
    if let Move::Adjust(seat, _) = input {
        Some(*seat)
    } else {
        before.next().seat()
    }
}

/// The whole turn that a move ends, as one entry.
fn as_total((.., events): &Step) -> Option<Move> {
    events.iter().find_map(|event| match *event {
        Event::Banked { points, .. } => Some(Move::Score(points)),
        Event::Blitzed { .. } => Some(Move::Blitz),
        _ => None,
    })
}

/// The moves of the turn that has the move at `index`, or that move alone where it stands between turns.
fn turn_around(steps: &[Step], index: usize) -> Range<usize> {
    let Some(start) = steps[..=index]
        .iter()
        .rposition(|(before, ..)| before.takes_totals())
    else {
        return index..index + 1;
    };
    let ends = |step: &Step| step.1.is_on_paper() || as_total(step).is_some();
    let unfinished = steps.len() - usize::from(steps[steps.len() - 1].1 == Move::Abandon);
    start
        ..steps[index..]
            .iter()
            .position(ends)
            .map_or(unfinished, |more| index + more + 1)
}

/// The move that stands for the one at `index` in a `round` that is written again, and the index of the last that it
/// stands for. Where there is no longer anything to pick up, a turn that picked up stands as its total.
fn without_lost_offer(
    steps: &[Step],
    index: usize,
    round: &Round,
) -> Result<(Option<Move>, usize), Refusal> {
    match steps[index].1 {
        input if round.position().choices().contains(&Move::PickUp) => Ok((Some(input), index)),
        Move::Fresh => Ok((None, index)),
        Move::PickUp => {
            let last = turn_around(steps, index).end - 1;
            Ok((Some(as_total(&steps[last]).ok_or(Refusal::MidTurn)?), last))
        }
        input => Ok((Some(input), index)),
    }
}

fn without_moves(round: &Round, setup: Setup) -> Round {
    let mut fresh = Round::new(setup);
    fresh.notes_mut().clone_from(round.notes());
    fresh
}

impl TableRound {
    fn after(&self, moves: impl IntoIterator<Item = Move>) -> Result<Round, Error> {
        let mut round = without_moves(&self.round, self.round.setup().clone());
        moves
            .into_iter()
            .try_for_each(|input| round.play(input).map(drop))?;
        Ok(round)
    }

    fn revise(&mut self, revision: Revision) {
        (self.revision, self.revisions) = (Some(revision), self.revisions + 1);
        self.recap = Recap::as_made(&self.round, &self.made);
    }

    /// The correction that was made last, unless a move has been made since.
    pub(crate) fn last_correction(&self) -> Option<&Uncorrected> {
        self.uncorrected
            .as_deref()
            .filter(|before| before.count == self.round.moves().len())
    }

    /// Whose entry an undo would take back; `None` for one that the host made for the table.
    pub(crate) fn last_author(&self) -> Option<Seat> {
        let (seat, entry) = match self.last_correction() {
            Some(&Uncorrected {
                restored: Revision::Restored { seat, entry },
                ..
            }) => (seat, entry),
            _ => (self.recap.last()?.seat?, *self.round.moves().last()?),
        };
        (!entry.is_for_table()).then_some(seat)
    }

    pub(crate) fn undo(&mut self) -> Option<()> {
        if let Some(before) = self
            .uncorrected
            .take_if(|before| before.count == self.round.moves().len())
        {
            self.round = self
                .after(before.moves.iter().map(|&(input, _)| input))
                .ok()?;
            (self.made, self.fixed) = (
                before.moves.iter().map(|&(_, made)| made).collect(),
                before.fixed,
            );
            self.revise(before.restored);
            return Some(());
        }
        let entry = self.round.undo()?;
        self.made.pop();
        let seat = subject(&(self.round.position().clone(), entry, Vec::new()))?;
        self.revise(Revision::Undone { seat, entry });
        Some(())
    }

    /// The entry of this `number`, from 1, with whose it is, if it can be corrected.
    pub(crate) fn correctable(&self, number: usize) -> Result<(Seat, Move), Refusal> {
        require(
            self.round.notes().rolls == Rolls::Real,
            Refusal::VirtualDice,
        )?;
        require(
            self.revisions < MAX_REVISIONS,
            Refusal::TooManyChanges(MAX_REVISIONS as usize),
        )?;
        let step = number
            .checked_sub(1)
            .and_then(|index| self.round.history().nth(index));
        // A bot's dice are virtual at any table.
        let by_hand =
            step.filter(|step| step.1 != Move::Abandon && self.made[number - 1].by != Mover::Bot);
        by_hand
            .and_then(|step| Some((subject(&step)?, step.1)))
            .ok_or(Refusal::NotCorrectable(number))
    }

    /// Reads a move in place of the entry of this `number`; `None` for taking it out.
    pub(crate) fn read_correction(
        &self,
        number: usize,
        text: &str,
    ) -> Result<Option<Move>, Refusal> {
        let before = self.after(self.round.moves().iter().copied().take(number - 1))?;
        Ok((!text.trim().eq_ignore_ascii_case("none"))
            .then(|| before.read_move(text))
            .transpose()?)
    }

    pub(crate) fn correct(&mut self, number: usize, text: &str, by: Mover) -> Result<(), Refusal> {
        let ((seat, old), new) = (
            self.correctable(number)?,
            self.read_correction(number, text)?,
        );
        let steps: Vec<Step> = self.round.history().collect();
        let is_turn = new.is_some_and(|new| new.is_on_paper() && !new.is_for_table());
        let replaced = if is_turn {
            turn_around(&steps, number - 1)
        } else {
            number - 1..number
        };
        require(
            self.made[replaced.clone()]
                .iter()
                .all(|made| made.by != Mover::Bot),
            Refusal::NotCorrectable(number),
        )?;
        let mut round = self.after(
            self.round.moves()[..replaced.start]
                .iter()
                .copied()
                .chain(new),
        )?;
        let mut made: Vec<Made> = self.made[..replaced.start]
            .iter()
            .copied()
            .chain(new.map(|_| Made {
                by,
                corrected: true,
            }))
            .collect();
        let (mut fixed, mut index) = (
            if self.fixed > replaced.start {
                made.len()
            } else {
                self.fixed
            },
            replaced.end,
        );
        while index < steps.len() {
            let (input, last) = without_lost_offer(&steps, index, &round)?;
            if let Some(input) = input {
                // With its name before it, an entry cannot slide to another player.
                let mover = steps[index]
                    .0
                    .next()
                    .seat()
                    .filter(|_| !input.is_for_table());
                let name = mover.map(|seat| format!("{}: ", round.players()[seat.index()]));
                let text = name.unwrap_or_default() + &round.write_move(input);
                let played = round.read_move(&text).and_then(|input| round.play(input));
                played.map_err(|error| self.clash(&steps[index], index + 1, error))?;
                made.push(self.made[last]);
            }
            (fixed, index) = (
                if index < self.fixed {
                    made.len()
                } else {
                    fixed
                },
                last + 1,
            );
        }
        let from = as_total(&steps[replaced.end - 1])
            .filter(|_| is_turn)
            .unwrap_or(old);
        self.uncorrected = Some(Arc::new(Uncorrected {
            moves: self
                .round
                .moves()
                .iter()
                .copied()
                .zip(self.made.iter().copied())
                .collect(),
            fixed: self.fixed,
            count: round.moves().len(),
            restored: Revision::Restored { seat, entry: from },
        }));
        (self.fixed, self.made, self.round) = (fixed, made, round);
        self.revise(Revision::Corrected {
            seat,
            from,
            to: new,
        });
        Ok(())
    }

    fn clash(&self, step: &Step, number: usize, error: Error) -> Refusal {
        let seat = subject(step).map_or(0, Seat::index);
        let earlier = self.recap.sheet[seat]
            .iter()
            .rfind(|cell| cell.number < number)
            .map_or(0, |cell| cell.turn);
        let turn = self
            .is_on_paper()
            .then_some(earlier + usize::from(!step.1.is_for_table()));
        Refusal::Clash {
            number,
            name: self.round.players()[seat].clone(),
            turn,
            error,
        }
    }

    /// Who had the first turn, once that is settled.
    fn starter(&self) -> Option<Seat> {
        let positions = self
            .round
            .history()
            .map(|(before, ..)| before)
            .chain([self.round.position().clone()]);
        { positions }
            .find(|position| !position.is_rolling_for_first())?
            .next()
            .seat()
    }

    /// The index of the seat that a latecomer gets: the last in playing order.
    pub(crate) fn latecomers_seat(&self) -> usize {
        self.starter()
            .map(Seat::index)
            .filter(|&first| first > 0)
            .unwrap_or(self.round.players().len())
    }

    /// The round with a latecomer at `late` and no moves, and the seat that each of the others has in it.
    fn widened(
        &self,
        name: &Name,
        late: usize,
    ) -> Result<(Round, impl Fn(Seat) -> Seat + use<>), Error> {
        let moved =
            move |seat: Seat| Seat::from_index(seat.index() + usize::from(seat.index() >= late));
        let with = |mut items: Vec<String>, new: String| {
            items.insert(late, new);
            items.join(", ")
        };
        let setup = self.round.setup();
        let table = [
            (
                "players",
                with(
                    setup.players().iter().map(Name::to_string).collect(),
                    name.to_string(),
                ),
            ),
            (
                "start",
                with(
                    setup
                        .position()
                        .holdings()
                        .iter()
                        .map(u32::to_string)
                        .collect(),
                    "0".into(),
                ),
            ),
            (
                "first",
                self.starter()
                    .map_or("roll".into(), |first| moved(first).to_string()),
            ),
        ];
        let mut round = without_moves(
            &self.round,
            Setup::new(setup.name(), setup.rules().settings().chain(table))?,
        );
        round.notes_mut().bots = self
            .round
            .notes()
            .bots
            .iter()
            .map(|(&seat, &bot)| (moved(seat), bot))
            .collect();
        Ok((round, moved))
    }

    pub(crate) fn deal_in(&mut self, name: &Name) -> Result<(), Refusal> {
        require(self.is_on_paper() && !self.is_over(), Refusal::NotOnPaper)?;
        let late = Seat::from_index(self.latecomers_seat());
        let (mut round, moved) = self.widened(name, late.index())?;
        let (steps, mut made): (Vec<Step>, Vec<Made>) =
            (self.round.history().collect(), Vec::new());
        let begun = round.setup().first() != First::Roll;
        let mut index = steps
            .iter()
            .position(|(before, ..)| begun && !before.is_rolling_for_first())
            .unwrap_or(steps.len());
        while let Some((_, next, _)) = steps.get(index) {
            if round.position().next().seat() == Some(late) && !next.is_for_table() {
                round.play(Move::Skip)?;
                made.push(Made::default());
            }
            let (input, last) = without_lost_offer(&steps, index, &round)?;
            if let Some(input) = input {
                round.play(if let Move::Adjust(seat, points) = input {
                    Move::Adjust(moved(seat), points)
                } else {
                    input
                })?;
                made.push(self.made[last]);
            }
            index = last + 1;
        }
        self.fixed = if self.fixed > 0 { made.len() } else { 0 };
        (self.uncorrected, self.made, self.round) = (None, made, round);
        self.revise(Revision::DealtIn { seat: late });
        Ok(())
    }
}
