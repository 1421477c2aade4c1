//! What each way of ending a turn of a duel leads to, and what that is worth to the mover.

use super::{Duel, State};
use crate::games::blitz::{
    LAST_STREAK,
    turn::{FORBIDDEN, Payoffs, SLOTS},
};

/// What a bank of some number of fifties leads to, whatever dice it leaves.
#[derive(Clone, Copy)]
struct Bank<'a> {
    /// The mover's chance if the other does not pick up.
    chance: f64,
    /// If the other may pick up: their chance on doing so, by the dice left from one die up.
    picking_up: Option<&'a [f64; SLOTS]>,
    /// The number of dice left with which the mover may not bank but must throw on, if any.
    must_throw: Option<usize>,
}

impl Bank<'_> {
    /// A bank that is worth `chance` with any dice left.
    #[inline(always)]
    fn worth(chance: f64) -> Self {
        Bank {
            chance,
            picking_up: None,
            must_throw: None,
        }
    }

    /// The mover's chance if the bank leaves `dice` dice, or [`FORBIDDEN`].
    #[inline(always)]
    fn leaving(&self, dice: usize) -> f64 {
        if self.must_throw == Some(dice) {
            return FORBIDDEN;
        }
        match self.picking_up {
            Some(their_chances) => self.chance.min(1.0 - their_chances[dice - 1]),
            None => self.chance,
        }
    }
}

/// The value of each of `banks` if it leaves `dice` dice.
#[inline(always)]
fn values_leaving<const N: usize>(banks: &[Bank; N], dice: usize) -> [f64; N] {
    let mut values = [0.0; N];
    for (value, bank) in values.iter_mut().zip(banks) {
        *value = bank.leaving(dice);
    }
    values
}

impl Duel {
    /// The other's turn, after the one in `state` has left its player with `score` and `streak`.
    pub(super) fn next_state(&self, state: State, score: usize, streak: usize) -> State {
        // Under equal turns only the player who started is answered, so the role alternates.
        let alternates = self.layout.roles == 2;
        State {
            mine: state.theirs,
            theirs: score,
            my_streak: state.their_streak,
            their_streak: streak,
            answered: state.answered != alternates,
        }
    }

    /// The other's turn, after a Blitz in `state`.
    pub(super) fn after_blitz(&self, state: State) -> State {
        if state.my_streak == LAST_STREAK {
            self.next_state(state, state.mine.saturating_sub(self.penalty), 0)
        } else if self.penalty > 0 {
            self.next_state(state, state.mine, state.my_streak + 1)
        } else {
            self.next_state(state, state.mine, state.my_streak)
        }
    }

    /// The mover's chance after a Blitz in `state`.
    pub(super) fn blitz_value(&self, state: State) -> f64 {
        1.0 - self.chance(self.after_blitz(state))
    }

    /// The fewest fifties that a player with `score` may bank.
    #[inline(always)]
    pub(super) fn least_bank(&self, score: usize) -> usize {
        if score == 0 {
            self.least_opening
        } else {
            self.least_later_bank
        }
    }

    /// The mover's chance after a bank of `fifties` that leaves `dice` dice, or [`FORBIDDEN`].
    pub(super) fn bank_value(&self, state: State, fifties: usize, dice: usize) -> f64 {
        self.bank(state, fifties).leaving(dice)
    }

    #[inline(always)]
    fn bank(&self, state: State, fifties: usize) -> Bank<'_> {
        let target = self.target();
        let total = state.mine + fifties;
        if self.has_exact_finish && total == target {
            return Bank::worth(1.0);
        }
        if fifties < self.least_bank(state.mine) {
            return Bank::worth(FORBIDDEN);
        }

