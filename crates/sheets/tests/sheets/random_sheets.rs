//! Random games in random mixes of people's habits give the paper's totals or a question, and
//! never anything else.

use dicecup_sheets::{Answer, Choices, Game, Holds, Names, Problem, Question, read};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

use crate::{support::choices, xlsx};

const OTHERS: [&str; 5] = ["Bob", "Ronda", "Max", "Zoé", "Mary Jo"];

type Cells = Vec<Vec<String>>;

/// A game as it was played.
#[derive(Clone, Debug)]
struct Played {
    names: Vec<&'static str>,
    /// Each turn's points, by row. Somebody who has left has none.
    turns: Vec<Vec<Option<i64>>>,
}

impl Played {
    /// The scores after the first `rows` rows.
    fn scores(&self, rows: usize) -> Vec<i64> {
        let score = |seat: usize| self.turns[..rows].iter().filter_map(|row| row[seat]).sum();
        (0..self.names.len()).map(score).collect()
    }

    fn totals(&self) -> Vec<i64> {
        self.scores(self.turns.len())
    }

    /// Whether its first or last turn happens to be the sum of the others. With no label, such a
    /// row is by definition one of totals.
    fn has_a_turn_like_totals(&self) -> bool {
        let is_half = |row: &Vec<Option<i64>>| {
            let doubled = row.iter().map(|points| 2 * points.unwrap_or(0));
            doubled.eq(self.totals())
        };
        is_half(&self.turns[0]) || is_half(&self.turns[self.turns.len() - 1])
    }
}

