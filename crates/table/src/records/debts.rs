//! Who owes whom, where the host gives chips a value. It is for display: no money is handled.
//!
//! Each result makes debts of its own. A settlement notes what they were when they were paid, so if
//! the result is corrected later, only the difference is owed. And if two devices mark the same
//! debt as paid, it is still paid only once.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use dicecup_rules::Name;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Book, Edit, Id, NamedOutcome, Source};

/// One payment that helps to settle up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Payment {
    /// Who pays.
    #[schema(value_type = String)]
    pub from: Name,
    /// Who is paid.
    #[schema(value_type = String)]
    pub to: Name,
    /// How much, in hundredths of the currency.
    pub amount: i64,
    /// The sign of the currency, as it was when the rounds were played.
    pub currency: String,
}

/// What one chip is worth.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ChipValue {
    pub hundredths: u32,
    /// The sign of the currency.
    pub currency: String,
}

/// An amount that one person owes another, or has paid them. It may be below zero.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Transfer {
    pub from: Id,
    pub to: Id,
    /// In hundredths of the currency.
    pub amount: i64,
    pub currency: String,
}

/// The debts of one result, as they were when they were paid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Covered {
    pub outcome: Id,
    pub debts: Vec<Transfer>,
}

/// The marking of every debt as paid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settlement {
    pub id: Id,
    pub edit: Edit,
    /// When it was made, but in any case later than every settlement that its table knew of.
    pub time: u64,
    /// The payments that were shown.
    pub payments: Vec<Transfer>,
    pub covered: Vec<Covered>,
}

impl NamedOutcome {
    /// The debts that it makes. It is `None` if no chips have changed hands at the table.
    pub(crate) fn debts(&self) -> Option<Vec<Transfer>> {
        let winner = self.pot_winner()?;
        if self.outcome.source() == Source::Past {
            return None;
        }
        // The winner is owed what the others lost, so chips that the house put in the pot are
        // nobody's debt. A bot neither owes nor is owed.
        let value = &self.outcome.chip_value;
        let mut debts = Vec::new();
        for line in &self.outcome.lines {
            let amount = -line.net? * i64::from(value.hundredths);
            if amount != 0 && line.person != winner.person && !line.is_bot() && !winner.is_bot {
                debts.push(Transfer {
                    from: line.person,
                    to: winner.person,
                    amount,
                    currency: value.currency.clone(),
                });
            }
        }
        Some(debts)
    }
}

/// What has been paid for each game of a book.
pub(crate) struct Paid<'a> {
    book: &'a Book,
    /// By the result that is kept. What was settled may be one of its doubles.
    by_game: BTreeMap<Id, &'a Covered>,
}

