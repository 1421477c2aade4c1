//! The ranking of a contest.

use std::{cmp::Reverse, collections::HashMap};

use dicecup_rules::Name;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Contest, ContestSeat, Measure};
use crate::records::{Book, Id};

/// Place points are kept to this many parts of one, so that equal sums of thirds are equal.
const PARTS_OF_A_POINT: f64 = 1e6;

/// Where one person stands.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Rank {
    #[serde(skip)]
    pub(crate) person: Id,
    /// Their rank, from 1. Those who are level share one: 1, 2, 2, 4.
    pub rank: usize,
    /// Their name.
    #[schema(value_type = String)]
    pub name: Name,
    /// Whether they are still there.
    pub present: bool,
    /// How many results they have. The final counts for neither this nor the next two.
    pub played: usize,
    /// The total of their scores.
    pub score: i64,
    /// The total of their place points.
    pub place_points: f64,
    /// Their place in the final, once that has a result.
    pub final_place: Option<usize>,
}

/// What `seat` gets for its place among the `players` of its table.
fn place_points(seat: &ContestSeat, players: &[ContestSeat]) -> f64 {
    let opponents = players.len() - 1;
    let beaten = players
        .iter()
        .filter(|other| other.place > seat.place)
        .count();
    let level = players
        .iter()
        .filter(|other| other.place == seat.place)
        .count()
        - 1;
    100.0 * (beaten as f64 + level as f64 / 2.0) / opponents.max(1) as f64
}

/// Ranks everybody who is present at `contest` or has a result there. They are people of `book`.
pub(super) fn rank(contest: &Contest, book: &Book) -> Vec<Rank> {
    let unplayed = |person, present| Rank {
        person,
        rank: 0,
        name: book.name_of(person).clone(),
        present,
        played: 0,
        score: 0,
        place_points: 0.0,
        final_place: None,
    };
    let mut ranks: HashMap<Id, Rank> = HashMap::new();
    for entrant in contest.entrants.iter().filter(|entrant| entrant.present) {
        ranks.insert(entrant.person, unplayed(entrant.person, true));
    }
    for round in &contest.rounds {
        for table in round.tables.iter().filter(|table| table.has_result()) {
            for seat in &table.players {
                let rank = ranks.entry(seat.person);
                let rank = rank.or_insert_with(|| unplayed(seat.person, false));
                if round.is_final {
                    rank.final_place = seat.place;
                } else {
                    rank.played += 1;
                    rank.score += seat.score.unwrap_or(0);
                    rank.place_points += place_points(seat, &table.players);
                }
            }
        }
    }

    let mut ranks: Vec<Rank> = ranks.into_values().collect();
    for rank in &mut ranks {
        rank.place_points = (rank.place_points * PARTS_OF_A_POINT).round() / PARTS_OF_A_POINT;
    }
    let order = |rank: &Rank| order(rank, contest, book);
    ranks.sort_by_cached_key(|rank| (order(rank), rank.name.as_str().to_lowercase()));
    for index in 0..ranks.len() {
        let is_level = index > 0 && order(&ranks[index - 1]) == order(&ranks[index]);
        ranks[index].rank = if is_level {
            ranks[index - 1].rank
        } else {
            index + 1
        };
    }
    ranks
}

/// What `rank` is sorted by, the best first.
fn order(rank: &Rank, contest: &Contest, book: &Book) -> (usize, Reverse<[i64; 2]>, usize) {
    if let Some(place) = rank.final_place {
        return (place, Reverse([0, 0]), 0);
    }
    let points = (rank.place_points * PARTS_OF_A_POINT).round() as i64;
    let measures = match contest.format.ranking {
        Measure::Score => [rank.score, points],
        Measure::Places => [points, rank.score],
    };
    let mut roll_off = contest.format.roll_off.iter();
    let won_roll_off = roll_off.position(|&winner| book.root(winner) == rank.person);
    (
        usize::MAX,
        Reverse(measures),
        won_roll_off.unwrap_or(usize::MAX),
    )
}

impl Contest {
    /// Those who are present, the best first.
    pub(super) fn present_by_rank(&self) -> Vec<&Rank> {
        self.standings.iter().filter(|rank| rank.present).collect()
    }

    /// The names of those who have won a roll-off for the final, in order.
    pub fn roll_off_winners(&self) -> Vec<&str> {
        let winners = self.format.roll_off.iter();
        let entrant = |&winner: &Id| {
            self.entrants
                .iter()
                .find(|entrant| entrant.person == winner)
        };
        winners
            .filter_map(entrant)
            .map(|entrant| entrant.name.as_str())
            .collect()
    }

    /// Those who are level for the last places in the final, if there are too few for them all.
    pub fn tie_at_cut(&self) -> Vec<&Rank> {
        let mut present = self.present_by_rank();
        let size = self.format.size;
        let Some([last_in, first_out]) = present.get(size - 1..=size) else {
            return Vec::new();
        };
        let tied_rank = (last_in.rank == first_out.rank).then_some(last_in.rank);
        present.retain(|rank| Some(rank.rank) == tied_rank);
        present
    }
}
