//! Solved tables as bytes: their numbers in little-endian order, and then a checksum.
//!
//! The checksum also covers the layout and the solution's key, so that one comparison refuses both
//! damaged bytes and those of another solution.

use super::key::SolutionKey;

/// Raise this whenever a solver changes the numbers that it saves.
const LAYOUT: u32 = 3;

/// The bytes that hold the `numbers` of the solution with `key`.
pub(super) fn write(key: &SolutionKey, numbers: &[f64]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(size_of_val(numbers) + size_of::<u64>());
    for number in numbers {
        bytes.extend(number.to_le_bytes());
    }
    let checksum = checksum(key, &bytes);
    bytes.extend(checksum.to_le_bytes());
    bytes
}

/// The numbers in `bytes`, if those are intact and were written for `key`.
pub(super) fn read(key: &SolutionKey, bytes: &[u8]) -> Option<Vec<f64>> {
    let (body, stored_checksum) = bytes.split_last_chunk()?;
    if u64::from_le_bytes(*stored_checksum) != checksum(key, body) {
        return None;
    }
    let (chunks, []) = body.as_chunks() else {
        return None;
    };
    let numbers: Vec<f64> = chunks.iter().copied().map(f64::from_le_bytes).collect();
    let all_finite = numbers.iter().all(|number| number.is_finite());
    all_finite.then_some(numbers)
}

/// FNV-1a, which unlike the standard library's hasher is the same in every build.
fn checksum(key: &SolutionKey, body: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;

    let label = format!("{LAYOUT};{key}");
    let mut hash = OFFSET_BASIS;
    for &byte in label.as_bytes().iter().chain(body) {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
