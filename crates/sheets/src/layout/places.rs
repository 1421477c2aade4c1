//! Rows that give the places in a game, or mark who won it, and have no scores.

use dicecup_rules::blitz::STEP;

use super::{columns::are_dice_scores, view::Row};
use crate::cells::{Cell, Standing, Value};

/// What a row that is a whole game says of its players.
pub enum Outcome {
    Scores,
    /// Those who played, each with their place.
    Places(Vec<Placed>),
    /// It marks its winners, and says nothing of the others. These places have them all play.
    OnlyWinners(Vec<Placed>),
    /// The winner in this column has a mark, and others have scores, which give their places.
    MarkAmongScores(usize, Vec<Placed>),
    /// Its numbers are as small as places are, and are none.
    NotPlaces,
}

/// A player's column, with their place.
pub struct Placed {
    pub column: usize,
    pub place: i64,
}

/// The place that `cell` gives, if it is a number or a mark for the first.
fn place_in(cell: &Cell) -> Option<i64> {
    match cell.standing() {
        Some(Standing::Won) => Some(1),
        Some(Standing::Place(place)) => Some(place),
        _ => cell.number(),
    }
}

fn is_blank(cell: &Cell) -> bool {
    matches!(
        cell.value,
        Value::Empty | Value::Bust | Value::Skip | Value::Rule
    )
}

/// Whether `cell` could stand in a list of places for this `count` of players.
fn fits(cell: &Cell, count: usize) -> bool {
    match place_in(cell) {
        Some(place) => (0..=count as i64).contains(&place),
        None => is_blank(cell) || cell.standing().is_some(),
    }
}

/// Those of the `named` columns that have places in `rows`. There are none in a sheet of scores.
pub fn columns(rows: &[&Row], named: &[usize], has_referee: bool) -> Vec<usize> {
    let mut fitting = Vec::new();
    for &column in named {
        let cells: Vec<&Cell> = rows.iter().map(|row| row.cells[column]).collect();
        let is_small = |cell: &&Cell| !cell.is_numeric() || fits(cell, named.len());
        let numbers: Vec<&Cell> = cells
            .iter()
            .copied()
            .filter(|cell| cell.is_numeric())
            .collect();
        let has_words = !cells.iter().all(|cell| fits(cell, named.len()));
        if !cells.iter().all(is_small) {
            if !has_referee || are_dice_scores(&numbers) {
                return Vec::new();
            }
        } else if !has_words || cells.iter().any(|cell| place_in(cell).is_some()) {
            fitting.push(column);
        }
    }
    let has_places = |row: &&Row| is_of_places(row, &fitting);
    if fitting.len() < 2 || !rows.iter().any(has_places) {
        return Vec::new();
    }
    fitting
}

/// Whether `row` has places or marks for `players`, and no scores.
pub fn is_of_places(row: &Row, players: &[usize]) -> bool {
    matches!(
        read(row, players),
        Outcome::Places(_) | Outcome::OnlyWinners(_)
    )
}

/// Whether `rows` have no scores for `players`, and some have places.
pub fn are_all_there_is(rows: &[&Row], players: &[usize]) -> bool {
    let is_small = |row: &&Row| {
        let mut cells = players.iter().map(|&column| row.cells[column]);
        cells.all(|cell| !cell.is_numeric() || fits(cell, players.len()))
    };
    rows.iter().all(is_small) && rows.iter().any(|row| is_of_places(row, players))
}

/// Whether the small numbers in `rows` may count something, such as each player's wins.
pub fn may_be_counts(rows: &[&Row], players: &[usize]) -> bool {
    let mut numbers = Vec::new();
    for row in rows {
        match read(row, players) {
            Outcome::NotPlaces => return true,
            Outcome::Scores if is_below_any_score(row, players) => return true,
            Outcome::Scores | Outcome::MarkAmongScores(..) => {}
            _ => numbers.extend(
                players
                    .iter()
                    .filter_map(|&column| row.cells[column].number()),
            ),
        }
    }
    numbers.contains(&0) && numbers.iter().any(|&number| number > 1)
}

