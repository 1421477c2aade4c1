//! What the API shows of a contest, in the keys of docs/api.md.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::paper::{Line, Paper, People, Scores, Table};
use crate::server::Answer;

#[derive(Debug, Deserialize)]
pub struct View {
    size: usize,
    ranking: String,
    entrants: Vec<Entrant>,
    pub rounds: Vec<ShownRound>,
    standings: Vec<Rank>,
}

#[derive(Debug, Deserialize)]
struct Entrant {
    name: String,
    present: bool,
}

#[derive(Debug, Deserialize)]
pub struct ShownRound {
    is_final: bool,
    pub tables: Vec<ShownTable>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct ShownTable {
    pub id: String,
    pub edit: Option<String>,
    players: Vec<Seat>,
}

#[derive(Clone, Debug, Deserialize)]
struct Seat {
    name: String,
    score: Option<i64>,
}

#[derive(Debug, Deserialize)]
struct Rank {
    name: String,
    rank: usize,
    score: i64,
    place_points: f64,
}

impl ShownRound {
    pub fn seating(&self) -> Vec<People> {
        self.tables.iter().map(ShownTable::people).collect()
    }
}

impl ShownTable {
    fn people(&self) -> People {
        self.players.iter().map(|seat| seat.name.clone()).collect()
    }

    pub fn in_round(&self, round: usize) -> Table {
        let people = self.people();
        Table { round, people }
    }

    pub fn scores(&self) -> Option<Scores> {
        let score = |seat: &Seat| Some((seat.name.clone(), seat.score?));
        self.players.iter().map(score).collect()
    }
}

impl View {
    pub fn of(answer: &Answer) -> View {
        assert!(answer.is_success(), "there is no contest: {answer:?}");
        answer.parse()
    }

    pub fn seats(&self, table: &Table) -> bool {
        let round = self.rounds.get(table.round - 1);
        round.is_some_and(|round| round.seating().contains(&table.people))
    }

    /// Whether it shows all that is on `paper`, and nothing else.
    pub fn is_of(&self, paper: &Paper) -> bool {
        let attendance = |entrant: &Entrant| (entrant.name.clone(), entrant.present);
        let present: BTreeMap<_, _> = self.entrants.iter().map(attendance).collect();
        let seatings: Vec<_> = self.rounds.iter().map(ShownRound::seating).collect();
        let has_final = self.rounds.last().is_some_and(|round| round.is_final);
        self.size == paper.size
            && (self.ranking == "places") == paper.is_by_places
            && present == paper.present
            && seatings == paper.rounds
            && has_final == paper.has_final
            && self.results() == paper.scores()
            && self.lines() == paper.ranking()
    }

    fn results(&self) -> BTreeMap<Table, Scores> {
        let mut results = BTreeMap::new();
        for (number, round) in (1..).zip(&self.rounds) {
            for table in &round.tables {
                if let Some(scores) = table.scores() {
                    results.insert(table.in_round(number), scores);
                }
            }
        }
        results
    }

    fn lines(&self) -> BTreeMap<String, Line> {
        let mut lines = BTreeMap::new();
        for shown in &self.standings {
            let line = Line {
                rank: shown.rank,
                score: shown.score,
                twelfths: (shown.place_points * 0.12).round() as i64,
            };
            lines.insert(shown.name.clone(), line);
        }
        lines
    }
}
