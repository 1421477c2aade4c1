//! One evening: two servers over one store, and what happens to them step by step.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use dicecup_service::{Expiry, Runtime, Settings, StoreError};

use crate::{
    Counts,
    choose::{self, Chooser, KINDS, RESTORE},
    command::{Command, Order, Saved},
    database::{Connection, Database, Outage},
    model::Table,
    random::Random,
    scheduler::{Clock, DAY, HOUR, SECOND},
    server::{Answer, Call, Mailbox, Server},
    shown,
};

const STEPS: usize = 60;
const MOST_TABLES: usize = 3;

/// What one server is busy with during a step. Whatever it writes is put down to that.
#[derive(Clone)]
pub enum Work {
    Nothing,
    /// With the name by which it is counted.
    Order(&'static str, Order),
    /// A request in a [hall](crate::hall), which has checks of its own.
    Call(Call),
    Timers,
    Expiry,
}

/// What goes wrong on one server during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    Outage(Outage),
    /// After the tasks have been polled this many times.
    Crash(usize),
}

/// One server's part in a step.
pub struct Part {
    pub work: Work,
    pub mishap: Option<Mishap>,
    pub answer: Option<Answer>,
}

/// A program that follows a table.
pub struct Watcher {
    pub server: usize,
    pub code: String,
    pub mailbox: Mailbox,
}

pub struct Evening<'a> {
    pub random: Random,
    pub clock: Clock,
    pub settings: Settings,
    pub expiry: Expiry,
    pub database: Arc<Database>,
    /// True as with PostgreSQL, whose notices can be late or lost. False as with two tabs.
    pub is_shared: bool,
    /// Whether that happens in this step.
    pub loses_notices: bool,
    pub servers: Vec<Server>,
    connections: Vec<Arc<Connection>>,
    /// The model of each table that exists, by its code.
    pub tables: BTreeMap<String, Table>,
    pub watchers: Vec<Watcher>,
    /// How likely each of [`KINDS`] is tonight.
    weights: Vec<usize>,
    copies: Vec<Rc<Saved>>,
    files: Vec<Rc<Saved>>,
    /// All that has happened, a line at a time.
    pub story: &'a mut Vec<String>,
    pub counts: &'a mut Counts,
}

