//! Who owes whom.

use dicecup_rules::Record;
use dicecup_table::{Command, Refusal};
use serde_json::json;

use crate::evening::{Evening, request};

#[test]
fn debts_follow_names_and_each_rounds_chip_value_until_settled() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob", "Cy"]);
    evening.start_and_play(&["C", "C"]);
    assert_eq!(evening.debts(), ["Ann>Cy 100", "Bob>Cy 100"]);

    let new_name = json!({"name": "Cyrus"});
    evening.change_seat("Cy", 3, new_name).unwrap();
    evening.configure(json!({"chip_value": 50})).unwrap();
    evening.start_and_play(&["C", "C"]);
    assert_eq!(evening.debts(), ["Bob>Cyrus 150"]);

    evening.run("host", Command::Settle).unwrap();
    assert!(evening.debts().is_empty());

    let file = evening.game_file();
    let in_file = file.parse::<Record>().unwrap().tally();
    let in_file = in_file
        .standings()
        .iter()
        .map(|line| (&line.name, line.won as usize, line.net));
    let at_table = evening
        .table
        .book
        .tally()
        .iter()
        .map(|line| (&line.name, line.won, line.net));
    assert!(in_file.eq(at_table));
    assert_eq!(
        evening.change_seat("Ann", 1, json!({"name": "cyrus"})),
        Err(Refusal::NameTaken("Cyrus".parse().unwrap()))
    );
}

#[test]
fn a_pot_from_the_house_is_nobodys_debt_and_an_unwon_one_carries() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let rules = json!({"pot": 5, "finish": "dots"});
    evening.configure(json!({"rules": rules})).unwrap();
    evening.start_and_play(&["C", "C"]);
    assert!(evening.debts().is_empty());

    evening.start_and_play(&["C", "."]);
    assert_eq!(evening.debts(), ["Bob>Ann 200"]);
    let tally = evening.table.book.tally();
    assert_eq!(tally[0].net, 7);
}

#[test]
fn an_unwon_pot_keeps_the_value_that_its_chips_had() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let rules = json!({"finish": "dots"});
    evening.configure(json!({"rules": rules})).unwrap();
    evening.start_and_play(&["C", "C"]);
    evening.configure(json!({"chip_value": 500})).unwrap();
    evening.start_and_play(&["C", "."]);
    assert_eq!(evening.debts(), ["Bob>Ann 600"]);
}

#[test]
fn settling_clears_only_the_debts_that_were_seen_and_keeps_them_on_record() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    evening.start_and_play(&[]);
    let seen = evening.table.version;
    evening.play("host", "C").unwrap();
    let refused = evening.run_at(seen, "host", Command::Settle);
    assert_eq!(refused, Err(Refusal::TableChanged));

    evening.start_and_play(&["C"]);
    let seen = evening.table.version;
    let owed = evening.table.book.debts().to_vec();
    assert!(!owed.is_empty());
    evening.join("Cy").unwrap();
    evening.run_at(seen, "host", Command::Settle).unwrap();
    assert!(evening.debts().is_empty());
    assert_eq!(evening.table.book.settled(), owed);
}

#[test]
fn a_chip_value_can_be_given_to_rounds_that_are_over() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.configure(json!({"chip_value": 0})).unwrap();
    evening.start_and_play(&["C"]);
    evening.configure(json!({"chip_value": 5000})).unwrap();
    assert!(evening.debts().is_empty());
    assert!(evening.table.book.can_revalue());

    evening.configure(json!({"revalue": true})).unwrap();
    assert_eq!(evening.debts(), ["Ann>Bob 5000"]);
    let cheaper = json!({"chip_value": 50, "revalue": true});
    evening.configure(cheaper).unwrap();
    assert_eq!(evening.debts(), ["Ann>Bob 50"]);
}

#[test]
fn a_debt_keeps_its_currency() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    evening.configure(json!({"currency": "€"})).unwrap();
    evening.start_and_play(&["C"]);
    let debts = evening.table.book.debts();
    let amounts: Vec<_> = debts
        .iter()
        .map(|debt| format!("{}{}", debt.currency, debt.amount))
        .collect();
    assert_eq!(amounts, ["$100", "€100"]);
}

#[test]
fn a_bot_neither_owes_nor_is_owed() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let bot = json!({"name": "Pip", "bot": "casual"});
    evening.join_with("host", bot).unwrap();
    evening.start_and_play(&["C", "C"]);
    let tally = evening.table.book.tally();
    let debts = evening.table.book.debts();
    assert!(debts.is_empty());
    assert_eq!(tally.len(), 3);
}

#[test]
fn somebody_who_has_paid_stays_who_they_are_without_a_result() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    evening.start_and_play(&["C"]);
    evening.run("host", Command::Settle).unwrap();
    let mut name_the_loser = |name: &str| {
        let change = request(json!({"players": [{"name": name}, {"name": "Bob"}]}));
        let id = "1".to_owned();
        evening
            .run("host", Command::ChangeResult { id, change })
            .unwrap();
        evening.debts()
    };
    assert_eq!(name_the_loser("Flo"), ["Flo>Ann 100"]);
    assert!(name_the_loser("Ann").is_empty());
}
