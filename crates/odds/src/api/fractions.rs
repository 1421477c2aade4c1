//! The chances of a small game without choices, as fractions.
//!
//! Such a game is a Markov chain, which is found by playing every throw from every position. Each
//! position has a *row*: where its throws lead, with a whole number as the weight of each target.
//! A target's chance is its share of the row's weights, so no denominator has to be kept.
//!
//! The chain is solved by eliminating one position at a time. Its row is substituted into every row
//! that leads to it, until the row of the start leads only to outcomes. No throw adds chips, so
//! going from the most chips in play to the fewest leaves few rows to substitute into.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    fmt, mem,
};

use dashu_int::{UBig, ops::Gcd};
use dicecup_rules::{Dice, Move, Next, Position};

use crate::{
    NoFractions,
    common::{
        first,
        positions::{after, outcome},
    },
    games,
};

/// The most positions whose equations are shown.
const MOST_EQUATIONS: usize = 24;

/// Among up to six players, every chance to win the roll for first is a whole number of parts, if
/// certainty has this many.
const ROLL_FOR_FIRST_PARTS: f64 = 46_656.0 * 3600.0;

const TOO_MANY_POSITIONS: NoFractions = NoFractions("this game has too many positions");

/// The outcome whose chance the equations are about.
const FIRST_SEAT_WINS: Target = Target::Outcome(0);

/// Each seat's chance in lowest terms, written as `1/3`, or as `0` or `1`.
///
/// ```
/// let setup = dicecup_rules::Setup::new("lcr", [("players", "2"), ("chips", "1")])?;
/// assert_eq!(dicecup_odds::Fractions::of(setup.position()).unwrap().chances, ["1/3", "2/3"]);
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fractions {
    /// The chance of each seat.
    pub chances: Vec<String>,
    /// The chance that nobody wins.
    pub no_winner: String,
    /// For a game of at most 24 positions: the equation of each, beginning with the one asked for.
    pub equations: Vec<Equation>,
}

impl Fractions {
    /// Works out the fractions at `position` in ten seconds at most, or says at once what the
    /// limit is.
    pub fn of(position: &Position) -> Result<Fractions, NoFractions> {
        let chain = Chain::explore(position, usize::MAX)?;
        Ok(chain.solve())
    }

    /// Works out the fractions at `position` in a moment, but only for a game that is small enough
    /// to have equations.
    pub fn of_tiny(position: &Position) -> Option<Fractions> {
        let chain = Chain::explore(position, MOST_EQUATIONS).ok()?;
        Some(chain.solve())
    }
}

/// The chance of seat 1 at one position. It displays as `A = 1/2 B + 1/6`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equation {
    /// What the equations call the position.
    pub letter: char,
    /// The position.
    pub position: Position,
    /// The solution.
    pub chance: String,
    /// The terms of the right-hand side.
    terms: Vec<String>,
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.terms.is_empty() {
            write!(f, "{} = 0", self.letter)
        } else {
            write!(f, "{} = {}", self.letter, self.terms.join(" + "))
        }
    }
}

/// Where a throw can lead.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    /// The round is over. This is the winner, or the number of seats for nobody.
    Outcome(usize),
    /// The round goes on, from the position with this number.
    Position(usize),
}

/// Where one position leads, with the weight of each target.
#[derive(Clone, Default)]
struct Row {
    weights: BTreeMap<Target, UBig>,
}

impl Row {
    fn add(&mut self, target: Target, weight: UBig) {
        *self.weights.entry(target).or_default() += weight;
    }

    fn total(&self) -> UBig {
        self.weights.values().sum()
    }

    /// Replaces the weight on `target` with weights on where that leads, which is `onward`.
    fn substitute(&mut self, target: Target, onward: &Row) {
        let Some(replaced) = self.weights.remove(&target) else {
            return;
        };
        // Scaling the other weights up, in place of dividing the new ones, keeps them all whole.
        let scale = onward.total();
        for weight in self.weights.values_mut() {
            *weight *= &scale;
        }
        for (&next, weight) in &onward.weights {
            self.add(next, &replaced * weight);
        }
        self.reduce();
    }

    /// Divides the weights by their greatest common divisor, which keeps them from growing.
    fn reduce(&mut self) {
        let mut divisor = UBig::ZERO;
        for weight in self.weights.values() {
            divisor = divisor.gcd(weight);
            if divisor.is_one() {
                return;
            }
        }
        for weight in self.weights.values_mut() {
            *weight /= &divisor;
        }
    }

    /// The chance of `target`, written in lowest terms.
    fn chance_of(&self, target: Target) -> String {
        let Some(weight) = self.weights.get(&target) else {
            return "0".into();
        };
        let total = self.total();
        if *weight == total {
            return "1".into();
        }
        let divisor = weight.gcd(&total);
        format!("{}/{}", weight / &divisor, total / &divisor)
    }
}