impl<'a> Paid<'a> {
    fn nothing(book: &'a Book) -> Paid<'a> {
        Paid {
            book,
            by_game: BTreeMap::new(),
        }
    }

    /// What all the settlements of `book` have paid.
    pub fn in_book(book: &'a Book) -> Paid<'a> {
        let mut paid = Paid::nothing(book);
        for settlement in book.settlements_in_order() {
            for covered in &settlement.covered {
                paid.note(covered);
            }
        }
        paid
    }

    /// Takes note of what a later settlement has `covered`.
    fn note(&mut self, covered: &'a Covered) {
        let game = self.book.doubles().kept(covered.outcome);
        let latest = self.by_game.entry(game).or_insert(covered);
        // That nothing was owed for a twin, whose chips had no value, takes no payment back.
        if !covered.debts.is_empty() || latest.outcome == covered.outcome {
            *latest = covered;
        }
    }

    /// Whether the result with this `id`, which is no double, has ever been settled.
    pub fn covers(&self, id: Id) -> bool {
        self.by_game.contains_key(&id)
    }

    /// What has been paid for the result with this `id`. For a double that is nothing.
    fn paid_for(&self, id: Id) -> &'a [Transfer] {
        self.by_game.get(&id).map_or(&[], |covered| &covered.debts)
    }

    /// Whether two lists of debts come to the same for everybody.
    fn are_same(&self, one: &[Transfer], other: &[Transfer]) -> bool {
        if one == other {
            return true;
        }
        let mut difference = Balances::default();
        difference.add_difference(one, other, self.book);
        difference.payments().is_empty()
    }

    /// Each result whose debts are not what was paid for it, with the debts that it has now.
    pub fn unsettled(&self) -> Vec<Covered> {
        let mut not_listed = self.by_game.clone();
        let mut unsettled = Vec::new();
        for named in self.book.listed() {
            let outcome = named.outcome.id;
            let Some(debts) = named.debts() else {
                continue;
            };
            let paid = not_listed.remove(&outcome);
            if !paid.is_some_and(|paid| self.are_same(&paid.debts, &debts)) {
                unsettled.push(Covered { outcome, debts });
            }
        }
        // What was paid for a result that has been taken out is owed back.
        for (outcome, paid) in not_listed {
            if !paid.debts.is_empty() {
                unsettled.push(Covered::for_nothing(outcome));
            }
        }
        // Once those are settled, what was paid for their doubles has been allowed for.
        let mut doubles = Vec::new();
        for covered in &unsettled {
            if let Some(paid) = self.by_game.get(&covered.outcome)
                && paid.outcome != covered.outcome
            {
                doubles.push(Covered::for_nothing(paid.outcome));
            }
        }
        unsettled.extend(doubles);
        unsettled
    }

    /// What is owed for the `unsettled` results.
    pub fn balances(&self, unsettled: &[Covered]) -> Balances {
        let mut balances = Balances::default();
        for covered in unsettled {
            balances.add_difference(&covered.debts, self.paid_for(covered.outcome), self.book);
        }
        balances
    }
}

/// The payments of all the settlements of `book`, the oldest first. Where two devices have settled
/// one debt, the later settlement has only the payments for the rest.
pub(super) fn payments_made(book: &Book) -> Vec<Transfer> {
    let mut paid = Paid::nothing(book);
    let mut payments = Vec::new();
    for settlement in book.settlements_in_order() {
        let mut changes = Vec::new();
        let mut repeats_a_debt = false;
        for covered in &settlement.covered {
            let game = book.doubles().kept(covered.outcome);
            let before = paid.paid_for(game);
            paid.note(covered);
            changes.push((paid.paid_for(game), before));
            repeats_a_debt |= !covered.debts.is_empty()
                && !before.is_empty()
                && paid.are_same(&covered.debts, before);
        }
        if repeats_a_debt {
            let mut rest = Balances::default();
            for (after, before) in changes {
                rest.add_difference(after, before, book);
            }
            let rest = rest.payments();
            if !paid.are_same(&rest, &settlement.payments) {
                payments.extend(rest);
                continue;
            }
        }
        payments.extend_from_slice(&settlement.payments);
    }
    payments
}

impl Covered {
    fn for_nothing(outcome: Id) -> Covered {
        Covered {
            outcome,
            debts: Vec::new(),
        }
    }
}

impl Settlement {
    /// What its id follows from, so that two devices that settle the same debts make the same
    /// settlement.
    pub fn description(covered: &[Covered]) -> String {
        let mut description = "settlement".to_owned();
        for Covered { outcome, debts } in covered {
            description += &format!("\n{outcome}");
            for debt in debts {
                description += &format!(" {} {} {}", debt.from, debt.to, debt.amount);
            }
        }
        description
    }
}

/// What each person is owed, in each currency.
#[derive(Default)]
pub(crate) struct Balances(BTreeMap<String, Account>);

/// What each person is owed in one currency, in the order in which they came. It sums to zero.
#[derive(Default)]
struct Account {
    balances: Vec<(Id, i64)>,
    indexes: HashMap<Id, usize>,
}

impl Balances {
    pub fn add(&mut self, currency: &str, person: Id, amount: i64) {
        let account = self.0.entry(currency.to_owned()).or_default();
        let index = *account.indexes.entry(person).or_insert_with(|| {
            account.balances.push((person, 0));
            account.balances.len() - 1
        });
        let (_, balance) = &mut account.balances[index];
        *balance = balance.saturating_add(amount);
        if *balance == 0 {
            // Whoever was even goes to the back, so that of equal debts the older is paid first.
            account.indexes.remove(&person);
        }
    }

