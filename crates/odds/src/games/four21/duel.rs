//! 421 between two players, exactly.
//!
//! In unloading, tokens go back and forth, so the chances at the start of each bout depend on each
//! other. They are found by policy iteration: solve every bout for the chances as they stand, and
//! then solve the linear equations of that play for new chances. Loading only empties the pot, so
//! it follows backwards from there.
//!
//! Chances here are of not losing, and are those of the player whose tokens are called `mine`.

use std::{array::from_fn, cmp::Ordering, collections::BTreeMap};

use dicecup_rules::four21::{Lead, Rules};

use super::{
    figures::{ByThrows, FIGURES, Figures, THROWS},
    throws::{SolvedThrows, Stopping},
};
use crate::common::math::{add_scaled, greatest};

/// The tokens of the two players.
#[derive(Clone, Copy)]
pub(super) struct Tokens {
    pub(super) mine: usize,
    pub(super) theirs: usize,
}

impl Tokens {
    /// The same tokens, as the other player sees them.
    fn swapped(self) -> Tokens {
        Tokens {
            mine: self.theirs,
            theirs: self.mine,
        }
    }
}

/// How a bout ends for a player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BoutResult {
    /// Whether they had the better figure.
    pub(super) won: bool,
    pub(super) stake: usize,
}

pub(super) struct Duel {
    pub(super) figures: Figures,
    rules: Rules,
    /// The number of tokens in the game.
    tokens: usize,
    /// At the start of a bout of unloading: the leader's chance, by their tokens.
    leading: Vec<f64>,
    /// In a bout of unloading: the leader's chance on standing, by their tokens.
    leader_standing: Vec<ByThrows>,
    /// At the start of a bout of loading: a player's chance, by their tokens and then the other's.
    loading: Vec<Vec<f64>>,
    /// How far any chance may be off.
    pub(super) error: f64,
}

/// What one step of policy iteration finds.
struct Improvement {
    /// What to add to each of [`Duel::leading`].
    corrections: Vec<f64>,
    /// The greatest gap between one of [`Duel::leading`] and the value of its own bout.
    residual: f64,
    /// The greatest mean number of bouts to come, by which an error in one bout can be multiplied.
    most_bouts: f64,
}

impl Duel {
    pub(super) fn solve(rules: &Rules) -> Duel {
        let tokens = rules.tokens as usize;
        // The first guess is that the risk grows evenly with the tokens held.
        let first_guess = |held: usize| 1.0 - held as f64 / tokens as f64;
        let mut duel = Duel {
            figures: Figures::new(rules),
            rules: *rules,
            tokens,
            leading: (0..=tokens).map(first_guess).collect(),
            leader_standing: vec![[[0.0; FIGURES]; THROWS]; tokens],
            loading: vec![vec![0.0; tokens]; tokens],
            error: 1.0,
        };
        duel.solve_unloading();
        duel.solve_loading();
        duel
    }

    fn solve_unloading(&mut self) {
        const MOST_ITERATIONS: usize = 20;
        const TOLERANCE: f64 = 1e-13;
        const ROUNDING_IN_A_BOUT: f64 = 256.0 * f64::EPSILON;

        for iteration in 1..=MOST_ITERATIONS {
            let improvement = self.improve();
            self.error = (improvement.residual + ROUNDING_IN_A_BOUT) * improvement.most_bouts;
            // The error is that of the chances as they stand, so the last corrections are not made.
            if improvement.residual < TOLERANCE || iteration == MOST_ITERATIONS {
                break;
            }
            add_scaled(&mut self.leading, 1.0, &improvement.corrections);
        }
    }

