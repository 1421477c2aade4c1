//! Blitz to a target for two or more, by the table of a [`Duel`].
//!
//! For two players, that table is the exact answer. It gives guesses in two other cases:
//!
//! - Among three or more, the odds against beating the whole field are taken to be the sum of the
//!   odds against winning each duel. The mover then plays a duel against one rival who is that hard
//!   to beat.
//! - Where the real rules are too costly to solve, a duel of simpler rules *stands in*. If its
//!   target is nearer, the distances to go are shrunk to fit.

use std::sync::Arc;

use dicecup_rules::{
    Position, Seat,
    blitz::{Finish, Rules},
};

use super::{
    chase::Chase,
    duel::{Duel, DuelTurn, State},
    equations::TOLERANCE,
    extra_move_work, field, in_fifties,
    keeps::Keeps,
    reach::Reach,
    situation::{Situation, TurnValues},
    turn::TurnSolver,
};
use crate::{
    common::{
        budget::Budget,
        cost::{SECOND, Unsolved},
        math::{deviations_for, normal},
        positions::share_out,
    },
    traits::{
        evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated},
        playout::{Playout, Rollouts},
        solution::{Save, Solution},
    },
};

/// The ways in which rules that are too costly are made simpler, each on top of those before it.
const SIMPLIFICATIONS: [fn(&mut Rules); 5] = [
    |rules| {
        rules.three_blitzes = 0;
        rules.piggyback = false;
    },
    |rules| rules.target = rules.target.min(5000),
    |rules| rules.target = rules.target.min(3500),
    |rules| {
        rules.final_round = false;
        rules.equal_turns = false;
    },
    |rules| rules.target = rules.target.min(2000),
];

/// The rules that may stand in for `rules`, from the closest to the simplest.
fn simpler_rules(rules: &Rules) -> impl Iterator<Item = Rules> {
    let mut simpler = *rules;
    SIMPLIFICATIONS.into_iter().map(move |simplify| {
        simplify(&mut simpler);
        simpler
    })
}

/// Among three or more the duel only guides the estimates, and is worth no more work than this.
const MOST_WORK_FOR_A_GUIDE: f64 = 5.0 * SECOND;

/// A distance to go, in fifties, is not shrunk below this.
const NEAREST_IN_A_STAND_IN: usize = 10;

pub(super) struct Race {
    keeps: Keeps,
    reach: Arc<Reach>,
    duel: Duel,
    seats: usize,
    /// The real target, in fifties.
    target: usize,
    /// The work that a turn of a rollout takes for its plan.
    plan_work: f64,
    /// Why `duel` is only a stand-in, if it is.
    duel_unsolved: Option<Unsolved>,
    /// Why three players, who could be solved exactly, are not.
    trio_unsolved: Option<Unsolved>,
}

/// The duel that the mover is taken to be in.
struct EquivalentDuel {
    state: State,
    /// The odds against beating the whole field, divided by the odds against winning this duel.
    odds_factor: f64,
}

impl Race {
    pub(super) fn solve(rules: &Rules, seats: usize, budget: &Budget) -> Result<Race, Unsolved> {
        let mut budget = *budget;
        if seats > 2 {
            budget.tables = budget.tables.min(MOST_WORK_FOR_A_GUIDE);
        }
        let keeps = Keeps::new(rules);
        let reach = Arc::new(Reach::new(&TurnSolver::open_ended(rules, &keeps)));

        let unsolved = match Duel::solve(rules, &keeps, &reach, &budget) {
            Ok(duel) => return Ok(Race::new(rules, seats, keeps, reach, duel)),
            Err(unsolved) => unsolved,
        };
        // No simplification changes what a throw scores, so `keeps` and `reach` serve them all.
        for simpler in simpler_rules(rules) {
            if let Ok(stand_in) = Duel::solve(&simpler, &keeps, &reach, &budget) {
                let stand_in = stand_in.with_penalty(in_fifties(rules.three_blitzes));
                return Ok(Race {
                    duel_unsolved: Some(unsolved),
                    ..Race::new(rules, seats, keeps, reach, stand_in)
                });
            }
        }
        Err(unsolved)
    }

