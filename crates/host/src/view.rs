//! What a host shows.

use std::sync::Arc;

use dicecup_table::Table;

use crate::{
    feedback::Feedback,
    job::{Forecast, Question},
    report::{AdviceReport, OddsReport},
};

/// A table as it is stored, with the latest analysis.
#[derive(Clone)]
pub struct View {
    /// The table.
    pub table: Arc<Table>,
    pub(crate) forecast: Option<Arc<Forecast>>,
    pub(crate) feedback: Option<Arc<Feedback>>,
}

impl View {
    /// Each seat's chance. Odds that are a move old stay up until the new ones come.
    pub fn odds(&self) -> Option<&OddsReport> {
        let (forecast, wanted) = (self.forecast.as_ref()?, Question::of(&self.table)?);
        // Somebody may have been dealt in since.
        let seats = self.table.in_play()?.round.players().len();
        forecast
            .odds
            .as_ref()
            .filter(|_| wanted.odds && wanted.round == forecast.question.round)
            .filter(|odds| odds.chances.get().len() == seats)
    }

    /// What there is to say of the latest round, looking back.
    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback
            .as_deref()
            .filter(|found| found.lookback.holds_at(&self.table))
    }

    /// The coach's view, only ever of this very move.
    pub fn advice(&self) -> Option<&AdviceReport> {
        self.forecast
            .as_ref()
            .filter(|forecast| Some(forecast.question) == Question::of(&self.table))?
            .advice
            .as_ref()
    }
}
