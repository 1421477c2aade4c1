//! At full size: a position is worth the mean of its throws, or the best of its choices.

use dicecup_odds::{Analyst, Budget, Crib, Method, Odds};
use dicecup_rules::{Next, Position, Rules};

use crate::{after, assert_close, positions, setup, throws};

/// The outcomes, and then for a lone player the mean turns or minus the mean score.
fn numbers(odds: &Odds) -> Vec<f64> {
    let alone = odds
        .mean_score
        .map(|score| -score)
        .or(odds.mean_turns)
        .filter(|_| odds.chances.len() == 1);
    [&odds.chances[..], &[odds.no_winner, alone.unwrap_or(0.0)]].concat()
}

pub fn holds_at(analyst: &Analyst, position: &Position) {
    let odds = analyst.exact_odds(position).unwrap();
    let (here, within) = (numbers(&odds), 2.0 * odds.error + 1e-12);
    assert!(odds.error <= 1e-7);
    match position.next() {
        Next::Roll { dice, .. } => {
            let mut mean = vec![0.0; here.len()];
            mean[here.len() - 1] = f64::from(
                odds.chances.len() == 1 && odds.mean_score.is_none() && position.starts_turn(),
            );
            for (next, chance) in throws(position, dice) {
                mean.iter_mut()
                    .zip(numbers(&analyst.exact_odds(&next).unwrap()))
                    .for_each(|(sum, part)| *sum += chance * part);
            }
            assert_close(&here, &mean, within, position);
        }
        Next::Choice { seat } => {
            let advice = analyst.advise(position);
            assert_eq!(
                (advice.method, advice.seat, advice.choices.len()),
                (Method::Exact, Some(seat), position.choices().len())
            );
            assert!(advice.choices.is_sorted_by_key(|choice| choice.cost));
            for choice in &advice.choices {
                let next = analyst.exact_odds(&after(position, choice.step)).unwrap();
                assert_close(
                    &[choice.chance],
                    &[odds.fate.good_outcome_chance(next.chances[seat.index()])],
                    within,
                    position,
                );
                let alone = choice
                    .mean_score
                    .map(|score| -score)
                    .or(choice.mean_turns)
                    .unwrap_or(0.0);
                assert_close(
                    &[alone],
                    &numbers(&next)[here.len() - 1..],
                    within,
                    position,
                );
            }
            let best = analyst
                .exact_odds(&after(position, analyst.best(position).unwrap()))
                .unwrap();
            let own = |odds: &Odds| {
                [
                    odds.fate.good_outcome_chance(odds.chances[seat.index()]),
                    numbers(odds)[here.len() - 1],
                ]
            };
            assert_close(&own(&best), &own(&odds), within, position);
            assert_close(
                &[advice.choices[0].chance],
                &own(&odds)[..1],
                within + odds.gain_by_deviating.unwrap_or(0.0),
                position,
            );
        }
        Next::Over(_) => assert_eq!(odds.chances.iter().sum::<f64>() + odds.no_winner, 1.0),
    }
}

fn hold(setups: &[&str], rounds: u64) {
    for setup in setups.iter().map(|text| setup(text)) {
        let analyst = Analyst::for_setup(&setup, Budget::default());
        positions(&setup, rounds, 150)
            .iter()
            .for_each(|position| holds_at(&analyst, position));
    }
}

#[test]
fn blitz() {
    let setups = [
        "blitz players=2",
        "blitz players=2 target=1500 hot-dice=forced",
        "blitz players=2 target=1000 hot-dice=forced keep=all opening=1000",
        "blitz players=2 target=1500 final-round=on straight=1500",
        "blitz players=2 target=600 final-round=on hot-dice=forced keep=all opening=0",
        "farkle players=2 target=2000",
        "farkle players=2 target=1000 hot-dice=forced big-sets=double",
        "blitz players=3 target=1500",
        "blitz players=3 target=800 hot-dice=forced minimum=300 sudden-win=any opening=800",
        "tavern players=3 target=700 nothing=300",
        "zilch players=2 target=1000",
        "cinq-mille players=2",
        "ten-turns players=1",
        "blitz players=1",
        "farkle players=1 target=2000 hot-dice=forced keep=all",
    ];
    hold(&setups, 3);
}

#[test]
fn four_twenty_one() {
    hold(
        &[
            "421 players=2 first=roll",
            "421 players=2 tokens=40 start=30,10 lead=worst nenette=2",
            "421 players=4 start=0,9,0,12 throws=exactly",
        ],
        10,
    );
}

#[test]
fn lcr_wild() {
    hold(
        &[
            "wild players=4 first=roll finish=dots",
            "wild players=2 start=9,2",
        ],
        6,
    );
}

#[test]
fn where_takes_never_settle_the_odds_are_those_of_the_takes_made() {
    let setup = setup("wild players=3");
    let (analyst, mut regret) = (Analyst::for_setup(&setup, Budget::default()), 0.0);
    for position in positions(&setup, 2000, 150) {
        let Some(take) = analyst.best(&position) else {
            continue;
        };
        assert_close(
            &analyst.odds(&position).chances,
            &analyst.odds(&after(&position, take)).chances,
            1e-10,
            &position,
        );
        regret = analyst
            .advise(&position)
            .choices
            .iter()
            .find(|choice| choice.step == take)
            .unwrap()
            .cost
            .max(regret);
    }
    assert!(regret > 1e-9 && regret < 0.002, "{regret}");
}

#[test]
fn a_stand_in_is_exact_near_the_target() {
    let far = setup("blitz players=2 target=100000 start=96000,97500 first=1");
    let near = setup("blitz players=2 start=1000,2500 first=1");
    let [far, near] = [far, near].map(|setup| {
        Analyst::for_setup(&setup, Budget::quick())
            .exact_odds(setup.position())
            .unwrap()
    });
    assert_close(
        &far.chances,
        &near.chances,
        1e-12,
        &"the same distances to go",
    );
}

#[test]
fn the_crib_has_the_published_means() {
    // Matt Busche's figure.
    assert_close(
        &[Crib::of(&setup("zilch players=1").rules())
            .unwrap()
            .mean_points],
        &[620.855],
        5e-4,
        &"zilch",
    );
    for (text, points) in [
        ("blitz players=1", 293.600946),
        ("blitz players=1 dice=6", 446.571440),
    ] {
        let Rules::Blitz(rules) = setup(text).rules() else {
            unreachable!()
        };
        let crib = Crib::new(&rules);
        assert_close(&[crib.mean_points], &[points], 1e-6, &text);
        assert_close(
            &crib.blitz[..3],
            &[4.0 / 6.0, 16.0 / 36.0, 60.0 / 216.0],
            1e-15,
            &text,
        );
    }
}
