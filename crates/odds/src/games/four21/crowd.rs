//! 421 among three or more: each player plays the bout for the least risk after it.
//!
//! The *risk* of a holding is its chance of losing a duel. A figure lowers a player's risk if it
//! ends up the best, and raises it if it ends up the worst. How likely each is follows from the
//! figures already made, and from taking those yet to throw to play a fixed, sound game.

use std::{array::from_fn, cmp::Ordering};

use dicecup_rules::{
    Position,
    four21::{Board, Rules},
};

use super::{
    duel::Duel,
    figures::{ByFigure, ByThrows, FIGURES, Figures, THROWS},
    throws::{SolvedThrows, Stopping},
};
use crate::common::positions::others_clockwise;

/// The worst figure, which may cost its holder extra tokens.
const LAST_FIGURE: usize = FIGURES - 1;

/// What to expect of a player who has yet to throw, by the throws allowed. Ties count half.
pub(super) struct WaitingPlayer {
    /// Their chance of beating each figure, when that is their aim.
    beats: ByThrows,
    /// Their chance of ending below each figure, when they aim for a high one.
    falls_short: ByThrows,
}

impl WaitingPlayer {
    pub(super) fn new(figures: &Figures, rules: &Rules) -> WaitingPlayer {
        let stopping = Stopping::of_followers(rules);
        let play = |standing, allowed| figures.solve([standing; THROWS], 0, allowed, stopping);

        let chance_to_beat = |target: usize, allowed: usize| {
            let standing = from_fn(|figure| win_share(figure, target));
            play(standing, allowed).value()
        };
        let high_aim = high_aim(figures);
        let falls_short = |allowed: usize| {
            let distribution = figures.distribution(&play(high_aim, allowed).play);
            from_fn(|figure| chance_of_beating(figure, &distribution))
        };
        WaitingPlayer {
            beats: from_fn(|throw| from_fn(|figure| chance_to_beat(figure, throw + 1))),
            falls_short: from_fn(|throw| falls_short(throw + 1)),
        }
    }
}

/// The value of each figure to a player who aims high. It rewards beating one other player's single
/// throw, and beating three of them by more the higher the stake is.
fn high_aim(figures: &Figures) -> ByFigure {
    let one_throw = figures.one_throw();
    from_fn(|figure| {
        let beats_one = chance_of_beating(figure, &[one_throw]);
        let stake = figures.stakes[figure][0] as f64;
        power(beats_one, 3) * (1.0 + stake / 3.0) + beats_one
    })
}

/// The chance that `figure` beats one from `distribution`.
fn chance_of_beating(figure: usize, distribution: &[ByFigure]) -> f64 {
    let mut total = 0.0;
    for chances in distribution {
        for (other, chance) in chances.iter().enumerate() {
            total += chance * win_share(figure, other);
        }
    }
    total
}

/// The chance that `figure` wins against `other`, where a tie is a toss-up.
fn win_share(figure: usize, other: usize) -> f64 {
    match figure.cmp(&other) {
        Ordering::Less => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Greater => 0.0,
    }
}

/// Unlike `powi`, this rounds alike on every platform.
fn power(base: f64, exponent: usize) -> f64 {
    let mut product = 1.0;
    for _ in 0..exponent {
        product *= base;
    }
    product
}

/// One position of a bout of unloading among three or more.
pub(super) struct Crowd<'a> {
    pub(super) duel: &'a Duel,
    pub(super) waiting_player: &'a WaitingPlayer,
    pub(super) board: &'a Board,
    pub(super) position: &'a Position,
}

/// What the other players who still hold tokens have done in this bout.
#[derive(Default)]
struct Rivals {
    count: usize,
    /// All their tokens together.
    tokens: usize,
    /// How many have yet to throw.
    waiting: usize,
    best_figure: Option<usize>,
    /// The tokens of the player with that figure.
    best_tokens: usize,
    worst_figure: Option<usize>,
}

