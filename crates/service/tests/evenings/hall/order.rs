//! What the devices in a hall send.

use bytes::Bytes;
use dicecup_service::Credentials;
use serde_json::{Value, json};

use super::paper::{Scores, Table};
use crate::server::Call;

/// The names by which orders are counted.
pub const KINDS: [&str; 9] = [
    "attendance",
    "format",
    "roll-off",
    "draw",
    "final",
    "swap",
    "take back",
    "result",
    "move at a table",
];

#[derive(Clone)]
pub enum Order {
    Organiser(Request),
    /// The same from a phone, which has no right to it.
    Guest(Request),
    /// A phone opens a table by the address in its QR code.
    Scan(Table, String),
    /// That phone posts this body to this path of its table.
    Play(String, Value),
}

#[derive(Clone)]
pub enum Request {
    Attend(String, bool),
    Size(usize),
    RankByPlaces(bool),
    RollOff(Vec<String>),
    Draw(usize, DrawBy),
    Swap(usize, [String; 2]),
    TakeBack(usize),
    Enter(Entry),
    /// An earlier copy of the same contest.
    TakeIn(Bytes),
}

#[derive(Clone, Copy, PartialEq)]
pub enum DrawBy {
    Lot,
    Standings,
    Final,
}

/// A result that the organiser types.
#[derive(Clone)]
pub struct Entry {
    pub table: Table,
    pub id: String,
    /// The result that their page showed, and its `edit`.
    pub seen: Option<(Scores, String)>,
    pub scores: Scores,
}

/// The cookies of a guest's phone.
fn phone() -> Credentials {
    Credentials::Cookies {
        secret: Some("c0ffee00".repeat(4)),
        token: None,
    }
}

impl Order {
    pub fn kind(&self) -> &'static str {
        match self {
            Order::Organiser(request) | Order::Guest(request) => request.kind(),
            Order::Scan(..) => "scan",
            Order::Play(..) => "move at a table",
        }
    }

    /// How it is sent, where the `organiser` owns the contest at `code`.
    pub fn to_call(&self, code: &str, organiser: &Credentials) -> Call {
        match self {
            Order::Organiser(request) => request.to_call(code, organiser.clone()),
            Order::Guest(request) => request.to_call(code, phone()),
            Order::Scan(_, address) => {
                Call::send(&format!("POST {address}"), phone(), "rolls=real")
            }
            Order::Play(path, body) => {
                Call::send(&format!("POST {path}"), phone(), body.to_string())
            }
        }
    }
}

impl Request {
    fn kind(&self) -> &'static str {
        match self {
            Request::Attend(..) => "attendance",
            Request::Size(_) | Request::RankByPlaces(_) => "format",
            Request::RollOff(_) => "roll-off",
            Request::Draw(_, DrawBy::Final) => "final",
            Request::Draw(..) => "draw",
            Request::Swap(..) => "swap",
            Request::TakeBack(_) => "take back",
            Request::Enter(_) => "result",
            Request::TakeIn(_) => "earlier copy",
        }
    }

    fn to_call(&self, code: &str, sender: Credentials) -> Call {
        let send = |method: &str, rest: &str, body: Value| {
            let line = format!("{method} /api/tables/{code}/contest{rest}");
            Call::send(&line, sender.clone(), body.to_string())
        };
        let change = |body| send("PATCH", "", body);
        match self {
            Request::Attend(name, true) => change(json!({ "present": [name] })),
            Request::Attend(name, false) => change(json!({ "absent": [name] })),
            Request::Size(size) => change(json!({ "size": size })),
            Request::RankByPlaces(true) => change(json!({ "ranking": "places" })),
            Request::RankByPlaces(false) => change(json!({ "ranking": "score" })),
            Request::RollOff(names) => change(json!({ "roll_off": names })),
            Request::Draw(number, by) => {
                let by = match by {
                    DrawBy::Lot => "lot",
                    DrawBy::Standings => "standings",
                    DrawBy::Final => "final",
                };
                send("POST", "/rounds", json!({ "number": number, "by": by }))
            }
            Request::Swap(number, pair) => send(
                "PATCH",
                &format!("/rounds/{number}"),
                json!({ "swap": pair }),
            ),
            Request::TakeBack(number) => send("DELETE", &format!("/rounds/{number}"), json!({})),
            Request::Enter(entry) => {
                let line = |(name, score)| json!({ "name": name, "score": score });
                let players: Vec<Value> = entry.scores.iter().map(line).collect();
                let edit = entry.seen.as_ref().map(|(_, edit)| edit);
                let body = json!({ "players": players, "edit": edit });
                send("POST", &format!("/tables/{}", entry.id), body)
            }
            Request::TakeIn(copy) => {
                let line = format!("POST /api/tables/{code}/copies");
                Call::send(&line, sender, copy.clone())
            }
        }
    }
}
