//! The odds of a whole game under some rules, for the odds page and its API.

use dicecup_odds::{Budget, Odds, Simulation, Trial, simulate};
use dicecup_rules::{Name, Setup};
use dicecup_table::csv::{self, Cell};

use crate::{App, analysis::goal, problem::Problem, visitor::Visitor};

pub(crate) struct Study {
    pub setup: Setup,
    pub odds: Odds,
    /// Simulated games, for their lengths.
    pub sample: Simulation,
}

/// The setup that a query names with `game`, `players` and house rules. Seat 1 starts unless it says otherwise.
pub(crate) fn setup<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Setup, Problem> {
    let (game, mut settings): (Vec<_>, Vec<_>) =
        pairs.filter(|(_, value)| !value.is_empty()).partition(|(key, _)| *key == "game");
    for default in [("players", "2"), ("first", "1")] {
        if !settings.iter().any(|(key, _)| *key == default.0) {
            settings.push(default);
        }
    }
    Ok(Setup::new(game.last().ok_or(dicecup_table::Refusal::NoGame)?.1, settings)?)
}

impl Study {
    /// Works it out within the server's budget, so heavy rules are estimated.
    pub async fn of(app: &App, visitor: &Visitor, setup: Setup) -> Result<Study, Problem> {
        let turn = app.analysis.wait_turn(visitor.address).await?;
        let analyst = app.analysis.analyst(&setup);
        turn.work(move || {
            let (position, budget) = (setup.position(), Budget::brief());
            let odds = analyst.odds_within(position, budget);
            Study { odds, sample: simulate(position, &Trial::default(), Some(&analyst), budget), setup }
        })
        .await
    }

    /// A row for each seat.
    pub fn seats_csv(&self) -> String {
        let (odds, seats) = (&self.odds, (1..).zip(self.setup.players()));
        let row = |((seat, name), &chance): ((u8, &Name), &f64)| {
            csv::row([
                Cell::Number(seat.into()),
                name.as_str().into(),
                chance.into(),
                odds.error.into(),
                odds.method.name().into(),
            ])
        };
        csv::row(["seat", "player", goal(&self.setup), "error", "method"])
            + &seats.zip(&odds.chances).map(row).collect::<String>()
    }

    /// A row for each length that a simulated game had.
    pub fn lengths_csv(&self) -> String {
        let row = |(turns, games): (u64, u64)| {
            csv::row([turns as f64, games as f64, games as f64 / self.sample.games() as f64])
        };
        csv::row(["turns", "games", "share"]) + &self.sample.lengths().map(row).collect::<String>()
    }

    pub fn mean_turns(&self) -> Option<f64> {
        self.odds.mean_turns.or(self.sample.mean_turns())
    }
}
