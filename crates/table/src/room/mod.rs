//! All of a table that is neither its round nor its record book: the seats and the settings.

mod options;
mod plan;
mod player;

use std::collections::{BTreeSet, HashMap};

use dicecup_rules::{Bot, Game, Name};

pub use options::{Options, Pace, PlayFor};
pub(crate) use plan::ChangedPlan;
pub use plan::Plan;
pub use player::{Device, PICTURES, Player};
pub(crate) use player::{Holder, Participation};

use crate::{
    Refusal,
    contest::ContestLink,
    fair::Seed,
    records::{Book, ChipValue, Id},
};

/// How many of those who have left get their seat's id back if they return.
const MAX_DEPARTED: usize = 250;

/// The most seats at a table: as many as the largest game takes.
pub(crate) fn max_seats() -> usize {
    let most_players = Game::ALL.iter().map(|game| *game.players().end());
    most_players.max().unwrap_or(0)
}

/// A player's bid to take over from a host who does not answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    /// The bidder.
    pub device: Device,
    /// When they become the host, unless the host objects.
    pub due: u64,
}

/// Somebody who has results at the table and no seat. They get their id back if they return.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Departed {
    pub id: u32,
    pub name: Name,
}

impl From<&Player> for Departed {
    fn from(player: &Player) -> Departed {
        Departed {
            id: player.id,
            name: player.name.clone(),
        }
    }
}

/// What one device has added to the next round's seed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AddedEntropy {
    pub device: Device,
    /// Hex digits in lower case.
    pub digits: String,
}

/// All of a table that is neither its round nor its record book.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// The host, who runs the game.
    pub host: Device,
    /// Whoever opened the table, was handed it or used the host link. A player who takes over
    /// becomes the host, and not the owner.
    pub(crate) owner: Device,
    /// What tells this table from every other, also from one that was opened from its copy.
    pub(crate) table_id: Id,
    /// The id of its record book, and of any that were joined with that.
    pub(crate) book_ids: BTreeSet<Id>,
    /// The hash of the key in the private link that makes a device the host.
    pub(crate) host_key: Option<Device>,
    /// When its owner deleted the table, unless they have brought it back.
    pub(crate) deleted_at: Option<u64>,
    /// A bid to take over.
    pub claim: Option<Claim>,
    /// The seats, clockwise.
    pub seats: Vec<Player>,
    /// The next round's game and rules.
    pub plan: Plan,
    /// The host's switches.
    pub options: Options,
    /// When the options last changed. Of a table and its copy, the later keeps its own.
    pub(crate) options_changed_at: u64,
    /// When the plan or the seats last changed.
    pub(crate) lineup_changed_at: u64,
    /// What a chip is worth in the latest round.
    pub(crate) round_chip_value: ChipValue,
    /// The id for the next newcomer.
    pub(crate) next_id: u32,
    pub(crate) departed: Vec<Departed>,
    /// The secret seed of the next round. Its hash is public already.
    pub(crate) next_seed: Seed,
    pub(crate) entropy: Vec<AddedEntropy>,
    /// What the passes of its contest's tables follow from. It is never revealed, nor copied.
    pub(crate) pass_secret: Option<Seed>,
    /// The contest for which the table was opened.
    pub contest_link: Option<ContestLink>,
}

impl Room {
    /// A room with no seats yet.
    pub(crate) fn new(host: &Device, plan: Plan, next_seed: Seed) -> Room {
        let commit = next_seed.commit(0);
        Room {
            host: host.clone(),
            owner: host.clone(),
            table_id: Id::of(&format!("table {commit}")),
            book_ids: BTreeSet::from([Id::of(&format!("book {commit}"))]),
            host_key: None,
            deleted_at: None,
            claim: None,
            seats: Vec::new(),
            plan,
            options: Options::default(),
            options_changed_at: 0,
            lineup_changed_at: 0,
            round_chip_value: ChipValue::default(),
            next_id: 1,
            departed: Vec::new(),
            next_seed,
            entropy: Vec::new(),
            pass_secret: None,
            contest_link: None,
        }
    }

    /// The ids by which its record book is known.
    pub fn book_ids(&self) -> impl Iterator<Item = Id> {
        self.book_ids.iter().copied()
    }

    /// The one of those from which the ids of new people and past games follow.
    pub(crate) fn book_id(&self) -> Id {
        self.book_ids.first().copied().unwrap_or_default()
    }

