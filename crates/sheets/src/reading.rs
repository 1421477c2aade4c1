//! What was understood of a file.

use std::collections::BTreeMap;

use dicecup_rules::{Date, Name, Round};

use crate::{
    Choices, GameId, Holds, Limit, Line, Note, Part, Problem,
    cells::{self, Grid},
    games, layout,
};

/// What was understood of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The tabs that are not empty. Text has one.
    pub tabs: Vec<Tab>,
    /// The games of all tabs, in order.
    pub games: Vec<Game>,
}

/// The cells of a tab as they were read, without its empty rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tab {
    /// Its number in the workbook, from 1.
    pub number: usize,
    /// Its name. That of text is empty.
    pub name: String,
    /// Its columns.
    pub columns: Vec<Column>,
    /// Its rows.
    pub rows: Vec<Row>,
    /// Whether the choices leave it out. It is then not read for games.
    pub is_left_out: bool,
}

/// A column of a [`Tab`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Which it is.
    pub line: Line,
    /// What it is in the first game that uses it. [`Game::roles`] has each game's own.
    pub role: Role,
}

/// A row of a [`Tab`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Which it is.
    pub line: Line,
    /// What it is.
    pub role: Role,
    /// Its text in each of the tab's columns, cut to 200 characters.
    pub cells: Vec<String>,
}

/// What a row or a column is. Where the names run down the side, rows and columns change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The names, or headings beside them.
    Heading,
    /// A player's scores.
    Player,
    /// A turn of each player.
    Turn,
    /// The result of a whole game.
    Result,
    /// Totals, subtotals or running totals.
    Totals,
    /// The numbers of turns or games.
    Numbers,
    /// Dates.
    Dates,
    /// Who won.
    Winner,
    /// What a question is about.
    Unsure,
    /// A title, notes, averages, a rule of dashes, or anything else that is not read.
    Other,
    /// What the choices leave out.
    LeftOut,
}

/// One game that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Where it starts, by which choices name it.
    pub id: GameId,
    /// When it was played.
    pub date: Option<Date>,
    /// Those who played, by seat.
    pub players: Vec<Player>,
    /// What its cells were read as, once that is known.
    pub holds: Option<Holds>,
    /// Its rows and its columns.
    pub roles: BTreeMap<Line, Role>,
    /// What is worth telling.
    pub notes: Vec<Note>,
    /// Its round, which has the date too; or what stands in the way.
    pub round: Result<Round, Problem>,
    /// The `id` that a record book's list of results gives it.
    pub result_id: Option<String>,
    /// Whether the choices leave it out. It is read all the same.
    pub is_left_out: bool,
}

/// Somebody in a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Their name as the sheet has it, which is what the choice `name.…` takes.
    pub written: String,
    /// Who that is, if it can be a name.
    pub name: Option<Name>,
    /// Their column or row.
    pub line: Line,
    /// Their score, once there is a round of a game for points, unless the sheet has places.
    pub total: Option<i64>,
    /// Their place, once there is a round with a result.
    pub place: Option<usize>,
}

impl Game {
    /// Those in first place.
    pub fn winners(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.place == Some(1))
    }
}

impl Reading {
    /// The tab of this `number`, unless it is empty.
    pub fn tab(&self, number: usize) -> Option<&Tab> {
        let index = self.tabs.binary_search_by_key(&number, |tab| tab.number);
        Some(&self.tabs[index.ok()?])
    }

    /// The games that are not left out.
    pub fn wanted_games(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| !game.is_left_out)
    }

    /// The tabs in which no game was found, though they are not left out.
    pub fn tabs_without_games(&self) -> impl Iterator<Item = &Tab> {
        self.tabs.iter().filter(|tab| {
            let found = self
                .games
                .binary_search_by_key(&tab.number, |game| game.id.tab);
            !tab.is_left_out && found.is_err()
        })
    }

    /// What is wrong with the file as a whole, under the `choices` that it was read with: it has no
    /// game, or lacks somebody who was picked. Its cells can be shown all the same.
    pub fn problem(&self, choices: &Choices) -> Option<Problem> {
        for name in &choices.players {
            let mut players = self.games.iter().flat_map(|game| &game.players);
            let is_them = |player: &Player| {
                player.name.as_ref() == Some(name) || player.written.parse().as_ref() == Ok(name)
            };
            if !players.any(is_them) {
                let name = name.clone();
                return Some(Problem::NoSuchPlayer { name });
            }
        }
        self.games.is_empty().then_some(Problem::NoSheet)
    }
}

/// Reads the `bytes` of a workbook (.xlsx, .xls or .ods), of CSV or of pasted cells.
///
/// It fails only where there are no cells to show. See [`Reading::problem`] and [`Game::round`]
/// for the rest.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Reading, Problem> {
    let mut grids = cells::read(bytes)?;
    for (&id, text) in &choices.cells {
        cells::correct(&mut grids, id, text)?;
    }

    let mut papers = Vec::new();
    for grid in &grids {
        if !choices.left_out.contains(&Part::Tab(grid.number)) {
            papers.extend(layout::find_papers(grid, choices)?);
            Limit::Games.check(papers.len())?;
        }
    }
    let games = games::read_all(papers, choices);

    let mut tabs = Vec::new();
    for grid in grids {
        let start = games.partition_point(|game| game.id.tab < grid.number);
        let end = games.partition_point(|game| game.id.tab <= grid.number);
        tabs.push(show_tab(grid, &games[start..end], choices));
    }
    Ok(Reading { tabs, games })
}

/// The cells of `grid`, with the roles that its `games` give them.
fn show_tab(grid: Grid, games: &[Game], choices: &Choices) -> Tab {
    let mut roles = BTreeMap::new();
    for (&line, &role) in games.iter().flat_map(|game| &game.roles) {
        if role != Role::Other {
            roles.entry(line).or_insert(role);
        }
    }
    let role_of = |line| {
        if choices.leaves_out(grid.number, line) {
            return Role::LeftOut;
        }
        roles.get(&line).copied().unwrap_or(Role::Other)
    };

    let mut columns = Vec::new();
    for line in grid.columns.into_iter().map(Line::Column) {
        let role = role_of(line);
        columns.push(Column { line, role });
    }
    let mut rows = Vec::new();
    for row in grid.rows {
        let line = Line::Row(row.number);
        rows.push(Row {
            line,
            role: role_of(line),
            cells: row.cells.into_iter().map(|cell| cell.text.into()).collect(),
        });
    }
    Tab {
        number: grid.number,
        name: grid.name,
        columns,
        rows,
        is_left_out: choices.left_out.contains(&Part::Tab(grid.number)),
    }
}
