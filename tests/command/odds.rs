//! `odds`, `simulate`, `advise` and `review`, run as a user runs them.

use std::fs;

use serde_json::json;

use crate::{
    common::{assert_includes, check_cases, json, run},
    support::{Folder, args, assert_contains, output},
};

const GAME: &str =
    "game = blitz\nplayers = Ann, <b>&Bob\nfirst = Ann\n\n1 5 3 5 2\nkeep 1 5 5\n2 3\nscore 3000\n";

#[test]
fn odds_cases() {
    check_cases(include_str!("../cases/odds.json"));
}

#[test]
fn cases_of_421_for_three() {
    check_cases(include_str!("../cases/three-at-421.json"));
}

#[test]
fn best_play_cases() {
    check_cases(include_str!("../cases/best-play.json"));
}

#[test]
fn family_cases() {
    check_cases(include_str!("../cases/family-odds.json"));
}

#[test]
fn study_cases() {
    check_cases(include_str!("../cases/study.json"));
}

#[test]
fn a_teacher_gets_fractions_equations_and_exact_lengths() {
    let text = output("odds lcr --players 2 --chips 1 --fractions", "");
    assert_contains(&text, "Player 2: 2/3");
    assert_contains(&text, "A = 1/2 B\nB = 1/2 A + 1/2");
    assert_contains(&text, "Length, exactly");
    assert_contains(&text, "25.00%");

    let odds = json(&args("odds lcr --players 2 --chips 1 --lengths"), "");
    let two_turns = &odds["exact_lengths"][1];
    assert_includes(two_turns, &json!([2, 0.25]), 1e-12, "lengths");
}

#[test]
fn a_sweep_gives_every_game_as_text_json_csv_and_a_chart() {
    let line = "odds lcr --players 2..3 --chips 1..2";

    let report = json(&args(&format!("{line} --fractions")), "");
    let want = json!([
        {"fractions": ["1/3", "2/3"]},
        {"players": ["Player 1", "Player 2"], "rules": {"chips": 2}, "method": "exact"},
        {"rules": {"chips": 1}},
        {},
    ]);
    assert_includes(&report["results"], &want, 0.0, line);

    let csv = output(&format!("{line} --csv"), "");
    let top = "players,chips,seat,win,error,method,mean_turns\r\n2,1,1,0.33333";
    assert!(csv.starts_with(top), "{csv}");
    assert_eq!(csv.lines().count(), 11);

    let folder = Folder::new();
    let chart = folder.file("sweep.svg");
    let ran = run(&[args(line), vec!["--svg", &chart]].concat(), "");
    assert_contains(&ran.out, "33.33%  66.67%");
    assert_contains(&fs::read_to_string(chart).unwrap(), "players 3");
}

#[test]
fn only_a_decided_round_reads_as_certain() {
    for line in [
        "odds blitz --start 0,4950",
        "advise blitz --start 0,4950 --moves 15233",
    ] {
        let hopeless = output(line, "");
        assert_contains(&hopeless, "under 0.01%");
        assert!(!hopeless.contains(" 0.00%"), "{hopeless}");
    }
    let ahead = output("advise blitz --start 4900,0 --moves 15234", "");
    assert_eq!(ahead.matches("100.00%").count(), 2, "{ahead}");
    assert_eq!(ahead.matches("over 99.99%").count(), 4, "{ahead}");
}

#[test]
fn people_get_a_table_with_the_method_and_its_error() {
    let odds = output("odds lcr --players Ann,Bob --finish dots", "");
    assert_contains(&odds, "Left Center Right, 2 players (finish dots)");
    assert_contains(&odds, "vs fair");
    assert_contains(&odds, "█");
    assert_contains(&odds, "Nobody wins");
    assert_contains(&odds, "Exact, to within 1e-");
    assert_contains(&odds, "Half of the games");

    let crib = output("odds blitz", "");
    assert_contains(&crib, "5           7.72%       2800");

    let advice = output("advise blitz --moves 15352", "");
    assert_contains(&advice, "keep 1      51.69%  best");

    let review = output("review -", GAME);
    let mistake = "line 6: keep 1 5 5 cost 0.95 points; keep 1 was best";
    assert_contains(&review, mistake);
    assert_contains(&review, "line 8: <b>&Bob adds 3000");
}

