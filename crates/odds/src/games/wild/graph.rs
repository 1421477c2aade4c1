//! Every state that LCR Wild can reach from a start, and the moves between them.
//!
//! They are found by playing the real rules. A state is seen from the seat of its mover. So
//! positions that differ only by turning the table are one state, and cannot get different answers.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, VecDeque},
};

use dicecup_rules::{Board, Dice, Ending, Move, Next, Position, lcr::Rules};

use crate::common::{
    first,
    positions::{after, choices_clockwise},
};

/// The node at which the round has been won by the seat that it is seen from.
pub(super) const WON: usize = 0;

/// The node at which the round is over, and nobody has won.
pub(super) const NOBODY_WON: usize = 1;

/// The nodes from this one on are states in play.
pub(super) const FIRST_IN_PLAY: usize = 2;

const MOST_DICE: usize = 3;

/// The number of ways in which three dice can fall.
pub(super) const ALL_WAYS: f64 = 216.0;

/// A position in play, seen from its mover.
///
/// States sort with the fullest pot first. Most moves lead that way, so it is the quickest order to
/// solve them in.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct State {
    pot: Reverse<u32>,
    /// The chips that the mover has yet to take; none where a roll is due.
    takes: usize,
    /// Clockwise from the mover.
    pub(super) chips: Box<[u32]>,
}

impl State {
    /// The state of `position`; `None` once its round is over.
    fn of(position: &Position) -> Option<State> {
        let Board::Lcr(board) = position.board() else {
            return None;
        };
        let mover = position.next().seat()?;
        let (before_mover, from_mover) = position.holdings().split_at(mover.index());
        Some(State {
            pot: Reverse(position.pot()),
            takes: board.takes(),
            chips: [from_mover, before_mover].concat().into(),
        })
    }
}

/// A roll or a take.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The node that it leads to.
    pub(super) to: u32,
    /// How many seats further clockwise that node is seen from.
    pub(super) seats_on: u8,
    /// The chance of a roll, out of [`ALL_WAYS`]. It is zero for a take.
    pub(super) ways: u8,
}

impl Edge {
    pub(super) fn is_take(&self) -> bool {
        self.ways == 0
    }
}

/// A move to be played, and the [`ways`](Edge::ways) of its edge.
#[derive(Clone, Copy)]
struct Branch {
    legal_move: Move,
    ways: u8,
}

pub(super) struct Graph {
    nodes: HashMap<State, u32>,
    /// The edges of every node in turn. Takes are in the order of [`choices_clockwise`].
    edges: Vec<Edge>,
    /// Where the edges of each node begin, and then where those of the last end.
    offsets: Vec<usize>,
}

/// The states in which play may begin from `start`, in order, each with a position of its own.
pub(super) fn beginnings(start: &Position) -> BTreeMap<State, Position> {
    let mut beginnings = BTreeMap::new();
    for (position, _) in first::beginnings(start) {
        if let Some(state) = State::of(&position) {
            beginnings.insert(state, position);
        }
    }
    beginnings
}

impl Graph {
    /// Searches breadth first from `start`.
    pub(super) fn explore(rules: &Rules, start: &Position) -> Graph {
        let seats = start.holdings().len();
        let rolls: Vec<Vec<Branch>> = (0..=MOST_DICE)
            .map(|dice| distinct_rolls(rules, dice))
            .collect();
        let mut graph = Graph {
            nodes: HashMap::new(),
            edges: Vec::new(),
            offsets: vec![0; FIRST_IN_PLAY + 1],
        };

        // One position stands for each state until its moves have been played. Nodes are numbered
        // as they join the queue, so their edges are added in the order of their numbers.
        let mut queue = VecDeque::new();
        for position in beginnings(start).into_values() {
            graph.discover(position, &mut queue);
        }
        while let Some(position) = queue.pop_front() {
            let branches = match position.next() {
                Next::Roll { dice, .. } => rolls[dice].clone(),
                _ => takes(&position),
            };
            for branch in branches {
                let next = after(&position, branch.legal_move);
                let seats_on = (viewpoint(&next) + seats - viewpoint(&position)) % seats;
                let edge = Edge {
                    to: graph.discover(next, &mut queue),
                    seats_on: seats_on as u8,
                    ways: branch.ways,
                };
                graph.edges.push(edge);
            }
            graph.offsets.push(graph.edges.len());
        }
        graph.sorted()
    }

    /// The node of `position`. If that node is new, the position joins the `queue`.
    fn discover(&mut self, position: Position, queue: &mut VecDeque<Position>) -> u32 {
        let Some(state) = State::of(&position) else {
            return match position.ending() {
                Some(Ending::Winner(_)) => WON as u32,
                _ => NOBODY_WON as u32,
            };
        };
        let new_node = (FIRST_IN_PLAY + self.nodes.len()) as u32;
        let node = *self.nodes.entry(state).or_insert(new_node);
        if node == new_node {
            queue.push_back(position);
        }
        node
    }

    /// This graph with its nodes numbered in the order of their states, and not of their discovery.
    fn sorted(mut self) -> Graph {
        let mut in_order: Vec<(&State, &u32)> = self.nodes.iter().collect();
        in_order.sort_unstable();

        let mut new_numbers: Vec<u32> = (0..self.node_count() as u32).collect();
        let mut edges: Vec<Edge> = Vec::with_capacity(self.edges.len());
        let mut offsets = vec![0; FIRST_IN_PLAY + 1];
        for (rank, (_, &old_number)) in in_order.into_iter().enumerate() {
            new_numbers[old_number as usize] = (FIRST_IN_PLAY + rank) as u32;
            edges.extend(self.edges(old_number as usize));
            offsets.push(edges.len());
        }

        for edge in &mut edges {
            edge.to = new_numbers[edge.to as usize];
        }
        for node in self.nodes.values_mut() {
            *node = new_numbers[*node as usize];
        }
        Graph {
            nodes: self.nodes,
            edges,
            offsets,
        }
    }

    pub(super) fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.offsets[node]..self.offsets[node + 1]]
    }

    /// The node of a `position` in play; `None` if it cannot be reached from the start.
    pub(super) fn find(&self, position: &Position) -> Option<usize> {
        let node = self.nodes.get(&State::of(position)?)?;
        Some(*node as usize)
    }
}

/// The index of the seat from which the node of `position` is seen: its mover, or else its winner.
pub(super) fn viewpoint(position: &Position) -> usize {
    match position.next() {
        Next::Roll { seat, .. } | Next::Choice { seat } => seat.index(),
        Next::Over(Ending::Winner(seat)) => seat.index(),
        Next::Over(_) => 0,
    }
}

fn takes(position: &Position) -> Vec<Branch> {
    let branch = |legal_move| Branch {
        legal_move,
        ways: 0,
    };
    choices_clockwise(position)
        .into_iter()
        .map(branch)
        .collect()
}

/// One roll for each set of symbols that a number of `dice` can show.
fn distinct_rolls(rules: &Rules, dice: usize) -> Vec<Branch> {
    let ways_of_missing_dice = 6u32.pow((MOST_DICE - dice) as u32);
    let mut by_signs = BTreeMap::new();
    for (throw, ways) in Dice::throws(dice) {
        let mut signs: Vec<char> = throw
            .into_iter()
            .map(|face| rules.symbol(face).sign())
            .collect();
        signs.sort_unstable();

        let roll = by_signs.entry(signs).or_insert(Branch {
            legal_move: Move::Roll(throw),
            ways: 0,
        });
        roll.ways += (ways * ways_of_missing_dice) as u8;
    }
    by_signs.into_values().collect()
}
