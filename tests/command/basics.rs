//! What every command does alike, and the small ones: `replay`, `rules` and `completions`.

use std::{io, process::Stdio};

use crate::{
    common::{command, json, run},
    support::{args, assert_contains, output},
};

#[test]
fn the_status_tells_bad_input_from_wrong_usage() {
    for bad_input in [
        "replay no-such-file",
        "rules chess",
        "play lcr --players 2 --chips 0",
        "play lcr --players 2 --target 50",
    ] {
        assert_eq!(run(&args(bad_input), "").code, 1, "{bad_input}");
    }
    for wrong_usage in [
        "replay",
        "dance",
        "play lcr --chps 2",
        "play lcr --from x",
        "odds",
    ] {
        assert_eq!(run(&args(wrong_usage), "").code, 2, "{wrong_usage}");
    }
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
        "tables",
        "backup",
        "rules",
        "completions",
    ] {
        let help = output(&format!("{name} --help"), "");
        assert_contains(&help, &format!("  dicecup {name} "));
    }
}

#[test]
fn each_house_rule_is_a_flag_and_a_line_of_the_rules() {
    let help = output("play --help", "");
    let completions = output("completions bash", "");
    for game in json(&["rules"], "")["games"].as_array().unwrap() {
        let name = game["game"].as_str().unwrap();
        let rules = output(&format!("rules {name}"), "");
        for rule in game["house_rules"].as_array().unwrap() {
            let flag = format!("--{}", rule["key"].as_str().unwrap());
            assert_contains(&help, &flag);
            assert_contains(&completions, &flag);
            assert_contains(&rules, &flag);
        }
    }
}

#[test]
fn replay_tells_the_game() {
    let file = "game = 421\nplayers = Ann, Bob\ntokens = 3\n421; 221\n\
                game = blitz\nfirst = Bob\nscore 500; 1 5 3 5 2";
    insta::assert_snapshot!(output("replay -", file));

    let report = json(&["replay", "-"], file);
    insta::assert_snapshot!("json", serde_json::to_string_pretty(&report).unwrap());
    insta::assert_snapshot!("tidy", output("replay - --tidy", file));
}

#[test]
fn endless_input_is_refused() {
    let mut child = command()
        .args(["replay", "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let copied = io::copy(&mut io::repeat(b'#'), child.stdin.as_mut().unwrap());
    assert!(copied.is_err());
    let error = child.wait_with_output().unwrap().stderr;
    assert_contains(&String::from_utf8(error).unwrap(), "128 MiB");
}

#[test]
fn a_closed_pipe_is_no_error() {
    for line in [
        "rules 421",
        "rules --json",
        "completions zsh",
        "play lcr --bots casual,casual",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let ran = command().args(args(line)).stdout(writer).output().unwrap();
        assert!(ran.status.success(), "{line}: {ran:?}");
        assert!(ran.stderr.is_empty(), "{line}: {ran:?}");
    }
}

#[test]
fn colour_gives_way_to_no_color() {
    const ESCAPE: u8 = 27;
    let is_coloured = |no_color: &str| {
        let ran = command()
            .arg("rules")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output();
        ran.unwrap().stdout.contains(&ESCAPE)
    };
    assert!(is_coloured(""));
    assert!(!is_coloured("1"));
}

#[test]
fn the_locale_picks_the_language() {
    let ran = command()
        .args(["rules", "421"])
        .env("LC_ALL", "fr_FR.UTF-8")
        .output();
    let rules = String::from_utf8(ran.unwrap().stdout).unwrap();
    assert_contains(&rules, "La décharge");
}

#[test]
fn a_switch_may_stand_before_the_game() {
    let before = json(&args("odds --safe-turns neighbor --players 2"), "");
    let after = json(&args("odds neighbor --players 2 --safe-turns true"), "");
    assert_eq!(before["win"], after["win"]);
}

#[test]
fn a_head_start_may_group_its_digits() {
    let odds = json(&["odds", "blitz", "--start", "1,000, 2,000"], "");
    assert_eq!(odds["win"].as_array().unwrap().len(), 2);
}
