//! Faces, and handfuls of dice.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use crate::{Detail, Error, ErrorKind, Reason, parse};

/// One face of a die: 1 to 6 pips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Face(u8);

impl Face {
    /// The six faces, rising.
    pub const ALL: [Face; 6] = [Face(1), Face(2), Face(3), Face(4), Face(5), Face(6)];

    /// The face with so many pips, if a die has one.
    pub const fn new(pips: u8) -> Option<Face> {
        if matches!(pips, 1..=6) {
            Some(Face(pips))
        } else {
            None
        }
    }

    /// 1 to 6.
    pub const fn pips(self) -> u8 {
        self.0
    }

    /// 0 to 5: the place in [`Face::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) fn from_char(sign: char) -> Option<Face> {
        let one = ['1', '⚀'].into_iter().rfind(|&one| one <= sign)?;
        Face::ALL.get(sign as usize - one as usize).copied()
    }
}

/// Up to six dice, in order. Collecting more than six keeps the first six.
///
/// ```
/// # use dicecup_rules::Dice;
/// let dice: Dice = "5-1-3".parse()?;
/// assert_eq!(dice.rising().to_string(), "1 3 5");
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice {
    len: u8,
    // Places past `len` always hold a 1, so that equal dice compare equal.
    faces: [Face; Dice::MAX],
}

impl Dice {
    pub(crate) const MAX: usize = 6;

    /// No dice at all.
    pub const NONE: Dice = Dice {
        len: 0,
        faces: [Face(1); Dice::MAX],
    };

    /// Every distinct throw of `count` dice (six at most), rising, with the number of orders in which it can fall.
    pub fn throws(count: usize) -> Vec<(Dice, u32)> {
        let mut throws = vec![(Dice::NONE, 1)];
        for thrown in 1..=count.min(Dice::MAX) as u32 {
            let extend = |(dice, ways): (Dice, u32)| {
                let rising = Face::ALL
                    .into_iter()
                    .filter(move |face| dice.faces().last().is_none_or(|last| face >= last));
                rising.map(move |face| {
                    (
                        dice.and([face]),
                        ways * thrown / (dice.count(face) as u32 + 1),
                    )
                })
            };
            throws = throws.into_iter().flat_map(extend).collect();
        }
        throws
    }

    /// The faces, in order.
    pub fn faces(&self) -> &[Face] {
        &self.faces[..self.len()]
    }

    /// How many dice there are.
    pub const fn len(self) -> usize {
        self.len as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.len == 0
    }

    /// How many show `face`.
    pub fn count(self, face: Face) -> usize {
        self.into_iter().filter(|&shown| shown == face).count()
    }

    /// The same dice from low to high.
    pub fn rising(mut self) -> Dice {
        self.faces[..self.len as usize].sort_unstable();
        self
    }

    /// The same dice from high to low.
    pub fn falling(self) -> Dice {
        self.rising().into_iter().rev().collect()
    }

    /// These dice followed by `more`.
    pub fn and(mut self, more: impl IntoIterator<Item = Face>) -> Dice {
        for face in more.into_iter().take(Dice::MAX - self.len()) {
            self.faces[self.len()] = face;
            self.len += 1;
        }
        self
    }

    pub(crate) fn counts(self) -> [usize; 6] {
        let mut counts = [0; 6];
        self.into_iter().for_each(|face| counts[face.index()] += 1);
        counts
    }

    pub(crate) fn includes(self, part: Dice) -> bool {
        self.counts()
            .into_iter()
            .zip(part.counts())
            .all(|(have, need)| have >= need)
    }

    /// Every distinct selection of these dice, rising, from none to all.
    pub(crate) fn selections(self) -> Vec<Dice> {
        let mut selections = Vec::with_capacity(1 << self.len);
        selections.push(Dice::NONE);
        for (face, count) in Face::ALL.into_iter().zip(self.counts()) {
            // Each new selection is the one a block earlier, with one more of this face.
            for earlier in 0..selections.len() * count {
                selections.push(selections[earlier].and([face]));
            }
        }
        selections
    }

    /// Reads one die a sign, skipping whatever people put between dice.
    pub(crate) fn read(
        text: &str,
        face: impl Fn(char) -> Option<Face>,
        expected: impl Fn() -> Detail,
    ) -> Result<Dice, Error> {
        let refuse = |reason| Err(Error::new(ErrorKind::Move, reason));
        let mut dice = Dice::NONE;
        for sign in text.chars().filter(|&sign| !parse::parts_dice(sign)) {
            let Some(face) = face(sign) else {
                return refuse(Reason::NoSuchFace {
                    text: parse::excerpt(&sign.to_string()),
                    expected: expected(),
                });
            };
            if dice.len() == Dice::MAX {
                return refuse(Reason::TooManyDice {
                    text: parse::excerpt(text),
                });
            }
            dice = dice.and([face]);
        }
        Ok(dice)
    }
}

impl FromIterator<Face> for Dice {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Dice {
        Dice::NONE.and(faces)
    }
}

impl IntoIterator for Dice {
    type Item = Face;
    type IntoIter = std::iter::Take<std::array::IntoIter<Face, 6>>;

    fn into_iter(self) -> Self::IntoIter {
        self.faces.into_iter().take(self.len())
    }
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Dice, Error> {
        Dice::read(text, Face::from_char, || Detail::Pips)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut gap = "";
        self.into_iter()
            .try_for_each(|face| write!(f, "{}{}", std::mem::replace(&mut gap, " "), face.0))
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.faces().serialize(serializer)
    }
}
