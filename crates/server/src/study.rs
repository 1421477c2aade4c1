//! The odds of a whole game under some rules, for the odds page and its API.

use dicecup_odds::{Budget, Odds, Simulation, Trial, simulate};
use dicecup_rules::Setup;
use dicecup_table::csv::{self, Cell};

use crate::{App, problem::Problem, visitor::Visitor};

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

    /// One table that a spreadsheet can filter: each seat's chance, then each length's share of the games.
    pub fn csv(&self) -> String {
        let row = |measure: &str, key: Cell, value: f64, method: &str| {
            csv::row([measure.into(), key, value.into(), method.into()])
        };
        let (method, games) = (self.odds.method.name(), self.sample.games().max(1) as f64);
        let mut text = csv::row(["measure", "of", "value", "method"]);
        let seats = self.setup.players().iter().zip(&self.odds.chances);
        text.extend(
            seats.map(|(name, &chance)| row(crate::analysis::goal(&self.setup), name.as_str().into(), chance, method)),
        );
        text += &row("no_winner", "".into(), self.odds.no_winner, method);
        text += &row("error", "".into(), self.odds.error, method);
        text.extend(
            self.sample
                .lengths()
                .map(|(turns, count)| row("turns", (turns as f64).into(), count as f64 / games, "simulated")),
        );
        text
    }

    pub fn mean_turns(&self) -> Option<f64> {
        self.odds.mean_turns.or(self.sample.mean_turns())
    }
}
