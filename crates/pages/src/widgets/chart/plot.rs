//! The grid and the axes that histograms and line charts share.

use super::svg::{Anchor, LINE_HEIGHT, MARGIN, Point, Stroke, Svg, WIDTH, text_width};

/// The most steps between the lines of the grid.
const GRID_STEPS: f64 = 5.0;

/// The area within the axes.
pub(super) struct Plot {
    pub left: f64,
    pub right: f64,
    pub bottom: f64,
    /// How high a share of 1 would be drawn.
    scale: f64,
}

impl Plot {
    /// Draws a grid of this `height` for shares up to `largest_share`. Its lines lie at whole
    /// percents, and `write_share` labels them.
    pub fn draw(
        svg: &mut Svg,
        largest_share: f64,
        height: f64,
        write_share: &dyn Fn(f64) -> String,
    ) -> Plot {
        let largest_percent = (100.0 * largest_share).clamp(1.0, 100.0);
        let step = next_round_number(largest_percent / GRID_STEPS);
        let steps = (largest_percent / step).ceil();
        let top_percent = steps * step;
        let top_label = write_share(top_percent / 100.0);
        let plot = Plot {
            left: MARGIN + text_width(&top_label) + 10.0,
            right: WIDTH - MARGIN - 12.0,
            bottom: svg.height + 8.0 + height,
            scale: height * 100.0 / top_percent,
        };

        for line in 0..=steps as u32 {
            let share = f64::from(line) * step / 100.0;
            let y = plot.y(share);
            let stroke = match line {
                0 => Stroke::Strong,
                _ => Stroke::Faint,
            };
            svg.guide_line(Point::new(plot.left, y), Point::new(plot.right, y), stroke);
            let label_end = Point::new(plot.left - 6.0, y);
            svg.text(label_end, Anchor::End, &write_share(share));
        }
        plot
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// The height at which `share` is drawn.
    pub fn y(&self, share: f64) -> f64 {
        self.bottom - share * self.scale
    }

    /// Marks `number` on the horizontal axis, at `x`.
    pub fn draw_tick(&self, svg: &mut Svg, x: f64, number: u64) {
        let below_axis = |distance: f64| Point::new(x, self.bottom + distance);
        svg.guide_line(below_axis(0.0), below_axis(4.0), Stroke::Strong);
        svg.text(below_axis(17.0), Anchor::Middle, &number.to_string());
    }

    /// Writes `name` under the horizontal axis, which completes the plot.
    pub fn draw_axis_name(&self, svg: &mut Svg, name: &str) {
        let x = self.left.midpoint(self.right);
        let y = self.bottom + 16.0 + LINE_HEIGHT;
        svg.text(Point::new(x, y), Anchor::Middle, name);
        svg.height = self.bottom + 8.0 + 2.0 * LINE_HEIGHT;
    }
}

/// The least of 1, 2, 5, 10, 20, ... that is at least `number`.
pub(super) fn next_round_number(number: f64) -> f64 {
    for power in 0..18 {
        for digit in [1.0, 2.0, 5.0] {
            let round = digit * 10f64.powi(power);
            if round >= number {
                return round;
            }
        }
    }
    1e18
}
