//! What a host shows.

use std::sync::Arc;

use dicecup_table::Table;

use crate::{
    job::{Outlook, Question},
    report::{AdviceReport, OddsReport},
};

/// A table as it is stored, with the latest analysis.
pub struct View {
    /// The table.
    pub table: Arc<Table>,
    pub(crate) outlook: Option<Arc<Outlook>>,
}

impl View {
    /// Each seat's chance. Odds that are a move old stay up until the new ones come.
    pub fn odds(&self) -> Option<&OddsReport> {
        let (outlook, wanted) = (self.outlook.as_ref()?, Question::of(&self.table)?);
        outlook.odds.as_ref().filter(|_| wanted.odds && wanted.round == outlook.question.round)
    }

    /// The coach's view, only ever of this very move.
    pub fn advice(&self) -> Option<&AdviceReport> {
        self.outlook.as_ref().filter(|outlook| Some(outlook.question) == Question::of(&self.table))?.advice.as_ref()
    }
}
