//! Every message is there in every language, and events read as sentences.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use dicecup_rules::{Detail, Due, Game, Reason, Record, Round, Setup, Values};
use dicecup_table::{PlayFor, PlayedMove, Stakes, Variant};
use dicecup_words::{Language, Medium, Words, say};
use fluent_syntax::{ast::Entry, parser::parse};

const LANGUAGES_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/languages");

fn french() -> Words {
    Words::new(Language::negotiate("fr").unwrap())
}

fn round_of(game_file: &str) -> Round {
    game_file.parse::<Record>().unwrap().last().clone()
}

fn tell_last_move(words: Words, game_file: &str) -> String {
    let round = round_of(game_file);
    let played = PlayedMove::all(&round).last().unwrap();
    words.tell(&played, &round)
}

/// Each message's key, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for &source in language.sources() {
        for entry in parse(source).unwrap().body {
            let Entry::Message(message) = entry else {
                continue;
            };
            // The syntax tree has no visitor, and its debug text shows the variables at any depth.
            let tree = format!("{:?}", message.value);
            let variables = tree
                .split("VariableReference { id: Identifier { name: \"")
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap().to_owned());
            messages.insert(message.id.name.to_owned(), variables.collect());
        }
    }
    messages
}

/// The English messages, with the reasons whose English the rules carry themselves.
fn english_messages_and_reasons() -> BTreeMap<String, BTreeSet<String>> {
    let mut english = messages(Language::default());
    for (name, text) in [Reason::ENGLISH, Detail::ENGLISH, Due::ENGLISH].concat() {
        let variables = text.split(['{', '}']).skip(1).step_by(2).map(str::to_owned);
        let earlier = english.insert(format!("reason-{name}"), variables.collect());
        assert_eq!(earlier, None, "{name} is said twice");
    }
    english
}

#[test]
fn every_folder_is_a_language_and_english_is_the_default() {
    let folders = fs::read_dir(LANGUAGES_FOLDER).unwrap();
    assert_eq!(Language::all().count(), folders.count());
    assert_eq!(Language::default().code(), "en");
    for language in Language::all() {
        assert_eq!(Language::negotiate(language.code()), Some(language));
    }
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = english_messages_and_reasons();
    assert_eq!(english["does-passed"].len(), 3);
    assert_eq!(english["reason-BadValue"].len(), 3);
    for language in Language::all().skip(1) {
        let code = language.code();
        let translated = messages(language);
        for key in english.keys() {
            assert!(translated.contains_key(key), "{code} lacks {key}");
        }
        for (key, variables) in &translated {
            assert!(english.contains_key(key), "only {code} has {key}");
            // One language may say with a reference what the other spells out.
            let is_reference = variables.is_empty() && key.starts_with("holding-");
            assert!(is_reference || *variables == english[key], "{code}: {key}");
        }
    }
}

#[test]
fn the_language_is_the_most_wanted_one_that_is_spoken() {
    for (wanted, expected) in [
        ("FR-ca", Some("fr")),
        ("fr;q=0, en", Some("en")),
        ("en;q=0.5, fr", Some("fr")),
        ("tlh, fr;q=0.1", Some("fr")),
        ("fr;q=0", None),
        ("C", None),
        ("", None),
    ] {
        let found = Language::negotiate(wanted).map(Language::code);
        assert_eq!(found, expected, "{wanted}");
    }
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
        assert_eq!(french().localize(english), typed);
        assert_eq!(french().anglicize(typed), english);
        assert_eq!(french().anglicize(english), english);
    }
    assert_eq!(french().anglicize("Prendre Rien"), "take Rien");
}

#[test]
fn every_game_and_house_rule_has_its_words() {
    let known = messages(Language::default());
    let assert_known = |key: String| assert!(known.contains_key(&key), "no message {key}");
    for game in Game::ALL {
        assert_known(format!("how-{game}"));
        assert_known(format!("rulings-{game}"));
        assert!(Words::default().holding(*game, 7).starts_with("7 "));
        for name in game.presets().chain([game.name()]) {
            assert_known(format!("game-{name}"));
            assert_known(format!("pitch-{name}"));
        }
        for rule in game.house_rules() {
            assert_known(format!("rule-{}", rule.key));
            assert_known(format!("help-{}", rule.key));
            if let Values::OneOf(values) = rule.values {
                for value in values {
                    assert_known(format!("value-{}-{value}", rule.key));
                }
            }
        }
    }
}

