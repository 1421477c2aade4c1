//! A row for each game, with places or marks of who won.

use dicecup_sheets::{Line, Note};

use crate::support::{reading, variant_name};

/// Each game of `sheet` as its players with their places, or else the name of its problem.
#[track_caller]
fn places(sheet: &str, query: &str) -> String {
    let mut games = Vec::new();
    for game in reading(sheet, query).games {
        if let Err(problem) = &game.round {
            games.push(variant_name(problem));
            continue;
        }
        let players = game.players.iter();
        let placed = players.map(|player| format!("{} {}", player.written, player.place.unwrap()));
        games.push(placed.collect::<Vec<_>>().join(", "));
    }
    games.join(" | ")
}

fn dated(one: &str, other: &str) -> String {
    format!("Date,Ann,Bob,Cy\n2026-01-03,{one}\n2026-01-10,{other}")
}

#[test]
fn the_lowest_place_wins() {
    let want = "Ann 1, Bob 2, Cy 3 | Ann 2, Bob 1, Cy 3";
    for sheet in [
        &dated("1,2,3", "2,1,3"),
        &dated("1st,2nd,3rd", "2nd,1st,3rd"),
        &dated("1.,2.,3.", "2.,1.,3."),
        "Ann,Bob,Cy\n1,2,3\n2,1,3",
        "Game,Ann,Bob,Cy\n1,1,2,3\n2,2,1,3\nWins,1,1,0",
        ",2026-01-03,2026-01-10\nAnn,1,2\nBob,2,1\nCy,3,3",
    ] {
        assert_eq!(places(sheet, ""), want, "{sheet}");
    }
    assert_eq!(places(&dated("1,2,3", "2,1,3"), "game=lcr"), want);
    assert_eq!(
        places(&dated("1,1,2", "2,,1"), ""),
        "Ann 1, Bob 1, Cy 3 | Ann 2, Cy 1"
    );
    let line = Line::Row(2);
    let game = reading(dated("1,2,3", "2,1,3"), "").games.remove(0);
    assert_eq!(game.notes, [Note::ReadAsPlaces { line }]);
    assert_eq!(game.players[0].total, None);
}

#[test]
fn marks_say_who_won_and_who_lost() {
    let want = "Ann 1, Bob 2, Cy 2 | Bob 1, Cy 2";
    for (one, other) in [
        ("W,L,L", ",W,L"),
        ("won,lost,lost", "-,won,lost"),
        ("1,0,0", ",1,0"),
    ] {
        assert_eq!(places(&dated(one, other), ""), want, "{one}");
    }
}

#[test]
fn a_mark_for_the_winner_alone_leaves_open_who_played() {
    for mark in ["W", "x", "1", "✓", "🏆"] {
        let sheet = dated(&format!("{mark},,"), &format!(",{mark},"));
        assert_eq!(places(&sheet, ""), "DidAllPlay | DidAllPlay", "{mark}");
        let want = "Ann 1, Bob 2, Cy 2 | Ann 2, Bob 1, Cy 2";
        assert_eq!(places(&sheet, "totals=places"), want, "{mark}");
    }
}

#[test]
fn a_winner_without_a_score_has_played() {
    let sheet = dated("W,500,8000", "7000,10000,600");
    let second = "Ann 2, Bob 1, Cy 3";
    assert_eq!(places(&sheet, ""), format!("WinnerHasNoScore | {second}"));
    for answer in ["totals=places", "totals.A2=places", "cell.B2=10000"] {
        assert_eq!(
            places(&sheet, answer),
            format!("Ann 1, Bob 3, Cy 2 | {second}")
        );
    }
    assert_eq!(places("Ann,Bob,Cy\nW,8000,500", ""), "WinnerHasNoScore");
    assert_eq!(
        places("Ann,Bob,Cy\nW,800,500\n700,W,600", ""),
        "TurnsOrGames"
    );
    assert_eq!(
        places("Ann,Bob,Cy\n,600,500\n,50,0\nW,800,500", ""),
        "NotAScore"
    );
}

#[test]
fn small_numbers_that_may_be_points_are_asked_about() {
    let asks = "PlacesOrScores | PlacesOrScores";
    assert_eq!(places(&dated("1,2,3", "2,1,3"), "referee=false"), asks);
    assert_eq!(places(&dated("2,1,0", "1,0,0"), ""), asks);
    assert_eq!(places(&dated("1,2,3", "3,3,2"), ""), asks);
    assert_eq!(
        places(&dated("1,2,3", "3,3,2"), "totals=places"),
        "Ann 1, Bob 2, Cy 3 | NotPlaces"
    );
    assert_eq!(
        places(&dated("3,2,1", "6,3,2"), "take=B"),
        "PlacesOrScores | Ann 1, Bob 2, Cy 3"
    );
    let wins_so_far = "Game,Ann,Bob\n1,1,0\n2,2,0\n3,3,0";
    assert!(places(wins_so_far, "").starts_with("IsPlayer"));
    assert!(places(wins_so_far, "take=B").starts_with(asks));
    let among_scores = "Game,Ann,Bob,Cy\n1,W,8000,500\n2,1,2,3";
    assert_eq!(places(among_scores, ""), "IsPlayer | IsPlayer");
    let with_winners = "Game,Ann,Bob,Winner\n1,1,2,Bob\n2,2,1,Ann";
    assert_eq!(places(with_winners, ""), asks);
    assert_eq!(
        places(with_winners, "totals=final"),
        "Ann 2, Bob 1 | Ann 1, Bob 2"
    );
    let with_money = "Game,Ann,Bob,Kasa\n1,1,2,5\n2,2,1,10";
    assert_eq!(places(with_money, ""), "IsPlayer | IsPlayer");
}

#[test]
fn a_game_with_only_its_winners_name_is_told_of() {
    let sheet = "Date,Ann,Bob,Winner\n2026-01-03,10200,8000,Ann\n2026-01-10,,,Bob";
    let line = Line::Row(3);
    assert_eq!(
        reading(sheet, "").games[0].notes,
        [Note::PassedOver { line }]
    );
}
