//! At full size: a position is worth the mean of its throws, or the best of its choices.

use dicecup_odds::{Analyst, Budget, Crib, Method, Odds};
use dicecup_rules::{Next, Position, Rules, Seat};

use crate::support::{
    add_scaled, after, assert_all_close, assert_close, outcomes, positions, quick_analyst, setup,
    throws,
};

/// What a lone player tries to make small: the mean turns, or minus the mean score.
fn lone_cost(mean_turns: Option<f64>, mean_score: Option<f64>) -> f64 {
    match mean_score {
        Some(score) => -score,
        None => mean_turns.unwrap_or(0.0),
    }
}

/// The [`lone_cost`] of `odds`, or zero where there are several players.
fn lone_cost_of(odds: &Odds) -> f64 {
    if odds.chances.len() == 1 {
        lone_cost(odds.mean_turns, odds.mean_score)
    } else {
        0.0
    }
}

fn good_outcome_chance(odds: &Odds, seat: Seat) -> f64 {
    odds.fate.good_outcome_chance(odds.chances[seat.index()])
}

/// How far two exact answers may differ, if one of them is `odds`.
fn tolerance(odds: &Odds) -> f64 {
    2.0 * odds.error + 1e-12
}

/// Checks that the exact odds at `position` follow from those of the positions after it.
pub fn assert_equation_holds(analyst: &Analyst, position: &Position) {
    let odds = analyst.exact_odds(position).unwrap();
    assert!(odds.error <= 1e-7, "{odds:?}");
    match position.next() {
        Next::Roll { dice, .. } => assert_mean_of_throws(analyst, position, &odds, dice),
        Next::Choice { seat } => assert_best_of_choices(analyst, position, &odds, seat),
        Next::Over(_) => assert_eq!(outcomes(&odds).iter().sum::<f64>(), 1.0),
    }
}

fn assert_mean_of_throws(analyst: &Analyst, position: &Position, odds: &Odds, dice: usize) {
    let mut mean_outcomes = vec![0.0; odds.chances.len() + 1];
    let mut mean_cost = 0.0;
    let counts_turns = odds.chances.len() == 1 && odds.mean_score.is_none();
    if counts_turns && position.starts_turn() {
        mean_cost += 1.0;
    }
    for (next, chance) in throws(position, dice) {
        let next = analyst.exact_odds(&next).unwrap();
        add_scaled(&mut mean_outcomes, chance, &outcomes(&next));
        mean_cost += chance * lone_cost_of(&next);
    }
    assert_all_close(&outcomes(odds), &mean_outcomes, tolerance(odds), position);
    assert_close(lone_cost_of(odds), mean_cost, tolerance(odds), position);
}

fn assert_best_of_choices(analyst: &Analyst, position: &Position, odds: &Odds, seat: Seat) {
    let within = tolerance(odds);
    let odds_after = |choice| analyst.exact_odds(&after(position, choice)).unwrap();

    // The advice gives each choice the worth of the position that it leads to.
    let advice = analyst.advise(position);
    assert_eq!(advice.method, Method::Exact);
    assert_eq!(advice.seat, Some(seat));
    assert_eq!(advice.choices.len(), position.choices().len());
    assert!(advice.choices.is_sorted_by_key(|choice| choice.cost));
    for choice in &advice.choices {
        let next = odds_after(choice.step);
        let next_chance = good_outcome_chance(&next, seat);
        assert_close(choice.chance, next_chance, within, position);
        let cost = lone_cost(choice.mean_turns, choice.mean_score);
        assert_close(cost, lone_cost_of(&next), within, position);
    }

    // The position is worth what the best bot's choice leads to.
    let chance = good_outcome_chance(odds, seat);
    let best = odds_after(analyst.best(position).unwrap());
    assert_close(good_outcome_chance(&best, seat), chance, within, position);
    assert_close(lone_cost_of(&best), lone_cost_of(odds), within, position);

    // No choice is better than that, beyond what the solver admits to.
    let admitted = odds.gain_by_deviating.unwrap_or(0.0);
    let highest = advice.choices[0].chance;
    assert_close(highest, chance, within + admitted, position);
}

/// Checks every position of `rounds` seeded rounds of each of `setups`.
fn assert_equations_hold(setups: &[&str], rounds: u64) {
    for text in setups {
        let setup = setup(text);
        let analyst = Analyst::for_setup(&setup, Budget::default());
        for position in positions(&setup, rounds, 150) {
            assert_equation_holds(&analyst, &position);
        }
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
    assert_equations_hold(&setups, 3);
}

#[test]
fn four_twenty_one() {
    let setups = [
        "421 players=2 first=roll",
        "421 players=2 tokens=40 start=30,10 lead=worst nenette=2",
        "421 players=4 tokens=6 start=0,2,0,4 throws=exactly",
    ];
    assert_equations_hold(&setups, 10);
}

#[test]
fn four_twenty_one_for_three() {
    let setups = [
        "421 players=3 tokens=7 first=roll",
        "421 players=3 tokens=8 lead=worst throws=exactly nenette=2 tie-stake=one order=aces-first",
        "421 players=5 tokens=9 start=3,0,2,0,4 ladder=421:8,111:7,611:6,211:2,666:3",
    ];
    assert_equations_hold(&setups, 10);
}

#[test]
fn lcr_wild() {
    let setups = [
        "wild players=4 first=roll finish=dots",
        "wild players=2 start=9,2",
    ];
    assert_equations_hold(&setups, 6);
}

#[test]
fn where_takes_never_settle_the_odds_are_those_of_the_takes_made() {
    let setup = setup("wild players=3");
    let analyst = Analyst::for_setup(&setup, Budget::default());
    let mut largest_cost: f64 = 0.0;
    for position in positions(&setup, 2000, 150) {
        let Some(take) = analyst.best(&position) else {
            continue;
        };
        let before = analyst.odds(&position);
        let after = analyst.odds(&after(&position, take));
        assert_all_close(&before.chances, &after.chances, 1e-10, &position);

        let choices = analyst.advise(&position).choices;
        let made = choices.iter().find(|choice| choice.step == take).unwrap();
        largest_cost = largest_cost.max(made.cost);
    }
    assert!(largest_cost > 1e-9, "{largest_cost}");
    assert!(largest_cost < 0.002, "{largest_cost}");
}

#[test]
fn a_stand_in_is_exact_near_the_target() {
    let chances = |text| {
        let setup = setup(text);
        let odds = quick_analyst(&setup).exact_odds(setup.position());
        odds.unwrap().chances
    };
    let long = chances("blitz players=2 target=100000 start=96000,97500 first=1");
    let usual = chances("blitz players=2 start=1000,2500 first=1");
    assert_all_close(&long, &usual, 1e-12, &"the same distances to go");
}

#[test]
fn the_crib_has_the_published_means() {
    // This is Matt Busche's figure.
    let zilch = Crib::of(&setup("zilch players=1").rules()).unwrap();
    assert_close(zilch.mean_points, 620.855, 5e-4, &"zilch");

    for (text, points) in [
        ("blitz players=1", 293.600946),
        ("blitz players=1 dice=6", 446.571440),
    ] {
        let Rules::Blitz(rules) = setup(text).rules() else {
            unreachable!()
        };
        let crib = Crib::new(&rules);
        assert_close(crib.mean_points, points, 1e-6, &text);
        let blitz_chances = [4.0 / 6.0, 16.0 / 36.0, 60.0 / 216.0];
        assert_all_close(&crib.blitz[..3], &blitz_chances, 1e-15, &text);
    }
}
