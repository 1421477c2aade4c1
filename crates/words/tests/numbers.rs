//! A number says no more and no less than is known.

use dicecup_rules::{Position, Record, Seat};
use dicecup_words::{Chance, Words};

fn position(game_file: &str) -> Position {
    let record: Record = game_file.parse().unwrap();
    record.last().position().clone()
}

fn shown(chance: Chance) -> String {
    Words::default().marked_chance(chance, 2)
}

/// How an estimate of `value` reads for the seat with this `index`, at the end of `game_file`.
fn estimate_for(game_file: &str, index: usize, value: f64) -> String {
    let estimate = Chance::new(value, false, 0.005);
    shown(estimate.of_seat(&position(game_file), Seat::from_index(index)))
}

#[test]
fn a_half_is_rounded_up() {
    for (number, decimals, expected) in [
        (21.0 / 8.0, 2, "2.63"),
        (107.0 / 40.0, 2, "2.68"),
        (12.5, 0, "13"),
        (2.6249, 2, "2.62"),
        (42_949_672.95, 2, "42949672.95"),
    ] {
        assert_eq!(Words::default().decimal(number, decimals), expected);
    }
}

#[test]
fn an_estimate_is_never_a_certainty_and_its_bound_allows_for_its_error() {
    for (value, error, expected) in [
        (0.0, 0.003, "under 1%"),
        (1.0, 0.003, "over 99%"),
        (0.0, 0.0004, "under 0.1%"),
        (1.0, 0.0, "over 99.99%"),
        (0.25, 0.003, "≈25.00%"),
    ] {
        assert_eq!(shown(Chance::new(value, false, error)), expected);
    }
}

#[test]
fn an_exact_chance_is_a_certainty_only_if_it_is_one() {
    assert_eq!(shown(Chance::exact(1.0 - f64::EPSILON)), "100.00%");
    assert_eq!(shown(Chance::exact(0.0)), "0.00%");
    assert_eq!(shown(Chance::exact(1.0 - 1e-8)), "over 99.99%");
    assert_eq!(shown(Chance::exact(1e-8)), "under 0.01%");
}

#[test]
fn what_the_rules_have_settled_is_certain_among_estimates() {
    let unloading = "game = 421; players = 4; start = 0, 7, 7, 7";
    assert_eq!(estimate_for(unloading, 0, 0.0), "0.00%");
    assert_eq!(estimate_for(unloading, 1, 0.0), "under 1%");
    let loading = "game = 421; players = 4; start = 0, 7, 7, 6";
    assert_eq!(estimate_for(loading, 0, 0.0), "under 1%");

    let overtaken = "game = farkle; players = 4; first = 1; 10000; 11000";
    assert_eq!(estimate_for(overtaken, 0, 0.0), "0.00%");
    assert_eq!(estimate_for(overtaken, 1, 1.0), "over 99%");
    assert_eq!(estimate_for(overtaken, 2, 0.0), "under 1%");

    let can_win = "game = blitz; players = 4; first = 1; start = 4950, 0, 0, 0; 1 2 3 4 6";
    assert_eq!(estimate_for(can_win, 0, 1.0), "100.00%");
    assert_eq!(estimate_for(can_win, 1, 0.0), "0.00%");
    let can_win = position(can_win);
    let after = |choice| shown(Chance::new(1.0, false, 0.005).of_choice(&can_win, choice));
    let mut choices: Vec<String> = can_win.choices().into_iter().map(after).collect();
    choices.sort();
    assert_eq!(choices, ["100.00%", "over 99%"]);
}
