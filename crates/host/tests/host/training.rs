//! The coach's verdicts, awards, drills and the card.

use dicecup_host::trainer::{Card, DrillRequest, settings_at};
use dicecup_odds::{Analyst, Budget};
use dicecup_rules::{Next, Record, Setup};
use serde_json::json;

use crate::shell::Shell;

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
    let (seat, verdict) = feedback.verdict.as_ref().unwrap();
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
    assert_eq!(
        awards,
        [("luckiest", 1), ("boldest", 0), ("turning-point", 1)]
    );
    assert_eq!(feedback.grades.len(), 1);
    assert_eq!(feedback.grades[0].seat, 0);
    assert_eq!(feedback.grades[0].mistakes.len(), 1);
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
