//! Every message is there in every language, and events read as sentences.

use std::collections::{BTreeMap, BTreeSet};

use dicecup_rules::{Detail, Due, Game, Reason, Record, Setup, Values};
use dicecup_table::{PlayedMove, Variant};
use dicecup_words::{Language, Medium, Words, say};
use fluent_syntax::{ast::Entry, parser::parse};

fn french() -> Words {
    Words::new(Language::negotiate("fr").unwrap())
}

/// Each message's key, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let entries = language
        .sources()
        .iter()
        .flat_map(|&source| parse(source).unwrap().body);
    let message = |entry: Entry<&str>| {
        let Entry::Message(message) = entry else {
            return None;
        };
        let tree = format!("{:?}", message.value);
        let variables = tree
            .split("VariableReference { id: Identifier { name: \"")
            .skip(1);
        Some((
            message.id.name.to_owned(),
            variables
                .map(|rest| rest.split('"').next().unwrap().to_owned())
                .collect(),
        ))
    };
    entries.filter_map(message).collect()
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let mut english = messages(Language::default());
    for (name, text) in [Reason::ENGLISH, Detail::ENGLISH, Due::ENGLISH].concat() {
        let variables = text
            .split(['{', '}'])
            .skip(1)
            .step_by(2)
            .map(str::to_owned)
            .collect();
        assert_eq!(
            english.insert(format!("reason-{name}"), variables),
            None,
            "{name} is said twice"
        );
    }
    assert_eq!(
        (
            english["does-passed"].len(),
            english["reason-BadValue"].len()
        ),
        (2, 3)
    );
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages")).unwrap();
    assert_eq!(
        (Language::all().count(), Language::default().code()),
        (folders.count(), "en")
    );
    for language in Language::all().skip(1) {
        let own = messages(language);
        let differing = english
            .keys()
            .chain(own.keys())
            .find(|key| english.contains_key(*key) != own.contains_key(*key));
        assert_eq!(differing, None, "in {}", language.code());
        for (key, variables) in &own {
            // One language may say with a reference what the other spells out.
            assert!(
                variables.is_empty() && key.starts_with("holding-") || *variables == english[key],
                "{key}"
            );
        }
    }
}

#[test]
fn the_language_is_the_most_wanted_one_that_is_spoken() {
    let wishes = [
        "FR-ca",
        "fr;q=0, en",
        "en;q=0.5, fr",
        "tlh, fr;q=0.1",
        "fr;q=0",
        "C",
        "",
    ];
    let found = wishes.map(|wanted| Language::negotiate(wanted).map(Language::code));
    assert_eq!(
        found,
        [
            Some("fr"),
            Some("en"),
            Some("fr"),
            Some("fr"),
            None,
            None,
            None
        ]
    );
}

#[test]
fn a_refusal_names_a_field_as_its_reader_sees_it() {
    let error = Setup::new("lcr", [("players", "2"), ("chips", "0")]).unwrap_err();
    assert_eq!(
        Words::default().error(&error, Medium::Program),
        error.to_string()
    );
    assert_eq!(
        Words::default().error(&error, Medium::Page),
        "“Chips each” cannot be \"0\"; expected a number from 1 to 20."
    );
    let plain = |text: String| text.replace('\u{a0}', " ");
    assert_eq!(
        plain(french().error(&error, Medium::Page)),
        "« Jetons par joueur » ne peut pas valoir « 0 » ; il faut un nombre de 1 à 20."
    );
    // In a file, the key is what the reader must look for.
    let error = "game = lcr\nplayers = 2\nchips = 0"
        .parse::<Record>()
        .unwrap_err();
    assert!(
        plain(french().error(&error, Medium::Page))
            .starts_with("Ligne 3 : chips ne peut pas valoir")
    );
}

#[test]
fn moves_are_typed_in_the_players_language_and_names_stay() {
    let moves = [
        ("keep 1 5", "garder 1 5"),
        ("keep none", "garder rien"),
        ("take none", "prendre none"),
        ("stop", "rester"),
        ("1 2", "1 2"),
    ];
    for (english, typed) in moves {
        assert_eq!(
            [
                french().localize(english),
                french().anglicize(typed),
                french().anglicize(english)
            ],
            [typed, english, english]
        );
    }
    assert_eq!(french().anglicize("Prendre Rien"), "take Rien");
}

#[test]
fn every_game_and_house_rule_has_its_words() {
    let known = messages(Language::default());
    for game in Game::ALL {
        let mut keys: Vec<String> = ["how", "rulings", "holding"]
            .iter()
            .map(|kind| format!("{kind}-{game}"))
            .collect();
        keys.extend(
            game.presets()
                .chain([game.name()])
                .flat_map(|name| [format!("game-{name}"), format!("pitch-{name}")]),
        );
        for rule in game.house_rules() {
            keys.extend([format!("rule-{}", rule.key), format!("help-{}", rule.key)]);
            if let Values::OneOf(words) = rule.values {
                keys.extend(
                    words
                        .iter()
                        .map(|word| format!("value-{}-{word}", rule.key)),
                );
            }
        }
        assert_eq!(keys.into_iter().find(|key| !known.contains_key(key)), None);
    }
}

