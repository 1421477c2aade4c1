//! Picks, which are shown and not stored.

use dicecup_table::{Device, Refusal};
use serde_json::json;

use crate::shell::{Shell, opening_entry};

const ANN: u32 = 1;
const CY: u32 = 3;

fn three_at_lcr() -> Shell {
    let settings = json!({"game": "lcr", "rolls": "real", "rules": {"chips": 1}});
    let mut shell = Shell::open(&opening_entry(settings));
    for name in ["Ann", "Bob", "Cy"] {
        shell.join(name);
    }
    shell.start_round();
    shell
}

#[test]
fn the_award_goes_to_whoever_has_been_right_the_longest() {
    let mut shell = three_at_lcr();
    for (who, backed) in [
        ("Bob", CY),
        ("Ann", CY),
        ("Bob", ANN),
        ("Bob", CY),
        ("Ann", CY),
    ] {
        shell.host.pick(&Device::of(who), backed).unwrap();
    }
    shell.make_move("host", "C").unwrap();
    shell.make_move("host", "C").unwrap();
    let view = shell.host.view();
    let (caller, seat) = view.crowd.first_to_call(&view.table).unwrap();
    assert_eq!((caller.name.as_str(), seat.number()), ("Ann", 3));

    let late = shell.host.pick(&Device::of("Bob"), CY);
    assert_eq!(late, Err(Refusal::NoRound));
}

#[test]
fn only_a_player_picks_and_only_somebody_else_who_plays() {
    let mut shell = three_at_lcr();
    shell.join("Dee");
    let mut pick = |who, backed| shell.host.pick(&Device::of(who), backed);
    assert_eq!(pick("Eve", ANN), Err(Refusal::Stranger));
    assert_eq!(pick("Ann", ANN), Err(Refusal::NoSuchSeat));
    assert_eq!(pick("Ann", 4), Err(Refusal::NoSuchSeat));
    assert_eq!(pick("Dee", ANN), Ok(()));
}
