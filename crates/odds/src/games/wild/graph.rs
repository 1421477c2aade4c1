//! Every state that LCR Wild can reach from a start, and the moves between them, found by playing the real rules.
//!
//! A state is seen from the seat of its mover. So positions that differ only by turning the table are one state, and
//! cannot get different answers.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, VecDeque},
};

use dicecup_rules::{Board, Dice, Ending, Move, Next, Position, lcr::Rules};

use crate::{api::odds::after, estimators::first, traits::coach::choices_clockwise};

/// The two nodes at which a round is over: won by the seat that it is seen from, or by nobody.
pub(super) const WON: usize = 0;
pub(super) const NOBODY_WON: usize = 1;

/// The nodes from this one on are states in play.
pub(super) const FIRST_IN_PLAY: usize = 2;

/// States sort with the fullest pot first. Most moves lead that way, so it is the quickest order to solve them in.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct State {
    pot: Reverse<u32>,
    /// The chips that the mover has yet to take; none where a roll is due.
    takes: usize,
    /// Clockwise from the mover.
    pub(super) chips: Box<[u32]>,
}

impl State {
    /// The state of a position in play, and the seat that it is seen from.
    fn of(position: &Position) -> Option<(State, usize)> {
        let (Board::Lcr(board), Some(mover)) = (position.board(), position.next().seat()) else {
            return None;
        };
        let (before, from_mover) = position.holdings().split_at(mover.index());
        let chips = [from_mover, before].concat().into();
        Some((
            State {
                pot: Reverse(position.pot()),
                takes: board.takes(),
                chips,
            },
            mover.index(),
        ))
    }
}

/// A roll or a take.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    /// The node that it leads to is seen from so many seats further clockwise.
    pub(super) seats_on: u8,
    /// The chance of a roll, in 216ths; zero for a take.
    pub(super) ways: u8,
}

pub(super) struct Graph {
    nodes: HashMap<State, u32>,
    /// The edges of every node in turn. Takes are in the order of [`choices_clockwise`].
    edges: Vec<Edge>,
    /// Where the edges of each node begin, and then where the last end.
    offsets: Vec<usize>,
}

/// The states in which play may begin, in order.
pub(super) fn beginnings(start: &Position) -> BTreeMap<State, Position> {
    let with_state = |(position, _)| Some((State::of(&position)?.0, position));
    first::beginnings(start)
        .into_iter()
        .filter_map(with_state)
        .collect()
}

impl Graph {
    /// Searches breadth first, keeping one position for each state until its moves have been played.
    pub(super) fn explore(rules: &Rules, start: &Position) -> Graph {
        let (seats, rolls) = (
            start.holdings().len(),
            [0, 1, 2, 3].map(|dice| distinct_rolls(rules, dice)),
        );
        let mut graph = Graph {
            nodes: HashMap::new(),
            edges: Vec::new(),
            offsets: vec![0; FIRST_IN_PLAY + 1],
        };
        let mut queue = VecDeque::new();
        beginnings(start)
            .into_values()
            .for_each(|position| _ = graph.discover(position, &mut queue));
        while let Some((position, mover)) = queue.pop_front() {
            let inputs = match position.next() {
                Next::Roll { dice, .. } => rolls[dice].clone(),
                _ => choices_clockwise(&position)
                    .into_iter()
                    .map(|take| (take, 0))
                    .collect(),
            };
            for (input, ways) in inputs {
                let (to, seen_from) = graph.discover(after(&position, input), &mut queue);
                graph.edges.push(Edge {
                    to,
                    seats_on: ((seen_from + seats - mover) % seats) as u8,
                    ways,
                });
            }
            graph.offsets.push(graph.edges.len());
        }
        graph.sorted()
    }

    /// The node of `position`, and the seat that it is seen from. A new one joins the `queue`.
    fn discover(
        &mut self,
        position: Position,
        queue: &mut VecDeque<(Position, usize)>,
    ) -> (u32, usize) {
        let Some((state, mover)) = State::of(&position) else {
            return match position.ending() {
                Some(Ending::Winner(seat)) => (WON as u32, seat.index()),
                _ => (NOBODY_WON as u32, 0),
            };
        };
        let new = (FIRST_IN_PLAY + self.nodes.len()) as u32;
        let node = *self.nodes.entry(state).or_insert(new);
        if node == new {
            queue.push_back((position, mover));
        }
        (node, mover)
    }

    /// The same graph with its nodes numbered in the order of their states, rather than of their discovery.
    fn sorted(mut self) -> Graph {
        let mut renumbered: Vec<u32> = (0..self.node_count() as u32).collect();
        let (mut edges, mut offsets) = (
            Vec::with_capacity(self.edges.len()),
            vec![0; FIRST_IN_PLAY + 1],
        );
        let mut in_order: Vec<(&State, &u32)> = self.nodes.iter().collect();
        in_order.sort_unstable();
        for (new, (_, &old)) in (FIRST_IN_PLAY as u32..).zip(in_order) {
            renumbered[old as usize] = new;
            edges.extend(self.edges(old as usize));
            offsets.push(edges.len());
        }
        edges
            .iter_mut()
            .for_each(|edge: &mut Edge| edge.to = renumbered[edge.to as usize]);
        self.nodes
            .values_mut()
            .for_each(|node| *node = renumbered[*node as usize]);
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

    /// The node of a position in play, and its mover; `None` if it cannot be reached from the start.
    pub(super) fn find(&self, position: &Position) -> Option<(usize, usize)> {
        let (state, mover) = State::of(position)?;
        Some((*self.nodes.get(&state)? as usize, mover))
    }
}

/// One roll for each set of symbols that so many dice can show, with its ways in 216.
fn distinct_rolls(rules: &Rules, dice: usize) -> Vec<(Move, u8)> {
    let mut rolls = BTreeMap::new();
    for (throw, ways) in Dice::throws(dice) {
        let mut signs: Vec<char> = throw
            .into_iter()
            .map(|face| rules.symbol(face).sign())
            .collect();
        signs.sort_unstable();
        rolls.entry(signs).or_insert((Move::Roll(throw), 0)).1 +=
            (ways * 6u32.pow(3 - dice as u32)) as u8;
    }
    rolls.into_values().collect()
}
