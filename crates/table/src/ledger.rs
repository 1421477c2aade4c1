//! Who owes whom, where the host gives chips a value. It is for display: no money is handled.

use dicecup_rules::{Ending, Name, Round, Tally};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
}

/// Amounts in hundredths, by name.
type Amounts = Vec<(Name, i64)>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    /// What each player is owed. It always sums to zero.
    owed: Amounts,
    /// What each has lost to a pot that nobody has won yet, at the value that its chips had then.
    staked: Amounts,
}

fn add(amounts: &mut Amounts, name: &Name, amount: i64) {
    match amounts.iter_mut().find(|(known, _)| known == name) {
        Some((_, balance)) => *balance += amount,
        None => amounts.push((name.clone(), amount)),
    }
    amounts.retain(|(_, balance)| *balance != 0);
}

impl Ledger {
    /// Counts a round in the tally and here. The winner is owed what the others lost, so chips that the house put in
    /// the pot are nobody's debt.
    pub(crate) fn enter(&mut self, tally: &mut Tally, round: &Round, chip_value: u32) {
        if tally.add(round) {
            self.staked.clear();
        }
        for (name, chips) in round.players().iter().zip(round.net().unwrap_or_default()) {
            add(&mut self.staked, name, chips * i64::from(chip_value));
        }
        if let Some(Ending::Winner(seat)) = round.position().ending() {
            for (name, amount) in std::mem::take(&mut self.staked) {
                self.pay(Payment { from: name, to: round.players()[seat.index()].clone(), amount });
            }
        }
    }

    pub(crate) fn pay(&mut self, payment: Payment) {
        add(&mut self.owed, &payment.from, payment.amount);
        add(&mut self.owed, &payment.to, -payment.amount);
    }

    pub(crate) fn rename(&mut self, from: &Name, to: &Name) {
        let names = self.owed.iter_mut().chain(&mut self.staked).map(|(name, _)| name);
        names.filter(|name| *name == from).for_each(|name| *name = to.clone());
    }

    /// Fewer payments than there are people with a balance: equal amounts are paired off first, then the largest.
    pub(crate) fn payments(mut self) -> Vec<Payment> {
        let mut payments = Vec::new();
        loop {
            let (debtors, creditors) =
                (self.owed.iter().filter(|(_, owed)| *owed < 0), self.owed.iter().filter(|(_, owed)| *owed > 0));
            let pairs = debtors.flat_map(|debtor| creditors.clone().map(move |creditor| (debtor, creditor)));
            let Some(((from, debt), (to, credit))) =
                pairs.min_by_key(|((_, debt), (_, credit))| (debt + credit != 0, debt - credit))
            else {
                return payments;
            };
            let payment = Payment { from: from.clone(), to: to.clone(), amount: (-debt).min(*credit) };
            payments.push(payment.clone());
            self.pay(payment);
        }
    }
}
