//! Every legal setup gets an answer with an honest error, however large it is.

use dicecup_odds::{Analyst, Budget, Method, Trial, Unsolved, simulate};
use dicecup_rules::{Bot, Next};

use crate::{assert_close, played, positions, setup};

const HUGE_SCORES: &str =
    "three-ones=100000 straight=100000 three-pairs=100000 two-triples=100000 big-sets=double";

#[test]
fn the_quick_budget_answers_at_the_limits_of_the_rules() {
    let setups = [
        "lcr players=40 chips=20 first=roll".into(),
        "lcr players=3 start=1000,1000,1000 finish=dots faces=LLLLLC".into(),
        "wild players=40 chips=20 pot=1000000".into(),
        "wild players=7 finish=dots".into(),
        "neighbor players=6 start=250,250,250,250,250,1 safe-turns=on".into(),
        "blitz players=2 target=100000 opening=2000 final-round=on".into(),
        "blitz players=12 target=50 opening=0 final-round=on".into(),
        "farkle players=5 target=3000 hot-dice=forced keep=all three-ones=0".into(),
        format!("farkle players=12 target=100000 hot-dice=forced {HUGE_SCORES}"),
        format!("farkle players=1 target=100000 hot-dice=forced {HUGE_SCORES}"),
        "421 players=10 tokens=99 top-value=1".into(),
        "421 players=10 tokens=3 nenette=99 lead=worst throws=exactly".into(),
        "421 players=4 tokens=9 start=3,2,1,3".to_owned(),
    ];
    for text in setups {
        let (setup, tried) = (setup(&text), positions(&setup(&text), 2, 400));
        let analyst = Analyst::new(setup.rules(), setup.players().len(), Budget::quick());
        for position in tried.iter().step_by(tried.len() / 8 + 1) {
            let (odds, advice) = (analyst.odds(position), analyst.advise(position));
            assert_close(
                &[odds.chances.iter().sum::<f64>() + odds.no_winner],
                &[1.0],
                1e-6,
                &text,
            );
            assert!(
                odds.chances
                    .iter()
                    .chain([&odds.error])
                    .all(|chance| (0.0..=1.0).contains(chance)),
                "{text}: {odds:?}"
            );
            assert_eq!(advice.choices.len(), position.choices().len());
            assert!(
                advice
                    .choices
                    .iter()
                    .all(|choice| choice.cost >= 0.0 && choice.error <= 1.0),
                "{text}: {advice:?}"
            );
        }
        for position in tried
            .iter()
            .filter(|position| matches!(position.next(), Next::Choice { .. }))
        {
            assert!(
                position
                    .choices()
                    .contains(&analyst.best(position).unwrap()),
                "{text}"
            );
        }
    }
}

#[test]
fn the_quick_budget_solves_the_usual_games_for_two() {
    for setup in
        ["lcr", "wild", "neighbor", "blitz", "421"].map(|game| setup(&format!("{game} players=2")))
    {
        assert_eq!(
            Analyst::new(setup.rules(), 2, Budget::quick())
                .odds(setup.position())
                .method,
            Method::Exact
        );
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
        let [quick, exact] = [Budget::quick(), Budget::default()]
            .map(|budget| Analyst::for_setup(&setup, budget).odds(setup.position()));
        assert_eq!(
            (quick.method, exact.method),
            (Method::Simulated, Method::Exact),
            "{text}"
        );
        assert_close(&quick.chances, &exact.chances, 1.5 * quick.error, &text);
    }
}

#[test]
fn too_little_memory_is_refused_with_what_is_needed() {
    let setup = setup("lcr players=9");
    let refusal = Analyst::for_setup(&setup, Budget::default().unhurried().with_memory(1 << 30))
        .exact_odds(setup.position());
    assert!(
        matches!(
            refusal,
            Err(Unsolved::TooCostly {
                bytes: 1.4e9..1.6e9,
                ..
            })
        ),
        "{refusal:?}"
    );
}

#[test]
fn a_position_of_another_game_is_answered_without_tables() {
    let analysts = [("blitz", 2), ("421", 3), ("wild", 2), ("lcr", 99)]
        .map(|(game, seats)| Analyst::new(game.parse().unwrap(), seats, Budget::quick()));
    for text in [
        "blitz players=3 first=1",
        "blitz players=1",
        "farkle players=2 first=1",
        "421 players=2 start=9,12",
    ] {
        let round = played(&setup(text), Bot::Casual, 5, 1);
        for analyst in &analysts {
            assert_eq!(analyst.odds(round.position()).method, Method::Simulated);
            assert!(
                round
                    .position()
                    .choices()
                    .contains(&analyst.best(round.position()).unwrap())
            );
            assert_eq!(
                analyst.advise(round.position()).choices.len(),
                round.position().choices().len()
            );
        }
        assert_eq!(analysts[3].review(&round).chances.len(), 2);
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
        let within = |seconds| {
            Analyst::for_setup(&setup, Budget::quick().solving_for(seconds))
                .exact_odds(setup.position())
        };
        let Err(Unsolved::TooCostly { seconds, .. }) = within(0.0) else {
            panic!("{text}")
        };
        assert!(within(1.001 * seconds).is_ok(), "{text}");
    }
}

#[test]
fn a_simulation_pays_for_the_seats_that_it_skips() {
    let games = |players: usize| {
        let start = format!("3,3{}", ",0".repeat(players - 2));
        let setup = setup(&format!("lcr players={players} start={start} faces=C....."));
        simulate(setup.position(), &Trial::default(), None, Budget::quick()).games()
    };
    // The very same game, but for the empty seats that the vectors pass over.
    assert!(games(2) > 8 * games(40), "{} and {}", games(2), games(40));
}

#[test]
fn a_game_longer_than_the_budget_is_given_up() {
    let setup = setup(&format!("lcr players=40 start=1000{}", ",1000".repeat(39)));
    let odds = Analyst::for_setup(&setup, Budget::quick()).odds(setup.position());
    assert!(odds.mean_turns.is_none() && odds.error > 0.9, "{odds:?}");
    assert_close(
        &odds.chances,
        &[1.0 / 40.0; 40],
        1e-12,
        &"no game was finished",
    );
}
