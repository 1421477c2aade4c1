//! House rules drawn from their declarations: whatever is called exact must obey the game's own equations.

use std::collections::BTreeSet;

use dicecup_odds::{Analyst, Budget, Method, Unsolved};
use dicecup_rules::{Game, HouseRule, Setup, Values};

use crate::{equations::holds_at, generator, positions};

/// Values of a kind that this test cannot draw are borrowed from the presets, and from these. The rules refuse the
/// ones that do not fit.
const SPELLINGS: &[&str] = &[
    "0",
    "1",
    "500",
    "x3",
    "+250",
    "421:8, 111:7, 611:6, 211:2, 666:3",
];

/// A value for `rule`. Numbers are among the smallest, so that solving is quick.
fn draw(rule: &HouseRule, below: &mut impl FnMut(usize) -> usize) -> String {
    match rule.values {
        Values::Number { min, max, step, .. } => (min
            + step * below(if step == 1 { 4 } else { 16 }) as u32)
            .min(max)
            .to_string(),
        Values::Switch => (below(2) == 0).to_string(),
        Values::OneOf(words) => words[below(words.len())].to_owned(),
        Values::Faces => (0..6).map(|_| ['L', 'C', 'R', '.'][below(4)]).collect(),
        _ => {
            let presets = Game::names()
                .filter_map(|name| name.parse::<dicecup_rules::Rules>().unwrap().get(rule.key));
            let mut known: Vec<String> = presets
                .chain(SPELLINGS.iter().map(|&text| text.to_owned()))
                .collect();
            known.swap_remove(below(known.len()))
        }
    }
}

/// A small game in which `key` is off its default. Each of the `others` is drawn too, if it is a size, and else by
/// the toss of a coin.
fn setup_changing(
    game: Game,
    key: &str,
    others: &[&str],
    below: &mut impl FnMut(usize) -> usize,
) -> Setup {
    let attempt = |_| {
        let (fewest, first) = (*game.players().start(), ["1", "roll"][below(2)]);
        let mut settings = vec![
            ("players", (fewest + below(2)).to_string()),
            ("first", first.to_owned()),
        ];
        for rule in game.house_rules() {
            let is_size = matches!(rule.values, Values::Number { min: 1.., .. });
            if rule.key == key || others.contains(&rule.key) && (is_size || below(2) == 0) {
                settings.push((rule.key, draw(rule, below)));
            }
        }
        Setup::new(game.name(), settings)
            .ok()
            .filter(|setup| setup.rules().changes().any(|change| change.0 == key))
    };
    (0..10_000)
        .find_map(attempt)
        .unwrap_or_else(|| panic!("no value is drawn for {key}; add one to SPELLINGS"))
}

#[test]
fn every_house_rule_is_solved_rightly_or_named_as_unsolved() {
    let mut random = generator(1);
    let mut below = |count: usize| (random() >> 33) as usize % count;
    for &game in Game::ALL {
        let keys: Vec<&str> = game.house_rules().iter().map(|rule| rule.key).collect();
        // A key that is named as unsolved is no longer drawn beside the others, where it would hide their faults.
        let (mut modelled, mut held) = (keys.clone(), BTreeSet::new());
        for &key in &keys {
            let mut exact_setups = 0;
            while exact_setups < 2 && modelled.contains(&key) {
                let setup = setup_changing(game, key, &modelled, &mut below);
                let (analyst, start) = (
                    Analyst::for_setup(&setup, Budget::default()),
                    setup.position(),
                );
                match analyst.exact_odds(start) {
                    Err(Unsolved::HouseRule { key, .. }) => {
                        assert!(
                            setup.rules().changes().any(|change| change.0 == key),
                            "{setup:?}"
                        );
                        assert_eq!(
                            Analyst::for_setup(&setup, Budget::quick())
                                .odds(start)
                                .method,
                            Method::Simulated
                        );
                        modelled.retain(|&other| other != key);
                    }
                    // Too many players for an exact answer.
                    Err(Unsolved::NoMethod) if setup.players().len() > 2 => {}
                    _ => {
                        let tried = positions(&setup, 4, 60);
                        tried
                            .iter()
                            .step_by((tried.len() / 12) | 1)
                            .for_each(|position| holds_at(&analyst, position));
                        held.insert(key);
                        exact_setups += 1;
                    }
                }
            }
        }
        assert!(!held.is_empty(), "nothing of {game} was exact");
    }
}

#[test]
fn blitz_is_exact_under_any_mix_of_house_rules() {
    let mut random = generator(2);
    let mut below = |count: usize| (random() >> 33) as usize % count;
    // Each way of ending hides those after it, so they take turns.
    let endings = [
        "turns",
        "exact-finish",
        "equal-turns",
        "final-round",
        "minimum",
    ];
    let mut others: Vec<&str> = Game::Blitz
        .house_rules()
        .iter()
        .map(|rule| rule.key)
        .collect();
    others.retain(|key| !endings[..4].contains(key));
    for ending in endings.into_iter().cycle().take(40) {
        let setup = setup_changing(Game::Blitz, ending, &others, &mut below);
        let (analyst, mut tried) = (
            Analyst::for_setup(&setup, Budget::default().unhurried()),
            positions(&setup, 6, 120),
        );
        if ending == "turns" && setup.players().len() > 1 {
            // Only the last turn is exact.
            tried.retain(|position| analyst.exact_odds(position).is_ok());
        }
        tried
            .iter()
            .step_by((tried.len() / 12) | 1)
            .for_each(|position| holds_at(&analyst, position));
    }
}
