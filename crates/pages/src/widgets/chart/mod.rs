//! Charts as SVG, from plain numbers and the caller's own words.
//!
//! Text and axes take the surrounding `currentColor`, and nothing is styled but by attributes, so a chart suits a light
//! page, a dark one and a strict content security policy. It has no size of its own, and fills the width that it gets.

use std::fmt::Write;

use dicecup_host::sweep::Series;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// At this width the text is 11 pixels high on the narrowest phone.
const WIDTH: f64 = 420.0;
const FONT: f64 = 14.0;
/// A generous guess at the width of a letter, since no font is at hand.
const LETTER: f64 = 8.4;
const LINE: f64 = 20.0;
const MARGIN: f64 = 8.0;

/// Each has a contrast of at least 3 on both white and near-black, and of 4.5 under black text.
const COLOURS: [&str; 8] = [
    "#3b86d8", "#d9690c", "#1f9d6b", "#d65598", "#9470db", "#a88a08", "#1798ab", "#e05252",
];
const DASHES: [&str; 5] = ["none", "7 4", "1 4", "10 4 1 4", "3 4"];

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

/// A bar for each seat, and a line with the words `fair` at an equal share of their sum. The scale reaches at least to
/// `longest`, so that charts side by side can share one.
pub fn bars(title: &str, bars: &[Bar], longest: f64, fair: &str) -> String {
    let mut svg = Svg::new(title);
    let letters = bars
        .iter()
        .map(|bar| bar.label.width())
        .max()
        .unwrap_or(0)
        .min(20);
    let left = MARGIN + letters as f64 * LETTER + 8.0;
    let right = WIDTH
        - MARGIN
        - bars.iter().map(|bar| bar.text.width()).max().unwrap_or(0) as f64 * LETTER
        - 6.0;
    let longest = bars
        .iter()
        .map(|bar| bar.value)
        .fold(longest.max(f64::MIN_POSITIVE), f64::max);
    let (top, pitch) = (svg.height, if bars.len() > 12 { LINE } else { 28.0 });
    for bar in bars {
        let middle = svg.height + pitch / 2.0;
        svg.text(left - 8.0, middle, "end", &clip(&bar.label, letters));
        svg.rect(
            left,
            svg.height + 3.0,
            (right - left) * bar.value / longest,
            pitch - 6.0,
        );
        svg.text(WIDTH - MARGIN, middle, "end", &bar.text);
        svg.height += pitch;
    }
    let share = bars.iter().map(|bar| bar.value).sum::<f64>() / bars.len().max(1) as f64;
    let x = left + (right - left) * share / longest;
    svg.rule(
        (x, top - 2.0),
        (x, svg.height + 4.0),
        r#"stroke-width="1.5" stroke-dasharray="4 3""#,
    );
    let half = (fair.width() as f64 * LETTER / 2.0).min(WIDTH / 2.0);
    svg.text(
        x.clamp(half, WIDTH - half),
        svg.height + 15.0,
        "middle",
        fair,
    );
    svg.height += LINE + 4.0;
    svg.finish(
        &bars
            .iter()
            .map(|bar| format!("{}: {}", bar.label, bar.text))
            .collect::<Vec<_>>()
            .join("; "),
    )
}

/// How long games last. `bins` are of one width, each with its first number of turns and its share from 0 to 1.
/// `axis` names the turns, and `percent` writes a share. The scale reaches at least to `tallest`.
pub fn histogram(
    title: &str,
    bins: &[(u64, f64)],
    tallest: f64,
    axis: &str,
    percent: impl Fn(f64) -> String,
) -> String {
    let mut svg = Svg::new(title);
    let plot = svg.plot(
        bins.iter().map(|&(_, share)| share).fold(tallest, f64::max),
        170.0,
        &percent,
    );
    let pitch = (plot.right - plot.left) / bins.len().max(1) as f64;
    let (first, step) = match bins {
        [(first, _), (second, _), ..] => (*first, second.saturating_sub(*first).max(1)),
        _ => (bins.first().map_or(0, |&(turns, _)| turns), 1),
    };
    let letters = bins.last().map_or(1, |(turns, _)| turns.to_string().len()) as f64;
    let every = round_up((step as f64 * (letters + 2.0) * LETTER / pitch).max(step as f64)) as u64;
    for (index, &(_, share)) in bins.iter().enumerate() {
        svg.rect(
            plot.left + index as f64 * pitch + 0.5,
            plot.y(share),
            pitch - 1.0,
            plot.bottom - plot.y(share),
        );
    }
    for turns in
        (first.next_multiple_of(every)..first + step * bins.len() as u64).step_by(every as usize)
    {
        svg.tick(
            &plot,
            plot.left + ((turns - first) as f64 + 0.5) / step as f64 * pitch,
            turns,
        );
    }
    svg.axis(&plot, axis);
    svg.finish(
        &bins
            .iter()
            .map(|&(turns, share)| format!("{turns}: {}", percent(share)))
            .collect::<Vec<_>>()
            .join("; "),
    )
}

