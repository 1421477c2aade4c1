//! Dates that name their month in French, German or Spanish. The rules read the English ones.

use dicecup_rules::{Date, typed};

/// The names of each month, with the ways in which they are typed without accents.
const MONTHS: [&str; 12] = [
    "janvier januar jänner enero",
    "février fevrier februar febrero",
    "mars märz maerz mrz marzo",
    "avril april abril",
    "mai mayo",
    "juin juni junio",
    "juillet juli julio",
    "août aout august agosto",
    "septembre september septiembre setiembre",
    "octobre oktober octubre",
    "novembre november noviembre",
    "décembre decembre dezember diciembre",
];

const WEEKDAYS: &str = "lundi mardi mercredi jeudi vendredi samedi dimanche \
    montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag \
    lunes martes miércoles miercoles jueves viernes sábado sabado domingo";

/// Words that stand within a date, or between it and a time.
const FILLERS: [&str; 11] = [
    "", "le", "à", "am", "den", "um", "el", "de", "del", "a", "las",
];

/// What may follow the number of a day: `1er`.
const ORDINAL_ENDINGS: [&str; 3] = ["er", "º", "o"];

/// The fewest letters to which the name of a month may be cut.
const SHORTEST_MONTH: usize = 3;

/// The date that `text` is, such as `dimanche 8 mars 2026` or `8 de marzo de 2026`.
pub(super) fn read_date(text: &str) -> Option<Date> {
    let folded = typed::word(text);
    let words = folded.split(|sign: char| !sign.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !FILLERS.contains(word)).collect();
    let (day, month, year) = match words[..] {
        [weekday, day, month, year] if starts_one_of(WEEKDAYS, weekday) => (day, month, year),
        [day, month, year] => (day, month, year),
        _ => return None,
    };
    let mut endings = ORDINAL_ENDINGS.iter();
    let digits = endings.find_map(|ending| day.strip_suffix(ending));
    let day = digits.unwrap_or(day);
    let month = month_number(month)?;
    format!("{day}.{month}.{year}").parse().ok()
}

/// The number of the only month that `word` spells or abbreviates.
fn month_number(word: &str) -> Option<usize> {
    if word.chars().count() < SHORTEST_MONTH {
        return None;
    }
    let mut numbers = (1..=MONTHS.len()).filter(|number| starts_one_of(MONTHS[number - 1], word));
    let first = numbers.next()?;
    numbers.next().is_none().then_some(first)
}

fn starts_one_of(names: &str, word: &str) -> bool {
    names.split(' ').any(|name| name.starts_with(word))
}
