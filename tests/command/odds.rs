//! `odds`, `simulate`, `advise` and `review`, run as a user runs them.

use crate::common::{assert_includes, check_cases, json, run};
use serde_json::json;

const GAME: &str =
    "game = blitz\nplayers = Ann, <b>&Bob\nfirst = Ann\n\n1 5 3 5 2\nkeep 1 5 5\n2 3\nscore 3000\n";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The output of a run that must succeed.
fn text(line: &str, stdin: &str) -> String {
    let ran = run(&words(line), stdin);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{line}");
    ran.out
}

#[test]
fn odds_cases() {
    check_cases(include_str!("../cases/odds.json"));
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
    let odds = text("odds lcr --players 2 --chips 1 --fractions", "");
    for part in [
        "Player 2: 2/3",
        "A = 1/2 B\nB = 1/2 A + 1/2",
        "Length, exactly",
        "25.00%",
    ] {
        assert!(odds.contains(part), "no {part:?} in {odds}");
    }
    let odds = json(&words("odds lcr --players 2 --chips 1 --lengths"), "");
    assert_includes(
        &odds["exact_lengths"][1],
        &json!([2, 0.25]),
        1e-12,
        "lengths",
    );
}

#[test]
fn a_sweep_gives_every_game_as_text_json_csv_and_a_chart() {
    let line = "odds lcr --players 2..3 --chips 1..2";
    let results = json(&words(&format!("{line} --fractions")), "")["results"].clone();
    let second =
        json!({"players": ["Player 1", "Player 2"], "rules": {"chips": 2}, "method": "exact"});
    assert_includes(
        &results,
        &json!([{"fractions": ["1/3", "2/3"]}, second, {"rules": {"chips": 1}}, {}]),
        0.0,
        line,
    );
    let rows = text(&format!("{line} --csv"), "");
    assert!(
        rows.starts_with("players,chips,seat,win,error,method,mean_turns\r\n2,1,1,0.33333")
            && rows.lines().count() == 11
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sweep.svg");
    assert!(
        run(
            &[&words(line)[..], &["--svg", file.to_str().unwrap()]].concat(),
            ""
        )
        .out
        .contains("33.33%  66.67%")
    );
    assert!(std::fs::read_to_string(file).unwrap().contains("players 3"));
}

#[test]
fn only_a_decided_round_reads_as_certain() {
    for line in [
        "odds blitz --start 0,4950",
        "advise blitz --start 0,4950 --moves 15233",
    ] {
        let hopeless = text(line, "");
        assert!(
            hopeless.contains("under 0.01%") && !hopeless.contains(" 0.00%"),
            "{hopeless}"
        );
    }
    let ahead = text("advise blitz --start 4900,0 --moves 15234", "");
    assert_eq!(
        [
            ahead.matches("100.00%").count(),
            ahead.matches("over 99.99%").count()
        ],
        [2, 4],
        "{ahead}"
    );
}

#[test]
fn people_get_a_table_with_the_method_and_its_error() {
    let odds = text("odds lcr --players Ann,Bob --finish dots", "");
    for part in [
        "Left Center Right, 2 players (finish dots)",
        "vs fair",
        "█",
        "Nobody wins",
        "Exact, to within 1e-",
        "Half of the games",
    ] {
        assert!(odds.contains(part), "no {part:?} in {odds}");
    }
    assert!(text("odds blitz", "").contains("5           7.72%       2800"));
    assert!(text("advise blitz --moves 15352", "").contains("keep 1      51.69%  best"));
    let review = text("review -", GAME);
    assert!(
        review.contains("line 6: keep 1 5 5 cost 0.95 points; keep 1 was best")
            && review.contains("line 8: <b>&Bob adds 3000"),
        "{review}"
    );
}

#[test]
fn what_does_not_fit_is_simulated_and_says_so() {
    let odds = json(
        &words("odds neighbor --players 6 --safe-turns --memory 1M"),
        "",
    );
    assert_includes(
        &odds,
        &json!({"method": "simulated", "mean_turns": 15.7226}),
        0.01,
        "odds",
    );
    assert!(
        (odds["win"][0].as_f64().unwrap() - 0.146_196).abs()
            < 2.0 * odds["error"].as_f64().unwrap()
    );
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    for (line, code, reason) in [
        (
            "odds lcr --players 40 --exact",
            1,
            "more memory than any computer",
        ),
        (
            "odds lcr --players 8 --exact --memory 100M",
            1,
            "170 MB of memory",
        ),
        ("odds 421 --players 3 --exact", 1, "no exact method"),
        ("odds lcr --players 6 --fractions", 1, "3 among six"),
        ("odds blitz --fractions", 1, "without choices"),
        ("odds lcr --players 6..2", 1, "ends before it begins"),
        ("odds lcr --players 2..4000000000", 1, "more than 200 games"),
        ("odds lcr --players 1..3", 1, "2 to 40"),
        ("odds lcr --memory lots", 2, "as in 500M"),
        ("odds lcr --json --csv", 2, "cannot be used with"),
        ("odds lcr --svg no/such/folder.svg", 1, "cannot write"),
        ("simulate lcr --games 0", 2, "from 1"),
        ("simulate lcr --threads 0", 2, "threads"),
        ("simulate 421 --bots best,bank-at-300", 1, "only blitz"),
        (
            "simulate blitz --players 3 --bots best,casual",
            1,
            "one for each",
        ),
        ("advise blitz", 1, "must roll 5 dice"),
        ("advise lcr", 1, "no choices"),
        ("review - --round 2", 1, "the file has 1 round"),
    ] {
        let ran = run(&words(line), GAME);
        assert!(
            ran.code == code && ran.err.contains(reason) && ran.out.is_empty(),
            "{line}: {ran:?}"
        );
    }
}

#[test]
fn a_printed_seed_repeats_the_games_on_any_threads() {
    let line = "simulate blitz --bots bank-at-300,random,casual --games 1,000";
    let first = json(&words(line), "");
    assert_eq!(
        first,
        json(
            &words(&format!("{line} --threads 1 --seed {}", first["seed"])),
            ""
        )
    );
    let counted: u64 = first["turns"]["counts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pair| pair[1].as_u64().unwrap())
        .sum();
    assert_eq!((counted, &first["interrupted"]), (1000, &json!(false)));
}

#[test]
fn a_review_names_lines_and_the_better_move() {
    let want = json!({"rounds": [{
        "method": "exact",
        "decisions": [{"line": 6, "seat": 1, "move": "keep 1 5 5", "best": "keep 1", "cost": 0.009545}],
        "accounts": [{"skill": -0.009545}, {"skill": 0.0, "gifts": 0.009545}],
    }]});
    assert_includes(&json(&words("review -"), GAME), &want, 1e-6, "review");
}

#[test]
fn names_stay_text_in_csv_and_svg() {
    let rows = text("odds lcr --players +Ann,@Bob --csv", "");
    assert!(
        rows.starts_with("seat,player,win,low,high,from_fair,error,method\r\n1,'+Ann,0.38207491")
            && rows.contains("\n2,'@Bob,"),
        "{rows}"
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("chart.svg");
    for line in [
        "review - --svg",
        "odds --from - --svg",
        "simulate --from - --games 10 --svg",
    ] {
        assert_eq!(
            run(
                &[&words(line)[..], &[file.to_str().unwrap()]].concat(),
                GAME
            )
            .code,
            0,
            "{line}"
        );
        let svg = std::fs::read_to_string(&file).unwrap();
        assert!(
            svg.starts_with("<svg") && svg.contains("&lt;b&gt;&amp;Bob") && !svg.contains("<b>"),
            "{line}"
        );
        std::fs::remove_file(&file).unwrap();
    }
}
