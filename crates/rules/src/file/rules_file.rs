//! A game file that holds house rules and nobody to play them.

use super::{Notes, Record, Rolls, decode, read};
use crate::{Error, Variant, settings::Settings};

/// A game file that is one header without `players`, such as a family's house rules.
///
/// ```
/// # use dicecup_rules::RulesFile;
/// let file = RulesFile::from_bytes(b"game = lcr\nchips = 5\nfirst = Ann")?.unwrap();
/// assert_eq!(file.variant.rules.get("chips").as_deref(), Some("5"));
/// assert_eq!(file.first.as_deref(), Some("Ann"));
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesFile {
    /// The game and its house rules.
    pub variant: Variant,
    /// Who starts, as it was typed. Once the players are known,
    /// [`Setup::read_first`](crate::Setup::read_first) reads it.
    pub first: Option<String>,
    /// What each seat starts with, if the file says.
    pub start: Option<Vec<i64>>,
    /// Whose dice to play with, if the file says.
    pub rolls: Option<Rolls>,
}

impl RulesFile {
    /// Reads a file that is one header without `players`. Any other file gives `None`, and is for
    /// [`Record::from_bytes`] to read or refuse.
    pub fn from_bytes(bytes: &[u8]) -> Result<Option<RulesFile>, Error> {
        if bytes.len() > Record::MAX_BYTES {
            return Ok(None);
        }
        let text = decode::text(bytes);
        let Some(header) = read::lone_header(&text) else {
            return Ok(None);
        };
        if header.has("players") {
            return Ok(None);
        }

        let named = header.variant()?;
        let settings = header.settings(named.rules.game())?;
        match RulesFile::from_settings(named, &settings) {
            Ok(file) => Ok(Some(file)),
            Err(error) => Err(header.blame(error)),
        }
    }

    /// The text of a file that holds `variant` and nothing else.
    pub fn write(variant: Variant) -> String {
        let mut text = format!("game = {}\n", variant.name);
        for (key, value) in variant.rules.settings() {
            text += &format!("{key} = {value}\n");
        }
        text
    }

    /// Reads `settings` over the rules of the game or preset that the file has `named`.
    fn from_settings(named: Variant, settings: &Settings) -> Result<RulesFile, Error> {
        let variant = named.with_settings(settings)?;
        let first = settings.get("first");
        if let Some(text) = first {
            variant.check_first(text)?;
        }
        let start = match settings.get("start") {
            Some(text) => Some(variant.read_start(text)?),
            None => None,
        };
        // The other notes are checked, but belong to no round yet.
        let mut notes = Notes::default();
        notes.read(settings, None)?;
        let states_rolls = settings.get("rolls").is_some();
        Ok(RulesFile {
            variant,
            first: first.map(str::to_owned),
            start,
            rolls: states_rolls.then_some(notes.rolls),
        })
    }
}
