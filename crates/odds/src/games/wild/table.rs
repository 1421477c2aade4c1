//! A small game of LCR Wild, solved: the chances and the best take at every node of its [`Graph`].
//!
//! Three Wilds bring the pot back into play, so the graph has cycles. It is solved in *sweeps*,
//! each of which works out every node from the nodes that it leads to. The chances start at zero
//! and grow towards the truth, so whatever a node's chances lack of adding up to one bounds their
//! error.
//!
//! Among three or more, a few takes never settle: each is best only while the others expect a
//! different one. Each time such a take changes, it must gain more to change again, so it comes to
//! rest where another would gain least. The chances are those of exactly that play.

use dicecup_rules::{Move, Position, lcr::Rules};

use super::graph::{ALL_WAYS, Edge, FIRST_IN_PLAY, Graph, NOBODY_WON, WON, viewpoint};
use crate::common::{
    budget::Budget,
    cost::{Cost, Unsolved, WORK_WORTH_SAVING},
    math::{add_scaled, sharings},
    positions::choices_clockwise,
};

/// Sweeps go on until the error is below this.
const TOLERANCE: f64 = 1e-11;

/// While the error is above this, takes change because the chances are still rough, and that is not
/// held against them.
const ROUGH_ERROR: f64 = 1e-2;

/// The work of finding one edge, by playing its move and looking up where it leads.
const WORK_TO_FIND_AN_EDGE: f64 = 500.0;

/// What a sweep may change.
#[derive(Clone, Copy, PartialEq)]
enum Sweep {
    TakesAndChances,
    ChancesOnly,
}

pub(super) struct ChanceTable {
    graph: Graph,
    seats: usize,
    /// A row for each node: the chance of each seat, clockwise from the mover, and then of nobody.
    outcomes: Vec<f64>,
    /// By node: which of its edges is taken, where a take is due.
    takes: Vec<u8>,
    /// By node: how often its take has changed since the chances were rough.
    changes: Vec<u8>,
    /// The work that solving has taken.
    work: f64,
    error: f64,
}

impl ChanceTable {
    pub(super) fn solve(
        rules: &Rules,
        start: &Position,
        budget: &Budget,
    ) -> Result<ChanceTable, Unsolved> {
        let mut cost = estimated_cost(start);
        let estimated_work = cost.work;
        budget.afford(cost, budget.tables)?;

        let mut table = ChanceTable::unsolved(rules, start);
        let sweep_work = table.graph.edge_count() as f64 * edge_work(table.seats);

        // First the takes settle. Then the chances of those very takes are worked out afresh,
        // because the bound on the error holds only for play that does not change.
        for sweep in [Sweep::TakesAndChances, Sweep::ChancesOnly] {
            table.forget_chances();
            while table.error > TOLERANCE {
                table.work += sweep_work;
                // Under some faces, rounds are far longer than the estimate allows for.
                cost.work = table.work.max(estimated_work);
                budget.afford(cost, budget.tables)?;

                table.sweep(sweep);
                budget.report(table.work / estimated_work);
            }
        }
        Ok(table)
    }

    /// The table in which only the two endings have their chances.
    fn unsolved(rules: &Rules, start: &Position) -> ChanceTable {
        let graph = Graph::explore(rules, start);
        let seats = start.holdings().len();
        let nodes = graph.node_count();

        let row_length = seats + 1;
        let mut outcomes = vec![0.0; nodes * row_length];
        outcomes[WON * row_length] = 1.0;
        outcomes[NOBODY_WON * row_length + seats] = 1.0;
        ChanceTable {
            seats,
            outcomes,
            takes: vec![0; nodes],
            changes: vec![0; nodes],
            work: graph.edge_count() as f64 * WORK_TO_FIND_AN_EDGE,
            error: 1.0,
            graph,
        }
    }

    /// The work, the error, the outcomes and the takes. The graph is found again on restoring.
    pub(super) fn save(&self) -> Option<Vec<f64>> {
        if self.work <= WORK_WORTH_SAVING {
            return None;
        }
        let mut numbers = vec![self.work, self.error];
        numbers.extend(&self.outcomes);
        numbers.extend(self.takes.iter().copied().map(f64::from));
        Some(numbers)
    }

    pub(super) fn restore(rules: &Rules, start: &Position, saved: &[f64]) -> Option<ChanceTable> {
        let (&[work, error], rest) = saved.split_first_chunk()?;
        let unsolved = ChanceTable::unsolved(rules, start);
        let (outcomes, takes) = rest.split_at_checked(unsolved.outcomes.len())?;
        if takes.len() != unsolved.takes.len() {
            return None;
        }
        Some(ChanceTable {
            outcomes: outcomes.to_vec(),
            takes: takes.iter().map(|&take| take as u8).collect(),
            work,
            error,
            ..unsolved
        })
    }

    /// How far any chance may be off.
    pub(super) fn error(&self) -> f64 {
        self.error
    }

