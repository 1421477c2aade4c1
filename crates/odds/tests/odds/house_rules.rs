//! House rules drawn from their declarations: whatever is called exact must obey the game's own
//! equations.
//!
//! What is not exact is left out, so a solver that gave up on everything would have nothing to
//! fail on. Each test therefore also asserts how much it checked.

use dicecup_odds::{Analyst, Budget, Method, Unsolved};
use dicecup_rules::{Game, HouseRule, Next, Position, Rules, Setup, Values};

use crate::{
    equations::assert_equation_holds,
    support::{Random, positions, quick_analyst},
};

/// Values of a kind that this test cannot draw are borrowed from the presets, and from these. The
/// rules refuse the ones that do not fit.
const SPELLINGS: &[&str] = &[
    "0",
    "1",
    "500",
    "x3",
    "+250",
    "421:8, 111:7, 611:6, 211:2, 666:3",
];

/// The house rules that may go without an exact answer. A new rule belongs here until its solver
/// models it. With `turns`, only the last turn is exact, and the test of Blitz checks that.
const UNSOLVED_KEYS: &[&str] = &["turns"];

/// How many exactly solved setups each house rule is checked in.
const SETUPS_PER_KEY: usize = 2;

/// How many positions of a round in play have had their equations checked.
#[derive(Debug, Default)]
struct Checked {
    rolls: usize,
    choices: usize,
}

impl Checked {
    /// Checks about a dozen of `positions`.
    fn check_some(&mut self, analyst: &Analyst, positions: &[Position]) {
        // Rolls and choices often alternate, so only an odd step meets both.
        let step = (positions.len() / 12) | 1;
        for position in positions.iter().step_by(step) {
            assert_equation_holds(analyst, position);
            match position.next() {
                Next::Roll { .. } => self.rolls += 1,
                Next::Choice { .. } => self.choices += 1,
                Next::Over(_) => {}
            }
        }
    }
}

/// A value for `rule`. Numbers are among the smallest, so that solving is quick.
fn draw_value(rule: &HouseRule, random: &mut Random) -> String {
    match rule.values {
        Values::Number { min, max, step, .. } => {
            let steps = random.below(if step == 1 { 4 } else { 16 });
            (min + step * steps as u32).min(max).to_string()
        }
        Values::Switch => random.coin().to_string(),
        Values::OneOf(words) => random.pick(words).to_string(),
        Values::Faces => (0..6).map(|_| random.pick(&['L', 'C', 'R', '.'])).collect(),
        _ => {
            let mut known = Vec::new();
            for name in Game::names() {
                let preset: Rules = name.parse().unwrap();
                known.extend(preset.get(rule.key));
            }
            known.extend(SPELLINGS.iter().map(ToString::to_string));
            random.pick(&known).clone()
        }
    }
}

fn changes(setup: &Setup, key: &str) -> bool {
    setup.rules().changes().any(|(changed, _)| changed == key)
}

/// A small game in which `key` is off its default. Each of the `others` is drawn too if it sets the
/// size of the game, and otherwise by the toss of a coin.
fn draw_setup(game: Game, key: &str, others: &[&str], random: &mut Random) -> Setup {
    for _ in 0..10_000 {
        let first = random.pick(&["1", "roll"]).to_string();
        let players = game.players().start() + random.below(2);
        let mut settings = vec![("players", players.to_string()), ("first", first)];
        for rule in game.house_rules() {
            let is_size = matches!(rule.values, Values::Number { min: 1.., .. });
            if rule.key == key || (others.contains(&rule.key) && (is_size || random.coin())) {
                settings.push((rule.key, draw_value(rule, random)));
            }
        }
        if let Ok(setup) = Setup::new(game.name(), settings)
            && changes(&setup, key)
        {
            return setup;
        }
    }
    panic!("no value is drawn for {key}; add one to SPELLINGS");
}

