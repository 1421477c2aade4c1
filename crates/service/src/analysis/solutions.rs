//! The one owner of solved rules.
//!
//! Rules are solved in two steps. The first takes about a second, while somebody waits. If its
//! answers are only estimates, the second, which is called deepening, solves for up to half a
//! minute in the background, and its analyst then takes the first one's place.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use dicecup_host::Job;
use dicecup_odds::{Analyst, Budget, SolutionKey};
use dicecup_rules::Setup;

use crate::lock;

/// The seconds of one core that the first step may take.
pub(super) const QUICK_SECONDS: f64 = 1.0;

/// A table counts as playing by a solution for this long after it last used it.
const IN_PLAY_MILLIS: u64 = 600_000;

/// What is solved of one set of rules.
pub(super) struct Solution {
    key: SolutionKey,
    /// The first setup that needed it. Any other with the same key would do as well.
    setup: Setup,
    /// The first step's analyst, until the second step replaces it.
    analyst: OnceLock<Mutex<Arc<Analyst>>>,
    deepening_asked: AtomicBool,
    deepened: OnceLock<()>,
}

/// An analyst, and whether making it took any solving.
pub(super) enum Made {
    Restored(Arc<Analyst>),
    Solved(Arc<Analyst>),
}

impl Made {
    fn analyst(&self) -> Arc<Analyst> {
        let (Made::Restored(analyst) | Made::Solved(analyst)) = self;
        analyst.clone()
    }
}

impl Solution {
    fn new(key: SolutionKey, setup: &Setup) -> Arc<Solution> {
        Arc::new(Solution {
            key,
            setup: setup.clone(),
            analyst: OnceLock::new(),
            deepening_asked: AtomicBool::new(false),
            deepened: OnceLock::new(),
        })
    }

    pub fn key(&self) -> &SolutionKey {
        &self.key
    }

    /// The analyst, if it can be had without solving.
    pub fn ready(&self) -> Option<Arc<Analyst>> {
        // A game without choices has nothing to solve ahead.
        let is_ready = self.analyst.get().is_some() || !self.setup.rules().has_choices();
        is_ready.then(|| self.analyst())
    }

    /// The analyst. This takes the first step if that has not been taken.
    pub fn analyst(&self) -> Arc<Analyst> {
        let slot = self
            .analyst
            .get_or_init(|| Mutex::new(self.make(QUICK_SECONDS, None).analyst()));
        lock(slot).clone()
    }

    /// Takes the first step: from `saved` bytes if they fit, or else by solving for `seconds`.
    /// Returns `None` if another caller has taken it.
    pub fn prepare(&self, seconds: f64, saved: Option<&[u8]>) -> Option<Made> {
        let mut made = None;
        self.analyst.get_or_init(|| {
            let made = made.insert(self.make(seconds, saved));
            Mutex::new(made.analyst())
        });
        made
    }

    /// Takes the second step, during which the first analyst goes on answering.
    /// Returns `None` if another caller has taken it.
    pub fn deepen(&self, saved: Option<&[u8]>) -> Option<Made> {
        let mut made = None;
        self.deepened.get_or_init(|| {
            let analyst = made.insert(self.make(Job::LONG_SECONDS, saved)).analyst();
            let slot = self.analyst.get_or_init(|| Mutex::new(analyst.clone()));
            *lock(slot) = analyst;
        });
        made
    }

    fn make(&self, seconds: f64, saved: Option<&[u8]>) -> Made {
        let budget = Budget::at_table().solving_for(seconds);
        // Only a whole solution is ever saved, so one that is restored needs no deepening.
        match saved.and_then(|bytes| Analyst::restore(&self.setup, budget, bytes)) {
            Some(analyst) => Made::Restored(Arc::new(analyst)),
            None => Made::Solved(Arc::new(Analyst::for_setup(&self.setup, budget))),
        }
    }

    pub fn is_deepened(&self) -> bool {
        self.deepened.get().is_some()
    }

