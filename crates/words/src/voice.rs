//! Looking messages up, and writing numbers and lists.

use std::borrow::Cow;

use crate::{Args, Language};

/// A voice: a language, for adults or for children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// The language.
    pub language: Language,
    /// Whether a message's `kid-` version is used, where it has one.
    pub children: bool,
}

/// A message by its key, with named arguments: `say!(words, "pot", chips = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $key:expr) => {
        $words.say($key.as_ref(), None)
    };
    ($words:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::Args::new();
        $(args.set(stringify!($name), $value);)+
        std::borrow::Cow::<str>::Owned($words.say($key.as_ref(), Some(&args)).into_owned())
    }};
}

impl Words {
    /// The voice for adults.
    pub fn new(language: Language) -> Words {
        Words {
            language,
            children: false,
        }
    }

    /// The message, if there is one with that key.
    pub fn find(self, key: &str, args: Option<&Args>) -> Option<Cow<'static, str>> {
        let bundle = self.language.bundle();
        let gentler = self
            .children
            .then(|| bundle.get_message(&format!("kid-{key}")))
            .flatten();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(
            gentler.or_else(|| bundle.get_message(key))?.value()?,
            args,
            &mut errors,
        );
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    /// The message. Tests fail on a missing one; a release build shows its key.
    pub fn say(self, key: &str, args: Option<&Args>) -> Cow<'static, str> {
        let text = self.find(key, args);
        debug_assert!(text.is_some(), "no message {key} in {:?}", self.language);
        text.unwrap_or_else(|| key.to_owned().into())
    }

    /// `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("list", items)
    }

    /// `a, b or c`.
    pub fn either(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("either", items)
    }

    fn join(self, key: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            say!(self, key, others = items.join(", "), last = last).into_owned()
        }
    }

    /// A number with so many decimals.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', &say!(self, "decimal-mark"))
    }

    /// A whole number, with its digits in groups of three.
    pub fn count(self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!(
                "{}{}{:03}",
                self.count(thousands),
                say!(self, "digit-group"),
                number % 1000
            ),
        }
    }

    /// A chance as a percentage with so many decimals.
    pub fn percent(self, chance: f64, decimals: usize) -> String {
        say!(
            self,
            "percent",
            number = self.decimal(100.0 * chance, decimals)
        )
        .into_owned()
    }

    /// The same for something that is still open, which is never rounded to a certainty.
    pub fn open_chance(self, chance: f64, decimals: usize) -> String {
        let least = 0.01 / 10f64.powi(decimals as i32);
        match chance {
            _ if chance < least => {
                say!(self, "under", percent = self.percent(least, decimals)).into()
            }
            _ if chance > 1.0 - least => {
                say!(self, "over", percent = self.percent(1.0 - least, decimals)).into()
            }
            _ => self.percent(chance, decimals),
        }
    }

    /// The same for something that may be decided: only a true 0 or 1 reads as a certainty.
    pub fn chance(self, chance: f64, decimals: usize) -> String {
        if chance == 0.0 || chance == 1.0 {
            self.percent(chance, decimals)
        } else {
            self.open_chance(chance, decimals)
        }
    }

    /// A seat's chance as the felt shows it. An estimate is marked, and has no decimals.
    pub fn live_chance(self, chance: f64, exact: bool, decimals: usize) -> String {
        let text = self.open_chance(chance, if exact { decimals } else { 0 });
        if exact || !text.starts_with(char::is_numeric) {
            text
        } else {
            format!("≈{text}")
        }
    }

    /// A day, with its month in letters.
    pub fn date(self, date: dicecup_rules::Date) -> String {
        let (year, month, day) = date.parts();
        let months = say!(self, "months");
        say!(
            self,
            "date",
            day = day,
            month = months.split(", ").nth(month as usize - 1),
            year = year
        )
        .into()
    }

    /// An amount given in hundredths, in the host's currency sign.
    pub fn money(self, hundredths: i64, currency: &str) -> String {
        let amount = self.decimal(
            hundredths as f64 / 100.0,
            if hundredths % 100 == 0 { 0 } else { 2 },
        );
        say!(self, "money", amount = amount, currency = currency)
            .trim()
            .to_owned()
    }
}
