//! `dicecup standings`.

use crate::{
    common::json,
    support::{assert_contains, output},
};

#[test]
fn standings_go_by_date_and_a_preset_counts_for_its_game() {
    let file = "\
        game = farkle; players = Ann, Bob; bots = Bob: best; date = 2026-03-01; result 100 50
        game = zilch; date = 2026-01-01; result 100 50
        game = farkle; date = 2026-02-01; result 50 100
        game = blitz; abandon
        game = lcr; date = none; chips = 1; C";
    let standings = |flags: &[&str]| json(&[&["standings", "-"], flags].concat(), file);

    let all = standings(&[]);
    assert_eq!(all["rounds"], 4);
    assert_eq!(all["players"][0]["longest_streak"], 1);
    assert_eq!(all["players"][1]["bot"], true);

    assert_eq!(standings(&["--game", "blitz"])["rounds"], 3);
    assert_eq!(standings(&["--game", "farkle"])["rounds"], 2);
    assert_eq!(standings(&["--until", "Feb 1, 2026"])["rounds"], 2);
    assert_contains(&output("standings -", file), "Bob (bot)");
}

#[test]
fn standings_tell_of_an_unfinished_round_only_where_it_would_count() {
    let file = "game = farkle; players = Ann, Bob; date = 2026-03-01; 500";
    for (flags, is_told) in [
        ("--game blitz", true),
        ("--game lcr", false),
        ("--since 2026-04-01", false),
    ] {
        let printed = output(&format!("standings - {flags}"), file);
        assert_eq!(printed.contains("Left out"), is_told, "{flags}");
    }
}
