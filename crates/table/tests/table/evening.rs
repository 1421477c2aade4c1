//! What the tests share: a table with its log.

use dicecup_rules::{Record, Round};
use dicecup_table::{
    Change, Command, Context, Correction, Damage, DayOf, Device, Entry, NewMove, NewRound, Refusal,
    Replay, Table, TableRound, WholeLog,
    fair::Seed,
    records::{Facts, PastGame, TurnsByKey},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub const CONTEXT: Context = Context {
    now: 0,
    day_of: |_| None,
    seed_for: &|_| Seed::new([9; 32]),
    commits: true,
    max_moves: 1000,
    max_room_changes: Context::MAX_ROOM_CHANGES,
    pace: 100,
    takeover: 30_000,
};

/// A table with its log, which goes through JSON as it does in a database.
///
/// Where a method takes `who`, that is the token of the device that sends the command. The host's
/// is `host`, and a guest's is their name.
pub struct Evening {
    pub table: Table,
    /// The JSON of each entry.
    pub log: Vec<String>,
    /// The JSON of the facts of each entry that has any.
    pub facts: Vec<String>,
    pub turns: TurnsByKey,
}

impl Evening {
    pub fn open(settings: Value, guests: &[&str]) -> Evening {
        let opening = Table::open(&Device::of("host"), &request(settings), &CONTEXT).unwrap();
        let mut evening = Evening::from_changes(vec![opening]);
        for name in guests {
            evening.join(name).unwrap();
        }
        evening
    }

    /// LCR with real dice and one chip each, so that a single `C` puts a player out.
    pub fn real_lcr(guests: &[&str]) -> Evening {
        let settings =
            json!({"game": "lcr", "rules": {"chips": 1}, "rolls": "real", "chip_value": 100});
        Evening::open(settings, guests)
    }

    /// Ann and Bob at Farkle with real dice, after `moves` that semicolons part.
    pub fn farkle(rules: Value, moves: &str) -> Evening {
        let settings = json!({"game": "farkle", "rolls": "real", "rules": rules});
        let mut evening = Evening::open(settings, &["Ann", "Bob"]);
        evening.start_and_play(&moves.split("; ").collect::<Vec<_>>());
        evening
    }

    pub fn import(file: &str) -> Evening {
        let changes = Table::import(&Device::of("host"), file.as_bytes(), None, &CONTEXT).unwrap();
        Evening::from_changes(changes)
    }

    /// The table of `log`, with an empty record book.
    pub fn load(log: Vec<String>) -> Evening {
        Evening {
            table: replay(&log).unwrap().table().unwrap(),
            log,
            facts: Vec::new(),
            turns: TurnsByKey::new(),
        }
    }

    /// The table of a released `log`, with the record book that it gets when it is first opened.
    pub fn upgrade(log: Vec<String>) -> Evening {
        let whole_log = WholeLog::new(DAY_OF).read(rows(&log));
        let change = whole_log.upgrade(&Seed::new([1; 32])).unwrap();
        let mut evening = Evening {
            table: change.table.clone(),
            ..Evening::load(vec![log[0].clone()])
        };
        evening.log = log;
        evening.log.push(change.entry.to_json());
        evening.store_additions(change);
        evening
    }

    fn from_changes(changes: Vec<Change>) -> Evening {
        let mut changes = changes.into_iter();
        let mut evening = Evening::load(vec![changes.next().unwrap().entry.to_json()]);
        for change in changes {
            evening.store_change(change);
        }
        evening
    }

    fn store_change(&mut self, change: Change) {
        self.store(change.entry.to_json());
        self.store_additions(change);
    }

    fn store_additions(&mut self, change: Change) {
        if change.entry.has_facts() {
            let json = change.additions.facts.to_json();
            let facts = Facts::read(self.table.version, json.as_bytes()).unwrap();
            self.table.add_facts([&facts]).unwrap();
            self.facts.push(json);
        }
        for turns in change.additions.turns {
            self.turns.insert(turns.key, turns);
        }
    }

    /// Adds the entry that has this `json` to the log, and applies it.
    pub fn store(&mut self, json: String) {
        let version = self.table.version + 1;
        let entry = Entry::read((version, json.as_bytes()), version).unwrap();
        self.table.apply(&entry).unwrap();
        self.log.push(json);
    }

    pub fn run(&mut self, who: &str, command: Command) -> Result<(), Refusal> {
        self.run_as_seen(None, who, command)
    }

    /// Runs a command from somebody whose screen showed the version `seen`.
    pub fn run_at(&mut self, seen: u64, who: &str, command: Command) -> Result<(), Refusal> {
        self.run_as_seen(Some(seen), who, command)
    }

    fn run_as_seen(
        &mut self,
        seen: Option<u64>,
        who: &str,
        command: Command,
    ) -> Result<(), Refusal> {
        if let Some(change) = self.table.run(&Device::of(who), &command, seen, &CONTEXT)? {
            self.store_change(change);
        }
        Ok(())
    }

    pub fn let_bid_succeed(&mut self) {
        let change = self.table.hand_over(&CONTEXT).unwrap();
        self.store_change(change);
    }

    pub fn join(&mut self, name: &str) -> Result<(), Refusal> {
        self.join_with(name, json!({"name": name}))
    }

    pub fn join_with(&mut self, who: &str, new_seat: Value) -> Result<(), Refusal> {
        self.run(who, Command::Join(request(new_seat)))
    }

    pub fn change_seat(&mut self, who: &str, seat: usize, change: Value) -> Result<(), Refusal> {
        let change = request(change);
        self.run(who, Command::ChangeSeat { seat, change })
    }

    pub fn configure(&mut self, settings: Value) -> Result<(), Refusal> {
        self.run("host", Command::Configure(request(settings)))
    }

    /// Starts a round, in which the host makes the `moves`.
    pub fn start_and_play(&mut self, moves: &[&str]) {
        let start = Command::Start(NewRound::default());
        self.run("host", start).unwrap();
        for text in moves {
            self.play("host", text).unwrap();
        }
    }

    pub fn play(&mut self, who: &str, text: &str) -> Result<(), Refusal> {
        let new_move = NewMove {
            version: self.table.version,
            text: text.to_owned(),
        };
        self.run(who, Command::Move(new_move))
    }

    pub fn correct(&mut self, who: &str, number: usize, text: &str) -> Result<(), Refusal> {
        let correction = Correction {
            version: self.table.version,
            number,
            text: text.to_owned(),
            end_earlier: false,
        };
        self.run(who, Command::Correct(correction))
    }

    pub fn latest(&self) -> &TableRound {
        self.table.latest_round.as_ref().unwrap()
    }

    pub fn round(&self) -> &Round {
        &self.latest().round
    }

    /// The latest round's moves, parted by semicolons.
    pub fn moves(&self) -> String {
        let moves = self.round().moves().iter();
        let texts: Vec<String> = moves.map(ToString::to_string).collect();
        texts.join("; ")
    }

    /// The table that its log and its facts load as.
    pub fn reloaded(&self) -> Table {
        let mut table = replay(&self.log).unwrap().table().unwrap();
        let read = |json: &String| Facts::read(0, json.as_bytes()).unwrap();
        let facts: Vec<Facts> = self.facts.iter().map(read).collect();
        table.add_facts(&facts).unwrap();
        table
    }

    /// The latest round that its log loads as.
    pub fn reloaded_round(&self) -> Round {
        self.reloaded().latest_round.unwrap().round
    }

    pub fn game_file(&self) -> String {
        self.table.game_file(&self.turns).unwrap()
    }

    pub fn add_past(&mut self, rounds: Vec<Round>) -> Result<(), Refusal> {
        let games: Vec<_> = rounds.iter().map(PastGame::of).collect();
        let (command, _) = self.table.add_past_command(&games, &CONTEXT)?;
        self.run("host", command)
    }

    /// Each debt, as in `Ann>Bob 100`.
    pub fn debts(&self) -> Vec<String> {
        let payments = self.table.book.debts();
        payments
            .iter()
            .map(|debt| format!("{}>{} {}", debt.from, debt.to, debt.amount))
            .collect()
    }
}

/// The request that the API would read from `json`.
pub fn request<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

/// Reads a whole `log`.
pub fn replay(log: &[String]) -> Result<Replay, Damage> {
    Replay::new(DAY_OF).read(rows(log))
}

/// This is the day of the fixtures of database 1, whose rounds have no dates.
const DAY_OF: DayOf = |_| "2026-12-25".parse().ok();

fn rows(log: &[String]) -> impl Iterator<Item = (u64, &[u8])> {
    (1..).zip(log.iter().map(String::as_bytes))
}

/// The rounds of a game `file`.
pub fn rounds_of(file: &str) -> Vec<Round> {
    file.parse::<Record>().unwrap().rounds().to_vec()
}
