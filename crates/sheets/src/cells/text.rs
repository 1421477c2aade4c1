//! CSV and pasted cells.

use dicecup_rules::typed;

use super::{Cell, Grids, Label, Value};
use crate::{Line, Problem};

/// What may stand between cells. Where several fit equally well, the later one is taken.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

/// How many bytes show which separator a text has.
const SAMPLE_BYTES: usize = 16 * 1024;

/// How the cells of a text are parted.
#[derive(Clone, Copy)]
struct Dialect {
    separator: char,
    /// Whether a cell that starts with a quote runs to the next one.
    has_quotes: bool,
}

/// One row of a text.
struct Record {
    /// Its number as a spreadsheet shows it.
    number: usize,
    fields: csv::StringRecord,
}

impl Record {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.fields.iter().map(Cell::from_text)
    }

    fn first_cell(&self) -> Cell {
        self.cells().next().unwrap_or_default()
    }
}

pub(super) fn read(bytes: &[u8], grids: &mut Grids) -> Result<(), Problem> {
    let text = typed::decode(bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let dialect = find_dialect(&text)?;

    let first_two: Vec<Record> = records(&text, dialect).take(2).collect();
    let mut shift = match first_two.as_slice() {
        [first, second] => usize::from(has_lost_its_corner(first, second)),
        _ => 0,
    };
    for record in records(&text, dialect) {
        for (column, cell) in (1 + shift..).zip(record.cells()) {
            grids.add(record.number, column, cell)?;
        }
        shift = 0;
    }
    grids.end_tab("")
}

/// The rows of `text` that are not empty.
fn records(text: &str, dialect: Dialect) -> impl Iterator<Item = Record> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(dialect.separator as u8)
        .quoting(dialect.has_quotes)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    std::iter::from_fn(move || {
        // The reader passes over empty lines, and they are rows too.
        let rest = &text.as_bytes()[reader.position().byte() as usize..];
        number += 1 + rest.iter().take_while(|&&byte| byte == b'\n').count();
        let mut fields = csv::StringRecord::new();
        let has_row = reader.read_record(&mut fields);
        let has_row = has_row.expect("it is UTF-8, in memory, and may have rows of any length");
        has_row.then_some(Record { number, fields })
    })
}

fn find_dialect(text: &str) -> Result<Dialect, Problem> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let separator = SEPARATORS.into_iter().max_by_key(|&sign| fit(sample, sign));
    let mut dialect = Dialect {
        separator: separator.expect("there are separators"),
        has_quotes: true,
    };
    let takes_in_rows = |record: &Record| {
        let mut fields = record.fields.iter();
        fields.any(|field| holds_rows(field, dialect.separator))
    };
    let Some(open) = records(text, dialect).find(takes_in_rows) else {
        return Ok(dialect);
    };
    if dialect.separator != '\t' {
        let line = Line::Row(open.number);
        return Err(Problem::OpenQuote { line });
    }
    // Spreadsheets copy a ditto mark as it is.
    dialect.has_quotes = false;
    Ok(dialect)
}

/// Whether a quoted `field` goes on over lines that have scores.
fn holds_rows(field: &str, separator: char) -> bool {
    field.lines().skip(1).any(|line| {
        let mut cells = line.split(separator).map(Cell::from_text);
        line.contains(separator) && cells.any(|cell| cell.is_numeric())
    })
}

/// How well a separator fits a text. The fields decide in order.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Whether it parts a row that has letters. A comma that parts only numbers groups digits.
    parts_words: bool,
    parted_rows: usize,
    numbers: usize,
}

fn fit(sample: &str, separator: char) -> Fit {
    let dialect = Dialect {
        separator,
        has_quotes: separator != '\t',
    };
    let mut fit = Fit::default();
    for record in records(sample, dialect) {
        let cells: Vec<Cell> = record.cells().filter(|cell| !cell.is_empty()).collect();
        fit.numbers += cells.iter().filter(|cell| cell.is_numeric()).count();
        if record.fields.len() > 1 {
            fit.parted_rows += 1;
            fit.parts_words |= cells.iter().any(|cell| !cell.is_numeric());
        }
    }
    if fit.parts_words { fit } else { Fit::default() }
}

/// Whether the empty cell before the `first` row is missing, as it is from a paste that was
/// trimmed: the `second` row is longer by a label that nothing in the first is the heading of.
fn has_lost_its_corner(first: &Record, second: &Record) -> bool {
    if second.fields.len() != first.fields.len() + 1 {
        return false;
    }
    let heading = first.first_cell();
    let label = second.first_cell();
    let is_row_label = label.count() == Some(1)
        || matches!(label.value, Value::Date(_) | Value::Label(Label::Total));
    let are_names_on_top = heading.is_name() && is_row_label;
    let are_names_beside = heading.count() == Some(1) && label.is_name();
    are_names_on_top || are_names_beside
}
