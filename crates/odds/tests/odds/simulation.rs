//! Simulated games against exact odds, and the bots against each other.

use std::num::NonZero;

use dicecup_odds::{Analyst, Budget, Progress, Simulation, Trial, simulate};
use dicecup_rules::{Bot, Event, Move};

use crate::{assert_close, played, setup};

fn trial(games: u64, bots: &[Bot]) -> Trial {
    let mut trial = Trial::default();
    (trial.games, trial.seed, trial.bots) = (Some(games), 1, bots.to_vec());
    trial
}

fn on_threads(text: &str, trial: &Trial, threads: usize) -> Simulation {
    simulate(
        setup(text).position(),
        trial,
        None,
        Budget::default().with_threads(NonZero::new(threads).unwrap()),
    )
}

#[test]
fn best_play_comes_out_as_the_exact_odds_say() {
    let setups = [
        ("lcr players=5", 4_000_000),
        (
            "lcr players=4 finish=dots start=7,0,2,1 first=roll",
            1_000_000,
        ),
        ("neighbor players=6 chips=3 safe-turns=on", 4_000_000),
        (
            "neighbor players=3 chips=2 safe-turns=on ties=rethrow first=2",
            4_000_000,
        ),
        ("wild players=3", 100_000),
        ("blitz players=2 target=2000 first=1", 50_000),
        (
            "farkle players=2 target=1500 hot-dice=forced first=1",
            50_000,
        ),
        ("blitz players=1 target=1500", 20_000),
        ("421 players=2 tokens=11 start=3,4", 30_000),
    ];
    for (text, games) in setups {
        let setup = setup(text);
        let analyst = Analyst::for_setup(&setup, Budget::default());
        let exact = analyst.exact_odds(setup.position()).unwrap();
        let sample = simulate(
            setup.position(),
            &trial(games, &[]),
            Some(&analyst),
            Budget::default(),
        );
        assert_eq!(
            (
                sample.games(),
                sample.lengths().map(|(_, games)| games).sum()
            ),
            (games, games)
        );
        assert_close(
            &sample.chances(),
            &exact.chances,
            2.0 * sample.error(),
            &text,
        );
        assert_close(
            &[sample.no_winner()],
            &[exact.no_winner],
            2.0 * sample.error(),
            &text,
        );
        if let Some(turns) = exact.mean_turns {
            // A game's length spreads less widely than its mean.
            assert_close(
                &[sample.mean_turns().unwrap()],
                &[turns],
                3.0 * turns / (games as f64).sqrt(),
                &text,
            );
        }
    }
}

#[test]
fn small_batches_do_not_favour_short_games() {
    let (setup, mut trial) = (setup("lcr players=3"), trial(70, &[]));
    let mean = |seed| {
        trial.seed = seed;
        simulate(setup.position(), &trial, None, Budget::quick())
            .mean_turns()
            .unwrap()
    };
    let exact = Analyst::for_setup(&setup, Budget::quick())
        .exact_odds(setup.position())
        .unwrap();
    assert_close(
        &[(0..4000).map(mean).sum::<f64>() / 4000.0],
        &[exact.mean_turns.unwrap()],
        0.06,
        &"70 games at a time",
    );
}

