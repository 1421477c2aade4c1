//! What the kinds of workbook share: their cells, and the archive that two of them come in.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{Data, Reader};
use zip::ZipArchive;

use super::{Cell, Grids, ods, xlsx};
use crate::{Limit, Problem, limits::Meter};

pub(super) const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The last day that a spreadsheet knows, counted from its first.
const LAST_DAY: f64 = 2_958_465.0;

/// The refusal for any error of a library. Their messages speak of records and tags, which would
/// help nobody to mend the file.
pub(super) fn unreadable<E>(_error: E) -> Problem {
    Problem::Unreadable
}

/// Reads an .xlsx or an .ods.
pub(super) fn read_zipped(bytes: &[u8], grids: &mut Grids) -> Result<(), Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sizes = measure_parts(&mut archive)?;
    match archive.by_name(ods::CONTENT) {
        Ok(content) => {
            ods::check_size(content)?;
            ods::read(bytes, grids)
        }
        Err(_) => xlsx::read(bytes, sizes, grids),
    }
}

/// What each part of `archive` unpacks to, by the position at which its data starts.
fn measure_parts(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<BTreeMap<u64, usize>, Problem> {
    let stated = archive.decompressed_size().unwrap_or(0);
    Limit::Unpacked.check(usize::try_from(stated).unwrap_or(usize::MAX))?;

    // What an archive states can be false, so each part is unpacked into nothing.
    let mut meter = Meter::new(Limit::Unpacked);
    let mut sizes = BTreeMap::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let start = part.data_start().ok_or(Problem::Unreadable)?;
        let mut limited = part.take(meter.left() as u64 + 1);
        let size = io::copy(&mut limited, &mut io::sink()).map_err(unreadable)? as usize;
        meter.add(size)?;
        sizes.insert(start, size);
    }
    Ok(sizes)
}

/// Adds each tab of a `workbook` that has been read whole.
pub(super) fn add_tabs<'a>(
    mut workbook: impl Reader<Cursor<&'a [u8]>>,
    grids: &mut Grids,
) -> Result<(), Problem> {
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            let row = top as usize + row + 1;
            let column = left as usize + column + 1;
            grids.add(row, column, to_cell(data))?;
        }
        grids.end_tab(&name)?;
    }
    Ok(())
}

pub(super) fn to_cell(data: &Data) -> Cell {
    match data {
        Data::Int(number) => Cell::from_number(*number as f64),
        Data::Float(number) => Cell::from_number(*number),
        Data::DateTime(moment) if (0.0..=LAST_DAY).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            if moment.is_duration() || moment.as_f64() < 1.0 {
                Cell::from_text(&format!("{hour}:{minute:02}"))
            } else {
                Cell::from_text(&format!("{year}-{month:02}-{day:02}"))
            }
        }
        Data::String(text) => Cell::from_text(text),
        other => Cell::from_text(&other.to_string()),
    }
}
