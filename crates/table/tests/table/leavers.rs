//! Who plays a seat: leaving and sitting out, bots that stand in, and latecomers who go again.

use dicecup_rules::{Bot, Move, Seat};
use dicecup_table::{Command, Mover, PlayedBy, Refusal, Revision};
use serde_json::{Value, json};

use crate::evening::{CONTEXT, Evening};

/// Ann, Bob and Cy at Farkle with real dice and these `rules`, after `moves`.
fn three_at_farkle(rules: Value, moves: &[&str]) -> Evening {
    let settings = json!({"game": "farkle", "rolls": "real", "rules": rules});
    let mut evening = Evening::open(settings, &["Ann", "Bob", "Cy"]);
    evening.start_and_play(moves);
    evening
}

fn remove(evening: &mut Evening, seat: usize) {
    evening.run("host", Command::RemoveSeat { seat }).unwrap();
}

fn set_out(evening: &mut Evening, seat: usize, out: bool) {
    let change = json!({"out": out});
    evening.change_seat("host", seat, change).unwrap();
}

fn deal_in(evening: &mut Evening, name: &str) {
    let latecomer = json!({"name": name, "deal_in": true});
    evening.join_with("host", latecomer).unwrap();
}

fn undo(evening: &mut Evening) {
    evening.play("host", "undo").unwrap();
}

/// The moves, which must be the same once the log is read again.
fn moves(evening: &Evening) -> String {
    assert_eq!(*evening.round(), evening.reloaded_round());
    evening.moves()
}

fn last_entry(evening: &Evening) -> Value {
    serde_json::from_str(evening.log.last().unwrap()).unwrap()
}

/// Who has played each seat, which must be the same once the log is read again.
fn played_by(evening: &Evening) -> Vec<PlayedBy> {
    let loaded = evening.reloaded();
    let mut all = Vec::new();
    for seat in (0..evening.round().players().len()).map(Seat::from_index) {
        assert_eq!(loaded.played_by(seat), evening.table.played_by(seat));
        all.push(loaded.played_by(seat));
    }
    all
}

/// Rolls for the seat in turn in the name of `by`.
fn roll_as(evening: &mut Evening, by: Mover) {
    let change = evening.table.make(evening.latest().roll(), by, &CONTEXT);
    evening.store(change.unwrap().entry.to_json());
}

#[test]
fn a_leaver_is_skipped_in_the_entry_of_the_move_before_and_one_undo_takes_both_back() {
    for referee in [true, false] {
        let mut evening = three_at_farkle(json!({"first": 1, "referee": referee}), &[]);
        remove(&mut evening, 2);
        evening.play("Ann", "500").unwrap();
        let step = json!({"do": "move", "text": "score 500", "by": "player"});
        let skips = json!({"withdrawn": 0, "seats": [2]});
        let entry = json!({"at": 0, "step": step, "skips": skips});
        assert_eq!(last_entry(&evening), entry);
        assert_eq!(moves(&evening), "score 500; skip");

        let refused = evening.play("Cy", "undo");
        assert!(matches!(refused, Err(Refusal::NotYours(_))));
        evening.play("Ann", "undo").unwrap();
        assert_eq!(moves(&evening), "");
    }
}

#[test]
fn whoever_sits_out_in_their_turn_is_skipped_at_once_and_plays_again_when_back() {
    let mut evening = three_at_farkle(json!({"first": 1}), &[]);
    set_out(&mut evening, 1, true);
    assert_eq!(moves(&evening), "skip");
    assert_eq!(evening.play("host", "undo"), Err(Refusal::NothingToUndo));

    set_out(&mut evening, 1, false);
    remove(&mut evening, 2);
    evening.join("Bob").unwrap();
    for (who, total) in [("Cy", "500"), ("Ann", "600"), ("Bob", "700")] {
        evening.play(who, total).unwrap();
    }
    assert_eq!(evening.round().position().scores(), [600, 700, 500]);
}

#[test]
fn a_turn_under_way_is_withdrawn() {
    let turns: [&[&str]; 3] = [
        &["1 1 1 2 3 4"],
        &["1 1 1 2 3 4", "keep 1 1 1"],
        &["1 1 1 2 3 4", "keep 1 1 1", "5 2 3"],
    ];
    for turn in turns {
        let mut evening = three_at_farkle(json!({"first": 1}), &[&["500"], turn].concat());
        remove(&mut evening, 2);
        assert_eq!(moves(&evening), "score 500; skip");
    }

    let picked_up = ["500", "500", "500", "1 1 5 2 3 4", "bank", "pick-up"];
    let mut evening = three_at_farkle(json!({"first": 1, "piggyback": true}), &picked_up);
    remove(&mut evening, 2);
    assert!(moves(&evening).ends_with("bank 1 1 5; skip"));
}

