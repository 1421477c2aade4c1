//! Copying a game out of its section.

use super::{
    columns::Kind,
    derived::Columns,
    paper::{DateText, Heading, Mark, Paper, RunningTotal, ScoreRow},
    places::{self, Outcome, Placed},
    rows::{self, BodyRow, RowKind},
    sections::Section,
    view::Row,
};
use crate::{
    CellId, Choices, GameId, Holds, Note, Problem, Question, Role,
    cells::{Cell, Label, Value},
};

/// How many cells above a game's scores are searched for its date.
const MAX_TITLE_CELLS: usize = 100;

/// A part of a section whose columns are known, from which papers are written.
pub struct Draft<'d, 'v, 'a> {
    pub section: &'d Section<'v, 'a>,
    pub choices: &'d Choices,
    pub columns: &'d Columns,
    pub id: GameId,
    pub holds: Option<Holds>,
    /// Whether it stands right under the section's heading.
    pub is_first: bool,
    pub number_column: Option<usize>,
    pub date_column: Option<usize>,
}

impl<'a> Draft<'_, '_, 'a> {
    /// The game whose turns and totals are `part`, unless nobody has played it.
    pub fn of_turns(&self, part: &[BodyRow<'_, 'a>]) -> Option<Paper<'a>> {
        let all_players = self.columns.players();
        let is_scored = |row: &&BodyRow| {
            let is_listed = matches!(
                row.kind,
                RowKind::Entry | RowKind::Total | RowKind::Subtotal
            );
            is_listed && !rows::is_row_of_ticks(row.row, &all_players)
        };
        let scored: Vec<&BodyRow> = part.iter().filter(is_scored).collect();
        let has_played = |&column: &usize| {
            scored.iter().any(|row| match row.kind {
                RowKind::Entry => is_played(row.row.cells[column]),
                _ => row.row.cells[column].points() != 0,
            })
        };
        // Among totals alone, a 0 is a score too.
        let has_turns = scored.iter().any(|row| row.kind == RowKind::Entry);
        let has_total =
            |&column: &usize| scored.iter().any(|row| row.row.cells[column].is_numeric());
        let is_in_doubt = matches!(self.columns.problem, Some(Problem::Question(_)));
        if !all_players.iter().any(has_played) && !is_in_doubt {
            return None;
        }
        let is_in = |column: &usize| has_played(column) || (!has_turns && has_total(column));
        let players: Vec<usize> = all_players.iter().copied().filter(is_in).collect();

        let mut paper = self.start_paper(self.id, &players);
        paper.holds = self
            .holds
            .filter(|holds| matches!(holds, Holds::Turns | Holds::Running));
        let entries = scored.iter().filter(|row| row.kind == RowKind::Entry);
        let entries: Vec<&Row> = entries.map(|row| row.row).collect();
        if let Some(problem) = self.winner_without_turns(&entries, &players) {
            paper.problem.get_or_insert(problem);
        }
        let labels = self.find_labels(&entries, &players);
        for (index, row) in scored.iter().enumerate() {
            paper.rows.push(self.score_row(row, &players, labels));
            self.note_running_totals(&mut paper, &players, index, row);
        }

