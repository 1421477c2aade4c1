//! Reading the files that commands are given. The path `-` is standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};
use dicecup_rules::Record;

use crate::failure::Failure;

/// Whether `path` stands for standard input or output, and not for a file.
pub fn is_standard_stream(path: &Path) -> bool {
    path == "-"
}

/// The game in the file at `path`.
pub fn read_record(path: &Path) -> Result<Record> {
    let bytes = read_bytes(path)?;
    Ok(Record::from_bytes(&bytes)?)
}

/// The bytes of the file at `path`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let read = if is_standard_stream(path) {
        read_to_limit(io::stdin())
    } else {
        File::open(path).and_then(read_to_limit)
    };
    read.with_context(|| Failure::new("cannot-read").with("file", path.display()))
}

/// Stops one byte past the largest game file. That is enough for the file to be refused as too
/// large, and endless input is refused at once.
fn read_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let limit = Record::MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
