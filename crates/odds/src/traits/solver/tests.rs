//! A house rule that no solver knows, made by taking a real one off every list.

use std::cell::Cell;

use dicecup_rules::{Bot, Game, Round, Setup};

use crate::{Analyst, Budget, Crib, Method, Trial, Unsolved, simulate};

thread_local! {
    static UNLISTED: Cell<&'static str> = const { Cell::new("") };
}

/// `models` without the key that this thread has taken off.
pub(super) fn still_listed<'a>(models: &[&'a str]) -> Vec<&'a str> {
    models
        .iter()
        .copied()
        .filter(|&key| key != UNLISTED.get())
        .collect()
}

/// Does `work` while no solver lists the house rule `key`.
fn without<T>(key: &'static str, work: impl FnOnce() -> T) -> T {
    UNLISTED.set(key);
    let result = work();
    UNLISTED.set("");
    result
}

/// A round that seat 1 starts, after `moves`.
fn round(game: &str, settings: &[(&str, &str)], moves: &[&str]) -> Round {
    let settings = settings.iter().copied().chain([("first", "1")]);
    let mut round = Round::new(Setup::new(game, settings).unwrap());
    for text in moves {
        round.play(round.read_move(text).unwrap()).unwrap();
    }
    round
}

fn analyst(round: &Round) -> Analyst {
    Analyst::for_setup(round.setup(), Budget::quick())
}

#[test]
fn under_a_rule_that_is_not_listed_every_answer_is_simulated_and_names_it() {
    for (game, players, key, value, throw) in [
        ("lcr", "3", "faces", "LLL.CC", "1 2 5"),
        ("wild", "3", "finish", "dots", "1 2 5"),
        ("neighbor", "2", "safe-turns", "true", "1 2 5"),
        ("blitz", "2", "target", "1000", "1 1 1 5 2"),
        ("blitz", "1", "target", "1000", "5 5 5 1 2"),
        ("421", "2", "tokens", "5", "4 2 2"),
    ] {
        let round = round(game, &[("players", players), (key, value)], &[throw]);
        let position = round.position();
        let exact = analyst(&round).exact_odds(position).unwrap();
        let odds = without(key, || analyst(&round).odds(position));
        let advice = without(key, || analyst(&round).advise(position));
        let review = without(key, || analyst(&round).review(&round));

        assert_eq!(odds.method, Method::Simulated, "{game}");
        assert_eq!(odds.unsolved, Some(Unsolved::HouseRule { key }), "{game}");
        assert!(odds.unsolved.unwrap().to_string().contains(key));
        assert_eq!(review.method, Method::Simulated, "{game}");
        assert_eq!(advice.choices.len(), position.choices().len());
        if !advice.choices.is_empty() {
            assert_eq!(advice.method, Method::Simulated, "{game}");
        }

        // The games are between `casual` bots, who are close to best play in such short rounds.
        let gap = (odds.chances[0] - exact.chances[0]).abs();
        assert!(gap < 2.0 * odds.error + 0.02, "{game}: {odds:?}");
        if players == "1" {
            let best = advice.choices[0];
            let gap = (best.mean_turns.unwrap() - exact.mean_turns.unwrap()).abs();
            assert!(gap < 2.0 * best.error + 0.2, "{best:?}");
        }
    }
}

#[test]
fn a_rule_that_is_not_listed_matters_only_off_its_default() {
    for (keep, is_modelled) in [("any", true), ("all", false)] {
        let round = round("blitz", &[("players", "1"), ("keep", keep)], &[]);
        let crib = without("keep", || Crib::of(&round.setup().rules()));
        let odds = without("keep", || analyst(&round).exact_odds(round.position()));
        assert_eq!(crib.is_some(), is_modelled);
        assert_eq!(odds.is_ok(), is_modelled);
    }
}

#[test]
fn a_kernel_leaves_a_rule_that_it_does_not_list_to_the_real_rules() {
    for (game, key, value) in [("lcr", "finish", "dots"), ("neighbor", "ties", "rethrow")] {
        let round = round(game, &[("players", "3"), (key, value)], &[]);
        let trial = Trial {
            bots: vec![Bot::Casual],
            ..Trial::default()
        };
        let games = || simulate(round.position(), &trial, None, Budget::quick()).games();
        assert!(games() > 20 * without(key, games), "{game}");
    }
}

#[test]
fn every_listed_key_is_a_house_rule_of_its_game() {
    for rules in Game::names().map(|name| name.parse().unwrap()) {
        let solver = crate::games::of(&rules);
        let kernel_keys = match solver.kernel() {
            Some(kernel) => kernel.models(),
            None => &[],
        };
        for key in solver.models().iter().chain(kernel_keys) {
            assert!(rules.get(key).is_some(), "{key}");
        }
    }
}
