//! Fractions and exact lengths, against the solvers and against playing out every throw.

use std::{collections::HashMap, mem};

use dicecup_odds::{Analyst, Budget, Fractions};
use dicecup_rules::{Next, Position};

use crate::support::{assert_all_close, assert_close, outcomes, positions, setup, throws};

const SMALL_GAMES: [&str; 9] = [
    "lcr players=2 chips=1",
    "lcr players=2 chips=3 finish=dots",
    "lcr players=3 start=2,1,1 first=roll",
    "lcr players=4 start=2,0,1,1 faces=LLC..R finish=dots",
    "lcr players=5 start=1,0,0,2,1",
    "neighbor players=2 chips=4 ties=rethrow",
    "neighbor players=3 start=2,1,3 safe-turns=on first=roll",
    "neighbor players=4 start=2,2,1,2 safe-turns=on ties=rethrow",
    "neighbor players=5 start=1,2,1,1,1",
];

/// Calls `check` at the start of each small game, and at a few later positions.
fn for_small_positions(mut check: impl FnMut(&Analyst, &Position)) {
    for setup in SMALL_GAMES.map(setup) {
        let analyst = Analyst::for_setup(&setup, Budget::default());
        for position in positions(&setup, 1, 4).iter().step_by(2) {
            check(&analyst, position);
        }
    }
}

/// The value of a written `fraction`.
fn value(fraction: &str) -> f64 {
    let (above, below) = fraction.split_once('/').unwrap_or((fraction, "1"));
    // The numbers can be too large for a float, so their digits and their sizes are divided apart.
    let digits = |number: &str| format!("0.{number}").parse::<f64>().unwrap();
    let exponent = above.len() as i32 - below.len() as i32;
    digits(above) / digits(below) * 10f64.powi(exponent)
}

#[test]
fn fractions_are_the_exact_odds() {
    for_small_positions(|analyst, position| {
        let fractions = Fractions::of(position).unwrap();
        let mut values: Vec<f64> = fractions.chances.iter().map(|text| value(text)).collect();
        values.push(value(&fractions.no_winner));
        assert_all_close(&values, &outcomes(&analyst.odds(position)), 1e-9, position);

        for equation in fractions.equations {
            let odds = analyst.odds(&equation.position);
            assert_close(value(&equation.chance), odds.chances[0], 1e-9, &equation);
        }
    });
}

#[test]
fn a_tiny_game_shows_its_equations_and_a_large_one_is_refused() {
    let tiny = Fractions::of_tiny(setup("lcr players=2 chips=1").position()).unwrap();
    let equations: Vec<String> = tiny.equations.iter().map(ToString::to_string).collect();
    assert_eq!(equations, ["A = 1/2 B", "B = 1/2 A + 1/2"]);

    assert_eq!(Fractions::of_tiny(setup("lcr players=3").position()), None);
    for text in [
        "lcr players=4",
        "lcr players=40",
        "neighbor players=4",
        "wild players=2",
        "421 players=2",
    ] {
        let refusal = Fractions::of(setup(text).position()).unwrap_err();
        assert!(refusal.to_string().contains("fractions"), "{text}");
    }
}

/// The chance of each number of turns up to `most_turns`, from the rules alone.
fn lengths_by_rules(start: &Position, most_turns: usize) -> Vec<f64> {
    let mut lengths = vec![0.0; most_turns + 1];
    // The chance of each position, by the number of turns that have led to it.
    let mut going = HashMap::from([((start.clone(), 0), 1.0)]);
    while !going.is_empty() {
        for ((position, turns), chance) in mem::take(&mut going) {
            let Next::Roll { dice, .. } = position.next() else {
                lengths[turns] += chance;
                continue;
            };
            let turns = turns + usize::from(position.starts_turn());
            // Ties can go on for ever without a turn passing, so the unlikeliest are dropped.
            if turns > most_turns || chance <= 1e-14 {
                continue;
            }
            for (next, throw_chance) in throws(&position, dice) {
                *going.entry((next, turns)).or_default() += chance * throw_chance;
            }
        }
    }
    lengths
}

#[test]
fn exact_lengths_are_those_of_the_rules() {
    const MOST_TURNS: usize = 4;
    for_small_positions(|analyst, position| {
        let lengths = analyst.exact_lengths(position, Budget::default()).unwrap();
        let mut shortest = [0.0; MOST_TURNS + 1];
        let mut mean = 0.0;
        for (turns, share) in lengths.shares() {
            if turns as usize <= MOST_TURNS {
                shortest[turns as usize] = share;
            }
            mean += turns as f64 * share;
        }
        let by_rules = lengths_by_rules(position, MOST_TURNS);
        assert_all_close(&shortest, &by_rules, 1e-8, position);

        let mean_turns = analyst.odds(position).mean_turns.unwrap();
        assert_close(mean, mean_turns, 1e-5, position);
    });
}
