//! Blitz for two: the table of chances, and the turn that any entry of it stands for.

mod solve;

use std::{
    array::from_fn,
    borrow::Cow,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicIsize, Ordering::Relaxed},
    },
};

use dicecup_rules::blitz::{Finish, HotDice, Rules};

use super::{
    in_fifties, least_bank,
    plan::Plan,
    reach::Reach,
    throws::{Keeps, SLOTS, Stakes, Throws, Turn},
};
use crate::{
    Budget,
    api::budget::{MOMENT, SECOND},
};

/// The most memory that is spent on remembering solved turns.
const REMEMBERED: f64 = 400e6;

/// The start of a turn, as its player sees it. Scores are in fifties.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) mine: usize,
    pub(super) theirs: usize,
    /// Blitzes in a row: mine, and theirs.
    pub(super) blitzes: [usize; 2],
    /// Whether the other has one more turn if this one reaches the target.
    pub(super) answered: bool,
}

/// Something for each state, in pages of one score.
struct Pages<T> {
    pages: Vec<OnceLock<Vec<OnceLock<T>>>>,
    /// The bytes still free.
    room: AtomicIsize,
}

impl<T> Pages<T> {
    fn new(target: usize, bytes: f64) -> Pages<T> {
        Pages {
            pages: (0..2 * 9 * target).map(|_| OnceLock::new()).collect(),
            room: AtomicIsize::new(bytes as isize),
        }
    }
}

pub(super) struct Duel {
    pub(super) rules: Rules,
    pub(super) target: usize,
    /// What a third Blitz costs. A stand-in may be given one that its table does not allow for.
    pub(super) penalty: usize,
    /// How many values of `answered`, and of each count of Blitzes, the table tells apart.
    roles: usize,
    streaks: usize,
    /// The least that may be banked: before getting on the board, and after.
    least_bank: [usize; 2],
    exact: bool,
    forced: bool,
    pub(super) throws: Throws,
    reach: Arc<Reach>,
    /// Where all the dice cannot Blitz: by the lead in hand, the chance to hold it after throwing them while it is free.
    free_throws: Vec<f64>,
    /// The rows by which a turn must be followed past any holding, where no lead makes banking sure to be best.
    margin: usize,
    /// The mover's chance at the start of a turn.
    chances: Vec<f64>,
    /// With piggybacking: the mover's chance on picking up, for every offer that the other's score allows.
    pick_ups: Turn,
    pub(super) error: f64,
    /// Solved turns and plans, kept as they are asked for.
    turns: Pages<Turn>,
    plans: Pages<Plan>,
}

impl Duel {
    /// Everything but the chances.
    fn unsolved(rules: &Rules, keeps: &Keeps, reach: &Arc<Reach>, budget: &Budget) -> Duel {
        let (target, finish) = (in_fifties(rules.target), rules.finish());
        let (answers, forced) = (
            matches!(finish, Finish::FinalRound | Finish::EqualTurns),
            rules.hot_dice == HotDice::Forced,
        );
        let least_bank = [0, 1].map(|score| least_bank(rules, score));
        let enough = target.max(least_bank[0]) + if answers { reach.limit() } else { 1 };
        // It can pay to set aside fewer points: to stay short of the target, or to offer less.
        let throws = Throws::new(
            rules,
            keeps,
            enough,
            finish == Finish::Target && !rules.piggyback,
        );
        let margin = if answers && (rules.piggyback || throws.can_win_at_once()) {
            reach.limit()
        } else {
            0
        };
        let free_throws = (answers && rules.nothing > 0 && !forced && margin == 0).then(|| {
            throws.turn(reach.limit(), 0.0, |lead| {
                throws.stakes(1.0 - reach.chance(lead + 1), 1.0)
            })
        });
        Duel {
            rules: *rules,
            target,
            penalty: in_fifties(rules.three_blitzes),
            roles: if finish == Finish::EqualTurns { 2 } else { 1 },
            streaks: if rules.three_blitzes > 0 { 3 } else { 1 },
            least_bank,
            exact: finish == Finish::Exact,
            forced,
            free_throws: free_throws
                .iter()
                .flatten()
                .map(|chances| chances[throws.dice() - 1])
                .collect(),
            throws,
            reach: reach.clone(),
            margin,
            chances: Vec::new(),
            pick_ups: Vec::new(),
            error: 0.0,
            turns: Pages::new(target, REMEMBERED.min(budget.memory * 0.4)),
            plans: Pages::new(target, REMEMBERED.min(budget.memory * 0.4)),
        }
    }

