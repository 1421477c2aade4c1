//! Coming, going, and changing phones.

use dicecup_table::{Command, Context, Device, Entropy, NewRound, Refusal, records::NewResult};
use serde_json::json;

use crate::evening::{CONTEXT, Evening, request, rounds_of};

fn lineup(evening: &Evening) -> Vec<&str> {
    let players = evening.table.room.lineup();
    players.map(|player| player.name.as_str()).collect()
}

fn remove(seat: usize) -> Command {
    Command::RemoveSeat { seat }
}

#[test]
fn a_seat_goes_to_a_new_phone_only_when_the_host_opens_it() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&[]);
    let as_ann = json!({"name": "ann"});
    let refused = evening.join_with("new phone", as_ann.clone());
    assert!(matches!(refused, Err(Refusal::NameTaken(_))));

    let open = json!({"open": true});
    let refused = evening.change_seat("Ann", 1, open.clone());
    assert_eq!(refused, Err(Refusal::HostOnly));

    evening.change_seat("host", 1, open).unwrap();
    evening.join_with("new phone", as_ann).unwrap();
    assert_eq!(evening.play("Ann", "."), Err(Refusal::Stranger));
    assert_eq!(evening.play("new phone", "."), Ok(()));
}

#[test]
fn a_seat_number_means_whoever_its_sender_saw_there() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob", "Cy", "Di"]);
    let seen = evening.table.version;
    evening.configure(json!({"timer": 30})).unwrap();
    evening.run_at(seen, "Bob", remove(2)).unwrap();
    let refused = evening.run_at(seen, "host", remove(3));
    assert_eq!(refused, Err(Refusal::TableChanged));
    assert_eq!(lineup(&evening), ["Ann", "Cy", "Di"]);
}

#[test]
fn a_change_to_a_seat_is_not_outdated_by_the_other_seats() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob", "Cy"]);
    let seen = evening.table.version;
    evening.join("Di").unwrap();
    evening.run("Cy", remove(3)).unwrap();
    evening
        .change_seat("Ann", 1, json!({"name": "Anna"}))
        .unwrap();

    let change_of = |seat, change| Command::ChangeSeat {
        seat,
        change: crate::evening::request(change),
    };
    let picture = || json!({"picture": "owl"});
    evening
        .run_at(seen, "Bob", change_of(2, picture()))
        .unwrap();
    assert_eq!(evening.table.room.seats[1].picture(), "owl");

    for outdated in [
        change_of(3, picture()),
        change_of(2, json!({"position": 3})),
    ] {
        let refused = evening.run_at(seen, "host", outdated);
        assert_eq!(refused, Err(Refusal::TableChanged));
    }
}

#[test]
fn a_person_is_the_same_through_a_rename_a_move_and_a_return() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    let change = json!({"name": "Rob", "position": 1});
    evening.change_seat("host", 2, change).unwrap();
    evening.run("Bob", remove(1)).unwrap();
    evening.join("Cy").unwrap();
    let refused = evening.join_with("newcomer", json!({"name": "rob", "returning": false}));
    assert!(matches!(refused, Err(Refusal::NameHasHistory(_))));

    evening.join("Rob").unwrap();
    let seats = &evening.table.room.seats;
    let ids: Vec<u32> = seats.iter().map(|player| player.id).collect();
    assert_eq!(ids, [1, 3, 2]);
}

#[test]
fn no_new_name_hides_a_character() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let hidden = [
        "C\u{200b}y",
        "C\u{2060}y",
        "Cy\u{fe0f}",
        "Zoë\u{200d}",
        "C\u{ad}y",
        "\u{3164}",
        "\u{2800}",
        "\u{fe0f}",
    ];
    for name in hidden {
        let joined = evening.join(name);
        assert_eq!(joined.unwrap_err().code(), "bad-name", "{name:?}");
        let renamed = evening.change_seat("host", 2, json!({"name": name}));
        assert_eq!(renamed.unwrap_err().code(), "bad-name", "{name:?}");
    }
    let seen = [
        "Ann \u{2764}\u{fe0f}",
        "\u{1f469}\u{200d}\u{1f680}",
        "علی\u{200c}رضا",
        "葛\u{e0100}城",
    ];
    for name in seen {
        evening.join(name).unwrap();
    }
}

#[test]
fn a_tables_name_and_currency_cannot_turn_the_text_round() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let settings = json!({"name": "Sun\u{202e}days", "currency": "\u{202e}$"});
    evening.configure(settings).unwrap();
    let options = &evening.table.room.options;
    assert_eq!(options.name, "Sundays");
    assert_eq!(options.currency, "$");
}

