//! Lessons, the puzzle of a day, and the profile.

use std::collections::BTreeSet;

use dicecup_host::{
    profile::Profile,
    trainer::{
        Lesson,
        puzzle::{self, QUESTIONS},
    },
};
use dicecup_odds::{Analyst, Budget, Method};
use dicecup_rules::{Bot, Date, Game, Round, Seat};
use dicecup_table::{Device, Table};

use crate::shell::CONTEXT;

fn lesson(name: &str) -> Lesson {
    Lesson::of(name.parse().unwrap()).unwrap()
}

fn end_of(lesson: &Lesson) -> &Round {
    &lesson.steps.last().unwrap().round
}

#[test]
fn every_game_and_preset_has_a_lesson_of_a_few_legal_taps() {
    for &game in Game::ALL {
        for name in game.presets().chain([game.name()]) {
            let lesson = lesson(name);
            assert_eq!(lesson.variant.rules.game(), game);
            let (last, taps) = lesson.steps.split_last().unwrap();
            assert!((3..=6).contains(&taps.len()), "{name}");
            assert!(last.next_move.is_none());
            for step in taps {
                step.round.clone().play(step.next_move.unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn the_learner_wins_the_games_for_chips_and_tokens() {
    for name in ["lcr", "neighbor", "421"] {
        let places = end_of(&lesson(name)).places().unwrap();
        assert_eq!(places[0], 1, "{name}");
        assert!(places[1..].iter().all(|&place| place > 1), "{name}");
    }
}

#[test]
fn the_lessons_for_points_bank_500_and_lose_the_next_turn() {
    for name in ["blitz", "farkle"] {
        let lesson = lesson(name);
        let position = end_of(&lesson).position();
        assert_eq!(position.score(Seat::from_index(0)), 500, "{name}");
        assert_eq!(
            position.next(),
            Round::new(end_of(&lesson).setup().clone())
                .position()
                .next()
        );
    }
}

/// The moves that lead to each decision of the puzzle of `date`.
fn puzzle_of(date: &str, analyst: &Analyst) -> Vec<String> {
    let date: Date = date.parse().unwrap();
    let mut decisions = Vec::new();
    for index in 0..QUESTIONS {
        let drill = puzzle::question(date, index, analyst).unwrap();
        assert_eq!(drill.advice.method, Method::Exact);
        assert!((0.003..0.02).contains(&drill.advice.choices[1].cost));
        let moves: Vec<String> = drill
            .round
            .moves()
            .iter()
            .map(ToString::to_string)
            .collect();
        decisions.push(moves.join("; "));
    }
    decisions
}

#[test]
fn every_day_has_five_close_decisions_of_its_own() {
    let analyst = Analyst::for_setup(&puzzle::setup(), Budget::quick());
    let mut seen = BTreeSet::new();
    for month in 1..=12 {
        for day in [1, 9, 17, 28] {
            seen.extend(puzzle_of(&format!("2027-{month:02}-{day:02}"), &analyst));
        }
    }
    assert_eq!(seen.len(), 12 * 4 * QUESTIONS);
}

/// Two devices with different releases must ask the same on one day.
#[test]
fn the_puzzle_of_a_date_never_changes() {
    let analyst = Analyst::for_setup(&puzzle::setup(), Budget::quick());
    let decisions = puzzle_of("2027-01-01", &analyst);
    let last_rolls: Vec<_> = decisions
        .iter()
        .filter_map(|moves| moves.rsplit("; ").next())
        .collect();
    let expected = [
        "2 6 6 1 2 5",
        "1 5 5 3",
        "5 3 5 4 2 4",
        "2 2 5 1",
        "5 1 1 3 6 3",
    ];
    assert_eq!(last_rolls, expected);
}

#[test]
fn a_profile_counts_the_rounds_of_one_person_against_bots() {
    let duel = |bot: &str, own: u32, theirs: u32| {
        format!(
            "game = blitz\nplayers = Ann, Bot\nfirst = Ann\nbots = Bot: {bot}\nscore {own}\nscore {theirs}\nresult\n"
        )
    };
    let rounds = [
        duel("level-1", 900, 500),
        duel("level-1", 1500, 500),
        duel("level-2", 500, 600),
        "game = blitz\nplayers = Ann, Bob\nfirst = Ann\nscore 3000\nscore 500\nresult\n".to_owned(),
        duel("level-2", 700, 600),
    ];
    let file = rounds.concat();
    let changes = Table::import(&Device::of("host"), file.as_bytes(), None, &CONTEXT).unwrap();
    let profile = Profile::of(&changes.last().unwrap().table.book);

    assert_eq!((profile.played, profile.won), (4, 3));
    assert_eq!((profile.streak, profile.longest_streak), (1, 2));
    assert_eq!(profile.best_turn, Some(1500));
    let records = profile
        .duels
        .map(|duels| (duels.bot, duels.won, duels.lost));
    assert_eq!(
        records[..3],
        [
            (Bot::Level(1), 2, 0),
            (Bot::Level(2), 1, 1),
            (Bot::Level(3), 0, 0)
        ]
    );
}
