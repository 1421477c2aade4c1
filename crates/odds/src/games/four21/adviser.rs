//! Evaluating a position of 421: exactly once two players are left, and by a guess before that.

use dicecup_rules::{
    Position, Seat,
    four21::{Board, Rules},
};

use super::{
    crowd::{Crowd, WaitingPlayer},
    duel::{BoutResult, Duel, Tokens},
    throws::SolvedThrows,
    ties::settlements,
};
use crate::{
    common::{cost::Unsolved, positions::share_out},
    traits::evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated},
};

pub(super) struct Four21Adviser {
    pub(super) duel: Duel,
    waiting_player: WaitingPlayer,
    /// Why three players, who could be solved exactly, are not.
    trio_unsolved: Option<Unsolved>,
}

/// A position of 421 in play.
pub(super) struct Bout<'a> {
    pub(super) position: &'a Position,
    pub(super) board: &'a Board,
    pub(super) mover: usize,
}

impl<'a> Bout<'a> {
    /// `None` if `position` is of another game, or its round is over.
    pub(super) fn of(position: &'a Position) -> Option<Bout<'a>> {
        let dicecup_rules::Board::Four21(board) = position.board() else {
            return None;
        };
        Some(Bout {
            position,
            board,
            mover: position.next().seat()?.index(),
        })
    }

    /// The seats that are left in the round, clockwise from the leader. While there is a pot,
    /// nobody is out.
    fn seats_left(&self) -> impl Iterator<Item = usize> {
        let tokens = self.position.holdings();
        let leader = self.board.leader().index();
        let seats = (leader..tokens.len()).chain(0..leader);
        seats.filter(|&seat| tokens[seat] > 0 || self.position.pot() > 0)
    }

    /// The mover's one rival, where only two are left.
    pub(super) fn lone_rival(&self) -> Option<usize> {
        let mut rivals = self.seats_left().filter(|&seat| seat != self.mover);
        let first = rivals.next()?;
        rivals.next().is_none().then_some(first)
    }

    /// The [seats that are left](Bout::seats_left), where they are three.
    pub(super) fn three_left(&self) -> Option<[usize; 3]> {
        let mut seats = self.seats_left();
        let three = [seats.next()?, seats.next()?, seats.next()?];
        seats.next().is_none().then_some(three)
    }

    fn tokens_against(&self, rival: usize) -> Tokens {
        let holdings = self.position.holdings();
        Tokens {
            mine: holdings[self.mover] as usize,
            theirs: holdings[rival] as usize,
        }
    }
}

impl Four21Adviser {
    pub(super) fn new(rules: &Rules, trio_unsolved: Option<Unsolved>) -> Four21Adviser {
        let duel = Duel::solve(rules);
        let waiting_player = WaitingPlayer::new(&duel.figures, rules);
        Four21Adviser {
            duel,
            waiting_player,
            trio_unsolved,
        }
    }

    pub(super) fn crowd<'a>(&'a self, bout: &Bout<'a>) -> Crowd<'a> {
        Crowd {
            duel: &self.duel,
            waiting_player: &self.waiting_player,
            board: bout.board,
            position: bout.position,
        }
    }

    /// The rest of the mover's throws.
    pub(super) fn mover_throws(&self, bout: &Bout) -> SolvedThrows {
        let thrown = bout.board.thrown();
        let Some(rival) = bout.lone_rival() else {
            return self.crowd(bout).throws(bout.mover, thrown);
        };
        let tokens = bout.tokens_against(rival);
        let allowed = bout.board.allowed();
        match self.duel.figures.made_by(rival, bout.board) {
            Some(figure) => self.duel.follower_throws(tokens, figure, thrown, allowed),
            None => self.duel.leader_throws(tokens, thrown),
        }
    }

    /// The value of the position to the mover, by the rest of their throws.
    fn mover_value(&self, bout: &Bout) -> f64 {
        let throws = self.mover_throws(bout);
        self.duel.figures.value(&throws, bout.board, bout.position)
    }

    /// The mover's chance of not losing, where only `rival` is left against them.
    fn duel_chance(&self, bout: &Bout, rival: usize) -> f64 {
        let Some(settlements) = settlements(bout.board) else {
            return self.mover_value(bout);
        };
        let tokens = bout.tokens_against(rival);
        let stake = bout.board.stake() as usize;
        let mut chance = 0.0;
        for settlement in settlements {
            let won = settlement.best == bout.mover;
            chance += settlement.chance * self.duel.chance_after(tokens, BoutResult { won, stake });
        }
        chance
    }

    /// The risk of holding `held` tokens, with a fair share still to come of a `pot` for `seats`.
    pub(super) fn loading_risk(&self, held: u32, pot: u32, seats: usize) -> f64 {
        let whole_tokens = held as usize + pot as usize / seats;
        let fraction = (pot as usize % seats) as f64 / seats as f64;
        let below = self.duel.risk(whole_tokens);
        let above = self.duel.risk(whole_tokens + 1);
        below * (1.0 - fraction) + above * fraction
    }

    /// The risk of `seat` among three or more. The risks of all seats add up to about one.
    fn crowd_risk(&self, bout: &Bout, seat: usize) -> f64 {
        let tokens = bout.position.holdings();
        let pot = bout.position.pot();
        if pot > 0 {
            return self.loading_risk(tokens[seat], pot, tokens.len());
        }
        if tokens[seat] == 0 {
            return 0.0;
        }
        let value = match self.duel.figures.made_by(seat, bout.board) {
            Some(figure) => self.crowd(bout).standing(seat, bout.board.allowed())[figure],
            None if seat == bout.mover => self.mover_value(bout),
            None => self.crowd(bout).throws(seat, 0).value(),
        };
        1.0 - value
    }
}

impl Evaluator for Four21Adviser {
    fn evaluate(&self, position: &Position) -> Evaluation {
        let Some(bout) = Bout::of(position) else {
            return Evaluation::default();
        };
        let seats = position.holdings().len();

        if let Some(rival) = bout.lone_rival() {
            let mut weights = vec![0.0; seats];
            weights[rival] = 1.0;
            let losing = 1.0 - self.duel_chance(&bout, rival);
            return Evaluation::of_outcomes(share_out(weights, bout.mover, losing));
        }

        let risks: Vec<f64> = (0..seats)
            .map(|seat| self.crowd_risk(&bout, seat).max(0.0))
            .collect();
        let losing = risks[bout.mover] / risks.iter().sum::<f64>();
        Evaluation::of_outcomes(share_out(risks, bout.mover, losing))
    }
}

impl Accuracy for Four21Adviser {
    fn error_bound(&self, position: &Position) -> Result<f64, Unsolved> {
        match Bout::of(position) {
            Some(bout) if bout.lone_rival().is_some() => Ok(self.duel.error),
            Some(bout) if bout.three_left().is_some() => {
                Err(self.trio_unsolved.unwrap_or(Unsolved::NoMethod))
            }
            _ => Err(Unsolved::NoMethod),
        }
    }
}

impl Adviser for Four21Adviser {
    fn rate(&self, position: &Position, _: Seat) -> Vec<Rated> {
        let Some(bout) = Bout::of(position) else {
            return Vec::new();
        };
        let throws = self.mover_throws(&bout);
        self.duel.figures.rate(&throws, bout.board, position)
    }
}
