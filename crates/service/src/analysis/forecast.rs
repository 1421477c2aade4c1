//! One forecast for a table's screens and for all the programs that ask about it.

use dicecup_host::{Answer, Job};

use super::Analysis;

/// The odds and hints that were last worked out for one table.
///
/// A table keeps this behind a lock, which is held while a forecast is worked out. So it has one
/// place in the lane however many ask, and tables take turns there.
#[derive(Default)]
pub(crate) struct LatestForecast {
    answer: Option<Answer>,
    /// Whether its rules had been deepened when it was asked for.
    deepened: bool,
}

impl Analysis {
    /// Does a table's forecast `job`, unless the `latest` of that table is still the answer.
    pub(crate) async fn forecast(&self, latest: &mut LatestForecast, job: Job) -> Answer {
        let deepened = self.solutions.is_deepened(job.setup());
        // Without threads, rules are deepened in another worker, of which nothing is known here.
        let may_know_more = deepened != latest.deepened || !self.lanes.workers().has_threads();
        if let Some(answer) = &latest.answer
            && answer.is_forecast_for(&job)
            && !(answer.is_provisional() && may_know_more)
        {
            return answer.clone();
        }

        let answer = self.answer(job).await;
        *latest = LatestForecast {
            answer: Some(answer.clone()),
            deepened,
        };
        answer
    }
}
