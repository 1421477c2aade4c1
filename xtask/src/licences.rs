//! The licences of all the code in a build.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path, process::Command};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::output;

fn is_licence(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_uppercase();
    path.is_file()
        && ["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE"]
            .iter()
            .any(|start| name.starts_with(start))
}

/// Each crate that `package` is built from for `target`, and then each distinct text of a licence with its crates.
pub fn notices(package: &str, target: &str) -> Result<String> {
    let tree = [
        "tree",
        "--locked",
        "--edges=normal,no-proc-macro",
        "--prefix=none",
        "--package",
        package,
        "--target",
        target,
    ];
    let tree = output(Command::new("cargo").args(tree))?;
    let metadata = output(Command::new("cargo").args([
        "metadata",
        "--locked",
        "--format-version=1",
        "--filter-platform",
        target,
    ]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let (mut notices, mut texts) = (
        String::from("dicecup is made of these crates, under these licences.\n\n"),
        BTreeMap::<_, Vec<_>>::new(),
    );
    for known in metadata["packages"]
        .as_array()
        .context("cargo lists no packages")?
    {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| known[key].as_str().unwrap_or_default());
        if !tree
            .lines()
            .any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]))
        {
            continue;
        }
        writeln!(notices, "{name} {version}: {licence}")?;
        let folder = if known["source"].is_null() {
            Path::new(".")
        } else {
            Path::new(manifest).parent().context("no folder")?
        };
        for file in fs::read_dir(folder)?
            .flatten()
            .map(|file| file.path())
            .filter(|path| is_licence(path))
        {
            texts
                .entry(
                    String::from_utf8_lossy(&fs::read(file)?)
                        .trim()
                        .replace('\r', ""),
                )
                .or_default()
                .push(name);
        }
    }
    for (text, names) in texts {
        write!(notices, "\n\n======== {}\n\n{text}\n", names.join(", "))?;
    }
    Ok(notices)
}
