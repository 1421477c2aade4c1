//! What people do in a sheet, and what it means.

use dicecup_sheets::{Line, Note, Problem, read};

use crate::support::{check, choices, reading, variant_name};

const USUAL: &str = "Ann 1900, Bob 1450";

#[track_caller]
fn check_usual(sheets: &[&str]) {
    let cases: Vec<(&str, &str)> = sheets.iter().map(|&sheet| (sheet, USUAL)).collect();
    check("", &cases);
}

#[test]
fn cells_are_parted_and_numbers_are_written_in_many_ways() {
    check_usual(&[
        "Ann;Bob\n6,00E+02;0,00\n0;1.050,00\n1 300;400.0",
        "Ann,Bob\n6.00E+02,0.00E+00\n0,\"1,050.00\"\n1300 pts,+400",
        "| Ann | Bob |\n|---|---|\n| 600 | z |\n| -- | 1050 |\n| 1300! | 400 |",
        "Ann\tBob\tNotes\n600\t0\t\"two\nlines\"\n0\t1,050\t\n1,300\t400\t",
        "Ann:,Bob:\n'600,0\n0,1050\n1300,400",
        "1\t2\t3\nAnn\t600\t0\t1300\nBob\t0\t1050\t400",
    ]);
    check(
        "",
        &[
            ("Ann\n1,050\n600", "Ann 1650"),
            ("Ann,X,Skip\n500,600,700", "Ann 500, X 600, Skip 700"),
            ("Ann,Bob\n500.000,600", "NotAScore"),
            ("Ann,Bob\n500.5,600", "NotAScore"),
            ("Ann,Bob\n500,600\n300,oops\n50,50", "NotAScore"),
            ("Ann,Bob\n500,600\n300,#REF!\n50,50", "NotAScore"),
        ],
    );
}

#[test]
fn a_row_is_numbered_as_a_spreadsheet_shows_it() {
    let sheet = "Ann,Bob,Notes\n600,0,\"two\nlines\"\n\n5OO,0";
    let problem = reading(sheet, "").games[0].round.clone().unwrap_err();
    assert!(
        matches!(
            problem,
            Problem::NotAScore {
                line: Line::Row(4),
                ..
            }
        ),
        "{problem:?}"
    );

    for sheet in [
        "Ann,Bob\n600,0,\"\n0,1050,\n300,0,\"\n",
        "Ann,Bob\n600,0,\"\n0,1050",
    ] {
        let line = Line::Row(2);
        assert_eq!(
            read(sheet.as_bytes(), &choices("")),
            Err(Problem::OpenQuote { line })
        );
    }
}

#[test]
fn a_heading_may_have_two_rows() {
    check_usual(&[
        "Ann,Bob\npts,pts\n600,0\n0,1050\n1300,400",
        "Turn,Ann,Bob\n(n),(kg),(m)\n1,600,0\n2,0,1050\n3,1300,400",
        ",Players,\nTurn,Ann,Bob\n1,600,0\n2,0,1050\n3,1300,400",
        "Ann,,Bob,\nTurn,Total,Turn,Total\n600,600,0,0\n0,600,1050,1050\n1300,1900,400,1450",
        "Ann,,Bob,\nTotal,Turn,Total,Turn\n600,600,0,0\n600,0,1050,1050\n1900,1300,1450,400",
        "Ann,Ann,Bob,Bob\nScore,Sum,Score,Sum\n600,600,0,0\n0,600,1050,1050\n1300,1900,400,1450",
        "Ann,,Bob,\nPoints,Farkles,Points,Farkles\n600,0,0,1\n0,1,1050,1\n1300,1,400,1",
        "Farkle\nTarget,10000\n\nAnn,Bob\n600,0\n0,1050\n1300,400",
        "Turn,Ann,Bob\n1,600,0\n2,0,1050\nTurn,Ann,Bob\n3,1300,400",
    ]);
}

