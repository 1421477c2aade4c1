//! OpenDocument's workbooks.
//!
//! One of their cells or rows can say that it is repeated a million times, and the library writes
//! out every copy. So their size is counted first.

use std::io::{BufReader, Cursor, Read};

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::{
    Grids,
    workbook::{add_tabs, unreadable},
};
use crate::{Limit, Problem, limits::Meter};

/// The part of the archive that has the cells.
pub(super) const CONTENT: &str = "content.xml";

const CELL_TAGS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

pub(super) fn read(bytes: &[u8], grids: &mut Grids) -> Result<(), Problem> {
    add_tabs(Ods::new(Cursor::new(bytes)).map_err(unreadable)?, grids)
}

/// How far the tab that is being counted reaches.
#[derive(Default)]
struct Extent {
    /// The rows so far, with all copies of the present one.
    rows: usize,
    row_copies: usize,
    /// The cells so far of the present row.
    columns: usize,
    /// The cells so far of all rows, but for each row's last if that is empty.
    cells_written_out: usize,
    /// The copies of the cell before, if it was empty.
    pending_empty_cells: usize,
    /// The copies of the present cell, in all copies of its row; 0 if it is empty.
    cell_copies: usize,
    last_filled_row: usize,
    last_filled_column: usize,
}

impl Extent {
    fn start_row(&mut self, copies: usize) {
        self.rows = self.rows.saturating_add(copies);
        self.row_copies = copies;
        self.columns = 0;
        self.pending_empty_cells = 0;
    }

    fn start_cell(&mut self, copies: usize, is_filled: bool) {
        self.columns = self.columns.saturating_add(copies);
        let pending = std::mem::take(&mut self.pending_empty_cells);
        self.cells_written_out = self.cells_written_out.saturating_add(pending);
        if !is_filled {
            self.pending_empty_cells = copies;
            return;
        }
        self.cells_written_out = self.cells_written_out.saturating_add(copies);
        self.cell_copies = copies.saturating_mul(self.row_copies.max(1));
        self.last_filled_row = self.rows;
        self.last_filled_column = self.last_filled_column.max(self.columns);
    }

    fn area(&self) -> usize {
        self.last_filled_row.saturating_mul(self.last_filled_column)
    }
}

/// Refuses `content` that is past the limits once its repeats are written out.
pub(super) fn check_size(content: impl Read) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let mut tabs = Meter::new(Limit::Tabs);
    let mut cells = Meter::new(Limit::Cells);
    let mut text = Meter::new(Limit::Unpacked);
    let mut extent = Extent::default();
    // A table can stand within a cell, and is then a part of the outer one.
    let mut table_depth: usize = 0;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let mut spaces = 0;
        match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) => match tag.name().into_inner() {
                "table:table" => table_depth += 1,
                "table:table-row" => extent.start_row(count(&tag, "table:number-rows-repeated")?),
                "text:s" => spaces = count(&tag, "text:c")?,
                name if CELL_TAGS.contains(&name) => {
                    let copies = count(&tag, "table:number-columns-repeated")?;
                    extent.start_cell(copies, is_filled(&tag)?);
                    Limit::Cells.check(extent.cells_written_out)?;
                }
                _ => {}
            },
            Event::End(tag) if tag.name().into_inner() == "table:table" => {
                table_depth = table_depth.saturating_sub(1);
                tabs.add(1)?;
                if table_depth == 0 {
                    cells.add(std::mem::take(&mut extent).area())?;
                }
            }
            Event::End(tag) if table_depth == 1 && CELL_TAGS.contains(&tag.name().into_inner()) => {
                extent.cell_copies = 0;
            }
            Event::Eof => return cells.add(extent.area()),
            _ => {}
        }
        let bytes = buffer.len().saturating_add(spaces);
        text.add(bytes.saturating_mul(extent.cell_copies))?;
    }
}

/// The count that the attribute `key` of `tag` gives, which without it is 1.
fn count(tag: &BytesStart, key: &str) -> Result<usize, Problem> {
    match tag.try_get_attribute(key).map_err(unreadable)? {
        Some(attribute) => attribute.value.parse().map_err(unreadable),
        None => Ok(1),
    }
}

/// Whether the cell that starts with `tag` has a value or a formula.
fn is_filled(tag: &BytesStart) -> Result<bool, Problem> {
    for attribute in tag.attributes() {
        let key = attribute.map_err(unreadable)?.key.into_inner();
        if key.contains("value") || key == "table:formula" {
            return Ok(true);
        }
    }
    Ok(false)
}