    /// Adds some `debts` between the people of `book`, less what has been `paid`.
    fn add_difference(&mut self, debts: &[Transfer], paid: &[Transfer], book: &Book) {
        for debt in debts {
            self.add(&debt.currency, book.root(debt.from), -debt.amount);
            self.add(&debt.currency, book.root(debt.to), debt.amount);
        }
        for made in paid {
            self.add(&made.currency, book.root(made.from), made.amount);
            self.add(&made.currency, book.root(made.to), -made.amount);
        }
    }

    /// The payments that settle them. In each currency they are fewer than the people.
    pub fn payments(&self) -> Vec<Transfer> {
        let mut transfers = Vec::new();
        for (currency, account) in &self.0 {
            let person = |index: usize| account.balances[index].0;
            for step in Clearing::of(account).run() {
                transfers.push(Transfer {
                    from: person(step.debtor),
                    to: person(step.creditor),
                    amount: step.amount,
                    currency: currency.clone(),
                });
            }
        }
        transfers
    }
}

/// Amounts, the largest first, each with the index of its person.
type Queue = BTreeSet<(Reverse<i64>, usize)>;

/// One payment between two indexes of an [`Account`].
struct Step {
    debtor: usize,
    creditor: usize,
    amount: i64,
}

/// Finds few payments for an account: one that clears two people wherever there is such a one, and
/// otherwise one between the largest debt and the largest credit.
#[derive(Default)]
struct Clearing {
    debts: Queue,
    credits: Queue,
    steps: Vec<Step>,
}

impl Clearing {
    fn of(account: &Account) -> Clearing {
        let mut clearing = Clearing::default();
        for (index, &(_, balance)) in account.balances.iter().enumerate() {
            let entry = (Reverse(balance.saturating_abs()), index);
            if balance < 0 {
                clearing.debts.insert(entry);
            } else if balance > 0 {
                clearing.credits.insert(entry);
            }
        }
        clearing
    }

    fn run(mut self) -> Vec<Step> {
        for (Reverse(amount), _) in self.debts.clone() {
            self.clear_pair(amount);
        }
        while let Some((Reverse(debt), debtor)) = self.debts.pop_first()
            && let Some((Reverse(credit), creditor)) = self.credits.pop_first()
        {
            self.steps.push(Step {
                debtor,
                creditor,
                amount: debt.min(credit),
            });
            let rest = (debt - credit).abs();
            if debt > credit {
                self.debts.insert((Reverse(rest), debtor));
            } else if credit > debt {
                self.credits.insert((Reverse(rest), creditor));
            }
            self.clear_pair(rest);
        }
        self.steps
    }

    /// If somebody owes exactly `amount` and somebody is owed it, the one pays the other.
    fn clear_pair(&mut self, amount: i64) {
        let key = Reverse(amount);
        let first_with_amount = |queue: &Queue| {
            let mut with_amount = queue.range((key, 0)..=(key, usize::MAX));
            with_amount.next().map(|&(_, index)| index)
        };
        if let Some(debtor) = first_with_amount(&self.debts)
            && let Some(creditor) = first_with_amount(&self.credits)
        {
            self.debts.remove(&(key, debtor));
            self.credits.remove(&(key, creditor));
            self.steps.push(Step {
                debtor,
                creditor,
                amount,
            });
        }
    }
}
