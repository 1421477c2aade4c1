//! How a table's result enters the book: typed by the organiser, or reported by the table itself.

use dicecup_rules::{Move, Round};

use super::{Contest, ContestFault, Report, TableResult};
use crate::{
    Change, Refusal, Variant,
    commands::Draft,
    records::{Id, LookAlikes, Origin, ResultChange, Source, Turns, round_of},
    table::Growth,
};

impl Draft<'_> {
    /// Enters or corrects the `result` of the table with this `id`.
    pub(super) fn enter_result(
        &mut self,
        contest: &Contest,
        id: Id,
        result: &TableResult,
    ) -> Result<(), Refusal> {
        let (_, table) = contest.table(id).ok_or(ContestFault::NoSuchTable)?;
        if result.edit != table.edit {
            return Err(Refusal::TableChanged);
        }
        let mut players = Vec::new();
        for seat in &table.players {
            let typed = result.players.iter().find(|typed| typed.name == seat.name);
            players.push(typed.ok_or(ContestFault::OtherPeople)?.clone());
        }
        if players.len() != result.players.len() {
            return Err(ContestFault::OtherPeople.into());
        }

        let date = result.date.or(self.context.today());
        let round = round_of(Variant::from(&self.room.plan), date, &players)?;
        if !table.has_result() {
            self.put_result(id, &round, &table.drawn);
            return Ok(());
        }
        let book = &self.table.book;
        let named = book.find(&book.doubles().kept(id).to_string());
        let named = named.ok_or(Refusal::NoSuchResult)?;
        let correction = ResultChange {
            players: Some(players),
            ..ResultChange::default()
        };
        self.add_to_book(|draft| draft.change_result(named, &correction))
    }

    /// Takes in what a table has reported. What the organiser has typed, corrected or taken out
    /// stands, so a report can safely come again.
    pub(crate) fn take_report(mut self, report: &Report) -> Result<Option<Change>, Refusal> {
        let book = &self.table.book;
        let (_, table) = self.table.table_with_pass(report.table, &report.pass)?;
        if report.round.places().is_none() && !table.has_result() {
            return Ok(None);
        }
        let has_everybody = table
            .drawn
            .iter()
            .all(|person| report.people.contains(person));
        let is_same_game = report.round.setup().game() == self.room.plan.rules.game();
        if !is_same_game || !has_everybody {
            return Err(ContestFault::OtherPeople.into());
        }
        if book.outcomes.contains_key(&table.id) {
            let known = book.as_listed(table.id);
            let is_organisers = !known.has_turns() || known.is_corrected() || known.taken_out;
            if is_organisers || known.turns_key() == Some(Turns::of(&report.round).key) {
                return Ok(None);
            }
        }
        // The book keeps only rounds that have ended, so one that is in play again is given up.
        let mut round = report.round.clone();
        if round.position().ending().is_none() {
            round.play(Move::Abandon)?;
        }
        self.put_result(table.id, &round, &report.people);
        self.finish()
    }

    /// Adds `round`, whose seats these `people` had, as the result with this `id`.
    fn put_result(&mut self, id: Id, round: &Round, people: &[Id]) {
        let origin = Origin {
            source: Source::Past,
            time: self
                .table
                .lineage
                .as_ref()
                .map_or(0, |lineage| lineage.time),
            index: self.book.outcomes.len() as u32,
            pot_from: None,
            progress: None,
            released_id: None,
        };
        self.growth = Growth::Rounds;
        self.add_to_book(|draft| {
            let mut outcome = draft.outcome_of(id, origin, round, people);
            // The same people may come to the same figures in two rounds, also by a correction or
            // on two devices. No two results of one upload are ever taken for one game.
            outcome.upload = Some(Id::of("contest"));
            LookAlikes::in_book(draft.book).tell_apart(&mut outcome);
            draft.put(outcome);
        });
    }
}
