//! What people bring from elsewhere: a game file, or a spreadsheet's score sheet.

use std::borrow::Cow;

use dicecup_rules::{Cells, Date, Error, Reason, Record, Round};

use crate::{Refusal, Variant};

/// What a score sheet does not say itself.
#[derive(Clone, Debug, Default)]
pub struct SheetOptions {
    /// Its game. Without one, only a game file will do.
    pub variant: Option<Variant>,
    /// When it was played.
    pub date: Option<Date>,
    cells: Option<Cells>,
}

impl SheetOptions {
    /// Reads `game`, `totals` and `date`. One that is empty counts as not given.
    pub fn read(given: [Option<&str>; 3]) -> Result<SheetOptions, Refusal> {
        let [game, totals, date] = given.map(|text| text.filter(|text| !text.trim().is_empty()));
        Ok(SheetOptions {
            variant: game.map(str::parse).transpose()?,
            cells: totals.map(str::parse).transpose()?,
            date: date.map(str::parse).transpose()?,
        })
    }

    /// The game file that `bytes` are, or that their score sheet makes.
    pub fn file<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>, Error> {
        let has_no_header = |error: Error| {
            matches!(
                error.reason(),
                Reason::NoHeader | Reason::NoEqualsSign { .. } | Reason::HeaderWithoutGame
            )
        };
        let Some(variant) = self
            .variant
            .filter(|_| Record::from_bytes_partly(bytes).is_err_and(has_no_header))
        else {
            return Ok(bytes.into());
        };
        let settings: Vec<_> = variant.rules.settings().collect();
        let settings = settings.iter().map(|(key, value)| (*key, value.as_str()));
        let mut round = Round::from_sheet(bytes, variant.name, settings, self.cells)?;
        round.notes_mut().date = self.date;
        Ok(Record::new(round).to_string().into_bytes().into())
    }
}
