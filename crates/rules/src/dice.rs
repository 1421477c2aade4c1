//! Faces, and handfuls of dice.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use crate::{Detail, Error, ErrorKind, Reason, hint, parse};

/// One face of a die: 1 to 6 pips.
///
/// ```
/// # use dicecup_rules::Face;
/// assert_eq!(Face::new(6), Some(Face::ALL[5]));
/// assert_eq!(Face::new(7), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Face(u8);

impl Face {
    /// The six faces, from low to high.
    pub const ALL: [Face; 6] = [Face(1), Face(2), Face(3), Face(4), Face(5), Face(6)];

    pub(crate) const ONE: Face = Face(1);
    pub(crate) const FIVE: Face = Face(5);
    pub(crate) const SIX: Face = Face(6);

    /// The face with this number of `pips`, if a die has one.
    pub const fn new(pips: u8) -> Option<Face> {
        match pips {
            1..=6 => Some(Face(pips)),
            _ => None,
        }
    }

    /// Its number of pips, from 1 to 6.
    pub const fn pips(self) -> u8 {
        self.0
    }

    /// Its index in [`Face::ALL`], from 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// Reads a digit, or a picture of a die such as `⚂`.
    pub(crate) fn from_char(character: char) -> Option<Face> {
        let one = match character {
            '1'..='6' => '1',
            '⚀'..='⚅' => '⚀',
            _ => return None,
        };
        Some(Face::ALL[character as usize - one as usize])
    }
}

/// How many dice show each face, by [`Face::index`].
pub(crate) type FaceCounts = [usize; 6];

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
    /// The elements past `len` always hold a 1, so that equal dice compare equal.
    faces: [Face; Dice::MAX],
}

impl Dice {
    const MAX: usize = 6;

    /// No dice at all.
    pub const NONE: Dice = Dice {
        len: 0,
        faces: [Face::ONE; Dice::MAX],
    };

    /// Every distinct throw of `count` dice (six at most), each from low to high, with the number
    /// of orders in which it can fall.
    ///
    /// ```
    /// # use dicecup_rules::Dice;
    /// let throws = Dice::throws(2);
    /// assert_eq!(throws.len(), 21);
    /// assert_eq!(throws[..2], [("1 1".parse()?, 1), ("1 2".parse()?, 2)]);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn throws(count: usize) -> Vec<(Dice, u32)> {
        let mut throws = vec![(Dice::NONE, 1)];
        for _ in 0..count.min(Dice::MAX) {
            let mut longer_throws = Vec::new();
            for (dice, orders) in throws {
                let highest = dice.faces().last().unwrap_or(&Face::ONE);
                for &face in &Face::ALL[highest.index()..] {
                    // The new die can fall at any place among the others, but its order among
                    // those of its own face makes no difference.
                    let longer = dice.and([face]);
                    let longer_orders = orders * longer.len() as u32 / longer.count(face) as u32;
                    longer_throws.push((longer, longer_orders));
                }
            }
            throws = longer_throws;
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

    /// These dice from low to high.
    pub fn rising(mut self) -> Dice {
        self.faces[..self.len as usize].sort_unstable();
        self
    }

    /// These dice from high to low.
    pub fn falling(self) -> Dice {
        self.rising().into_iter().rev().collect()
    }

    /// These dice followed by `more`, as far as six dice go.
    pub fn and(mut self, more: impl IntoIterator<Item = Face>) -> Dice {
        for face in more.into_iter().take(Dice::MAX - self.len()) {
            self.faces[self.len()] = face;
            self.len += 1;
        }
        self
    }

    pub(crate) fn counts(self) -> FaceCounts {
        let mut counts = [0; 6];
        for face in self {
            counts[face.index()] += 1;
        }
        counts
    }

    /// Whether all of `part` can be picked out of these dice.
    pub(crate) fn includes(self, part: Dice) -> bool {
        part.into_iter()
            .all(|face| self.count(face) >= part.count(face))
    }

    /// Every distinct selection of these dice, each from low to high, from none of them to all.
    pub(crate) fn selections(self) -> Vec<Dice> {
        let mut selections = Vec::with_capacity(1 << self.len);
        selections.push(Dice::NONE);
        for (face, count) in Face::ALL.into_iter().zip(self.counts()) {
            // Each selection without this face is repeated with one of it, then with two, and so
            // on. So the loop runs on into the selections that it has itself added.
            let new_selections = selections.len() * count;
            for index in 0..new_selections {
                selections.push(selections[index].and([face]));
            }
        }
        selections
    }

    /// Reads each character of `text` as a die with `read_face`, skipping whatever people put
    /// between dice. `expected` says what a die may be, for the refusal of one that is not.
    pub(crate) fn read(
        text: &str,
        read_face: impl Fn(char) -> Option<Face>,
        expected: impl Fn() -> Detail,
    ) -> Result<Dice, Error> {
        let mut dice = Dice::NONE;
        for character in text.chars() {
            if parse::is_dice_separator(character) {
                continue;
            }
            let Some(face) = read_face(character) else {
                let reason = Reason::NoSuchFace {
                    text: hint::excerpt(&character.to_string()),
                    expected: expected(),
                };
                return Err(Error::new(ErrorKind::Move, reason));
            };
            if dice.len() == Dice::MAX {
                let text = hint::excerpt(text);
                return Err(Error::new(ErrorKind::Move, Reason::TooManyDice { text }));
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
        for (index, face) in self.faces().iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            write!(f, "{}", face.pips())?;
        }
        Ok(())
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
