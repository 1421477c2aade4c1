//! Setups that are built from values, beside those that are read from text.

use dicecup_rules::{
    Error, First, Game, Name, Record, Rolls, Round, Rules, RulesFile, Seat, Setup, Variant,
};

fn names(list: &str) -> Vec<Name> {
    list.split(", ").map(|name| name.parse().unwrap()).collect()
}

fn seat(number: usize) -> First {
    First::Seat(Seat::from_index(number - 1))
}

fn lcr_from_parts(players: &str, first: usize, start: &[u32]) -> Result<Setup, Error> {
    Setup::from_parts(
        Game::Lcr.into(),
        names(players),
        Some(seat(first)),
        Some(start.to_vec()),
    )
}

fn lcr_from_text(players: &str, first: usize, start: &[u32]) -> Result<Setup, Error> {
    let start: Vec<String> = start.iter().map(u32::to_string).collect();
    let settings = [
        ("players", players.to_owned()),
        ("first", first.to_string()),
        ("start", start.join(", ")),
    ];
    Setup::new("lcr", settings)
}

#[test]
fn values_and_text_give_the_same_setup() {
    let setup = lcr_from_parts("Ann, Bob", 2, &[1, 4]).unwrap();
    assert_eq!(setup, lcr_from_text("Ann, Bob", 2, &[1, 4]).unwrap());
    for name in Game::names() {
        let numbered = Setup::numbered(name.parse().unwrap(), 3).unwrap();
        assert_eq!(numbered, Setup::new(name, [("players", "3")]).unwrap());
    }
}

#[test]
fn values_and_text_are_refused_alike() {
    let cases: [(&str, usize, &[u32]); 5] = [
        ("Ann", 1, &[3]),
        ("Ann, ANN", 1, &[3, 3]),
        ("Ann, Bob", 3, &[3, 3]),
        ("Ann, Bob", 1, &[3, 3, 3]),
        ("Ann, Bob", 1, &[3, 0]),
    ];
    for (players, first, start) in cases {
        assert_eq!(
            lcr_from_parts(players, first, start).unwrap_err(),
            lcr_from_text(players, first, start).unwrap_err()
        );
    }
}

#[test]
fn a_wrong_value_in_a_field_of_the_rules_is_refused() {
    let mut blitz = dicecup_rules::blitz::Rules::default();
    blitz.dice = 9;
    let error = Setup::numbered(Rules::Blitz(blitz).into(), 2).unwrap_err();
    assert_eq!(
        error.to_string(),
        "dice cannot be \"9\"; expected a number from 5 to 6"
    );
}

#[test]
fn a_variant_is_checked_without_players() {
    assert!(Variant::new("blitz", [("target", "500")]).is_ok());
    let error = Variant::new("blitz", [("target", "300")]).unwrap_err();
    assert!(
        error.to_string().starts_with("opening cannot be 500"),
        "{error}"
    );
    assert!(Variant::new("blitz", [("chips", "3")]).is_err());
}

#[test]
fn the_following_round_moves_the_first_turn_on() {
    let record: Record =
        "game = lcr; players = Ann, Bob; chips = 1; finish = dots; date = 2026-03-08; C; C"
            .parse()
            .unwrap();
    let round = record.last();
    let variant = Variant::from(round.rules_left());
    let next = round
        .following_with(variant, names("Cy, Ann, Bob"), None, None)
        .unwrap();
    assert_eq!(next.setup().first(), seat(3));
    assert_eq!(next.position().pot(), 2);
    assert_eq!(next.notes().date, round.notes().date);
    assert!(
        round
            .following_with(variant, Vec::new(), None, None)
            .is_err()
    );
}

#[test]
fn two_players_can_swap_names_but_not_share_one() {
    let players = names("Ann, Bob");
    let [ann, bob] = &players[..] else {
        unreachable!()
    };
    let mut round = Round::new(lcr_from_parts("Ann, Bob, Cy", 1, &[1, 2, 3]).unwrap());

    round.rename_all([(ann, bob), (bob, ann)]).unwrap();
    assert_eq!(
        round.setup(),
        &lcr_from_parts("Bob, Ann, Cy", 1, &[1, 2, 3]).unwrap()
    );

    assert!(round.rename(ann, bob).is_err());
    assert_eq!(round.players(), names("Bob, Ann, Cy"));
}

#[test]
fn a_file_of_house_rules_needs_no_players() {
    let text = b"Ours\ngame = lcr\nchips = 5\nfirst = Ann\nstart = 1 2 3\nrolls = real";
    let file = RulesFile::from_bytes(text).unwrap().unwrap();
    assert_eq!(file.variant, Variant::new("lcr", [("chips", "5")]).unwrap());
    assert_eq!(file.first.as_deref(), Some("Ann"));
    assert_eq!(file.start, Some(vec![1, 2, 3]));
    assert_eq!(file.rolls, Some(Rolls::Real));

    let written = RulesFile::write(file.variant);
    let read_back = RulesFile::from_bytes(written.as_bytes()).unwrap().unwrap();
    assert_eq!(read_back.variant, file.variant);
}

#[test]
fn a_file_of_house_rules_is_checked_and_told_from_a_game() {
    for fault in ["chips = 0", "first = 41", "start = 0, 0", "date = soon"] {
        let text = format!("game = lcr\n{fault}");
        let error = RulesFile::from_bytes(text.as_bytes()).unwrap_err();
        assert_eq!(error.line(), Some(2), "{error}");
    }
    for other in ["game = lcr\nplayers = 2", "game = lcr\nC C C", "A title"] {
        assert_eq!(RulesFile::from_bytes(other.as_bytes()), Ok(None));
    }
}

#[test]
fn a_header_tells_its_variant_though_its_players_do_not_fit() {
    let header = "game = lcr\nplayers = Ann\nfirst = Bob\nchips = 5";
    let variant = Variant::new("lcr", [("chips", "5")]).unwrap();
    assert_eq!(Record::header_variant(header.as_bytes()), Some(variant));
    for more in ["C C C", "pot = lots", "format = 2"] {
        let text = format!("{header}\n{more}");
        assert_eq!(Record::header_variant(text.as_bytes()), None, "{more}");
    }
}

#[test]
fn a_ladder_is_read_as_people_write_it_and_a_wrong_figure_is_named() {
    let read = |text: &str| Setup::new("421", [("players", "2"), ("ladder", text)]);
    for text in [
        "421 8, 111 7",
        "421:8 111:7",
        "421 8 111 7",
        "4 2 1 = 8, 1 1 1 7,",
    ] {
        let ladder = read(text).unwrap().rules().get("ladder");
        assert_eq!(ladder.as_deref(), Some("421:8, 111:7"), "{text}");
    }
    for (text, ending) in [
        ("421 8, 117 7, 611 6", "in place of \"117 7\""),
        ("421:8 111:0", "in place of \"111:0\""),
        ("421 8 111", "in place of \"111\""),
        ("421:8, 111:7, 124:6", "but 421 comes twice"),
    ] {
        let refusal = read(text).unwrap_err().to_string();
        assert!(refusal.ends_with(ending), "{refusal}");
    }
}
