//! The columns of the standings, for the terminal and the pages alike.

use dicecup_table::records::{Standing, Standings};

use crate::{Words, say};

impl Words {
    /// The headings, and each player's cells. Columns that would say nothing are left out.
    pub fn standings(self, standings: &Standings) -> (Vec<String>, Vec<Vec<String>>) {
        let count = |count: usize| Some(self.count(count as u64));
        let points = |points: Option<u32>| points.map(|points| self.count(points.into()));
        let cells = |own: &Standing| {
            [
                ("tally-won", count(own.won)),
                ("tally-lost", count(own.lost).filter(|_| own.lost > 0)),
                ("tally-played", count(own.rounds)),
                ("mean-place", Some(self.decimal(own.mean_place, 2))),
                (
                    "tally-net",
                    (own.net != 0).then(|| format!("{:+}", own.net).replace('-', "−")),
                ),
                (
                    "longest-streak",
                    count(own.longest_streak).filter(|_| own.longest_streak > 0),
                ),
                ("best-turn", points(own.best_turn)),
                ("best-score", points(own.best_score)),
            ]
        };
        let rows: Vec<_> = standings.players.iter().map(cells).collect();
        let used: Vec<usize> = (0..8)
            .filter(|&column| rows.iter().any(|row| row[column].1.is_some()))
            .collect();
        let texts = rows.iter().map(|row| {
            used.iter()
                .map(|&column| row[column].1.clone().unwrap_or("–".into()))
                .collect()
        });
        (
            used.iter()
                .map(|&column| say!(self, rows[0][column].0).into())
                .collect(),
            texts.collect(),
        )
    }
}
