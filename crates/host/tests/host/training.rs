//! The coach's verdicts, awards, drills and the card.

use dicecup_host::trainer::{Card, DrillRequest, settings_at};
use dicecup_odds::{Analyst, Budget, Unit};
use dicecup_rules::{Next, Record, Setup};
use serde_json::json;

use crate::shell::{Shell, opening_entry};

/// Makes `moves` as the host, and then does all the analysis that a screen would want.
fn play_and_analyse(shell: &mut Shell, moves: &str) {
    for text in moves.split("; ") {
        shell.make_move("host", text).unwrap();
    }
    while let Some(job) = shell.host.poll_job(true) {
        shell.finish(&job);
    }
}

#[test]
fn the_coach_says_afterwards_what_a_choice_cost_and_what_it_risked() {
    let mut shell = Shell::real_blitz(json!({"verdicts": true}));
    play_and_analyse(&mut shell, "500; 500; 1 1 5 5 2; keep 1 1 5 5; 3");
    let feedback = shell.host.view().feedback().unwrap();
    let (seat, verdict) = feedback.verdict(shell.host.table()).unwrap();
    assert_eq!(*seat, 0);
    assert_eq!(verdict.better.as_ref().unwrap().choice, "bank 1 1 5 5");
    assert!(verdict.exact);
    assert!(verdict.cost > 0.01);
    let risk = verdict.played.risk.unwrap();
    assert_eq!(risk.dice, 1);
    assert_eq!(risk.points, 300);
    assert!((risk.chance - 2.0 / 3.0).abs() < 1e-12);

    shell.make_move("host", "undo").unwrap();
    assert!(shell.host.view().feedback().is_none());

    play_and_analyse(&mut shell, "3; 1000");
    let feedback = shell.host.view().feedback().unwrap();
    let awards: Vec<_> = feedback
        .awards
        .iter()
        .map(|award| (award.name.as_str(), award.seat))
        .collect();
    assert_eq!(awards, [("boldest", 0), ("luckiest", 1)]);
    assert_eq!(feedback.grades.len(), 1);
    assert_eq!(feedback.grades[0].player, 1);
    assert_eq!(feedback.grades[0].mistakes.len(), 1);
}

#[test]
fn a_verdict_goes_as_soon_as_there_is_a_newer_choice() {
    let mut shell = Shell::real_blitz(json!({"verdicts": true}));
    let has_verdict = |shell: &Shell| {
        let feedback = shell.host.view().feedback().unwrap();
        feedback.verdict(shell.host.table()).is_some()
    };
    play_and_analyse(&mut shell, "1 1 5 2 3; keep 1");
    shell.make_move("host", "1 5 2 3").unwrap();
    assert!(has_verdict(&shell));
    shell.make_move("host", "keep 1").unwrap();
    assert!(!has_verdict(&shell));
}

/// Ann makes one choice, which is a mistake, and Bob wins.
const ONE_MISTAKE: &str = "500; 500; 1 1 5 5 2; keep 1 1 5 5; 3; 1000";

#[test]
fn a_round_is_graded_with_the_odds_off_but_gets_no_awards() {
    let mut shell = Shell::real_blitz(json!({"odds": false}));
    play_and_analyse(&mut shell, ONE_MISTAKE);
    let feedback = shell.host.view().feedback().unwrap();
    assert!(feedback.awards.is_empty());
    assert!(feedback.grades[0].cost > 0.01);
}

#[test]
fn a_lone_player_is_graded_in_turns() {
    let settings = json!({"game": "blitz", "rolls": "real", "rules": {"target": 1500}});
    let mut shell = Shell::open(&opening_entry(settings));
    shell.join("Ann");
    shell.start_round();
    play_and_analyse(&mut shell, "500; 1 1 5 5 2; keep 5; 2 3 4 6; 1000");
    let grade = &shell.host.view().feedback().unwrap().grades[0];
    assert_eq!(grade.unit, Unit::Turns);
    assert!(grade.cost > 0.1, "{}", grade.cost);
    assert_eq!(grade.mistakes.len(), 1);
}

