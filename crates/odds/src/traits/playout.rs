//! One game of a rollout: its dice, and the luck that they have brought.

use dicecup_rules::{Dice, Event, Move, Next, Position, Seat};

use crate::estimators::simulation::random::Random;

pub(crate) struct Playout {
    pub(crate) position: Position,
    pub(crate) work: f64,
    /// What the dice have added to each seat's outcome.
    pub(crate) luck: Vec<f64>,
    number: u64,
    /// The turns started, clockwise from `first`. Each has dice of its own, so that two games stay in step.
    turns: Vec<u64>,
    first: usize,
    random: Random,
    events: Vec<Event>,
}

impl Playout {
    pub(crate) fn new(start: &Position, first: Seat, number: u64) -> Playout {
        let (seats, random) = (start.holdings().len(), Random::new(number, 0));
        let (luck, turns, events) = (vec![0.0; seats], vec![0; seats], Vec::new());
        Playout {
            position: start.clone(),
            work: 1000.0,
            luck,
            number,
            turns,
            first: first.index(),
            random,
            events,
        }
    }

    pub(crate) fn turns(&self) -> u64 {
        self.turns.iter().sum()
    }

    pub(crate) fn play(&mut self, input: Move) {
        self.events.clear();
        self.position.play_unchecked(input, &mut self.events);
    }

    /// Throws the dice that are due.
    pub(crate) fn roll(&mut self) -> Dice {
        let Next::Roll { seat, dice } = self.position.next() else {
            return Dice::NONE;
        };
        if self.position.starts_turn() {
            let wait = (seat.index() + self.turns.len() - self.first) % self.turns.len();
            self.turns[wait] += 1;
            self.random = Random::new(self.number, self.turns[wait] << 8 | wait as u64);
        }
        let throw = self.random.dice(dice);
        self.play(Move::Roll(throw));
        throw
    }

    /// Counts `luck` for `seat`, and against the others by their `weights`, which were fixed before the dice fell.
    pub(crate) fn credit(&mut self, seat: usize, luck: f64, weights: &[f64]) {
        let others = || (seat + 1..weights.len()).chain(0..seat);
        let all = others().map(|other| weights[other]).sum::<f64>().max(1e-12);
        for other in others() {
            self.luck[other] -= luck * weights[other] / all;
            self.luck[seat] += luck * weights[other] / all;
        }
    }
}
