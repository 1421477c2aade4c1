//! The bots `level-1` to `level-5`, and whom a player's choices are like.

use dicecup_odds::{Analyst, Budget, Trial, choose, simulate};
use dicecup_rules::{Bot, Move, Next, Position, Round, Setup};

fn duel(game: &str, rules: &[(&str, &str)]) -> (Setup, Analyst) {
    let seats = [("players", "2"), ("first", "roll")];
    let setup = Setup::new(game, [&seats, rules].concat()).unwrap();
    let analyst = Analyst::for_setup(&setup, Budget::quick());
    (setup, analyst)
}

/// The share of some `games` against `best` that end well for each level.
fn shares(setup: &Setup, analyst: &Analyst, games: u64) -> Vec<f64> {
    let mut shares = Vec::new();
    for level in 1..=5 {
        let mut trial = Trial::default();
        trial.games = Some(games);
        trial.bots = vec![Bot::Level(level), Bot::Best];
        let result = simulate(setup.position(), &trial, Some(analyst), Budget::quick());
        let singled_out = result.chances()[0];
        let is_loser = setup.game().names_a_loser();
        shares.push(if is_loser {
            1.0 - singled_out
        } else {
            singled_out
        });
    }
    shares
}

#[test]
fn in_blitz_each_level_wins_its_share_against_best() {
    let (setup, analyst) = duel("blitz", &[]);
    let targets = [0.20, 0.28, 0.35, 0.41, 0.46];
    for (share, target) in shares(&setup, &analyst, 10_000).into_iter().zip(targets) {
        assert!((share - target).abs() < 0.02, "{share} for {target}");
    }
}

#[test]
fn the_levels_rise_under_other_rules_too() {
    for (game, rules) in [("zilch", [("target", "1500")]), ("421", [("tokens", "11")])] {
        let (setup, analyst) = duel(game, &rules);
        let shares = shares(&setup, &analyst, 10_000);
        assert!(shares.is_sorted(), "{game}: {shares:?}");
        assert!(shares[4] - shares[0] > 0.08, "{game}: {shares:?}");
    }
}

#[test]
fn no_level_passes_up_a_certain_win() {
    let setup = Setup::new(
        "blitz",
        [("players", "2"), ("start", "4900, 4900"), ("first", "1")],
    );
    let setup = setup.unwrap();
    let analyst = Analyst::for_setup(&setup, Budget::quick());
    let mut round = Round::new(setup);
    round.play(round.read_move("1 2 3 4 4").unwrap()).unwrap();
    for step in 1..100 {
        let random = u64::MAX / 100 * step;
        let choice = choose(Bot::Level(1), round.position(), Some(&analyst), random);
        assert_eq!(choice, round.read_move("bank 1").ok());
    }
}

/// The choices of `bot` in some games against itself.
fn choices_of(bot: Bot, setup: &Setup, analyst: &Analyst) -> Vec<(Position, Move)> {
    let mut state = 1_u64;
    let mut random = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        state
    };
    let mut choices = Vec::new();
    while choices.len() < 3000 {
        let mut round = Round::new(setup.clone());
        loop {
            let next_move = match round.position().next() {
                Next::Over(_) => break,
                Next::Roll { dice, .. } => {
                    let faces = (0..dice).map(|_| (1 + (random() >> 33) % 6).to_string());
                    round
                        .read_move(&faces.collect::<Vec<_>>().join(" "))
                        .unwrap()
                }
                Next::Choice { .. } => {
                    let choice = choose(bot, round.position(), Some(analyst), random()).unwrap();
                    choices.push((round.position().clone(), choice));
                    choice
                }
            };
            round.play(next_move).unwrap();
        }
    }
    choices
}

#[test]
fn each_opponent_is_found_to_play_like_itself() {
    for game in ["blitz", "421"] {
        let (setup, analyst) = duel(game, &[]);
        for bot in Bot::OPPONENTS {
            let choices = choices_of(bot, &setup, &analyst);
            assert_eq!(analyst.opponent_like(&choices), Some(bot), "{game}");
        }
        assert_eq!(analyst.opponent_like(&[]), None);
    }
}

#[test]
fn there_are_five_levels() {
    assert_eq!("Level-5".parse(), Ok(Bot::Level(5)));
    for name in ["level-0", "level-6", "level-"] {
        assert!(name.parse::<Bot>().is_err(), "{name}");
    }
    assert!(Bot::Level(9).check(dicecup_rules::Game::Blitz).is_err());
}
