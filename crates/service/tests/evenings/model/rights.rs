//! Who may do what, and when a command comes too late.

use std::collections::BTreeSet;

use super::Table;
use crate::{
    command::{Command, Order, SeatChange},
    scheduler::SECOND,
    server::Answer,
    shown,
};

const TAKEOVER_WAIT: u64 = 30 * SECOND;

#[derive(Clone)]
struct Bid {
    device: String,
    made_at: u64,
}

/// A device is known by its token. One that never heard its token has a made-up name.
#[derive(Clone)]
pub struct Roles {
    pub owner: String,
    pub host: String,
    bid: Option<Bid>,
    /// The ids of the open seats that bring the host's role to whoever takes them.
    pub promised_seats: BTreeSet<u32>,
    /// The key of the private host link, if anybody has heard it.
    key: Option<String>,
    /// Every token and key that the table has given out, even those that no longer work.
    pub tokens: Vec<String>,
    pub keys_made: Vec<String>,
    pub reading_key: Option<String>,
    lost_tokens: usize,
}

impl Roles {
    pub fn new(token: String) -> Roles {
        Roles {
            owner: token.clone(),
            host: token.clone(),
            bid: None,
            promised_seats: BTreeSet::new(),
            key: None,
            tokens: vec![token],
            keys_made: Vec::new(),
            reading_key: None,
            lost_tokens: 0,
        }
    }

    pub fn is_host(&self, token: Option<&str>) -> bool {
        token == Some(&self.host)
    }

    pub fn is_owner(&self, token: Option<&str>) -> bool {
        token == Some(&self.owner)
    }

    pub fn owner_token(&self) -> Option<&str> {
        self.tokens.contains(&self.owner).then_some(&self.owner)
    }

    pub fn host_token(&self) -> Option<&str> {
        self.tokens.contains(&self.host).then_some(&self.host)
    }

    /// The device that sent `token`, or else the new one that the `answer` names.
    pub fn admit(&mut self, token: Option<&str>, answer: Option<&Answer>) -> String {
        let given = answer.map(|answer| answer.text("token").unwrap());
        if let Some(token) = token {
            assert!(
                given.is_none_or(|given| given == token),
                "a device's token has changed"
            );
            return token.to_owned();
        }
        let Some(given) = given else {
            self.lost_tokens += 1;
            return format!("lost {}", self.lost_tokens);
        };
        assert!(
            !self.tokens.contains(&given),
            "a newcomer got somebody's token"
        );
        self.tokens.push(given.clone());
        given
    }

    /// What a host has promised lapses with their role.
    fn make_host(&mut self, device: String) {
        if device != self.host {
            self.promised_seats.clear();
        }
        self.bid.take_if(|bid| bid.device == device);
        self.host = device;
    }

    pub fn give_all_to(&mut self, device: String) {
        self.owner = device.clone();
        self.make_host(device);
    }

    /// The host passes on what they have.
    pub fn hand_on(&mut self, device: String) {
        if self.host == self.owner {
            self.owner = device.clone();
        }
        self.make_host(device);
    }

    /// `device` has taken the seat with this id.
    pub fn keep_promise(&mut self, seat: u32, device: &str) {
        if self.promised_seats.remove(&seat) {
            self.hand_on(device.to_owned());
        }
    }

    pub fn bid(&mut self, device: &str, now: u64) {
        if device == self.host || device == self.owner {
            self.bid = None;
            return self.make_host(device.to_owned());
        }
        // Asking again does not start the wait again.
        if self.bid.as_ref().is_none_or(|bid| bid.device != device) {
            let device = device.to_owned();
            self.bid = Some(Bid {
                device,
                made_at: now,
            });
        }
    }

    pub fn drop_bid(&mut self, device: &str) {
        self.bid
            .take_if(|bid| bid.device == device || self.host == device);
    }

    pub fn forget_bid(&mut self) {
        self.bid = None;
    }

