//! No bytes cause a panic, and whatever reads is written in a form that reads back the same.
#![no_main]

use dicecup_rules::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = Record::from_bytes(bytes) {
        let again: Record = record.to_string().parse().expect("the clean form reads");
        assert_eq!(
            (again.rounds(), again.tally()),
            (record.rounds(), record.tally())
        );
    }
});
