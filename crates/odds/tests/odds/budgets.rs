//! Every legal setup gets an answer with an honest error, however large it is.

use dicecup_odds::{Analyst, Budget, Method, Progress, Trial, Unsolved, simulate};
use dicecup_rules::{Bot, Position};

use crate::support::{
    assert_all_close, assert_close, is_choice, outcomes, played, positions, quick_analyst, setup,
    spread,
};

const HUGE_SCORES: &str =
    "three-ones=100000 straight=100000 three-pairs=100000 two-triples=100000 big-sets=double";

/// Checks that the odds and the advice at `position` make sense, whatever their error.
fn assert_answers(analyst: &Analyst, position: &Position, text: &str) {
    let odds = analyst.odds(position);
    assert_close(outcomes(&odds).iter().sum(), 1.0, 1e-6, &text);
    for chance in odds.chances.iter().chain([&odds.error]) {
        assert!((0.0..=1.0).contains(chance), "{text}: {odds:?}");
    }

    let advice = analyst.advise(position);
    assert_eq!(advice.choices.len(), position.choices().len());
    for choice in &advice.choices {
        assert!(choice.cost >= 0.0, "{text}: {advice:?}");
        assert!(choice.error <= 1.0, "{text}: {advice:?}");
    }
}

#[track_caller]
fn assert_best_is_legal(analyst: &Analyst, position: &Position, text: &str) {
    let best = analyst.best(position).unwrap();
    assert!(position.choices().contains(&best), "{text}");
}

#[test]
fn the_quick_budget_answers_at_the_limits_of_the_rules() {
    for text in [
        "lcr players=40 chips=20 first=roll",
        "lcr players=3 start=1000,1000,1000 finish=dots faces=LLLLLC",
        "wild players=40 chips=20 pot=1000000",
        "wild players=7 finish=dots",
        "neighbor players=6 start=250,250,250,250,250,1 safe-turns=on",
        "blitz players=2 target=100000 opening=2000 final-round=on",
        "blitz players=12 target=50 opening=0 final-round=on",
        "farkle players=5 target=3000 hot-dice=forced keep=all three-ones=0",
        &format!("farkle players=12 target=100000 hot-dice=forced {HUGE_SCORES}"),
        &format!("farkle players=1 target=100000 hot-dice=forced {HUGE_SCORES}"),
        "421 players=10 tokens=99 top-value=1",
        "421 players=10 tokens=3 nenette=99 lead=worst throws=exactly",
        "421 players=4 tokens=9 start=3,2,1,3",
    ] {
        let setup = setup(text);
        let analyst = Analyst::new(setup.rules(), setup.players().len(), Budget::quick());
        let positions = positions(&setup, 2, 400);
        for position in spread(&positions, 8) {
            assert_answers(&analyst, position, text);
        }
        for position in positions.iter().filter(|position| is_choice(position)) {
            assert_best_is_legal(&analyst, position, text);
        }
    }
}

#[test]
fn the_quick_budget_solves_the_usual_games_for_two() {
    for game in ["lcr", "wild", "neighbor", "blitz", "421"] {
        let setup = setup(&format!("{game} players=2"));
        let analyst = Analyst::new(setup.rules(), 2, Budget::quick());
        let odds = analyst.odds(setup.position());
        assert_eq!(odds.method, Method::Exact, "{game}");
    }
}

#[test]
fn what_is_simulated_is_within_its_error_of_what_is_exact() {
    for text in [
        "lcr players=6",
        "blitz players=2 target=15000 start=6000,7000",
        "neighbor players=6 safe-turns=on",
    ] {
        let setup = setup(text);
        let quick = quick_analyst(&setup).odds(setup.position());
        let exact = Analyst::for_setup(&setup, Budget::default()).odds(setup.position());
        assert_eq!(quick.method, Method::Simulated, "{text}");
        assert_eq!(exact.method, Method::Exact, "{text}");
        assert_all_close(&quick.chances, &exact.chances, 1.5 * quick.error, &text);
    }
}

#[test]
fn too_little_memory_is_refused_with_what_is_needed() {
    let setup = setup("lcr players=9");
    let budget = Budget::default().unhurried().with_memory(1 << 30);
    let answer = Analyst::for_setup(&setup, budget).exact_odds(setup.position());
    let Err(Unsolved::TooCostly { bytes, .. }) = answer else {
        panic!("{answer:?}");
    };
    assert!((1.4e9..1.6e9).contains(&bytes), "{bytes}");
}