    /// Solves each bout of unloading for the chances as they stand, and the equations of that play.
    fn improve(&mut self) -> Improvement {
        // Both systems have one unknown for each holding of the leader. Where the round is over,
        // with none or all of the tokens, that unknown stays zero.
        let mut corrections = Equations::identity(self.tokens + 1);
        let mut bouts = Equations::identity(self.tokens + 1);
        let mut residual = 0.0;

        for mine in 1..self.tokens {
            let tokens = Tokens {
                mine,
                theirs: self.tokens - mine,
            };
            let replies = self.replies(tokens);
            self.leader_standing[mine] =
                from_fn(|throw| from_fn(|figure| 1.0 - replies[figure][throw].value()));
            let lead = self.leader_throws(tokens, 0);

            let gap = lead.value() - self.leading[mine];
            residual = gap.abs().max(residual);
            corrections.set_right_side(mine, gap);
            bouts.set_right_side(mine, 1.0);

            self.for_each_result(&lead, &replies, |result, chance| {
                let next = self.tokens_after(tokens, result);
                if self.leads_after(result) {
                    corrections.rows[mine][next.mine] -= chance;
                    bouts.rows[mine][next.mine] -= chance;
                } else {
                    // What the other gains as the next leader, this one loses.
                    corrections.rows[mine][next.theirs] += chance;
                    bouts.rows[mine][next.theirs] -= chance;
                }
            });
        }
        Improvement {
            corrections: corrections.solve(),
            residual,
            most_bouts: greatest(bouts.solve()).max(1.0),
        }
    }

    /// The other's best throws against a leader with `tokens`: by the leader's figure, and then by
    /// the throws that made it.
    fn replies(&self, tokens: Tokens) -> Vec<[SolvedThrows; THROWS]> {
        let reply = |figure, allowed| self.follower_throws(tokens.swapped(), figure, 0, allowed);
        (0..FIGURES)
            .map(|figure| from_fn(|throw| reply(figure, throw + 1)))
            .collect()
    }

    /// Calls `visit` with each way that a bout can end for its leader, and the chance of that way.
    fn for_each_result(
        &self,
        lead: &SolvedThrows,
        replies: &[[SolvedThrows; THROWS]],
        mut visit: impl FnMut(BoutResult, f64),
    ) {
        for (throw, lead_chances) in self.figures.distribution(&lead.play).iter().enumerate() {
            for (figure, &lead_chance) in lead_chances.iter().enumerate() {
                if lead_chance <= 0.0 {
                    continue;
                }
                for reply_chances in self.figures.distribution(&replies[figure][throw].play) {
                    for (reply, reply_chance) in reply_chances.into_iter().enumerate() {
                        for (result, chance) in self.results(figure, reply) {
                            visit(result, lead_chance * reply_chance * chance);
                        }
                    }
                }
            }
        }
    }

    fn solve_loading(&mut self) {
        // A bout of loading is one throw each with no choices, whatever the players hold.
        let mut result_chances = BTreeMap::new();
        let one_throw = self.figures.one_throw();
        for mine in 0..FIGURES {
            for theirs in 0..FIGURES {
                for (result, chance) in self.results(mine, theirs) {
                    let total = result_chances.entry(result).or_insert(0.0);
                    *total += one_throw[mine] * one_throw[theirs] * chance;
                }
            }
        }

        for out_of_pot in (0..self.tokens).rev() {
            for mine in 0..=out_of_pot {
                let theirs = out_of_pot - mine;
                let tokens = Tokens { mine, theirs };
                self.loading[mine][theirs] = result_chances
                    .iter()
                    .map(|(&result, chance)| chance * self.chance_after(tokens, result))
                    .sum();
            }
        }
    }

    /// How a bout can end between the figures `mine` and `theirs`, with the chance of each result.
    /// A tie-break favours nobody.
    fn results(&self, mine: usize, theirs: usize) -> impl Iterator<Item = (BoutResult, f64)> {
        let (winning, stake) = match mine.cmp(&theirs) {
            Ordering::Less => (1.0, self.figures.stakes[mine][theirs]),
            Ordering::Equal => (0.5, self.figures.tied_stakes[mine][mine]),
            Ordering::Greater => (0.0, self.figures.stakes[theirs][mine]),
        };
        let results = [
            (BoutResult { won: true, stake }, winning),
            (BoutResult { won: false, stake }, 1.0 - winning),
        ];
        results.into_iter().filter(|&(_, chance)| chance > 0.0)
    }

    /// Whether a player leads the bout after one with `result`.
    fn leads_after(&self, result: BoutResult) -> bool {
        result.won == (self.rules.lead == Lead::Best)
    }

