//! One bout among three, given what each showdown is worth.
//!
//! The third player is solved against each two figures before them. That gives the second player
//! the value of each figure, and solving the second gives the leader theirs.

use std::array::from_fn;

use super::showdowns::{Showdowns, Transfers};
use crate::games::four21::{
    figures::{ByFigure, ByThrows, FIGURES, Figures, THROWS},
    throws::{Play, SolvedThrows, Stopping, Turn},
    value::Value,
};

pub(super) struct TrioBout<'a, V> {
    pub(super) figures: &'a Figures,
    pub(super) showdowns: &'a Showdowns,
    /// When the second and the third may stand.
    pub(super) stopping: Stopping,
    /// By the number of the showdown.
    pub(super) values: Vec<V>,
}

/// How the other two answer one figure of the leader.
pub(super) struct Replies<V> {
    /// What that figure is worth, by the throws that made it.
    values: [V; THROWS],
    /// The second's play, by the throws that they are allowed.
    second: [Play; THROWS],
    /// The third's play with every throw, by the second's figure. With fewer throws, they play as
    /// if they had made the others.
    third: Vec<Play>,
}

impl<V: Value> TrioBout<'_, V> {
    fn follower(
        &self,
        player: usize,
        standing: ByFigure<V>,
        thrown: usize,
        allowed: usize,
    ) -> SolvedThrows<V> {
        let turn = Turn {
            player,
            thrown,
            allowed,
            stopping: self.stopping,
        };
        self.figures.solve_turn([standing; THROWS], turn)
    }

    /// The rest of the third's throws against two figures, after `thrown` of the `allowed` number.
    pub(super) fn third(
        &self,
        first: usize,
        second: usize,
        thrown: usize,
        allowed: usize,
    ) -> SolvedThrows<V> {
        let showdowns = self.showdowns.after(first, second);
        let standing = showdowns.map(|showdown| self.values[usize::from(showdown)]);
        self.follower(2, standing, thrown, allowed)
    }

    /// The same for the second, against the leader's figure.
    pub(super) fn second(&self, first: usize, thrown: usize, allowed: usize) -> SolvedThrows<V> {
        let standing = from_fn(|second| self.third(first, second, 0, allowed).value());
        self.follower(1, standing, thrown, allowed)
    }

    /// The replies to each figure of the leader. Nearly all of the solver's time is spent here.
    pub(super) fn replies(&self) -> Vec<Replies<V>> {
        (0..FIGURES).map(|first| self.replies_to(first)).collect()
    }

    fn replies_to(&self, first: usize) -> Replies<V> {
        // One solution of the third's throws serves for every number that they may be allowed.
        let mut standing: ByThrows<V> = [[V::ZERO; FIGURES]; THROWS];
        let mut third = Vec::with_capacity(FIGURES);
        for second in 0..FIGURES {
            let throws = self.third(first, second, 0, THROWS);
            for (allowed, values) in (1..).zip(&mut standing) {
                values[second] = throws.value_with(allowed);
            }
            third.push(throws.play);
        }
        let second: [_; THROWS] = from_fn(|throw| self.follower(1, standing[throw], 0, throw + 1));
        Replies {
            values: second.each_ref().map(SolvedThrows::value),
            second: second.map(|throws| throws.play),
            third,
        }
    }

    /// The leader's throws, where the others make these `replies`.
    pub(super) fn leader(&self, replies: &[Replies<V>]) -> SolvedThrows<V> {
        let standing = from_fn(|throw| from_fn(|first| replies[first].values[throw]));
        let turn = Turn {
            player: 0,
            thrown: 0,
            allowed: THROWS,
            stopping: Stopping::AnyTime,
        };
        self.figures.solve_turn(standing, turn)
    }

    /// How the bout ends where all three play best.
    pub(super) fn transfers(&self) -> Transfers {
        let replies = self.replies();
        let leads = self.figures.distribution(&self.leader(&replies).play);

        let mut chances = vec![0.0; self.values.len()];
        for (first, reply) in replies.iter().enumerate() {
            let seconds = reply
                .second
                .map(|play| in_any_throw(self.figures.distribution(&play)));
            for (second, play) in reply.third.iter().enumerate() {
                let mut starts: [f64; THROWS] =
                    from_fn(|throw| leads[throw][first] * seconds[throw][second]);
                // The fewer throws they are allowed, the later the third starts.
                starts.reverse();
                let thirds = in_any_throw(self.figures.distribution_from(play, starts));
                for (&showdown, chance) in self.showdowns.after(first, second).iter().zip(thirds) {
                    chances[usize::from(showdown)] += chance;
                }
            }
        }
        self.showdowns.mix(&chances)
    }
}

/// The chance of standing on each figure, after any number of throws.
fn in_any_throw(distribution: ByThrows) -> ByFigure {
    from_fn(|figure| distribution.iter().map(|chances| chances[figure]).sum())
}