#[test]
fn the_host_throws_for_first_for_a_leaver_who_is_then_skipped() {
    let mut evening = three_at_farkle(json!({}), &["2"]);
    remove(&mut evening, 2);
    assert_eq!(moves(&evening), "2");
    evening.play("host", "6").unwrap();
    evening.play("Cy", "3").unwrap();
    assert_eq!(moves(&evening), "2; 6; 3; skip");
    evening.play("Cy", "undo").unwrap();
    assert_eq!(moves(&evening), "2; 6");
}

#[test]
fn a_skip_can_end_the_final_round_and_an_undo_opens_it_again() {
    let mut evening = three_at_farkle(json!({"first": 1}), &["10000", "500"]);
    remove(&mut evening, 3);
    assert!(evening.latest().is_over());
    assert_eq!(evening.table.book.tally()[0].won, 1);
    undo(&mut evening);
    assert_eq!(moves(&evening), "score 10000");
}

#[test]
fn with_everybody_away_the_round_waits_for_the_first_who_is_back() {
    let mut evening = three_at_farkle(json!({"first": 1}), &[]);
    for seat in [3, 2, 1] {
        remove(&mut evening, seat);
    }
    assert_eq!(moves(&evening), "");
    evening.join("Cy").unwrap();
    assert_eq!(moves(&evening), "skip; skip");
}

#[test]
fn an_undo_of_a_leavers_own_turn_skips_them_and_is_still_told() {
    let mut evening = three_at_farkle(json!({"first": 1}), &["500", "600"]);
    remove(&mut evening, 2);
    undo(&mut evening);
    assert_eq!(moves(&evening), "score 500; skip");
    let undone = Revision::Undone {
        seat: Seat::from_index(1),
        mv: Move::Score(600),
    };
    assert_eq!(evening.latest().revision, Some(undone));
    undo(&mut evening);
    assert_eq!(moves(&evening), "");
}

#[test]
fn corrections_drop_and_add_skips_as_the_turns_need() {
    let mut evening = three_at_farkle(json!({"first": 1, "final-round": false}), &[]);
    remove(&mut evening, 2);
    evening.play("Ann", "1000").unwrap();
    for (number, text, corrected) in [
        (1, "10000", "score 10000"),
        (1, "none", ""),
        (1, "900", "score 900; skip"),
        (2, "600", "score 1000; score 600"),
    ] {
        evening.correct("host", number, text).unwrap();
        assert_eq!(moves(&evening), corrected);
        undo(&mut evening);
        assert_eq!(moves(&evening), "score 1000; skip");
    }

    undo(&mut evening);
    evening.play("Ann", "10000").unwrap();
    evening.correct("Ann", 1, "1000").unwrap();
    assert_eq!(moves(&evening), "score 1000; skip");
    undo(&mut evening);
    assert_eq!(moves(&evening), "score 10000");
}

#[test]
fn with_real_dice_a_persons_seat_takes_no_bot_but_a_bots_own_seat_does() {
    let mut evening = Evening::real_lcr(&["Ann", "Bob"]);
    let pip = json!({"name": "Pip", "bot": "casual"});
    evening.join_with("host", pip).unwrap();
    let to_bot = json!({"bot": "best"});
    let refused = evening.change_seat("Ann", 1, to_bot.clone());
    assert_eq!(refused, Err(Refusal::NoStandIn));
    evening.change_seat("host", 3, to_bot.clone()).unwrap();

    // The dice of the round in play count, and not those of the next.
    evening.start_and_play(&[]);
    evening.configure(json!({"rolls": "virtual"})).unwrap();
    remove(&mut evening, 1);
    for seat in [1, 2] {
        let refused = evening.change_seat("host", seat, to_bot.clone());
        assert_eq!(refused, Err(Refusal::NoStandIn));
    }
    for change in [json!({"picture": "owl"}), json!({"name": "Annie"})] {
        evening.change_seat("host", 1, change).unwrap();
        assert!(evening.table.room.seats[0].has_left());
    }
}

#[test]
fn a_stand_in_from_virtual_dice_is_not_in_a_round_with_real_ones() {
    let mut evening = Evening::open(json!({"game": "farkle"}), &["Ann", "Bob"]);
    let to_bot = json!({"bot": "best"});
    evening.change_seat("Ann", 1, to_bot).unwrap();
    evening.configure(json!({"rolls": "real"})).unwrap();
    evening.start_and_play(&[]);
    assert!(evening.round().notes().bots.is_empty());
    assert_eq!(played_by(&evening), [PlayedBy::Person; 2]);
    assert!(evening.table.can_drop_referee());
}

#[test]
fn an_undo_deals_the_latecomer_out_again() {
    let mut evening = Evening::farkle(json!({}), "2; 5; 600; 550; 100; adjust Bob -50");
    let before = evening.round().clone();
    deal_in(&mut evening, "Cy");
    assert_eq!(evening.play("Bob", "undo"), Err(Refusal::HostOnly));

    undo(&mut evening);
    let by_host = |text: &str| json!({"text": text, "by": "host"});
    let replacements = json!([
        {"at": 0, "removed": 0, "added": [by_host("2"), by_host("5")]},
        {"at": 2, "removed": 1, "added": []},
        {"at": 4, "removed": 1, "added": [by_host("adjust 2 -50")]},
    ]);
    let rewrite = json!({"replacements": replacements, "fixed": 0});
    let step = json!({"do": "dealout", "seat": 2, "first": null, "rewrite": rewrite});
    assert_eq!(last_entry(&evening)["step"], step);
    assert_eq!(evening.reloaded_round(), before);
    assert_eq!(evening.latest().revision, Some(Revision::DealtOut));
}

