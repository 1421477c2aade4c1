//! The styles, scripts and drawings, embedded in the program.
//!
//! The files are in the crate's `assets` folder:
//!
//! | Path | Holds |
//! |---|---|
//! | `main.js` | What every page runs. It then loads the page's own module. |
//! | `link.js` | The connection to the tables. The app replaces this one file with its own. |
//! | `pages/` | One module for each page, named by the document's `data-page`. |
//! | `table/` | The parts of a table: sending moves, the keypad, layout, motion and sound. |
//! | `memory/` | Everything that the device stores. |
//! | `helpers/` | What several pages share: the document, forms and calls to the API. |
//! | `styles/` | The style sheets, which are served joined as `style.css`. |

use std::sync::LazyLock;

use dicecup_table::fair::sha256;

/// The text of the file with the given name in the `assets` folder.
macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../assets/", $name))
    };
}

/// The style sheet with the given name, as the build script has shrunk it.
macro_rules! style {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

/// The name and text of every script, which the build script collects from the folder.
const SCRIPTS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/scripts.rs"));

/// The style sheets, listed by hand because their order matters: a later rule wins.
const STYLE: &str = concat!(
    style!("colours.css"),
    style!("base.css"),
    style!("pieces.css"),
    style!("pages.css"),
    style!("home.css"),
    style!("odds.css"),
    style!("table.css"),
    style!("seats.css"),
    style!("felt.css"),
    style!("dock.css"),
    style!("sheet.css"),
    style!("party.css"),
    style!("podium.css"),
    style!("records.css"),
    style!("contest.css"),
    style!("copies.css"),
    style!("preview.css"),
    style!("alone.css"),
    style!("children.css"),
    style!("stage.css"),
);

/// The drawings, which each page carries so that no die waits for its face.
pub(crate) const ART: &str = asset!("art.svg");

/// The number of hex digits in an edition.
const EDITION_LENGTH: usize = 10;

/// A short hash of all the files. It is part of their addresses, so they can be cached for good.
pub static EDITION: LazyLock<String> = LazyLock::new(|| {
    let all_text: String = files().map(|(_name, text)| text).collect();
    sha256(&all_text)[..EDITION_LENGTH].to_owned()
});

/// The name and text of each file that is served. A name may contain `/`, as `pages/home.js` does.
pub fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let others = [("style.css", STYLE), ("icon.svg", asset!("icon.svg"))];
    SCRIPTS.iter().copied().chain(others)
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn every_style_sheet_is_served() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/styles");
        for entry in fs::read_dir(folder).unwrap() {
            let name = entry.unwrap().file_name();
            let text = fs::read_to_string(Path::new(env!("OUT_DIR")).join(&name)).unwrap();
            assert!(STYLE.contains(&text), "{} is not listed", name.display());
        }
    }

    #[test]
    fn a_script_is_served_under_its_path_without_comments_and_with_its_line_numbers() {
        let (_name, served) = files()
            .find(|(name, _text)| *name == "helpers/dom.js")
            .unwrap();
        let source = asset!("helpers/dom.js");
        assert_eq!(served.lines().count(), source.lines().count());
        for (served_line, line) in served.lines().zip(source.lines()) {
            let is_comment = line.trim_start().starts_with(['/', '*']);
            assert_eq!(served_line, if is_comment { "" } else { line.trim() });
        }
    }
}
