//! The coach's word afterwards, awards, drills, the card, and the pace of bots.

use dicecup_host::trainer::{Card, Request, settings_at};
use dicecup_odds::{Analyst, Budget};
use dicecup_rules::{Next, Record, Setup};
use serde_json::json;

use super::{Shell, real_blitz};

impl Shell {
    fn make_all(&mut self, moves: &str) {
        moves
            .split("; ")
            .for_each(|text| self.make("host", text).unwrap());
        while let Some(job) = self.host.poll_job(true) {
            self.finish(&job);
        }
    }
}

#[test]
fn the_coach_says_afterwards_what_a_choice_cost_and_what_it_risked() {
    let mut shell = real_blitz(json!({"verdicts": true}));
    shell.make_all("500; 500; 1 1 5 5 2; keep 1 1 5 5; 3");
    let view = shell.host.view().clone();
    let (seat, verdict) = view.feedback().unwrap().verdict.as_ref().unwrap();
    let risk = verdict.played.risk.unwrap();
    assert_eq!(
        (
            *seat,
            verdict.better.as_ref().unwrap().choice.as_str(),
            risk.dice,
            risk.points
        ),
        (0, "bank 1 1 5 5", 1, 300)
    );
    assert!(verdict.exact && verdict.cost > 0.01 && (risk.chance - 2.0 / 3.0).abs() < 1e-12);

    shell.make("host", "undo").unwrap();
    assert!(shell.host.view().feedback().is_none());
    shell.make_all("3; 1000");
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
    assert_eq!(
        feedback
            .grades
            .iter()
            .map(|grade| (grade.seat, grade.mistakes.len()))
            .collect::<Vec<_>>(),
        [(0, 1)]
    );
}

#[test]
fn a_drill_is_the_very_position_of_its_choice() {
    let mut choices = 0;
    for file in [
        "game = zilch; players = 3; 1; 6; 2; 0; 400; 0; 1 1 1 2 3 4; keep 1; 5 2 3 4 4; keep 5",
        "game = blitz; players = 2; piggyback = on; first = 2; 500; 600; 1 5 2 3 3; bank; pick-up; 1 2 3; bank",
        "game = 421; players = 3; start = 7, 7, 7; 6 4 1; keep 4 1; 2; stop; 5 5 1; keep 1",
        "game = lcr-wild; players = 3; 1 1 4; take 2; take 3",
    ] {
        let round = file.parse::<Record>().unwrap().last().clone();
        let analyst = Analyst::for_setup(round.setup(), Budget::quick().solving_for(0.0));
        for (index, (before, ..)) in round
            .history()
            .enumerate()
            .filter(|(_, (before, ..))| before.choices().len() > 1)
        {
            let settings = settings_at(&round, index);
            let request = Request::read(
                settings
                    .iter()
                    .map(|(key, value)| (key.as_str(), value.as_str())),
            )
            .unwrap();
            assert_eq!(
                *request.drill(&analyst).unwrap().round.position(),
                before,
                "{settings:?}"
            );
            choices += 1;
        }
    }
    assert!(choices >= 8);
}

#[test]
fn a_fresh_drill_is_a_close_decision_and_the_card_is_a_little_worse_than_best() {
    let setup = Setup::new(
        "blitz",
        [("players", "2"), ("first", "1"), ("target", "2000")],
    )
    .unwrap();
    let analyst = Analyst::for_setup(&setup, Budget::quick());
    for seed in ["a", "b", "c"] {
        let drill = Request::read([("target", "2000"), ("seed", seed)].into_iter())
            .unwrap()
            .drill(&analyst)
            .unwrap();
        assert!(
            matches!(drill.round.position().next(), Next::Choice { .. })
                && (0.001..0.015).contains(&drill.advice.choices[1].cost)
        );
    }
    let card = Card::new(&setup, &analyst).unwrap();
    assert!(
        (0.44..0.5).contains(&card.chance) && (1e-4..0.01).contains(&card.error),
        "{} {}",
        card.chance,
        card.error
    );
}

#[test]
fn the_host_sets_the_pace_and_nobody_waits_for_bots_alone() {
    for (pace, pause) in [("slow", 160), ("auto", 100), ("quick", 50), ("fastest", 20)] {
        let shell = Shell::start(
            json!({"game": "lcr", "pace": pace, "roll_for_all": true}),
            &["Ann", "Bob"],
        );
        assert_eq!(shell.next_wake(), Some(pause));
    }
    let mut shell = real_blitz(json!({}));
    shell.seat("host", 1, json!({"bot": "casual"}));
    shell.make("host", "abandon").unwrap();
    shell
        .run("host", dicecup_table::Command::Start(Default::default()))
        .unwrap();
    shell.make("Bob", "0").unwrap();
    assert_eq!(shell.next_wake(), Some(5));
}
