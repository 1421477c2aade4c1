//! Bots, timers and analysis, with the time handed in.

mod random;
mod training;

use dicecup_host::{Host, Job};
use dicecup_odds::{Analyst, Budget};
use dicecup_rules::{Move, Next};
use dicecup_table::{
    Command, Context, Device, Mover, NewMove, NewSeat, Refusal, Table, TableRound, fair::Seed,
};
use serde_json::{Value, json};

const CONTEXT: Context = Context {
    day_of: |_| None,
    now: 0,
    seed_for: &|number| Seed::numbered(1, number),
    commits: true,
    max_moves: 1000,
    pace: 100,
    takeover: 30_000,
};

/// A host whose store never fails.
struct Shell {
    host: Host,
    now: u64,
}

impl Shell {
    fn context(&self) -> Context<'static> {
        Context {
            now: self.now,
            ..CONTEXT
        }
    }

    /// A started table, at which each of the `guests` has a device of their own name.
    fn start(settings: Value, guests: &[&str]) -> Shell {
        let entries = Table::open(
            &Device::of("host"),
            &serde_json::from_value(settings).unwrap(),
            &CONTEXT,
        )
        .unwrap();
        let mut shell = Shell {
            host: Host::new(Table::load(1, &entries[0]).unwrap(), &CONTEXT),
            now: 0,
        };
        for &name in guests {
            shell
                .run(
                    name,
                    Command::Join(NewSeat {
                        name: name.into(),
                        ..NewSeat::default()
                    }),
                )
                .unwrap();
        }
        shell
            .run("host", Command::Start(Default::default()))
            .unwrap();
        shell
    }

    fn run(&mut self, who: &str, command: Command) -> Result<(), Refusal> {
        let change = self
            .host
            .command(&Device::of(who), &command, None, &self.context())?;
        change
            .into_iter()
            .for_each(|change| self.host.stored(change));
        Ok(())
    }

    fn make(&mut self, who: &str, text: &str) -> Result<(), Refusal> {
        self.run(
            who,
            Command::Move(NewMove {
                version: self.host.table().version,
                text: text.into(),
            }),
        )
    }

    fn seat(&mut self, who: &str, seat: usize, change: Value) {
        self.run(
            who,
            Command::ChangeSeat {
                seat,
                change: serde_json::from_value(change).unwrap(),
            },
        )
        .unwrap();
    }

    fn play(&self) -> &TableRound {
        self.host.table().play.as_ref().unwrap()
    }

    fn next_wake(&self) -> Option<u64> {
        self.host.next_wake(&self.context())
    }

    /// Lets the time pass until the host acts, which it must not do a moment sooner. Gives that time, and who moved last.
    fn wait(&mut self) -> (u64, Option<Mover>) {
        self.now = self.next_wake().unwrap() - 1;
        assert!(self.host.wake(&self.context()).unwrap().is_none());
        self.now += 1;
        self.host
            .stored(self.host.wake(&self.context()).unwrap().unwrap());
        (self.now, self.play().recap.last().map(|beat| beat.by))
    }

    /// Does a job as a worker would, by way of JSON.
    fn finish(&mut self, job: &Job) {
        let job: Job = serde_json::from_value(json!(job)).unwrap();
        let answer = job.work(&Analyst::for_setup(job.setup(), Budget::quick()));
        self.host
            .finish(serde_json::from_value(json!(answer)).unwrap());
    }
}

fn real_blitz(more: Value) -> Shell {
    let mut settings =
        json!({"game": "blitz", "rolls": "real", "rules": {"first": 1, "target": 1500}});
    settings
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    Shell::start(settings, &["Ann", "Bob"])
}

