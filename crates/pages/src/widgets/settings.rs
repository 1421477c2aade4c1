//! What is unusual about a setup, in words.

use dicecup_rules::{Setup, Variant};
use dicecup_words::{Words, say};

use super::house_rules;

/// Any head start in `setup`, and its house rules that differ from those of its game or preset, in
/// words. It says nothing of the keys that are `left_out`.
pub(crate) fn unusual_settings(words: Words, setup: &Setup, left_out: &[&str]) -> String {
    let known_as = setup.rules().known_as(setup.name());
    let usual_rules = known_as.parse().unwrap_or(setup.game().rules());
    let mut phrases = Vec::new();
    for (key, value) in setup.settings() {
        let differs = usual_rules.get(key).is_some_and(|usual| usual != value);
        if (key == "start" || differs) && !left_out.contains(&key) {
            phrases.push(describe_setting(words, key, &value));
        }
    }
    phrases.join(" · ")
}

/// The house rules of `variant` that differ from those of its game or preset, in words.
pub(crate) fn unusual_rules(words: Words, variant: Variant) -> String {
    let fewest = *variant.rules.game().players().start();
    match Setup::numbered(variant, fewest) {
        Ok(setup) => unusual_settings(words, &setup, &[]),
        Err(_) => String::new(),
    }
}

fn describe_setting(words: Words, key: &str, value: &str) -> String {
    let label = house_rules::label(words, key);
    match value {
        "true" => label,
        "false" => say!(words, "rule-is-off", rule = label).into(),
        _ => {
            // Only a value that is a word has a message.
            let translated = words.find(&format!("value-{key}-{value}"), None);
            let value = translated.as_deref().unwrap_or(value);
            format!("{label}{}{value}", say!(words, "colon"))
        }
    }
}
