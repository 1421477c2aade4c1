//! What every command does alike, and the small ones: `replay`, `rules`, `verify` and `completions`.

use std::process::Stdio;

use crate::common::{command, json, run};

#[test]
fn the_status_tells_bad_input_from_wrong_usage() {
    let status = |args: &str| run(&args.split(' ').collect::<Vec<_>>(), "").code;
    assert_eq!(
        [
            "replay no-such-file",
            "rules chess",
            "play lcr --players 2 --chips 0",
            "play lcr --players 2 --target 50"
        ]
        .map(status),
        [1; 4]
    );
    assert_eq!(
        [
            "replay",
            "dance",
            "play lcr --chps 2",
            "play lcr --from x",
            "odds"
        ]
        .map(status),
        [2; 5]
    );
}

#[test]
fn every_command_has_examples() {
    for name in [
        "serve",
        "play",
        "replay",
        "odds",
        "simulate",
        "advise",
        "review",
        "verify",
        "import",
        "standings",
        "rules",
        "completions",
    ] {
        assert!(
            run(&[name, "--help"], "")
                .out
                .contains(&format!("  dicecup {name} ")),
            "{name}"
        );
    }
}

#[test]
fn each_house_rule_is_a_flag_and_a_line_of_the_rules() {
    let (help, completions) = (
        run(&["play", "--help"], "").out,
        run(&["completions", "bash"], "").out,
    );
    for game in json(&["rules"], "")["games"].as_array().unwrap() {
        let rules = run(&["rules", game["game"].as_str().unwrap()], "").out;
        for rule in game["house_rules"].as_array().unwrap() {
            let flag = format!("--{}", rule["key"].as_str().unwrap());
            assert!(
                [&help, &completions, &rules]
                    .iter()
                    .all(|text| text.contains(&flag)),
                "{flag}"
            );
        }
    }
}

#[test]
fn replay_tells_the_game() {
    let file = "game = 421\nplayers = Ann, Bob\ntokens = 3\n421; 221\ngame = blitz\nfirst = Bob\nscore 500; 1 5 3 5 2";
    insta::assert_snapshot!(run(&["replay", "-"], file).out);
    insta::assert_snapshot!(
        "json",
        serde_json::to_string_pretty(&json(&["replay", "-"], file)).unwrap()
    );
    insta::assert_snapshot!("tidy", run(&["replay", "-", "--tidy"], file).out);
}

#[test]
fn endless_input_is_refused() {
    let mut child = command()
        .args(["replay", "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert!(std::io::copy(&mut std::io::repeat(b'#'), child.stdin.as_mut().unwrap()).is_err());
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stderr)
            .unwrap()
            .contains("16 MiB")
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    for args in [
        &["rules", "421"][..],
        &["rules", "--json"],
        &["completions", "zsh"],
        &["play", "lcr", "--bots", "casual,casual"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command().args(args).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args:?}"
        );
    }
}

#[test]
fn colour_gives_way_to_no_color() {
    let coloured = |no_color: &str| {
        command()
            .arg("rules")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output()
            .unwrap()
            .stdout
            .contains(&27)
    };
    assert!(coloured("") && !coloured("1"));
}

#[test]
fn the_locale_picks_the_language() {
    let output = command()
        .args(["rules", "421"])
        .env("LC_ALL", "fr_FR.UTF-8")
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("La décharge")
    );
}

#[test]
fn verify_names_the_first_line_that_differs() {
    let file = include_str!("../../docs/fair-dice.md")
        .split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let commit = file
        .lines()
        .find_map(|line| line.strip_prefix("commit = "))
        .unwrap();
    assert_eq!(
        run(&["verify", "-", "--commit", &commit.to_uppercase()], file).code,
        0
    );
    let refusal = |args: &[&str], file: &str| {
        Some(run(&[&["verify", "-"], args].concat(), file))
            .filter(|ran| ran.code == 1)
            .unwrap()
            .err
    };

    let (place, line) = file
        .lines()
        .enumerate()
        .find(|(_, line)| line.starts_with("Bob: "))
        .unwrap();
    assert!(
        refusal(&[], &file.replace(line, "Bob: 6 6 6")).contains(&format!("line {}", place + 1))
    );
    let derailed = file
        .replace(line, "Bob: 6 6 6")
        .replace("abandon", "Ann: 1");
    assert!(refusal(&[], &derailed).contains(&format!("line {}: the dice are 6 6 6", place + 1)));
    assert!(refusal(&["--commit", &"0".repeat(64)], file).contains("no round"));
    assert!(
        refusal(&[], "game = lcr; players = 2; CCC")
            .contains("nothing to verify in round 1: it was played with real dice")
    );
    assert!(
        refusal(
            &[],
            &format!("game = lcr; players = 2; rolls = virtual; commit = {commit}")
        )
        .contains("still in play")
    );
}

#[test]
fn a_switch_may_stand_before_the_game() {
    let odds = |args: &str| json(&args.split(' ').collect::<Vec<_>>(), "")["win"].clone();
    assert_eq!(
        odds("odds --safe-turns neighbor --players 2"),
        odds("odds neighbor --players 2 --safe-turns true")
    );
}

#[test]
fn verify_passes_no_forged_ending_and_says_what_it_vouches_for() {
    let honest = include_str!("../../docs/fair-dice.md")
        .split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let passed = run(&["verify", "-"], honest);
    assert!(
        passed.code == 0 && passed.out.to_lowercase().contains("only the dice"),
        "{passed:?}"
    );
    let unfinished = honest.replace("abandon\n", "");
    for forged in [honest.replace("virtual", "real"), unfinished] {
        assert_eq!(run(&["verify", "-"], &forged).code, 1, "{forged}");
    }
}

#[test]
fn a_head_start_may_group_its_digits() {
    let found = json(&["odds", "blitz", "--start", "1,000, 2,000"], "");
    assert_eq!(found["win"].as_array().unwrap().len(), 2);
}
