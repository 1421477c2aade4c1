//! What a preview shows, and what it lets one change.

use dicecup_sheets::{Choices, Problem, Role, read};

use crate::support::{choices, reading, told, variant_name};

#[test]
fn choices_come_back_from_their_pairs() {
    let all = choices(
        "game=zilch&opening=500&first=Bob&start=0, 500&players=Ann,Bob&totals=turn&\
         totals.2:A5=running&date=8.3.2026&date.AB7=2026-01-01&dates=day-first&names=side&\
         name.A. Smith=Ann&leave-out=5,c&leave-out=2:,3:AA,3:B4&take=2:7,C@4&end-last=on&\
         new-game=2:9&cell.2:B3=1,050",
    );
    let pairs = all.pairs();
    assert_eq!(Choices::from_pairs(pairs.clone()), Ok(all));
    assert!(pairs.contains(&("leave-out".into(), "2:,1:5,1:C,3:AA,3:B4".into())));
    assert_eq!(Choices::from_pairs([("date", " ")]), Ok(Choices::default()));
}

#[test]
fn a_bad_choice_is_refused() {
    for (key, value, problem) in [
        ("totals", "sum", "BadChoice"),
        ("totals.5", "turn", "BadChoice"),
        ("leave-out", "0", "BadChoice"),
        ("leave-out", "ZZZZZZZZZZZZZZZZZZZZ", "BadChoice"),
        ("take", "2:", "BadChoice"),
        ("take", "@5", "BadChoice"),
        ("take", "1@5", "BadChoice"),
        ("cell.B", "300", "BadChoice"),
        ("new-game", "A5", "BadChoice"),
        ("date", "3/4/2026", "Rules"),
        ("name.Ann", "a;b", "Rules"),
        ("colour", "red", "Rules"),
    ] {
        let refusal = Choices::from_pairs([(key, value)]).unwrap_err();
        assert_eq!(variant_name(&refusal), problem, "{key}={value}");
    }
}

#[test]
fn each_row_and_column_has_its_role() {
    use Role::*;
    let sheet = "Sunday\n\nTurn,Ann,Bob,,Notes,Total\n1,600,0,,wow,600\n2,50,50,,,100\n\
                 3,0,1050,,,1050\n,600,1050,,,1650\n,,Winner";
    let tab = reading(sheet, "leave-out=5").tabs.remove(0);
    let rows: Vec<Role> = tab.rows.iter().map(|row| row.role).collect();
    assert_eq!(rows, [Other, Heading, Turn, LeftOut, Turn, Totals, Winner]);
    let columns: Vec<Role> = tab.columns.iter().map(|column| column.role).collect();
    assert_eq!(columns, [Numbers, Player, Player, Other, Totals]);
    assert_eq!(tab.columns[3].line.to_string(), "E");
    assert_eq!(tab.rows[2].cells, ["1", "600", "0", "wow", "600"]);
}

#[test]
fn parts_can_be_left_out_or_taken() {
    let sheet = "Ann,Bob,Cy,Total\n600,0,500,1100\n0,1050,0,1050\n600,1050,500,2150\n\n\
                 Ann,\"Smith, B\"\n500,700";
    let named = "name.Smith, B=Bob&name.ANN=Annie";
    assert_eq!(told(sheet, ""), "Ann 600, Bob 1050*, Cy 500 | Rules");
    assert_eq!(
        told(
            sheet,
            &format!("{named}&leave-out=C&take=4&totals=turn&end-last=true")
        ),
        "Annie 1200, Bob 2100* | Annie 500, Bob 700*"
    );
    assert_eq!(told(sheet, "leave-out=A6"), "Ann 600, Bob 1050*, Cy 500");
    assert_eq!(told(sheet, "players=Cy"), "Cy 500");
    assert_eq!(told(sheet, "leave-out=1:"), "");
}

#[test]
fn a_column_can_be_left_out_of_one_game_alone() {
    let on_top = "Ann,Bob\n500,600\n\nAnn,Cy\n700,800";
    assert_eq!(told(on_top, "leave-out=B@1"), "Ann 500* | Ann 700, Cy 800");
    assert_eq!(told(on_top, "leave-out=B"), "Ann 500* | Ann 700");
    let beside = "Ann,500,50\nBob,600,50\n\nAnn,700,50\nBob,800,50";
    assert_eq!(
        told(beside, "leave-out=C@4"),
        "Ann 550, Bob 650* | Ann 700, Bob 800"
    );
}

#[test]
fn every_answer_gets_past_its_problem() {
    for sheet in [
        "Ann,Bob\n600,500\n950,800",
        "Ann,Bob\n10250,8400\n7300,10600",
        "#,Ann,Bob\n1,600,500\n2,300,0\nBonus,50,50",
        "Ann,Bob,Age\n600,0,77\n0,1050,41",
        ",Mon,Tue\nAnn,600,0\nBob,0,1050",
        "Date,Ann,Bob\n1/3/2026,10250,8400",
        "Ann,Bob\n600,500\n5OO,0",
        "Ann,Bob\n600,500,50",
        ",Ann,Bob\n1,600,500\nTotal,650,500",
        "Ann,Bob,Total\n600,500,1000",
        ",Ann,Bob\n,550,600\nTotal,550,600\n,500,50",
        "Ann,Bob,,Cy,Di\n500,600,,700,800",
        "Ann,Bob\n600,500\n300,50\n900,550\n500,700\n50,100\n550,800",
        "Game,Ann,Bob,Cy\n1,W,8000,500\n2,10000,500,600\n3,500,10000,0",
    ] {
        let game = reading(sheet, "").games.remove(0);
        let answers = game.round.unwrap_err().answers();
        assert!(!answers.is_empty(), "{sheet}");
        for answer in answers {
            let (key, value) = answer.pair(game.id);
            let games = reading(sheet, &format!("{key}={value}")).games;
            assert!(
                games[0].round.is_ok(),
                "{sheet}: {answer:?}: {:?}",
                games[0].round
            );
        }
    }
}

