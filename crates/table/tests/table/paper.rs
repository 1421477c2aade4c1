//! The score of real dice: corrections, latecomers, and what an undo takes back.

use dicecup_rules::{Move, Seat};
use dicecup_table::{Command, Refusal, Revision};
use serde_json::json;

use crate::evening::{Evening, request};

/// The scores, which must be the same once the log is read again.
fn scores(evening: &Evening) -> &[u32] {
    assert_eq!(*evening.round(), evening.reloaded_round());
    evening.round().position().holdings()
}

#[test]
fn an_old_move_is_corrected_by_its_player_or_the_host_and_an_undo_restores_it() {
    let mut evening = Evening::farkle(json!({"first": 1}), "550; 600; 100; 0; 250");
    let refused = evening.correct("Ann", 2, "650");
    assert!(matches!(refused, Err(Refusal::NotYours(_))));

    evening.correct("Bob", 2, "650").unwrap();
    assert_eq!(scores(&evening), [900, 650]);
    let corrected = Revision::Corrected {
        seat: Seat::from_index(1),
        from: Move::Score(600),
        to: Some(Move::Score(650)),
    };
    assert_eq!(evening.latest().revision, Some(corrected));

    evening.play("Bob", "undo").unwrap();
    assert_eq!(scores(&evening), [900, 600]);
    for number in [0, 6] {
        let refused = evening.correct("host", number, "50");
        assert_eq!(refused, Err(Refusal::NotCorrectable(number)));
    }
}

#[test]
fn a_correction_that_spoils_a_later_move_names_it_and_changes_nothing() {
    let mut evening = Evening::farkle(json!({"first": 1}), "550; 600; 100");
    let Err(Refusal::Clash { number, turn, .. }) = evening.correct("host", 1, "0") else {
        panic!("Ann's 100 would be under the opening");
    };
    assert_eq!(number, 3);
    assert_eq!(turn, Some(2));

    // Without a move, the later ones would slide to other players.
    let refused = evening.correct("host", 1, "none");
    assert!(matches!(refused, Err(Refusal::Clash { number: 2, .. })));
    assert_eq!(scores(&evening), [650, 600]);
}

/// Ann has won a game to 2000 by her third turn, which would be her second if her first were 1550.
fn won_late() -> Evening {
    let rules = json!({"first": 1, "target": 2000, "final-round": false});
    Evening::farkle(rules, "550; 600; 500; 700; 1000")
}

#[test]
fn a_correction_ends_the_round_earlier_only_if_the_host_asks_for_that() {
    let mut evening = won_late();
    assert_eq!(evening.correct("Ann", 1, "1550"), Err(Refusal::EndsEarlier));

    let version = evening.table.version;
    let body = json!({"version": version, "number": 1, "move": "1550", "end_earlier": true});
    let ending_earlier = Command::Correct(request(body));
    assert_eq!(
        evening.run("Ann", ending_earlier.clone()),
        Err(Refusal::HostOnly)
    );
    evening.run("host", ending_earlier).unwrap();
    assert_eq!(scores(&evening), [2050, 600]);
    assert!(evening.latest().is_over());
    assert!(
        evening
            .game_file()
            .ends_with("Bob: score 600\nAnn: score 500\n")
    );

    evening.play("host", "undo").unwrap();
    assert_eq!(scores(&evening), [2050, 1300]);
}

#[test]
fn a_round_that_is_over_can_drop_its_referee_for_such_a_correction() {
    let mut evening = won_late();
    evening.play("host", "no-referee").unwrap();
    assert!(evening.table.book.tally().is_empty());
    evening.correct("host", 1, "1550").unwrap();
    evening.play("host", "result").unwrap();
    assert_eq!(scores(&evening), [3050, 1300]);
    assert_eq!(evening.reloaded().book.results().count(), 1);

    let mut moved_on = won_late();
    moved_on.configure(json!({"game": "lcr"})).unwrap();
    let mut abandoned = Evening::farkle(json!({"first": 1}), "550; abandon");
    for evening in [&mut moved_on, &mut abandoned] {
        let refused = evening.play("host", "no-referee");
        assert_eq!(refused, Err(Refusal::KeepsReferee));
    }
}

#[test]
fn a_total_replaces_a_whole_turn_of_dice() {
    let moves = "4 4 4 2 3 6; keep 4 4 4; 1 2 3; bank; 600; adjust Bob -100";
    let mut evening = Evening::farkle(json!({"first": 1}), moves);
    evening.correct("host", 4, "1000").unwrap();
    evening.correct("host", 3, "none").unwrap();
    assert_eq!(scores(&evening), [1000, 600]);
}

#[test]
fn virtual_dice_cannot_be_corrected() {
    let mut evening = Evening::open(json!({"game": "farkle"}), &["Ann", "Bob"]);
    evening.start_and_play(&["roll"]);
    assert_eq!(evening.correct("host", 1, "6"), Err(Refusal::VirtualDice));
}

#[test]
fn a_latecomer_is_last_in_playing_order_with_skips_for_the_turns_missed() {
    let mut evening = Evening::farkle(json!({}), "2; 5; 600; 550; 100; adjust Bob -50");
    let latecomer = json!({"name": "Cy", "deal_in": true});
    let refused = evening.join_with("Cy", latecomer.clone());
    assert_eq!(refused, Err(Refusal::HostOnly));

    evening.join_with("host", latecomer).unwrap();
    assert_eq!(scores(&evening), [550, 0, 650]);
    let file = evening.game_file();
    let seating = "players = Ann, Cy, Bob\nfirst = Bob\n";
    assert!(file.contains(seating), "{file}");
    let moves = "\n\nBob: score 600\nAnn: score 550\nCy: skip\nBob: score 100\nadjust Bob -50\n";
    assert!(file.ends_with(moves), "{file}");
}

#[test]
fn a_turn_that_was_picked_up_can_be_corrected() {
    let moves = "500; 500; 1 1 5 2 3 4; bank; pick-up; 1 2 3; bank; fresh; 2 2 3 3 4 6";
    let mut evening = Evening::farkle(json!({"first": 1, "piggyback": true}), moves);
    evening.correct("host", 4, "300").unwrap();
    assert_eq!(scores(&evening), [800, 850]);
    assert_eq!(evening.round().moves().len(), 5);

    evening.play("host", "undo").unwrap();
    assert_eq!(scores(&evening), [750, 850]);
}

#[test]
fn the_places_that_ended_a_round_are_corrected_to_a_total() {
    let mut evening = Evening::farkle(json!({"first": 1}), "places 2 1");
    evening.correct("host", 1, "600").unwrap();
    assert_eq!(scores(&evening), [600, 0]);

    evening.play("host", "places 2 1").unwrap();
    evening.correct("host", 2, "550").unwrap();
    assert_eq!(scores(&evening), [600, 550]);
    assert!(evening.table.in_play().is_some());
}
