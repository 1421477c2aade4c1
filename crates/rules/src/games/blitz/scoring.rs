//! What dice are worth.

use std::cmp::Reverse;

use super::{BigSets, Keep, MAX_POINTS, Rules, STEP, SuddenWin, points};
use crate::{
    Dice, Values,
    house_rule::RuleValue,
    parse,
    phrase::{Fact, Facts},
};

const MAX_TIMES: u32 = 20;

/// What a set scores, for each face. [`Rules::get`](crate::Rules::get) writes it, and [`Rules::score`] applies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetScore([Award; 6]);

/// Points are in steps of [`STEP`], which keeps the rules small enough to copy with every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Award {
    Auto,
    Steps(u16),
    TimesTriple(u16),
    TriplePlus(u16),
}

impl SetScore {
    pub(super) const AUTO: SetScore = SetScore([Award::Auto; 6]);
    pub(super) const OFF: SetScore = SetScore([Award::Steps(0); 6]);
}

impl Award {
    fn read(text: &str) -> Option<Award> {
        let text = parse::fold(parse::unquote(text));
        let steps =
            |text| u32::read(text, points(0, MAX_POINTS)).map(|points| (points / STEP) as u16);
        let signs = ['x', '×', '*'];
        match (
            text.strip_prefix('+'),
            text.strip_prefix(signs).or(text.strip_suffix(signs)),
        ) {
            _ if text == "auto" => Some(Award::Auto),
            (Some(more), _) => steps(more).map(Award::TriplePlus),
            (_, Some(times)) => u32::read(times, Values::range(1, MAX_TIMES))
                .map(|times| Award::TimesTriple(times as u16)),
            _ => steps(&text).map(Award::Steps),
        }
    }

    fn write(self) -> String {
        match self {
            Award::Auto => "auto".into(),
            Award::Steps(steps) => (u32::from(steps) * STEP).to_string(),
            Award::TimesTriple(times) => format!("x{times}"),
            Award::TriplePlus(steps) => format!("+{}", u32::from(steps) * STEP),
        }
    }

    /// Its points, where three of the face score `triple`.
    fn points(self, triple: u32, auto: Option<u32>) -> Option<u32> {
        match self {
            Award::Auto => auto,
            Award::Steps(0) => None,
            Award::Steps(steps) => Some(u32::from(steps) * STEP),
            Award::TimesTriple(times) => Some(u32::from(times) * triple),
            Award::TriplePlus(steps) => Some(triple + u32::from(steps) * STEP),
        }
    }
}

impl RuleValue for SetScore {
    fn read(text: &str, values: Values) -> Option<SetScore> {
        let awards = match (Award::read(text), values) {
            (Some(award @ (Award::Steps(_) | Award::TriplePlus(_))), _)
            | (Some(award), Values::SetScore) => [award; 6],
            (None, Values::SetScore) => parse::list(text, 6, Award::read)?.try_into().ok()?,
            _ => return None,
        };
        Some(SetScore(awards))
    }

    fn write(&self) -> String {
        if self.0 == [self.0[0]; 6] {
            self.0[0].write()
        } else {
            self.0.map(Award::write).join(", ")
        }
    }
}

/// How many dice show each face.
type Counts = [usize; 6];

impl Rules {
    /// The most that `dice` count for together, or `None` unless every one of them scores.
    pub fn score(&self, dice: Dice) -> Option<u32> {
        let counts = dice.counts();
        let of_nothing =
            || dice.len() == self.dice as usize && self.nothing > 0 && !self.any_scores(counts);
        self.score_counts(counts)
            .or_else(|| of_nothing().then_some(self.nothing))
    }

    /// What may be set aside from `throw`, rising, with its points: the highest-scoring first, and of equals the most
    /// dice. Empty for a Blitz. An exact finish allows only some of them: see [`Board::keeps`](super::Board::keeps).
    pub fn keeps(&self, throw: Dice) -> Vec<(Dice, u32)> {
        let mut keeps: Vec<_> = throw
            .selections()
            .into_iter()
            .filter_map(|dice| Some((dice, self.score(dice)?)))
            .collect();
        keeps.sort_unstable_by_key(|&(dice, points)| (Reverse((points, dice.len())), dice));
        if self.keep == Keep::All {
            return keeps
                .into_iter()
                .min_by_key(|(dice, _)| Reverse(dice.len()))
                .into_iter()
                .collect();
        }
        keeps
    }

    /// Whether `throw` wins the round at once.
    pub fn wins_at_once(&self, throw: Dice) -> bool {
        let all_show = |face: usize| throw.counts()[face] == self.dice as usize;
        match self.sudden_win {
            SuddenWin::None => false,
            SuddenWin::Any => (0..6).any(all_show),
            SuddenWin::Ones => all_show(0),
            SuddenWin::Sixes => all_show(5),
        }
    }

    pub(super) fn is_blitz(&self, throw: Dice) -> bool {
        !self.any_scores(throw.counts()) && self.score(throw).is_none()
    }

