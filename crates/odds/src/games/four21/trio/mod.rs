//! 421 among three, exactly, where each plays for their own chance.
//!
//! Players are counted from the leader of the bout: 0 leads, 1 is the second and 2 the third. A
//! [`table`] has their risks at the start of each bout, [`bout`] works out the choices in it from
//! those, and [`solve`] fills in the table.

mod bout;
mod showdowns;
mod solve;
mod table;

use std::{
    array::from_fn,
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use dicecup_rules::{Move, Position, Seat, four21::Rules};

pub(super) use self::solve::cost;
use self::{
    bout::TrioBout,
    showdowns::{Showdowns, Transfer, Transfers},
    table::{Holding, RiskTable, Risks, contested},
};
use super::{
    adviser::{Bout, Four21Adviser},
    figures::Figures,
    throws::{SolvedThrows, Stopping},
    ties::settlements,
    value::Value,
};
use crate::{
    common::{budget::Budget, cost::Unsolved},
    traits::{
        evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated},
        solution::Save,
    },
};

const PLAYERS: usize = 3;

/// The risks that the players go by, and then the actual ones.
type Prospects = [f64; 2 * PLAYERS];

fn actual(prospects: Prospects) -> Risks {
    from_fn(|player| prospects[PLAYERS + player])
}

/// Answers where three are left in the round, and leaves the other positions to `others`.
pub(super) struct Trio {
    others: Arc<Four21Adviser>,
    rules: Rules,
    showdowns: Showdowns,
    /// The risks of unloading that the players go by.
    assumed: RiskTable,
    /// The risks that come of that play.
    actual: RiskTable,
    /// How far an actual risk may be off.
    error: f64,
    /// The leader's throws take a whole bout to solve, so they are kept once they are asked for.
    leads: HashMap<Holding, OnceLock<Box<SolvedThrows<Prospects>>>>,
}

/// A position in which three are left.
struct TrioPosition<'a> {
    bout: Bout<'a>,
    /// The seat of each player.
    seats: [usize; PLAYERS],
    holding: Holding,
}

impl<'a> TrioPosition<'a> {
    fn of(position: &'a Position) -> Option<TrioPosition<'a>> {
        let bout = Bout::of(position)?;
        let seats = bout.three_left()?;
        let holding = seats.map(|seat| position.holdings()[seat] as usize);
        Some(TrioPosition {
            bout,
            seats,
            holding,
        })
    }

    /// The player in `seat`, which is one of the three.
    fn player(&self, seat: usize) -> usize {
        self.seats
            .iter()
            .take_while(|&&other| other != seat)
            .count()
    }
}

impl Trio {
    pub(super) fn solve(rules: &Rules, others: Arc<Four21Adviser>, budget: &Budget) -> Trio {
        let mut trio = Trio::unsolved(rules, others);
        trio.solve_unloading(budget);
        trio.add_loading();
        trio
    }

    pub(super) fn restore(
        rules: &Rules,
        others: Arc<Four21Adviser>,
        saved: &[f64],
    ) -> Option<Trio> {
        let (&error, rest) = saved.split_first()?;
        let (risks, _) = rest.as_chunks();
        let (pairs, _) = risks.as_chunks();
        let holdings = contested(rules);
        if pairs.len() != holdings.len() {
            return None;
        }
        let mut trio = Trio::unsolved(rules, others);
        trio.error = error;
        for (holding, &[assumed, actual]) in holdings.into_iter().zip(pairs) {
            trio.assumed.set(holding, assumed);
            trio.actual.set(holding, actual);
        }
        trio.add_loading();
        Some(trio)
    }

    fn unsolved(rules: &Rules, others: Arc<Four21Adviser>) -> Trio {
        let table = RiskTable::new(rules, &others.duel);
        let holdings = contested(rules).into_iter();
        Trio {
            rules: *rules,
            showdowns: Showdowns::new(&others.duel.figures),
            assumed: table.clone(),
            actual: table,
            error: 0.0,
            leads: holdings.map(|holding| (holding, OnceLock::new())).collect(),
            others,
        }
    }

    fn add_loading(&mut self) {
        let transfers = self.showdowns.of_loading(self.figures());
        self.actual.add_loading(&transfers);
    }

