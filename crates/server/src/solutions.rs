//! The solved rules that are kept in memory.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use dicecup_host::Job;
use dicecup_odds::{Analyst, Budget};
use dicecup_rules::Setup;

use crate::lock;

/// For so many milliseconds after a table's last use of a solution, the table counts as in play.
const IN_PLAY_FOR: u64 = 600_000;

/// One set of rules from one start, solved once.
pub(crate) struct Solution {
    setup: Setup,
    /// What a second's solving gave, until more has been done.
    analyst: OnceLock<Mutex<Arc<Analyst>>>,
    queued: AtomicBool,
    deepened: OnceLock<()>,
}

impl Solution {
    /// The first call does the solving, and so takes up to a second.
    pub fn solve(&self) -> Arc<Analyst> {
        lock(self.slot()).clone()
    }

    fn slot(&self) -> &Mutex<Arc<Analyst>> {
        self.analyst
            .get_or_init(|| Mutex::new(Analyst::for_setup(&self.setup, Budget::at_table()).into()))
    }

    /// The analyst, if there is no solving left to do.
    pub fn ready(&self) -> Option<Arc<Analyst>> {
        (self.analyst.get().is_some() || !self.setup.rules().has_choices()).then(|| self.solve())
    }

    /// Solves for up to half a minute, once. Meanwhile the first analyst goes on answering.
    pub fn deepen(&self) {
        self.deepened.get_or_init(|| {
            let analyst =
                Analyst::for_setup(&self.setup, Budget::at_table().solving_for(Job::LONG));
            *lock(self.slot()) = analyst.into();
        });
    }

    pub fn is_deepened(&self) -> bool {
        self.deepened.get().is_some()
    }

    /// Whether it could do with deepening, and this is the first call to say so.
    pub fn wants_deepening(&self) -> bool {
        self.ready().is_some_and(|analyst| analyst.is_provisional())
            && !self.queued.swap(true, Relaxed)
    }
}

/// Who wants a solution.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum User {
    Table,
    Reader,
}

pub(crate) struct Solutions {
    most: usize,
    /// The most recently used last, each with the time until which a table counts as playing by it.
    kept: Mutex<VecDeque<(Arc<Solution>, u64)>>,
}

impl Solutions {
    pub fn new(most: usize) -> Solutions {
        Solutions {
            most: most.max(1),
            kept: Mutex::default(),
        }
    }

    /// Whether the solution for a setup is kept, and as good as it will get. Asking is no use of it.
    pub fn is_deepened(&self, setup: &Setup) -> bool {
        lock(&self.kept)
            .iter()
            .any(|(known, _)| Analyst::serves_both(&known.setup, setup) && known.is_deepened())
    }

    /// The solution for a setup, solved or not. One that a table plays by gives way only to another table's.
    pub fn get(&self, setup: &Setup, user: User, now: u64) -> Arc<Solution> {
        let fresh = || {
            Arc::new(Solution {
                setup: setup.clone(),
                analyst: OnceLock::new(),
                queued: false.into(),
                deepened: OnceLock::new(),
            })
        };
        // With nothing to solve there is nothing to keep.
        if !setup.rules().has_choices() {
            return fresh();
        }
        let mut kept = lock(&self.kept);
        let place = kept
            .iter()
            .position(|(known, _)| Analyst::serves_both(&known.setup, setup));
        let (solution, until) = place
            .and_then(|place| kept.remove(place))
            .unwrap_or_else(|| (fresh(), 0));
        kept.push_back((
            solution.clone(),
            if user == User::Table {
                now + IN_PLAY_FOR
            } else {
                until
            },
        ));
        if kept.len() > self.most {
            let idle = kept.iter().position(|&(_, until)| until <= now);
            kept.remove(idle.unwrap_or(0));
        }
        solution
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_in_play_keeps_its_solution() {
        let setup = |game, key, value: u32| {
            Setup::new(
                game,
                [("players", "2".to_owned()), (key, value.to_string())],
            )
            .unwrap()
        };
        let (solutions, ours) = (Solutions::new(2), setup("blitz", "target", 5000));
        let kept = solutions.get(&ours, User::Table, 0);
        let crowd = |now| {
            for count in 1..20 {
                solutions.get(&setup("421", "nenette", count), User::Reader, now);
                solutions.get(&setup("lcr", "chips", count), User::Table, now);
            }
            Arc::ptr_eq(&kept, &solutions.get(&ours, User::Reader, now))
        };
        assert_eq!([crowd(1), crowd(IN_PLAY_FOR)], [true, false]);
    }
}
