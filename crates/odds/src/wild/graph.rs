//! LCR Wild at a small table, solved over every position that the rules can reach.
//!
//! Three Wilds bring the pot back into play, so positions have no order, and each is worked out from its successors
//! again and again. Starting from nothing, the chances only grow, and what they lack of one bounds their error.
//!
//! Among three or more, a few takes never settle: each is best only while the others expect a different one. Those stay
//! as they stand when the chances have converged, and the chances are those of exactly that play.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    ops::Range,
};

use dicecup_rules::{Dice, Move, Next, Position, lcr::Rules};

use crate::{
    Budget, Unsolved,
    budget::{Cost, sharings},
    coach::top,
    first,
    odds::{add_scaled, outcome},
};

const TOLERANCE: f64 = 1e-11;

/// A take must be better by this much to replace another, so that equal takes do not alternate for ever.
const CLEARLY: f64 = 1e-12;

struct Node {
    /// The place of its successors in the list of edges.
    edges: Range<usize>,
    /// Who chooses, and the edge that they choose.
    choice: Option<(usize, usize)>,
}

pub(super) struct Graph {
    numbers: HashMap<Position, usize>,
    nodes: Vec<Node>,
    /// The outcomes of each node in turn.
    outcomes: Vec<f64>,
    width: usize,
    pub(super) error: f64,
}

impl Graph {
    pub(super) fn solve(rules: &Rules, start: &Position, budget: &Budget) -> Result<Graph, Unsolved> {
        let seats = start.holdings().len();
        let chips = (start.holdings().iter().sum::<u32>() + start.pot()) as usize;
        let positions = 2.0 * seats as f64 * sharings(chips, seats);
        let sweeps = 100.0 + 10.0 * chips as f64;
        let cost = Cost { work: positions * (5000.0 + sweeps * 45.0 * seats as f64), memory: positions * 800.0 };
        budget.afford(cost, budget.tables)?;

        let mut graph =
            Graph { numbers: HashMap::new(), nodes: Vec::new(), outcomes: Vec::new(), width: seats + 1, error: 1.0 };
        let (mut nodes, edges, order) = graph.explore(rules, start);
        let mut work = 0.0;
        // First the takes settle. Then the chances of those very takes are worked out afresh, for a true bound.
        for choosing in [true, false] {
            order.iter().for_each(|&node| graph.outcomes[node * graph.width..][..graph.width].fill(0.0));
            graph.error = 1.0;
            while graph.error > TOLERANCE {
                graph.error = graph.sweep(&mut nodes, &edges, &order, choosing);
                work += 2.0 * (edges.len() * seats) as f64;
                budget.report(work / cost.work);
                // Faces that seldom pay the pot make rounds far longer than the estimate allows for.
                budget.afford(Cost { work: work.max(cost.work), ..cost }, budget.tables)?;
            }
        }
        Ok(Graph { nodes, ..graph })
    }

    /// Finds every position. Tells their nodes, the edges, and the nodes still in play from the fewest chips up.
    fn explore(&mut self, rules: &Rules, start: &Position) -> (Vec<Node>, Vec<(u32, f32)>, Vec<usize>) {
        let rolls = [0, 1, 2, 3].map(|dice| distinct_rolls(rules, dice));
        let (mut nodes, mut edges, mut order) = (Vec::new(), Vec::new(), Vec::new());
        let mut queue = VecDeque::new();
        let mut number = |position: Position, queue: &mut VecDeque<Position>| {
            let next = self.numbers.len();
            *self.numbers.entry(position).or_insert_with_key(|position| (queue.push_back(position.clone()), next).1)
        };
        first::beginnings(start).into_iter().for_each(|(beginning, _)| _ = number(beginning, &mut queue));
        let mut events = Vec::new();
        while let Some(position) = queue.pop_front() {
            self.outcomes.resize(self.outcomes.len() + self.width, 0.0);
            let (moves, chooser) = match position.next() {
                Next::Roll { dice, .. } => (rolls[dice].clone(), None),
                Next::Choice { seat } => (position.choices().into_iter().map(|take| (take, 0.0)).collect(), Some(seat)),
                Next::Over(ending) => {
                    self.outcomes[nodes.len() * self.width + outcome(ending, self.width - 1)] = 1.0;
                    (Vec::new(), None)
                }
            };
            if !moves.is_empty() {
                order.push((!position.pot(), !nodes.len()));
            }
            let first = edges.len();
            for (step, ways) in moves {
                let mut next = position.clone();
                events.clear();
                next.play_unchecked(step, &mut events);
                edges.push((number(next, &mut queue) as u32, ways));
            }
            nodes.push(Node { edges: first..edges.len(), choice: chooser.map(|seat| (seat.index(), first)) });
        }
        order.sort_unstable();
        (nodes, edges, order.into_iter().map(|(_, node)| !node).collect())
    }

    /// Works out each node once more, and tells the most that any lacks of one.
    fn sweep(&mut self, nodes: &mut [Node], edges: &[(u32, f32)], order: &[usize], choosing: bool) -> f64 {
        let (mut sums, mut lacking) = (vec![0.0; self.width], 0.0);
        for &number in order {
            let Node { edges: own, choice } = &mut nodes[number];
            let after = |edge: usize| self.row(edges[edge].0 as usize);
            sums.fill(0.0);
            match choice {
                Some((seat, chosen)) => {
                    let takes = own.clone().filter(|_| choosing).map(|edge| (edge, after(edge)[*seat] - CLEARLY));
                    *chosen =
                        top([(*chosen, after(*chosen)[*seat])].into_iter().chain(takes)).map_or(*chosen, |top| top.0);
                    sums.copy_from_slice(after(*chosen));
                }
                None => {
                    own.clone().for_each(|edge| add_scaled(&mut sums, f64::from(edges[edge].1) / 216.0, after(edge)))
                }
            }
            lacking = (1.0 - sums.iter().sum::<f64>()).max(lacking);
            self.outcomes[number * self.width..][..self.width].copy_from_slice(&sums);
        }
        lacking
    }

    fn row(&self, node: usize) -> &[f64] {
        &self.outcomes[node * self.width..][..self.width]
    }

    /// The take that the chances count on.
    pub(super) fn take(&self, position: &Position) -> Option<Move> {
        let node = &self.nodes[*self.numbers.get(position)?];
        position.choices().get(node.choice?.1 - node.edges.start).copied()
    }

    pub(super) fn outcomes(&self, position: &Position) -> Option<&[f64]> {
        self.numbers.get(position).map(|&node| self.row(node))
    }
}

/// One roll for each set of symbols that so many dice can show, with its ways in 216.
fn distinct_rolls(rules: &Rules, dice: usize) -> Vec<(Move, f32)> {
    let mut rolls = BTreeMap::new();
    for (throw, ways) in Dice::throws(dice) {
        let mut signs: Vec<char> = throw.into_iter().map(|face| rules.symbol(face).sign()).collect();
        signs.sort_unstable();
        rolls.entry(signs).or_insert((Move::Roll(throw), 0.0)).1 += (ways * 6u32.pow(3 - dice as u32)) as f32;
    }
    rolls.into_values().collect()
}
