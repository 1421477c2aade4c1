//! Who owes whom.

use super::*;

#[test]
fn debts_follow_names_and_each_rounds_chip_value_until_settled() {
    let mut evening = real_lcr(&["Ann", "Bob", "Cy"]);
    evening.round(&["C", "C"]);
    assert_eq!(evening.debts(), ["Ann>Cy 100", "Bob>Cy 100"]);
    evening.seat("Cy", 3, json!({"name": "Cyrus"})).unwrap();
    evening.configure(json!({"chip_value": 50})).unwrap();
    evening.round(&["C", "C"]);
    assert_eq!(evening.debts(), ["Bob>Cyrus 150"]);
    evening.run("host", Command::Settle).unwrap();
    assert!(evening.debts().is_empty());

    let rounds = evening.replay().rounds();
    let mut record = Record::new(rounds[0].clone());
    record.push(rounds[1].clone());
    assert_eq!(
        record.to_string().parse::<Record>().unwrap().tally(),
        evening.table.results().0
    );
    assert_eq!(
        evening.seat("Ann", 1, json!({"name": "cyrus"})),
        Err(Refusal::NameTaken("Cyrus".parse().unwrap()))
    );
}

#[test]
fn a_pot_from_the_house_is_nobodys_debt_and_an_unwon_one_carries() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening
        .configure(json!({"rules": {"pot": 5, "finish": "dots"}}))
        .unwrap();
    evening.round(&["C", "C"]);
    assert!(evening.debts().is_empty());
    evening.round(&["C", "."]);
    assert_eq!(
        (
            evening.debts(),
            evening.table.results().0.standings()[0].net
        ),
        (vec!["Bob>Ann 200".to_owned()], 7)
    );
}

#[test]
fn an_unwon_pot_keeps_the_value_that_its_chips_had() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening
        .configure(json!({"rules": {"finish": "dots"}}))
        .unwrap();
    evening.round(&["C", "C"]);
    evening.configure(json!({"chip_value": 500})).unwrap();
    evening.round(&["C", "."]);
    assert_eq!(evening.debts(), ["Bob>Ann 600"]);
}

#[test]
fn settling_clears_only_the_debts_that_were_seen_and_keeps_them_on_record() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&["C"]);
    evening.round(&[]);
    let seen = evening.table.version;
    evening.play("host", "C").unwrap();
    assert_eq!(
        evening.run_at(seen, "host", Command::Settle),
        Err(Refusal::TableChanged)
    );

    evening.round(&["C"]);
    let (seen, owed) = (evening.table.version, evening.table.results().1);
    evening.join("Cy").unwrap();
    evening.run_at(seen, "host", Command::Settle).unwrap();
    assert!(!owed.is_empty() && evening.debts().is_empty());
    assert_eq!(evening.table.room.settled(), owed);
}

#[test]
fn a_chip_value_can_be_given_to_rounds_that_are_over() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.configure(json!({"chip_value": 0})).unwrap();
    evening.round(&["C"]);
    evening.configure(json!({"chip_value": 5000})).unwrap();
    assert!(evening.debts().is_empty() && evening.table.can_revalue());
    evening.configure(json!({"revalue": true})).unwrap();
    assert_eq!(evening.debts(), ["Ann>Bob 5000"]);
    evening
        .configure(json!({"chip_value": 50, "revalue": true}))
        .unwrap();
    assert_eq!(evening.debts(), ["Ann>Bob 50"]);
}

#[test]
fn a_debt_keeps_its_currency() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&["C"]);
    evening.configure(json!({"currency": "€"})).unwrap();
    evening.round(&["C"]);
    let signs: Vec<_> = evening
        .table
        .results()
        .1
        .into_iter()
        .map(|debt| (debt.currency, debt.amount))
        .collect();
    assert_eq!(signs, [("$".into(), 100), ("€".into(), 100)]);
}

#[test]
fn a_bot_neither_owes_nor_is_owed() {
    let mut evening = real_lcr(&["Ann", "Bob", "Pip"]);
    evening.seat("host", 3, json!({"bot": "casual"})).unwrap();
    evening.round(&["C", "C"]);
    assert_eq!(
        (
            evening.debts().len(),
            evening.table.results().0.standings().len()
        ),
        (0, 3)
    );
}
