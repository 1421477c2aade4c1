//! The columns of the standings, for the terminal and the pages alike.

use dicecup_table::records::{Standing, Standings};

use crate::{Words, formats::signed, say};

/// What a cell shows if its player has nothing in that column.
const NOTHING: &str = "–";

struct Column {
    /// The key of its heading.
    heading: &'static str,
    /// A player's cell, if they have anything to show.
    cell: fn(Words, &Standing) -> Option<String>,
}

const COLUMNS: [Column; 8] = [
    Column {
        heading: "tally-won",
        cell: |words, player| Some(words.count(player.won as u64)),
    },
    Column {
        heading: "tally-lost",
        cell: |words, player| count_unless_zero(words, player.lost),
    },
    Column {
        heading: "tally-played",
        cell: |words, player| Some(words.count(player.rounds as u64)),
    },
    Column {
        heading: "mean-place",
        cell: |words, player| Some(words.decimal(player.mean_place, 2)),
    },
    Column {
        heading: "tally-net",
        cell: |_, player| (player.net != 0).then(|| signed(player.net)),
    },
    Column {
        heading: "longest-streak",
        cell: |words, player| count_unless_zero(words, player.longest_streak),
    },
    Column {
        heading: "best-turn",
        cell: |words, player| player.best_turn.map(|points| words.count(points.into())),
    },
    Column {
        heading: "best-score",
        cell: |words, player| player.best_score.map(|points| words.score(points)),
    },
];

fn count_unless_zero(words: Words, count: usize) -> Option<String> {
    (count > 0).then(|| words.count(count as u64))
}

impl Words {
    /// The headings of `standings`, and each player's cells. Empty columns are left out.
    pub fn standings(self, standings: &Standings) -> (Vec<String>, Vec<Vec<String>>) {
        let mut headings = Vec::new();
        let mut rows = vec![Vec::new(); standings.players.len()];
        for Column { heading, cell } in COLUMNS {
            let players = standings.players.iter();
            let cells: Vec<Option<String>> = players.map(|player| cell(self, player)).collect();
            if cells.iter().all(Option::is_none) {
                continue;
            }
            headings.push(say!(self, heading).into());
            for (row, cell) in rows.iter_mut().zip(cells) {
                row.push(cell.unwrap_or_else(|| NOTHING.to_owned()));
            }
        }
        (headings, rows)
    }
}
