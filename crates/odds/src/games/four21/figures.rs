//! The figures of 421, and the best way through one player's throws.

use dicecup_rules::{Dice, Move, Next, Position, four21};

use crate::traits::coach::top;

/// Figures are numbered from the best.
pub(super) const FIGURES: usize = 56;
pub(super) const THROWS: usize = 3;

/// The distinct sets of none, one or two dice that can be held for another throw.
const HOLDS: usize = 28;

/// Something for each figure, by the number of throws that made it: index 0 is for one throw.
pub(super) type ByThrows = [[f64; FIGURES]; THROWS];

pub(super) struct Figures {
    /// The number of each figure and of each hold, by its dice; see [`code`].
    numbers: [u8; 343],
    /// The figures that a throw can make of each hold, with their chances. The first hold has no dice.
    lands: Vec<Vec<(usize, f64)>>,
    /// The holds within each figure, some more than once.
    holds: [[u8; 7]; FIGURES],
    /// By the best figure and then the worst.
    pub(super) stakes: [[usize; FIGURES]; FIGURES],
    /// Where two players have the same figure.
    pub(super) tied_stakes: [usize; FIGURES],
}

/// Falling dice as a number in base 7.
fn code(dice: Dice) -> usize {
    dice.into_iter()
        .fold(0, |code, face| 7 * code + usize::from(face.pips()))
}

/// One player's throws in a bout, solved.
pub(super) struct Go {
    /// The worth of standing on each figure.
    stand: ByThrows,
    /// The worth of each hold, by the throws already made.
    hold: [[f64; HOLDS]; THROWS],
    allowed: usize,
    may_stop: bool,
}

impl Figures {
    pub(super) fn new(rules: &four21::Rules) -> Figures {
        let figures = rules.figures();
        let holds: Vec<Dice> = (0..THROWS)
            .flat_map(Dice::throws)
            .map(|(dice, _)| dice.falling())
            .collect();
        let mut numbers = [0; 343];
        (0..)
            .zip(&figures)
            .chain((0..).zip(&holds))
            .for_each(|(number, &dice)| numbers[code(dice)] = number);
        let lands = |&held: &Dice| {
            let (dice, number) = (3 - held.len(), |throw| {
                usize::from(numbers[code(held.and(throw).falling())])
            });
            let land = |(throw, ways)| {
                (
                    number(throw),
                    f64::from(ways) / f64::from(6u32.pow(dice as u32)),
                )
            };
            Dice::throws(dice).into_iter().map(land).collect()
        };
        let part = |figure: Dice, mask: usize| {
            (0..)
                .zip(figure)
                .filter(move |(die, _)| mask >> die & 1 == 1)
        };
        let hold = |figure, mask| {
            numbers[code(part(figures[figure], mask).map(|(_, face)| face).collect())]
        };
        Figures {
            numbers,
            lands: holds.iter().map(lands).collect(),
            holds: std::array::from_fn(|figure| std::array::from_fn(|mask| hold(figure, mask))),
            tied_stakes: std::array::from_fn(|figure| {
                rules.tied_stake(figures[figure], figures[figure]) as usize
            }),
            stakes: std::array::from_fn(|best| {
                std::array::from_fn(|worst| rules.stake(figures[best], figures[worst]) as usize)
            }),
        }
    }

    /// The number of a figure, or of a hold.
    pub(super) fn number(&self, falling: Dice) -> usize {
        self.numbers[code(falling)].into()
    }

    /// Each figure with its chance in one throw of all three dice.
    pub(super) fn one_throw(&self) -> &[(usize, f64)] {
        &self.lands[0]
    }

    /// Solves the throws from the one after `thrown` to the last that is `allowed`.
    pub(super) fn solve(
        &self,
        stand: ByThrows,
        thrown: usize,
        allowed: usize,
        may_stop: bool,
    ) -> Go {
        let mut go = Go {
            stand,
            hold: [[0.0; HOLDS]; THROWS],
            allowed,
            may_stop,
        };
        for made in (thrown..allowed).rev() {
            let worth: [f64; FIGURES] =
                std::array::from_fn(|figure| self.choice(&go, made + 1, figure).1);
            // Before the first throw there is nothing to hold.
            for (hold, lands) in go.hold[made]
                .iter_mut()
                .zip(&self.lands)
                .take(if made == 0 { 1 } else { HOLDS })
            {
                *hold = lands
                    .iter()
                    .map(|&(figure, chance)| chance * worth[figure])
                    .sum();
            }
        }
        go
    }

    /// What is best held from a figure, or `None` to stand; and the worth of that.
    fn choice(&self, go: &Go, thrown: usize, figure: usize) -> (Option<usize>, f64) {
        let stand = (None, go.stand[thrown - 1][figure]);
        if thrown == go.allowed {
            return stand;
        }
        let holds = self.holds[figure]
            .map(usize::from)
            .map(|hold| (Some(hold), go.hold[thrown][hold]));
        top(go.may_stop.then_some(stand).into_iter().chain(holds)).unwrap_or(stand)
    }

    /// The chance of standing on each figure after each number of throws.
    pub(super) fn spread(&self, go: &Go) -> ByThrows {
        let (mut spread, mut held) = ([[0.0; FIGURES]; THROWS], [0.0; HOLDS]);
        held[0] = 1.0;
        for (thrown, stood) in (1..=go.allowed).zip(&mut spread) {
            for (lands, held) in self.lands.iter().zip(std::mem::take(&mut held)) {
                lands
                    .iter()
                    .for_each(|&(figure, chance)| stood[figure] += held * chance);
            }
            for (figure, chance) in stood.iter_mut().enumerate() {
                if let (Some(hold), _) = self.choice(go, thrown, figure) {
                    held[hold] += std::mem::take(chance);
                }
            }
        }
        spread
    }

    pub(super) fn rate(
        &self,
        go: &Go,
        board: &four21::Board,
        position: &Position,
    ) -> Vec<(Move, f64)> {
        let worth = |choice| match choice {
            Move::Keep(dice) => go.hold[board.thrown()][self.number(dice)],
            _ => go.stand[board.thrown() - 1][self.number(board.hand())],
        };
        position
            .choices()
            .into_iter()
            .map(|choice| (choice, worth(choice)))
            .collect()
    }

    /// What a throw that made `figure` of the dice `held`, after so many throws, added to the worth.
    pub(super) fn luck(&self, go: &Go, thrown: usize, held: Dice, figure: Dice) -> f64 {
        self.choice(go, thrown + 1, self.number(figure)).1 - go.hold[thrown][self.number(held)]
    }

    /// The worth of the position to the player in turn.
    pub(super) fn worth(&self, go: &Go, board: &four21::Board, position: &Position) -> f64 {
        match position.next() {
            Next::Choice { .. } => self.choice(go, board.thrown(), self.number(board.hand())).1,
            _ => go.hold[board.thrown()][self.number(board.hand())],
        }
    }
}

impl Go {
    /// The worth before the first throw.
    pub(super) fn worth(&self) -> f64 {
        self.hold[0][0]
    }
}
