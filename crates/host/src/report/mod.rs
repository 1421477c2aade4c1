//! The one JSON and CSV form of each result, for the command, the API and the app.
//!
//! Seats count from 1 here. The comments on the fields are also their descriptions in
//! `/api/openapi.json`.

mod advice;
mod contest;
mod odds;
mod records;
mod results;
mod review;
mod round;
mod table;

pub use advice::{AdviceReport, ChoiceReport};
pub use contest::contest_sheet;
pub use odds::{ByFate, OddsReport, SeatChances};
pub use records::{results_sheet, standings_sheet};
pub use results::{BookReport, ResultReport};
pub use review::ReviewReport;
pub use round::{RoundReport, StandingReport, rule_value_json, standings};
pub use table::{RoomJson, TableReport};