/// Each seat's chance over time. `chances` has a row for the start and for each move, by seat like `names`.
///
/// A line has its own colour and dashes, and bears its seat's number. `marked` rings one point, by row and seat.
pub fn lines(
    title: &str,
    names: &[&str],
    chances: &[Vec<f64>],
    marked: Option<(usize, usize)>,
    axis: &str,
    percent: impl Fn(f64) -> String,
) -> String {
    let chart = Lines {
        names,
        chances,
        marked,
        axis,
        tick: &|row| row as u64,
        number: &|seat| seat + 1,
    };
    chart.draw(title, percent)
}

/// The same for a sweep. A line that stands for one setting bears its value, so that the line for 3 players is no "2".
pub fn sweep(
    title: &str,
    names: &[String],
    series: &Series,
    axis: &str,
    percent: impl Fn(f64) -> String,
) -> String {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let tick = |row| {
        series
            .over
            .1
            .get(row)
            .map_or(0, |&value: &u32| value.into())
    };
    let number = |line: usize| match series.settings.get(line).map(Vec::as_slice) {
        Some(&[(_, value)]) if value < 100 => value as usize,
        _ => line + 1,
    };
    Lines {
        names: &names,
        chances: &series.chances,
        marked: None,
        axis,
        tick: &tick,
        number: &number,
    }
    .draw(title, percent)
}

struct Lines<'a> {
    names: &'a [&'a str],
    chances: &'a [Vec<f64>],
    marked: Option<(usize, usize)>,
    axis: &'a str,
    /// The number under a row.
    tick: &'a dyn Fn(usize) -> u64,
    /// The number on a line.
    number: &'a dyn Fn(usize) -> usize,
}

impl Lines<'_> {
    fn draw(&self, title: &str, percent: impl Fn(f64) -> String) -> String {
        let Lines {
            names,
            chances,
            marked,
            axis,
            tick,
            number,
        } = *self;
        const MOST_POINTS: usize = 500;
        let mut svg = Svg::new(title);
        let plot = svg.plot(
            chances.iter().flatten().copied().fold(0.0, f64::max),
            210.0,
            &percent,
        );
        let last = chances.len().saturating_sub(1);
        let x = |row: usize| plot.left + (plot.right - plot.left) * row as f64 / last.max(1) as f64;
        let point = |row: usize, seat: usize| Some((x(row), plot.y(*chances.get(row)?.get(seat)?)));
        let shown = |&row: &usize| {
            row.is_multiple_of(last / MOST_POINTS + 1)
                || row == last
                || marked.is_some_and(|mark| mark.0 == row)
        };
        let points = |seat| {
            (0..=last)
                .filter(shown)
                .filter_map(|row| point(row, seat))
                .collect::<Vec<_>>()
        };
        (0..names.len()).for_each(|seat| svg.line(seat, &points(seat)));

        let mut taken: Vec<(f64, f64)> = marked
            .and_then(|(row, seat)| point(row, seat))
            .into_iter()
            .collect();
        if let Some((x, y)) = taken.first() {
            svg.add(format_args!(
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="6" fill="none" stroke="currentColor" stroke-width="2"/>"#
            ));
        }
        // There may not be room for every number, so whoever ends highest comes first.
        let mut seats: Vec<usize> = (0..names.len()).collect();
        seats.sort_by(|&a, &b| {
            point(last, a)
                .unwrap_or_default()
                .1
                .total_cmp(&point(last, b).unwrap_or_default().1)
        });
        for seat in seats {
            // A number goes where its line is highest, and so most on its own, unless another is there.
            let free = |&(x, y): &(f64, f64)| {
                taken
                    .iter()
                    .all(|other| (other.0 - x).hypot(other.1 - y) > 19.0)
            };
            let inside = |&(x, _): &(f64, f64)| x > plot.left + 9.0 || last == 0;
            if let Some(place) = points(seat)
                .into_iter()
                .filter(inside)
                .filter(free)
                .min_by(|a, b| a.1.total_cmp(&b.1))
            {
                svg.badge(seat, number(seat), place);
                taken.push(place);
            }
        }
        (0..=last)
            .step_by(round_up((last as f64 / 6.0).max(1.0)) as usize)
            .for_each(|row| svg.tick(&plot, x(row), tick(row)));
        svg.axis(&plot, axis);
        svg.legend(names, number);
        let at = |row: usize, seat: usize| {
            chances
                .get(row)
                .and_then(|row| row.get(seat))
                .map_or_else(String::new, |&chance| percent(chance))
        };
        let story = names
            .iter()
            .enumerate()
            .map(|(seat, name)| format!("{name}: {} → {}", at(0, seat), at(last, seat)));
        svg.finish(&story.collect::<Vec<_>>().join("; "))
    }
}