        let in_column = |row: &&Row| DateText::in_column(row.cells[self.date_column?]);
        paper.date = entries
            .iter()
            .find_map(in_column)
            .or_else(|| self.title_date(part));
        let over_names = self.section.over_names;
        let above = over_names
            .into_iter()
            .chain(self.section.subheadings)
            .filter(|_| self.is_first);
        let kept = part.iter().filter(|row| row.kind != RowKind::LeftOut);
        for row in above.chain(kept.map(|row| row.row)) {
            self.note_winners(&mut paper, &players, row);
        }
        note_left_out(&mut paper, part);
        paper.notes.extend(self.rows_passed_over(part, &players));
        Some(paper)
    }

    /// The refusal of `entries` that mark a winner among scores, who is not one of the `players`.
    fn winner_without_turns(&self, entries: &[&Row], players: &[usize]) -> Option<Problem> {
        let mut absent = self.columns.players();
        absent.retain(|column| players.binary_search(column).is_err());
        for column in absent {
            if let Some(row) = entries
                .iter()
                .find(|row| row.cells[column].value == Value::Winner)
            {
                return Some(Problem::NotAScore {
                    line: row.line,
                    player: self.section.heading(column).excerpt(),
                    text: row.cells[column].excerpt(),
                    cell: self.cell_id(row, column),
                });
            }
        }
        None
    }

    fn cell_id(&self, row: &Row, column: usize) -> Option<CellId> {
        let view = self.section.view;
        CellId::crossing(view.tab, row.line, view.columns[column].line)
    }

    /// A game for each of the rows `games` of `part`.
    pub fn of_results(&self, part: &[BodyRow<'_, 'a>], games: &[&Row<'a>]) -> Vec<Paper<'a>> {
        let all_players = self.columns.players();
        let labels = self.find_labels(games, &all_players);
        let mut date = self.title_date(part);
        let mut papers = Vec::new();
        let may_be_points =
            !self.choices.variant.rules.has_referee() || places::may_be_counts(games, &all_players);
        for row in games {
            let Some(mut paper) = self.of_result(row, may_be_points) else {
                continue;
            };
            if self.mark(row, labels) == Mark::Worded {
                let question = Question::Counts { line: row.line };
                paper.problem.get_or_insert(question.into());
            }
            // A date is written once for all the games of an evening.
            let own_date = self
                .date_column
                .and_then(|column| DateText::in_column(row.cells[column]));
            date = own_date.or(date);
            paper.date = date.clone();
            papers.push(paper);
        }
        if let Some(first) = papers.first_mut() {
            note_left_out(first, part);
            first
                .notes
                .extend(self.rows_passed_over(part, &all_players));
        }
        papers
    }

    /// The game that is `row`, unless nobody has played it. Small numbers are taken for places
    /// without a question unless they `may_be_points`.
    fn of_result(&self, row: &Row<'a>, may_be_points: bool) -> Option<Paper<'a>> {
        let line = row.line;
        let players = self.columns.players();
        let said = self.choices.holds_of.get(&self.section.view.game_at(row));
        let holds = said.copied().or(self.holds);
        let has_numbers = players.iter().any(|&column| row.cells[column].is_numeric());

        let (placed, question) = match places::read(row, &players) {
            Outcome::Scores => return self.of_scores(row),
            Outcome::MarkAmongScores(column, placed) => {
                let player = self.section.heading(column).excerpt();
                let cell = self.cell_id(row, column);
                (
                    placed,
                    Some(Question::WinnerHasNoScore { line, player, cell }),
                )
            }
            _ if has_numbers && holds == Some(Holds::Finals) => return self.of_scores(row),
            Outcome::NotPlaces => {
                let mut paper = self.of_scores(row)?;
                paper.problem.get_or_insert(match holds {
                    Some(Holds::Places) => Problem::NotPlaces { line },
                    _ => Question::PlacesOrScores.into(),
                });
                return Some(paper);
            }
            Outcome::Places(placed) | Outcome::OnlyWinners(placed)
                if has_numbers && may_be_points =>
            {
                (placed, Some(Question::PlacesOrScores))
            }
            Outcome::OnlyWinners(placed) => (placed, Some(Question::DidAllPlay { line })),
            Outcome::Places(placed) => (placed, None),
        };

        let mut paper = self.of_places(row, &placed);
        if holds == Some(Holds::Places) {
            return Some(paper);
        }
        // A column of winners can show that the highest number wins.
        let is_against = |player: &Heading| player.is_marked_winner && player.place != Some(1);
        let is_contradicted = paper.players.iter().any(is_against);
        if let Some(question) = question.or(is_contradicted.then_some(Question::PlacesOrScores)) {
            paper.problem.get_or_insert(question.into());
            paper.holds = None;
        } else if has_numbers {
            paper.notes.push(Note::ReadAsPlaces { line });
        }
        Some(paper)
    }

    fn of_scores(&self, row: &Row<'a>) -> Option<Paper<'a>> {
        // A dash here is somebody who stayed at home.
        let has_played = |&column: &usize| {
            let cell = row.cells[column];
            cell.says_won() || (is_played(cell) && cell.value != Value::Bust)
        };
        let mut players = self.columns.players();
        players.retain(has_played);
        if players.is_empty() {
            return None;
        }
        let mut paper = self.start_result(row, &players, Holds::Finals);
        paper.rows[0].cells = players.iter().map(|&column| row.cells[column]).collect();
        Some(paper)
    }

    fn of_places(&self, row: &Row<'a>, placed: &[Placed]) -> Paper<'a> {
        let players: Vec<usize> = placed.iter().map(|placed| placed.column).collect();
        let mut paper = self.start_result(row, &players, Holds::Places);
        for (player, placed) in paper.players.iter_mut().zip(placed) {
            player.place = Some(placed.place);
        }
        paper
    }

    /// The paper of the game that is `row`, as yet without its cells.
    fn start_result(&self, row: &Row, players: &[usize], holds: Holds) -> Paper<'a> {
        let mut paper = self.start_paper(self.section.view.game_at(row), players);
        paper.holds = Some(holds);
        paper.rows.push(ScoreRow {
            line: row.line,
            mark: Mark::Total,
            cells: Vec::new(),
        });
        self.note_winners(&mut paper, players, row);
        paper.roles.insert(row.line, Role::Result);
        paper
    }

    /// A paper without rows, for those who have these columns.
    fn start_paper(&self, id: GameId, players: &[usize]) -> Paper<'a> {
        let section = self.section;
        let mut paper = Paper::new(id, self.choices.variant);
        paper.problem = self.columns.problem.clone();
        paper.notes = self.columns.notes.clone();
        paper.roles.insert(section.names.line, Role::Heading);
        for row in section.subheadings {
            paper.roles.insert(row.line, Role::Heading);
        }
        for (column, &kind) in self.columns.kinds.iter().enumerate() {
            let line = section.view.columns[column].line;
            let mut role = kind.role();
            if let Kind::Player { named_in } = kind {
                let heading = section.heading(named_in);
                if players.binary_search(&column).is_ok() {
                    paper.players.push(Heading::new(line, heading.name()));
                } else {
                    let player = heading.excerpt();
                    paper.notes.push(Note::DidNotPlay { player });
                    role = Role::Other;
                }
            }
            paper.roles.insert(line, role);
        }
        paper
    }

    /// Finds the column that labels the `entries`.
    fn find_labels(&self, entries: &[&Row], players: &[usize]) -> Option<Labels> {
        let is_mostly = |column: usize, is_wanted: fn(&Cell) -> bool| {
            let cells = entries.iter().map(|row| row.cells[column]);
            2 * cells.filter(|cell| is_wanted(cell)).count() >= entries.len()
        };
        if let Some(column) = self.number_column
            && is_mostly(column, |cell| cell.count().is_some())
        {
            return Some(Labels {
                column,
                are_numbers: true,
            });
        }
        let is_sparse = |&column: &usize| {
            self.section.heading(column).is_empty() && is_mostly(column, Cell::is_empty)
        };
        let is_dates = |&column: &usize| is_mostly(column, |cell| cell.date().is_some());
        let before_players = players.first()?.checked_sub(1).filter(is_sparse);
        let column = self.date_column.filter(is_dates).or(before_players)?;
        Some(Labels {
            column,
            are_numbers: false,
        })
    }

    fn mark(&self, row: &Row, labels: Option<Labels>) -> Mark {
        if self.section.is_among(&self.choices.taken, row.line) {
            return Mark::Taken;
        }
        let Some(Labels {
            column,
            are_numbers,
        }) = labels
        else {
            return Mark::Plain;
        };
        match row.cells[column].value {
            Value::Number(_) | Value::Counter(..) if are_numbers => Mark::Numbered,
            Value::Empty if are_numbers => Mark::Unnumbered,
            Value::Text | Value::Label(Label::Points) => Mark::Worded,
            _ => Mark::Plain,
        }
    }

    fn score_row(
        &self,
        row: &BodyRow<'_, 'a>,
        players: &[usize],
        labels: Option<Labels>,
    ) -> ScoreRow<'a> {
        let mut cells: Vec<&Cell> = players
            .iter()
            .map(|&column| row.row.cells[column])
            .collect();
        let mark = match row.kind {
            RowKind::Total => Mark::Total,
            RowKind::Subtotal => Mark::Subtotal,
            _ => self.mark(row.row, labels),
        };
        if row.kind != RowKind::Entry && cells.iter().any(|cell| cell.label().is_some()) {
            // A label in a player's column has pushed the totals aside, or stands in place of one.
            let numbers: Vec<&Cell> = row.row.filled().filter(|cell| cell.is_numeric()).collect();
            if numbers.len() == cells.len() {
                cells = numbers;
            }
        }
        ScoreRow {
            line: row.row.line,
            mark,
            cells,
        }
    }

    fn note_running_totals(
        &self,
        paper: &mut Paper<'a>,
        players: &[usize],
        index: usize,
        row: &BodyRow<'_, 'a>,
    ) {
        for (column, &kind) in self.columns.kinds.iter().enumerate() {
            if let Kind::Running { of } = kind
                && let Ok(seat) = players.binary_search(&of)
                && let Some(total) = row.row.cells[column].number()
            {
                paper.players[seat].running_total = Some(RunningTotal { row: index, total });
                if row.kind != RowKind::Entry && paper.rows[index].cells[seat].is_empty() {
                    // The total stands under the running column alone.
                    paper.rows[index].cells[seat] = row.row.cells[column];
                }
            }
        }
    }

    fn note_winners(&self, paper: &mut Paper, players: &[usize], row: &Row) {
        if !paper
            .variant
            .rules
            .game()
            .players()
            .contains(&players.len())
        {
            // The rules will refuse so many, and comparing all their names would take long.
            return;
        }
        let mut winners = rows::marked_winners(self.section, row, players);
        if !winners.is_empty() {
            paper.roles.insert(row.line, Role::Winner);
        }
        for (column, &kind) in self.columns.kinds.iter().enumerate() {
            let cell = row.cells[column];
            match kind {
                Kind::Running { of } if cell.value == Value::Winner => winners.push(of),
                Kind::Winners if !cell.is_empty() => {
                    let is_named = |&&player: &&usize| {
                        rows::is_same_name(cell.name(), self.section.heading(player).name())
                    };
                    winners.extend(players.iter().find(is_named));
                }
                _ => {}
            }
        }
        for seat in winners
            .iter()
            .filter_map(|column| players.binary_search(column).ok())
        {
            paper.players[seat].is_marked_winner = true;
        }
    }

    /// The date in the nearest title above the scores of `part`.
    fn title_date(&self, part: &[BodyRow]) -> Option<DateText> {
        let mut above: Vec<&Row> = Vec::new();
        if self.is_first {
            above.extend(&self.section.titles);
            above.push(self.section.names);
            above.extend(self.section.subheadings);
        }
        above.extend(
            part.iter()
                .take_while(|row| row.kind == RowKind::Words)
                .map(|row| row.row),
        );
        let cells = above.iter().rev().flat_map(|row| row.filled());
        cells
            .take(MAX_TITLE_CELLS)
            .find_map(|cell| DateText::in_title(&cell.text))
    }

    /// A note for each row that could have been meant as scores, and was not read.
    fn rows_passed_over(&self, part: &[BodyRow], players: &[usize]) -> Vec<Note> {
        let mut lines = Vec::new();
        if self.is_first {
            let titles = self.section.titles.iter();
            lines.extend(
                titles
                    .filter(|row| row.number_count() > 1)
                    .map(|row| row.line),
            );
        }
        let is_entry = |row: &BodyRow| row.kind == RowKind::Entry;
        let first = part.iter().position(is_entry).unwrap_or(0);
        let last = part.iter().rposition(is_entry).unwrap_or(0);
        for (index, BodyRow { row, kind }) in part.iter().enumerate() {
            let is_among_turns = (first..last).contains(&index);
            let has_words = players
                .iter()
                .any(|&column| row.cells[column].value == Value::Text);
            let names_a_winner = row
                .cells
                .iter()
                .zip(&self.columns.kinds)
                .any(|(cell, &kind)| kind == Kind::Winners && cell.is_name());
            let has_date = self
                .date_column
                .is_some_and(|column| row.cells[column].date().is_some());
            let is_surprising = match kind {
                RowKind::Words => (is_among_turns && has_words) || (has_date && names_a_winner),
                RowKind::Aside => is_among_turns,
                _ => false,
            };
            if is_surprising {
                lines.push(row.line);
            }
        }
        lines
            .into_iter()
            .map(|line| Note::PassedOver { line })
            .collect()
    }
}

fn note_left_out(paper: &mut Paper, part: &[BodyRow]) {
    for row in part.iter().filter(|row| row.kind == RowKind::LeftOut) {
        paper.roles.insert(row.row.line, Role::LeftOut);
    }
}

/// The column that labels the rows.
#[derive(Clone, Copy)]
struct Labels {
    column: usize,
    are_numbers: bool,
}

/// Whether a player's `cell` says that they had a turn, in whatever words.
fn is_played(cell: &Cell) -> bool {
    !matches!(
        cell.value,
        Value::Empty | Value::Skip | Value::Winner | Value::Rule
    )
}