    /// Notes what has changed, at the time `now`, since it was as `before`.
    pub(crate) fn note_changes_since(&mut self, before: &Room, now: u64) {
        if self.options != before.options {
            self.options_changed_at = now.max(before.options_changed_at + 1);
        }
        if !self.has_lineup_of(before) {
            self.lineup_changed_at = now.max(before.lineup_changed_at + 1);
        }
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

    /// Whether `device` is the owner's.
    pub fn is_owner(&self, device: Option<&Device>) -> bool {
        device == Some(&self.owner)
    }

    /// Refuses any `device` but the owner's.
    pub fn check_owner(&self, device: Option<&Device>) -> Result<(), Refusal> {
        if self.is_owner(device) {
            Ok(())
        } else if self.is_host(device) {
            Err(Refusal::OwnerOnly)
        } else if self.knows(device) {
            Err(Refusal::HostOnly)
        } else {
            Err(Refusal::Stranger)
        }
    }

    /// Makes `device` the host. Whatever another host has promised lapses.
    pub(crate) fn make_host(&mut self, device: &Device) {
        if self.host == *device {
            return;
        }
        for player in &mut self.seats {
            if let Holder::Open {
                brings_host_role, ..
            } = &mut player.holder
            {
                *brings_host_role = false;
            }
        }
        self.host = device.clone();
    }

    /// Passes the host's role to `device`. A host who owns the table hands that on too.
    pub(crate) fn hand_on(&mut self, device: &Device) {
        if self.host == self.owner {
            self.owner = device.clone();
        }
        self.make_host(device);
    }

    /// Makes `device` the owner and the host.
    pub(crate) fn give_to(&mut self, device: &Device) {
        self.owner = device.clone();
        self.make_host(device);
    }

    /// Whether `device` is the host's or the owner's, or holds a seat.
    pub fn knows(&self, device: Option<&Device>) -> bool {
        self.is_host(device) || self.is_owner(device) || self.first_seat_of(device).is_some()
    }

    /// The first seat that `device` holds.
    pub fn first_seat_of(&self, device: Option<&Device>) -> Option<&Player> {
        self.seats.iter().find(|player| player.is_held_by(device))
    }

    /// The player who has this `name`.
    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.seats.iter().find(|player| player.name == *name)
    }

    /// Whether the next round's game has no room for another player.
    pub fn is_full(&self) -> bool {
        self.lineup().count() >= self.plan.max_players()
    }

    /// The names of the people who have a seat, without the bots.
    pub fn people(&self) -> impl Iterator<Item = &Name> {
        let people = self.seats.iter().filter(|player| !player.is_bot());
        people.map(|player| &player.name)
    }

    /// Those who will play the next round.
    pub fn lineup(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter(|player| player.plays_next_round())
    }

    /// The index in `seats` of the player who has this `name`.
    pub(crate) fn index_of(&self, name: &Name) -> Option<usize> {
        self.seats.iter().position(|player| player.name == *name)
    }

    /// Gives `name` the last seat, which `device` holds unless it is a `bot`'s.
    pub(crate) fn add_seat(
        &mut self,
        name: Name,
        device: &Device,
        bot: Option<Bot>,
    ) -> &mut Player {
        // Whoever has been here before is who they were.
        let id = match self.departed.iter().rfind(|known| known.name == name) {
            Some(known) => known.id,
            None => self.next_id,
        };
        self.departed.retain(|known| known.name != name);
        self.next_id = self.next_id.max(id.saturating_add(1));
        self.seats.push_mut(Player::new(id, name, device, bot))
    }

    /// Lets those who wait play the next round, as far as its game has room.
    pub(crate) fn admit_waiting_players(&mut self) {
        for index in 0..self.seats.len() {
            if self.seats[index].is_waiting() && !self.is_full() {
                self.seats[index].participation = Participation::Playing;
            }
        }
    }

    /// Takes away the seats of those who left during the round.
    pub(crate) fn clear_left_seats(&mut self) {
        for player in self.seats.extract_if(.., |player| player.has_left()) {
            self.departed.push(Departed::from(&player));
        }
    }

    /// Forgets whoever has gone without entering the `book`, or went very long ago.
    pub(crate) fn forget_those_without_results(&mut self, book: &Book) {
        self.departed
            .retain(|person| book.person_named(&person.name).is_some());
        let too_many = self.departed.len().saturating_sub(MAX_DEPARTED);
        self.departed.drain(..too_many);
    }

    /// Gives everybody the name that `renames` has for theirs.
    pub(crate) fn relabel(&mut self, renames: &HashMap<Name, Name>) {
        let starter = renames
            .iter()
            .find(|(from, _)| self.plan.is_started_by(from));
        if let Some((from, to)) = starter
            && from.as_str() != to.as_str()
        {
            self.plan.first = Some(to.to_string());
        }
        let seated = self.seats.iter_mut().map(|player| &mut player.name);
        let departed = self.departed.iter_mut().map(|person| &mut person.name);
        for name in seated.chain(departed) {
            if let Some(new_name) = renames.get(name) {
                *name = new_name.clone();
            }
        }
        // Whoever was away may have been joined with somebody who has a seat.
        let seats = &self.seats;
        self.departed
            .retain(|person| !seats.iter().any(|player| player.name == person.name));
    }

    /// How many of those who came to the table before `player` have the same picture.
    pub fn earlier_with_picture_of(&self, player: &Player) -> usize {
        let earlier = self.seats.iter().filter(|other| other.id < player.id);
        earlier
            .filter(|other| !other.is_bot() && other.picture() == player.picture())
            .count()
    }

    /// From the latest round on, a lost chip is a debt of what the options say.
    pub(crate) fn adopt_chip_value(&mut self) {
        let hundredths = if self.options.paid_first {
            0
        } else {
            self.options.chip_value
        };
        self.round_chip_value = ChipValue {
            hundredths,
            currency: self.options.currency.clone(),
        };
    }
}
