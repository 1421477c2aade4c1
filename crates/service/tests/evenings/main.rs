//! Whole evenings at the real service, each from one seed, checked against a plain model.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `DICECUP_TEST_EVENINGS` | How many evenings to run |
//! | `DICECUP_TEST_FIRST_SEED` | The seed of the first of them |
//! | `DICECUP_TEST_SEED` | Run only this evening, and tell all that happens in it |

mod checks;
mod choose;
mod command;
mod database;
mod evening;
mod hall;
#[expect(dead_code, reason = "an evening's store fails in `database.rs`")]
#[path = "../service/memory.rs"]
mod memory;
mod model;
mod random;
mod scheduler;
mod server;
mod shown;
mod way_on;

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
};

use crate::{choose::KINDS, evening::Evening, hall::Hall, server::Answer};

const EVENINGS: u64 = 150;
const CONTESTS: u64 = 40;

/// Evenings with a meeting of mishaps that fewer than one in 5,000 has. They keep their meaning
/// only while the choice of commands stays as it is.
const RARE_SEEDS: [u64; 8] = [
    12265, // A corrected result with a bot goes into a game file.
    14119, // A copy brings a round in which two players are one person.
    19596, // A table is erased while another server loads it.
    28998, // A corrected round that nobody won comes back in its own game file.
    55293, // A round whose end was undone is ended at two tables.
    63412, // The seat of somebody who has left is opened, and the next round has real dice.
    68773, // A result whose scores are all 0 comes back in its own game file.
    93419, // The timer is switched off in a turn that it has begun.
];

/// Contests that go wrong in ways that the usual seeds do not reach.
const RARE_CONTEST_SEEDS: [u64; 2] = [
    217,  // A correction makes the final look like an earlier round.
    3796, // Two people are swapped while their table is being opened.
];

/// A run stops after this many evenings have failed.
const MOST_FAILURES: usize = 20;

/// What must have happened in a run, beside each command being accepted and refused.
const MISHAPS: [&str; 6] = [
    "crashes",
    "links read",
    "lost answers",
    "moves sent again after a write",
    "orders that raced a write",
    "tables expired",
];

/// How often each thing has happened.
#[derive(Debug, Default)]
struct Counts {
    events: BTreeMap<&'static str, usize>,
    accepted: BTreeMap<&'static str, usize>,
    refused: BTreeMap<&'static str, usize>,
}

impl Counts {
    fn add(&mut self, event: &'static str) {
        *self.events.entry(event).or_default() += 1;
    }

    fn add_answer(&mut self, kind: &'static str, answer: &Answer) {
        if answer.is_success() {
            *self.accepted.entry(kind).or_default() += 1;
        } else if answer.is_refusal() {
            *self.refused.entry(kind).or_default() += 1;
        }
    }
}

fn variable(name: &str) -> Option<u64> {
    let text = std::env::var(name).ok()?;
    Some(
        text.parse()
            .unwrap_or_else(|_| panic!("{name} must be a whole number")),
    )
}

/// What goes on in an evening.
type Programme = fn(Evening);

const GAMES: Programme = |mut evening| evening.run();
const CONTEST: Programme = |evening| Hall::open(evening).run();

/// Runs one evening. Returns whether it passed, and its story up to its end or its failure.
fn run(programme: Programme, seed: u64, counts: &mut Counts) -> (bool, Vec<String>) {
    let mut story = Vec::new();
    let evening = || programme(Evening::new(seed, &mut story, counts));
    let has_passed = catch_unwind(AssertUnwindSafe(evening)).is_ok();
    (has_passed, story)
}

/// Runs `usual_count` evenings, or those that the variables ask for. Each of the `kinds` of command
/// must be both accepted and refused in them, and each of the `mishaps` must happen.
fn run_many(programme: Programme, usual_count: u64, kinds: &[&str], mishaps: &[&str]) {
    let mut counts = Counts::default();
    if let Some(seed) = variable("DICECUP_TEST_SEED") {
        let (has_passed, story) = run(programme, seed, &mut counts);
        println!("{}", story.join("\n"));
        return assert!(has_passed, "the evening failed at the last of those steps");
    }

    let first = variable("DICECUP_TEST_FIRST_SEED").unwrap_or(0);
    let count = variable("DICECUP_TEST_EVENINGS").unwrap_or(usual_count);
    let mut failed = Vec::new();
    for seed in first..first + count {
        let (has_passed, _) = run(programme, seed, &mut counts);
        if !has_passed {
            println!("Replay that with DICECUP_TEST_SEED={seed}");
            failed.push(seed);
        }
        if failed.len() == MOST_FAILURES {
            break;
        }
    }
    println!("{counts:?}");
    assert!(
        failed.is_empty(),
        "the evenings of these seeds failed: {failed:?}"
    );

    for kind in kinds {
        assert!(counts.accepted.contains_key(kind), "never accepted: {kind}");
        assert!(counts.refused.contains_key(kind), "never refused: {kind}");
    }
    for mishap in mishaps {
        assert!(counts.events.contains_key(mishap), "there were no {mishap}");
    }
}

#[test]
fn every_evening_goes_as_the_model_says() {
    let kinds: Vec<&str> = KINDS.iter().map(|kind| kind.name).collect();
    run_many(GAMES, EVENINGS, &kinds, &MISHAPS);
}

#[test]
fn every_contest_goes_as_its_paper_says() {
    let mishaps = ["crashes", "steps with a result from a table"];
    run_many(CONTEST, CONTESTS, &hall::KINDS, &mishaps);
}

#[test]
fn the_rare_evenings_of_long_runs_pass() {
    let games = RARE_SEEDS.map(|seed| (GAMES, seed));
    let contests = RARE_CONTEST_SEEDS.map(|seed| (CONTEST, seed));
    for (programme, seed) in games.into_iter().chain(contests) {
        let (has_passed, _) = run(programme, seed, &mut Counts::default());
        assert!(has_passed, "replay that with DICECUP_TEST_SEED={seed}");
    }
}

#[test]
fn a_seed_replays_exactly() {
    for (seed, programme) in (0..).zip([GAMES, GAMES, GAMES, GAMES, CONTEST]) {
        let (_, story) = run(programme, seed, &mut Counts::default());
        let (_, again) = run(programme, seed, &mut Counts::default());
        assert!(story.len() > 10);
        assert_eq!(story, again, "seed {seed}");
    }
}
