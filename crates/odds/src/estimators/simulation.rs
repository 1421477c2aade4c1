//! Playing many games between bots.
//!
//! Games are played in batches, and the dice of a batch follow from the seed and its number alone.
//! So the result is the same on any number of threads.
//!
//! A batch is played in one of two ways. A game that has a kernel is played 64 at a time in the
//! [lanes](crate::traits::kernel) of a vector. Everything else is played move by move, by the real
//! rules.

use dicecup_rules::{Bot, Move, Next, Position, Seat};

use crate::{
    Budget, Fate,
    common::{random::Random, simulation::Simulation},
    estimators::bots::Strategies,
    games,
    traits::{kernel::AnyKernel, solution::Solution, solver::unmodelled},
};

/// A game is given up after this many moves.
const MAX_MOVES: u64 = 10_000_000;

/// The most games that are played to fill a budget.
const MAX_GAMES: f64 = 1e8;

/// The games of a batch that a kernel plays.
const GAMES_PER_KERNEL_BATCH: u64 = 1 << 15;

/// The games of a batch that the rules play.
const GAMES_PER_RULES_BATCH: u64 = 1 << 8;

/// Roughly the work of a batch of either kind, which decides how many threads are used.
const WORK_PER_BATCH: f64 = 1e6;

/// Batches are played in waves of this many, so that few results wait to be merged.
const BATCHES_PER_WAVE: usize = 1 << 10;

/// The most pilot games, which measure how long a game is before the real ones are played.
const MAX_PILOT_GAMES: f64 = 64.0;

/// The share of the budget after which no further pilot game is started.
const PILOT_SHARE: f64 = 1.0 / 16.0;

/// The batch whose dice the pilot games use. No real batch has this number.
const PILOT_BATCH: u64 = u64::MAX;

/// What to simulate. The default is `best` in every seat, with seed 0, for as many games as the
/// budget allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// How many games to play, whatever the budget. With `None`, the budget's work decides.
    pub games: Option<u64>,
    /// The same seed gives the same games, on any processor.
    pub seed: u64,
    /// The bot of each seat. Seats past the end play `best`.
    pub bots: Vec<Bot>,
}

/// Plays the games of `trial` from `position`. Without a `solution`, `best` plays as `casual`.
pub(crate) fn run(
    position: &Position,
    trial: &Trial,
    solution: Option<&Solution>,
    budget: Budget,
) -> Simulation {
    let mut bots = trial.bots.clone();
    bots.resize(position.holdings().len(), Bot::Best);

    let rules = position.rules();
    let solver = games::of(&rules);
    let kernel = solver.kernel().filter(|kernel| {
        kernel.can_play(position) && unmodelled(&rules, kernel.models()).is_none()
    });
    let mut simulator = Simulator {
        start: position,
        strategies: Strategies::prepared(&bots, position, solution),
        bots,
        kernel,
        seed: trial.seed,
        budget,
        max_moves: MAX_MOVES,
    };
    let games = match trial.games {
        Some(games) => games,
        None => simulator.fit_budget(),
    };
    simulator.play_games(games)
}

struct Simulator<'a> {
    /// Where every game starts.
    start: &'a Position,
    /// The bot of each seat.
    bots: Vec<Bot>,
    strategies: Strategies<'a>,
    /// The game's kernel, if it has one that can play from `start`.
    kernel: Option<&'a dyn AnyKernel>,
    seed: u64,
    budget: Budget,
    /// A game is given up after this many moves.
    max_moves: u64,
}

/// How long a game, or a part of one, has taken.
#[derive(Default)]
struct Played {
    moves: u64,
    turns: u64,
}

/// The totals of the pilot games.
#[derive(Default)]
struct Pilot {
    games: f64,
    moves: f64,
    /// How far the turn has gone round the table, over skipped seats too.
    seats_passed: f64,
}

