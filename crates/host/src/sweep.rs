//! The odds over ranges of counts, as in `players = 2..6`.

use dicecup_odds::{Analyst, Budget, Odds};
use dicecup_rules::{Game, Setup, Values};

use crate::csv::{Cell, Sheet};

/// Keys that each take several values.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    /// `players` comes first, and then the house rules in their order.
    pub ranges: Vec<(&'static str, Vec<u32>)>,
}

/// Why ranges make no sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadSweep {
    /// The range of this key ends before it begins.
    Backwards(&'static str),
    /// Together they make more games than this.
    TooMany(usize),
}

impl Sweep {
    /// The sweep of the counts whose `value` is a range, both ends included; `None` if none is. It has at most `most` games.
    pub fn of<'a>(
        value: impl Fn(&str) -> Option<&'a str>,
        most: usize,
    ) -> Result<Option<Sweep>, BadSweep> {
        let counts = Game::ALL
            .iter()
            .flat_map(|game| game.house_rules())
            .filter_map(|rule| match rule.values {
                Values::Number { step, .. } => Some((rule.key, step as usize)),
                _ => None,
            });
        let mut ranges: Vec<(&str, Vec<u32>)> = Vec::new();
        for (key, step) in [("players", 1)].into_iter().chain(counts) {
            let ends = value(key)
                .and_then(|text| text.split_once(".."))
                .map(|(from, to)| [from, to].map(|end| end.trim().parse::<u32>()));
            match ends {
                _ if ranges.iter().any(|(known, _)| *known == key) => {}
                Some([Ok(from), Ok(to)]) if from > to => return Err(BadSweep::Backwards(key)),
                Some([Ok(from), Ok(to)]) => {
                    ranges.push((key, (from..=to).step_by(step).take(most + 1).collect()))
                }
                _ => {}
            }
        }
        if ranges.iter().fold(1, |games: usize, (_, values)| {
            games.saturating_mul(values.len())
        }) > most
        {
            return Err(BadSweep::TooMany(most));
        }
        Ok((!ranges.is_empty()).then_some(Sweep { ranges }))
    }

    /// The keys and values of each game. The last key changes fastest.
    pub fn points(&self) -> Vec<Vec<(&'static str, u32)>> {
        self.ranges
            .iter()
            .fold(vec![Vec::new()], |points, (key, values)| {
                points
                    .iter()
                    .flat_map(|point| {
                        values
                            .iter()
                            .map(|&value| [&point[..], &[(*key, value)]].concat())
                    })
                    .collect()
            })
    }
}

/// A sweep, worked out.
pub struct Swept {
    /// The ranges.
    pub sweep: Sweep,
    /// For each of its [points](Sweep::points).
    pub results: Vec<(Setup, Odds)>,
}

/// A sweep as lines over its last key.
pub struct Series {
    /// That key, and its values.
    pub over: (&'static str, Vec<u32>),
    /// With one key, a line is a seat, and there are none of these. With more, a line is seat 1 under these settings.
    pub settings: Vec<Vec<(&'static str, u32)>>,
    /// For each value, the chance on each line.
    pub chances: Vec<Vec<f64>>,
}

impl Swept {
    /// The most games of a sweep on a page.
    pub const MOST_ON_A_PAGE: usize = 30;

    /// For a page, in a few seconds. `setups` are those of the sweep's points.
    pub fn new(sweep: Sweep, setups: Vec<Setup>) -> Swept {
        let budget = Budget::brief().among(setups.len());
        let odds = |setup: Setup| {
            (
                Analyst::for_setup(&setup, budget).odds(setup.position()),
                setup,
            )
        };
        Swept {
            sweep,
            results: setups
                .into_iter()
                .map(odds)
                .map(|(odds, setup)| (setup, odds))
                .collect(),
        }
    }

    /// The most seats in any of its games.
    pub fn seats(&self) -> usize {
        self.results
            .iter()
            .map(|(_, odds)| odds.chances.len())
            .max()
            .unwrap_or(0)
    }

    /// What its chart shows.
    pub fn series(&self) -> Series {
        let mut others = self.sweep.clone();
        let over = others.ranges.pop().unwrap_or_default();
        let row = |place: usize| {
            let games = self.results.iter().skip(place).step_by(over.1.len());
            games
                .flat_map(|(_, odds)| {
                    &odds.chances[..if others.ranges.is_empty() {
                        odds.chances.len()
                    } else {
                        1
                    }]
                })
                .copied()
                .collect()
        };
        let chances = (0..over.1.len()).map(row).collect();
        Series {
            settings: others
                .points()
                .into_iter()
                .filter(|point| !point.is_empty())
                .collect(),
            chances,
            over,
        }
    }

    /// A row for each seat of each game.
    pub fn sheet(&self) -> Sheet {
        let fate = self
            .results
            .first()
            .map_or("win", |(_, odds)| odds.fate.name());
        let keys = self.sweep.ranges.iter().map(|&(key, _)| key);
        let mut rows = vec![
            keys.chain(["seat", fate, "error", "method", "mean_turns"])
                .map(Cell::from)
                .collect(),
        ];
        for (point, (_, odds)) in self.sweep.points().iter().zip(&self.results) {
            for (seat, &chance) in (1..).zip(&odds.chances) {
                let numbers = point
                    .iter()
                    .map(|&(_, value)| value)
                    .chain([seat])
                    .map(f64::from)
                    .chain([chance, odds.error]);
                let rest = [
                    odds.method.name().into(),
                    odds.mean_turns.map_or("".into(), Cell::Number),
                ];
                rows.push(numbers.map(Cell::Number).chain(rest).collect());
            }
        }
        Sheet::of(rows)
    }
}
