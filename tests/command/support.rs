//! Running the command from a line of text, and checking what it printed.

use std::fs;

use tempfile::TempDir;

use crate::common::run;

/// The arguments on a command `line`, which are parted by spaces.
pub fn args(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The output of a run that must succeed, and print nothing on standard error.
#[track_caller]
pub fn output(line: &str, stdin: &str) -> String {
    let ran = run(&args(line), stdin);
    assert_eq!(ran.err, "", "{line}");
    assert_eq!(ran.code, 0, "{line}");
    ran.out
}

/// The error of a run that must refuse its input.
#[track_caller]
pub fn refusal(line: &str, stdin: &str) -> String {
    let ran = run(&args(line), stdin);
    assert_eq!(ran.code, 1, "{line}: {ran:?}");
    ran.err
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// A temporary folder, which is removed with this.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    /// The path of a file called `name` in it.
    pub fn file(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    /// The names of its files, in order.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.0).unwrap() {
            names.push(entry.unwrap().file_name().into_string().unwrap());
        }
        names.sort();
        names
    }
}
