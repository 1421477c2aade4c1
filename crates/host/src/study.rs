//! The odds of a whole game under some rules, for the odds page and its API.

use dicecup_odds::{Analyst, Budget, Odds, Simulation, Trial, simulate};
use dicecup_rules::{Round, Setup};
use dicecup_table::Refusal;

use crate::{
    csv::{Cell, Sheet},
    report::{OddsReport, SeatChances},
};

/// The setup that a query names with `game`, `players` and house rules. Seat 1 starts unless it says otherwise.
pub fn setup<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Setup, Refusal> {
    let (game, mut settings): (Vec<_>, Vec<_>) =
        pairs.filter(|(_, value)| !value.is_empty()).partition(|(key, _)| *key == "game");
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
    pub sample: Simulation,
}

impl Study {
    /// Works it out in about a second, so heavy rules are estimated.
    pub fn new(setup: Setup, analyst: &Analyst) -> Study {
        let (position, budget) = (setup.position(), Budget::brief());
        let odds = analyst.odds_within(position, budget);
        Study { odds, sample: simulate(position, &Trial::default(), Some(analyst), budget), setup }
    }

    /// The mean length of a game.
    pub fn mean_turns(&self) -> Option<f64> {
        self.odds.mean_turns.or(self.sample.mean_turns())
    }

    /// As JSON has it.
    pub fn report(&self) -> OddsReport {
        let mut report = OddsReport::new(&Round::new(self.setup.clone()), &self.odds).with_turn(&self.setup.rules());
        report.lengths = Some(self.sample.lengths().map(|(turns, games)| vec![turns, games]).collect());
        report.mean_turns = self.mean_turns();
        report
    }

    /// A row for each seat. Programs count on `error` and `method` being the fourth and fifth columns here.
    fn seats(&self) -> Sheet {
        SeatChances::from(&self.odds).sheet(self.setup.players()).move_last_columns(2, 3)
    }

    /// A row for each length that a simulated game had.
    fn lengths(&self) -> Sheet {
        let share = |games| games as f64 / self.sample.games() as f64;
        let rows =
            self.sample.lengths().map(|(turns, games)| [turns as f64, games as f64, share(games)].map(Cell::Number));
        Sheet::new(["turns", "games", "share"], rows)
    }

    /// The `odds` or the `lengths`, with a name for the download that tells these rules from others.
    pub fn download(&self, of: &str) -> (String, Sheet) {
        (format!("{}.csv", self.file_stem(of)), if of == "odds" { self.seats() } else { self.lengths() })
    }

    /// That name, without its ending.
    pub fn file_stem(&self, of: &str) -> String {
        let (rules, seats) = (self.setup.rules(), self.setup.players().len());
        let unusual = rules.changes().chain(self.setup.settings().filter(|(key, _)| *key == "start"));
        let name = unusual
            .fold(format!("{of}-{}-{seats}", rules.game()), |name, (key, value)| format!("{name}-{key}-{value}"));
        name.replace(", ", "-").replace('.', "o").chars().take(200).collect()
    }
}
