//! One table's facts, and what follows from them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    sync::{Arc, OnceLock},
};

use dicecup_rules::Name;

use super::{
    Doubles, Id, Join, NamedOutcome, Outcome, Paid, Payment, Person, Settlement, Source, Standing,
    State, Transfer, Turns, debts::payments_made, listing::list_with, people::People,
    standings::careers,
};
use crate::contest::{Contest, ContestFact};

/// How many settled payments stay in sight. The book has them all.
const MAX_SETTLED_SHOWN: usize = 60;

// The most that each part of a book takes in a copy or a game file, in bytes.
const PERSON_BYTES: usize = 500;
const OUTCOME_BYTES: usize = 880;
const CORRECTION_BYTES: usize = 160;
const LINE_BYTES: usize = 200;
const SETTLEMENT_BYTES: usize = 400;
const COVERED_BYTES: usize = 50;
const TRANSFER_BYTES: usize = 130;
const RULE_BYTES: usize = 8;
const CHANGER_BYTES: usize = 32;

/// Some versions of facts: all that a book has, or those that one entry adds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    pub(crate) people: Vec<Arc<Person>>,
    pub(crate) outcomes: Vec<Arc<Outcome>>,
    pub(crate) settlements: Vec<Arc<Settlement>>,
    pub(crate) contest: Vec<Arc<ContestFact>>,
}

impl Facts {
    /// What the turns of the rounds among them are stored under.
    pub fn turns_keys(&self) -> impl Iterator<Item = Id> {
        self.outcomes
            .iter()
            .filter_map(|outcome| outcome.turns_key())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.people.is_empty()
            && self.outcomes.is_empty()
            && self.settlements.is_empty()
            && self.contest.is_empty()
    }
}

/// What one entry adds to a book.
#[derive(Clone, Debug, Default)]
pub struct Additions {
    /// The new versions of facts.
    pub facts: Facts,
    /// The turns of the results among them.
    pub turns: Vec<Arc<Turns>>,
}

impl Additions {
    /// Adds `later` ones, whose facts replace any earlier versions here.
    pub(crate) fn append(&mut self, later: Additions) {
        self.facts.people.extend(later.facts.people);
        self.facts.outcomes.extend(later.facts.outcomes);
        self.facts.settlements.extend(later.facts.settlements);
        self.facts.contest.extend(later.facts.contest);
        self.turns.extend(later.turns);
    }
}

impl Outcome {
    /// What it counts for in the size of a book.
    pub(crate) fn bytes(&self) -> usize {
        let mut bytes = OUTCOME_BYTES + LINE_BYTES * self.lines.len();
        bytes += self.turns.map_or(0, |turns| turns.bytes);
        if self.is_corrected() {
            bytes += CORRECTION_BYTES + LINE_BYTES * self.entered_lines().len();
        }
        for (key, value) in &self.rules {
            bytes += RULE_BYTES + key.len() + value.len();
        }
        if let Some(progress) = &self.origin.progress {
            bytes += CHANGER_BYTES * progress.changes.len();
        }
        bytes
    }
}

/// One table's record book.
#[derive(Default)]
pub struct Book {
    pub(crate) people: BTreeMap<Id, Arc<Person>>,
    pub(crate) outcomes: HashMap<Id, Arc<Outcome>>,
    pub(crate) settlements: BTreeMap<Id, Arc<Settlement>>,
    pub(crate) contest_facts: BTreeMap<Id, Arc<ContestFact>>,
    // These follow from the facts, and are worked out when they are first wanted.
    who_is_who: OnceLock<People>,
    doubles: OnceLock<Doubles>,
    listed: OnceLock<Vec<NamedOutcome>>,
    tally: OnceLock<Vec<Standing>>,
    debts: OnceLock<Vec<Payment>>,
    settled: OnceLock<Vec<Payment>>,
    contest: OnceLock<Option<Contest>>,
}

impl Book {
    /// The most rounds in a book, whether they count or not.
    pub const MAX_ROUNDS: usize = 50_000;
    /// The most people in a book.
    pub const MAX_PEOPLE: usize = 5000;
    /// The size, in bytes, past which a book takes no more rounds.
    pub const MAX_BYTES: usize = 120_000_000;

