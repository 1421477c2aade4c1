//! Exact odds of Left Center Right, by carrying the chance of every state forward, seat by seat.
//!
//! Chance that reaches the end of a round is credited to its winner. Chance too small to matter is dropped, and what
//! has been dropped or is still in play is a true bound on the error.

use dicecup_rules::{
    Dice, Face, Game, Position,
    lcr::{Finish, Rules, Symbol},
};
use fearless_simd::{Level, dispatch};

use super::grid::{Grid, Ranking, Row};
use crate::{
    Budget, Odds, Unsolved,
    api::budget::{Cost, sharings},
    api::lengths::LEFT_OUT,
    api::odds::add_scaled,
    estimators::first,
};

/// Unlikely states are dropped to save work, but only until their chances add up to this.
const MOST_DROPPED: f64 = 1e-10;

/// Solving stops once the chance that the round is still going is below this.
const MOST_LEFT_IN_PLAY: f64 = 1e-12;

/// The work of one seat's turn for each state of the grid, and the overhead for each of its blocks.
const WORK_PER_STATE: f64 = 6.0;
const WORK_PER_BLOCK: f64 = 150.0;

/// A grid of more blocks than this outgrows the processor's cache, and each block then takes so many times as long.
const BLOCKS_IN_CACHE: f64 = 4096.0;
const OUT_OF_CACHE: f64 = 2.5;

/// States are summed so many at a time, so that the sums stay in the processor's fastest cache.
const STATES_PER_CHUNK: usize = 1024;

/// One way in which a roll can move chips: how many go to each place.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shift {
    left: usize,
    center: usize,
    right: usize,
}

impl Shift {
    fn moved(self) -> usize {
        self.left + self.center + self.right
    }
}

/// What is in the grid, or in one row of it, after a turn.
#[derive(Clone, Copy, Default)]
struct Remaining {
    /// The chance that the round is still going.
    chance: f64,
    /// The part of it in which the next seat has chips to roll.
    rolling: f64,
    dropped: f64,
    /// The most chips in play in any state that was kept.
    most_chips: usize,
    states: usize,
}

/// What one turn does to the grid.
struct Transitions {
    seats: usize,
    ranking: Ranking,
    /// The shifts that can leave the roller with none, one, two or more chips, with their chances.
    leaving: [Vec<(Shift, f64)>; 4],
    level: Level,
}

pub(super) fn odds(rules: &Rules, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
    let start = position.holdings();
    let (seats, chips) = (start.len(), start.iter().sum::<u32>() as usize);
    let cost = cost(rules, seats, chips);
    // Ranks are 32 bits wide, which is enough for any table that fits in a terabyte.
    budget
        .with_memory(budget.memory.min(1e12) as u64)
        .afford(cost, budget.exact)?;
    let shifts = [0, 1, 2, 3].map(|dice| shifts(rules, seats, dice));
    let transitions = Transitions::new(&shifts, chips, seats);
    let (mut grid, mut spare) = (Grid::new(chips, seats), Grid::new(chips, seats));
    let (mut movers, mut outcomes) = (first::movers(position), vec![0.0; seats + 1]);
    let mut remaining = Remaining {
        most_chips: chips,
        ..Remaining::default()
    };
    let (mut dropped, mut turns, mut work, mut passes) = (0.0, 0.0, 0.0, 0);

    // Each pass plays one seat's turn in every state at once.
    while passes < seats || remaining.chance > MOST_LEFT_IN_PLAY {
        let roller = passes % seats;
        // The start enters the grid in the first lap, with the chance that this seat is the first to roll.
        let joining = std::mem::take(&mut movers[roller]);
        if joining > 0.0 {
            let (block, place) = transitions.ranking.locate(&mut grid, seats, |seat| {
                start[(roller + seat) % seats] as usize
            });
            block.resize(block.len().max(place + 1), 0.0);
            block[place] += joining;
        }
        turns += remaining.rolling + joining;
        let in_play = if passes < seats {
            chips
        } else {
            remaining.most_chips
        };
        let all_dots = transitions.all_dots(&mut grid, &shifts, in_play);

        // Even if every state were dropped at this size, half of the allowance would remain.
        let negligible = (MOST_DROPPED - dropped) / 2.0 / sharings(in_play, seats);
        let pass_work = remaining.states as f64 * WORK_PER_STATE
            + sharings(in_play, seats.min(3)) * WORK_PER_BLOCK;
        remaining = transitions.turn(&grid, &mut spare, in_play, negligible, budget, pass_work);
        std::mem::swap(&mut grid, &mut spare);
        dropped += remaining.dropped;

        transitions.end(&mut grid, rules.finish, &all_dots, |winner, ended| {
            outcomes[winner.map_or(seats, |seat| (roller + 1 + seat) % seats)] += ended;
            remaining.chance -= ended;
            remaining.rolling -= if winner == Some(0) { ended } else { 0.0 };
        });
        (work, passes) = (work + pass_work, passes + 1);
        budget.report(work / cost.work);
    }
    let rounding = (32 * passes + chips) as f64 * f64::EPSILON;
    Ok(Odds::exact(
        Game::Lcr,
        outcomes,
        dropped + remaining.chance.max(0.0) + rounding,
        Some(turns),
    ))
}

