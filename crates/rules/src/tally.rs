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
///
/// It serializes so that it can be stored and read back; the form is opaque.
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
    fn from(
        Stored {
            standings,
            mut staked,
            pot,
        }: Stored,
    ) -> Tally {
        staked.retain(|&place, _| place < standings.len());
        let places = standings
            .iter()
            .enumerate()
            .map(|(place, standing)| (standing.name.clone(), place))
            .collect();
        Tally {
            standings,
            staked,
            pot,
            places,
        }
    }
}

impl Tally {
    /// A line for each player of a round with a result, in the order in which they first played.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Counts a round; one that is abandoned or still in play changes nothing. It is true where a pot that nobody had
    /// won went back to those who staked it, because this round did not take it over.
    pub fn add(&mut self, round: &Round) -> bool {
        let Some(ending) = round
            .position()
            .ending()
            .filter(|&ending| ending != Ending::Abandoned)
        else {
            return false;
        };
        let net = round.net();
        let given_back =
            self.pot > 0 && (net.is_none() || i64::from(round.setup().position().pot()) < self.pot);
        if given_back {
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
        } else {
            self.pot = 0;
            std::mem::take(&mut self.staked)
                .into_iter()
                .for_each(|(place, staked)| self.standings[place].net -= staked);
        }
        given_back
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

    /// [`rename`](Tally::rename), where a line that the new name has already takes in the other.
    #[doc(hidden)]
    pub fn merge(&mut self, from: &Name, to: &Name) {
        let (Some(&old), Some(&new), false) =
            (self.places.get(from), self.places.get(to), from == to)
        else {
            return self.rename(from, to);
        };
        let Standing {
            played,
            won,
            lost,
            net,
            ..
        } = self.standings[old];
        let line = &mut self.standings[new];
        (line.played, line.won, line.lost, line.net) = (
            line.played + played,
            line.won + won,
            line.lost + lost,
            line.net + net,
        );
        let (mut standings, mut staked) = (std::mem::take(&mut self.standings), BTreeMap::new());
        standings.remove(old);
        for (&place, chips) in &self.staked {
            let place = if place == old { new } else { place };
            *staked.entry(place - usize::from(place > old)).or_default() += chips;
        }
        *self = Stored {
            standings,
            staked,
            pot: self.pot,
        }
        .into();
    }

    fn place(&mut self, name: &Name) -> usize {
        *self.places.entry(name.clone()).or_insert_with(|| {
            self.standings.push(Standing {
                name: name.clone(),
                played: 0,
                won: 0,
                lost: 0,
                net: 0,
            });
            self.standings.len() - 1
        })
    }
}
