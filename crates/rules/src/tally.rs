//! Who has won what, round after round.

use std::{
    collections::{BTreeMap, HashMap},
    mem,
};

use serde::{Deserialize, Serialize};

use crate::{Ending, Name, Round, Seat};

/// One player's line in a [`Tally`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The player.
    pub name: Name,
    /// Rounds played to a result.
    pub played: u32,
    /// First places, alone or with others. A round that nobody won has none.
    pub won: u32,
    /// Rounds of 421 lost.
    pub lost: u32,
    /// Chips gained. Chips in a pot that nobody has won yet still count for those who staked them.
    pub net: i64,
}

/// The results of many rounds, by name.
///
/// It serializes so that it can be stored and read back; the form is opaque.
///
/// ```
/// # use dicecup_rules::{Round, Setup, Tally};
/// let mut round = Round::new(Setup::new("lcr", [("players", "Ann, Bob")])?);
/// round.play(round.read_move("C C C")?)?;
///
/// let mut tally = Tally::default();
/// tally.add(&round);
/// let bob = &tally.standings()[1];
/// assert_eq!(bob.won, 1);
/// assert_eq!(bob.net, 3);
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredTally")]
pub struct Tally {
    standings: Vec<Standing>,
    /// What each player has in a pot that nobody won, by index in `standings`.
    staked: BTreeMap<usize, i64>,
    /// The size of that pot.
    pot: i64,
    /// Each player's index in `standings`.
    #[serde(skip)]
    indexes: HashMap<Name, usize>,
}

/// The fields of a [`Tally`] that are stored.
#[derive(Deserialize)]
struct StoredTally {
    standings: Vec<Standing>,
    staked: BTreeMap<usize, i64>,
    pot: i64,
}

impl From<StoredTally> for Tally {
    fn from(mut stored: StoredTally) -> Tally {
        // A damaged store must not lead to an index out of bounds.
        stored
            .staked
            .retain(|&index, _| index < stored.standings.len());
        Tally {
            indexes: indexes_by_name(&stored.standings),
            standings: stored.standings,
            staked: stored.staked,
            pot: stored.pot,
        }
    }
}

fn indexes_by_name(standings: &[Standing]) -> HashMap<Name, usize> {
    let names = standings.iter().map(|standing| standing.name.clone());
    names.zip(0..).collect()
}

impl Tally {
    /// A line for each player of a round with a result, in the order in which they first played.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Counts `round`. One that is abandoned or still in play changes nothing.
    ///
    /// Returns whether a pot that nobody had won went back to those who staked it, because this
    /// round did not take it over.
    pub fn add(&mut self, round: &Round) -> bool {
        let Some(ending) = round.position().result() else {
            return false;
        };
        let gains = round.net();
        let places = round.places().unwrap_or_default();

        let starting_pot = i64::from(round.setup().position().pot());
        let takes_over_pot = gains.is_some() && starting_pot >= self.pot;
        let is_pot_given_back = self.pot > 0 && !takes_over_pot;
        if is_pot_given_back {
            // Stakes have not yet been taken from anybody's net, so forgetting them returns them.
            self.staked.clear();
        }

        for (seat_index, name) in round.players().iter().enumerate() {
            let seat = Seat::from_index(seat_index);
            let index = self.find_or_add(name);
            let standing = &mut self.standings[index];
            standing.played += 1;
            standing.won += u32::from(places[seat_index] == 1 && ending != Ending::Nobody);
            standing.lost += u32::from(ending == Ending::Loser(seat));
            if let Some(gains) = &gains {
                *self.staked.entry(index).or_default() -= gains[seat_index];
            }
        }

        if ending == Ending::Nobody {
            self.pot = round.position().pot().into();
        } else {
            self.settle_stakes();
        }
        is_pot_given_back
    }

    /// Takes each stake from its player's net, once the pot is won. The winner's stake is negative.
    fn settle_stakes(&mut self) {
        self.pot = 0;
        for (index, stake) in mem::take(&mut self.staked) {
            self.standings[index].net -= stake;
        }
    }

    /// The index of the line of `name`, which is added if there is none.
    fn find_or_add(&mut self, name: &Name) -> usize {
        if let Some(&index) = self.indexes.get(name) {
            return index;
        }
        let index = self.standings.len();
        self.standings.push(Standing {
            name: name.clone(),
            played: 0,
            won: 0,
            lost: 0,
            net: 0,
        });
        self.indexes.insert(name.clone(), index);
        index
    }
}
