//! What is stored: its exact JSON, its size, and that it outlasts changes to the product.
//!
//! If a test of the JSON fails, stored tables are at risk. The JSON may gain an optional field, and
//! may change in no other way.

use dicecup_rules::Game;
use dicecup_table::{
    Command, Device, Entropy, Entry,
    fair::{Seed, sha256},
};
use serde_json::{Value, json};

use crate::evening::{Evening, replay, rounds_of};

fn last_entry(evening: &Evening) -> Value {
    serde_json::from_str(evening.log.last().unwrap()).unwrap()
}

fn last_facts(evening: &Evening) -> Value {
    serde_json::from_str(evening.facts.last().unwrap()).unwrap()
}

/// The id of whatever `text` describes.
fn id_of(text: &str) -> String {
    sha256(text)[..16].to_owned()
}

fn book_id() -> String {
    id_of(&format!("book {}", Seed::new([9; 32]).commit(0)))
}

fn person_id(name: &str) -> String {
    id_of(&format!("person {} {}", book_id(), name.to_lowercase()))
}

/// The JSON of a seat that is held by its own phone, and has nothing else to say.
fn plain_seat(id: u32, name: &str) -> Value {
    json!({
        "id": id, "name": name, "device": sha256(name), "bot": null, "auto": false, "out": false,
        "waiting": false, "open": false, "brings_role": false, "leaving": false,
    })
}

#[test]
fn the_json_of_an_opening_and_of_a_change_to_the_room() {
    let mut evening = Evening::open(json!({"game": "neighbor", "rules": {"first": 2}}), &[]);
    let room = json!({
        "host": sha256("host"),
        "owner": sha256("host"),
        "table_id": id_of(&format!("table {}", Seed::new([9; 32]).commit(0))),
        "book_ids": [book_id()],
        "options_changed_at": 0,
        "lineup_changed_at": 0,
        "claim": null,
        "seats": [],
        "plan": {
            "game": "neighbor",
            "rules": {"chips": "10", "safe-turns": "false", "ties": "roll-off", "first": "2"},
        },
        "options": {
            "rolls": "virtual", "timer": 0, "locked": false, "odds": true, "hints": false,
            "children": false, "chip_value": 0, "currency": "$", "name": "", "pace": "auto",
            "roll_for_all": false, "reactions": true, "verdicts": false,
        },
        "round_chip_value": 0,
        "round_currency": "",
        "next_id": 1,
        "departed": [],
        "next_seed": "09".repeat(32),
        "entropy": [],
    });
    assert_eq!(
        last_entry(&evening),
        json!({"at": 0, "room": room, "opens": true})
    );

    evening.join("Ann").unwrap();
    let patch = json!([
        {"op": "replace", "path": "/lineup_changed_at", "value": 1},
        {"op": "replace", "path": "/next_id", "value": 2},
        {"op": "add", "path": "/seats/0", "value": plain_seat(1, "Ann")},
    ]);
    assert_eq!(last_entry(&evening), json!({"at": 0, "patch": patch}));
}

#[test]
fn the_json_of_a_room_that_has_everything() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob", "Cy"]);
    evening.start_and_play(&["C", "C"]);
    evening.run("host", Command::Settle).unwrap();
    evening.run("Cy", Command::RemoveSeat { seat: 3 }).unwrap();
    evening.start_and_play(&["C"]);
    let dots = json!({"rules": {"finish": "dots"}});
    evening.configure(dots).unwrap();
    evening.start_and_play(&["C", "C"]);
    let key = Some("key".to_owned());
    evening.run("host", Command::SetHostKey(key)).unwrap();
    evening.run("Ann", Command::ClaimHost).unwrap();
    evening.configure(json!({"rolls": "virtual"})).unwrap();
    let change = json!({"open": true, "host": true, "picture": "owl", "bot": "best"});
    evening.change_seat("host", 2, change).unwrap();
    evening.start_and_play(&[]);

    let room = &last_entry(&evening)["room"];
    assert_eq!(room["host_key"], sha256("key"));
    assert_eq!(
        room["claim"],
        json!({"device": sha256("Ann"), "due": 30_000})
    );
    let open_seat = json!({
        "id": 2, "name": "Bob", "device": null, "bot": "best", "auto": false, "out": false,
        "waiting": false, "open": true, "last_device": sha256("Bob"), "brings_role": true,
        "leaving": false, "picture": "owl",
    });
    assert_eq!(room["seats"], json!([plain_seat(1, "Ann"), open_seat]));
    assert_eq!(room["departed"], json!([[3, "Cy"]]));
}

