//! A contest's results, for a spreadsheet.

use std::collections::HashMap;

use dicecup_table::contest::Contest;

use crate::csv::{Cell, Sheet};

/// A row for each person, the best first: their totals, and their table, place and score in each
/// round.
pub fn contest_sheet(contest: &Contest) -> Sheet {
    let totals = ["rank", "name", "played", "score", "place_points"];
    let mut header = Vec::from(totals.map(String::from));
    let mut seats = HashMap::new();
    for round in &contest.rounds {
        let name = match round.is_final {
            true => "final".to_owned(),
            false => format!("round_{}", round.number),
        };
        header.extend(["table", "place", "score"].map(|column| format!("{name}_{column}")));
        for table in &round.tables {
            for seat in &table.players {
                seats.insert((round.number, &seat.name), (table.number, seat));
            }
        }
    }

    let mut rows = Vec::new();
    for rank in &contest.standings {
        let mut row: Vec<Cell> = vec![
            rank.rank.into(),
            rank.name.as_str().into(),
            rank.played.into(),
            rank.score.into(),
            rank.place_points.into(),
        ];
        for round in &contest.rounds {
            let (table, seat) = seats.get(&(round.number, &rank.name)).copied().unzip();
            row.push(table.into());
            row.push(seat.and_then(|seat| seat.place).into());
            row.push(seat.and_then(|seat| seat.score).into());
        }
        rows.push(row);
    }
    let header: Vec<&str> = header.iter().map(String::as_str).collect();
    Sheet::from_rows(&header, rows)
}