#[test]
fn the_intervals_hold_the_truth_95_times_in_100() {
    let (setup, mut trial) = (setup("lcr players=2"), trial(1000, &[]));
    let truth = Analyst::for_setup(&setup, Budget::quick())
        .odds(setup.position())
        .chances[0];
    let covers = |&seed: &u64| {
        trial.seed = seed;
        let (low, high) = simulate(setup.position(), &trial, None, Budget::quick()).intervals()[0];
        (low..=high).contains(&truth)
    };
    let covered = (0..4000).filter(covers).count();
    assert!((3750..3850).contains(&covered), "{covered}");
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    for (text, games) in [
        ("lcr players=9", 200_001),
        ("neighbor players=4 first=roll", 70_000),
        ("421 players=3", 900),
    ] {
        let trial = trial(games, &[Bot::Random]);
        assert_eq!(
            on_threads(text, &trial, 1),
            on_threads(text, &trial, 3),
            "{text}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_games_in_every_release() {
    let turns = |text| {
        on_threads(text, &trial(1000, &[Bot::Random]), 1)
            .lengths()
            .map(|(turns, games)| turns * games)
            .sum::<u64>()
    };
    assert_eq!(
        ["lcr players=6", "neighbor players=4", "blitz players=2"].map(turns),
        [50_618, 14_270, 39_975]
    );
}

#[test]
fn stopping_gives_what_there_is() {
    static PROGRESS: Progress = Progress::new();
    let (setup, budget) = (
        setup("lcr players=6"),
        Budget::default().watched_by(&PROGRESS),
    );
    let games = std::thread::scope(|scope| {
        let playing =
            scope.spawn(|| simulate(setup.position(), &trial(1 << 50, &[]), None, budget));
        while PROGRESS.done() == 0.0 {
            std::thread::yield_now();
        }
        PROGRESS.stop();
        playing.join().unwrap()
    });
    assert!((1..1 << 50).contains(&games.games()) && games.error() < 0.01);
}

#[test]
fn best_beats_three_others_from_every_seat() {
    for (game, rival, games) in [
        ("blitz", Bot::BankAt(300), 4000),
        ("421", Bot::Casual, 4000),
        ("wild", Bot::Random, 30_000),
    ] {
        let setup = setup(&format!("{game} players=4 first=1"));
        let analyst = Analyst::for_setup(&setup, Budget::default());
        for seat in 0..4 {
            let [without, with] = [rival, Bot::Best].map(|bot| {
                let mut bots = [rival; 4];
                bots[seat] = bot;
                let sample = simulate(
                    setup.position(),
                    &trial(games, &bots),
                    Some(&analyst),
                    Budget::default(),
                );
                (
                    sample.fate().good_outcome_chance(sample.chances()[seat]),
                    sample.error(),
                )
            });
            assert!(
                with.0 - without.0 > with.1.hypot(without.1),
                "{game}, seat {seat}: {with:?} against {without:?}"
            );
        }
    }
}

#[test]
fn best_beats_a_good_threshold_under_every_preset() {
    for preset in [
        "farkle",
        "10000",
        "zilch",
        "tavern",
        "cinq-mille",
        "ten-turns",
    ] {
        // Short games keep this quick; `benches/odds.py presets` plays whole ones against every threshold.
        let short = if preset == "ten-turns" {
            "turns=2"
        } else {
            "target=1500"
        };
        for seats in [2, 4] {
            let setup = setup(&format!("{preset} players={seats} {short}"));
            let mut bots = vec![Bot::BankAt(350); seats];
            bots[0] = Bot::Best;
            let analyst = Analyst::for_setup(&setup, Budget::default());
            let games = simulate(
                setup.position(),
                &trial(4000, &bots),
                Some(&analyst),
                Budget::default(),
            );
            assert!(
                games.intervals()[0].0 > 1.0 / seats as f64,
                "{preset} for {seats}: {:?}",
                games.chances()
            );
        }
    }
}

#[test]
fn bank_at_banks_as_soon_as_it_may() {
    let round = played(
        &setup("blitz players=3 opening=0"),
        Bot::BankAt(400),
        3,
        10_000,
    );
    assert!(round.position().ending().is_some());
    for (_, input, events) in round.history() {
        match (input, events.first()) {
            (Move::Keep(_), Some(Event::Kept { turn, .. })) => assert!(*turn < 400),
            (Move::Bank(_), Some(Event::Banked { points, total, .. })) => {
                assert!(*points >= 400 || *total >= 5000)
            }
            _ => assert!(matches!(input, Move::Roll(_))),
        }
    }
}