#[test]
fn the_json_of_entropy_a_start_and_a_move() {
    let settings = json!({"game": "neighbor", "rules": {"start": "3, 4"}});
    let mut evening = Evening::open(settings, &["Ann"]);
    let bot = json!({"name": "Pip", "bot": "casual"});
    evening.join_with("host", bot).unwrap();
    let commit = Seed::new([9; 32]).commit(0);
    let entropy = Entropy {
        commit: commit.clone(),
        entropy: "c0ffee".into(),
    };
    evening.run("Ann", Command::AddEntropy(entropy)).unwrap();
    let patch = json!([{"op": "add", "path": "/entropy/0", "value": [sha256("Ann"), "c0ffee"]}]);
    assert_eq!(last_entry(&evening)["patch"], patch);

    evening.start_and_play(&[]);
    let file = format!(
        "format = 1\n\ngame = neighbor\nplayers = Ann, Pip\nfirst = 1\nstart = 3, 4\nchips = 10\n\
         safe-turns = false\nties = roll-off\ndate = none\nrolls = virtual\nbots = Pip: casual\n\
         commit = {commit}\nentropy = c0ffee\n"
    );
    let seed = "09".repeat(32);
    let step = json!({"do": "start", "number": 1, "file": file, "seed": seed});
    assert_eq!(last_entry(&evening)["step"], step);
    let progress = json!({"round": id_of(&format!("round 1 {commit}")), "changes": {}});
    assert_eq!(
        last_entry(&evening)["lineage"],
        json!({"progress": progress, "time": 0})
    );

    evening.play("Ann", "roll").unwrap();
    let step = json!({"do": "move", "text": evening.moves(), "by": "player"});
    assert_eq!(last_entry(&evening), json!({"at": 0, "step": step}));
}

#[test]
fn the_json_of_a_correction_and_of_both_kinds_of_undo() {
    // This is the example in `round/correction.rs`.
    let moves = "500; 500; 5 5 5 2 3 4; bank; pick-up; 1 2 3; bank; 300";
    let rules = json!({"first": 1, "piggyback": true});
    let mut evening = Evening::farkle(rules, moves);
    evening.correct("Ann", 4, "600").unwrap();
    let corrected = json!({"text": "score 600", "by": "player", "corrected": true});
    let replacements = json!([
        {"at": 2, "removed": 2, "added": [corrected]},
        {"at": 4, "removed": 3, "added": [{"text": "score 600", "by": "host"}]},
    ]);
    let rewrite = json!({"replacements": replacements, "fixed": 0});
    let step = json!({
        "do": "correct", "number": 4, "text": "score 600", "by": "player",
        "outcome": {"seat": 1, "from": "score 500", "rewrite": rewrite},
    });
    assert_eq!(last_entry(&evening), json!({"at": 0, "step": step}));

    evening.play("Ann", "undo").unwrap();
    let by_host = |text: &str| json!({"text": text, "by": "host"});
    let anns_turn = ["5 5 5 2 3 4", "bank 5 5 5"].map(by_host);
    let bobs_turn = ["pick-up", "1 2 3", "bank 1"].map(by_host);
    let replacements = json!([
        {"at": 2, "removed": 1, "added": anns_turn},
        {"at": 3, "removed": 1, "added": bobs_turn},
    ]);
    let rewrite = json!({"replacements": replacements, "fixed": 0});
    let outcome = json!({"seat": 1, "text": "score 500", "rewrite": rewrite});
    let step = json!({"do": "undo", "by": "player", "outcome": outcome});
    assert_eq!(last_entry(&evening)["step"], step);

    evening.play("host", "undo").unwrap();
    let step = json!({"do": "undo", "by": "host", "outcome": {"seat": 1, "text": "score 300"}});
    assert_eq!(last_entry(&evening)["step"], step);
}

