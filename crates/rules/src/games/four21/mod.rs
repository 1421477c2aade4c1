//! 421: load the pot's tokens onto the worst figures, then unload them until one player holds them
//! all.

mod board;
mod figures;
mod ladder;

pub use board::Board;
pub use figures::Kind;
pub use ladder::Ladder;

use super::{GameInfo, GameRules, Holdings};
use crate::{
    Detail, Values,
    house_rule::{house_rules, one_of},
    phrase::Facts,
};

/// How many dice make a figure.
const DICE: usize = 3;

house_rules! {
    /// The house rules of 421.
    Rules {
        /// How many tokens there are.
        tokens: u32 = 21, "tokens", Values::range(3, 99);
        /// The value of 421; `None` is 10, or 8 with 11 tokens or fewer.
        top_value: Option<u32> = None, "top-value", Values::range(1, 99).or_auto();
        /// Whether 666 or 611 is better, and so on down.
        order: Order = Order::TriplesFirst, "order", Order::VALUES;
        /// Who leads the next bout.
        lead: Lead = Lead::Best, "lead", Lead::VALUES;
        /// How the leader's number of throws binds the others.
        throws: Throws = Throws::AtMost, "throws", Throws::VALUES;
        /// Tokens added to the stake when the worst figure is 221.
        nenette: u32 = 0, "nenette", Values::range(0, 99);
        /// A café's own figures, in place of `order` and `top_value`.
        ladder: Ladder = Ladder::USUAL, "ladder", Values::Ladder;
        /// The stake where the best figure was shared.
        tie_stake: TieStake = TieStake::Figure, "tie-stake", TieStake::VALUES;
    }
}

one_of! {
    /// Whether 666 or 611 is better, and so on down.
    Order {
        /// 666 beats 611.
        TriplesFirst = "triples-first",
        /// 611 beats 666.
        AcesFirst = "aces-first",
    }
}

one_of! {
    /// Who leads the next bout.
    Lead {
        /// The best figure.
        Best = "best",
        /// The worst figure.
        Worst = "worst",
    }
}

one_of! {
    /// How the leader's number of throws binds the others.
    Throws {
        /// They may stop sooner.
        AtMost = "at-most",
        /// They may not stop sooner.
        Exactly = "exactly",
    }
}

one_of! {
    /// The stake where the best figure was shared.
    TieStake {
        /// The value of that figure, as in any other bout.
        Figure = "figure",
        /// One token.
        One = "one",
    }
}

impl GameRules for Rules {
    const INFO: GameInfo = GameInfo {
        names: &[
            "421",
            "quatre-vingt-et-un",
            "quatre-cent-vingt-et-un",
            "four-twenty-one",
        ],
        presets: &[],
        players: 2..=10,
        rolls_for_first: false,
        holdings: Holdings::Tokens,
        names_a_loser: true,
        suits_children: false,
    };
    type Board = Board;

    fn even_start(&self) -> u32 {
        0
    }

    fn check_start(&self, start: &[u32]) -> Result<(), Detail> {
        let tokens = self.tokens;
        let held = start.iter().copied().fold(0, u32::saturating_add);
        if held > tokens {
            return Err(Detail::TooManyTokens { held, tokens });
        }
        if start.contains(&tokens) {
            return Err(Detail::OneHoldsAllTokens);
        }
        Ok(())
    }

    fn starting_pot(&self, start: &[u32]) -> u32 {
        let held: u32 = start.iter().sum();
        self.tokens - held
    }

    fn new_board(&self, seat_count: usize) -> Board {
        Board::new(*self, seat_count)
    }

    fn facts(&self) -> Facts {
        let best_figure = self.figures()[0];
        vec![("top-value", self.value(best_figure).into())]
    }
}