    pub(super) fn contains(&self, position: &Position) -> bool {
        self.graph.find(position).is_some()
    }

    /// The take that the chances count on in `position`.
    pub(super) fn take(&self, position: &Position) -> Option<Move> {
        let node = self.graph.find(position)?;
        let take = usize::from(self.takes[node]);
        choices_clockwise(position).get(take).copied()
    }

    /// The outcomes of a `position` in play, by seat.
    pub(super) fn outcomes(&self, position: &Position) -> Option<Vec<f64>> {
        let node = self.graph.find(position)?;
        let mut outcomes = self.row(node).to_vec();
        outcomes[..self.seats].rotate_right(viewpoint(position));
        Some(outcomes)
    }

    fn row(&self, node: usize) -> &[f64] {
        &self.outcomes[node * (self.seats + 1)..][..=self.seats]
    }

    fn forget_chances(&mut self) {
        self.outcomes[FIRST_IN_PLAY * (self.seats + 1)..].fill(0.0);
        self.error = 1.0;
    }

    /// Works out each node once more.
    fn sweep(&mut self, sweep: Sweep) {
        let seats = self.seats;
        // Between two players every take settles, so changes need not be held back.
        let counts_changes = seats > 2 && self.error < ROUGH_ERROR;
        // Chances are summed over two laps of the seats, so that a row which is seen from a later
        // seat can be added in one piece, without wrapping round.
        let mut laps = vec![0.0; 2 * seats];

        self.error = 0.0;
        for node in FIRST_IN_PLAY..self.graph.node_count() {
            let mut edges = self.graph.edges(node);
            if edges[0].is_take() {
                if sweep == Sweep::TakesAndChances {
                    let best = self.best_take(node);
                    if counts_changes && best != self.takes[node] {
                        self.changes[node] += 1;
                    }
                    self.takes[node] = best;
                }
                let take = usize::from(self.takes[node]);
                edges = &edges[take..=take];
            }

            laps.fill(0.0);
            let mut nobody = 0.0;
            for edge in edges {
                let chance = if edge.is_take() {
                    1.0
                } else {
                    f64::from(edge.ways) / ALL_WAYS
                };
                let next = self.row(edge.to as usize);
                add_scaled(&mut laps[edge.seats_on.into()..], chance, &next[..seats]);
                nobody += chance * next[seats];
            }

            let row = &mut self.outcomes[node * (seats + 1)..][..=seats];
            for seat in 0..seats {
                row[seat] = laps[seat] + laps[seats + seat];
            }
            row[seats] = nobody;
            let missing = 1.0 - row.iter().sum::<f64>();
            self.error = self.error.max(missing);
        }
    }

    /// The take at `node` with the highest chance for its mover, unless that gains too little on
    /// the present one.
    fn best_take(&self, node: usize) -> u8 {
        let edges = self.graph.edges(node);
        let least_gain = least_gain(self.changes[node]);

        let mut best = self.takes[node];
        let mut best_chance = self.taker_chance(&edges[usize::from(best)]);
        for (take, edge) in (0..).zip(edges) {
            let chance = self.taker_chance(edge) - least_gain;
            if chance > best_chance {
                best = take;
                best_chance = chance;
            }
        }
        best
    }

    /// The chance of the player who makes the take `edge`.
    fn taker_chance(&self, edge: &Edge) -> f64 {
        let taker = match usize::from(edge.seats_on) {
            0 => 0,
            seats_on => self.seats - seats_on,
        };
        self.row(edge.to as usize)[taker]
    }
}

/// What another take must gain, at a node whose take has already changed `changes` times.
fn least_gain(changes: u8) -> f64 {
    const FREE_CHANGES: u8 = 4;
    /// Even a free change must gain this, so that equal takes do not alternate for ever.
    const ROUNDING: f64 = 1e-12;
    const FIRST_HURDLE: f64 = 1e-4;
    const GROWTH: f64 = 1.5;

    if changes < FREE_CHANGES {
        return ROUNDING;
    }
    let mut gain = FIRST_HURDLE;
    for _ in FREE_CHANGES..changes {
        gain *= GROWTH;
    }
    gain
}

/// The work of one edge in one sweep.
fn edge_work(seats: usize) -> f64 {
    6.0 + seats as f64
}

/// What solving from `start` will take. The factors are fitted to measurements.
fn estimated_cost(start: &Position) -> Cost {
    let seats = start.holdings().len();
    let chips = (start.holdings().iter().sum::<u32>() + start.pot()) as usize;
    let nodes = 2.5 * sharings(chips, seats);
    let edges = 10.0 * nodes;
    let sweeps = 100.0 + 20.0 * chips as f64;
    Cost {
        work: edges * (WORK_TO_FIND_AN_EDGE + sweeps * edge_work(seats)),
        memory: nodes * (200.0 + 20.0 * seats as f64) + edges * 24.0,
    }
}
