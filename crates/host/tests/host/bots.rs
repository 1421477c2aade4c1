//! Bots, timers, their pace, and the analysis that a host asks for.

use dicecup_host::Host;
use dicecup_rules::{Move, Name, Next};
use dicecup_table::{Command, Mover, Refusal};
use serde_json::json;

use crate::shell::Shell;

#[test]
fn the_timer_and_bots_move_for_those_who_walk_off() {
    let mut shell = Shell::ann_and_bob(json!({"game": "neighbor", "timer": 15}));
    assert_eq!(shell.wait(), (15_000, Some(Mover::Timer)));
    shell.change_seat("host", 2, json!({"bot": "best"}));
    assert_eq!(shell.next_wake(), Some(15_100));
    shell.change_seat("Bob", 2, json!({"bot": null}));
    assert_eq!(shell.next_wake(), Some(30_000));
    shell.make_move("Bob", "roll").unwrap();

    shell.run("host", Command::RemoveSeat { seat: 1 }).unwrap();
    assert_eq!(shell.make_move("Ann", "roll"), Err(Refusal::Stranger));
    assert_eq!(shell.wait(), (15_100, Some(Mover::Bot)));
    shell.join("Cy");
    shell.make_move("host", "abandon").unwrap();
    assert_eq!(shell.next_wake(), None);
    shell.start_round();
    let players = shell.latest().round.players();
    let names: Vec<&str> = players.iter().map(Name::as_str).collect();
    assert_eq!(names, ["Bob", "Cy"]);
}

#[test]
fn a_timer_that_ran_out_plays_the_rest_of_the_turn() {
    let settings = json!({"game": "421", "timer": 15, "rules": {"start": "10, 11"}});
    let mut shell = Shell::ann_and_bob(settings);
    assert_eq!(shell.wait(), (15_000, Some(Mover::Timer)));
    assert_eq!(shell.wait(), (15_100, Some(Mover::Timer)));
}

#[test]
fn clocks_do_not_count_the_time_that_the_table_was_not_run() {
    let mut shell = Shell::ann_and_bob(json!({"game": "neighbor", "timer": 15}));
    shell.now = 3_600_000;
    shell.host = Host::new(shell.host.table().clone(), &shell.context());
    assert_eq!(shell.wait(), (3_615_000, Some(Mover::Timer)));
}

#[test]
fn a_player_takes_over_unless_the_host_objects() {
    let mut shell = Shell::real_blitz(json!({}));
    shell.run("Bob", Command::ClaimHost).unwrap();
    shell.run("host", Command::ClaimHost).unwrap();
    assert_eq!(shell.next_wake(), None);
    shell.run("Bob", Command::ClaimHost).unwrap();
    assert_eq!(shell.wait(), (30_000, None));
    assert_eq!(shell.make_move("host", "abandon"), Err(Refusal::HostOnly));
    assert_eq!(shell.make_move("Bob", "abandon"), Ok(()));
}

#[test]
fn bots_rest_after_the_store_has_failed() {
    let mut shell = Shell::bot_and_bob(json!({"game": "lcr", "rules": {"first": 1}}));
    shell.host.pause_after_failure(100);
    assert_eq!(shell.wait(), (1100, Some(Mover::Bot)));
}

#[test]
fn the_host_sets_the_pace() {
    for (pace, pause) in [("slow", 160), ("auto", 100), ("quick", 50), ("fastest", 20)] {
        let shell = Shell::ann_and_bob(json!({"game": "lcr", "pace": pace, "roll_for_all": true}));
        assert_eq!(shell.next_wake(), Some(pause));
    }
}

#[test]
fn somebody_who_plays_only_bots_hardly_waits() {
    let mut shell = Shell::bot_and_bob(json!({"game": "blitz", "rules": {"first": 2}}));
    shell.make_move("Bob", "0").unwrap();
    assert_eq!(shell.next_wake(), Some(5));
}

#[test]
fn the_best_bot_waits_for_its_analysis() {
    let rules = json!({"first": 1, "target": 1500});
    let mut shell = Shell::bot_and_bob(json!({"game": "blitz", "rules": rules}));
    shell.make_move("host", "1 5 3 5 2").unwrap();
    assert!(shell.host.poll_job(false).is_none());
    shell.change_seat("host", 1, json!({"bot": "best"}));
    let job = shell.host.poll_job(false).unwrap();
    assert_eq!(shell.next_wake(), None);
    assert!(shell.host.poll_job(false).is_none());

    shell.finish(&job);
    shell.wait();
    let round = &shell.latest().round;
    // The casual bot would keep 1 5 5.
    assert_eq!(round.moves()[1], Move::Keep("1".parse().unwrap()));
    assert!(matches!(round.position().next(), Next::Roll { .. }));
    assert!(shell.next_wake().is_some());
}

#[test]
fn odds_are_for_watchers_and_advice_is_never_of_another_move() {
    let mut shell = Shell::real_blitz(json!({"hints": true}));
    shell.make_move("Ann", "1 5 3 5 2").unwrap();
    assert!(shell.host.poll_job(false).is_none());
    let job = shell.host.poll_job(true).unwrap();
    shell.finish(&job);
    let advice = shell.host.view().advice().unwrap();
    assert_eq!(advice.choices[0].text, "keep 1");
    assert!(shell.host.poll_job(true).is_none());

    shell.make_move("Ann", "keep 1").unwrap();
    let late = shell.host.poll_job(true).unwrap();
    shell.make_move("Ann", "1 2 3 4").unwrap();
    assert!(shell.host.poll_job(true).is_none(), "one job at a time");
    shell.finish(&late);
    assert!(shell.host.view().advice().is_none());
    assert!(shell.host.view().odds().is_some());
    assert!(shell.host.poll_job(true).is_some());
}
