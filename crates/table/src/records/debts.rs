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

use super::{Edit, Editor, Id, NamedOutcome, Source};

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

/// What has been paid for each result.
#[derive(Default)]
pub(crate) struct Paid<'a>(BTreeMap<Id, &'a [Transfer]>);

impl<'a> Paid<'a> {
    /// What these `settlements` have paid. They are in the order in which they were made.
    pub fn by(settlements: impl IntoIterator<Item = &'a Settlement>) -> Paid<'a> {
        let all_covered = settlements.into_iter().flat_map(|made| &made.covered);
        let by_outcome = all_covered.map(|covered| (covered.outcome, &covered.debts[..]));
        Paid(by_outcome.collect())
    }

    /// Whether the result with this `id` has ever been settled.
    pub fn covers(&self, id: Id) -> bool {
        self.0.contains_key(&id)
    }

    /// Each result whose debts are not what was paid for it, with the debts that it has now.
    pub fn unsettled(&self, listed: &[NamedOutcome]) -> Vec<Covered> {
        let mut not_listed = self.0.clone();
        let mut unsettled = Vec::new();
        for named in listed {
            let outcome = named.outcome.id;
            if let Some(debts) = named.debts()
                && not_listed.remove(&outcome) != Some(&debts)
            {
                unsettled.push(Covered { outcome, debts });
            }
        }
        // What was paid for a result that has been taken out is owed back.
        for (outcome, paid) in not_listed {
            if !paid.is_empty() {
                let debts = Vec::new();
                unsettled.push(Covered { outcome, debts });
            }
        }
        unsettled
    }

    /// What is owed for the `unsettled` results. `root` says whom a person counts as.
    pub fn balances(&self, unsettled: &[Covered], root: impl Fn(Id) -> Id) -> Balances {
        let mut balances = Balances::default();
        for covered in unsettled {
            for debt in &covered.debts {
                balances.add(&debt.currency, root(debt.from), -debt.amount);
                balances.add(&debt.currency, root(debt.to), debt.amount);
            }
            for paid in self.0.get(&covered.outcome).copied().unwrap_or_default() {
                balances.add(&paid.currency, root(paid.from), paid.amount);
                balances.add(&paid.currency, root(paid.to), -paid.amount);
            }
        }
        balances
    }
}

impl Settlement {
    /// The settlement, at this `time`, that pays for the `covered` results by these `payments`.
    pub fn new(editor: Editor, time: u64, covered: Vec<Covered>, payments: Vec<Transfer>) -> Self {
        // Two devices that settle the same debts make the same settlement.
        let mut description = "settlement".to_owned();
        for Covered { outcome, debts } in &covered {
            description += &format!("\n{outcome}");
            for debt in debts {
                description += &format!(" {} {} {}", debt.from, debt.to, debt.amount);
            }
        }
        let id = Id::of(&description);
        Settlement {
            id,
            edit: editor.first(id),
            time,
            payments,
            covered,
        }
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
