//! The score of real dice: corrections, latecomers, and what an undo takes back.

use dicecup_rules::Move;
use dicecup_table::{Command, Correction, NewSeat, Refusal, Revision};
use serde_json::json;

use super::Evening;

impl Evening {
    fn correct(&mut self, who: &str, number: usize, text: &str) -> Result<(), Refusal> {
        self.run(
            who,
            Command::Correct(Correction {
                version: self.table.version,
                number,
                text: text.into(),
            }),
        )
    }

    /// The scores, which must be the same once the log is read again.
    fn scores(&self) -> Vec<u32> {
        let (live, loaded) = (
            &self.table.play.as_ref().unwrap().round,
            self.replay().last_round().unwrap(),
        );
        assert_eq!(*live, loaded);
        live.position().holdings().to_vec()
    }
}

fn farkle(rules: serde_json::Value, entries: &str) -> Evening {
    let mut evening = Evening::open(
        json!({"game": "farkle", "rolls": "real", "rules": rules}),
        &["Ann", "Bob"],
    );
    evening.round(&entries.split("; ").collect::<Vec<_>>());
    evening
}

#[test]
fn an_old_entry_is_corrected_by_its_player_or_the_host_and_an_undo_restores_it() {
    let mut evening = farkle(json!({"first": 1}), "550; 600; 100; 0; 250");
    assert!(matches!(
        evening.correct("Ann", 2, "650"),
        Err(Refusal::NotYours(_))
    ));
    evening.correct("Bob", 2, "650").unwrap();
    assert_eq!(evening.scores(), [900, 650]);
    let revision = evening.table.play.as_ref().unwrap().revision;
    assert!(matches!(
        revision,
        Some(Revision::Corrected {
            from: Move::Score(600),
            to: Some(Move::Score(650)),
            ..
        })
    ));
    evening.play("Bob", "undo").unwrap();
    assert_eq!(evening.scores(), [900, 600]);
    assert_eq!(
        [0, 6].map(|number| evening.correct("host", number, "50")),
        [0, 6].map(|number| Err(Refusal::NotCorrectable(number)))
    );
}

#[test]
fn a_correction_that_spoils_a_later_entry_names_it_and_changes_nothing() {
    let mut evening = farkle(json!({"first": 1}), "550; 600; 100");
    assert!(matches!(
        evening.correct("host", 1, "0"),
        Err(Refusal::Clash {
            number: 3,
            turn: Some(2),
            ..
        })
    ));
    // Without an entry, the later ones would slide to other players.
    assert!(matches!(
        evening.correct("host", 1, "none"),
        Err(Refusal::Clash { number: 2, .. })
    ));
    assert_eq!(evening.scores(), [650, 600]);
}

#[test]
fn a_total_replaces_a_whole_turn_of_dice_and_virtual_dice_stand() {
    let mut evening = farkle(
        json!({"first": 1}),
        "4 4 4 2 3 6; keep 4 4 4; 1 2 3; bank; 600; adjust Bob -100",
    );
    evening.correct("host", 4, "1000").unwrap();
    evening.correct("host", 3, "none").unwrap();
    assert_eq!(evening.scores(), [1000, 600]);

    let mut evening = Evening::open(json!({"game": "farkle"}), &["Ann", "Bob"]);
    evening.round(&["roll"]);
    assert_eq!(evening.correct("host", 1, "6"), Err(Refusal::VirtualDice));
}

#[test]
fn a_latecomer_is_last_in_playing_order_with_skips_for_the_turns_missed() {
    let mut evening = farkle(json!({}), "2; 5; 600; 550; 100; adjust Bob -50");
    let late = || {
        Command::Join(NewSeat {
            name: "Cy".into(),
            deal_in: true,
            ..NewSeat::default()
        })
    };
    assert_eq!(evening.run("Cy", late()), Err(Refusal::HostOnly));
    evening.run("host", late()).unwrap();
    assert_eq!(evening.scores(), [550, 0, 650]);
    let file = evening.table.record(evening.replay().rounds());
    assert!(
        file.contains("players = Ann, Cy, Bob\nfirst = Bob\n"),
        "{file}"
    );
    assert!(
        file.ends_with(
            "\n\nBob: score 600\nAnn: score 550\nCy: skip\nBob: score 100\nadjust Bob -50\n"
        ),
        "{file}"
    );
}

#[test]
fn a_turn_that_was_picked_up_can_be_corrected() {
    let entries = "500; 500; 1 1 5 2 3 4; bank; pick-up; 1 2 3; bank; fresh; 2 2 3 3 4 6";
    let mut evening = farkle(json!({"first": 1, "piggyback": true}), entries);
    evening.correct("host", 4, "300").unwrap();
    assert_eq!(
        (
            evening.scores(),
            evening.table.play.as_ref().unwrap().round.moves().len()
        ),
        (vec![800, 850], 5)
    );
    evening.play("host", "undo").unwrap();
    assert_eq!(evening.scores(), [750, 850]);
}
