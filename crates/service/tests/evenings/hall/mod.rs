//! An evening with a contest. Its organiser and its tables' phones use both servers at once, with
//! the mishaps of any other evening.
//!
//! An order whose answer was lost may or may not have been carried out, and of two that raced either
//! may have come first. So the hall keeps every paper that could be right. After each step the
//! contest must be one of them.

mod choose;
mod order;
mod paper;
mod view;

use std::collections::BTreeMap;

use bytes::Bytes;
use dicecup_service::Credentials;
use dicecup_table::Code;
use serde_json::json;

pub use self::order::KINDS;
use self::{
    order::{Order, Request},
    paper::{Paper, Scores, Table},
    view::View,
};
use crate::{
    evening::{Evening, Part, Work},
    scheduler::SECOND,
    server::{Answer, Call},
    shown,
};

const STEPS: usize = 60;
const GUESTS: usize = 12;
const FIRST_GUESTS: usize = 7;

/// A server tries a failed report again, and catches up with the other, within this time.
const SETTLING_MILLIS: u64 = 5 * SECOND;

pub struct Hall<'a> {
    evening: Evening<'a>,
    code: String,
    organiser: Credentials,
    /// Every paper that could be right.
    papers: Vec<Paper>,
    /// The contest after the last step.
    view: View,
    /// The code of each table that a phone has opened by its pass.
    opened: BTreeMap<Table, String>,
    /// A copy from earlier in the evening.
    copy: Bytes,
}

fn guest(index: usize) -> String {
    format!("Guest {}", index + 1)
}

