//! A tab's cells, seen with the names across the top.

use crate::{
    Choices, GameId, Line,
    cells::{Cell, Grid, Value},
};

/// Cells without the rows and columns that are left out. If the view is turned, its rows are the
/// tab's columns.
pub struct View<'a> {
    pub tab: usize,
    pub columns: Vec<Column>,
    pub rows: Vec<Row<'a>>,
    /// Rows above a turned view, which were not turned with it.
    pub titles: Vec<Row<'a>>,
}

#[derive(Clone, Copy)]
pub struct Column {
    pub line: Line,
    /// Whether an empty column stands before it.
    pub follows_gap: bool,
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line,
    /// Whether an empty row stands before it.
    pub follows_gap: bool,
    /// One for each column.
    pub cells: Vec<&'a Cell>,
}

impl<'a> View<'a> {
    pub fn new(grid: &'a Grid, choices: &Choices) -> View<'a> {
        let is_kept = |line| !choices.leaves_out(grid.number, line);
        let mut indexes = Vec::new();
        let mut columns = Vec::new();
        for (index, &number) in grid.columns.iter().enumerate() {
            if is_kept(Line::Column(number)) {
                indexes.push(index);
                columns.push(Column {
                    line: Line::Column(number),
                    follows_gap: index > 0 && grid.columns[index - 1] + 1 < number,
                });
            }
        }

        let mut rows = Vec::new();
        for (index, row) in grid.rows.iter().enumerate() {
            let row = Row {
                line: Line::Row(row.number),
                follows_gap: index > 0 && grid.rows[index - 1].number + 1 < row.number,
                cells: indexes.iter().map(|&index| &row.cells[index]).collect(),
            };
            if is_kept(row.line) && row.filled().next().is_some() {
                rows.push(row);
            }
        }
        View {
            tab: grid.number,
            columns,
            rows,
            titles: Vec::new(),
        }
    }

    /// Some of its `rows`, turned into columns, under `titles`.
    pub fn turned(&self, titles: &[Row<'a>], rows: &[Row<'a>]) -> View<'a> {
        let mut turned_rows = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let row = Row {
                line: column.line,
                follows_gap: column.follows_gap,
                cells: rows.iter().map(|row| row.cells[index]).collect(),
            };
            if row.filled().next().is_some() {
                turned_rows.push(row);
            }
        }
        // An empty row among the players parts nothing.
        let to_column = |row: &Row| Column {
            line: row.line,
            follows_gap: false,
        };
        View {
            tab: self.tab,
            columns: rows.iter().map(to_column).collect(),
            rows: turned_rows,
            titles: titles.to_vec(),
        }
    }

    /// The id of a game that starts with `row`.
    pub fn game_at(&self, row: &Row) -> GameId {
        let across = self.columns[0].line.number();
        let tab = self.tab;
        match row.line {
            Line::Row(row) => GameId {
                tab,
                row,
                column: across,
            },
            Line::Column(column) => GameId {
                tab,
                row: across,
                column,
            },
        }
    }
}

impl<'a> Row<'a> {
    pub fn filled(&self) -> impl Iterator<Item = &'a Cell> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    pub fn has_scores(&self) -> bool {
        self.filled().any(Cell::is_score)
    }

    pub fn number_count(&self) -> usize {
        self.filled().filter(|cell| cell.is_numeric()).count()
    }

    pub fn name_count(&self) -> usize {
        self.filled().filter(|cell| cell.is_name()).count()
    }

    /// Whether it is the date or the number of a game, and then marks of who won it.
    pub fn has_standings(&self) -> bool {
        let mut cells = self.filled();
        let is_listed = |first: &Cell| first.date().is_some() || first.count().is_some();
        if !cells.next().is_some_and(is_listed) || !cells.any(Cell::says_won) {
            return false;
        }
        // Names may stand between a date and the heading "Winner".
        let is_mark = |cell: &&Cell| cell.standing().is_some();
        let names = self
            .filled()
            .filter(|cell| cell.is_name() && !is_mark(cell));
        self.filled().filter(is_mark).count() >= names.count()
    }

    pub fn marks_a_winner(&self) -> bool {
        let is_mark = |cell: &Cell| cell.value == Value::Winner || cell.named_winner().is_some();
        self.filled().any(is_mark)
    }
}
