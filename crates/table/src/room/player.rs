//! Somebody with a seat, and the states that a seat can be in.

use dicecup_rules::{Bot, Name, Rolls};

use crate::{fair::sha256, records::Id};

/// The pictures that players can pick.
pub const PICTURES: [&str; 12] = [
    "cat", "frog", "bear", "owl", "rabbit", "pig", "fox", "mouse", "panda", "chick", "dog",
    "octopus",
];

/// A phone, a tablet or a program, known by the hash of its token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub(crate) hash: String,
}

impl Device {
    /// The device that holds `token`.
    pub fn of(token: &str) -> Device {
        Device {
            hash: sha256(token),
        }
    }
}

/// How a player takes part in the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Participation {
    /// They play it.
    Playing,
    /// They have chosen not to play it.
    SittingOut,
    /// They want to play it, and will as soon as its game has room.
    Waiting,
}

/// Who holds a seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Holder {
    /// A person's device. If the seat has a bot too, that bot stands in while they are away,
    /// as long as the dice are virtual.
    Device(Device),
    /// The seat's bot, and no person.
    Bot,
    /// Nobody yet: the host has opened the seat, and whoever joins under its name gets it.
    Open {
        /// The device that held it, which gets it back if the host closes it.
        last_device: Option<Device>,
        /// Whether whoever takes it becomes the host.
        brings_host_role: bool,
    },
    /// Nobody any more: its player was removed in mid-round. The seat goes when the next round
    /// starts. Its [`Participation`] counts again if they come back.
    Left {
        /// Whether it was a bot's own seat.
        was_bot: bool,
    },
}

/// Somebody with a seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Who they are, from 1, whatever becomes of their name, their place and their device.
    pub id: u32,
    /// Their name, which is nobody else's at the table or in its record book.
    pub name: Name,
    /// Who they are in the book, where their name does not say: they count as whoever has that
    /// name, and their results keep this id so that the two can be parted again.
    pub(crate) person: Option<Id>,
    /// The bot that makes the seat's moves, for good or while they are away. Any seat can have
    /// one, whoever holds it, but see [`Player::bot_with`].
    pub bot: Option<Bot>,
    /// Whether the table rolls for them.
    pub rolls_automatically: bool,
    pub(crate) participation: Participation,
    pub(crate) holder: Holder,
    /// The one of the [`PICTURES`] that they have picked.
    pub(crate) picture: Option<String>,
}

impl Player {
    /// A player whose seat `device` holds, unless it is a `bot`'s.
    pub(crate) fn new(id: u32, name: Name, device: &Device, bot: Option<Bot>) -> Player {
        let holder = match bot {
            Some(_) => Holder::Bot,
            None => Holder::Device(device.clone()),
        };
        Player {
            id,
            name,
            person: None,
            bot,
            rolls_automatically: false,
            participation: Participation::Playing,
            holder,
            picture: None,
        }
    }

    /// The picture that they have picked, or else the one that falls to them.
    pub fn picture(&self) -> &str {
        match &self.picture {
            Some(picked) => picked,
            None => PICTURES[self.id.saturating_sub(1) as usize % PICTURES.len()],
        }
    }

    /// Whether they play the next round.
    pub fn plays_next_round(&self) -> bool {
        !self.is_out() && !self.has_left()
    }

    /// Whether they do not play the next round, by choice or for lack of room.
    pub fn is_out(&self) -> bool {
        self.participation != Participation::Playing
    }

    /// Whether they will play as soon as the game has room.
    pub fn is_waiting(&self) -> bool {
        self.participation == Participation::Waiting
    }

    /// Whether whoever joins under their name gets the seat.
    pub fn is_open(&self) -> bool {
        matches!(self.holder, Holder::Open { .. })
    }

    /// Whether they have left in mid-round, so that the seat goes when the next round starts.
    pub fn has_left(&self) -> bool {
        matches!(self.holder, Holder::Left { .. })
    }

    /// Whether they have left, or have chosen to sit out.
    pub fn is_away(&self) -> bool {
        self.has_left() || self.participation == Participation::SittingOut
    }

    /// Whether the seat is a bot's own, and not a person's.
    pub fn is_bot(&self) -> bool {
        match &self.holder {
            Holder::Device(_) => false,
            Holder::Bot => true,
            Holder::Open { last_device, .. } => last_device.is_none() && self.bot.is_some(),
            Holder::Left { was_bot } => *was_bot,
        }
    }

    /// The bot that makes the seat's moves where the dice are as `rolls` says. With real dice no
    /// bot takes a person's place.
    pub fn bot_with(&self, rolls: Rolls) -> Option<Bot> {
        if rolls == Rolls::Real && !self.is_bot() {
            return None;
        }
        self.bot
    }

    /// The device that moves for them.
    pub fn device(&self) -> Option<&Device> {
        match &self.holder {
            Holder::Device(device) => Some(device),
            Holder::Bot | Holder::Open { .. } | Holder::Left { .. } => None,
        }
    }

    /// Whether `device` moves for them.
    pub fn is_held_by(&self, device: Option<&Device>) -> bool {
        device.is_some() && self.device() == device
    }

    /// Makes them wait for the next round, unless they play it already.
    pub(crate) fn ask_to_play(&mut self) {
        if self.participation == Participation::SittingOut {
            self.participation = Participation::Waiting;
        }
    }

    /// Parts the seat from its device, so that whoever joins under its name gets it.
    pub(crate) fn open(&mut self) {
        // The bot that was finishing a leaver's round must not come to own their seat.
        if self.has_left() && !self.is_bot() {
            self.bot = None;
        }
        if !self.is_open() {
            self.holder = Holder::Open {
                last_device: self.device().cloned(),
                brings_host_role: false,
            };
        }
    }

    /// Gives an open seat back to the device that held it, or to its bot if none did.
    pub(crate) fn close(&mut self) {
        if let Holder::Open { last_device, .. } = &self.holder {
            self.holder = match last_device {
                Some(device) => Holder::Device(device.clone()),
                None => Holder::Bot,
            };
        }
    }

    /// Leaves the seat for the rest of a round whose dice are as `rolls` says. If they are virtual,
    /// a bot finishes it.
    pub(crate) fn leave(&mut self, rolls: Rolls) {
        self.holder = Holder::Left {
            was_bot: self.is_bot(),
        };
        self.bot = match rolls {
            Rolls::Virtual => self.bot.or(Some(Bot::Casual)),
            Rolls::Real => self.bot_with(rolls),
        };
        self.rolls_automatically = false;
        self.participation = Participation::Playing;
        self.picture = None;
    }

    /// Gives an open or left seat to `device`, which makes its own moves from now on.
    pub(crate) fn hand_to(&mut self, device: &Device) {
        self.holder = Holder::Device(device.clone());
        self.bot = None;
        self.rolls_automatically = false;
    }
}
