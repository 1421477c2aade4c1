//! Analysis that a table wants. A job and its answer serialize, so that they can go to a worker.

use std::sync::Arc;

use dicecup_odds::Analyst;
use dicecup_rules::{Bot, Record, Round, Setup};
use dicecup_table::Table;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    feedback::{Feedback, FeedbackRequest},
    report::{AdviceReport, OddsReport},
};

/// Work for an [`Analyst`].
#[derive(Serialize, Deserialize)]
pub struct Job {
    #[serde(serialize_with = "write_round", deserialize_with = "read_round")]
    round: Round,
    // The app's script reads this key, to give a long job a worker of its own.
    #[serde(rename = "ask")]
    kind: JobKind,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum JobKind {
    /// Asks nothing, but the caller solves the rules in order to have an analyst for it.
    Solve,
    /// Asks nothing, but the caller solves the rules for longer than a screen can wait.
    Deepen,
    /// The choice of an opponent, at the position that the round reached at this `version`.
    BotMove { version: u64, bot: Bot, random: u64 },
    /// The odds and hints of the position.
    Forecast(ForecastRequest),
    /// The verdict, awards and grades.
    Feedback(FeedbackRequest),
}

/// What came of a [`Job`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Answer(pub(crate) JobResult);

/// The result of each [`JobKind`].
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum JobResult {
    Solved,
    Deepened,
    BotMove {
        version: u64,
        /// The move as a game file has it, or `None` if the job was given up.
        choice: Option<String>,
    },
    Forecast(Arc<Forecast>),
    Feedback(Arc<Feedback>),
}

/// What a table's screens want to know about one position.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct ForecastRequest {
    pub round_number: u32,
    /// The version at which the position, or a name in it, last changed.
    version: u64,
    pub odds: bool,
    hints: bool,
}

/// The answer to a [`ForecastRequest`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Forecast {
    pub request: ForecastRequest,
    /// Whether more solving may give a closer answer.
    pub provisional: bool,
    pub odds: Option<OddsReport>,
    pub advice: Option<AdviceReport>,
}

impl Job {
    /// The seconds of one core that a [long](Job::is_long) job may spend on solving.
    pub const LONG_SECONDS: f64 = 30.0;

    pub(crate) fn new(kind: JobKind, round: Round) -> Job {
        Job { round, kind }
    }

    /// The odds and hints that `table` allows of the round in play; `None` if it allows neither.
    pub fn forecast(table: &Table) -> Option<Job> {
        let request = ForecastRequest::of(table)?;
        let round = table.in_play()?.round.clone();
        Some(Job::new(JobKind::Forecast(request), round))
    }

    /// A [long](Job::is_long) job for the rules of `setup`.
    pub fn deepen(setup: &Setup) -> Job {
        Job::new(JobKind::Deepen, Round::new(setup.clone()))
    }

    /// The setup for which the job needs an analyst.
    pub fn setup(&self) -> &Setup {
        self.round.setup()
    }

    /// Whether the job asks only that the rules be solved further, in the background, for the
    /// jobs that come after it.
    pub fn is_long(&self) -> bool {
        matches!(self.kind, JobKind::Deepen)
    }

    /// Whether the job asks only that the rules be solved before anybody waits for them.
    pub fn is_preparation(&self) -> bool {
        matches!(self.kind, JobKind::Solve)
    }

    /// Whether the job asks for the odds and hints of a position.
    pub fn is_forecast(&self) -> bool {
        matches!(self.kind, JobKind::Forecast(_))
    }

    /// Whether the job takes only microseconds, once the analyst is there.
    pub fn is_instant(&self) -> bool {
        match self.kind {
            JobKind::Solve | JobKind::Deepen | JobKind::BotMove { .. } => true,
            JobKind::Forecast(_) | JobKind::Feedback(_) => false,
        }
    }

    /// Whether the job reviews a whole round, which can take seconds.
    pub fn is_review(&self) -> bool {
        matches!(&self.kind, JobKind::Feedback(request) if request.needs_review())
    }

