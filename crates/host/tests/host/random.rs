//! Evenings of random commands, from anybody, in any order.

use dicecup_rules::{Face, Game, Record, Round};
use dicecup_table::{Change, Entropy, Replay};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};

use super::*;

const DEVICES: [&str; 5] = ["host", "a", "b", "c", "d"];
const NAMES: [&str; 8] = ["Ann", "ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"];

fn pick<T: Clone>(rng: &mut TestRng, options: &[T]) -> T {
    options[rng.random_range(0..options.len())].clone()
}

/// Rules under which a round is soon over.
fn short_game(rng: &mut TestRng) -> Value {
    let game = pick(rng, Game::ALL);
    let rules = json!({"chips": 1, "target": 500, "tokens": 3});
    let has = |key: &str| game.house_rules().iter().any(|rule| rule.key == key);
    let rules: serde_json::Map<_, _> = rules
        .as_object()
        .unwrap()
        .clone()
        .into_iter()
        .filter(|(key, _)| has(key))
        .collect();
    json!({"game": game.name(), "rules": rules})
}

/// A move that the round takes from whoever may make it.
fn legal_move(rng: &mut TestRng, table: &Table) -> Command {
    let text = table
        .in_play()
        .map_or("roll".into(), |TableRound { round, .. }| {
            match round.position().next() {
                Next::Roll { dice, .. } if round.notes().rolls == dicecup_rules::Rolls::Real => {
                    Move::Roll((0..dice).map(|_| pick(rng, &Face::ALL)).collect()).to_string()
                }
                Next::Choice { .. } => pick(rng, &round.position().choices()).to_string(),
                _ => "roll".into(),
            }
        });
    Command::Move(NewMove {
        version: table.version,
        text,
    })
}

fn any_command(rng: &mut TestRng, table: &Table) -> Command {
    let (seat, name, yes) = (
        rng.random_range(0..=table.room.seats.len()),
        pick(rng, &NAMES),
        rng.random::<bool>(),
    );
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
    match rng.random_range(0..40) {
        0..4 => Command::Join(NewSeat {
            name: name.into(),
            out: yes && seat == 0,
            ..NewSeat::default()
        }),
        4..9 => Command::ChangeSeat {
            seat,
            change: serde_json::from_value(pick(rng, &seat_changes)).unwrap(),
        },
        9..12 => Command::Configure(serde_json::from_value(pick(rng, &settings)).unwrap()),
        12 => Command::RemoveSeat { seat },
        13 => Command::AddEntropy(Entropy {
            commit: table.room.next_commit(),
            entropy: "ab".into(),
        }),
        14 => pick(
            rng,
            &[Command::ClaimHost, Command::WithdrawClaim, Command::Settle],
        ),
        15 => Command::Move(NewMove {
            version: table.version,
            text: pick(rng, &["undo", "undo", "abandon"]).into(),
        }),
        16..19 => Command::Start(Default::default()),
        _ => legal_move(rng, table),
    }
}

fn assert_chips_balance(round: &Round) {
    let Some(net) = round.net().filter(|_| {
        matches!(
            round.position().ending(),
            Some(dicecup_rules::Ending::Winner(_))
        )
    }) else {
        return;
    };
    let pot: i64 = round
        .setup()
        .rules()
        .get("pot")
        .map_or(0, |pot| pot.parse().unwrap());
    assert_eq!(net.iter().sum::<i64>(), pot, "{round:?}");
}

/// Settling pays exactly what is shown, and nobody is on both sides.
fn assert_debts_balance(table: &Table) {
    let debts = table.results().1;
    for debt in &debts {
        assert!(
            debt.amount > 0
                && !debts
                    .iter()
                    .any(|other| other.currency == debt.currency && other.from == debt.to)
        );
    }
    if let Some(Change { table, .. }) = table
        .run(&table.room.host, &Command::Settle, None, &CONTEXT)
        .unwrap()
    {
        assert!(table.results().1.is_empty() && table.room.settled().ends_with(&debts));
    }
}

/// The host can make the move or start the round, if need be after making the lineup fit the game.
fn assert_not_stuck(rng: &mut TestRng, shell: &Shell) {
    let (table, context) = (shell.host.table(), shell.context());
    let outcome = match table.in_play() {
        Some(_) if shell.next_wake().is_some() => return,
        Some(_) => table.run(&table.room.host, &legal_move(rng, table), None, &context),
        None if !table
            .room
            .plan
            .rules
            .game()
            .players()
            .contains(&table.room.lineup().count()) =>
        {
            return;
        }
        // Or after being told that the one whom they named to start is not here.
        None if table
            .room
            .plan
            .first
            .as_ref()
            .is_some_and(|first| table.room.named(&first.parse().unwrap()).is_none()) =>
        {
            return;
        }
        None => table.run(
            &table.room.host,
            &Command::Start(Default::default()),
            None,
            &context,
        ),
    };
    assert_eq!(outcome.err(), None, "{:?}", table.room);
}

#[test]
fn whatever_people_do_the_books_balance_the_log_replays_and_play_can_go_on() {
    let (rng, mut finished, mut indebted) = (
        &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[5; 32]),
        0,
        0,
    );
    for _ in 0..40 {
        let opening = Table::open(
            &Device::of("host"),
            &serde_json::from_value(short_game(rng)).unwrap(),
            &CONTEXT,
        )
        .unwrap();
        let mut shell = Shell {
            host: Host::new(Table::load(1, &opening[0]).unwrap(), &CONTEXT),
            now: 0,
        };
        let mut log = vec![opening[0].to_json()];
        for _ in 0..400 {
            shell.now += rng.random_range(0..300);
            let (table, anybody) = (shell.host.table(), Device::of(pick(rng, &DEVICES)));
            let command = any_command(rng, table);
            let sender = if matches!(command, Command::Join(_)) || rng.random_ratio(1, 4) {
                &anybody
            } else {
                &table.room.host
            };
            let due = shell
                .host
                .wake(&shell.context())
                .unwrap()
                .filter(|_| rng.random());
            let Some(change) = due.or_else(|| {
                shell
                    .host
                    .command(sender, &command, None, &shell.context())
                    .ok()?
            }) else {
                continue;
            };
            log.push(change.entry.to_json());
            shell.host.stored(change);
            assert_debts_balance(shell.host.table());
            assert_not_stuck(rng, &shell);
            indebted += shell.host.table().results().1.len();
        }
        let replay = || {
            Replay::new(|_| None)
                .read((1..).zip(log.iter().map(String::as_bytes)))
                .unwrap()
        };
        let (played, loaded, rounds) = (
            shell.host.table(),
            replay().table().unwrap(),
            replay().rounds(),
        );
        assert_eq!(
            (loaded.version, &loaded.room, loaded.results()),
            (played.version, &played.room, played.results())
        );
        assert_eq!(rounds.last(), played.play.as_ref().map(|play| &play.round));
        rounds.iter().for_each(assert_chips_balance);
        finished += rounds.iter().filter(|round| round.net().is_some()).count();
        if !rounds.is_empty() {
            assert_eq!(
                played.record(rounds).parse::<Record>().unwrap().tally(),
                played.results().0
            );
        }
    }
    assert!(
        finished > 100 && indebted > 100,
        "{finished} rounds and {indebted} debts prove little"
    );
}