    fn entries(&self) -> usize {
        self.roles * self.streaks * self.streaks * self.target * self.target
    }

    /// What can be picked up is too large to be worth keeping.
    pub(super) fn save(&self) -> Option<Vec<f64>> {
        (self.cost().work > MOMENT && !self.rules.piggyback)
            .then(|| [&[self.error], &self.chances[..]].concat())
    }

    pub(super) fn restore(
        rules: &Rules,
        keeps: &Keeps,
        reach: &Arc<Reach>,
        budget: &Budget,
        saved: &[f64],
    ) -> Option<Duel> {
        let (duel, (&error, chances)) = (
            Duel::unsolved(rules, keeps, reach, budget),
            saved.split_first()?,
        );
        (chances.len() == duel.entries() && !rules.piggyback).then_some(Duel {
            error,
            chances: chances.to_vec(),
            ..duel
        })
    }

    /// The part of the table that holds a state, where so many counts of Blitzes are told apart.
    fn layer(&self, state: State, streaks: usize) -> usize {
        let [mine, theirs] = state.blitzes.map(|count| count.min(streaks - 1));
        (theirs * streaks + mine) * self.roles + usize::from(state.answered).min(self.roles - 1)
    }

    fn index(&self, state: State) -> usize {
        (self.layer(state, self.streaks) * self.target + state.mine) * self.target + state.theirs
    }

    /// Where the offers to a state begin. Whoever has just banked has no Blitzes against them, so those come first.
    fn first_pick_up(&self, state: State) -> usize {
        let page = self.layer(state, self.streaks) * self.target + state.mine;
        page * self.target * (self.target + 1) / 2 + state.theirs * (state.theirs + 1) / 2
    }

    pub(super) fn chance(&self, state: State) -> f64 {
        self.chances[self.index(state)]
    }

    /// The other's turn, after this one has ended on `score` with so many Blitzes in a row.
    fn passed(&self, state: State, score: usize, blitzes: usize) -> State {
        let answered = state.answered != (self.roles == 2);
        State {
            mine: state.theirs,
            theirs: score,
            blitzes: [state.blitzes[1], blitzes],
            answered,
        }
    }

    fn after_blitz(&self, state: State) -> State {
        match state.blitzes[0] {
            2 => self.passed(state, state.mine.saturating_sub(self.penalty), 0),
            count => self.passed(state, state.mine, count + usize::from(self.penalty > 0)),
        }
    }

    /// The mover's chance after a bank that leaves so many dice; minus infinity where that is not allowed.
    #[inline(always)]
    pub(super) fn bank(&self, state: State, fifties: usize, dice: usize) -> f64 {
        let (total, least) = (state.mine + fifties, |score: usize| {
            self.least_bank[usize::from(score > 0)]
        });
        let is_offered = self.rules.piggyback && state.theirs > 0;
        if self.exact && total == self.target {
            1.0
        } else if fifties < least(state.mine) || self.forced && dice == self.throws.dice() {
            f64::NEG_INFINITY
        } else if total < self.target {
            let next = self.passed(state, total, 0);
            let fits = is_offered && !(self.exact && next.mine + fifties >= self.target);
            1.0 - if fits {
                self.chance(next)
                    .max(self.pick_ups[self.first_pick_up(next) + fifties][dice - 1])
            } else {
                self.chance(next)
            }
        } else if state.answered {
            let need = self.need(state, fifties);
            let picking_up = if is_offered {
                self.reach.throwing(need.saturating_sub(fifties), dice)
            } else {
                0.0
            };
            1.0 - self.reach.chance(need).max(picking_up)
        } else {
            1.0
        }
    }

