//! Seating a contest's rounds, changing them and taking them back.

use std::collections::HashMap;

use super::{
    Contest, ContestFault, ContestRound, DrawBy, Format, NewDraw, Part, RoundChange, Seating,
    draw::{self, History},
};
use crate::{Refusal, commands::Draft, records::Id};

const MILLIS_PER_MINUTE: u64 = 60_000;

impl Draft<'_> {
    pub(super) fn draw(&mut self, contest: &Contest, request: &NewDraw) -> Result<(), Refusal> {
        let number = contest.rounds.len() + 1;
        let is_final = request.by == DrawBy::Final;
        let size = contest.format.size;
        let mut present: Vec<Id> = contest
            .present_by_rank()
            .iter()
            .map(|rank| rank.person)
            .collect();
        if request.number != number {
            return Err(Refusal::TableChanged);
        }
        self.check_size(size)?;
        if let Some(fault) = contest.obstacle_to_draw(request.by) {
            return Err(fault.into());
        }

        if is_final {
            present.truncate(size);
        } else {
            // A roll-off says nothing of a tie that comes about later.
            let roll_off = Vec::new();
            self.put_parts([Part::Format(Format {
                roll_off,
                ..contest.format.clone()
            })]);
        }
        let indices: Vec<usize> = (0..present.len()).collect();
        let tables = match request.by {
            DrawBy::Lot => {
                let seed = (self.context.seed_for)(number as u32).bot_randomness(0);
                self.history_of(contest, &mut present)
                    .draw(&indices, size, seed)
            }
            DrawBy::Standings | DrawBy::Final => draw::seat_in_order(&indices, size),
        };
        let people_at = |table: Vec<usize>| table.into_iter().map(|index| present[index]).collect();
        let seating = Seating {
            tables: tables.into_iter().map(people_at).collect(),
            is_final,
            clock_ends: None,
        };
        self.put_parts([Part::Round { number, seating }]);
        Ok(())
    }

    /// Who has met whom at `contest`, by their indices among `people`. Any who are not among those
    /// yet are added at the end.
    fn history_of(&self, contest: &Contest, people: &mut Vec<Id>) -> History {
        let mut indices: HashMap<Id, usize> = people.iter().copied().zip(0..).collect();
        let mut index_of = |drawn: &Id| {
            let person = self.book.root(*drawn);
            *indices.entry(person).or_insert_with(|| {
                people.push(person);
                people.len() - 1
            })
        };
        let mut rounds: Vec<draw::Tables> = Vec::new();
        for round in &contest.rounds {
            let tables = round.tables.iter();
            rounds.push(
                tables
                    .map(|table| table.drawn.iter().map(&mut index_of).collect())
                    .collect(),
            );
        }
        let mut history = History::new(people.len());
        for tables in &rounds {
            history.add(tables);
        }
        history
    }

    pub(super) fn change_round(
        &mut self,
        contest: &Contest,
        number: usize,
        change: &RoundChange,
    ) -> Result<(), Refusal> {
        let round = contest.rounds.get(number.wrapping_sub(1));
        let round = round.ok_or(Refusal::NoSuchResult)?;
        let mut seating = round.seating();
        if let Some([one, other]) = &change.swap {
            let pair = [
                self.entrant(Some(contest), one)?,
                self.entrant(Some(contest), other)?,
            ];
            self.swap(round, &mut seating, pair)?;
        }
        if let Some(is_running) = change.clock {
            let length = MILLIS_PER_MINUTE * u64::from(contest.format.minutes);
            seating.clock_ends = (is_running && length > 0).then_some(self.context.now + length);
        }
        self.put_parts([Part::Round { number, seating }]);
        Ok(())
    }

    /// Lets each of a `pair` have the other's place in `seating`, which is that of `round`.
    fn swap(
        &self,
        round: &ContestRound,
        seating: &mut Seating,
        pair: [Id; 2],
    ) -> Result<(), Refusal> {
        for (table, people) in round.tables.iter().zip(&mut seating.tables) {
            for (person, partner) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                let mut drawn = table.drawn.iter();
                let Some(seat) = drawn.position(|&drawn| self.book.root(drawn) == person) else {
                    continue;
                };
                if table.has_result() {
                    return Err(ContestFault::HasResult.into());
                }
                people[seat] = partner;
            }
        }
        // Somebody who was entered under two names may have two places.
        let seating = seating.clone();
        let part = Part::Round {
            number: round.number,
            seating,
        };
        if !part.is_sound() {
            return Err(ContestFault::OtherPeople.into());
        }
        Ok(())
    }

    pub(super) fn take_back(&mut self, contest: &Contest, number: usize) -> Result<(), Refusal> {
        let last = contest.rounds.last().filter(|last| last.number == number);
        if last.ok_or(Refusal::TableChanged)?.has_results() {
            return Err(ContestFault::HasResult.into());
        }
        let seating = Seating::default();
        self.put_parts([Part::Round { number, seating }]);
        Ok(())
    }
}

impl Contest {
    /// How many of its entrants the next draw would seat.
    pub fn present_count(&self) -> usize {
        self.entrants
            .iter()
            .filter(|entrant| entrant.present)
            .count()
    }

    /// Why the next round cannot be seated `by` that way, if it cannot.
    pub fn obstacle_to_draw(&self, by: DrawBy) -> Option<ContestFault> {
        let present = self.present_count();
        if self.final_round().is_some() {
            Some(ContestFault::FinalIsSeated)
        } else if present < 2 {
            Some(ContestFault::TooFewPresent)
        } else if present > Contest::MAX_ENTRANTS {
            Some(ContestFault::TooManyEntrants)
        } else if by == DrawBy::Final {
            (!self.tie_at_cut().is_empty()).then_some(ContestFault::TieAtCut)
        } else {
            (self.rounds.len() >= Contest::MAX_ROUNDS).then_some(ContestFault::TooManyRounds)
        }
    }
}
