//! Lists the folders of `languages` and their files, so that a new language needs no code.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// The default language, which `Language::default` expects to come first.
const DEFAULT_LANGUAGE: &str = "en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let languages = Path::new("languages");
    let mut codes = names_in(languages)?;
    codes.sort_by_key(|code| code != DEFAULT_LANGUAGE);

    // This is the value of `FOLDERS` in src/language.rs.
    let mut source = String::from("&[\n");
    for code in codes {
        source += &format!("Folder {{ code: {code:?}, sources: &[\n");
        for name in names_in(&languages.join(&code))? {
            if name.ends_with(".ftl") {
                let path = format!("/languages/{code}/{name}");
                source +=
                    &format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})),\n");
            }
        }
        source += "] },\n";
    }
    source += "]\n";

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out_dir.join("languages.rs"), source)
}

/// The names in `folder`, sorted, without hidden ones.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().display().to_string();
        if !name.starts_with('.') {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