#[test]
fn a_row_of_dashes_for_units_is_no_turn() {
    let moves = |sheet: &str| {
        reading(sheet, "")
            .games
            .remove(0)
            .round
            .unwrap()
            .moves()
            .len()
    };
    assert_eq!(moves("Turn,Ann,Bob\n,-,-\n1,600,-"), 2);
    assert_eq!(moves("Ann,Bob\n-,-\n600,0"), 2);
    assert_eq!(moves("Ann,Bob\n-,-\n600,-"), 4);
}

#[test]
fn names_may_run_down_the_side() {
    check_usual(&[
        "Ann,600,0,1300\nBob,0,1050,400",
        "Sunday\n,Round 1,Round 2,Round 3\nAnn,600,Z,1300\nBob,,1050,400\nTotal,600,1050,1700",
        "Player,Total,1,2,3\nAnn,1900,600,0,1300\n\nBob,1450,0,1050,400",
        "Player,First,Second,Third\nAnn,600,0,1300\nBob,0,1050,400",
        "#,Name,R1,R2,R3\n1,Ann,600,0,1300\n2,Bob,0,1050,400",
    ]);
    let both_ways = ",Mon,Tue\nAnn,600,0\nBob,0,1050";
    check("names=side", &[(both_ways, "Ann 600, Bob 1050")]);
    check("players=Ann,Bob", &[(both_ways, "Ann 600, Bob 1050")]);
    check(
        "",
        &[
            (both_ways, "WhereAreNames"),
            ("Player,Score\nAnn,10000\nBob,500", "Ann 10000*, Bob 500"),
            (
                "Ann,600,0\nBob,500,0\n\nCy,700,0\nAnn,500,0",
                "Ann 600*, Bob 500 | Cy 700, Ann 500",
            ),
            (
                "8.3.2026\n,1,2\nAnn,600,0\nBob,500,0\n9.3.2026\n,1,2\nCy,700,0\nDi,500,0,Winner",
                "2026-03-08, Ann 600*, Bob 500 | 2026-03-09, Cy 700, Di 500*, free",
            ),
            (
                "Turn,Player,Score\n1,Ann,500\n1,Bob,600\n2,Ann,0\n2,Bob,50",
                "Rules",
            ),
        ],
    );
}

#[test]
fn games_may_be_stacked() {
    let two = "Ann 850*, Bob 600 | Ann 500, Bob 750";
    check(
        "",
        &[
            ("Ann,Bob\n550,600\n\n300,0", "Ann 850, Bob 600"),
            ("#,Ann,Bob\n1,550,600\n2,300,0\n1,500,700\n2,0,50", two),
            ("Game,Ann,Bob\n1,550,600\n1,300,0\n2,500,700\n2,0,50", two),
            (
                "Game,Turn,Ann,Bob\n1,1,550,600\n,2,300,0\n2,1,500,700\n,2,0,50",
                two,
            ),
            (
                "Game 1\nAnn,Bob\n550,600\n300,0\nGame 2\n500,700\n0,50",
                two,
            ),
            (
                "Ann,Bob\n550,600\n300,0\n\nFarkle\nAnn,Bob\n500,700\n0,50",
                two,
            ),
            (
                ",Ann,Bob\n1,550,600\n2,300,0\nTotal,850,600\n1,500,700\n2,0,50",
                two,
            ),
            (
                "Ann,Bob\n550,600\nAnn,Cy\n500,",
                "Ann 550, Bob 600* | Ann 500",
            ),
            (
                "Ann,Bob\n500,500\nAnn,Bob\n500,0",
                "Ann 500*, Bob 500*, free | Ann 500, Bob 0",
            ),
            (",Ann,Bob\n,550,600\nTotal,550,600\n,500,700", "AfterTotals"),
            ("Ann,Bob,,Cy,Di\n500,600,,700,800", "SideBySide"),
            ("Ann,,Bob,,Cy\n500,,600,,700", "Ann 500, Bob 600, Cy 700"),
        ],
    );
}

