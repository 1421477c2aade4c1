//! Chances as percentages. Only a certainty reads as 0% or 100%, and a certainty always does.

use dicecup_rules::{Ending, Move, Position, Seat};

use crate::{Words, say};

/// An exact chance that is this close to 0 or 1 has missed it only by rounding.
const ROUNDING: f64 = 1e-12;

/// A chance from 0 to 1, with how well it is known.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    value: f64,
    /// How far it may be off, if it is an estimate.
    error: Option<f64>,
}

impl Chance {
    /// A chance that was calculated.
    pub fn exact(value: f64) -> Chance {
        Chance { value, error: None }
    }

    /// A chance that is an estimate with this `error`, unless it `is_exact`.
    pub fn new(value: f64, is_exact: bool, error: f64) -> Chance {
        let error = if is_exact { None } else { Some(error) };
        Chance { value, error }
    }

    /// Takes this as the chance that the round at `position` singles out `seat`. Where the rules
    /// have settled that, it is exact however it was found.
    pub fn of_seat(self, position: &Position, seat: Seat) -> Chance {
        match is_singled_out(position, seat) {
            Some(is_singled_out) => Chance::exact(f64::from(is_singled_out)),
            None => self,
        }
    }

    /// Takes this as the chance that the round ends well for whoever makes `choice` at `position`.
    /// Where the rules have settled that, it is exact however it was found.
    pub fn of_choice(self, position: &Position, choice: Move) -> Chance {
        let (Some(seat), Some(after)) = (position.next().seat(), after(position, choice)) else {
            return self;
        };
        let names_a_loser = position.rules().game().names_a_loser();
        match is_singled_out(&after, seat) {
            Some(is_singled_out) => Chance::exact(f64::from(is_singled_out != names_a_loser)),
            None => self,
        }
    }

    /// The chance that the thing does not happen.
    pub fn opposite(self) -> Chance {
        Chance {
            value: 1.0 - self.value,
            ..self
        }
    }
}

fn after(position: &Position, choice: Move) -> Option<Position> {
    let mut after = position.clone();
    after.play(choice).ok()?;
    Some(after)
}

/// Whether the round at `position` singles out `seat`; `None` while that is open. Whoever can win
/// by the choice that is due is taken to do so.
fn is_singled_out(position: &Position, seat: Seat) -> Option<bool> {
    match position.ending() {
        Some(Ending::Winner(one) | Ending::Loser(one)) => return Some(one == seat),
        Some(Ending::Nobody) => return Some(false),
        // A round that was broken off keeps the chances that it had.
        Some(_) => return None,
        None => {}
    }
    if position.is_out_of_the_running(seat) {
        return Some(false);
    }
    let mover = position.next().seat()?;
    for choice in position.choices() {
        if after(position, choice)?.ending() == Some(Ending::Winner(mover)) {
            return Some(mover == seat);
        }
    }
    None
}

impl Words {
    /// A `chance` as a percentage with this number of `decimals`, for where the text around it says
    /// whether it is an estimate.
    pub fn chance(self, chance: Chance, decimals: usize) -> String {
        let from_certainty = chance.value.min(1.0 - chance.value);
        let is_certain = chance.error.is_none() && from_certainty < ROUNDING;
        let least_shown = 0.01 / 10f64.powi(decimals as i32);
        if is_certain || from_certainty >= least_shown {
            return self.percent(chance.value, decimals);
        }

        // It would read as a certainty, so it is given as a bound, which must allow for its error.
        let reach = from_certainty + chance.error.unwrap_or(0.0);
        let mut bound = least_shown;
        let mut decimals = decimals;
        while decimals > 0 && bound < reach {
            bound *= 10.0;
            decimals -= 1;
        }
        if chance.value < 0.5 {
            say!(self, "under", percent = self.percent(bound, decimals)).into()
        } else {
            say!(self, "over", percent = self.percent(1.0 - bound, decimals)).into()
        }
    }

    /// Like [`chance`](Words::chance), with the mark `≈` on an estimate.
    pub fn marked_chance(self, chance: Chance, decimals: usize) -> String {
        let text = self.chance(chance, decimals);
        // "Under 1%" and "over 99%" are vague enough without the mark.
        if chance.error.is_some() && text.starts_with(char::is_numeric) {
            format!("≈{text}")
        } else {
            text
        }
    }

    /// Like [`marked_chance`](Words::marked_chance), but an estimate has no decimals.
    pub fn live_chance(self, chance: Chance, decimals: usize) -> String {
        let decimals = if chance.error.is_some() { 0 } else { decimals };
        self.marked_chance(chance, decimals)
    }
}
