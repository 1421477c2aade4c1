//! Evenings of random commands, from anybody, in any order.

use std::collections::HashMap;

use dicecup_rules::{Ending, Face, Game, Move, Next, Record, Rolls, Round};
use dicecup_table::{
    Change, Command, Device, Entropy, NewMove, NewSeat, Replay, Table,
    records::{Facts, TurnsByKey},
};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};
use serde_json::{Value, json};

use crate::shell::{CONTEXT, Shell, from_json, opening_entry};

const EVENINGS: usize = 40;
const ATTEMPTS_PER_EVENING: usize = 400;
const DEVICES: [&str; 5] = ["host", "a", "b", "c", "d"];
const NAMES: [&str; 8] = ["Ann", "ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"];

#[test]
fn whatever_people_do_the_books_balance_the_log_replays_and_play_can_go_on() {
    let rng = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[5; 32]);
    let mut finished_rounds = 0;
    let mut debts_seen = 0;
    for _ in 0..EVENINGS {
        let opening = opening_entry(short_game(rng));
        let mut shell = Shell::open(&opening);
        let mut stored = Stored::default();
        stored.log.push(opening.to_json());
        for _ in 0..ATTEMPTS_PER_EVENING {
            shell.now += rng.random_range(0..300);
            let Some(change) = any_change(rng, &shell) else {
                continue;
            };
            stored.add(&change);
            shell.host.commit(change);
            assert_debts_balance(shell.host.table());
            assert_not_stuck(rng, &shell);
            let debts = shell.host.table().book.debts();
            debts_seen += debts.len();
        }
        let rounds = assert_log_replays(&stored, shell.host.table());
        for round in &rounds {
            assert_chips_balance(round);
        }
        finished_rounds += rounds.iter().filter(|round| round.net().is_some()).count();
    }
    assert!(
        finished_rounds > 100 && debts_seen > 100,
        "{finished_rounds} rounds and {debts_seen} debts prove little"
    );
}

/// What a store would hold of one table.
#[derive(Default)]
struct Stored {
    log: Vec<String>,
    facts: Vec<Facts>,
    turns: TurnsByKey,
}

impl Stored {
    fn add(&mut self, change: &Change) {
        self.log.push(change.entry.to_json());
        let json = change.additions.facts.to_json();
        self.facts.push(Facts::read(0, json.as_bytes()).unwrap());
        for turns in &change.additions.turns {
            self.turns.insert(turns.key, turns.clone());
        }
    }
}

fn pick<T: Clone>(rng: &mut TestRng, options: &[T]) -> T {
    options[rng.random_range(0..options.len())].clone()
}

/// The change that a bot, a timer or a random command makes; `None` if the command is refused.
fn any_change(rng: &mut TestRng, shell: &Shell) -> Option<Change> {
    let table = shell.host.table();
    let context = shell.context();
    let anybody = Device::of(pick(rng, &DEVICES));
    let command = any_command(rng, table);
    // Most commands come from the host, or nearly all would be refused.
    let sender = if matches!(command, Command::Join(_)) || rng.random_ratio(1, 4) {
        &anybody
    } else {
        &table.room.host
    };
    if let Some(due) = shell.host.wake(&context).unwrap()
        && rng.random()
    {
        return Some(due);
    }
    shell.host.command(sender, &command, None, &context).ok()?
}

/// The settings of a game whose rounds are soon over.
fn short_game(rng: &mut TestRng) -> Value {
    let game = pick(rng, Game::ALL);
    let mut rules = json!({});
    for (key, value) in [("chips", 1), ("target", 500), ("tokens", 3)] {
        if game.house_rules().iter().any(|rule| rule.key == key) {
            rules[key] = json!(value);
        }
    }
    if game.is_for_points() {
        rules["referee"] = json!(rng.random_ratio(2, 3));
    }
    json!({"game": game.name(), "rules": rules})
}

fn move_command(table: &Table, text: &str) -> Command {
    Command::Move(NewMove {
        version: table.version,
        text: text.to_owned(),
    })
}

/// A move that the round takes from whoever may make it.
fn legal_move(rng: &mut TestRng, table: &Table) -> Command {
    let Some(current) = table.in_play() else {
        return move_command(table, "roll");
    };
    let position = current.round.position();
    let text = match position.next() {
        _ if !current.has_referee() => {
            pick(rng, &["35", "-60", "0", "adjust 1 -5", "result"]).into()
        }
        Next::Roll { dice, .. } if current.round.notes().rolls == Rolls::Real => {
            let faces = (0..dice).map(|_| pick(rng, &Face::ALL));
            Move::Roll(faces.collect()).to_string()
        }
        Next::Choice { .. } => pick(rng, &position.choices()).to_string(),
        _ => "roll".to_owned(),
    };
    move_command(table, &text)
}

/// `places`, with a number for each seat of the round in play.
fn any_places(rng: &mut TestRng, table: &Table) -> String {
    let seats = table
        .in_play()
        .map_or(0, |current| current.round.players().len());
    let mut text = "places".to_owned();
    for _ in 0..seats {
        text += &format!(" {}", rng.random_range(1..4));
    }
    text
}