    /// What the other must bank in their last turn, after a bank that reaches the target.
    fn need(&self, state: State, fifties: usize) -> usize {
        (state.mine + fifties + 1 - state.theirs)
            .max(self.least_bank[usize::from(state.theirs > 0)])
    }

    /// With the target in hand: the mover's chance on throwing hot dice, where that risks nothing.
    fn free_throw(&self, state: State, fifties: usize) -> f64 {
        let chance = self
            .free_throws
            .get(state.mine + fifties - state.theirs)
            .or(self.free_throws.last());
        chance.filter(|_| state.answered).copied().unwrap_or(0.0)
    }

    /// The stakes of so many fifties in each of several turns, whose Blitzes are worth `blitz`.
    #[inline(always)]
    fn stakes<W: Copy, const N: usize>(
        &self,
        states: &[State; N],
        blitz: &[f64; N],
        fifties: usize,
        load: impl Fn([f64; N]) -> W,
    ) -> Stakes<W> {
        // Dice that go past an exact finish are as good as a Blitz, and any others are better.
        let unless_past = |worth: f64, lane: usize| {
            if self.exact && states[lane].mine + fifties > self.target {
                blitz[lane]
            } else {
                worth
            }
        };
        let leaving = |dice: usize| -> [f64; N] {
            from_fn(|lane| unless_past(self.bank(states[lane], fifties, dice), lane))
        };
        let (mut bank, all) = ([load(leaving(1)); SLOTS], self.throws.dice());
        if self.rules.piggyback || self.forced {
            (if self.rules.piggyback { 2 } else { all }..=all)
                .for_each(|dice| bank[dice - 1] = load(leaving(dice)));
        } else if !self.free_throws.is_empty() {
            let mut hot = leaving(all);
            for (worth, state) in hot.iter_mut().zip(states) {
                if state.mine + fifties >= self.target && worth.is_finite() {
                    *worth = worth.max(self.free_throw(*state, fifties));
                }
            }
            bank[all - 1] = load(hot);
        }
        Stakes {
            bank,
            sudden: load(from_fn(|lane| unless_past(1.0, lane))),
        }
    }

    /// The fifties in hand past which it is best to bank, or which are too rare to matter.
    fn horizon(&self, state: State, blitz: f64) -> usize {
        let offers = if self.rules.piggyback {
            state.theirs
        } else {
            0
        };
        // Before a last turn it pays to build a lead, until being caught is less likely than losing the turn.
        let lead = match state.answered {
            false => 0,
            true if self.margin > 0 => return offers.max(self.margin / 4) + self.margin,
            true if self.forced => self.reach.limit(),
            true => {
                let least_risk = self
                    .throws
                    .blitz_chances()
                    .filter(|&chance| chance > 0.0)
                    .fold(1.0, f64::min);
                self.reach
                    .as_rare_as(least_risk * (1.0 - blitz))
                    .max(self.least_bank[1])
            }
        };
        (self.target.max(state.theirs + lead) - state.mine)
            .max(self.least_bank[usize::from(state.mine > 0)])
            .max(offers)
    }

    /// The state that stands for the middle of a round.
    fn typical(&self, mine: usize, theirs: usize) -> State {
        State {
            mine,
            theirs,
            blitzes: [0; 2],
            answered: matches!(self.rules.finish(), Finish::FinalRound | Finish::EqualTurns),
        }
    }