/// The least of 1, 2, 5, 10, 20, ... that is at least `number`.
fn round_up(number: f64) -> f64 {
    let rounds = (0..18).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    rounds
        .into_iter()
        .find(|&round| round >= number)
        .unwrap_or(1e18)
}

/// `text` in at most so many columns.
fn clip(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |sign: &char| {
        used += sign.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

fn escape(text: &str) -> String {
    let allowed = text.replace(
        |sign: char| sign.is_control() || matches!(sign, '\u{fffe}' | '\u{ffff}'),
        " ",
    );
    allowed
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// The area within the axes.
struct Plot {
    left: f64,
    right: f64,
    bottom: f64,
    /// The height of a whole share.
    scale: f64,
}

impl Plot {
    fn y(&self, share: f64) -> f64 {
        self.bottom - share * self.scale
    }
}

/// A chart that is drawn from the top down.
struct Svg {
    title: String,
    body: String,
    height: f64,
}

impl Svg {
    fn new(title: &str) -> Svg {
        let mut svg = Svg {
            title: escape(title),
            body: String::new(),
            height: 4.0,
        };
        for line in textwrap::wrap(title, ((WIDTH - 2.0 * MARGIN) / LETTER) as usize) {
            let y = svg.height + 15.0;
            svg.add(format_args!(
                r#"<text x="{MARGIN}" y="{y}" font-weight="bold">{}</text>"#,
                escape(&line)
            ));
            svg.height += LINE;
        }
        svg.height += 8.0;
        svg
    }

    fn add(&mut self, element: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.body, "{element}");
    }

    /// `y` is the middle of the letters.
    fn text(&mut self, x: f64, y: f64, anchor: &str, text: &str) {
        let y = y + FONT * 0.35;
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#,
            escape(text)
        ));
    }

    fn rect(&mut self, x: f64, y: f64, width: f64, height: f64) {
        let (width, height, fill) = (width.max(0.0), height.max(0.0), COLOURS[0]);
        self.add(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="2" fill="{fill}"/>"#
        ));
    }

    fn rule(&mut self, (x1, y1): (f64, f64), (x2, y2): (f64, f64), look: &str) {
        self.add(format_args!(
            r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="currentColor" {look}/>"#
        ));
    }

    fn line(&mut self, seat: usize, points: &[(f64, f64)]) {
        let points = points
            .iter()
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect::<Vec<_>>()
            .join(" ");
        let (colour, dashes) = (COLOURS[seat % COLOURS.len()], DASHES[seat % DASHES.len()]);
        let look = format!(
            r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#
        );
        self.add(format_args!(r#"<polyline points="{points}" {look}/>"#));
    }

    fn badge(&mut self, seat: usize, number: usize, (x, y): (f64, f64)) {
        let (colour, base) = (COLOURS[seat % COLOURS.len()], y + 4.2);
        self.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="9" fill="{colour}"/>"#
        ));
        let look = r#"text-anchor="middle" font-size="12" font-weight="bold" fill="black""#;
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{base:.1}" {look}>{number}</text>"#
        ));
    }

    /// Draws the grid for shares up to `most`, in whole percents.
    fn plot(&mut self, most: f64, height: f64, percent: impl Fn(f64) -> String) -> Plot {
        let most = (100.0 * most).clamp(1.0, 100.0);
        let step = round_up(most / 5.0);
        let steps = (most / step).ceil();
        let left = MARGIN + percent(steps * step / 100.0).width() as f64 * LETTER + 10.0;
        let bottom = self.height + 8.0 + height;
        let plot = Plot {
            left,
            right: WIDTH - MARGIN - 12.0,
            bottom,
            scale: height * 100.0 / (steps * step),
        };
        for share in (0..=steps as u32).map(|line| f64::from(line) * step / 100.0) {
            let (y, opacity) = (plot.y(share), if share == 0.0 { 0.7 } else { 0.15 });
            self.rule(
                (plot.left, y),
                (plot.right, y),
                &format!(r#"stroke-opacity="{opacity}""#),
            );
            self.text(plot.left - 6.0, y, "end", &percent(share));
        }
        plot
    }

    fn tick(&mut self, plot: &Plot, x: f64, number: u64) {
        self.rule(
            (x, plot.bottom),
            (x, plot.bottom + 4.0),
            r#"stroke-opacity="0.7""#,
        );
        self.text(x, plot.bottom + 17.0, "middle", &number.to_string());
    }

    fn axis(&mut self, plot: &Plot, name: &str) {
        self.text(
            plot.left.midpoint(plot.right),
            plot.bottom + 16.0 + LINE,
            "middle",
            name,
        );
        self.height = plot.bottom + 8.0 + 2.0 * LINE;
    }

    fn legend(&mut self, names: &[&str], number: impl Fn(usize) -> usize) {
        const KEY: f64 = 58.0;
        let letters = names
            .iter()
            .map(|name| name.width())
            .max()
            .unwrap_or(0)
            .min(16);
        let columns = ((WIDTH - 2.0 * MARGIN) / (KEY + letters as f64 * LETTER)) as usize;
        for (row, names) in names.chunks(columns).enumerate() {
            for (column, name) in names.iter().enumerate() {
                let x = MARGIN + column as f64 * (WIDTH - 2.0 * MARGIN) / columns as f64;
                let (seat, y) = (row * columns + column, self.height + 11.0);
                self.line(seat, &[(x, y), (x + 28.0, y)]);
                self.badge(seat, number(seat), (x + 37.0, y));
                self.text(x + 50.0, y, "start", &clip(name, letters));
            }
            self.height += 22.0;
        }
    }

    /// `description` gives a screen reader the numbers.
    fn finish(self, description: &str) -> String {
        let (Svg { title, body, .. }, height, description) =
            (&self, self.height + 4.0, escape(description));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" aria-label=\"{title}\" \
             font-family=\"system-ui, sans-serif\" font-size=\"{FONT}\" fill=\"currentColor\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\">\n<title>{title}</title>\n<desc>{description}</desc>\n{body}</svg>\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(name: &str, values: &[f64]) -> [String; 3] {
        let bar = |&value| Bar {
            label: name.into(),
            value,
            text: name.into(),
        };
        let bins: Vec<_> = (10..).step_by(5).zip(values.iter().copied()).collect();
        let rows = vec![values.to_vec(); values.len() * 300];
        [
            bars(name, &values.iter().map(bar).collect::<Vec<_>>(), 0.0, name),
            histogram(name, &bins, 0.0, name, |_| name.into()),
            lines(
                name,
                &vec![name; values.len()],
                &rows,
                Some((1, 1)),
                name,
                |_| name.into(),
            ),
        ]
    }

    #[test]
    fn words_stay_text() {
        for svg in all("<b>&\"\u{ffff}", &[0.4, 0.6]) {
            assert!(
                svg.contains("<title>&lt;b&gt;&amp;&quot; </title>"),
                "{svg}"
            );
            assert!(
                !svg.contains("<b>") && !svg.contains('\u{ffff}') && !svg.contains("style"),
                "{svg}"
            );
        }
    }

    #[test]
    fn a_line_of_a_sweep_bears_its_setting() {
        let settings = vec![vec![("players", 7)], vec![("players", 8)]];
        let series = Series {
            over: ("chips", vec![3, 4]),
            settings,
            chances: vec![vec![0.2, 0.1]; 2],
        };
        let svg = sweep("", &["a".into(), "b".into()], &series, "", |_| {
            String::new()
        });
        let count = |number| svg.matches(&format!(r#"fill="black">{number}<"#)).count();
        assert_eq!([1, 2, 7, 8].map(count), [0, 0, 2, 2], "{svg}");
    }

    #[test]
    fn any_numbers_make_a_finite_chart_of_bounded_size() {
        for values in [&[][..], &[0.0], &[1.0], &[0.0, 0.0], &[0.025; 40]] {
            for svg in all("Ann", values) {
                assert!(
                    !svg.contains("NaN") && !svg.contains("inf") && svg.len() < 300_000,
                    "{values:?}"
                );
            }
        }
    }
}
