//! A caller of [`Host`] whose store never fails, and whose clock the test sets.

use dicecup_host::{Host, Job};
use dicecup_odds::{Analyst, Budget};
use dicecup_table::{
    Command, Context, Device, Entry, Mover, NewMove, NewSeat, Refusal, Table, TableRound,
    fair::Seed,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub const CONTEXT: Context = Context {
    day_of: |_| None,
    now: 0,
    seed_for: &|number| Seed::numbered(1, number),
    commits: true,
    max_moves: 1000,
    max_room_changes: Context::MAX_ROOM_CHANGES,
    pace: 100,
    takeover: 30_000,
};

pub fn from_json<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

/// The entry that opens a table with these `settings`, for the device called `host`.
pub fn opening_entry(settings: Value) -> Entry {
    let opening = Table::open(&Device::of("host"), &from_json(settings), &CONTEXT);
    opening.unwrap().entry
}

/// Methods that take `who` act from the device of that name.
pub struct Shell {
    pub host: Host,
    pub now: u64,
}

impl Shell {
    pub fn open(opening: &Entry) -> Shell {
        let table = Table::load(1, opening).unwrap();
        Shell {
            host: Host::new(table, &CONTEXT),
            now: 0,
        }
    }

    /// A started table with these `settings`, at which Ann and Bob each have a device.
    pub fn ann_and_bob(settings: Value) -> Shell {
        let mut shell = Shell::open(&opening_entry(settings));
        shell.join("Ann");
        shell.join("Bob");
        shell.start_round();
        shell
    }

    /// Ann and Bob at a short game of Blitz with real dice, and with these `options`.
    pub fn real_blitz(options: Value) -> Shell {
        let mut settings = options;
        settings["game"] = json!("blitz");
        settings["rolls"] = json!("real");
        settings["rules"] = json!({"first": 1, "target": 1500});
        Shell::ann_and_bob(settings)
    }

    /// A started table with real dice and these `settings`, at which a casual bot has seat 1 and
    /// Bob has seat 2.
    pub fn bot_and_bob(mut settings: Value) -> Shell {
        settings["rolls"] = json!("real");
        let mut shell = Shell::open(&opening_entry(settings));
        let bot = from_json(json!({"name": "Pip", "bot": "casual"}));
        shell.run("host", Command::Join(bot)).unwrap();
        shell.join("Bob");
        shell.start_round();
        shell
    }

    pub fn context(&self) -> Context<'static> {
        Context {
            now: self.now,
            ..CONTEXT
        }
    }

    pub fn run(&mut self, who: &str, command: Command) -> Result<(), Refusal> {
        let device = Device::of(who);
        if let Some(change) = self
            .host
            .command(&device, &command, None, &self.context())?
        {
            self.host.commit(change);
        }
        Ok(())
    }

    pub fn join(&mut self, who: &str) {
        let seat = NewSeat {
            name: who.into(),
            ..NewSeat::default()
        };
        self.run(who, Command::Join(seat)).unwrap();
    }

    pub fn start_round(&mut self) {
        self.run("host", Command::Start(Default::default()))
            .unwrap();
    }

    pub fn make_move(&mut self, who: &str, text: &str) -> Result<(), Refusal> {
        let new_move = NewMove {
            version: self.host.table().version,
            text: text.into(),
        };
        self.run(who, Command::Move(new_move))
    }

    pub fn change_seat(&mut self, who: &str, seat: usize, change: Value) {
        let change = from_json(change);
        self.run(who, Command::ChangeSeat { seat, change }).unwrap();
    }

    pub fn latest(&self) -> &TableRound {
        self.host.table().latest_round.as_ref().unwrap()
    }

    pub fn next_wake(&self) -> Option<u64> {
        self.host.next_wake(&self.context())
    }

    /// Lets the time pass until the host acts, which it must not do a moment sooner. It gives that
    /// time, and who made the last move.
    pub fn wait(&mut self) -> (u64, Option<Mover>) {
        self.now = self.next_wake().unwrap() - 1;
        assert!(self.host.wake(&self.context()).unwrap().is_none());
        self.now += 1;
        let change = self.host.wake(&self.context()).unwrap().unwrap();
        self.host.commit(change);
        let last_mover = self.latest().recap.last().map(|played| played.by);
        (self.now, last_mover)
    }

    /// Does `job` as a worker would, by way of JSON.
    pub fn finish(&mut self, job: &Job) {
        let job: Job = from_json(json!(job));
        let answer = job.work(&Analyst::for_setup(job.setup(), Budget::quick()));
        self.host.finish_job(from_json(json!(answer)));
    }
}
