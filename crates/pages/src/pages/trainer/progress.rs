//! The chart of how a player's choices have improved.

use dicecup_words::{Words, say};
use maud::{PreEscaped, html};

use crate::{Query, chart};

/// A chart's grid is in whole percents and these costs are mostly below one, so they are drawn this
/// many times larger.
const ZOOM: f64 = 20.0;
const MOST_ROUNDS: usize = 500;

/// The element that charts the `costs` of `query`. They are parted by commas, and each is the
/// chance that the player gave up with an average choice in one round.
pub fn progress(words: Words, query: &Query) -> String {
    let costs = query.get("costs").unwrap_or_default().split(',');
    let rows: Vec<_> = costs
        .filter_map(|cost| cost.parse::<f64>().ok())
        .filter(|cost| cost.is_finite())
        .take(MOST_ROUNDS)
        .map(|cost| vec![(ZOOM * cost).clamp(0.0, 1.0)])
        .collect();
    let markup = html! {
        div #progress.chart {
            @if !rows.is_empty() { (PreEscaped(cost_chart(words, &rows))) }
        }
    };
    markup.into_string()
}

fn cost_chart(words: Words, rows: &[Vec<f64>]) -> String {
    let title = say!(words, "progress-title");
    let name = say!(words, "you");
    let axis_name = say!(words, "rounds-axis");
    let write_cost = |share: f64| words.decimal(100.0 * share / ZOOM, 2);
    chart::lines(&title, &[&name], rows, None, &axis_name, write_cost)
}
