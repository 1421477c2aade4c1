//! Reading words, numbers and lists as people type them.

use unicode_normalization::UnicodeNormalization;

/// The hyphen, and what word processors turn it into before a number.
pub(crate) const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '—'];

/// What people put between groups of three digits.
const THOUSANDS_SEPARATORS: [char; 6] = [',', '.', ' ', '_', '\'', '’'];

const BYTE_ORDER_MARK: char = '\u{feff}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';
const DOS_END_OF_FILE: char = '\u{1a}';

pub(crate) fn is_quote(character: char) -> bool {
    "\"'`“”„‘’‚«»".contains(character)
}

/// Whether `character` is one that editors leave at the ends of lines and files.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            BYTE_ORDER_MARK | ZERO_WIDTH_SPACE | DOS_END_OF_FILE | '\0'
        )
}

/// Whether `character` is one that people put between dice.
pub(crate) fn is_dice_separator(character: char) -> bool {
    character.is_whitespace() || ",-–—/+".contains(character)
}

/// Whether `character` is a control character, breaks a line, or reverses the text after it.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | BYTE_ORDER_MARK)
}

/// `text` without the space around it, and without one pair of quotes.
pub fn unquote(text: &str) -> &str {
    let text = text.trim();
    if let Some(opened) = text.strip_prefix(is_quote)
        && let Some(inside) = opened.strip_suffix(is_quote)
    {
        return inside.trim();
    }
    text
}

/// `text` with one space between its words, and none around them.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The items that commas separate in `text`. Quotes may stand around each item or around them all.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    let first_item = text.split(',').next().unwrap_or_default().trim();
    let is_each_quoted = unquote(first_item) != first_item;
    let list = if is_each_quoted { text } else { unquote(text) };
    list.trim_end_matches(|character: char| character == ',' || character.is_whitespace())
        .split(',')
        .map(unquote)
}

/// `text` in a form that is the same for every letter case and Unicode normal form.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Going by way of capitals makes ß equal to SS, and a final sigma equal to the other one.
    text.nfkd()
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .nfkc()
        .collect()
}

/// A key or a value in its written form: `Safe Turns` and `safe_turns` become `safe-turns`.
pub fn word(text: &str) -> String {
    let is_separator = |character: char| character.is_whitespace() || "-_–‐".contains(character);
    fold(unquote(text))
        .split(is_separator)
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

/// Reads a whole number, which may be written in groups of three digits.
pub(crate) fn number(text: &str) -> Option<u32> {
    let text = fold(unquote(text));
    let groups: Vec<&str> = text.split(THOUSANDS_SEPARATORS).collect();
    let is_digits =
        |group: &&str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    if !groups.iter().all(is_digits) {
        return None;
    }
    let (first, later) = groups.split_first()?;
    let is_in_threes = first.len() <= 3 && later.iter().all(|group| group.len() == 3);
    if !later.is_empty() && !is_in_threes {
        return None;
    }
    groups.concat().parse().ok()
}

/// Reads a whole number after a plus or a minus sign.
pub(crate) fn signed_number(text: &str) -> Option<i32> {
    let magnitude = |digits| i32::try_from(number(digits)?).ok();
    if let Some(digits) = text.strip_prefix('+') {
        return magnitude(digits);
    }
    let digits = text.strip_prefix(MINUS_SIGNS)?;
    Some(-magnitude(digits)?)
}

/// Reads a whole number, with a sign or without one.
pub fn integer(text: &str) -> Option<i64> {
    match signed_number(text) {
        Some(number) => Some(number.into()),
        None => number(text).map(i64::from),
    }
}

/// Reads a list of `count` values, each with `read`.
///
/// Commas and spaces may separate the values or group their thousands, so each way of splitting
/// `text` is tried until one gives `count` values.
pub(crate) fn list<T>(
    text: &str,
    count: usize,
    read: impl Fn(&str) -> Option<T>,
) -> Option<Vec<T>> {
    let folded = fold(text);
    let list = unquote(&folded);
    let splittings: [Vec<&str>; 4] = [
        items(&folded).collect(),
        list.split(", ").collect(),
        list.split([',', ' ', '\t']).collect(),
        list.split_whitespace().collect(),
    ];
    splittings
        .iter()
        .filter_map(|items| read_each(items, &read))
        .find(|values| values.len() == count)
}

/// Reads each of `items` that is not empty, or returns `None` if any is no value.
fn read_each<T>(items: &[&str], read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let mut values = Vec::new();
    for item in items {
        let item = unquote(item);
        if item.is_empty() {
            continue;
        }
        if item.len() > 1 && item.starts_with('0') {
            // A group such as 000 belongs to the number before it, so this splitting is wrong.
            return None;
        }
        values.push(read(item)?);
    }
    Some(values)
}

/// Reads a list of `count` whole numbers.
pub(crate) fn numbers(text: &str, count: usize) -> Option<Vec<u32>> {
    list(text, count, number)
}

/// Reads a yes or a no.
pub fn switch(text: &str) -> Option<bool> {
    match word(text).as_str() {
        "true" | "yes" | "y" | "on" | "1" => Some(true),
        "false" | "no" | "n" | "off" | "0" => Some(false),
        _ => None,
    }
}
