//! The house rules that say what four, five or six of a kind, or a full house, score.

use super::{MAX_POINTS, STEP, points};
use crate::{Face, Values, house_rule::RuleValue, parse};

const MAX_TIMES: u32 = 20;
const TIMES_SIGNS: [char; 3] = ['x', '×', '*'];

/// What a set scores, for each face. [`Rules::get`](crate::Rules::get) writes it, and
/// [`Rules::score`](super::Rules::score) applies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetScore([Award; 6]);

/// What a set of one face scores. Points are counted in steps of [`STEP`], which keeps the rules
/// small enough to copy with every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Award {
    /// Whatever the house rule `big-sets` says.
    Auto,
    /// This many steps. With 0, the set does not score.
    Steps(u16),
    /// This multiple of three of a kind.
    TimesTriple(u16),
    /// Three of a kind, plus this many steps.
    TriplePlus(u16),
}

impl SetScore {
    pub(super) const AUTO: SetScore = SetScore([Award::Auto; 6]);
    pub(super) const OFF: SetScore = SetScore([Award::Steps(0); 6]);

    /// The points for a set of `face`, where three of it score `triple` and `auto` stands for
    /// `auto_points`; `None` if the set does not score.
    pub(super) fn points(&self, face: Face, triple: u32, auto_points: Option<u32>) -> Option<u32> {
        match self.0[face.index()] {
            Award::Auto => auto_points,
            Award::Steps(0) => None,
            Award::Steps(steps) => Some(steps_to_points(steps)),
            Award::TimesTriple(times) => Some(u32::from(times) * triple),
            Award::TriplePlus(steps) => Some(triple + steps_to_points(steps)),
        }
    }

    /// The award that all six faces share, if they do.
    fn shared_award(&self) -> Option<Award> {
        let first = self.0[0];
        (self.0 == [first; 6]).then_some(first)
    }
}

fn steps_to_points(steps: u16) -> u32 {
    u32::from(steps) * STEP
}

/// Reads points, and returns them in steps.
fn read_steps(text: &str) -> Option<u16> {
    let points = u32::read(text, points(0, MAX_POINTS))?;
    Some((points / STEP) as u16)
}

impl Award {
    fn read(text: &str) -> Option<Award> {
        let text = parse::fold(parse::unquote(text));
        if text == "auto" {
            return Some(Award::Auto);
        }
        if let Some(extra) = text.strip_prefix('+') {
            return read_steps(extra).map(Award::TriplePlus);
        }
        if let Some(factor) = text
            .strip_prefix(TIMES_SIGNS)
            .or(text.strip_suffix(TIMES_SIGNS))
        {
            let times = u32::read(factor, Values::range(1, MAX_TIMES))?;
            return Some(Award::TimesTriple(times as u16));
        }
        read_steps(&text).map(Award::Steps)
    }

    fn write(self) -> String {
        match self {
            Award::Auto => "auto".to_owned(),
            Award::Steps(steps) => steps_to_points(steps).to_string(),
            Award::TimesTriple(times) => format!("x{times}"),
            Award::TriplePlus(steps) => format!("+{}", steps_to_points(steps)),
        }
    }
}

impl RuleValue for SetScore {
    fn read(text: &str, values: Values) -> Option<SetScore> {
        if let Some(award) = Award::read(text) {
            let score = SetScore([award; 6]);
            return score.is_among(values).then_some(score);
        }
        if values != Values::SetScore {
            return None;
        }
        let by_face = parse::list(text, Face::ALL.len(), Award::read)?;
        by_face.try_into().ok().map(SetScore)
    }

    fn write(&self) -> String {
        match self.shared_award() {
            Some(award) => award.write(),
            None => self.0.map(Award::write).join(", "),
        }
    }

    fn is_among(&self, values: Values) -> bool {
        match values {
            Values::PointsOrPlus => {
                matches!(
                    self.shared_award(),
                    Some(Award::Steps(_) | Award::TriplePlus(_))
                )
            }
            _ => true,
        }
    }
}
