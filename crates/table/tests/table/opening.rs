//! Opening a table from a game file.

use dicecup_rules::{First, Record, Seat};
use dicecup_table::fair;

use crate::evening::Evening;

#[test]
fn an_imported_game_goes_on_with_a_fresh_seed() {
    let mut evening = Evening::import(
        "game = lcr; players = Ann, Bob; chips = 1; C
         game = neighbor; rolls = virtual; bots = Bob: best; 1 2 3",
    );
    evening.play("host", "roll").unwrap();
    evening.play("host", "abandon").unwrap();
    let checked = fair::check(evening.round()).unwrap();
    assert_eq!(checked.rolls, 1);
    assert_eq!(checked.unchecked, 1);
    let tally = evening.table.book.tally();
    assert_eq!(tally[1].won, 1);
}

#[test]
fn a_file_of_house_rules_seats_nobody() {
    let table = Evening::import("game = blitz\ntarget = 3000").table;
    assert!(table.room.seats.is_empty());
    assert!(table.latest_round.is_none());
    assert_eq!(table.room.plan.rules.get("target").unwrap(), "3000");
}

#[test]
fn an_uploaded_header_keeps_who_starts_and_the_head_start() {
    let file = "game = lcr\nplayers = Ann, Bob, Cy\nfirst = Bob\nstart = 3,3,5";
    let mut evening = Evening::import(file);
    evening.start_and_play(&[]);
    let record: Record = file.parse().unwrap();
    assert_eq!(evening.round().setup(), record.last().setup());
}

#[test]
fn a_file_of_house_rules_keeps_them_too_for_those_who_sit_down() {
    for first in ["Bob", "2"] {
        let mut evening = Evening::import(&format!("game = lcr\nfirst = {first}\nstart = 3,3,5"));
        for name in ["Ann", "Bob", "Cy"] {
            evening.join(name).unwrap();
        }
        evening.start_and_play(&[]);
        let setup = evening.round().setup();
        assert_eq!(setup.first(), First::Seat(Seat::from_index(1)));
        assert_eq!(setup.position().holdings(), [3, 3, 5]);
    }
}

#[test]
fn no_name_is_mistaken_for_an_empty_seat() {
    let table = Evening::import("game = lcr\nplayers = (nobody) 0, Ann").table;
    assert_eq!(table.room.seats.len(), 2);
}
