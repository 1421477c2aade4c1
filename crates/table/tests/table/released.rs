//! The readers of released formats. What these tests expect must never change.

use dicecup_rules::{Move, Round, Seat};
use dicecup_table::{Entry, Mover, Pace, Revision};
use serde_json::{Value, json};

use crate::evening::{Evening, rounds_of};

const DATABASE: &str = include_str!("../../../../tests/server/released/3.sql");
const ANSWERS: &str = include_str!("../../../../tests/server/released/3.json");

/// The log of the table that has this `code` in the released database.
fn released_log(code: &str) -> Vec<String> {
    let row_start = format!("INSERT INTO entries VALUES('{code}',");
    let mut log = Vec::new();
    for row in DATABASE.lines().filter(|row| row.starts_with(&row_start)) {
        let quoted = &row[row.find('{').unwrap()..row.rfind('\'').unwrap()];
        log.push(quoted.replace("''", "'"));
    }
    log
}

fn released_tables() -> Vec<Value> {
    let tables: Vec<Value> = serde_json::from_str(ANSWERS).unwrap();
    assert_eq!(tables.len(), 11);
    tables
}

#[test]
fn each_released_table_has_the_rounds_that_the_release_gave() {
    for table in released_tables() {
        let evening = Evening::upgrade(released_log(table["code"].as_str().unwrap()));
        let file = evening.game_file();
        let released_file = table["record"].as_str().unwrap();
        // The release put past games by their dates, and a file has them as the book got them.
        let mut released_rounds = rounds_of(released_file);
        let rounds = rounds_of(&file);
        assert_eq!(rounds.last(), released_rounds.last(), "{}", table["about"]);
        for round in rounds {
            let index = released_rounds
                .iter()
                .position(|released| *released == round);
            released_rounds
                .remove(index.unwrap_or_else(|| panic!("{}: {round:?}", table["about"])));
        }
        assert_eq!(released_rounds, [], "{}", table["about"]);
    }
}

#[test]
fn a_released_entry_is_written_again_exactly_as_it_was() {
    for table in released_tables() {
        for json in released_log(table["code"].as_str().unwrap()) {
            let entry = Entry::read((1, json.as_bytes()), 1).unwrap();
            assert_eq!(entry.to_json(), json);
        }
    }
}

/// Stores an entry that has only this `step`.
fn store_step(evening: &mut Evening, step: Value) {
    evening.store(json!({"at": 0, "step": step}).to_string());
}

fn store_correction(evening: &mut Evening, number: usize, text: &str) {
    let step = json!({"do": "correct", "number": number, "text": text, "by": "player"});
    store_step(evening, step);
}

fn store_undo(evening: &mut Evening) {
    store_step(evening, json!({"do": "undo", "by": "host"}));
}

fn store_deal_in(evening: &mut Evening, name: &str) {
    store_step(evening, json!({"do": "dealin", "name": name}));
}

const PIGGYBACKED: &str = "score 500; score 500; 1 1 5 2 3 4; bank 1 1 5; pick-up; 1 2 3; bank 1; \
                           fresh; 2 2 3 3 4 6";

fn piggybacking_table() -> Evening {
    Evening::farkle(json!({"first": 1, "piggyback": true}), PIGGYBACKED)
}

#[test]
fn a_released_correction_replaces_a_whole_turn_and_what_picked_it_up() {
    let mut evening = piggybacking_table();
    store_correction(&mut evening, 4, "score 300");
    assert_eq!(
        evening.moves(),
        "score 500; score 500; score 300; score 350; 2 2 3 3 4 6"
    );
    let corrected = Revision::Corrected {
        seat: Seat::from_index(0),
        from: Move::Score(250),
        to: Some(Move::Score(300)),
    };
    assert_eq!(evening.latest().revision, Some(corrected));

    let recap = &evening.latest().recap;
    assert!(recap.sheet[0][1].corrected);
    assert!(!recap.sheet[1][1].corrected);
    assert_eq!(recap.recent_moves[2].by, Mover::Player);
    assert_eq!(recap.recent_moves[3].by, Mover::Host);
}

#[test]
fn a_released_correction_changes_one_roll_or_takes_one_move_out() {
    let moves = "1 1 1 5 5 5; bank; 600; adjust Bob -100";
    let mut evening = Evening::farkle(json!({"first": 1}), moves);
    store_correction(&mut evening, 1, "5 5 5 1 1 1");
    store_correction(&mut evening, 4, "none");
    assert_eq!(evening.moves(), "5 5 5 1 1 1; bank 1 1 1 5 5 5; score 600");
}

