//! QR codes, for pages and terminals.

use qrcode::{Color, EcLevel, QrCode};

/// The light border that scanners need, in modules.
const MARGIN: usize = 4;

const MAX_BYTES: usize = 400;

/// The QR code of an address.
pub struct Qr(QrCode);

impl Qr {
    /// `None` for text that is too long to scan.
    pub fn new(text: &str) -> Option<Qr> {
        let text = Some(text).filter(|text| text.len() <= MAX_BYTES)?;
        QrCode::with_error_correction_level(text, EcLevel::L)
            .ok()
            .map(Qr)
    }

    fn size(&self) -> usize {
        self.0.width() + 2 * MARGIN
    }

    fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = |at: usize| at.checked_sub(MARGIN).filter(|&at| at < self.0.width());
        inside(x)
            .zip(inside(y))
            .is_some_and(|module| self.0[module] == Color::Dark)
    }

    /// Lines of half blocks, to be shown light on dark.
    pub fn lines(&self) -> Vec<String> {
        let block = |x, y| {
            ['█', '▄', '▀', ' ']
                [usize::from(self.is_dark(x, y)) + 2 * usize::from(self.is_dark(x, y + 1))]
        };
        (0..self.size())
            .step_by(2)
            .map(|y| (0..self.size()).map(|x| block(x, y)).collect())
            .collect()
    }

    pub(crate) fn svg(&self) -> String {
        let (size, mut path) = (self.size(), String::new());
        for y in 0..size {
            let starts = (1..size).filter(|&x| self.is_dark(x, y) && !self.is_dark(x - 1, y));
            path.extend(starts.map(|x| {
                format!(
                    "M{x} {y}.5h{}",
                    (x..size).take_while(|&x| self.is_dark(x, y)).count()
                )
            }));
        }
        let frame = format!(
            r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" shape-rendering="crispEdges""#
        );
        format!(
            r##"<svg {frame}><rect width="{size}" height="{size}" fill="#fff"/><path d="{path}" stroke="#000"/></svg>"##
        )
    }
}
