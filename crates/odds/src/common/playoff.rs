//! Who wins a tie-break of one throw each.

use std::cmp::Ordering;

use dicecup_rules::{Playoff, Seat};

/// Each seat that can still win `playoff`, with its chance. `scores` lists what a throw can score,
/// each with its number of ways.
pub(crate) fn winners(playoff: Playoff, scores: &[(i32, u32)]) -> Vec<(Seat, f64)> {
    let waiting = playoff.waiting();
    let mut winners = Vec::new();

    let mut chance_of_leaders = 0.0;
    if let Some((leaders, top_score)) = playoff.ahead() {
        let lower = chance_of(Ordering::Less, top_score, scores);
        let equal = chance_of(Ordering::Equal, top_score, scores);
        let chance = leader_chance(leaders.len(), waiting.len(), lower, equal);
        for seat in leaders.iter() {
            winners.push((seat, chance));
            chance_of_leaders += chance;
        }
    }

    // Those who have yet to throw are all alike, so they share what is left.
    let chance = (1.0 - chance_of_leaders) / waiting.len() as f64;
    winners.extend(waiting.iter().map(|seat| (seat, chance)));
    winners
}

/// The chance that one of `scores` stands in this `order` to `top_score`.
fn chance_of(order: Ordering, top_score: i32, scores: &[(i32, u32)]) -> f64 {
    let mut all_ways = 0;
    let mut such_ways = 0;
    for &(score, ways) in scores {
        all_ways += ways;
        if score.cmp(&top_score) == order {
            such_ways += ways;
        }
    }
    f64::from(such_ways) / f64::from(all_ways)
}

/// The chance to win for one of `leaders` players who share the top score. Each of `waiting`
/// players has yet to throw, and has these chances of a `lower` and of an `equal` score.
fn leader_chance(leaders: usize, waiting: usize, lower: f64, equal: f64) -> f64 {
    // `ties[n]` is the chance that nobody has beaten the top score, and that `n` more have equalled
    // it.
    let mut ties = vec![0.0; waiting + 1];
    ties[0] = 1.0;
    for _ in 0..waiting {
        for count in (1..ties.len()).rev() {
            ties[count] = ties[count] * lower + ties[count - 1] * equal;
        }
        ties[0] *= lower;
    }

    // All who end level have the same chance in the throws that follow.
    let mut chance = 0.0;
    for (count, tie) in ties.iter().enumerate() {
        chance += tie / (leaders + count) as f64;
    }
    chance
}
