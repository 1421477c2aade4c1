//! What every game must do, under random house rules. A new game is tested here without a line being added.

use dicecup_rules::{
    Dice, Ending, Event, Face, Game, Move, Next, Record, Round, Seat, Setup, Values,
};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};

/// No round of these setups comes near this.
const MOST_MOVES: usize = 100_000;
const NAMES: [&str; 7] = ["Ann", "Roll", "Zoé", "李", "from Bo", "O'Neil", "Pot"];

fn pick<T: Copy>(rng: &mut TestRng, options: &[T]) -> T {
    options[rng.random_range(0..options.len())]
}

fn value(rng: &mut TestRng, values: Values) -> String {
    match values {
        Values::Number { min, max, step, .. } => {
            (min + step * rng.random_range(0..=((max - min) / step).min(30))).to_string()
        }
        Values::Switch => rng.random::<bool>().to_string(),
        Values::OneOf(words) => pick(rng, words).into(),
        Values::SetScore => pick(
            rng,
            &[
                "auto",
                "0",
                "1500",
                "x2",
                "+100",
                "x2, 0, +50, auto, 4000, x3",
            ],
        )
        .into(),
        Values::PointsOrPlus => pick(rng, &["0", "1500", "+250"]).into(),
        Values::Ladder => pick(rng, &["auto", "421:8, 111:7, 611:6, 211:2, 666:3", "221:9"]).into(),
        _ => (0..6)
            .map(|_| pick(rng, &['.', '.', 'L', 'C', 'R']))
            .collect(),
    }
}

fn setup(rng: &mut TestRng, game: Game) -> Setup {
    loop {
        let seats =
            rng.random_range(*game.players().start()..=NAMES.len().min(*game.players().end()));
        let mut settings = vec![("players", NAMES[..seats].join(", "))];
        settings.push(("first", pick(rng, &["roll", "1", "2"]).into()));
        let unit = pick(rng, &[1, 50]);
        settings.push((
            "start",
            (0..seats)
                .map(|_| (unit * rng.random_range(0..5)).to_string())
                .collect::<Vec<_>>()
                .join(", "),
        ));
        settings.extend(
            game.house_rules()
                .iter()
                .map(|rule| (rule.key, value(rng, rule.values))),
        );
        settings.retain(|(key, _)| *key == "players" || rng.random_ratio(3, 5));
        if let Ok(setup) = Setup::new(game.name(), settings) {
            return setup;
        }
    }
}

fn roll(rng: &mut TestRng, dice: usize) -> Move {
    Move::Roll((0..dice).map(|_| pick(rng, &Face::ALL)).collect())
}

fn every_choice() -> Vec<Move> {
    let dice = (0..=6)
        .flat_map(Dice::throws)
        .flat_map(|(dice, _)| [Move::Keep(dice), Move::Bank(dice)]);
    dice.chain((0..9).map(|index| Move::Take(Seat::from_index(index))))
        .chain([Move::Stop, Move::PickUp, Move::Fresh])
        .collect()
}

fn same_choice(a: Move, b: Move) -> bool {
    matches!((a, b), (Move::Keep(a), Move::Keep(b)) if a.rising() == b.rising()) || a == b
}

/// Plays rounds of every game at random, calling `check` before each move and at the end.
fn play_rounds(rounds: usize, mut check: impl FnMut(&Round, &mut TestRng)) {
    let rng = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    for game in Game::ALL
        .iter()
        .flat_map(|&game| std::iter::repeat_n(game, rounds))
    {
        let mut round = Round::new(setup(rng, game));
        loop {
            check(&round, rng);
            // Penalties can outrun random play for ever. From wherever that has led, luck and thrift must end the round.
            let (position, hurried) = (round.position(), round.moves().len() > 2000);
            let gain = |&input: &Move| {
                let events = position.clone().play(input).unwrap();
                (
                    matches!(events[0], Event::Banked { .. }),
                    !events
                        .iter()
                        .any(|event| matches!(event, Event::Blitzed { .. })),
                )
            };
            let tries = 0..if hurried { 8 } else { 1 };
            let input = match position.next() {
                Next::Roll { dice, .. } => tries.map(|_| roll(rng, dice)).max_by_key(gain).unwrap(),
                Next::Choice { .. } => tries
                    .map(|_| pick(rng, &position.choices()))
                    .max_by_key(gain)
                    .unwrap(),
                Next::Over(_) => break,
            };
            assert!(
                !round.play(input).unwrap().is_empty(),
                "{input} told nothing"
            );
            assert!(
                round.moves().len() < MOST_MOVES,
                "{:?} does not end",
                round.setup()
            );
        }
    }
}