    /// Says why two players in `situation` will have no exact answer, and solves nothing.
    pub(super) fn check_exact(situation: &Situation, budget: &Budget) -> Result<(), Unsolved> {
        let rules = situation.board.rules();
        let keeps = Keeps::new(rules);
        let reach = Arc::new(Reach::new(&TurnSolver::open_ended(rules, &keeps)));
        let check_cost = |rules: &Rules| Duel::check_cost(rules, &keeps, &reach, budget);

        let Err(unsolved) = check_cost(rules) else {
            return Ok(());
        };
        match simpler_rules(rules).find(|simpler| check_cost(simpler).is_ok()) {
            Some(stand_in) if stand_in_is_exact(&stand_in, situation) => Ok(()),
            _ => Err(unsolved),
        }
    }

    pub(super) fn restore(
        rules: &Rules,
        seats: usize,
        budget: &Budget,
        saved: &[f64],
    ) -> Option<Race> {
        let keeps = Keeps::new(rules);
        let reach = Arc::new(Reach::new(&TurnSolver::open_ended(rules, &keeps)));
        let duel = Duel::restore(rules, &keeps, &reach, budget, saved)?;
        Some(Race::new(rules, seats, keeps, reach, duel))
    }

    fn new(rules: &Rules, seats: usize, keeps: Keeps, reach: Arc<Reach>, duel: Duel) -> Race {
        Race {
            keeps,
            reach,
            seats,
            target: in_fifties(rules.target),
            plan_work: duel.plan_work(),
            duel,
            duel_unsolved: None,
            trio_unsolved: None,
        }
    }

    /// This race as the guess for three players, whose own table is `unsolved`.
    pub(super) fn in_place_of_trio(self, unsolved: Unsolved) -> Race {
        Race {
            trio_unsolved: Some(unsolved),
            ..self
        }
    }

    pub(super) fn into_solution(self) -> Solution {
        const MOVES_IN_A_TURN: f64 = 10.0;

        let mut move_work = 200.0 + 30.0 * self.seats as f64 + extra_move_work(self.duel.rules());
        if !self.duel.can_keep_all_turns() {
            move_work += self.duel.turn_work() / MOVES_IN_A_TURN;
        } else if self.seats > 2 || self.duel_unsolved.is_some() {
            // These odds will be simulated, and the games will ask for nearly every turn.
            self.duel.solve_all_turns();
        }

        let race = Arc::new(self);
        Solution {
            rollouts: Some(race.clone()),
            tables: Some(race.clone()),
            unsolved: race.unsolved(),
            ..Solution::new(race, move_work)
        }
    }

    fn unsolved(&self) -> Option<Unsolved> {
        self.duel_unsolved.or(self.trio_unsolved)
    }

    /// The duel between two seats, at the start of a turn of `first`.
    fn duel_between(&self, situation: &Situation, first: usize, second: usize) -> State {
        let lowest = situation.score(first).min(situation.score(second));
        let answered = match self.duel.rules().finish() {
            Finish::FinalRound => true,
            Finish::EqualTurns => {
                let seats = situation.seats();
                let starter = situation.board.first().map_or(0, Seat::index);
                let place_in_order = |seat: usize| (seat + seats - starter) % seats;
                place_in_order(first) < place_in_order(second)
            }
            _ => false,
        };
        State {
            mine: self.score_in_duel(situation.score(first), lowest),
            theirs: self.score_in_duel(situation.score(second), lowest),
            my_streak: situation.streak(first),
            their_streak: situation.streak(second),
            answered,
        }
    }

    /// A real `score` as a score of the duel. `lowest` is the lower of the two players' real
    /// scores.
    fn score_in_duel(&self, score: usize, lowest: usize) -> usize {
        let duel_target = self.duel.target();
        // A player who is not on the board must stay off it.
        if duel_target == self.target || score == 0 {
            return score;
        }
        let to_go = self.target - score;
        let most_to_go = duel_target - 1;
        if self.duel.rules().exact_finish {
            // An exact finish must stay as far off as it is.
            return duel_target - to_go.min(most_to_go);
        }
        let longest = self.target - lowest;
        if longest <= most_to_go {
            return duel_target - to_go;
        }
        // The spread of a race grows with the root of its length. So a lead keeps its worth if the
        // roots of the two distances stay as far apart.
        let root = |distance: usize| (distance as f64).sqrt();
        let shrunk_root = (root(most_to_go) - root(longest) + root(to_go)).max(0.0);
        let shrunk = (shrunk_root * shrunk_root).round() as usize;
        // A leader who is far ahead must not play as if any bank would win.
        let least = to_go.min(NEAREST_IN_A_STAND_IN).min(most_to_go);
        duel_target - shrunk.max(least)
    }