#[test]
fn the_json_of_a_latecomer() {
    // This is the example in `round/latecomer.rs`.
    let mut evening = Evening::farkle(json!({}), "2; 5; 600; 550; 100");
    let latecomer = json!({"name": "Cy", "deal_in": true});
    evening.join_with("host", latecomer).unwrap();
    let replacements = json!([
        {"at": 0, "removed": 2, "added": []},
        {"at": 4, "removed": 0, "added": [{"text": "skip", "by": "player"}]},
    ]);
    let rewrite = json!({"replacements": replacements, "fixed": 0});
    let outcome = json!({"seat": 2, "first": 3, "rewrite": rewrite});
    let step = json!({"do": "dealin", "name": "Cy", "outcome": outcome});
    assert_eq!(last_entry(&evening)["step"], step);
}

/// Every id here must stay as it is too, or copies from two releases would not merge.
#[test]
fn the_json_of_people_a_result_a_settlement_and_a_rename() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    assert_eq!(last_entry(&evening)["facts"], true);

    let commit = Seed::new([9; 32]).commit(0);
    let table = id_of(&format!("table {commit}"));
    let edit_id = |version: u64, of: &str| {
        id_of(&format!(
            "edit {} {of}",
            id_of(&format!("entry {table} {version}"))
        ))
    };
    let person = |name: &str| {
        let id = person_id(name);
        json!({"id": id, "edit": {"id": id_of(&format!("edit {id} {name}")), "at": 0}, "name": name})
    };
    let round = id_of(&format!("round 1 {commit}"));
    let id = id_of(&format!("outcome {round} 5;"));
    let file = "format = 1\n\ngame = lcr\nplayers = Ann, Bob\nfirst = 1\nchips = 1\n\
                faces = ...LCR\nfinish = last\npot = 0\nwild = false\nthree-wilds = pot\n\
                date = none\nrolls = real\n\n5\n";
    let result = json!({
        "id": id, "edit": {"id": edit_id(5, &id), "at": 0}, "state": "finished", "time": 0,
        "progress": {"round": round, "changes": {&table: 1}},
        "date": null, "game": "lcr", "rules": [["chips", "1"]],
        "lines": [
            {"person": person_id("Ann"), "place": 2, "net": -1},
            {"person": person_id("Bob"), "place": 1, "net": 1},
        ],
        "first": 0, "chip_value": 100, "currency": "$", "number": 1,
        "turns": {"key": id_of(file), "bytes": file.len() + 15, "digest": id_of("5;")},
    });
    let facts = json!({"people": [person("Ann"), person("Bob")], "results": [result]});
    assert_eq!(last_facts(&evening), facts);
    assert_eq!(evening.turns.values().next().unwrap().text, file);

    evening.run("host", Command::Settle).unwrap();
    assert_eq!(last_entry(&evening), json!({"at": 0, "facts": true}));
    let ann = person_id("Ann");
    let bob = person_id("Bob");
    let debts = json!([{"from": ann, "to": bob, "amount": 100, "currency": "$"}]);
    let settled = id_of(&format!("settlement\n{id} {ann} {bob} 100"));
    let settlement = json!({
        "id": settled, "edit": {"id": edit_id(6, &settled), "at": 0}, "time": 0,
        "payments": debts, "covered": [{"result": id, "debts": debts}],
    });
    assert_eq!(last_facts(&evening), json!({"settlements": [settlement]}));

    evening
        .change_seat("Bob", 2, json!({"name": "Rob"}))
        .unwrap();
    let step = json!({"do": "relabel", "players": ["Ann", "Rob"]});
    assert_eq!(last_entry(&evening)["step"], step);
    let first_edit = id_of(&format!("edit {bob} Bob"));
    let edit = json!({"id": edit_id(7, &first_edit), "at": 0, "replaced": [first_edit]});
    let renamed = json!({"id": bob, "edit": edit, "name": "Rob"});
    assert_eq!(last_facts(&evening), json!({"people": [renamed]}));
}

