//! No bytes cause a panic, and whatever reads is written in a form that reads back the same.

#![no_main]

use dicecup_rules::{Record, RulesFile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = Record::from_bytes(bytes) {
        let read_back: Record = record.to_string().parse().expect("the clean form reads");
        assert_eq!(read_back.rounds(), record.rounds());
        assert_eq!(read_back.tally(), record.tally());
    }
    if let Ok(Some(file)) = RulesFile::from_bytes(bytes) {
        let text = RulesFile::write(file.variant);
        let read_back = RulesFile::from_bytes(text.as_bytes()).expect("the clean form reads");
        assert_eq!(read_back.map(|file| file.variant), Some(file.variant));
    }
});