    fn tokens_after(&self, tokens: Tokens, result: BoutResult) -> Tokens {
        let pot = self.tokens - tokens.mine - tokens.theirs;
        let mut next = tokens;
        let (winner, loser) = if result.won {
            (&mut next.mine, &mut next.theirs)
        } else {
            (&mut next.theirs, &mut next.mine)
        };
        if pot > 0 {
            *loser += result.stake.min(pot);
        } else {
            let passed = result.stake.min(*winner);
            *winner -= passed;
            *loser += passed;
        }
        next
    }

    /// A player's chance after a bout that began with `tokens` and ended in `result`.
    pub(super) fn chance_after(&self, tokens: Tokens, result: BoutResult) -> f64 {
        let Tokens { mine, theirs } = self.tokens_after(tokens, result);
        if mine + theirs < self.tokens {
            self.loading[mine][theirs]
        } else if self.leads_after(result) {
            self.leading[mine]
        } else {
            1.0 - self.leading[theirs]
        }
    }

    /// The chance of a player who leads a bout of unloading with `held` of the tokens.
    pub(super) fn leader_chance(&self, held: usize) -> f64 {
        self.leading[held]
    }

    /// The chance of losing with `held` of the tokens and an empty pot, whoever leads.
    pub(super) fn risk(&self, held: usize) -> f64 {
        let held = held.min(self.tokens);
        let as_leader = 1.0 - self.leading[held];
        let as_follower = self.leading[self.tokens - held];
        as_leader.midpoint(as_follower)
    }

    /// The rest of the throws of a leader with `tokens`, who has made `thrown`.
    pub(super) fn leader_throws(&self, tokens: Tokens, thrown: usize) -> SolvedThrows {
        let figures = &self.figures;
        if tokens.mine + tokens.theirs == self.tokens {
            let standing = self.leader_standing[tokens.mine];
            return figures.solve(standing, thrown, THROWS, Stopping::AnyTime);
        }
        // In loading, each player has just one throw.
        let reply = |figure| self.follower_throws(tokens.swapped(), figure, 0, 1);
        let standing = from_fn(|figure| 1.0 - reply(figure).value());
        figures.solve([standing; THROWS], 0, 1, Stopping::AnyTime)
    }

    /// The rest of the throws of a follower with `tokens` against `leader_figure`, when they have
    /// made `thrown` of the `allowed` number.
    pub(super) fn follower_throws(
        &self,
        tokens: Tokens,
        leader_figure: usize,
        thrown: usize,
        allowed: usize,
    ) -> SolvedThrows {
        let standing = from_fn(|figure| {
            self.results(figure, leader_figure)
                .map(|(result, chance)| chance * self.chance_after(tokens, result))
                .sum()
        });
        let stopping = Stopping::of_followers(&self.rules);
        self.figures
            .solve([standing; THROWS], thrown, allowed, stopping)
    }
}

/// A system of linear equations.
struct Equations {
    /// Each row has the factor of each unknown, and then the right side.
    rows: Vec<Vec<f64>>,
}

impl Equations {
    /// The equations that set each of a number of `unknowns` to zero.
    fn identity(unknowns: usize) -> Equations {
        let mut rows = vec![vec![0.0; unknowns + 1]; unknowns];
        for (index, row) in rows.iter_mut().enumerate() {
            row[index] = 1.0;
        }
        Equations { rows }
    }

    fn set_right_side(&mut self, row: usize, value: f64) {
        let unknowns = self.rows.len();
        self.rows[row][unknowns] = value;
    }

    /// Gauss-Jordan elimination. The diagonal of a duel's equations dominates, so they need no
    /// pivoting.
    fn solve(mut self) -> Vec<f64> {
        let unknowns = self.rows.len();
        for pivot in 0..unknowns {
            let divisor = self.rows[pivot][pivot];
            let unit_row: Vec<f64> = self.rows[pivot].iter().map(|x| x / divisor).collect();
            for row in &mut self.rows {
                let factor = -row[pivot];
                add_scaled(row, factor, &unit_row);
            }
            self.rows[pivot] = unit_row;
        }
        self.rows.iter().map(|row| row[unknowns]).collect()
    }
}
