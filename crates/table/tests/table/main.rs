//! A table over an evening, without any server.

mod debts;
mod fair_dice;
mod paper;
mod people;

use dicecup_rules::Record;
use dicecup_table::{
    Command, Context, Device, Entropy, Entry, Mover, NewMove, NewSeat, Refusal, Replay, Table, fair,
};
use serde_json::{Value, json};

const CONTEXT: Context = Context {
    day_of: |_| None,
    now: 0,
    seed_for: &|_| fair::Seed::new([9; 32]),
    commits: true,
    max_moves: 1000,
    pace: 100,
    takeover: 30_000,
};

/// A table with its log, which goes through JSON as it does in a database.
struct Evening {
    table: Table,
    log: Vec<Entry>,
}

impl Evening {
    fn from(entries: Vec<Entry>) -> Evening {
        let mut evening = Evening {
            table: Table::load(1, &entries[0]).unwrap(),
            log: entries[..1].to_vec(),
        };
        entries[1..].iter().for_each(|entry| evening.store(entry));
        evening
    }

    fn open(settings: Value, guests: &[&str]) -> Evening {
        let mut evening = Evening::from(
            Table::open(
                &Device::of("host"),
                &serde_json::from_value(settings).unwrap(),
                &CONTEXT,
            )
            .unwrap(),
        );
        guests.iter().for_each(|name| evening.join(name).unwrap());
        evening
    }

    fn store(&mut self, entry: &Entry) {
        self.log
            .push(serde_json::from_str(&serde_json::to_string(entry).unwrap()).unwrap());
        self.table.apply(self.log.last().unwrap()).unwrap();
    }

    fn run(&mut self, who: &str, command: Command) -> Result<(), Refusal> {
        self.table
            .run(&Device::of(who), &command, None, &CONTEXT)
            .map(|change| change.iter().for_each(|change| self.store(&change.entry)))
    }

    fn join(&mut self, name: &str) -> Result<(), Refusal> {
        self.run(
            name,
            Command::Join(NewSeat {
                name: name.into(),
                ..NewSeat::default()
            }),
        )
    }

    fn play(&mut self, who: &str, text: &str) -> Result<(), Refusal> {
        self.run(
            who,
            Command::Move(NewMove {
                version: self.table.version,
                text: text.into(),
            }),
        )
    }

    fn round(&mut self, moves: &[&str]) {
        self.run("host", Command::Start(Default::default()))
            .unwrap();
        moves
            .iter()
            .for_each(|text| self.play("host", text).unwrap());
    }

    fn seat(&mut self, who: &str, seat: usize, change: Value) -> Result<(), Refusal> {
        self.run(
            who,
            Command::ChangeSeat {
                seat,
                change: serde_json::from_value(change).unwrap(),
            },
        )
    }

    fn configure(&mut self, settings: Value) -> Result<(), Refusal> {
        self.run(
            "host",
            Command::Configure(serde_json::from_value(settings).unwrap()),
        )
    }

    /// A command from somebody whose screen showed the version `seen`.
    fn run_at(&mut self, seen: u64, who: &str, command: Command) -> Result<(), Refusal> {
        let change = self
            .table
            .run(&Device::of(who), &command, Some(seen), &CONTEXT)?;
        change.iter().for_each(|change| self.store(&change.entry));
        Ok(())
    }

    fn replay(&self) -> Replay {
        let rows: Vec<String> = self.log.iter().map(Entry::to_json).collect();
        Replay::new(|_| None)
            .read((1..).zip(rows.iter().map(String::as_bytes)))
            .unwrap()
    }

    fn debts(&self) -> Vec<String> {
        self.table
            .results()
            .1
            .iter()
            .map(|debt| format!("{}>{} {}", debt.from, debt.to, debt.amount))
            .collect()
    }
}

fn real_lcr(guests: &[&str]) -> Evening {
    Evening::open(
        json!({"game": "lcr", "rules": {"chips": 1}, "rolls": "real", "chip_value": 100}),
        guests,
    )
}

#[test]
fn undoing_the_last_move_takes_the_result_back() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&["C"]);
    assert!(matches!(
        evening.play("Bob", "undo"),
        Err(Refusal::NotYours(_))
    ));
    evening.play("Ann", "undo").unwrap();
    assert!(evening.debts().is_empty() && evening.table.results().0.standings().is_empty());
    assert_eq!(evening.play("host", "undo"), Err(Refusal::NothingToUndo));
}

#[test]
fn a_table_loads_from_its_latest_round_alone() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&["C"]);
    evening.round(&["."]);
    let start = evening
        .log
        .iter()
        .rposition(|entry| entry.starts_round().is_some())
        .unwrap();
    let mut loaded = Table::load(start as u64 + 1, &evening.log[start]).unwrap();
    loaded.apply(&evening.log[start + 1]).unwrap();
    assert_eq!(
        (loaded.version, loaded.results()),
        (evening.table.version, evening.table.results())
    );
    assert_eq!(
        loaded.play.unwrap().round,
        evening.table.play.unwrap().round
    );
}

