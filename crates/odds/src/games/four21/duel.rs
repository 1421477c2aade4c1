//! 421 between two players, exactly.
//!
//! In unloading, tokens go back and forth, so the chances at the start of each bout depend on each other. They are found
//! by policy iteration: solve every bout for the chances as they stand, and then the linear equations of that play.
//! Loading only empties the pot, so it follows backwards from there.

use std::{array::from_fn, cmp::Ordering, collections::BTreeMap};

use dicecup_rules::four21::{Lead, Rules, Throws};

use super::figures::{ByThrows, FIGURES, Figures, Go, THROWS};

/// What a bout can bring a player: the chance, whether they had the best figure, and the stake.
type Verdict = (f64, bool, usize);

/// Chances here are of not losing, and the tokens of the player in question come first.
pub(super) struct Duel {
    pub(super) figures: Figures,
    rules: Rules,
    tokens: usize,
    /// At the start of a bout of unloading, for its leader.
    leading: Vec<f64>,
    /// The leader's chance on standing, by their tokens.
    stands: Vec<ByThrows>,
    /// At the start of a bout of loading.
    loading: Vec<Vec<f64>>,
    pub(super) error: f64,
}

impl Duel {
    pub(super) fn new(rules: &Rules) -> Duel {
        const ROUNDS: usize = 20;
        let tokens = rules.tokens as usize;
        let mut duel = Duel {
            figures: Figures::new(rules),
            rules: *rules,
            tokens,
            leading: (0..=tokens)
                .map(|held| 1.0 - held as f64 / tokens as f64)
                .collect(),
            stands: vec![[[0.0; FIGURES]; THROWS]; tokens],
            loading: vec![vec![0.0; tokens]; tokens],
            error: 1.0,
        };
        for round in 1..=ROUNDS {
            let (corrections, residual, bouts) = duel.improve();
            duel.error = (residual + 256.0 * f64::EPSILON) * bouts;
            if residual < 1e-13 || round == ROUNDS {
                break;
            }
            duel.leading
                .iter_mut()
                .zip(corrections)
                .for_each(|(chance, correction)| *chance += correction);
        }
        duel.load();
        duel
    }

    /// Solves each bout of unloading. Tells how `leading` should change, how far it is from the bouts' own chances, and
    /// the greatest mean number of bouts to come.
    fn improve(&mut self) -> (Vec<f64>, f64, f64) {
        // Two systems of equations, with a row for each holding of the leader: one for the change in each chance, and
        // one for the mean number of bouts, by which an error in one bout can be multiplied.
        let size = self.tokens + 1;
        let unit = |row| (0..=size).map(|column| f64::from(row == column)).collect();
        let (mut changes, mut bouts): (Vec<Vec<f64>>, Vec<Vec<f64>>) =
            (0..size).map(|row| (unit(row), unit(row))).unzip();
        for mine in 1..self.tokens {
            let theirs = self.tokens - mine;
            let replies: Vec<[Go; THROWS]> = (0..FIGURES)
                .map(|figure| from_fn(|more| self.follow(theirs, mine, figure, 0, more + 1)))
                .collect();
            self.stands[mine] =
                from_fn(|more| from_fn(|figure| 1.0 - replies[figure][more].worth()));
            let lead = self.lead(mine, theirs, 0);
            (changes[mine][size], bouts[mine][size]) = (lead.worth() - self.leading[mine], 1.0);
            for (more, spread) in self.figures.spread(&lead).iter().enumerate() {
                for (figure, &stood) in spread.iter().enumerate().filter(|&(_, &stood)| stood > 0.0)
                {
                    let replied = self.figures.spread(&replies[figure][more]);
                    for (reply, replied) in (0..FIGURES).cycle().zip(replied.as_flattened()) {
                        for (chance, best, stake) in self.verdicts(figure, reply) {
                            let (held, leads) =
                                (self.settle(mine, theirs, best, stake).0, self.leads(best));
                            let (leader, sign) = if leads {
                                (held, 1.0)
                            } else {
                                (self.tokens - held, -1.0)
                            };
                            changes[mine][leader] -= sign * stood * replied * chance;
                            bouts[mine][leader] -= stood * replied * chance;
                        }
                    }
                }
            }
        }
        let residual = changes
            .iter()
            .fold(0.0, |most, row| row[size].abs().max(most));
        (
            eliminate(changes),
            residual,
            eliminate(bouts).into_iter().fold(1.0, f64::max),
        )
    }

