//! Making moves and taking them back.

use dicecup_table::{
    Command, Context, Device, Entropy, Entry, Mover, NewMove, Refusal, Table,
    fair::{self, Doubt},
};
use serde_json::json;

use crate::evening::{CONTEXT, Evening, request};

#[test]
fn undoing_the_last_move_takes_the_result_back() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    let refused = evening.play("Bob", "undo");
    assert!(matches!(refused, Err(Refusal::NotYours(_))));

    evening.play("Ann", "undo").unwrap();
    let tally = evening.table.book.tally();
    let debts = evening.table.book.debts();
    assert!(tally.is_empty());
    assert!(debts.is_empty());
    assert_eq!(evening.play("host", "undo"), Err(Refusal::NothingToUndo));
}

#[test]
fn a_table_loads_from_its_latest_round_alone() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    evening.start_and_play(&["."]);
    let entry = |version: u64| {
        let json = &evening.log[version as usize - 1];
        Entry::read((version, json.as_bytes()), version).unwrap()
    };
    let start = evening.table.version - 1;
    assert_eq!(entry(start).starts_round(), Some(2));

    let mut loaded = Table::load(start, &entry(start)).unwrap();
    loaded.apply(&entry(start + 1)).unwrap();
    assert_eq!(loaded.version, evening.table.version);
    assert_eq!(loaded.room, evening.table.room);
    assert_eq!(&loaded.latest_round.unwrap().round, evening.round());
}

#[test]
fn virtual_dice_cannot_be_named_or_undone_and_the_seed_waits_for_the_end() {
    let mut evening = Evening::open(json!({"game": "neighbor"}), &["Ann", "Bob"]);
    let commit = evening.table.room.next_commit();
    let entropy = Entropy {
        commit: commit.clone(),
        entropy: "C0FFEE".into(),
    };
    evening.run("Ann", Command::AddEntropy(entropy)).unwrap();
    evening.start_and_play(&["roll"]);
    assert_eq!(evening.play("Bob", "1 1 1"), Err(Refusal::VirtualDice));
    assert_eq!(evening.play("host", "undo"), Err(Refusal::NothingToUndo));
    assert_eq!(fair::check(evening.round()), Err(Doubt::InPlay));

    evening.play("host", "abandon").unwrap();
    assert_eq!(evening.play("host", "undo"), Err(Refusal::NothingToUndo));
    assert_eq!(fair::check(evening.round()).unwrap().rolls, 1);
    assert_eq!(evening.round().notes().commit, Some(commit));
    assert_eq!(evening.round().notes().entropy, ["c0ffee"]);
}

#[test]
fn a_move_is_stale_only_where_the_round_has_changed() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&[]);
    let dot_at = |version| {
        let text = ".".to_owned();
        Command::Move(NewMove { version, text })
    };
    let seen = evening.table.version;
    evening.join("Cy").unwrap();
    evening.run("Ann", dot_at(seen)).unwrap();
    assert_eq!(evening.run("Ann", dot_at(seen)), Err(Refusal::RoundChanged));
    assert_eq!(evening.run("Bob", dot_at(99)), Err(Refusal::RoundChanged));
}

#[test]
fn abandoning_is_outdated_by_another_round_and_by_no_move() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&[]);
    let abandon = Command::Move(NewMove {
        version: evening.table.version,
        text: "abandon".to_owned(),
    });
    evening.play("Ann", ".").unwrap();
    assert_eq!(evening.run("Bob", abandon.clone()), Err(Refusal::HostOnly));
    evening.run("host", abandon.clone()).unwrap();
    assert!(evening.moves().ends_with("abandon"));

    assert_eq!(
        evening.run("host", abandon.clone()),
        Err(Refusal::RoundChanged)
    );
    evening.start_and_play(&[]);
    assert_eq!(evening.run("host", abandon), Err(Refusal::RoundChanged));
}

#[test]
fn undos_keep_who_moved_and_have_a_limit_like_changes() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["."]);
    for _ in 0..200 {
        evening.play("Bob", ".").unwrap();
        evening.play("Bob", "undo").unwrap();
    }
    evening.play("Bob", ".").unwrap();
    let too_many = Err(Refusal::TooManyCorrections(200));
    assert_eq!(evening.play("Bob", "undo"), too_many);
    assert_eq!(evening.correct("host", 1, "L"), too_many);
    assert_eq!(evening.latest().recap.recent_moves[0].by, Mover::Host);

    for count in 0..2000 {
        let locked = count % 2 == 0;
        evening.configure(json!({"locked": locked})).unwrap();
    }
    let refused = evening.configure(json!({"locked": true}));
    assert_eq!(refused, Err(Refusal::TooManyChanges(2000)));
}

#[test]
fn a_timer_starts_when_it_is_switched_on() {
    let settings = json!({"game": "lcr", "rules": {"players": "Ann, Bob", "first": "“Ann”"}});
    let mut evening = Evening::open(settings, &[]);
    evening.start_and_play(&["Ann: roll"]);

    let command = Command::Configure(request(json!({"timer": 2})));
    let later = Context {
        now: 9000,
        ..CONTEXT
    };
    let host = Device::of("host");
    let change = evening.table.run(&host, &command, None, &later).unwrap();
    assert_eq!(change.unwrap().table.deadline(), Some(11_000));
}
