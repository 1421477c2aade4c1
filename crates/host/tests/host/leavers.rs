//! With real dice the table moves for no person, whatever becomes of their seat.

use dicecup_table::{Command, Mover};
use serde_json::json;

use crate::shell::{Shell, from_json, opening_entry};

fn remove(shell: &mut Shell, seat: usize) {
    shell.run("host", Command::RemoveSeat { seat }).unwrap();
}

#[test]
fn a_bot_finishes_for_a_leaver_only_with_virtual_dice() {
    for game in ["lcr", "421", "neighbor", "blitz"] {
        let mut real = Shell::ann_and_bob(json!({"game": game, "rolls": "real"}));
        let mut virtual_dice = Shell::ann_and_bob(json!({"game": game}));
        for seat in [1, 2] {
            remove(&mut real, seat);
            remove(&mut virtual_dice, seat);
        }
        assert_eq!(real.next_wake(), None, "{game}");
        assert_eq!(virtual_dice.wait().1, Some(Mover::Bot), "{game}");
    }
}

#[test]
fn a_stand_in_rests_while_the_dice_are_real() {
    let mut shell = Shell::open(&opening_entry(
        json!({"game": "lcr", "rules": {"first": 1}}),
    ));
    shell.join("Ann");
    shell.join("Bob");
    shell.change_seat("Ann", 1, json!({"bot": "casual"}));
    let real_dice = Command::Configure(from_json(json!({"rolls": "real"})));
    shell.run("host", real_dice).unwrap();
    shell.start_round();
    assert_eq!(shell.next_wake(), None);

    remove(&mut shell, 1);
    shell.change_seat("host", 1, json!({"open": true}));
    assert_eq!(shell.next_wake(), None);
    shell.make_move("host", "L C R").unwrap();
}

#[test]
fn a_bots_own_seat_plays_with_real_dice_even_once_it_is_removed() {
    let settings = json!({"game": "lcr", "rules": {"first": 1}});
    for is_removed in [false, true] {
        let mut shell = Shell::bot_and_bob(settings.clone());
        if is_removed {
            remove(&mut shell, 1);
        }
        assert_eq!(shell.wait().1, Some(Mover::Bot));
    }
}
