//! Score sheets, from their bytes to their rounds.

mod choices;
mod habits;
mod old_formats;
mod places;
mod random_results;
mod random_sheets;
mod results;
mod support;
mod workbooks;
mod xlsx;
