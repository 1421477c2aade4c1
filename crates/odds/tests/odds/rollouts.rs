//! Estimates with the luck taken off, against what is solved and against plain games.

use dicecup_odds::{Analyst, Budget, Decision, Method, Trial, simulate};
use dicecup_rules::{Bot, Next};

use crate::{assert_close, played, positions, setup};

/// An analyst that estimates Blitz for three, and one that has solved it.
fn rough_and_exact(text: &str) -> [Analyst; 2] {
    [Budget::at_table().for_bots(), Budget::default()]
        .map(|budget| Analyst::for_setup(&setup(text), budget))
}

#[track_caller]
fn assert_covers(held: &[bool]) {
    let share = held.iter().filter(|&&held| held).count() as f64 / held.len() as f64;
    assert!(
        held.len() >= 100 && share >= 0.93,
        "{share} of {}",
        held.len()
    );
}

#[test]
fn intervals_of_chances_and_of_costs_cover_the_truth() {
    let text = "blitz players=3 target=2000 first=1";
    let ([rough, exact], tried) = (rough_and_exact(text), positions(&setup(text), 15, 100));
    let (mut chances, mut costs) = (Vec::new(), Vec::new());
    for position in tried
        .iter()
        .step_by(13)
        .filter(|position| position.ending().is_none())
    {
        let (odds, truth) = (rough.odds(position), exact.odds(position));
        assert!(
            odds.method == Method::Simulated && truth.method == Method::Exact && odds.error <= 0.01,
            "{odds:?}"
        );
        chances.extend(
            odds.chances
                .iter()
                .zip(truth.chances)
                .map(|(got, want)| (got - want).abs() <= odds.error),
        );

        let (advice, truth) = (
            rough.advise(position).choices,
            exact.advise(position).choices,
        );
        let worth = |step| {
            truth
                .iter()
                .find(|choice| choice.step == step)
                .unwrap()
                .chance
        };
        for choice in advice.iter().skip(1) {
            costs.push(
                (worth(advice[0].step) - worth(choice.step) - choice.cost).abs()
                    <= choice.cost_error,
            );
        }
    }
    assert_covers(&chances);
    assert_covers(&costs);
}

#[test]
fn taking_off_the_luck_leaves_the_mean_as_plain_games_have_it() {
    for (text, games) in [
        ("421 players=3 tokens=9 start=1,4,0", 40_000),
        ("421 players=4 tokens=11 start=1,2,3,5 lead=worst", 40_000),
        ("farkle players=4 target=2000 start=0,1500,500,1000", 30_000),
        (
            "zilch players=3 target=1000 piggyback=on start=500,0,300",
            30_000,
        ),
        (
            "cinq-mille players=4 target=1500 start=1400,0,1000,0",
            30_000,
        ),
        ("ten-turns players=3 turns=2 start=0,600,300", 6000),
    ] {
        let (setup, mut trial) = (setup(&format!("{text} first=1")), Trial::default());
        trial.games = Some(games);
        let analyst = Analyst::for_setup(&setup, Budget::at_table().solving_for(10.0));
        let (odds, plain) = (
            analyst.odds(setup.position()),
            simulate(setup.position(), &trial, Some(&analyst), Budget::default()),
        );
        assert!(odds.error <= 0.01, "{text}: {odds:?}");
        assert_close(
            &odds.chances,
            &plain.chances(),
            1.5 * odds.error.hypot(plain.error()),
            &text,
        );
        assert_close(
            &[odds.mean_turns.unwrap() / plain.mean_turns().unwrap()],
            &[1.0],
            0.15,
            &text,
        );
    }
}

#[test]
fn a_review_names_only_mistakes_that_are_real_and_finds_the_great_ones() {
    let text = "blitz players=3 target=2000 first=1";
    let (analysts, round) = (
        rough_and_exact(text),
        played(&setup(text), Bot::Random, 3, 150),
    );
    let [rough, exact] = analysts.map(|analyst| analyst.review(&round).decisions);
    assert!(
        rough.iter().any(Decision::is_mistake)
            && rough
                .iter()
                .any(|made| made.cost > 0.0 && !made.is_mistake())
    );
    for (rough, exact) in rough.iter().zip(&exact) {
        assert!(
            if rough.is_mistake() {
                exact.is_mistake()
            } else {
                exact.cost < 0.02
            },
            "{rough:?} {exact:?}"
        );
    }
}

#[test]
fn advice_at_the_table_is_within_a_point() {
    for text in ["blitz players=6 first=1", "421 players=3 start=7,7,7"] {
        let tried = positions(&setup(text), 1, 40);
        let position = tried
            .iter()
            .find(|position| matches!(position.next(), Next::Choice { .. }))
            .unwrap();
        let advice = Analyst::for_setup(&setup(text), Budget::at_table()).advise(position);
        assert!(
            advice.choices.iter().all(|choice| choice.error <= 0.0101),
            "{advice:?}"
        );
    }
}
