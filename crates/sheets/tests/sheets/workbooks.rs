//! Workbooks, within the limits and past them.

use dicecup_sheets::{Limit, Problem, read};

use crate::{
    old_formats::{ods, ods_cell, ods_of_rows, ods_row, xls},
    support::{choices, reading, told},
    xlsx::{rows, workbook, workbook_of_rows},
};

const CELLS: &str = "\n,Turn,Ann,Bob\n,1,600,\n,2,Z,1050\n,3,1300.0000000001,400\n,,1900,1450";

fn all_kinds(cells: &str) -> [Vec<u8>; 3] {
    let rows: Vec<Vec<&str>> = cells
        .lines()
        .map(|line| line.split(',').collect())
        .collect();
    [workbook(&[("Tab", cells)]), ods(cells), xls(&rows)]
}

fn refusal(bytes: &[u8]) -> Problem {
    read(bytes, &choices("")).map(|_| ()).unwrap_err()
}

#[test]
fn each_kind_of_workbook_reads_as_its_text_does() {
    for bytes in all_kinds(CELLS) {
        assert_eq!(reading(&bytes, "").games, reading(CELLS, "").games);
        assert_eq!(told(&bytes, ""), "Ann 1900, Bob 1450");
    }
    // In text, this full stop would group the digits.
    for bytes in all_kinds("Ann,Bob\n1.234,500") {
        assert_eq!(told(&bytes, ""), "NotAScore");
    }
}

#[test]
fn dates_come_from_cells_and_from_the_names_of_tabs() {
    let bytes = workbook(&[
        ("Season", ",Ann\n@46082.77,500\n@46089,600"),
        ("Empty", ""),
        ("Rules", "No throwing off the table"),
        ("Pub 9.3.26", "Ann\n700"),
    ]);
    assert_eq!(
        told(&bytes, ""),
        "2026-03-01, Ann 500* | 2026-03-08, Ann 600* | 2026-03-09, Ann 700"
    );
    let reading = reading(&bytes, "");
    assert_eq!(reading.games[2].id.to_string(), "4:A1");
    let without_games: Vec<&str> = reading.tabs_without_games().map(|tab| &*tab.name).collect();
    assert_eq!(without_games, ["Rules"]);
}

fn with_tabs(count: usize, cells: &str) -> Vec<u8> {
    let names: Vec<String> = (1..=count).map(|number| format!("Game {number}")).collect();
    let tabs: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), cells)).collect();
    workbook(&tabs)
}

#[test]
fn five_hundred_tabs_are_within_the_limits() {
    let turns = "500,500,500,550\n300,0,350,50\n".repeat(10);
    let bytes = with_tabs(500, &format!("Ann,Bob,Cy,Di\n{turns}"));
    let told = told(bytes, "end-last=true");
    let want = vec!["Ann 8000, Bob 5000, Cy 8500*, Di 6000"; 500];
    assert_eq!(told, want.join(" | "));
}

#[test]
fn cells_that_are_far_apart_cost_no_more() {
    let far = r#"<row r="1048576"><c r="XFD1048576" t="str"><v>end</v></c></row>"#;
    let bytes = workbook_of_rows(&["Tab"], &[rows("Ann,Bob\n500,600") + far]);
    assert_eq!(told(bytes, ""), "Ann 500, Bob 600");
}

#[test]
fn an_xlsx_past_a_limit_is_refused() {
    let past = Limit::Unpacked.most() + 1;
    let mut padded = workbook_of_rows(&["Tab"], &[" ".repeat(past)]);
    assert!(padded.len() < past / 50);
    assert_eq!(refusal(&padded), Problem::TooLarge(Limit::Unpacked));

    // The same workbook, which says in its directory that this part has one byte.
    let entry = padded
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    padded[entry + 24..entry + 28].copy_from_slice(&1u32.to_le_bytes());
    let refused = refusal(&padded);
    assert!(matches!(
        refused,
        Problem::TooLarge(Limit::Unpacked) | Problem::Unreadable
    ));

    let tabs = with_tabs(Limit::Tabs.most() + 1, "");
    assert_eq!(refusal(&tabs), Problem::TooLarge(Limit::Tabs));

    let one_part_for_all = workbook_of_rows(&["Tab"; 100], &[" ".repeat(100_000)]);
    assert_eq!(refusal(&one_part_for_all), Problem::Unreadable);
}

#[test]
fn an_ods_is_refused_before_its_repeats_are_written_out() {
    let numbers = ods_row(&ods_cell("500", 100), 1_000_000);
    assert_eq!(
        refusal(&ods_of_rows(&numbers)),
        Problem::TooLarge(Limit::Unpacked)
    );
    let gap = ods_row(&ods_cell("", 1), 1_000_000) + &ods_row(&ods_cell("500", 90), 1);
    assert_eq!(refusal(&ods_of_rows(&gap)), Problem::TooLarge(Limit::Cells));
    let blanks = ods_row(&ods_cell("", 8000).repeat(2), 1).repeat(300);
    assert_eq!(
        refusal(&ods_of_rows(&blanks)),
        Problem::TooLarge(Limit::Cells)
    );
    let texts = ods_row(&ods_cell(&"a".repeat(100_000), 100), 100);
    assert_eq!(
        refusal(&ods_of_rows(&texts)),
        Problem::TooLarge(Limit::Unpacked)
    );
}

#[test]
fn an_xls_is_refused_before_its_texts_are_copied() {
    let text = "a".repeat(30_000);
    let rows = vec![vec![text.as_str(); 100]; 30];
    assert_eq!(refusal(&xls(&rows)), Problem::TooLarge(Limit::Unpacked));

    let mut far_apart = vec![Vec::new(); 60_000];
    far_apart[0] = vec!["1"];
    far_apart[59_999] = vec!["1"; 200];
    assert_eq!(refusal(&xls(&far_apart)), Problem::TooLarge(Limit::Cells));
}

#[test]
fn text_past_a_limit_is_refused() {
    let diagonal: String = (0..1500).map(|row| ",".repeat(row) + "a\n").collect();
    assert_eq!(
        refusal(diagonal.as_bytes()),
        Problem::TooLarge(Limit::Cells)
    );
    let games = "Ann\n".to_owned() + &"50\n".repeat(Limit::Games.most() + 1);
    let read = read(games.as_bytes(), &choices("totals=final"));
    assert_eq!(read.map(|_| ()), Err(Problem::TooLarge(Limit::Games)));
}

#[test]
fn a_damaged_workbook_is_refused_or_read_and_never_panics() {
    for bytes in all_kinds(CELLS) {
        assert_eq!(refusal(&bytes[..100]), Problem::Unreadable);
        let mut refused = 0;
        for index in (8..bytes.len()).filter(|&index| ![0, 0xff].contains(&bytes[index])) {
            let mut damaged = bytes.clone();
            damaged[index] ^= 0x55;
            refused += usize::from(read(&damaged, &choices("")).is_err());
        }
        assert!(refused > 0);
    }
}