fn is_below_any_score(row: &Row, players: &[usize]) -> bool {
    let highest = players
        .iter()
        .map(|&column| row.cells[column].points())
        .max();
    highest.is_some_and(|highest| (1..i64::from(STEP)).contains(&highest))
}

/// What `row` says of the `players`, who are given by their columns.
pub fn read(row: &Row, players: &[usize]) -> Outcome {
    if players.len() < 2 {
        return Outcome::Scores;
    }
    let cells: Vec<&Cell> = players.iter().map(|&column| row.cells[column]).collect();
    if !cells.iter().all(|cell| fits(cell, players.len())) {
        return with_scores(&cells, players);
    }

    let is_cross = |cell: &&Cell| cell.text.eq_ignore_ascii_case("x");
    if cells.iter().all(|cell| is_blank(cell)) {
        if cells.iter().copied().filter(is_cross).count() != 1 {
            return Outcome::Scores;
        }
        let ranks = cells.iter().map(|cell| Some(i64::from(!is_cross(cell))));
        return Outcome::OnlyWinners(placed(players, ranks.collect()));
    }
    if cells
        .iter()
        .all(|cell| is_blank(cell) || cell.number() == Some(0))
    {
        return Outcome::Scores;
    }
    with_places(&cells, players)
}

fn with_places(cells: &[&Cell], players: &[usize]) -> Outcome {
    let mut stated: Vec<i64> = cells.iter().filter_map(|cell| place_in(cell)).collect();
    stated.retain(|&place| place > 0);
    stated.sort_unstable();
    let has_gap = (1..).zip(&stated).any(|(most, &place)| place > most);
    if stated.is_empty() || has_gap {
        return Outcome::NotPlaces;
    }

    // Beside a 1, a 0 has lost. Beside further places, it has none.
    let has_only_firsts = stated.last() == Some(&1);
    let rank = |cell: &&Cell| match place_in(cell) {
        Some(0) => has_only_firsts.then_some(i64::MAX),
        Some(place) => Some(place),
        None => cell.standing().map(|_lost| i64::MAX),
    };
    let ranks: Vec<Option<i64>> = cells.iter().map(rank).collect();
    if ranks.contains(&None) && ranks.iter().flatten().all(|&rank| rank == 1) {
        let with_all = ranks.iter().map(|rank| rank.or(Some(i64::MAX)));
        return Outcome::OnlyWinners(placed(players, with_all.collect()));
    }
    Outcome::Places(placed(players, ranks))
}

fn with_scores(cells: &[&Cell], players: &[usize]) -> Outcome {
    let is_readable =
        |cell: &&Cell| cell.number().is_some() || cell.standing().is_some() || is_blank(cell);
    let winner = cells.iter().position(|cell| cell.says_won());
    let Some(winner) = winner.filter(|_| cells.iter().all(is_readable)) else {
        return Outcome::Scores;
    };
    let rank = |cell: &&Cell| match cell.standing() {
        _ if cell.says_won() => Some(i64::MIN),
        Some(_) => Some(i64::MAX),
        None => cell.number().map(|score| -score),
    };
    Outcome::MarkAmongScores(
        players[winner],
        placed(players, cells.iter().map(rank).collect()),
    )
}

/// The places of those `players` who have one of the `ranks`, of which the lowest is the best.
fn placed(players: &[usize], ranks: Vec<Option<i64>>) -> Vec<Placed> {
    let mut sorted: Vec<i64> = ranks.iter().flatten().copied().collect();
    sorted.sort_unstable();
    let mut all = Vec::new();
    for (&column, rank) in players.iter().zip(ranks) {
        if let Some(rank) = rank {
            let place = 1 + sorted.partition_point(|&other| other < rank) as i64;
            all.push(Placed { column, place });
        }
    }
    all
}