#[test]
fn a_released_total_for_an_unfinished_turn_leaves_the_round_abandoned() {
    let mut evening = Evening::farkle(json!({"first": 1}), "1 1 5 2 3 4; keep 1 1; abandon");
    store_correction(&mut evening, 1, "score 500");
    assert_eq!(evening.moves(), "score 500; abandon");
}

#[test]
fn a_released_undo_takes_back_whatever_was_done_last() {
    let mut evening = piggybacking_table();
    store_correction(&mut evening, 4, "score 300");
    evening.play("host", "500").unwrap();
    store_undo(&mut evening);
    let undone = Revision::Undone {
        seat: Seat::from_index(1),
        mv: Move::Score(500),
    };
    assert_eq!(evening.latest().revision, Some(undone));

    store_undo(&mut evening);
    assert_eq!(evening.moves(), PIGGYBACKED);
    store_undo(&mut evening);
    assert_eq!(evening.moves() + "; 2 2 3 3 4 6", PIGGYBACKED);
}

#[test]
fn a_released_correction_can_still_be_undone() {
    let mut evening = piggybacking_table();
    store_correction(&mut evening, 4, "score 300");
    evening.play("Ann", "undo").unwrap();
    assert_eq!(Evening::load(evening.log).moves(), PIGGYBACKED);
}

#[test]
fn a_released_latecomer_is_last_in_playing_order() {
    let mut evening = Evening::farkle(json!({}), "2; 5; 600; 550; 100; adjust Bob -50");
    store_deal_in(&mut evening, "Cy");
    assert_eq!(evening.round().players()[1].as_str(), "Cy");
    assert_eq!(
        evening.moves(),
        "score 600; score 550; skip; score 100; adjust 3 -50"
    );

    // The skip leaves Ann nothing to decline.
    let mut evening = piggybacking_table();
    store_deal_in(&mut evening, "Cy");
    assert_eq!(
        evening.moves(),
        "score 500; score 500; skip; 1 1 5 2 3 4; bank 1 1 5; pick-up; 1 2 3; bank 1; skip; \
         2 2 3 3 4 6"
    );
}

#[test]
fn a_released_latecomer_restarts_the_roll_for_first() {
    let mut evening = Evening::farkle(json!({}), "2");
    store_deal_in(&mut evening, "Cy");
    assert_eq!(evening.round().players().len(), 3);
    assert_eq!(evening.moves(), "");
    assert!(evening.round().position().is_rolling_for_first());
}

/// The house rules of Blitz that the release of database 1 did not have.
const LATER_BLITZ_KEYS: [&str; 15] = [
    "four-and-pair",
    "four-alike",
    "five-alike",
    "six-alike",
    "low-straight",
    "high-straight",
    "full-house",
    "nothing",
    "sudden-win",
    "minimum",
    "three-blitzes",
    "piggyback",
    "equal-turns",
    "exact-finish",
    "turns",
];

/// A room of database 1 with the house rules of Farkle, and a debt.
fn room_of_database_1() -> Value {
    let seat = |name: &str| {
        json!({
            "name": name, "device": "phone", "bot": null, "auto": false, "out": false,
            "open": false, "leaving": false,
        })
    };
    json!({
        "host": "phone",
        "claim": null,
        "seats": [seat("Ann"), seat("Bob")],
        "plan": {
            "game": "blitz",
            "rules": {
                "target": "10000", "opening": "500", "dice": "6", "keep": "any",
                "hot-dice": "optional", "final-round": "true", "three-ones": "300",
                "big-sets": "flat", "straight": "1500", "three-pairs": "1500",
                "two-triples": "2500",
            },
        },
        "options": {
            "rolls": "real", "timer": 0, "locked": false, "odds": true, "hints": false,
            "children": false, "chip_value": 150, "currency": "€",
        },
        "round_chip_value": 150,
        "tally": {"standings": [], "staked": {}, "pot": 0},
        "ledger": {"owed": [["Ann", -150], ["Bob", 150]], "staked": []},
        "next_seed": "09".repeat(32),
        "entropy": [],
    })
}

fn open_with_room(room: &Value) -> Evening {
    Evening::load(vec![json!({"at": 0, "room": room}).to_string()])
}

