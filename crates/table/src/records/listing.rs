//! From stored outcomes to the list that everything else is worked out from: in order, under their
//! people's present names, and with each unwon pot given to whoever won it in the end.
//!
//! The standings, the tally, the debts and the game file all come from [`list_with`].

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use dicecup_rules::Name;

use super::{Doubles, Id, Line, Outcome};

/// An outcome as the book shows it.
#[derive(Clone, Debug)]
pub struct NamedOutcome {
    /// What is stored, with whatever has been done to its doubles.
    pub outcome: Arc<Outcome>,
    /// The result that counts in its place, if the book has its game more than once.
    pub double_of: Option<Id>,
    names: Vec<Name>,
    chips: Chips,
}

/// What became of the chips that were lost in a round.
#[derive(Clone, Copy, Debug)]
enum Chips {
    /// They went back to those who lost them, because nobody has won the pot.
    Returned,
    /// They went to the winner of a later round, which has this time.
    WonLater { winner: Winner, time: u64 },
    /// They went to its own winner, whose pot had `void` chips from rounds that do not count.
    Won { winner: Winner, void: i64 },
}

/// Who won a pot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Winner {
    pub person: Id,
    pub is_bot: bool,
}

/// One player's part in a [`NamedOutcome`].
#[derive(Clone, Copy, Debug)]
pub struct NamedLine<'a> {
    /// Their present name.
    pub name: &'a Name,
    /// Chips gained, in a game for chips. Chips in a pot that nobody has won are not lost yet.
    pub net: Option<i64>,
    /// The rest of their part.
    pub line: &'a Line,
}

impl NamedOutcome {
    /// Whether it counts in the standings.
    pub fn counts(&self) -> bool {
        self.outcome.counts() && self.double_of.is_none()
    }

    /// Whether it is a round of the book's own, and is neither taken out nor a double.
    pub fn is_kept(&self) -> bool {
        !self.outcome.taken_out && self.double_of.is_none()
    }

    /// Each player's part, by seat.
    pub fn lines(&self) -> impl Iterator<Item = NamedLine<'_>> {
        let named = self.outcome.lines.iter().zip(&self.names);
        named.map(|(line, name)| NamedLine {
            name,
            net: line.net.map(|net| self.counted_net(line, net)),
            line,
        })
    }

    /// The players' present names, by seat.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    fn counted_net(&self, line: &Line, net: i64) -> i64 {
        match self.chips {
            Chips::Returned => 0,
            Chips::Won { winner, void } if winner.person == line.person => net - void,
            Chips::Won { .. } | Chips::WonLater { .. } => net,
        }
    }

    /// Who has won the chips that were lost in it.
    pub(super) fn pot_winner(&self) -> Option<Winner> {
        match self.chips {
            Chips::Returned => None,
            Chips::Won { winner, .. } | Chips::WonLater { winner, .. } => Some(winner),
        }
    }

    /// Where it stands in the list. A round that nobody won stands just before the one that won its
    /// pot, since in a game file a pot passes only to the next round.
    fn rank(&self) -> impl Ord + use<> {
        let time = match self.chips {
            Chips::WonLater { time, .. } => time,
            _ => self.outcome.origin.time,
        };
        (time, self.outcome.origin.source, self.outcome.rank())
    }
}

/// Lists `outcomes` in the order in which the book got them. `name_of` gives a person's name.
pub(crate) fn list(outcomes: &[&Arc<Outcome>], name_of: impl Fn(Id) -> Name) -> Vec<NamedOutcome> {
    list_with(outcomes, &Doubles::default(), name_of)
}

/// The same list of `outcomes` among which there are these `doubles`.
pub(super) fn list_with(
    outcomes: &[&Arc<Outcome>],
    doubles: &Doubles,
    name_of: impl Fn(Id) -> Name,
) -> Vec<NamedOutcome> {
    let outcomes: Vec<_> = outcomes.iter().map(|one| doubles.as_listed(one)).collect();
    let chips = follow_pots(&outcomes, doubles);
    let mut listed = Vec::with_capacity(outcomes.len());
    for outcome in outcomes {
        let people = outcome.lines.iter().map(|line| line.person);
        listed.push(NamedOutcome {
            outcome: outcome.clone(),
            double_of: doubles.original(outcome.id),
            names: people.map(&name_of).collect(),
            chips: chips.get(&outcome.id).copied().unwrap_or(Chips::Returned),
        });
    }
    listed.sort_by_cached_key(NamedOutcome::rank);
    listed
}

/// What became of the chips of each of the `outcomes` whose pot somebody has won.
fn follow_pots(outcomes: &[&Arc<Outcome>], doubles: &Doubles) -> HashMap<Id, Chips> {
    let mut unwon = HashMap::new();
    let mut won = Vec::new();
    for &outcome in outcomes {
        if doubles.original(outcome.id).is_some() {
            continue;
        }
        if outcome.unwon.is_some() {
            unwon.insert(outcome.id, outcome);
        } else if outcome.counts() && outcome.is_for_chips() {
            won.push(outcome);
        }
    }
    // Two devices can each play on for the same pot. It goes to whoever won it first.
    won.sort_by_key(|outcome| outcome.rank());

    let mut chips = HashMap::new();
    let mut claimed = HashSet::new();
    for outcome in won {
        let Some(line) = outcome.lines.iter().find(|line| line.place == 1) else {
            continue;
        };
        let winner = Winner {
            person: line.person,
            is_bot: line.is_bot(),
        };
        let time = outcome.origin.time;
        let mut void = 0;
        let mut later = outcome;
        while let Some(pot_from) = later.origin.pot_from
            && let Some(&earlier) = unwon.get(&doubles.kept(pot_from))
            && later.takes_pot_of(earlier)
        {
            if !claimed.insert(earlier.id) {
                void += earlier.unwon.map_or(0, i64::from);
                break;
            }
            if earlier.counts() {
                chips.insert(earlier.id, Chips::WonLater { winner, time });
            } else {
                void -= earlier
                    .lines
                    .iter()
                    .filter_map(|line| line.net)
                    .sum::<i64>();
            }
            later = earlier;
        }
        chips.insert(outcome.id, Chips::Won { winner, void });
    }
    chips
}
