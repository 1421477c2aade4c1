//! From a file's bytes to its numbered statements.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::parse::is_padding;

/// The country whose encoding wins where the bytes leave a doubt. A few accented names are little
/// to go by, and without a Western hint some of them are taken for Central European or Baltic.
const LIKELY_COUNTRY: &[u8] = b"fr";

/// The text of `bytes`: in the encoding that their byte-order mark names, or else in the likeliest.
pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_file = true;
    detector.feed(bytes, is_whole_file);
    let encoding = detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Allow);

    // A malformed byte becomes U+FFFD, so that an error can still point at its line.
    let (text, _encoding, _had_malformed_bytes) = encoding.decode(bytes);
    text
}

/// Each setting or move with its line number, without comments, padding or blanks.
pub(super) fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text
        .split('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..).zip(lines).flat_map(move |(number, line)| {
        let code = line.split('#').next().unwrap_or_default();
        let parts = code
            .split(';')
            .map(move |part| part.trim_matches(is_padding));
        parts
            .filter(move |part| !part.chars().all(|sign| sign == ',' || is_padding(sign)))
            .map(move |part| (number, part))
    })
}
