//! Solved tables as bytes: their numbers in little-endian order, and then a checksum.
//!
//! The checksum also covers the layout and the key, so that one comparison refuses both damage and a mix-up.

use crate::SolutionKey;

/// Raise this whenever a solver saves other numbers than before.
const LAYOUT: u32 = 3;

pub(crate) fn write(key: &SolutionKey, numbers: &[f64]) -> Vec<u8> {
    let mut bytes: Vec<u8> = numbers
        .iter()
        .flat_map(|number| number.to_le_bytes())
        .collect();
    bytes.extend(checksum(key, &bytes));
    bytes
}

pub(crate) fn read(key: &SolutionKey, bytes: &[u8]) -> Option<Vec<f64>> {
    let (body, sum) = bytes.split_last_chunk()?;
    let (numbers, []) = body.as_chunks() else {
        return None;
    };
    let numbers: Vec<f64> = numbers
        .iter()
        .map(|&number| f64::from_le_bytes(number))
        .collect();
    (*sum == checksum(key, body) && numbers.iter().all(|number| number.is_finite()))
        .then_some(numbers)
}

/// FNV-1a, which unlike the standard library's hasher is the same in every build.
fn checksum(key: &SolutionKey, body: &[u8]) -> [u8; 8] {
    let label = format!("{LAYOUT};{key}");
    let mix = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    label
        .as_bytes()
        .iter()
        .chain(body)
        .fold(0xcbf2_9ce4_8422_2325, mix)
        .to_le_bytes()
}