#[test]
fn what_is_stored_follows_what_changed() {
    let names: Vec<String> = (1..=40).map(|number| format!("Guest {number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let mut evening = Evening::real_lcr(&names);
    evening.configure(json!({"locked": true})).unwrap();
    assert!(evening.log.last().unwrap().len() < 200);
    let new_name = json!({"name": "Zoé"});
    evening.change_seat("host", 7, new_name).unwrap();
    assert!(evening.log.last().unwrap().len() < 200);

    let mut evening = Evening::farkle(json!({"first": 1}), &["0"; 500].join("; "));
    evening.correct("host", 1, "500").unwrap();
    assert!(evening.log.last().unwrap().len() < 300);
    evening.play("host", "undo").unwrap();
    assert!(evening.log.last().unwrap().len() < 300);
}

#[test]
fn a_stored_correction_is_not_decided_again() {
    let mut evening = Evening::farkle(json!({"first": 1}), "550; 600; 100");
    // No version decides this for such a request, so only the outcome can be what takes effect.
    let added = json!([{"text": "score 900", "by": "host"}]);
    let rewrite = json!({"replacements": [{"at": 1, "removed": 2, "added": added}], "fixed": 0});
    let step = json!({
        "do": "correct", "number": 1, "text": "score 650", "by": "host",
        "outcome": {"seat": 1, "from": "score 550", "rewrite": rewrite},
    });
    evening.store(json!({"at": 0, "step": step}).to_string());
    assert_eq!(evening.moves(), "score 550; score 900");
}

#[test]
fn an_outcome_that_does_not_fit_the_round_is_damage() {
    let log = Evening::farkle(json!({"first": 1}), "550; 600").log;
    let undo_by = |replacements: Value| {
        let rewrite = json!({"replacements": replacements, "fixed": 0});
        let outcome = json!({"seat": 1, "text": "score 550", "rewrite": rewrite});
        json!({"do": "undo", "by": "host", "outcome": outcome})
    };
    let remove = |at: u64, removed: u64| json!({"at": at, "removed": removed, "added": []});
    let no_rewrite = json!({"replacements": [], "fixed": 0});
    let steps = [
        json!({"do": "undo", "by": "host", "outcome": {"seat": 2, "text": "score 50"}}),
        json!({"do": "undo", "by": "host", "outcome": {"seat": 3, "text": "score 600"}}),
        undo_by(json!([remove(3, 0)])),
        undo_by(json!([remove(1, u64::MAX)])),
        undo_by(json!([remove(1, 1), remove(0, 1)])),
        json!({"do": "dealin", "name": "Cy", "outcome": {"seat": 4, "rewrite": no_rewrite}}),
        json!({"do": "correct", "number": 0, "text": "none", "by": "host"}),
        json!({"do": "correct", "number": 3, "text": "none", "by": "host"}),
    ];
    for step in steps {
        let mut log = log.clone();
        log.push(json!({"at": 0, "step": step}).to_string());
        let damage = replay(&log).err().unwrap();
        assert_eq!(damage.version, Some(log.len() as u64), "{step}");
    }
}

/// A table that has changed from every game and preset to every other, with a round of each.
fn table_of_every_change() -> Evening {
    let mut evening = Evening::open(json!({"game": "lcr"}), &["Ann", "Bob"]);
    for from in Game::names() {
        evening.configure(json!({"game": from})).unwrap();
        evening.start_and_play(&["roll", "abandon"]);
        for to in Game::names() {
            evening.configure(json!({"game": to})).unwrap();
            evening.configure(json!({"game": from})).unwrap();
        }
    }
    evening
}

/// `log` as it would be if the house rule `key` had been stored under `other_key`, or without one
/// if it had not existed.
fn with_key_changed(log: &[String], key: &str, other_key: Option<&str>) -> Vec<String> {
    let mut changed = Vec::new();
    for json in log {
        let mut entry: Value = serde_json::from_str(json).unwrap();
        if let Some(Value::Object(rules)) = entry.pointer_mut("/room/plan/rules")
            && let Some(value) = rules.remove(key)
            && let Some(other_key) = other_key
        {
            rules.insert(other_key.to_owned(), value);
        }
        if let Some(Value::Array(operations)) = entry.get_mut("patch") {
            change_key_in_patch(operations, key, other_key);
        }
        if let Some(Value::String(file)) = entry.pointer_mut("/step/file") {
            *file = with_key_changed_in_file(file, key, other_key);
        }
        changed.push(entry.to_string());
    }
    assert_ne!(
        changed.concat().matches(key).count(),
        log.concat().matches(key).count()
    );
    changed
}

fn change_key_in_patch(operations: &mut Vec<Value>, key: &str, other_key: Option<&str>) {
    let path = format!("/plan/rules/{key}");
    let Some(index) = operations.iter().position(|one| one["path"] == path) else {
        return;
    };
    let mut operation = operations.remove(index);
    if let Some(other_key) = other_key {
        operation["path"] = json!(format!("/plan/rules/{other_key}"));
        operations.push(operation);
    }
}

fn with_key_changed_in_file(file: &str, key: &str, other_key: Option<&str>) -> String {
    let mut changed = String::new();
    let mut moved = String::new();
    for line in file.lines() {
        let Some(value) = line.strip_prefix(&format!("{key} = ")) else {
            changed += &format!("{line}\n");
            continue;
        };
        if let Some(other_key) = other_key {
            moved = format!("{other_key} = {value}\n");
        }
    }
    // The key loses its place too, and comes at the end of the header.
    changed + &moved
}

/// Checks that `log` loads as `original` does, and that its table can still change to every game.
fn assert_loads_like(original: &Evening, log: Vec<String>) {
    let mut loaded = Evening::load(log);
    assert_eq!(loaded.table.room, original.table.room);
    assert_eq!(loaded.round(), original.round());
    for game in Game::names() {
        loaded.configure(json!({"game": game})).unwrap();
    }
    assert_eq!(loaded.reloaded().room, loaded.table.room);
}

#[test]
fn a_log_loads_when_the_games_have_house_rules_that_it_never_knew() {
    let original = table_of_every_change();
    let mut log = original.log.clone();
    // One for each game. No preset sets them, so each was played with its default.
    for key in ["three-wilds", "safe-turns", "piggyback", "tie-stake"] {
        log = with_key_changed(&log, key, None);
    }
    assert_loads_like(&original, log);
}

#[test]
fn a_log_loads_when_its_keys_have_another_spelling_and_order() {
    let original = table_of_every_change();
    let log = with_key_changed(&original.log, "three-pairs", Some("Three_Pairs"));
    let log = with_key_changed(&log, "top-value", Some("topvalue"));
    assert_loads_like(&original, log);
}

#[test]
fn a_stored_round_states_every_house_rule_and_reads_back_whole() {
    for name in Game::names() {
        let header = format!("game = {name}; players = Ann, roll; first = 2; bots = Ann: best");
        let rounds = rounds_of(&format!("{header}; places 2 1"));
        let mut evening = Evening::real_lcr(&[]);
        evening.add_past(rounds.clone()).unwrap();
        assert_eq!(rounds_of(&evening.game_file()), rounds);

        let text = &evening.turns.values().next().unwrap().text;
        for (key, value) in rounds[0].setup().rules().settings() {
            assert!(text.contains(&format!("\n{key} = {value}\n")), "{key}");
        }
    }
}

#[test]
fn turns_that_have_changed_in_the_store_are_damage() {
    let mut evening = Evening::real_lcr(&[]);
    evening
        .add_past(rounds_of("game = lcr; players = Ann, Cy; chips = 1; C"))
        .unwrap();
    // They would still read, but as another game.
    let turns = std::sync::Arc::make_mut(evening.turns.values_mut().next().unwrap());
    turns.text = turns.text.replace("pot = 0", "pot = 8");
    let damage = evening.table.game_file(&evening.turns).unwrap_err();
    assert!(damage.to_string().starts_with("the record book is damaged"));
}

#[test]
fn neither_damage_nor_debug_output_shows_a_seed() {
    let log = Evening::real_lcr(&[]).log;
    let seed = "09".repeat(32);
    let entry = Entry::read((1, log[0].as_bytes()), 1).unwrap();
    assert!(!format!("{entry:?}").contains(&seed));

    // A parser quotes a string that stands where it expects a number.
    for key in ["at", "timer"] {
        let json = log[0].replace(&format!(r#""{key}":0"#), &format!(r#""{key}":"{seed}""#));
        let damage = replay(&[json]).err().unwrap();
        assert!(!damage.to_string().contains(&seed));
    }
}

#[test]
fn every_state_in_which_a_seat_can_be_stored_loads_as_it_was() {
    let phone = sha256("Ann");
    let holders = [
        json!({}),
        json!({"bot": "best"}),
        json!({"device": null, "bot": "best"}),
        json!({"device": null, "bot": "casual", "leaving": true}),
        json!({"device": null, "open": true}),
        json!({"device": null, "open": true, "bot": "best", "brings_role": true}),
        json!({"device": null, "open": true, "last_device": phone}),
    ];
    let participations = [
        json!({}),
        json!({"out": true}),
        json!({"out": true, "waiting": true}),
    ];
    for holder in &holders {
        for participation in &participations {
            let mut seat = plain_seat(1, "Ann");
            for fields in [holder, participation] {
                let fields = fields.as_object().unwrap().clone();
                seat.as_object_mut().unwrap().extend(fields);
            }
            assert_seat_loads(&seat);
        }
    }
}

fn assert_seat_loads(seat: &Value) {
    // The game is full without her, so that she goes on waiting if she waits.
    let guests = ["Ann", "B", "C", "D", "E", "F", "G"];
    let mut evening = Evening::open(json!({"game": "lcr"}), &guests);
    evening.configure(json!({"game": "neighbor"})).unwrap();
    let patch = json!([{"op": "replace", "path": "/seats/0", "value": seat}]);
    evening.store(json!({"at": 0, "patch": patch}).to_string());

    let player = &evening.table.room.seats[0];
    assert_eq!(seat["out"], player.is_out());
    assert_eq!(seat["waiting"], player.is_waiting());
    assert_eq!(seat["open"], player.is_open());
    assert_eq!(seat["leaving"], player.has_left());
    let has_phone = player.is_held_by(Some(&Device::of("Ann")));
    assert_eq!(seat["device"].is_string(), has_phone);

    // If anything had been lost in memory, the next patch would have to say so.
    evening.configure(json!({"locked": true})).unwrap();
    let patch = json!([
        {"op": "replace", "path": "/options/locked", "value": true},
        {"op": "replace", "path": "/options_changed_at", "value": 1},
    ]);
    assert_eq!(last_entry(&evening)["patch"], patch, "{seat}");
}

#[test]
fn the_json_of_going_on_without_a_referee() {
    let mut evening = Evening::farkle(json!({}), "2; 5; 5 5 5 2 3 4; bank; 1 2 3 4 6 6");
    evening.play("host", "no-referee").unwrap();
    let added = json!([{"text": "score 500", "by": "host"}]);
    let entry = json!({
        "at": 0,
        "patch": [{"op": "replace", "path": "/plan/rules/referee", "value": "false"}],
        "step": {
            "do": "dropreferee",
            "first": 2,
            "rewrite": {"replacements": [{"at": 0, "removed": 5, "added": added}], "fixed": 0},
        },
    });
    assert_eq!(last_entry(&evening), entry);

    for (typed, stored) in [("-35", "score -35"), ("places 3 3", "places 1 1")] {
        evening.play("host", typed).unwrap();
        let step = json!({"do": "move", "text": stored, "by": "host"});
        assert_eq!(last_entry(&evening)["step"], step);
    }

    let outcome = &last_facts(&evening)["results"][0];
    assert_eq!(outcome["rules"], json!([["referee", "false"]]));
    assert_eq!(
        outcome["lines"][0],
        json!({"person": person_id("Ann"), "place": 1, "score": -35})
    );
}
