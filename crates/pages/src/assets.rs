//! The styles, scripts and drawings.

use std::sync::LazyLock;

use dicecup_table::fair::sha256;

macro_rules! asset {
    ($($name:literal),+) => { concat!($(include_str!(concat!("../assets/", $name))),+) };
}

macro_rules! scripts {
    ($($name:literal),+) => { [$(($name, asset!($name))),+] };
}

const STYLE: &str = asset!(
    "colours.css",
    "base.css",
    "pieces.css",
    "pages.css",
    "odds.css",
    "table.css",
    "seats.css",
    "felt.css",
    "dock.css",
    "sheet.css",
    "party.css",
    "records.css",
    "children.css"
);

const SCRIPTS: &[(&str, &str)] = &scripts!(
    "main.js",
    "api.js",
    "calls.js",
    "card.js",
    "choosing.js",
    "contest.js",
    "copy.js",
    "dom.js",
    "endings.js",
    "fair.js",
    "forms.js",
    "home.js",
    "keypad.js",
    "link.js",
    "mend.js",
    "motion.js",
    "notice.js",
    "odds.js",
    "panel.js",
    "paper.js",
    "party.js",
    "progress.js",
    "recent.js",
    "records.js",
    "review.js",
    "saved.js",
    "seating.js",
    "setup.js",
    "sha256.js",
    "sound.js",
    "switches.js",
    "table.js",
    "taps.js",
    "timers.js",
    "trainer.js"
);

/// Each file's name and text.
pub fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    SCRIPTS
        .iter()
        .copied()
        .chain([("style.css", STYLE), ("icon.svg", asset!("icon.svg"))])
}

/// It changes with any of the files, so they can be cached for good.
pub static EDITION: LazyLock<String> =
    LazyLock::new(|| sha256(&files().map(|(_, text)| text).collect::<String>())[..10].to_owned());

/// The drawings, which each page carries so that no die waits for its face.
pub(crate) const ART: &str = asset!("art.svg");