#[test]
fn a_date_for_all_fills_in_and_one_for_a_game_overrules() {
    let one = "Farkle on 8 March 2026\nAnn\n500";
    assert_eq!(told(one, ""), "2026-03-08, Ann 500");
    assert_eq!(told(one, "date=2026-01-01"), "2026-01-01, Ann 500");
    assert_eq!(told("Exported: 2024-05-22\nAnn\n500", ""), "Ann 500");
    let two = "Ann,Bob\n500,0\n\n8.3.2026\nAnn,Bob\n600,0";
    assert_eq!(
        told(two, "date=2026-01-01"),
        "2026-01-01, Ann 500*, Bob 0 | 2026-03-08, Ann 600, Bob 0"
    );
    assert_eq!(
        told(two, "date.A5=2026-02-02"),
        "Ann 500*, Bob 0 | 2026-02-02, Ann 600, Bob 0"
    );
}

#[test]
fn a_file_as_a_whole_may_have_a_problem() {
    let problem = |sheet, query| reading(sheet, query).problem(&choices(query));
    assert_eq!(problem("Ann,Bob\n500,600", "players=bob"), None);
    assert_eq!(problem("Dear diary", ""), Some(Problem::NoSheet));
    assert_eq!(problem("", ""), Some(Problem::NoSheet));
    let name = "Cy".parse().unwrap();
    assert_eq!(
        problem("Ann,Bob\n500,600", "players=Ann,Cy"),
        Some(Problem::NoSuchPlayer { name })
    );
}

#[test]
fn an_answer_for_the_unsure_leaves_alone_what_totals_decide() {
    let sheet = "Ann,Bob\n500,600\n700,800\n1200,1400\nCy,Di\n500,600\n700,800\n";
    let decided = "Ann 1200, Bob 1400*";
    assert_eq!(told(sheet, ""), format!("{decided} | TurnsOrRunning"));
    assert_eq!(
        told(sheet, "if-unsure=running"),
        format!("{decided} | Cy 700, Di 800")
    );
    assert_eq!(
        told(sheet, "if-unsure=turn"),
        format!("{decided} | Cy 1200, Di 1400")
    );
}

#[test]
fn names_survive_the_encodings_that_spreadsheets_save() {
    let want = "Zoé 550, Jürgen 0";
    assert_eq!(told(b"Zo\xe9;J\xfcrgen\r\n550;0\r\n", ""), want);
    let text = "\u{feff}Zoé;Jürgen\r\n550;0\r\n";
    assert_eq!(told(text, ""), want);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(told(bytes, ""), want);
    }
}

#[test]
fn without_a_referee_a_sheet_may_have_any_numbers() {
    let want = "Ann -5, Bob -55, free";
    let turns = "Ann;Bob\n35;-60\n-40;5";
    assert_eq!(told(turns, "referee=false&totals=turn"), want);
    let running = "Ann;Bob\n35;-60\n-5;-55";
    assert_eq!(told(running, "referee=false&totals=running"), want);
}

#[test]
fn a_refusal_names_the_cell_that_another_text_puts_right() {
    for (sheet, cell, want) in [
        ("Ann,Bob\n600,500\n\n50,3OO", "1:B4", "Ann 650, Bob 800"),
        ("Ann,600,50\nBob,500,3OO", "1:C2", "Ann 650, Bob 800"),
        ("Game,Ann,Bob\n1,10000,3OO", "1:C2", "Ann 10000*, Bob 300"),
        (
            ",Ann,Bob\n1,600,0\nTotal,600,0\n\n,Ann\n1,3OO",
            "1:B6",
            "Ann 600*, Bob 0 | Ann 300, free",
        ),
    ] {
        let games = reading(sheet, "").games;
        let problem = games.last().unwrap().round.as_ref().unwrap_err();
        assert_eq!(problem.cell().unwrap().to_string(), cell);
        assert_eq!(told(sheet, &format!("cell.{cell}=300")), want);
    }
}

#[test]
fn a_corrected_cell_is_shown_as_it_was_read() {
    let sheet = "Ann,Bob\n5OO,";
    let tab = reading(sheet, "cell.A2=500&cell.B2=600").tabs.remove(0);
    assert_eq!(tab.rows[1].cells, ["500", "600"]);
    for outside in ["C2", "A3", "2:A2"] {
        let choices = choices(&format!("cell.{outside}=500"));
        let problem = read(sheet.as_bytes(), &choices).unwrap_err();
        assert_eq!(variant_name(&problem), "NoSuchCell");
    }
}
