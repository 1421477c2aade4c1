//! The debts of a released log, which kept running totals by name and no settlements.

use std::collections::BTreeMap;

use dicecup_rules::{Ending, Name, Round, Seat};
use serde::Deserialize;

use crate::{
    records::ChipValue,
    stored::{RoomJson, values::read_name},
    table::Fault,
};

/// The part of a released room that is about debts. It leaves the latest round out.
#[derive(Default, Deserialize)]
pub(super) struct Totals {
    #[serde(default)]
    tally: Tally,
    #[serde(default)]
    pub ledger: Ledger,
}

#[derive(Default, Deserialize)]
struct Tally {
    /// The size of the pot that nobody has won.
    pot: i64,
}

#[derive(Default, PartialEq, Deserialize)]
pub(super) struct Ledger {
    /// The debts in hundredths, by the sign of their currency.
    money: BTreeMap<String, Account>,
    /// The unsettled rounds in chips.
    chips: Account,
    /// Whether `money` holds debts from database 1, which counted bots.
    inherited: bool,
    /// The latest payments that were marked as made.
    paid: Vec<Payment>,
}

/// Each item of both lists is a name and an amount.
#[derive(Default, PartialEq, Deserialize)]
struct Account {
    owed: Vec<(String, i64)>,
    /// What each has lost to a pot that nobody has won yet.
    staked: Vec<(String, i64)>,
}

#[derive(PartialEq, Deserialize)]
pub(super) struct Payment {
    pub from: String,
    pub to: String,
    pub amount: i64,
    pub currency: String,
}

/// What one person is owed in one currency.
pub(super) struct Owed {
    pub name: Name,
    pub amount: i64,
    pub currency: String,
}

impl Ledger {
    /// Whether it differs from what it was `before` as only a settlement made it differ. A new chip
    /// value changed the money alone.
    pub fn is_settled_since(&self, before: &Ledger) -> bool {
        self.paid != before.paid || self.chips != before.chips || self.inherited != before.inherited
    }

    /// The payments that it has gained since it was as `before`. The oldest may have dropped out.
    pub fn payments_since(&self, before: &Ledger) -> &[Payment] {
        let most_kept = self.paid.len().min(before.paid.len());
        let kept = (0..=most_kept).rfind(|&kept| before.paid.ends_with(&self.paid[..kept]));
        &self.paid[kept.unwrap_or(0)..]
    }
}

impl Totals {
    pub fn of(room: &RoomJson) -> Result<Totals, Fault> {
        room.read_as()
    }

    /// What everybody was owed, with the `latest` round counted at this `chip_value`.
    pub fn owed(&self, latest: Option<&Round>, chip_value: &ChipValue) -> Result<Vec<Owed>, Fault> {
        let mut owed = Vec::new();
        let mut staked = Vec::new();
        for (currency, account) in &self.ledger.money {
            owed.extend(read_amounts(&account.owed, currency)?);
            staked.extend(read_amounts(&account.staked, currency)?);
        }

        let Some(round) = latest else {
            return Ok(owed);
        };
        let (Some(Ending::Winner(winner)), Some(net)) = (round.position().ending(), round.net())
        else {
            return Ok(owed);
        };
        let can_owe = |seat| self.ledger.inherited || !round.notes().bots.contains_key(&seat);
        if !can_owe(winner) {
            return Ok(owed);
        }
        if i64::from(round.setup().position().pot()) < self.tally.pot {
            // The pot that nobody had won went back to those who staked it.
            staked.clear();
        }
        for (index, chips) in net.into_iter().enumerate() {
            if can_owe(Seat::from_index(index)) {
                staked.push(Owed {
                    name: round.players()[index].clone(),
                    amount: chips * i64::from(chip_value.hundredths),
                    currency: chip_value.currency.clone(),
                });
            }
        }
        for stake in staked {
            owed.push(Owed {
                name: round.players()[winner.index()].clone(),
                amount: stake.amount.saturating_neg(),
                currency: stake.currency.clone(),
            });
            owed.push(stake);
        }
        Ok(owed)
    }
}

fn read_amounts(amounts: &[(String, i64)], currency: &str) -> Result<Vec<Owed>, Fault> {
    let mut owed = Vec::new();
    for (name, amount) in amounts {
        owed.push(Owed {
            name: read_name(name)?,
            amount: *amount,
            currency: currency.to_owned(),
        });
    }
    Ok(owed)
}
