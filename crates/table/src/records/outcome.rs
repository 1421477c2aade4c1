//! What the record book keeps of one round.

use std::{fmt, str::FromStr};

use dicecup_rules::{Date, Ending, Event, Name, Record, Round, Seat};
use serde::{Deserialize, Serialize};

use crate::{Variant, fair::sha256};

/// Where a table keeps a round. It displays as in the address of its review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum RoundId {
    /// It is the table's round of this number.
    Played(u32),
    /// It is a past game: in the entry of this version, at this index.
    Added(u64, u32),
}

impl RoundId {
    /// Its number at the table, or among the past games that came with it, from 1.
    pub fn number(self) -> u32 {
        match self {
            RoundId::Played(number) => number,
            RoundId::Added(_, index) => index.saturating_add(1),
        }
    }
}

impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RoundId::Played(number) => number.fmt(f),
            RoundId::Added(version, index) => write!(f, "{version}-{index}"),
        }
    }
}

impl FromStr for RoundId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<RoundId, Self::Err> {
        match text.split_once('-') {
            Some((version, index)) => Ok(RoundId::Added(
                version.parse::<u32>()?.into(),
                index.parse()?,
            )),
            None => text.parse().map(RoundId::Played),
        }
    }
}

/// One player's part in a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The player.
    pub name: Name,
    /// From 1.
    pub place: usize,
    /// Chips gained, in a game for chips.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub net: Option<i64>,
    /// The final score, in a game for points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// The most points banked in one turn, if any were.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_turn: Option<u32>,
    /// Whether a bot had the seat from the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

/// A round that has a result. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// Where it is kept.
    pub whence: RoundId,
    /// When it was played.
    pub date: Option<Date>,
    /// The game or preset by which it is known.
    pub game: String,
    /// The house rules that are not the game's own, and any head start, as keys and values.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<(String, String)>,
    /// By seat.
    pub lines: Vec<Line>,
    /// The index of the seat that had the first turn.
    pub first: usize,
    /// The index of the seat that lost, in a game that names a loser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loser: Option<usize>,
    /// The pot that stayed, where nobody won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unwon: Option<u32>,
    /// The pot at the start.
    pub pot: u32,
    /// A hash of the moves, by which the same round is known again.
    pub(super) moves: String,
}

impl Outcome {
    /// The outcome of a round, if it has a result.
    pub fn of(round: &Round, whence: RoundId) -> Option<Outcome> {
        let (places, net, setup, end) = (
            round.places()?,
            round.net(),
            round.setup(),
            round.position(),
        );
        let (mut best_turns, mut first) = (vec![None; places.len()], None);
        for (before, _, events) in round.history() {
            first = first.or(before
                .next()
                .seat()
                .filter(|_| !before.is_rolling_for_first()));
            if let Some(&Event::Banked { seat, points, .. }) = events.first() {
                best_turns[seat.index()] = best_turns[seat.index()].max(Some(points));
            }
        }
        let line = |(index, name): (usize, &Name)| Line {
            name: name.clone(),
            place: places[index],
            net: net.as_ref().map(|net| net[index]),
            score: setup.game().is_for_points().then(|| end.holdings()[index]),
            best_turn: best_turns[index],
            bot: round.notes().bots.contains_key(&Seat::from_index(index)),
        };
        let game = Variant::from(setup).known_as();
        let usual = game.parse::<dicecup_rules::Rules>().ok()?;
        let unusual = setup.settings().filter(|(key, value)| {
            *key == "start" || usual.get(key).is_some_and(|own| own != *value)
        });
        Some(Outcome {
            whence,
            date: round.notes().date,
            game: game.to_owned(),
            rules: unusual
                .filter(|(key, _)| *key != "pot")
                .map(|(key, value)| (key.to_owned(), value))
                .collect(),
            lines: round.players().iter().enumerate().map(line).collect(),
            first: first.map_or(0, Seat::index),
            loser: if let Some(Ending::Loser(seat)) = end.ending() {
                Some(seat.index())
            } else {
                None
            },
            unwon: (end.ending() == Some(Ending::Nobody)).then(|| end.pot()),
            pot: setup.position().pot(),
            moves: sha256(
                &round
                    .moves()
                    .iter()
                    .map(|input| format!("{input};"))
                    .collect::<String>(),
            )[..16]
                .to_owned(),
        })
    }

    /// The outcomes of a game file.
    pub fn all_of(record: &Record) -> Vec<Outcome> {
        let mut outcomes: Vec<_> = (1..)
            .zip(record.rounds())
            .filter_map(|(number, round)| Outcome::of(round, RoundId::Played(number)))
            .collect();
        give_back_unwon_pots(outcomes.iter_mut());
        outcomes
    }

    /// Whether this line of it counts as a win: a first place, unless nobody won.
    pub fn is_won_by(&self, line: &Line) -> bool {
        line.place == 1 && self.unwon.is_none()
    }
}

/// As in the tally, chips that went to a pot which nobody won are lost only if a later round has won it.
pub(super) fn give_back_unwon_pots<'a>(in_order: impl DoubleEndedIterator<Item = &'a mut Outcome>) {
    let mut won_later = None;
    for outcome in in_order.rev() {
        let counts = outcome.unwon.is_none_or(|pot| won_later >= Some(pot));
        if !counts {
            outcome.lines.iter_mut().for_each(|line| line.net = Some(0));
        }
        won_later =
            (counts && outcome.lines.iter().any(|line| line.net.is_some())).then_some(outcome.pot);
    }
}