#[test]
fn a_row_may_be_a_whole_game() {
    let dated = "2026-03-01, Ann 10250*, Bob 8400 | 2026-03-25, Ann 7300, Bob 9000*";
    check(
        "",
        &[
            (
                "Ann,Bob,x\n10250,8400,1 March 2026\n7300,9000,25 March 2026",
                dated,
            ),
            (
                ",Ann,Bob\n1/3/2026 7:30 PM,10250,8400\n25/3/2026,7300,9000",
                dated,
            ),
            (
                ",Ann,Bob\n3/1/26,10250,8400\n3/25/26,7300,9000\n,17550,17400",
                dated,
            ),
            (
                ",Ann,Bob\n2026-03-01T18:30Z,10250,8400\n2026-03-25,7300,9000\nSum,17550,17400",
                dated,
            ),
            (
                "Date,Ann,Bob\n1/3/2026,10250,8400\n2/3/2026,7300,9000",
                "WhichDay | WhichDay",
            ),
            ("Date,Ann,Bob\n46082,10250,8400\n46106,7300,9000", dated),
            (
                "Date,Ann,Bob\n1 mars,600,500\n8 mars,700,800",
                "Ann 600*, Bob 500 | Ann 700, Bob 800*",
            ),
            ("Ann,Bob\n10250,8400\n7300,10600", "TurnsOrGames"),
            (
                "Date,Ann,Bob\n1.3.2026,600,500\n1.3.2026,50,0\n2.3.2026,500,700",
                "TurnsOrGames",
            ),
            (
                "Game,Winner,Max,Bob,Cy\n1,Max,10000,10500,-\n2,Cy,500,0,10000",
                "Max 10000*, Bob 10500, free | Max 500, Bob 0, Cy 10000*",
            ),
            (
                "Player,2026-03-01,2026-03-25\nAnn,10250,7300\nBob,8400,9000",
                dated,
            ),
        ],
    );
    check(
        "totals=turn",
        &[(
            "Date,Ann,Bob\n1.3.2026,600,500\n,50,0\n2.3.2026,500,700",
            "2026-03-01, Ann 650*, Bob 500 | 2026-03-02, Ann 500, Bob 700",
        )],
    );
    check(
        "dates=month-first",
        &[(
            "Date,Ann\n1/3/2026,500\n2/3/2026,600",
            "2026-01-03, Ann 500* | 2026-02-03, Ann 600*",
        )],
    );
}

#[test]
fn totals_and_averages_are_no_turns() {
    check_usual(&[
        "Ann,Bob\n1900,1450\n600,0\n0,1050\n1300,400\n1900,1450",
        "Ann,Bob\n600,0\n0,1050\n1300,400\nTotal,1900,1450",
        "Ann,Bob\n600,0\n0,1050\n600,1050\n1300,400\n1900,1450",
        "Ann,Bob\n600,0\n0,1050\n1300,400\n=====,=====\n1900,1450\n633.3,483.3",
        "Ann,Bob\n600,0\n0,1050\n1300,400\n633,483\n1900,1450",
        "#,Ann,Bob\n1,600,0\n2,0,1050\n,600,1050\n3,1300,400",
        "#,Ann,Bob\n1,600,0\n2,0,1050\n3,1300,400\n4,,\nCelkem,1900,1450",
        "#,Ann,Bob\n1,600,0\n2,0,1050\n3,1300,400\nTotal,1900,1450\nAverage,633,483\nPlace,1,2",
        "#,Ann,Bob\n1,600,0\nSubtotal,600,0\n2,0,1050\n3,1300,400\nSubtotal,1300,1450",
        "Ann,Bob,\n600,0,600\n0,1050,1050\n1300,400,1700\n1900,1450,3350",
        "Ann,,Bob,\n600,600,0,0\n0,600,1050,1050\n1300,1900,400,1450",
        "Ann,Total,Bob,Total\n600,600,Z,\n0,600,1050,1050\n1300,1900,400,1450",
        "Ann,Bob,Average\n600,0,300\n0,1050,525\n1300,400,850",
        "Ronda,Ann,Bob\n3,1300,400\n2,0,1050\n1,600,0",
    ]);
    check(
        "",
        &[
            ("#,Ann,Bob\n1,600,0\n2,300,1050\n,950,1050", "Counts"),
            ("#,Ann,Bob\n1,600,500\n2,300,50\n3,900,550", "Counts"),
            (
                "#,Ann,Bob\n1,600,500\n2,300,50\n3,900,550\nTotal,1800,1100",
                "Ann 1800, Bob 1100",
            ),
            ("Ann,Bob\n600,0\n0,1050\n600,1050\n300,400", "Counts"),
            ("Ann,Bob\n1950,1450\n600,0\n0,1050\n1300,400", "Counts"),
            ("Ann,Bob\n6000,2000\n900,1500\n300,700\n7300,4150", "Counts"),
            ("Ann,Day\n600,500\n50,0", "IsPlayer"),
            ("Ann,Bob,Total\n600,0,600\n0,1050,1000", "WrongSum"),
            ("Ann,Ann total,Bob\n600,600,0\n300,950,500", "WrongTotal"),
            (
                "#,Ann,Bob\n1,600,0\n2,50,0\nSubtotal,600,500\n3,50,0",
                "WrongTotal",
            ),
            ("Ann,Bob,Alle\n600,0,600\n0,1050,1050", "IsPlayer"),
            (
                "Ann,Bob,Alle\n600,500,1100\n50,100,150\n300,50,350",
                "Ann 950, Bob 650",
            ),
            ("Ann,Bob,Age\n600,0,41\n0,1050,77", "IsPlayer"),
            ("Ann,Bob,Cy\n600,600,\n50,50,", "Ann 650, Bob 650"),
        ],
    );
}