#[test]
fn what_cannot_be_exact_is_refused_before_any_table_is_filled() {
    static PROGRESS: Progress = Progress::new();
    let budget = Budget::default().unhurried().watched_by(&PROGRESS);
    let exact_odds = |text, budget| {
        let setup = setup(text);
        Analyst::for_exact_odds(&setup, setup.position(), budget)?.exact_odds(setup.position())
    };
    for text in [
        "farkle players=2 target=25000 piggyback=on",
        "blitz players=3 target=100000",
    ] {
        let refusal = exact_odds(text, budget);
        assert!(matches!(refusal, Err(Unsolved::TooCostly { .. })), "{text}");
    }
    for text in ["farkle players=3", "blitz players=4"] {
        assert_eq!(exact_odds(text, budget), Err(Unsolved::NoMethod), "{text}");
    }
    assert_eq!(PROGRESS.done(), 0.0);

    // So near the end, the table of a nearer target is exact.
    let little_memory = budget.with_memory(5_000_000);
    assert!(
        exact_odds(
            "blitz players=2 target=100000 start=94000,97000",
            little_memory
        )
        .is_err()
    );
    assert!(
        exact_odds(
            "blitz players=2 target=100000 start=96000,97000",
            little_memory
        )
        .is_ok()
    );
    assert!(PROGRESS.done() > 0.0);
}

#[test]
fn a_lone_player_gets_the_same_advice_without_the_memory_to_keep_turns() {
    for text in ["ten-turns players=1", "zilch players=1 target=3000"] {
        let setup = setup(text);
        let keeping = quick_analyst(&setup);
        let solving = Analyst::for_setup(&setup, Budget::quick().with_memory(1_000_000));
        let positions = positions(&setup, 8, 200);
        assert!(positions.len() > 100);
        for position in &positions {
            assert_eq!(
                keeping.exact_odds(position).unwrap(),
                solving.exact_odds(position).unwrap()
            );
            assert_eq!(keeping.best(position), solving.best(position));
        }
    }
}

#[test]
fn a_position_of_another_game_is_answered_without_tables() {
    let analyst_of =
        |game: &str, seats| Analyst::new(game.parse().unwrap(), seats, Budget::quick());
    let blitz = analyst_of("blitz", 2);
    let four21 = analyst_of("421", 3);
    let wild = analyst_of("wild", 2);
    let oversized_lcr = analyst_of("lcr", 99);
    for text in [
        "blitz players=3 first=1",
        "blitz players=1",
        "farkle players=2 first=1",
        "421 players=2 start=9,12",
    ] {
        let round = played(&setup(text), Bot::Casual, 5, 1);
        let position = round.position();
        for analyst in [&blitz, &four21, &wild, &oversized_lcr] {
            assert_eq!(analyst.odds(position).method, Method::Simulated);
            assert_best_is_legal(analyst, position, text);
            let advice = analyst.advise(position);
            assert_eq!(advice.choices.len(), position.choices().len());
        }
        assert_eq!(oversized_lcr.review(&round).chances.len(), 2);
    }
}

#[test]
fn wild_is_solved_within_the_work_that_was_foreseen() {
    // The solver counts the work that it really does, and gives up at the budget.
    for text in [
        "wild players=3 chips=6",
        "wild players=2 chips=20 faces=.LLLLC",
        "wild players=6 chips=1 finish=dots",
    ] {
        let setup = setup(text);
        let solve_within = |seconds| {
            let budget = Budget::quick().solving_for(seconds);
            Analyst::for_setup(&setup, budget).exact_odds(setup.position())
        };
        let Err(Unsolved::TooCostly { seconds, .. }) = solve_within(0.0) else {
            panic!("{text}")
        };
        assert!(solve_within(1.001 * seconds).is_ok(), "{text}");
    }
}

#[test]
fn a_simulation_pays_for_the_seats_that_it_skips() {
    // These are the very same game, but for the empty seats that the vectors pass over.
    let games_played = |players: usize| {
        let start = format!("3,3{}", ",0".repeat(players - 2));
        let setup = setup(&format!("lcr players={players} start={start} faces=C....."));
        simulate(setup.position(), &Trial::default(), None, Budget::quick()).games()
    };
    let among_two = games_played(2);
    let among_forty = games_played(40);
    assert!(among_two > 8 * among_forty, "{among_two} and {among_forty}");
}

#[test]
fn a_game_longer_than_the_budget_is_given_up() {
    let setup = setup(&format!("lcr players=40 start=1000{}", ",1000".repeat(39)));
    let odds = quick_analyst(&setup).odds(setup.position());
    assert_eq!(odds.mean_turns, None);
    assert!(odds.error > 0.9, "{odds:?}");
    assert_all_close(&odds.chances, &[1.0 / 40.0; 40], 1e-12, &odds);
}
