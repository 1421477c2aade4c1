//! Just keeping the score at a table, switching to it, and ending on places.

use dicecup_rules::{Ending, Reason, Rolls};
use dicecup_table::{Command, Refusal, records::Standings};
use serde_json::json;

use crate::evening::Evening;

/// The scores, which must be the same once the log is read again.
fn scores(evening: &Evening) -> Vec<i64> {
    assert_eq!(*evening.round(), evening.reloaded_round());
    evening.round().position().scores()
}

fn reason(refused: Result<(), Refusal>) -> Reason {
    match refused {
        Err(Refusal::Rules(error)) => error.reason().clone(),
        other => panic!("the rules did not refuse: {other:?}"),
    }
}

#[test]
fn corrections_undo_and_latecomers_work_below_zero() {
    let rules = json!({"referee": false, "start": "-5, 0"});
    let mut evening = Evening::farkle(rules, "35; -60; adjust Bob -1; 5");
    evening.correct("Ann", 1, "-15").unwrap();
    evening.correct("Bob", 2, "-70").unwrap();
    assert_eq!(scores(&evening), [-15, -71]);
    evening.play("Bob", "undo").unwrap();
    assert_eq!(scores(&evening), [-15, -61]);

    let latecomer = json!({"name": "Cy", "deal_in": true});
    evening.join_with("host", latecomer).unwrap();
    assert_eq!(scores(&evening), [-15, -61, 0]);
    assert_eq!(
        evening.moves(),
        "score -15; score -60; adjust 2 -1; skip; score 5"
    );
}

#[test]
fn the_switch_keeps_scores_and_the_starter_and_drops_the_turn_under_way() {
    let rules = json!({"three-blitzes": 1000});
    let moves = "2; 5; 5 5 5 2 3 4; bank; 600; 0; skip; 0; 50; 2 2 3 3 4 6; 1 2 3 4 6 6";
    let mut evening = Evening::farkle(rules, moves);
    assert_eq!(scores(&evening), [650, 0]);
    assert_eq!(evening.play("Ann", "no-referee"), Err(Refusal::HostOnly));

    evening.play("host", "no-referee").unwrap();
    assert_eq!(scores(&evening), [650, 0]);
    assert_eq!(
        evening.moves(),
        "score 500; score 600; blitz; skip; blitz; score 50; blitz; adjust 2 -500"
    );
    evening.play("Ann", "35").unwrap();
    assert_eq!(
        evening.play("host", "no-referee"),
        Err(Refusal::KeepsReferee)
    );

    evening.play("host", "result").unwrap();
    evening.start_and_play(&["-5"]);
    assert_eq!(scores(&evening), [-5, 0]);
}

#[test]
fn only_a_round_on_paper_without_bots_can_switch() {
    let mut chips = Evening::real_lcr(&["Ann", "Bob"]);
    chips.start_and_play(&[]);
    let mut virtual_dice = Evening::open(json!({"game": "farkle"}), &["Ann"]);
    virtual_dice.start_and_play(&[]);
    let mut with_bot = Evening::farkle(json!({"first": 1}), "500");
    let bot = json!({"name": "Pip", "bot": "casual", "deal_in": true});
    with_bot.join_with("host", bot).unwrap();

    for mut evening in [chips, virtual_dice, with_bot] {
        assert_eq!(
            evening.play("host", "no-referee"),
            Err(Refusal::KeepsReferee)
        );
    }
}

#[test]
fn a_table_without_a_referee_has_real_dice_and_no_bots() {
    let mut evening = Evening::open(json!({"game": "farkle"}), &["Ann"]);
    let bot = json!({"name": "Pip", "bot": "casual"});
    evening.join_with("host", bot.clone()).unwrap();
    evening
        .configure(json!({"rules": {"referee": false}}))
        .unwrap();
    assert_eq!(evening.table.room.options.rolls, Rolls::Real);

    let start = evening.run("host", Command::Start(Default::default()));
    assert_eq!(reason(start), Reason::BotsNeedReferee);
    evening
        .run("host", Command::RemoveSeat { seat: 2 })
        .unwrap();
    assert_eq!(
        reason(evening.join_with("host", bot)),
        Reason::BotsNeedReferee
    );
    let virtual_dice = evening.configure(json!({"rolls": "virtual"}));
    assert_eq!(reason(virtual_dice), Reason::VirtualDiceNeedReferee);

    let imported = Evening::import("game = farkle; referee = false; players = 2");
    assert_eq!(imported.table.room.options.rolls, Rolls::Real);
}

#[test]
fn the_record_book_counts_it_under_its_preset() {
    let evening = Evening::farkle(json!({"referee": false}), "35; -5; -40; 0; result");
    let named = evening.table.book.find("1").unwrap();
    let outcome = &named.outcome;
    assert_eq!(outcome.game, "farkle");
    assert!(!outcome.has_review());

    let players = Standings::of(&[named]).players;
    assert!(players.iter().all(|player| player.won == 1));
    assert!(players.iter().all(|player| player.best_score == Some(-5)));
    assert_eq!(players[0].best_turn, Some(35));
    assert_eq!(players[1].best_turn, None);
}

#[test]
fn places_are_the_hosts_to_give_and_leave_no_debts() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob", "Cy"]);
    evening.start_and_play(&["C"]);
    assert_eq!(evening.play("Bob", "places 2 1 2"), Err(Refusal::HostOnly));
    evening.play("host", "places 2 1 2").unwrap();
    assert!(evening.debts().is_empty());

    evening.correct("host", 2, "places 1 1 2").unwrap();
    assert_eq!(evening.round().position().ending(), Some(Ending::Level));
    assert_eq!(scores(&evening), [0, 1, 1]);
}

#[test]
fn a_round_that_ended_in_mid_turn_keeps_its_places_when_that_turn_is_corrected() {
    let mut evening = Evening::farkle(json!({"first": 1}), "1 1 1 2 3 4; places 2 1");
    evening.correct("host", 1, "500").unwrap();
    assert_eq!(evening.moves(), "score 500; places 2 1");
}

#[test]
fn dropping_the_referee_takes_back_virtual_dice_for_the_next_round() {
    let mut evening = Evening::farkle(json!({"first": 1}), "550");
    evening.configure(json!({"rolls": "virtual"})).unwrap();
    evening.play("host", "no-referee").unwrap();
    evening.play("host", "result").unwrap();
    evening.start_and_play(&["35"]);
    assert!(evening.latest().has_real_dice());
}
