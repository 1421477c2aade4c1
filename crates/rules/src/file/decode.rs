//! From a file's bytes to its numbered statements.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::typed::is_padding;

pub(super) fn text(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0;
    }
    // Keys are ASCII, so in UTF-16 without a mark many of the high bytes are zero.
    let zeros = |offset| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let encoding = match (zeros(0), zeros(1), std::str::from_utf8(bytes)) {
        (even, odd, _) if even.max(odd) > bytes.len() / 8 => {
            [UTF_16LE, UTF_16BE][usize::from(even > odd)]
        }
        (_, _, Ok(text)) => return text.into(),
        _ => WINDOWS_1252,
    };
    encoding.decode_without_bom_handling(bytes).0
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
