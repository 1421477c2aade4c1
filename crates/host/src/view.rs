//! What a host shows.

use std::sync::Arc;

use dicecup_table::Table;

use crate::{
    Crowd,
    feedback::Feedback,
    job::{Forecast, ForecastRequest},
    report::{AdviceReport, OddsReport},
};

/// A table as it is stored, with the latest analysis.
///
/// Analysis arrives after the move that it is about, so the table may have moved on. Each method
/// gives only what is still fit to show.
#[derive(Clone)]
pub struct View {
    /// The table.
    pub table: Arc<Table>,
    /// What its people do that is not stored.
    pub crowd: Arc<Crowd>,
    pub(crate) forecast: Option<Arc<Forecast>>,
    pub(crate) feedback: Option<Arc<Feedback>>,
    pub(crate) earlier_feedback: Option<Arc<Feedback>>,
}

impl View {
    /// A view of `table` with no analysis yet.
    pub(crate) fn new(table: Table) -> View {
        View {
            table: Arc::new(table),
            crowd: Arc::default(),
            forecast: None,
            feedback: None,
            earlier_feedback: None,
        }
    }

    /// Each seat's chance. Odds of an earlier move of the round stay up until the new ones come.
    pub fn odds(&self) -> Option<&OddsReport> {
        let forecast = self.forecast.as_ref()?;
        let wanted = ForecastRequest::of(&self.table)?;
        if !wanted.odds || wanted.round_number != forecast.request.round_number {
            return None;
        }
        let odds = forecast.odds.as_ref()?;
        // Somebody may have been dealt in since.
        let seats = self.table.in_play()?.round.players().len();
        (odds.chances.get().len() == seats).then_some(odds)
    }

    /// The verdict, awards and grades of the latest round, unless it has been revised since.
    pub fn feedback(&self) -> Option<&Feedback> {
        let feedback = self.feedback.as_deref()?;
        feedback.request.applies_to(&self.table).then_some(feedback)
    }

    /// The feedback on the last round before this one that had grades. The next round may start
    /// before those have been worked out, or have reached every device.
    pub fn earlier_feedback(&self) -> Option<&Feedback> {
        self.earlier_feedback.as_deref()
    }

    /// The coach's advice on the move that is due, and never on an earlier one.
    pub fn advice(&self) -> Option<&AdviceReport> {
        let forecast = self.forecast.as_ref()?;
        if forecast.request != ForecastRequest::of(&self.table)? {
            return None;
        }
        forecast.advice.as_ref()
    }
}
