//! Running the built command, and the case files of `tests/cases`.
#![allow(dead_code, reason = "each test binary uses a part")]

use std::{
    io::{ErrorKind, Write},
    process::{Command, Stdio},
    thread,
};

use serde_json::{Map, Value};

/// What a run of the command gave.
#[derive(Debug)]
pub struct Ran {
    /// The exit status.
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

/// Runs the command with `args` to its end, with `stdin` as its input.
pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Ran {
    let mut child = command()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    // The input is written from a thread, or both sides could wait on a full pipe.
    let mut pipe = child.stdin.take().unwrap();
    let input = stdin.as_ref().to_vec();
    let writer = thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    if let Err(error) = writer.join().unwrap() {
        // The command may rightly stop reading early.
        assert_eq!(error.kind(), ErrorKind::BrokenPipe);
    }

    Ran {
        code: output.status.code().expect("not killed"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The output of a run with `--json`, which must succeed.
pub fn json(args: &[&str], stdin: impl AsRef<[u8]>) -> Value {
    let ran = run(&[args, &["--json"]].concat(), stdin);
    assert_eq!(ran.code, 0, "{args:?}: {}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

/// Asserts that `got` has all that `want` has. A number with a fraction may be off by `within`.
/// `at` names the value in the message of a failure.
pub fn assert_includes(got: &Value, want: &Value, within: f64, at: &str) {
    match (got, want) {
        (Value::Object(_), Value::Object(want)) => {
            for (key, want) in want {
                assert_includes(&got[key], want, within, &format!("{at}.{key}"));
            }
        }
        (Value::Array(got), Value::Array(want)) if got.len() == want.len() => {
            for (got, want) in got.iter().zip(want) {
                assert_includes(got, want, within, at);
            }
        }
        (Value::Number(got), Value::Number(want)) if want.is_f64() => {
            let difference = got.as_f64().unwrap() - want.as_f64().unwrap();
            assert!(difference.abs() <= within, "{at}: {got} is not {want}");
        }
        _ => assert_eq!(got, want, "{at}"),
    }
}

/// One case of a case file. It has one of `refused`, `chances` and `expect`.
#[derive(serde::Deserialize)]
struct Case {
    name: String,
    args: Vec<String>,
    #[serde(default)]
    stdin: String,
    /// How `stdin` is encoded: `utf-16`, or else a byte for each character. Without it, as UTF-8.
    encoding: Option<String>,
    /// Words that the error must hold.
    refused: Option<Vec<String>>,
    /// The chance of every choice, by its move.
    chances: Option<Map<String, Value>>,
    /// A part of the JSON output.
    expect: Option<Map<String, Value>>,
    /// How far a number with a fraction may be off.
    #[serde(default)]
    within: f64,
}

/// Runs every case of a case file, whose text is `file`.
pub fn check_cases(file: &str) {
    let cases: Vec<Case> = serde_json::from_str(file).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        case.check();
    }
}

impl Case {
    fn check(&self) {
        let name = &self.name;
        let args: Vec<&str> = self.args.iter().map(String::as_str).collect();
        let stdin = self.encoded_stdin();
        if let Some(words) = &self.refused {
            let ran = run(&args, stdin);
            assert_eq!(ran.code, 1, "{name}: {ran:?}");
            let error = ran.err.to_lowercase();
            for word in words {
                assert!(error.contains(&word.to_lowercase()), "{name}: {ran:?}");
            }
        } else if let Some(want) = &self.chances {
            let advice = json(&args, stdin);
            let choices = advice["choices"].as_array().unwrap();
            assert_eq!(choices.len(), want.len(), "{name}");
            let mut got = Map::new();
            for choice in choices {
                let text = choice["move"].as_str().unwrap();
                got.insert(text.to_owned(), choice["chance"].clone());
            }
            assert_includes(&got.into(), &want.clone().into(), self.within, name);
        } else if let Some(want) = &self.expect {
            assert_includes(&json(&args, stdin), &want.clone().into(), self.within, name);
        } else {
            panic!("{name} expects nothing");
        }
    }

    fn encoded_stdin(&self) -> Vec<u8> {
        match self.encoding.as_deref() {
            None => self.stdin.clone().into_bytes(),
            Some("utf-16") => utf16(&self.stdin),
            Some(_) => {
                let characters = self.stdin.chars();
                characters.map(|c| u8::try_from(c).unwrap()).collect()
            }
        }
    }
}

/// `text` as Windows saves "Unicode": little-endian UTF-16 after a byte-order mark.
pub fn utf16(text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
