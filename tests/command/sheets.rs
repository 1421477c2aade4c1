//! `dicecup import`.

use encoding_rs::Encoding;
use serde_json::{Value, json};

use crate::{
    common::{Ran, assert_includes, json, run, utf16},
    support::{args, assert_contains},
    xlsx,
};

const IMPORT: &str = "import - farkle";

/// The game file that a run writes, which must succeed.
#[track_caller]
fn imported(line: &str, sheet: &str) -> String {
    let ran = run(&args(line), sheet);
    assert_eq!(ran.code, 0, "{line}: {}", ran.err);
    ran.out
}

/// A sheet with its right reading, which was worked out apart from the product.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    args: Vec<String>,
    stdin: String,
    encoding: Option<String>,
    /// The flag that must be asked for, and is then given.
    answer: Option<String>,
    /// A part of the JSON output.
    expect: Option<Value>,
    /// Words that the summary must hold.
    #[serde(default, alias = "refused")]
    notes: Vec<String>,
}

impl Case {
    fn run(&self, flags: &str) -> Ran {
        let label = self.encoding.as_deref().unwrap_or("utf-8");
        let encoding = Encoding::for_label(label.as_bytes()).unwrap();
        let (stdin, _encoding, _had_unmappable_letters) = encoding.encode(&self.stdin);
        run(
            &args(&format!("{} --json {flags}", self.args.join(" "))),
            stdin,
        )
    }

    fn check(&self) {
        let name = &self.name;
        let mut ran = self.run("");
        if let Some(answer) = &self.answer {
            assert_eq!(ran.code, 1, "{name}: {ran:?}");
            assert_contains(&ran.err, answer);
            ran = self.run(answer);
        }
        for words in &self.notes {
            assert_contains(&ran.err.to_lowercase(), &words.to_lowercase());
        }
        let Some(want) = &self.expect else {
            assert_eq!(ran.code, 1, "{name}: {ran:?}");
            return;
        };
        assert_eq!(ran.code, 0, "{name}: {ran:?}");
        assert_includes(&serde_json::from_str(&ran.out).unwrap(), want, 0.0, name);
    }
}

#[test]
fn sheets_as_people_keep_them() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("../cases/sheets.json")).unwrap();
    assert!(!cases.is_empty());
    cases.iter().for_each(Case::check);
}

#[test]
fn a_workbook_has_a_game_on_each_tab() {
    let workbook = xlsx::workbook(&[
        ("March", "Ann,Bob\n6000,500\n4100,0"),
        ("Empty", ""),
        ("April", "Bob,Cy\n1050,7000\n0,3000"),
    ]);
    let want = json!({"rounds": [
        {"players": ["Ann", "Bob"], "holdings": [10100, 500], "winner": 1},
        {"players": ["Bob", "Cy"], "holdings": [1050, 10000], "winner": 2},
    ]});
    assert_includes(&json(&args(IMPORT), workbook), &want, 0.0, "workbook");
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let clean = imported(IMPORT, "Ann,Zoé\n550,0\n0,1050\n300,\n");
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
    assert_eq!(imported(&line, running), clean);
}

#[test]
fn a_bad_sheet_names_its_row_and_its_player() {
    for (sheet, cause) in [
        (
            "Title\n\nAnn,Bob\n550,6OO",
            "Row 4, Bob: “6OO” is not a score",
        ),
        (
            ",Ann,Bob\n1,550,600\nTotal,550,650",
            "Row 3, Bob: the total is 650, but the turns add up to 600",
        ),
        ("Ann,ann\n550,600", "Row 1: two players are named"),
        ("Ann,Bob\n550,600,700", "Row 2: “700” stands under no name"),
        (
            "Ann,Bob\n500,500\n600,700\n700,800\n800,900",
            "--totals running",
        ),
        ("Dear diary", "There is no score sheet here"),
        (&"Ann,Bob\n".repeat(2_100_000), "at most 16 MiB"),
    ] {
        let ran = run(&args(IMPORT), sheet);
        assert_eq!(ran.code, 1, "{cause}: {}", ran.err);
        assert_eq!(ran.out, "", "{cause}");
        assert_contains(&ran.err, cause);
    }
}

