//! The day on which a round was played.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Detail, Error, Reason, parse};

/// A day. It displays as `2026-03-08`, and parses from that and the other ways in which people write one.
///
/// ```
/// # use dicecup_rules::Date;
/// assert_eq!("Mar 8, 2026".parse::<Date>()?, "8.3.2026".parse()?);
/// assert!("3/4/2026".parse::<Date>().is_err());
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(jiff::civil::Date);

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

impl Date {
    /// The day, if there is one from the year 1000 to 9999. Months and days count from 1.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Date> {
        jiff::civil::Date::new(year, month, day)
            .ok()
            .filter(|_| year >= 1000)
            .map(Date)
    }

    /// Its year, month and day.
    pub fn parts(self) -> (i16, i8, i8) {
        (self.0.year(), self.0.month(), self.0.day())
    }

    /// Each day that `text` can mean.
    fn readings(text: &str) -> Option<[Option<Date>; 2]> {
        let among = |names: &[&str], word: &str| {
            names
                .iter()
                .position(|name| word.len() >= 3 && name.starts_with(word))
        };
        let words = text.split(|sign: char| !sign.is_alphanumeric());
        let words = words
            .filter(|word| !["", "of", "the"].contains(word) && among(&WEEKDAYS, word).is_none());
        let [first, second, third]: [&str; 3] =
            words.take(4).collect::<Vec<_>>().try_into().ok()?;
        let date = |year: &str, month: &str, day: &str| {
            let century = [(4, 0), (2, 2000)]
                .into_iter()
                .find(|&(digits, _)| year.len() == digits)?
                .1;
            let month = among(&MONTHS, month)
                .map(|index| index as i8 + 1)
                .or(month.parse().ok())?;
            let day = ["st", "nd", "rd", "th"]
                .into_iter()
                .find_map(|ending| day.strip_suffix(ending))
                .unwrap_or(day);
            Date::new(
                year.parse::<i16>().ok()? + century,
                month,
                day.parse().ok()?,
            )
        };
        let (day_first, in_words) = (date(third, second, first), among(&MONTHS, first).is_some());
        Some(match text {
            _ if first.len() == 4 && !in_words && first.parse::<u16>().is_ok() => {
                [date(first, second, third), None]
            }
            _ if text.contains('.') && !in_words => [day_first, None],
            // With hyphens, two digits in front may well be the year.
            _ if text.contains('-') && third.len() == 2 && second.len() <= 2 => [None; 2],
            _ => [date(third, first, second), day_first],
        })
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Date, Error> {
        match Date::readings(&parse::fold(text)).unwrap_or_default() {
            [Some(one), Some(other)] if one != other => Err(Error::setting(
                "date",
                Reason::TwoDates {
                    text: parse::excerpt(text),
                    one,
                    other,
                },
            )),
            [one, other] => one
                .or(other)
                .ok_or_else(|| Error::bad_value("date", text, Detail::Date)),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Date, Error> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}
