//! Excel's workbooks.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read, Seek, SeekFrom},
};

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::{
    Cell, Grids,
    workbook::{to_cell, unreadable},
};
use crate::{Limit, Problem};

/// How often a sound workbook may have each of its parts read.
const READS_OF_A_PART: usize = 4;

/// Reads the workbook in `bytes`, whose parts unpack to `sizes`.
pub(super) fn read(
    bytes: &[u8],
    sizes: BTreeMap<u64, usize>,
    grids: &mut Grids,
) -> Result<(), Problem> {
    let file = MeteredFile {
        file: Cursor::new(bytes),
        bytes_left: READS_OF_A_PART * sizes.values().sum::<usize>(),
        sizes,
    };
    let mut workbook = Xlsx::new(file).map_err(unreadable)?;
    let tabs = workbook.sheets_metadata().to_vec();
    Limit::Tabs.check(tabs.len())?;

    for tab in tabs {
        if tab.typ == SheetType::WorkSheet {
            // Cells are taken one by one, so that two that are far apart cost no more than two.
            let cells = workbook.worksheet_cells_reader(&tab.name);
            let mut cells = cells.map_err(unreadable)?;
            while let Some(found) = cells.next_cell().map_err(unreadable)? {
                let (row, column) = found.get_position();
                let cell = match found.get_value() {
                    DataRef::SharedString(text) => Cell::from_text(text),
                    other => to_cell(&other.clone().into()),
                };
                let row = (row as usize).saturating_add(1);
                let column = (column as usize).saturating_add(1);
                grids.add(row, column, cell)?;
            }
        }
        grids.end_tab(&tab.name)?;
    }
    Ok(())
}

/// An archive that fails once its parts have been opened too often. Without this, every tab could
/// name the same large part, and so get round the limit on what a workbook unpacks to.
struct MeteredFile<'a> {
    file: Cursor<&'a [u8]>,
    /// What each part unpacks to, by the position at which its data starts.
    sizes: BTreeMap<u64, usize>,
    bytes_left: usize,
}

impl Read for MeteredFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(&size) = self.sizes.get(&self.file.position()) {
            let left = self.bytes_left.checked_sub(size);
            self.bytes_left = left.ok_or(io::ErrorKind::FileTooLarge)?;
        }
        self.file.read(buffer)
    }
}

impl Seek for MeteredFile<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
