//! Collects the scripts under `assets/`, so that a new one is served without being named anywhere.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");

    let folder = Path::new("assets");
    let mut names = Vec::new();
    find_scripts(folder, "", &mut names)?;
    // The edition is a hash of the files in order, so the order must not depend on the disk.
    names.sort();

    let mut scripts = Vec::new();
    for name in names {
        let source = fs::read_to_string(folder.join(&name))?;
        scripts.push((name, blank_comments(&source)));
    }

    // The debug form of a list of pairs of strings is a Rust expression.
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR for a build script");
    fs::write(
        Path::new(&out_dir).join("scripts.rs"),
        format!("{scripts:?}"),
    )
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

/// Empties the lines of `script` that hold only a comment, which would be a third of what a phone
/// downloads. The other lines keep their numbers, so a browser's errors still match the source.
///
/// This does not parse JavaScript, so no line inside a template literal may look like a comment.
fn blank_comments(script: &str) -> String {
    let mut served = String::new();
    let mut is_in_block = false;
    for line in script.lines() {
        let text = line.trim();
        if is_in_block || text == "/**" {
            is_in_block = !text.ends_with("*/");
        } else if !is_whole_comment(text) {
            served.push_str(line);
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
