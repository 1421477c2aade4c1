//! The secrets that stand for a device at a table.

use crate::Runtime;

const TOKEN_BYTES: usize = 16;

/// The token of the app's only device. Stored tables hold its hash, so it can never change. It is
/// no secret, because nobody else can reach those tables.
pub(crate) const OWNER_TOKEN: &str = "app";

/// A new secret, as hex digits.
pub(crate) fn new_token(runtime: &(dyn Runtime + 'static)) -> String {
    hex::encode(runtime.random::<TOKEN_BYTES>())
}

/// Whether `text` has the form of a token that [`new_token`] made.
pub(crate) fn is_token(text: &str) -> bool {
    hex::decode(text).is_ok_and(|bytes| bytes.len() == TOKEN_BYTES)
}
