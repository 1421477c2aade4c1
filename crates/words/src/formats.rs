//! Lists, numbers, chances, dates and money, as each language writes them.

use dicecup_rules::Date;

use crate::{Words, say};

impl Words {
    /// The `items` as `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("list", items)
    }

    /// The `items` as `a, b or c`.
    pub fn either(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("either", items)
    }

    /// Joins `items` with commas, and the last one by the message with this `key`.
    fn join(self, key: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        say!(self, key, others = items.join(", "), last = last).into_owned()
    }

    /// A `number`, rounded to this number of `decimals`.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', &say!(self, "decimal-mark"))
    }

    /// A whole `number`, with its digits in groups of three.
    pub fn count(self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let thousands = self.count(number / 1000);
        let separator = say!(self, "digit-group");
        let rest = number % 1000;
        format!("{thousands}{separator}{rest:03}")
    }

    /// A `score`, which may be below zero, with its digits grouped as in a [count](Words::count).
    pub fn score(self, score: i64) -> String {
        let sign = if score < 0 { "−" } else { "" };
        format!("{sign}{}", self.count(score.unsigned_abs()))
    }

    /// A `chance` from 0 to 1 as a percentage, rounded to this number of `decimals`.
    pub fn percent(self, chance: f64, decimals: usize) -> String {
        let number = self.decimal(100.0 * chance, decimals);
        say!(self, "percent", number = number).into_owned()
    }

    /// The `chance` of something that is still open, as a percentage with this number of
    /// `decimals`. It is never rounded to 0% or 100%, which would read as a certainty.
    pub fn open_chance(self, chance: f64, decimals: usize) -> String {
        let least = 0.01 / 10f64.powi(decimals as i32);
        let most = 1.0 - least;
        if chance < least {
            say!(self, "under", percent = self.percent(least, decimals)).into()
        } else if chance > most {
            say!(self, "over", percent = self.percent(most, decimals)).into()
        } else {
            self.percent(chance, decimals)
        }
    }

    /// The `chance` of something that may be decided, as a percentage with this number of
    /// `decimals`. Only a true 0 or 1 reads as a certainty.
    pub fn chance(self, chance: f64, decimals: usize) -> String {
        if chance == 0.0 || chance == 1.0 {
            self.percent(chance, decimals)
        } else {
            self.open_chance(chance, decimals)
        }
    }

    /// A seat's `chance` during a round. If it is `exact` it has this number of `decimals`, and
    /// otherwise it has none and is marked as an estimate.
    pub fn live_chance(self, chance: f64, exact: bool, decimals: usize) -> String {
        if exact {
            return self.open_chance(chance, decimals);
        }
        let text = self.open_chance(chance, 0);
        // "Under 1%" and "over 99%" are vague enough without the mark.
        if text.starts_with(char::is_numeric) {
            format!("≈{text}")
        } else {
            text
        }
    }

    /// A `date`, with its month in letters.
    pub fn date(self, date: Date) -> String {
        let (year, month, day) = date.parts();
        let month_names = say!(self, "months");
        let month_name = month_names.split(", ").nth(month as usize - 1);
        say!(self, "date", day = day, month = month_name, year = year).into()
    }

    /// An amount given in `hundredths`, with the sign of its `currency`, which may be empty.
    pub fn money(self, hundredths: i64, currency: &str) -> String {
        let decimals = if hundredths % 100 == 0 { 0 } else { 2 };
        let amount = self.decimal(hundredths as f64 / 100.0, decimals);
        let text = say!(self, "money", amount = amount, currency = currency);
        text.trim().to_owned()
    }
}

/// A `number` with a plus, or with a true minus sign in place of a hyphen.
pub(crate) fn signed(number: i64) -> String {
    format!("{number:+}").replace('-', "−")
}

/// `number` in plain digits, with a true minus sign if it is below zero.
pub fn with_minus(number: i64) -> String {
    number.to_string().replace('-', "−")
}
