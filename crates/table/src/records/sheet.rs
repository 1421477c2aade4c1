//! What people bring from elsewhere: a game file, or a spreadsheet's score sheet.

use std::borrow::Cow;

use dicecup_rules::{Cells, Date, Error, Reason, Record, Round, Variant};

use super::parse_if_given;
use crate::Refusal;

/// What a score sheet does not say itself.
#[derive(Clone, Debug, Default)]
pub struct SheetOptions {
    /// Its game. Without one, only a game file will do.
    pub variant: Option<Variant>,
    /// When it was played.
    pub date: Option<Date>,
    /// Whether its cells hold turns or running totals.
    cells: Option<Cells>,
}

impl SheetOptions {
    /// Reads the values of `game`, `totals` and `date`. One that is blank counts as not given.
    pub fn read(
        game: Option<&str>,
        totals: Option<&str>,
        date: Option<&str>,
    ) -> Result<SheetOptions, Refusal> {
        Ok(SheetOptions {
            variant: parse_if_given(game)?,
            cells: parse_if_given(totals)?,
            date: parse_if_given(date)?,
        })
    }

    /// The game file that `bytes` are, or that their score sheet makes.
    pub fn file<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>, Error> {
        Ok(match self.read_sheet(bytes)? {
            Some(round) => Cow::Owned(Record::new(round).to_string().into_bytes()),
            None => Cow::Borrowed(bytes),
        })
    }

    /// The round of the score sheet in `bytes`; `None` if they are to be read as a game file.
    pub(super) fn read_sheet(&self, bytes: &[u8]) -> Result<Option<Round>, Error> {
        let Some(variant) = self.variant else {
            return Ok(None);
        };
        if has_header(bytes) {
            return Ok(None);
        }
        let settings: Vec<_> = variant.rules.settings().collect();
        let settings = settings.iter().map(|(key, value)| (*key, value.as_str()));
        let mut round = Round::from_sheet(bytes, variant.name, settings, self.cells)?;
        round.notes_mut().date = self.date;
        Ok(Some(round))
    }
}

/// Whether `bytes` begin as a game file does, even if with a mistake.
fn has_header(bytes: &[u8]) -> bool {
    let Err(error) = Record::from_bytes_partly(bytes) else {
        return true;
    };
    !matches!(
        error.reason(),
        Reason::NoHeader | Reason::NoEqualsSign { .. } | Reason::HeaderWithoutGame
    )
}
