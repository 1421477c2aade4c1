//! The day on which a round was played.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Detail, Error, Reason, hint, parse};

const FIRST_YEAR: i16 = 1000;

/// The century of a year that is written with two digits.
const CENTURY: i16 = 2000;

/// The fewest letters to which the name of a month or a weekday may be cut.
const SHORTEST_ABBREVIATION: usize = 3;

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

/// A day. It displays as `2026-03-08`, and parses from that and the other ways in which people
/// write one.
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

impl Date {
    /// The day, if there is one from the year 1000 to 9999. `month` and `day` count from 1.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Date> {
        if year < FIRST_YEAR {
            return None;
        }
        jiff::civil::Date::new(year, month, day).ok().map(Date)
    }

    /// Its year, month and day.
    pub fn parts(self) -> (i16, i8, i8) {
        (self.0.year(), self.0.month(), self.0.day())
    }
}

/// The index of the one of `names` that `word` spells or abbreviates.
fn find_name(names: &[&str], word: &str) -> Option<usize> {
    if word.len() < SHORTEST_ABBREVIATION {
        return None;
    }
    names.iter().position(|name| name.starts_with(word))
}

fn read_year(word: &str) -> Option<i16> {
    let number: i16 = word.parse().ok()?;
    match word.len() {
        4 => Some(number),
        2 => Some(CENTURY + number),
        _ => None,
    }
}

fn read_month(word: &str) -> Option<i8> {
    match find_name(&MONTHS, word) {
        Some(index) => Some(index as i8 + 1),
        None => word.parse().ok(),
    }
}

fn read_day(word: &str) -> Option<i8> {
    let ordinal_endings = ["st", "nd", "rd", "th"];
    let digits = ordinal_endings
        .iter()
        .find_map(|ending| word.strip_suffix(ending));
    digits.unwrap_or(word).parse().ok()
}

fn read_date(year: &str, month: &str, day: &str) -> Option<Date> {
    Date::new(read_year(year)?, read_month(month)?, read_day(day)?)
}

/// Whether `word` says nothing of the year, the month or the day.
fn is_filler(word: &str) -> bool {
    matches!(word, "" | "of" | "the") || find_name(&WEEKDAYS, word).is_some()
}

/// Each day that the folded `text` can mean: none, one or two.
fn readings(text: &str) -> Vec<Date> {
    let mut words = text
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !is_filler(word));
    let first_words: Vec<&str> = words.by_ref().take(3).collect();
    let [first, second, third] = first_words[..] else {
        return Vec::new();
    };
    if words.next().is_some() {
        return Vec::new();
    }

    let starts_with_year = first.len() == 4 && first.parse::<u16>().is_ok();
    if starts_with_year {
        return Vec::from_iter(read_date(first, second, third));
    }
    let day_first = read_date(third, second, first);
    let starts_with_month_name = find_name(&MONTHS, first).is_some();
    if text.contains('.') && !starts_with_month_name {
        // Those who write dates with full stops all put the day first.
        return Vec::from_iter(day_first);
    }
    if text.contains('-') && third.len() == 2 && second.len() <= 2 {
        // With hyphens, two digits in front may well be the year.
        return Vec::new();
    }
    let month_first = read_date(third, first, second);
    month_first.into_iter().chain(day_first).collect()
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Date, Error> {
        match readings(&parse::fold(text))[..] {
            [] => Err(Error::bad_value("date", text, Detail::Date)),
            [one, other] if one != other => {
                let text = hint::excerpt(text);
                Err(Error::setting(
                    "date",
                    Reason::TwoDates { text, one, other },
                ))
            }
            [date, ..] => Ok(date),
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
