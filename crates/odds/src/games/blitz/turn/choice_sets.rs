//! The choices that throws offer, arranged so that the best of each is found in one comparison.
//!
//! A throw is worth the best of its choices, and many throws have choices in common. So the sets of
//! choices are built up one from another: each is an earlier set and one choice more. The best of a
//! set is then the better of that earlier set's best and of the one choice.

use std::{cmp::Reverse, collections::BTreeMap};

/// The chance of a throw that offers exactly each list of choices. A choice is given as its *jump*,
/// which is how many slots ahead in a turn's table it leads.
pub(super) type ChancesByJumps = BTreeMap<Vec<u32>, f64>;

/// A set of choices. Sets are numbered from 1 in the order of their list; set 0 is the empty one.
#[derive(Clone, Copy)]
pub(super) struct ChoiceSet {
    /// The number of the set that has all its choices but one.
    pub(super) earlier: u32,
    /// The jump of that one choice.
    pub(super) jump: u32,
    /// The chance of a throw that offers just these choices. It is zero for a set that is only a
    /// step towards a larger one.
    pub(super) chance: f64,
}

/// The jumps of a set, in the order in which they were added. Smaller sets sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Path {
    length: usize,
    jumps: Vec<u32>,
}

impl Path {
    fn new(jumps: &[u32]) -> Path {
        Path {
            length: jumps.len(),
            jumps: jumps.to_vec(),
        }
    }
}

/// Lists an even number of sets, among which are all those of `throws`.
pub(super) fn choice_sets(throws: &ChancesByJumps) -> Vec<ChoiceSet> {
    let paths = paths(throws);

    // With the smaller sets first, the processor seldom has to wait for an earlier set's result.
    let mut numbers = BTreeMap::<&[u32], u32>::new();
    let mut sets = Vec::new();
    for (number, (path, &chance)) in (0..).zip(&paths) {
        numbers.insert(&path.jumps, number);
        if let Some((&jump, earlier)) = path.jumps.split_last() {
            sets.push(ChoiceSet {
                earlier: numbers[earlier],
                jump,
                chance,
            });
        }
    }

    // The solver takes them two at a time.
    if sets.len() % 2 == 1 {
        sets.push(ChoiceSet {
            chance: 0.0,
            ..sets[0]
        });
    }
    sets
}

/// The path to each set of `throws` and to each step on the way, with the chance of that set.
///
/// To need few steps, a set is built on the largest one that is already known within it. Its
/// commonest choices are added first, since those make the steps that others can use.
fn paths(throws: &ChancesByJumps) -> BTreeMap<Path, f64> {
    let mut uses = BTreeMap::<u32, usize>::new();
    for &jump in throws.keys().flatten() {
        *uses.entry(jump).or_default() += 1;
    }
    let mut smallest_first: Vec<(&Vec<u32>, &f64)> = throws.iter().collect();
    smallest_first.sort_by_key(|(jumps, _)| jumps.len());

    let mut paths = BTreeMap::from([(Path::new(&[]), 0.0)]);
    for (jumps, &chance) in smallest_first {
        let is_within = |known: &&Path| known.jumps.iter().all(|jump| jumps.contains(jump));
        let mut path = match paths.keys().rfind(is_within) {
            Some(known) => known.jumps.clone(),
            None => Vec::new(),
        };

        let mut missing = jumps.clone();
        missing.retain(|jump| !path.contains(jump));
        missing.sort_by_key(|jump| Reverse(uses[jump]));
        for jump in missing {
            path.push(jump);
            paths.insert(Path::new(&path), 0.0);
        }
        paths.insert(Path::new(&path), chance);
    }
    paths
}
