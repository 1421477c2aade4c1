//! Everything that the drawing of a round depends on.

use dicecup_host::{
    Crowd,
    feedback::Feedback,
    report::{AdviceReport, OddsReport},
};
use dicecup_odds::{Fate, Method};
use dicecup_rules::{Event, Move, Next, Position, Rolls, Round, Seat};
use dicecup_table::{Mover, Player, Recap, Table, TableRound};
use dicecup_words::{Chance, Words};
use maud::{Markup, html};

use super::boards::{self, Board};
use crate::widgets::pieces::{player_badge, seat_badge};

/// A round as one screen sees it.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub words: Words,
    pub round: &'a Round,
    pub recap: &'a Recap,
    /// The table, if the round is live.
    pub table: Option<&'a Table>,
    /// The picks and the phones that are gone, if the round is live.
    pub crowd: Option<&'a Crowd>,
    /// In whose name this screen can make the move that is due, if it can.
    pub control: Option<Mover>,
    pub odds: Option<&'a OddsReport>,
    pub advice: Option<&'a AdviceReport>,
    pub feedback: Option<&'a Feedback>,
}

impl<'a> Scene<'a> {
    /// A round that is not live, and so has no table and no analysis.
    pub fn without_table(words: Words, round: &'a Round, recap: &'a Recap) -> Scene<'a> {
        Scene {
            words,
            round,
            recap,
            table: None,
            crowd: None,
            control: None,
            odds: None,
            advice: None,
            feedback: None,
        }
    }

    pub fn position(&self) -> &'a Position {
        self.round.position()
    }

    /// The board that is in use. The roll for first is made with ordinary dice on a bare table.
    pub fn board(&self) -> &'a dyn Board {
        if self.position().is_rolling_for_first() {
            &boards::Bare
        } else {
            boards::of(self.position())
        }
    }

    pub fn seat_count(&self) -> usize {
        self.round.players().len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.seat_count()).map(Seat::from_index)
    }

    /// Every seat in playing order, beginning with `first`.
    pub fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let endless = self.seats().cycle();
        endless.skip(first.index()).take(self.seat_count())
    }

    /// The seat whose move is due, unless the round is over.
    pub fn seat_in_turn(&self) -> Option<Seat> {
        self.position().next().seat()
    }

    /// The chips, tokens or points of `seat`.
    pub fn holding(&self, seat: Seat) -> u32 {
        self.position().holdings()[seat.index()]
    }

    /// The holding of `seat`, or its score where that is below zero.
    pub fn score(&self, seat: Seat) -> i64 {
        self.position().score(seat)
    }

    /// Whether `seat` holds more than any other.
    pub fn holds_most(&self, seat: Seat) -> bool {
        let mut others = self.seats().filter(|&other| other != seat);
        others.all(|other| self.score(other) < self.score(seat))
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        self.round.players()[seat.index()].as_str()
    }

    /// `choice` in words.
    pub fn describe(&self, choice: Move) -> String {
        self.words.choice(choice, self.round.players())
    }

    /// What the last move brought about, before any skips that the table has made after it.
    pub fn last_events(&self) -> &'a [Event] {
        match self.recap.last_with_skips().next() {
            Some(played) => &played.events,
            None => &[],
        }
    }

    pub fn has_real_dice(&self) -> bool {
        self.round.notes().rolls == Rolls::Real
    }

    pub fn has_referee(&self) -> bool {
        self.position().rules().has_referee()
    }

    /// Whether the score sheet takes the place of the seats.
    pub fn is_on_paper(&self) -> bool {
        let table_round = self.table.and_then(|table| table.latest_round.as_ref());
        table_round.is_some_and(TableRound::is_on_paper)
    }

    /// Whether this screen is the host's, and could roll or choose for somebody who has their own.
    /// Such controls stay folded away until they are asked for.
    pub fn is_proxy(&self) -> bool {
        self.control == Some(Mover::Host) && !self.has_real_dice()
    }

    pub fn is_choice_due(&self) -> bool {
        matches!(self.position().next(), Next::Choice { .. })
    }

    /// Whether this screen has a choice to make. Only then does its felt differ from the others'.
    pub fn is_choosing(&self) -> bool {
        self.control.is_some() && self.is_choice_due()
    }

    /// Whether the seats' chances are of winning or of losing.
    pub fn fate(&self) -> Fate {
        Fate::of(self.round.setup().game())
    }

    pub fn badge(&self, seat: Seat) -> Markup {
        match self.table.zip(self.player(seat)) {
            Some((table, player)) => player_badge(&table.room, player),
            None => seat_badge(self.round, seat),
        }
    }

    /// Who has `seat` at the table, if the round is live.
    pub fn player(&self, seat: Seat) -> Option<&'a Player> {
        self.table?.player_at(seat)
    }

    /// The two seats between which the round is being decided, if all the others are idle.
    pub fn finalists(&self) -> Option<[Seat; 2]> {
        let board = self.board();
        let mut active = self.seats().filter(|&seat| !board.is_idle(self, seat));
        let two = [active.next()?, active.next()?];
        active.next().is_none().then_some(two)
    }

    /// The chance of `seat`, which the styles show only on screens that want it.
    pub fn chance(&self, seat: Seat) -> Markup {
        let Some(odds) = self.odds else {
            return html! {};
        };
        let chance = odds.chances.get()[seat.index()];
        let is_exact = odds.method == Method::Exact;
        let known = Chance::new(chance, is_exact, odds.error).of_seat(self.position(), seat);
        let text = self.words.live_chance(known, 0);
        let percent = (100.0 * chance) as u8;
        html! {
            span.chance.risk[self.fate() == Fate::Lose] data-percent=(percent) { (text) }
        }
    }
}
