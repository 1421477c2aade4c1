//! Analysis that a table wants. A job and its answer serialize, so that a shell can send them to a worker.

use std::sync::Arc;

use dicecup_odds::Analyst;
use dicecup_rules::{Record, Round, Setup};
use dicecup_table::Table;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    feedback::{Feedback, Lookback},
    report::{AdviceReport, OddsReport},
};

/// What a table's screens want to know about one position.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub round: u32,
    retold: u64,
    pub odds: bool,
    hints: bool,
}

impl Question {
    /// `None` where the host allows nothing, or no round is in play.
    pub fn of(table: &Table) -> Option<Question> {
        let (play, options) = (table.in_play()?, &table.room.options);
        let (odds, hints) = (
            options.odds && play.round.players().len() > 1,
            options.hints,
        );
        (!options.children && (odds || hints)).then_some(Question {
            round: play.number,
            retold: play.retold,
            odds,
            hints,
        })
    }
}

/// The answer to a [`Question`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Forecast {
    pub question: Question,
    /// Whether more solving may give a closer answer.
    pub provisional: bool,
    pub odds: Option<OddsReport>,
    pub advice: Option<AdviceReport>,
}

/// Work for an [`Analyst`].
#[derive(Serialize, Deserialize)]
pub struct Job {
    #[serde(serialize_with = "write_round", deserialize_with = "read_round")]
    pub(crate) round: Round,
    pub(crate) ask: Ask,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Ask {
    Solve,
    Deepen,
    BestMove { changed: u64 },
    Forecast(Question),
    Feedback(Lookback),
}

/// What came of a [`Job`].
#[derive(Serialize, Deserialize)]
pub struct Answer(pub(crate) Finding);

#[derive(Serialize, Deserialize)]
pub(crate) enum Finding {
    Solved,
    Deepened,
    BestMove {
        changed: u64,
        choice: Option<String>,
    },
    Forecast(Arc<Forecast>),
    Feedback(Arc<Feedback>),
}

fn write_round<S: Serializer>(round: &Round, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&Record::new(round.clone()))
}

fn read_round<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Round, D::Error> {
    Ok(String::deserialize(deserializer)?
        .parse::<Record>()
        .map_err(D::Error::custom)?
        .last()
        .clone())
}

impl Job {
    /// The odds and hints that `table` allows of the round in play; `None` where it allows neither.
    pub fn forecast(table: &Table) -> Option<Job> {
        Some(Job {
            ask: Ask::Forecast(Question::of(table)?),
            round: table.in_play()?.round.clone(),
        })
    }

    /// The seconds of one core that a [long](Job::is_long) job may spend on solving.
    pub const LONG: f64 = 30.0;

    /// A long job for these rules.
    pub fn deepen(setup: &Setup) -> Job {
        Job {
            round: Round::new(setup.clone()),
            ask: Ask::Deepen,
        }
    }

    /// Whether it asks only that the rules be solved further, in the background, for the jobs that come after it.
    pub fn is_long(&self) -> bool {
        matches!(self.ask, Ask::Deepen)
    }

    /// What the analyst must be for.
    pub fn setup(&self) -> &Setup {
        self.round.setup()
    }

    /// Whether it takes only microseconds, once the analyst is there.
    pub fn is_instant(&self) -> bool {
        !matches!(self.ask, Ask::Forecast(_) | Ask::Feedback(_))
    }

    /// Whether it reviews a whole round, which can take seconds.
    pub fn is_review(&self) -> bool {
        matches!(self.ask, Ask::Feedback(lookback) if lookback.whole)
    }

    /// Does it.
    pub fn work(&self, analyst: &Analyst) -> Answer {
        self.answer(Some(analyst))
    }

    /// The answer for when it could not be done: no odds, and a bot that plays as `casual` does.
    pub fn give_up(&self) -> Answer {
        self.answer(None)
    }

    fn answer(&self, analyst: Option<&Analyst>) -> Answer {
        let (round, position) = (&self.round, self.round.position());
        Answer(match self.ask {
            Ask::Solve => Finding::Solved,
            Ask::Deepen => Finding::Deepened,
            Ask::BestMove { changed } => {
                let choice = analyst.and_then(|analyst| analyst.best(position));
                Finding::BestMove {
                    changed,
                    choice: choice.map(|choice| choice.to_string()),
                }
            }
            Ask::Feedback(lookback) => {
                Finding::Feedback(Feedback::new(lookback, round, analyst).into())
            }
            Ask::Forecast(question) => Finding::Forecast(Arc::new(Forecast {
                question,
                provisional: analyst.is_some_and(Analyst::is_provisional),
                odds: analyst
                    .filter(|_| question.odds)
                    .map(|analyst| OddsReport::new(round, &analyst.odds(position))),
                advice: analyst
                    .filter(|_| question.hints)
                    .map(|analyst| AdviceReport::new(round, &analyst.advise(position))),
            })),
        })
    }
}

impl Answer {
    /// The odds and the advice that it holds.
    pub fn reports(&self) -> (Option<&OddsReport>, Option<&AdviceReport>) {
        let Finding::Forecast(forecast) = &self.0 else {
            return (None, None);
        };
        (forecast.odds.as_ref(), forecast.advice.as_ref())
    }
}
