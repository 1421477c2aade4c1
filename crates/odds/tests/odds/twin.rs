//! A solver that knows nothing but the rules: it lists every position, and repeats their equations until they hold.

use std::collections::HashMap;

use dicecup_odds::{Analyst, Budget, Fate};
use dicecup_rules::{Ending, Move, Next, Position};

use crate::{after, assert_close, setup, throws};

/// For each position: the chance of each seat, then of nobody, and then the mean number of turns.
fn solve(start: &Position) -> Vec<(Position, Vec<f64>)> {
    let (seats, fate) = (start.holdings().len(), Fate::of(start.rules().game()));
    let (mut positions, mut numbers) = (vec![start.clone()], HashMap::from([(start.clone(), 0)]));
    let mut edges: Vec<Vec<(usize, f64)>> = Vec::new();
    while let Some(position) = positions.get(edges.len()).cloned() {
        let next = match position.next() {
            Next::Roll { dice, .. } => throws(&position, dice),
            Next::Choice { .. } => worthwhile(&position)
                .into_iter()
                .map(|input| (after(&position, input), 1.0))
                .collect(),
            Next::Over(_) => Vec::new(),
        };
        let number = |(next, chance): (Position, f64)| {
            let add = |next: &Position| (positions.len(), positions.push(next.clone())).0;
            (*numbers.entry(next).or_insert_with_key(add), chance)
        };
        edges.push(next.into_iter().map(number).collect());
    }

    let (mut values, mut value, mut change) = (
        vec![vec![0.0; seats + 2]; positions.len()],
        vec![0.0; seats + 2],
        1.0,
    );
    while change > 1e-14 {
        change = 0.0;
        for (number, position) in positions.iter().enumerate().rev() {
            value.fill(0.0);
            match position.next() {
                Next::Over(Ending::Winner(seat) | Ending::Loser(seat)) => value[seat.index()] = 1.0,
                Next::Over(_) => value[seats] = 1.0,
                Next::Roll { .. } => {
                    value[seats + 1] = f64::from(position.starts_turn());
                    for &(next, chance) in &edges[number] {
                        value
                            .iter_mut()
                            .zip(&values[next])
                            .for_each(|(sum, part)| *sum += chance * part);
                    }
                }
                Next::Choice { seat } => {
                    let worth = |value: &[f64]| {
                        if seats == 1 {
                            -value[2]
                        } else {
                            fate.good_outcome_chance(value[seat.index()])
                        }
                    };
                    let choices = edges[number].iter().map(|&(next, _)| &values[next]);
                    value.copy_from_slice(
                        choices
                            .max_by(|first, second| worth(first).total_cmp(&worth(second)))
                            .unwrap(),
                    );
                }
            }
            // Equally good choices may differ in length, so turns count only where they decide or nobody chooses.
            let settling = if seats > 1 && position.rules().has_choices() {
                seats + 1
            } else {
                seats + 2
            };
            change = value[..settling]
                .iter()
                .zip(&values[number])
                .map(|(new, old)| (new - old).abs())
                .fold(change, f64::max);
            values[number].copy_from_slice(&value);
        }
    }
    positions.into_iter().zip(values).collect()
}

/// A turn of Blitz could go on for ever, but nothing is better than a bank that wins.
fn worthwhile(position: &Position) -> Vec<Move> {
    let wins =
        |&input: &Move| matches!(input, Move::Bank(_)) && after(position, input).ending().is_some();
    position
        .choices()
        .into_iter()
        .find(wins)
        .map_or_else(|| position.choices(), |input| vec![input])
}

/// Compares about so many positions of each setup, evenly spread over all that it has.
fn agrees(setups: &[&str], samples: usize) {
    for text in setups {
        let setup = setup(text);
        let (analyst, twin) = (
            Analyst::for_setup(&setup, Budget::default()),
            solve(setup.position()),
        );
        for (position, want) in twin.iter().step_by(twin.len() / samples + 1) {
            let (odds, seats) = (analyst.exact_odds(position).unwrap(), setup.players().len());
            assert!(odds.error <= 1e-9, "{text}");
            assert_close(
                &[&odds.chances[..], &[odds.no_winner]].concat(),
                &want[..=seats],
                odds.error + 1e-12,
                position,
            );
            if seats == 1 || !setup.rules().has_choices() {
                assert_close(
                    &[odds.mean_turns.unwrap()],
                    &want[seats + 1..],
                    1e-8,
                    position,
                );
            }
        }
    }
}

#[test]
fn left_center_right() {
    let setups = [
        "lcr players=2 chips=6 first=roll",
        "lcr players=2 finish=dots faces=LLC..R",
        "lcr players=3 first=roll finish=dots",
        "lcr players=3 faces=CCCCCC",
        "lcr players=4 chips=2 faces=LRRRCL finish=dots",
        "lcr players=4 start=5,0,1,2 first=roll",
        "lcr players=5 start=2,1,0,1,3 faces=C..L..",
        "lcr players=7 start=1,0,2,0,1,1,0",
    ];
    agrees(&setups, 60);
}

#[test]
fn help_your_neighbor() {
    for rules in [
        "ties=roll-off",
        "ties=rethrow",
        "safe-turns=on ties=roll-off",
        "safe-turns=on ties=rethrow",
    ] {
        let tables = [
            "2 chips=7 first=roll",
            "3 start=5,2,6 first=roll",
            "4 chips=3",
            "5 start=1,5,2,3,2",
            "6 chips=2",
        ];
        tables
            .into_iter()
            .for_each(|table| agrees(&[&format!("neighbor players={table} {rules}")], 60));
    }
}

/// At these tables every take settles, which the twin needs.
#[test]
fn lcr_wild() {
    let setups = [
        "wild players=2 pot=2",
        "wild players=2 three-wilds=win first=roll",
        "wild players=3 chips=2 finish=dots",
    ];
    agrees(&setups, 1000);
}

#[test]
fn blitz() {
    let setups = [
        "blitz players=2 target=400 opening=300",
        "blitz players=2 target=500 opening=0 keep=all straight=300 first=2",
        "farkle players=2 target=250 opening=150 final-round=off first=1",
        "blitz players=1 target=1200 three-ones=200 big-sets=double",
    ];
    agrees(&setups, 3000);
}

#[test]
fn four_twenty_one() {
    agrees(
        &[
            "421 players=2 tokens=3",
            "421 players=2 tokens=3 start=1,2 lead=worst throws=exactly order=aces-first nenette=2 top-value=2",
        ],
        5000,
    );
}
