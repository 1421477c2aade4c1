//! Estimates with the luck taken off, against what is solved and against plain games.

use dicecup_odds::{Analyst, Budget, Choice, Decision, Method, simulate};
use dicecup_rules::{Bot, Face, Move, Next, Setup};

use crate::support::{
    Random, add_scaled, assert_all_close, assert_close, is_choice, played, positions, setup, trial,
};

const BLITZ_FOR_THREE: &str = "blitz players=3 target=2000 first=1";

/// An analyst that only estimates Blitz for three.
fn rough_analyst(setup: &Setup) -> Analyst {
    Analyst::for_setup(setup, Budget::at_table().for_bots())
}

fn exact_analyst(setup: &Setup) -> Analyst {
    Analyst::for_setup(setup, Budget::default())
}

/// How many 95% intervals were tried, and how many of them held the truth.
#[derive(Debug, Default)]
struct Coverage {
    tried: u32,
    held: u32,
}

impl Coverage {
    fn count(&mut self, estimate: f64, error: f64, truth: f64) {
        self.tried += 1;
        if (estimate - truth).abs() <= error {
            self.held += 1;
        }
    }

    #[track_caller]
    fn assert_enough(&self) {
        assert!(self.tried >= 100, "{self:?}");
        let share = f64::from(self.held) / f64::from(self.tried);
        assert!(share >= 0.93, "{self:?}");
    }
}

#[test]
fn intervals_of_chances_and_of_costs_cover_the_truth() {
    let setup = setup(BLITZ_FOR_THREE);
    let rough = rough_analyst(&setup);
    let exact = exact_analyst(&setup);
    let mut chances = Coverage::default();
    let mut costs = Coverage::default();
    for position in positions(&setup, 15, 100).iter().step_by(13) {
        if position.ending().is_some() {
            continue;
        }
        let odds = rough.odds(position);
        let true_odds = exact.odds(position);
        assert_eq!(odds.method, Method::Simulated);
        assert_eq!(true_odds.method, Method::Exact);
        assert!(odds.error <= 0.01, "{odds:?}");
        for (&chance, truth) in odds.chances.iter().zip(true_odds.chances) {
            chances.count(chance, odds.error, truth);
        }

        let choices = rough.advise(position).choices;
        let true_choices = exact.advise(position).choices;
        let true_chance = |choice: &Choice| {
            let same = true_choices.iter().find(|other| other.step == choice.step);
            same.unwrap().chance
        };
        // A cost is measured from the choice that is thought best.
        for choice in choices.iter().skip(1) {
            let true_cost = true_chance(&choices[0]) - true_chance(choice);
            costs.count(choice.cost, choice.cost_error, true_cost);
        }
    }
    chances.assert_enough();
    costs.assert_enough();
}

#[test]
fn an_estimate_of_421_for_four_agrees_with_plain_games_played_until_three_are_left() {
    let setup = setup("421 players=4 tokens=8 start=1,2,2,3");
    let analyst = exact_analyst(&setup);
    let odds = analyst.odds(setup.position());
    assert_eq!(odds.method, Method::Simulated);

    let games = 6000;
    let mut random = Random::new(1);
    let mut lost = [0.0; 4];
    for _ in 0..games {
        let mut position = setup.position().clone();
        let rest = loop {
            if let Ok(rest) = analyst.exact_odds(&position) {
                break rest;
            }
            let next_move = match position.next() {
                Next::Roll { dice, .. } => {
                    Move::Roll((0..dice).map(|_| *random.pick(&Face::ALL)).collect())
                }
                _ => analyst.best(&position).unwrap(),
            };
            position.play(next_move).unwrap();
        };
        add_scaled(&mut lost, 1.0 / f64::from(games), &rest.chances);
    }
    assert_all_close(&odds.chances, &lost, odds.error + 0.007, &odds);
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
        let setup = setup(&format!("{text} first=1"));
        let start = setup.position();
        let analyst = Analyst::for_setup(&setup, Budget::at_table().solving_for(10.0).for_bots());
        let odds = analyst.odds(start);
        assert!(odds.error <= 0.01, "{text}: {odds:?}");

        let plain = simulate(start, &trial(games, 0), Some(&analyst), Budget::default());
        let within = 1.5 * odds.error.hypot(plain.error());
        assert_all_close(&odds.chances, &plain.chances(), within, &text);
        let ratio_of_lengths = odds.mean_turns.unwrap() / plain.mean_turns().unwrap();
        assert_close(ratio_of_lengths, 1.0, 0.15, &text);
    }
}

#[test]
fn a_review_names_only_mistakes_that_are_real_and_finds_the_great_ones() {
    let setup = setup(BLITZ_FOR_THREE);
    let round = played(&setup, Bot::Random, 3, 150);
    let rough = rough_analyst(&setup).review(&round).decisions;
    let exact = exact_analyst(&setup).review(&round).decisions;

    // Some costs are beyond their errors, and some are not.
    assert!(rough.iter().any(Decision::is_mistake));
    let is_doubtful = |decision: &Decision| decision.cost > 0.0 && !decision.is_mistake();
    assert!(rough.iter().any(is_doubtful));

    for (rough, exact) in rough.iter().zip(&exact) {
        if rough.is_mistake() {
            assert!(exact.is_mistake(), "{rough:?} {exact:?}");
        } else {
            assert!(exact.cost < 0.02, "{rough:?} {exact:?}");
        }
    }
}

#[test]
fn advice_at_the_table_is_within_a_point() {
    for text in ["blitz players=6 first=1", "421 players=3 start=7,7,7"] {
        let setup = setup(text);
        let position = positions(&setup, 1, 40)
            .into_iter()
            .find(is_choice)
            .unwrap();
        let advice = Analyst::for_setup(&setup, Budget::at_table()).advise(&position);
        assert!(!advice.choices.is_empty(), "{text}");
        for choice in &advice.choices {
            assert!(choice.error <= 0.0101, "{advice:?}");
        }
    }
}
