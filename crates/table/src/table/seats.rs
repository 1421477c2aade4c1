//! Who plays each seat of the latest round: its person, a bot, or nobody.

use dicecup_rules::{Bot, Rolls, Seat};

use super::Table;
use crate::{
    Mover, PlayedBy, Player,
    round::{Origin, Skips},
};

impl Table {
    /// The dice of the round in play, or else of the next.
    pub fn rolls(&self) -> Rolls {
        match self.in_play() {
            Some(table_round) => table_round.round.notes().rolls,
            None => self.room.options.rolls,
        }
    }

    /// Whether the seat of `player` can be given to a bot now.
    pub fn takes_bot(&self, player: &Player) -> bool {
        player.is_bot() || self.rolls() == Rolls::Virtual
    }

    /// The bot that makes the moves of `seat` in the latest round, if one does.
    pub fn bot_at(&self, seat: Seat) -> Option<Bot> {
        let round = &self.latest_round.as_ref()?.round;
        let rolls = round.notes().rolls;
        let bot = match self.player_at(seat) {
            Some(player) => player.bot_with(rolls)?,
            // A copy has shown that two of its players are one person, who has only one seat.
            None if rolls == Rolls::Virtual && self.in_play().is_some() => Bot::Casual,
            None => return None,
        };
        Some(self.able_to_play(bot))
    }

    /// Whether the player at `seat` of the latest round has left, or has chosen to sit out.
    pub fn is_away(&self, seat: Seat) -> bool {
        self.player_at(seat).is_none_or(Player::is_away)
    }

    /// Who has made the moves of `seat` in the latest round.
    pub fn played_by(&self, seat: Seat) -> PlayedBy {
        match &self.latest_round {
            Some(latest) => latest.played_by(seat),
            None => PlayedBy::Person,
        }
    }

    /// Decides which turns pass now because their players are away.
    pub(crate) fn decide_skips(&self) -> Option<Skips> {
        self.in_play()?.decide_skips(|seat| self.is_away(seat))
    }

    /// The origin of a move that `by` makes now.
    pub(super) fn origin_of_move(&self, by: Mover) -> Origin {
        let mut origin = Origin::from(by);
        if let Some(table_round) = self.in_play()
            && let Some(seat) = table_round.round.position().next().seat()
            && let Some(player) = self.player_at(seat)
            // A bot's own seat has no person, even if the host makes a move for it.
            && (by == Mover::Bot || player.is_bot())
        {
            origin.bot = player.bot.map(|bot| self.able_to_play(bot));
        }
        origin
    }

    /// Tells the round in play which of its seats bots have. One that is over keeps what it knew.
    pub(super) fn note_bots(&mut self) {
        let Some(table_round) = self.in_play() else {
            return;
        };
        let seats = (0..table_round.round.players().len()).map(Seat::from_index);
        let bots = seats
            .filter_map(|seat| Some((seat, self.bot_at(seat)?)))
            .collect();
        if let Some(table_round) = &mut self.latest_round {
            table_round.bots = bots;
        }
    }

    /// `bot`, or one that plays every game if it cannot play the latest round's. A seat keeps its
    /// bot through a change of game.
    fn able_to_play(&self, bot: Bot) -> Bot {
        match &self.latest_round {
            Some(latest) => bot
                .check(latest.round.setup().game())
                .unwrap_or(Bot::Casual),
            None => bot,
        }
    }
}
