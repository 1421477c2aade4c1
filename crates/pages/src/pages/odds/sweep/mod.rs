//! A sweep on the odds page: the odds over a range of players, of chips, or of both.

mod results;

use std::slice;

use dicecup_host::{
    study,
    sweep::{Sweep, SweepError, SweepOdds},
};
use dicecup_rules::{Rules, Setup};
use dicecup_table::Refusal;
use dicecup_words::{Medium, Words, say};
use maud::{Markup, html};
pub(super) use results::card;

use super::address::{self, Side};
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

impl Count {
    /// Whether the game of `side` has this count.
    fn is_in(&self, side: &Side) -> bool {
        let rules = side.get("game").unwrap_or_default().parse::<Rules>();
        self.key == "players" || rules.is_ok_and(|rules| rules.get(self.key).is_some())
    }
}

/// The counts that any of `sides` has.
fn counts(sides: &[Side]) -> Vec<&'static Count> {
    let applies = |count: &&Count| sides.iter().any(|side| count.is_in(side));
    COUNTS.iter().filter(applies).collect()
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

/// The ranges that `query` gives for the counts of any of `sides`.
pub(super) fn ranges(query: &Query, sides: &[Side]) -> Vec<Range> {
    let mut ranges = Vec::new();
    for &Count { key, .. } in counts(sides) {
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

/// A sweep with the setup of each of its games, or why it is refused.
pub type Plan = Result<(Sweep, Vec<Setup>), String>;

/// What `query` asks to be swept, for each of its sets of rules. It is empty if that is nothing.
pub fn requested(words: Words, query: &Query) -> Vec<Plan> {
    let sides = address::sides(query);
    if ranges(query, &sides).is_empty() {
        return Vec::new();
    }
    let plan_side = |side| plan(words, side, &ranges(query, slice::from_ref(side)));
    sides.iter().map(plan_side).collect()
}

/// The sweep of `side` over `ranges`.
fn plan(words: Words, side: &Side, ranges: &[Range]) -> Plan {
    if ranges.is_empty() {
        return Err(say!(words, "sweep-not-in-game").into());
    }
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

/// A field for the range of each count that the games of `query` have, filled in from it.
pub(super) fn fields(words: Words, query: &Query) -> Markup {
    let sides = address::sides(query);
    let is_sweeping = !ranges(query, &sides).is_empty();
    html! {
        details open[is_sweeping] {
            summary { (say!(words, "sweep")) }
            p.note { (say!(words, "sweep-help")) }
            @for count in counts(&sides) { (field(words, query, count)) }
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
