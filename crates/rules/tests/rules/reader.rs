//! Game files as people type and save them.

use dicecup_rules::{Name, Record, Round, Setup};
use proptest::{prelude::*, test_runner::RngSeed};

const CLEAN: &str = "\
game = blitz
players = Zoé, Mary Ann
first = Zoé
target = 10000
start = 1000, 0
final-round = true

Zoé: 1 5 3 5 2
Zoé: bank 1 5 5
Mary Ann: score 1050
";

/// A title with lines that come close to settings.
const TITLE: &str = "\
=== Friday night ===
Game 1: the rematch
Dice 2026
Start: 8 pm
First night
25/12/2026

format = 1
";

fn read(text: &str) -> Record {
    Record::from_bytes(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text}"))
}

#[test]
fn every_way_of_typing_it_reads_the_same() {
    let changes = [
        ("\n", "\r"),
        ("\n", "\r\n\r\n"),
        ("\n", " # a note; with = signs\n\t"),
        (" ", "\u{a0}"),
        (" = ", "="),
        ("é", "e\u{301}"),
        ("game", &format!("{TITLE}game")),
        ("Zoé, Mary Ann", "“Zoé”, “Mary Ann”"),
        ("Zoé, Mary Ann", "\"Zoé,  Mary Ann\""),
        ("Zoé, Mary Ann", "Zoé,Mary Ann,"),
        ("first = Zoé", "FIRST = 'ZOÉ'"),
        ("first = Zoé", "first = 1"),
        ("10000", "10\u{202f}000"),
        ("10000", "\"10,000\""),
        ("1000, 0", "1,000, 0"),
        ("1000, 0", "1000 0"),
        ("final-round = true", "Final_Round = ON"),
        ("final-round = true", "final round = yes"),
        ("1 5 3 5 2", "⚀⚄⚂⚄⚁"),
        ("1 5 3 5 2", "1-5-3-5-2"),
        ("1 5 3 5 2", "１５３５２"),
        ("\nZoé: bank 1 5 5", "; Bank 551"),
        ("bank 1 5 5", "bank"),
        ("Mary Ann: score 1050", "2: SCORE 1 050"),
    ];
    let clean_form = read(CLEAN).to_string();
    for (from, to) in changes {
        assert_eq!(
            read(&CLEAN.replace(from, to)).to_string(),
            clean_form,
            "{to:?}"
        );
    }
}

#[test]
fn a_stored_title_that_looks_like_a_setting_stays_a_title() {
    for title in [
        "Turns 10",
        "Minimum: 300",
        "Date: 2026-03-08",
        "Game: zilch",
    ] {
        assert_eq!(
            read(&format!("{title}\n{CLEAN}")).rounds(),
            read(CLEAN).rounds()
        );
    }
}

#[test]
fn lcr_dice_read_as_signs_and_words() {
    let written = |dice: &str| {
        let record = read(&format!("game = lcr; players = 2; {dice}"));
        record.last().moves()[0].to_string()
    };
    for dice in ["L * •", "left, Centre, dot", "lc.", "4 c 1"] {
        assert_eq!(written(dice), "4 5 1");
    }
    assert_eq!(written("…"), "1 1 1");
}

#[test]
fn errors_name_the_line_the_fault_and_what_was_expected() {
    let cases = [
        (
            "game = blitz\nplayers = Ann\n15352\nbank",
            "line 4: Ann needs 500 to get on the board, and has 200; expected keep 1 5 5",
        ),
        (
            "gme = lcr\nplayers = 2",
            "line 1: there is no key \"gme\"; did you mean game?",
        ),
        (
            "chps = 2\ngame = lcr\nplayers = 2",
            "line 1: lcr has no key \"chps\"; did you mean chips?",
        ),
        (
            "game = blizt",
            "line 1: \"blizt\" is not a game; did you mean blitz?",
        ),
        (
            "game = lcr\nplayers = Ann, Bob\nAn: ...",
            "line 3: \"An\" is not a player; did you mean Ann?",
        ),
        (
            "game = blitz\nplayers = 1\n11123\nbnak",
            "line 4: \"bnak\" is not a move; did you mean bank?",
        ),
        (
            "game = lcr\nplayers = 2\nchips = 2\nChips = 2",
            "line 4: chips is given twice",
        ),
        (
            "game = lcr\ngame = lcr\nplayers = 2",
            "line 2: game is given twice",
        ),
        (
            "chips 5\ngame = lcr\nplayers = 2",
            "line 1: \"chips 5\" needs an equals sign",
        ),
        (
            "chps: 5\ngame = lcr\nplayers = 2",
            "line 1: \"chps: 5\" needs an equals sign; expected chips =",
        ),
        (
            "finish dots\ngame = lcr\nplayers = 2",
            "line 1: \"finish dots\" needs an equals sign",
        ),
        (
            "game = lcr\nplayers: Ann, Bob",
            "line 2: \"players: Ann, Bob\" needs an equals sign",
        ),
        (
            "game = lcr\nplayers = 2\n...\nchips = 2",
            "line 4: \"chips\" comes after the first move",
        ),
        (
            "game = lcr\nplayers = 2\n...\ngame = lcr",
            "line 4: the round before is not over",
        ),
        (
            "game = lcr\nplayers = 2\nstart = 3, 0",
            "line 3: this start is impossible: the round is already over",
        ),
        (
            "game = lcr\nplayers = 2\nstart = 3",
            "line 3: start cannot be \"3\"; expected 2 numbers",
        ),
        (
            "game = lcr-wild\nplayers = 2\nfaces = LLCCRR",
            "line 3: wild needs a dot",
        ),
        ("game = lcr\nplayers = 2\nW..", "line 3: no die shows \"w\""),
        (
            "game = blitz\nplayers = 2\ntarget = 300",
            "line 3: opening cannot be 500",
        ),
        (
            "game = blitz\nplayers = 2\ntarget = 5025",
            "line 3: target cannot be \"5025\"; expected a multiple of 50",
        ),
        (
            "game = blitz\nplayers = 1\nrolls = virtual\nscore 500",
            "line 4: a whole turn can be entered only with real dice",
        ),
        (
            "game = blitz\nplayers = 1\n12234\nkeep\nscore 500",
            "line 5: Player 1 is in mid-turn",
        ),
        (
            "game = blitz\nplayers = 1\nkeep = all\n15234\nkeep 1",
            "line 5: Player 1 must set aside every scoring die",
        ),
        (
            "game = 421\nplayers = 2\nstart = 20, 2",
            "line 3: this start is impossible: that makes 22 tokens",
        ),
        (
            "game = 421\nplayers = 2\nbots = bank-at-300",
            "line 3: bank-at-300 plays only blitz",
        ),
        (
            "game = lcr\nplayers = 2\n\u{1b}[2J",
            "line 3: no die shows \"\\u{1b}\"",
        ),
        ("Just a title", "line 1: there is no game here"),
    ];
    for (text, wanted) in cases {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(wanted), "{error}");
    }
}

