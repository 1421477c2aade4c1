//! Dates in cells, in titles and in the names of tabs.

use std::ops::Range;

use calamine::{ExcelDateTime, ExcelDateTimeType};
use dicecup_rules::{Date, Reason};

use super::months;
use crate::DateOrder;

/// The most words that a date has within a title: `Sunday the 8th of March 2026`.
const MAX_WORDS: usize = 6;

/// The days from 1970 to 2099, as spreadsheets count them.
const LIKELY_SERIALS: Range<i64> = 25_569..73_051;

/// A date as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WrittenDate {
    /// One day, however its writer orders dates.
    Sure(Date),
    /// One that is a day only with the day first, such as 25/12/2026.
    DayFirst(Date),
    /// One that is a day only with the month first.
    MonthFirst(Date),
    /// One that can be two days.
    Either { day_first: Date, month_first: Date },
}

impl WrittenDate {
    /// The date that `text` is, with or without a time after it.
    pub fn read(text: &str) -> Option<WrittenDate> {
        let text = without_time(text);
        if text.contains(['+', '*', '=']) {
            return None;
        }
        match text.parse::<Date>() {
            Ok(date) => Some(WrittenDate::one_day(text, date)),
            Err(error) => match *error.reason() {
                Reason::TwoDates { one, other, .. } => Some(WrittenDate::Either {
                    day_first: other,
                    month_first: one,
                }),
                _ => months::read_date(text).map(WrittenDate::Sure),
            },
        }
    }

    /// The date that a spreadsheet counts as day `number`, which shows once its format is lost.
    pub fn from_serial(number: i64) -> Option<WrittenDate> {
        if !LIKELY_SERIALS.contains(&number) {
            return None;
        }
        let moment = ExcelDateTime::new(number as f64, ExcelDateTimeType::DateTime, false);
        let (year, month, day, ..) = moment.to_ymd_hms_milli();
        Date::new(year.cast_signed(), month.cast_signed(), day.cast_signed()).map(WrittenDate::Sure)
    }

    /// The date among the words of `title`.
    pub fn find(title: &str) -> Option<WrittenDate> {
        let words: Vec<&str> = title.split([' ', '_']).collect();
        let has_year = |word: &&str| word.matches(|sign: char| sign.is_ascii_digit()).count() >= 4;
        for length in 1..=MAX_WORDS {
            for window in words.windows(length) {
                if window.iter().any(has_year)
                    && let Some(date) = WrittenDate::read(&window.join(" "))
                {
                    return Some(date);
                }
            }
        }
        None
    }

    /// The `date` that `text` can only be, with what that shows of its writer's order.
    fn one_day(text: &str, date: Date) -> WrittenDate {
        let (_year, month, day) = date.parts();
        let is_in_digits = !text.contains(char::is_alphabetic);
        let first = text.split(['/', '-']).next().unwrap_or_default();
        match first.parse::<i8>() {
            Ok(_) if !is_in_digits || month == day => WrittenDate::Sure(date),
            Ok(first) if first == day => WrittenDate::DayFirst(date),
            Ok(_) => WrittenDate::MonthFirst(date),
            Err(_) => WrittenDate::Sure(date),
        }
    }

    /// The order that it shows.
    pub fn order(self) -> Option<DateOrder> {
        match self {
            WrittenDate::DayFirst(_) => Some(DateOrder::DayFirst),
            WrittenDate::MonthFirst(_) => Some(DateOrder::MonthFirst),
            WrittenDate::Sure(_) | WrittenDate::Either { .. } => None,
        }
    }

    /// Its day, where dates are written in this `order`.
    pub fn day(self, order: DateOrder) -> Date {
        match self {
            WrittenDate::Sure(date)
            | WrittenDate::DayFirst(date)
            | WrittenDate::MonthFirst(date) => date,
            WrittenDate::Either { day_first, .. } if order == DateOrder::DayFirst => day_first,
            WrittenDate::Either { month_first, .. } => month_first,
        }
    }
}

/// `text` up to the hours of a time such as `18:30`.
fn without_time(text: &str) -> &str {
    let Some((before, _minutes)) = text.split_once(':') else {
        return text;
    };
    let date = before.trim_end_matches(|sign: char| sign.is_ascii_digit());
    date.trim_end_matches(['T', ' ', ','])
        .trim_end_matches(" at")
}