    /// Whether any of the dice score, the rule of `nothing` aside.
    fn any_scores(&self, counts: Counts) -> bool {
        // Every combination of fewer than six dice holds a 1, a 5 or three of a kind.
        counts[0] + counts[4] > 0
            || counts.iter().any(|&count| count >= 3)
            || self.score_pattern(counts) > 0
    }

    fn score_counts(&self, counts: Counts) -> Option<u32> {
        let by_face = (0..6)
            .map(|face| self.score_alike(face, counts[face]))
            .sum::<Option<u32>>();
        let five_and_single = |face: usize| {
            let mut five = counts;
            five[face] = five[face].checked_sub(1)?;
            Some(self.score_five(five)? + self.score_alike(face, 1)?)
        };
        let combined = match counts.iter().sum() {
            5 => self.score_five(counts),
            6 => five_and_single(0).max(five_and_single(4)),
            _ => return by_face.filter(|&points| points > 0),
        };
        by_face
            .max(combined)
            .max(Some(self.score_pattern(counts)))
            .filter(|&points| points > 0)
    }

    fn triple(&self, face: usize) -> u32 {
        if face == 0 {
            self.three_ones
        } else {
            100 * (face as u32 + 1)
        }
    }

    /// The points for one set of so many dice of a face.
    fn set_of(&self, face: usize, size: usize) -> Option<u32> {
        let triple = self.triple(face);
        let big = |own: SetScore| {
            let auto = match self.big_sets {
                BigSets::None => None,
                BigSets::Double => Some(triple << (size - 3)),
                BigSets::Flat => Some(1000 * (size as u32 - 3)),
            };
            own.0[face].points(triple, auto)
        };
        match (size, face) {
            (1, 0) => Some(100),
            (1, 4) => Some(50),
            (3, _) => Some(triple),
            (4, _) => big(self.four_alike),
            (5, _) => big(self.five_alike),
            (6, _) => big(self.six_alike),
            _ => None,
        }
    }

    fn score_alike(&self, face: usize, count: usize) -> Option<u32> {
        if count == 0 {
            return Some(0);
        }
        (1..=count)
            .filter_map(|size| {
                Some(self.set_of(face, size)? + self.score_alike(face, count - size)?)
            })
            .max()
    }

    /// The points for five dice that are a short straight or a full house.
    fn score_five(&self, counts: Counts) -> Option<u32> {
        match counts {
            [1, 1, 1, 1, 1, 0] => Some(self.low_straight),
            [0, 1, 1, 1, 1, 1] => Some(self.high_straight),
            _ => {
                let face = counts
                    .iter()
                    .position(|&count| count == 3)
                    .filter(|_| counts.contains(&2))?;
                self.full_house.0[face].points(self.triple(face), None)
            }
        }
        .filter(|&points| points > 0)
    }

    /// The points for a pattern that takes all the dice.
    fn score_pattern(&self, counts: Counts) -> u32 {
        let kinds_of = |size| counts.iter().filter(|&&count| count == size).count();
        match counts {
            _ if counts.iter().sum::<usize>() != self.dice as usize => 0,
            [..=1, 1, 1, 1, 1, ..=1] => self.straight,
            _ if kinds_of(2) == 3 => self.three_pairs,
            _ if (kinds_of(2), kinds_of(4)) == (1, 1) => {
                self.four_and_pair.unwrap_or(self.three_pairs)
            }
            _ if kinds_of(3) == 2 => self.two_triples,
            _ => 0,
        }
    }

    /// The values that "How to play" cannot read off a house rule: 0 where off, and six where they differ by face.
    pub(super) fn scoring_facts(&self) -> Facts {
        let by_face = |points: &dyn Fn(usize) -> Option<u32>| match [0, 1, 2, 3, 4, 5]
            .map(|face| points(face).unwrap_or(0))
        {
            all if all == [all[0]; 6] => Fact::from(all[0]),
            all => all.map(|points| points.to_string()).join(" / ").into(),
        };
        let with_enough = |size: usize, fact: Fact| {
            if size <= self.dice as usize {
                fact
            } else {
                0u32.into()
            }
        };
        let set = |size| with_enough(size, by_face(&|face| self.set_of(face, size)));
        let mut facts = vec![
            ("four-alike", set(4)),
            ("five-alike", set(5)),
            ("six-alike", set(6)),
            (
                "full-house",
                by_face(&|face| self.full_house.0[face].points(self.triple(face), None)),
            ),
            ("three-pairs", with_enough(6, self.three_pairs.into())),
            (
                "four-and-pair",
                with_enough(6, self.four_and_pair.unwrap_or(self.three_pairs).into()),
            ),
            ("two-triples", with_enough(6, self.two_triples.into())),
        ];
        facts.push((
            "by-face",
            facts
                .iter()
                .any(|(_, fact)| matches!(fact, Fact::Text(_)))
                .into(),
        ));
        facts
    }
}
