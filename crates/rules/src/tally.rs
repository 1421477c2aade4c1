//! Who has won what, round after round.

use std::collections::{BTreeMap, HashMap};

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
    /// Rounds won.
    pub won: u32,
    /// Rounds of 421 lost.
    pub lost: u32,
    /// Chips gained. Chips in a pot that nobody has won yet still count for those who staked them.
    pub net: i64,
}

/// The results of many rounds, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Tally {
    standings: Vec<Standing>,
    /// What each player has in a pot that nobody won, by place in `standings`.
    staked: BTreeMap<usize, i64>,
    /// The size of that pot.
    pot: i64,
    #[serde(skip)]
    places: HashMap<Name, usize>,
}

#[derive(Deserialize)]
struct Stored {
    standings: Vec<Standing>,
    staked: BTreeMap<usize, i64>,
    pot: i64,
}

impl From<Stored> for Tally {
    fn from(Stored { standings, mut staked, pot }: Stored) -> Tally {
        staked.retain(|&place, _| place < standings.len());
        let places = standings.iter().enumerate().map(|(place, standing)| (standing.name.clone(), place)).collect();
        Tally { standings, staked, pot, places }
    }
}

impl Tally {
    /// A line for each player of a round with a result, in the order in which they first played.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Counts a round, and tells what each player gained in chips by it, counting an earlier pot that it decided.
    /// A round that is abandoned or still in play changes nothing.
    pub fn add(&mut self, round: &Round) -> Vec<(Name, i64)> {
        let Some(ending) = round.position().ending().filter(|&ending| ending != Ending::Abandoned) else {
            return Vec::new();
        };
        let net = round.net();
        // A pot that this round did not take over goes back to those who staked it.
        if net.is_none() || i64::from(round.setup().position().pot()) < self.pot {
            self.staked.clear();
        }
        for (index, name) in round.players().iter().enumerate() {
            let (place, seat) = (self.place(name), Seat::from_index(index));
            let standing = &mut self.standings[place];
            standing.played += 1;
            standing.won += u32::from(ending == Ending::Winner(seat));
            standing.lost += u32::from(ending == Ending::Loser(seat));
            if let Some(net) = &net {
                *self.staked.entry(place).or_default() -= net[index];
            }
        }
        if ending == Ending::Nobody {
            self.pot = round.position().pot().into();
            return Vec::new();
        }
        self.pot = 0;
        let collect = |(place, staked): (usize, i64)| {
            self.standings[place].net -= staked;
            (self.standings[place].name.clone(), -staked)
        };
        std::mem::take(&mut self.staked).into_iter().map(collect).collect()
    }

    /// Moves a player's line to a new name, unless that name has a line already.
    pub fn rename(&mut self, from: &Name, to: &Name) {
        if (from == to || !self.places.contains_key(to))
            && let Some(place) = self.places.remove(from)
        {
            self.standings[place].name = to.clone();
            self.places.insert(to.clone(), place);
        }
    }

    fn place(&mut self, name: &Name) -> usize {
        *self.places.entry(name.clone()).or_insert_with(|| {
            self.standings.push(Standing { name: name.clone(), played: 0, won: 0, lost: 0, net: 0 });
            self.standings.len() - 1
        })
    }
}
