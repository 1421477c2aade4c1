//! Who owes whom, where the host gives chips a value. It is for display: no money is handled.

use std::collections::BTreeMap;

use dicecup_rules::{Ending, Name, Round, Seat, Tally};
use serde::Serialize;
use utoipa::ToSchema;

/// How many settled payments stay in sight. The log has them all.
const MAX_PAID: usize = 60;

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

/// An amount for each name, in the order in which the names came. None is zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Amounts(pub Vec<(Name, i64)>);

impl Amounts {
    fn add(&mut self, name: &Name, amount: i64) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, balance)) => *balance = balance.saturating_add(amount),
            None => self.0.push((name.clone(), amount)),
        }
        self.0.retain(|(_, balance)| *balance != 0);
    }

    fn times(&self, factor: u32) -> Amounts {
        let mut product = Amounts::default();
        for (name, amount) in &self.0 {
            product.add(name, amount.saturating_mul(factor.into()));
        }
        product
    }

    /// Gives the amount of `from` to `to`, who may have one already.
    fn rename(&mut self, from: &Name, to: &Name) {
        for (name, amount) in std::mem::take(&mut self.0) {
            let name = if name == *from { to } else { &name };
            self.add(name, amount);
        }
    }

    /// The payment to make first if these are balances: one that clears two people if there is
    /// such a one, and otherwise one between the largest debt and the largest credit.
    fn best_payment(&self, currency: &str) -> Option<Payment> {
        let debtors = self.0.iter().filter(|(_, balance)| *balance < 0);
        let creditors = self.0.iter().filter(|(_, balance)| *balance > 0);
        let pairs =
            debtors.flat_map(|debtor| creditors.clone().map(move |creditor| (debtor, creditor)));
        let ((from, debt), (to, credit)) = pairs.min_by_key(|((_, debt), (_, credit))| {
            let leaves_a_balance = debt + credit != 0;
            (leaves_a_balance, debt.saturating_sub(*credit))
        })?;
        Some(Payment {
            from: from.clone(),
            to: to.clone(),
            amount: debt.saturating_neg().min(*credit),
            currency: currency.to_owned(),
        })
    }
}

/// What a round comes to for those who can owe or be owed.
struct Winnings<'a> {
    /// The chips that each has gained. A loss is negative.
    gains: Vec<(&'a Name, i64)>,
    pot: Pot<'a>,
}

/// What became of a round's pot.
enum Pot<'a> {
    NotWon,
    WonBy(&'a Name),
    /// Nobody is owed it, so nobody has lost their stake.
    WonByBot,
}

/// Debts in one unit: chips, or hundredths of one currency.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Account {
    /// What each player is owed. It always sums to zero.
    pub owed: Amounts,
    /// What each has lost to a pot that nobody has won yet, at the value that its chips had then.
    pub staked: Amounts,
}

impl Account {
    fn is_empty(&self) -> bool {
        *self == Account::default()
    }

    /// Counts the `winnings` of a round in which a chip was worth `chip_value` of this unit.
    fn add(&mut self, winnings: &Winnings, chip_value: u32) {
        for &(name, chips) in &winnings.gains {
            self.staked.add(name, chips * i64::from(chip_value));
        }
        match winnings.pot {
            Pot::NotWon => {}
            Pot::WonByBot => self.staked = Amounts::default(),
            // The winner is owed what the others lost, so chips that the house put in the pot are
            // nobody's debt.
            Pot::WonBy(winner) => {
                for (name, amount) in std::mem::take(&mut self.staked).0 {
                    self.owed.add(&name, amount);
                    self.owed.add(winner, -amount);
                }
            }
        }
    }

    /// Takes away all that is owed in `paid`.
    fn subtract(&mut self, paid: &Account) {
        for (name, amount) in &paid.owed.0 {
            self.owed.add(name, -amount);
        }
    }

    /// The payments that settle it. They are fewer than the people who have a balance.
    fn payments(&self, currency: &str) -> Vec<Payment> {
        let mut balances = self.owed.clone();
        let mut payments = Vec::new();
        while let Some(payment) = balances.best_payment(currency) {
            balances.add(&payment.from, payment.amount);
            balances.add(&payment.to, -payment.amount);
            payments.push(payment);
        }
        payments
    }
}