#[test]
fn the_timer_and_bots_move_for_those_who_walk_off() {
    let mut shell = Shell::start(json!({"game": "neighbor", "timer": 15}), &["Ann", "Bob"]);
    assert_eq!(shell.wait(), (15_000, Some(Mover::Timer)));
    shell.seat("host", 2, json!({"bot": "best"}));
    assert_eq!(shell.next_wake(), Some(15_100));
    shell.seat("Bob", 2, json!({"bot": null}));
    assert_eq!(shell.next_wake(), Some(30_000));
    shell.make("Bob", "roll").unwrap();

    shell.run("host", Command::RemoveSeat { seat: 1 }).unwrap();
    assert_eq!(shell.make("Ann", "roll"), Err(Refusal::Stranger));
    assert_eq!(shell.wait(), (15_100, Some(Mover::Bot)));
    shell
        .run(
            "Cy",
            Command::Join(NewSeat {
                name: "Cy".into(),
                ..NewSeat::default()
            }),
        )
        .unwrap();
    shell.make("host", "abandon").unwrap();
    assert_eq!(shell.next_wake(), None);
    shell
        .run("host", Command::Start(Default::default()))
        .unwrap();
    assert_eq!(
        shell
            .play()
            .round
            .players()
            .iter()
            .map(|name| name.as_str())
            .collect::<Vec<_>>(),
        ["Bob", "Cy"]
    );
}

#[test]
fn a_timer_that_ran_out_plays_the_rest_of_the_turn() {
    let mut shell = Shell::start(
        json!({"game": "421", "timer": 15, "rules": {"start": "10, 11"}}),
        &["Ann", "Bob"],
    );
    assert_eq!(
        [shell.wait(), shell.wait()],
        [(15_000, Some(Mover::Timer)), (15_100, Some(Mover::Timer))]
    );
}

#[test]
fn a_player_takes_over_unless_the_host_objects() {
    let mut shell = real_blitz(json!({}));
    shell.run("Bob", Command::ClaimHost).unwrap();
    shell.run("host", Command::ClaimHost).unwrap();
    assert_eq!(shell.next_wake(), None);
    shell.run("Bob", Command::ClaimHost).unwrap();
    assert_eq!(shell.wait().0, 30_000);
    assert_eq!(
        (shell.make("host", "abandon"), shell.make("Bob", "abandon")),
        (Err(Refusal::Stranger), Ok(()))
    );
}

#[test]
fn bots_rest_after_the_store_has_failed() {
    let mut shell = real_blitz(json!({}));
    shell.seat("Ann", 1, json!({"bot": "casual"}));
    shell.host.rest(100);
    assert_eq!(shell.wait(), (1100, Some(Mover::Bot)));
}

#[test]
fn the_best_bot_waits_for_its_analysis() {
    let mut shell = real_blitz(json!({}));
    shell.make("Ann", "1 5 3 5 2").unwrap();
    assert!(shell.host.poll_job(false).is_none());
    shell.seat("Ann", 1, json!({"bot": "best"}));
    let job = shell.host.poll_job(false).unwrap();
    assert!(shell.next_wake().is_none() && shell.host.poll_job(false).is_none());
    shell.finish(&job);
    shell.wait();
    // The casual bot keeps 1 5 5.
    assert_eq!(
        shell.play().round.moves()[1],
        Move::Keep("1".parse().unwrap())
    );
    assert!(
        matches!(shell.play().round.position().next(), Next::Roll { .. })
            && shell.next_wake().is_some()
    );
}

#[test]
fn odds_are_for_watchers_and_advice_is_never_of_another_move() {
    let mut shell = real_blitz(json!({"hints": true}));
    shell.make("Ann", "1 5 3 5 2").unwrap();
    assert!(shell.host.poll_job(false).is_none());
    let job = shell.host.poll_job(true).unwrap();
    shell.finish(&job);
    assert_eq!(
        shell.host.view().advice().unwrap().choices[0].text,
        "keep 1"
    );
    assert!(shell.host.poll_job(true).is_none());

    shell.make("Ann", "keep 1").unwrap();
    let late = shell.host.poll_job(true).unwrap();
    shell.make("Ann", "1 2 3 4").unwrap();
    assert!(
        shell.host.poll_job(true).is_none(),
        "one question at a time"
    );
    shell.finish(&late);
    assert!(shell.host.view().advice().is_none() && shell.host.view().odds().is_some());
    assert!(shell.host.poll_job(true).is_some());
}

#[test]
fn clocks_do_not_count_the_time_that_the_table_was_not_run() {
    let mut shell = Shell::start(json!({"game": "neighbor", "timer": 15}), &["Ann", "Bob"]);
    shell.now = 3_600_000;
    shell.host = Host::new(shell.host.table().clone(), &shell.context());
    assert_eq!(shell.wait(), (3_615_000, Some(Mover::Timer)));
}
