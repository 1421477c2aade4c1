//! Who sits where, and with which device.

use serde_json::Value;

use super::{Table, people::PersonId};
use crate::{
    command::SeatChange,
    shown::{self, Shown},
};

#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub id: u32,
    pub name: String,
    /// Who they are, where they are joined to whoever has that name.
    pub person: Option<PersonId>,
    /// `None` for a bot's own seat, and for one that was left.
    device: Option<String>,
    is_open: bool,
    /// A seat that is left in mid-round stays until the next round starts.
    has_left: bool,
    /// Whether whoever left it last was a person.
    was_person: bool,
    bot: Option<String>,
    auto: bool,
    picture: String,
    /// Somebody who does not want to may still sit out, for want of room.
    wants_out: bool,
}

impl Seat {
    pub fn is_held_by(&self, token: Option<&str>) -> bool {
        token.is_some() && self.device.as_deref() == token && !self.is_open
    }

    pub fn is_bot(&self) -> bool {
        self.device.is_none() && self.bot.is_some()
    }

    /// No bot throws real dice for such a seat.
    pub fn is_left_by_person(&self) -> bool {
        self.has_left && self.was_person
    }

    /// Where a seat changes hands, the manual does not say what becomes of these.
    fn take_preferences(&mut self, given: &shown::Seat) {
        self.bot = given.bot.clone();
        self.auto = given.auto;
        self.picture = given.picture.clone();
        self.wants_out &= given.out;
    }
}

/// `name` without the number that tells two people of one name apart.
pub fn without_number(name: &str) -> &str {
    name.split(' ').next().unwrap()
}

impl Table {
    pub fn has_open_seat(&self, name: &str) -> bool {
        self.seats
            .iter()
            .any(|seat| seat.is_open && seat.name == name)
    }

    /// The seats whose players have not left, with their numbers.
    pub fn staying(&self) -> impl Iterator<Item = (usize, &shown::Seat)> {
        let numbered = (1..).zip(&self.shown.table.seats);
        numbered.filter(|(number, _)| !self.seats[number - 1].has_left)
    }

    pub fn sit_down(&mut self, wanted: &Value, device: String, after: &Shown, now: u64) {
        let name = wanted["name"].as_str().unwrap();
        let given = after.table.seats.iter().find(|seat| seat.name == name);
        let given = given.expect("nobody has sat down");
        assert_eq!(
            given.bot.as_deref(),
            wanted["bot"].as_str(),
            "the bot differs"
        );
        let is_new = self.seats.iter().all(|seat| seat.name != name);
        assert!(
            given.out || wanted["out"] != true || !is_new,
            "a guest plays who would not"
        );
        if wanted["returning"] == false && !self.has_open_seat(name) {
            assert!(
                !self.book.has_played(name),
                "a newcomer got somebody's results unasked"
            );
        }

        let index = self.seats.iter().position(|seat| seat.name == name);
        let seat = match index {
            Some(index) => {
                let seat = &mut self.seats[index];
                assert!(
                    seat.is_open || seat.has_left,
                    "somebody's seat was taken from them"
                );
                self.roles.keep_promise(seat.id, &device);
                seat
            }
            None => self.seats.push_mut(Seat {
                id: given.id,
                name: name.to_owned(),
                person: self.book.add_guest(name, &self.shown, after, now),
                ..Seat::default()
            }),
        };
        seat.device = given.bot.is_none().then_some(device);
        seat.is_open = false;
        seat.has_left = false;
        seat.take_preferences(given);
        if wanted["deal_in"] == true {
            self.follow_deal_in(name, after);
        }
    }

    /// The latecomer's seat moves to where they play.
    fn follow_deal_in(&mut self, name: &str, after: &Shown) {
        let round = after.table.round.as_ref().unwrap();
        assert!(
            round.players.iter().any(|player| player == name),
            "nobody was dealt in"
        );
        let from = self.seats.iter().position(|seat| seat.name == name);
        let to = after.table.seats.iter().position(|seat| seat.name == name);
        let mut seat = self.seats.remove(from.unwrap());
        seat.wants_out = false;
        self.seats.insert(to.unwrap(), seat);
    }

    pub fn remove_seat(&mut self, index: usize, after: &Shown) {
        self.seating_changed_at = after.table.version;
        self.roles.promised_seats.remove(&self.seats[index].id);
        let before = &self.shown.table;
        if before.round_in_play().is_none() || before.seats[index].round_seat.is_none() {
            self.seats.remove(index);
            return;
        }
        let seat = &mut self.seats[index];
        if !seat.has_left {
            seat.was_person = !seat.is_bot();
        }
        seat.device = None;
        seat.is_open = false;
        seat.has_left = true;
        seat.wants_out = false;
        seat.take_preferences(&after.table.seats[index]);
    }

