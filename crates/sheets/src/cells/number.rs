//! Numbers, as people type them and as spreadsheets format them.

use dicecup_rules::typed;

use super::Value;

/// What people write after a number of points.
const UNITS: [&str; 9] = [
    "points", "point", "punkte", "puntos", "pts.", "pts", "pt", "pkt.", "pkt",
];

/// The signs that a currency format adds.
const CURRENCIES: [char; 3] = ['$', '€', '£'];

/// What stands between groups of digits, and is never a decimal mark.
const GROUP_MARKS: [char; 3] = [' ', '\'', '’'];

/// A formula's result can be this far from the whole number that it means.
const ROUNDING_ERROR: f64 = 1e-6;

/// No score is near this, and millions of such numbers can be added up.
const LARGEST: f64 = 1e10;

/// The number that `text` is, if it is one.
pub(super) fn read(text: &str) -> Option<Value> {
    let lower = text.to_lowercase().replace(CURRENCIES, "");
    let without_unit = UNITS.iter().find_map(|unit| lower.strip_suffix(unit));
    let bare = without_unit.unwrap_or(&lower);
    let bare = bare.trim_end_matches(['!', '*', '.', ' ']).trim_start();

    // Accountants write a loss in brackets, and some programs put the minus last.
    let in_brackets = bare
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    match in_brackets.or(bare.strip_suffix('-')) {
        Some(loss) => read_plain(&format!("-{}", loss.trim())),
        None => read_plain(bare),
    }
}

fn read_plain(text: &str) -> Option<Value> {
    if text.len() == "500.000".len() && text.ends_with(".000") {
        // This is 500 with three decimals as likely as it is half a million.
        return Some(Value::Garbled);
    }
    if let Some(whole) = typed::integer(text) {
        return Some(Value::Number(whole));
    }

    // It has decimals or an exponent. Only the last mark can be the decimal one.
    let text = text.replace('−', "-");
    let plain = match text.rsplit_once(['.', ',']) {
        Some((whole, decimals)) => {
            let sign = if whole.starts_with('-') { "-" } else { "" };
            format!("{sign}{}.{decimals}", typed::integer(whole)?.abs())
        }
        None if text.contains(GROUP_MARKS) => return None,
        None => text,
    };
    plain.parse().ok().map(from_float)
}

pub(super) fn from_float(number: f64) -> Value {
    if !number.is_finite() || number.abs() > LARGEST {
        Value::Garbled
    } else if (number - number.round()).abs() < ROUNDING_ERROR {
        Value::Number(number.round() as i64)
    } else {
        Value::Fraction(number)
    }
}