#[test]
fn a_turn_that_the_rules_refuse_is_kept_and_named() {
    let ran = run(&args(IMPORT), "Ann,Bob\n550,300");
    assert_contains(&ran.err, "Row 2: Bob needs 500 to get on the board");
    assert_contains(&ran.out, "referee = false");
    assert_contains(&ran.out, "Bob: score 300");
}

/// A workbook with a good game, one that needs an answer, one that is wrong, and no game.
fn mixed_workbook() -> Vec<u8> {
    xlsx::workbook(&[
        ("8.3.2026", "Ann,Bob,Cy\n6000,500,\n4100,600,"),
        ("Pub", "Annie,Bob\n600,500\n950,800"),
        ("Home", ",Ann,Bob\n1,600,500\nTotal,600,550"),
        ("Snacks", "Crisps"),
    ])
}

#[test]
fn one_bad_game_hides_no_other() {
    let ran = run(&args(IMPORT), mixed_workbook());
    assert_eq!(ran.code, 1);
    assert_eq!(ran.out.matches("game = farkle").count(), 1);
    insta::assert_snapshot!(ran.err);
}

#[test]
fn flags_answer_what_the_summary_asks() {
    let flags = "--totals 2:A1=running --leave-out 3:3 --name Annie=Ann --end-last \
                 --date 2026-01-01 --date 3:A1=2026-02-02";
    let want = json!({"rounds": [
        {"holdings": [10100, 1100], "date": "2026-03-08"},
        {"players": ["Ann", "Bob"], "holdings": [950, 800], "date": "2026-01-01", "winner": 1},
        {"holdings": [600, 500], "date": "2026-02-02", "winner": 1},
    ]});
    let got = json(&args(&format!("{IMPORT} {flags}")), mixed_workbook());
    assert_includes(&got, &want, 0.0, "answered");
}

#[test]
fn a_mistyped_cell_is_put_right_by_a_flag() {
    let sheet = "Ann,Bob\n500,600\n3OO,50\n";
    let refused = run(&args(IMPORT), sheet);
    assert!(refused.err.contains("--cell 1:A3=…"), "{}", refused.err);
    let got = json(&args(&format!("{IMPORT} --cell 1:A3=300")), sheet);
    assert_includes(
        &got,
        &json!({"rounds": [{"holdings": [800, 650]}]}),
        0.0,
        "corrected",
    );
}

#[test]
fn the_summary_is_said_in_every_language() {
    let sheet = "\
        Ann,Bob,Cy,Hand\n500,600,,1\n0,,,2\n0,,,3\n0,,,4\nnice,,,\n300,,,5\n\n\
        Ann,Bob\n6000,7000\n4200,3500\n50,0\nWinner,\n\n\
        Ann,Bob\n500,600\n-1000,0\n\n\
        Date,Ann,Bob\n3/4/2026,10000,500\nlater,10000,10000\n\n\
        Ann,Bob\n10000,500\n500,10000\n\n\
        Ann,Bob,Age\n500,600,41\n0,300,42\n0,300,77\n\n\
        Ann,Bob,Total\n500,600,1000\n\n\
        Ann,Bob\n500,600\nTotal,500,600\n50,50\n\n\
        Ann,Bob,,Cy,Di\n500,600,,700,800\n\n\
        Game,Ann,Bob,Cy\n1,W,8000,500\n2,10000,500,0\n\n\
        Game,Ann,Bob,Cy\n1,2,1,3\n2,W,,\n\n\
        Game,Ann,Bob\n1,2,2\n2,1,2\n\n\
        Ann,Bob\n600,500\n300,50\n900,550\n500,700\n50,100\n550,800\n\n\
        Turn,Ann,Bob\n1,500,600\n2,300,0\nBonus,50,50\n";
    let english = run(&args("import - zilch --lang en"), sheet).err;
    insta::assert_snapshot!(english);
    for language in ["de", "es", "fr"] {
        let ran = run(&args(&format!("import - zilch --lang {language}")), sheet);
        assert_eq!(ran.code, 1, "{}", ran.err);
        assert_eq!(
            ran.err.lines().count(),
            english.lines().count(),
            "{}",
            ran.err
        );
        assert!(
            ran.err
                .lines()
                .zip(english.lines())
                .all(|(one, other)| one != other)
        );
    }
}
