//! Nothing is told from an estimate unless it is beyond its error.

use dicecup_odds::{Analyst, Budget, Method, Trial, simulate};
use dicecup_rules::{Bot, Next, Seat};

use crate::{assert_close, played, positions, setup};

#[test]
fn a_long_round_at_a_large_table_is_not_told_as_noise() {
    let round = played(&setup("lcr players=40 chips=10"), Bot::Casual, 1, 5000);
    let review = Analyst::for_setup(round.setup(), Budget::quick()).review(&round);
    // With hundreds of chips in play, nobody is near winning and no throw matters much.
    let early = round
        .history()
        .take_while(|(position, ..)| position.pot() < 200)
        .count();
    assert!(
        early > 300
            && review.chances[..early]
                .iter()
                .flatten()
                .all(|&chance| chance < 0.15)
    );
    assert!(
        !review.turning_points.is_empty()
            && review
                .turning_points
                .iter()
                .all(|point| point.index > early)
    );
    for (seat, account) in review.accounts.iter().enumerate() {
        // Such a table is fair to well within a point.
        let luck = review.chances[round.moves().len()][seat] - 1.0 / 40.0;
        assert_close(&[account.luck], &[luck], account.error, &seat);
    }
}

#[test]
fn where_nothing_has_happened_yet_there_is_no_turning_point_and_nobody_is_lucky() {
    let round = played(&setup("lcr players=40 chips=20"), Bot::Casual, 1, 40);
    let review = Analyst::for_setup(round.setup(), Budget::quick()).review(&round);
    assert_eq!(review.turning_points, []);
    assert!(
        review
            .accounts
            .iter()
            .all(|account| account.luck.abs() < account.error),
        "{:?}",
        review.accounts
    );
}

#[test]
fn an_estimated_review_is_within_its_errors_of_the_exact_one() {
    // Between two a take is forced, so Wild is played alike with its table and without.
    for (text, seconds) in [
        ("wild players=2 chips=6", 0.0),
        ("blitz players=2 target=8000 first=1", 0.2),
    ] {
        let round = played(&setup(text), Bot::Casual, 4, 5000);
        let [rough, exact] = [seconds, 30.0].map(|seconds| {
            Analyst::for_setup(round.setup(), Budget::quick().solving_for(seconds)).review(&round)
        });
        assert_eq!(
            (rough.method, exact.method),
            (Method::Simulated, Method::Exact),
            "{text}"
        );
        assert_close(
            &rough.chances.concat(),
            &exact.chances.concat(),
            1.5 * rough.error,
            &text,
        );
        for (rough, exact) in rough.accounts.iter().zip(&exact.accounts) {
            assert!(exact.error < 1e-6 && rough.error < 0.5, "{text}: {rough:?}");
            assert_close(&[rough.luck], &[exact.luck], rough.error, &text);
        }
        assert!(!rough.turning_points.is_empty(), "{text}");
        for point in rough.turning_points {
            let [before, after] =
                [0, 1].map(|later| exact.chances[point.index + later][point.seat.index()]);
            assert!((after - before) / point.swing > 0.5, "{text}: {point:?}");
        }
    }
}

#[test]
fn no_seat_of_a_fair_game_is_called_better() {
    let setup = setup("neighbor players=6 chips=20 first=roll");
    let mut odds = Analyst::for_setup(&setup, Budget::quick()).odds(setup.position());
    assert_eq!(
        (odds.method, odds.best_seats().len()),
        (Method::Simulated, 6)
    );
    let all_named = |&seed: &u64| {
        let mut trial = Trial::default();
        (trial.games, trial.seed) = (Some(2000), seed);
        let sample = simulate(setup.position(), &trial, None, Budget::quick());
        (odds.chances, odds.error) = (sample.chances(), sample.error());
        odds.best_seats().len() == 6
    };
    assert!((0..300).filter(all_named).count() >= 297);
}

#[test]
fn a_seat_that_is_really_best_is_named() {
    for (text, method, best) in [
        ("lcr players=3", Method::Exact, &[2][..]),
        ("neighbor players=3", Method::Exact, &[0, 1, 2]),
        (
            "neighbor players=6 start=20,20,16,20,16,20",
            Method::Simulated,
            &[2, 4],
        ),
        ("421 players=3 start=10,1,10", Method::Simulated, &[1]),
    ] {
        let odds = Analyst::for_setup(&setup(text), Budget::quick()).odds(setup(text).position());
        let named: Vec<usize> = odds.best_seats().into_iter().map(Seat::index).collect();
        assert_eq!((odds.method, &named[..]), (method, best), "{text}");
    }
}

#[test]
fn the_best_choice_has_the_chance_that_the_odds_give_the_mover() {
    for text in [
        "wild players=5",
        "blitz players=3",
        "421 players=4 start=5,5,5,6",
    ] {
        let (analyst, mut tried) = (
            Analyst::for_setup(&setup(text), Budget::quick()),
            positions(&setup(text), 1, 80),
        );
        tried.retain(|position| matches!(position.next(), Next::Choice { .. }));
        for position in &tried[..2] {
            let (odds, advice) = (analyst.odds(position), analyst.advise(position));
            assert_eq!(odds.method, Method::Simulated, "{text}");
            let own = odds
                .fate
                .good_outcome_chance(odds.chances[advice.seat.unwrap().index()]);
            assert_close(&[advice.choices[0].chance], &[own], 1e-12, position);
        }
    }
}
