//! Who owes whom, where the host gives chips a value. It is for display: no money is handled.

use dicecup_rules::Name;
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

/// What each player is owed, in hundredths. It always sums to zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ledger(Vec<(Name, i64)>);

impl Ledger {
    /// Enters a round's gains. Chips that the house put in the pot are nobody's debt, so they come off the top gain.
    pub(crate) fn enter(&mut self, mut gains: Vec<(Name, i64)>, chip_value: u32) {
        let from_the_house: i64 = gains.iter().map(|(_, chips)| chips).sum();
        if let Some((_, top)) = gains.iter_mut().max_by_key(|(_, chips)| *chips) {
            *top -= from_the_house;
        }
        gains.into_iter().for_each(|(name, chips)| self.add(name, chips * i64::from(chip_value)));
    }

    pub(crate) fn pay(&mut self, payment: Payment) {
        self.add(payment.from, payment.amount);
        self.add(payment.to, -payment.amount);
    }

    pub(crate) fn rename(&mut self, from: &Name, to: &Name) {
        self.0.iter_mut().filter(|(name, _)| name == from).for_each(|(name, _)| *name = to.clone());
    }

    fn add(&mut self, name: Name, amount: i64) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, balance)) => *balance += amount,
            None => self.0.push((name, amount)),
        }
        self.0.retain(|(_, balance)| *balance != 0);
    }

    /// Fewer payments than there are people with a balance: equal amounts are paired off first, then the largest.
    pub(crate) fn payments(mut self) -> Vec<Payment> {
        let mut payments = Vec::new();
        loop {
            let (debtors, creditors) =
                (self.0.iter().filter(|(_, owed)| *owed < 0), self.0.iter().filter(|(_, owed)| *owed > 0));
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
