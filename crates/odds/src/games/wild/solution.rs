//! LCR Wild at a small table: the chances and the best take at every node of its [`Graph`].
//!
//! Three Wilds bring the pot back into play, so the graph has cycles. It is solved in *sweeps*, each of which works out
//! every node from the nodes that it leads to. The chances start at zero and grow towards the truth, so whatever a
//! node's chances lack of adding up to one bounds their error.
//!
//! Among three or more, a few takes never settle: each is best only while the others expect a different one. Each time
//! such a take changes, it needs more to change again, so it comes to rest where another would gain least. The chances are
//! those of exactly that play.

use dicecup_rules::{Move, Position, lcr::Rules};

use super::graph::{Edge, FIRST_IN_PLAY, Graph, NOBODY_WON, WON};
use crate::{
    Budget, Unsolved,
    api::budget::{Cost, MOMENT, sharings},
    api::odds::add_scaled,
    traits::coach::{choices_clockwise, top},
};

/// Sweeps go on until the error is below this.
const TOLERANCE: f64 = 1e-11;

/// A take must be better by this much to replace another, so that equal takes do not alternate for ever.
const LEAST_GAIN: f64 = 1e-12;

/// While the error is above this, takes change because the chances are still rough, and that is not held against them.
const ROUGH: f64 = 1e-2;

/// What another take must gain, at a node whose take has changed so often since the chances were rough.
fn least_gain(changes: u8) -> f64 {
    const FREE_CHANGES: u8 = 4;
    if changes < FREE_CHANGES {
        LEAST_GAIN
    } else {
        (FREE_CHANGES..changes).fold(1e-4, |gain, _| gain * 1.5)
    }
}

/// The work of finding one edge, by playing its move and looking up where it leads.
const WORK_TO_FIND_AN_EDGE: f64 = 500.0;

/// The work of one edge in one sweep.
fn edge_work(seats: usize) -> f64 {
    6.0 + seats as f64
}

pub(super) struct Solution {
    graph: Graph,
    seats: usize,
    /// For each node in turn: the chance of each seat, clockwise from the mover, and then of nobody.
    outcomes: Vec<f64>,
    /// By node: which of its edges is taken, where a take is due.
    takes: Vec<u8>,
    /// By node: how often its take has changed; see [`least_gain`].
    changes: Vec<u8>,
    work: f64,
    pub(super) error: f64,
}

/// What solving will take. The numbers of edges and sweeps are fitted to measurements.
fn cost(start: &Position) -> Cost {
    let seats = start.holdings().len();
    let chips = (start.holdings().iter().sum::<u32>() + start.pot()) as usize;
    let nodes = 2.5 * sharings(chips, seats);
    let (edges, sweeps) = (10.0 * nodes, 100.0 + 20.0 * chips as f64);
    Cost {
        work: edges * (WORK_TO_FIND_AN_EDGE + sweeps * edge_work(seats)),
        memory: nodes * (200.0 + 20.0 * seats as f64) + edges * 24.0,
    }
}

impl Solution {
    fn unsolved(rules: &Rules, start: &Position) -> Solution {
        let (graph, seats) = (Graph::explore(rules, start), start.holdings().len());
        let mut outcomes = vec![0.0; graph.node_count() * (seats + 1)];
        outcomes[WON * (seats + 1)] = 1.0;
        outcomes[NOBODY_WON * (seats + 1) + seats] = 1.0;
        let (takes, work) = (
            vec![0; graph.node_count()],
            graph.edge_count() as f64 * WORK_TO_FIND_AN_EDGE,
        );
        Solution {
            graph,
            seats,
            outcomes,
            changes: takes.clone(),
            takes,
            work,
            error: 1.0,
        }
    }

    pub(super) fn solve(
        rules: &Rules,
        start: &Position,
        budget: &Budget,
    ) -> Result<Solution, Unsolved> {
        let cost = cost(start);
        budget.afford(cost, budget.tables)?;
        let mut solution = Solution::unsolved(rules, start);
        let sweep_work = solution.graph.edge_count() as f64 * edge_work(solution.seats);
        // First the takes settle. Then the chances of those very takes are worked out afresh, for a true bound.
        for choosing in [true, false] {
            solution.outcomes[FIRST_IN_PLAY * (solution.seats + 1)..].fill(0.0);
            solution.error = 1.0;
            while solution.error > TOLERANCE {
                solution.work += sweep_work;
                // Under some faces, rounds are far longer than the estimate allows for.
                budget.afford(
                    Cost {
                        work: solution.work.max(cost.work),
                        ..cost
                    },
                    budget.tables,
                )?;
                solution.sweep(choosing);
                budget.report(solution.work / cost.work);
            }
        }
        Ok(solution)
    }

