//! The charts of how a player's choices have improved.

use dicecup_odds::Unit;
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{Query, chart};

const MOST_ROUNDS: usize = 500;

/// No choice costs as much as this, in any unit.
const MOST_COST: f64 = 1e6;

/// The element that charts the costs in `query`, with a chart for each unit that it has a key for.
/// They are parted by commas, and each is what the player gave up with an average choice in one
/// round. The key `estimated` says that some are estimates.
pub fn progress(words: Words, query: &Query) -> String {
    let markup = html! {
        div {
            @for unit in [Unit::Chance, Unit::Turns, Unit::Points] {
                (cost_chart(words, query, unit))
            }
            @if query.has("estimated") {
                p.note { (say!(words, "progress-estimated")) }
            }
        }
    };
    markup.into_string()
}

/// The costs in `unit` that `query` has, with a chance in percentage points.
fn costs(query: &Query, unit: Unit) -> Vec<f64> {
    let scale = if unit == Unit::Chance { 100.0 } else { 1.0 };
    let list = query.get(unit.name()).unwrap_or_default();
    list.split(',')
        .filter_map(|cost| cost.parse::<f64>().ok())
        .filter(|cost| (0.0..MOST_COST).contains(cost))
        .take(MOST_ROUNDS)
        .map(|cost| scale * cost)
        .collect()
}

fn cost_chart(words: Words, query: &Query, unit: Unit) -> Markup {
    let costs = costs(query, unit);
    if costs.is_empty() {
        return html! {};
    }
    // A chart draws shares of a whole, on a grid of round percents. With a power of ten for the
    // whole, every cost fits and the grid lies at round costs.
    let greatest = costs.iter().copied().fold(1.0, f64::max);
    let whole = 10f64.powf(greatest.log10().ceil());
    let rows: Vec<_> = costs.iter().map(|cost| vec![cost / whole]).collect();
    let write_cost = |share: f64| words.decimal(share * whole, 2);

    let title = say!(words, format!("progress-{}", unit.name()));
    let name = say!(words, "you");
    let axis_name = say!(words, "rounds-axis");
    let chart = chart::lines(&title, &[&name], &rows, None, &axis_name, write_cost);
    html! {
        div.chart { (PreEscaped(chart)) }
    }
}
