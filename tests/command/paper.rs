//! `dicecup import` and `dicecup standings`.

use crate::{
    common::{json, run, utf16},
    support::{args, assert_contains, output},
};

const IMPORT: &str = "import - farkle";

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let clean = output(IMPORT, "Ann,Zoé\n550,0\n0,1050\n300,\n");
    let moves = "Ann: score 550\nZoé: blitz\nAnn: blitz\nZoé: score 1050\nAnn: score 300\n";
    assert!(clean.ends_with(moves), "{clean}");

    let in_utf8 = [
        "Ann;Zoé\r\n550;-\r\n;1.050\r\n300;\r\n",
        "\u{feff}Sunday at Gran's,,\n,,\nTurn,Ann,Zoé\n1,550,Farkle\n\n2,x,\"1,050\"\n3,300,\n\
         TOTAL,850,1050\n",
        "Ann\tZoé\n1\t550\t0\n2\t0\t1 050\n3\t300\t\n",
        "Ann,Round,Zoé,Notes\n550,1,0,\n0,2,1050,what luck\n300,3,,\n",
        ",Ann,Zoé\n1.,550,0\n2.,0,1050\n3.,300,\nEndstand,850,1050\n",
        "sep=;\r;\"Ann\";\"Zoé\"\r;550,00;0,00\r;0,00;1050,00\r;300,00;\r",
    ];
    let in_utf16 = utf16("Ann\tZoé\r\n550\t\r\n\t1050\r\n300\t");
    let in_latin1 = b"Ann,Zo\xe9\n550,0\n0,1050\n300";
    let mut sheets: Vec<&[u8]> = in_utf8.iter().map(|text| text.as_bytes()).collect();
    sheets.push(&in_utf16);
    sheets.push(in_latin1);
    for sheet in sheets {
        let ran = run(&args(IMPORT), sheet);
        let sheet = String::from_utf8_lossy(sheet);
        assert_eq!(ran.out, clean, "{sheet:?}: {}", ran.err);
    }

    let running = "Ann,Zoé\n550,0\n550,1050\n850,";
    let line = format!("{IMPORT} --totals running");
    assert_eq!(output(&line, running), clean);
}

#[test]
fn a_bad_sheet_names_its_row_and_its_player() {
    for (sheet, cause) in [
        ("Title\n\nAnn,Bob\n550,625", "row 4, Bob: "),
        (
            "Ann,Bob\n550,300",
            "row 2, Bob: Bob needs 500 to get on the board",
        ),
        (
            ",Ann,Bob\n1,550,600\nTotal,550,650",
            "row 3, Bob: the total is 650, but the turns add up to 600",
        ),
        ("Ann,ann\n550,600", "row 1: two players are named"),
        (
            "Ann,Bob\n550,600,700",
            "row 2: \"700\" stands under no name",
        ),
        (
            "Ann,Bob\n500,500\n600,700\n700,800\n800,900",
            "turn or running",
        ),
        ("Dear diary", "there is no score sheet here"),
        (&"Ann,Bob\n".repeat(140_000), "at most 1 MiB"),
    ] {
        let ran = run(&args(IMPORT), sheet);
        assert_eq!(ran.code, 1, "{cause}: {}", ran.err);
        assert_eq!(ran.out, "", "{cause}");
        assert_contains(&ran.err, cause);
    }
}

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
