//! Positions to practise on. Each is named by a few keys and values, so that an address or a
//! browser's store can hold it.

use std::ops::Range;

use dicecup_odds::{Advice, Analyst, Method};
use dicecup_rules::{First, Move, Next, Position, Round, Setup, Variant};
use dicecup_table::{Refusal, fair::Seed};

use super::play_out;

/// What the second-best choice costs in a close decision.
const CLOSE_COST: Range<f64> = 0.001..0.015;

/// The most games that are played in search of a close decision.
const MAX_ATTEMPTS: u32 = 60;

/// A choice to make, with its answer.
pub struct Drill {
    /// The round, at that choice.
    pub round: Round,
    /// The answer. It has at least two choices.
    pub advice: Advice,
}

impl Drill {
    /// The drill on where `round` stands; `None` unless there are two or more choices.
    pub(super) fn at(round: Round, analyst: &Analyst) -> Option<Drill> {
        let advice = analyst.advise(round.position());
        if advice.choices.len() < 2 {
            return None;
        }
        Some(Drill { round, advice })
    }

    /// Whether the search for a close decision can stop here.
    fn is_good_enough(&self) -> bool {
        // Estimates take too long to try many of them.
        self.advice.method != Method::Exact || CLOSE_COST.contains(&self.advice.choices[1].cost)
    }
}

/// A drill that is asked for: the position after some `moves`, or else a close decision that a
/// `seed` picks.
pub struct DrillRequest {
    round: Round,
    seed: String,
    /// The choice that was made there in a round, if the drill is on somebody's mistake.
    pub played: Option<Move>,
}

impl DrillRequest {
    /// Reads `game`, the keys of its setup, `moves`, `played` and `seed` from `pairs`. Others are
    /// ignored.
    pub fn read<'a>(
        pairs: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<DrillRequest, Refusal> {
        let pairs: Vec<(&str, &str)> = pairs.collect();
        let value_of = |wanted: &str| {
            let (_, value) = pairs.iter().find(|(key, _)| *key == wanted)?;
            Some(*value)
        };
        let variant: Variant = value_of("game").unwrap_or("blitz").parse()?;

        let mut settings = pairs.clone();
        settings.retain(|(key, _)| Setup::KEYS.contains(key) || variant.rules.get(key).is_some());
        if value_of("players").is_none() {
            // Between two players there is only one to take a chip from, which is no choice.
            let is_for_chips = variant.rules.game().is_for_chips();
            settings.push(("players", if is_for_chips { "3" } else { "2" }));
        }
        if value_of("first").is_none() {
            settings.push(("first", "1"));
        }

        let mut round = Round::new(Setup::new(variant.name, settings)?);
        for text in value_of("moves").unwrap_or_default().split_terminator(';') {
            let next_move = round.read_move(text)?;
            round.play(next_move)?;
        }
        let seed = value_of("seed").unwrap_or_default().to_owned();
        let played = value_of("played").map(|text| round.read_move(text));
        let played = played.transpose()?;
        Ok(DrillRequest {
            round,
            seed,
            played,
        })
    }

    /// The setup for which the drill needs an analyst.
    pub fn setup(&self) -> &Setup {
        self.round.setup()
    }

    /// The drill, as `analyst` answers it; `None` if there is no choice worth making.
    pub fn drill(self, analyst: &Analyst) -> Option<Drill> {
        if !self.round.moves().is_empty() {
            return Drill::at(self.round, analyst);
        }
        let mut fallback = None;
        for attempt in 1..=MAX_ATTEMPTS {
            let seed = Seed::numbered(&self.seed, attempt);
            let round = self.play_to_a_choice(&seed, analyst)?;
            match Drill::at(round, analyst) {
                Some(drill) if drill.is_good_enough() => return Some(drill),
                Some(drill) => fallback = Some(drill),
                None => {}
            }
        }
        fallback
    }

    /// Lets `best` play a game with the dice of `seed`, and gives the round up to the first choice
    /// after a random move of it. If no choice follows that move, it gives the whole round.
    fn play_to_a_choice(&self, seed: &Seed, analyst: &Analyst) -> Option<Round> {
        let start = self.round.position();
        let moves = play_out(start, seed, |position| analyst.best(position)).moves;
        let earliest = (seed.bot_randomness(0) % moves.len().max(1) as u64) as usize;
        let mut round = self.round.clone();
        for next_move in moves {
            if round.moves().len() >= earliest && has_several_choices(round.position()) {
                break;
            }
            round.play(next_move).ok()?;
        }
        Some(round)
    }
}

pub(super) fn has_several_choices(position: &Position) -> bool {
    matches!(position.next(), Next::Choice { .. }) && position.choices().len() > 1
}

/// The settings of a drill on the choice at `index` of `round`. To keep them short, their moves go
/// back only to the last position at which a round could have begun.
pub fn settings_at(round: &Round, index: usize) -> Vec<(String, String)> {
    let variant = Variant::from(round.setup());
    let positions: Vec<Position> = round
        .history()
        .take(index + 1)
        .map(|(before, ..)| before)
        .collect();

    let mut settings = variant.settings();
    let mut first_move = 0;
    for (move_index, position) in positions.iter().enumerate().rev() {
        if let Some(setup) = setup_starting_at(variant, position) {
            settings.extend(seat_settings(&setup));
            first_move = move_index;
            break;
        }
    }
    let moves = &round.moves()[first_move..index];
    let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
    settings.push(("moves".to_owned(), moves.join(";")));
    settings
}

/// The setup of `variant` whose round begins at exactly `position`, if there is one.
fn setup_starting_at(variant: Variant, position: &Position) -> Option<Setup> {
    let first = if position.is_rolling_for_first() {
        First::Roll
    } else {
        First::Seat(position.next().seat()?)
    };
    let holdings = position.holdings();
    let setup = Setup::numbered(variant, holdings.len())
        .and_then(|setup| setup.with_first(first))
        .and_then(|setup| setup.with_start(holdings.to_vec()))
        .ok()?;
    (setup.position() == position).then_some(setup)
}

/// The keys `players`, `first` and `start` of `setup`, without any names.
fn seat_settings(setup: &Setup) -> [(String, String); 3] {
    let first = match setup.first() {
        First::Roll => "roll".to_owned(),
        First::Seat(seat) => seat.to_string(),
    };
    let holdings = setup.position().holdings();
    let start: Vec<String> = holdings.iter().map(u32::to_string).collect();
    [
        ("players".to_owned(), holdings.len().to_string()),
        ("first".to_owned(), first),
        ("start".to_owned(), start.join(", ")),
    ]
}