#[test]
fn running_totals_are_asked_about_unless_totals_decide() {
    let running = "Ann 1400, Bob 1750";
    let with_totals_above = "Ann,Bob\n1400,1750\n600,500\n950,800\n1400,1750";
    check(
        "",
        &[
            ("Ann,Bob\n600,500\n950,800", "TurnsOrRunning"),
            (with_totals_above, "TurnsOrRunning"),
            ("Ann,Bob\n600,0\n0,800", "Ann 600, Bob 800"),
            (",Ann,Bob\n1,600,500\n2,1400,1750\nTotal,1400,1750", running),
            (",Ann,Bob\n1,600,500\n2,800,1250\nTotal,1400,1750", running),
            ("Ann,Bob\n600,500\n800,1250\n1400,1750", running),
        ],
    );
    check(
        "totals=running",
        &[
            (with_totals_above, running),
            ("Ann,Bob\n600,500\n400,800", "Ann 400, Bob 800, free"),
        ],
    );
}

#[test]
fn the_sheets_totals_say_whether_a_penalty_was_paid() {
    let turns = "Ann,Bob\n900,500\n0,400\n0,350\n0,300";
    check(
        "game=zilch",
        &[
            (turns, "Ann 400, Bob 1550"),
            (&format!("{turns}\n400,1550"), "Ann 400, Bob 1550"),
            (&format!("{turns}\n900,1550"), "Ann 900, Bob 1550, free"),
            (
                &format!("{turns}\nTotal,900,1550"),
                "Ann 900, Bob 1550, free",
            ),
            (
                "Ann,Bob\n900,500\n0,400\n0,350\n(500),300",
                "Ann 400, Bob 1550",
            ),
            ("Ann,Bob\n300,500\n-500,400", "Ann -200, Bob 900, free"),
            (
                ",Ann,Bob\n1,300,500\n2,-500,400\nTotal,0,900",
                "Ann 0, Bob 900",
            ),
            (&format!("{turns}\nWinner,"), "Ann 400*, Bob 1550, free"),
        ],
    );
}

