//! Random results with a row for each game give the paper's players and places, or a question.

use dicecup_sheets::{Answer, Holds, Problem, Question, Reading, read};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::support::choices;

const NAMES: [&str; 3] = ["Ann", "Ronda", "Max"];

/// A column after the players', with what it makes of their scores, the highest first.
type Extra = (&'static str, fn(&[i64]) -> i64);

const EXTRAS: [Extra; 6] = [
    ("Winning score", |scores| scores[0]),
    ("Won by", |scores| scores[0] - scores[1]),
    ("Pot", |scores| 5 + scores[1] % 200),
    ("Nejvíc", |scores| scores[0]),
    ("Rozdíl", |scores| scores[0] - scores[1]),
    ("Kasa", |scores| 5 + scores[1] % 40),
];

/// The scores of each game, of which one has the target.
fn games() -> impl Strategy<Value = Vec<Vec<i64>>> {
    let scores = vec((0..=190i64).prop_map(|steps| 50 * steps), NAMES.len());
    let game = (scores, 0..NAMES.len()).prop_map(|(mut scores, winner)| {
        scores[winner] += 10_000;
        scores
    });
    vec(game, 2..=12)
}

fn places(scores: &[i64]) -> Vec<usize> {
    let place = |score: &i64| 1 + scores.iter().filter(|&other| other > score).count();
    scores.iter().map(place).collect()
}

/// The row of the game at `index`, under a first column of this `label`.
fn row(label: &str, index: usize, cells: &[impl ToString]) -> String {
    let first = match label {
        "Date" => format!("2026-03-{:02} 19:30", 1 + index / 2),
        "Fecha" => format!("{} de marzo de 2026", 1 + index),
        "Game" => (index + 1).to_string(),
        _ => String::new(),
    };
    let cells: Vec<String> = cells.iter().map(ToString::to_string).collect();
    format!("{first},{}\n", cells.join(","))
}

/// The reading of `sheet`, once each question about its columns or its shape is truly answered.
fn answered(sheet: &str) -> Reading {
    let mut query = String::new();
    loop {
        let reading = read(sheet.as_bytes(), &choices(&query)).unwrap();
        let game = &reading.games[0];
        let answer = match &game.round {
            Err(Problem::Question(Question::TurnsOrGames)) => Answer::Holds(Holds::Finals),
            Err(Problem::Question(Question::IsPlayer { line, heading })) => {
                if NAMES.contains(&heading.as_str()) {
                    Answer::Take(*line)
                } else {
                    Answer::LeaveOut(*line)
                }
            }
            _ => return reading,
        };
        let (key, value) = answer.pair(game.id);
        let pair = format!("&{key}={value}");
        assert!(!query.contains(&pair), "it asks again: {sheet}");
        query += &pair;
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn scores_give_the_papers_totals(
        games in games(),
        label in select(vec!["Date", "Fecha", "Game", ""]),
        extra in prop::option::of(select(EXTRAS.to_vec())),
        has_totals in any::<bool>(),
    ) {
        let mut sheet = format!("{label},{}", NAMES.join(","));
        sheet += &extra.map_or("\n".to_owned(), |(heading, _)| format!(",{heading}\n"));
        for (index, scores) in games.iter().enumerate() {
            let mut sorted = scores.clone();
            sorted.sort_by_key(|&score| -score);
            let mut cells = scores.clone();
            cells.extend(extra.map(|(_, formula)| formula(&sorted)));
            sheet += &row(label, index, &cells);
        }
        if has_totals {
            let sum = |seat: usize| games.iter().map(|scores| scores[seat]).sum::<i64>();
            sheet += &row("", 0, &[sum(0), sum(1), sum(2)]);
        }

        let reading = answered(&sheet);
        let rounds = reading.games.iter().flat_map(|game| &game.round);
        let found: Vec<Vec<i64>> = rounds.map(|round| round.position().scores()).collect();
        prop_assert_eq!(found, games, "{}", sheet);
    }

    #[test]
    fn places_and_marks_give_the_papers_places(
        games in games(),
        label in select(vec!["Date", "Fecha", "Game"]),
        marks in select(vec![
            ["1", "2", "3"],
            ["1st", "2nd", "3rd"],
            ["W", "L", "L"],
            ["1", "0", "0"],
        ]),
    ) {
        let mut sheet = format!("{label},{}\n", NAMES.join(","));
        let mut want = Vec::new();
        for (index, scores) in games.iter().enumerate() {
            let mut places = places(scores);
            if marks[1] == marks[2] {
                places.iter_mut().for_each(|place| *place = (*place).min(2));
            }
            let cells: Vec<&str> = places.iter().map(|place| marks[place - 1]).collect();
            sheet += &row(label, index, &cells);
            want.push(places);
        }

        let reading = answered(&sheet);
        let rounds = reading.games.iter().flat_map(|game| &game.round);
        let found: Vec<Vec<usize>> = rounds.filter_map(|round| round.places()).collect();
        prop_assert_eq!(found, want, "{}", sheet);
    }
}
