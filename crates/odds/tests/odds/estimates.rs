//! Nothing is told from an estimate unless it is beyond its error.

use dicecup_odds::{Analyst, Budget, Method, simulate};
use dicecup_rules::{Bot, Seat};

use crate::support::{
    TO_THE_END, assert_all_close, assert_close, is_choice, played, positions, quick_analyst, setup,
    trial,
};

#[test]
fn a_long_round_at_a_large_table_is_not_told_as_noise() {
    let setup = setup("lcr players=40 chips=10");
    let round = played(&setup, Bot::Casual, 1, TO_THE_END);
    let review = quick_analyst(&setup).review(&round);

    // With hundreds of chips in play, nobody is near winning and no throw matters much.
    let early_moves = round
        .history()
        .take_while(|(position, ..)| position.pot() < 200)
        .count();
    assert!(early_moves > 300, "{early_moves}");
    for &chance in review.chances[..early_moves].iter().flatten() {
        assert!(chance < 0.15, "{chance}");
    }
    assert!(!review.turning_points.is_empty());
    for point in &review.turning_points {
        assert!(point.index > early_moves, "{point:?}");
    }

    // Such a table is fair to well within a point.
    let at_the_end = &review.chances[round.moves().len()];
    for (seat, account) in review.accounts.iter().enumerate() {
        let luck = at_the_end[seat] - 1.0 / 40.0;
        assert_close(account.luck, luck, account.error, &seat);
    }
}

#[test]
fn where_nothing_has_happened_yet_there_is_no_turning_point_and_nobody_is_lucky() {
    let setup = setup("lcr players=40 chips=20");
    let round = played(&setup, Bot::Casual, 1, 40);
    let review = quick_analyst(&setup).review(&round);
    assert_eq!(review.turning_points, []);
    assert_eq!(review.accounts.len(), 40);
    for account in &review.accounts {
        assert!(account.luck.abs() < account.error, "{account:?}");
    }
}

#[test]
fn an_estimated_review_is_within_its_errors_of_the_exact_one() {
    // Between two a take is forced, so Wild is played alike with its table and without.
    for (text, too_few_seconds) in [
        ("wild players=2 chips=6", 0.0),
        ("blitz players=2 target=8000 first=1", 0.2),
    ] {
        let round = played(&setup(text), Bot::Casual, 4, TO_THE_END);
        let review_within = |seconds| {
            let budget = Budget::quick().solving_for(seconds);
            Analyst::for_setup(round.setup(), budget).review(&round)
        };
        let rough = review_within(too_few_seconds);
        let exact = review_within(30.0);
        assert_eq!(rough.method, Method::Simulated, "{text}");
        assert_eq!(exact.method, Method::Exact, "{text}");

        let within = 1.5 * rough.error;
        for (rough, exact) in rough.chances.iter().zip(&exact.chances) {
            assert_all_close(rough, exact, within, &text);
        }
        assert_eq!(rough.chances.len(), exact.chances.len(), "{text}");

        for (rough, exact) in rough.accounts.iter().zip(&exact.accounts) {
            assert!(exact.error < 1e-6, "{text}: {exact:?}");
            assert!(rough.error < 0.5, "{text}: {rough:?}");
            assert_close(rough.luck, exact.luck, rough.error, &text);
        }

        // At least half of each swing that is told is real.
        assert!(!rough.turning_points.is_empty(), "{text}");
        for point in rough.turning_points {
            let before = exact.chances[point.index][point.seat.index()];
            let after = exact.chances[point.index + 1][point.seat.index()];
            assert!((after - before) / point.swing > 0.5, "{text}: {point:?}");
        }
    }
}

#[test]
fn no_seat_of_a_fair_game_is_called_better() {
    let setup = setup("neighbor players=6 chips=20 first=roll");
    let mut odds = quick_analyst(&setup).odds(setup.position());
    assert_eq!(odds.method, Method::Simulated);
    assert_eq!(odds.best_seats().len(), 6);

    let mut samples_naming_all = 0;
    for seed in 0..300 {
        let sample = simulate(setup.position(), &trial(2000, seed), None, Budget::quick());
        odds.chances = sample.chances();
        odds.error = sample.error();
        if odds.best_seats().len() == 6 {
            samples_naming_all += 1;
        }
    }
    assert!(samples_naming_all >= 297, "{samples_naming_all}");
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
        let setup = setup(text);
        let odds = quick_analyst(&setup).odds(setup.position());
        let named: Vec<usize> = odds.best_seats().into_iter().map(Seat::index).collect();
        assert_eq!(odds.method, method, "{text}");
        assert_eq!(named, best, "{text}");
    }
}

#[test]
fn the_best_choice_has_the_chance_that_the_odds_give_the_mover() {
    for text in [
        "wild players=5",
        "blitz players=3",
        "421 players=4 start=5,5,5,6",
    ] {
        let setup = setup(text);
        let analyst = quick_analyst(&setup);
        let mut choices = positions(&setup, 1, 80);
        choices.retain(is_choice);
        for position in &choices[..2] {
            let odds = analyst.odds(position);
            assert_eq!(odds.method, Method::Simulated, "{text}");

            let advice = analyst.advise(position);
            let mover = advice.seat.unwrap();
            let chance = odds.fate.good_outcome_chance(odds.chances[mover.index()]);
            assert_close(advice.choices[0].chance, chance, 1e-12, position);
        }
    }
}
