//! Just keeping the score.

use dicecup_rules::{Ending, First, Reason, Record, Round, Seat};

const HEADER: &str = "game = zilch; referee = false; players = Ann, Bob";

fn read(rest: &str) -> Result<Record, dicecup_rules::Error> {
    format!("{HEADER}; {rest}").parse()
}

fn round(rest: &str) -> Round {
    read(rest).unwrap().last().clone()
}

#[test]
fn every_number_is_taken_up_to_a_million_either_way() {
    for (rest, scores) in [
        ("1,000,000; −1000000; 155; +6", [1_000_155, -999_994]),
        ("adjust Ann -35; score -5; skip; x", [-40, 0]),
        ("start = -75, 20000; 80", [5, 20_000]),
        ("result -1000000 1000000", [-1_000_000, 1_000_000]),
    ] {
        assert_eq!(round(rest).position().scores(), scores, "{rest}");
    }
    for rest in [
        "1000001",
        "-1000001",
        "-99999999999",
        "adjust Ann -1000001",
        "result 0 1000001",
        "start = -1000001, 0",
    ] {
        assert!(read(rest).is_err(), "{rest}");
    }
}

#[test]
fn a_referee_takes_nothing_below_zero() {
    for rest in ["score -50", "-50", "result -50 100", "start = -50, 0"] {
        let file = format!("game = zilch; players = 2; {rest}");
        assert!(file.parse::<Record>().is_err(), "{rest}");
    }
}

#[test]
fn a_score_that_comes_back_from_below_zero_leaves_no_trace() {
    assert_eq!(round("-5; 0; 10").position(), round("5").position());
}

#[test]
fn it_is_for_real_dice_and_people_and_takes_no_faces() {
    let reason = |rest| read(rest).unwrap_err().reason().clone();
    assert_eq!(reason("rolls = virtual"), Reason::VirtualDiceNeedReferee);
    assert_eq!(reason("bots = Bob: casual"), Reason::BotsNeedReferee);
    assert!(reason("1 5 5 2 3 4").to_string().contains("no referee"));

    let seat_one = First::Seat(Seat::from_index(0));
    assert_eq!(round("first = roll").setup().first(), seat_one);
    assert_eq!(round("first = Bob; 5").position().scores(), [0, 5]);
}

#[test]
fn no_ending_is_applied_but_the_target_is_noticed() {
    for ending in ["turns = 1", "exact-finish = true", "final-round = false"] {
        let long = round(&format!("{ending}; 10000; 0; 10000; 0; 5"));
        assert_eq!(long.position().ending(), None, "{ending}");
    }
    assert_eq!(round("9999").leader_at_target(), None);
    let bob = Seat::from_index(1);
    assert_eq!(round("10000; 10005").leader_at_target(), Some(bob));
}

#[test]
fn places_go_by_scores_below_zero_and_level_leaders_each_win() {
    assert_eq!(round("-10; -5; result").places(), Some(vec![2, 1]));

    let level = read("-5; -5; result").unwrap();
    assert_eq!(level.last().position().ending(), Some(Ending::Level));
    assert!(level.tally().standings().iter().all(|line| line.won == 1));
}
