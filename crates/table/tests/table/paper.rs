//! The score of real dice: corrections, latecomers, and what an undo takes back.

use dicecup_rules::{Move, Seat};
use dicecup_table::{Refusal, Revision};
use serde_json::json;

use crate::evening::Evening;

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
