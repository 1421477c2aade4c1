//! What scores in Blitz, in pictures.

use dicecup_rules::{Dice, blitz};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::widgets::pieces::small_dice;

/// A throw for each way of scoring. Where it can be, it is of faces that score in no other way.
const EXAMPLES: &[&str] = &[
    "1", "5", "111", "222", "333", "444", "555", "666", "4444", "44444", "444444", "12345",
    "23456", "123456", "44422", "224466", "444422", "333444",
];
/// A throw in which no die scores, which a house rule can give points for.
const NOTHING: &str = "223466";
/// How many dice make three of a kind.
const TRIPLE: usize = 3;

/// A throw with the points that it scores.
struct Example {
    dice: Dice,
    points: u32,
}

/// An example of each way of scoring that `rules` have.
pub(super) fn examples(rules: &blitz::Rules, words: Words) -> Markup {
    let nothing = &NOTHING[..rules.dice as usize];
    let throws = EXAMPLES.iter().copied().chain([nothing]);
    let examples = throws.filter_map(|faces| example(rules, faces));
    html! {
        ul.scoring aria-label=(say!(words, "group-scoring")) {
            @for Example { dice, points } in examples {
                li.long[dice.len() > TRIPLE] {
                    (small_dice(dice))
                    b { (points) }
                }
            }
        }
    }
}

/// The throw of these `faces`, if it shows a way of scoring that `rules` have.
fn example(rules: &blitz::Rules, faces: &str) -> Option<Example> {
    let dice: Dice = faces.parse().ok()?;
    if dice.len() > rules.dice as usize {
        return None;
    }
    let points = rules.score(dice)?;
    // A long throw shows nothing new unless it makes more than its two parts do.
    if score_in_parts(rules, dice).is_some_and(|in_parts| in_parts >= points) {
        return None;
    }
    Some(Example { dice, points })
}

/// What the first three of `dice` and the others score apart, if both parts score.
fn score_in_parts(rules: &blitz::Rules, dice: Dice) -> Option<u32> {
    if dice.len() <= TRIPLE {
        return None;
    }
    let (first, others) = dice.faces().split_at(TRIPLE);
    let first_points = rules.score(first.iter().copied().collect())?;
    let other_points = rules.score(others.iter().copied().collect())?;
    Some(first_points + other_points)
}
