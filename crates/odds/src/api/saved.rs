//! Solved tables as bytes: their numbers in little-endian order, and then a checksum.
//!
//! The checksum also covers the layout, the rules and the seats, so that one comparison refuses both damage and a mix-up.

use dicecup_rules::Rules;

/// Raise this whenever a solver saves other numbers than before.
const LAYOUT: u32 = 2;

pub(crate) fn write(rules: &Rules, seats: usize, numbers: &[f64]) -> Vec<u8> {
    let mut bytes: Vec<u8> = numbers
        .iter()
        .flat_map(|number| number.to_le_bytes())
        .collect();
    bytes.extend(checksum(rules, seats, &bytes));
    bytes
}

pub(crate) fn read(rules: &Rules, seats: usize, bytes: &[u8]) -> Option<Vec<f64>> {
    let (body, sum) = bytes.split_last_chunk()?;
    let (numbers, []) = body.as_chunks() else {
        return None;
    };
    let numbers: Vec<f64> = numbers
        .iter()
        .map(|&number| f64::from_le_bytes(number))
        .collect();
    (*sum == checksum(rules, seats, body) && numbers.iter().all(|number| number.is_finite()))
        .then_some(numbers)
}

/// FNV-1a, which unlike the standard library's hasher is the same in every build.
fn checksum(rules: &Rules, seats: usize, body: &[u8]) -> [u8; 8] {
    let settings: String = rules
        .settings()
        .map(|(key, value)| format!("{key}={value};"))
        .collect();
    let label = format!("{LAYOUT};{};{seats};{settings}", rules.game());
    let mix = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    label
        .as_bytes()
        .iter()
        .chain(body)
        .fold(0xcbf2_9ce4_8422_2325, mix)
        .to_le_bytes()
}
