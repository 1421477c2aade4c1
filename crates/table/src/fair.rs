//! Dice that can be checked: every roll follows from a seed that was committed to before the round.
//! `docs/fair-dice.md` gives the scheme.

use std::fmt;

use dicecup_rules::{Dice, Face, Move, Record, Rolls, Round};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// SHA-256 in lower-case hex.
pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// A round's secret: 64 hex digits. It does not show in debug output.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(String);

impl Seed {
    /// The seed made of these random bytes.
    pub fn new(bytes: [u8; 32]) -> Seed {
        Seed(hex::encode(bytes))
    }

    /// The seed of round `number` (from 1) in the series that `seed` begins, as under `--seed`.
    pub fn numbered(seed: impl fmt::Display, number: u32) -> Seed {
        Seed(sha256(&format!("dicecup:{seed}:{number}")))
    }

    /// The hash that is published before the round. It covers how many moves were imported, so that nobody can pass
    /// altered dice off as such.
    pub fn commit(&self, unchecked: usize) -> String {
        if unchecked == 0 {
            sha256(&self.0)
        } else {
            sha256(&format!("{}:{unchecked}", self.0))
        }
    }

    /// The secret itself.
    pub fn reveal(&self) -> String {
        self.0.clone()
    }

    /// A number for a bot's choice after so many `moves`. It tells nothing of the dice.
    pub fn bot_randomness(&self, moves: usize) -> u64 {
        let hash = Sha256::digest(format!("bot:{}:{moves}", self.0));
        hash[..8]
            .iter()
            .fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// The cup that this seed and the players' entropy fill.
    pub fn cup(&self, entropy: &[String]) -> Cup {
        Cup(sha256(&format!("{}:{}", self.0, entropy.join(","))))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// The source of one round's dice.
#[derive(Clone)]
pub struct Cup(String);

impl Cup {
    /// Roll `number` (from 1), of `count` dice.
    pub fn roll(&self, number: usize, count: usize) -> Dice {
        let bytes =
            (0..).flat_map(|block: u32| Sha256::digest(format!("{}:{number}:{block}", self.0)));
        // 252 is the largest multiple of 6 in a byte: dropping the rest leaves no bias.
        bytes
            .filter(|&byte| byte < 252)
            .map(|byte| Face::ALL[usize::from(byte % 6)])
            .take(count)
            .collect()
    }

    /// The next roll of `round`, of `count` dice.
    pub fn next(&self, round: &Round, count: usize) -> Move {
        Move::Roll(self.roll(rolls(round).count() + 1, count))
    }
}

/// Each roll of a round, with the index of its move.
pub fn rolls(round: &Round) -> impl Iterator<Item = (usize, Dice)> {
    round
        .moves()
        .iter()
        .enumerate()
        .filter_map(|(index, input)| match input {
            Move::Roll(dice) => Some((index, *dice)),
            _ => None,
        })
}

/// Why a round's dice are not vouched for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    /// People threw them.
    #[error("it was played with real dice")]
    RealDice,
    /// The seed is still secret.
    #[error("it is still in play, so its seed is not revealed yet")]
    InPlay,
    /// No table rolled them.
    #[error("it has no commit, so its dice were not rolled by a table")]
    NoCommit,
    /// The round has ended, and the seed that was promised is not there.
    #[error("the round is over, but its seed is missing")]
    NoSeed,
    /// The seed is not the one that was promised.
    #[error("the seed does not hash to the commit")]
    WrongSeed,
    /// A table has committed to it, and it claims real dice, under which any total can be entered.
    #[error("it has a commit, but says that its dice were real; a table writes no such round")]
    NotVirtual,
    /// Its seed is revealed, which a table does only at the end.
    #[error("it has its seed, but no end; moves have been cut off")]
    CutShort,
    /// A roll is not the one that the seed gives.
    #[error("the dice are {found}, but the seed gives {expected}")]
    WrongDice {
        /// The index of the move.
        index: usize,
        /// What the seed gives.
        expected: Dice,
        /// What the round has.
        found: Dice,
    },
}

impl Doubt {
    /// Whether the check failed, as against there being nothing to check.
    pub fn is_mismatch(&self) -> bool {
        matches!(
            self,
            Doubt::NoSeed
                | Doubt::WrongSeed
                | Doubt::NotVirtual
                | Doubt::CutShort
                | Doubt::WrongDice { .. }
        )
    }
}

/// A round whose dice all follow from its seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Checked {
    /// The rolls that were recomputed.
    pub rolls: usize,
    /// The rolls that were imported, and are not vouched for.
    pub unchecked: usize,
    /// How often each face came in the recomputed rolls.
    pub faces: [usize; 6],
}

impl Checked {
    /// The counts between which a fair face falls about 19 times in 20.
    pub fn expected_range(&self) -> (usize, usize) {
        let dice: usize = self.faces.iter().sum();
        let (mut log_chance, mut below, mut range) =
            (dice as f64 * (5.0_f64 / 6.0).ln(), 0.0, (0, 0));
        for count in 0..=dice {
            if below <= 0.025 {
                range.0 = count;
            }
            if below < 0.975 {
                range.1 = count;
            }
            below += log_chance.exp();
            log_chance += ((dice - count) as f64 / (5 * (count + 1)) as f64).ln();
        }
        range
    }
}

/// Recomputes every die of a round from its revealed seed.
pub fn check(round: &Round) -> Result<Checked, Doubt> {
    let notes = round.notes();
    let (commit, seed) = match (&notes.commit, &notes.seed) {
        (Some(_), _) if notes.rolls == Rolls::Real => return Err(Doubt::NotVirtual),
        (Some(commit), Some(seed)) => (commit, Seed(seed.clone())),
        (None, Some(_)) => return Err(Doubt::WrongSeed),
        (None, _) if notes.rolls == Rolls::Real => return Err(Doubt::RealDice),
        (None, _) => return Err(Doubt::NoCommit),
        (_, None) if round.position().ending().is_none() => return Err(Doubt::InPlay),
        (_, None) => return Err(Doubt::NoSeed),
    };
    if seed.commit(notes.unchecked) != *commit {
        return Err(Doubt::WrongSeed);
    }
    let (cup, mut checked) = (seed.cup(&notes.entropy), Checked::default());
    for (number, (index, found)) in (1..).zip(rolls(round)) {
        let expected = cup.roll(number, found.len());
        if index < notes.unchecked {
            checked.unchecked += 1;
        } else if expected == found {
            checked.rolls += 1;
            found
                .into_iter()
                .for_each(|face| checked.faces[face.index()] += 1);
        } else {
            return Err(Doubt::WrongDice {
                index,
                expected,
                found,
            });
        }
    }
    round
        .position()
        .ending()
        .map(|_| checked)
        .ok_or(Doubt::CutShort)
}

/// The index of the round of `record` that was committed to with this hash.
pub fn find_commit(record: &Record, commit: &str) -> Option<usize> {
    let matches = |round: &Round| {
        round
            .notes()
            .commit
            .as_ref()
            .is_some_and(|own| own.eq_ignore_ascii_case(commit.trim()))
    };
    record.rounds().iter().position(matches)
}
