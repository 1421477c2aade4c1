//! What the manual says a table is, in the plainest way.
//!
//! The model does not say whether a command will be accepted, except that its sender must have
//! the right. It says what an accepted one does, and that nothing else changes. It uses none of the
//! product's code. From what the API shows it takes the ids, and how each round went.

mod book;
mod copies;
mod deletion;
mod doubles;
mod people;
mod rights;
mod rounds;
mod seats;
mod sums;

use std::rc::Rc;

use book::Book;
use deletion::Deletion;
use rights::Roles;
use rounds::Play;
use seats::Seat;
use serde_json::{Map, Value};

use crate::{
    command::{Command, Order},
    server::Answer,
    shown::Shown,
};

#[derive(Clone)]
pub struct Table {
    pub code: String,
    pub roles: Roles,
    pub book: Book,
    seats: Vec<Seat>,
    options: Map<String, Value>,
    play: Play,
    /// What the API shows of it now.
    pub shown: Rc<Shown>,
    /// The same for each version so far.
    history: Vec<Rc<Shown>>,
    changed_at: u64,
    deletion: Deletion,
    /// The version at which the seats last changed in a way that the API may not show.
    seating_changed_at: u64,
}

impl Table {
    /// The table that `command` has opened for whoever has `token`.
    pub fn open(code: &str, token: String, command: &Command, shown: Rc<Shown>, now: u64) -> Table {
        let mut table = Table {
            code: code.to_owned(),
            roles: Roles::new(token),
            book: Book::new(code),
            seats: Vec::new(),
            options: shown.table.options.clone(),
            play: Play::default(),
            shown: shown.clone(),
            history: vec![shown.clone()],
            changed_at: now,
            deletion: Deletion::default(),
            seating_changed_at: 0,
        };
        table.play = Play::taken_over(&shown, table.stake());
        match command {
            Command::OpenCopy(saved) => table.open_from_copy(&saved.table),
            Command::Import(saved) => table.open_from_file(&saved.table),
            Command::Open(settings) => table.set_options(settings),
            _ => unreachable!("no other command opens a table"),
        }
        table.take_seats_as_shown(&shown);
        table.compare();
        table
    }

    /// Follows an `order` that was accepted, and after which the API shows `after`. There is no
    /// `answer` if that was lost.
    pub fn carry_out(
        &mut self,
        order: &Order,
        answer: Option<&Answer>,
        after: Rc<Shown>,
        now: u64,
    ) {
        let token = order.token.as_deref();
        assert!(
            self.may(token, &order.command),
            "it was done without the right"
        );
        self.check_is_current(order);

        match &order.command {
            Command::Open(_) | Command::Import(_) | Command::OpenCopy(_) => {
                unreachable!("those name no table")
            }
            Command::SitDown(seat) => {
                let device = self.roles.admit(token, answer);
                self.sit_down(seat, device, &after, now);
            }
            Command::ChangeSeat(seat, change) => {
                self.change_seat(seat - 1, change, token.unwrap(), &after, now)
            }
            Command::RemoveSeat(seat) => self.remove_seat(seat - 1, &after),
            Command::Configure(settings) => self.configure(settings, &after, now),
            Command::Start(date) => self.start(*date, &after),
            Command::Move(text) => self.check_move(text, token, &after),
            Command::Correct(..) => self.check_correction(&after),
            Command::AddEntropy(_) => {}
            Command::Bid => self.roles.bid(token.unwrap(), now),
            Command::DropBid => self.roles.drop_bid(token.unwrap()),
            Command::Settle => self.book.settle(now),
            Command::Delete | Command::Erase => panic!("the table is still there"),
            Command::Restore => self.restore(now),
            Command::AddPast(game) => self.book.add_past(game, answer, &after),
            // The book has all of it, so nothing may change.
            Command::AddOwnFile(saved) => self.add_own_file(&saved.table, &after),
            Command::ChangeResult(id, change) => self.book.change(id, change, &after, now),
            Command::TakeOutPast(id) => self.book.take_out_past(id, now),
            Command::JoinPeople(from, to) => self.join_people(from, to, &after, now),
            Command::PartPeople(id) => self.part_people(id, &after, now),
            Command::TakeIn(saved, query) => self.take_in(&saved.table, query, &after),
            Command::MakeKey => self.roles.make_key(answer),
            Command::DropKey => self.roles.drop_key(),
            Command::UseKey(_) | Command::TakeOwnership(_) => {
                let device = self.roles.admit(token, answer);
                self.roles.give_all_to(device);
            }
        }
        assert!(!self.is_deleted(), "a deleted table took an order");
        self.check_round_is_left_alone(&order.command, &after);
        if !matches!(order.command, Command::TakeIn(..)) {
            self.follow_round(&after, now);
        }
        self.move_on_to(after, now);
    }

    /// Follows a change that nobody asked for: the move of a bot or a timer, or a bid's success.
    pub fn go_on_by_itself(&mut self, after: Rc<Shown>, now: u64) {
        assert!(
            !self.is_deleted(),
            "a deleted table has come back by itself"
        );
        if after.table.round == self.shown.table.round {
            self.roles.let_bid_succeed(now);
        } else {
            self.check_unasked_move(&after);
            self.follow_round(&after, now);
        }
        self.move_on_to(after, now);
    }

    fn move_on_to(&mut self, after: Rc<Shown>, now: u64) {
        if after.table.version > self.shown.table.version {
            self.history.push(after.clone());
            self.changed_at = now;
        }
        self.shown = after;
        self.compare();
    }

    fn compare(&mut self) {
        self.book.label_people(&self.shown);
        self.book.follow_doubles(&self.shown);
        self.book.follow_pots(&self.shown);
        self.match_seats_to_people();
        assert_eq!(self.shown.table.options, self.options, "the options differ");
        self.compare_seats();
        self.book.compare(&self.shown);
    }

    fn set_options(&mut self, settings: &Value) {
        for (key, value) in settings.as_object().unwrap() {
            if let Some(option) = self.options.get_mut(key) {
                *option = value.clone();
            }
        }
        // No evening plays for sweets or presents.
        let is_for_money = self.options["chip_value"] != 0;
        self.options["play_for"] = if is_for_money { "money" } else { "chips" }.into();
    }

    fn configure(&mut self, settings: &Value, after: &Shown, now: u64) {
        self.set_options(settings);
        let next = &after.table.next_round;
        let game = next.preset.as_ref().unwrap_or(&next.game);
        if let Some(wanted) = settings["game"].as_str() {
            assert!(
                self.shown.table.round_in_play().is_none(),
                "the game changed in mid-round"
            );
            assert_eq!(game, wanted, "the game differs");
        }
        if settings["revalue"] == true {
            self.book.revalue(&self.stake(), now);
        }
        if settings["revalue"] == true || after.table.round_in_play().is_some() {
            self.play.stake = self.stake();
        }
    }

    fn stake(&self) -> book::Stake {
        book::Stake {
            chip_value: self.options["chip_value"].as_i64().unwrap(),
            currency: self.options["currency"].as_str().unwrap().to_owned(),
        }
    }

    pub fn version(&self) -> u64 {
        self.first_version() + self.history.len() as u64 - 1
    }

    pub fn first_version(&self) -> u64 {
        self.history[0].table.version
    }

    /// What the API has shown from the version `seen` on.
    fn since(&self, seen: u64) -> &[Rc<Shown>] {
        &self.history[(seen - self.first_version()) as usize..]
    }

    pub fn has_shown(&self, body: &[u8]) -> bool {
        self.history.iter().any(|shown| shown.bodies[0] == body)
    }
}
