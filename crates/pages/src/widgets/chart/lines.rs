//! Line charts. Each line has its own colour and dashes, and bears a number, so that lines can be
//! told apart in print and by the colour-blind.

use dicecup_host::sweep::Series;
use maud::html;

use super::{
    plot::{Plot, next_round_number},
    svg::{
        Anchor, COLOURS, INNER_WIDTH, LETTER_WIDTH, MARGIN, Point, Svg, most_letters, rounded,
        shorten,
    },
};

const PLOT_HEIGHT: f64 = 210.0;
const DASHES: [&str; 5] = ["none", "7 4", "1 4", "10 4 1 4", "3 4"];
/// A longer line skips rows, which keeps the file small.
const MOST_POINTS: usize = 500;
const MOST_TICK_STEPS: f64 = 6.0;

/// A badge is the disc that holds a line's number.
const BADGE_RADIUS: f64 = 9.0;
/// Badges whose centres are further apart than this do not touch.
const BADGE_DISTANCE: f64 = 2.0 * BADGE_RADIUS + 1.0;
const LARGEST_BADGE_NUMBER: u32 = 99;

/// The room that an item of the legend needs apart from its name.
const LEGEND_KEY_WIDTH: f64 = 58.0;
const LEGEND_ROW_HEIGHT: f64 = 22.0;
const MOST_LEGEND_LETTERS: usize = 16;

/// Each seat's chance over time. A line bears its seat's number.
///
/// `chances` has a row for the start and one for each move, each by seat like `names`. `marked` is
/// the row and the seat of a point to put a ring on. `write_share` puts a chance in words.
pub fn lines(
    title: &str,
    names: &[&str],
    chances: &[Vec<f64>],
    marked: Option<(usize, usize)>,
    axis_name: &str,
    write_share: impl Fn(f64) -> String,
) -> String {
    let chart = LineChart {
        names,
        rows: chances,
        ring: marked.map(|(row, line)| Ring { row, line }),
        axis_name,
        row_number: &|row| row as u64,
        line_number: &|line| line + 1,
        write_share: &write_share,
    };
    chart.draw(title)
}

/// The chances of a sweep, with a line of `series` for each of `names`.
///
/// A line that stands for one setting bears its value, so that the line for 3 players is not
/// numbered 2. `write_share` puts a chance in words.
pub fn sweep(
    title: &str,
    names: &[String],
    series: &Series,
    axis_name: &str,
    write_share: impl Fn(f64) -> String,
) -> String {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let values = &series.values;
    let row_number = |row: usize| values.get(row).copied().map_or(0, u64::from);
    let line_number = |line: usize| match series.settings.get(line).map(Vec::as_slice) {
        Some(&[(_, value)]) if value <= LARGEST_BADGE_NUMBER => value as usize,
        _ => line + 1,
    };
    let chart = LineChart {
        names: &names,
        rows: &series.chances,
        ring: None,
        axis_name,
        row_number: &row_number,
        line_number: &line_number,
        write_share: &write_share,
    };
    chart.draw(title)
}

/// The point that has a ring around it.
#[derive(Clone, Copy)]
struct Ring {
    row: usize,
    line: usize,
}

struct LineChart<'a> {
    /// The name of each line.
    names: &'a [&'a str],
    /// From left to right, the share of each line. A row may lack the last lines.
    rows: &'a [Vec<f64>],
    ring: Option<Ring>,
    axis_name: &'a str,
    /// The number that stands under a row.
    row_number: &'a dyn Fn(usize) -> u64,
    /// The number on a line's badge.
    line_number: &'a dyn Fn(usize) -> usize,
    write_share: &'a dyn Fn(f64) -> String,
}

