//! The chances of a small game without choices, as fractions.
//!
//! Every position is an equation with whole weights: where its throws lead. Each is put into the others in turn, from the
//! most chips in play to the fewest, until only the endings are left.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    fmt,
};

use dashu_int::{UBig, ops::Gcd};
use dicecup_rules::{Dice, Move, Next, Position};

use crate::{
    NoFractions,
    api::odds::{after, outcome},
    estimators::first,
    games,
};

/// The most positions whose equations are shown.
const TINY: usize = 24;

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
    /// By seat.
    pub chances: Vec<String>,
    /// The chance that nobody wins.
    pub no_winner: String,
    /// For a game of at most 24 positions: the equation of each, beginning with where it stands.
    pub equations: Vec<Equation>,
}

/// The chance of seat 1 at one position. It displays as `A = 1/2 B + 1/6`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equation {
    /// What the equations call it.
    pub letter: char,
    /// The position.
    pub position: Position,
    /// The solution.
    pub chance: String,
    terms: Vec<String>,
}

/// Weights by where they lead: first the outcomes, and then the positions.
type Row = BTreeMap<usize, UBig>;

impl Fractions {
    /// Works them out, in ten seconds at most; or says at once what the limit is.
    pub fn of(position: &Position) -> Result<Fractions, NoFractions> {
        Ok(Game::new(position, usize::MAX)?.solve())
    }

    /// The same in a moment, but only for a game that is small enough to have equations.
    pub fn of_tiny(position: &Position) -> Option<Fractions> {
        Some(Game::new(position, TINY).ok()?.solve())
    }
}

struct Game {
    /// The outcomes: one for each seat, and one for nobody.
    ends: usize,
    start: Row,
    positions: Vec<Position>,
    rows: Vec<Row>,
}

impl Game {
    fn new(start: &Position, most: usize) -> Result<Game, NoFractions> {
        games::of(&start.rules()).allows_fractions(start.holdings())?;
        let (ends, mut positions, mut numbers) =
            (start.holdings().len() + 1, Vec::new(), HashMap::new());
        let mut row_of = |leads_to: Vec<(Position, u64)>, positions: &mut Vec<Position>| {
            let mut row = Row::new();
            for (next, ways) in leads_to {
                let add =
                    |next: &Position| (ends + positions.len(), positions.push(next.clone())).0;
                let place = match next.ending() {
                    Some(ending) => outcome(ending, ends - 1),
                    None => *numbers.entry(next).or_insert_with_key(add),
                };
                *row.entry(place).or_default() += ways;
            }
            row
        };
        // Among up to six, every chance to win the roll for first is a whole number of these parts.
        const PARTS: f64 = 46_656.0 * 3600.0;
        let beginnings = first::beginnings(start)
            .into_iter()
            .map(|(at, chance)| (at, (chance * PARTS).round() as u64));
        let (start, mut rows) = (row_of(beginnings.collect(), &mut positions), Vec::new());
        while let Some(position) = positions.get(rows.len()) {
            let (Next::Roll { dice, .. }, true) = (position.next(), positions.len() <= most) else {
                return Err(NoFractions("this game has too many positions"));
            };
            let throws = Dice::throws(dice)
                .into_iter()
                .map(|(throw, ways)| (after(position, Move::Roll(throw)), ways.into()));
            rows.push(row_of(throws.collect(), &mut positions));
        }
        Ok(Game {
            ends,
            start,
            positions,
            rows,
        })
    }

    /// Where `start` leads in the end.
    fn outcomes(&self, mut start: Row) -> Vec<String> {
        let chips = |number: &usize| self.positions[*number].holdings().iter().sum::<u32>();
        let (mut order, mut rows): (Vec<usize>, _) =
            ((0..self.rows.len()).collect(), self.rows.clone());
        order.sort_by_key(|number| Reverse(chips(number)));
        // No throw adds chips, so only the start and the rows with as many chips can lead to a position.
        for level in order.chunk_by(|one, other| chips(one) == chips(other)) {
            for (done, &number) in level.iter().enumerate() {
                let (place, mut row) = (self.ends + number, std::mem::take(&mut rows[number]));
                // A throw that leads back to the same position might as well not have happened.
                row.remove(&place);
                level[done + 1..]
                    .iter()
                    .for_each(|&other| substitute(&mut rows[other], place, &row));
                substitute(&mut start, place, &row);
            }
        }
        (0..self.ends).map(|end| share(&start, end)).collect()
    }

    fn solve(self) -> Fractions {
        let letter = |number: usize| char::from(b'A' + number as u8);
        let equation = |(number, row): (usize, &Row)| {
            let positions = row
                .range(self.ends..)
                .map(|(&to, _)| format!("{} {}", share(row, to), letter(to - self.ends)));
            Equation {
                letter: letter(number),
                position: self.positions[number].clone(),
                chance: self.outcomes(row.clone()).swap_remove(0),
                terms: positions
                    .chain(row.contains_key(&0).then(|| share(row, 0)))
                    .collect(),
            }
        };
        let equations = self
            .rows
            .iter()
            .enumerate()
            .filter(|_| self.rows.len() <= TINY)
            .map(equation)
            .collect();
        let mut chances = self.outcomes(self.start.clone());
        Fractions {
            no_winner: chances.pop().unwrap_or_default(),
            chances,
            equations,
        }
    }
}

/// Shares out the weight that `row` has on `place` as `there` does, and keeps the weights as small as they can be.
fn substitute(row: &mut Row, place: usize, there: &Row) {
    let Some(weight) = row.remove(&place) else {
        return;
    };
    let all: UBig = there.values().sum();
    row.values_mut().for_each(|own| *own *= &all);
    there
        .iter()
        .for_each(|(&to, more)| *row.entry(to).or_default() += &weight * more);
    let common = row.values().fold(UBig::ZERO, |common, own| {
        if common.is_one() {
            common
        } else {
            common.gcd(own)
        }
    });
    row.values_mut().for_each(|own| *own /= &common);
}

/// The part of a row's weight that is on `place`.
fn share(row: &Row, place: usize) -> String {
    let (Some(part), all) = (row.get(&place), row.values().sum::<UBig>()) else {
        return "0".into();
    };
    let common = part.gcd(&all);
    if *part == all {
        "1".into()
    } else {
        format!("{}/{}", part / &common, all / &common)
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} = {}",
            self.letter,
            if self.terms.is_empty() {
                "0".into()
            } else {
                self.terms.join(" + ")
            }
        )
    }
}
