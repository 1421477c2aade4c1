//! Two or more players with a fixed number of turns.
//!
//! What a player makes in their turns to come is a sum of many small parts, so it is taken to be
//! normally distributed. That gives the chance of beating each other player, and their product is
//! the guess at beating all. Once everyone is in their last turn, a [`Chase`] takes over.

use std::sync::{Arc, OnceLock};

use dicecup_rules::{
    Move, Position, Seat,
    blitz::{Rules, STEP},
};

use super::{Endings, OpenTurns};
use crate::{
    common::{
        cost::Unsolved,
        math::{deviations_for, normal},
    },
    games::blitz::{
        Crib, STREAKS,
        chase::Chase,
        equations::TOLERANCE,
        field, in_fifties, least_bank,
        plan::TurnPlan,
        situation::{Situation, TurnValues},
        turn::{FORBIDDEN, TurnSolver},
    },
    traits::{
        evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated, best_rated},
        playout::{Playout, Rollouts},
        solution::Solution,
    },
};

/// The standard deviation of a turn's points, as a multiple of their mean.
const DEVIATION_PER_MEAN: f64 = 1.2;

/// The part of the penalty that a Blitz is taken to cost, by the Blitzes in a row before it.
const PENALTY_SHARES: [f64; STREAKS] = [0.05, 0.25, 1.0];

pub(crate) struct FixedTurnsGroup {
    turns: OpenTurns,
    /// The mean fifties of a turn.
    mean: f64,
    /// How many fifties a turn is followed for.
    horizon: usize,
    /// For the bot and for rollouts, by [`PlanKey::index`]. Each is solved on first use.
    plans: Vec<OnceLock<TurnPlan>>,
}

/// Whether the mover's present turn is counted among their turns to come.
#[derive(Clone, Copy, PartialEq)]
enum MoverTurn {
    ToCome,
    Over,
}

impl FixedTurnsGroup {
    pub(crate) fn new(rules: &Rules) -> FixedTurnsGroup {
        /// Turns that are rarer than this, or longer than that, are not followed.
        const RARE_TURN: f64 = 0.005;
        const LONGEST_TURN: usize = 160;

        let turns = OpenTurns::new(rules);
        let mean = Crib::new(rules).mean_points / f64::from(STEP);
        FixedTurnsGroup {
            mean: mean.max(1.0),
            horizon: turns.reach.as_rare_as(RARE_TURN).min(LONGEST_TURN),
            plans: vec![OnceLock::new(); PlanKey::COUNT],
            turns,
        }
    }

    pub(crate) fn into_solution(self, seats: usize) -> Solution {
        let move_work = 500.0 + 15.0 * (seats * seats) as f64;
        let group = Arc::new(self);
        Solution {
            rollouts: Some(group.clone()),
            ..Solution::new(group, move_work)
        }
    }

    /// The standard deviation of the fifties that a number of `turns` make together.
    fn deviation(&self, turns: f64) -> f64 {
        DEVIATION_PER_MEAN * self.mean * turns.sqrt()
    }

    /// How far `seat` with `score` is ahead of `other`, in standard deviations of the turns to come.
    fn lead(
        &self,
        situation: &Situation,
        seat: usize,
        score: f64,
        other: usize,
        turn: MoverTurn,
    ) -> f64 {
        let all_turns = situation.turns_left().unwrap_or(0);
        let turns_to_come = |seat: usize| {
            let turns = (all_turns - situation.turns_before(seat)).div_ceil(situation.seats());
            let is_over = turn == MoverTurn::Over && seat == situation.mover;
            turns as f64 - f64::from(is_over)
        };

        let own_turns = turns_to_come(seat);
        let their_turns = turns_to_come(other);
        let lead = score - situation.score(other) as f64;
        let mean_final_lead = lead + self.mean * (own_turns - their_turns);
        mean_final_lead / self.deviation(own_turns + their_turns)
    }

    /// The guessed chance that `seat` beats every other player, if it has `score`.
    fn chance(&self, situation: &Situation, seat: usize, score: f64, turn: MoverTurn) -> f64 {
        let duel = |other| normal(self.lead(situation, seat, score, other, turn));
        situation.others(seat).map(duel).product()
    }

