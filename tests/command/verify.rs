//! `dicecup verify`, on the game file that the manual shows and on forgeries of it.

use crate::support::{assert_contains, output, refusal};

/// The first example of the manual's page on fair dice.
fn honest_file() -> &'static str {
    let page = include_str!("../../docs/fair-dice.md");
    let (_, from_example) = page.split_once("```text\n").unwrap();
    let (example, _) = from_example.split_once("```").unwrap();
    example
}

fn honest_commit() -> &'static str {
    let mut lines = honest_file().lines();
    let commit = lines.find_map(|line| line.strip_prefix("commit = "));
    commit.unwrap()
}

#[test]
fn an_honest_file_passes_and_is_told_what_is_vouched_for() {
    let passed = output("verify -", honest_file());
    assert_contains(&passed, "Only the dice");
}

#[test]
fn the_commit_that_was_seen_must_be_in_the_file() {
    let capitals = honest_commit().to_uppercase();
    let passed = output(&format!("verify - --commit {capitals}"), honest_file());
    assert_contains(&passed, "Round 1 has the commit that you saw");

    let other = "0".repeat(64);
    let error = refusal(&format!("verify - --commit {other}"), honest_file());
    assert_contains(&error, "no round");
}

#[test]
fn the_first_line_that_differs_is_named() {
    let mut lines = (1..).zip(honest_file().lines());
    let (number, roll) = lines.find(|(_, line)| line.starts_with("Bob: ")).unwrap();
    let altered = honest_file().replace(roll, "Bob: 6 6 6");
    assert_contains(&refusal("verify -", &altered), &format!("line {number}"));

    // That holds even if a later line cannot be read.
    let derailed = altered.replace("abandon", "Ann: 1");
    let error = refusal("verify -", &derailed);
    assert_contains(&error, &format!("line {number}: the dice are 6 6 6"));
}

#[test]
fn a_file_with_nothing_to_verify_does_not_pass() {
    let real_dice = "game = lcr; players = 2; CCC";
    assert_contains(
        &refusal("verify -", real_dice),
        "nothing to verify in round 1: it was played with real dice",
    );

    let commit = honest_commit();
    let in_play = format!("game = lcr; players = 2; rolls = virtual; commit = {commit}");
    assert_contains(&refusal("verify -", &in_play), "still in play");
}

#[test]
fn no_forged_ending_passes() {
    let called_real = honest_file().replace("virtual", "real");
    let cut_short = honest_file().replace("abandon\n", "");
    for forged in [called_real, cut_short] {
        assert_contains(&refusal("verify -", &forged), "round 1");
    }
}