    /// The chance of `seat` in its duel with `other`, before the turn in play.
    fn duel_chance(&self, situation: &Situation, seat: usize, other: usize) -> f64 {
        if situation.turns_before(seat) < situation.turns_before(other) {
            self.duel.chance(self.duel_between(situation, seat, other))
        } else {
            1.0 - self.duel.chance(self.duel_between(situation, other, seat))
        }
    }

    /// The odds against `seat` beating everyone: the sum of the odds against it in each duel.
    fn odds_against_field(&self, situation: &Situation, seat: usize) -> f64 {
        let against = |other| odds_against(self.duel_chance(situation, seat, other));
        situation.others(seat).map(against).sum()
    }

    /// Each seat's chance by its duels, before the turn in play. They add up to about one.
    fn guessed_chances(&self, situation: &Situation) -> Vec<f64> {
        (0..situation.seats())
            .map(|seat| 1.0 / (1.0 + self.odds_against_field(situation, seat)))
            .collect()
    }

    fn equivalent_duel(&self, situation: &Situation) -> EquivalentDuel {
        let mover = situation.mover;
        let leader = situation
            .others(mover)
            .max_by_key(|&seat| situation.score(seat))
            .unwrap_or(mover);
        let mut state = self.duel_between(situation, mover, leader);
        if situation.seats() == 2 {
            return EquivalentDuel {
                state,
                odds_factor: 1.0,
            };
        }

        // A binary search from the leader's score up finds the lowest score that is as hard to beat
        // as the whole field.
        let field_odds = self.odds_against_field(situation, mover);
        let field_chance = 1.0 / (1.0 + field_odds);
        state.their_streak = 0;
        let mut low = state.theirs;
        let mut high = self.duel.target() - 1;
        while low < high {
            state.theirs = low.midpoint(high);
            if self.duel.chance(state) <= field_chance {
                high = state.theirs;
            } else {
                low = state.theirs + 1;
            }
        }
        state.theirs = low;
        EquivalentDuel {
            state,
            odds_factor: field_odds / odds_against(self.duel.chance(state)),
        }
    }

    /// The mover's chances within a turn that is not part of a [`Chase`].
    fn turn_values(&self, situation: &Situation) -> RaceValues<'_> {
        let EquivalentDuel { state, odds_factor } = self.equivalent_duel(situation);
        let to_go = self.target - situation.mover_score();
        RaceValues {
            turn: self.duel.turn(state),
            odds_factor,
            exact_finish: self.duel.rules().exact_finish.then_some(to_go),
        }
    }
}

/// Whether the rules of a `stand_in` are the very same game as that of two players in `situation`.
/// They are if only their target differs, and both players are near enough to the real one.
fn stand_in_is_exact(stand_in: &Rules, situation: &Situation) -> bool {
    let real = situation.board.rules();
    let mut with_its_target = *real;
    with_its_target.target = stand_in.target;
    let lowest = situation.score(0).min(situation.score(1));
    with_its_target == *stand_in && lowest + in_fifties(stand_in.target) > in_fifties(real.target)
}

/// The odds against something with this `chance`, kept finite and above zero.
fn odds_against(chance: f64) -> f64 {
    const LEAST_CHANCE: f64 = 1e-15;
    (1.0 - chance).max(LEAST_CHANCE) / chance.max(LEAST_CHANCE)
}

/// The mover's chances within a turn, by an [`EquivalentDuel`].
struct RaceValues<'a> {
    turn: DuelTurn<'a>,
    odds_factor: f64,
    /// Under an exact finish: the fifties that land on the real target.
    exact_finish: Option<usize>,
}