    /// Whoever has that key will also try it as a token.
    pub fn note_reading_key(&mut self, key: &str) {
        if self.reading_key.is_none() {
            self.tokens.push(key.to_owned());
        }
        let first = self.reading_key.get_or_insert(key.to_owned());
        assert_eq!(first, key, "the link that only reads has changed");
    }

    pub fn let_bid_succeed(&mut self, now: u64) {
        let bid = self
            .bid
            .take()
            .expect("the table changed by itself, with no move and no bid");
        assert!(now >= bid.made_at + TAKEOVER_WAIT, "a bid succeeded early");
        self.make_host(bid.device);
    }

    pub fn make_key(&mut self, answer: Option<&Answer>) {
        self.key = answer.map(|answer| answer.text("key").unwrap());
        self.keys_made.extend(self.key.clone());
    }

    pub fn drop_key(&mut self) {
        self.key = None;
    }
}

impl Table {
    fn knows(&self, token: Option<&str>) -> bool {
        self.roles.is_host(token)
            || self.roles.is_owner(token)
            || self.seats.iter().any(|seat| seat.is_held_by(token))
    }

    /// Whether the device with `token` has the right to this `command`, by the table in api.md.
    pub fn may(&self, token: Option<&str>, command: &Command) -> bool {
        let is_host = self.roles.is_host(token);
        let is_owner = self.roles.is_owner(token);
        let holds = |number: usize| {
            let seat = self.seats.get(number - 1);
            is_host || seat.is_some_and(|seat| seat.is_held_by(token))
        };
        match command {
            Command::Open(_) | Command::Import(_) | Command::OpenCopy(_) => true,
            Command::SitDown(seat) if seat["bot"].is_string() || seat["deal_in"] == true => is_host,
            Command::SitDown(seat) => {
                let is_awaited = self.has_open_seat(seat["name"].as_str().unwrap());
                self.options["locked"] == false || is_host || is_awaited
            }
            Command::ChangeSeat(
                _,
                SeatChange::Position(_)
                | SeatChange::Open(_)
                | SeatChange::Host
                | SeatChange::DealIn,
            ) => is_host,
            Command::ChangeSeat(seat, _) | Command::RemoveSeat(seat) => holds(*seat),
            Command::Move(text) => is_host || self.may_move(token, text),
            Command::Correct(..) => is_host || self.is_in_round(token),
            Command::AddEntropy(_) | Command::Bid | Command::DropBid => self.knows(token),
            Command::Configure(settings) if settings["revalue"] == true => is_host && is_owner,
            Command::Configure(_) | Command::Start(_) | Command::Settle => is_host,
            Command::TakeOwnership(is_keeper) => *is_keeper,
            Command::UseKey(key) => self.roles.key.as_ref() == Some(key),
            Command::Delete
            | Command::Erase
            | Command::Restore
            | Command::AddPast(_)
            | Command::AddOwnFile(_)
            | Command::ChangeResult(..)
            | Command::TakeOutPast(_)
            | Command::JoinPeople(..)
            | Command::PartPeople(_)
            | Command::TakeIn(..)
            | Command::MakeKey
            | Command::DropKey => is_owner,
        }
    }

    /// A refusal that blames the sender, or the version that they saw, must be true.
    pub fn check_refusal(&self, order: &Order, answer: &Answer, now: u64) {
        let token = order.token.as_deref();
        let code = answer.text("code").unwrap();
        if self.is_deleted() {
            let is_about_deletion = matches!(order.command, Command::Restore | Command::Erase);
            let is_due =
                is_about_deletion && self.roles.is_owner(token) && self.can_be_restored(now);
            assert!(!is_due, "an owner was refused their deleted table: {code}");
            return assert_eq!(answer.status, 404, "a deleted table is still there");
        }
        assert_ne!(code, "no-table", "the table is said to be gone");
        if matches!(answer.status, 401 | 403) && self.is_right_certain(order) {
            assert!(
                !self.may(token, &order.command),
                "a right was denied: {code}"
            );
        }
        if code == "stale" || code == "outdated" {
            let seen = order
                .seen
                .expect("no version was named, but it is outdated");
            assert!(
                self.may_be_outdated(&order.command, seen),
                "it is {code} for no reason"
            );
        }
    }

