//! Columns that follow from the players' own: running totals, and the sum of each row.

use std::collections::HashMap;

use dicecup_rules::blitz::STEP;

use super::{
    columns::{Kind, are_dice_scores, is_chosen},
    comparisons::Comparer,
    places,
    sections::Section,
    view::Row,
};
use crate::{
    Choices, Line, Note, Problem, Question,
    cells::{Cell, Label, Value, without_labels},
};

/// With this many rows that add two numbers up, a column is no player's, whatever its heading.
pub const SUMS_TO_BE_SURE: usize = 3;

/// The kinds of the columns in one game, with what is to be told of them.
pub struct Columns {
    pub kinds: Vec<Kind>,
    pub notes: Vec<Note>,
    pub problem: Option<Problem>,
}

impl Columns {
    /// The indexes of the players' columns.
    pub fn players(&self) -> Vec<usize> {
        players(&self.kinds)
    }
}

/// The indexes of the players' columns among `kinds`.
pub fn players(kinds: &[Kind]) -> Vec<usize> {
    (0..kinds.len())
        .filter(|&column| kinds[column].is_player())
        .collect()
}

/// Settles the `kinds` of the columns of `section` for the game whose rows are `entries`.
pub fn settle(section: &Section, kinds: &[Kind], entries: &[&Row], choices: &Choices) -> Columns {
    let mut game = GameColumns {
        section,
        choices,
        entries,
        kinds: kinds.to_vec(),
        problem: None,
    };
    game.join_namesakes();
    game.explain_nameless();
    let comparer = Comparer {
        section,
        choices,
        entries,
    };
    comparer.judge_odd_headings(&mut game.kinds);
    game.doubt_small_numbers();
    // Places follow from each other by their nature.
    if !places::are_all_there_is(entries, &players(&game.kinds)) {
        game.doubt_players();
        comparer.judge_cells(&mut game.kinds);
    }
    if choices.players.is_empty() {
        game.ask_about_the_rest();
    } else {
        game.keep_only_picked();
    }
    Columns {
        notes: game.notes(),
        kinds: game.kinds,
        problem: game.problem,
    }
}

struct GameColumns<'g, 'v, 'a> {
    section: &'g Section<'v, 'a>,
    choices: &'g Choices,
    entries: &'g [&'g Row<'a>],
    kinds: Vec<Kind>,
    problem: Option<Problem>,
}

