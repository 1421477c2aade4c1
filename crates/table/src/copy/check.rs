//! Checking a copy that comes in. Anybody can write one, so nothing in it is taken on trust that a
//! page, the debts or a game file would later trip over.

use std::{collections::HashSet, sync::Arc};

use dicecup_rules::{Record, Round, Variant};

use super::TableCopy;
use crate::{
    PICTURES, Refusal,
    commands::{check_chip_value, check_options},
    records::{
        Book, ChipValue, Edit, Facts, Line, MAX_REPLACED, Others, Outcome, Settlement, State,
    },
    room::max_seats,
    table::Progress,
};

/// No time is later, in milliseconds since 1970, and no amount is larger. This is the largest whole
/// number that JavaScript holds exactly, and it leaves room to add.
const MAX_NUMBER: u64 = (1 << 53) - 1;
/// No score and no gain in chips is larger.
const MAX_FIGURE: u64 = 100_000_000;
/// No round has a higher number.
const MAX_ROUND_NUMBER: u32 = 1_000_000_000;
/// No round has been played at more tables.
const MAX_TABLES: usize = 1000;
/// No more books have been joined into one.
pub(super) const MAX_BOOKS: usize = 1000;
const MAX_RELEASED_ID_BYTES: usize = 24;

/// Refuses a copy in which something that `is_right` is not. `part` names where.
fn require(is_right: bool, part: &'static str) -> Result<(), Refusal> {
    if !is_right {
        return Err(Refusal::BadCopy(part));
    }
    Ok(())
}

impl TableCopy {
    /// This copy, if it is sound. No round may have more than `max_moves` moves.
    pub(crate) fn checked(mut self, max_moves: usize) -> Result<TableCopy, Refusal> {
        require((1..=MAX_BOOKS).contains(&self.book_ids.len()), "books")?;
        require(self.book.unknown_people().is_empty(), "people")?;
        if self.book.outcomes.len() > Book::MAX_ROUNDS {
            return Err(Refusal::BookFull);
        }
        for person in self.book.people.values() {
            require(is_sound_edit(&person.edit), "people")?;
        }
        for settlement in self.book.settlements.values() {
            require(is_sound_settlement(settlement), "settlements")?;
        }
        for fact in self.book.contest_facts.values() {
            require(is_sound_edit(&fact.edit), "contest")?;
        }
        self.check_settings()?;
        self.check_latest_round(max_moves)?;

        let mut measured = Facts::default();
        for outcome in self.book.outcomes.values() {
            require(is_sound_outcome(outcome), "results")?;
            measured.outcomes.push(self.with_checked_turns(outcome)?);
        }
        self.book = Arc::new(self.book.with([&measured]));
        for named in self.book.listed() {
            // Any other result goes into a game file as its turns have it.
            if named.outcome.is_corrected() || named.outcome.turns.is_none() {
                let turns = named.outcome.turns_key().map(|key| &*self.turns[&key]);
                require(named.round_in_file(turns).is_ok(), "results")?;
            }
        }
        Ok(self)
    }

    fn check_settings(&self) -> Result<(), Refusal> {
        require(check_options(&self.options, &self.plan).is_ok(), "options")?;
        require(self.plan.changed(Vec::new()).is_ok(), "plan")?;
        let names: HashSet<_> = self.seats.iter().map(|seat| &seat.name).collect();
        require(names.len() == self.seats.len(), "seats")?;
        require(self.seats.len() <= max_seats(), "seats")?;
        let has_picture = |seat: &super::CopiedSeat| PICTURES.contains(&seat.picture.as_str());
        require(self.seats.iter().all(has_picture), "seats")
    }

    fn check_latest_round(&self, max_moves: usize) -> Result<(), Refusal> {
        let Some(latest) = &self.latest_round else {
            return Ok(());
        };
        if latest.round.position().ending().is_none() && latest.round.moves().len() > max_moves {
            return Err(Refusal::FileTooLong(max_moves));
        }
        let is_sound = (1..=MAX_ROUND_NUMBER).contains(&latest.number)
            && latest.lineage.time <= MAX_NUMBER
            && is_sound_progress(&latest.lineage.progress)
            && is_sound_chip_value(&latest.chip_value)
            && has_sound_notes(&latest.round);
        require(is_sound, "round")
    }

