//! Holds a kernel to the real rules, by giving both the same dice.

use std::cell::RefCell;

use dicecup_rules::{Move, Next, Setup};

use super::*;
use crate::common::positions::outcome;

const GAMES: u64 = 500;

/// Three dice for each lane.
type Throw = [[u8; LANES]; 3];

/// When a kernel takes dice from the cup.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Throws {
    /// For each roll of the game.
    ForEachRoll,
    /// For every seat in turn, even one that is skipped.
    ForEverySeat,
}

/// A fair cup that writes down every throw.
struct RecordingCup<'a, S: Simd> {
    cup: FairCup<S>,
    record: &'a RefCell<Vec<Throw>>,
}

impl<S: Simd> Cup<S> for RecordingCup<'_, S> {
    fn throw(&mut self) -> [u8x64<S>; 3] {
        let throw = self.cup.throw();
        let faces = throw.map(|dice| dice.to_array());
        self.record.borrow_mut().push(faces);
        throw
    }
}

fn first_roller(start: &Position) -> usize {
    start.next().seat().unwrap().index()
}

/// The game that the rules make of one lane's dice in `record`.
fn play_by_rules(start: &Position, record: &[Throw], lane: usize, throws: Throws) -> Finished {
    let seats = start.holdings().len();
    let mut position = start.clone();
    let mut turns = 0;
    for (number, throw) in record.iter().enumerate() {
        let Next::Roll { seat, dice } = position.next() else {
            break;
        };
        let thrown_for = (first_roller(start) + number) % seats;
        if throws == Throws::ForEverySeat && seat.index() != thrown_for {
            continue;
        }
        if position.starts_turn() {
            turns += 1;
        }
        let faces = throw[..dice]
            .iter()
            .map(|die| Face::ALL[usize::from(die[lane])]);
        position.play(Move::Roll(faces.collect())).unwrap();
    }
    let ending = position.ending().expect("the rules end the game too");
    Finished {
        lane,
        outcome: outcome(ending, seats),
        turns,
    }
}

/// Plays a batch with the instructions of `level`, and checks each game against the rules.
fn checked_games(
    kernel: &impl Kernel,
    level: Level,
    start: &Position,
    throws: Throws,
) -> Vec<Finished> {
    let record: RefCell<Vec<Throw>> = RefCell::default();
    // For each lane, where in the record its game began.
    let mut began = [0; LANES];
    let mut games = Vec::new();
    let on_end = |game: Finished| {
        let record = record.borrow();
        let expected = play_by_rules(start, &record[began[game.lane]..], game.lane, throws);
        assert_eq!(game, expected, "{level:?} from {start:?}");
        began[game.lane] = record.len();
        games.push(game);
    };
    let mut random = Random::new(7, 0);
    dispatch!(level, simd => {
        let mut cup = RecordingCup {
            cup: FairCup::new(simd, &mut random),
            record: &record,
        };
        play_from(kernel, simd, start, first_roller(start), GAMES, &mut cup, on_end)
    });
    games
}

/// Checks that `kernel` plays as the rules do from `setup`, and that it plays the same games with
/// this processor's widest vectors, with its narrowest, and with none.
pub(crate) fn assert_plays_as_the_rules(kernel: &impl Kernel, setup: &Setup, throws: Throws) {
    let start = setup.position();
    assert!(kernel.can_play(start));

    let widest = checked_games(kernel, Level::new(), start, throws);
    assert_eq!(widest.len() as u64, GAMES, "{setup:?}");

    let narrowest = checked_games(kernel, Level::baseline(), start, throws);
    assert_eq!(narrowest, widest, "{setup:?}");

    // This is what runs on a processor for which there are no vectors.
    let scalar = checked_games(kernel, Level::fallback(), start, throws);
    assert_eq!(scalar, widest, "{setup:?}");
}
