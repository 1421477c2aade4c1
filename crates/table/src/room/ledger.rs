//! Who owes whom, where the host gives chips a value. It is for display: no money is handled.

use std::collections::BTreeMap;

use dicecup_rules::{Ending, Name, Round, Seat, Tally};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How many settled payments stay in sight. The log has them all.
const PAID_KEPT: usize = 60;

/// One payment that helps to settle up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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

/// Amounts by name, none of them zero.
type Amounts = Vec<(Name, i64)>;

fn add(amounts: &mut Amounts, name: &Name, amount: i64) {
    match amounts.iter_mut().find(|(known, _)| known == name) {
        Some((_, balance)) => *balance = balance.saturating_add(amount),
        None => amounts.push((name.clone(), amount)),
    }
    amounts.retain(|(_, balance)| *balance != 0);
}

/// Debts in one unit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Account {
    /// What each player is owed. It always sums to zero.
    owed: Amounts,
    /// What each has lost to a pot that nobody has won yet, at the value that its chips had then.
    staked: Amounts,
}

impl Account {
    /// The winner is owed what the others lost, so chips that the house put in the pot are nobody's debt.
    fn enter(&mut self, round: &Round, value: u32, counts: impl Fn(Seat) -> bool) {
        let gains = (0..)
            .map(Seat::from_index)
            .zip(round.players())
            .zip(round.net().unwrap_or_default());
        for ((_, name), chips) in gains.filter(|&((seat, _), _)| counts(seat)) {
            add(&mut self.staked, name, chips * i64::from(value));
        }
        if let Some(Ending::Winner(seat)) = round.position().ending() {
            for (name, amount) in std::mem::take(&mut self.staked)
                .into_iter()
                .filter(|_| counts(seat))
            {
                add(&mut self.owed, &name, amount);
                add(&mut self.owed, &round.players()[seat.index()], -amount);
            }
        }
    }

    fn times(&self, value: u32) -> Account {
        let times = |amounts: &Amounts| {
            amounts
                .iter()
                .map(|(name, chips)| (name.clone(), chips.saturating_mul(value.into())))
                .filter(|(_, amount)| *amount != 0)
                .collect()
        };
        Account {
            owed: times(&self.owed),
            staked: times(&self.staked),
        }
    }

    /// Fewer payments than there are people with a balance: equal amounts are paired off first, then the largest.
    fn payments(&self, currency: &str) -> Vec<Payment> {
        let (mut owed, mut payments) = (self.owed.clone(), Vec::new());
        loop {
            let (debtors, creditors) = (
                owed.iter().filter(|(_, owed)| *owed < 0),
                owed.iter().filter(|(_, owed)| *owed > 0),
            );
            let pairs = debtors
                .flat_map(|debtor| creditors.clone().map(move |creditor| (debtor, creditor)));
            let Some(((from, debt), (to, credit))) =
                pairs.min_by_key(|((_, debt), (_, credit))| {
                    (debt + credit != 0, debt.saturating_sub(*credit))
                })
            else {
                return payments;
            };
            let payment = Payment {
                from: from.clone(),
                to: to.clone(),
                amount: debt.saturating_neg().min(*credit),
                currency: currency.into(),
            };
            add(&mut owed, &payment.from, payment.amount);
            add(&mut owed, &payment.to, -payment.amount);
            payments.push(payment);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    /// In hundredths, by the sign of the currency.
    money: BTreeMap<String, Account>,
    /// The same rounds in chips, so that they can be given another value.
    chips: Account,
    /// Whether `money` holds debts from database 1, which counted bots and kept no chips.
    inherited: bool,
    /// The latest payments that were marked as made.
    paid: Vec<Payment>,
    /// Database 1 had only this, in the table's one currency.
    #[serde(flatten, skip_serializing)]
    first_format: Option<Account>,
}

impl Ledger {
    pub(crate) fn upgrade(&mut self, currency: &str) {
        let old = self
            .first_format
            .take()
            .filter(|old| *old != Account::default());
        self.inherited |= old.is_some();
        self.money.extend(old.map(|old| (currency.to_owned(), old)));
    }

    fn accounts(&mut self) -> impl Iterator<Item = &mut Account> {
        self.money.values_mut().chain([&mut self.chips])
    }

    /// Counts a round in the tally and here. A bot neither owes nor is owed.
    pub(crate) fn enter(
        &mut self,
        tally: &mut Tally,
        round: &Round,
        chip_value: u32,
        currency: &str,
    ) {
        if tally.add(round) {
            self.accounts().for_each(|account| account.staked.clear());
        }
        let inherited = self.inherited;
        let counts = |seat| inherited || !round.notes().bots.contains_key(&seat);
        self.money.entry(currency.into()).or_default();
        for (sign, account) in &mut self.money {
            account.enter(round, if sign == currency { chip_value } else { 0 }, counts);
        }
        self.chips.enter(round, 1, counts);
        self.money
            .retain(|_, account| *account != Account::default());
    }

    /// Marks all as paid. `with_latest` gives a ledger with the latest round in it, which this one leaves out.
    pub(crate) fn settle(&mut self, with_latest: impl Fn(&Ledger) -> Ledger) {
        self.paid.extend(with_latest(self).payments());
        self.paid.drain(..self.paid.len().saturating_sub(PAID_KEPT));
        self.inherited = false;
        let Ledger { money, chips, .. } = with_latest(self);
        let cancel = |own: &mut Account, whole: Account| {
            whole
                .owed
                .iter()
                .for_each(|(name, amount)| add(&mut own.owed, name, -amount))
        };
        money
            .into_iter()
            .for_each(|(currency, whole)| cancel(self.money.entry(currency).or_default(), whole));
        cancel(&mut self.chips, chips);
    }

    /// Whether there are unsettled chips, and all that is owed comes from them.
    pub(crate) fn can_revalue(&self) -> bool {
        !self.inherited && self.chips != Account::default()
    }

    pub(crate) fn revalue(&mut self, chip_value: u32, currency: &str) {
        self.money = [(currency.into(), self.chips.times(chip_value))].into();
    }

    pub(crate) fn currencies(&self) -> usize {
        self.money.len()
    }

    pub(crate) fn rename(&mut self, from: &Name, to: &Name) {
        let rename = |name: &mut Name| {
            if name == from {
                *name = to.clone()
            }
        };
        for amounts in self
            .accounts()
            .flat_map(|account| [&mut account.owed, &mut account.staked])
        {
            // Two names may have become one.
            for (mut name, amount) in std::mem::take(amounts) {
                rename(&mut name);
                add(amounts, &name, amount);
            }
        }
        self.paid
            .iter_mut()
            .flat_map(|payment| [&mut payment.from, &mut payment.to])
            .for_each(rename);
    }

    pub(crate) fn payments(&self) -> Vec<Payment> {
        self.money
            .iter()
            .flat_map(|(currency, account)| account.payments(currency))
            .collect()
    }

    pub(crate) fn paid(&self) -> &[Payment] {
        &self.paid
    }
}