#[test]
fn a_game_ends_as_the_sheet_says() {
    let turns = "Ann,Bob\n6000,7000\n4200,3500";
    let by_rules = "Ann 10200, Bob 10500*";
    let against_rules = "Ann 10200*, Bob 10500, free";
    check(
        "",
        &[
            (&format!("{turns}\n-,-\n0,0"), by_rules),
            (&format!("{turns}\n,WINNER!"), by_rules),
            (&format!("{turns}\nWinner,Bob"), by_rules),
            (&format!("{turns}\nWinner: Ann"), against_rules),
            (
                ",Ann,Bob\n1,6000,7000\n2,4200,3500\nWinner,x,",
                against_rules,
            ),
            ("Winner,\nAnn,Bob\n6000,7000\n4200,3500", against_rules),
            ("Winner,Ann,6000,4200\n,Bob,7000,3500", against_rules),
            ("Ann,Bob\nWinner,\n6000,7000\n4200,3500", against_rules),
            ("Ann,Bob\n6000,7000\n4200,", "Ann 10200*, Bob 7000"),
            ("Ann,Bob\n600,700\n50,Winner", "Ann 650, Bob 700*"),
            (",Ann,Bob\nTotal,505,0", "Ann 505*, Bob 0, free"),
            (",Ann,Bob\n1,,\nTotal,0,0", ""),
        ],
    );
    check(
        "referee=false",
        &[("Ann,Bob\n35,1\n7,2\n-40,3", "Ann 2, Bob 6, free")],
    );
    check("game=lcr", &[("Ann,Bob\n500,600", "NeedsPoints")]);
    check("first=Cy", &[("Ann,Bob\n500,600", "Rules")]);
    check(
        "first=Bob&start=0,500&totals=turn",
        &[("Ann,Bob\n500,50\n,0", "Ann 500, Bob 550")],
    );
}

#[test]
fn notes_tell_what_was_assumed() {
    let notes = |sheet| reading(sheet, "").games.remove(0).notes;
    let sheet = "Ann,Bob,Cy\n600,700,\n300,,\nbreak,,\n50,,\n950,700,";
    let names: Vec<String> = notes(sheet).iter().map(variant_name).collect();
    assert_eq!(
        names,
        [
            "DidNotPlay",
            "PassedOver",
            "ReadAsTotals",
            "Left",
            "Unfinished"
        ]
    );
    let left = Note::Left {
        line: Line::Row(3),
        player: "Bob".parse().unwrap(),
    };
    assert_eq!(notes(sheet)[3], left);
    assert_eq!(variant_name(&notes("Ann,Best\n500,600")[0]), "NotAPlayer");
}

#[test]
fn a_column_that_compares_the_players_is_none_of_them() {
    let games = "Ann 10200*, Bob 8000 | Ann 7000, Bob 10500* | Ann 10100*, Bob 500";
    let asks = "IsPlayer | IsPlayer | IsPlayer";
    let with = |heading: &str, [one, two, three]: [&str; 3]| {
        format!(
            "Game,Ann,Bob,{heading}\n1,10200,8000,{one}\n2,7000,10500,{two}\n3,10100,500,{three}"
        )
    };
    let margins = ["2200", "3500", "9600"];
    check(
        "",
        &[
            (&with("Winning score", ["10200", "10500", "10100"]), games),
            (&with("Nejvíc", ["10200", "10500", "10100"]), games),
            (&with("Nejméně", ["8000", "7000", "500"]), games),
            (&with("Margin", margins), games),
            (&with("Won by", margins), games),
            (&with("Rozdíl", margins), games),
            (&with("Rozdíl", ["2200", "-3500", "9600"]), asks),
            (
                &with("Nejvíc,Rozdíl", ["10200,2200", "10500,3500", "10100,9600"]),
                asks,
            ),
            (&with("Margin", ["2200", "3000", "9600"]), asks),
            (&with("Rozdíl", ["2200", "3000", "9600"]), asks),
            (&with("Pot", ["500", "1000", "500"]), asks),
            (&with("Kasa", ["5", "10", "5"]), asks),
        ],
    );
}

#[test]
fn whoever_always_wins_is_not_taken_for_a_sum() {
    let sheet = |heading: &str| {
        format!("Game,Ann,Bob,{heading}\n1,10200,8000,2200\n2,10500,7000,3500\n3,10100,500,9600")
    };
    let games = "Ann 10200*, Bob 8000 | Ann 10500*, Bob 7000 | Ann 10100*, Bob 500";
    let asks = "IsPlayer | IsPlayer | IsPlayer";
    check("", &[(&sheet("Margin"), games), (&sheet("Rozdíl"), asks)]);
    check("take=B", &[(&sheet("Rozdíl"), asks)]);
    check("take=B&leave-out=D", &[(&sheet("Rozdíl"), games)]);
}

