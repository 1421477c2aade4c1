//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The country whose encoding wins where the bytes leave a doubt. A few accented names are little
/// to go by, and without a Western hint some of them are taken for Central European or Baltic.
const LIKELY_COUNTRY: &[u8] = b"fr";

/// How many bytes the guess goes by, counted from the first that is not ASCII. The detector tries
/// some twenty encodings on each, which for a whole file would take longer than to play it.
const SAMPLE_BYTES: usize = 8 * 1024;

/// The text of `bytes`: in the encoding that their byte-order mark names, or else in the likeliest.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let sample_end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let is_whole_file = sample_end == bytes.len();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], is_whole_file);
    let encoding = detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Allow);

    // A malformed byte becomes U+FFFD, so that an error can still point at its line.
    let (text, _encoding, _had_malformed_bytes) = encoding.decode(bytes);
    text
}