#[test]
fn virtual_dice_cannot_be_named_or_undone_and_the_seed_waits_for_the_end() {
    let mut evening = Evening::open(json!({"game": "neighbor"}), &["Ann", "Bob"]);
    let commit = evening.table.room.next_commit();
    evening
        .run(
            "Ann",
            Command::AddEntropy(Entropy {
                commit: commit.clone(),
                entropy: "C0FFEE".into(),
            }),
        )
        .unwrap();
    evening.round(&["roll"]);
    assert_eq!(evening.play("Bob", "1 1 1"), Err(Refusal::VirtualDice));
    assert_eq!(evening.play("host", "undo"), Err(Refusal::NothingToUndo));
    assert_eq!(
        fair::check(&evening.table.play.as_ref().unwrap().round),
        Err(fair::Doubt::InPlay)
    );
    evening.play("host", "abandon").unwrap();
    assert_eq!(evening.play("host", "undo"), Err(Refusal::NothingToUndo));
    let round = evening.table.play.unwrap().round;
    assert_eq!(
        (
            fair::check(&round).unwrap().rolls,
            &round.notes().commit,
            &*round.notes().entropy[0]
        ),
        (1, &Some(commit), "c0ffee")
    );
}

#[test]
fn a_move_is_stale_only_where_the_round_has_changed() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&[]);
    let answer = Command::Move(NewMove {
        version: evening.table.version,
        text: ".".into(),
    });
    evening.join("Cy").unwrap();
    evening.run("Ann", answer.clone()).unwrap();
    assert_eq!(evening.run("Ann", answer), Err(Refusal::RoundChanged));
    assert_eq!(
        evening.run(
            "Bob",
            Command::Move(NewMove {
                version: 99,
                text: ".".into()
            })
        ),
        Err(Refusal::RoundChanged)
    );
}

#[test]
fn an_imported_game_goes_on_with_a_fresh_seed() {
    let file =
        b"game = lcr; players = Ann, Bob; chips = 1; C; game = neighbor; rolls = virtual; bots = Bob: best; 1 2 3";
    let mut evening =
        Evening::from(Table::import(&Device::of("host"), file, None, &CONTEXT).unwrap());
    evening.play("host", "roll").unwrap();
    evening.play("host", "abandon").unwrap();
    let checked = fair::check(&evening.table.play.as_ref().unwrap().round).unwrap();
    assert_eq!(
        (
            checked.rolls,
            checked.unchecked,
            evening.table.results().0.standings()[1].won
        ),
        (1, 1, 1)
    );

    let house_rules = Evening::from(
        Table::import(
            &Device::of("host"),
            b"game = blitz\ntarget = 3000",
            None,
            &CONTEXT,
        )
        .unwrap(),
    );
    assert!(house_rules.table.room.seats.is_empty() && house_rules.table.play.is_none());
    assert_eq!(
        house_rules.table.room.plan.rules.get("target").unwrap(),
        "3000"
    );
}

#[test]
fn undos_keep_who_moved_and_have_a_limit_like_changes() {
    let mut evening = real_lcr(&["Ann", "Bob"]);
    evening.round(&["."]);
    let undos = std::iter::repeat_with(|| {
        evening
            .play("Bob", ".")
            .and_then(|()| evening.play("Bob", "undo"))
    });
    assert_eq!(undos.take_while(Result::is_ok).count(), 200);
    assert_eq!(
        evening.table.play.as_ref().unwrap().recap.recent_moves[0].by,
        Mover::Host
    );
    let changes = (0..).map(|count| evening.configure(json!({"locked": count % 2 == 0})));
    assert_eq!(changes.take_while(Result::is_ok).count(), 2000);
}

#[test]
fn a_timer_starts_when_it_is_switched_on() {
    let mut evening = Evening::open(
        json!({"game": "lcr", "rules": {"players": "Ann, Bob", "first": "“Ann”"}}),
        &[],
    );
    evening.round(&["Ann: roll"]);
    let command = Command::Configure(serde_json::from_value(json!({"timer": 2})).unwrap());
    let change = evening
        .table
        .run(
            &Device::of("host"),
            &command,
            None,
            &Context {
                now: 9000,
                ..CONTEXT
            },
        )
        .unwrap()
        .unwrap();
    assert_eq!(change.table.deadline(), Some(11_000));
}

#[test]
fn an_uploaded_header_keeps_who_starts_and_the_head_start() {
    let file = b"game = lcr\nplayers = Ann, Bob, Cy\nfirst = Bob\nstart = 3,3,5";
    let mut evening =
        Evening::from(Table::import(&Device::of("host"), file, None, &CONTEXT).unwrap());
    if evening.table.in_play().is_none() {
        evening.round(&[]);
    }
    let setup = evening.table.play.unwrap().round.setup().clone();
    assert_eq!(
        &setup,
        str::from_utf8(file)
            .unwrap()
            .parse::<Record>()
            .unwrap()
            .last()
            .setup()
    );
    Table::import(
        &Device::of("host"),
        b"game = lcr\nfirst = Ann\nstart = 3,3,5",
        None,
        &CONTEXT,
    )
    .unwrap();
}