#[test]
fn undos_go_back_through_moves_corrections_and_latecomers_in_order() {
    let mut evening = Evening::farkle(json!({"first": 2}), "600; 550");
    let steps: [fn(&mut Evening); 5] = [
        |evening| evening.correct("host", 1, "650").unwrap(),
        |evening| deal_in(evening, "Cy"),
        |evening| deal_in(evening, "Dee"),
        |evening| evening.correct("host", 2, "500").unwrap(),
        |evening| evening.play("host", "700").unwrap(),
    ];
    let mut earlier = Vec::new();
    for step in steps {
        earlier.push(evening.round().clone());
        step(&mut evening);
    }
    while let Some(before) = earlier.pop() {
        undo(&mut evening);
        assert_eq!(evening.reloaded_round(), before);
    }
}

#[test]
fn a_released_undo_after_a_latecomer_takes_back_a_score() {
    let outcome = json!({"seat": 2, "text": "score 600"});
    let undos = [
        json!({"do": "undo", "by": "host"}),
        json!({"do": "undo", "by": "host", "outcome": outcome}),
    ];
    for step in undos {
        let mut evening = Evening::farkle(json!({"first": 1}), "500; 600");
        deal_in(&mut evening, "Cy");
        evening.store(json!({"at": 0, "step": step}).to_string());
        assert_eq!(moves(&evening), "score 500");

        // The round has as many moves again as it had when Cy came, but they are other moves.
        evening.play("Bob", "700").unwrap();
        undo(&mut evening);
        assert_eq!(moves(&evening), "score 500");
        assert_eq!(evening.round().players().len(), 3);
    }
}

#[test]
fn a_seat_is_played_by_whoever_made_its_moves() {
    use PlayedBy::{Person, PersonAndBot};
    let best = PlayedBy::Bot(Bot::Best);
    let settings = json!({"game": "lcr", "rules": {"first": 1, "chips": 10}});
    let mut evening = Evening::open(settings, &["Ann", "Bob", "Cy"]);
    let set_bot = |evening: &mut Evening, seat, bot: Option<&str>| {
        let change = json!({"bot": bot});
        evening.change_seat("host", seat, change).unwrap();
    };
    set_bot(&mut evening, 1, Some("best"));
    evening.start_and_play(&[]);
    assert_eq!(played_by(&evening), [best, Person, Person]);

    set_bot(&mut evening, 1, None);
    set_bot(&mut evening, 2, Some("best"));
    // Without a bot in the seat, this is "roll for me".
    roll_as(&mut evening, Mover::Bot);
    roll_as(&mut evening, Mover::Bot);
    roll_as(&mut evening, Mover::Timer);
    set_bot(&mut evening, 2, None);
    assert_eq!(played_by(&evening), [Person, best, Person]);

    remove(&mut evening, 3);
    roll_as(&mut evening, Mover::Player);
    roll_as(&mut evening, Mover::Host);
    roll_as(&mut evening, Mover::Bot);
    let mixed = [Person, PersonAndBot(Bot::Best), PersonAndBot(Bot::Casual)];
    assert_eq!(played_by(&evening), mixed);
}

#[test]
fn an_undone_move_does_not_count_and_a_finished_round_keeps_its_players() {
    let file = "game = farkle; players = Ann, Bob, Cy; first = 1; rolls = virtual; \
                bots = Ann: best\n5 5 5 2 3 4";
    let mut evening = Evening::import(file);
    let best = PlayedBy::Bot(Bot::Best);
    let change = json!({"bot": null});
    evening.change_seat("host", 1, change).unwrap();
    evening.play("host", "bank").unwrap();
    assert_eq!(played_by(&evening)[0], PlayedBy::PersonAndBot(Bot::Best));
    undo(&mut evening);
    assert_eq!(played_by(&evening)[0], best);

    evening.play("host", "abandon").unwrap();
    let change = json!({"bot": "best"});
    evening.change_seat("host", 2, change).unwrap();
    let people = PlayedBy::Person;
    assert_eq!(played_by(&evening), [best, people, people]);
}

#[test]
fn a_bot_that_is_dealt_in_plays_its_own_seat() {
    let mut evening = Evening::farkle(json!({"first": 1}), "500; 600; 100");
    let latecomer = json!({"name": "Pip", "bot": "best", "deal_in": true});
    evening.join_with("host", latecomer).unwrap();
    assert_eq!(played_by(&evening)[2], PlayedBy::Bot(Bot::Best));
}