    /// The work of each turn of a simulated game. There is none where all turns are cheap to solve, and then with `ahead`
    /// that is done now.
    pub(super) fn prepare(&self, ahead: bool) -> f64 {
        let (rows, pairs) = (
            self.horizon(self.typical(self.target / 2, self.target / 2), 0.5),
            self.target * self.target,
        );
        let (work, bytes) = (
            2.0 * self.throws.work(rows),
            pairs * (rows + 4) * size_of::<[f64; SLOTS]>(),
        );
        if pairs as f64 * work > 0.2 * SECOND
            || bytes > self.turns.room.load(Relaxed) as usize
            || self.roles > 1
            || self.penalty > 0
        {
            return work;
        }
        (0..pairs).filter(|_| ahead).for_each(|pair| {
            drop(self.throwing(self.typical(pair / self.target, pair % self.target)))
        });
        0.0
    }

    /// The mover's chance on throwing so many dice with so many fifties in hand, for any number of such questions.
    pub(super) fn throwing(&self, state: State) -> impl Fn(usize, usize) -> f64 {
        let blitz = 1.0 - self.chance(self.after_blitz(state));
        let (horizon, margin) = (
            self.horizon(state, blitz),
            if state.answered { self.margin } else { 0 },
        );
        let solve = move |held: usize, rows| {
            self.throws.turn(rows, blitz, |fifties| {
                self.stakes(&[state], &[blitz], held + fifties, |[worth]| worth)
            })
        };
        let turn = self.remembered(
            &self.turns,
            state,
            (horizon + 1) * size_of::<[f64; SLOTS]>(),
            || solve(0, horizon),
        );
        move |fifties, dice| {
            (if fifties + margin <= horizon {
                turn[fifties]
            } else {
                solve(fifties, margin)[0]
            })[dice - 1]
        }
    }

    /// For rollouts: the plan of a state near this one. They lie far apart where the target is far, so that few are needed.
    pub(super) fn plan(&self, state: State) -> Cow<'_, Plan> {
        let snapped = |score: usize, finest: usize| match self.target - score {
            to_go if score == 0 || to_go <= finest => score,
            to_go => {
                let step = 2 * (to_go / finest).next_power_of_two();
                self.target - ((to_go + step / 2) / step * step).min(self.target - 1)
            }
        };
        let state = State {
            mine: snapped(state.mine, 32),
            theirs: snapped(state.theirs, 16),
            ..state
        };
        let blitz = 1.0 - self.chance(self.after_blitz(state));
        let horizon = self.horizon(state, blitz);
        self.remembered(
            &self.plans,
            state,
            Plan::bytes(&self.throws, horizon),
            || {
                Plan::new(&self.throws, horizon, blitz, |fifties| {
                    self.stakes(&[state], &[blitz], fifties, |[worth]| worth)
                })
            },
        )
    }

    /// The work that a turn of a rollout takes for its plan: next to none, unless the plans are far too large to keep.
    pub(super) fn plan_work(&self) -> f64 {
        let rows = self.horizon(self.typical(self.target / 2, self.target / 2), 0.5);
        let plans = self.roles
            * if self.penalty > 0 { 3 } else { 1 }
            * self.target.min(50)
            * self.target.min(30);
        if plans * Plan::bytes(&self.throws, rows) / 4 > self.plans.room.load(Relaxed) as usize {
            2.0 * self.throws.work(rows)
        } else {
            0.0
        }
    }

    fn remembered<'a, T: Clone>(
        &self,
        pages: &'a Pages<T>,
        state: State,
        bytes: usize,
        solve: impl Fn() -> T,
    ) -> Cow<'a, T> {
        let fits = |bytes: usize| {
            pages.room.load(Relaxed) > 0 && pages.room.fetch_sub(bytes as isize, Relaxed) > 0
        };
        let page = &pages.pages[self.layer(state, 3) * self.target + state.mine];
        let page = page.get().or_else(|| {
            fits(self.target * size_of::<OnceLock<T>>())
                .then(|| page.get_or_init(|| vec![OnceLock::new(); self.target]))
        });
        match page.map(|page| &page[state.theirs]) {
            Some(kept) if kept.get().is_some() || fits(bytes) => {
                Cow::Borrowed(kept.get_or_init(solve))
            }
            _ => Cow::Owned(solve()),
        }
    }
}
