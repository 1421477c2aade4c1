//! Ending a round on places that the players give.

use dicecup_rules::{Ending, Reason, Record, Seat};

fn read(file: &str) -> Record {
    file.parse().unwrap()
}

fn wins(record: &Record) -> Vec<u32> {
    let tally = record.tally();
    tally.standings().iter().map(|line| line.won).collect()
}

#[test]
fn whoever_is_alone_at_the_deciding_end_is_singled_out() {
    let second = Seat::from_index(1);
    for (game, places, ending, won) in [
        ("lcr", "7 3 7", Ending::Winner(second), [0, 1, 0]),
        ("neighbor", "1 2 1", Ending::Level, [1, 0, 1]),
        ("blitz", "2, 2, 2", Ending::Level, [1, 1, 1]),
        ("421", "1 2 1", Ending::Loser(second), [1, 0, 1]),
        ("421", "2 1 2", Ending::Level, [0, 1, 0]),
    ] {
        let record = read(&format!("game = {game}; players = 3; places {places}"));
        assert_eq!(record.last().position().ending(), Some(ending), "{game}");
        assert_eq!(wins(&record), won, "{game}");
    }
}

#[test]
fn a_pot_that_was_carried_over_goes_back_to_those_who_staked_it() {
    let unwon = "game = lcr; players = 2; chips = 1; finish = dots; C; C";
    for places in ["1 2", "1 1"] {
        let record = read(&format!("{unwon}; game = lcr; places {places}; game = lcr"));
        assert_eq!(record.rounds()[1].setup().position().pot(), 2);
        assert_eq!(record.last().position().pot(), 0);
        assert!(record.tally().standings().iter().all(|line| line.net == 0));
    }
}

#[test]
fn places_need_real_dice_and_a_number_from_one_for_each_seat() {
    let refusal = |rest: &str| {
        let file = format!("game = lcr; players = 2; {rest}");
        file.parse::<Record>().unwrap_err().reason().clone()
    };
    assert_eq!(
        refusal("rolls = virtual; places 1 2"),
        Reason::PlacesNeedRealDice
    );
    assert_eq!(refusal("places 1 2; places 2 1"), Reason::RoundOver);
    for rest in ["places", "places 0 1", "places 1 2 3", "places 1 -2"] {
        assert!(matches!(refusal(rest), Reason::NotAMove { .. }), "{rest}");
    }
}

#[test]
fn the_fullest_table_has_a_place_for_everybody() {
    let places: Vec<usize> = (1..=40).rev().collect();
    let written: Vec<String> = places.iter().map(usize::to_string).collect();
    let record = read(&format!(
        "game = lcr; players = 40; places {}",
        written.join(" ")
    ));
    assert_eq!(record.last().places(), Some(places));
}