#[test]
fn two_people_can_swap_names() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    evening.start_and_play(&[]);
    for (seat, name) in [(1, "Spare"), (2, "Ann"), (1, "Bob")] {
        let change = json!({"name": name});
        evening.change_seat("host", seat, change).unwrap();
    }
    let first_round = &rounds_of(&evening.game_file())[0];
    assert_eq!(first_round.players()[0].as_str(), "Bob");
    assert_eq!(first_round.players()[1].as_str(), "Ann");
}

#[test]
fn whoever_left_in_mid_round_gets_their_seat_back() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&[]);
    evening.run("Ann", remove(1)).unwrap();
    evening.join("Ann").unwrap();
    evening.play("Ann", ".").unwrap();
    assert_eq!(lineup(&evening), ["Ann", "Bob"]);
    assert_eq!(evening.table.room.seats[0].bot, None);
}

#[test]
fn a_seat_that_was_left_can_be_set_to_sit_out_and_stays_so_for_whoever_returns() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&[]);
    evening.run("Ann", remove(1)).unwrap();
    let sit_out = json!({"out": true});
    evening.change_seat("host", 1, sit_out).unwrap();
    assert!(evening.table.room.seats[0].has_left());

    evening.join("Ann").unwrap();
    assert!(!evening.table.room.seats[0].has_left());
    assert_eq!(lineup(&evening), ["Bob"]);
}

#[test]
fn the_host_can_close_an_open_seat() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    for open in [true, false] {
        let change = json!({"open": open});
        evening.change_seat("host", 1, change).unwrap();
    }
    let refused = evening.join_with("watcher", json!({"name": "Ann"}));
    assert!(matches!(refused, Err(Refusal::NameTaken(_))));
    let by_ann = evening.change_seat("Ann", 1, json!({"auto": true}));
    assert_eq!(by_ann, Ok(()));
}

#[test]
fn an_open_seat_takes_the_hosts_role_to_a_new_phone() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let change = json!({"open": true, "host": true});
    evening.change_seat("host", 2, change).unwrap();
    let as_bob = json!({"name": "Bob"});
    evening.join_with("new phone", as_bob).unwrap();
    assert_eq!(evening.table.room.host, Device::of("new phone"));
}

#[test]
fn a_host_who_took_over_cannot_get_the_ownership_by_a_promise() {
    let mut evening = Evening::real_lcr(&["Bob", "Cy"]);
    evening.join_with("host", json!({"name": "Ann"})).unwrap();
    evening.run("Bob", Command::ClaimHost).unwrap();
    evening.let_bid_succeed();
    let promise = json!({"open": true, "host": true});
    evening.change_seat("Bob", 2, promise).unwrap();
    evening
        .change_seat("Bob", 3, json!({"host": true}))
        .unwrap();

    let as_cy = json!({"name": "Cy"});
    evening.join_with("Bob's other phone", as_cy).unwrap();
    let owner = Some(&Device::of("host"));
    assert!(evening.table.room.is_owner(owner));
    assert!(evening.table.room.is_host(owner));
}

#[test]
fn a_round_that_has_changed_too_often_can_still_get_a_host() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&[]);
    for count in 0..Context::MAX_ROOM_CHANGES {
        let locked = count % 2 == 0;
        evening.configure(json!({"locked": locked})).unwrap();
    }
    evening.run("Ann", Command::ClaimHost).unwrap();
    evening.let_bid_succeed();
    assert_eq!(evening.table.room.host, Device::of("Ann"));
    evening.run("host", Command::ClaimHost).unwrap();
    evening.play("host", "abandon").unwrap();
}

#[test]
fn a_bid_to_take_over_can_be_withdrawn_and_a_second_is_told_of_the_first() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.run("Ann", Command::ClaimHost).unwrap();
    assert_eq!(
        evening.run("Bob", Command::ClaimHost),
        Err(Refusal::BidPending("Ann".parse().unwrap()))
    );
    evening.run("Ann", Command::WithdrawClaim).unwrap();
    evening.run("Bob", Command::ClaimHost).unwrap();
}

#[test]
fn the_time_to_object_that_a_restart_gives_survives_another_servers_change() {
    let mut other_server = Evening::real_lcr(&["Ann", "Bob"]);
    other_server.run("Ann", Command::ClaimHost).unwrap();
    let mut restarted = Evening::load(other_server.log.clone());
    restarted.table.restart_clocks(&Context {
        now: 100_000,
        ..CONTEXT
    });

    other_server.join("Cy").unwrap();
    restarted.store(other_server.log.pop().unwrap());
    assert_eq!(restarted.table.room.claim.as_ref().unwrap().due, 130_000);
}

