//! How well each person chose in a round, for the trainer on their device.

use dicecup_odds::{Analyst, Decision, Method, Review, Unit};
use dicecup_rules::{Bot, Round, Seat};
use dicecup_table::{Mover, Table, TableRound};
use serde::{Deserialize, Serialize};

use crate::trainer::{Verdict, settings_at};

/// The most mistakes that a grade offers as drills.
const MAX_MISTAKES: usize = 5;

/// How well a person chose.
#[derive(Serialize, Deserialize)]
pub struct Grade {
    /// The [id](dicecup_table::Player::id) of the player, which outlasts the round.
    pub player: u32,
    /// The name of the game, and not of its preset.
    pub game: String,
    /// What they gave up, for each choice on average.
    pub cost: f64,
    /// What the cost is counted in.
    pub unit: Unit,
    /// Whether the cost is exact.
    pub exact: bool,
    /// The settings of a drill on each of their costliest mistakes.
    pub mistakes: Vec<Vec<(String, String)>>,
    /// The move that was the costliest of those, with a seat's number in place of a name.
    pub worst_move: Option<String>,
    /// The opponent whose choices would have cost about as much.
    pub like: Option<Bot>,
}

/// The choices of a round that one person answers for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnChoices {
    player: u32,
    /// Their indices among the round's moves.
    indices: Vec<usize>,
}

impl OwnChoices {
    /// Those of each person at `table` who has made a choice in its `latest` round.
    pub fn all(table: &Table, latest: &TableRound) -> Vec<OwnChoices> {
        let mut by_seat = vec![Vec::new(); latest.round.players().len()];
        for (index, seat, by) in latest.choices_by_people() {
            // With real dice the host only writes a choice down. Otherwise it is the host's own.
            if by == Mover::Player || latest.has_real_dice() {
                by_seat[seat.index()].push(index);
            }
        }
        let mut all = Vec::new();
        for (seat_index, indices) in by_seat.into_iter().enumerate() {
            if let Some(player) = table.player_at(Seat::from_index(seat_index))
                && !indices.is_empty()
            {
                let player = player.id;
                all.push(OwnChoices { player, indices });
            }
        }
        all
    }

    /// Their grade by the `review` that `analyst` gave of `round`; `None` if all of them were forced.
    pub fn grade(&self, round: &Round, review: &Review, analyst: &Analyst) -> Option<Grade> {
        let mut decisions: Vec<&Decision> = review
            .decisions
            .iter()
            .filter(|decision| self.indices.contains(&decision.index))
            .collect();
        if decisions.is_empty() {
            return None;
        }
        decisions.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let total_cost: f64 = decisions.iter().map(|decision| decision.cost).sum();
        let mistakes: Vec<_> = decisions
            .iter()
            .filter(|decision| decision.is_mistake() && decision.cost >= Verdict::MIN_MISTAKE_COST)
            .take(MAX_MISTAKES)
            .collect();
        let drills = mistakes
            .iter()
            .map(|mistake| settings_at(round, mistake.index));

        let mut choices = Vec::new();
        for (index, (before, made, _)) in round.history().enumerate() {
            if self.indices.contains(&index) {
                choices.push((before, made));
            }
        }
        Some(Grade {
            player: self.player,
            game: round.setup().game().name().to_owned(),
            cost: total_cost / decisions.len() as f64,
            unit: review.unit,
            exact: review.method == Method::Exact,
            mistakes: drills.collect(),
            worst_move: mistakes.first().map(|worst| worst.played.to_string()),
            like: analyst.opponent_like(&choices),
        })
    }
}