impl Crowd<'_> {
    /// The rest of the throws of `seat`, who has made `thrown`. Values are one minus the risk.
    pub(super) fn throws(&self, seat: usize, thrown: usize) -> SolvedThrows {
        let allowed = self.board.allowed();
        let mut standing = [self.standing(seat, allowed); THROWS];
        let mut stopping = Stopping::of_followers(self.board.rules());

        if seat == self.board.leader().index() {
            // By stopping early, the leader limits the others to as many throws.
            stopping = Stopping::AnyTime;
            for throws in thrown.max(1)..allowed {
                standing[throws - 1] = self.standing(seat, throws);
            }
        }
        self.duel.figures.solve(standing, thrown, allowed, stopping)
    }

    /// One minus the risk of `seat` after standing on each figure, where those yet to throw are
    /// `allowed` that many throws.
    pub(super) fn standing(&self, seat: usize, allowed: usize) -> ByFigure {
        let rivals = self.rivals(seat);
        let held = self.position.holdings()[seat] as usize;
        let risk = self.duel.risk(held);
        let beats = &self.waiting_player.beats[allowed - 1];
        let falls_short = &self.waiting_player.falls_short[allowed - 1];

        let stays_best: ByFigure = from_fn(|figure| {
            let so_far = rivals
                .best_figure
                .map_or(1.0, |best| win_share(figure, best));
            so_far * power(falls_short[figure], rivals.waiting)
        });
        // Of all figures only the last changes the stake by being the worst, so figure 0 stands
        // for the others.
        let usual_loss = self.loss(held, 0, &rivals, &stays_best);
        let last_figure_loss = self.loss(held, LAST_FIGURE, &rivals, &stays_best);

        from_fn(|figure| {
            let stake = self.duel.figures.stakes[figure][rivals.worst_figure.unwrap_or(0)];
            let gain = risk - self.duel.risk(held.saturating_sub(stake));

            let so_far = rivals
                .worst_figure
                .map_or(1.0, |worst| win_share(worst, figure));
            let stays_worst = so_far * power(beats[figure], rivals.waiting);
            let loss = if figure == LAST_FIGURE {
                last_figure_loss
            } else {
                usual_loss
            };
            1.0 - risk + stays_best[figure] * gain - stays_worst * loss
        })
    }

    /// The mean risk that a player with `held` tokens adds by ending with the `worst` figure.
    ///
    /// The mean is over the best figure among the `rivals`. `stays_best` gives for each figure the
    /// chance that none of them beats it.
    fn loss(&self, held: usize, worst: usize, rivals: &Rivals, stays_best: &ByFigure) -> f64 {
        let stakes = &self.duel.figures.stakes;
        let risk = self.duel.risk(held);
        let loss_against = |best: usize, giver_tokens: usize| {
            let taken = stakes[best][worst].min(giver_tokens).max(1);
            self.duel.risk(held + taken) - risk
        };

        let best_so_far = rivals.best_figure.unwrap_or(LAST_FIGURE);
        let mut loss = 0.0;
        // The chance that the best figure is none of those counted so far.
        let mut chance_left = 1.0;
        if rivals.waiting > 0 {
            let mean_tokens = rivals.tokens.div_ceil(rivals.count);
            for figure in 0..best_so_far {
                // A run of figures with one stake is counted in one piece, at its last figure.
                if stakes[figure][0] == stakes[figure + 1][0] {
                    continue;
                }
                let all_below_run = stays_best[figure].midpoint(stays_best[figure + 1]);
                loss += (chance_left - all_below_run) * loss_against(figure, mean_tokens);
                chance_left = all_below_run;
            }
        }
        loss + chance_left * loss_against(best_so_far, rivals.best_tokens)
    }

    /// How much each seat has riding on the figure of `mover`: its chance of being the worst of the
    /// others, and a part of its chance of being their best.
    pub(super) fn exposure(&self, mover: usize) -> Vec<f64> {
        const BEST_WEIGHT: f64 = 0.35;

        let rivals = self.rivals(mover);
        let allowed = self.board.allowed();
        // The chance that `seat` ends with an extreme. `extreme` is the figure that holds it so
        // far, and `survives` gives the chance that a figure still does after one more player.
        let chance_of_extreme = |seat: usize, extreme: Option<usize>, survives: &ByThrows| {
            let stays = match extreme {
                Some(figure) => power(survives[allowed - 1][figure], rivals.waiting),
                None => 0.0,
            };
            match self.duel.figures.made_by(seat, self.board) {
                None => (1.0 - stays) / rivals.waiting as f64,
                made if made == extreme => stays,
                Some(_) => 0.0,
            }
        };

        let mut exposure = vec![0.0; self.position.holdings().len()];
        for seat in self.rival_seats(mover) {
            let worst = chance_of_extreme(seat, rivals.worst_figure, &self.waiting_player.beats);
            let best =
                chance_of_extreme(seat, rivals.best_figure, &self.waiting_player.falls_short);
            exposure[seat] = worst + BEST_WEIGHT * best;
        }
        exposure
    }

    /// The other seats that still hold tokens, clockwise from `seat`.
    fn rival_seats(&self, seat: usize) -> impl Iterator<Item = usize> {
        let tokens = self.position.holdings();
        others_clockwise(seat, tokens.len()).filter(|&other| tokens[other] > 0)
    }

    fn rivals(&self, seat: usize) -> Rivals {
        let mut rivals = Rivals::default();
        for other in self.rival_seats(seat) {
            let tokens = self.position.holdings()[other] as usize;
            rivals.count += 1;
            rivals.tokens += tokens;

            let Some(figure) = self.duel.figures.made_by(other, self.board) else {
                rivals.waiting += 1;
                continue;
            };
            // Of equal figures, the first clockwise stands for the best.
            if rivals.best_figure.is_none_or(|best| figure < best) {
                rivals.best_figure = Some(figure);
                rivals.best_tokens = tokens;
            }
            rivals.worst_figure = rivals.worst_figure.max(Some(figure));
        }
        rivals
    }
}
