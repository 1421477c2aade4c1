//! A sweep on the odds page: the odds over a range of players, of chips, or of both.

mod results;

use dicecup_host::{
    study,
    sweep::{Sweep, SweepError, SweepOdds},
};
use dicecup_rules::{Rules, Setup};
use dicecup_table::Refusal;
use dicecup_words::{Medium, Words, say};
use maud::{Markup, html};
pub(super) use results::card;

use super::address::Side;
use crate::{Query, widgets::house_rules};

/// What stands in a query before the key of a count that is swept.
pub(super) const KEY_PREFIX: &str = "sweep-";

/// A count that the form offers to sweep.
struct Count {
    key: &'static str,
    example: &'static str,
}

const COUNTS: &[Count] = &[
    Count {
        key: "players",
        example: "2..6",
    },
    Count {
        key: "chips",
        example: "1..5",
    },
    Count {
        key: "tokens",
        example: "9..13",
    },
];

/// The counts that a game under `rules` has.
fn counts(rules: &Rules) -> impl Iterator<Item = &'static Count> {
    let applies = |count: &&Count| count.key == "players" || rules.get(count.key).is_some();
    COUNTS.iter().filter(applies)
}

/// The name of the field for the range of the count with this `key`.
pub(super) fn field_name(key: &str) -> String {
    format!("{KEY_PREFIX}{key}")
}

/// A range that was typed for a count.
pub(super) struct Range {
    pub key: &'static str,
    /// Its ends with `..` between them. They have not been checked.
    pub text: String,
}

/// The ranges that `query` gives for the first set of rules.
pub(super) fn ranges(query: &Query) -> Vec<Range> {
    let game = Side::first(query).get("game").unwrap_or_default();
    let Ok(rules) = game.parse::<Rules>() else {
        return Vec::new();
    };
    let mut ranges = Vec::new();
    for &Count { key, .. } in counts(&rules) {
        let typed = query.get(&field_name(key)).unwrap_or_default();
        if !typed.trim().is_empty() {
            let text = normalize_range(typed);
            ranges.push(Range { key, text });
        }
    }
    ranges
}

/// `typed` in the form `2..6`. People also write `2-6` and `2…6`, or only one number.
fn normalize_range(typed: &str) -> String {
    let ends: Vec<&str> = typed
        .split(['.', '…', '-', '–'])
        .map(str::trim)
        .filter(|end| !end.is_empty())
        .collect();
    match ends[..] {
        [only] => format!("{only}..{only}"),
        _ => ends.join(".."),
    }
}

/// The sweep that `query` asks for with the setup of each of its games, or why that is refused.
/// Returns `None` if the query asks for no sweep.
pub fn requested(words: Words, query: &Query) -> Option<Result<(Sweep, Vec<Setup>), String>> {
    let ranges = ranges(query);
    if ranges.is_empty() {
        return None;
    }
    Some(plan(words, &Side::first(query), &ranges))
}

/// The sweep of `side` over `ranges`, with the setup of each of its games.
fn plan(words: Words, side: &Side, ranges: &[Range]) -> Result<(Sweep, Vec<Setup>), String> {
    let range_of = |key: &str| {
        let range = ranges.iter().find(|range| range.key == key)?;
        Some(range.text.as_str())
    };
    let sweep = match Sweep::parse(range_of, SweepOdds::MAX_GAMES_ON_A_PAGE) {
        // A sweep leaves out any range that it cannot read.
        Ok(Some(sweep)) if sweep.ranges.len() == ranges.len() => sweep,
        Err(SweepError::TooMany(most)) => {
            return Err(say!(words, "sweep-too-many", most = most).into());
        }
        _ => return Err(say!(words, "sweep-bad-range").into()),
    };
    let mut setups = Vec::new();
    for point in sweep.points() {
        let setup =
            setup_at(side, &point).map_err(|refusal| words.refusal(&refusal, Medium::Page))?;
        setups.push(setup);
    }
    Ok((sweep, setups))
}

/// The setup of `side` with the counts of `point` in place of its own.
///
/// They are put in before it is read, since what was typed for the other keys, such as a head
/// start, may make sense only with them.
fn setup_at(side: &Side, point: &[(&str, u32)]) -> Result<Setup, Refusal> {
    let values: Vec<String> = point.iter().map(|(_, value)| value.to_string()).collect();
    let mut pairs = side.pairs.clone();
    for (&(key, _), value) in point.iter().zip(&values) {
        pairs.retain(|&(given, _)| given != key);
        pairs.push((key, value));
    }
    study::setup_from_query(pairs.into_iter())
}

/// A field for the range of each count that `rules` have, filled in from `query`.
pub(super) fn fields(words: Words, query: &Query, rules: &Rules) -> Markup {
    let is_sweeping = !ranges(query).is_empty();
    html! {
        details open[is_sweeping] {
            summary { (say!(words, "sweep")) }
            p.note { (say!(words, "sweep-help")) }
            @for count in counts(rules) { (field(words, query, count)) }
        }
    }
}

fn field(words: Words, query: &Query, count: &Count) -> Markup {
    let name = field_name(count.key);
    let typed = query.get(&name);
    let count_label = house_rules::label(words, count.key);
    html! {
        label.field {
            span { (say!(words, "sweep-range", count = count_label)) }
            input name=(name) value=[typed] placeholder=(count.example) autocomplete="off";
        }
    }
}