/// The chance of each number of turns. Nobody asks who wins, so after each turn the table is turned on past the seats
/// that are skipped, and all states are at the same turn.
pub(super) fn lengths(rules: &Rules, position: &Position, budget: &Budget) -> Option<Vec<f64>> {
    let start = position.holdings();
    let (seats, chips) = (start.len(), start.iter().sum::<u32>() as usize);
    let cost = cost(rules, seats, chips);
    budget
        .with_memory(budget.memory.min(1e12) as u64)
        .afford(
            Cost {
                work: 2.0 * cost.work,
                ..cost
            },
            budget.exact,
        )
        .ok()?;
    let shifts = [0, 1, 2, 3].map(|dice| shifts(rules, seats, dice));
    let mut transitions = Transitions::new(&shifts, chips, seats);
    let [rolling, skipping] = [
        transitions.leaving.clone(),
        [shifts[0].clone(), Vec::new(), Vec::new(), Vec::new()],
    ];
    let (mut grid, mut spare) = (Grid::new(chips, seats), Grid::new(chips, seats));
    for (roller, chance) in first::movers(position).into_iter().enumerate() {
        let (block, place) = transitions.ranking.locate(&mut grid, seats, |seat| {
            start[(roller + seat) % seats] as usize
        });
        block.resize(block.len().max(place + 1), 0.0);
        block[place] += chance;
    }
    let (mut lengths, mut work) = (vec![0.0], 0.0);
    let (mut remaining, mut dropped) = (
        Remaining {
            chance: 1.0,
            most_chips: chips,
            ..Remaining::default()
        },
        0.0,
    );
    while remaining.chance > LEFT_OUT {
        let in_play = remaining.most_chips;
        let negligible = (8.0 * LEFT_OUT - dropped) / 2.0 / sharings(in_play, seats);
        let pass_work = remaining.states as f64 * WORK_PER_STATE;
        let all_dots = transitions.all_dots(&mut grid, &shifts, in_play);
        transitions.leaving.clone_from(&rolling);
        remaining = transitions.turn(&grid, &mut spare, in_play, negligible, budget, pass_work);
        std::mem::swap(&mut grid, &mut spare);
        spare.clear();
        dropped += remaining.dropped;
        let mut ended = 0.0;
        transitions.end(&mut grid, rules.finish, &all_dots, |_, chance| {
            ended += chance
        });
        lengths.push(ended);
        remaining.chance -= ended;
        transitions.leaving.clone_from(&skipping);
        for _ in 1..seats {
            transitions.turn(
                &grid,
                &mut spare,
                remaining.most_chips,
                0.0,
                budget,
                pass_work / 4.0,
            );
            grid.replace_skipped(&mut spare);
        }
        work += pass_work;
        budget.report(work / cost.work);
    }
    Some(lengths)
}

/// The distinct shifts of so many dice, with their chances. The first moves nothing.
fn shifts(rules: &Rules, seats: usize, dice: usize) -> Vec<(Shift, f64)> {
    let mut shifts = vec![(Shift::default(), 0.0)];
    for (throw, ways) in Dice::throws(dice) {
        let count = |symbol| {
            throw
                .into_iter()
                .filter(|&face| rules.symbol(face) == symbol)
                .count()
        };
        let [left, center, right] = [Symbol::Left, Symbol::Center, Symbol::Right].map(count);
        let shift = if seats == 2 {
            Shift {
                center,
                left: 0,
                right: left + right,
            }
        } else {
            Shift {
                left,
                center,
                right,
            }
        };
        let chance = f64::from(ways) / f64::from(6u32.pow(dice as u32));
        match shifts.iter_mut().find(|(known, _)| *known == shift) {
            Some((_, sum)) => *sum += chance,
            None => shifts.push((shift, chance)),
        }
    }
    shifts
}