    /// Each seat's chance before the turn in play. The duels of one player are not independent, so
    /// these add up to less than one.
    fn guessed_chances(&self, situation: &Situation) -> Vec<f64> {
        let guess = |seat: usize| {
            let score = situation.score(seat) as f64;
            let chance = self.chance(situation, seat, score, MoverTurn::ToCome);
            // The guesses are used as weights, so their sum must not be zero.
            chance.max(1e-12)
        };
        (0..situation.seats()).map(guess).collect()
    }

    /// The mover's chances within a turn that is not part of a [`Chase`].
    fn turn_values(&self, situation: &Situation) -> impl TurnValues {
        let mover = situation.mover;
        let chance_with = move |score: f64| self.chance(situation, mover, score, MoverTurn::Over);

        let score = situation.mover_score();
        let penalty = in_fifties(self.turns.rules.three_blitzes).min(score);
        let blitz_cost = penalty as f64 * PENALTY_SHARES[situation.streak(mover)];
        let endings = Endings {
            score,
            blitz: chance_with(score as f64 - blitz_cost),
            sudden_win: 1.0,
            bank: move |total: usize| chance_with(total as f64),
        };
        self.turns.solve(endings, situation.held, self.horizon)
    }

    /// The solver of all plans.
    fn plan_solver(&self) -> &TurnSolver {
        let turns = &self.turns;
        &turns.reach.goal_plan(&turns.rules, &turns.keeps).solver
    }

    /// The plan for the mover in `situation`, given each seat's guessed chance in `guesses`.
    fn plan(&self, situation: &Situation, guesses: &[f64]) -> &TurnPlan {
        let chance = guesses[situation.mover] / guesses.iter().sum::<f64>();
        let key = PlanKey::new(situation, chance);
        self.plans[key.index()].get_or_init(|| self.solve_plan(&key))
    }

    /// Solves the turn that `key` describes, against a single rival.
    fn solve_plan(&self, key: &PlanKey) -> TurnPlan {
        let rules = &self.turns.rules;
        let solver = self.plan_solver();

        // After this turn the mover has one fewer to come, and the rival on average half a turn
        // fewer.
        let deviation = self.deviation(2.0 * key.turns as f64 - 1.5);
        let lead = PlanKey::lead(key.lead_step);
        let chance_after = |gain: f64| normal(lead + (gain - self.mean) / deviation);

        // Off the board there is nothing to lose, and an opening to make.
        let (score, blitz_cost) = match key.streak_on_board {
            Some(streak) => (
                1,
                in_fifties(rules.three_blitzes) as f64 * PENALTY_SHARES[streak],
            ),
            None => (0, 0.0),
        };
        let least_bank = least_bank(rules, score);
        let horizon = self.horizon.max(least_bank);
        TurnPlan::new(solver, horizon, chance_after(-blitz_cost), |fifties| {
            let bank = if fifties < least_bank {
                FORBIDDEN
            } else {
                chance_after(fifties as f64)
            };
            solver.payoffs(bank, 1.0)
        })
    }
}

/// The little that a plan depends on, rounded so that few plans serve all turns.
struct PlanKey {
    /// The mover's turns left, the present one included. Past ten it is rounded down to tens.
    turns: usize,
    /// Which [`lead`](PlanKey::lead) over a single rival gives about the mover's chance.
    lead_step: usize,
    /// The mover's Blitzes in a row, or `None` if they are not on the board.
    streak_on_board: Option<usize>,
}

impl PlanKey {
    /// The values of `turns`, which the rules keep to at most 100.
    const STAGES: usize = 20;
    const LEAD_STEPS: usize = 21;
    /// The distance between two leads, in standard deviations.
    const LEAD_SPACING: f64 = 0.25;
    /// The values of `streak_on_board`.
    const STANDINGS: usize = 1 + STREAKS;
    const COUNT: usize = PlanKey::STAGES * PlanKey::LEAD_STEPS * PlanKey::STANDINGS;

