//! Coming, going, and changing phones.

use super::*;

#[test]
fn a_seat_goes_to_a_new_phone_only_when_the_host_opens_it() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&[]);
    let claim = Command::Join(NewSeat {
        name: "ann".into(),
        ..NewSeat::default()
    });
    assert!(matches!(
        evening.run("new phone", claim.clone()),
        Err(Refusal::NameTaken(_))
    ));
    assert_eq!(
        evening.seat("Ann", 1, json!({"open": true})),
        Err(Refusal::HostOnly)
    );
    evening.seat("host", 1, json!({"open": true})).unwrap();
    evening.run("new phone", claim).unwrap();
    assert_eq!(
        (evening.play("Ann", "."), evening.play("new phone", ".")),
        (Err(Refusal::Stranger), Ok(()))
    );
}

fn lineup(evening: &Evening) -> Vec<&str> {
    evening
        .table
        .room
        .lineup()
        .map(|sitter| sitter.name.as_str())
        .collect()
}

fn sit(name: &str, more: NewSeat) -> Command {
    Command::Join(NewSeat {
        name: name.into(),
        ..more
    })
}

#[test]
fn a_seat_number_means_whoever_its_sender_saw_there() {
    let mut evening = real_lcr(&["Ann", "Bob", "Cy", "Di"]);
    let seen = evening.table.version;
    evening.configure(json!({"timer": 30})).unwrap();
    evening
        .run_at(seen, "Bob", Command::RemoveSeat { seat: 2 })
        .unwrap();
    assert_eq!(
        evening.run_at(seen, "host", Command::RemoveSeat { seat: 3 }),
        Err(Refusal::TableChanged)
    );
    assert_eq!(lineup(&evening), ["Ann", "Cy", "Di"]);
}

#[test]
fn a_person_is_the_same_through_a_rename_a_move_and_a_return() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&["C"]);
    evening
        .seat("host", 2, json!({"name": "Rob", "position": 1}))
        .unwrap();
    evening.run("Bob", Command::RemoveSeat { seat: 1 }).unwrap();
    evening.join("Cy").unwrap();
    let unasked = sit(
        "rob",
        NewSeat {
            returning: Some(false),
            ..NewSeat::default()
        },
    );
    assert!(matches!(
        evening.run("newcomer", unasked),
        Err(Refusal::NameHasHistory(_))
    ));
    evening.join("Rob").unwrap();
    assert_eq!(
        evening
            .table
            .room
            .seats
            .iter()
            .map(|sitter| sitter.id)
            .collect::<Vec<_>>(),
        [1, 3, 2]
    );
}

#[test]
fn whoever_left_in_mid_round_gets_their_seat_back() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&[]);
    evening.run("Ann", Command::RemoveSeat { seat: 1 }).unwrap();
    evening.join("Ann").unwrap();
    evening.play("Ann", ".").unwrap();
    assert_eq!(
        (lineup(&evening), evening.table.room.seats[0].bot),
        (vec!["Ann", "Bob"], None)
    );
}

#[test]
fn the_host_can_close_an_open_seat_and_takes_the_role_to_a_new_phone() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.seat("host", 1, json!({"open": true})).unwrap();
    evening.seat("host", 1, json!({"open": false})).unwrap();
    assert!(matches!(
        evening.run("watcher", sit("Ann", NewSeat::default())),
        Err(Refusal::NameTaken(_))
    ));
    evening.seat("Ann", 1, json!({"auto": true})).unwrap();

    evening
        .seat("host", 2, json!({"open": true, "host": true}))
        .unwrap();
    evening
        .run("new phone", sit("Bob", NewSeat::default()))
        .unwrap();
    assert_eq!(evening.table.room.host, Device::of("new phone"));
}

#[test]
fn a_bid_to_take_over_can_be_withdrawn_and_a_second_is_told_of_the_first() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.run("Ann", Command::ClaimHost).unwrap();
    assert_eq!(
        evening.run("Bob", Command::ClaimHost),
        Err(Refusal::BidPending("Ann".parse().unwrap()))
    );
    evening.run("Ann", Command::WithdrawClaim).unwrap();
    evening.run("Bob", Command::ClaimHost).unwrap();
}

#[test]
fn a_guest_too_many_waits_and_is_dealt_in_when_there_is_room() {
    let mut evening = Evening::open(json!({"game": "neighbor"}), &["A", "B", "C", "D", "E", "F"]);
    evening
        .run(
            "G",
            sit(
                "G",
                NewSeat {
                    out: true,
                    ..NewSeat::default()
                },
            ),
        )
        .unwrap();
    evening.seat("G", 7, json!({"out": false})).unwrap();
    assert_eq!(evening.table.next_round().unwrap().players().len(), 6);
    evening
        .configure(json!({"game": "lcr", "rules": {"first": "A"}}))
        .unwrap();
    evening.seat("A", 1, json!({"out": true})).unwrap();
    evening.round(&[]);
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
    evening.run("Cy", Command::RemoveSeat { seat: 3 }).unwrap();
    evening.round(&[]);
    assert_eq!(
        evening.table.play.unwrap().round.notes().entropy,
        ["c0ffee"]
    );
}

#[test]
fn what_is_stored_follows_what_changed() {
    let names: Vec<String> = (1..=40).map(|number| format!("Guest {number}")).collect();
    let mut evening = real_lcr(&names.iter().map(String::as_str).collect::<Vec<_>>());
    evening.configure(json!({"locked": true})).unwrap();
    evening.seat("host", 7, json!({"name": "Zoé"})).unwrap();
    assert!(
        evening
            .log
            .iter()
            .rev()
            .take(2)
            .all(|entry| entry.to_json().len() < 200)
    );
}
