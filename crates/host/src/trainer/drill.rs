//! Positions to practise on. Each is named by some settings, so an address or a browser's store can hold it.

use dicecup_odds::{Advice, Analyst, Method};
use dicecup_rules::{Next, Position, Round, Setup};
use dicecup_table::{Refusal, Variant, fair::Seed};

use super::play_out;

/// In a close decision, the second-best choice costs about so much.
const CLOSE: std::ops::Range<f64> = 0.001..0.015;

/// The settings of a drill on the choice at `index` of a round. Its moves go back only to the last point at which a
/// round could have begun.
pub fn settings_at(round: &Round, index: usize) -> Vec<(String, String)> {
    let variant = Variant::from(round.setup());
    let opening = |position: &Position| {
        let start: Vec<_> = position.holdings().iter().map(u32::to_string).collect();
        let first = if position.is_rolling_for_first() {
            "roll".into()
        } else {
            position.next().seat()?.to_string()
        };
        let seats = [
            ("players", start.len().to_string()),
            ("first", first),
            ("start", start.join(", ")),
        ];
        let settings = [
            variant.settings(),
            seats.map(|(key, value)| (key.to_owned(), value)).into(),
        ]
        .concat();
        (Setup::new(variant.name, settings[1..].iter().cloned())
            .ok()?
            .position()
            == position)
            .then_some(settings)
    };
    let positions: Vec<Position> = round
        .history()
        .take(index + 1)
        .map(|(before, ..)| before)
        .collect();
    let found = positions
        .iter()
        .enumerate()
        .rev()
        .find_map(|(from, position)| Some((from, opening(position)?)));
    let (from, mut settings) = found.unwrap_or((0, variant.settings()));
    let moves: Vec<_> = round.moves()[from..index]
        .iter()
        .map(ToString::to_string)
        .collect();
    settings.push(("moves".into(), moves.join(";")));
    settings
}

/// A drill that is asked for: the position after some `moves`, or else a close decision that a `seed` picks.
pub struct Request {
    round: Round,
    seed: String,
}

impl Request {
    /// Reads `game`, its keys, `moves` and `seed`. Others are ignored.
    pub fn read<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Request, Refusal> {
        let pairs: Vec<_> = pairs.collect();
        let given = |wanted| {
            pairs
                .iter()
                .find(|(key, _)| *key == wanted)
                .map(|(_, value)| *value)
        };
        let variant: Variant = given("game").unwrap_or("blitz").parse()?;
        // Between two, there is only one to take a chip from.
        let seats = if variant.rules.game().is_for_chips() {
            "3"
        } else {
            "2"
        };
        let own = pairs
            .iter()
            .copied()
            .filter(|(key, _)| Setup::KEYS.contains(key) || variant.rules.get(key).is_some());
        let usual = [("players", seats), ("first", "1")]
            .into_iter()
            .filter(|(key, _)| given(key).is_none());
        let mut round = Round::new(Setup::new(variant.name, own.chain(usual))?);
        for text in given("moves")
            .iter()
            .flat_map(|moves| moves.split_terminator(';'))
        {
            round.play(round.read_move(text)?)?;
        }
        Ok(Request {
            round,
            seed: given("seed").unwrap_or_default().to_owned(),
        })
    }

    /// What the analyst must be for.
    pub fn setup(&self) -> &Setup {
        self.round.setup()
    }

    /// The drill; `None` in a game that has no choice worth making.
    pub fn drill(self, analyst: &Analyst) -> Option<Drill> {
        let advised = |round: Round| {
            Some(Drill {
                advice: analyst.advise(round.position()),
                round,
            })
            .filter(|drill| drill.advice.choices.len() > 1)
        };
        if !self.round.moves().is_empty() {
            return advised(self.round);
        }
        let mut last = None;
        for number in 1..=60 {
            let seed = Seed::numbered(&self.seed, number);
            let (moves, _) = play_out(self.round.position(), &seed, |position| {
                analyst.best(position)
            });
            let (mut round, from) = (
                self.round.clone(),
                seed.bot_randomness(0) as usize % moves.len().max(1),
            );
            for input in moves {
                let is_choice = matches!(round.position().next(), Next::Choice { .. });
                if round.moves().len() >= from && is_choice && round.position().choices().len() > 1
                {
                    break;
                }
                round.play(input).ok()?;
            }
            last = advised(round).or(last);
            // An estimate takes too long to be choosy.
            let will_do = |drill: &Drill| {
                drill.advice.method != Method::Exact
                    || CLOSE.contains(&drill.advice.choices[1].cost)
            };
            if last.as_ref().is_some_and(will_do) {
                break;
            }
        }
        last
    }
}

/// A choice to make, with its answer.
pub struct Drill {
    /// The round, at that choice.
    pub round: Round,
    /// The answer.
    pub advice: Advice,
}