fn any_command(rng: &mut TestRng, table: &Table) -> Command {
    let seat = rng.random_range(0..=table.room.seats.len());
    let name = pick(rng, &NAMES);
    let yes: bool = rng.random();
    let seat_changes = [
        json!({ "name": name }),
        json!({"bot": yes.then_some("random")}),
        json!({ "auto": yes }),
        json!({ "out": yes }),
        json!({ "open": yes }),
        json!({ "host": yes }),
        json!({"open": true, "host": true}),
        json!({"position": rng.random_range(0..5)}),
    ];
    let settings = [
        short_game(rng),
        json!({"rules": { "first": name }}),
        json!({"rolls": if yes { "real" } else { "virtual" }}),
        json!({"timer": rng.random_range(0..2)}),
        json!({ "locked": yes }),
        json!({"chip_value": 25 * rng.random_range(0..4), "revalue": yes}),
        json!({"currency": pick(rng, &["$", "€"]), "revalue": yes}),
    ];
    // About half of the commands are moves, so that rounds come to an end.
    match rng.random_range(0..40) {
        0..4 => Command::Join(NewSeat {
            name: name.into(),
            out: yes && seat == 0,
            ..NewSeat::default()
        }),
        4..9 => Command::ChangeSeat {
            seat,
            change: from_json(pick(rng, &seat_changes)),
        },
        9..12 => Command::Configure(from_json(pick(rng, &settings))),
        12 => Command::RemoveSeat { seat },
        13 => Command::AddEntropy(Entropy {
            commit: table.room.next_commit(),
            entropy: "ab".into(),
        }),
        14 => pick(
            rng,
            &[Command::ClaimHost, Command::WithdrawClaim, Command::Settle],
        ),
        15 => move_command(table, pick(rng, &["undo", "undo", "abandon"])),
        16..19 => Command::Start(Default::default()),
        19 if yes => move_command(table, "no-referee"),
        19 => move_command(table, &any_places(rng, table)),
        _ => legal_move(rng, table),
    }
}

/// What is `stored` loads as the table that was `played`. It gives that table's rounds.
fn assert_log_replays(stored: &Stored, played: &Table) -> Vec<Round> {
    let entries = (1..).zip(stored.log.iter().map(String::as_bytes));
    let mut loaded = Replay::new(|_| None)
        .read(entries)
        .unwrap()
        .table()
        .unwrap();
    loaded.add_facts(&stored.facts).unwrap();
    assert_eq!(loaded.version, played.version);
    assert_eq!(loaded.room, played.room);
    assert_eq!(loaded.book.tally(), played.book.tally());
    assert_eq!(loaded.book.debts(), played.book.debts());
    let Some(latest) = &played.latest_round else {
        return Vec::new();
    };
    assert_eq!(loaded.latest_round.unwrap().round, latest.round);

    // The library counts a game file's rounds by itself, and knows people only by their names.
    let record: Record = played.game_file(&stored.turns).unwrap().parse().unwrap();
    assert_eq!(record.last().moves(), latest.round.moves());
    let mut in_file = HashMap::new();
    let tally = record.tally();
    for line in tally.standings() {
        let counts = [line.played, line.won, line.lost].map(i64::from);
        in_file.insert(&line.name, [counts[0], counts[1], counts[2], line.net]);
    }
    let mut in_book = HashMap::new();
    for line in played.book.tally() {
        let sums: &mut [i64; 4] = in_book.entry(&line.name).or_default();
        let figures = [
            line.rounds as i64,
            line.won as i64,
            line.lost as i64,
            line.net,
        ];
        for (sum, figure) in sums.iter_mut().zip(figures) {
            *sum += figure;
        }
    }
    assert_eq!(in_file, in_book);
    record.into_rounds()
}

/// In a round that somebody won, the players together gain just the pot that it started with.
fn assert_chips_balance(round: &Round) {
    if let Some(Ending::Winner(_)) = round.position().ending()
        && let Some(net) = round.net()
    {
        let pot = i64::from(round.setup().rules().pot());
        assert_eq!(net.iter().sum::<i64>(), pot, "{round:?}");
    }
}

/// Settling pays exactly what is shown, and nobody both pays and is paid in one currency.
fn assert_debts_balance(table: &Table) {
    let debts = table.book.debts();
    for debt in debts {
        assert!(debt.amount > 0);
        let mut same_currency = debts.iter().filter(|other| other.currency == debt.currency);
        assert!(same_currency.all(|other| other.from != debt.to));
    }
    let settling = table.run(&table.room.host, &Command::Settle, None, &CONTEXT);
    if let Some(change) = settling.unwrap() {
        let debts_left = change.table.book.debts();
        assert!(debts_left.is_empty());
        assert!(change.table.book.settled().ends_with(debts));
    }
}

/// The table will move by itself, or the host can make the move or start the round.
fn assert_not_stuck(rng: &mut TestRng, shell: &Shell) {
    let table = shell.host.table();
    let command = match table.in_play() {
        Some(_) if shell.next_wake().is_some() => return,
        Some(_) => legal_move(rng, table),
        None if needs_another_lineup(table) => return,
        None => Command::Start(Default::default()),
    };
    let outcome = table.run(&table.room.host, &command, None, &shell.context());
    assert_eq!(outcome.err(), None, "{:?}", table.room);
}

/// Whether the game is not for this number of players or for bots, or whoever is to start it is not
/// here. The host is told so, and can mend each.
fn needs_another_lineup(table: &Table) -> bool {
    let room = &table.room;
    let allowed_players = room.plan.rules.game().players();
    if !allowed_players.contains(&room.lineup().count()) {
        return true;
    }
    if !room.plan.rules.has_referee() && room.lineup().any(|player| player.bot.is_some()) {
        return true;
    }
    match &room.plan.first {
        Some(first) => room.named(&first.parse().unwrap()).is_none(),
        None => false,
    }
}