#[test]
fn what_does_not_fit_is_simulated_and_says_so() {
    let line = "odds neighbor --players 6 --safe-turns --memory 1M";
    let odds = json(&args(line), "");
    let want = json!({"method": "simulated", "mean_turns": 15.7226});
    assert_includes(&odds, &want, 0.01, "odds");

    let chance = odds["win"][0].as_f64().unwrap();
    let error = odds["error"].as_f64().unwrap();
    assert!((chance - 0.146_196).abs() < 2.0 * error, "{odds}");
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    let assert_refused = |code: i32, line: &str, reason: &str| {
        let ran = run(&args(line), GAME);
        assert_eq!(ran.code, code, "{line}: {ran:?}");
        assert_eq!(ran.out, "", "{line}");
        assert_contains(&ran.err, reason);
    };
    let bad_input = |line, reason| assert_refused(1, line, reason);
    let wrong_usage = |line, reason| assert_refused(2, line, reason);

    bad_input(
        "odds lcr --players 40 --exact",
        "more memory than any computer",
    );
    bad_input(
        "odds lcr --players 8 --exact --memory 100M",
        "170 MB of memory",
    );
    bad_input("advise 421 --players 3 --moves 641", "--start");
    bad_input("odds 421 --players 4 --exact", "no exact method");
    bad_input("odds lcr --players 6 --fractions", "3 among six");
    bad_input("odds blitz --fractions", "without choices");
    bad_input("odds lcr --players 6..2", "ends before it begins");
    bad_input("odds lcr --players 2..4000000000", "more than 200 games");
    bad_input("odds lcr --players 1..3", "2 to 40");
    bad_input("odds lcr --svg no/such/folder.svg", "cannot write");
    bad_input("simulate 421 --bots best,bank-at-300", "only blitz");
    bad_input(
        "simulate blitz --players 3 --bots best,casual",
        "one for each",
    );
    bad_input("advise blitz", "must roll 5 dice");
    bad_input("advise lcr", "no choices");
    bad_input("review - --round 2", "the file has 1 round");

    wrong_usage("odds lcr --memory lots", "as in 500M");
    wrong_usage("odds lcr --json --csv", "cannot be used with");
    wrong_usage("simulate lcr --games 0", "from 1");
    wrong_usage("simulate lcr --threads 0", "threads");
}

#[test]
fn a_printed_seed_repeats_the_games_on_any_threads() {
    let line = "simulate blitz --bots bank-at-300,random,casual --games 1,000";
    let first = json(&args(line), "");
    let seed = &first["seed"];
    let again = json(&args(&format!("{line} --threads 1 --seed {seed}")), "");
    assert_eq!(first, again);

    let counts = first["turns"]["counts"].as_array().unwrap();
    let games: u64 = counts.iter().map(|pair| pair[1].as_u64().unwrap()).sum();
    assert_eq!(games, 1000);
    assert_eq!(first["interrupted"], false);
}

#[test]
fn a_review_names_lines_and_the_better_move() {
    let want = json!({"rounds": [{
        "method": "exact",
        "decisions": [
            {"line": 6, "seat": 1, "move": "keep 1 5 5", "best": "keep 1", "cost": 0.009545},
        ],
        "accounts": [{"skill": -0.009545}, {"skill": 0.0, "gifts": 0.009545}],
    }]});
    assert_includes(&json(&args("review -"), GAME), &want, 1e-6, "review");
}

#[test]
fn names_stay_text_in_csv() {
    let csv = output("odds lcr --players +Ann,@Bob --csv", "");
    let top = "seat,player,win,low,high,from_fair,error,method\r\n1,'+Ann,0.38207491";
    assert!(csv.starts_with(top), "{csv}");
    assert_contains(&csv, "\n2,'@Bob,");
}

#[test]
fn names_stay_text_in_svg() {
    for line in ["review -", "odds --from -", "simulate --from - --games 10"] {
        let folder = Folder::new();
        let chart = folder.file("chart.svg");
        let ran = run(&[args(line), vec!["--svg", &chart]].concat(), GAME);
        assert_eq!(ran.code, 0, "{line}: {ran:?}");

        let svg = fs::read_to_string(chart).unwrap();
        assert!(svg.starts_with("<svg"), "{line}");
        assert_contains(&svg, "&lt;b&gt;&amp;Bob");
        assert!(!svg.contains("<b>"), "{line}");
    }
}
