//! Each game's solver, and the one list of them. Outside this folder, no code asks which game it
//! is.

pub(crate) mod blitz;
mod four21;
mod lcr;
mod neighbor;
mod wild;

use dicecup_rules::Rules;

use self::{blitz::Blitz, four21::Four21, lcr::Lcr, neighbor::Neighbor, wild::Wild};
use crate::{
    common::cost::Unsolved,
    traits::solver::{Solver, unmodelled},
};

/// The solver of the game that `rules` belong to, whether or not it models them all.
pub(crate) fn of(rules: &Rules) -> Box<dyn Solver> {
    match *rules {
        Rules::Lcr(rules) if rules.wild => Box::new(Wild(rules)),
        Rules::Lcr(rules) => Box::new(Lcr(rules)),
        Rules::Neighbor(rules) => Box::new(Neighbor(rules)),
        Rules::Blitz(rules) => Box::new(Blitz::new(rules)),
        Rules::Four21(rules) => Box::new(Four21(rules)),
        _ => Box::new(UnknownGame),
    }
}

/// The solver for `rules`, unless it does not model one of them.
pub(crate) fn modelling(rules: &Rules) -> Result<Box<dyn Solver>, Unsolved> {
    let solver = of(rules);
    match unmodelled(rules, solver.models()) {
        Some(key) => Err(Unsolved::HouseRule { key }),
        None => Ok(solver),
    }
}

/// A game that the rules have gained, and that has no solver yet.
struct UnknownGame;

impl Solver for UnknownGame {
    fn models(&self) -> &'static [&'static str] {
        &[]
    }
}
