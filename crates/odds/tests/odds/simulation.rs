//! Simulated games against exact odds, and the bots against each other.

use std::{num::NonZero, thread};

use dicecup_odds::{Analyst, Budget, Progress, Simulation, simulate};
use dicecup_rules::{Bot, Event, Move, Setup};

use crate::support::{assert_all_close, assert_close, played, quick_analyst, setup, trial};

const SEED: u64 = 1;

/// Plays `games` games between `bots`, of which `best` plays by `analyst`.
fn between(bots: &[Bot], games: u64, setup: &Setup, analyst: &Analyst) -> Simulation {
    let mut trial = trial(games, SEED);
    trial.bots = bots.to_vec();
    simulate(setup.position(), &trial, Some(analyst), Budget::default())
}

/// Plays `games` games of the setup `text` on `threads` threads, with a random bot in seat 1.
fn on_threads(text: &str, games: u64, threads: usize) -> Simulation {
    let mut trial = trial(games, SEED);
    trial.bots = vec![Bot::Random];
    let budget = Budget::default().with_threads(NonZero::new(threads).unwrap());
    simulate(setup(text).position(), &trial, None, budget)
}

#[test]
fn best_play_comes_out_as_the_exact_odds_say() {
    for (text, games) in [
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
    ] {
        let setup = setup(text);
        let analyst = Analyst::for_setup(&setup, Budget::default());
        let exact = analyst.exact_odds(setup.position()).unwrap();
        let sample = between(&[], games, &setup, &analyst);

        let games_with_a_length: u64 = sample.lengths().map(|(_, games)| games).sum();
        assert_eq!(sample.games(), games, "{text}");
        assert_eq!(games_with_a_length, games, "{text}");

        let within = 2.0 * sample.error();
        assert_all_close(&sample.chances(), &exact.chances, within, &text);
        assert_close(sample.no_winner(), exact.no_winner, within, &text);
        if let Some(turns) = exact.mean_turns {
            // A game's length spreads less widely than its mean.
            let within = 3.0 * turns / (games as f64).sqrt();
            assert_close(sample.mean_turns().unwrap(), turns, within, &text);
        }
    }
}

#[test]
fn small_batches_do_not_favour_short_games() {
    const SAMPLES: u64 = 4000;
    let setup = setup("lcr players=3");
    let mut sum_of_means = 0.0;
    for seed in 0..SAMPLES {
        // Seventy games are just more than the lanes hold at once.
        let sample = simulate(setup.position(), &trial(70, seed), None, Budget::quick());
        sum_of_means += sample.mean_turns().unwrap();
    }
    let mean = sum_of_means / SAMPLES as f64;
    let exact = quick_analyst(&setup).exact_odds(setup.position()).unwrap();
    assert_close(mean, exact.mean_turns.unwrap(), 0.06, &exact);
}

#[test]
fn the_intervals_hold_the_truth_95_times_in_100() {
    let setup = setup("lcr players=2");
    let truth = quick_analyst(&setup).odds(setup.position()).chances[0];
    let mut covered = 0;
    for seed in 0..4000 {
        let sample = simulate(setup.position(), &trial(1000, seed), None, Budget::quick());
        let (low, high) = sample.intervals()[0];
        if (low..=high).contains(&truth) {
            covered += 1;
        }
    }
    assert!((3750..3850).contains(&covered), "{covered}");
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    for (text, games) in [
        ("lcr players=9", 200_001),
        ("neighbor players=4 first=roll", 70_000),
        ("421 players=3", 900),
    ] {
        let on_one = on_threads(text, games, 1);
        let on_three = on_threads(text, games, 3);
        assert_eq!(on_one, on_three, "{text}");
    }
}

#[test]
fn a_seed_gives_the_same_games_in_every_release() {
    let total_turns = |text| -> u64 {
        let sample = on_threads(text, 1000, 1);
        sample.lengths().map(|(turns, games)| turns * games).sum()
    };
    assert_eq!(total_turns("lcr players=6"), 50_618);
    assert_eq!(total_turns("neighbor players=4"), 14_270);
    assert_eq!(total_turns("blitz players=2"), 39_975);
}

#[test]
fn stopping_gives_what_there_is() {
    const ENDLESS: u64 = 1 << 50;
    static PROGRESS: Progress = Progress::new();
    let playing = thread::spawn(|| {
        let setup = setup("lcr players=6");
        let budget = Budget::default().watched_by(&PROGRESS);
        simulate(setup.position(), &trial(ENDLESS, SEED), None, budget)
    });
    while PROGRESS.done() == 0.0 {
        thread::yield_now();
    }
    PROGRESS.stop();
    let sample = playing.join().unwrap();
    assert!((1..ENDLESS).contains(&sample.games()));
    assert!(sample.error() < 0.01);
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
        let without_best = between(&[rival; 4], games, &setup, &analyst);
        for seat in 0..4 {
            let mut bots = [rival; 4];
            bots[seat] = Bot::Best;
            let with_best = between(&bots, games, &setup, &analyst);

            let chance_in =
                |sample: &Simulation| sample.fate().good_outcome_chance(sample.chances()[seat]);
            let gain = chance_in(&with_best) - chance_in(&without_best);
            let error = with_best.error().hypot(without_best.error());
            assert!(gain > error, "{game}, seat {seat}: {gain} ± {error}");
        }
    }
}

#[test]
fn best_beats_a_good_threshold_under_every_preset() {
    // Short games keep this quick. `benches/odds.py presets` plays whole ones against every
    // threshold.
    for game in [
        "farkle target=1500",
        "10000 target=1500",
        "zilch target=1500",
        "tavern target=1500",
        "cinq-mille target=1500",
        "ten-turns turns=2",
    ] {
        for seats in [2, 4] {
            let setup = setup(&format!("{game} players={seats}"));
            let analyst = Analyst::for_setup(&setup, Budget::default());
            let mut bots = vec![Bot::BankAt(350); seats];
            bots[0] = Bot::Best;
            let sample = between(&bots, 4000, &setup, &analyst);

            let (at_least, _) = sample.intervals()[0];
            let fair_share = 1.0 / seats as f64;
            assert!(at_least > fair_share, "{game} for {seats}: {at_least}");
        }
    }
}

#[test]
fn bank_at_banks_as_soon_as_it_may() {
    let setup = setup("blitz players=3 opening=0");
    let round = played(&setup, Bot::BankAt(400), 3, 10_000);
    assert!(round.position().ending().is_some());
    for (_, made, events) in round.history() {
        match (made, events.first()) {
            (Move::Keep(_), Some(Event::Kept { turn, .. })) => assert!(*turn < 400),
            (Move::Bank(_), Some(Event::Banked { points, total, .. })) => {
                assert!(*points >= 400 || *total >= 5000);
            }
            _ => assert!(matches!(made, Move::Roll(_))),
        }
    }
}
