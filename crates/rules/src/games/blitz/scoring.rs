//! What dice are worth.

use std::cmp::Reverse;

use super::{BigSets, Keep, Rules, SuddenWin};
use crate::{
    Dice, Face,
    dice::FaceCounts,
    phrase::{Fact, Facts},
};

const SINGLE_ONE_POINTS: u32 = 100;
const SINGLE_FIVE_POINTS: u32 = 50;

/// What three of a kind score for each pip of their face, unless they are 1s.
const TRIPLE_POINTS_PER_PIP: u32 = 100;

/// What each die beyond the third of a kind adds under [`BigSets::Flat`].
const FLAT_POINTS_PER_EXTRA_DIE: u32 = 1000;

/// `points` of a house rule as a score, since 0 switches the rule off.
fn unless_off(points: u32) -> Option<u32> {
    (points > 0).then_some(points)
}

impl Rules {
    /// The most that `dice` count for together, or `None` unless every one of them scores.
    ///
    /// ```
    /// # use dicecup_rules::blitz::Rules;
    /// let rules = Rules::default();
    /// assert_eq!(rules.score("4 4 4 1".parse()?), Some(500));
    /// assert_eq!(rules.score("4 4 4 2".parse()?), None);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn score(&self, dice: Dice) -> Option<u32> {
        let counts = dice.counts();
        if let Some(points) = self.score_counts(counts) {
            return Some(points);
        }
        if self.nothing > 0 && dice.len() == self.dice_count() && !self.any_scores(counts) {
            return Some(self.nothing);
        }
        None
    }

    /// Each selection that may be set aside from `throw`, from low to high, with its points. The
    /// highest-scoring comes first, and of equals the one with the most dice. A Blitz has none.
    ///
    /// An exact finish allows only some of them: see [`Board::keeps`](super::Board::keeps).
    ///
    /// ```
    /// # use dicecup_rules::blitz::Rules;
    /// let keeps = Rules::default().keeps("5 2 1 3 3".parse()?);
    /// assert_eq!(keeps, [("1 5".parse()?, 150), ("1".parse()?, 100), ("5".parse()?, 50)]);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn keeps(&self, throw: Dice) -> Vec<(Dice, u32)> {
        let mut keeps = Vec::new();
        for dice in throw.selections() {
            if let Some(points) = self.score(dice) {
                keeps.push((dice, points));
            }
        }
        keeps.sort_unstable_by_key(|&(dice, points)| (Reverse(points), Reverse(dice.len()), dice));
        if self.keep == Keep::All {
            // Of the largest selections, `min_by_key` gives the first, which scores the most.
            let largest = keeps
                .into_iter()
                .min_by_key(|(dice, _)| Reverse(dice.len()));
            return Vec::from_iter(largest);
        }
        keeps
    }

    /// Whether `throw` wins the round at once.
    pub fn wins_at_once(&self, throw: Dice) -> bool {
        let all_show = |face| throw.count(face) == self.dice_count();
        match self.sudden_win {
            SuddenWin::None => false,
            SuddenWin::Any => Face::ALL.into_iter().any(all_show),
            SuddenWin::Ones => all_show(Face::ONE),
            SuddenWin::Sixes => all_show(Face::SIX),
        }
    }

    /// Whether nothing in `throw` scores.
    pub(super) fn is_blitz(&self, throw: Dice) -> bool {
        !self.any_scores(throw.counts()) && self.score(throw).is_none()
    }

    /// Whether any of the dice score, leaving aside the house rule `nothing`.
    fn any_scores(&self, counts: FaceCounts) -> bool {
        // Every combination of fewer than six dice holds a 1, a 5 or three of a kind.
        counts[Face::ONE.index()] > 0
            || counts[Face::FIVE.index()] > 0
            || counts.iter().any(|&count| count >= 3)
            || self.score_all_dice_pattern(counts).is_some()
    }

    /// The best of the ways in which all these dice can be read, leaving aside `nothing`.
    fn score_counts(&self, counts: FaceCounts) -> Option<u32> {
        // `None` is less than any `Some`, so `max` picks the best reading that scores at all.
        let mut best = self.score_face_by_face(counts);
        let dice: usize = counts.iter().sum();
        if dice == 5 {
            best = best.max(self.score_five_dice_pattern(counts));
        }
        if dice == 6 {
            best = best.max(self.score_five_and_single(counts, Face::ONE));
            best = best.max(self.score_five_and_single(counts, Face::FIVE));
        }
        if dice >= 5 {
            best = best.max(self.score_all_dice_pattern(counts));
        }
        best.and_then(unless_off)
    }

    /// The points for the dice of each face on their own, if all of them score.
    fn score_face_by_face(&self, counts: FaceCounts) -> Option<u32> {
        let mut points = 0;
        for face in Face::ALL {
            points += self.score_alike(face, counts[face.index()])?;
        }
        Some(points)
    }

    /// The points for `count` dice of `face`, split into sets in the best way.
    fn score_alike(&self, face: Face, count: usize) -> Option<u32> {
        if count == 0 {
            return Some(0);
        }
        let mut best = None;
        for size in 1..=count {
            if let Some(set) = self.score_set(face, size)
                && let Some(rest) = self.score_alike(face, count - size)
            {
                best = best.max(Some(set + rest));
            }
        }
        best
    }

    /// The points for one set of `size` dice of `face`.
    fn score_set(&self, face: Face, size: usize) -> Option<u32> {
        let house_rule = match size {
            1 if face == Face::ONE => return Some(SINGLE_ONE_POINTS),
            1 if face == Face::FIVE => return Some(SINGLE_FIVE_POINTS),
            3 => return Some(self.score_triple(face)),
            4 => &self.four_alike,
            5 => &self.five_alike,
            6 => &self.six_alike,
            _ => return None,
        };
        let triple = self.score_triple(face);
        let extra_dice = size as u32 - 3;
        let auto_points = match self.big_sets {
            BigSets::None => None,
            BigSets::Double => Some(triple << extra_dice),
            BigSets::Flat => Some(FLAT_POINTS_PER_EXTRA_DIE * extra_dice),
        };
        house_rule.points(face, triple, auto_points)
    }

    fn score_triple(&self, face: Face) -> u32 {
        if face == Face::ONE {
            self.three_ones
        } else {
            TRIPLE_POINTS_PER_PIP * u32::from(face.pips())
        }
    }

    /// The points for three of `face` with a pair of another.
    fn score_full_house(&self, face: Face) -> Option<u32> {
        self.full_house.points(face, self.score_triple(face), None)
    }

    /// The points for five dice that are a short straight or a full house.
    fn score_five_dice_pattern(&self, counts: FaceCounts) -> Option<u32> {
        match counts {
            [1, 1, 1, 1, 1, 0] => unless_off(self.low_straight),
            [0, 1, 1, 1, 1, 1] => unless_off(self.high_straight),
            _ if counts.contains(&2) => {
                let face = Face::ALL
                    .into_iter()
                    .find(|face| counts[face.index()] == 3)?;
                unless_off(self.score_full_house(face)?)
            }
            _ => None,
        }
    }

    /// The points for six dice that are a pattern of five beside one `single`.
    fn score_five_and_single(&self, counts: FaceCounts, single: Face) -> Option<u32> {
        let mut five = counts;
        five[single.index()] = five[single.index()].checked_sub(1)?;
        Some(self.score_five_dice_pattern(five)? + self.score_set(single, 1)?)
    }

    /// The points for a pattern that takes all the game's dice.
    fn score_all_dice_pattern(&self, counts: FaceCounts) -> Option<u32> {
        if counts.iter().sum::<usize>() != self.dice_count() {
            return None;
        }
        let sets_of = |size| counts.iter().filter(|&&count| count == size).count();
        let is_straight = matches!(counts, [0 | 1, 1, 1, 1, 1, 0 | 1]);
        if is_straight {
            unless_off(self.straight)
        } else if sets_of(2) == 3 {
            unless_off(self.three_pairs)
        } else if sets_of(4) == 1 && sets_of(2) == 1 {
            unless_off(self.four_and_pair_points())
        } else if sets_of(3) == 2 {
            unless_off(self.two_triples)
        } else {
            None
        }
    }

    fn four_and_pair_points(&self) -> u32 {
        self.four_and_pair.unwrap_or(self.three_pairs)
    }

    /// The points that "How to play" cannot read off a house rule: 0 for what does not score, and
    /// six values where they differ by face.
    pub(super) fn scoring_facts(&self) -> Facts {
        let set = |size: usize| {
            if size > self.dice_count() {
                return Fact::Number(0);
            }
            points_by_face(|face| self.score_set(face, size))
        };
        let with_six_dice = |points: u32| Fact::from(if self.dice >= 6 { points } else { 0 });

        let mut facts = vec![
            ("four-alike", set(4)),
            ("five-alike", set(5)),
            ("six-alike", set(6)),
            (
                "full-house",
                points_by_face(|face| self.score_full_house(face)),
            ),
            ("three-pairs", with_six_dice(self.three_pairs)),
            ("four-and-pair", with_six_dice(self.four_and_pair_points())),
            ("two-triples", with_six_dice(self.two_triples)),
        ];
        let any_differs_by_face = facts.iter().any(|(_, fact)| matches!(fact, Fact::Text(_)));
        facts.push(("by-face", any_differs_by_face.into()));
        facts
    }
}

/// What `score` gives for each face: one number if they are all alike, or else a text of all six.
fn points_by_face(score: impl Fn(Face) -> Option<u32>) -> Fact {
    let all = Face::ALL.map(|face| score(face).unwrap_or(0));
    if all == [all[0]; 6] {
        all[0].into()
    } else {
        Fact::Text(all.map(|points| points.to_string()).join(" / "))
    }
}