/// Each game's rules and pitch, and the telling of rounds in which chips or tokens are lost.
fn texts_about_stakes(words: Words) -> Vec<String> {
    let mut texts = Vec::new();
    for game in Game::ALL {
        texts.extend(words.how_to_play(*game));
        texts.push(say!(words, format!("pitch-{game}")).into());
    }
    for game_file in [
        "game = 421; players = Ann, Bob; tokens = 3; 421; 221",
        "game = 421; players = Ann, Bob; start = 10, 11; 421; stop; 653",
        "game = lcr; players = Ann, Bob; CCC",
        "game = lcr; players = Ann, Bob; LC.; C..; .; RC.; CC",
        "game = lcr; players = Ann, Bob; chips = 1; finish = dots; C; C",
        "game = lcr-wild; players = 3; C..; WWW",
        "game = neighbor; players = Ann, Bob; chips = 4; 1 4 5; 2 3 6; 1 1 1",
    ] {
        let round = round_of(game_file);
        for played in PlayedMove::all(&round) {
            texts.push(words.tell(&played, &round));
            texts.extend(words.shout(&played, &round));
        }
    }
    texts
}

/// Whether a word of `text` starts like a line of the `not-for-children.txt` of `language`.
fn is_unfit_for_children(text: &str, language: Language) -> bool {
    let path = format!(
        "{LANGUAGES_FOLDER}/{}/not-for-children.txt",
        language.code()
    );
    let list = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let text = text.to_lowercase();
    let starts_a_word =
        |index: usize| !text[..index].ends_with(|sign: char| sign.is_ascii_alphabetic());
    list.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .any(|line| {
            text.match_indices(line)
                .any(|(index, _)| starts_a_word(index))
        })
}

#[test]
fn children_hear_nothing_of_stakes_debts_or_drinks_in_any_language() {
    for language in Language::all() {
        let for_children = Words {
            children: true,
            ..Words::new(language)
        };
        for text in texts_about_stakes(for_children) {
            assert!(!is_unfit_for_children(&text, language), "{text}");
        }
        // A list that caught nothing in the adults' texts would prove nothing.
        let for_adults = texts_about_stakes(Words::new(language));
        let catches = |text: &String| is_unfit_for_children(text, language);
        assert!(for_adults.iter().any(catches), "{}", language.code());
    }
}

#[test]
fn plurals_and_each_languages_own_terms_are_right() {
    let english = Words::default();
    let french = french();
    assert_eq!(
        [0, 1, 2].map(|count| english.holding(Game::Lcr, count)),
        ["0 chips", "1 chip", "2 chips"]
    );
    assert_eq!(
        [0, 1, 2].map(|count| french.holding(Game::Four21, count)),
        ["0 jeton", "1 jeton", "2 jetons"]
    );
    assert_eq!(
        tell_last_move(english, "game = lcr; players = Ann, Bob, Cy; LC."),
        "Ann slides one over to Bob and feeds the pot one."
    );
    assert!(
        tell_last_move(french, "game = 421; players = Ann, Bob; 221; 221").contains(
            "la nénette. Ann et Bob sont à égalité pour la meilleure figure\u{a0}: rampeau"
        )
    );
    assert_eq!(say!(french, "phase-loading"), "Charge");
    assert_eq!(say!(french, "phase-unloading"), "Décharge");
    assert_eq!(english.money(150, "$"), "$1.50");
    assert_eq!(french.money(150, "€"), "1,50 €");
    assert_eq!(french.percent(0.5, 1), "50,0\u{a0}%");
}