    /// Whether deepening would improve it. Only the first caller is told so, and must see to it.
    pub fn claim_deepening(&self) -> bool {
        let would_improve = self.ready().is_some_and(|analyst| analyst.is_provisional());
        would_improve && !self.deepening_asked.swap(true, Relaxed)
    }
}

/// Who wants a solution.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum User {
    /// A table that is playing by those rules.
    Table,
    /// A table that has them solved ahead, and where nobody waits for them yet.
    Lobby,
    /// Somebody who reads a review, the odds page or a drill.
    Reader,
}

struct Kept {
    solution: Arc<Solution>,
    /// Until this time a table counts as playing by it.
    in_play_until: u64,
}

/// The solved rules that are in memory.
pub struct Solutions {
    capacity: usize,
    /// The most recently used last.
    kept: Mutex<VecDeque<Kept>>,
}

impl Solutions {
    /// Keeps the solutions of up to `capacity` sets of rules, and at least one.
    pub fn new(capacity: usize) -> Solutions {
        Solutions {
            capacity: capacity.max(1),
            kept: Mutex::default(),
        }
    }

    /// The analyst for `setup`, solved on the spot if it is not kept. This is for a shell with one
    /// table and nothing else to do meanwhile, as the terminal is.
    pub fn solve_now(&self, setup: &Setup) -> Arc<Analyst> {
        self.get(setup, User::Reader, 0).analyst()
    }

    /// Whether the solution for `setup` is kept, and as good as it will get. This does not change
    /// the eviction order.
    pub(super) fn is_deepened(&self, setup: &Setup) -> bool {
        let key = Analyst::key(setup);
        lock(&self.kept)
            .iter()
            .any(|kept| kept.solution.key == key && kept.solution.is_deepened())
    }

    /// The solution for `setup`, whether or not it is solved yet.
    pub(super) fn get(&self, setup: &Setup, user: User, now: u64) -> Arc<Solution> {
        let key = Analyst::key(setup);
        // With nothing to solve there is nothing worth keeping.
        if !setup.rules().has_choices() {
            return Solution::new(key, setup);
        }

        let mut all = lock(&self.kept);
        let index = all.iter().position(|kept| kept.solution.key == key);
        let mut kept = match index.and_then(|index| all.remove(index)) {
            Some(kept) => kept,
            None => Kept {
                solution: Solution::new(key, setup),
                in_play_until: 0,
            },
        };
        if user == User::Table {
            kept.in_play_until = now + IN_PLAY_MILLIS;
        }
        let solution = kept.solution.clone();
        all.push_back(kept);

        if all.len() > self.capacity {
            // A solution that a table plays by gives way only to another table's.
            let idle = all.iter().position(|kept| kept.in_play_until <= now);
            all.remove(idle.unwrap_or(0));
        }
        solution
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn setup(game: &str, key: &str, value: impl ToString) -> Setup {
        Setup::new(game, [("players", "2"), (key, &value.to_string())]).unwrap()
    }

    #[test]
    fn a_table_in_play_keeps_its_solution() {
        let solutions = Solutions::new(2);
        let ours = setup("blitz", "target", 5000);
        let kept = solutions.get(&ours, User::Table, 0);
        let survives_a_crowd_at = |now| {
            for count in 1..20 {
                solutions.get(&setup("421", "nenette", count), User::Reader, now);
                solutions.get(&setup("421", "tokens", count + 2), User::Lobby, now);
                solutions.get(&setup("lcr", "chips", count), User::Table, now);
            }
            Arc::ptr_eq(&kept, &solutions.get(&ours, User::Reader, now))
        };
        assert!(survives_a_crowd_at(1));
        assert!(!survives_a_crowd_at(IN_PLAY_MILLIS));
    }

    #[test]
    fn a_drill_from_other_scores_uses_the_same_solution() {
        let solutions = Solutions::new(2);
        let [fresh, late] = ["0, 0", "4000, 3500"]
            .map(|scores| solutions.get(&setup("blitz", "start", scores), User::Reader, 0));
        assert!(Arc::ptr_eq(&fresh, &late));
    }
}
