//! All of a table that is not its round: the people, the settings and the debts.

mod ledger;
mod options;
mod plan;
mod player;

use dicecup_rules::{Bot, Game, Name, Tally};

pub use ledger::Payment;
pub(crate) use ledger::{Account, Amounts, ChipValue, Ledger};
pub use options::{Options, Pace};
pub(crate) use plan::ChangedPlan;
pub use plan::Plan;
pub use player::{Device, PICTURES, Player};
pub(crate) use player::{Holder, Participation};

use crate::fair::Seed;

/// The most people who can have a line in one table's tally.
pub(crate) const MAX_NAMES: usize = 250;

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

/// What one device has added to the next round's seed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AddedEntropy {
    pub device: Device,
    /// Hex digits in lower case.
    pub digits: String,
}

/// All of a table that is not its round.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// The host.
    pub host: Device,
    /// The hash of the key in the private link that makes a device the host.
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
    pub(crate) round_chip_value: ChipValue,
    /// The id for the next newcomer.
    pub(crate) next_id: u32,
    pub(crate) departed: Vec<Departed>,
    /// The results of the rounds before the latest. Leaving the latest round out means that an undo
    /// of its last move has nothing to put right here.
    pub(crate) tally: Tally,
    /// The debts from the rounds before the latest.
    pub(crate) ledger: Ledger,
    /// The secret seed of the next round. Its hash is public already.
    pub(crate) next_seed: Seed,
    pub(crate) entropy: Vec<AddedEntropy>,
}

impl Room {
    /// A room with no seats yet.
    pub(crate) fn new(host: &Device, plan: Plan, next_seed: Seed) -> Room {
        Room {
            host: host.clone(),
            host_key: None,
            claim: None,
            seats: Vec::new(),
            plan,
            options: Options::default(),
            round_chip_value: ChipValue::default(),
            next_id: 1,
            departed: Vec::new(),
            tally: Tally::default(),
            ledger: Ledger::default(),
            next_seed,
            entropy: Vec::new(),
        }
    }

    /// The payments that were last marked as made, the oldest first.
    pub fn settled(&self) -> &[Payment] {
        &self.ledger.paid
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

    /// Those who will play the next round.
    pub fn lineup(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter(|player| player.plays_next_round())
    }

    /// The index in `seats` of the player who has this `name`.
    pub(crate) fn index_of(&self, name: &Name) -> Option<usize> {
        self.seats.iter().position(|player| player.name == *name)
    }

    /// Whether `name` has a line in the tally.
    pub(crate) fn has_results(&self, name: &Name) -> bool {
        self.tally.standings().iter().any(|line| line.name == *name)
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

    /// Takes away the seats of those who left during the round, and forgets whoever has gone
    /// without a result.
    pub(crate) fn clear_left_seats(&mut self) {
        let mut departed = std::mem::take(&mut self.departed);
        for Player { id, name, .. } in self.seats.extract_if(.., |player| player.has_left()) {
            departed.push(Departed { id, name });
        }
        departed.retain(|person| self.has_results(&person.name));
        self.departed = departed;
    }

    /// Gives `to` the seat, the results and the debts of `from`.
    pub(crate) fn rename(&mut self, from: &Name, to: &Name) {
        if let Some(index) = self.index_of(from) {
            self.seats[index].name = to.clone();
        }
        self.tally.merge(from, to);
        self.ledger.rename(from, to);
        if self.plan.is_started_by(from) {
            self.plan.first = Some(to.to_string());
        }
    }

    /// From the latest round on, a chip is worth what the options say.
    pub(crate) fn adopt_chip_value(&mut self) {
        self.round_chip_value = ChipValue {
            hundredths: self.options.chip_value,
            currency: self.options.currency.clone(),
        };
    }
}
