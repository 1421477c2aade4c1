//! Running the built command, and the case files of `tests/cases`.
#![allow(dead_code, reason = "each test binary uses a part")]

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

/// What a run of the command gave.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The command, in English whatever the machine's locale.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dicecup"));
    command
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .env_remove("DICECUP_LANG")
        .env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Ran {
    let mut child = command()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    // The command may rightly stop reading early.
    let writer = std::thread::spawn(move || drop(pipe.write_all(&bytes)));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().expect("not killed"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// The output of a run with `--json`, which must succeed.
pub fn json(args: &[&str], stdin: impl AsRef<[u8]>) -> Value {
    let ran = run(&[args, &["--json"]].concat(), stdin);
    assert_eq!(ran.code, 0, "{args:?}: {}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

/// Asserts that `got` has all that `want` has, with fractions `within` a tolerance.
pub fn assert_includes(got: &Value, want: &Value, within: f64, at: &str) {
    match (got, want) {
        (Value::Object(_), Value::Object(want)) => {
            want.iter().for_each(|(key, want)| {
                assert_includes(&got[key], want, within, &format!("{at}.{key}"))
            });
        }
        (Value::Array(got), Value::Array(want)) if got.len() == want.len() => {
            got.iter()
                .zip(want)
                .for_each(|(got, want)| assert_includes(got, want, within, at));
        }
        (Value::Number(got), Value::Number(want)) if want.is_f64() => {
            assert!(
                (got.as_f64().unwrap() - want.as_f64().unwrap()).abs() <= within,
                "{at}: {got} is not {want}"
            );
        }
        _ => assert_eq!(got, want, "{at}"),
    }
}

/// Runs a case file. A case has `args`, perhaps `stdin` in an `encoding`, and one of: `expect`, a part of the JSON
/// output; `chances`, by move; `refused`, words that the error holds.
pub fn check_cases(file: &str) {
    let cases: Vec<Value> = serde_json::from_str(file).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let (name, within) = (
            case["name"].as_str().unwrap(),
            case["within"].as_f64().unwrap_or(0.0),
        );
        let args: Vec<&str> = case["args"]
            .as_array()
            .unwrap()
            .iter()
            .map(|arg| arg.as_str().unwrap())
            .collect();
        let text = case["stdin"].as_str().unwrap_or_default();
        let stdin: Vec<u8> = match case["encoding"].as_str() {
            Some("utf-16") => format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            Some(_) => text
                .chars()
                .map(|sign| u8::try_from(sign).unwrap())
                .collect(),
            None => text.into(),
        };
        if let Some(words) = case["refused"].as_array() {
            let ran = run(&args, stdin);
            let has = |word: &Value| {
                ran.err
                    .to_lowercase()
                    .contains(&word.as_str().unwrap().to_lowercase())
            };
            assert!(ran.code == 1 && words.iter().all(has), "{name}: {ran:?}");
        } else if let Some(chances) = case["chances"].as_object() {
            let choices = json(&args, stdin)["choices"].as_array().unwrap().clone();
            let listed = choices.iter().map(|choice| {
                (
                    choice["move"].as_str().unwrap().to_owned(),
                    choice["chance"].clone(),
                )
            });
            assert_eq!(choices.len(), chances.len(), "{name}");
            assert_includes(
                &Value::Object(listed.collect()),
                &case["chances"],
                within,
                name,
            );
        } else {
            assert!(case["expect"].is_object(), "{name} expects nothing");
            assert_includes(&json(&args, stdin), &case["expect"], within, name);
        }
    }
}