#[test]
fn a_guest_too_many_waits_and_is_dealt_in_when_there_is_room() {
    let mut evening = Evening::open(json!({"game": "neighbor"}), &["A", "B", "C", "D", "E", "F"]);
    let one_too_many = json!({"name": "G", "out": true});
    evening.join_with("G", one_too_many).unwrap();
    evening.change_seat("G", 7, json!({"out": false})).unwrap();
    assert_eq!(evening.table.next_round().unwrap().players().len(), 6);

    let larger_game = json!({"game": "lcr", "rules": {"first": "A"}});
    evening.configure(larger_game).unwrap();
    evening.change_seat("A", 1, json!({"out": true})).unwrap();
    evening.start_and_play(&[]);
    assert_eq!(lineup(&evening), ["B", "C", "D", "E", "F", "G"]);
}

#[test]
fn what_a_phone_added_to_the_seed_stays_when_it_leaves() {
    let mut evening = Evening::open(json!({"game": "lcr"}), &["Ann", "Bob", "Cy"]);
    let entropy = Entropy {
        commit: evening.table.room.next_commit(),
        entropy: "c0ffee".into(),
    };
    evening.run("Cy", Command::AddEntropy(entropy)).unwrap();
    evening.run("Cy", remove(3)).unwrap();
    evening.start_and_play(&[]);
    assert_eq!(evening.round().notes().entropy, ["c0ffee"]);
}

#[test]
fn a_seat_that_was_left_and_is_opened_again_does_not_overfill_the_game() {
    let six = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];
    let mut evening = Evening::open(json!({"game": "neighbor"}), &six);
    evening.start_and_play(&[]);
    evening
        .join_with("Gus", json!({"name": "Gus", "out": true}))
        .unwrap();
    evening.run("host", remove(1)).unwrap();
    evening
        .change_seat("host", 1, json!({"open": true}))
        .unwrap();
    assert_eq!(lineup(&evening), ["Bob", "Cy", "Di", "Ed", "Flo", "Gus"]);
    assert!(evening.table.room.seats[0].is_waiting());
}

#[test]
fn a_latecomer_is_never_renamed_in_place_of_being_dealt_in() {
    let mut evening = Evening::farkle(json!({"first": "Ann"}), "500");
    evening.join("Zed").unwrap();
    let seat = evening.table.room.seats.len();
    let refused = evening.change_seat("host", seat, json!({"name": "Zoe", "deal_in": true}));
    assert_eq!(refused, Err(Refusal::RenameFirst));
}

/// Ann has won a round of LCR against Bob, who then takes over as host.
fn after_bob_takes_over() -> Evening {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening
        .configure(json!({"rules": {"first": "Bob"}}))
        .unwrap();
    evening.start_and_play(&["C"]);
    evening.run("Bob", Command::ClaimHost).unwrap();
    evening.let_bid_succeed();
    evening
}

#[test]
fn a_host_who_takes_over_cannot_reopen_the_round_that_they_lost() {
    let mut evening = after_bob_takes_over();
    assert_eq!(evening.play("Bob", "undo"), Err(Refusal::OwnerOnly));
    let bob = Device::of("Bob");
    let after_restart = evening.reloaded().authorize_undo(&bob);
    assert_eq!(after_restart, Err(Refusal::OwnerOnly));

    // A slip in a round that they have run themselves is theirs to mend.
    evening
        .run("Bob", Command::Start(NewRound::default()))
        .unwrap();
    evening.play("Bob", "C").unwrap();
    assert!(evening.latest().is_over());
    assert_eq!(evening.play("Bob", "undo"), Ok(()));
}

#[test]
fn a_host_who_takes_over_renames_only_themselves_and_newcomers() {
    let mut evening = after_bob_takes_over();
    evening.join("Cy").unwrap();
    let mut rename = |seat, name| evening.change_seat("Bob", seat, json!({"name": name}));
    assert_eq!(rename(1, "Robert"), Err(Refusal::OwnerOnly));
    assert_eq!(rename(2, "Robert"), Ok(()));
    assert_eq!(rename(3, "Cyril"), Ok(()));
}

#[test]
fn a_past_game_brings_in_no_name_that_could_pass_for_another() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let players = json!([{"name": "B\u{200b}ob", "place": 1}, {"name": "Bob", "place": 2}]);
    let result: NewResult = request(json!({"game": "lcr", "players": players}));
    let refusal = evening.add_past(vec![result.round().unwrap()]).unwrap_err();
    let Refusal::Rules(error) = refusal else {
        panic!("{refusal:?}");
    };
    assert!(error.to_string().contains("cannot be seen"), "{error}");
}
