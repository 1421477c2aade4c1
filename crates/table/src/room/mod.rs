//! All of a table that is not its round: the people, the settings and the books.

pub(crate) mod ledger;
pub(crate) mod options;
pub(crate) mod plan;

use std::sync::Arc;

use dicecup_rules::{Bot, Name, Tally};
use serde::{Deserialize, Serialize};

use crate::{Options, Plan};
use crate::{
    fair::{Seed, sha256},
    room::ledger::{Ledger, Payment},
};

/// The pictures that players can pick.
pub const PICTURES: [&str; 12] = [
    "cat", "frog", "bear", "owl", "rabbit", "pig", "fox", "mouse", "panda", "chick", "dog",
    "octopus",
];

/// A phone, a tablet or a program, known by the hash of its token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device(String);

impl Device {
    /// The device that holds this token.
    pub fn of(token: &str) -> Device {
        Device(sha256(token))
    }
}

/// Somebody with a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Who they are, from 1, whatever becomes of their name, their place and their device.
    #[serde(default)]
    pub id: u32,
    /// Their name, which no one else at the table has had.
    pub name: Name,
    /// The device that moves for them.
    pub device: Option<Device>,
    /// The bot that plays the seat, for good or while they are away.
    pub bot: Option<Bot>,
    /// Whether the table rolls for them.
    pub auto: bool,
    /// Whether they sit out the next round.
    pub out: bool,
    /// Whether that is only because the game has no room, so that they are dealt in as soon as it has.
    #[serde(default)]
    pub waiting: bool,
    /// Whether the host has opened the seat, so that whoever joins under its name gets it.
    pub open: bool,
    /// While it is open: the device that held it, which gets it back if the host closes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) last_device: Option<Device>,
    /// While it is open: whether whoever takes it becomes the host.
    #[serde(default)]
    pub(crate) brings_role: bool,
    /// Whether they were removed in mid-round, so that the seat goes when the next round starts.
    pub leaving: bool,
    /// The one of the [`PICTURES`] that they have picked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) picture: Option<String>,
}

impl Player {
    pub(crate) fn new(id: u32, name: Name, device: &Device, bot: Option<Bot>) -> Player {
        let device = bot.is_none().then(|| device.clone());
        Player {
            id,
            name,
            device,
            bot,
            auto: false,
            out: false,
            waiting: false,
            open: false,
            last_device: None,
            brings_role: false,
            leaving: false,
            picture: None,
        }
    }

    /// The picture that they have picked, or else the one that falls to them.
    pub fn picture(&self) -> &str {
        self.picture
            .as_deref()
            .unwrap_or(PICTURES[self.id.saturating_sub(1) as usize % PICTURES.len()])
    }

    /// Whether they do not play the next round, by choice or for lack of room.
    pub fn is_out(&self) -> bool {
        self.out
    }

    /// Whether they will be dealt in as soon as the game has room.
    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// Whether whoever joins under their name gets the seat.
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// Whether the seat goes when the next round starts.
    pub fn is_leaving(&self) -> bool {
        self.leaving
    }

    /// The device that moves for them.
    pub fn device(&self) -> Option<&Device> {
        self.device.as_ref()
    }

    /// Whether they play the next round.
    pub fn is_in(&self) -> bool {
        !self.out && !self.leaving
    }

    /// Whether `device` moves for them.
    pub fn is_held_by(&self, device: Option<&Device>) -> bool {
        device.is_some() && self.device.as_ref() == device
    }
}

/// A player's bid to take over from a host who does not answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    /// The bidder.
    pub device: Device,
    /// When they become the host, unless the host objects.
    pub due: u64,
}

