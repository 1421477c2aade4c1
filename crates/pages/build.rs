//! Lists the scripts under `assets/`, so that a new one is served without being named anywhere.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");

    let mut names = Vec::new();
    find_scripts(Path::new("assets"), "", &mut names)?;
    // The edition is a hash of the files in order, so the order must not depend on the disk.
    names.sort();

    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR for a build script");
    let list = format!("scripts!{names:?}");
    fs::write(Path::new(&out_dir).join("scripts.rs"), list)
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
