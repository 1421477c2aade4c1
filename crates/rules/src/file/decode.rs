//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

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