/// An upper estimate: each count of chips stays in the grid until it is all but certain that fewer are in play.
fn cost(rules: &Rules, seats: usize, chips: usize) -> Cost {
    let center = Face::ALL
        .into_iter()
        .filter(|&face| rules.symbol(face) == Symbol::Center)
        .count() as f64
        / 6.0;
    let blocks = |chips| sharings(chips, seats.min(3));
    let block_work = WORK_PER_BLOCK
        * if blocks(chips) > BLOCKS_IN_CACHE {
            OUT_OF_CACHE
        } else {
            1.0
        };
    let turn = |chips| sharings(chips, seats) * WORK_PER_STATE + blocks(chips) * block_work;
    let (mut work, mut mean_laps, mut laps_before) = (0.0, 0.0, 0.0);
    for in_play in (1..=chips).rev() {
        // A lap throws a die for each chip, except that a stack throws at most three. The factors are measured.
        let lost_a_lap = center
            * (in_play as f64)
                .min(0.3 * (in_play + 3 * seats) as f64)
                .min(2.6 * seats as f64);
        mean_laps += 1.0 / lost_a_lap;
        // The laps until fewer chips are in play in all but 1e-10 of rounds: the mean, plus an allowance for the tail.
        let laps = mean_laps
            + (6.0 * (mean_laps / lost_a_lap).sqrt() + 14.0 / lost_a_lap) * (1.0 - center)
            + 1.0;
        work += (laps - laps_before) * seats as f64 * turn(in_play);
        laps_before = laps;
    }
    let places = sharings(chips, seats.saturating_sub(3));
    Cost {
        work,
        memory: 16.0 * sharings(chips, seats) + 128.0 * blocks(chips) + 8.0 * places,
    }
}

impl Transitions {
    /// `shifts` are by the number of dice.
    fn new(shifts: &[Vec<(Shift, f64)>; 4], chips: usize, seats: usize) -> Transitions {
        let leaving = [0, 1, 2, 3].map(|kept: usize| {
            let moving = |moved: usize| {
                shifts[(kept + moved).min(3)]
                    .iter()
                    .filter(move |(shift, _)| shift.moved() == moved)
            };
            (0..=3).flat_map(moving).copied().collect()
        });
        Transitions {
            seats,
            ranking: Ranking::new(chips, seats),
            leaving,
            level: Level::new(),
        }
    }

