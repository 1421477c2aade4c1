//! Chips, as what they stand for.

use dicecup_rules::{Ending, Round};
use dicecup_table::PlayFor;

use crate::{Words, say, with_minus};

impl Words {
    /// A `count` of chips with the name of what they stand for: `3 chips`, `$3` or `3 sweets`.
    pub fn amount(self, count: i64) -> String {
        match self.stakes.play_for {
            PlayFor::Chips => say!(self, "holding-lcr", count = count).into(),
            PlayFor::Money => self.bare_amount(count),
            PlayFor::Sweets => say!(self, "amount-sweets", count = count).into(),
            PlayFor::Presents => say!(self, "amount-presents", count = count).into(),
        }
    }

    /// A `count` as it stands beside a picture of what is counted: `3` or `$3`.
    pub fn bare_amount(self, count: i64) -> String {
        if self.stakes.play_for != PlayFor::Money {
            return with_minus(count);
        }
        let hundredths = count * i64::from(self.stakes.hundredths);
        self.money(hundredths, &self.stakes.currency())
    }

    /// A `count` of chips that move, in the telling of a roll.
    pub(crate) fn moved_amount(self, count: u32) -> String {
        match self.stakes.play_for {
            PlayFor::Chips => say!(self, "some-chips", chips = count).into(),
            _ => self.amount(count.into()),
        }
    }
}

/// The chips that the winner of `round` leaves with, which are the pot and their own. It is `None`
/// unless the rules have given somebody the pot.
pub fn prize(round: &Round) -> Option<u32> {
    round.net()?;
    let position = round.position();
    match position.ending()? {
        Ending::Winner(seat) => Some(position.pot() + position.holdings()[seat.index()]),
        _ => None,
    }
}
