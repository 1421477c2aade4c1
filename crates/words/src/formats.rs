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

    /// A `number`, rounded to this number of `decimals`. A half is rounded up, as at school.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        // A half such as 2.675 has no exact binary form, and may have been stored a little low.
        const NUDGE: f64 = 1.0 + 4.0 * f64::EPSILON;
        let scale = 10f64.powi(decimals as i32);
        let rounded = (number * scale * NUDGE).round() / scale;
        format!("{rounded:.decimals$}").replace('.', &say!(self, "decimal-mark"))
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
