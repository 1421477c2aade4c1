//! Lists the folders of `languages`, so that a new language needs no code.

use std::{env, fs, io, path::Path};

fn names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names: Vec<_> = fs::read_dir(folder)?
        .map(|file| Ok(file?.file_name().display().to_string()))
        .collect::<io::Result<_>>()?;
    names.retain(|name| !name.starts_with('.'));
    // English comes first, since it is the default.
    names.sort_by_key(|name| (name != "en", name.clone()));
    Ok(names)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut list = String::new();
    for code in names(Path::new("languages"))? {
        let files = names(&Path::new("languages").join(&code))?
            .into_iter()
            .filter(|name| name.ends_with(".ftl"));
        let include = |name| {
            format!(
                r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{code}/{name}")),"#
            )
        };
        list += &format!("({code:?}, &[{}]),", files.map(include).collect::<String>());
    }
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs"),
        format!("&[{list}]"),
    )
}
