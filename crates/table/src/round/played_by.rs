//! Who has made a seat's moves: its person, a bot, or both.

use dicecup_rules::{Bot, Move, Seat};

use super::TableRound;

/// Who has played a seat in a round. The moves that the host, the turn timer or "roll for me" make
/// for a person are that person's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayedBy {
    /// Its person alone.
    Person,
    /// Its person, and this bot while they were away. Of several bots it is the last.
    PersonAndBot(Bot),
    /// This bot alone.
    Bot(Bot),
}

impl TableRound {
    /// Who has made the moves of `seat`. Before its first, whoever has the seat counts.
    pub(crate) fn played_by(&self, seat: Seat) -> PlayedBy {
        let mut has_person_moved = false;
        let mut last_bot = None;
        for (made, &in_turn) in self.made_moves().iter().zip(&self.recap.seats_in_turn) {
            // Nobody plays a turn that is skipped.
            let is_played = made.mv != Move::Skip && !made.mv.is_for_table();
            if in_turn != Some(seat) || !is_played {
                continue;
            }
            match made.origin.bot {
                Some(bot) => last_bot = Some(bot),
                None => has_person_moved = true,
            }
        }
        match (has_person_moved, last_bot) {
            (true, Some(bot)) => PlayedBy::PersonAndBot(bot),
            (true, None) => PlayedBy::Person,
            (false, Some(bot)) => PlayedBy::Bot(bot),
            (false, None) => match self.bots.get(&seat) {
                Some(&bot) => PlayedBy::Bot(bot),
                None => PlayedBy::Person,
            },
        }
    }
}
