//! A record book's list of results comes back in.

use crate::support::{reading, told};

const LIST: &str = "\
    round,date,game,name,bot,place,score,net,best_turn,id\r\n\
    1,2026-03-01,zilch,'+Ann,0,2,8400,,1500,k7-1\r\n\
    1,2026-03-01,zilch,Max,1,1,10250,,2000,k7-1\r\n\
    2,,lcr,Total,0,2,,-3,,12\r\n\
    2,,lcr,Max,0,1,,3,,12\r\n\
    3,2026-03-08,421,Max,0,1,,,,x\r\n\
    3,2026-03-08,421,Bob,0,2,,,,x\r\n\
    4,2026-03-08,blitz,Max,0,1,-35,,,y\r\n\
    4,2026-03-08,blitz,Bob,0,2,70,,,y\r\n\
    5,2026-03-08,10000,Max,0,2,,,,z\r\n\
    5,2026-03-08,10000,Bob,0,1,,,,z\r\n";

#[test]
fn every_game_keeps_its_date_people_scores_and_places() {
    let want = "2026-03-01, +Ann 8400, Max 10250* | Total, Max* | 2026-03-08, Max*, Bob | \
                2026-03-08, Max -35*, Bob 70, free | 2026-03-08, Max 0, Bob 0*";
    assert_eq!(told(LIST, ""), want);
    assert_eq!(
        told(format!("\u{feff}{}", LIST.replace(',', ";")), "game=lcr"),
        want
    );

    let games = reading(LIST, "").games;
    let rounds = games.iter().flat_map(|game| &game.round);
    let names: Vec<&str> = rounds.map(|round| round.setup().name()).collect();
    assert_eq!(names, ["zilch", "lcr", "421", "blitz", "10000"]);
    assert_eq!(games[0].result_id.as_deref(), Some("k7-1"));
    assert_eq!(games[0].round.as_ref().unwrap().notes().bots.len(), 1);
}

#[test]
fn a_bad_row_spoils_only_its_game() {
    let list = LIST
        .replace("lcr", "chess")
        .replace("Bob,0,2,70", "Bob,0,two,70");
    let told = told(list, "");
    let games: Vec<&str> = told.split(" | ").collect();
    assert_eq!(games[1..4], ["Rules", "2026-03-08, Max*, Bob", "NotAScore"]);
}
