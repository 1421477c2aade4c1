//! Cutting a section into games.

use std::collections::BTreeSet;

use super::{
    columns::{self, Kind},
    derived::{self, Columns},
    draft::Draft,
    paper::Paper,
    places,
    rows::{self, BodyRow, RowKind},
    sections::Section,
    stacks::Stack,
    view::Row,
};
use crate::{
    Choices, Holds, Limit, Line, Note, Problem, Question, Role,
    cells::{Cell, Label, Value, WrittenDate},
};

/// Adds the games of `section` to `papers`.
pub fn add_papers<'a>(
    section: &Section<'_, 'a>,
    choices: &Choices,
    papers: &mut Vec<Paper<'a>>,
) -> Result<(), Problem> {
    let mut rows = rows::sort(section, choices);
    let kinds = columns::sort(section, &rows, choices);
    let turn_column = kinds.iter().rposition(|&kind| kind == Kind::TurnNumbers);
    if turn_column.is_some_and(|column| counts_down(&rows, column)) {
        rows.reverse();
    }

    let cutter = Cutter {
        section,
        choices,
        turn_column,
        game_column: kinds.iter().position(|&kind| kind == Kind::GameNumbers),
        date_column: kinds.iter().position(|&kind| kind == Kind::Dates),
        kinds,
    };
    let starts = cutter.part_starts(&rows);
    for (index, part) in cut(&rows, &starts).enumerate() {
        papers.extend(cutter.papers_of(part, index == 0));
        Limit::Games.check(papers.len())?;
    }
    Ok(())
}

fn entries<'v, 'a>(rows: &[BodyRow<'v, 'a>]) -> Vec<&'v Row<'a>> {
    let entries = rows.iter().filter(|row| row.kind == RowKind::Entry);
    entries.map(|row| row.row).collect()
}

/// The numbers in `column` of the entries among `rows`.
fn counts(rows: &[BodyRow], column: usize) -> Vec<i64> {
    let entries = entries(rows).into_iter();
    entries
        .filter_map(|row| row.cells[column].count())
        .collect()
}

/// Whether the latest turn is at the top.
fn counts_down(rows: &[BodyRow], column: usize) -> bool {
    let counts = counts(rows, column);
    counts.len() > 1 && counts.is_sorted_by(|above, below| above > below)
}

/// `rows` in parts, of which a new one begins with each entry whose index is in `starts`. The title
/// above such an entry goes with it.
fn cut<'r, 'v, 'a>(
    rows: &'r [BodyRow<'v, 'a>],
    starts: &[usize],
) -> impl Iterator<Item = &'r [BodyRow<'v, 'a>]> + use<'r, 'v, 'a> {
    let is_title = |row: &&BodyRow| row.kind == RowKind::Words && !row.row.marks_a_winner();
    let mut bounds = vec![0];
    for &start in starts {
        bounds.push(start - rows[..start].iter().rev().take_while(is_title).count());
    }
    bounds.push(rows.len());
    (1..bounds.len()).map(move |index| &rows[bounds[index - 1]..bounds[index]])
}

/// What the rows of a part are.
enum Shape {
    /// The turns of one game.
    OneGame,
    /// The turns of a game for each date.
    GameForEachDate,
    /// A game each.
    GameForEachRow,
    Unsure,
}

/// A cell of a column of dates.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Day<'a> {
    Read(WrittenDate),
    Unread(&'a str),
}

/// A section, with what cuts it into games.
struct Cutter<'c, 'v, 'a> {
    section: &'c Section<'v, 'a>,
    choices: &'c Choices,
    kinds: Vec<Kind>,
    turn_column: Option<usize>,
    game_column: Option<usize>,
    date_column: Option<usize>,
}

