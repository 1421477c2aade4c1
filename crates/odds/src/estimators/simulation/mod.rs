//! Playing many games between bots.
//!
//! Games are played in batches, and the dice of a batch follow from the seed and its number alone. So the result is the
//! same on any number of threads.

pub(crate) mod lanes;
pub(crate) mod random;
mod result;

use dicecup_rules::{Bot, Move, Next, Position, Seat};
use lanes::AnyKernel;
use random::Random;
pub use result::Simulation;

use crate::{
    Budget, Fate, estimators::bots::Strategies, games, traits::coach::Coach,
    traits::solver::unmodelled,
};

/// A game is given up after so many moves.
const MAX_MOVES: u64 = 10_000_000;

/// The most games that are played to fill a budget.
const MAX_GAMES: f64 = 1e8;

/// The games of a batch, in the lanes and by the rules.
const LANE_BATCH: u64 = 1 << 15;
const PLAIN_BATCH: u64 = 1 << 8;

/// What to simulate. The default is `best` in every seat, with seed 0, for as many games as the budget allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// How many games to play, whatever the budget. With `None`, its work decides.
    pub games: Option<u64>,
    /// The same seed gives the same games, on any processor.
    pub seed: u64,
    /// By seat. Seats past the end play `best`.
    pub bots: Vec<Bot>,
}

/// Without a `coach`, `best` plays as `casual` does.
pub(crate) fn run(
    position: &Position,
    trial: &Trial,
    coach: Option<&dyn Coach>,
    budget: Budget,
) -> Simulation {
    let bot = |seat| trial.bots.get(seat).copied().unwrap_or(Bot::Best);
    let bots: Vec<Bot> = (0..position.holdings().len()).map(bot).collect();
    let solver = games::of(&position.rules());
    let kernel = solver.kernel().filter(|kernel| {
        kernel.can_play(position) && unmodelled(&position.rules(), kernel.models()).is_none()
    });
    let strategies = Strategies::prepared(&bots, position, coach);
    let mut simulator = Simulator {
        position,
        bots,
        strategies,
        kernel,
        budget,
        max_moves: MAX_MOVES,
    };
    let games = trial
        .games
        .unwrap_or_else(|| simulator.fit_budget(trial.seed));

    let size = if kernel.is_some() {
        LANE_BATCH
    } else {
        PLAIN_BATCH
    };
    let (mut total, batches) = (simulator.no_games(), games.div_ceil(size));
    // Waves keep the number of unmerged batches small.
    for wave in (0..batches)
        .step_by(1 << 10)
        .take_while(|_| !budget.is_stopped())
    {
        let wave = (wave..batches)
            .take(1 << 10)
            .take_while(|_| !budget.is_stopped());
        let played = budget.map((batches - 1) as f64 * 1e6, wave, |batch| {
            budget.report(batch as f64 / batches as f64);
            let (random, games) = (
                Random::new(trial.seed, batch),
                size.min(games - batch * size),
            );
            match kernel {
                Some(kernel) => simulator.in_lanes(kernel, games, random),
                None => simulator.by_rules(games, random),
            }
        });
        played.iter().for_each(|batch| total.add(batch));
    }
    total
}

struct Simulator<'a> {
    position: &'a Position,
    /// By seat.
    bots: Vec<Bot>,
    strategies: Strategies<'a>,
    kernel: Option<&'a dyn AnyKernel>,
    budget: Budget,
    max_moves: u64,
}

