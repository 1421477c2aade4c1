//! Whatever has happened to a table, its people can go on playing.

use serde_json::json;

use crate::{
    choose::legal_move,
    command::{Command, Order, SeatChange},
    evening::{Evening, Part, Work},
    model::Table,
    scheduler::SECOND,
    server::{Call, Server},
};

/// The most moves that are made to see whether a round goes on.
const LAST_MOVES: usize = 6;

impl Table {
    /// The owner can always get a new round started. This is tried on `fork`, a server whose store
    /// is thrown away.
    pub fn check_way_on(&self, fork: &Server) {
        // The owner's token was in an answer that got lost, which leaves only a copy.
        let Some(owner) = self.roles.owner_token() else {
            return;
        };
        let table = &self.shown.table;
        let attempt = |command: Command, seen: Option<u64>| {
            let order = Order {
                code: self.code.clone(),
                token: Some(owner.to_owned()),
                command,
                seen,
            };
            fork.call(order.to_call())
        };
        let demand = |command: Command, seen: Option<u64>| {
            let answer = attempt(command, seen);
            assert!(answer.is_success(), "the table has no way on: {answer:?}");
        };

        if !self.roles.is_host(Some(owner)) {
            demand(Command::Bid, None);
        }
        if table.round_in_play().is_some() {
            demand(Command::Move("abandon".to_owned()), Some(table.version));
        }
        if attempt(Command::Start(None), None).is_success() {
            return;
        }

        // A sheet without a referee is for people only, and the smallest game seats six.
        let mut playing = 0;
        for (number, seat) in self.staying() {
            let is_in_the_way = seat.bot.is_some() || playing == 6;
            if !is_in_the_way {
                playing += usize::from(!seat.out);
            } else {
                demand(Command::ChangeSeat(number, SeatChange::Out(true)), None);
            }
        }
        for name in ["Yan", "Zoe"].iter().skip(playing) {
            demand(Command::SitDown(json!({ "name": name })), None);
        }
        demand(Command::Start(None), None);
    }
}

impl Evening<'_> {
    /// Once nothing goes wrong any more, each round in play goes on: its bots move by themselves,
    /// and the host can move for anybody else.
    pub fn play_to_the_end(&mut self) {
        self.tell("Nothing goes wrong from here on".to_owned());
        let codes: Vec<String> = self.tables.keys().cloned().collect();
        for code in codes {
            for _ in 0..LAST_MOVES {
                self.make_next_move(&code);
            }
        }
    }

    fn make_next_move(&mut self, code: &str) {
        let table = &self.tables[code];
        let shown = table.shown.clone();
        let Some(round) = shown.table.round_in_play().filter(|_| !table.is_deleted()) else {
            return;
        };
        if round.moves >= self.settings.moves_per_round {
            return;
        }
        if table.is_bot_in_turn() {
            return self.wait_for_bot(code);
        }
        let Some(host) = table.roles.host_token() else {
            return;
        };
        let order = Order {
            code: code.to_owned(),
            token: Some(host.to_owned()),
            command: Command::Move(legal_move(&mut self.random, round)),
            seen: Some(shown.table.version),
        };
        let answer = self.act_alone(Work::Order("move", order)).unwrap();
        // A total may be one that the rules refuse, but no throw or choice is.
        let may_be_illegal = round.preset.is_some() && answer.status == 422;
        assert!(
            answer.is_success() || may_be_illegal,
            "the round is stuck: {answer:?}"
        );
    }

    fn wait_for_bot(&mut self, code: &str) {
        let version = self.tables[code].shown.table.version;
        for _ in 0..5 {
            // A table's bots rest until somebody looks.
            self.servers[0].call(Call::get(&format!("/api/tables/{code}")));
            self.servers[0].scheduler.release_analysis();
            self.clock.advance(20 * SECOND);
            self.act([Work::Timers, Work::Nothing].map(|work| Part {
                work,
                mishap: None,
                answer: None,
            }));
            if self.tables[code].shown.table.version > version {
                return;
            }
        }
        panic!("a bot never moves: {:?}", self.tables[code].shown.table);
    }
}