fn played() -> impl Strategy<Value = Played> {
    // Some turns break the rules, and long games go on after the target.
    let points = prop_oneof![
        3 => Just(0),
        8 => (1..=20i64).prop_map(|steps| 50 * steps),
        2 => (20..=80i64).prop_map(|steps| 50 * steps),
    ];
    // Down the side, only a name that comes again parts two games that have no heading.
    let with_ann = |others: Vec<&'static str>| [vec!["Ann"], others].concat();
    let names = subsequence(OTHERS.to_vec(), 1..=4)
        .prop_map(with_ann)
        .prop_shuffle();
    let rows = vec(vec(points, 5), 2..=14);
    (names, rows, 1..40usize).prop_map(|(names, rows, last_stays_for)| {
        let mut turns = Vec::new();
        for (index, row) in rows.into_iter().enumerate() {
            let mut row: Vec<Option<i64>> = row[..names.len()].iter().copied().map(Some).collect();
            if index == 0 {
                // Everybody scores at least once, or an empty column would be nobody's.
                row.iter_mut()
                    .flatten()
                    .for_each(|points| *points = (*points).max(300));
            } else if index >= last_stays_for {
                row[names.len() - 1] = None;
            }
            turns.push(row);
        }
        Played { names, turns }
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Totals {
    None,
    Above,
    Below,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Text(char),
    Workbook,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Holding {
    Turns,
    TurnsAndRunningColumns,
    TurnsAndRowTotals,
    RunningTotals,
}

/// How somebody keeps their sheets.
#[derive(Clone, Debug)]
struct Habits {
    form: Form,
    holding: Holding,
    totals: Totals,
    /// The mark for a bust.
    bust: &'static str,
    /// What stands before a turn's number, if they are numbered.
    numbering: Option<&'static str>,
    labels_totals: bool,
    has_subtotal: bool,
    has_average: bool,
    has_title: bool,
    has_two_heading_rows: bool,
    has_rule: bool,
    has_notes: bool,
    has_absentee: bool,
    has_empty_row: bool,
    marks_winner: bool,
    groups_digits: bool,
    is_sideways: bool,
    /// Whether stacked games share one row of names, so that only their totals part them.
    names_once: bool,
}

fn habits() -> impl Strategy<Value = Habits> {
    let forms = vec![
        Form::Text(','),
        Form::Text(';'),
        Form::Text('\t'),
        Form::Workbook,
    ];
    let holdings = vec![
        Holding::Turns,
        Holding::TurnsAndRunningColumns,
        Holding::TurnsAndRowTotals,
        Holding::RunningTotals,
    ];
    (
        select(forms),
        select(holdings),
        select(vec![Totals::None, Totals::Above, Totals::Below]),
        select(vec!["0", "", "-", "Z", "F", "x", "Farkle"]),
        select(vec![None, None, Some(""), Some("Round "), Some("#")]),
        vec(prop::bool::weighted(0.3), 13),
    )
        .prop_map(
            |(form, holding, totals, bust, numbering, switches)| Habits {
                form,
                holding,
                totals,
                bust,
                numbering,
                labels_totals: !switches[0],
                has_subtotal: switches[1] && holding != Holding::RunningTotals,
                has_average: switches[2],
                has_title: switches[3],
                has_two_heading_rows: switches[4],
                has_rule: switches[5],
                has_notes: switches[6],
                has_absentee: switches[7],
                has_empty_row: switches[8],
                marks_winner: switches[9],
                groups_digits: switches[10] && form != Form::Workbook,
                is_sideways: switches[11],
                names_once: switches[12]
                    && form != Form::Workbook
                    && totals != Totals::None
                    && holding == Holding::Turns
                    && !switches[11],
            },
        )
}

impl Habits {
    fn number(&self, number: i64) -> String {
        if self.groups_digits && number >= 1000 {
            return format!("{} {:03}", number / 1000, number % 1000);
        }
        number.to_string()
    }

    /// A row with this `label`, each player's cell and running cell, a row total and a note.
    fn row(&self, label: &str, cells: &[[String; 2]], extras: [&str; 3]) -> Vec<String> {
        let [absentee, sum, note] = extras.map(str::to_owned);
        let mut row = vec![label.to_owned()];
        for [own, running] in cells {
            row.push(own.clone());
            if self.holding == Holding::TurnsAndRunningColumns {
                row.push(running.clone());
            }
        }
        row.extend(self.has_absentee.then_some(absentee));
        row.extend((self.holding == Holding::TurnsAndRowTotals).then_some(sum));
        row.extend(self.has_notes.then_some(note));
        row
    }

    fn row_of(&self, label: &str, texts: impl Iterator<Item = String>) -> Vec<String> {
        let cells: Vec<[String; 2]> = texts.map(|text| [text, String::new()]).collect();
        self.row(label, &cells, [""; 3])
    }

    fn sums(&self, label: &str, scores: &[i64]) -> Vec<String> {
        let label = if self.labels_totals { label } else { "" };
        self.row_of(label, scores.iter().map(|&score| self.number(score)))
    }

    fn heading(&self, game: &Played) -> Cells {
        let corner = if self.numbering.is_some() { "Turn" } else { "" };
        let name = |name: &&str| match self.has_two_heading_rows {
            true => [name.to_string(), String::new()],
            false => [name.to_string(), format!("{name} total")],
        };
        let names: Vec<[String; 2]> = game.names.iter().map(name).collect();
        let mut rows = vec![self.row(corner, &names, ["Cy", "Total", "Notes"])];
        if self.has_two_heading_rows {
            let units = vec![["Points".to_owned(), "Total".to_owned()]; names.len()];
            rows.push(self.row("", &units, [""; 3]));
        }
        if self.has_rule {
            rows.push(self.row_of("", names.iter().map(|_| "-----".to_owned())));
        }
        rows
    }

    fn turn(&self, game: &Played, index: usize) -> Vec<String> {
        let mut cells = Vec::new();
        for (&points, score) in game.turns[index].iter().zip(game.scores(index + 1)) {
            let own = match points {
                None => String::new(),
                Some(0) => self.bust.to_owned(),
                Some(_) if self.holding == Holding::RunningTotals => self.number(score),
                Some(points) => self.number(points),
            };
            cells.push([own, points.map_or(String::new(), |_| self.number(score))]);
        }
        let label = self
            .numbering
            .map_or(String::new(), |before| format!("{before}{}", index + 1));
        let sum = self.number(game.turns[index].iter().flatten().sum());
        self.row(
            &label,
            &cells,
            ["", &sum, ["so close", "", "pizza"][index % 3]],
        )
    }

    fn lay_out(&self, game: &Played) -> Cells {
        let totals = game.totals();
        let count = game.turns.len();
        let mut rows = self.heading(game);
        if self.totals == Totals::Above {
            rows.push(self.sums("Total", &totals));
        }
        for index in 0..count {
            if index == 3 && self.has_subtotal {
                rows.push(self.sums("Subtotal", &game.scores(index)));
            }
            if index == 1 && self.has_empty_row {
                rows.push(vec![String::new(); rows[0].len()]);
            }
            rows.push(self.turn(game, index));
        }
        if self.totals == Totals::Below {
            rows.push(self.sums("Total", &totals));
        }
        if self.has_average {
            let average = |&total: &i64| format!("{:.1}", total as f64 / count as f64);
            rows.push(self.row_of("Average", totals.iter().map(average)));
        }
        if self.marks_winner {
            let mark = |seat| if seat == 0 { "Winner" } else { "" }.to_owned();
            rows.push(self.row_of("", (0..totals.len()).map(mark)));
        }

        if self.is_sideways {
            let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
            rows = (0..rows[0].len()).map(column).collect();
        }
        if self.has_title {
            rows.insert(0, vec!["Sunday at Gran's".to_owned()]);
        }
        rows
    }

    fn save(&self, games: &[Played]) -> Vec<u8> {
        let text = |game: &Played, separator: char| {
            let rows = self.lay_out(game).into_iter();
            rows.map(|row| row.join(&separator.to_string()) + "\n")
                .collect::<String>()
        };
        let Form::Text(separator) = self.form else {
            let texts: Vec<String> = games.iter().map(|game| text(game, ',')).collect();
            let tabs = ["One", "Two", "Three"]
                .into_iter()
                .zip(texts.iter().map(String::as_str));
            return xlsx::workbook(&tabs.collect::<Vec<_>>());
        };
        let mut texts: Vec<String> = games.iter().map(|game| text(game, separator)).collect();
        if self.names_once {
            let heading_rows = usize::from(self.has_title) + self.heading(&games[0]).len();
            for text in &mut texts[1..] {
                *text = text.split_inclusive('\n').skip(heading_rows).collect();
            }
        }
        texts.join("\n").into_bytes()
    }

    /// The true answer to `question`, if it is about a habit and not about one row or column.
    fn answer(&self, question: &Question) -> Option<Answer> {
        Some(match question {
            Question::TurnsOrRunning { .. } | Question::TurnsOrGames => match self.holding {
                Holding::RunningTotals => Answer::Holds(Holds::Running),
                _ => Answer::Holds(Holds::Turns),
            },
            Question::WhereAreNames if self.is_sideways => Answer::Names(Names::Side),
            Question::WhereAreNames => Answer::Names(Names::Top),
            _ => return None,
        })
    }
}

/// Checks the reading of `games`, and again with the answer to each question that has one.
fn check(games: &[Played], habits: &Habits, choices: &Choices) -> Result<(), TestCaseError> {
    let bytes = habits.save(games);
    let shown: Vec<Cells> = games.iter().map(|game| habits.lay_out(game)).collect();
    let reading = read(&bytes, choices).unwrap();
    let asks = |game: &Game| matches!(game.round, Err(Problem::Question(_)));
    if habits.names_once && reading.games.len() < games.len() {
        prop_assert!(reading.games.iter().any(asks), "{:?}", shown);
        return Ok(());
    }
    prop_assert_eq!(reading.games.len(), games.len(), "{:?}", shown);
    for (found, game) in reading.games.iter().zip(games) {
        match &found.round {
            Ok(round) => {
                let names: Vec<&str> = round.players().iter().map(|name| name.as_str()).collect();
                prop_assert_eq!(&names, &game.names, "{:?}", shown);
                prop_assert_eq!(round.position().scores(), game.totals(), "{:?}", shown);
                let has_first_won = found.players[0].place == Some(1);
                prop_assert!(has_first_won || !habits.marks_winner, "{:?}", shown);
            }
            Err(Problem::Question(question)) => {
                if let Some(answer) = habits.answer(question) {
                    let (key, value) = answer.pair(found.id);
                    let pairs = choices.pairs().into_iter().chain([(key.to_owned(), value)]);
                    let answered = Choices::from_pairs(pairs).unwrap();
                    prop_assert_ne!(&answered, choices, "it asks again: {:?}", shown);
                    return check(games, habits, &answered);
                }
            }
            Err(problem) => prop_assert!(false, "{:?}: {:?}", problem, shown),
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn turns_give_the_papers_totals_or_a_question(
        games in vec(played().prop_filter("totals", |game| !game.has_a_turn_like_totals()), 1..=3),
        habits in habits(),
    ) {
        let mut games = games;
        if habits.names_once {
            let names = games[0].names.clone();
            games.retain(|game| game.names.len() >= names.len());
            for game in &mut games {
                game.names = names.clone();
                game.turns.iter_mut().for_each(|row| row.truncate(names.len()));
                game.turns.retain(|row| row.iter().any(Option::is_some));
            }
            prop_assume!(!games.iter().any(Played::has_a_turn_like_totals));
        }
        check(&games, &habits, &choices(""))?;
    }
}
