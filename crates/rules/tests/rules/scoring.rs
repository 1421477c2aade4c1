//! The scoring of Blitz and the figures of 421, against twins written the slow and obvious way.

use std::collections::BTreeMap;

use dicecup_rules::{Dice, Face, Rules, Variant, blitz, four21};

fn blitz_rules(name: &str, house_rules: &[(&str, &str)]) -> blitz::Rules {
    match Variant::new(name, house_rules.iter().copied())
        .unwrap()
        .rules
    {
        Rules::Blitz(rules) => rules,
        other => panic!("{other:?} is not Blitz"),
    }
}

fn pips(dice: Dice) -> Vec<u8> {
    dice.into_iter().map(Face::pips).collect()
}

/// What `count` dice of `face` score as one set.
fn score_alike(rules: &blitz::Rules, face: u8, count: usize) -> Option<u32> {
    let triple = match face {
        1 => rules.three_ones,
        _ => 100 * u32::from(face),
    };
    match (count, rules.big_sets) {
        (1, _) if face == 1 => Some(100),
        (1, _) if face == 5 => Some(50),
        (3, _) => Some(triple),
        (4.., blitz::BigSets::Double) => Some(triple * [2, 4, 8][count - 4]),
        (4.., blitz::BigSets::Flat) => Some([1000, 2000, 3000][count - 4]),
        _ => None,
    }
}

/// What `dice`, from low to high, score as one combination.
fn score_combination(rules: &blitz::Rules, dice: &[u8]) -> Option<u32> {
    if dice.iter().all(|&die| die == dice[0]) {
        return score_alike(rules, dice[0], dice.len());
    }
    let points = match dice {
        [1, 2, 3, 4, 5] | [2, 3, 4, 5, 6] if rules.dice == 5 => rules.straight,
        [1, 2, 3, 4, 5, 6] => rules.straight,
        [a, b, c, d, e, f] if a == b && c == d && e == f => rules.three_pairs,
        [a, _, c, d, _, f] if a == c && d == f => rules.two_triples,
        _ => 0,
    };
    (points > 0).then_some(points)
}

/// Some dice, split in two.
#[derive(Default)]
struct Split {
    taken: Vec<u8>,
    left: Vec<u8>,
}

/// Every way to take at least one of `dice`.
fn splits(dice: &[u8]) -> Vec<Split> {
    let mut splits = Vec::new();
    for mask in 1..(1 << dice.len()) {
        let mut split = Split::default();
        for (index, &die) in dice.iter().enumerate() {
            if mask & (1 << index) != 0 {
                split.taken.push(die);
            } else {
                split.left.push(die);
            }
        }
        splits.push(split);
    }
    splits
}

/// The best of every way to divide `dice` into combinations.
fn best_partition(rules: &blitz::Rules, dice: &[u8]) -> Option<u32> {
    if dice.is_empty() {
        return Some(0);
    }
    let score = |split: &Split| {
        Some(score_combination(rules, &split.taken)? + best_partition(rules, &split.left)?)
    };
    splits(dice).iter().filter_map(score).max()
}

/// The points of each selection that may be set aside from `throw`.
fn expected_keeps(rules: &blitz::Rules, throw: Dice) -> BTreeMap<Vec<u8>, u32> {
    let mut keeps = BTreeMap::new();
    for Split { taken, .. } in splits(&pips(throw)) {
        if let Some(points) = best_partition(rules, &taken) {
            keeps.insert(taken, points);
        }
    }
    if rules.keep == blitz::Keep::All {
        let most_dice = keeps.keys().map(Vec::len).max();
        keeps.retain(|kept, _| Some(kept.len()) == most_dice);
    }
    keeps
}

#[test]
fn every_blitz_roll_offers_what_its_partitions_score() {
    let rule_sets = [
        blitz_rules("blitz", &[]),
        blitz_rules(
            "blitz",
            &[
                ("big-sets", "double"),
                ("straight", "100"),
                ("three-ones", "200"),
            ],
        ),
        blitz_rules("blitz", &[("big-sets", "flat"), ("straight", "1500")]),
        blitz_rules(
            "blitz",
            &[
                ("dice", "6"),
                ("three-pairs", "750"),
                ("two-triples", "2500"),
            ],
        ),
        blitz_rules("farkle", &[]),
        blitz_rules("farkle", &[("big-sets", "double"), ("keep", "all")]),
    ];
    for rules in rule_sets {
        for (throw, _) in (1..=rules.dice as usize).flat_map(Dice::throws) {
            let offered: BTreeMap<Vec<u8>, u32> = rules
                .keeps(throw)
                .into_iter()
                .map(|(dice, points)| (pips(dice), points))
                .collect();
            assert_eq!(
                offered,
                expected_keeps(&rules, throw),
                "{throw} under {rules:?}"
            );
        }
    }
}

/// A figure of 421 as the number that it reads as, with what it is worth.
#[derive(Debug, PartialEq)]
struct Figure {
    number: u32,
    tokens: u32,
}

/// Every figure, best first, under this `order` and where 421 is worth `top_value`.
fn expected_figures(order: four21::Order, top_value: u32) -> Vec<Figure> {
    let figure = |number, tokens| Figure { number, tokens };
    let mut figures = vec![figure(421, top_value), figure(111, 7)];
    for face in (2..=6).rev() {
        let triple = figure(111 * face, face);
        let two_aces = figure(100 * face + 11, face);
        if order == four21::Order::AcesFirst {
            figures.extend([two_aces, triple]);
        } else {
            figures.extend([triple, two_aces]);
        }
    }
    figures.extend([654, 543, 432, 321].map(|run| figure(run, 2)));
    for high in (1..=6).rev() {
        for middle in (1..=high).rev() {
            for low in (1..=middle).rev() {
                let number = 100 * high + 10 * middle + low;
                if figures.iter().all(|listed| listed.number != number) {
                    figures.push(figure(number, 1));
                }
            }
        }
    }
    figures
}

#[test]
fn all_56_figures_of_421_have_their_place_and_value() {
    for (order, tokens, top_value) in [
        (four21::Order::TriplesFirst, 21, 10),
        (four21::Order::AcesFirst, 11, 8),
        (four21::Order::TriplesFirst, 12, 10),
    ] {
        let mut rules = four21::Rules::default();
        rules.order = order;
        rules.tokens = tokens;
        let describe = |dice: Dice| Figure {
            number: dice.to_string().replace(' ', "").parse().unwrap(),
            tokens: rules.value(dice),
        };
        let figures: Vec<Figure> = rules.figures().into_iter().map(describe).collect();
        assert_eq!(figures.len(), 56);
        assert_eq!(figures, expected_figures(order, top_value));
    }
}
