//! The odds of a whole game under some rules, for the odds page and its API.

use std::collections::BTreeMap;

use dicecup_odds::{Analyst, Budget, Fractions, Lengths, Method, Odds, Simulation};
use dicecup_rules::{Round, Setup};
use dicecup_table::Refusal;

use crate::{
    csv::{Cell, Sheet},
    report::{OddsReport, SeatChances},
};

/// The setup that a query names with `game`, `players` and house rules. Seat 1 starts unless it says otherwise.
pub fn setup<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Setup, Refusal> {
    let (game, mut settings): (Vec<_>, Vec<_>) = pairs
        .filter(|(_, value)| !value.is_empty())
        .partition(|(key, _)| *key == "game");
    for default in [("players", "2"), ("first", "1")] {
        if !settings.iter().any(|(key, _)| *key == default.0) {
            settings.push(default);
        }
    }
    Ok(Setup::new(game.last().ok_or(Refusal::NoGame)?.1, settings)?)
}

/// A game's odds and lengths.
pub struct Study {
    /// The game.
    pub setup: Setup,
    /// Each seat's chance.
    pub odds: Odds,
    /// Simulated games, for their lengths.
    sample: Simulation,
    /// Exact where that is quick, and else those of the sample.
    pub lengths: Lengths,
    /// For a tiny game without choices.
    pub fractions: Option<Fractions>,
    /// Whether [more solving](crate::Job::deepen) may give a closer answer.
    pub provisional: bool,
}

impl Study {
    /// Works it out in about a second, so heavy rules are estimated.
    pub fn new(setup: Setup, analyst: &Analyst) -> Study {
        let (position, budget) = (setup.position(), Budget::brief());
        let odds = analyst.odds_within(position, budget);
        let sample = analyst.sample(position, budget);
        let lengths = analyst
            .exact_lengths(position, budget)
            .unwrap_or_else(|| Lengths::from(&sample));
        let provisional = odds.method != Method::Exact && analyst.is_provisional();
        Study {
            odds,
            sample,
            lengths,
            fractions: Fractions::of_tiny(position),
            provisional,
            setup,
        }
    }

    /// The mean length of a game.
    pub fn mean_turns(&self) -> Option<f64> {
        self.odds.mean_turns.or(self.sample.mean_turns())
    }

    /// As JSON has it.
    pub fn report(&self) -> OddsReport {
        let mut report = OddsReport::new(&Round::new(self.setup.clone()), &self.odds)
            .with_turn(&self.setup.rules());
        report.mean_turns = self.mean_turns();
        report
            .with_lengths(Some(&self.lengths))
            .with_fractions(self.fractions.as_ref())
    }

    /// A row for each seat.
    fn seats(&self) -> Sheet {
        SeatChances::from(&self.odds).sheet(self.setup.players())
    }

    /// A row for each length, with how many games of the sample had it. Its share is exact where it can be.
    fn lengths(&self) -> Sheet {
        let (games, method): (BTreeMap<u64, u64>, _) =
            (self.sample.lengths().collect(), self.lengths.games());
        let row = |(turns, share): (u64, f64)| {
            let [turns, games, share] = [
                turns as f64,
                games.get(&turns).map_or(0.0, |&games| games as f64),
                share,
            ]
            .map(Cell::Number);
            [
                turns,
                games,
                share,
                method
                    .map_or(Method::Exact, |_| Method::Simulated)
                    .name()
                    .into(),
            ]
        };
        Sheet::new(
            ["turns", "games", "share", "method"],
            self.lengths.shares().map(row),
        )
    }

    /// The `odds` or the `lengths`, with a name for the download that tells these rules from others.
    pub fn download(&self, of: &str) -> (String, Sheet) {
        (
            format!("{}.csv", self.file_stem(of)),
            if of == "odds" {
                self.seats()
            } else {
                self.lengths()
            },
        )
    }

    /// That name, without its ending.
    pub fn file_stem(&self, of: &str) -> String {
        let (rules, seats) = (self.setup.rules(), self.setup.players().len());
        let unusual = rules
            .changes()
            .chain(self.setup.settings().filter(|(key, _)| *key == "start"));
        let name = unusual.fold(
            format!("{of}-{}-{seats}", rules.game()),
            |name, (key, value)| format!("{name}-{key}-{value}"),
        );
        name.replace(", ", "-")
            .replace('.', "o")
            .chars()
            .take(200)
            .collect()
    }
}
