//! A round as it is played at a table: its dice, who made its moves, and which of them can be taken
//! back.
//!
//! What has been played can be changed in four ways. `undo`, `correction`, `latecomer` and
//! `referee` each decide one of them, and change nothing. What they decide is an [`Amendment`],
//! which is stored and then carried out by `amendment`. After any of them, or a move, `skipping`
//! passes the turns of whoever is away.

mod amendment;
mod correction;
mod latecomer;
mod played_by;
mod recap;
mod referee;
mod rewriter;
mod skipping;
mod undo;

use std::{collections::BTreeMap, sync::Arc};

use dicecup_rules::{Bot, Error, Move, Name, Next, Rolls, Round, Seat};
use serde::Serialize;
use utoipa::ToSchema;

pub use amendment::Revision;
pub(crate) use amendment::{Amendment, LastCorrection, LastDealIn, Replacement, Rewrite};
pub use played_by::PlayedBy;
pub use recap::{Cell, PlayedMove, Recap, Throw};
pub(crate) use skipping::Skips;

use crate::fair::{Cup, Seed};

/// The most undos and corrections in a round. Each plays its round again, so this bounds the
/// loading of a table.
const MAX_REVISIONS: u32 = 200;

/// Who made a move for its seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mover {
    /// The seat's own player.
    #[default]
    Player,
    /// The host, for somebody else.
    Host,
    /// The seat's bot, or its "roll for me" switch.
    Bot,
    /// The turn timer.
    Timer,
    /// The table, which skips whoever is away.
    Table,
}

/// How a move came to be in its round.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub by: Mover,
    /// Whether a correction put it there.
    pub corrected: bool,
    /// The bot whose move it is; `None` for a person's.
    pub bot: Option<Bot>,
}

impl From<Mover> for Origin {
    fn from(by: Mover) -> Origin {
        Origin {
            by,
            ..Origin::default()
        }
    }
}

/// A move, with how it came to be in its round.
#[derive(Clone, Copy)]
pub(crate) struct MadeMove {
    pub mv: Move,
    pub origin: Origin,
}

/// The round in play, or the last one played.
#[derive(Clone)]
pub struct TableRound {
    /// Its number at the table, from 1.
    pub number: u32,
    /// The round. Its notes hold the seed only once it is over.
    pub round: Round,
    /// What screens show of it.
    pub recap: Recap,
    /// The version at which it last changed. A rename does not count.
    pub changed_version: u64,
    /// The version at which it last changed, or one of the table's players was renamed.
    pub changed_or_renamed_version: u64,
    /// The time at which it last changed.
    pub changed_at: u64,
    /// What that change was, unless it was a move.
    pub revision: Option<Revision>,
    /// How many changes there have been that were not moves.
    pub revisions: u32,
    /// How many of its moves, counted from the first, can no longer be undone.
    pub(crate) fixed: usize,
    /// The origin of each of its moves.
    pub(crate) origins: Vec<Origin>,
    pub(crate) last_correction: Option<Arc<LastCorrection>>,
    last_deal_in: Option<Arc<LastDealIn>>,
    /// The bot that has each seat, or had it when the round ended.
    pub(crate) bots: BTreeMap<Seat, Bot>,
    seed: Seed,
    cup: Cup,
}

impl TableRound {
    /// Puts `round` on a table. None of the moves that it has already can be undone, and its
    /// notes say which of them are a bot's.
    pub(crate) fn new(number: u32, round: Round, seed: Seed) -> TableRound {
        let move_count = round.moves().len();
        let recap = Recap::of(&round);
        let bots = round.notes().bots.clone();
        let origin_of = |in_turn: &Option<Seat>| Origin {
            bot: in_turn.and_then(|seat| bots.get(&seat).copied()),
            ..Origin::default()
        };
        let origins = recap.seats_in_turn.iter().map(origin_of).collect();
        TableRound {
            number,
            recap,
            changed_version: 0,
            changed_or_renamed_version: 0,
            changed_at: 0,
            revision: None,
            revisions: 0,
            fixed: move_count,
            origins,
            last_correction: None,
            last_deal_in: None,
            bots,
            cup: seed.cup(&round.notes().entropy),
            seed,
            round,
        }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.round.position().ending().is_some()
    }

    /// Whether its score is kept as on paper.
    pub fn is_on_paper(&self) -> bool {
        self.has_real_dice() && self.round.setup().game().is_for_points()
    }

    /// Whether people throw its dice, and type what they show.
    pub fn has_real_dice(&self) -> bool {
        self.round.notes().rolls == Rolls::Real
    }

    /// The next roll of the virtual dice. Where a choice is due it is a roll of one die, which the
    /// rules will refuse.
    pub fn roll(&self) -> Move {
        let count = match self.round.position().next() {
            Next::Roll { dice, .. } => dice,
            _ => 1,
        };
        self.cup.next(&self.round, count)
    }

    /// The randomness for a bot's choice now.
    pub fn bot_randomness(&self) -> u64 {
        self.seed.bot_randomness(self.round.moves().len())
    }

    /// Its moves, each with its origin.
    pub(crate) fn made_moves(&self) -> Vec<MadeMove> {
        let moves = self.round.moves().iter().zip(&self.origins);
        moves
            .map(|(&mv, &origin)| MadeMove { mv, origin })
            .collect()
    }

    /// Whether the move `mv`, once `by` has made it, can never be taken back.
    pub(crate) fn is_final(&self, mv: Move, by: Mover) -> bool {
        // After a virtual roll, or once the seed is revealed, the dice to come would be known.
        let is_virtual_roll = matches!(mv, Move::Roll(_)) && !self.has_real_dice();
        let seed_is_revealed = self.round.notes().seed.is_some();
        // A bot or the timer would only move again.
        let is_automatic = matches!(by, Mover::Bot | Mover::Timer);
        is_virtual_roll || seed_is_revealed || is_automatic
    }

    /// Plays `mv`, which has this `origin`.
    pub(crate) fn play(&mut self, mv: Move, origin: Origin) -> Result<(), Error> {
        let by = origin.by;
        let before = self.round.position().clone();
        let events = self.round.play(mv)?;
        let number = self.round.moves().len();
        let after = self.round.position();
        let played = PlayedMove::new(&self.round, number, &before, after, events, by);
        self.recap.add(played);
        self.origins.push(origin);

        if self.is_over() && self.round.notes().commit.is_some() {
            self.round.notes_mut().seed = Some(self.seed.reveal());
        }
        if self.is_final(mv, by) {
            self.fixed = number;
        }
        Ok(())
    }

    /// Takes the last move back, and gives it. The recap is left as it was.
    fn take_back_last(&mut self) -> Option<Move> {
        let mv = self.round.undo()?;
        self.origins.pop();
        let move_count = self.origins.len();
        self.last_deal_in
            .take_if(|deal_in| deal_in.move_count > move_count);
        Some(mv)
    }

    /// Its secret seed.
    pub(crate) fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Gives its players these `names`, by seat.
    pub(crate) fn relabel(&mut self, names: &[Name]) -> Result<(), Error> {
        let old_names = self.round.players().to_vec();
        self.round.rename_all(old_names.iter().zip(names))?;
        self.recap.renew_recent_moves();
        Ok(())
    }
}

/// Whom the move `mv` is about, when it is made with the seat `in_turn` to move.
fn subject(mv: Move, in_turn: Option<Seat>) -> Option<Seat> {
    match mv {
        Move::Adjust(seat, _) => Some(seat),
        _ => in_turn,
    }
}
