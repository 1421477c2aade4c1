//! Several tables as one: their joint standings, and wins by seat to set beside the exact odds.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use dicecup_rules::{Setup, Variant};
use dicecup_table::{
    Handle, Table,
    records::{Filter, NamedOutcome, Outcome},
};

use crate::Z_95;

/// How much of a word that is no table code is quoted back, in characters.
const MAX_QUOTED: usize = 12;

/// The most samples that are set beside the odds.
const MAX_SAMPLES: usize = 2;

/// One of the tables whose standings are joined.
pub struct JoinedTable {
    /// What it was named by.
    pub handle: Handle,
    /// The table as it stands.
    pub table: Arc<Table>,
}

impl JoinedTable {
    /// The most tables that can be joined.
    pub const MAX_TABLES: usize = 64;

    /// The codes and keys in a `list` as people type it, each once. Of a list that is too long it gives one
    /// more than [`MAX_TABLES`](JoinedTable::MAX_TABLES), so that the caller can refuse it.
    ///
    /// The error is the start of the first word that cannot be a code.
    pub fn parse_list(list: &str) -> Result<Vec<Handle>, String> {
        let words = list.split(|sign: char| !sign.is_alphanumeric());
        let mut handles = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            let Some(handle) = Handle::parse(word) else {
                return Err(word.chars().take(MAX_QUOTED).collect());
            };
            if handles.len() <= JoinedTable::MAX_TABLES && !handles.contains(&handle) {
                handles.push(handle);
            }
        }
        Ok(handles)
    }

    /// The rounds of all these `tables` that pass `filter`.
    pub fn rounds<'a>(tables: &'a [JoinedTable], filter: &Filter) -> Vec<&'a NamedOutcome> {
        filter.apply(tables.iter().flat_map(|joined| joined.table.book.results()))
    }
}

/// Rounds of a game without choices that had the same rules and the same number of players.
pub struct WinsBySeat {
    /// That game, with seat 1 to start.
    pub setup: Setup,
    /// How many rounds there were.
    pub rounds: usize,
    /// The wins in playing order: first those of whoever started the round.
    pub wins: Vec<usize>,
}

/// What the rounds of one sample have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SampleKey<'a> {
    game: &'a str,
    rules: &'a [(String, String)],
    seats: usize,
}

impl WinsBySeat {
    /// The largest samples among `rounds`, the largest first.
    pub fn largest(rounds: &[&NamedOutcome]) -> Vec<WinsBySeat> {
        let mut groups: BTreeMap<SampleKey, Vec<&Outcome>> = BTreeMap::new();
        for round in rounds.iter().map(|named| &*named.outcome) {
            // A head start belongs to a seat, and does not move with the first roll.
            if round.rules.iter().any(|(key, _)| key == "start") {
                continue;
            }
            let key = SampleKey {
                game: &round.game,
                rules: &round.rules,
                seats: round.lines.len(),
            };
            groups.entry(key).or_default().push(round);
        }
        let mut samples: Vec<WinsBySeat> = groups
            .iter()
            .filter_map(|(key, rounds)| WinsBySeat::new(key, rounds))
            .collect();
        samples.sort_by_key(|sample| Reverse(sample.rounds));
        samples.truncate(MAX_SAMPLES);
        samples
    }

    /// The sample of `rounds`, which all have this `key`. It is `None` for a game with choices,
    /// and for stored rules that make no setup, since neither has odds to compare with.
    fn new(key: &SampleKey, rounds: &[&Outcome]) -> Option<WinsBySeat> {
        let variant = Variant::new(key.game, key.rules.iter().cloned()).ok()?;
        if variant.rules.has_choices() {
            return None;
        }
        let seats = key.seats;
        let setup = Setup::numbered(variant, seats).ok()?;
        let mut wins = vec![0; seats];
        for round in rounds {
            if let Some(winner) = round.lines.iter().position(|line| round.is_won_by(line)) {
                let seats_after_first = (winner + seats - round.first % seats) % seats;
                wins[seats_after_first] += 1;
            }
        }
        Some(WinsBySeat {
            setup,
            rounds: rounds.len(),
            wins,
        })
    }

    /// The low and the high end of Wilson's 95% interval for the chance of a seat that has this
    /// number of `wins`.
    pub fn interval(&self, wins: usize) -> (f64, f64) {
        let rounds = self.rounds as f64;
        let wins = wins as f64;
        let z_squared = Z_95 * Z_95;
        let middle = wins + z_squared / 2.0;
        let half_width = Z_95 * (wins * (rounds - wins) / rounds + z_squared / 4.0).sqrt();
        let low = (middle - half_width).max(0.0) / (rounds + z_squared);
        let high = (middle + half_width) / (rounds + z_squared);
        (low, high)
    }
}