    pub(super) fn save(&self) -> Option<Vec<f64>> {
        let takes = || {
            self.takes
                .iter()
                .map(|&take| f64::from(take))
                .collect::<Vec<_>>()
        };
        (self.work > MOMENT)
            .then(|| [&[self.work, self.error][..], &self.outcomes, &takes()].concat())
    }

    pub(super) fn restore(rules: &Rules, start: &Position, saved: &[f64]) -> Option<Solution> {
        let (&[work, error], rest) = saved.split_first_chunk()?;
        let unsolved = Solution::unsolved(rules, start);
        let (outcomes, takes) = rest.split_at_checked(unsolved.outcomes.len())?;
        let (outcomes, takes): (_, Vec<u8>) = (
            outcomes.to_vec(),
            takes.iter().map(|&take| take as u8).collect(),
        );
        (takes.len() == unsolved.takes.len()).then_some(Solution {
            outcomes,
            takes,
            work,
            error,
            ..unsolved
        })
    }

    /// Works out each node once more, and its best take too if `choosing`.
    fn sweep(&mut self, choosing: bool) {
        let seats = self.seats;
        // Two laps of the table, so that chances seen from a later seat can be added without wrapping round.
        let mut laps = vec![0.0; 2 * seats];
        // Between two, every take settles.
        let counts_changes = seats > 2 && self.error < ROUGH;
        self.error = 0.0;
        for node in FIRST_IN_PLAY..self.graph.node_count() {
            let mut edges = self.graph.edges(node);
            let is_take = edges[0].ways == 0;
            if is_take {
                if choosing {
                    let best =
                        self.best_take(edges, self.takes[node], least_gain(self.changes[node]));
                    self.changes[node] += u8::from(counts_changes && best != self.takes[node]);
                    self.takes[node] = best;
                }
                edges = &edges[self.takes[node].into()..][..1];
            }
            laps.fill(0.0);
            let mut nobody = 0.0;
            for edge in edges {
                let chance = if is_take {
                    1.0
                } else {
                    f64::from(edge.ways) / 216.0
                };
                let next = self.row(edge.to as usize);
                add_scaled(&mut laps[edge.seats_on.into()..], chance, &next[..seats]);
                nobody += chance * next[seats];
            }
            let row = &mut self.outcomes[node * (seats + 1)..][..=seats];
            (0..seats).for_each(|seat| row[seat] = laps[seat] + laps[seats + seat]);
            row[seats] = nobody;
            self.error = self.error.max(1.0 - row.iter().sum::<f64>());
        }
    }

    /// The take with the highest chance for the mover, unless it gains less than `least_gain` on the `present` one.
    fn best_take(&self, edges: &[Edge], present: u8, least_gain: f64) -> u8 {
        let chance = |edge: &Edge| {
            self.row(edge.to as usize)[if edge.seats_on == 0 {
                0
            } else {
                self.seats - usize::from(edge.seats_on)
            }]
        };
        let others = (0..)
            .zip(edges)
            .map(|(take, edge)| (take, chance(edge) - least_gain));
        top([(present, chance(&edges[usize::from(present)]))]
            .into_iter()
            .chain(others))
        .map_or(present, |best| best.0)
    }

    fn row(&self, node: usize) -> &[f64] {
        &self.outcomes[node * (self.seats + 1)..][..=self.seats]
    }

    /// The take that the chances count on.
    pub(super) fn take(&self, position: &Position) -> Option<Move> {
        let (node, _) = self.graph.find(position)?;
        choices_clockwise(position)
            .get(usize::from(self.takes[node]))
            .copied()
    }

    /// The outcomes of a position in play, by seat.
    pub(super) fn outcomes(&self, position: &Position) -> Option<Vec<f64>> {
        let (node, mover) = self.graph.find(position)?;
        let mut outcomes = self.row(node).to_vec();
        outcomes[..self.seats].rotate_right(mover);
        Some(outcomes)
    }
}
