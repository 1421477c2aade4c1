//! The two ways to name a table: by its code, which lets one sit down, or by a key that only reads.

use std::fmt;

use crate::Code;

const KEY_BYTES: usize = 12;

/// What stands for a table in a link that only reads it. It is random, and tells nothing of the
/// table's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadingKey([u8; KEY_BYTES]);

impl ReadingKey {
    /// The key that is these `random` bytes.
    pub fn new(random: [u8; KEY_BYTES]) -> ReadingKey {
        ReadingKey(random)
    }

    /// Reads a key as it displays, in any letter case.
    pub fn parse(text: &str) -> Option<ReadingKey> {
        let bytes = hex::decode(text).ok()?;
        Some(ReadingKey(bytes.try_into().ok()?))
    }
}

impl fmt::Display for ReadingKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// What a visitor knows a table by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// Its code.
    Code(Code),
    /// The key that only reads it. Nothing that such a visitor is shown may have the code.
    Key(ReadingKey),
}

impl Handle {
    /// Reads a code or a key.
    pub fn parse(text: &str) -> Option<Handle> {
        let key = || ReadingKey::parse(text).map(Handle::Key);
        Code::parse(text).map(Handle::Code).or_else(key)
    }

    /// The table's code, if the visitor may know it.
    pub fn code(self) -> Option<Code> {
        match self {
            Handle::Code(code) => Some(code),
            Handle::Key(_) => None,
        }
    }

    /// The path that adds `rest` to that of the table's pages.
    pub fn path(self, rest: &str) -> String {
        match self {
            Handle::Code(code) => format!("/t/{code}{rest}"),
            Handle::Key(key) => format!("/r/{key}{rest}"),
        }
    }

    /// The path of the table's game file.
    pub fn game_file_path(self) -> String {
        match self {
            Handle::Code(code) => format!("/api/tables/{code}/record"),
            Handle::Key(_) => self.path("/game-file"),
        }
    }

    /// The name for a download of that file.
    pub fn game_file_name(self) -> String {
        match self {
            Handle::Code(code) => format!("dicecup-{code}.dice"),
            Handle::Key(_) => "dicecup.dice".to_owned(),
        }
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Handle::Code(code) => code.fmt(f),
            Handle::Key(key) => key.fmt(f),
        }
    }
}