impl<'v, 'a> Cutter<'_, 'v, 'a> {
    /// The indexes of the `rows` at which the turns are numbered afresh, or another game is named.
    fn part_starts(&self, rows: &[BodyRow]) -> Vec<usize> {
        let count = |row: &Row, column: Option<usize>| row.cells[column?].count();
        // A game's number that stands beside each row is not the start of its turns.
        let game_column = self.game_column.filter(|&column| {
            let numbers = counts(rows, column);
            let has_blanks = numbers.len() + 1 < entries(rows).len();
            has_blanks || numbers.windows(2).any(|pair| pair[0] == pair[1])
        });

        let is_scored = |kind: &RowKind| matches!(kind, RowKind::Entry | RowKind::Total);
        let mut scored = rows.iter().map(|row| row.kind).filter(is_scored);
        let are_totals_above =
            scored.next() == Some(RowKind::Total) && scored.next_back() == Some(RowKind::Entry);

        let mut starts = Vec::new();
        let mut last_turn: Option<i64> = None;
        let mut last_game = None;
        let mut has_entries = false;
        let mut has_new_title = false;
        for (index, row) in rows.iter().enumerate() {
            if row.kind == RowKind::Words {
                has_new_title |= is_title_of_a_game(row.row);
            }
            if has_entries && self.section.is_among(&self.choices.new_games, row.row.line) {
                starts.push(index);
                last_turn = None;
                has_entries = false;
            }
            if row.kind != RowKind::Entry {
                continue;
            }
            let turn = count(row.row, self.turn_column);
            let game = count(row.row, game_column);
            let starts_again = turn
                .zip(last_turn)
                .is_some_and(|(turn, last)| turn <= last.min(1));
            let is_other_game = game.is_some() && last_game.is_some() && game != last_game;
            if has_entries && (starts_again || is_other_game || has_new_title) {
                let follows_totals = rows[index - 1].kind == RowKind::Total;
                starts.push(index - usize::from(are_totals_above && follows_totals));
                last_turn = None;
            }
            last_turn = turn.or(last_turn);
            last_game = game.or(last_game);
            has_entries = true;
            has_new_title = false;
        }
        starts
    }

    /// The games of one `part` of the body.
    fn papers_of(&self, part: &[BodyRow<'v, 'a>], is_first: bool) -> Vec<Paper<'a>> {
        let columns = self.columns(part);
        let draft = self.draft(part, is_first, &columns);
        let games = self.rows_of_games(part, &columns);
        match self.shape(&games, &columns, draft.holds) {
            Shape::OneGame => self.stacked_games(part, &draft),
            Shape::GameForEachRow => self.game_for_each_row(part, &games, &draft),
            Shape::GameForEachDate => self.games_from(part, &self.date_starts(part), &draft),
            Shape::Unsure => {
                let mut paper = draft.of_turns(part);
                if let Some(paper) = &mut paper {
                    paper.problem.get_or_insert(Question::TurnsOrGames.into());
                }
                Vec::from_iter(paper)
            }
        }
    }

    /// The game whose turns are `part`, or several if each has its own totals.
    fn stacked_games(&self, part: &[BodyRow<'v, 'a>], draft: &Draft<'_, 'v, 'a>) -> Vec<Paper<'a>> {
        let stack = Stack {
            section: self.section,
            choices: self.choices,
            part,
            players: &draft.columns.players(),
            turn_column: self.turn_column,
        };
        let cuts = stack.cuts();
        if draft.holds == Some(Holds::Running) || (cuts.starts.is_empty() && cuts.doubt.is_none()) {
            return Vec::from_iter(draft.of_turns(part));
        }
        let mut papers = self.games_from(part, &cuts.starts, draft);
        if let Some(line) = cuts.doubt {
            let has_it = |paper: &&mut Paper| paper.rows.iter().any(|row| row.line == line);
            if let Some(paper) = papers.iter_mut().find(has_it) {
                paper
                    .problem
                    .get_or_insert(Question::NewGame { line }.into());
            }
        }
        papers
    }

    /// The games of turns into which `part` is cut at `starts`. `whole` is the draft of all of it.
    fn games_from(
        &self,
        part: &[BodyRow<'v, 'a>],
        starts: &[usize],
        whole: &Draft<'_, 'v, 'a>,
    ) -> Vec<Paper<'a>> {
        let mut papers = Vec::new();
        for (index, rows) in cut(part, starts).enumerate() {
            let columns = self.columns(rows);
            let mut draft = self.draft(rows, whole.is_first && index == 0, &columns);
            draft.holds = draft.holds.or(whole.holds);
            papers.extend(draft.of_turns(rows));
        }
        papers
    }

    fn columns(&self, part: &[BodyRow<'v, 'a>]) -> Columns {
        let players = derived::players(&self.kinds);
        let mut entries = entries(part);
        entries.retain(|row| !rows::is_row_of_ticks(row, &players));
        if entries.is_empty() {
            let totals = part.iter().filter(|row| row.kind == RowKind::Total);
            entries.extend(totals.map(|row| row.row));
        }
        derived::settle(self.section, &self.kinds, &entries, self.choices)
    }

    fn draft<'d>(
        &'d self,
        part: &[BodyRow<'v, 'a>],
        is_first: bool,
        columns: &'d Columns,
    ) -> Draft<'d, 'v, 'a> {
        let first_row = match part.first() {
            Some(first) if !is_first => first.row,
            _ => self.section.names,
        };
        let id = self.section.view.game_at(first_row);
        Draft {
            section: self.section,
            choices: self.choices,
            columns,
            id,
            holds: self.choices.holds_for(id),
            is_first,
            number_column: self.turn_column.or(self.game_column),
            date_column: self.date_column,
        }
    }

    /// The rows of `part` that would each be a game: all entries but one that sums up the others.
    fn rows_of_games(&self, part: &[BodyRow<'v, 'a>], columns: &Columns) -> Vec<&'v Row<'a>> {
        let players = columns.players();
        let mut games = entries(part);
        let has_result = |cell: &Cell| cell.is_score() || cell.says_won();
        games.retain(|row| players.iter().any(|&column| has_result(row.cells[column])));
        if games.len() < 3 {
            return games;
        }
        let sum = |&column: &usize| games.iter().map(|row| row.cells[column].points()).sum();
        let sums: Vec<i64> = players.iter().map(sum).collect();
        let is_sum_of_others = |row: &Row| {
            let is_listed = [self.date_column, self.game_column, self.turn_column]
                .into_iter()
                .flatten()
                .any(|column| {
                    row.cells[column].date().is_some() || row.cells[column].count().is_some()
                });
            let mut cells = players.iter().zip(&sums);
            !is_listed
                && !self.section.is_among(&self.choices.taken, row.line)
                && cells.all(|(&column, &sum)| 2 * row.cells[column].points() == sum)
        };
        if is_sum_of_others(games[games.len() - 1]) {
            games.pop();
        } else if is_sum_of_others(games[0]) {
            games.remove(0);
        }
        games
    }

    fn shape(&self, rows: &[&Row], columns: &Columns, holds: Option<Holds>) -> Shape {
        let days: BTreeSet<_> = rows.iter().filter_map(|row| self.day_of(row)).collect();
        let dates_differ = days.len() > 1;
        let has_a_date_each = days.len() == rows.len();
        match holds {
            _ if rows.is_empty() => return Shape::OneGame,
            Some(Holds::Finals | Holds::Places) => return Shape::GameForEachRow,
            Some(_) if dates_differ && !has_a_date_each && self.turn_column.is_none() => {
                return Shape::GameForEachDate;
            }
            Some(_) => return Shape::OneGame,
            None => {}
        }

        let players = columns.players();
        if places::are_all_there_is(rows, &players) {
            return Shape::GameForEachRow;
        }
        let target = self.choices.variant.rules.target().map(i64::from);
        let best = |row: &Row| {
            players
                .iter()
                .map(|&column| row.cells[column].points())
                .max()
        };
        let has_target = |row: &Row| {
            let has_winner = players.iter().any(|&column| row.cells[column].says_won());
            has_winner || (target.is_some() && best(row) >= target)
        };
        // These may be games to a lower target. Hardly any game has only such turns.
        let are_all_high = self.turn_column.is_none()
            && rows.len() > 2
            && target.is_some_and(|target| rows.iter().all(|row| best(row) >= Some(target / 2)));
        let mostly_have_target = 2 * rows.iter().filter(|row| has_target(row)).count() > rows.len();
        let has_a_number_each = self.turn_column.is_none()
            && self.game_column.is_some_and(|column| {
                let numbers = rows.iter().filter_map(|row| row.cells[column].count());
                BTreeSet::from_iter(numbers).len() > 1
            });

        if has_a_number_each || (dates_differ && (has_a_date_each || mostly_have_target)) {
            Shape::GameForEachRow
        } else if dates_differ || are_all_high {
            Shape::Unsure
        } else if !mostly_have_target || !has_target(rows[0]) {
            Shape::OneGame
        } else if rows.len() == 1 {
            // As a turn, it would give the same totals.
            if self.turn_column.is_none() {
                Shape::GameForEachRow
            } else {
                Shape::OneGame
            }
        } else {
            Shape::Unsure
        }
    }

    /// What tells the day of `row` from others, even if it is not understood.
    fn day_of<'r>(&self, row: &Row<'r>) -> Option<Day<'r>> {
        let cell = row.cells[self.date_column?];
        match cell.value {
            Value::Empty | Value::Time => None,
            Value::Date(date) => Some(Day::Read(date)),
            _ => Some(Day::Unread(&cell.text)),
        }
    }

    /// The indexes of the rows of `part` that have a new date.
    fn date_starts(&self, part: &[BodyRow]) -> Vec<usize> {
        let mut starts = Vec::new();
        let mut last = None;
        for (index, row) in part.iter().enumerate() {
            if row.kind == RowKind::Entry
                && let Some(day) = self.day_of(row.row)
            {
                if last.as_ref().is_some_and(|last| *last != day) {
                    starts.push(index);
                }
                last = Some(day);
            }
        }
        starts
    }

    fn game_for_each_row(
        &self,
        part: &[BodyRow<'v, 'a>],
        games: &[&Row<'a>],
        draft: &Draft<'_, 'v, 'a>,
    ) -> Vec<Paper<'a>> {
        let mut papers = draft.of_results(part, games);
        let Some(last) = papers.last_mut() else {
            return papers;
        };
        // The totals of all games are told with the last.
        let game_lines: BTreeSet<Line> = games.iter().map(|row| row.line).collect();
        let players = draft.columns.players();
        let sum = |&column: &usize| games.iter().map(|row| row.cells[column].points()).sum();
        let sums: Vec<i64> = players.iter().map(sum).collect();
        for row in part {
            let line = row.row.line;
            let is_right = players
                .iter()
                .map(|&column| row.row.cells[column].points())
                .eq(sums.iter().copied());
            match row.kind {
                RowKind::Entry if is_right && !game_lines.contains(&line) => {
                    last.notes.push(Note::ReadAsTotals { line });
                }
                RowKind::Total if !is_right => {
                    last.notes.push(Note::PassedOver { line });
                    continue;
                }
                RowKind::Total | RowKind::Subtotal => {}
                _ => continue,
            }
            last.roles.insert(line, Role::Totals);
        }
        papers
    }
}

/// Whether `row` is nothing but the number or the date of a game.
fn is_title_of_a_game(row: &Row) -> bool {
    row.filled()
        .all(|cell| matches!(cell.value, Value::Counter(Label::Game, _) | Value::Date(_)))
}
