//! What an organiser does to a contest: its format, its people and its draws.

use std::collections::{HashMap, HashSet};

use dicecup_rules::Name;

use super::{
    Contest, ContestChange, ContestCommand, ContestFault, ContestRound, DrawBy, Format, Measure,
    NewDraw, Part, RoundChange, Seating,
    draw::{self, History},
};
use crate::{Change, Refusal, commands::Draft, records::Id};

const USUAL_SIZE: usize = 4;
const MILLIS_PER_MINUTE: u64 = 60_000;

impl Draft<'_> {
    /// Runs a `command` to the table's contest.
    pub(crate) fn run_contest(
        mut self,
        command: &ContestCommand,
    ) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        let table = self.table;
        let contest = table.book.contest().ok_or(ContestFault::NoContest);
        match command {
            ContestCommand::Change(change) => self.change_contest(contest.ok(), change)?,
            ContestCommand::Draw(request) => self.draw(contest?, request)?,
            ContestCommand::ChangeRound(number, change) => {
                self.change_round(contest?, *number, change)?
            }
            ContestCommand::TakeBack(number) => self.take_back(contest?, *number)?,
            ContestCommand::Enter(id, result) => self.enter_result(contest?, *id, result)?,
        }
        self.make_pass_secret();
        self.finish()
    }

    fn put_parts(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.add_to_book(|draft| parts.into_iter().for_each(|part| draft.put_part(part)));
    }

    /// The entrant of `contest` who has this `name`.
    fn entrant(&self, contest: Option<&Contest>, name: &Name) -> Result<Id, Refusal> {
        let person = self.book.person_in_sheet(name).map(|id| self.book.root(id));
        let mut entrants = contest.iter().flat_map(|contest| &contest.entrants);
        let entrant = entrants.find(|entrant| Some(entrant.person) == person);
        Ok(entrant
            .ok_or_else(|| Refusal::NotInBook(name.clone()))?
            .person)
    }

    fn change_contest(
        &mut self,
        contest: Option<&Contest>,
        change: &ContestChange,
    ) -> Result<(), Refusal> {
        if change.present.len().max(change.absent.len()) > Contest::MAX_ENTRANTS {
            return Err(ContestFault::TooManyEntrants.into());
        }
        let format = self.changed_format(contest, change)?;
        self.put_parts([Part::Format(format)]);

        let mut listed = HashSet::new();
        if let Some(name) = change.present.iter().find(|&name| !listed.insert(name)) {
            return Err(Refusal::NameAddedTwice(name.clone()));
        }
        let mut absent = HashSet::new();
        for name in &change.absent {
            absent.insert(self.entrant(contest, name)?);
        }
        let book = self.book.clone();
        self.add_to_book(|draft| {
            for person in draft.people_in_sheet(&change.present)? {
                draft.put_part(Part::Entrant {
                    person,
                    is_present: true,
                });
            }
            // Somebody who was entered under two names has left under both.
            for fact in book.contest_facts.values() {
                if let Part::Entrant { person, .. } = fact.part
                    && absent.contains(&book.root(person))
                {
                    draft.put_part(Part::Entrant {
                        person,
                        is_present: false,
                    });
                }
            }
            Ok::<_, Refusal>(())
        })?;

        let count = |contest: Option<&Contest>| contest.map_or(0, |contest| contest.entrants.len());
        if count(self.book.contest()) > count(contest).max(Contest::MAX_ENTRANTS) {
            return Err(ContestFault::TooManyEntrants.into());
        }
        Ok(())
    }

    fn changed_format(
        &self,
        contest: Option<&Contest>,
        change: &ContestChange,
    ) -> Result<Format, Refusal> {
        let is_for_points = self.room.plan.rules.game().is_for_points();
        let mut format = match contest {
            Some(contest) => contest.format.clone(),
            None => Format {
                size: USUAL_SIZE,
                ranking: if is_for_points {
                    Measure::Score
                } else {
                    Measure::Places
                },
                minutes: 0,
                roll_off: Vec::new(),
            },
        };
        if let Some(size) = change.size {
            self.check_size(size)?;
            format.size = size;
        }
        if change.ranking == Some(Measure::Score) && !is_for_points {
            return Err(Refusal::NoScores);
        }
        format.ranking = change.ranking.unwrap_or(format.ranking);
        format.minutes = change.minutes.unwrap_or(format.minutes);
        if format.minutes > Format::MAX_MINUTES {
            return Err(Refusal::OutOfRange("minutes", 0, Format::MAX_MINUTES));
        }
        if let Some(names) = &change.roll_off {
            format.roll_off.clear();
            for name in names {
                let person = self.entrant(contest, name)?;
                if format.roll_off.contains(&person) {
                    return Err(Refusal::NameAddedTwice(name.clone()));
                }
                format.roll_off.push(person);
            }
        }
        Ok(format)
    }

    /// Refuses tables of a `size` that the game cannot seat.
    fn check_size(&self, size: usize) -> Result<(), Refusal> {
        let (least, most) = Format::SIZES.into_inner();
        let most = most.min(self.room.plan.max_players());
        if !(least..=most).contains(&size) {
            return Err(Refusal::OutOfRange("size", least as u32, most as u32));
        }
        Ok(())
    }

    fn draw(&mut self, contest: &Contest, request: &NewDraw) -> Result<(), Refusal> {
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

    fn change_round(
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

    fn take_back(&mut self, contest: &Contest, number: usize) -> Result<(), Refusal> {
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
    /// Why the next round cannot be seated `by` that way, if it cannot.
    pub fn obstacle_to_draw(&self, by: DrawBy) -> Option<ContestFault> {
        let present = self.present_by_rank().len();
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