impl Simulator<'_> {
    fn seats(&self) -> usize {
        self.bots.len()
    }

    fn empty_result(&self) -> Simulation {
        Simulation::empty(Fate::of(self.start.rules().game()), self.seats())
    }

    /// Returns how many games the budget allows, and limits each game to half of the budget.
    ///
    /// It goes by the length of a few pilot games. Those are not counted in the result: if they
    /// were, the size of the sample would depend on its own outcomes.
    fn fit_budget(&mut self) -> u64 {
        let work = self.budget.sample;
        let work_per_move = self.work_per_move();
        self.max_moves = MAX_MOVES.min((work / work_per_move / 2.0) as u64);

        let mut pilot = Pilot::default();
        let mut random = Random::new(self.seed, PILOT_BATCH);
        while pilot.games < MAX_PILOT_GAMES && pilot.moves * work_per_move <= work * PILOT_SHARE {
            self.play_pilot_game(&mut pilot, &mut random);
        }

        let work_per_game = match self.kernel {
            Some(kernel) => {
                let seats_per_game = pilot.seats_passed / pilot.games;
                self.work_around_kernel() + seats_per_game * kernel.seat_work(self.seats())
            }
            None => pilot.moves / pilot.games * work_per_move,
        };
        let work_left = work - pilot.moves * work_per_move;
        (work_left / work_per_game).clamp(1.0, MAX_GAMES) as u64
    }

    /// The work of one move that the rules play.
    fn work_per_move(&self) -> f64 {
        if let Some(work) = self.strategies.move_work() {
            return work;
        }
        let for_the_move = if self.start.rules().has_choices() {
            500.0
        } else {
            60.0
        };
        for_the_move + 10.0 * self.seats() as f64
    }

    /// The work of a kernel's game beside its turns: counting it, and any roll for first.
    fn work_around_kernel(&self) -> f64 {
        let counting = 5.0;
        if self.start.is_rolling_for_first() {
            counting + 100.0 * self.seats() as f64
        } else {
            counting
        }
    }

    fn play_pilot_game(&self, pilot: &mut Pilot, random: &mut Random) {
        /// Setting up a game and counting it cost about as much as this many moves.
        const OVERHEAD_IN_MOVES: f64 = 2.0;

        let seats = self.seats();
        let mut position = self.start.clone();
        let mut mover = position.next().seat().map_or(0, Seat::index);
        let played = self.play_while(&mut position, random, |position| {
            let next = position.next().seat().map_or(mover, Seat::index);
            // The same seat again counts as a whole lap.
            let seats_between = (next + seats - mover - 1) % seats;
            pilot.seats_passed += (seats_between + 1) as f64;
            mover = next;
            true
        });
        pilot.moves += OVERHEAD_IN_MOVES + played.moves as f64;
        pilot.games += 1.0;
    }

    /// Plays `games` games in batches, or fewer if the budget is stopped.
    fn play_games(&self, games: u64) -> Simulation {
        let batch_size = match self.kernel {
            Some(_) => GAMES_PER_KERNEL_BATCH,
            None => GAMES_PER_RULES_BATCH,
        };
        let batches = games.div_ceil(batch_size);
        let play_batch = |batch: u64| {
            self.budget.report(batch as f64 / batches as f64);
            let random = Random::new(self.seed, batch);
            let games = batch_size.min(games - batch * batch_size);
            match self.kernel {
                Some(kernel) => self.play_by_kernel(kernel, games, random),
                None => self.play_by_rules(games, random),
            }
        };

        let mut total = self.empty_result();
        for first_batch in (0..batches).step_by(BATCHES_PER_WAVE) {
            if self.budget.is_stopped() {
                break;
            }
            let wave = (first_batch..batches)
                .take(BATCHES_PER_WAVE)
                .take_while(|_| !self.budget.is_stopped());
            let work = (batches - 1) as f64 * WORK_PER_BATCH;
            for result in self.budget.map(work, wave, play_batch) {
                total.add(&result);
            }
        }
        total
    }

    /// Plays on from `position` by the rules, for as long as `go_on` holds before each move, the
    /// round lasts and the game has not been given up.
    fn play_while(
        &self,
        position: &mut Position,
        random: &mut Random,
        mut go_on: impl FnMut(&Position) -> bool,
    ) -> Played {
        let mut played = Played::default();
        let mut events = Vec::new();
        while played.moves < self.max_moves && go_on(position) {
            let Some(next_move) = self.next_move(position, random) else {
                break;
            };
            played.moves += 1;
            played.turns += u64::from(position.starts_turn());
            events.clear();
            position.play_unchecked(next_move, &mut events);
        }
        played
    }

    /// A roll or a bot's choice, or `None` if the round is over.
    #[inline(always)]
    fn next_move(&self, position: &Position, random: &mut Random) -> Option<Move> {
        match position.next() {
            Next::Roll { dice, .. } => Some(Move::Roll(random.dice(dice))),
            Next::Choice { seat } => {
                let bot = self.bots[seat.index()];
                self.strategies.choose(bot, position, || random.bits())
            }
            Next::Over(_) => None,
        }
    }

    fn play_by_rules(&self, games: u64, mut random: Random) -> Simulation {
        let mut result = self.empty_result();
        for _ in 0..games {
            if self.budget.is_stopped() {
                break;
            }
            let mut position = self.start.clone();
            let played = self.play_while(&mut position, &mut random, |_| true);
            let Some(ending) = position.ending() else {
                result.unfinished += 1;
                continue;
            };
            result.count(ending, played.turns);
            if let &[lone_score] = position.holdings() {
                *result.scores.entry(lone_score.into()).or_default() += 1;
            }
        }
        result
    }

    fn play_by_kernel(&self, kernel: &dyn AnyKernel, games: u64, mut random: Random) -> Simulation {
        let mut result = self.empty_result();

        // All the lanes share their first roller. So the rules first decide who that is in each
        // game, and the kernel then plays each seat's games together.
        let mut games_by_first = vec![0; self.seats()];
        let mut assign = |games: u64| match self.first_roller(&mut random) {
            Some(first) => games_by_first[first.index()] += games,
            None => result.unfinished += games,
        };
        if self.start.is_rolling_for_first() {
            for _ in 0..games {
                assign(1);
            }
        } else {
            assign(games);
        }

        for (first, games) in games_by_first.into_iter().enumerate() {
            if games > 0 {
                kernel.play(self.start, first, games, &mut random, &mut result);
            }
        }
        result
    }

    /// Plays out any roll for first, and returns who is then to roll. It is `None` if the game was
    /// given up before that was decided.
    fn first_roller(&self, random: &mut Random) -> Option<Seat> {
        let mut position = self.start.clone();
        self.play_while(&mut position, random, Position::is_rolling_for_first);
        if position.is_rolling_for_first() {
            return None;
        }
        position.next().seat()
    }
}
