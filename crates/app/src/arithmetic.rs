//! Checks that the browser calculates rightly. Some versions of WebKit accept SIMD instructions and
//! get them wrong, which would give wrong odds that pass for exact ones.

use dicecup_odds::{Analyst, Budget, Trial, simulate};
use dicecup_rules::{Error, Setup};
use wasm_bindgen::prelude::*;

/// The starter's chance in Blitz for two, played to 600.
const BLITZ_CHANCE: f64 = 0.585_083;
const BLITZ_TOLERANCE: f64 = 1e-5;

/// The starter's chance in Left Center Right for three.
const LCR_CHANCE: f64 = 0.3068;
const LCR_GAMES: u64 = 10_000;
/// Four standard errors of that many games. Their seed is fixed, so chance plays no part.
const LCR_TOLERANCE: f64 = 0.02;

/// Whether a solver and a simulation, which use different instructions, find two known answers.
#[wasm_bindgen(js_name = calculatesRightly)]
pub fn calculates_rightly() -> bool {
    let is_near = |found: Result<f64, Error>, known: f64, tolerance: f64| {
        found.is_ok_and(|found| (found - known).abs() < tolerance)
    };
    is_near(solved_chance(), BLITZ_CHANCE, BLITZ_TOLERANCE)
        && is_near(simulated_chance(), LCR_CHANCE, LCR_TOLERANCE)
}

fn solved_chance() -> Result<f64, Error> {
    let rules = [("players", "2"), ("first", "1"), ("target", "600")];
    let setup = Setup::new("blitz", rules)?;
    let analyst = Analyst::for_setup(&setup, Budget::quick());
    Ok(analyst.odds(setup.position()).chances[0])
}

fn simulated_chance() -> Result<f64, Error> {
    let setup = Setup::new("lcr", [("players", "3")])?;
    let mut trial = Trial::default();
    trial.games = Some(LCR_GAMES);
    Ok(simulate(setup.position(), &trial, None, Budget::quick()).chances()[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_machine_finds_the_known_answers() {
        let found = (solved_chance(), simulated_chance());
        assert!(calculates_rightly(), "{found:?}");
    }
}
