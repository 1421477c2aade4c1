//! A horizontal bar for each seat.

use super::svg::{
    Anchor, LETTER_WIDTH, LINE_HEIGHT, MARGIN, Point, Stroke, Svg, WIDTH, most_letters, shorten,
    text_width,
};

const MOST_LABEL_LETTERS: usize = 20;
/// More bars than this are drawn closer together.
const MOST_ROOMY_BARS: usize = 12;
const ROOMY_ROW_HEIGHT: f64 = 28.0;

/// One seat's bar.
#[derive(Clone, Debug)]
pub struct Bar {
    /// The player's name.
    pub label: String,
    /// The length, from 0 to 1.
    pub value: f64,
    /// The value in words.
    pub text: String,
}

/// A chart of `bars`, with a line labelled `fair_label` at an equal share of their sum.
///
/// The scale reaches at least to `longest`, so that charts side by side can share one.
pub fn bars(title: &str, bars: &[Bar], longest: f64, fair_label: &str) -> String {
    let labels = bars.iter().map(|bar| bar.label.as_str());
    let label_letters = most_letters(labels).min(MOST_LABEL_LETTERS);
    let text_letters = most_letters(bars.iter().map(|bar| bar.text.as_str()));
    let left = MARGIN + label_letters as f64 * LETTER_WIDTH + 8.0;
    let right = WIDTH - MARGIN - text_letters as f64 * LETTER_WIDTH - 6.0;

    // The scale must end above zero even if every bar is empty, since lengths are divided by it.
    let values = bars.iter().map(|bar| bar.value);
    let scale_end = values
        .clone()
        .fold(longest.max(f64::MIN_POSITIVE), f64::max);
    let length_of = |value: f64| (right - left) * value / scale_end;
    let row_height = if bars.len() > MOST_ROOMY_BARS {
        LINE_HEIGHT
    } else {
        ROOMY_ROW_HEIGHT
    };

    let mut svg = Svg::new(title);
    let top = svg.height;
    for bar in bars {
        let middle = svg.height + row_height / 2.0;
        let label = shorten(&bar.label, label_letters);
        let top_left = Point::new(left, svg.height + 3.0);
        svg.text(Point::new(left - 8.0, middle), Anchor::End, &label);
        svg.bar(top_left, length_of(bar.value), row_height - 6.0);
        svg.text(Point::new(WIDTH - MARGIN, middle), Anchor::End, &bar.text);
        svg.height += row_height;
    }

    let fair_share = values.sum::<f64>() / bars.len().max(1) as f64;
    draw_fair_line(&mut svg, left + length_of(fair_share), top, fair_label);

    let describe = |bar: &Bar| format!("{}: {}", bar.label, bar.text);
    let facts: Vec<_> = bars.iter().map(describe).collect();
    svg.finish(&facts)
}

/// Draws a line at `x` from `top` across all the bars, with `label` under it.
fn draw_fair_line(svg: &mut Svg, x: f64, top: f64, label: &str) {
    let from = Point::new(x, top - 2.0);
    let to = Point::new(x, svg.height + 4.0);
    svg.guide_line(from, to, Stroke::Dashed);

    // The label is centred on the line, unless it would then stick out of the chart.
    let half_width = (text_width(label) / 2.0).min(WIDTH / 2.0);
    let centre = Point::new(x.clamp(half_width, WIDTH - half_width), svg.height + 15.0);
    svg.text(centre, Anchor::Middle, label);
    svg.height += LINE_HEIGHT + 4.0;
}