/// A table's debts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ledger {
    /// The debts in hundredths, by the sign of their currency.
    pub money: BTreeMap<String, Account>,
    /// The same rounds in chips, so that they can be given another value.
    pub chips: Account,
    /// Whether `money` holds debts from database 1, which counted bots and kept no chips.
    pub inherited: bool,
    /// The latest payments that were marked as made.
    pub paid: Vec<Payment>,
}

impl Ledger {
    /// Counts `round` here and in `tally`, with each of its chips worth `chip_value`.
    pub fn add_round(&mut self, tally: &mut Tally, round: &Round, chip_value: &ChipValue) {
        let unwon_pot_went_back = tally.add(round);
        if unwon_pot_went_back {
            for account in self.accounts() {
                account.staked = Amounts::default();
            }
        }

        let winnings = self.winnings(round);
        self.chips.add(&winnings, 1);
        self.money.entry(chip_value.currency.clone()).or_default();
        for (currency, account) in &mut self.money {
            if *currency == chip_value.currency {
                account.add(&winnings, chip_value.hundredths);
            } else {
                // The round may still win a pot that was staked in this currency.
                account.add(&winnings, 0);
            }
        }
        self.money.retain(|_, account| !account.is_empty());
    }

    fn winnings<'a>(&self, round: &'a Round) -> Winnings<'a> {
        // A bot neither owes nor is owed, unless it may have inherited debts to win back.
        let can_owe = |seat: Seat| self.inherited || !round.notes().bots.contains_key(&seat);
        let mut gains = Vec::new();
        for (index, chips) in round.net().into_iter().flatten().enumerate() {
            if can_owe(Seat::from_index(index)) {
                gains.push((&round.players()[index], chips));
            }
        }
        let pot = match round.position().ending() {
            Some(Ending::Winner(seat)) if can_owe(seat) => {
                Pot::WonBy(&round.players()[seat.index()])
            }
            Some(Ending::Winner(_)) => Pot::WonByBot,
            _ => Pot::NotWon,
        };
        Winnings { gains, pot }
    }

    /// Marks every debt as paid, those of the latest round included.
    ///
    /// A room's ledger leaves the latest round out, and `with_latest_round` gives a copy that has
    /// it. This ledger is left with the opposite of that round's debts, so the two sum to nothing.
    pub fn settle(&mut self, with_latest_round: impl Fn(&Ledger) -> Ledger) {
        let payments = with_latest_round(self).payments();
        self.paid.extend(payments);
        let too_many = self.paid.len().saturating_sub(MAX_PAID);
        self.paid.drain(..too_many);

        // This changes how the latest round counts, so the round is added afresh afterwards.
        self.inherited = false;
        let whole = with_latest_round(self);
        self.chips.subtract(&whole.chips);
        for (currency, account) in whole.money {
            self.money.entry(currency).or_default().subtract(&account);
        }
    }

    /// Whether there are unsettled chips, and all that is owed comes from them.
    pub fn can_revalue(&self) -> bool {
        !self.inherited && !self.chips.is_empty()
    }

    /// Makes every unsettled chip worth `chip_value`.
    pub fn revalue(&mut self, chip_value: &ChipValue) {
        let account = Account {
            owed: self.chips.owed.times(chip_value.hundredths),
            staked: self.chips.staked.times(chip_value.hundredths),
        };
        self.money = BTreeMap::from([(chip_value.currency.clone(), account)]);
    }

    /// Gives `to` the debts and the payments of `from`.
    pub fn rename(&mut self, from: &Name, to: &Name) {
        for account in self.accounts() {
            account.owed.rename(from, to);
            account.staked.rename(from, to);
        }
        for payment in &mut self.paid {
            if payment.from == *from {
                payment.from = to.clone();
            }
            if payment.to == *from {
                payment.to = to.clone();
            }
        }
    }

    /// The payments that would settle every debt.
    pub fn payments(&self) -> Vec<Payment> {
        self.money
            .iter()
            .flat_map(|(currency, account)| account.payments(currency))
            .collect()
    }

    fn accounts(&mut self) -> impl Iterator<Item = &mut Account> {
        self.money.values_mut().chain([&mut self.chips])
    }
}