    /// The state in which one seat, counted from the roller, holds all the chips that are in play.
    fn lone<'a>(&self, grid: &'a mut Grid, holder: usize, held: usize) -> Option<&'a mut f64> {
        let (block, place) =
            self.ranking.locate(
                grid,
                self.seats,
                |seat| if seat == holder { held } else { 0 },
            );
        block.get_mut(place)
    }

    /// For `finish = dots`: the chance that the roller alone holds so many chips, and rolls only dots.
    fn all_dots(
        &self,
        grid: &mut Grid,
        shifts: &[Vec<(Shift, f64)>; 4],
        in_play: usize,
    ) -> Vec<f64> {
        let mut alone = |held| self.lone(grid, 0, held).map_or(0.0, |chance| *chance);
        (0..=in_play)
            .map(|held| alone(held) * shifts[held.min(3)][0].1)
            .collect()
    }

    /// After a turn: takes the rounds that are over out of the grid, and tells `ended` each winner and chance. The grid
    /// is now seen from the next seat, so the roller sits last.
    fn end(
        &self,
        grid: &mut Grid,
        finish: Finish,
        all_dots: &[f64],
        mut ended: impl FnMut(Option<usize>, f64),
    ) {
        let mut end = |seat: usize, held: usize, most: f64| {
            let Some(chance) = self.lone(grid, seat, held) else {
                return;
            };
            ended((held > 0).then_some(seat), chance.min(most));
            *chance -= chance.min(most);
        };
        end(0, 0, 1.0);
        for (held, &all_dots) in all_dots.iter().enumerate().skip(1) {
            match finish {
                Finish::Dots => end(self.seats - 1, held, all_dots),
                _ => (0..self.seats).for_each(|seat| end(seat, held, 1.0)),
            }
        }
    }

    /// Plays the roller's turn from `grid` into `next`, which is seen from the next seat.
    fn turn(
        &self,
        grid: &Grid,
        next: &mut Grid,
        in_play: usize,
        negligible: f64,
        budget: &Budget,
        work: f64,
    ) -> Remaining {
        let rows = next
            .rows
            .iter_mut()
            .zip(0..=in_play)
            .flat_map(move |(rows, kept)| {
                rows.iter_mut()
                    .zip(0..=in_play - kept)
                    .map(move |(row, next)| (kept, next, row))
            });
        let rows = budget.map(work, rows, |(kept, next, row)| {
            dispatch!(self.level, _ => {
                self.fill(grid, row, kept, next, in_play);
                self.trim(row, kept, next, negligible)
            })
        });
        rows.into_iter()
            .fold(Remaining::default(), |sum, row| Remaining {
                chance: sum.chance + row.chance,
                rolling: sum.rolling + row.rolling,
                dropped: sum.dropped + row.dropped,
                most_chips: sum.most_chips.max(row.most_chips),
                states: sum.states + row.states,
            })
    }

    /// Gathers every state in which the roller is left with `kept` chips and the next seat with `next`.
    #[inline(always)]
    fn fill(&self, grid: &Grid, row: &mut Row, kept: usize, next: usize, in_play: usize) {
        let (starts, elsewhere) = (self.ranking.starts(), in_play - kept - next);
        row.iter_mut().for_each(Vec::clear);
        let (rights, left) = if self.seats == 2 {
            (next..=next, 0)
        } else {
            (0..=elsewhere, next)
        };
        let (mut sources, mut sums) = (Vec::with_capacity(20), Vec::new());
        for right in rights {
            sources.clear();
            for &(shift, chance) in &self.leaving[kept.min(3)] {
                if shift.left <= left
                    && shift.right <= right
                    && right + kept + left + shift.center <= in_play
                {
                    let held = kept + shift.moved();
                    sources.push((
                        chance,
                        &grid.rows[right - shift.right][held][left - shift.left][..],
                    ));
                }
            }
            let length = sources
                .iter()
                .map(|(_, block)| block.len())
                .max()
                .unwrap_or(0);
            if length == 0 {
                continue;
            }
            if self.seats <= 3 {
                // Nobody else is at the table, so the right neighbour comes round to be the left one.
                let chance = sources
                    .iter()
                    .flat_map(|(chance, block)| block.first().map(|first| chance * first))
                    .sum();
                row[if self.seats == 2 { 0 } else { right }].push(chance);
                continue;
            }
            let most = self.ranking.most(length);
            for (nearest, block) in row[..=most].iter_mut().enumerate() {
                block.reserve_exact(starts[elsewhere - nearest + 1] - block.len());
                block.resize(block.len().max(starts[most - nearest + right + 1]), 0.0);
            }
            for (chunk, places) in self.ranking.places[..length]
                .chunks(STATES_PER_CHUNK)
                .enumerate()
            {
                sums.clear();
                sums.resize(places.len(), 0.0);
                for (chance, block) in &sources {
                    add_scaled(
                        &mut sums,
                        *chance,
                        block.get(chunk * STATES_PER_CHUNK..).unwrap_or_default(),
                    );
                }
                // The nearest of the others becomes the left neighbour, and the right neighbour the last of them.
                let starts = &starts[right..];
                for (place, &sum) in places.iter().zip(&sums) {
                    row[usize::from(place.nearest)]
                        [starts[usize::from(place.beyond)] + place.rank as usize] = sum;
                }
            }
        }
    }

    /// Cuts negligible states off the end of each block.
    #[inline(always)]
    fn trim(&self, row: &mut Row, kept: usize, next: usize, negligible: f64) -> Remaining {
        let mut remaining = Remaining::default();
        for (nearest, block) in row
            .iter_mut()
            .enumerate()
            .filter(|(_, block)| !block.is_empty())
        {
            let length = block
                .iter()
                .rposition(|&chance| chance >= negligible)
                .map_or(0, |last| last + 1);
            remaining.dropped += sum(&block[length..]);
            block.truncate(length);
            if length > 0 {
                remaining.chance += sum(block);
                remaining.most_chips = remaining
                    .most_chips
                    .max(kept + next + nearest + self.ranking.most(length));
                remaining.states += length;
            }
        }
        Remaining {
            rolling: if next > 0 { remaining.chance } else { 0.0 },
            ..remaining
        }
    }
}

/// Adds in eight columns, which the compiler can keep in vectors.
#[inline(always)]
fn sum(chances: &[f64]) -> f64 {
    let (rows, rest) = chances.as_chunks::<8>();
    let mut columns = [0.0; 8];
    rows.iter()
        .for_each(|row| add_scaled(&mut columns, 1.0, row));
    columns.iter().chain(rest).sum()
}
