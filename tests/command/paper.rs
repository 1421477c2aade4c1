//! `dicecup import` and `dicecup standings`.

use crate::common::{Ran, json, run};
use serde_json::json;

fn import(flags: &str, sheet: impl AsRef<[u8]>) -> Ran {
    run(
        &["import", "-", "farkle"]
            .into_iter()
            .chain(flags.split_whitespace())
            .collect::<Vec<_>>(),
        sheet,
    )
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let clean = import("", "Ann,Zoé\n550,0\n0,1050\n300,\n");
    assert!(
        clean
            .out
            .ends_with("Ann: score 550\nZoé: blitz\nAnn: blitz\nZoé: score 1050\nAnn: score 300\n"),
        "{clean:?}"
    );
    let text = [
        "Ann;Zoé\r\n550;-\r\n;1.050\r\n300;\r\n",
        "\u{feff}Sunday at Gran's,,\n,,\nTurn,Ann,Zoé\n1,550,Farkle\n\n2,x,\"1,050\"\n3,300,\nTOTAL,850,1050\n",
        "Ann\tZoé\n1\t550\t0\n2\t0\t1 050\n3\t300\t\n",
        "Ann,Round,Zoé,Notes\n550,1,0,\n0,2,1050,what luck\n300,3,,\n",
        ",Ann,Zoé\n1.,550,0\n2.,0,1050\n3.,300,\nEndstand,850,1050\n",
        "sep=;\r;\"Ann\";\"Zoé\"\r;550,00;0,00\r;0,00;1050,00\r;300,00;\r",
    ];
    let utf16: Vec<u8> = "\u{feff}Ann\tZoé\r\n550\t\r\n\t1050\r\n300\t"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for sheet in text
        .map(Vec::from)
        .into_iter()
        .chain([utf16, b"Ann,Zo\xe9\n550,0\n0,1050\n300".into()])
    {
        let ran = import("", &sheet);
        assert_eq!(
            ran.out,
            clean.out,
            "{:?}: {}",
            String::from_utf8_lossy(&sheet),
            ran.err
        );
    }
    assert_eq!(
        import("--totals running", "Ann,Zoé\n550,0\n550,1050\n850,").out,
        clean.out
    );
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
        let ran = import("", sheet);
        assert!(
            ran.code == 1 && ran.out.is_empty() && ran.err.contains(cause),
            "{cause}: {}",
            ran.err
        );
    }
}

#[test]
fn standings_go_by_date_and_a_preset_counts_for_its_game() {
    let file =
        "game = farkle; players = Ann, Bob; bots = Bob: best; date = 2026-03-01; result 100 50
        game = zilch; date = 2026-01-01; result 100 50
        game = farkle; date = 2026-02-01; result 50 100
        game = blitz; abandon
        game = lcr; date = none; chips = 1; C";
    let found = |flags: &[&str]| json(&[&["standings", "-"], flags].concat(), file);
    let all = found(&[]);
    assert_eq!(
        (
            &all["rounds"],
            &all["players"][0]["longest_streak"],
            &all["players"][1]["bot"]
        ),
        (&json!(4), &json!(1), &json!(true))
    );
    let filters: [&[&str]; 3] = [
        &["--game", "blitz"],
        &["--game", "farkle"],
        &["--until", "Feb 1, 2026"],
    ];
    assert_eq!(
        filters.map(|flags| found(flags)["rounds"].clone()),
        [3, 2, 2]
    );
    assert!(run(&["standings", "-"], file).out.contains("Bob (bot)"));
}
