//! A solver that knows nothing but the rules. It lists every position, and repeats their equations
//! until they hold.

use std::collections::HashMap;

use dicecup_odds::{Analyst, Budget, Fate};
use dicecup_rules::{Ending, Face, Game, Move, Next, Position, Record, Round, Seat};

use crate::support::{
    add_scaled, after, assert_all_close, assert_close, outcomes, setup, spread, throws,
};

/// What a position is worth.
#[derive(Clone)]
struct Value {
    /// The chance of each seat, and then that of nobody.
    outcomes: Vec<f64>,
    mean_turns: f64,
}

impl Value {
    fn zero(seats: usize) -> Value {
        Value {
            outcomes: vec![0.0; seats + 1],
            mean_turns: 0.0,
        }
    }

    /// What the player in `seat` tries to make large.
    fn worth_to(&self, seat: Seat, position: &Position) -> f64 {
        if position.holdings().len() == 1 {
            return -self.mean_turns;
        }
        let fate = Fate::of(position.rules().game());
        fate.good_outcome_chance(self.outcomes[seat.index()])
    }
}

/// A position, and where its moves lead.
struct Node {
    position: Position,
    /// The number of each next position, with its chance. A choice has the chance 1.
    edges: Vec<(usize, f64)>,
}

/// Every position that can follow `start`, numbered in the order in which they are found.
fn explore(start: &Position) -> Vec<Node> {
    let mut found = vec![start.clone()];
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let mut nodes = Vec::new();
    while let Some(position) = found.get(nodes.len()).cloned() {
        let mut edges = Vec::new();
        for (next, chance) in successors(&position) {
            let number = numbers.entry(next).or_insert_with_key(|next| {
                found.push(next.clone());
                found.len() - 1
            });
            edges.push((*number, chance));
        }
        nodes.push(Node { position, edges });
    }
    nodes
}

fn successors(position: &Position) -> Vec<(Position, f64)> {
    match position.next() {
        Next::Roll { dice, .. } => throws(position, dice),
        Next::Choice { .. } => in_order_of_equals(worthwhile_choices(position))
            .into_iter()
            .map(|choice| (after(position, choice), 1.0))
            .collect(),
        Next::Over(_) => Vec::new(),
    }
}

/// A turn of Blitz could go on for ever, but nothing is better than a bank that wins.
fn worthwhile_choices(position: &Position) -> Vec<Move> {
    for choice in position.choices() {
        if matches!(choice, Move::Bank(_)) && after(position, choice).ending().is_some() {
            return vec![choice];
        }
    }
    position.choices()
}

/// Of equal choices in 421, a player stops, or else keeps the fewest dice and then the lowest.
fn in_order_of_equals(mut choices: Vec<Move>) -> Vec<Move> {
    choices.sort_by_key(|choice| match *choice {
        Move::Keep(dice) => {
            let pips: Vec<u8> = dice.into_iter().map(Face::pips).collect();
            Some((dice.len(), pips))
        }
        _ => None,
    });
    choices
}

/// The value of `node`, if the positions after it have these `values`.
fn evaluate(node: &Node, values: &[Value]) -> Value {
    let position = &node.position;
    let seats = position.holdings().len();
    let mut value = Value::zero(seats);
    match position.next() {
        Next::Over(Ending::Winner(seat) | Ending::Loser(seat)) => {
            value.outcomes[seat.index()] = 1.0;
        }
        Next::Over(_) => value.outcomes[seats] = 1.0,
        Next::Roll { .. } => {
            value.mean_turns = f64::from(position.starts_turn());
            for &(next, chance) in &node.edges {
                add_scaled(&mut value.outcomes, chance, &values[next].outcomes);
                value.mean_turns += chance * values[next].mean_turns;
            }
        }
        Next::Choice { seat } => {
            let worth = |value: &Value| value.worth_to(seat, position);
            // Among three, choices that are the same to the mover can differ to the others.
            let equal_within = if position.rules().game() == Game::Four21 && seats > 2 {
                1e-12
            } else {
                0.0
            };
            let choices = node.edges.iter().map(|&(next, _)| &values[next]);
            let best = choices.reduce(|best, other| {
                if worth(other) > worth(best) + equal_within {
                    other
                } else {
                    best
                }
            });
            value.clone_from(best.unwrap());
        }
    }
    value
}

/// Whether best play has just one mean length. Equally good choices may differ in length, so that
/// is only where the turns are what counts, or where nobody chooses.
fn has_one_length(position: &Position) -> bool {
    position.holdings().len() == 1 || !position.rules().has_choices()
}