    /// `outcome` with a note of its turns that is made here, if those turns are a round's.
    fn with_checked_turns(&self, outcome: &Arc<Outcome>) -> Result<Arc<Outcome>, Refusal> {
        let Some(key) = outcome.turns_key() else {
            return Ok(outcome.clone());
        };
        let turns = self.turns.get(&key).ok_or(Refusal::BadCopy("turns"))?;
        let round = turns.read().or(Err(Refusal::BadCopy("turns")))?;
        let has_ended = round.position().ending().is_some();
        require(has_ended && has_sound_notes(&round), "turns")?;
        Ok(Arc::new(Outcome {
            turns: Some(turns.note(&round)),
            ..Outcome::clone(outcome)
        }))
    }
}

/// Whether the header of `round` is one that a game file can have.
fn has_sound_notes(round: &Round) -> bool {
    let mut header = Round::new(round.setup().clone());
    *header.notes_mut() = round.notes().clone();
    header.notes_mut().unchecked = 0;
    let text = Record::new(header).to_string();
    round.notes().unchecked <= round.moves().len() && text.parse::<Record>().is_ok()
}

fn is_sound_edit(edit: &Edit) -> bool {
    edit.replaced.len() <= MAX_REPLACED
}

fn is_sound_progress(progress: &Progress) -> bool {
    progress.changes.len() <= MAX_TABLES
}

fn is_sound_chip_value(value: &ChipValue) -> bool {
    check_chip_value(value).is_ok()
}

fn is_sound_settlement(settlement: &Settlement) -> bool {
    let debts = settlement.covered.iter().flat_map(|covered| &covered.debts);
    for transfer in settlement.payments.iter().chain(debts) {
        let in_currency = ChipValue {
            hundredths: 0,
            currency: transfer.currency.clone(),
        };
        if transfer.amount.unsigned_abs() > MAX_NUMBER || !is_sound_chip_value(&in_currency) {
            return false;
        }
    }
    settlement.time <= MAX_NUMBER && is_sound_edit(&settlement.edit)
}

fn is_sound_outcome(outcome: &Outcome) -> bool {
    let origin = &outcome.origin;
    let released_id = origin.released_id.as_deref().unwrap_or_default();
    is_sound_edit(&outcome.edit)
        && origin.time <= MAX_NUMBER
        && origin.progress.as_ref().is_none_or(is_sound_progress)
        && released_id.len() <= MAX_RELEASED_ID_BYTES
        && outcome
            .number
            .is_none_or(|number| number <= MAX_ROUND_NUMBER)
        && is_sound_chip_value(&outcome.chip_value)
        && is_sound_count(outcome.others)
        && outcome.has_sound_lines()
        && has_sound_correction(outcome)
}

fn is_sound_count(others: Others) -> bool {
    others.alike.max(others.same_turns) <= MAX_ROUND_NUMBER
}

fn has_sound_correction(outcome: &Outcome) -> bool {
    outcome.correction.as_ref().is_none_or(|correction| {
        correction.at <= MAX_NUMBER
            && is_sound_count(correction.others)
            && outcome.could_have(&correction.entered_lines)
    })
}

impl Outcome {
    /// Whether a round of its game could have come to its lines.
    pub(crate) fn has_sound_lines(&self) -> bool {
        let seats = self.lines.len();
        self.could_have(&self.lines)
            && self.first < seats
            && self.loser.is_none_or(|loser| loser < seats)
    }

    fn could_have(&self, lines: &[Line]) -> bool {
        let Ok(variant) = self.game.parse::<Variant>() else {
            return false;
        };
        let seats = lines.len();
        let least_place = usize::from(self.state == State::Finished);
        let mut people = HashSet::new();
        for line in lines {
            let mut figures = line.net.into_iter().chain(line.score);
            let is_sound = people.insert(line.person)
                && (least_place..=seats).contains(&line.place)
                && figures.all(|figure| figure.unsigned_abs() <= MAX_FIGURE);
            if !is_sound {
                return false;
            }
        }
        variant.name == self.game && variant.rules.game().players().contains(&seats)
    }
}
