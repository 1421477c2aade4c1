//! Going back over a round: what each move did to the chances.

use dicecup_rules::{Ending, Move, Next, Position, Round, Seat};

use crate::{Analyst, Fate, Method, Unit, analyst::outcomes, coach::top};

/// The most turning points that are told.
const TURNING_POINTS: usize = 3;

/// Estimated chances are checked by simulation at so many positions.
const CHECKS: usize = 6;

/// A round, move by move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How the chances were found: exact only if all of them are.
    pub method: Method,
    /// How far a chance may be off. In Blitz and 421 that are not solved, the chances are the `best` bot's estimates,
    /// and this is the widest gap to simulation at a few positions of the round, plus that simulation's own error.
    pub error: f64,
    /// Whether the chances are of winning or of losing.
    pub fate: Fate,
    /// What costs, luck and skill are counted in.
    pub unit: Unit,
    /// The chances by seat before the first move, and then after each. Abandoning a round leaves them as they were.
    pub chances: Vec<Vec<f64>>,
    /// Each choice that was made among two or more, in order.
    pub decisions: Vec<Decision>,
    /// By seat.
    pub accounts: Vec<Account>,
    /// The few moves that changed the chances most, the greatest first.
    pub turning_points: Vec<TurningPoint>,
}

/// A choice that a player made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// Its place in [`Round::moves`].
    pub index: usize,
    /// Who chose.
    pub seat: Seat,
    /// What they chose.
    pub played: Move,
    /// The best move, which is the one played wherever that cost nothing.
    pub best: Move,
    /// What it gave up.
    pub cost: f64,
}

/// Where a player's result came from. More is always better for them, and the three add up to their whole change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Account {
    /// From everyone's dice, and from turns that were entered as a total.
    pub luck: f64,
    /// From their own choices: zero for best play, and else negative.
    pub skill: f64,
    /// From the choices of the others.
    pub gifts: f64,
}

/// A move that changed the chances by much.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its place in [`Round::moves`].
    pub index: usize,
    /// Whose prospects it changed most.
    pub seat: Seat,
    /// By how much; positive where it was good for them.
    pub swing: f64,
}

impl Analyst {
    /// Each player's mistakes and luck, the turning points, and the chances over time.
    pub fn review(&self, round: &Round) -> Review {
        let mut positions: Vec<Position> = round.history().map(|(before, ..)| before).collect();
        let abandoned = positions.last().filter(|_| round.position().ending() == Some(Ending::Abandoned));
        positions.push(abandoned.unwrap_or(round.position()).clone());
        let (fate, unit) = (Fate::of(round.setup().game()), Unit::of(round.position()));
        let (method, error, chances) = self.follow(&positions);
        let prospects = match unit {
            Unit::Chance => chances.iter().map(|row| row.iter().map(|&chance| fate.favour(chance)).collect()).collect(),
            Unit::Turns => self.turns_saved(&positions),
        };

        let mut accounts = vec![Account::default(); round.players().len()];
        let (mut decisions, mut swings) = (Vec::new(), Vec::new());
        for (index, (position, &played)) in positions.iter().zip(round.moves()).enumerate() {
            let changes = || prospects[index + 1].iter().zip(&prospects[index]).map(|(after, before)| after - before);
            let decision = self.decision(index, position, played);
            for (seat, (account, change)) in accounts.iter_mut().zip(changes()).enumerate() {
                match decision {
                    Some(decision) if decision.seat.index() == seat => {
                        account.skill -= decision.cost;
                        account.luck += change + decision.cost;
                    }
                    Some(_) => account.gifts += change,
                    None => account.luck += change,
                }
            }
            decisions.extend(decision);
            // Of equal swings, the mover's own tells the story, and else the first clockwise.
            let (mover, changes) = (position.next().seat().map_or(0, Seat::index), changes().collect::<Vec<_>>());
            let size = |seat: usize| ((seat, changes[seat]), changes[seat].abs() + 1e-6 * f64::from(seat == mover));
            if let Some(((seat, swing), _)) = top((mover..changes.len()).chain(0..mover).map(size)) {
                swings.push(TurningPoint { index, seat: Seat::from_index(seat), swing });
            }
        }
        swings.retain(|point| point.swing.abs() > 1e-6);
        swings.sort_by(|first, second| second.swing.abs().total_cmp(&first.swing.abs()));
        swings.truncate(TURNING_POINTS);
        Review { method, error, fate, unit, chances, decisions, accounts, turning_points: swings }
    }

    /// The chances at each position.
    fn follow(&self, positions: &[Position]) -> (Method, f64, Vec<Vec<f64>>) {
        let work = self.budget.review;
        let coach = self.coach(&positions[0]).ok().filter(|coach| coach.guides_reviews());
        let share = self.budget.share(work / positions.len() as f64);
        let found = self.each(positions, work, |position| match (coach, self.exact_within(position, &share)) {
            (_, Ok(odds)) => (odds.method, odds.error, odds.chances),
            (Some(coach), _) => {
                (Method::Simulated, 0.0, outcomes(coach, position)[..position.holdings().len()].to_vec())
            }
            (None, _) => {
                let odds = self.odds_within(position, share);
                (odds.method, odds.error, odds.chances)
            }
        });
        let estimated: Vec<usize> = (0..found.len()).filter(|&index| found[index].0 != Method::Exact).collect();
        let checked: Vec<usize> = match coach {
            Some(_) => estimated.iter().copied().step_by(estimated.len().div_ceil(CHECKS).max(1)).collect(),
            None => Vec::new(),
        };
        let share = crate::Budget { sample: work / 2.0 / CHECKS as f64, ..share };
        let gaps = self.each(&checked, work, |&index| {
            let odds = self.odds_within(&positions[index], share);
            let gaps = odds.chances.iter().zip(&found[index].2).map(|(simulated, guess)| (simulated - guess).abs());
            gaps.fold(0.0, f64::max) + odds.error
        });
        let error = found.iter().map(|(_, error, _)| *error).chain(gaps).fold(0.0, f64::max).min(1.0);
        let method = if estimated.is_empty() { Method::Exact } else { Method::Simulated };
        (method, error, found.into_iter().map(|(.., chances)| chances).collect())
    }

    /// For a lone player at each position: minus the sum of the turns started and the mean still to come.
    fn turns_saved(&self, positions: &[Position]) -> Vec<Vec<f64>> {
        let mut started = 0.0;
        let saved = |(index, position): (usize, &Position)| {
            let to_come = self.coach(position).ok().and_then(|coach| coach.mean_turns(position));
            let saved = -started - to_come.unwrap_or(0.0);
            // An abandoned round repeats its last position, and starts no turn by that.
            let repeated = index + 2 == positions.len() && *position == positions[index + 1];
            started += f64::from(position.starts_turn() && !repeated);
            vec![saved]
        };
        positions.iter().enumerate().map(saved).collect()
    }

    fn decision(&self, index: usize, position: &Position, played: Move) -> Option<Decision> {
        let Next::Choice { seat } = position.next() else { return None };
        let rated = self.coach(position).ok()?.rate(position, seat);
        let &(_, worth) = rated.iter().find(|(choice, _)| *choice == played).filter(|_| rated.len() > 1)?;
        let (best, most) = top(rated).filter(|&(_, most)| most > worth + 1e-12).unwrap_or((played, worth));
        Some(Decision { index, seat, played, best, cost: most - worth })
    }
}
