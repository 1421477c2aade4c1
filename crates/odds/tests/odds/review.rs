//! Mistakes, luck and turning points.

use dicecup_odds::{Analyst, Budget, Method, Review, Unit};
use dicecup_rules::{Bot, Record, Round};

use crate::{assert_close, played, setup};

fn review(round: &Round) -> Review {
    Analyst::for_setup(round.setup(), Budget::quick()).review(round)
}

fn read(text: &str) -> Round {
    text.parse::<Record>().unwrap().last().clone()
}

#[test]
fn a_mistake_costs_what_advice_says_and_is_a_gift_to_the_other() {
    let round = read("game = blitz\nplayers = Ann, Bob\nfirst = Ann\n1 5 3 5 2; keep 1 5 5; 2 3");
    let review = review(&round);
    let [decision] = review.decisions[..] else {
        panic!("{review:?}")
    };
    assert_eq!(
        (review.method, decision.index, decision.best.to_string()),
        (Method::Exact, 1, "keep 1".into())
    );
    let cost = 0.516_868_394_020 - 0.507_323_133_541;
    assert_close(
        &[
            decision.cost,
            -review.accounts[0].skill,
            review.accounts[1].gifts,
        ],
        &[cost; 3],
        1e-8,
        &review,
    );
}

#[test]
fn turns_entered_as_totals_are_luck_and_abandoning_changes_nothing() {
    let review = review(&read(
        "game = blitz\nplayers = Ann, Bob\nfirst = Ann\nscore 500; score 3000; blitz; abandon",
    ));
    assert!(review.decisions.is_empty() && review.accounts[1].luck > 0.3);
    assert_eq!(
        (
            review.turning_points[0].index,
            review.turning_points[0].seat.number()
        ),
        (1, 2)
    );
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
        let round = played(&setup(text), Bot::Random, 11, 5000);
        let review = review(&round);
        assert!(
            round.position().ending().is_some() && review.chances.len() == round.moves().len() + 1,
            "{text}"
        );
        review
            .chances
            .iter()
            .for_each(|row| assert_close(&[row.iter().sum()], &[1.0], 1e-6, &text));
        for (seat, account) in review.accounts.iter().enumerate() {
            let [start, end] = [0, round.moves().len()]
                .map(|row| review.fate.good_outcome_chance(review.chances[row][seat]));
            assert_close(
                &[start + account.luck + account.skill + account.gifts],
                &[end],
                1e-9,
                &text,
            );
        }
        assert_eq!(
            review.accounts.iter().any(|account| account.skill < 0.0),
            round.setup().rules().has_choices(),
            "{text}"
        );
        assert!(
            review.error < 0.3 && review.turning_points.len() == 3,
            "{text}: {}",
            review.error
        );
    }
}

#[test]
fn a_lone_player_is_measured_in_turns() {
    let round = played(&setup("blitz players=1"), Bot::Casual, 2, 5000);
    let (review, turns) = (
        review(&round),
        round
            .history()
            .filter(|(before, ..)| before.starts_turn())
            .count(),
    );
    let par = Analyst::for_setup(round.setup(), Budget::quick())
        .odds(round.setup().position())
        .mean_turns
        .unwrap();
    assert!(review.unit == Unit::Turns && review.accounts[0].skill < 0.0);
    assert_close(
        &[review.accounts[0].luck + review.accounts[0].skill],
        &[par - turns as f64],
        1e-8,
        &review,
    );
}

#[test]
fn at_the_table_a_round_of_lcr_for_six_is_reviewed_exactly() {
    let round = played(&setup("lcr players=6"), Bot::Casual, 5, 5000);
    assert_eq!(
        Analyst::for_setup(round.setup(), Budget::at_table())
            .review(&round)
            .method,
        Method::Exact
    );
}
