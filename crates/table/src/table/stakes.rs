//! What a table's latest round is played for.

use crate::{PlayFor, Table, commands::MAX_CURRENCY_CHARS};

/// What the chips of a round stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    /// Which kind of thing they are.
    pub play_for: PlayFor,
    /// What one is worth in hundredths of the currency, where that is money.
    pub hundredths: u32,
    /// It is no `String`, so that the words for a table can be copied.
    currency: [Option<char>; MAX_CURRENCY_CHARS as usize],
}

impl Stakes {
    /// Chips that stand for what is not money.
    pub fn of(play_for: PlayFor) -> Stakes {
        Stakes {
            play_for,
            ..Stakes::default()
        }
    }

    /// Chips that are each worth these `hundredths` of a `currency`.
    pub fn money(hundredths: u32, currency: &str) -> Stakes {
        let mut characters = currency.chars();
        Stakes {
            play_for: PlayFor::Money,
            hundredths,
            currency: std::array::from_fn(|_| characters.next()),
        }
    }

    /// The sign of the currency.
    pub fn currency(self) -> String {
        self.currency.iter().flatten().collect()
    }
}

impl Table {
    /// What the latest round is played for. Children play for nothing.
    pub fn stakes(&self) -> Stakes {
        let options = &self.room.options;
        let Some(latest) = &self.latest_round else {
            return Stakes::default();
        };
        if options.children || !latest.round.setup().game().is_for_chips() {
            return Stakes::default();
        }
        // A round that is over keeps the value at which its debts were made, even if that is none.
        let owed = &self.room.round_chip_value;
        match options.play_for {
            _ if owed.hundredths > 0 => Stakes::money(owed.hundredths, &owed.currency),
            PlayFor::Money if options.paid_first => {
                Stakes::money(options.chip_value, &options.currency)
            }
            PlayFor::Money => Stakes::default(),
            other => Stakes::of(other),
        }
    }
}
