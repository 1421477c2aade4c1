//! What must hold after every step.
//!
//! Each write is checked by itself, in the order in which the store took them. A new server loads
//! the table as that write left it, and the model is told which order or timer caused it.

use std::sync::Arc;

use dicecup_table::Code;

use crate::{
    command::{Command, Order},
    database::{Outage, Write},
    evening::{Evening, Mishap, Part, Work},
    memory::MemoryStore,
    model::Table,
    server::{Answer, Call, Server},
    shown::{self, Shown},
};

impl Part {
    pub fn has_crashed(&self) -> bool {
        matches!(self.mishap, Some(Mishap::Crash(_)))
    }

    /// The answer to its request. Only a crash excuses having none, and only an outage a failure.
    pub fn checked_answer(&self) -> Option<&Answer> {
        let Some(answer) = &self.answer else {
            assert!(self.has_crashed(), "a request was never answered");
            return None;
        };
        if answer.status >= 500 {
            let has_outage = matches!(self.mishap, Some(Mishap::Outage(_)));
            assert!(
                answer.status == 503 && has_outage,
                "it failed for no reason: {answer:?}"
            );
        }
        Some(answer)
    }
}

impl Evening<'_> {
    pub fn check_step(&mut self, parts: &[Part; 2]) {
        let writes = self.database.take_writes();
        let to_known = writes
            .iter()
            .filter(|write| self.tables.contains_key(write.code.as_str()));
        let written: Vec<(usize, Code)> =
            to_known.map(|write| (write.server, write.code)).collect();
        for (index, part) in parts.iter().enumerate() {
            if let Work::Order(kind, order) = &part.work {
                let own_writes = writes.iter().filter(|write| write.server == index).count();
                let is_raced = writes.len() > own_writes;
                self.check_answer(kind, order, part, own_writes, is_raced);
            }
        }
        for write in writes {
            let part = &parts[write.server];
            self.check_write(write, part);
        }
        for part in parts {
            self.note_new_table(part);
        }

        for &(writer, code) in &written {
            for (index, part) in parts.iter().enumerate() {
                let has_written_last = index == writer && written.len() == 1;
                let is_told = part.mishap.is_none() && (has_written_last || !self.loses_notices);
                self.check_watchers(code.as_str(), index, is_told);
            }
        }
        for (_, code) in written {
            self.check_a_server(code);
        }
        assert!(
            self.database.take_writes().is_empty(),
            "reading has changed a table"
        );
    }

    fn check_answer(
        &mut self,
        kind: &'static str,
        order: &Order,
        part: &Part,
        writes: usize,
        is_raced: bool,
    ) {
        let Some(answer) = part.checked_answer() else {
            return;
        };
        self.counts.add_answer(kind, answer);
        if is_raced {
            self.counts.add("orders that raced a write");
        }
        if answer.is_refusal() {
            assert_eq!(writes, 0, "a refusal changed something");
        }
        if order.command.opens_table() {
            return;
        }
        // An erasure is a deletion first.
        let most = if matches!(order.command, Command::Erase) {
            2
        } else {
            1
        };
        assert!(writes <= most, "one order was stored {writes} times");
        if writes == 1 && part.mishap == Some(Mishap::Outage(Outage::LoseAnswer)) {
            self.counts.add("lost answers");
        }

        let now = self.clock.now();
        let Some(table) = self.tables.get_mut(&order.code) else {
            return assert!(!answer.is_success(), "a table that is gone took an order");
        };
        // After a race or an outage there is no telling which version of the table an order met.
        if is_raced || part.mishap.is_some() || writes > 0 {
            return;
        }
        // A table that has changed too often is written out afresh, which outdates everything.
        if answer.status == 409 && self.settings.changes_per_round < 10 {
            return;
        }
        if answer.is_refusal() {
            table.check_refusal(order, answer, now);
        } else if answer.is_success() {
            // Nothing was stored, so what was asked for must have been so already.
            table.carry_out(order, Some(answer), table.shown.clone(), now);
        }
    }

    pub fn reload(&mut self, store: MemoryStore) -> Server {
        Server::start(
            &self.settings,
            Arc::new(store),
            &self.clock,
            self.random.next(),
        )
    }

    fn check_write(&mut self, write: Write, part: &Part) {
        let code = write.code.as_str();
        // Nobody has been told of a table whose opening is under way, or has failed.
        if !self.tables.contains_key(code) {
            return;
        }
        self.counts.add("writes");
        if write.after.length(write.code) == 0 {
            return self.check_erasure(code, part);
        }
        let reloaded = self.reload(write.after);
        let Some(mut shown) = Shown::by(&reloaded, code) else {
            return self.check_deletion(code, part);
        };
        self.tell(format!(
            "  {} stored {code} at {}",
            write.server, shown.table.version
        ));

        let now = self.clock.now();
        let table = self.tables.get_mut(code).unwrap();
        assert_eq!(
            shown.table.version,
            table.version() + 1,
            "a version is left out"
        );
        match &part.work {
            Work::Order(_, order) if order.code == code => {
                let answer = part.answer.as_ref().filter(|answer| answer.is_success());
                if let Some(answer) = answer {
                    check_acknowledged_table(answer, &shown);
                }
                if matches!(order.command, Command::TakeIn(..)) {
                    shown.owners_seats = seats_of_owner(order, &reloaded);
                }
                table.carry_out(order, answer, shown.into(), now);
            }
            Work::Timers => table.go_on_by_itself(shown.into(), now),
            _ => panic!("{code} was changed with nobody asking"),
        }
        if table.book.is_tangled {
            self.counts.add("writes to a tangled book");
        }
        table.check_way_on(&reloaded);
    }

    fn check_deletion(&mut self, code: &str, part: &Part) {
        self.tell(format!("  {code} is deleted"));
        let now = self.clock.now();
        let table = self.tables.get_mut(code).unwrap();
        match &part.work {
            Work::Order(_, order) if order.code == code => table.delete(order, now),
            Work::Expiry => table.expire(self.expiry, now),
            _ => panic!("{code} was deleted with nobody asking"),
        }
    }

    fn check_erasure(&mut self, code: &str, part: &Part) {
        self.tell(format!("  {code} is erased"));
        let table = self.tables.remove(code).unwrap();
        match &part.work {
            Work::Order(_, order) if order.code == code => table.check_erasure(order),
            Work::Expiry => {
                self.counts.add("tables expired");
                table.check_time_is_up(self.clock.now());
            }
            _ => panic!("{code} was erased with nobody asking"),
        }
    }

    fn table_on_show(&self, code: &str) -> Option<&Table> {
        self.tables.get(code).filter(|table| !table.is_deleted())
    }

    /// Somebody follows a link that only reads. It shows the standings and never the code, and
    /// ends with its table.
    pub fn read_by_link(&mut self, code: &str) {
        self.tell(format!("{code} is read by its link"));
        let server = &self.servers[self.random.below(2)];
        let table = self.tables.get_mut(code).unwrap();
        let text_at = |path: &str| {
            let answer = server.call(Call::get(path));
            answer
                .is_success()
                .then(|| String::from_utf8_lossy(&answer.body).into_owned())
        };
        if let Some(page) = text_at(&format!("/t/{code}/records")) {
            let (_, link) = page
                .split_once("http://dice.test/r/")
                .expect("no link is offered");
            table
                .roles
                .note_reading_key(link.split('/').next().unwrap());
        }
        let Some(key) = &table.roles.reading_key else {
            return assert!(table.is_deleted(), "the records cannot be read");
        };
        let page = text_at(&format!("/r/{key}/records"));
        let standings = text_at(&format!("/api/standings?tables={key}"));
        assert!(
            text_at(&format!("/api/tables/{key}")).is_none(),
            "a key works as a code"
        );
        if table.is_deleted() {
            return assert!(page.or(standings).is_none(), "a link reads a deleted table");
        }
        assert!(
            !page.unwrap().contains(code),
            "a link that only reads shows the code"
        );
        assert_same(
            standings.unwrap().as_bytes(),
            &table.shown.bodies[2],
            "a link is behind",
        );
        self.counts.add("links read");
    }

    fn note_new_table(&mut self, part: &Part) {
        let (Work::Order(_, order), Some(answer)) = (&part.work, &part.answer) else {
            return;
        };
        if !order.command.opens_table() || !answer.is_success() {
            return;
        }
        let code = answer.text("code").unwrap();
        let token = answer.text("token").unwrap();
        self.tell(format!("  {code} is opened for {}", &token[..4]));
        let reloaded = self.reload(self.database.fork(Code::parse(&code).unwrap()));
        let shown = Shown::by(&reloaded, &code).expect("a new table is not stored");
        let table = Table::open(&code, token, &order.command, shown.into(), self.clock.now());
        table.check_way_on(&reloaded);
        self.tables.insert(code, table);
    }

    /// A server that has been running must show what a reload has shown.
    fn check_a_server(&mut self, code: Code) {
        // Asking makes a server catch up, so at times it is left as it is for the next step.
        if self.random.one_in(3) {
            return;
        }
        let index = self.random.below(2);
        let which = self.random.pick(&[0, 0, 1, 2]);
        let path = &shown::paths(code.as_str())[which];
        let answer = self.servers[index].call(Call::get(path));
        match self.table_on_show(code.as_str()) {
            Some(table) => {
                let what = format!("a server differs from a reload: {index} at {path}");
                assert_same(&answer.body, &table.shown.bodies[which], &what);
            }
            None => assert_eq!(
                answer.status, 404,
                "a server shows a deleted table: {index}"
            ),
        }
    }

    /// Nobody is ever shown what is not stored, and whoever `is_told` is shown the latest.
    fn check_watchers(&self, code: &str, server: usize, is_told: bool) {
        for watcher in &self.watchers {
            if watcher.server != server || watcher.code != code {
                continue;
            }
            let message = watcher
                .mailbox
                .answer()
                .expect("a follower was sent nothing");
            let Some(table) = self.table_on_show(code) else {
                assert!(
                    message.status == 404 || !is_told,
                    "a follower missed a deletion"
                );
                continue;
            };
            // A follower is not told that a deleted table has come back.
            if message.status == 404 && table.was_ever_deleted() {
                continue;
            }
            if is_told {
                assert_same(
                    &message.body,
                    &table.shown.bodies[0],
                    "a follower is behind",
                );
            } else {
                assert!(
                    table.has_shown(&message.body),
                    "a follower saw what was never stored"
                );
            }
        }
    }
}

/// The seats of the owner, who has sent `order`. They become the host on `fork` to show that.
fn seats_of_owner(order: &Order, fork: &Server) -> Vec<u32> {
    let bid = Order {
        command: Command::Bid,
        seen: None,
        ..order.clone()
    };
    fork.call(bid.to_call())
        .parse::<shown::Table>()
        .hosts_seats()
}

/// An answer that is a table must be the table that was stored.
fn check_acknowledged_table(answer: &Answer, stored: &Shown) {
    let is_table = answer
        .body
        .windows(14)
        .any(|bytes| bytes == b"\"round_number\"");
    if is_table {
        assert_same(
            &answer.body,
            &stored.bodies[0],
            "an answer differs from a reload",
        );
    }
}

/// Shows two bodies from just before the place at which they differ.
fn assert_same(given: &[u8], reloaded: &[u8], what: &str) {
    if given == reloaded {
        return;
    }
    let same = given
        .iter()
        .zip(reloaded)
        .take_while(|(one, other)| one == other);
    let start = same.count().saturating_sub(40);
    let [given, reloaded] = [given, reloaded].map(|body| String::from_utf8_lossy(&body[start..]));
    panic!("{what}: {given:.120} is not {reloaded:.120}");
}