#[test]
fn nobody_hears_of_chips_in_a_game_for_something_else() {
    let all_stakes = [
        Stakes::money(150, "€"),
        Stakes::of(PlayFor::Sweets),
        Stakes::of(PlayFor::Presents),
    ];
    for (language, stakes) in
        Language::all().flat_map(|language| all_stakes.map(|stakes| (language, stakes)))
    {
        let words = Words {
            stakes,
            ..Words::new(language)
        };
        for game_file in [
            "game = lcr; players = Ann, Bob; LC.; C..; .; RC.; CC",
            "game = lcr; players = Ann, Bob; chips = 1; finish = dots; C; C",
            "game = lcr-wild; players = Ann, Bob, Cy; CCC; WWW; W..; take Bob",
            "game = neighbor; players = Ann, Bob; chips = 4; 1 4 5; 2 3 6; 1 1 1",
        ] {
            let round = round_of(game_file);
            for played in PlayedMove::all(&round) {
                let shout = words.shout(&played, &round).unwrap_or_default();
                let text = (shout + &words.tell(&played, &round)).to_lowercase();
                let has_chips = ["chip", "jeton", "ficha"]
                    .iter()
                    .any(|word| text.contains(word));
                assert!(!has_chips, "{text}");
            }
        }
    }
    let for_money = Words {
        stakes: Stakes::money(150, "$"),
        ..Words::default()
    };
    let told = tell_last_move(for_money, "game = lcr; players = Ann, Bob; CCC");
    assert_eq!(told, "Ann feeds the pot $4.50. Bob wins $9!");
}

#[test]
fn how_to_play_follows_the_house_rules() {
    let says = |game: &str, text: &str| {
        let variant: Variant = game.parse().unwrap();
        let paragraphs = Words::default().how_to_play(variant);
        paragraphs.join(" ").contains(text)
    };
    assert!(says(
        "zilch",
        "is a Zilch: the turn's points are lost. Your third in a row also costs you 500"
    ));
    assert!(says("farkle", "Roll 6 dice"));
    assert!(says("farkle", "A run of all the dice scores 1500"));
    assert!(!says("blitz", "A run"));
    assert!(!says("lcr", "Wild"));
    assert!(says("lcr-wild", "1 = Wild"));
}

#[test]
fn every_moment_is_shouted() {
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
        (
            "game = blitz; players = 2; 1500; 500; 0; 1500",
            "What a comeback!",
        ),
        ("game = blitz; players = 2; 1000; 1500", ""),
        ("game = blitz; players = 2; start = 1000, 100; 0; 1500", ""),
        ("game = farkle; players = 2; 10000", "Last turns!"),
        ("game = 421; players = 2; 421", "421!"),
        ("game = 421; players = 2; 221", "Nénette!"),
        (
            "game = 421; players = 3; start = 1, 10, 10; 666; stop; 653; 652",
            "First to safety!",
        ),
    ] {
        let round = round_of(file);
        let played = PlayedMove::all(&round).last().unwrap();
        let found = Words::default().shout(&played, &round);
        assert_eq!(found.unwrap_or_default(), shout);
        for language in Language::all() {
            assert!(Words::new(language).tell(&played, &round).len() > 10);
        }
    }
}

#[test]
fn a_players_lines_vary_however_many_play() {
    for seats in 2..=6 {
        let eight_turns_each = "; ...".repeat(8 * seats);
        let round = round_of(&format!("game = lcr; players = {seats}{eight_turns_each}"));
        let lines_of_first_player: BTreeSet<String> = PlayedMove::all(&round)
            .step_by(seats)
            .map(|played| Words::default().tell(&played, &round))
            .collect();
        assert!(lines_of_first_player.len() > 1, "{seats} seats");
    }
}

#[test]
fn a_win_on_equal_scores_says_why() {
    let tell = |last_turn: &str| {
        let game_file = format!("game = ten-turns; players = 2; turns = 1; 500; {last_turn}");
        tell_last_move(Words::default(), &game_file)
    };
    assert!(tell("500").ends_with("Player 1 wins! Of equal scores, the earlier wins."));
    assert!(tell("450").ends_with("wins!"));
}