#[test]
fn children_hear_nothing_of_stakes_debts_or_drinks() {
    let words = Words {
        language: Language::default(),
        children: true,
    };
    let told = [
        told(
            words,
            "game = 421; players = Ann, Bob; tokens = 3; 421; 221",
        ),
        told(words, "game = lcr; players = Ann, Bob; CCC"),
    ];
    let rules = Game::ALL.iter().flat_map(|game| words.how_to_play(*game));
    for text in rules.chain(told) {
        assert!(
            !["stake", "pay", "owe ", "buy", "drink"]
                .iter()
                .any(|word| text.to_lowercase().contains(word)),
            "{text}"
        );
    }
}

fn told(words: Words, text: &str) -> String {
    let record: Record = text.parse().unwrap();
    words.tell(
        &PlayedMove::all(record.last()).last().unwrap(),
        record.last(),
    )
}

#[test]
fn plurals_and_the_bars_own_words_are_right() {
    let (english, french) = (Words::default(), french());
    assert_eq!(
        [0, 1, 2].map(|count| english.holding(Game::Lcr, count)),
        ["0 chips", "1 chip", "2 chips"]
    );
    assert_eq!(
        [0, 1, 2].map(|count| french.holding(Game::Four21, count)),
        ["0 jeton", "1 jeton", "2 jetons"]
    );
    assert_eq!(
        told(english, "game = lcr; players = Ann, Bob, Cy; LC."),
        "Ann slides one over to Bob and feeds the pot one."
    );
    assert!(
        told(french, "game = 421; players = Ann, Bob; 221; 221").contains(
            "la nénette. Ann et Bob sont à égalité pour la meilleure figure\u{a0}: rampeau"
        )
    );
    assert_eq!(
        [
            say!(french, "phase-loading"),
            say!(french, "phase-unloading")
        ],
        ["Charge", "Décharge"]
    );
    assert_eq!(
        [
            english.money(150, "$"),
            french.money(150, "€"),
            french.percent(0.5, 1)
        ],
        ["$1.50", "1,50 €", "50,0\u{a0}%"]
    );
}

#[test]
fn how_to_play_follows_the_house_rules() {
    let text = |game: &str| {
        Words::default()
            .how_to_play(game.parse::<Variant>().unwrap())
            .join(" ")
    };
    assert!(text("zilch").contains(
        "is a Zilch: the turn's points are lost. Your third in a row also costs you 500"
    ));
    assert!(
        text("farkle").contains("Roll 6 dice")
            && text("farkle").contains("A run of all the dice scores 1500")
    );
    assert!(
        !text("blitz").contains("A run")
            && !text("lcr").contains("Wild")
            && text("lcr-wild").contains("1 = Wild")
    );
}

#[test]
fn every_moment_is_shouted_and_lines_vary() {
    for (file, shout) in [
        ("game = lcr; players = 4; CCC", "Last chip gone!"),
        ("game = lcr; players = 4; CCC; R..", "Back in!"),
        ("game = lcr; players = 3; CCC", "The final two!"),
        ("game = lcr-wild; players = 3; C..; WWW", "Jackpot!"),
        ("game = neighbor; players = 2; chips = 2; 1 4 4", ""),
        (
            "game = neighbor; players = 2; chips = 3; 1 1 4",
            "One to go!",
        ),
        ("game = blitz; players = 1; 1 1 1 5 5; keep", "Hot dice!"),
        (
            "game = zilch; players = 1; 1 1 1 2 3 4; keep; 2 3 4",
            "Big Zilch!",
        ),
        ("game = blitz; players = 2; 1000; 1500", "What a comeback!"),
        ("game = farkle; players = 2; 10000", "Last turns!"),
        ("game = 421; players = 2; 421", "421!"),
        ("game = 421; players = 2; 221", "Nénette!"),
        (
            "game = 421; players = 3; start = 1, 10, 10; 666; stop; 653; 652",
            "First to safety!",
        ),
    ] {
        let round = file.parse::<Record>().unwrap().last().clone();
        let beat = PlayedMove::all(&round).last().unwrap();
        assert_eq!(
            Words::default().shout(&beat, &round).unwrap_or_default(),
            shout
        );
        assert!(
            Language::all().all(|language| Words::new(language).tell(&beat, &round).len() > 10)
        );
    }
    for seats in 2..=6 {
        let round = format!("game = lcr; players = {seats}{}", "; ...".repeat(8 * seats))
            .parse::<Record>()
            .unwrap()
            .last()
            .clone();
        let own: BTreeSet<_> = PlayedMove::all(&round)
            .step_by(seats)
            .map(|beat| Words::default().tell(&beat, &round))
            .collect();
        assert!(own.len() > 1, "{seats}: {own:?}");
    }
}

#[test]
fn a_win_on_equal_scores_says_why() {
    let told = |last: &str| {
        told(
            Words::default(),
            &format!("game = ten-turns; players = 2; turns = 1; 500; {last}"),
        )
    };
    assert!(
        told("500").ends_with("Player 1 wins! Of equal scores, the earlier wins.")
            && told("450").ends_with("wins!")
    );
}