    /// A bound on what a player gains by playing one turn otherwise. They made the choice that they
    /// assumed to be best, and they may have been wrong about both it and any other.
    pub(super) fn gain_by_deviating(&self) -> f64 {
        let gap = self.assumption_error();
        if gap <= solve::SETTLED {
            0.0
        } else {
            2.0 * gap
        }
    }

    fn figures(&self) -> &Figures {
        &self.others.duel.figures
    }

    /// A bout in which `value` tells what a showdown is worth, by the transfers that it leads to.
    fn bout<V>(&self, value: impl Fn(&Transfers) -> V) -> TrioBout<'_, V> {
        TrioBout {
            figures: self.figures(),
            showdowns: &self.showdowns,
            stopping: Stopping::of_followers(&self.rules),
            values: self.showdowns.transfers.iter().map(value).collect(),
        }
    }

    fn bout_from(&self, holding: Holding) -> TrioBout<'_, Prospects> {
        self.bout(|transfers| {
            let both =
                [&self.assumed, &self.actual].map(|table| table.mean_after(holding, transfers));
            from_fn(|index| both[index / PLAYERS][index % PLAYERS])
        })
    }

    /// The rest of the mover's throws. The leader has any only in unloading.
    fn mover_throws(&self, at: &TrioPosition) -> SolvedThrows<Prospects> {
        let board = at.bout.board;
        let bout = || self.bout_from(at.holding);
        match at.seats.map(|seat| self.figures().made_by(seat, board)) {
            [Some(first), Some(second), _] => {
                bout().third(first, second, board.thrown(), board.allowed())
            }
            [Some(first), None, _] => bout().second(first, board.thrown(), board.allowed()),
            [None, ..] => {
                let lead = self.leads[&at.holding].get_or_init(|| {
                    let bout = bout();
                    Box::new(bout.leader(&bout.replies()))
                });
                SolvedThrows::clone(lead)
            }
        }
    }

    fn risks(&self, at: &TrioPosition) -> Risks {
        let Bout {
            position,
            board,
            mover,
        } = at.bout;
        if let Some(settlements) = settlements(board) {
            let mut risks = Risks::ZERO;
            for settlement in settlements {
                let transfer = Transfer {
                    best: at.player(settlement.best),
                    worst: at.player(settlement.worst),
                    stake: board.stake() as usize,
                };
                risks.add_scaled(settlement.chance, self.actual.after(at.holding, transfer));
            }
            return risks;
        }
        let starts_bout = mover == board.leader().index() && board.thrown() == 0;
        if starts_bout {
            return self.actual.get(at.holding);
        }
        actual(
            self.figures()
                .value(&self.mover_throws(at), board, position),
        )
    }
}

impl Evaluator for Trio {
    fn evaluate(&self, position: &Position) -> Evaluation {
        let Some(at) = TrioPosition::of(position) else {
            return self.others.evaluate(position);
        };
        let mut outcomes = vec![0.0; position.holdings().len() + 1];
        for (seat, risk) in at.seats.into_iter().zip(self.risks(&at)) {
            outcomes[seat] = risk;
        }
        Evaluation::of_outcomes(outcomes)
    }
}

impl Accuracy for Trio {
    fn error_bound(&self, position: &Position) -> Result<f64, Unsolved> {
        match TrioPosition::of(position) {
            Some(_) => Ok(self.error + self.others.duel.error),
            None => self.others.error_bound(position),
        }
    }
}

impl Adviser for Trio {
    fn rate(&self, position: &Position, seat: Seat) -> Vec<Rated> {
        let Some(at) = TrioPosition::of(position) else {
            return self.others.rate(position, seat);
        };
        let player = at.player(seat.index());
        let throws = self.mover_throws(&at);
        let choices = self.figures().rate(&throws, at.bout.board, position);
        let for_mover = |Rated { choice, value }| Rated {
            choice,
            value: actual(value).worth_to(player),
        };
        choices.into_iter().map(for_mover).collect()
    }

    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        let Some(at) = TrioPosition::of(position) else {
            return self.others.best(position, seat);
        };
        let throws = self.mover_throws(&at);
        self.figures().best_choice(&throws, at.bout.board, position)
    }
}

impl Save for Trio {
    /// The error, and then the assumed and the actual risks of each contested holding.
    fn save(&self) -> Option<Vec<f64>> {
        let mut numbers = vec![self.error];
        for holding in contested(&self.rules) {
            numbers.extend(self.assumed.get(holding));
            numbers.extend(self.actual.get(holding));
        }
        Some(numbers)
    }
}
