//! The facts of a record book, to and from their JSON. A store and a copy hold them alike.
//!
//! Their fields mean what those of the same name mean in memory.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{contest, entry::read_json, format::is_false, values::read_name};
use crate::{
    Damage, PlayedBy,
    records::{self, ChipValue, Id, Origin, TurnsNote},
    table::{self, Fault},
};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Facts {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Person>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<Outcome>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settlements: Vec<Settlement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contest: Vec<contest::Fact>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Edit {
    id: Id,
    at: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<Id>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Person {
    id: Id,
    edit: Edit,
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    same_as: Option<Id>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Outcome {
    id: Id,
    edit: Edit,
    state: State,
    #[serde(default, skip_serializing_if = "is_false")]
    taken_out: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    correction: Option<Correction>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    upload: Option<Id>,
    #[serde(default, skip_serializing_if = "Others::is_none")]
    others: Others,
    /// Whether it is a past game, and was not played at the table.
    #[serde(default, skip_serializing_if = "is_false")]
    past: bool,
    time: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    index: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pot_from: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    released_id: Option<String>,

    date: Option<String>,
    game: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_false")]
    virtual_dice: bool,
    lines: Vec<Line>,
    first: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    loser: Option<usize>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pot: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unwon: Option<u32>,
    #[serde(default, skip_serializing_if = "is_zero")]
    chip_value: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    currency: String,
    turns: Option<Turns>,

    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    #[serde(default, skip_serializing_if = "is_false")]
    from_copy: bool,
}

#[derive(Serialize, Deserialize)]
struct Correction {
    at: u64,
    #[serde(default, skip_serializing_if = "Others::is_none")]
    others: Others,
    entered_date: Option<String>,
    entered_lines: Vec<Line>,
}

#[derive(Default, Serialize, Deserialize)]
struct Others {
    alike: u32,
    same_turns: u32,
}

impl Others {
    fn is_none(&self) -> bool {
        self.alike == 0 && self.same_turns == 0
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Finished,
    Abandoned,
    Unfinished,
    Reopened,
}

#[derive(Serialize, Deserialize)]
struct Turns {
    key: Id,
    bytes: usize,
    digest: Option<Id>,
}

#[derive(Serialize, Deserialize)]
struct Line {
    person: Id,
    place: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    net: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_turn: Option<u32>,
    /// The bot that made all the moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bot: Option<String>,
    /// The bot that made some of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stand_in: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Settlement {
    id: Id,
    edit: Edit,
    time: u64,
    payments: Vec<Transfer>,
    covered: Vec<Covered>,
}

#[derive(Serialize, Deserialize)]
struct Covered {
    result: Id,
    debts: Vec<Transfer>,
}

#[derive(Serialize, Deserialize)]
struct Transfer {
    from: Id,
    to: Id,
    amount: i64,
    currency: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct Progress {
    round: Id,
    changes: BTreeMap<Id, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Lineage {
    progress: Progress,
    time: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pot_from: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<Id>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl records::Facts {
    /// The JSON to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&write(self)).expect("facts have only strings as keys")
    }

    /// Reads the `json` of the facts that the entry of this `version` added.
    pub fn read(version: u64, json: &[u8]) -> Result<records::Facts, Damage> {
        let facts = read_json(json).and_then(read);
        facts.or(Err(Fault::Facts.at(version)))
    }
}

pub(super) fn write(facts: &records::Facts) -> Facts {
    Facts {
        people: facts.people.iter().map(|one| write_person(one)).collect(),
        results: facts
            .outcomes
            .iter()
            .map(|one| write_outcome(one))
            .collect(),
        settlements: facts
            .settlements
            .iter()
            .map(|one| write_settlement(one))
            .collect(),
        contest: facts
            .contest
            .iter()
            .map(|one| contest::write_fact(one))
            .collect(),
    }
}

pub(super) fn read(stored: Facts) -> Result<records::Facts, Fault> {
    let mut facts = records::Facts::default();
    for person in stored.people {
        facts.people.push(Arc::new(read_person(person)?));
    }
    for outcome in stored.results {
        facts.outcomes.push(Arc::new(read_outcome(outcome)?));
    }
    for settlement in stored.settlements {
        facts
            .settlements
            .push(Arc::new(read_settlement(settlement)));
    }
    for fact in stored.contest {
        facts
            .contest
            .push(Arc::new(contest::read_fact(fact).ok_or(Fault::Facts)?));
    }
    Ok(facts)
}

pub(super) fn write_edit(edit: &records::Edit) -> Edit {
    Edit {
        id: edit.id,
        at: edit.at,
        replaced: edit.replaced.clone(),
    }
}

pub(super) fn read_edit(Edit { id, at, replaced }: Edit) -> records::Edit {
    records::Edit { id, at, replaced }
}

fn write_person(person: &records::Person) -> Person {
    Person {
        id: person.id,
        edit: write_edit(&person.edit),
        name: person.name.to_string(),
        same_as: person.same_as,
    }
}

fn read_person(person: Person) -> Result<records::Person, Fault> {
    Ok(records::Person {
        id: person.id,
        edit: read_edit(person.edit),
        name: read_name(&person.name)?,
        same_as: person.same_as,
    })
}

fn write_outcome(outcome: &records::Outcome) -> Outcome {
    let origin = &outcome.origin;
    Outcome {
        id: outcome.id,
        edit: write_edit(&outcome.edit),
        state: match outcome.state {
            records::State::Finished => State::Finished,
            records::State::Abandoned => State::Abandoned,
            records::State::Unfinished => State::Unfinished,
            records::State::Reopened => State::Reopened,
        },
        taken_out: outcome.taken_out,
        correction: outcome.correction.as_deref().map(write_correction),
        upload: outcome.upload,
        others: write_others(outcome.others),
        past: origin.source == records::Source::Past,
        time: origin.time,
        index: origin.index,
        pot_from: origin.pot_from,
        progress: origin.progress.as_ref().map(write_progress),
        released_id: origin.released_id.clone(),
        date: outcome.date.map(String::from),
        game: outcome.game.clone(),
        rules: outcome.rules.clone(),
        virtual_dice: outcome.has_virtual_dice,
        lines: outcome.lines.iter().map(write_line).collect(),
        first: outcome.first,
        loser: outcome.loser,
        pot: outcome.pot,
        unwon: outcome.unwon,
        chip_value: outcome.chip_value.hundredths,
        currency: outcome.chip_value.currency.clone(),
        turns: outcome
            .turns
            .map(|TurnsNote { key, bytes, digest }| Turns { key, bytes, digest }),
        number: outcome.number,
        from_copy: outcome.is_from_copy,
    }
}

fn read_outcome(outcome: Outcome) -> Result<records::Outcome, Fault> {
    let origin = Origin {
        source: match outcome.past {
            true => records::Source::Past,
            false => records::Source::Table,
        },
        time: outcome.time,
        index: outcome.index,
        pot_from: outcome.pot_from,
        progress: outcome.progress.map(read_progress),
        released_id: outcome.released_id,
    };
    let lines = outcome.lines.into_iter().map(read_line);
    Ok(records::Outcome {
        id: outcome.id,
        edit: read_edit(outcome.edit),
        origin,
        state: match outcome.state {
            State::Finished => records::State::Finished,
            State::Abandoned => records::State::Abandoned,
            State::Unfinished => records::State::Unfinished,
            State::Reopened => records::State::Reopened,
        },
        taken_out: outcome.taken_out,
        correction: outcome.correction.map(read_correction).transpose()?,
        upload: outcome.upload,
        others: read_others(outcome.others),
        date: outcome.date.as_deref().map(str::parse).transpose()?,
        game: outcome.game,
        rules: outcome.rules,
        has_virtual_dice: outcome.virtual_dice,
        lines: lines.collect::<Result<_, _>>()?,
        first: outcome.first,
        loser: outcome.loser,
        pot: outcome.pot,
        unwon: outcome.unwon,
        chip_value: ChipValue {
            hundredths: outcome.chip_value,
            currency: outcome.currency,
        },
        turns: outcome
            .turns
            .map(|Turns { key, bytes, digest }| TurnsNote { key, bytes, digest }),
        number: outcome.number,
        is_from_copy: outcome.from_copy,
    })
}

fn write_correction(correction: &records::Correction) -> Correction {
    Correction {
        at: correction.at,
        others: write_others(correction.others),
        entered_date: correction.entered_date.map(String::from),
        entered_lines: correction.entered_lines.iter().map(write_line).collect(),
    }
}

fn read_correction(correction: Correction) -> Result<Box<records::Correction>, Fault> {
    let date = correction.entered_date.as_deref();
    let lines = correction.entered_lines.into_iter().map(read_line);
    Ok(Box::new(records::Correction {
        at: correction.at,
        others: read_others(correction.others),
        entered_date: date.map(str::parse).transpose()?,
        entered_lines: lines.collect::<Result<_, _>>()?,
    }))
}

fn write_others(records::Others { alike, same_turns }: records::Others) -> Others {
    Others { alike, same_turns }
}

fn read_others(Others { alike, same_turns }: Others) -> records::Others {
    records::Others { alike, same_turns }
}

fn write_line(line: &records::Line) -> Line {
    let mut stored = Line {
        person: line.person,
        place: line.place,
        net: line.net,
        score: line.score,
        best_turn: line.best_turn,
        bot: None,
        stand_in: None,
    };
    match line.played_by {
        PlayedBy::Person => {}
        PlayedBy::PersonAndBot(bot) => stored.stand_in = Some(bot.to_string()),
        PlayedBy::Bot(bot) => stored.bot = Some(bot.to_string()),
    }
    stored
}

fn read_line(line: Line) -> Result<records::Line, Fault> {
    let played_by = match (line.bot, line.stand_in) {
        (Some(bot), _) => PlayedBy::Bot(bot.parse()?),
        (None, Some(bot)) => PlayedBy::PersonAndBot(bot.parse()?),
        (None, None) => PlayedBy::Person,
    };
    Ok(records::Line {
        person: line.person,
        place: line.place,
        net: line.net,
        score: line.score,
        best_turn: line.best_turn,
        played_by,
    })
}

fn write_settlement(settlement: &records::Settlement) -> Settlement {
    let write_covered = |covered: &records::Covered| Covered {
        result: covered.outcome,
        debts: write_transfers(&covered.debts),
    };
    Settlement {
        id: settlement.id,
        edit: write_edit(&settlement.edit),
        time: settlement.time,
        payments: write_transfers(&settlement.payments),
        covered: settlement.covered.iter().map(write_covered).collect(),
    }
}

fn read_settlement(settlement: Settlement) -> records::Settlement {
    let read_covered = |covered: Covered| records::Covered {
        outcome: covered.result,
        debts: read_transfers(covered.debts),
    };
    records::Settlement {
        id: settlement.id,
        edit: read_edit(settlement.edit),
        time: settlement.time,
        payments: read_transfers(settlement.payments),
        covered: settlement.covered.into_iter().map(read_covered).collect(),
    }
}

fn write_transfers(transfers: &[records::Transfer]) -> Vec<Transfer> {
    let write_one = |transfer: &records::Transfer| Transfer {
        from: transfer.from,
        to: transfer.to,
        amount: transfer.amount,
        currency: transfer.currency.clone(),
    };
    transfers.iter().map(write_one).collect()
}

fn read_transfers(transfers: Vec<Transfer>) -> Vec<records::Transfer> {
    let read_one = |transfer: Transfer| records::Transfer {
        from: transfer.from,
        to: transfer.to,
        amount: transfer.amount,
        currency: transfer.currency,
    };
    transfers.into_iter().map(read_one).collect()
}

fn write_progress(progress: &table::Progress) -> Progress {
    Progress {
        round: progress.round,
        changes: progress.changes.clone(),
    }
}

fn read_progress(Progress { round, changes }: Progress) -> table::Progress {
    table::Progress { round, changes }
}

pub(super) fn write_lineage(lineage: &table::Lineage) -> Lineage {
    Lineage {
        progress: write_progress(&lineage.progress),
        time: lineage.time,
        pot_from: lineage.pot_from,
        result: lineage.outcome,
    }
}

pub(super) fn read_lineage(lineage: Lineage) -> table::Lineage {
    table::Lineage {
        progress: read_progress(lineage.progress),
        time: lineage.time,
        pot_from: lineage.pot_from,
        outcome: lineage.result,
    }
}
