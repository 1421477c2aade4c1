//! What the API shows of a table, in the keys of docs/api.md.

use bytes::Bytes;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::server::{Call, Server};

/// A table, its record book and its standings at one version.
pub struct Shown {
    pub table: Table,
    pub book: Book,
    pub standings: Standings,
    /// The answers that those were read from, in the order of [`paths`].
    pub bodies: [Bytes; 3],
    /// The ids of the seats that the owner holds. The API shows that only while they are the host.
    pub owners_seats: Vec<u32>,
}

/// Where the table, its record book and its standings are.
pub fn paths(code: &str) -> [String; 3] {
    [
        format!("/api/tables/{code}"),
        format!("/api/tables/{code}/results"),
        format!("/api/standings?tables={code}"),
    ]
}

impl Shown {
    /// What `server` shows of the table `code`. It is `None` if there is no such table.
    pub fn by(server: &Server, code: &str) -> Option<Shown> {
        let answers = paths(code).map(|path| server.call(Call::get(&path)));
        if answers.iter().all(|answer| answer.status == 404) {
            return None;
        }
        for answer in &answers {
            assert!(answer.is_success(), "a reload failed: {answer:?}");
        }
        let table: Table = answers[0].parse();
        Some(Shown {
            owners_seats: table.hosts_seats(),
            table,
            book: answers[1].parse(),
            standings: answers[2].parse(),
            bodies: answers.map(|answer| answer.body),
        })
    }

    pub fn result(&self, id: &str) -> Option<&BookResult> {
        self.book.results.iter().find(|result| result.id == id)
    }
}

#[derive(Debug, Deserialize)]
pub struct Table {
    pub version: u64,
    pub round: Option<Round>,
    pub round_number: u32,
    pub moved_by: Option<String>,
    pub seats: Vec<Seat>,
    pub next_round: NextRound,
    pub options: Map<String, Value>,
    pub tally: Vec<TallyLine>,
    pub debts: Vec<Payment>,
}

impl Table {
    pub fn hosts_seats(&self) -> Vec<u32> {
        let held = self.seats.iter().filter(|seat| seat.host);
        held.map(|seat| seat.id).collect()
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.next.is_some())
    }

    /// The seat whose turn it is, unless its player has left.
    pub fn seat_in_turn(&self) -> Option<&Seat> {
        let number = self.round_in_play()?.next.as_ref()?.seat;
        self.seats
            .iter()
            .find(|seat| seat.round_seat == Some(number))
    }
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct Round {
    pub game: String,
    pub preset: Option<String>,
    pub date: Option<String>,
    pub players: Vec<String>,
    pub rules: Rules,
    pub rolls: String,
    pub holdings: Vec<i64>,
    pub pot: i64,
    pub next: Option<Next>,
    pub winner: Option<usize>,
    pub abandoned: bool,
    pub net: Option<Vec<i64>>,
    pub places: Option<Vec<usize>>,
    pub moves: usize,
}

impl Round {
    pub fn has_real_dice(&self) -> bool {
        self.rolls == "real"
    }

    /// Whether it stands as `other` does, whatever its players are called.
    pub fn stands_as(&self, other: &Round) -> bool {
        self.moves == other.moves
            && self.holdings == other.holdings
            && self.next == other.next
            && self.places == other.places
    }
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct Rules {
    pub referee: Option<bool>,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct Next {
    pub seat: usize,
    pub roll: Option<usize>,
    #[serde(default)]
    pub choices: Vec<String>,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct NextRound {
    pub game: String,
    pub preset: Option<String>,
    pub commit: String,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct Seat {
    pub id: u32,
    pub name: String,
    pub round_seat: Option<usize>,
    pub bot: Option<String>,
    pub host: bool,
    pub auto: bool,
    pub out: bool,
    pub open: bool,
    pub picture: String,
}

#[derive(Debug, Deserialize)]
pub struct TallyLine {
    pub name: String,
    pub bot: bool,
    pub played: usize,
    pub won: usize,
    pub lost: usize,
    pub net: i64,
}

#[derive(Debug, Deserialize, PartialEq)]
pub struct Payment {
    pub from: String,
    pub to: String,
    pub amount: i64,
    pub currency: String,
}

#[derive(Debug, Deserialize)]
pub struct Book {
    pub results: Vec<BookResult>,
    pub merges: Vec<Merge>,
}

#[derive(Debug, Deserialize)]
pub struct BookResult {
    pub id: String,
    pub number: Option<u32>,
    pub state: String,
    pub past: bool,
    pub taken_out: bool,
    pub double_of: Option<String>,
    pub date: Option<String>,
    pub game: String,
    pub players: Vec<Line>,
}

impl BookResult {
    pub fn is_finished(&self) -> bool {
        self.state == "finished"
    }
}

#[derive(Debug, Deserialize)]
pub struct Line {
    pub name: String,
    pub place: Option<usize>,
    pub score: Option<i64>,
    pub net: Option<i64>,
    pub bot: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct Merge {
    pub id: String,
    pub from: String,
    pub to: String,
}

#[derive(Debug, Deserialize)]
pub struct Standings {
    pub rounds: usize,
    pub players: Vec<Standing>,
}

#[derive(Debug, Deserialize)]
pub struct Standing {
    pub name: String,
    pub bot: bool,
    pub rounds: usize,
    pub won: usize,
    pub lost: usize,
    pub mean_place: f64,
    pub net: i64,
}
