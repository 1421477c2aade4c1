//! QR codes, for pages and terminals.

use maud::html;
use qrcode::{Color, EcLevel, QrCode};

/// The light border that scanners need, in modules, which are the code's small squares.
const MARGIN: usize = 4;

/// A code that holds more than this is too fine to scan from a screen.
const MAX_BYTES: usize = 400;

/// The QR code of an address.
pub struct Qr(QrCode);

impl Qr {
    /// `None` for text that is too long to scan.
    pub fn new(text: &str) -> Option<Qr> {
        if text.len() > MAX_BYTES {
            return None;
        }
        QrCode::with_error_correction_level(text, EcLevel::L)
            .ok()
            .map(Qr)
    }

    /// Its width and height in modules, with the margin.
    fn size(&self) -> usize {
        self.0.width() + 2 * MARGIN
    }

    /// Whether the module at column `x` and row `y` is dark. The margin, and all beyond, is light.
    fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = MARGIN..MARGIN + self.0.width();
        inside.contains(&x)
            && inside.contains(&y)
            && self.0[(x - MARGIN, y - MARGIN)] == Color::Dark
    }

    /// Lines of text, to be shown light on dark. Each character holds two rows of modules.
    pub fn lines(&self) -> Vec<String> {
        let character = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (false, false) => '█',
            (true, false) => '▄',
            (false, true) => '▀',
            (true, true) => ' ',
        };
        let line = |y| (0..self.size()).map(|x| character(x, y)).collect();
        (0..self.size()).step_by(2).map(line).collect()
    }

    pub(crate) fn svg(&self) -> String {
        let size = self.size();
        let view_box = format!("0 0 {size} {size}");
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox=(view_box) shape-rendering="crispEdges" {
                rect width=(size) height=(size) fill="#fff" {}
                path d=(self.dark_runs()) stroke="#000" {}
            }
        };
        svg.into_string()
    }

    /// An SVG path that strokes each run of dark modules along the middle of its row.
    fn dark_runs(&self) -> String {
        let size = self.size();
        let mut path = String::new();
        for y in 0..size {
            for x in 1..size {
                let starts_run = self.is_dark(x, y) && !self.is_dark(x - 1, y);
                if starts_run {
                    let length = (x..size).take_while(|&x| self.is_dark(x, y)).count();
                    path += &format!("M{x} {y}.5h{length}");
                }
            }
        }
        path
    }
}
