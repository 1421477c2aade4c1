//! Dice that can be checked: every roll follows from a seed that was committed to before the round.
//! `docs/fair-dice.md` gives the scheme.

use std::fmt;

use dicecup_rules::{Dice, Face, Move, Record, Rolls, Round};
use serde::Serialize;
use sha2::{Digest, Sha256};

/// The largest multiple of 6 that fits in a byte. Dropping the bytes from here up leaves no bias.
const UNBIASED_BYTES: u8 = 252;

/// The SHA-256 of `text`, in lower-case hex.
pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// A round's secret: 64 hex digits. It does not show in debug output.
#[derive(Clone, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// The seed made of the random `bytes`.
    pub fn new(bytes: [u8; 32]) -> Seed {
        Seed(hex::encode(bytes))
    }

    /// The seed of round `number` (from 1) in the series that `seed` begins, as under `--seed`.
    pub fn numbered(seed: impl fmt::Display, number: u32) -> Seed {
        Seed(sha256(&format!("dicecup:{seed}:{number}")))
    }

    /// The seed whose `digits` [`Seed::reveal`] gave.
    pub(crate) fn from_hex(digits: String) -> Seed {
        Seed(digits)
    }

    /// The hash that is published before the round. It covers the number of moves that were
    /// imported, `unchecked`, so that nobody can pass altered dice off as imported ones.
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

    /// A random number for a bot's choice in a round that has `move_count` moves. It tells nothing
    /// of the dice.
    pub fn bot_randomness(&self, move_count: usize) -> u64 {
        let hash = Sha256::digest(format!("bot:{}:{move_count}", self.0));
        let mut first_bytes = [0; 8];
        first_bytes.copy_from_slice(&hash[..8]);
        u64::from_be_bytes(first_bytes)
    }

    /// The source of the dice that follow from this seed and the players' `entropy`.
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
        let hash_of_block = |block: u32| Sha256::digest(format!("{}:{number}:{block}", self.0));
        (0..)
            .flat_map(hash_of_block)
            .filter(|&byte| byte < UNBIASED_BYTES)
            .map(|byte| Face::ALL[usize::from(byte % 6)])
            .take(count)
            .collect()
    }

    /// The next roll of `round`, of `count` dice.
    pub fn next(&self, round: &Round, count: usize) -> Move {
        let number = rolls(round).count() + 1;
        Move::Roll(self.roll(number, count))
    }
}

/// Each roll of `round`, with the index of its move.
pub fn rolls(round: &Round) -> impl Iterator<Item = (usize, Dice)> {
    let moves = round.moves().iter().enumerate();
    moves.filter_map(|(index, mv)| match mv {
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
    /// A table has committed to it, yet it claims real dice, which allow any total.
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
    /// The least and the most times that a fair face comes, about 19 times in 20.
    pub fn expected_range(&self) -> (usize, usize) {
        let dice: usize = self.faces.iter().sum();
        let mut least = 0;
        let mut most = 0;
        // This walks up the binomial distribution. The chance of each count is kept as its
        // logarithm, since with thousands of dice the first ones are too small for a float.
        let mut log_chance = dice as f64 * (5.0_f64 / 6.0).ln();
        let mut chance_of_fewer = 0.0;
        for count in 0..=dice {
            if chance_of_fewer <= 0.025 {
                least = count;
            }
            if chance_of_fewer < 0.975 {
                most = count;
            }
            chance_of_fewer += log_chance.exp();
            log_chance += ((dice - count) as f64 / (5 * (count + 1)) as f64).ln();
        }
        (least, most)
    }
}

/// Recomputes every die of `round` from its revealed seed.
pub fn check(round: &Round) -> Result<Checked, Doubt> {
    let notes = round.notes();
    let cup = committed_seed(round)?.cup(&notes.entropy);
    let mut checked = Checked::default();
    for (number, (index, found)) in (1..).zip(rolls(round)) {
        if index < notes.unchecked {
            checked.unchecked += 1;
            continue;
        }
        let expected = cup.roll(number, found.len());
        if expected != found {
            return Err(Doubt::WrongDice {
                index,
                expected,
                found,
            });
        }
        checked.rolls += 1;
        for face in found {
            checked.faces[face.index()] += 1;
        }
    }
    if round.position().ending().is_none() {
        return Err(Doubt::CutShort);
    }
    Ok(checked)
}

/// The revealed seed of `round`, if it is the one that was committed to.
fn committed_seed(round: &Round) -> Result<Seed, Doubt> {
    let notes = round.notes();
    let has_real_dice = notes.rolls == Rolls::Real;
    let is_over = round.position().ending().is_some();
    match (&notes.commit, &notes.seed) {
        (None, Some(_)) => Err(Doubt::WrongSeed),
        (None, None) if has_real_dice => Err(Doubt::RealDice),
        (None, None) => Err(Doubt::NoCommit),
        (Some(_), _) if has_real_dice => Err(Doubt::NotVirtual),
        (Some(_), None) if is_over => Err(Doubt::NoSeed),
        (Some(_), None) => Err(Doubt::InPlay),
        (Some(commit), Some(digits)) => {
            let seed = Seed::from_hex(digits.clone());
            if seed.commit(notes.unchecked) != *commit {
                return Err(Doubt::WrongSeed);
            }
            Ok(seed)
        }
    }
}

/// The index of the round of `record` that was committed to with the hash `commit`.
pub fn find_commit(record: &Record, commit: &str) -> Option<usize> {
    let has_commit = |round: &Round| match &round.notes().commit {
        Some(own) => own.eq_ignore_ascii_case(commit.trim()),
        None => false,
    };
    record.rounds().iter().position(has_commit)
}
