//! What the people round a table do that is not stored: whom they pick, and whose phone is gone.

use dicecup_rules::{Ending, Seat};
use dicecup_table::{Device, Player, Refusal, Table};

/// The picks of the latest round, and the phones that are gone.
#[derive(Clone, Default, PartialEq)]
pub struct Crowd {
    /// At most one for each player, the oldest first.
    pub(crate) picks: Vec<Pick>,
    pub(crate) gone: Vec<Device>,
}

/// One player's guess at whom the round will single out. Both are known by their ids.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pick {
    backer: u32,
    backed: u32,
}

impl Crowd {
    /// Lets the player of `device` pick another player of the round in play, by the id `backed`.
    pub(crate) fn pick(
        &mut self,
        table: &Table,
        device: &Device,
        backed: u32,
    ) -> Result<(), Refusal> {
        let backer = table.room.first_seat_of(Some(device));
        let backer = backer.ok_or(Refusal::Stranger)?.id;
        let players = table.in_play().ok_or(Refusal::NoRound)?.round.players();
        let plays = player_with(table, backed).is_some_and(|player| players.contains(&player.name));
        if !plays || backed == backer {
            return Err(Refusal::NoSuchSeat);
        }
        let pick = Pick { backer, backed };
        if !self.picks.contains(&pick) {
            self.picks.retain(|earlier| earlier.backer != backer);
            self.picks.push(pick);
        }
        Ok(())
    }

    /// Whom `backer` has picked at `table`.
    pub fn pick_of<'a>(&self, table: &'a Table, backer: &Player) -> Option<&'a Player> {
        let pick = self.picks.iter().find(|pick| pick.backer == backer.id)?;
        player_with(table, pick.backed)
    }

    /// Those who have picked `player` at `table`, the first to do so first.
    pub fn backers<'a>(&self, table: &'a Table, player: &Player) -> Vec<&'a Player> {
        let picks = self.picks.iter().filter(|pick| pick.backed == player.id);
        picks
            .filter_map(|pick| player_with(table, pick.backer))
            .collect()
    }

    /// Who was the first to call the end of the latest round at `table`, and whom they picked.
    pub fn first_to_call<'a>(&self, table: &'a Table) -> Option<(&'a Player, Seat)> {
        let round = &table.latest_round.as_ref()?.round;
        let (Ending::Winner(seat) | Ending::Loser(seat)) = round.position().ending()? else {
            return None;
        };
        let backers = self.backers(table, table.player_at(seat)?);
        Some((backers.first()?, seat))
    }

    /// Whether the phone of `player` has shown the table, and no longer does.
    pub fn is_gone(&self, player: &Player) -> bool {
        player
            .device()
            .is_some_and(|device| self.gone.contains(device))
    }
}

fn player_with(table: &Table, id: u32) -> Option<&Player> {
    table.room.seats.iter().find(|player| player.id == id)
}
