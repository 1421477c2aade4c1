//! Collects the scripts under `assets/`, so that a new one is served without being named anywhere,
//! and makes them and the style sheets smaller.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR for a build script");
    let out_dir = Path::new(&out_dir);

    let folder = Path::new("assets");
    let mut names = Vec::new();
    find_scripts(folder, "", &mut names)?;
    // The edition is a hash of the files in order, so the order must not depend on the disk.
    names.sort();

    let mut scripts = Vec::new();
    for name in names {
        let source = fs::read_to_string(folder.join(&name))?;
        scripts.push((name, shrink(&source)));
    }
    // The debug form of a list of pairs of strings is a Rust expression.
    fs::write(out_dir.join("scripts.rs"), format!("{scripts:?}"))?;

    for entry in fs::read_dir(folder.join("styles"))? {
        let entry = entry?;
        let source = fs::read_to_string(entry.path())?;
        fs::write(out_dir.join(entry.file_name()), shrink(&source))?;
    }
    Ok(())
}

/// Adds the name of each script in `folder` and its subfolders to `names`, after `prefix`.
fn find_scripts(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            find_scripts(&entry.path(), &format!("{name}/"), names)?;
        } else if name.ends_with(".js") {
            names.push(name);
        }
    }
    Ok(())
}

/// Leaves out the indentation of `source`, and the lines that hold only a comment, which would be a
/// third of what a phone downloads. Each line keeps its number, so a browser's errors still match.
///
/// This parses nothing, so a template literal must not span lines.
fn shrink(source: &str) -> String {
    let mut served = String::new();
    let mut is_in_block = false;
    for line in source.lines() {
        let text = line.trim();
        let opens_block = text.starts_with("/*") && !text.contains("*/");
        if is_in_block || opens_block {
            is_in_block = !text.ends_with("*/");
        } else if !is_whole_comment(text) {
            served.push_str(text);
        }
        served.push('\n');
    }
    served
}

/// Whether `text` is one complete comment, with no code after it.
fn is_whole_comment(text: &str) -> bool {
    if text.starts_with("//") {
        return true;
    }
    text.starts_with("/*") && matches!(text.split_once("*/"), Some((_comment, "")))
}