impl Simulator<'_> {
    fn no_games(&self) -> Simulation {
        Simulation::empty(Fate::of(self.position.rules().game()), self.bots.len())
    }

    /// How many games the budget allows, going by the length of a few trial games. Those are not counted: if they were,
    /// the size of the sample would depend on its own results.
    fn fit_budget(&mut self, seed: u64) -> u64 {
        let (work, seats) = (self.budget.sample, self.bots.len() as f64);
        let plain = if self.position.rules().has_choices() {
            500.0
        } else {
            60.0
        } + 10.0 * seats;
        let by_rules = self
            .strategies
            .coach
            .map_or(plain, |coach| coach.move_work(self.bots.len()));
        self.max_moves = MAX_MOVES.min((work / by_rules / 2.0) as u64);
        let (mut random, mut games, mut moves) = (Random::new(seed, u64::MAX), 0.0, 0.0);
        // How far the turn has gone round the table, over skipped seats too.
        let mut seats_passed = 0.0;
        while games < 64.0 && moves * by_rules <= work / 16.0 {
            let mut mover = self.position.next().seat().map_or(0, Seat::index);
            let count_seats = |position: &Position| {
                let next = position.next().seat().map_or(mover, Seat::index);
                seats_passed += ((next + self.bots.len() - mover - 1) % self.bots.len() + 1) as f64;
                mover = next;
                true
            };
            moves += 2.0
                + self
                    .play(&mut self.position.clone(), &mut random, count_seats)
                    .0 as f64;
            games += 1.0;
        }
        let rolling_for_first = if self.position.is_rolling_for_first() {
            100.0 * seats
        } else {
            0.0
        };
        let a_game = match self.kernel {
            Some(kernel) => {
                5.0 + rolling_for_first + seats_passed / games * kernel.seat_work(self.bots.len())
            }
            None => moves / games * by_rules,
        };
        ((work - moves * by_rules) / a_game).clamp(1.0, MAX_GAMES) as u64
    }

    /// Plays on for as long as `go_on` holds, the round lasts and moves are left. Tells the moves and the turns.
    fn play(
        &self,
        position: &mut Position,
        random: &mut Random,
        mut go_on: impl FnMut(&Position) -> bool,
    ) -> (u64, u64) {
        let (mut moves, mut turns, mut events) = (0, 0, Vec::new());
        while moves < self.max_moves && go_on(position) {
            let input = match position.next() {
                Next::Roll { dice, .. } => Some(Move::Roll(random.dice(dice))),
                Next::Choice { seat } => {
                    self.strategies
                        .choose(self.bots[seat.index()], position, || random.bits())
                }
                Next::Over(_) => None,
            };
            let Some(input) = input else { break };
            (moves, turns) = (moves + 1, turns + u64::from(position.starts_turn()));
            events.clear();
            position.play_unchecked(input, &mut events);
        }
        (moves, turns)
    }

    fn by_rules(&self, games: u64, mut random: Random) -> Simulation {
        let mut result = self.no_games();
        for _ in (0..games).take_while(|_| !self.budget.is_stopped()) {
            let mut position = self.position.clone();
            let (_, turns) = self.play(&mut position, &mut random, |_| true);
            match position.ending() {
                Some(ending) => {
                    result.count(ending, turns);
                    if let &[score] = position.holdings() {
                        *result.scores.entry(score.into()).or_default() += 1;
                    }
                }
                None => result.unfinished += 1,
            }
        }
        result
    }

    fn in_lanes(&self, kernel: &dyn AnyKernel, games: u64, mut random: Random) -> Simulation {
        let (mut result, mut firsts) = (self.no_games(), vec![0; self.bots.len()]);
        let (rolls, each) = if self.position.is_rolling_for_first() {
            (games, 1)
        } else {
            (1, games)
        };
        for _ in 0..rolls {
            let mut position = self.position.clone();
            self.play(&mut position, &mut random, Position::is_rolling_for_first);
            match position
                .next()
                .seat()
                .filter(|_| !position.is_rolling_for_first())
            {
                Some(first) => firsts[first.index()] += each,
                None => result.unfinished += each,
            }
        }
        for (first, games) in firsts
            .into_iter()
            .enumerate()
            .filter(|&(_, games)| games > 0)
        {
            kernel.play(self.position, first, games, &mut random, &mut result);
        }
        result
    }
}
