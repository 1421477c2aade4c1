//! One game of a rollout: its dice, and the luck that they have brought.

use dicecup_rules::{Dice, Event, Move, Next, Position, Seat};

use super::evaluator::Adviser;
use crate::common::{positions::others_clockwise, random::Random};

/// A game that can play a [`Playout`] and count its luck.
///
/// The *luck* of a throw is the evaluation after it less the mean evaluation over all throws. So it
/// is zero on average, however wrong the evaluations are.
pub(crate) trait Rollouts: Send + Sync {
    /// Plays one or more moves of `game`, and adds their luck and their work to it. The roll for
    /// first is over, and the round is not.
    fn play_on(&self, game: &mut Playout);
}

/// One game of a rollout, in progress.
pub(crate) struct Playout {
    pub(crate) position: Position,
    /// The work that it has taken so far.
    pub(crate) work: f64,
    /// What the dice have added to each seat's outcome.
    pub(crate) luck: Vec<f64>,
    /// Games with the same number have the same dice.
    number: u64,
    /// The index of the seat that `turns` is counted from.
    first: usize,
    /// The turns that each seat has started, clockwise from `first`.
    turns: Vec<u64>,
    random: Random,
    /// Kept only so that each move need not allocate its own list.
    events: Vec<Event>,
}

impl Playout {
    const SETUP_WORK: f64 = 1000.0;
    const MOVE_WORK: f64 = 100.0;
    const ADVICE_WORK: f64 = 1500.0;

    /// Game `number` from `start`. Dice are dealt to the seats by their distance from `first`, so
    /// that turning the table changes nothing.
    pub(crate) fn new(start: &Position, first: Seat, number: u64) -> Playout {
        let seats = start.holdings().len();
        Playout {
            position: start.clone(),
            work: Playout::SETUP_WORK,
            luck: vec![0.0; seats],
            number,
            first: first.index(),
            turns: vec![0; seats],
            random: Random::new(number, 0),
            events: Vec::new(),
        }
    }

    /// The number of turns started so far.
    pub(crate) fn turns(&self) -> u64 {
        self.turns.iter().sum()
    }

    pub(crate) fn play(&mut self, legal_move: Move) {
        self.events.clear();
        self.position.play_unchecked(legal_move, &mut self.events);
    }

    /// Throws the dice that are due, and returns them.
    pub(crate) fn roll(&mut self) -> Dice {
        let Next::Roll { seat, dice } = self.position.next() else {
            return Dice::NONE;
        };
        if self.position.starts_turn() {
            // Each turn has a stream of dice of its own. So two games that differ in one choice
            // are back in step at the next turn, however many throws this one takes.
            let seats = self.turns.len();
            let distance = (seat.index() + seats - self.first) % seats;
            self.turns[distance] += 1;
            let stream = (self.turns[distance] << 8) | distance as u64;
            self.random = Random::new(self.number, stream);
        }
        let throw = self.random.dice(dice);
        self.play(Move::Roll(throw));
        throw
    }

    /// Makes the choice that is due, as `adviser` would.
    pub(crate) fn choose(&mut self, adviser: &dyn Adviser) {
        let mover = self.position.next().seat();
        let best = mover.and_then(|seat| adviser.best(&self.position, seat));
        self.work += Playout::ADVICE_WORK;
        self.play(best.unwrap_or(Move::Abandon));
    }

    /// Makes one move, a roll or the choice of `adviser`, and counts no luck for it.
    pub(crate) fn move_without_luck(&mut self, adviser: &dyn Adviser) {
        self.work += Playout::MOVE_WORK;
        if let Next::Roll { .. } = self.position.next() {
            self.roll();
        } else {
            self.choose(adviser);
        }
    }

    /// Marks a game that cannot be played on, so that its rollout gives no answer.
    pub(crate) fn give_up(&mut self) {
        self.work = f64::INFINITY;
    }

    /// Counts `luck` for `seat`, and against the other seats in proportion to their `weights`.
    ///
    /// The weights must have been fixed before the dice fell, or luck would not average zero.
    pub(crate) fn credit(&mut self, seat: usize, luck: f64, weights: &[f64]) {
        let others = others_clockwise(seat, weights.len());
        let total: f64 = others.clone().map(|other| weights[other]).sum();
        let total = total.max(1e-12);
        for other in others {
            let part = luck * weights[other] / total;
            self.luck[other] -= part;
            self.luck[seat] += part;
        }
    }
}