    /// The model does not know whose each entry of a round is, nor which of its finished rounds and
    /// its names are closed to a host who has taken over. And a token that no longer works is
    /// refused even where none is needed.
    fn is_right_certain(&self, order: &Order) -> bool {
        if order.token.is_some() && !self.knows(order.token.as_deref()) {
            return false;
        }
        let is_host = self.roles.is_host(order.token.as_deref());
        let is_owner = self.roles.is_owner(order.token.as_deref());
        let may_revise = is_host && (is_owner || self.shown.table.round_in_play().is_some());
        match &order.command {
            Command::Move(text) if text != "undo" && self.shown.table.round_in_play().is_some() => {
                true
            }
            Command::Move(_) | Command::Correct(..) => may_revise,
            Command::ChangeSeat(_, SeatChange::Name(_)) => is_owner || !is_host,
            _ => true,
        }
    }

    /// Whether anything that `command` is about may have changed since the version `seen`.
    fn may_be_outdated(&self, command: &Command, seen: u64) -> bool {
        let now = &self.shown.table;
        let was_ever = |differs: &dyn Fn(&shown::Table) -> bool| {
            let mut versions = self.since(seen).iter().map(|shown| &shown.table);
            self.seating_changed_at > seen
                || versions.any(|then| then.round_number != now.round_number || differs(then))
        };
        match command {
            Command::Move(text) if text == "abandon" => {
                was_ever(&|then| then.round_in_play().is_none())
            }
            Command::Move(_) | Command::Correct(..) => self.play.changed_at > seen,
            Command::SitDown(_) | Command::ChangeSeat(_, SeatChange::Position(_)) => {
                was_ever(&|then| then.seats != now.seats)
            }
            Command::ChangeSeat(number, _) | Command::RemoveSeat(number) => {
                was_ever(&|then| then.seats.get(number - 1) != now.seats.get(number - 1))
            }
            Command::Configure(settings)
                if settings["game"].is_null() && settings["revalue"].is_null() =>
            {
                false
            }
            _ => now.version > seen,
        }
    }

    /// An accepted order must have been about what its sender saw.
    pub fn check_is_current(&self, order: &Order) {
        let Some(seen) = order.seen else {
            return;
        };
        let then = &self.since(seen)[0].table;
        let now = &self.shown.table;
        match &order.command {
            Command::Move(text) if text == "abandon" => {
                assert_eq!(
                    then.round_number, now.round_number,
                    "another round was abandoned"
                );
            }
            Command::Move(_) | Command::Correct(..) => {
                assert!(self.play.moved_at <= seen, "a stale move was accepted");
            }
            Command::ChangeSeat(number, _) | Command::RemoveSeat(number) => {
                let meant = then.seats.get(number - 1).map(|seat| seat.id);
                assert_eq!(
                    meant,
                    Some(now.seats[number - 1].id),
                    "another seat was changed"
                );
            }
            Command::Settle => {
                let total = |debts: &[shown::Payment]| -> i64 {
                    debts.iter().map(|debt| debt.amount).sum()
                };
                let is_as_seen = total(&then.debts) == total(&now.debts);
                assert!(
                    is_as_seen || now.debts.is_empty(),
                    "unseen debts were settled"
                );
            }
            _ => {}
        }
    }

    pub fn check_keeps_secrets(&self, download: &[u8]) {
        let text = std::str::from_utf8(download).unwrap();
        for secret in self.roles.tokens.iter().chain(&self.roles.keys_made) {
            assert!(!text.contains(secret), "a download has a token or a key");
        }
    }
}