impl<'a> Hall<'a> {
    pub fn open(mut evening: Evening<'a>) -> Hall<'a> {
        let settings = json!({"game": "farkle", "locked": true});
        let opening = Call::send(
            "POST /api/tables",
            Credentials::Anonymous,
            settings.to_string(),
        );
        let opened = evening.servers[0].call(opening);
        let code = opened.text("code").unwrap();
        let organiser = Credentials::Bearer(opened.text("token").unwrap());

        let names: Vec<String> = (0..FIRST_GUESTS).map(guest).collect();
        let line = format!("PATCH /api/tables/{code}/contest");
        let entry = Call::send(
            &line,
            organiser.clone(),
            json!({ "present": names }).to_string(),
        );
        let view = View::of(&evening.servers[0].call(entry));
        let copy = evening.servers[0].call(Call::get(&format!("/api/tables/{code}/copy")));
        evening.database.take_writes();
        evening.tell(format!("{code} is opened for a contest"));
        Hall {
            evening,
            code,
            organiser,
            papers: vec![Paper::new(names)],
            view,
            opened: BTreeMap::new(),
            copy: copy.body,
        }
    }

    pub fn run(&mut self) {
        for _ in 0..STEPS {
            self.step();
            if self.evening.random.one_in(10) {
                self.check_copy();
            }
        }
        self.check_book();
    }

    fn step(&mut self) {
        let first = self.choose();
        let rival = match self.evening.random.below(10) {
            0..3 => Some(self.choose()),
            3 => Some(first.clone()),
            _ => None,
        };
        let mut orders = [Some(first), rival];
        if self.evening.random.one_in(2) {
            orders.reverse();
        }
        let parts = orders.each_ref().map(|order| Part {
            work: order.as_ref().map_or(Work::Nothing, |order| {
                Work::Call(order.to_call(&self.code, &self.organiser))
            }),
            mishap: self.evening.mishap().or_else(|| self.evening.mishap()),
            answer: None,
        });
        let parts = self.evening.run_parts(parts);
        let written = self.note_writes(&orders);

        let is_calm =
            orders.iter().flatten().count() == 1 && parts.iter().all(|part| part.mishap.is_none());
        let mut sent = Vec::new();
        for (order, part) in orders.iter().zip(&parts) {
            let Some(order) = order else {
                continue;
            };
            self.check_answer(order, part, is_calm);
            if let Order::Organiser(request) = order {
                sent.push((request, part.answer.as_ref()));
            }
        }

        if parts.iter().any(Part::has_crashed) {
            // The phones connect again.
            written.iter().for_each(|code| drop(self.table_at(code)));
        }
        self.settle();
        self.check_contest(&sent);
    }

    /// Notes the tables that the `orders` have opened, and returns every table that was written.
    fn note_writes(&mut self, orders: &[Option<Order>; 2]) -> Vec<String> {
        let mut codes = Vec::new();
        for write in self.evening.database.take_writes() {
            let code = write.code.to_string();
            let is_new = code != self.code && !self.opened.values().any(|known| *known == code);
            if is_new {
                let Some(Order::Scan(table, _)) = &orders[write.server] else {
                    panic!("{code} was opened with nobody asking");
                };
                let earlier = self.opened.insert(table.clone(), code.clone());
                assert_eq!(earlier, None, "one pass has opened two tables");
            }
            codes.push(code);
        }
        codes
    }

    fn check_answer(&mut self, order: &Order, part: &Part, is_calm: bool) {
        let Some(answer) = part.checked_answer() else {
            return;
        };
        self.evening.counts.add_answer(order.kind(), answer);
        match order {
            Order::Guest(_) => assert!(answer.status >= 400, "a guest has run the contest"),
            Order::Organiser(request) if is_calm && answer.is_refusal() => {
                let has_reason = self.papers.iter().any(|paper| !paper.allows(request));
                assert!(has_reason, "it was refused for no reason: {answer:?}");
            }
            _ => {}
        }
    }

    /// Lets a few quiet seconds pass, in which every report must arrive.
    fn settle(&mut self) {
        for _ in 0..2 {
            self.evening.clock.advance(SETTLING_MILLIS);
            self.evening.run_parts([0, 1].map(|_| Part {
                work: Work::Timers,
                mishap: None,
                answer: None,
            }));
        }
    }

    fn ask(&mut self, call: Call) -> Answer {
        let answer = self.evening.servers[self.evening.random.below(2)].call(call);
        assert!(answer.is_success(), "{answer:?}");
        answer
    }

    fn table_at(&mut self, code: &str) -> shown::Table {
        self.ask(Call::get(&shown::paths(code)[0])).parse()
    }

    /// What a new server shows at `rest` of the table `code`. It can write to no other table.
    fn reloaded(&mut self, code: &str, rest: &str) -> Answer {
        let store = self.evening.database.fork(Code::parse(code).unwrap());
        let server = self.evening.reload(store);
        server.call(Call::get(&format!("/api/tables/{code}{rest}")))
    }

    /// The result that each opened table has now, if it has one.
    fn reports(&mut self) -> BTreeMap<Table, Option<Scores>> {
        let mut reports = BTreeMap::new();
        for (table, code) in self.opened.clone() {
            let shown: shown::Table = self.reloaded(&code, "").parse();
            let ended = shown.round.filter(|round| round.places.is_some());
            let scores = ended.map(|round| round.players.into_iter().zip(round.holdings).collect());
            reports.insert(table, scores);
        }
        reports
    }

    fn contest(&mut self) -> View {
        let code = self.code.clone();
        let reloaded = self.reloaded(&code, "/contest");
        let running = self.ask(Call::get(&format!("/api/tables/{code}/contest")));
        assert_eq!(
            running.body, reloaded.body,
            "a server differs from a reload"
        );
        View::of(&reloaded)
    }

    /// Keeps the papers that explain the contest as it is after the requests that were `sent`.
    fn check_contest(&mut self, sent: &[(&Request, Option<&Answer>)]) {
        let mut view = self.contest();
        // A result that was refused while its people sat elsewhere comes when its table is loaded.
        let mut opened = self.opened.keys();
        if opened.any(|table| view.seats(table) && !self.view.seats(table)) {
            self.evening.crash(0);
            self.evening.crash(1);
            for code in self.opened.clone().values() {
                self.table_at(code);
            }
            self.settle();
            view = self.contest();
        }
        self.evening.database.take_writes();
        let reports = self.reports();

        let mut papers = Vec::new();
        for paper in &self.papers {
            // A table's report may have come before the requests too.
            for start in [paper.clone(), paper.with_reports(&reports)] {
                let reversed: Vec<_> = sent.iter().rev().copied().collect();
                papers.extend(ways_on(&start, sent, &view));
                papers.extend(ways_on(&start, &reversed, &view));
            }
        }
        papers = papers
            .iter()
            .map(|paper| paper.with_reports(&reports))
            .collect();
        papers.sort();
        papers.dedup();
        let (right, wrong): (Vec<_>, Vec<_>) =
            papers.into_iter().partition(|paper| view.is_of(paper));
        assert!(!right.is_empty(), "{view:?}\nis none of\n{wrong:?}");

        if right[0].has_reported_result() {
            self.evening.counts.add("steps with a result from a table");
        }
        self.papers = right;
        self.view = view;
    }

    /// The contest's copy opens as the same contest on a server that has never seen it, and brings
    /// a device that has the earlier copy up to date.
    fn check_copy(&mut self) {
        self.evening.tell("A copy is made".to_owned());
        let path = format!("/api/tables/{}/copy", self.code);
        let copy = self.ask(Call::get(&path)).body;
        let elsewhere = self.evening.reload(Default::default());
        let send = |line: &str, sender, body: &Bytes| {
            let answer = elsewhere.call(Call::send(line, sender, body.clone()));
            assert!(answer.is_success(), "a copy is refused: {answer:?}");
            answer
        };
        let opened = send("POST /api/copies", Credentials::Anonymous, &copy);
        let behind = send("POST /api/copies", Credentials::Anonymous, &self.copy);
        let line = format!("POST /api/tables/{}/copies", behind.text("code").unwrap());
        send(
            &line,
            Credentials::Bearer(behind.text("token").unwrap()),
            &copy,
        );

        for table in [opened, behind] {
            let path = format!("/api/tables/{}/contest", table.text("code").unwrap());
            let view = View::of(&elsewhere.call(Call::get(&path)));
            assert!(view.is_of(&self.papers[0]), "a copy has {view:?}");
        }
        self.copy = copy;
    }

    /// Each table's result counts once in the book, however much two look alike.
    fn check_book(&mut self) {
        let path = &shown::paths(&self.code)[2];
        let standings: serde_json::Value = self.ask(Call::get(path)).parse();
        assert_eq!(standings["rounds"], self.papers[0].scores().len());
    }
}

/// Every paper that `start` can have become, if the requests that were `sent` came in that order.
fn ways_on(start: &Paper, sent: &[(&Request, Option<&Answer>)], view: &View) -> Vec<Paper> {
    let mut papers = vec![start.clone()];
    for &(request, answer) in sent {
        let carried_out = papers.iter().filter_map(|paper| paper.after(request, view));
        let carried_out: Vec<Paper> = carried_out.collect();
        match answer {
            Some(answer) if answer.is_success() => papers = carried_out,
            Some(answer) if answer.is_refusal() => {}
            _ => papers.extend(carried_out),
        }
    }
    papers
}
