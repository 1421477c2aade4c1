//! The odds over ranges of counts, as in `players = 2..6`.

use std::ops::RangeInclusive;

use dicecup_odds::{Analyst, Budget, Fate, Odds};
use dicecup_rules::{Game, Setup, Values};

use crate::csv::{Cell, Sheet};

/// Keys that each take several values. Each combination of values is a game, called a *point*.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    /// Each key with its values. `players` comes first, and then the house rules in their order.
    pub ranges: Vec<(&'static str, Vec<u32>)>,
}

/// Why ranges make no sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SweepError {
    /// The range of this key ends before it begins.
    Backwards(&'static str),
    /// Together they make more games than this.
    TooMany(usize),
}

/// A key whose value is a number, so that it can be given a range.
struct CountKey {
    key: &'static str,
    /// The distance between two of its values.
    step: usize,
}

impl Sweep {
    /// The sweep of the keys for which `value_of` gives a range, with both ends included. It is
    /// `None` if there is no range, and an error if the ranges make more than `max_games` games.
    pub fn parse<'a>(
        value_of: impl Fn(&str) -> Option<&'a str>,
        max_games: usize,
    ) -> Result<Option<Sweep>, SweepError> {
        let mut ranges = Vec::new();
        let mut games: usize = 1;
        for CountKey { key, step } in count_keys() {
            let Some(range) = value_of(key).and_then(read_range) else {
                continue;
            };
            if range.is_empty() {
                return Err(SweepError::Backwards(key));
            }
            // One value too many is enough to refuse a range, however long it is.
            let values: Vec<u32> = range.step_by(step).take(max_games + 1).collect();
            games = games.saturating_mul(values.len());
            ranges.push((key, values));
        }
        if games > max_games {
            return Err(SweepError::TooMany(max_games));
        }
        if ranges.is_empty() {
            return Ok(None);
        }
        Ok(Some(Sweep { ranges }))
    }

    /// The keys and values of each game. The last key changes fastest.
    pub fn points(&self) -> Vec<Vec<(&'static str, u32)>> {
        let mut points = vec![Vec::new()];
        for (key, values) in &self.ranges {
            let mut longer_points = Vec::new();
            for point in &points {
                for &value in values {
                    let mut longer = point.clone();
                    longer.push((*key, value));
                    longer_points.push(longer);
                }
            }
            points = longer_points;
        }
        points
    }
}

/// `players`, and then each house rule of any game that is a number.
fn count_keys() -> Vec<CountKey> {
    let mut keys = vec![CountKey {
        key: "players",
        step: 1,
    }];
    for rule in Game::ALL.iter().flat_map(|game| game.house_rules()) {
        // Games can share a key, such as `chips`.
        let is_listed = keys.iter().any(|listed| listed.key == rule.key);
        if let Values::Number { step, .. } = rule.values
            && !is_listed
        {
            keys.push(CountKey {
                key: rule.key,
                step: step as usize,
            });
        }
    }
    keys
}

/// Reads `2..6`. Any other `text` is left for the setup to read, or to refuse.
fn read_range(text: &str) -> Option<RangeInclusive<u32>> {
    let (from, to) = text.split_once("..")?;
    let from = from.trim().parse().ok()?;
    let to = to.trim().parse().ok()?;
    Some(from..=to)
}

/// A sweep with the odds of each of its games.
pub struct SweepOdds {
    /// The ranges.
    pub sweep: Sweep,
    /// The setup and the odds of each of its [points](Sweep::points).
    pub results: Vec<(Setup, Odds)>,
}

/// A sweep as the lines of a chart over its last key.
pub struct Series {
    /// The last key.
    pub key: &'static str,
    /// The values of that key.
    pub values: Vec<u32>,
    /// In a sweep of several keys, each line is the chance of seat 1 under one of these settings
    /// of the other keys. In a sweep of one key, this is empty and each line is a seat.
    pub settings: Vec<Vec<(&'static str, u32)>>,
    /// For each value of the last key, the chance on each line.
    pub chances: Vec<Vec<f64>>,
}

impl SweepOdds {
    /// The most games of a sweep on a page.
    pub const MAX_GAMES_ON_A_PAGE: usize = 30;

    /// Works out `sweep` in the few seconds that a page can wait. `setups` has one setup for each
    /// of its points.
    pub fn new(sweep: Sweep, setups: Vec<Setup>) -> SweepOdds {
        let budget = Budget::brief().among(setups.len());
        let mut results = Vec::new();
        for setup in setups {
            let odds = Analyst::for_setup(&setup, budget).odds(setup.position());
            results.push((setup, odds));
        }
        SweepOdds { sweep, results }
    }

    /// The most seats in any of its games.
    pub fn seats(&self) -> usize {
        let seat_counts = self.results.iter().map(|(_, odds)| odds.chances.len());
        seat_counts.max().unwrap_or(0)
    }

    /// What its chart shows.
    pub fn series(&self) -> Series {
        let mut other_keys = self.sweep.clone();
        let (last_key, values) = other_keys.ranges.pop().unwrap_or_default();
        let lines_are_seats = other_keys.ranges.is_empty();

        let mut chances = vec![Vec::new(); values.len()];
        // The last key changes fastest, so each run of results goes through its values once.
        for run in self.results.chunks(values.len().max(1)) {
            for (at_value, (_, odds)) in chances.iter_mut().zip(run) {
                if lines_are_seats {
                    at_value.extend_from_slice(&odds.chances);
                } else {
                    at_value.push(odds.chances[0]);
                }
            }
        }
        let settings = if lines_are_seats {
            Vec::new()
        } else {
            other_keys.points()
        };
        Series {
            key: last_key,
            values,
            settings,
            chances,
        }
    }

    /// A row for each seat of each game.
    pub fn sheet(&self) -> Sheet {
        let fate = match self.results.first() {
            Some((_, odds)) => odds.fate,
            None => Fate::Win,
        };
        let mut header: Vec<&str> = self.sweep.ranges.iter().map(|&(key, _)| key).collect();
        header.extend(["seat", fate.name(), "error", "method", "mean_turns"]);

        let mut rows = Vec::new();
        for (point, (_, odds)) in self.sweep.points().iter().zip(&self.results) {
            for (index, &chance) in odds.chances.iter().enumerate() {
                let mut row: Vec<Cell> = point.iter().map(|&(_, value)| value.into()).collect();
                row.extend([
                    Cell::from(index + 1),
                    chance.into(),
                    odds.error.into(),
                    odds.method.name().into(),
                    odds.mean_turns.into(),
                ]);
                rows.push(row);
            }
        }
        Sheet::from_rows(&header, rows)
    }
}