fn keys_of(game: Game) -> Vec<&'static str> {
    // Without a referee no dice are played, so there is nothing to solve.
    let keys = game.house_rules().iter().map(|rule| rule.key);
    keys.filter(|&key| key != "referee").collect()
}

/// Checks `key` in [`SETUPS_PER_KEY`] exactly solved setups, unless it turns out to be unsolved.
///
/// A key that is named as unsolved is taken out of `modelled`, and so is not drawn beside the
/// others, where it would hide their faults.
fn check_key(game: Game, key: &str, modelled: &mut Vec<&str>, random: &mut Random) -> Checked {
    let mut checked = Checked::default();
    let mut exact_setups = 0;
    while exact_setups < SETUPS_PER_KEY && modelled.contains(&key) {
        let setup = draw_setup(game, key, modelled, random);
        let analyst = Analyst::for_setup(&setup, Budget::default());
        match analyst.exact_odds(setup.position()) {
            Err(Unsolved::HouseRule { key: unsolved, .. }) => {
                assert!(UNSOLVED_KEYS.contains(&unsolved), "{unsolved} is unsolved");
                assert!(changes(&setup, unsolved), "{setup:?}");
                let estimate = quick_analyst(&setup).odds(setup.position());
                assert_eq!(estimate.method, Method::Simulated);
                modelled.retain(|&other| other != unsolved);
            }
            // There are too many players for an exact answer.
            Err(Unsolved::NoMethod) if setup.players().len() > 2 => {}
            _ => {
                checked.check_some(&analyst, &positions(&setup, 4, 60));
                exact_setups += 1;
            }
        }
    }
    checked
}

#[test]
fn every_house_rule_is_solved_rightly_or_named_as_unsolved() {
    let mut random = Random::new(1);
    for &game in Game::ALL {
        let mut modelled = keys_of(game);
        let mut choices_in_game = 0;
        for key in keys_of(game) {
            let checked = check_key(game, key, &mut modelled, &mut random);
            println!("{key} of {game}: {checked:?}");
            if !UNSOLVED_KEYS.contains(&key) {
                assert!(checked.rolls >= 4, "{key} of {game}");
                assert!(checked.rolls + checked.choices >= 12, "{key} of {game}");
            }
            choices_in_game += checked.choices;
        }
        assert!(!modelled.is_empty(), "nothing of {game} was exact");
        if game.rules().has_choices() {
            assert!(choices_in_game >= 20, "{game}: {choices_in_game}");
        }
    }
}

#[test]
fn blitz_is_exact_under_any_mix_of_house_rules() {
    const SETUPS_PER_ENDING: usize = 8;
    // Each way of ending hides those after it, so only one is set at a time. Changing `minimum`
    // stands for the usual ending, with none of them set.
    let endings = ["turns", "exact-finish", "equal-turns", "final-round"];
    let mut others = keys_of(Game::Blitz);
    others.retain(|key| !endings.contains(key));
    let mut checked_by_key: Vec<(&str, Checked)> = endings
        .into_iter()
        .chain(["minimum"])
        .map(|key| (key, Checked::default()))
        .collect();

    let mut random = Random::new(2);
    for _ in 0..SETUPS_PER_ENDING {
        for (key, checked) in &mut checked_by_key {
            let setup = draw_setup(Game::Blitz, key, &others, &mut random);
            let analyst = Analyst::for_setup(&setup, Budget::default().unhurried());
            let mut positions = positions(&setup, 6, 120);
            if *key == "turns" && setup.players().len() > 1 {
                // Only the last turn is exact.
                positions.retain(|position| analyst.exact_odds(position).is_ok());
            }
            let before = checked.rolls;
            checked.check_some(&analyst, &positions);
            assert!(checked.rolls > before, "no roll was checked in {setup:?}");
        }
    }
    for (key, checked) in checked_by_key {
        assert!(checked.rolls >= 30, "{key}: {checked:?}");
        assert!(checked.choices >= 25, "{key}: {checked:?}");
    }
}
