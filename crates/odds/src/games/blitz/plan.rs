//! Playing a turn of a rollout by a solved one that is much like it, and counting its luck.

use dicecup_rules::{Dice, Move, Next};

use super::{
    in_fifties,
    throws::{SLOTS, Stakes, Throws},
    view::View,
};
use crate::{
    estimators::playout::Playout,
    traits::coach::{Coach, top},
};

/// The work of a throw or a choice.
const MOVE_WORK: f64 = 130.0;

/// What is at stake with some fifties in hand, by the dice left. Single precision halves the memory of many plans.
#[derive(Clone, Default)]
struct Row {
    throwing: [f32; SLOTS],
    bank: [f32; SLOTS],
    sudden: f32,
}

/// A solved turn. Up to its horizon, the worth of a throw is the mean of the worths after it. So the luck that it counts
/// is zero on average, however unlike the real turn it is.
#[derive(Clone)]
pub(super) struct Plan {
    rows: Vec<Row>,
    horizon: usize,
    blitz: f64,
}

/// How a plan is to be used in one turn.
pub(super) struct Use<'a> {
    /// Those that it was solved with.
    pub(super) throws: &'a Throws,
    /// The fifties that it takes to be in hand already. With `None` it also makes the choices.
    pub(super) head_start: Option<usize>,
    /// What a whole unit of its worth is to the mover's chance.
    pub(super) scale: f64,
    /// In what proportion the others lose what the mover gains.
    pub(super) weights: Vec<f64>,
}

impl Plan {
    pub(super) fn new(
        throws: &Throws,
        horizon: usize,
        blitz: f64,
        stakes: impl Fn(usize) -> Stakes<f64>,
    ) -> Plan {
        let row = |Stakes { bank, sudden }: Stakes<f64>| Row {
            bank: bank.map(|bank| bank as f32),
            sudden: sudden as f32,
            ..Row::default()
        };
        let mut rows: Vec<Row> = (0..=horizon + throws.leap())
            .map(&stakes)
            .map(row)
            .collect();
        throws.solve(horizon, blitz, stakes, |fifties, dice, worth| {
            rows[fifties].throwing[dice - 1] = worth as f32
        });
        Plan {
            rows,
            horizon,
            blitz,
        }
    }

    pub(super) fn bytes(throws: &Throws, horizon: usize) -> usize {
        (horizon + throws.leap() + 1) * size_of::<Row>()
    }

    /// The [scale](Use::scale) for a plan whose worths are chances, where the mover's share of `weights` is the real one.
    pub(super) fn scale(&self, throws: &Throws, weights: &[f64], mover: usize) -> f64 {
        let spread = |chance: f64| chance * (1.0 - chance) + 1e-4;
        let all: f64 = weights[mover..].iter().chain(&weights[..mover]).sum();
        (spread(weights[mover] / all) / spread(self.rows[0].throwing[throws.dice() - 1].into()))
            .min(2.0)
    }

    fn luck(&self, how: &Use, held: usize, throw: Dice, wins: bool) -> f64 {
        let worth = |keep: &super::throws::Keep| {
            let row = &self.rows[held + keep.fifties];
            f64::from(row.throwing[keep.left - 1].max(row.bank[keep.left - 1]))
        };
        let best = how
            .throws
            .keeps(throw.rising())
            .iter()
            .map(worth)
            .reduce(f64::max);
        let after = if wins {
            self.rows[held].sudden.into()
        } else {
            best.unwrap_or(self.blitz)
        };
        after - f64::from(self.rows[held].throwing[throw.len() - 1])
    }

    /// Its best of the legal choices.
    pub(super) fn choose(&self, throws: &Throws, view: &View) -> Option<Move> {
        if let Some(offer) = view.board.offer() {
            let picked_up = self.rows.get(in_fifties(offer.points))?.throwing[offer.dice - 1];
            return Some(if picked_up > self.rows[0].throwing[throws.dice() - 1] {
                Move::PickUp
            } else {
                Move::Fresh
            });
        }
        let (score, rows) = (
            view.points(),
            self.rows
                .get(view.held..)
                .filter(|_| view.held <= self.horizon)?,
        );
        let ways = throws.keeps(view.board.throw()).iter().flat_map(|keep| {
            let (row, may_keep) = (&rows[keep.fifties], view.board.may_keep(score, keep.points));
            // Dice that can only be banked land on an exact finish.
            let bank = if may_keep {
                row.bank[keep.left - 1]
            } else {
                1.0
            };
            let may_bank = view.board.may_bank(score, keep.dice, keep.points);
            [
                may_keep.then_some((Move::Keep(keep.dice), row.throwing[keep.left - 1].into())),
                may_bank.then_some((Move::Bank(keep.dice), bank.into())),
            ]
        });
        Some(top(ways.flatten())?.0)
    }

    /// Plays the rest of the mover's turn. `coach` makes the choices that the plan does not.
    pub(super) fn play(&self, how: &Use, coach: &dyn Coach, game: &mut Playout) {
        let (Some(mover), mut luck) = (game.position.next().seat(), 0.0) else {
            return;
        };
        while let Some(view) = View::of(&game.position).filter(|view| view.mover == mover.index()) {
            game.work += MOVE_WORK;
            if let Next::Roll { .. } = game.position.next() {
                let held = view.held.saturating_add(how.head_start.unwrap_or(0));
                let throw = game.roll();
                if held <= self.horizon {
                    let wins = game.position.ending().is_some() && how.throws.wins_at_once(throw);
                    luck += self.luck(how, held, throw, wins);
                }
            } else if let Some(choice) = self
                .choose(how.throws, &view)
                .filter(|_| how.head_start.is_none())
            {
                game.play(choice);
            } else {
                coach.choose(game);
            }
        }
        game.credit(mover.index(), how.scale * luck, &how.weights);
    }
}
