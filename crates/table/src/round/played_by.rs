//! Who has made a seat's moves: its person, a bot, or both.

use dicecup_rules::{Bot, Move, Round, Seat};

use super::{Mover, TableRound};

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
    /// Its round, with notes that name just those bots which have played a seat alone. Whoever
    /// starts from that round knows no more of who made its moves.
    pub(crate) fn with_bots_noted(&self) -> Round {
        let mut round = self.round.clone();
        round.notes_mut().bots.clear();
        for seat in (0..round.players().len()).map(Seat::from_index) {
            if let PlayedBy::Bot(bot) = self.played_by(seat)
                && self.has_referee()
            {
                round.notes_mut().bots.insert(seat, bot);
            }
        }
        round
    }

    /// The index of each choice that was typed or tapped, with its seat and who entered it. Those of
    /// a bot or the turn timer are left out.
    pub fn choices_by_people(&self) -> impl DoubleEndedIterator<Item = (usize, Seat, Mover)> {
        let moves = self.round.moves();
        (0..moves.len()).filter_map(|index| {
            let mv = moves[index];
            let origin = self.origins[index];
            let seat = self.recap.seats_in_turn[index]?;
            let is_choice = !matches!(mv, Move::Roll(_)) && !mv.breaks_off() && !mv.is_on_paper();
            let is_by_hand =
                matches!(origin.by, Mover::Player | Mover::Host) && origin.bot.is_none();
            (is_choice && is_by_hand).then_some((index, seat, origin.by))
        })
    }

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