#[test]
fn names_are_checked_and_compared_as_people_would() {
    let name = |text: &str| text.parse::<Name>();
    for bad in [
        "",
        " ",
        "42",
        "٤٢",
        "a,b",
        "a:b",
        "a#",
        "\"Ann\"",
        "a\nb",
        "a\tb",
        "a\n",
        "a\u{202e}b",
        "\u{200b}",
        &"x".repeat(25),
    ] {
        assert!(name(bad).is_err(), "{bad:?}");
    }
    for good in ["李", "O'Neil", "R2", "👩‍👩‍👧", "<b>", &"é".repeat(24)] {
        assert_eq!(name(good).unwrap().as_str(), good);
    }
    assert_eq!(name("Straße").unwrap(), name("STRASSE").unwrap());
    assert_eq!(name("Zoé").unwrap(), name("zoe\u{301}").unwrap());
    assert_ne!(name("Zoé"), name("Zoe"));
}

#[test]
fn a_name_is_the_same_once_written() {
    for name in ["+4", "Bob\u{200b}", "\u{200b} Bob"] {
        let setup = Setup::new("blitz", [("players", name)]).unwrap();
        assert_eq!(setup.players(), [name.parse().unwrap()]);
        let round = Round::new(setup);
        let text = Record::new(round.clone()).to_string();
        assert_eq!(read(&text).last(), &round);
    }
}

#[test]
fn a_header_takes_changes_only_while_the_file_has_no_moves() {
    let header = b"game = lcr\nplayers = Ann, Bob\nfirst = Bob\nstart = 1, 2\nchips = 5";
    let changed = Record::from_bytes_with(header, &[("players", "3")], &[("chips", "9")]).unwrap();
    assert_eq!(changed.last().position().holdings(), [5, 5, 5]);

    let played = [&header[..], b"\n.."].concat();
    let error = Record::from_bytes_with(&played, &[("chips", "2")], &[]).unwrap_err();
    assert!(error.to_string().contains("has moves"), "{error}");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let error = Record::from_bytes(&vec![b' '; Record::MAX_BYTES + 1]).unwrap_err();
    assert!(error.to_string().contains("128 MiB"), "{error}");
}

/// `bytes` may be refused, but whatever reads must be written in a form that reads back the same.
fn assert_refused_or_round_trips(bytes: &[u8]) {
    if let Ok(record) = Record::from_bytes(bytes) {
        assert_eq!(read(&record.to_string()).rounds(), record.rounds());
    }
}

/// A pattern for a few characters that might stray into a file.
const LITTER: &str = "[ -~é⚀“”\n\u{a0}]{0,4}";

/// A pattern for a header, followed by up to six lines that look like settings or moves.
const LIKELY_FILE: &str = "game = (lcr-wild|neighbor|farkle|421)\nplayers = [1-3]\n\
    (((chips|pot|first|start|bots|tokens) = [0-9, ]{1,4}|game = lcr|[1-6]{1,6}\
    |(keep|bank|take|score) [0-6]{0,3}|stop|blitz|abandon)\n){0,6}";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(421),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_bytes_cause_a_panic(bytes: Vec<u8>) {
        assert_refused_or_round_trips(&bytes);
    }

    #[test]
    fn no_damage_to_a_file_causes_a_panic(
        start in 0..CLEAN.len(),
        bytes_cut in 0..4usize,
        litter in LITTER,
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        let end = (start + bytes_cut).min(bytes.len());
        bytes.splice(start..end, litter.bytes());
        assert_refused_or_round_trips(&bytes);
    }

    #[test]
    fn no_run_of_likely_lines_causes_a_panic(text in LIKELY_FILE) {
        assert_refused_or_round_trips(text.as_bytes());
    }
}