/// Numbers positions in the order in which they are found.
#[derive(Default)]
struct Numbering {
    positions: Vec<Position>,
    numbers: HashMap<Position, usize>,
}

impl Numbering {
    /// The target that `position` is. One that goes on and has not been seen gets the next number.
    fn target(&mut self, position: Position) -> Target {
        if let Some(ending) = position.ending() {
            return Target::Outcome(outcome(ending, position.holdings().len()));
        }
        let number = self.numbers.entry(position).or_insert_with_key(|position| {
            self.positions.push(position.clone());
            self.positions.len() - 1
        });
        Target::Position(*number)
    }
}

/// Every position that a round can reach, and where each leads.
struct Chain {
    seats: usize,
    /// Where play begins, once any roll for first is over.
    start: Row,
    positions: Vec<Position>,
    /// The row of each of `positions`.
    rows: Vec<Row>,
}

impl Chain {
    /// Finds the positions from `start` on, breadth first, unless there are over `most_positions`.
    fn explore(start: &Position, most_positions: usize) -> Result<Chain, NoFractions> {
        games::of(&start.rules()).allows_fractions(start.holdings())?;

        let mut found = Numbering::default();
        let mut start_row = Row::default();
        for (beginning, chance) in first::beginnings(start) {
            let parts = (chance * ROLL_FOR_FIRST_PARTS).round() as u64;
            start_row.add(found.target(beginning), parts.into());
        }

        // The positions that have no row yet are the queue.
        let mut rows = Vec::new();
        while let Some(position) = found.positions.get(rows.len()).cloned() {
            if found.positions.len() > most_positions {
                return Err(TOO_MANY_POSITIONS);
            }
            // No solver allows fractions for a game with choices, so every position is a roll.
            let Next::Roll { dice, .. } = position.next() else {
                return Err(TOO_MANY_POSITIONS);
            };
            let mut row = Row::default();
            for (throw, ways) in Dice::throws(dice) {
                let next = after(&position, Move::Roll(throw));
                row.add(found.target(next), ways.into());
            }
            rows.push(row);
        }
        Ok(Chain {
            seats: start.holdings().len(),
            start: start_row,
            positions: found.positions,
            rows,
        })
    }

    fn solve(&self) -> Fractions {
        let mut equations = Vec::new();
        if self.rows.len() <= MOST_EQUATIONS {
            equations.extend((0..self.rows.len()).map(|number| self.equation(number)));
        }
        let outcomes = self.eliminate_positions(self.start.clone());
        let chances = (0..self.seats).map(|seat| outcomes.chance_of(Target::Outcome(seat)));
        Fractions {
            chances: chances.collect(),
            no_winner: outcomes.chance_of(Target::Outcome(self.seats)),
            equations,
        }
    }

    /// The equation of the position with this `number`.
    fn equation(&self, number: usize) -> Equation {
        let row = &self.rows[number];
        let mut terms = Vec::new();
        for &target in row.weights.keys() {
            if let Target::Position(next) = target {
                terms.push(format!("{} {}", row.chance_of(target), letter(next)));
            }
        }
        if row.weights.contains_key(&FIRST_SEAT_WINS) {
            terms.push(row.chance_of(FIRST_SEAT_WINS));
        }
        let outcomes = self.eliminate_positions(row.clone());
        Equation {
            letter: letter(number),
            position: self.positions[number].clone(),
            chance: outcomes.chance_of(FIRST_SEAT_WINS),
            terms,
        }
    }

    /// Substitutes every position out of `start`, which then leads only to outcomes.
    fn eliminate_positions(&self, mut start: Row) -> Row {
        let chips = |number: usize| self.positions[number].holdings().iter().sum::<u32>();
        let mut order: Vec<usize> = (0..self.rows.len()).collect();
        order.sort_by_key(|&number| Reverse(chips(number)));

        // The positions with more chips are gone, and those with fewer cannot lead back. So only
        // `start` and the positions with as many chips can lead to the one being eliminated.
        let mut rows = self.rows.clone();
        for level in order.chunk_by(|&one, &other| chips(one) == chips(other)) {
            for (done, &number) in level.iter().enumerate() {
                let target = Target::Position(number);
                let mut row = mem::take(&mut rows[number]);
                // A throw that leads back to the same position might as well not have happened.
                row.weights.remove(&target);
                for &other in &level[done + 1..] {
                    rows[other].substitute(target, &row);
                }
                start.substitute(target, &row);
            }
        }
        start
    }
}

/// What the equations call the position with this `number`.
fn letter(number: usize) -> char {
    char::from(b'A' + number as u8)
}
