//! Mistakes, luck and turning points.

use dicecup_odds::{Analyst, Budget, Method, Review, Unit};
use dicecup_rules::{Bot, Record, Round};

use crate::support::{TO_THE_END, assert_all_close, assert_close, played, quick_analyst, setup};

fn review(round: &Round) -> Review {
    quick_analyst(round.setup()).review(round)
}

/// A round of Blitz in which Ann starts against Bob, after these `moves`.
fn blitz_after(moves: &str) -> Round {
    let file = format!("game = blitz\nplayers = Ann, Bob\nfirst = Ann\n{moves}");
    file.parse::<Record>().unwrap().last().clone()
}

#[test]
fn a_mistake_costs_what_advice_says_and_is_a_gift_to_the_other() {
    let review = review(&blitz_after("1 5 3 5 2; keep 1 5 5; 2 3"));
    let [decision] = review.decisions[..] else {
        panic!("{review:?}")
    };
    assert_eq!(review.method, Method::Exact);
    assert_eq!(decision.index, 1);
    assert_eq!(decision.best.to_string(), "keep 1");

    let cost = 0.516_868_394_020 - 0.507_323_133_541;
    assert_close(decision.cost, cost, 1e-8, &review);
    assert_close(review.accounts[0].skill, -cost, 1e-8, &review);
    assert_close(review.accounts[1].gifts, cost, 1e-8, &review);
}

#[test]
fn turns_entered_as_totals_are_luck_and_abandoning_changes_nothing() {
    let review = review(&blitz_after("score 500; score 3000; blitz; abandon"));
    assert!(review.decisions.is_empty());
    assert!(review.accounts[1].luck > 0.3);

    let greatest = &review.turning_points[0];
    assert_eq!(greatest.index, 1);
    assert_eq!(greatest.seat.number(), 2);
    assert_eq!(review.chances[3], review.chances[4]);
}

#[test]
fn luck_skill_and_gifts_add_up_to_the_result() {
    for text in [
        "lcr players=4",
        "neighbor players=3",
        "wild players=3",
        "blitz players=3 target=1500 final-round=on",
        "421 players=4 tokens=11",
    ] {
        let round = played(&setup(text), Bot::Random, 11, TO_THE_END);
        assert!(round.position().ending().is_some(), "{text}");
        let moves = round.moves().len();

        let review = review(&round);
        assert_eq!(review.chances.len(), moves + 1, "{text}");
        for chances in &review.chances {
            assert_close(chances.iter().sum(), 1.0, 1e-6, &text);
        }
        for (seat, account) in review.accounts.iter().enumerate() {
            let start = review.fate.good_outcome_chance(review.chances[0][seat]);
            let end = review.fate.good_outcome_chance(review.chances[moves][seat]);
            let accounted = start + account.luck + account.skill + account.gifts;
            assert_close(accounted, end, 1e-9, &text);
        }

        // Random bots make mistakes wherever there are choices.
        let has_mistakes = review.accounts.iter().any(|account| account.skill < 0.0);
        assert_eq!(has_mistakes, round.setup().rules().has_choices(), "{text}");
        assert!(review.error < 0.15, "{text}: {}", review.error);
        assert_eq!(review.turning_points.len(), 3, "{text}");
    }
}

#[test]
fn the_luck_that_one_player_has_the_others_lack_in_an_estimate_too() {
    for text in ["farkle players=2", "blitz players=4", "421 players=3"] {
        let round = played(&setup(text), Bot::Random, 3, 120);
        let unsolved = Budget::quick().solving_for(0.2);
        let review = Analyst::for_setup(round.setup(), unsolved).review(&round);
        assert_eq!(review.method, Method::Simulated, "{text}");
        let all_luck = review.accounts.iter().map(|account| account.luck).sum();
        assert_close(all_luck, 0.0, 1e-6, &text);
    }
}

#[test]
fn a_move_that_hardly_changes_the_chances_is_no_turning_point() {
    let file = "game = blitz; players = 2; first = 1; start = 0, 4950; blitz; 1 2 3 4 6; bank";
    let review = review(file.parse::<Record>().unwrap().last());
    assert_ne!(review.chances[0], review.chances[1]);
    assert_eq!(review.turning_points, []);
}

#[test]
fn a_lead_keeps_its_worth_in_a_round_too_long_to_solve() {
    let setup = setup("blitz players=6 target=20000");
    let round = played(&setup, Bot::Casual, 2, TO_THE_END);
    let analyst = quick_analyst(&setup);
    let review = analyst.review(&round);
    assert!(round.moves().len() > 1000);
    assert!(review.error < 0.35, "{}", review.error);

    for (index, (position, ..)) in round.history().enumerate().step_by(400) {
        let closer = analyst.odds_within(&position, Budget::brief());
        assert_all_close(
            &review.chances[index],
            &closer.chances,
            review.error.min(0.12),
            &index,
        );
    }
}

#[test]
fn a_lone_player_is_measured_in_turns() {
    let setup = setup("blitz players=1");
    let round = played(&setup, Bot::Casual, 2, TO_THE_END);
    let turns = round
        .history()
        .filter(|(before, ..)| before.starts_turn())
        .count();
    let odds = quick_analyst(&setup).odds(setup.position());
    let turns_saved = odds.mean_turns.unwrap() - turns as f64;

    let review = review(&round);
    let account = &review.accounts[0];
    assert_eq!(review.unit, Unit::Turns);
    assert!(account.skill < 0.0);
    assert_close(account.luck + account.skill, turns_saved, 1e-8, &review);
}

#[test]
fn at_the_table_a_round_of_lcr_for_six_is_reviewed_exactly() {
    let setup = setup("lcr players=6");
    let round = played(&setup, Bot::Casual, 5, TO_THE_END);
    let review = Analyst::for_setup(&setup, Budget::at_table()).review(&round);
    assert_eq!(review.method, Method::Exact);
}

#[test]
fn a_round_of_421_for_three_is_exact_once_there_is_time_to_solve_it() {
    let setup = setup("421 players=3 tokens=11");
    let round = played(&setup, Bot::Casual, 1, TO_THE_END);
    let rough = review(&round);
    assert!(rough.provisional);

    let exact = Analyst::for_setup(&setup, Budget::default()).review(&round);
    assert_eq!(exact.method, Method::Exact);
    assert!(exact.decisions.iter().any(|made| made.is_mistake()));
    assert_eq!(rough.chances.len(), exact.chances.len());
    for (shown, truth) in rough.chances.iter().zip(&exact.chances) {
        // The estimate is of the quicker bot's play, which differs a little.
        assert_all_close(shown, truth, rough.error + 0.02, &rough.error);
    }
}

#[test]
fn a_round_of_421_for_more_is_within_three_points_of_a_closer_estimate() {
    for text in ["421 players=4 tokens=11", "421 players=6 tokens=11"] {
        let setup = setup(text);
        let round = played(&setup, Bot::Casual, 1, TO_THE_END);
        let analyst = Analyst::for_setup(&setup, Budget::quick().solving_for(30.0));
        let review = analyst.review(&round);
        assert_eq!(review.method, Method::Simulated, "{text}");
        assert!(review.error < 0.03, "{text}: {}", review.error);

        for (index, (position, ..)) in round.history().enumerate().step_by(20) {
            let closer = analyst.odds_within(&position, Budget::brief());
            for (&shown, chance) in review.chances[index].iter().zip(closer.chances) {
                assert_close(shown, chance, review.error + closer.error, &(text, index));
            }
        }
    }
}
