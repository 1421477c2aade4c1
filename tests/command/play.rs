//! `dicecup play` as a process, in a pipe.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use crate::common::{command, json, run};

fn play(args: &str, stdin: &str) -> String {
    let ran = run(
        &[&["play"], &args.split(' ').collect::<Vec<_>>()[..]].concat(),
        stdin,
    );
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    ran.out
}

/// These also pin the dice of `--seed`, which must be the same on every platform and in every release.
#[test]
fn golden_transcripts() {
    let games = [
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
    ];
    for (name, args) in games {
        insta::assert_snapshot!(name, play(&format!("{args} --seed 2"), ""));
    }
}

#[test]
fn a_referee_explains_slips_and_takes_them_back() {
    let typed = "350\n550\n0\nundo\n1 2 3\n1 5 3 5 2\nbnak\n5 5\n1 1 1\nhint\nb\nundo\nbank\n450\nhelp\n\nquit\n";
    insta::assert_snapshot!(play(
        "blitz --players Ann,Bob --first Ann --target 1200 --real-dice",
        typed
    ));
}

#[test]
fn french_play_has_no_english() {
    let typed = "aide\n350\n1 2\n1 5 3 5 2\nconseil\ngarder 3\ngardr\nmarquer\ngarder 1\nannuler\n\nabandonner\nnon\n";
    insta::assert_snapshot!(play(
        "blitz --players Anne --bots best --first Anne --real-dice --lang fr",
        typed
    ));
    let refusal = |args: &str| {
        run(
            &format!("play --lang fr {args}")
                .split(' ')
                .collect::<Vec<_>>(),
            "",
        )
        .err
        .replace('\u{a0}', " ")
    };
    assert_eq!(
        refusal("--from nulle-part"),
        "erreur : impossible de lire nulle-part : ce fichier ou ce dossier n’existe pas\n"
    );
    assert_eq!(
        refusal("lcr --players 2 --moves LL"),
        "erreur : coup 1 de --moves : Player 1 doit lancer 3 dés, et non 2\n"
    );
}

#[test]
fn with_no_arguments_it_asks() {
    let out = play("--seed 1", "chess\n3\nAnn, ann\nAnn\n9\n1\n\nquit\n");
    let wanted = [
        "is not a game",
        "two players are named",
        "from 1 to 5",
        "Help Your Neighbor (Ann and Casual bot)",
        ") Ann ",
    ];
    assert!(wanted.iter().all(|text| out.contains(text)), "{out}");
}

#[test]
fn enter_alone_plays_round_after_round() {
    for game in [
        "lcr-wild",
        "neighbor",
        "blitz --target 1000",
        "421 --tokens 5",
    ] {
        let out = play(
            &format!("{game} --players Ann --bots best --seed 4"),
            &"\n".repeat(400),
        );
        assert!(out.contains("Round 2") && out.contains("Tally"), "{game}");
    }
}

#[test]
fn virtual_dice_cannot_be_named_or_undone() {
    let out = play("neighbor --players 2 --seed 1", "1 1 1\n\nundo\n");
    assert!(
        out.contains("nobody can name their faces") && out.contains("nothing to take back"),
        "{out}"
    );
}

#[test]
fn without_a_seed_games_differ() {
    assert_ne!(
        play("neighbor --bots casual,casual", ""),
        play("neighbor --bots casual,casual", "")
    );
}

#[test]
fn a_resumed_game_is_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, parts] =
        ["whole", "parts"].map(|name| folder.path().join(name).display().to_string());
    let game = "blitz --players Ann --bots random --seed 7";
    play(&format!("{game} --save {whole}"), &"\n".repeat(12));
    play(&format!("{game} --save {parts}"), &"\n".repeat(5));
    play(
        &format!("--from {parts} --save {parts} --seed 7"),
        &"\n".repeat(7),
    );
    assert_eq!(
        fs::read_to_string(&whole).unwrap(),
        fs::read_to_string(parts).unwrap()
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_virtual_roll_cannot_be_undone_by_resuming_with_real_dice() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game").display().to_string();
    let undone = |rolls: &str| {
        fs::write(
            &file,
            format!(
                "game = blitz; players = Ann, Bob; first = Ann; rolls = {rolls}; 1 5 3 5 2; keep 1"
            ),
        )
        .unwrap();
        play(&format!("--from {file} --real-dice"), &"undo\n".repeat(3))
            .matches("Taken back")
            .count()
    };
    assert_eq!(undone("real"), 2);
    assert!(undone("virtual") < 2);
}

#[test]
fn a_kill_loses_no_move_that_was_told() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.dice").display().to_string();
    let args = [
        "play",
        "lcr",
        "--players",
        "Ann,Bob",
        "--real-dice",
        "--save",
        &file,
    ];
    let mut child = command()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_ref().unwrap().write_all(b"L C .\n").unwrap();
    assert!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().contains("the pot"))
    );
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(
        json(&["replay", &file], "")["rounds"][0]["holdings"],
        serde_json::json!([1, 4])
    );
}

#[test]
fn saving_destroys_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (file, typed) = (
        folder.path().join("notes").display().to_string(),
        "# Gran's rules\ngame = lcr\nplayers = 2\n",
    );
    fs::write(&file, typed).unwrap();
    let ran = run(&["play", "lcr", "--players", "2", "--save", &file], "");
    assert!(
        ran.code == 1
            && ran.err.contains("exists already")
            && fs::read_to_string(&file).unwrap() == typed
    );
    play(&format!("--from {file} --save {file}"), "\n");
    assert_eq!(fs::read_to_string(format!("{file}.bak")).unwrap(), typed);
}

#[test]
fn house_rules_come_from_a_header() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("house.dice").display().to_string();
    fs::write(&file, "game = lcr\nchips = 7\nfirst = Ann\n").unwrap();
    assert!(
        play(&format!("--from {file} --players Ann --bots casual"), "")
            .contains("Casual bot: 7 chips")
    );
    fs::write(&file, "game = lcr\nplayers = Ann, Bob\nfirst = Bob\n").unwrap();
    assert!(play(&format!("--from {file} --bots casual"), "").contains("Bob: Enter rolls"));
}
