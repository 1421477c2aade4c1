//! Every message is there in every language, and events read as sentences.

use std::collections::{BTreeMap, BTreeSet};

use dicecup_rules::{Game, Record, Values};
use dicecup_table::{Beat, Language, Mover, Words, say};
use fluent_syntax::{ast::Entry, parser::parse};

/// Each message's key, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let entries = language.sources().into_iter().flat_map(|source| parse(source).unwrap().body);
    let message = |entry: Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value);
        let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        Some((message.id.name.to_owned(), variables.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()))
    };
    entries.filter_map(message).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, french) = (messages(Language::English), messages(Language::French));
    assert_eq!(english.keys().collect::<Vec<_>>(), french.keys().collect::<Vec<_>>());
    assert_eq!(english["does-passed"].len(), 3);
    for (key, variables) in &french {
        // One language may say with a reference what the other spells out.
        assert!(variables.is_empty() && key.starts_with("holding-") || *variables == english[key], "{key}");
    }
}

#[test]
fn every_game_and_house_rule_has_its_words() {
    let known = messages(Language::English);
    for game in Game::ALL {
        let mut keys: Vec<String> = ["how", "rulings", "holding"].iter().map(|kind| format!("{kind}-{game}")).collect();
        keys.extend(
            game.presets().chain([game.name()]).flat_map(|name| [format!("game-{name}"), format!("pitch-{name}")]),
        );
        for rule in game.house_rules() {
            keys.extend([format!("rule-{}", rule.key), format!("help-{}", rule.key)]);
            if let Values::OneOf(words) = rule.values {
                keys.extend(words.iter().map(|word| format!("value-{}-{word}", rule.key)));
            }
        }
        assert_eq!(keys.into_iter().find(|key| !known.contains_key(key)), None);
    }
}

#[test]
fn children_hear_nothing_of_stakes_debts_or_drinks() {
    let words = Words { language: Language::English, children: true };
    let told = [
        told(words, "game = 421; players = Ann, Bob; tokens = 3; 421; 221"),
        told(words, "game = lcr; players = Ann, Bob; CCC"),
    ];
    let rules = Game::ALL.iter().flat_map(|game| words.how_to_play(&game.rules()));
    for text in rules.chain(told) {
        assert!(
            !["stake", "pay", "owe ", "buy", "drink"].iter().any(|word| text.to_lowercase().contains(word)),
            "{text}"
        );
    }
}

fn told(words: Words, text: &str) -> String {
    let record: Record = text.parse().unwrap();
    let (round, (before, _, events)) = (record.last(), record.last().history().last().unwrap());
    words.tell(&Beat::new(1, &before, events, Mover::Player), &round.setup().rules(), round.players())
}

#[test]
fn plurals_and_the_bars_own_words_are_right() {
    let (english, french) = (Words::new(Language::English), Words::new(Language::French));
    assert_eq!([0, 1, 2].map(|count| english.holding(Game::Lcr, count)), ["0 chips", "1 chip", "2 chips"]);
    assert_eq!([0, 1, 2].map(|count| french.holding(Game::Four21, count)), ["0 jeton", "1 jeton", "2 jetons"]);
    assert_eq!(
        told(english, "game = lcr; players = Ann, Bob, Cy; LC."),
        "Ann rolls L C dot, passes 1 left to Bob and pays 1 to the pot."
    );
    assert!(
        told(french, "game = 421; players = Ann, Bob; 221; 221")
            .contains("la nénette. Ann et Bob sont à égalité pour la meilleure figure\u{a0}: rampeau")
    );
    assert_eq!([say!(french, "phase-loading"), say!(french, "phase-unloading")], ["Charge", "Décharge"]);
    assert_eq!(
        [english.money(150, "$"), french.money(150, "€"), french.percent(0.5, 1)],
        ["$1.50", "1,50 €", "50,0\u{a0}%"]
    );
}

#[test]
fn how_to_play_follows_the_house_rules() {
    let text = |game: &str| Words::default().how_to_play(&game.parse().unwrap()).join(" ");
    assert!(text("farkle").contains("Roll 6 dice") && text("farkle").contains("A run of all the dice scores 1500"));
    assert!(!text("blitz").contains("A run") && !text("lcr").contains("Wild") && text("lcr-wild").contains("1 = Wild"));
}
