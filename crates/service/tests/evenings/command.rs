//! Every change that the API takes, and how each is sent.

use std::rc::Rc;

use bytes::Bytes;
use dicecup_service::Credentials;
use serde_json::{Value, json};

use crate::{model::Table, server::Call};

/// A download, with the model of its table at that moment.
pub struct Saved {
    pub bytes: Bytes,
    pub table: Table,
}

#[derive(Clone)]
pub enum Command {
    Open(Value),
    Import(Rc<Saved>),
    OpenCopy(Rc<Saved>),
    SitDown(Value),
    ChangeSeat(usize, SeatChange),
    RemoveSeat(usize),
    Configure(Value),
    Start(Option<&'static str>),
    Move(String),
    /// With whether the round may end earlier.
    Correct(usize, String, bool),
    AddEntropy(String),
    Bid,
    DropBid,
    Settle,
    Delete,
    Erase,
    Restore,
    AddPast(PastGame),
    /// Adds the table's own game file to its book.
    AddOwnFile(Rc<Saved>),
    ChangeResult(String, ResultChange),
    TakeOutPast(String),
    JoinPeople(String, String),
    PartPeople(String),
    /// With the query.
    TakeIn(Rc<Saved>, &'static str),
    MakeKey,
    DropKey,
    UseKey(String),
    /// With whether it comes from whoever keeps the server.
    TakeOwnership(bool),
}

#[derive(Clone)]
pub enum SeatChange {
    Name(&'static str),
    Bot(Option<&'static str>),
    Auto(bool),
    Out(bool),
    Picture(&'static str),
    Position(usize),
    Open(bool),
    Host,
    DealIn,
}

#[derive(Clone)]
pub enum ResultChange {
    Date(Option<&'static str>),
    TakenOut(bool),
    AnotherGame,
    Players(Vec<String>, Figures),
}

#[derive(Clone)]
pub enum Figures {
    Unchanged,
    Scores(Vec<i64>),
    Places(Vec<usize>),
}

#[derive(Clone)]
pub struct PastGame {
    pub game: &'static str,
    pub date: &'static str,
    pub names: Vec<String>,
    pub figures: Figures,
    pub is_file: bool,
    pub again: bool,
}

/// A command from one device to one table.
#[derive(Clone)]
pub struct Order {
    /// Empty for a command that opens a table.
    pub code: String,
    pub token: Option<String>,
    pub command: Command,
    /// The version that the device says it saw.
    pub seen: Option<u64>,
}

impl Command {
    pub fn opens_table(&self) -> bool {
        matches!(
            self,
            Command::Open(_) | Command::Import(_) | Command::OpenCopy(_)
        )
    }

    pub fn names_version_in_body(&self) -> bool {
        matches!(self, Command::Move(_) | Command::Correct(..))
    }

    /// Its method, what follows the table's path, and its body.
    fn parts(&self, seen: Option<u64>) -> (&'static str, String, Bytes) {
        let send =
            |method, path: &str, body: Value| (method, path.to_owned(), body.to_string().into());
        let upload = |path: &str, saved: &Saved| ("POST", path.to_owned(), saved.bytes.clone());
        let nothing = json!({});
        match self {
            Command::Open(settings) => send("POST", "/tables", settings.clone()),
            Command::Import(saved) => upload("/imports", saved),
            Command::OpenCopy(saved) => upload("/copies", saved),
            Command::SitDown(seat) => send("POST", "/seats", seat.clone()),
            Command::ChangeSeat(seat, change) => {
                send("PATCH", &format!("/seats/{seat}"), change.to_json())
            }
            Command::RemoveSeat(seat) => send("DELETE", &format!("/seats/{seat}"), nothing),
            Command::Configure(settings) => send("PATCH", "", settings.clone()),
            Command::Start(date) => send("POST", "/rounds", json!({ "date": date })),
            Command::Move(text) => send("POST", "/moves", json!({ "version": seen, "move": text })),
            Command::Correct(number, text, end_earlier) => {
                let body = json!({
                    "version": seen,
                    "number": number,
                    "move": text,
                    "end_earlier": end_earlier,
                });
                send("POST", "/corrections", body)
            }
            Command::AddEntropy(commit) => send(
                "POST",
                "/entropy",
                json!({ "commit": commit, "entropy": "c0ffee" }),
            ),
            Command::Bid => send("POST", "/host", nothing),
            Command::DropBid => send("DELETE", "/host", nothing),
            Command::Settle => send("POST", "/settlements", nothing),
            Command::Delete => send("DELETE", "", nothing),
            Command::Erase => send("DELETE", "?erase=true", nothing),
            Command::Restore => send("POST", "/restoration", nothing),
            Command::AddPast(game) => game.parts(),
            Command::AddOwnFile(saved) => upload("/past-games", saved),
            Command::ChangeResult(id, change) => {
                send("PATCH", &format!("/results/{id}"), change.to_json())
            }
            Command::TakeOutPast(id) => send("DELETE", &format!("/past-games/{id}"), nothing),
            Command::JoinPeople(from, to) => {
                send("POST", "/merges", json!({ "from": from, "to": to }))
            }
            Command::PartPeople(id) => send("DELETE", &format!("/merges/{id}"), nothing),
            Command::TakeIn(saved, query) => upload(&format!("/copies{query}"), saved),
            Command::TakeOwnership(_) => send("POST", "/owner", nothing),
            Command::MakeKey => send("POST", "/host-key", nothing),
            Command::DropKey => send("DELETE", "/host-key", nothing),
            Command::UseKey(key) => send("POST", "/host-key/uses", json!({ "key": key })),
        }
    }
}

impl Order {
    pub fn to_call(&self) -> Call {
        let (method, path, body) = self.command.parts(self.seen);
        let mut line = if self.command.opens_table() {
            format!("{method} /api{path}")
        } else {
            format!("{method} /api/tables/{}{path}", self.code)
        };
        if let Some(version) = self.seen
            && !self.command.names_version_in_body()
        {
            let separator = if line.contains('?') { '&' } else { '?' };
            line += &format!("{separator}version={version}");
        }
        Call {
            line,
            credentials: self
                .token
                .clone()
                .map_or(Credentials::Anonymous, Credentials::Bearer),
            is_keeper: matches!(self.command, Command::TakeOwnership(true)),
            body,
        }
    }
}

impl SeatChange {
    fn to_json(&self) -> Value {
        match self {
            SeatChange::Name(name) => json!({ "name": name }),
            SeatChange::Bot(bot) => json!({ "bot": bot }),
            SeatChange::Auto(auto) => json!({ "auto": auto }),
            SeatChange::Out(out) => json!({ "out": out }),
            SeatChange::Picture(picture) => json!({ "picture": picture }),
            SeatChange::Position(position) => json!({ "position": position }),
            SeatChange::Open(open) => json!({ "open": open }),
            SeatChange::Host => json!({ "host": true }),
            SeatChange::DealIn => json!({ "deal_in": true }),
        }
    }
}

impl ResultChange {
    fn to_json(&self) -> Value {
        match self {
            ResultChange::Date(date) => json!({ "date": date }),
            ResultChange::AnotherGame => json!({ "another_game": true }),
            ResultChange::TakenOut(taken_out) => json!({ "taken_out": taken_out }),
            ResultChange::Players(names, figures) => json!({ "players": figures.lines(names) }),
        }
    }
}

impl Figures {
    fn lines(&self, names: &[String]) -> Vec<Value> {
        let line = |(seat, name): (usize, &String)| match self {
            Figures::Unchanged => json!({ "name": name }),
            Figures::Scores(scores) => json!({ "name": name, "score": scores[seat] }),
            Figures::Places(places) => json!({ "name": name, "place": places[seat] }),
        };
        names.iter().enumerate().map(line).collect()
    }

    /// The move that ends a round on them.
    pub fn to_move(&self) -> String {
        let words: Vec<String> = match self {
            Figures::Unchanged => return "result".to_owned(),
            Figures::Scores(scores) => scores.iter().map(i64::to_string).collect(),
            Figures::Places(places) => places.iter().map(usize::to_string).collect(),
        };
        let verb = if matches!(self, Figures::Scores(_)) {
            "result"
        } else {
            "places"
        };
        format!("{verb} {}", words.join(" "))
    }
}

impl PastGame {
    fn parts(&self) -> (&'static str, String, Bytes) {
        let PastGame {
            game, date, again, ..
        } = self;
        if self.is_file {
            let players = self.names.join(", ");
            let end = self.figures.to_move();
            let file = format!("game = {game}\nplayers = {players}\ndate = {date}\n{end}\n");
            return ("POST", format!("/past-games?again={again}"), file.into());
        }
        let players = self.figures.lines(&self.names);
        let body = json!({ "game": game, "date": date, "players": players });
        (
            "POST",
            format!("/results?again={again}"),
            body.to_string().into(),
        )
    }
}