/// All of a table that is not its round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// The host.
    pub host: Device,
    /// The hash of the key in the private link that makes a device the host.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) host_key: Option<Device>,
    /// A bid to take over.
    pub claim: Option<Claim>,
    /// The seats, clockwise.
    pub seats: Vec<Player>,
    /// The next round's game and rules.
    pub plan: Plan,
    /// The host's switches.
    pub options: Options,
    /// What a chip is worth in the latest round.
    pub round_chip_value: u32,
    /// The sign of that worth.
    #[serde(default)]
    pub(crate) round_currency: String,
    /// The id for the next newcomer. Database 1 has no ids, and so 0 here.
    #[serde(default)]
    pub(crate) next_id: u32,
    /// Those who have results here and no seat, with their ids.
    #[serde(default)]
    pub(crate) departed: Vec<(u32, Name)>,
    pub(crate) tally: Tally,
    pub(crate) ledger: Ledger,
    pub(crate) next_seed: Seed,
    pub(crate) entropy: Vec<(Device, String)>,
}

impl Room {
    pub(crate) fn new(host: &Device, plan: Plan, next_seed: Seed) -> Room {
        Room {
            host: host.clone(),
            host_key: None,
            claim: None,
            seats: Vec::new(),
            plan,
            options: Options::default(),
            round_chip_value: 0,
            round_currency: String::new(),
            next_id: 1,
            departed: Vec::new(),
            tally: Tally::default(),
            ledger: Ledger::default(),
            next_seed,
            entropy: Vec::new(),
        }
    }

    /// Brings a room of database 1 up to date. Its people get ids by their places, so every server gives the same.
    pub(crate) fn upgraded(room: &Arc<Room>) -> Arc<Room> {
        if room.next_id > 0 {
            return room.clone();
        }
        let mut room = Room::clone(room);
        (1..)
            .zip(&mut room.seats)
            .for_each(|(id, sitter)| sitter.id = id);
        (room.next_id, room.round_currency) =
            (room.seats.len() as u32 + 1, room.options.currency.clone());
        room.plan.name = room.plan.rules.known_as(room.plan.name);
        room.ledger.upgrade(&room.options.currency);
        room.into()
    }

    /// Gives somebody the last seat. Whoever has been here before is who they were.
    pub(crate) fn seat(&mut self, name: Name, device: &Device, bot: Option<Bot>) -> &mut Player {
        let known = self
            .departed
            .extract_if(.., |(_, known)| *known == name)
            .last()
            .map(|(id, _)| id);
        let id = known.unwrap_or(self.next_id);
        self.next_id = self.next_id.max(id.saturating_add(1));
        self.seats.push_mut(Player::new(id, name, device, bot))
    }

    /// Deals in those who wait, as far as the game has room.
    pub(crate) fn deal_in(&mut self) {
        while let Some(index) = self
            .seats
            .iter()
            .position(|sitter| sitter.waiting)
            .filter(|_| !self.is_full())
        {
            (self.seats[index].out, self.seats[index].waiting) = (false, false);
        }
    }

    /// From the latest round on, a chip is worth what the options say.
    pub(crate) fn adopt_chip_value(&mut self) {
        (self.round_chip_value, self.round_currency) =
            (self.options.chip_value, self.options.currency.clone());
    }

    /// The payments that were last marked as made, the oldest first.
    pub fn settled(&self) -> &[Payment] {
        self.ledger.paid()
    }

    /// Whether there is a private link that makes a device the host.
    pub fn has_host_key(&self) -> bool {
        self.host_key.is_some()
    }

    /// The hash of the next round's seed.
    pub fn next_commit(&self) -> String {
        self.next_seed.commit(0)
    }

    /// Whether `device` is the host's.
    pub fn is_host(&self, device: Option<&Device>) -> bool {
        device == Some(&self.host)
    }

    /// Whether `device` is the host's, or holds a seat.
    pub fn knows(&self, device: Option<&Device>) -> bool {
        self.is_host(device) || self.first_seat_of(device).is_some()
    }

    /// The first seat that `device` holds.
    pub fn first_seat_of(&self, device: Option<&Device>) -> Option<&Player> {
        self.seats.iter().find(|sitter| sitter.is_held_by(device))
    }

    /// The sitter of this name.
    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.seats.iter().find(|sitter| sitter.name == *name)
    }

    /// Whether the next round's game has no room for another player.
    pub fn is_full(&self) -> bool {
        self.lineup().count() >= *self.plan.rules.game().players().end()
    }

    /// Those who will play the next round.
    pub fn lineup(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter(|sitter| sitter.is_in())
    }
}
