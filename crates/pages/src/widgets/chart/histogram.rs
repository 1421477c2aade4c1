//! How long games last.

use super::{
    plot::{Plot, next_round_number},
    svg::{LETTER_WIDTH, Point, Svg},
};

const PLOT_HEIGHT: f64 = 170.0;

/// A histogram of the lengths of games.
///
/// The `bins` are all of one width, and each is its first number of turns with its share from 0
/// to 1. The scale reaches at least to `tallest`. `axis_name` names the turns, and `write_share`
/// puts a share in words.
pub fn histogram(
    title: &str,
    bins: &[(u64, f64)],
    tallest: f64,
    axis_name: &str,
    write_share: impl Fn(f64) -> String,
) -> String {
    let mut svg = Svg::new(title);
    let largest_share = bins.iter().map(|&(_, share)| share).fold(tallest, f64::max);
    let plot = Plot::draw(&mut svg, largest_share, PLOT_HEIGHT, &write_share);

    let column_width = plot.width() / bins.len().max(1) as f64;
    for (index, &(_, share)) in bins.iter().enumerate() {
        let left = plot.left + index as f64 * column_width + 0.5;
        let top = plot.y(share);
        svg.bar(Point::new(left, top), column_width - 1.0, plot.bottom - top);
    }
    draw_ticks(&mut svg, &plot, bins, column_width);
    plot.draw_axis_name(&mut svg, axis_name);

    let describe = |&(turns, share): &(u64, f64)| format!("{turns}: {}", write_share(share));
    let facts: Vec<_> = bins.iter().map(describe).collect();
    svg.finish(&facts)
}

/// Marks round numbers of turns on the axis, as many as have room.
fn draw_ticks(svg: &mut Svg, plot: &Plot, bins: &[(u64, f64)], column_width: f64) {
    let (Some(&(first_start, _)), Some(&(last_start, _))) = (bins.first(), bins.last()) else {
        return;
    };
    let turns_per_bin = match bins.get(1) {
        Some(&(second_start, _)) => second_start.saturating_sub(first_start).max(1),
        None => 1,
    };

    // A label needs room for its digits and two spaces, and no bin gets more than one label.
    let label_letters = last_start.to_string().len() as f64 + 2.0;
    let turns_per_label = turns_per_bin as f64 * label_letters * LETTER_WIDTH / column_width;
    let interval = next_round_number(turns_per_label.max(turns_per_bin as f64)) as u64;

    let first_tick = first_start.next_multiple_of(interval);
    let end = first_start + turns_per_bin * bins.len() as u64;
    for turns in (first_tick..end).step_by(interval as usize) {
        let columns = ((turns - first_start) as f64 + 0.5) / turns_per_bin as f64;
        plot.draw_tick(svg, plot.left + columns * column_width, turns);
    }
}