impl RaceValues<'_> {
    /// The chance against the whole field, from a `chance` in the duel.
    fn against_field(&self, chance: f64) -> f64 {
        // An exact chance must not pick up the rounding of the formula.
        if self.odds_factor == 1.0 {
            return chance;
        }
        chance / (chance + self.odds_factor * (1.0 - chance))
    }
}

impl TurnValues for RaceValues<'_> {
    fn throwing(&self, fifties: usize, dice: usize) -> f64 {
        self.against_field(self.turn.throwing(fifties, dice))
    }

    fn banking(&self, fifties: usize, dice: usize) -> f64 {
        // A stand-in's target may be nearer or further, but a bank that lands on the real one wins.
        if self.exact_finish == Some(fifties) {
            return 1.0;
        }
        self.against_field(self.turn.banking(fifties, dice).max(0.0))
    }
}

impl Evaluator for Race {
    fn evaluate(&self, position: &Position) -> Evaluation {
        let Some(situation) = Situation::of(position) else {
            return Evaluation::default();
        };
        if let Some(chase) = Chase::of(&situation, &self.reach) {
            return Evaluation::of_outcomes(chase.outcomes(&self.keeps));
        }
        let mover = situation.mover;
        let in_duel = RaceValues {
            odds_factor: 1.0,
            ..self.turn_values(&situation)
        };
        let chance = situation.value(&self.keeps, &in_duel);
        if situation.seats() == 2 {
            return Evaluation::of_outcomes(share_out(vec![1.0; 2], mover, chance));
        }

        // The sum of odds is quick enough to play by, but makes too little of a lead to be shown.
        let lead = |seat, other| deviations_for(self.duel_chance(&situation, seat, other), normal);
        let chance_before = self.duel.chance(self.equivalent_duel(&situation).state);
        let gain = deviations_for(chance, normal) - deviations_for(chance_before, normal);
        Evaluation::of_outcomes(field::outcomes(situation.seats(), lead, mover, gain))
    }
}

impl Accuracy for Race {
    fn error_bound(&self, position: &Position) -> Result<f64, Unsolved> {
        let Some(situation) = Situation::of(position) else {
            return Err(Unsolved::NoMethod);
        };
        if situation.is_last_turn() {
            return Ok(TOLERANCE);
        }
        if situation.seats() > 2 {
            return Err(self.trio_unsolved.unwrap_or(Unsolved::NoMethod));
        }
        match self.duel_unsolved {
            Some(unsolved) if !stand_in_is_exact(self.duel.rules(), &situation) => Err(unsolved),
            _ => Ok(self.duel.error()),
        }
    }
}

impl Adviser for Race {
    fn rate(&self, position: &Position, _: Seat) -> Vec<Rated> {
        let Some(situation) = Situation::of(position) else {
            return Vec::new();
        };
        match Chase::of(&situation, &self.reach) {
            Some(chase) => situation.rate(&self.keeps, &chase.values()),
            None => situation.rate(&self.keeps, &self.turn_values(&situation)),
        }
    }
}

impl Rollouts for Race {
    fn play_on(&self, game: &mut Playout) {
        let Some(situation) = Situation::of(&game.position) else {
            return game.give_up();
        };
        // Every pair of seats has a duel to look up.
        let pairs = situation.seats() * situation.seats();
        game.work += self.plan_work + 200.0 + 12.0 * pairs as f64;

        if let Some(chase) = Chase::of(&situation, &self.reach) {
            let goal_plan = self.reach.goal_plan(situation.board.rules(), &self.keeps);
            chase.fit(goal_plan).play(self, game);
        } else {
            let plan = self.duel.plan_near(self.equivalent_duel(&situation).state);
            let guesses = self.guessed_chances(&situation);
            let fitted = plan.choosing(self.duel.solver(), situation.mover, guesses);
            fitted.play(self, game);
        }
    }
}

impl Save for Race {
    fn save(&self) -> Option<Vec<f64>> {
        // Saved bytes are taken for the whole solution, so a part of it must not be saved.
        if self.unsolved().is_some() {
            return None;
        }
        self.duel.save()
    }
}
