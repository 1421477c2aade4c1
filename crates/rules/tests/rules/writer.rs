//! The one clean form in which game files are written.

use dicecup_rules::{Game, Record, Round, Setup};

fn round_of(name: &str) -> Round {
    Round::new(Setup::numbered(name.parse().unwrap(), 2).unwrap())
}

#[test]
fn a_header_states_every_house_rule() {
    for name in Game::names() {
        let round = round_of(name);
        let rules = round.setup().rules();
        let text = Record::new(round).to_string();
        for (key, value) in rules.settings() {
            assert!(
                text.contains(&format!("\n{key} = {value}\n")),
                "{key} in {text}"
            );
        }
    }
}

#[test]
fn any_round_reads_back_the_same_after_any_other() {
    for earlier in Game::names() {
        for later in Game::names() {
            let mut record = Record::new(round_of(earlier));
            record.push(round_of(later));
            let read_back: Record = record.to_string().parse().unwrap();
            assert_eq!(
                read_back.rounds(),
                record.rounds(),
                "{later} after {earlier}"
            );
        }
    }
}
