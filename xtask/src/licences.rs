//! The licences of all the code in a build.

use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{read, run};

/// How the names of licence files start, in upper case.
const LICENCE_FILE_NAMES: &[&str] = &["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE"];

/// A crate that goes into a build.
struct Crate {
    name: String,
    version: String,
    /// The licence's SPDX expression, such as `MIT OR Apache-2.0`.
    licence: String,
    /// The folder that holds its licence files.
    folder: PathBuf,
}

/// Lists each crate that `package` is built from for `target`, and then each distinct text of a
/// licence with the crates that use it.
pub fn notices(package: &str, target: &str) -> Result<String> {
    let crates = crates_in_build(package, target)?;

    let mut notices = String::from("dicecup is made of these crates, under these licences.\n\n");
    let mut users_by_text: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for used in &crates {
        writeln!(notices, "{} {}: {}", used.name, used.version, used.licence)?;
        for text in licence_texts(&used.folder)? {
            users_by_text.entry(text).or_default().push(&used.name);
        }
    }
    for (text, users) in users_by_text {
        write!(notices, "\n\n======== {}\n\n{text}\n", users.join(", "))?;
    }
    Ok(notices)
}

/// The crates whose code ends up in `package` when it is built for `target`.
fn crates_in_build(package: &str, target: &str) -> Result<Vec<Crate>> {
    // Only `cargo tree` knows what one package uses, and only `cargo metadata` knows the licences.
    let tree = run(Command::new("cargo")
        .args(["tree", "--locked", "--prefix=none"])
        .arg("--edges=normal,no-proc-macro")
        .args(["--package", package, "--target", target]))?;
    let metadata = run(Command::new("cargo")
        .args(["metadata", "--locked", "--format-version=1"])
        .args(["--filter-platform", target]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"]
        .as_array()
        .context("cargo lists no packages")?;

    let mut crates = Vec::new();
    for package in packages {
        let candidate = Crate::from_metadata(package)?;
        if candidate.is_in_tree(&tree) {
            crates.push(candidate);
        }
    }
    Ok(crates)
}

impl Crate {
    /// Reads one `package` of the output of `cargo metadata`.
    fn from_metadata(package: &Value) -> Result<Crate> {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        // The workspace's own crates share the licence files at its root.
        let is_in_workspace = package["source"].is_null();
        let folder = if is_in_workspace {
            Path::new(".")
        } else {
            let manifest = Path::new(field("manifest_path"));
            manifest.parent().context("a manifest has no folder")?
        };
        Ok(Crate {
            name: field("name").to_owned(),
            version: field("version").to_owned(),
            licence: field("license").to_owned(),
            folder: folder.to_owned(),
        })
    }

    /// Whether `tree`, the output of `cargo tree`, has a line for this crate.
    fn is_in_tree(&self, tree: &str) -> bool {
        let version = format!("v{}", self.version);
        tree.lines().any(|line| {
            let mut words = line.split(' ');
            words.next() == Some(&self.name) && words.next() == Some(&version)
        })
    }
}

/// The text of each licence file in `folder`, tidied so that copies of one text are equal.
fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_licence = LICENCE_FILE_NAMES
            .iter()
            .any(|start| name.starts_with(start));
        if is_licence && entry.path().is_file() {
            let bytes = read(entry.path())?;
            texts.push(String::from_utf8_lossy(&bytes).trim().replace('\r', ""));
        }
    }
    Ok(texts)
}
