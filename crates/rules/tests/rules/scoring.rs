//! The scoring of Blitz and the figures of 421, against twins written the slow and obvious way.

use std::collections::BTreeMap;

use dicecup_rules::{Dice, Face, Rules, Setup, blitz};

fn rules(game: &str, settings: &[(&str, &str)]) -> Rules {
    Setup::new(game, [settings, &[("players", "2")]].concat())
        .unwrap()
        .rules()
}

/// What these dice, rising, score as one combination.
fn combination(rules: &blitz::Rules, dice: &[u8]) -> Option<u32> {
    let (face, alike) = (u32::from(dice[0]), dice.iter().all(|die| *die == dice[0]));
    let triple = if face == 1 {
        rules.three_ones
    } else {
        100 * face
    };
    let on = |points: u32| (points > 0).then_some(points);
    match (dice, rules.big_sets) {
        ([1], _) => Some(100),
        ([5], _) => Some(50),
        ([_, _, _], _) if alike => Some(triple),
        (_, blitz::BigSets::Double) if alike && dice.len() > 3 => {
            Some(triple * [2, 4, 8][dice.len() - 4])
        }
        (_, blitz::BigSets::Flat) if alike && dice.len() > 3 => {
            Some([1000, 2000, 3000][dice.len() - 4])
        }
        _ if alike => None,
        ([1, 2, 3, 4, 5] | [2, 3, 4, 5, 6], _) if rules.dice == 5 => on(rules.straight),
        ([1, 2, 3, 4, 5, 6], _) => on(rules.straight),
        ([a, b, c, d, e, f], _) if a == b && c == d && e == f => on(rules.three_pairs),
        ([a, _, c, d, _, f], _) if a == c && d == f => on(rules.two_triples),
        _ => None,
    }
}

fn split(dice: &[u8], mask: usize) -> (Vec<u8>, Vec<u8>) {
    let part = |wanted| {
        (0..dice.len())
            .filter(|place| mask >> place & 1 == wanted)
            .map(|place| dice[place])
            .collect()
    };
    (part(1), part(0))
}

/// The best of every way to part the dice into combinations.
fn best_partition(rules: &blitz::Rules, dice: &[u8]) -> Option<u32> {
    if dice.is_empty() {
        return Some(0);
    }
    let parts = (1..1 << dice.len()).map(|mask| split(dice, mask));
    parts
        .filter_map(|(part, rest)| Some(combination(rules, &part)? + best_partition(rules, &rest)?))
        .max()
}

#[test]
fn every_blitz_roll_offers_what_its_partitions_score() {
    let variants = [
        rules("blitz", &[]),
        rules(
            "blitz",
            &[
                ("big-sets", "double"),
                ("straight", "100"),
                ("three-ones", "200"),
            ],
        ),
        rules("blitz", &[("big-sets", "flat"), ("straight", "1500")]),
        rules(
            "blitz",
            &[
                ("dice", "6"),
                ("three-pairs", "750"),
                ("two-triples", "2500"),
            ],
        ),
        rules("farkle", &[]),
        rules("farkle", &[("big-sets", "double"), ("keep", "all")]),
    ];
    for variant in variants {
        let Rules::Blitz(rules) = variant else {
            panic!("not Blitz")
        };
        for (throw, _) in (1..=rules.dice as usize).flat_map(Dice::throws) {
            let pips: Vec<u8> = throw.into_iter().map(Face::pips).collect();
            let kept = (1..1 << pips.len()).map(|mask| split(&pips, mask).0);
            let mut wanted: BTreeMap<_, _> = kept
                .filter_map(|kept| Some((kept.clone(), best_partition(&rules, &kept)?)))
                .collect();
            let most = wanted.keys().map(Vec::len).max();
            wanted.retain(|kept, _| rules.keep == blitz::Keep::Any || Some(kept.len()) == most);
            let offered = rules
                .keeps(throw)
                .into_iter()
                .map(|(dice, points)| (dice.into_iter().map(Face::pips).collect(), points));
            assert_eq!(
                offered.collect::<BTreeMap<Vec<u8>, u32>>(),
                wanted,
                "{throw} under {rules:?}"
            );
        }
    }
}

#[test]
fn all_56_figures_of_421_have_their_place_and_value() {
    for (order, tokens, top) in [
        ("triples-first", "21", 10),
        ("aces-first", "11", 8),
        ("triples-first", "12", 10),
    ] {
        let mut wanted = vec![(421, top), (111, 7)];
        for face in (2..=6).rev() {
            let pair = [(111 * face, face), (100 * face + 11, face)];
            wanted.extend(if order == "aces-first" {
                [pair[1], pair[0]]
            } else {
                pair
            });
        }
        wanted.extend([654, 543, 432, 321].map(|run| (run, 2)));
        let falling = |number: &u32| {
            (1..=number / 10 % 10).contains(&(number % 10)) && number / 10 % 10 <= number / 100
        };
        let rest: Vec<_> = (221..=665)
            .rev()
            .filter(falling)
            .filter(|number| wanted.iter().all(|(known, _)| known != number))
            .collect();
        wanted.extend(rest.into_iter().map(|number| (number, 1)));

        let Rules::Four21(rules) = rules("421", &[("order", order), ("tokens", tokens)]) else {
            panic!("not 421")
        };
        let read = |figure: Dice| {
            (
                figure.to_string().replace(' ', "").parse().unwrap(),
                rules.value(figure),
            )
        };
        assert_eq!(wanted.len(), 56);
        assert_eq!(
            rules.figures().into_iter().map(read).collect::<Vec<_>>(),
            wanted
        );
    }
}
