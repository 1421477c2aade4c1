//! 421 among three or more: each player plays the bout for the least risk after it.
//!
//! The risk of a holding is its chance of losing a duel. Those yet to throw are taken to play a fixed, sound game.

use std::array::from_fn;

use dicecup_rules::{
    Position,
    four21::{Board, Rules, Throws},
};

use super::{
    duel::Duel,
    figures::{ByThrows, FIGURES, Go, THROWS},
};

/// What to expect of a player who has yet to throw, where index 0 is for one throw allowed. Ties count half.
pub(super) struct Crowd {
    /// The chance of beating each figure when that is the aim.
    escapes: ByThrows,
    /// The chance of ending below each figure when the aim is a high one.
    falls_short: ByThrows,
}

impl Crowd {
    pub(super) fn new(duel: &Duel, rules: &Rules) -> Crowd {
        let figures = &duel.figures;
        let solve = |stand, more| {
            figures.solve([stand; THROWS], 0, more + 1, rules.throws == Throws::AtMost)
        };
        let beats = |mine: usize, theirs: usize| {
            if mine == theirs {
                0.5
            } else {
                f64::from(mine < theirs)
            }
        };
        let below = |spread: &[f64], figure| {
            (0..FIGURES)
                .cycle()
                .zip(spread)
                .map(|(other, p)| p * beats(figure, other))
                .sum()
        };
        let mut plain = [0.0; FIGURES];
        figures
            .one_throw()
            .iter()
            .for_each(|&(figure, chance)| plain[figure] = chance);
        let aim = from_fn(|figure| {
            let chance: f64 = below(&plain, figure);
            power(chance, 3) * (1.0 + figures.stakes[figure][0] as f64 / 3.0) + chance
        });
        Crowd {
            escapes: from_fn(|more| {
                from_fn(|figure| solve(from_fn(|mine| beats(mine, figure)), more).worth())
            }),
            falls_short: from_fn(|more| {
                let spread = figures.spread(&solve(aim, more));
                from_fn(|figure| below(spread.as_flattened(), figure))
            }),
        }
    }

    /// How much each other seat has riding on the mover's figure: its chance of being the worst of them, and a part of
    /// its chance of being the best.
    pub(super) fn exposure(
        &self,
        duel: &Duel,
        board: &Board,
        position: &Position,
        mover: usize,
    ) -> Vec<f64> {
        const BEST: f64 = 0.35;
        let figure = |seat: usize| board.figures()[seat].map(|figure| duel.figures.number(figure));
        let others = || {
            (0..board.figures().len())
                .filter(|&seat| seat != mover && position.holdings()[seat] > 0)
        };
        let (waiting, more) = (
            others().filter(|&seat| figure(seat).is_none()).count(),
            board.allowed() - 1,
        );
        let mut exposure = vec![0.0; board.figures().len()];
        let (best, worst) = (
            others().filter_map(figure).min(),
            others().filter_map(figure).max(),
        );
        for (extreme, stays, weight) in [
            (worst, &self.escapes[more], 1.0),
            (best, &self.falls_short[more], BEST),
        ] {
            let stays = extreme.map_or(0.0, |extreme| power(stays[extreme], waiting));
            for seat in others() {
                exposure[seat] += weight
                    * match figure(seat) {
                        None => (1.0 - stays) / waiting as f64,
                        made => f64::from(made == extreme) * stays,
                    };
            }
        }
        exposure
    }

    /// The rest of the throws of `seat`, after so many. Its worth is one minus the risk.
    pub(super) fn go(
        &self,
        duel: &Duel,
        board: &Board,
        position: &Position,
        seat: usize,
        thrown: usize,
    ) -> Go {
        let leads = seat == board.leader().index();
        let last = self.stand(duel, board, position, seat, board.allowed() - 1);
        // By stopping early the leader binds the others.
        let binds = |more| leads && more + 1 >= thrown && more + 1 < board.allowed();
        let stand = from_fn(|more| {
            if binds(more) {
                self.stand(duel, board, position, seat, more)
            } else {
                last
            }
        });
        duel.figures.solve(
            stand,
            thrown,
            board.allowed(),
            leads || board.rules().throws == Throws::AtMost,
        )
    }

    /// One minus the risk of `seat` after standing on each figure, where the others may throw `more + 1` times.
    pub(super) fn stand(
        &self,
        duel: &Duel,
        board: &Board,
        position: &Position,
        seat: usize,
        more: usize,
    ) -> [f64; FIGURES] {
        let (tokens, stakes) = (position.holdings(), &duel.figures.stakes);
        let (mut best, mut worst, mut waiting) = (None::<(usize, usize)>, None, 0);
        let (mut purses, mut rivals) = (0, 0);
        for other in (seat + 1..tokens.len())
            .chain(0..seat)
            .filter(|&other| tokens[other] > 0)
        {
            (purses, rivals) = (purses + tokens[other] as usize, rivals + 1);
            let Some(figure) = board.figures()[other].map(|figure| duel.figures.number(figure))
            else {
                waiting += 1;
                continue;
            };
            // Of equal figures, the first clockwise stands for the best.
            best = best
                .filter(|&(best, _)| best <= figure)
                .or(Some((figure, other)));
            worst = worst.max(Some(figure));
        }
        let mine = tokens[seat] as usize;
        let risk = duel.risk(mine);
        let ahead = |first: usize, second: usize| {
            if first == second {
                0.5
            } else {
                f64::from(first < second)
            }
        };
        let on_top: [f64; FIGURES] = from_fn(|figure| {
            best.map_or(1.0, |(best, _)| ahead(figure, best))
                * power(self.falls_short[more][figure], waiting)
        });
        // What being worst costs, over the figures that the best of the others may have.
        let loss = |worst: usize| {
            let (mut unbeaten, mut loss) = (1.0, 0.0);
            let (top, purse) = best.map_or((FIGURES - 1, 0), |(figure, holder)| {
                (figure, tokens[holder] as usize)
            });
            let taking = |figure: usize, purse: usize| {
                duel.risk(mine + stakes[figure][worst].min(purse).max(1)) - risk
            };
            for figure in
                (0..top).filter(|&figure| waiting > 0 && stakes[figure][0] != stakes[figure + 1][0])
            {
                let still = on_top[figure].midpoint(on_top[figure + 1]);
                loss += (unbeaten - still) * taking(figure, purses.div_ceil(rivals));
                unbeaten = still;
            }
            loss + unbeaten * taking(top, purse)
        };
        let (plain_loss, last_loss) = (loss(0), loss(FIGURES - 1));
        from_fn(|figure| {
            let at_bottom = worst.map_or(1.0, |worst| ahead(worst, figure))
                * power(self.escapes[more][figure], waiting);
            let gain = risk - duel.risk(mine.saturating_sub(stakes[figure][worst.unwrap_or(0)]));
            1.0 - risk + on_top[figure] * gain
                - at_bottom
                    * if figure == FIGURES - 1 {
                        last_loss
                    } else {
                        plain_loss
                    }
        })
    }
}

/// Unlike `powi`, this rounds alike on every platform.
fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
