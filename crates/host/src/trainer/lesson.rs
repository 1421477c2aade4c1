//! Each game in a minute: a few turns with set dice, which the real rules play.

use dicecup_rules::{Error, Move, Round, Setup, Variant};

/// What one lesson is made from.
struct Script {
    /// The game or the preset.
    game: &'static str,
    /// What the keys of its sentences begin with.
    topic: &'static str,
    /// Its setup, beside `first`.
    settings: &'static [(&'static str, &'static str)],
    /// The moves of each tap: the one that the learner makes, and then any that follow by themselves.
    taps: &'static [&'static [&'static str]],
}

const SCRIPTS: [Script; 5] = [
    Script {
        game: "lcr",
        topic: "lcr",
        settings: &[("players", "3"), ("start", "3, 1, 1")],
        taps: &[&["L C ."], &["R C"], &["C"]],
    },
    Script {
        game: "neighbor",
        topic: "neighbor",
        settings: &[("players", "3"), ("chips", "4")],
        taps: &[&["1 3 5"], &["2 1 4"], &["2 5 3"]],
    },
    Script {
        game: "blitz",
        topic: "blitz",
        settings: &[("players", "1")],
        taps: &[
            &["3 1 6 3 2"],
            &["keep 1", "4 4 2 4"],
            &["bank 4 4 4"],
            &["5 2 1 3 5"],
            &["keep 1 5 5", "2 6"],
        ],
    },
    Script {
        game: "farkle",
        topic: "blitz",
        settings: &[("players", "1")],
        taps: &[
            &["3 1 6 3 2 6"],
            &["keep 1", "4 4 2 4 6"],
            &["bank 4 4 4"],
            &["5 2 1 3 5 6"],
            &["keep 1 5 5", "2 6 4"],
        ],
    },
    Script {
        game: "421",
        topic: "421",
        settings: &[("players", "2"), ("tokens", "11"), ("start", "5, 4")],
        taps: &[
            &["5 4 3"],
            &["6 5 2"],
            &["4 6 2"],
            &["keep 4 2", "1"],
            &["stop"],
            &["6 3 2", "stop"],
        ],
    },
];

/// A lesson, in which the learner has the first seat.
pub struct Lesson {
    /// What the keys of its sentences begin with.
    pub topic: &'static str,
    /// The game that it teaches, under the usual rules.
    pub variant: Variant,
    /// What the learner sees, from the start to the end.
    pub steps: Vec<Step>,
}

/// One thing that a learner sees.
pub struct Step {
    /// The round so far.
    pub round: Round,
    /// The move that leads on. The last step has none.
    pub next_move: Option<Move>,
}

impl Lesson {
    /// Whether [`Lesson::of`] has one for `variant`.
    pub fn exists_for(variant: Variant) -> bool {
        script_for(variant).is_some()
    }

    /// The lesson on `variant`, or else on its game. It is `None` if there is neither.
    pub fn of(variant: Variant) -> Option<Lesson> {
        let script = script_for(variant)?;
        Some(script.play().expect("a test plays every script"))
    }
}

fn script_for(variant: Variant) -> Option<&'static Script> {
    let named = |name| SCRIPTS.iter().find(|script| script.game == name);
    named(variant.known_as()).or_else(|| named(variant.rules.game().name()))
}

impl Script {
    fn play(&self) -> Result<Lesson, Error> {
        let settings = [self.settings, &[("first", "1")]].concat();
        let mut round = Round::new(Setup::new(self.game, settings)?);
        let mut steps = Vec::new();
        for moves in self.taps {
            steps.push(Step {
                round: round.clone(),
                next_move: Some(round.read_move(moves[0])?),
            });
            for text in *moves {
                round.play(round.read_move(text)?)?;
            }
        }
        steps.push(Step {
            round,
            next_move: None,
        });
        Ok(Lesson {
            topic: self.topic,
            variant: self.game.parse()?,
            steps,
        })
    }
}