    /// Does the job with an `analyst` for its [setup](Job::setup).
    pub fn work(&self, analyst: &Analyst) -> Answer {
        self.answer(Some(analyst))
    }

    /// The answer to a job that could not be done: no odds, and a bot that plays as `casual` does.
    pub fn give_up(&self) -> Answer {
        self.answer(None)
    }

    fn answer(&self, analyst: Option<&Analyst>) -> Answer {
        let round = &self.round;
        let result = match self.kind {
            JobKind::Solve => JobResult::Solved,
            JobKind::Deepen => JobResult::Deepened,
            JobKind::BotMove {
                version,
                bot,
                random,
            } => {
                let choice = analyst.and_then(|analyst| match bot {
                    Bot::Best => analyst.best(round.position()),
                    _ => dicecup_odds::choose(bot, round.position(), Some(analyst), random),
                });
                let choice = choice.map(|choice| choice.to_string());
                JobResult::BotMove { version, choice }
            }
            JobKind::Forecast(request) => {
                JobResult::Forecast(Arc::new(Forecast::new(request, round, analyst)))
            }
            JobKind::Feedback(ref request) => {
                JobResult::Feedback(Arc::new(Feedback::new(request, round, analyst)))
            }
        };
        Answer(result)
    }
}

impl Answer {
    /// The odds in the answer to a [forecast](Job::forecast), if the table allows them.
    pub fn odds(&self) -> Option<&OddsReport> {
        self.forecast()?.odds.as_ref()
    }

    /// The advice in the answer to a [forecast](Job::forecast), if the table allows it.
    pub fn advice(&self) -> Option<&AdviceReport> {
        self.forecast()?.advice.as_ref()
    }

    /// Whether this is the forecast that `job` asks for, where both are of one table. That of a job
    /// which was given up is not.
    pub fn is_forecast_for(&self, job: &Job) -> bool {
        let (Some(forecast), JobKind::Forecast(request)) = (self.forecast(), &job.kind) else {
            return false;
        };
        let was_given_up = forecast.odds.is_none() && forecast.advice.is_none();
        forecast.request == *request && !was_given_up
    }

    /// Whether this is a forecast that [more solving](Job::deepen) may make closer.
    pub fn is_provisional(&self) -> bool {
        self.forecast().is_some_and(|forecast| forecast.provisional)
    }

    fn forecast(&self) -> Option<&Forecast> {
        match &self.0 {
            JobResult::Forecast(forecast) => Some(forecast),
            _ => None,
        }
    }
}

impl ForecastRequest {
    /// What `table` wants; `None` if its options allow nothing, or no round with a referee is in
    /// play.
    pub fn of(table: &Table) -> Option<ForecastRequest> {
        let current = table.in_play()?;
        if !current.has_referee() {
            return None;
        }
        let options = &table.room.options;
        let odds = options.odds && current.round.players().len() > 1;
        if options.children || !(odds || options.hints) {
            return None;
        }
        Some(ForecastRequest {
            round_number: current.number,
            version: current.changed_or_renamed_version,
            odds,
            hints: options.hints,
        })
    }
}

impl Forecast {
    /// Answers `request` about where `round` stands. Without an `analyst`, the forecast is empty.
    fn new(request: ForecastRequest, round: &Round, analyst: Option<&Analyst>) -> Forecast {
        let mut forecast = Forecast {
            request,
            provisional: false,
            odds: None,
            advice: None,
        };
        let Some(analyst) = analyst else {
            return forecast;
        };
        forecast.provisional = analyst.is_provisional();
        if request.odds {
            let odds = analyst.odds(round.position());
            forecast.odds = Some(OddsReport::new(round, &odds));
        }
        if request.hints {
            let advice = analyst.advise(round.position());
            forecast.advice = Some(AdviceReport::new(round, &advice));
        }
        forecast
    }
}

/// A round travels to a worker as a game file.
fn write_round<S: Serializer>(round: &Round, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&Record::new(round.clone()))
}

fn read_round<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Round, D::Error> {
    let game_file = String::deserialize(deserializer)?;
    let record: Record = game_file.parse().map_err(D::Error::custom)?;
    Ok(record.last().clone())
}