#[test]
fn chips_and_tokens_are_conserved() {
    let total = |position: &dicecup_rules::Position| {
        position.holdings().iter().sum::<u32>() + position.pot()
    };
    play_rounds(150, |round, _| {
        let (start, now) = (round.setup().position(), round.position());
        let for_points = round.setup().game().is_for_points();
        assert!(if for_points {
            now.pot() == 0 && total(now) % 50 == 0
        } else {
            total(now) == total(start)
        });
        if let (Some(net), Some(Ending::Winner(_))) = (round.net(), now.ending()) {
            assert_eq!(net.iter().sum::<i64>(), i64::from(start.pot()));
        }
    });
}

#[test]
fn every_offered_choice_is_legal_and_no_other_is() {
    let (mut candidates, mut checked) = (every_choice(), 0);
    play_rounds(20, |round, rng| {
        let (position, offered) = (round.position(), round.position().choices());
        // What any game has offered once is tried everywhere after, so a new kind of move needs no line here.
        for choice in &offered {
            assert!(
                position.clone().play(*choice).is_ok(),
                "{choice} in {position:?}"
            );
            if !candidates.contains(choice) {
                candidates.push(*choice);
            }
        }
        assert_eq!(
            offered.is_empty(),
            !matches!(position.next(), Next::Choice { .. })
        );
        if !offered.is_empty() && rng.random_ratio(1, 15) {
            checked += 1;
            for &candidate in &candidates {
                let mut after = position.clone();
                let legal = after.play(candidate).is_ok();
                assert_eq!(
                    legal,
                    offered.iter().any(|&choice| same_choice(choice, candidate)),
                    "{candidate} in {position:?}"
                );
                assert_eq!(legal, after != *position, "a refusal changes nothing");
            }
        }
        for count in 0..=6 {
            let due = matches!(position.next(), Next::Roll { dice, .. } if dice == count);
            assert_eq!(position.clone().play(roll(rng, count)).is_ok(), due);
        }
    });
    assert!(checked > 100);
}

#[test]
fn text_round_trips_and_replay_equals_live_play() {
    play_rounds(60, |round, rng| {
        for choice in round.position().choices() {
            assert_eq!(round.read_move(&round.write_move(choice)), Ok(choice));
        }
        if round.position().ending().is_some()
            || round.moves().len() < 300 && rng.random_ratio(1, 20)
        {
            let text = Record::new(round.clone()).to_string();
            let read: Record = text
                .parse()
                .unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert_eq!((read.last(), read.to_string()), (round, text));
        }
    });
}

#[test]
fn undo_and_abandon_work_at_any_point() {
    play_rounds(30, |round, rng| {
        if round.position().ending().is_none()
            && round.moves().len() < 300
            && rng.random_ratio(1, 10)
        {
            let mut changed = round.clone();
            assert_eq!(changed.play(Move::Abandon), Ok(vec![Event::Abandoned]));
            assert!(changed.net().is_none() && changed.play(Move::Abandon).is_err());
            assert_eq!((changed.undo(), &changed), (Some(Move::Abandon), round));
        }
    });
}

#[test]
fn throws_are_weighted_as_dice_fall() {
    for count in 0..=6 {
        let throws = Dice::throws(count);
        assert_eq!(throws.len(), [1, 6, 21, 56, 126, 252, 462][count]);
        assert_eq!(
            throws.iter().map(|(_, ways)| ways).sum::<u32>(),
            6u32.pow(count as u32)
        );
    }
    assert!(Dice::throws(5).contains(&("11223".parse().unwrap(), 30)));
}
