//! Every legal choice, with its chance and its cost.

use dicecup_rules::{Move, Next, Position, Seat};

use crate::{
    Analyst, Fate, Method, Odds, Trial, Unit, api::odds::after, estimators::rollout::Rollout,
    simulate, traits::coach::choices_clockwise,
};

/// The choices that are due, best first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// Who is to move; `None` once the round is over.
    pub seat: Option<Seat>,
    /// How the chances were found.
    pub method: Method,
    /// What the costs are counted in.
    pub unit: Unit,
    /// Empty unless a choice is due.
    pub choices: Vec<Choice>,
}

/// One legal move, where everyone plays best after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub step: Move,
    /// The mover's chance of winning; in 421, of not losing.
    pub chance: f64,
    /// How far the chance may be off; see [`Method`].
    pub error: f64,
    /// What it gives up against the best move.
    pub cost: f64,
    /// How far the cost may be off. Moves are compared on the same dice, so this can be far less than their own errors.
    pub cost_error: f64,
    /// For Blitz alone: the mean number of turns after this one.
    pub mean_turns: Option<f64>,
    /// For Blitz alone with a fixed number of turns: the mean final score.
    pub mean_score: Option<f64>,
}

impl Analyst {
    /// Every legal choice, best first.
    ///
    /// Where there is no exact answer, the `best` bot's own estimates are checked against games simulated from each
    /// choice, on the same dice in Blitz and 421, and moved as far as is needed to agree with them. The best choice then has the chance that
    /// [`odds`](Analyst::odds) gives the mover.
    pub fn advise(&self, position: &Position) -> Advice {
        let unit = Unit::of(position);
        let advice = |method, choices| Advice {
            seat: position.next().seat(),
            method,
            unit,
            choices,
        };
        let Next::Choice { seat } = position.next() else {
            return advice(Method::Exact, Vec::new());
        };
        let coach = self.coach(position);
        let unrated = |_| {
            choices_clockwise(position)
                .into_iter()
                .map(|choice| (choice, 0.0))
                .collect()
        };
        let rated = coach.map_or_else(unrated, |coach| coach.rate(position, seat));
        let exact = coach.and_then(|coach| coach.error(position));
        let choice = |&(input, worth): &(Move, f64)| {
            let chance = if unit == Unit::Chance {
                worth.clamp(0.0, 1.0)
            } else {
                1.0
            };
            let [mean_turns, mean_score] =
                [Unit::Turns, Unit::Points].map(|own| (unit == own).then_some(worth.abs()));
            Choice {
                step: input,
                chance,
                error: exact.unwrap_or(0.0),
                cost: 0.0,
                cost_error: exact.unwrap_or(0.0),
                mean_turns,
                mean_score,
            }
        };
        let mut choices: Vec<Choice> = rated.iter().map(choice).collect();
        match unit {
            Unit::Chance
                if exact.is_err() && self.compare(position, seat, &mut choices).is_none() =>
            {
                self.correct(position, seat, &mut choices)
            }
            Unit::Turns | Unit::Points if coach.is_err() => {
                self.play_out_alone(position, &mut choices)
            }
            _ => {}
        }
        let worth = |choice: &Choice| {
            choice
                .mean_turns
                .map_or(choice.mean_score.unwrap_or(choice.chance), |turns| -turns)
        };
        choices.sort_by(|first, second| worth(second).total_cmp(&worth(first)));
        let best = choices.first().map_or(0.0, worth);
        // So far each `cost_error` is against some common yardstick.
        let best_error = choices.first().map_or(0.0, |best| best.cost_error);
        for (rank, choice) in choices.iter_mut().enumerate() {
            (choice.cost, choice.cost_error) = (
                best - worth(choice),
                if rank == 0 {
                    0.0
                } else {
                    choice.cost_error + best_error
                },
            );
        }
        advice(
            if exact.is_ok() {
                Method::Exact
            } else {
                Method::Simulated
            },
            choices,
        )
    }

