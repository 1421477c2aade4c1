//! Fractions and exact lengths, against the solvers and against playing out every throw.

use std::collections::HashMap;

use dicecup_odds::{Analyst, Budget, Fractions};
use dicecup_rules::{Next, Position};

use crate::{assert_close, positions, setup, throws};

const SMALL: [&str; 9] = [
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

/// The start, and a few later positions.
fn each_position(mut check: impl FnMut(&Analyst, &Position)) {
    for setup in SMALL.map(setup) {
        let analyst = Analyst::for_setup(&setup, Budget::default());
        positions(&setup, 1, 4)
            .iter()
            .step_by(2)
            .for_each(|position| check(&analyst, position));
    }
}

fn value(fraction: &str) -> f64 {
    // Only the leading digits matter, and all of them could overflow.
    let (above, below) = fraction.split_once('/').unwrap_or((fraction, "1"));
    let leading = |digits: &str| format!("0.{digits}").parse::<f64>().unwrap();
    leading(above) / leading(below) * 10f64.powi(above.len() as i32 - below.len() as i32)
}

#[test]
fn fractions_are_the_exact_odds() {
    each_position(|analyst, position| {
        let (fractions, odds) = (Fractions::of(position).unwrap(), analyst.odds(position));
        let values: Vec<f64> = fractions
            .chances
            .iter()
            .chain([&fractions.no_winner])
            .map(|text| value(text))
            .collect();
        assert_close(
            &values,
            &[&odds.chances[..], &[odds.no_winner]].concat(),
            1e-9,
            position,
        );
        for equation in fractions.equations {
            assert_close(
                &[value(&equation.chance)],
                &analyst.odds(&equation.position).chances[..1],
                1e-9,
                &equation,
            );
        }
    });
}

#[test]
fn a_tiny_game_shows_its_equations_and_a_large_one_is_refused() {
    let equations = Fractions::of_tiny(setup(SMALL[0]).position())
        .unwrap()
        .equations;
    assert_eq!(
        equations
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        ["A = 1/2 B", "B = 1/2 A + 1/2"]
    );
    assert_eq!(Fractions::of_tiny(setup("lcr players=3").position()), None);
    for large in [
        "lcr players=4",
        "lcr players=40",
        "neighbor players=4",
        "wild players=2",
        "421 players=2",
    ] {
        assert!(
            Fractions::of(setup(large).position())
                .unwrap_err()
                .to_string()
                .contains("fractions"),
            "{large}"
        );
    }
}

/// The chance of each number of turns up to `most`, from the rules alone.
fn lengths_by_rules(start: &Position, most: usize) -> Vec<f64> {
    let (mut lengths, mut going) = (
        vec![0.0; most + 1],
        HashMap::from([((start.clone(), 0), 1.0)]),
    );
    while !going.is_empty() {
        for ((position, turns), chance) in std::mem::take(&mut going) {
            let Next::Roll { dice, .. } = position.next() else {
                lengths[turns] += chance;
                continue;
            };
            let turns = turns + usize::from(position.starts_turn());
            for (next, part) in throws(&position, dice)
                .into_iter()
                .filter(|_| turns <= most && chance > 1e-14)
            {
                *going.entry((next, turns)).or_default() += chance * part;
            }
        }
    }
    lengths
}

#[test]
fn exact_lengths_are_those_of_the_rules() {
    each_position(|analyst, position| {
        let (lengths, mut first) = (
            analyst.exact_lengths(position, Budget::default()).unwrap(),
            [0.0; 5],
        );
        lengths
            .shares()
            .filter(|&(turns, _)| turns < 5)
            .for_each(|(turns, share)| first[turns as usize] = share);
        assert_close(&first, &lengths_by_rules(position, 4), 1e-8, position);
        let mean = lengths
            .shares()
            .map(|(turns, share)| turns as f64 * share)
            .sum();
        assert_close(
            &[mean],
            &[analyst.odds(position).mean_turns.unwrap()],
            1e-5,
            position,
        );
    });
}
