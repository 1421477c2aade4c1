//! A record book's own list of results, which has a row for each player of each game.

use std::collections::HashMap;

use dicecup_rules::Variant;

use super::{
    paper::{DateText, Heading, Mark, Paper, ScoreRow},
    view::{Row, View},
};
use crate::{CellId, Choices, Holds, Limit, Line, Problem, Role};

/// How many rows a title may have above the list's heading.
const MAX_TITLE_ROWS: usize = 5;

/// The indexes of the list's columns.
struct ListColumns {
    round: usize,
    date: usize,
    game: usize,
    name: usize,
    place: usize,
    score: usize,
    bot: Option<usize>,
    id: Option<usize>,
}

impl ListColumns {
    fn find(heading: &Row) -> Option<ListColumns> {
        let find = |title: &str| {
            let mut cells = heading.cells.iter();
            cells.position(|cell| cell.text.eq_ignore_ascii_case(title))
        };
        Some(ListColumns {
            round: find("round")?,
            date: find("date")?,
            game: find("game")?,
            name: find("name")?,
            place: find("place")?,
            score: find("score")?,
            bot: find("bot"),
            id: find("id"),
        })
    }
}

/// The games of `view`, if it is such a list.
pub fn find_papers<'a>(
    view: &View<'a>,
    choices: &Choices,
) -> Option<Result<Vec<Paper<'a>>, Problem>> {
    for (index, heading) in view.rows.iter().enumerate().take(MAX_TITLE_ROWS + 1) {
        if let Some(columns) = ListColumns::find(heading) {
            let list = List {
                view,
                choices,
                heading: heading.line,
                columns,
            };
            return Some(list.papers(&view.rows[index + 1..]));
        }
    }
    None
}

struct List<'l, 'a> {
    view: &'l View<'a>,
    choices: &'l Choices,
    heading: Line,
    columns: ListColumns,
}

impl<'a> List<'_, 'a> {
    fn papers(&self, rows: &[Row<'a>]) -> Result<Vec<Paper<'a>>, Problem> {
        let mut papers = Vec::new();
        // The rows may have been sorted, and two lists may stand under each other.
        let mut indexes = HashMap::new();
        for row in rows {
            let name = row.cells[self.columns.name].name();
            let is_picked = self.choices.players.is_empty() || self.choices.picks(name);
            if !is_picked || ListColumns::find(row).is_some() {
                continue;
            }
            let round = &row.cells[self.columns.round].text;
            let id = self.columns.id.map(|column| &row.cells[column].text);
            let index = *indexes.entry((round, id)).or_insert(papers.len());
            if index == papers.len() {
                papers.push(self.start_paper(row));
                Limit::Games.check(papers.len())?;
            }
            self.add_player(&mut papers[index], row);
        }
        Ok(papers)
    }

    /// The game whose first player is in `row`, as yet without anybody.
    fn start_paper(&self, row: &Row<'a>) -> Paper<'a> {
        let columns = &self.columns;
        let mut paper = Paper::new(self.view.game_at(row), self.choices.variant);
        match row.cells[columns.game].text.parse::<Variant>() {
            // The list has no house rules, so those that were chosen for this game stand.
            Ok(variant) if variant.name == paper.variant.name => {}
            Ok(variant) => paper.variant = variant,
            Err(error) => {
                let line = Some(row.line);
                paper.problem = Some(Problem::Rules { line, error });
            }
        }
        paper.holds = Some(Holds::Finals);
        paper.date = DateText::in_column(row.cells[columns.date]);
        let id = columns.id.map(|column| row.cells[column]);
        paper.result_id = id.filter(|id| !id.is_empty()).map(|id| id.text.to_string());
        paper.rows.push(ScoreRow {
            line: row.line,
            mark: Mark::Total,
            cells: Vec::new(),
        });

        paper.roles.insert(self.heading, Role::Heading);
        for (column, role) in [
            (columns.round, Role::Numbers),
            (columns.date, Role::Dates),
            (columns.name, Role::Heading),
            (columns.place, Role::Winner),
            (columns.score, Role::Totals),
        ] {
            paper.roles.insert(self.view.columns[column].line, role);
        }
        paper
    }

    fn add_player(&self, paper: &mut Paper<'a>, row: &Row<'a>) {
        let name = row.cells[self.columns.name];
        let place = row.cells[self.columns.place];
        let score = row.cells[self.columns.score];
        let lacks_score = paper.variant.rules.game().is_for_points() && score.number().is_none();
        let bad_column = match place.number() {
            Some(1..) if lacks_score && !score.is_empty() => Some(self.columns.score),
            Some(1..) => None,
            _ => Some(self.columns.place),
        };
        if let Some(column) = bad_column {
            paper.problem.get_or_insert(Problem::NotAScore {
                line: row.line,
                player: name.excerpt(),
                text: row.cells[column].excerpt(),
                cell: CellId::crossing(self.view.tab, row.line, self.view.columns[column].line),
            });
        }

        let mut heading = Heading::new(row.line, name.name());
        heading.place = place.number();
        heading.is_bot = self
            .columns
            .bot
            .is_some_and(|column| row.cells[column].points() == 1);
        paper.players.push(heading);
        paper.rows[0].cells.push(score);
        paper.roles.insert(row.line, Role::Player);
    }
}
