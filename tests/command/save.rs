//! `dicecup play --save`: the file is always whole, and nothing else is harmed.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::json;

use crate::{
    common::{command, json},
    play::{enter, play},
    support::{Folder, args, assert_contains, refusal},
};

const GAME: &str = "blitz --players Ann --bots random --seed 7";

fn read(file: &str) -> String {
    fs::read_to_string(file).unwrap()
}

/// Starts a game that is saved to `file`, and plays a few moves.
fn start(file: &str) {
    play(&format!("{GAME} --save {file}"), &enter(5));
}

/// Plays on for a few moves in `file`.
fn resume(file: &str) {
    play(&format!("--from {file} --save {file} --seed 7"), &enter(7));
}

#[test]
fn a_resumed_game_is_the_same_game() {
    let folder = Folder::new();
    let whole = folder.file("whole");
    play(&format!("{GAME} --save {whole}"), &enter(12));

    let parts = folder.file("parts");
    start(&parts);
    resume(&parts);
    assert_eq!(read(&whole), read(&parts));
    assert_eq!(folder.names(), ["parts", "whole"]);
}

#[test]
fn a_kill_loses_no_move_that_was_told() {
    let folder = Folder::new();
    let file = folder.file("game.dice");
    let mut child = command()
        .args(args("play lcr --players Ann,Bob --real-dice"))
        .args(["--save", &file])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_ref().unwrap().write_all(b"L C .\n").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("the pot")));
    child.kill().unwrap();
    child.wait().unwrap();

    let replay = json(&["replay", &file], "");
    assert_eq!(replay["rounds"][0]["holdings"], json!([1, 4]));
}

#[test]
fn saving_destroys_nothing() {
    let folder = Folder::new();
    let file = folder.file("notes");
    let typed = "# Gran's rules\ngame = lcr\nplayers = 2\n";
    fs::write(&file, typed).unwrap();

    let error = refusal(&format!("play lcr --players 2 --save {file}"), "");
    assert_contains(&error, "exists already");
    assert_eq!(read(&file), typed);

    play(&format!("--from {file} --save {file}"), "\n");
    assert_eq!(read(&format!("{file}.bak")), typed);
}

#[test]
fn a_file_may_be_named_without_its_folder() {
    let folder = Folder::new();
    let ran = command()
        .args(args(&format!("play {GAME} --save game.dice")))
        .current_dir(folder.file(""))
        .output()
        .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    assert_eq!(folder.names(), ["game.dice"]);
}

#[test]
fn a_missing_folder_is_reported_with_the_name_that_was_given() {
    let folder = Folder::new();
    let file = folder.file("missing/game.dice");
    let error = refusal(&format!("play {GAME} --save {file}"), "");
    assert_contains(&error, &file);
    assert!(!error.contains("game.dice.tmp"), "{error}");
    assert!(folder.names().is_empty());
}

/// A file that was written in place could be found half written.
#[test]
fn a_save_replaces_the_file_and_never_writes_into_it() {
    let folder = Folder::new();
    let file = folder.file("game.dice");
    start(&file);
    let before = read(&file);
    let old_file = folder.file("hard-link");
    fs::hard_link(&file, &old_file).unwrap();

    resume(&file);
    assert_ne!(read(&file), before);
    assert_eq!(read(&old_file), before);
}

#[cfg(unix)]
mod unix {
    use std::{
        fs::Permissions,
        os::unix::fs::{PermissionsExt, symlink},
    };

    use super::*;

    fn mode(file: &str) -> u32 {
        fs::metadata(file).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_new_file_has_the_permissions_of_any_other() {
        let folder = Folder::new();
        let ordinary = folder.file("ordinary");
        fs::write(&ordinary, "").unwrap();
        let file = folder.file("game.dice");
        start(&file);
        assert_eq!(mode(&file), mode(&ordinary));
    }

    #[test]
    fn a_file_keeps_its_permissions() {
        for wanted in [0o600, 0o664] {
            let folder = Folder::new();
            let file = folder.file("game.dice");
            start(&file);
            fs::set_permissions(&file, Permissions::from_mode(wanted)).unwrap();
            resume(&file);
            assert_eq!(mode(&file), wanted);
        }
    }

    #[test]
    fn a_symbolic_link_stays_and_its_target_is_saved() {
        let folder = Folder::new();
        let target = folder.file("game.dice");
        start(&target);
        let before = read(&target);
        let elsewhere = Folder::new();
        let link = elsewhere.file("link");
        symlink(&target, &link).unwrap();

        resume(&link);
        assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
        assert!(read(&target).len() > before.len());
        assert_eq!(folder.names(), ["game.dice"]);
        assert_eq!(elsewhere.names(), ["link"]);
    }
}
