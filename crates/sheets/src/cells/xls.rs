//! The workbooks of Excel before 2007.
//!
//! Any number of their cells can name one long text, and the library copies it for each. So what
//! that comes to is counted first.

use std::{
    collections::VecDeque,
    io::{Cursor, Read},
};

use calamine::{Xls, XlsError, XlsOptions};

use super::{
    Grids,
    workbook::{add_tabs, unreadable},
};
use crate::{Limit, Problem, limits::Meter};

pub(super) const SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

// The kinds of record that matter here.
const BEGIN: usize = 0x0809;
const END: usize = 0x000a;
const TAB: usize = 0x0085;
const SHARED_TEXTS: usize = 0x00fc;
const CONTINUE: usize = 0x003c;
const SHARED_TEXT_CELL: usize = 0x00fd;

// The flags of a shared text.
const IS_WIDE: usize = 0x01;
const HAS_PHONETICS: usize = 0x04;
const HAS_STYLES: usize = 0x08;

pub(super) fn read(bytes: &[u8], grids: &mut Grids) -> Result<(), Problem> {
    check_size(&workbook_stream(bytes)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = Limit::Cells.most();
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(workbook) => add_tabs(workbook, grids),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Problem::TooLarge(Limit::Cells)),
        Err(error) => Err(unreadable(error)),
    }
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let name = if file.is_stream("Workbook") {
        "Workbook"
    } else {
        "Book"
    };
    let stream = file.open_stream(name).map_err(unreadable)?;
    let mut records = Vec::new();
    let mut limited = stream.take(Limit::Unpacked.most() as u64 + 1);
    limited.read_to_end(&mut records).map_err(unreadable)?;
    Limit::Unpacked.check(records.len())?;
    Ok(records)
}

struct Record<'a> {
    kind: usize,
    data: &'a [u8],
}

/// The number whose bytes, the lowest first, are `length` of `data` from `start`.
fn number_at(data: &[u8], start: usize, length: usize) -> Option<usize> {
    let bytes = data.get(start..start + length)?.iter().rev();
    Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// The records with which `stream` starts, up to the end of their tab or of the common part.
fn records(mut stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    // A chart within a tab has a beginning and an end of its own.
    let mut depth: usize = 0;
    std::iter::from_fn(move || {
        let kind = number_at(stream, 0, 2)?;
        let length = number_at(stream, 2, 2)?;
        let (data, rest) = stream[4..].split_at_checked(length)?;
        stream = rest;
        match kind {
            BEGIN => depth += 1,
            END if depth <= 1 => return None,
            END => depth -= 1,
            _ => {}
        }
        Some(Record { kind, data })
    })
}

/// Refuses a `stream` that is past the limits once each cell has its own text.
fn check_size(stream: &[u8]) -> Result<(), Problem> {
    let mut tab_starts = Vec::new();
    let mut texts = Pieces::default();
    let mut is_in_texts = false;
    for record in records(stream) {
        if record.kind == SHARED_TEXTS {
            texts.pieces.clear();
        }
        is_in_texts = record.kind == SHARED_TEXTS || (is_in_texts && record.kind == CONTINUE);
        if is_in_texts {
            texts.pieces.push_back(record.data);
        } else if record.kind == TAB {
            tab_starts.extend(number_at(record.data, 0, 4));
        }
    }
    Limit::Tabs.check(tab_starts.len())?;

    // Two counts stand before the first text.
    texts.skip(8);
    let lengths: Vec<usize> = std::iter::from_fn(|| texts.skip_text()).collect();
    let mut meter = Meter::new(Limit::Unpacked);
    for start in tab_starts {
        for record in records(stream.get(start..).unwrap_or_default()) {
            meter.add(4 + record.data.len())?;
            if record.kind == SHARED_TEXT_CELL {
                let index = number_at(record.data, 6, 4).ok_or(Problem::Unreadable)?;
                meter.add(*lengths.get(index).ok_or(Problem::Unreadable)?)?;
            }
        }
    }
    Ok(())
}

/// What is left of the shared texts, which run over several records.
#[derive(Default)]
struct Pieces<'a> {
    pieces: VecDeque<&'a [u8]>,
}

impl Pieces<'_> {
    fn skip(&mut self, mut count: usize) {
        while let Some(piece) = self.pieces.front_mut() {
            if count <= piece.len() {
                *piece = &piece[count..];
                return;
            }
            count -= piece.len();
            self.pieces.pop_front();
        }
    }

    /// Takes a number of `length` bytes, which is never parted between records.
    fn number(&mut self, length: usize) -> Option<usize> {
        while self.pieces.front()?.is_empty() {
            self.pieces.pop_front();
        }
        let number = number_at(self.pieces.front()?, 0, length)?;
        self.skip(length);
        Some(number)
    }

    /// Passes one text, and gives the number of its characters.
    fn skip_text(&mut self) -> Option<usize> {
        let length = self.number(2)?;
        let mut flags = self.number(1)?;
        let mut trailer: usize = 0;
        if flags & HAS_STYLES != 0 {
            trailer = 4 * self.number(2)?;
        }
        if flags & HAS_PHONETICS != 0 {
            trailer = trailer.saturating_add(self.number(4)?);
        }

        let mut left = length;
        loop {
            let width = if flags & IS_WIDE != 0 { 2 } else { 1 };
            let here = left.min(self.pieces.front()?.len() / width);
            self.skip(here * width);
            left -= here;
            if left == 0 {
                self.skip(trailer);
                return Some(length);
            }
            // Characters that go on in the next record say again how wide they are.
            self.pieces.pop_front();
            flags = self.number(1)?;
        }
    }
}