    /// A round starts without those who have left, and with real dice without stand-ins.
    pub fn clear_seats(&mut self, has_real_dice: bool) {
        self.seats.retain(|seat| !seat.has_left);
        for seat in &mut self.seats {
            if has_real_dice && !seat.is_bot() {
                seat.bot = None;
            }
        }
    }

    pub fn change_seat(
        &mut self,
        index: usize,
        change: &SeatChange,
        sender: &str,
        after: &Shown,
        now: u64,
    ) {
        let seat = &mut self.seats[index];
        if seat.has_left && !matches!(change, SeatChange::Position(_) | SeatChange::DealIn) {
            seat.bot = after.table.seats[index].bot.clone();
        }
        match change {
            SeatChange::Name(name) => {
                self.book.rename(&seat.name, name, now);
                seat.name = (*name).to_owned();
            }
            SeatChange::Bot(bot) => {
                seat.bot = bot.map(str::to_owned);
                seat.has_left &= bot.is_some();
            }
            SeatChange::Auto(auto) => seat.auto = *auto,
            SeatChange::Out(out) => seat.wants_out = *out,
            SeatChange::Picture(picture) => seat.picture = (*picture).to_owned(),
            SeatChange::Position(number) => {
                seat.bot = after.table.seats[number - 1].bot.clone();
                let seat = self.seats.remove(index);
                return self.seats.insert(number - 1, seat);
            }
            SeatChange::Open(true) => {
                if seat.is_left_by_person() {
                    seat.bot = None;
                }
                seat.is_open = true;
                seat.has_left = false;
            }
            SeatChange::Open(false) => {
                seat.is_open = false;
                self.roles.promised_seats.remove(&seat.id);
            }
            SeatChange::Host if seat.is_open => drop(self.roles.promised_seats.insert(seat.id)),
            SeatChange::Host => {
                let device = seat.device.clone().expect("a bot was made the host");
                self.roles.hand_on(device);
            }
            SeatChange::DealIn => {
                let name = seat.name.clone();
                return self.follow_deal_in(&name, after);
            }
        }
        // Somebody must move for a seat that has neither a bot nor a device.
        if seat.device.is_none() && seat.bot.is_none() && !seat.is_open && !seat.has_left {
            seat.device = Some(sender.to_owned());
        }
    }

    /// Takes the seats that came from a file or a copy. The owner holds those of people, but guests
    /// with phones of their own keep theirs.
    pub fn take_seats_as_shown(&mut self, shown: &Shown) {
        let is_guest = |seat: &Seat| {
            seat.is_open
                || seat
                    .device
                    .as_ref()
                    .is_some_and(|device| *device != self.roles.owner)
        };
        for seat in self.seats.iter().filter(|seat| is_guest(seat)) {
            let is_kept = shown.table.seats.iter().any(|given| given.id == seat.id);
            assert!(is_kept, "a copy took a guest's seat: {}", seat.name);
        }

        let mut seats = Vec::new();
        for given in &shown.table.seats {
            let known = self.seats.iter().find(|seat| seat.id == given.id);
            let mut seat = known.cloned().unwrap_or_default();
            if !is_guest(&seat) {
                let is_owners = shown.owners_seats.contains(&given.id);
                seat.device = is_owners.then(|| self.roles.owner.clone());
                seat.has_left &= !is_owners;
            }
            seat.id = given.id;
            seat.name = given.name.clone();
            seat.take_preferences(given);
            seats.push(seat);
        }
        self.seats = seats;
        self.seating_changed_at = shown.table.version;
    }

    pub fn compare_seats(&mut self) {
        let shown = &self.shown.table.seats;
        let ids: Vec<u32> = self.seats.iter().map(|seat| seat.id).collect();
        let shown_ids: Vec<u32> = shown.iter().map(|seat| seat.id).collect();
        assert_eq!(shown_ids, ids, "the seats differ");
        for (seat, given) in self.seats.iter_mut().zip(shown) {
            let mut names = vec![seat.name.as_str()];
            names.extend(seat.person.as_ref().map(|id| self.book.people.name_of(id)));
            let is_theirs = |name: &&str| without_number(name) == without_number(&given.name);
            if self.book.is_tangled || names.iter().any(is_theirs) {
                seat.name = given.name.clone();
            }
            let is_same = given.name == seat.name
                && given.host == seat.is_held_by(Some(&self.roles.host))
                && given.open == seat.is_open
                && given.bot == seat.bot
                && given.auto == seat.auto
                && given.picture == seat.picture
                && (given.out || !seat.wants_out);
            assert!(is_same, "a seat differs: {given:?} is not {seat:?}");
            let namesakes = shown.iter().filter(|other| other.name == given.name);
            assert_eq!(namesakes.count(), 1, "two seats have one name");
        }
    }
}