/// The patch by which the release changed `room` from Blitz to Neighbor, and made it quick.
fn change_to_neighbor(room: &Value) -> String {
    let stored_keys = room["plan"]["rules"].as_object().unwrap().keys();
    let mut patch = Vec::new();
    for key in stored_keys.map(String::as_str).chain(LATER_BLITZ_KEYS) {
        patch.push(json!({"op": "remove", "path": format!("/plan/rules/{key}")}));
    }
    patch.extend([
        json!({"op": "replace", "path": "/plan/game", "value": "neighbor"}),
        json!({"op": "add", "path": "/plan/rules/chips", "value": "4"}),
        json!({"op": "add", "path": "/plan/rules/safe-turns", "value": "false"}),
        json!({"op": "add", "path": "/plan/rules/ties", "value": "roll-off"}),
        json!({"op": "replace", "path": "/options/pace", "value": "quick"}),
    ]);
    json!({"at": 0, "patch": patch}).to_string()
}

#[test]
fn a_room_of_database_1_gets_ids_its_presets_name_and_inherited_debts() {
    let evening = Evening::upgrade(open_with_room(&room_of_database_1()).log);
    let room = &evening.table.room;
    assert_eq!(room.seats[1].id, 2);
    assert_eq!(room.plan.name, "farkle");
    assert_eq!(evening.debts(), ["Ann>Bob 150"]);
    let debts = evening.table.book.debts();
    assert_eq!(debts[0].currency, "€");
    assert!(!evening.table.book.can_revalue());

    let mut other_target = room_of_database_1();
    other_target["plan"]["rules"]["target"] = json!("3000");
    assert_eq!(open_with_room(&other_target).table.room.plan.name, "blitz");
}

#[test]
fn a_released_patch_applies_to_an_older_room_as_the_release_completed_it() {
    let mut early_database_2 = room_of_database_1();
    for (id, seat) in (1..).zip(early_database_2["seats"].as_array_mut().unwrap()) {
        seat["id"] = json!(id);
        seat["waiting"] = json!(false);
        seat["brings_role"] = json!(false);
    }
    early_database_2["next_id"] = json!(3);
    early_database_2["departed"] = json!([]);
    early_database_2["round_currency"] = json!("€");
    early_database_2["ledger"] =
        json!({"money": {}, "chips": {"owed": [], "staked": []}, "inherited": false, "paid": []});

    for room in [room_of_database_1(), early_database_2] {
        let mut evening = open_with_room(&room);
        evening.store(change_to_neighbor(&room));
        assert_eq!(evening.table.room.plan.name, "neighbor");
        assert_eq!(evening.table.room.plan.rules.get("chips").unwrap(), "4");
        assert_eq!(evening.table.room.options.pace, Pace::Quick);
    }
}

/// The rounds of a released entry of past games, whose file has these `sections`.
fn past_games(sections: &[String]) -> Vec<Round> {
    let file = format!("format = 1\n{}", sections.concat());
    let json = json!({"at": 0, "patch": [], "step": {"do": "past", "file": file}}).to_string();
    let mut log = open_with_room(&room_of_database_1()).log;
    log.push(json);
    rounds_of(&Evening::upgrade(log).game_file())
}

#[test]
fn a_house_rule_that_a_released_file_leaves_unsaid_has_the_value_that_the_release_assumed() {
    let section = |game: &str, stated: &str| {
        let header = format!("game = {game}\nplayers = Ann, Bob\nfirst = Ann\n{stated}");
        format!("\n{header}rolls = real\n\nresult 500 0\n")
    };
    let rounds = past_games(&[
        section("zilch", ""),
        section("zilch", "minimum = 350\n"),
        // The same preset, the plain game, and then Farkle each take the rules of the round before.
        section("zilch", ""),
        section("blitz", ""),
        section("farkle", ""),
        // Any other preset starts afresh.
        section("tavern", ""),
        section("ten-turns", ""),
    ]);
    let minimum = |round: &Round| round.setup().rules().get("minimum").unwrap();
    let minimums: Vec<String> = rounds.iter().map(minimum).collect();
    assert_eq!(minimums, ["300", "350", "350", "350", "350", "0", "300"]);
}

#[test]
fn released_past_games_are_read_even_if_they_outgrew_a_game_file() {
    let name = "🎲".repeat(24);
    let turns = format!("{name}: blitz\n").repeat(100);
    let section = format!(
        "\ngame = blitz\nplayers = {name}\nfirst = {name}\nrolls = real\n\n{turns}result\n"
    );
    // The release read game files of up to 16 MiB.
    let count = (16 << 20) / section.len() + 1;
    assert_eq!(past_games(&vec![section; count]).len(), count);
}
