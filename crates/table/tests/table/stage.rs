//! What a table plays for, and the order of its seats.

use dicecup_table::{Command, PlayFor, Refusal, Stakes};
use serde_json::json;

use crate::evening::{Evening, request};

fn for_one_chip_each() -> Evening {
    let settings = json!({"game": "lcr", "rolls": "real", "rules": {"chips": 1}});
    Evening::open(settings, &["Ann", "Bob"])
}

#[test]
fn what_is_played_for_and_a_chips_value_follow_each_other() {
    let mut evening = for_one_chip_each();
    for (settings, expected) in [
        (json!({"chip_value": 50}), (PlayFor::Money, 50)),
        (json!({"play_for": "money"}), (PlayFor::Money, 50)),
        (json!({"chip_value": 0}), (PlayFor::Chips, 0)),
        (json!({"play_for": "money"}), (PlayFor::Money, 100)),
        (
            json!({"play_for": "sweets", "chip_value": 100}),
            (PlayFor::Sweets, 0),
        ),
        (json!({"chip_value": 0}), (PlayFor::Sweets, 0)),
        (json!({"play_for": "presents"}), (PlayFor::Presents, 0)),
    ] {
        evening.configure(settings.clone()).unwrap();
        let options = &evening.reloaded().room.options;
        assert_eq!(
            (options.play_for, options.chip_value),
            expected,
            "{settings}"
        );
    }
}

#[test]
fn money_that_is_paid_first_makes_no_debt_and_leaves_older_ones() {
    let mut evening = for_one_chip_each();
    evening.configure(json!({"chip_value": 300})).unwrap();
    evening.start_and_play(&["C"]);
    let debts = evening.debts();
    assert_eq!(debts, ["Ann>Bob 300"]);

    evening.configure(json!({"paid_first": true})).unwrap();
    evening.start_and_play(&["C"]);
    assert_eq!(evening.debts(), debts);
    assert_eq!(evening.reloaded().stakes(), Stakes::money(300, "$"));
}

#[test]
fn a_round_that_is_over_is_not_shown_at_a_later_value() {
    let mut evening = for_one_chip_each();
    evening.start_and_play(&["C"]);
    evening.configure(json!({"chip_value": 500})).unwrap();
    assert_eq!(evening.table.stakes(), Stakes::default());

    evening.start_and_play(&["C"]);
    evening.configure(json!({"chip_value": 900})).unwrap();
    assert_eq!(evening.table.stakes(), Stakes::money(500, "$"));
    evening.configure(json!({"children": true})).unwrap();
    assert_eq!(evening.table.stakes(), Stakes::default());
}

#[test]
fn the_host_orders_the_seats_between_rounds() {
    let mut evening = Evening::open(json!({"game": "lcr"}), &["Ann", "Bob", "Cy", "Dee"]);
    let order = |names: &[&str]| Command::OrderSeats(request(json!({"names": names})));
    assert_eq!(evening.run("Ann", order(&["Bob"])), Err(Refusal::HostOnly));
    assert_eq!(
        evening.run("host", order(&["Bob", "Eve"])),
        Err(Refusal::NoSuchSeat)
    );
    assert!(evening.run("host", order(&["Bob", "bob"])).is_err());

    evening.run("host", order(&["dee", "Bob"])).unwrap();
    let room = evening.reloaded().room;
    let names: Vec<_> = room.seats.iter().map(|seat| seat.name.as_str()).collect();
    assert_eq!(names, ["Dee", "Bob", "Ann", "Cy"]);

    evening.start_and_play(&[]);
    assert_eq!(evening.run("host", order(&["Ann"])), Err(Refusal::InPlay));
}