    fn load(&mut self) {
        let mut verdicts = BTreeMap::new();
        for &(mine, first) in self.figures.one_throw() {
            for &(theirs, second) in self.figures.one_throw() {
                for (chance, best, stake) in self.verdicts(mine, theirs) {
                    *verdicts.entry((best, stake)).or_insert(0.0) += first * second * chance;
                }
            }
        }
        for held in (0..self.tokens).rev() {
            for (mine, theirs) in (0..=held).zip((0..=held).rev()) {
                let after =
                    |(&(best, stake), chance)| chance * self.after(mine, theirs, best, stake);
                self.loading[mine][theirs] = verdicts.iter().map(after).sum();
            }
        }
    }

    /// How a bout comes out between these two figures. A tie-break favours nobody.
    fn verdicts(&self, mine: usize, theirs: usize) -> impl Iterator<Item = Verdict> + use<> {
        let (best, stake) = match mine.cmp(&theirs) {
            Ordering::Less => (1.0, self.figures.stakes[mine][theirs]),
            Ordering::Equal => (0.5, self.figures.tied_stakes[mine]),
            Ordering::Greater => (0.0, self.figures.stakes[theirs][mine]),
        };
        [(best, true, stake), (1.0 - best, false, stake)]
            .into_iter()
            .filter(|&(chance, ..)| chance > 0.0)
    }

    fn leads(&self, best: bool) -> bool {
        best == (self.rules.lead == Lead::Best)
    }

    /// The two players' tokens after a bout.
    fn settle(&self, mine: usize, theirs: usize, best: bool, stake: usize) -> (usize, usize) {
        match (self.tokens - mine - theirs, best) {
            (0, true) => (mine - stake.min(mine), theirs + stake.min(mine)),
            (0, false) => (mine + stake.min(theirs), theirs - stake.min(theirs)),
            (pot, true) => (mine, theirs + stake.min(pot)),
            (pot, false) => (mine + stake.min(pot), theirs),
        }
    }

    /// The chance after a bout.
    pub(super) fn after(&self, mine: usize, theirs: usize, best: bool, stake: usize) -> f64 {
        let (mine, theirs) = self.settle(mine, theirs, best, stake);
        match self.leads(best) {
            _ if mine + theirs < self.tokens => self.loading[mine][theirs],
            true => self.leading[mine],
            false => 1.0 - self.leading[theirs],
        }
    }

    /// The chance of losing with so many of the tokens, whoever leads.
    pub(super) fn risk(&self, held: usize) -> f64 {
        let held = held.min(self.tokens);
        (1.0 - self.leading[held]).midpoint(self.leading[self.tokens - held])
    }

    /// The leader's throws, after so many.
    pub(super) fn lead(&self, mine: usize, theirs: usize, thrown: usize) -> Go {
        if mine + theirs == self.tokens {
            return self.figures.solve(self.stands[mine], thrown, THROWS, true);
        }
        let stand = from_fn(|figure| 1.0 - self.follow(theirs, mine, figure, 0, 1).worth());
        self.figures.solve([stand; THROWS], 0, 1, true)
    }

    /// The other player's throws, against the leader's figure.
    pub(super) fn follow(
        &self,
        mine: usize,
        theirs: usize,
        figure: usize,
        thrown: usize,
        allowed: usize,
    ) -> Go {
        let after = |(chance, best, stake): Verdict| chance * self.after(mine, theirs, best, stake);
        let stand = from_fn(|reply| self.verdicts(reply, figure).map(after).sum());
        self.figures.solve(
            [stand; THROWS],
            thrown,
            allowed,
            self.rules.throws == Throws::AtMost,
        )
    }
}

/// Solves linear equations, each a row that ends in its right side. Their diagonal dominates, so they need no pivoting.
fn eliminate(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for pivot in 0..rows.len() {
        let unit: Vec<f64> = rows[pivot]
            .iter()
            .map(|entry| entry / rows[pivot][pivot])
            .collect();
        for row in &mut rows {
            let factor = -row[pivot];
            crate::api::odds::add_scaled(row, factor, &unit);
        }
        rows[pivot] = unit;
    }
    rows.iter().map(|row| row[row.len() - 1]).collect()
}
