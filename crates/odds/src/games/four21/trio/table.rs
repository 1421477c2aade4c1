//! Each player's chance of losing at the start of a bout, by the tokens that they hold.

use std::array::from_fn;

use dicecup_rules::four21::{Lead, Rules};

use super::{
    PLAYERS,
    showdowns::{Transfer, Transfers},
};
use crate::games::four21::{duel::Duel, value::Value};

/// Each player's tokens. The rest are in the pot.
pub(super) type Holding = [usize; PLAYERS];

/// Each player's chance of losing.
pub(super) type Risks = [f64; PLAYERS];

#[derive(Clone)]
pub(super) struct RiskTable {
    /// The number of tokens in the game.
    tokens: usize,
    lead: Lead,
    risks: Vec<Risks>,
}

/// Every way for the three to hold `total` tokens.
fn holdings_of(total: usize) -> impl Iterator<Item = Holding> {
    (0..=total).flat_map(move |first| {
        (0..=total - first).map(move |second| [first, second, total - first - second])
    })
}

/// The holdings of unloading in which nobody is out, which are those that need solving.
pub(super) fn contested(rules: &Rules) -> Vec<Holding> {
    let holdings = holdings_of(rules.tokens as usize);
    holdings.filter(|holding| !holding.contains(&0)).collect()
}

impl RiskTable {
    /// A table of unloading. It is exact where somebody is out, and elsewhere a first guess.
    pub(super) fn new(rules: &Rules, duel: &Duel) -> RiskTable {
        let tokens = rules.tokens as usize;
        let mut table = RiskTable {
            tokens,
            lead: rules.lead,
            risks: vec![Risks::ZERO; (tokens + 1).pow(3)],
        };
        for holding in holdings_of(tokens) {
            let holders: Vec<usize> = (0..PLAYERS).filter(|&player| holding[player] > 0).collect();
            let mut risks = Risks::ZERO;
            match holders[..] {
                [loser] => risks[loser] = 1.0,
                [leader, follower] => {
                    risks[follower] = duel.leader_chance(holding[leader]);
                    risks[leader] = 1.0 - risks[follower];
                }
                _ => {
                    let in_duels = holding.map(|held| duel.risk(held));
                    risks.add_scaled(1.0 / in_duels.iter().sum::<f64>(), in_duels);
                }
            }
            table.set(holding, risks);
        }
        table
    }

    /// The memory of a table for `rules`.
    pub(super) fn bytes(rules: &Rules) -> f64 {
        f64::from((rules.tokens + 1).pow(3)) * size_of::<Risks>() as f64
    }

    fn index(&self, holding: Holding) -> usize {
        let side = self.tokens + 1;
        (holding[0] * side + holding[1]) * side + holding[2]
    }

    pub(super) fn get(&self, holding: Holding) -> Risks {
        self.risks[self.index(holding)]
    }

    pub(super) fn set(&mut self, holding: Holding, risks: Risks) {
        let index = self.index(holding);
        self.risks[index] = risks;
    }

    /// The risks after a bout that began with `holding` and ended in `transfer`.
    pub(super) fn after(&self, mut holding: Holding, transfer: Transfer) -> Risks {
        let Transfer { best, worst, stake } = transfer;
        let pot = self.tokens - holding.iter().sum::<usize>();
        if pot > 0 {
            holding[worst] += stake.min(pot);
        } else {
            let passed = stake.min(holding[best]);
            holding[best] -= passed;
            holding[worst] += passed;
        }

        // The next bout counts its players from its own leader.
        let leader = if self.lead == Lead::Best { best } else { worst };
        let risks = self.get(from_fn(|place| holding[(leader + place) % PLAYERS]));
        from_fn(|player| risks[(player + PLAYERS - leader) % PLAYERS])
    }

    /// The mean risks after a bout that began with `holding` and ended in one of `transfers`.
    pub(super) fn mean_after(&self, holding: Holding, transfers: &Transfers) -> Risks {
        let mut mean = Risks::ZERO;
        for &(transfer, chance) in transfers {
            mean.add_scaled(chance, self.after(holding, transfer));
        }
        mean
    }

    /// Fills in loading, whose bouts all have these `transfers`, backwards from the empty pot.
    pub(super) fn add_loading(&mut self, transfers: &Transfers) {
        for holding in (0..self.tokens).rev().flat_map(holdings_of) {
            self.set(holding, self.mean_after(holding, transfers));
        }
    }
}