    /// The key for the mover in `situation`, who has `chance` of winning.
    fn new(situation: &Situation, chance: f64) -> PlanKey {
        let chance_halfway_to_next =
            |step: usize| normal(PlanKey::lead(step) + PlanKey::LEAD_SPACING / 2.0);
        let mut lead_step = 0;
        while lead_step + 1 < PlanKey::LEAD_STEPS && chance_halfway_to_next(lead_step) < chance {
            lead_step += 1;
        }

        let all_turns = situation.turns_left().unwrap_or(0);
        let turns = all_turns.div_ceil(situation.seats());
        let is_on_board = situation.mover_score() > 0;
        PlanKey {
            turns: if turns <= 10 { turns } else { turns / 10 * 10 },
            lead_step,
            streak_on_board: is_on_board.then(|| situation.streak(situation.mover)),
        }
    }

    /// The lead of `step`, in standard deviations. The middle step is level.
    fn lead(step: usize) -> f64 {
        let middle = PlanKey::LEAD_STEPS / 2;
        (step as f64 - middle as f64) * PlanKey::LEAD_SPACING
    }

    fn index(&self) -> usize {
        let stage = match self.turns {
            ..=10 => self.turns,
            tens => 9 + tens / 10,
        };
        let standing = self.streak_on_board.map_or(0, |streak| 1 + streak);
        (stage * PlanKey::LEAD_STEPS + self.lead_step) * PlanKey::STANDINGS + standing
    }
}

impl Evaluator for FixedTurnsGroup {
    fn evaluate(&self, position: &Position) -> Evaluation {
        let Some(situation) = Situation::of(position) else {
            return Evaluation::default();
        };
        if let Some(chase) = Chase::of(&situation, &self.turns.reach) {
            return Evaluation::of_outcomes(chase.outcomes(&self.turns.keeps));
        }
        let chance = situation.value(&self.turns.keeps, &self.turn_values(&situation));
        let mover = situation.mover;
        let lead = |seat, other| {
            let score = situation.score(seat) as f64;
            self.lead(&situation, seat, score, other, MoverTurn::ToCome)
        };
        let gain = deviations_for(chance, |gain| {
            let duel = |other| normal(lead(mover, other) + gain);
            situation.others(mover).map(duel).product()
        });
        Evaluation::of_outcomes(field::outcomes(situation.seats(), lead, mover, gain))
    }
}

impl Accuracy for FixedTurnsGroup {
    fn error_bound(&self, position: &Position) -> Result<f64, Unsolved> {
        match Situation::of(position) {
            Some(situation) if situation.is_last_turn() => Ok(TOLERANCE),
            _ => Err(Unsolved::HouseRule { key: "turns" }),
        }
    }
}

impl Adviser for FixedTurnsGroup {
    fn rate(&self, position: &Position, _: Seat) -> Vec<Rated> {
        let Some(situation) = Situation::of(position) else {
            return Vec::new();
        };
        match Chase::of(&situation, &self.turns.reach) {
            Some(chase) => situation.rate(&self.turns.keeps, &chase.values()),
            None => situation.rate(&self.turns.keeps, &self.turn_values(&situation)),
        }
    }

    /// The bot goes by a plan where it can. Solving the turn for every choice would take fifty
    /// times as long.
    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        let situation = Situation::of(position)?;
        if Chase::of(&situation, &self.turns.reach).is_none() {
            let plan = self.plan(&situation, &self.guessed_chances(&situation));
            if let Some(choice) = plan.choose(self.plan_solver(), &situation) {
                return Some(choice);
            }
        }
        let best = best_rated(self.rate(position, seat))?;
        Some(best.choice)
    }
}

impl Rollouts for FixedTurnsGroup {
    fn play_on(&self, game: &mut Playout) {
        let Some(situation) = Situation::of(&game.position) else {
            return game.give_up();
        };
        let pairs = situation.seats() * situation.seats();
        game.work += 300.0 + 15.0 * pairs as f64;

        let solver = self.plan_solver();
        if let Some(chase) = Chase::of(&situation, &self.turns.reach) {
            // Much is still open in the last turns, so each is worth a plan of its own. That plan
            // needs neither a head start nor scaling.
            game.work += solver.work(self.horizon);
            let plan = chase.solve_plan(solver, self.horizon / 2);
            let fitted = plan.counting_luck(solver, 0, 1.0, chase.others_chances());
            fitted.play(self, game);
        } else {
            let guesses = self.guessed_chances(&situation);
            let plan = self.plan(&situation, &guesses);
            let fitted = plan.choosing(solver, situation.mover, guesses);
            fitted.play(self, game);
        }
    }
}
