//! Table codes.

use std::fmt;

/// No 0, 1, 2, 5, 8, B, I, L, O, S or Z, which pass for each other, and no A, E or U, so that codes spell nothing.
const SIGNS: &[u8; 22] = b"34679CDFGHJKMNPQRTVWXY";

/// What people type to find a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; 6]);

impl Code {
    /// The code that these random bytes pick.
    pub fn new(random: [u8; 8]) -> Code {
        let (number, base) = (u64::from_le_bytes(random), SIGNS.len() as u64);
        Code(std::array::from_fn(|place| {
            SIGNS[(number / base.pow(place as u32) % base) as usize]
        }))
    }

    /// Reads a code in any letter case, with or without spaces and dashes.
    pub fn parse(text: &str) -> Option<Code> {
        let signs: Vec<u8> = text
            .bytes()
            .filter(|sign| !b" -".contains(sign))
            .map(|sign| sign.to_ascii_uppercase())
            .collect();
        Some(Code(signs.try_into().ok()?))
            .filter(|code| code.0.iter().all(|sign| SIGNS.contains(sign)))
    }

    /// The name for a download of its table's game file.
    pub fn file_name(self) -> String {
        format!("dicecup-{self}.dice")
    }

    /// As it is written.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
