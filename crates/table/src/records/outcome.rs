//! What the record book keeps of one round.

use std::{fmt, num::ParseIntError, str::FromStr};

use dicecup_rules::{Date, Ending, Event, Name, Record, Round, Rules, Seat, Setup, Variant};

use crate::fair::sha256;

/// How many hex digits of the hash of a round's moves are kept.
const HASH_DIGITS: usize = 16;

/// Where a table keeps a round. It displays as in the address of its review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    pub(super) fn is_past_game(self) -> bool {
        matches!(self, RoundId::Added(..))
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
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<RoundId, ParseIntError> {
        let Some((version, index)) = text.split_once('-') else {
            return Ok(RoundId::Played(text.parse()?));
        };
        // No log is longer than this, and so a caller can add to the version without overflow.
        let version: u32 = version.parse()?;
        Ok(RoundId::Added(version.into(), index.parse()?))
    }
}

/// One player's part in a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The player.
    pub name: Name,
    /// Their place, from 1.
    pub place: usize,
    /// Chips gained, in a game for chips.
    pub net: Option<i64>,
    /// The final score, in a game for points. Without a referee it may be below zero.
    pub score: Option<i64>,
    /// The most points banked in one turn, if any were.
    pub best_turn: Option<u32>,
    /// Whether a bot had the seat from the start.
    pub bot: bool,
}

/// A round that has a result.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Where it is kept.
    pub id: RoundId,
    /// When it was played.
    pub date: Option<Date>,
    /// The game or preset by which it is known.
    pub game: String,
    /// The house rules that are not the game's own, and any head start, as keys and values.
    pub rules: Vec<(String, String)>,
    /// Each player's part, by seat.
    pub lines: Vec<Line>,
    /// The index of the seat that had the first turn.
    pub first: usize,
    /// The index of the seat that lost, in a game that names a loser.
    pub loser: Option<usize>,
    /// The pot that stayed, where nobody won.
    pub unwon: Option<u32>,
    /// The pot at the start.
    pub pot: u32,
    /// A hash of the moves, by which the same round is known again.
    pub(crate) moves_hash: String,
}

impl Outcome {
    /// The outcome of `round`, which is kept under this `id`, if it has a result.
    pub fn of(round: &Round, id: RoundId) -> Option<Outcome> {
        let places = round.places()?;
        let net = round.net();
        let setup = round.setup();
        let end = round.position();
        let turns = Turns::of(round);

        let mut lines = Vec::new();
        for (index, name) in round.players().iter().enumerate() {
            let seat = Seat::from_index(index);
            lines.push(Line {
                name: name.clone(),
                place: places[index],
                net: net.as_ref().map(|net| net[index]),
                score: setup.game().is_for_points().then(|| end.score(seat)),
                best_turn: turns.best[index],
                bot: round.notes().bots.contains_key(&seat),
            });
        }
        let loser = match end.ending() {
            Some(Ending::Loser(seat)) => Some(seat.index()),
            _ => None,
        };
        let unwon = match end.ending() {
            Some(Ending::Nobody) => Some(end.pot()),
            _ => None,
        };
        let game = Variant::from(setup).known_as();
        Some(Outcome {
            id,
            date: round.notes().date,
            game: game.to_owned(),
            rules: unusual_settings(setup, game),
            lines,
            first: turns.starter.map_or(0, Seat::index),
            loser,
            unwon,
            pot: setup.position().pot(),
            moves_hash: hash_of_moves(round),
        })
    }

    /// The outcomes of the game file `record`.
    pub fn all_of(record: &Record) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for (number, round) in (1..).zip(record.rounds()) {
            outcomes.extend(Outcome::of(round, RoundId::Played(number)));
        }
        give_back_unwon_pots(outcomes.iter_mut().collect());
        outcomes
    }

    /// Whether `line`, which is one of its own, counts as a win: a first place, unless nobody won.
    pub fn is_won_by(&self, line: &Line) -> bool {
        line.place == 1 && self.unwon.is_none()
    }

    /// Whether the rules were applied in its round. One without a referee has no review.
    pub fn had_referee(&self) -> bool {
        // Having a referee is the default, so the key is listed only where there was none.
        !self.rules.iter().any(|(key, _)| key == "referee")
    }

    pub(super) fn has_player(&self, name: &Name) -> bool {
        self.lines.iter().any(|line| line.name == *name)
    }
}

/// What an outcome takes from a round's turns.
struct Turns {
    /// Who had the first turn.
    starter: Option<Seat>,
    /// The most points that each seat banked in one turn.
    best: Vec<Option<u32>>,
}

impl Turns {
    fn of(round: &Round) -> Turns {
        let mut starter = None;
        let mut best = vec![None; round.players().len()];
        for (before, _, events) in round.history() {
            if starter.is_none() && !before.is_rolling_for_first() {
                starter = before.next().seat();
            }
            let (seat, points) = match events.first() {
                Some(&Event::Banked { seat, points, .. }) => (seat, points),
                Some(&Event::Scored { seat, points, .. }) if points > 0 => {
                    (seat, points.cast_unsigned())
                }
                _ => continue,
            };
            best[seat.index()] = best[seat.index()].max(Some(points));
        }
        Turns { starter, best }
    }
}

/// The settings of `setup` that the name `game` does not imply, apart from the pot.
fn unusual_settings(setup: &Setup, game: &'static str) -> Vec<(String, String)> {
    let usual: Rules = game.parse().expect("rules are known by a game or a preset");
    let mut unusual = Vec::new();
    for (key, value) in setup.settings() {
        let is_unusual = match key {
            "start" => true,
            "players" | "first" | "pot" => false,
            _ => usual.get(key).as_ref() != Some(&value),
        };
        if is_unusual {
            unusual.push((key.to_owned(), value));
        }
    }
    unusual
}

/// A short hash of the moves of `round`. It is stored, so it must always be made the same way.
pub(super) fn hash_of_moves(round: &Round) -> String {
    let moves: String = round.moves().iter().map(|mv| format!("{mv};")).collect();
    sha256(&moves)[..HASH_DIGITS].to_owned()
}

/// As in the tally, chips that went to a pot which nobody won are lost only if a later round has
/// won that pot. This gives the others back. `outcomes` are in the order in which they were played.
pub(super) fn give_back_unwon_pots(outcomes: Vec<&mut Outcome>) {
    // The pot with which the following round began, if somebody won that pot in the end.
    let mut pot_won_later: Option<u32> = None;
    for outcome in outcomes.into_iter().rev() {
        let chips_are_lost = match outcome.unwon {
            Some(unwon) => pot_won_later.is_some_and(|pot| pot >= unwon),
            None => true,
        };
        let is_for_chips = outcome.lines.iter().any(|line| line.net.is_some());
        pot_won_later = (chips_are_lost && is_for_chips).then_some(outcome.pot);
        if !chips_are_lost {
            for line in &mut outcome.lines {
                line.net = Some(0);
            }
        }
    }
}
