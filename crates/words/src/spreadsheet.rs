//! The form of CSV that a reader's spreadsheet expects.

use crate::{Language, Words, language::wanted_tags, say};

/// The signs that a spreadsheet expects in CSV. They go by the country as well as the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CsvSigns {
    /// What stands between two cells.
    pub separator: u8,
    /// What stands before the decimals of a number.
    pub decimal_mark: char,
}

const POINT: CsvSigns = CsvSigns {
    separator: b',',
    decimal_mark: '.',
};

const COMMA: CsvSigns = CsvSigns {
    separator: b';',
    decimal_mark: ',',
};

const SWISS: CsvSigns = CsvSigns {
    separator: b';',
    decimal_mark: '.',
};

/// A language, the regions in which it has another decimal mark than usual, and their signs. The
/// regions are those of CLDR 48.
const EXCEPTIONS: [(&str, &str, CsvSigns); 3] = [
    ("de", "CH LI", SWISS),
    (
        "en",
        "AT BE CZ DE DK EE ES FI FR GE HU ID IT LT LV NL NO PL PT RO SE SI SK UA ZA",
        COMMA,
    ),
    ("es", "419 BR BZ CU DO GT HN MX NI PA PE PR SV US", POINT),
];

impl CsvSigns {
    /// The signs of the first region that `wanted` names for `language`, if they are unusual.
    pub(crate) fn of_region(language: Language, wanted: &str) -> Option<CsvSigns> {
        let region = wanted_tags(wanted)
            .into_iter()
            .filter(|tag| tag.language == language.code())
            .find_map(|tag| tag.region)?;
        for (code, regions, signs) in EXCEPTIONS {
            if code == language.code() && regions.split(' ').any(|listed| region == listed) {
                return Some(signs);
            }
        }
        None
    }
}

impl Words {
    /// The signs that the reader's spreadsheet expects.
    pub fn csv_signs(self) -> CsvSigns {
        match self.regional_csv_signs {
            Some(signs) => signs,
            None if say!(self, "decimal-mark") == "," => COMMA,
            None => POINT,
        }
    }
}