/// Every position that can follow `start`, with its value.
fn solve(start: &Position) -> Vec<(Position, Value)> {
    let nodes = explore(start);
    let turns_must_settle = has_one_length(start);
    let mut values = vec![Value::zero(start.holdings().len()); nodes.len()];
    let mut largest_change = f64::INFINITY;
    while largest_change > 1e-14 {
        largest_change = 0.0;
        // Later positions mostly come later, so values spread faster from the end.
        for (number, node) in nodes.iter().enumerate().rev() {
            let new = evaluate(node, &values);
            let old = &values[number];
            for (new, old) in new.outcomes.iter().zip(&old.outcomes) {
                largest_change = largest_change.max((new - old).abs());
            }
            if turns_must_settle {
                largest_change = largest_change.max((new.mean_turns - old.mean_turns).abs());
            }
            values[number] = new;
        }
    }
    let positions = nodes.into_iter().map(|node| node.position);
    positions.zip(values).collect()
}

/// Compares the solver with the twin at about `samples` positions of each of `setups`.
fn assert_agree(setups: &[&str], samples: usize) {
    for text in setups {
        assert_agree_from(&Round::new(setup(text)), samples);
    }
}

/// The same for the positions that can follow in `round`.
fn assert_agree_from(round: &Round, samples: usize) {
    let analyst = Analyst::for_setup(round.setup(), Budget::default());
    let twin = solve(round.position());
    for (position, want) in spread(&twin, samples) {
        let odds = analyst.exact_odds(position).unwrap();
        assert!(odds.error <= 1e-9, "{position:?}");
        let within = odds.error + 1e-12;
        assert_all_close(&outcomes(&odds), &want.outcomes, within, position);
        if has_one_length(position) {
            assert_close(odds.mean_turns.unwrap(), want.mean_turns, 1e-8, position);
        }
    }
}

#[test]
fn left_center_right() {
    let setups = [
        "lcr players=2 chips=6 first=roll",
        "lcr players=2 finish=dots faces=LLC..R",
        "lcr players=3 first=roll finish=dots",
        "lcr players=3 faces=CCCCCC",
        "lcr players=4 chips=2 faces=LRRRCL finish=dots",
        "lcr players=4 start=5,0,1,2 first=roll",
        "lcr players=5 start=2,1,0,1,3 faces=C..L..",
        "lcr players=7 start=1,0,2,0,1,1,0",
    ];
    assert_agree(&setups, 60);
}

#[test]
fn help_your_neighbor() {
    for rules in [
        "ties=roll-off",
        "ties=rethrow",
        "safe-turns=on ties=roll-off",
        "safe-turns=on ties=rethrow",
    ] {
        let tables = [
            "2 chips=7 first=roll",
            "3 start=5,2,6 first=roll",
            "4 chips=3",
            "5 start=1,5,2,3,2",
            "6 chips=2",
        ];
        for table in tables {
            assert_agree(&[&format!("neighbor players={table} {rules}")], 60);
        }
    }
}

/// At these tables every take settles, which the twin needs.
#[test]
fn lcr_wild() {
    let setups = [
        "wild players=2 pot=2",
        "wild players=2 three-wilds=win first=roll",
        "wild players=3 chips=2 finish=dots",
    ];
    assert_agree(&setups, 1000);
}

#[test]
fn blitz() {
    let setups = [
        "blitz players=2 target=400 opening=300",
        "blitz players=2 target=500 opening=0 keep=all straight=300 first=2",
        "farkle players=2 target=250 opening=150 final-round=off first=1",
        "blitz players=1 target=1200 three-ones=200 big-sets=double",
    ];
    assert_agree(&setups, 3000);
}

#[test]
fn four_twenty_one() {
    let setups = [
        "421 players=2 tokens=3",
        "421 players=2 tokens=3 start=1,2 lead=worst throws=exactly order=aces-first nenette=2 \
         top-value=2",
    ];
    assert_agree(&setups, 5000);
}

/// A whole bout of three has millions of positions, so the twin begins once the leader has stood.
/// The tests of the equations cover the rest.
#[test]
fn four_twenty_one_for_three() {
    for (rules, lead) in [
        ("", "6 4 2; keep none; 6 5 2; stop"),
        (
            "lead = worst; throws = exactly; tie-stake = one;",
            "5 4 1; keep 4; 3 2; stop",
        ),
    ] {
        let file = format!("game = 421; players = 3; tokens = 3; start = 1, 1, 1; {rules} {lead}");
        let record: Record = file.parse().unwrap();
        assert_agree_from(record.last(), 5000);
    }
}
