//! Table codes.

use std::fmt;

/// The characters of a code. It has no 0, 1, 2, 5, 8, B, I, L, O, S or Z, which pass for each
/// other, and no A, E or U, so that codes spell nothing.
const ALPHABET: &[u8; 22] = b"34679CDFGHJKMNPQRTVWXY";

const LENGTH: usize = 6;

/// What people type to find a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; LENGTH]);

impl Code {
    /// The code that the `random` bytes pick.
    pub fn new(random: [u8; 8]) -> Code {
        let base = ALPHABET.len() as u64;
        let mut number = u64::from_le_bytes(random);
        let mut characters = [0; LENGTH];
        for character in &mut characters {
            *character = ALPHABET[(number % base) as usize];
            number /= base;
        }
        Code(characters)
    }

    /// Reads a code in any letter case, with or without spaces and dashes.
    pub fn parse(text: &str) -> Option<Code> {
        let bare = text.replace([' ', '-'], "").to_ascii_uppercase();
        if !bare.bytes().all(|byte| ALPHABET.contains(&byte)) {
            return None;
        }
        let characters = bare.as_bytes().try_into().ok()?;
        Some(Code(characters))
    }

    /// The code as it is written.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet of codes is ASCII")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