#[test]
fn totals_part_games_that_share_their_names() {
    let two = "Ann 10300*, Bob 700 | Ann 700, Bob 10800*";
    let one = ",5000,600\n,300,0\n,5000,100";
    let other = ",600,5000\n,0,300\n,100,5500";
    let short = "Ann,Bob\n600,500\n300,50\n900,550\n500,700\n50,100\n550,800";
    let lacks_totals = format!(",Ann,Bob\n{one}\n,10300,700\n{other}");
    check(
        "",
        &[
            (
                &format!(",Ann,Bob\n{one}\n,10300,700\n\n{other}\n,700,10800"),
                two,
            ),
            (
                &format!(",Ann,Bob\n{one}\nTotal,10300,700\n{other}\nTotal,700,10800"),
                two,
            ),
            (
                &format!(",Ann,Bob\n,10300,700\n{one}\n,700,10800\n{other}"),
                two,
            ),
            (
                &format!(",Ann,Bob\nTotal,10300,700\n{one}\nTotal,700,10800\n{other}"),
                two,
            ),
            (
                ",Ann,Bob\nTotal,650,0\n1,600,0\n2,50,0\nTotal,0,550\n1,0,500\n2,0,50",
                "Ann 650*, Bob 0 | Ann 0, Bob 550",
            ),
            (
                &format!(
                    ",Ann,Bob\n{one}\n,10300,700\n,600,5000\n,0,300\n,600,5300\n,100,5500\n,700,10800"
                ),
                two,
            ),
            (&lacks_totals, "NewGame"),
            (short, "NewGame"),
            (&format!("{short}\n1450,1350"), "Ann 1450, Bob 1350"),
        ],
    );
    check("new-game=6", &[(&lacks_totals, two)]);
    check(
        "new-game=5",
        &[(short, "Ann 900*, Bob 550 | Ann 550, Bob 800")],
    );
    check("take=5", &[(short, "Ann 1450, Bob 1350")]);
}

#[test]
fn a_turn_that_equals_the_sum_of_those_before_is_asked_about() {
    let sheet = "Ann,Bob\n500,600\n500,600\n1000,1200\n300,0\n9000,100";
    check("", &[(sheet, "Counts")]);
    check("take=4&totals=turn", &[(sheet, "Ann 11300*, Bob 2500")]);
    check(
        "leave-out=4&totals=turn",
        &[(sheet, "Ann 10300*, Bob 1300")],
    );
}

#[test]
fn games_to_a_lower_target_are_not_added_up() {
    let sheet = "Ann,Bob\n5200,3000\n4000,5100\n5050,2000";
    check("", &[(sheet, "TurnsOrGames")]);
}

#[test]
fn months_are_named_in_four_languages() {
    for (written, day) in [
        ("8 mars 2026", "2026-03-08"),
        ("dimanche 1er février 2026 à 19:30", "2026-02-01"),
        ("mar. 14 juil. 2026", "2026-07-14"),
        ("15-AOÛT-26", "2026-08-15"),
        ("8. März 2026", "2026-03-08"),
        ("Sonntag, den 4. Okt. 2026 um 19:30", "2026-10-04"),
        ("24. Dez 2026", "2026-12-24"),
        ("sábado, 3 de enero de 2026", "2026-01-03"),
        ("1º de mayo del 2026", "2026-05-01"),
        ("6-dic-2026", "2026-12-06"),
    ] {
        let want = format!("{day}, Ann 10000*, Bob 500");
        let in_column = format!("Date;Ann;Bob\n{written};10000;500");
        let in_title = format!("Farkle {written};;\n;Ann;Bob\n;10000;500");
        check("", &[(&in_column, &want), (&in_title, &want)]);
    }
    for no_day in ["8 jui 2026", "30 février 2026", "8 ma 2026"] {
        let sheet = format!("Date;Ann;Bob\n{no_day};10000;500");
        check("", &[(&sheet, "Ann 10000*, Bob 500")]);
    }
}
