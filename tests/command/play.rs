//! `dicecup play` as a process, in a pipe.

use std::fs;

use crate::support::{Folder, assert_contains, output, refusal};

/// What `dicecup play` prints with these `flags`, when it is given the lines that are `typed`.
#[track_caller]
pub fn play(flags: &str, typed: &str) -> String {
    output(&format!("play {flags}"), typed)
}

/// Enter, pressed this many `times`.
pub fn enter(times: usize) -> String {
    "\n".repeat(times)
}

/// These also pin the dice of `--seed`, which must be the same on every platform and in every
/// release.
#[test]
fn golden_transcripts() {
    for (name, flags) in [
        (
            "lcr",
            "lcr-wild --chips 2 --finish dots --bots casual,random,casual",
        ),
        (
            "neighbor",
            "neighbor --chips 3 --safe-turns --first roll --bots casual,casual,casual",
        ),
        (
            "blitz",
            "blitz --target 1000 --final-round --bots casual,bank-at-300",
        ),
        ("421", "421 --tokens 5 --bots casual,random,casual"),
        (
            "421-french",
            "421 --tokens 5 --bots casual,casual --lang fr",
        ),
    ] {
        insta::assert_snapshot!(name, play(&format!("{flags} --seed 2"), ""));
    }
}

#[test]
fn a_referee_explains_slips_and_takes_them_back() {
    let flags = "blitz --players Ann,Bob --first Ann --target 1200 --real-dice";
    let typed = "350\n550\n0\nundo\n1 2 3\n1 5 3 5 2\nbnak\n5 5\n1 1 1\nhint\nb\nundo\nbank\n450\n\
                 help\n\nquit\n";
    insta::assert_snapshot!(play(flags, typed));
}

#[test]
fn french_play_has_no_english() {
    let flags = "blitz --players Anne --bots best --first Anne --real-dice --lang fr";
    let typed = "aide\n350\n1 2\n1 5 3 5 2\nconseil\ngarder 3\ngardr\nmarquer\ngarder 1\nannuler\n\
                 \nabandonner\nnon\n";
    insta::assert_snapshot!(play(flags, typed));

    let french_refusal = |flags: &str| {
        let error = refusal(&format!("play --lang fr {flags}"), "");
        error.replace('\u{a0}', " ")
    };
    assert_eq!(
        french_refusal("--from nulle-part"),
        "erreur : impossible de lire nulle-part : ce fichier ou ce dossier n’existe pas\n"
    );
    assert_eq!(
        french_refusal("lcr --players 2 --moves LL"),
        "erreur : coup 1 de --moves : Player 1 doit lancer 3 dés, et non 2\n"
    );
}

#[test]
fn with_no_arguments_it_asks() {
    let out = play("--seed 1", "chess\n3\nAnn, ann\nAnn\n9\n1\n\nquit\n");
    assert_contains(&out, "is not a game");
    assert_contains(&out, "two players are named");
    assert_contains(&out, "from 1 to 5");
    assert_contains(&out, "Help Your Neighbor (Ann and Casual bot)");
    assert_contains(&out, ") Ann ");
}

#[test]
fn enter_alone_plays_round_after_round() {
    for game in [
        "lcr-wild",
        "neighbor",
        "blitz --target 1000",
        "421 --tokens 5",
    ] {
        let flags = format!("{game} --players Ann --bots best --seed 4");
        let out = play(&flags, &enter(400));
        assert_contains(&out, "Round 2");
        assert_contains(&out, "Tally");
    }
}

#[test]
fn virtual_dice_cannot_be_named_or_undone() {
    let out = play("neighbor --players 2 --seed 1", "1 1 1\n\nundo\n");
    assert_contains(&out, "nobody can name their faces");
    assert_contains(&out, "nothing to take back");
}

#[test]
fn without_a_seed_games_differ() {
    let flags = "neighbor --bots casual,casual";
    assert_ne!(play(flags, ""), play(flags, ""));
}

#[test]
fn a_virtual_roll_cannot_be_undone_by_resuming_with_real_dice() {
    let folder = Folder::new();
    let file = folder.file("game");
    let moves_undone = |rolls: &str| {
        let header = format!("game = blitz; players = Ann, Bob; first = Ann; rolls = {rolls}");
        fs::write(&file, format!("{header}; 1 5 3 5 2; keep 1")).unwrap();
        let out = play(&format!("--from {file} --real-dice"), &"undo\n".repeat(3));
        out.matches("Taken back").count()
    };
    assert_eq!(moves_undone("real"), 2);
    assert!(moves_undone("virtual") < 2);
}

/// What is printed before the first move of a game from a file with this `header`.
fn play_from_header(header: &str, flags: &str) -> String {
    let folder = Folder::new();
    let file = folder.file("house.dice");
    fs::write(&file, header).unwrap();
    play(&format!("--from {file} {flags}"), "")
}

#[test]
fn house_rules_come_from_a_header() {
    let header = "game = lcr\nchips = 7\nfirst = Ann\n";
    let out = play_from_header(header, "--players Ann --bots casual");
    assert_contains(&out, "Casual bot: 7 chips");
}

#[test]
fn bots_that_join_a_header_leave_who_starts() {
    let header = "game = lcr\nplayers = Ann, Bob\nfirst = Bob\n";
    let out = play_from_header(header, "--bots casual");
    assert_contains(&out, "Bob: Enter rolls");
}

#[test]
fn players_who_are_replaced_need_not_fit_the_game() {
    let header = "game = lcr\nplayers = Ann\nchips = 7\n";
    let out = play_from_header(header, "--players Bob,Cy");
    assert_contains(&out, "Cy: 7 chips");
}