impl<'a> Evening<'a> {
    pub fn new(seed: u64, story: &'a mut Vec<String>, counts: &'a mut Counts) -> Evening<'a> {
        let mut random = Random::new(seed);
        // Each evening has its own habits, since some faults need much of one thing.
        let mut weights = Vec::new();
        for kind in KINDS {
            let is_play = kind.weight > 20;
            let habit = if is_play {
                1
            } else {
                random.pick(&[0, 0, 1, 1, 4])
            };
            weights.push(kind.weight * habit);
        }
        // Limits are met within an evening only if they are small.
        let mut settings = Settings::DEFAULT;
        if random.one_in(10) {
            settings.moves_per_round = 6;
        }
        if random.one_in(8) {
            settings.changes_per_round = 4;
        }
        let mut evening = Evening {
            clock: Clock::new(),
            settings,
            expiry: Expiry {
                unused_millis: 48 * HOUR,
                any_millis: random.one_in(4).then_some(20 * DAY),
            },
            database: Arc::default(),
            is_shared: random.one_in(2),
            loses_notices: false,
            servers: Vec::new(),
            connections: Vec::new(),
            tables: BTreeMap::new(),
            watchers: Vec::new(),
            weights,
            copies: Vec::new(),
            files: Vec::new(),
            random,
            story,
            counts,
        };
        evening.tell(format!("The store is shared: {}", evening.is_shared));
        for index in 0..2 {
            let connection = Connection::new(evening.database.clone(), index, evening.is_shared);
            evening.connections.push(Arc::new(connection));
            let server = evening.start_server(index);
            evening.servers.push(server);
        }
        evening
    }

    pub fn run(&mut self) {
        for _ in 0..STEPS {
            self.step();
        }
        self.play_to_the_end();
    }

    pub fn tell(&mut self, line: String) {
        self.story.push(line);
    }

    fn start_server(&mut self, index: usize) -> Server {
        let store = self.connections[index].clone();
        Server::start(&self.settings, store, &self.clock, self.random.next())
    }

    pub fn crash(&mut self, index: usize) {
        self.tell(format!("  server {index} crashes"));
        self.counts.add("crashes");
        self.servers[index] = self.start_server(index);
        self.watchers.retain(|watcher| watcher.server != index);
    }

    fn step(&mut self) {
        self.clock.advance(1 + self.random.below(500) as u64);
        let codes: Vec<String> = self.tables.keys().cloned().collect();
        let Some(code) = self.random.pick_if_any(&codes) else {
            let command = Command::Open(choose::opening(&mut self.random));
            let order = Order {
                code: String::new(),
                token: None,
                command,
                seen: None,
            };
            return self.act_with_mishaps(Work::Order("open", order), Work::Nothing);
        };
        let is_there = !self.tables[code].is_deleted();
        match self.random.below(100) {
            0..8 => {
                let seconds = self.random.pick(&[2, 5, 12, 31, 200]);
                self.pass_time(seconds * SECOND);
            }
            8..10 => self.pass_days(code),
            10 if is_there => self.watch(code),
            11..17 if is_there => self.download(code),
            99 if self.random.one_in(4) => self.read_by_link(code),
            roll => {
                let work = self.choose(code);
                let rival = match roll {
                    17..25 => self.choose(code),
                    25..27 => work.clone(),
                    27..32 => Work::Timers,
                    _ => Work::Nothing,
                };
                self.act_with_mishaps(work, rival);
            }
        }
    }

    fn choose(&mut self, code: &str) -> Work {
        loop {
            let mut kind = &KINDS[self.random.weighted(&self.weights)];
            if self.tables[code].is_deleted() && self.random.one_in(2) {
                kind = &RESTORE;
            }
            let mut chooser = Chooser {
                random: &mut self.random,
                table: &self.tables[code],
                copies: &self.copies,
                files: &self.files,
            };
            let Some(order) = chooser.order(kind) else {
                continue;
            };
            if !order.command.opens_table() || self.tables.len() < MOST_TABLES {
                return Work::Order(kind.name, order);
            }
        }
    }

    fn pass_time(&mut self, millis: u64) {
        self.tell(format!("{} s pass", millis / SECOND));
        self.clock.advance(millis);
        for server in &self.servers {
            if self.random.one_in(2) {
                server.scheduler.release_analysis();
            }
        }
        self.act_with_mishaps(Work::Timers, Work::Timers);
    }

    fn pass_days(&mut self, code: &str) {
        let days = self.random.pick(&[1, 3, 3, 25, 31]);
        self.pass_time(days * DAY);
        // Somebody may come back to the table just as its time is up.
        let mut rival = Work::Nothing;
        if self.tables.contains_key(code) && self.random.one_in(2) {
            rival = self.choose(code);
        }
        self.act_with_mishaps(Work::Expiry, rival);
    }

    fn watch(&mut self, code: &str) {
        let server = self.random.below(2);
        self.tell(format!("{code} is followed on server {server}"));
        let mailbox = self.servers[server].send(Call::get(&format!("/api/tables/{code}/live")));
        self.servers[server].scheduler.run_until_idle();
        let code = code.to_owned();
        self.watchers.push(Watcher {
            server,
            code,
            mailbox,
        });
    }

    fn download(&mut self, code: &str) {
        let is_copy = !self.random.one_in(3);
        let path = format!(
            "/api/tables/{code}/{}",
            if is_copy { "copy" } else { "record" }
        );
        let answer = self.servers[self.random.below(2)].call(Call::get(&path));
        self.tell(format!("GET {path}"));
        assert!(answer.is_success(), "a download failed: {answer:?}");
        let table = self.tables[code].clone();
        table.check_keeps_secrets(&answer.body);
        let saved = Rc::new(Saved {
            bytes: answer.body,
            table,
        });
        if is_copy {
            self.copies.push(saved);
        } else {
            self.files.push(saved);
        }
    }

    pub fn mishap(&mut self) -> Option<Mishap> {
        let outage = match self.random.below(60) {
            0 => Outage::FailWrite(StoreError::Unavailable),
            1 => Outage::FailWrite(StoreError::Full),
            2 | 3 => Outage::LoseAnswer,
            4 => Outage::FailRead(self.random.below(4)),
            5 | 6 => return Some(Mishap::Crash(self.random.below(16))),
            _ => return None,
        };
        Some(Mishap::Outage(outage))
    }

    /// Gives `work` to either server and `rival` to the other, and lets things go wrong.
    fn act_with_mishaps(&mut self, work: Work, rival: Work) {
        let mut parts = [work, rival].map(|work| Part {
            work,
            mishap: self.mishap(),
            answer: None,
        });
        if self.random.one_in(2) {
            parts.reverse();
        }
        let versions_before = self.sum_of_versions();
        let parts = self.act(parts);

        // The manual's advice after a 503 or a lost connection is to send the same move again.
        for part in parts {
            let is_in_doubt = part.answer.is_none_or(|answer| answer.status == 503);
            if let Work::Order(_, order) = &part.work
                && matches!(order.command, Command::Move(_))
                && is_in_doubt
            {
                if self.sum_of_versions() != versions_before {
                    self.counts.add("moves sent again after a write");
                }
                self.act_alone(part.work);
            }
        }
    }

    fn sum_of_versions(&self) -> u64 {
        self.tables.values().map(Table::version).sum()
    }

    /// Has one server do `work`, with nothing going wrong.
    pub fn act_alone(&mut self, work: Work) -> Option<Answer> {
        let mut parts = [work, Work::Nothing].map(|work| Part {
            work,
            mishap: None,
            answer: None,
        });
        if self.random.one_in(2) {
            parts.reverse();
        }
        self.act(parts).into_iter().find_map(|part| part.answer)
    }

    /// Runs the `parts`, and then checks all that happened.
    pub fn act(&mut self, parts: [Part; 2]) -> [Part; 2] {
        let parts = self.run_parts(parts);
        self.check_step(&parts);
        parts
    }

    /// Runs both servers until neither has anything left to do, and fills in their answers.
    pub fn run_parts(&mut self, mut parts: [Part; 2]) -> [Part; 2] {
        let mailboxes = [0, 1].map(|index| self.begin(index, &parts[index]));
        self.send_reader(&parts);
        self.loses_notices = self.is_shared && self.random.one_in(2);
        self.interleave(&parts);
        for (index, mailbox) in mailboxes.into_iter().enumerate() {
            self.servers[index].scheduler.hold_timers();
            self.connections[index].set_outage(None);
            parts[index].answer = mailbox.answer();
            if let Some(answer) = &parts[index].answer {
                let is_api_error = !answer.is_success() && answer.body.starts_with(b"{");
                let code = is_api_error.then(|| answer.text("code")).flatten();
                self.tell(format!(
                    "  {index}: {} {}",
                    answer.status,
                    code.unwrap_or_default()
                ));
            }
        }
        parts
    }

    fn begin(&mut self, index: usize, part: &Part) -> Mailbox {
        if let Some(Mishap::Outage(outage)) = part.mishap {
            self.tell(format!("{index}: {outage:?}"));
            self.connections[index].set_outage(Some(outage));
        }
        let server = &self.servers[index];
        match &part.work {
            Work::Nothing => {}
            Work::Timers => server.scheduler.let_timers_ring(),
            Work::Expiry => {
                let service = server.service.clone();
                let expiry = self.expiry;
                let may_fail = part.mishap.is_some();
                server.scheduler.spawn(Box::pin(async move {
                    let outcome = service.delete_expired(expiry).await;
                    assert!(outcome.is_ok() || may_fail, "expiry failed: {outcome:?}");
                }));
                self.tell(format!("{index}: expiry"));
            }
            Work::Order(_, order) => {
                let call = order.to_call();
                let mailbox = server.send(call.clone());
                self.tell(format!("{index}: {}", describe(order, &call)));
                return mailbox;
            }
            Work::Call(call) => {
                let mailbox = server.send(call.clone());
                let body = String::from_utf8_lossy(&call.body);
                self.tell(format!("{index}: {} {body:.200}", call.line));
                return mailbox;
            }
        }
        Mailbox::default()
    }

    /// Now and then somebody opens a table in the middle of a step, so that its loading is a race.
    fn send_reader(&mut self, parts: &[Part; 2]) {
        let is_expiry = parts.iter().any(|part| matches!(part.work, Work::Expiry));
        if !self.random.one_in(if is_expiry { 2 } else { 8 }) {
            return;
        }
        let codes: Vec<String> = self.tables.keys().cloned().collect();
        if let Some(code) = self.random.pick_if_any(&codes) {
            let index = self.random.below(2);
            self.tell(format!("{index}: somebody looks at {code}"));
            self.servers[index].send(Call::get(&shown::paths(code)[0]));
        }
    }

    fn interleave(&mut self, parts: &[Part; 2]) {
        let mut index = self.random.below(2);
        for polls in 0..100_000 {
            for (crashing, part) in parts.iter().enumerate() {
                if part.mishap == Some(Mishap::Crash(polls)) {
                    self.crash(crashing);
                }
            }
            // A server often gets well ahead of the other.
            if self.random.one_in(4) {
                index = 1 - index;
            }
            if self.servers[index].scheduler.is_idle() {
                index = 1 - index;
            }
            let is_at_rest = self.servers[index].scheduler.is_idle();
            if (is_at_rest || self.random.one_in(2)) && self.send_notice() {
                continue;
            }
            if is_at_rest {
                return;
            }
            self.servers[index].scheduler.poll_one();
        }
        panic!("the servers never come to rest");
    }

    /// Tells the other server of a write, if there is one to tell of.
    fn send_notice(&mut self) -> bool {
        let Some((writer, code)) = self.database.next_notice() else {
            return false;
        };
        if !self.loses_notices {
            self.servers[1 - writer].service.table_changed(code, None);
        }
        true
    }
}

fn describe(order: &Order, call: &Call) -> String {
    let sender = order.token.as_ref().map_or("nobody", |token| &token[..4]);
    let body = match &order.command {
        Command::Import(saved)
        | Command::OpenCopy(saved)
        | Command::AddOwnFile(saved)
        | Command::TakeIn(saved, _) => {
            format!(
                "<{} at {}>",
                saved.table.code, saved.table.shown.table.version
            )
        }
        _ => String::from_utf8_lossy(&call.body).replace('\n', "; "),
    };
    format!("{} {body} from {sender}", call.line)
}