#[test]
fn a_grade_comes_however_soon_the_next_round_starts() {
    for steps_before_the_start in 0..3 {
        let mut shell = Shell::real_blitz(json!({}));
        for text in ONE_MISTAKE.split("; ") {
            shell.make_move("host", text).unwrap();
        }
        let mut job = shell.host.poll_job(steps_before_the_start > 0);
        if steps_before_the_start > 1 {
            shell.finish(&job.take().unwrap());
        }
        shell.start_round();
        if let Some(job) = job {
            shell.finish(&job);
        }
        play_and_analyse(&mut shell, "500");

        let earlier = shell.host.view().earlier_feedback().unwrap();
        assert_eq!(earlier.round_number(), 1);
        assert_eq!(earlier.grades[0].mistakes.len(), 1);
    }
}

#[test]
fn only_a_persons_own_choices_are_graded() {
    let rules = json!({"first": 1, "target": 3000});
    let mut shell = Shell::ann_and_bob(json!({"game": "blitz", "rules": rules}));
    shell.change_seat("host", 1, json!({"bot": "random"}));
    let best = Analyst::for_setup(shell.latest().round.setup(), Budget::quick());
    let mut bot_choices = 0;
    while !shell.latest().is_over() {
        let position = shell.latest().round.position().clone();
        let is_anns_turn = position.next().seat().unwrap().number() == 1;
        if is_anns_turn && bot_choices < 5 {
            bot_choices += usize::from(position.choices().len() > 1);
            shell.wait();
            if bot_choices == 5 {
                shell.change_seat("Ann", 1, json!({"bot": null}));
            }
            continue;
        }
        // Ann plays best, and the host plays for Bob.
        let text = best
            .best(&position)
            .map_or("roll".into(), |mv| mv.to_string());
        let who = if is_anns_turn { "Ann" } else { "host" };
        shell.make_move(who, &text).unwrap();
    }
    assert!(best.review(&shell.latest().round).accounts[0].skill < -0.001);

    let job = shell.host.poll_job(true).unwrap();
    shell.finish(&job);
    let [grade] = &shell.host.view().feedback().unwrap().grades[..] else {
        panic!("only Ann has a grade")
    };
    assert_eq!(grade.player, 1);
    assert!(grade.cost < 1e-9, "{}", grade.cost);
}

#[test]
fn a_drill_is_the_very_position_of_its_choice() {
    let mut choices = 0;
    for file in [
        "game = zilch; players = 3; 1; 6; 2; 0; 400; 0; 1 1 1 2 3 4; keep 1; 5 2 3 4 4; keep 5",
        "game = blitz; players = 2; piggyback = on; first = 2; \
         500; 600; 1 5 2 3 3; bank; pick-up; 1 2 3; bank",
        "game = 421; players = 3; start = 7, 7, 7; 6 4 1; keep 4 1; 2; stop; 5 5 1; keep 1",
        "game = lcr-wild; players = 3; 1 1 4; take 2; take 3",
    ] {
        let round = file.parse::<Record>().unwrap().last().clone();
        let analyst = Analyst::for_setup(round.setup(), Budget::quick().solving_for(0.0));
        for (index, (before, ..)) in round.history().enumerate() {
            if before.choices().len() < 2 {
                continue;
            }
            let settings = settings_at(&round, index);
            let pairs = settings
                .iter()
                .map(|(key, value)| (key.as_str(), value.as_str()));
            let drill = DrillRequest::read(pairs).unwrap().drill(&analyst).unwrap();
            assert_eq!(*drill.round.position(), before, "{settings:?}");
            choices += 1;
        }
    }
    assert!(choices >= 8);
}

#[test]
fn a_fresh_drill_is_a_close_decision_and_the_card_is_a_little_worse_than_best() {
    let settings = [("players", "2"), ("first", "1"), ("target", "2000")];
    let setup = Setup::new("blitz", settings).unwrap();
    let analyst = Analyst::for_setup(&setup, Budget::quick());
    for seed in ["a", "b", "c"] {
        let request = DrillRequest::read([("target", "2000"), ("seed", seed)].into_iter()).unwrap();
        let drill = request.drill(&analyst).unwrap();
        assert!(matches!(drill.round.position().next(), Next::Choice { .. }));
        assert!((0.001..0.015).contains(&drill.advice.choices[1].cost));
    }
    let card = Card::new(&setup, &analyst).unwrap();
    assert!((0.44..0.5).contains(&card.chance), "{}", card.chance);
    assert!((1e-4..0.01).contains(&card.error), "{}", card.error);
}