        // A bank wins, unless the other gets another turn.
        let mut bank = Bank::worth(1.0);
        if self.must_throw_hot_dice {
            bank.must_throw = Some(self.solver.dice());
        }
        // Only a player who is on the board may pick up.
        let is_offered = self.rules.piggyback && state.theirs > 0;
        if total < target {
            let next = self.next_state(state, total, 0);
            bank.chance = 1.0 - self.chance(next);
            // An offer that would take them to an exact finish or past it is of no use.
            if is_offered && !(self.has_exact_finish && next.mine + fifties >= target) {
                bank.picking_up = Some(&self.pick_ups[self.layout.pick_up_index(next, fifties)]);
            }
        } else if state.answered {
            let need = self.need_to_answer(state, fifties);
            bank.chance = 1.0 - self.reach.chance(need);
            if is_offered {
                bank.picking_up = Some(self.reach.chances_by_dice(need.saturating_sub(fifties)));
            }
        }
        bank
    }

    /// What the other must bank in their last turn, after a bank of `fifties` reaches the target.
    pub(super) fn need_to_answer(&self, state: State, fifties: usize) -> usize {
        let to_pass = state.mine + fifties + 1 - state.theirs;
        to_pass.max(self.least_bank(state.theirs))
    }

    /// The mover's chance on throwing hot dice that risk nothing, with `fifties` in hand that reach
    /// the target. It is zero where there is no such throw, or no need for it.
    pub(super) fn free_throw_value(&self, state: State, fifties: usize) -> f64 {
        if !state.answered || self.free_throws.is_empty() {
            return 0.0;
        }
        let lead = state.mine + fifties - state.theirs;
        self.free_throws[lead.min(self.free_throws.len() - 1)]
    }

    /// The payoffs with `fifties` in hand, in a turn from `state` whose Blitz is worth `blitz`.
    #[inline(always)]
    pub(super) fn payoffs(&self, state: State, blitz: f64, fifties: usize) -> Payoffs<f64> {
        self.payoffs_in_lanes(&[state], &[blitz], fifties, |[value]| value)
    }

    /// Like [`payoffs`](Duel::payoffs), for one turn in each of `N` lanes. `load` makes a value of
    /// the lanes' numbers.
    #[inline(always)]
    pub(super) fn payoffs_in_lanes<V: Copy, const N: usize>(
        &self,
        states: &[State; N],
        blitz: &[f64; N],
        fifties: usize,
        load: impl Fn([f64; N]) -> V,
    ) -> Payoffs<V> {
        let mut banks = [Bank::worth(FORBIDDEN); N];
        let mut sudden_wins = [1.0; N];
        for (lane, &state) in states.iter().enumerate() {
            if self.has_exact_finish && state.mine + fifties > self.target() {
                // Dice that go past an exact finish are as good as a Blitz, and any others are
                // better. So it does no harm to let the solver choose them.
                banks[lane] = Bank::worth(blitz[lane]);
                sudden_wins[lane] = blitz[lane];
            } else {
                banks[lane] = self.bank(state, fifties);
            }
        }

        // The dice that a bank leaves matter only under a few rules.
        let all_dice = self.solver.dice();
        let mut bank = [load(values_leaving(&banks, 1)); SLOTS];
        if self.rules.piggyback {
            for dice in 2..=all_dice {
                bank[dice - 1] = load(values_leaving(&banks, dice));
            }
        } else if self.must_throw_hot_dice {
            bank[all_dice - 1] = load(values_leaving(&banks, all_dice));
        } else if !self.free_throws.is_empty() {
            let mut hot_banks = values_leaving(&banks, all_dice);
            for (value, &state) in hot_banks.iter_mut().zip(states) {
                if state.mine + fifties >= self.target() && *value != FORBIDDEN {
                    *value = value.max(self.free_throw_value(state, fifties));
                }
            }
            bank[all_dice - 1] = load(hot_banks);
        }
        Payoffs {
            bank,
            sudden_win: load(sudden_wins),
        }
    }

    /// The fifties in hand past which it is best to bank, or which are too rare to matter, in a
    /// turn from `state` whose Blitz is worth `blitz`.
    pub(super) fn horizon(&self, state: State, blitz: f64) -> usize {
        // The turn must reach every offer that the mover might pick up.
        let greatest_offer = if self.rules.piggyback {
            state.theirs
        } else {
            0
        };
        if state.answered && self.lookahead > 0 {
            return greatest_offer.max(self.lookahead / 4) + self.lookahead;
        }
        let lead = if state.answered {
            self.safe_lead(blitz)
        } else {
            0
        };
        let goal = self.target().max(state.theirs + lead);
        let least_bank = self.least_bank(state.mine);
        (goal - state.mine).max(least_bank).max(greatest_offer)
    }

    /// The lead to build before the other's last turn, where a Blitz is worth `blitz`. With that
    /// lead, being caught is less likely than losing by even the safest throw.
    fn safe_lead(&self, blitz: f64) -> usize {
        if self.must_throw_hot_dice {
            return self.reach.limit();
        }
        let risks = self.solver.blitz_chances().filter(|&chance| chance > 0.0);
        let least_risk = risks.fold(1.0, f64::min);
        let lead = self.reach.as_rare_as(least_risk * (1.0 - blitz));
        lead.max(self.least_later_bank)
    }
}
