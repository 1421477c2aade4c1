//! Reading words and numbers as people type them.

use unicode_normalization::UnicodeNormalization;

use crate::Detail;

pub(crate) fn is_quote(sign: char) -> bool {
    "\"'`“”„‘’‚«»".contains(sign)
}

/// What editors leave round the ends of lines and files.
pub(crate) fn is_padding(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

pub(crate) fn parts_dice(sign: char) -> bool {
    sign.is_whitespace() || ",-–—/+".contains(sign)
}

/// Without the space around it, nor a pair of quotes.
pub(crate) fn unquote(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix(is_quote)
        .and_then(|rest| rest.strip_suffix(is_quote))
        .map_or(text, str::trim)
}

/// The items of a list, where quotes may stand round each item or round them all.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    let first = text.split(',').next().unwrap_or_default().trim();
    let list = if unquote(first) == first {
        unquote(text)
    } else {
        text
    };
    list.trim_end_matches(|sign: char| sign == ',' || sign.is_whitespace())
        .split(',')
        .map(unquote)
}

/// The same for every letter case and Unicode normal form.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // By way of capitals, so that ß meets SS and a final sigma meets the other.
    let lower = text.nfkd().flat_map(char::to_lowercase);
    lower
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .nfkc()
        .collect()
}

/// A key or a value in its written form: `Safe Turns` and `safe_turns` become `safe-turns`.
pub(crate) fn word(text: &str) -> String {
    let folded = fold(unquote(text));
    let parts = folded.split(|sign: char| sign.is_whitespace() || "-_–‐".contains(sign));
    parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

/// A whole number, perhaps in groups of three digits.
pub(crate) fn number(text: &str) -> Option<u32> {
    let text = fold(unquote(text));
    let groups: Vec<&str> = text.split([',', '.', ' ', '_', '\'', '’']).collect();
    let digits = groups
        .iter()
        .all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()));
    let grouped = groups.len() == 1
        || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    (digits && grouped).then(|| groups.concat().parse().ok())?
}

pub(crate) const MINUS: [char; 4] = ['-', '−', '–', '—'];

/// A whole number after a plus or a minus.
pub(crate) fn signed(text: &str) -> Option<i32> {
    let (sign, digits) = text
        .strip_prefix('+')
        .map(|digits| (1, digits))
        .or_else(|| Some((-1, text.strip_prefix(MINUS)?)))?;
    Some(sign * i32::try_from(number(digits)?).ok()?)
}

/// A list of `count` values. Commas or spaces may part them, or group thousands: the count decides.
pub(crate) fn list<T>(
    text: &str,
    count: usize,
    read: impl Fn(&str) -> Option<T>,
) -> Option<Vec<T>> {
    let folded = fold(text);
    let list = unquote(&folded);
    let readings: [Vec<&str>; 4] = [
        items(&folded).collect(),
        list.split(", ").collect(),
        list.split([',', ' ', '\t']).collect(),
        list.split_whitespace().collect(),
    ];
    readings.into_iter().find_map(|items| {
        // A group such as 000 belongs to the number before it.
        let whole = |item: &str| read(item).filter(|_| item.len() == 1 || !item.starts_with('0'));
        let items = items
            .into_iter()
            .map(unquote)
            .filter(|item| !item.is_empty());
        items
            .map(whole)
            .collect::<Option<Vec<T>>>()
            .filter(|values| values.len() == count)
    })
}

pub(crate) fn numbers(text: &str, count: usize) -> Option<Vec<u32>> {
    list(text, count, number)
}

pub(crate) fn switch(text: &str) -> Option<bool> {
    match word(text).as_str() {
        "true" | "yes" | "y" | "on" | "1" => Some(true),
        "false" | "no" | "n" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// Somebody's text for an error message: short, and with no control character to upset a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut signs = text.trim().chars();
    let shown = |sign: char| {
        if is_hidden(sign) {
            sign.escape_default().to_string()
        } else {
            sign.to_string()
        }
    };
    let start: String = signs.by_ref().take(40).map(shown).collect();
    if signs.next().is_some() {
        start + "…"
    } else {
        start
    }
}

/// Control characters, with those that break a line or reverse the text after them.
pub(crate) fn is_hidden(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

pub(crate) fn owned<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(str::to_owned).collect()
}

/// The known word that `text` is probably a slip for.
pub(crate) fn nearest<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let text: String = word(text).chars().take(40).collect();
    let distances = known
        .into_iter()
        .map(|option| (strsim::damerau_levenshtein(&text, &word(option)), option));
    let near =
        distances.filter(|(distance, option)| *distance <= option.chars().count().div_ceil(3));
    near.min_by_key(|(distance, _)| *distance)
        .map(|(_, option)| option)
}

/// The hint for an unknown word: the nearest of the `known` ones, or else the `usual` ones.
pub(crate) fn suggest_among<'a>(
    text: &str,
    known: impl IntoIterator<Item = &'a str>,
    usual: impl IntoIterator<Item = &'a str>,
) -> Detail {
    match nearest(text, known) {
        Some(near) => Detail::DidYouMean { word: near.into() },
        None => Detail::ExpectedOneOf {
            words: owned(usual),
        },
    }
}

/// The same, where all the known ones are usual.
pub(crate) fn suggest<'a>(text: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> Detail {
    suggest_among(text, known.clone(), known)
}