impl LineChart<'_> {
    fn draw(&self, title: &str) -> String {
        let mut svg = Svg::new(title);
        let largest_share = self.rows.iter().flatten().copied().fold(0.0, f64::max);
        let plot = Plot::draw(&mut svg, largest_share, PLOT_HEIGHT, self.write_share);

        for line in 0..self.names.len() {
            draw_line(&mut svg, line, &self.points(&plot, line));
        }
        let ringed = self
            .ring
            .and_then(|ring| self.point(&plot, ring.row, ring.line));
        if let Some(centre) = ringed {
            draw_ring(&mut svg, centre);
        }
        self.draw_badges(&mut svg, &plot, ringed);
        self.draw_ticks(&mut svg, &plot);
        plot.draw_axis_name(&mut svg, self.axis_name);
        self.draw_legend(&mut svg);

        let facts: Vec<_> = (0..self.names.len())
            .map(|line| self.describe(line))
            .collect();
        svg.finish(&facts)
    }

    fn last_row(&self) -> usize {
        self.rows.len().saturating_sub(1)
    }

    fn share(&self, row: usize, line: usize) -> Option<f64> {
        self.rows.get(row)?.get(line).copied()
    }

    fn x(&self, plot: &Plot, row: usize) -> f64 {
        plot.left + plot.width() * row as f64 / self.last_row().max(1) as f64
    }

    fn point(&self, plot: &Plot, row: usize, line: usize) -> Option<Point> {
        let share = self.share(row, line)?;
        Some(Point::new(self.x(plot, row), plot.y(share)))
    }

    /// The points through which `line` is drawn. The last and the ringed row are never skipped.
    fn points(&self, plot: &Plot, line: usize) -> Vec<Point> {
        let last_row = self.last_row();
        let stride = last_row / MOST_POINTS + 1;
        let ringed_row = self.ring.map(|ring| ring.row);
        (0..=last_row)
            .filter(|&row| row.is_multiple_of(stride) || row == last_row || Some(row) == ringed_row)
            .filter_map(|row| self.point(plot, row, line))
            .collect()
    }

    /// Puts a badge on each line that has room for one, clear of the `ringed` point.
    fn draw_badges(&self, svg: &mut Svg, plot: &Plot, ringed: Option<Point>) {
        let last_row = self.last_row();
        // There may not be room for every badge, so the line that ends highest comes first.
        let final_y = |line: usize| self.point(plot, last_row, line).unwrap_or_default().y;
        let mut lines: Vec<usize> = (0..self.names.len()).collect();
        lines.sort_by(|&one, &other| final_y(one).total_cmp(&final_y(other)));

        let clears_axis = |point: &Point| point.x > plot.left + BADGE_RADIUS || last_row == 0;
        let mut taken = Vec::from_iter(ringed);
        for line in lines {
            let is_free = |point: &Point| {
                let is_clear_of = |&other: &Point| point.distance_to(other) > BADGE_DISTANCE;
                taken.iter().all(is_clear_of)
            };
            // A line is most on its own where it is highest.
            let highest = self
                .points(plot, line)
                .into_iter()
                .filter(clears_axis)
                .filter(is_free)
                .min_by(|one, other| one.y.total_cmp(&other.y));
            if let Some(centre) = highest {
                self.draw_badge(svg, line, centre);
                taken.push(centre);
            }
        }
    }

    fn draw_badge(&self, svg: &mut Svg, line: usize, centre: Point) {
        let x = rounded(centre.x);
        let y = rounded(centre.y);
        let baseline = rounded(centre.y + 4.2);
        let number = (self.line_number)(line);
        svg.add(html! {
            circle cx=(x) cy=(y) r=(BADGE_RADIUS) fill=(colour(line)) {}
        });
        svg.add(html! {
            text
                x=(x)
                y=(baseline)
                text-anchor="middle"
                font-size="12"
                font-weight="bold"
                fill="black"
            { (number) }
        });
    }

    fn draw_ticks(&self, svg: &mut Svg, plot: &Plot) {
        let last_row = self.last_row();
        let interval = next_round_number(last_row as f64 / MOST_TICK_STEPS) as usize;
        for row in (0..=last_row).step_by(interval) {
            plot.draw_tick(svg, self.x(plot, row), (self.row_number)(row));
        }
    }

    fn draw_legend(&self, svg: &mut Svg) {
        let letters = most_letters(self.names.iter().copied()).min(MOST_LEGEND_LETTERS);
        let item_width = LEGEND_KEY_WIDTH + letters as f64 * LETTER_WIDTH;
        let columns = (INNER_WIDTH / item_width) as usize;
        for (row, names) in self.names.chunks(columns).enumerate() {
            for (column, name) in names.iter().enumerate() {
                let line = row * columns + column;
                let left = MARGIN + column as f64 * INNER_WIDTH / columns as f64;
                let y = svg.height + 11.0;
                let at = |offset: f64| Point::new(left + offset, y);
                draw_line(svg, line, &[at(0.0), at(28.0)]);
                self.draw_badge(svg, line, at(37.0));
                svg.text(at(50.0), Anchor::Start, &shorten(name, letters));
            }
            svg.height += LEGEND_ROW_HEIGHT;
        }
    }

    /// Where `line` begins and ends, for a screen reader.
    fn describe(&self, line: usize) -> String {
        let share_at = |row| {
            self.share(row, line)
                .map(self.write_share)
                .unwrap_or_default()
        };
        let name = self.names[line];
        format!("{name}: {} → {}", share_at(0), share_at(self.last_row()))
    }
}

fn colour(line: usize) -> &'static str {
    COLOURS[line % COLOURS.len()]
}

fn draw_line(svg: &mut Svg, line: usize, points: &[Point]) {
    let write_point = |point: &Point| format!("{:.1},{:.1}", point.x, point.y);
    let points: Vec<_> = points.iter().map(write_point).collect();
    let dashes = DASHES[line % DASHES.len()];
    svg.add(html! {
        polyline
            points=(points.join(" "))
            fill="none"
            stroke=(colour(line))
            stroke-width="2"
            stroke-dasharray=(dashes) {}
    });
}

fn draw_ring(svg: &mut Svg, centre: Point) {
    let x = rounded(centre.x);
    let y = rounded(centre.y);
    svg.add(html! {
        circle cx=(x) cy=(y) r="6" fill="none" stroke="currentColor" stroke-width="2" {}
    });
}