    /// Checks the coach's estimates by a rollout of every choice on the same dice, where it has rollouts.
    fn compare(&self, position: &Position, seat: Seat, choices: &mut [Choice]) -> Option<()> {
        let (fate, best) = (Fate::of(position.rules().game()), self.best(position)?);
        let guess = choices.iter().find(|choice| choice.step == best)?.chance;
        let others = choices
            .iter()
            .filter(|choice| choice.step != best)
            .map(|choice| (choice.step, guess - choice.chance));
        // Together with the error of the odds, that of a cost comes to twice the aim.
        let rollout = Rollout {
            aim: 1.7 * self.budget.aim,
            ..self.rollout(position, self.budget)?
        };
        let found = rollout.costs(position, best, &others.collect::<Vec<_>>())?;
        let (odds, mut costs) = (self.odds(position), found.means.iter().zip(&found.errors));
        for choice in choices.iter_mut() {
            let cost = (choice.step != best).then(|| costs.next()).flatten();
            (choice.chance, choice.cost_error) =
                cost.map_or((0.0, 0.0), |(&cost, &error)| (-cost, error));
        }
        // The best choice is shown with the chance that the odds give.
        let highest = choices
            .iter()
            .map(|choice| choice.chance)
            .fold(0.0, f64::max);
        for choice in choices {
            choice.chance = (fate.good_outcome_chance(odds.chances[seat.index()]) + choice.chance
                - highest)
                .max(0.0);
            choice.error = (odds.error.hypot(choice.cost_error) + highest).min(1.0);
        }
        Some(())
    }

    /// Corrects the coach's estimates, which are good at the differences between choices but not at their level.
    fn correct(&self, position: &Position, seat: Seat, choices: &mut [Choice]) {
        let own = |odds: Odds| {
            (
                odds.fate.good_outcome_chance(odds.chances[seat.index()]),
                odds.error,
            )
        };
        // The odds of the position itself take a whole budget besides.
        let work = self.budget.sample / 2.0;
        let share = self.budget.share(work / choices.len() as f64);
        let found = self.each(choices, work, |choice| {
            own(self.odds_within(&after(position, choice.step), share))
        });
        let gaps = choices
            .iter()
            .zip(&found)
            .map(|(choice, (chance, _))| chance - choice.chance);
        let mean_gap = gaps.sum::<f64>() / choices.len() as f64;
        for (choice, (chance, error)) in choices.iter_mut().zip(&found) {
            choice.chance = (choice.chance + mean_gap).clamp(chance - error, chance + error);
        }

        // The odds come from more games than any one choice, and are shown beside the advice, so they set the level.
        let ((level, level_error), played) = (own(self.odds(position)), self.best(position));
        let highest = choices
            .iter()
            .map(|choice| choice.chance)
            .fold(f64::MIN, f64::max);
        for (choice, (chance, error)) in choices.iter_mut().zip(found) {
            choice.chance = (level - (highest - choice.chance)).max(0.0);
            choice.error = match played {
                // The games behind the odds began with this very choice.
                Some(played) if played == choice.step => level_error + (level - choice.chance),
                _ => error + (choice.chance - chance).abs(),
            }
            .min(1.0);
            choice.cost_error = choice.error;
        }
    }

    /// For a lone player without tables: simulates what follows each choice.
    fn play_out_alone(&self, position: &Position, choices: &mut [Choice]) {
        let share = self.budget.share(self.budget.sample / choices.len() as f64);
        let samples = self.each(choices, self.budget.sample, |choice| {
            simulate(
                &after(position, choice.step),
                &Trial::default(),
                None,
                share,
            )
        });
        for (choice, sample) in choices.iter_mut().zip(samples) {
            let (mean, error) = sample.lone_result(Unit::of(position));
            (choice.mean_turns, choice.mean_score, choice.error) = (
                choice.mean_turns.and(Some(mean)),
                choice.mean_score.and(Some(mean)),
                error,
            );
            choice.cost_error = error;
        }
    }

    /// Answers for each of `items` side by side, reporting the progress.
    pub(crate) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: f64,
        answer: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        self.budget
            .map(work, items.iter().enumerate(), |(index, item)| {
                self.budget.report(index as f64 / items.len() as f64);
                answer(item)
            })
    }
}