impl GameColumns<'_, '_, '_> {
    fn line(&self, column: usize) -> Line {
        self.section.view.columns[column].line
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &Cell> {
        self.entries.iter().map(move |row| row.cells[column])
    }

    fn is_chosen(&self, column: usize) -> bool {
        is_chosen(self.section, column, self.choices)
    }

    /// Whether the heading of `column` speaks of totals.
    fn says_total(&self, column: usize) -> bool {
        let is_total = |cell: &Cell| matches!(cell.label(), Some(Label::Total | Label::Subtotal));
        let top = self.section.names.cells[column];
        is_total(top)
            || without_labels(&top.text).has_total
            || self.section.subheading(column).is_some_and(is_total)
    }

    /// If `column` is the running total of `turns`, how many scores it adds up.
    fn adds_up(&self, column: usize, turns: usize) -> Option<usize> {
        let from_row = |start: usize| {
            let mut sum = 0;
            let mut terms = 0;
            for row in self.entries.iter().skip(start) {
                let Some(total) = row.cells[column].number() else {
                    continue;
                };
                let points = row.cells[turns].points();
                let is_row_of_totals = total == sum && points == sum;
                if points != 0 && !is_row_of_totals {
                    sum += points;
                    terms += 1;
                }
                if total != sum {
                    return None;
                }
            }
            (terms > 0).then_some(terms)
        };
        // The first row may be one of totals.
        from_row(0).or_else(|| from_row(1).filter(|&terms| terms >= SUMS_TO_BE_SURE))
    }

    /// Makes running totals of columns such as "Ann total" beside "Ann".
    fn join_namesakes(&mut self) {
        let mut main_columns: HashMap<String, usize> = HashMap::new();
        let (totals, turns): (Vec<usize>, Vec<usize>) = players(&self.kinds)
            .into_iter()
            .partition(|&column| self.says_total(column));
        for column in turns.into_iter().chain(totals) {
            let owner = without_labels(&self.section.heading(column).text).owner;
            let of = *main_columns.entry(owner).or_insert(column);
            let is_taken = self
                .section
                .is_among(&self.choices.taken, self.line(column));
            if of != column && !is_taken {
                let says_total = self.says_total(column) && !self.says_total(of);
                if says_total || self.adds_up(column, of).is_some() {
                    self.kinds[column] = Kind::Running { of };
                }
            }
        }
    }

    /// Finds the totals among the columns that have scores and no name.
    fn explain_nameless(&mut self) {
        let mut nameless = Vec::new();
        for column in 0..self.kinds.len() {
            if self.kinds[column] != Kind::Nameless {
                continue;
            }
            if self.cells(column).any(Cell::is_numeric) {
                nameless.push(column);
            } else {
                self.kinds[column] = Kind::Notes;
            }
        }

        let sums = self.row_sums(&players(&self.kinds));
        let mut rest = Vec::new();
        for &column in &nameless {
            let left = column
                .checked_sub(1)
                .filter(|&left| self.kinds[left].is_player());
            let is_each_followed = nameless.len() > 1 && self.section.subheading(column).is_some();
            match left {
                Some(left) if self.adds_up(column, left).is_some() => {
                    self.kinds[column] = Kind::Running { of: left };
                }
                Some(left)
                    if is_each_followed && self.says_total(left) && !self.says_total(column) =>
                {
                    // The name is centred over a total and then a turn.
                    self.kinds[column] = Kind::Player { named_in: left };
                    self.kinds[left] = Kind::Running { of: column };
                }
                Some(left) if nameless.len() > 1 && self.says_total(column) => {
                    let is_sums = self.wrong_sum(column, &sums).is_none();
                    self.kinds[column] = if is_sums {
                        Kind::Sums
                    } else {
                        Kind::Running { of: left }
                    };
                }
                _ => rest.push(column),
            }
        }

        let sums = self.row_sums(&players(&self.kinds));
        // The sums may have been right with a player who is left out.
        let is_checked = !self.choices.leaves_out_lines(self.section.view.tab)
            && !self.kinds.contains(&Kind::LeftOut);
        for column in rest {
            let wrong = self.wrong_sum(column, &sums);
            if wrong.is_none() || self.says_total(column) {
                self.kinds[column] = Kind::Sums;
                if is_checked && self.problem.is_none() {
                    self.problem = wrong;
                }
            } else if self.section.names.cells[column].is_empty()
                && self.section.subheading(column).is_some()
            {
                self.kinds[column] = Kind::Unsure;
            }
        }
    }

    /// The sum of `columns` in each row.
    fn row_sums(&self, columns: &[usize]) -> Vec<i64> {
        let sum = |row: &&Row| {
            columns
                .iter()
                .map(|&column| row.cells[column].points())
                .sum()
        };
        self.entries.iter().map(sum).collect()
    }

    /// What is wrong with `column` as one of these `sums`, or of their running total.
    fn wrong_sum(&self, column: usize, sums: &[i64]) -> Option<Problem> {
        let mut first_wrong = None;
        let mut is_running = true;
        let mut so_far = 0;
        for (row, &sum) in self.entries.iter().zip(sums) {
            so_far += sum;
            let Some(total) = row.cells[column].number() else {
                continue;
            };
            is_running &= total == so_far;
            if total != sum && first_wrong.is_none() {
                first_wrong = Some(Problem::WrongSum {
                    line: row.line,
                    other: self.line(column),
                    total,
                    sum,
                });
            }
        }
        first_wrong.filter(|_| !is_running)
    }

    /// Doubts a column with less in each cell than any dice make, beside others that have scores.
    /// It may be money.
    fn doubt_small_numbers(&mut self) {
        let all = players(&self.kinds);
        let highest = |column: usize| self.cells(column).map(|cell| cell.points().abs()).max();
        let is_small =
            |&column: &usize| (Some(1)..Some(i64::from(STEP))).contains(&highest(column));
        let (small, others): (Vec<usize>, Vec<usize>) = all.into_iter().partition(is_small);
        let has_scores = others
            .iter()
            .any(|&column| highest(column) >= Some(i64::from(STEP)));
        if !has_scores || !self.choices.variant.rules.has_referee() {
            return;
        }
        for column in small {
            if !self.is_chosen(column) {
                self.kinds[column] = Kind::Unsure;
            }
        }
    }

    /// Looks among the columns that have a name for those whose cells are not a player's.
    fn doubt_players(&mut self) {
        let all = players(&self.kinds);
        let sums = self.row_sums(&all);
        let scorers = |row: &&Row| {
            all.iter()
                .filter(|&&column| row.cells[column].points() != 0)
                .count()
        };
        let scorers: Vec<usize> = self.entries.iter().map(scorers).collect();
        let makes_dice_scores = |column| {
            self.cells(column)
                .all(|cell| cell.points() % i64::from(STEP) == 0)
        };
        let dice_columns = all
            .iter()
            .filter(|&&column| makes_dice_scores(column))
            .count();
        let has_points = |column| self.cells(column).any(|cell| cell.points() != 0);
        let scoring_columns = all.iter().filter(|&&column| has_points(column)).count();
        let has_running = self
            .kinds
            .iter()
            .any(|kind| matches!(kind, Kind::Running { .. }));

        for &column in &all {
            if self.is_chosen(column) {
                continue;
            }
            let scores: Vec<i64> = self.cells(column).map(Cell::points).collect();
            let scored = scores.iter().filter(|&&points| points != 0).count();
            let is_sum_of_others = scoring_columns > 2
                && scored > 1
                && scores
                    .iter()
                    .zip(&sums)
                    .all(|(points, &sum)| 2 * points == sum);
            let left = column
                .checked_sub(1)
                .filter(|&left| self.kinds[left].is_player());
            let terms = left.and_then(|left| self.adds_up(column, left));
            let is_unlike_scores = self.choices.variant.rules.has_referee()
                && dice_columns > 0
                && scored > 1
                && 2 * scores.iter().filter(|&&points| points % 5 != 0).count() > scored;

            self.kinds[column] = match (left, terms) {
                _ if is_sum_of_others => {
                    let true_sums = scorers.iter().filter(|&&count| count > 2).count();
                    // Whoever always wins has the sum of the loser's score and the margin.
                    if true_sums >= SUMS_TO_BE_SURE && all.last() == Some(&column) {
                        Kind::Sums
                    } else {
                        Kind::Unsure
                    }
                }
                (Some(of), Some(SUMS_TO_BE_SURE..)) => Kind::Running { of },
                (_, Some(2..)) => Kind::Unsure,
                _ if is_unlike_scores => Kind::Unsure,
                // This is the running total of somebody who is left out.
                _ if has_running && self.says_total(column) => Kind::Sums,
                _ => continue,
            };
        }
    }

    fn keep_only_picked(&mut self) {
        self.problem = None;
        for column in 0..self.kinds.len() {
            let is_picked = match self.kinds[column] {
                Kind::Player { named_in } => self.is_chosen(named_in),
                Kind::Nameless | Kind::Unsure => false,
                _ => continue,
            };
            if !is_picked {
                self.kinds[column] = Kind::LeftOut;
            }
        }
    }

    /// Makes a problem of the first column that is still in doubt.
    fn ask_about_the_rest(&mut self) {
        for (column, kind) in self.kinds.iter().enumerate() {
            let line = self.line(column);
            let Some(row) = self
                .entries
                .iter()
                .find(|row| row.cells[column].is_numeric())
            else {
                continue;
            };
            let problem = match kind {
                Kind::Unsure => {
                    let heading = self.section.heading(column).excerpt();
                    Question::IsPlayer { line, heading }.into()
                }
                Kind::Nameless => Problem::NoName {
                    line: row.line,
                    other: line,
                    text: row.cells[column].excerpt(),
                },
                _ => continue,
            };
            self.problem = Some(problem);
            return;
        }
        if let Some(column) = self.second_game() {
            let line = self.line(column);
            self.problem = Some(Problem::SideBySide { line });
        }
    }

    /// The column at which a second group of players starts, apart from the first.
    fn second_game(&self) -> Option<usize> {
        let is_gap = |column: usize| {
            let is_blank =
                self.section.heading(column).is_empty() && self.cells(column).all(Cell::is_empty);
            is_blank || self.kinds[column] == Kind::TurnNumbers
        };
        let is_apart = |one: usize, other: usize| {
            let columns = &self.section.view.columns[one + 1..=other];
            columns.iter().any(|column| column.follows_gap) || (one + 1..other).any(is_gap)
        };
        let players = players(&self.kinds);
        let groups: Vec<&[usize]> = players
            .chunk_by(|&one, &other| !is_apart(one, other))
            .collect();
        let is_game = |group: &&[usize]| group.len() > 1;
        match groups.as_slice() {
            [_, second, ..] if groups.iter().all(is_game) && !self.is_chosen(second[0]) => {
                Some(second[0])
            }
            _ => None,
        }
    }

    /// A note for each column that has what could be a name, and is not a player's.
    fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (column, kind) in self.kinds.iter().enumerate() {
            let heading = self.section.names.cells[column];
            let is_surprising = match kind {
                Kind::Running { .. } | Kind::Sums => !self.says_total(column),
                Kind::TurnNumbers => self.cells(column).all(|cell| cell.number().is_some()),
                Kind::Notes => self.cells(column).any(Cell::is_score) || self.entries.len() < 2,
                _ => false,
            };
            // Somebody may go by a word such as "Best".
            let cells: Vec<&Cell> = self.cells(column).filter(|cell| !cell.is_empty()).collect();
            let is_set_aside_by_label =
                *kind == Kind::Notes && heading.label().is_some() && are_dice_scores(&cells);
            if is_set_aside_by_label || (is_surprising && heading.value == Value::Text) {
                notes.push(Note::NotAPlayer {
                    line: self.line(column),
                    heading: heading.excerpt(),
                });
            }
        }
        notes
    }
}