    /// This book with these `facts` in place of any earlier versions of them.
    pub(crate) fn with<'a>(&self, facts: impl IntoIterator<Item = &'a Facts>) -> Book {
        let mut book = Book {
            people: self.people.clone(),
            outcomes: self.outcomes.clone(),
            settlements: self.settlements.clone(),
            contest_facts: self.contest_facts.clone(),
            ..Book::default()
        };
        for facts in facts {
            book.insert(facts);
        }
        book
    }

    fn insert(&mut self, facts: &Facts) {
        for person in &facts.people {
            self.people.insert(person.id, person.clone());
        }
        for outcome in &facts.outcomes {
            self.outcomes.insert(outcome.id, outcome.clone());
        }
        for settlement in &facts.settlements {
            self.settlements.insert(settlement.id, settlement.clone());
        }
        for fact in &facts.contest {
            self.contest_facts.insert(fact.part.id(), fact.clone());
        }
    }

    /// All its facts, in an order that depends on nothing else.
    pub(crate) fn facts(&self) -> Facts {
        let mut outcomes: Vec<_> = self.outcomes.values().cloned().collect();
        outcomes.sort_by_key(|outcome| outcome.rank());
        Facts {
            people: self.people.values().cloned().collect(),
            outcomes,
            settlements: self.settlements.values().cloned().collect(),
            contest: self.contest_facts.values().cloned().collect(),
        }
    }

    /// Those whom a fact is about, and who are not among its people. Only damage makes any.
    pub(crate) fn unknown_people(&self) -> Vec<Id> {
        let mut ids = Vec::new();
        ids.extend(self.people.values().filter_map(|person| person.same_as));
        for outcome in self.outcomes.values() {
            let lines = outcome.lines.iter().chain(outcome.entered_lines());
            ids.extend(lines.map(|line| line.person));
        }
        ids.extend(self.people_beside_results());
        ids.retain(|id| !self.people.contains_key(id));
        ids
    }

    /// Everybody who has paid or been paid, or is in the contest, perhaps more than once.
    fn people_beside_results(&self) -> impl Iterator<Item = Id> {
        let transfers = self.settlements.values().flat_map(|settlement| {
            let debts = settlement.covered.iter().flat_map(|covered| &covered.debts);
            settlement.payments.iter().chain(debts)
        });
        let in_contest = self
            .contest_facts
            .values()
            .flat_map(|fact| fact.part.people());
        transfers
            .flat_map(|transfer| [transfer.from, transfer.to])
            .chain(in_contest)
    }

    /// Its contest, if it has one.
    pub fn contest(&self) -> Option<&Contest> {
        self.contest.get_or_init(|| Contest::of(self)).as_ref()
    }

    /// What the turns of its rounds are stored under.
    pub fn turns_keys(&self) -> Vec<Id> {
        let outcomes = self.outcomes.values();
        outcomes.filter_map(|outcome| outcome.turns_key()).collect()
    }

    /// Whether it has no rounds at all, and no contest.
    pub fn is_empty(&self) -> bool {
        self.outcomes.is_empty() && self.contest_facts.is_empty()
    }

    /// No copy or game file of it is larger than this, apart from the round in play.
    pub fn bytes(&self) -> usize {
        let mut bytes = PERSON_BYTES * self.people.len();
        bytes += self
            .outcomes
            .values()
            .map(|outcome| outcome.bytes())
            .sum::<usize>();
        for settlement in self.settlements.values() {
            bytes += SETTLEMENT_BYTES + TRANSFER_BYTES * settlement.payments.len();
            for covered in &settlement.covered {
                bytes += COVERED_BYTES + TRANSFER_BYTES * covered.debts.len();
            }
        }
        let contest = self.contest_facts.values();
        bytes + contest.map(|fact| fact.part.bytes()).sum::<usize>()
    }

    fn who_is_who(&self) -> &People {
        self.who_is_who.get_or_init(|| {
            let outcomes: Vec<_> = self.outcomes.values().collect();
            People::new(&self.people, &outcomes, self.people_beside_results())
        })
    }

    /// The names of its people, in no order.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.who_is_who().names()
    }

    /// Whether one of its people has this `name`.
    pub fn has_name(&self, name: &Name) -> bool {
        self.person_named(name).is_some()
    }

    /// Whether the person with this `id` counts under a name, as anybody does who is in a round.
    pub(crate) fn is_named(&self, id: Id) -> bool {
        self.who_is_who().name(id).is_some()
    }

    /// Who has this `name` now.
    pub(crate) fn person_named(&self, name: &Name) -> Option<Id> {
        self.who_is_who().named(name)
    }

    /// Who is meant by `name` in a sheet: whoever has it now, or had it until they were joined.
    pub(crate) fn person_in_sheet(&self, name: &Name) -> Option<Id> {
        let people = self.who_is_who();
        people.named(name).or_else(|| people.joined_named(name))
    }

    /// Whom the person with this `id` counts as, which is themselves unless they are joined.
    pub(crate) fn root(&self, id: Id) -> Id {
        self.who_is_who().root(id)
    }

    /// The name under which the person with this `id` counts. They must be one of its people.
    pub(crate) fn name_of(&self, id: Id) -> &Name {
        let name = self.who_is_who().name(id);
        name.unwrap_or_else(|| &self.people[&id].name)
    }

    /// The people whose results count as somebody else's, the latest to be joined first.
    pub fn joins(&self) -> Vec<Join> {
        let mut joins = Vec::new();
        for id in self.who_is_who().joined() {
            joins.push(Join {
                id,
                from: self.people[&id].name.clone(),
                to: self.name_of(id).clone(),
            });
        }
        joins.sort_by_key(|join| Reverse(self.people[&join.id].edit.at));
        joins
    }

    pub(crate) fn doubles(&self) -> &Doubles {
        self.doubles.get_or_init(|| Doubles::of(self))
    }

    /// Every round, in the order in which the book got them. Doubles are among them, and those that
    /// were abandoned, left unfinished or taken out.
    pub fn listed(&self) -> &[NamedOutcome] {
        self.listed.get_or_init(|| {
            let outcomes = self.without_outgrown();
            list_with(&outcomes, self.doubles(), |person| {
                self.name_of(person).clone()
            })
        })
    }

    /// Its outcomes, apart from those whose rounds have been played on from where they stopped.
    fn without_outgrown(&self) -> Vec<&Arc<Outcome>> {
        let mut by_round: HashMap<Id, Vec<&Outcome>> = HashMap::new();
        let mut outcomes = Vec::new();
        for outcome in self.outcomes.values() {
            if outcome.state == State::Unfinished
                && let Some(progress) = &outcome.origin.progress
            {
                by_round.entry(progress.round).or_default();
            }
            if outcome.state != State::Reopened {
                outcomes.push(outcome);
            }
        }
        if by_round.is_empty() {
            return outcomes;
        }
        for outcome in &outcomes {
            if let Some(progress) = &outcome.origin.progress
                && let Some(versions) = by_round.get_mut(&progress.round)
            {
                versions.push(outcome);
            }
        }
        outcomes.retain(|outcome| match (&outcome.origin.progress, outcome.state) {
            (Some(progress), State::Unfinished) => {
                let mut others = by_round[&progress.round].iter();
                !others.any(|other| other.id != outcome.id && other.has_reached(progress))
            }
            _ => true,
        });
        outcomes
    }

    /// The results that count, in the order in which the book got them.
    pub fn results(&self) -> impl Iterator<Item = &NamedOutcome> {
        self.listed().iter().filter(|named| named.counts())
    }

    /// The round that `text` names: by its id, by its number at this table, or as a released link
    /// names a past game.
    pub fn find(&self, text: &str) -> Option<&NamedOutcome> {
        let id = Id::parse(text);
        let number = text.parse().ok();
        self.listed().iter().find(|named| {
            let outcome = &named.outcome;
            Some(outcome.id) == id
                || (number.is_some() && outcome.number == number)
                || outcome.origin.released_id.as_deref() == Some(text)
        })
    }

    /// The highest number that one of its rounds has at this table.
    pub(crate) fn last_number(&self) -> u32 {
        let numbers = self.outcomes.values().filter_map(|outcome| outcome.number);
        numbers.max().unwrap_or(0)
    }

    /// Whether `name` is that of somebody who has a result that counts.
    pub(crate) fn has_results(&self, name: &Name) -> bool {
        self.person_named(name).is_some()
            && self.results().any(|named| named.names().contains(name))
    }

    /// What each player's rounds at the table come to, in the order in which they first played.
    pub fn tally(&self) -> &[Standing] {
        self.tally.get_or_init(|| {
            let is_from_table = |named: &&NamedOutcome| named.outcome.source() == Source::Table;
            careers(self.results().filter(is_from_table))
        })
    }

    /// Its settlements, in the order in which they were made.
    pub(crate) fn settlements_in_order(&self) -> Vec<&Settlement> {
        let mut settlements: Vec<_> = self.settlements.values().map(Arc::as_ref).collect();
        settlements.sort_by_key(|settlement| (settlement.time, settlement.id));
        settlements
    }

    pub(crate) fn paid(&self) -> Paid<'_> {
        Paid::in_book(self)
    }

    /// The payments that would settle every debt.
    pub fn debts(&self) -> &[Payment] {
        self.debts.get_or_init(|| {
            let transfers = self.transfers_due();
            transfers.iter().map(|debt| self.payment(debt)).collect()
        })
    }

    /// The same payments, between the people's ids.
    pub(crate) fn transfers_due(&self) -> Vec<Transfer> {
        let paid = self.paid();
        let balances = paid.balances(&paid.unsettled());
        balances.payments()
    }

    /// The payments that were last marked as made, the oldest first.
    pub fn settled(&self) -> Vec<Payment> {
        let payments = self.settled.get_or_init(|| {
            let transfers = payments_made(self);
            let latest = &transfers[transfers.len().saturating_sub(MAX_SETTLED_SHOWN)..];
            latest.iter().map(|made| self.payment(made)).collect()
        });
        payments.clone()
    }

    fn payment(&self, transfer: &Transfer) -> Payment {
        Payment {
            from: self.name_of(transfer.from).clone(),
            to: self.name_of(transfer.to).clone(),
            amount: transfer.amount,
            currency: transfer.currency.clone(),
        }
    }

    /// The rounds for chips that were played at the table, and have never been settled.
    pub(crate) fn never_settled(&self) -> impl Iterator<Item = &Arc<Outcome>> {
        let paid = self.paid();
        let outcomes = self.results().map(|named| &named.outcome);
        outcomes.filter(move |outcome| {
            outcome.source() == Source::Table && outcome.was_for_chips() && !paid.covers(outcome.id)
        })
    }

    /// Whether there are unsettled rounds that can be given another chip value.
    pub fn can_revalue(&self) -> bool {
        self.never_settled().next().is_some()
    }
}
