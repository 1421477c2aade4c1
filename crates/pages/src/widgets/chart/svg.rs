//! The SVG document that every chart is drawn on, and the measuring of its text.

use maud::{Markup, PreEscaped, html};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// At this width the text is 11 pixels high on the narrowest phone.
pub(super) const WIDTH: f64 = 420.0;
pub(super) const MARGIN: f64 = 8.0;
/// The width between the margins.
pub(super) const INNER_WIDTH: f64 = WIDTH - 2.0 * MARGIN;
/// A generous guess at the width of a letter, since no font is at hand.
pub(super) const LETTER_WIDTH: f64 = 8.4;
pub(super) const LINE_HEIGHT: f64 = 20.0;
const FONT_SIZE: f64 = 14.0;

/// Each has a contrast of at least 3 on both white and near-black, and of 4.5 under black text.
pub(super) const COLOURS: [&str; 8] = [
    "#3b86d8", "#d9690c", "#1f9d6b", "#d65598", "#9470db", "#a88a08", "#1798ab", "#e05252",
];

/// A place on the chart, measured from its top left corner.
#[derive(Clone, Copy, Default)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    pub fn distance_to(self, other: Point) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

/// Which part of a text lies at the point where it is drawn.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// How a straight guide line looks.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    /// For an axis and its ticks.
    Strong,
    /// For the grid.
    Faint,
    /// For a value to compare with.
    Dashed,
}

/// A chart that is drawn from the top down.
pub(super) struct Svg {
    title: String,
    elements: String,
    /// How far down it has been drawn.
    pub height: f64,
}

impl Svg {
    /// Starts a chart with `title` at its top, on as many lines as that needs.
    pub fn new(title: &str) -> Svg {
        let mut svg = Svg {
            title: valid_in_xml(title),
            elements: String::new(),
            height: 4.0,
        };
        let letters_per_line = (INNER_WIDTH / LETTER_WIDTH) as usize;
        for line in textwrap::wrap(title, letters_per_line) {
            let baseline = svg.height + 15.0;
            svg.add(html! {
                text x=(MARGIN) y=(baseline) font-weight="bold" { (valid_in_xml(&line)) }
            });
            svg.height += LINE_HEIGHT;
        }
        svg.height += 8.0;
        svg
    }

    /// Adds `element` on a line of its own, so that a saved chart can be read and edited.
    pub fn add(&mut self, element: Markup) {
        self.elements.push_str(&element.0);
        self.elements.push('\n');
    }

    /// Writes `text` with the middle of its letters at the height of `at`.
    pub fn text(&mut self, at: Point, anchor: Anchor, text: &str) {
        let x = rounded(at.x);
        let baseline = rounded(at.y + FONT_SIZE * 0.35);
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        self.add(html! {
            text x=(x) y=(baseline) text-anchor=(anchor) { (valid_in_xml(text)) }
        });
    }

    pub fn bar(&mut self, top_left: Point, width: f64, height: f64) {
        let x = rounded(top_left.x);
        let y = rounded(top_left.y);
        let width = rounded(width.max(0.0));
        let height = rounded(height.max(0.0));
        self.add(html! {
            rect x=(x) y=(y) width=(width) height=(height) rx="2" fill=(COLOURS[0]) {}
        });
    }

    pub fn guide_line(&mut self, from: Point, to: Point, stroke: Stroke) {
        let path = format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y);
        let element = match stroke {
            Stroke::Strong => html! {
                path d=(path) stroke="currentColor" stroke-opacity="0.7" {}
            },
            Stroke::Faint => html! {
                path d=(path) stroke="currentColor" stroke-opacity="0.15" {}
            },
            Stroke::Dashed => html! {
                path d=(path) stroke="currentColor" stroke-width="1.5" stroke-dasharray="4 3" {}
            },
        };
        self.add(element);
    }

    /// The whole document. The `facts` give a screen reader the numbers that the chart shows.
    pub fn finish(self, facts: &[String]) -> String {
        let view_box = format!("0 0 {WIDTH} {}", self.height + 4.0);
        let description = valid_in_xml(&facts.join("; "));
        let document = html! {
            svg xmlns="http://www.w3.org/2000/svg"
                viewBox=(view_box)
                role="img"
                aria-label=(self.title)
                font-family="system-ui, sans-serif"
                font-size=(FONT_SIZE)
                fill="currentColor"
                stroke-linecap="round"
                stroke-linejoin="round"
            {
                "\n"
                title { (self.title) }
                "\n"
                desc { (description) }
                "\n"
                (PreEscaped(&self.elements))
            }
            "\n"
        };
        document.into_string()
    }
}

/// A coordinate or a length to one decimal, which is finer than a screen shows.
pub(super) fn rounded(length: f64) -> String {
    format!("{length:.1}")
}

/// About how wide `text` is drawn.
pub(super) fn text_width(text: &str) -> f64 {
    text.width() as f64 * LETTER_WIDTH
}

/// How many letters wide the widest of `texts` is. A wide character counts as two.
pub(super) fn most_letters<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(UnicodeWidthStr::width).max().unwrap_or(0)
}

/// `text`, cut short with an ellipsis if it is wider than `letters`.
pub(super) fn shorten(text: &str, letters: usize) -> String {
    if text.width() <= letters {
        return text.to_owned();
    }
    let mut short = String::new();
    // The ellipsis takes the room of one letter.
    let mut used = 1;
    for character in text.chars() {
        used += character.width().unwrap_or(0);
        if used > letters {
            break;
        }
        short.push(character);
    }
    short.push('…');
    short
}

/// `text` with a space for each control character and noncharacter, which XML forbids even when
/// they are escaped.
fn valid_in_xml(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ")
}
