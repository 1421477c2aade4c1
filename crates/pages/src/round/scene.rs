//! A round as it is drawn on the felt.

use dicecup_host::{
    feedback::Feedback,
    report::{AdviceReport, OddsReport},
};
use dicecup_odds::{Fate, Method};
use dicecup_rules::{Next, Rolls, Round, Seat};
use dicecup_table::{Mover, Recap, Table};
use dicecup_words::Words;
use maud::{Markup, html};

use crate::pieces::{seat_badge, sitter_badge};

/// A round, live or in a replay.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub words: Words,
    pub round: &'a Round,
    pub recap: &'a Recap,
    /// The table, where the round is live.
    pub table: Option<&'a Table>,
    /// In whose name this screen can make the move that is due.
    pub control: Option<Mover>,
    pub odds: Option<&'a OddsReport>,
    pub advice: Option<&'a AdviceReport>,
    pub feedback: Option<&'a Feedback>,
}

impl<'a> Scene<'a> {
    /// A round that is not live.
    pub fn still(words: Words, round: &'a Round, recap: &'a Recap) -> Scene<'a> {
        Scene {
            words,
            round,
            recap,
            table: None,
            control: None,
            odds: None,
            advice: None,
            feedback: None,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.round.players().len()).map(Seat::from_index)
    }

    pub fn holding(&self, seat: Seat) -> u32 {
        self.round.position().holdings()[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.round.players()[seat.index()].as_str()
    }

    pub fn badge(&self, seat: Seat) -> Markup {
        match self.table.and_then(|table| table.player_at(seat)) {
            Some(sitter) => sitter_badge(sitter),
            None => seat_badge(self.round, seat),
        }
    }

    /// The host's means of moving for somebody else stay folded away until they are asked for.
    pub fn by_proxy(&self) -> bool {
        self.control == Some(Mover::Host) && self.round.notes().rolls == Rolls::Virtual
    }

    /// Whether this screen has a choice to make, which is the only time that its felt differs from the others'.
    pub fn is_choosing(&self) -> bool {
        self.control.is_some() && matches!(self.round.position().next(), Next::Choice { .. })
    }

    /// A seat's chance, which the style shows only where it is wanted.
    pub fn chance(&self, seat: Seat) -> Markup {
        let Some(odds) = self.odds else {
            return html! {};
        };
        let chance = odds.chances.get()[seat.index()];
        let text = self
            .words
            .live_chance(chance, odds.method == Method::Exact, 0);
        html! {
            span.chance.risk[self.fate() == Fate::Lose] data-percent=((100.0 * chance) as u8) {
                (text)
            }
        }
    }

    /// What the seats' chances are chances of.
    pub fn fate(&self) -> Fate {
        Fate::of(self.round.setup().game())
    }
}
