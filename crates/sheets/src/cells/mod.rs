//! The first step: from a file's bytes to its cells, and what each says by itself.

mod cell;
mod date;
mod label;
mod months;
mod number;
mod ods;
mod text;
mod workbook;
mod xls;
mod xlsx;

use std::collections::{BTreeMap, BTreeSet};

pub use cell::{Cell, Standing, Value};
pub use date::WrittenDate;
pub use label::{Label, speaks_of_other_numbers, without_labels};

use crate::{CellId, Limit, Problem, limits::Meter};

/// The cells of one tab, without its empty rows and columns.
pub struct Grid {
    /// The tab's number, from 1.
    pub number: usize,
    pub name: String,
    /// The numbers of its columns.
    pub columns: Vec<usize>,
    pub rows: Vec<GridRow>,
}

pub struct GridRow {
    pub number: usize,
    /// One for each of the grid's columns.
    pub cells: Vec<Cell>,
}

impl Grid {
    fn cell_mut(&mut self, row: usize, column: usize) -> Option<&mut Cell> {
        let row = self.rows.binary_search_by_key(&row, |row| row.number);
        let column = self.columns.binary_search(&column);
        Some(&mut self.rows[row.ok()?].cells[column.ok()?])
    }
}

/// The tabs of the file that are not empty.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Problem> {
    Limit::File.check(bytes.len())?;
    let mut grids = Grids::new();
    if bytes.starts_with(workbook::ZIP_SIGNATURE) {
        workbook::read_zipped(bytes, &mut grids)?;
    } else if bytes.starts_with(xls::SIGNATURE) {
        xls::read(bytes, &mut grids)?;
    } else {
        text::read(bytes, &mut grids)?;
    }
    Ok(grids.finished)
}

/// Gives the cell `id` of `grids` another `text`.
pub fn correct(grids: &mut [Grid], id: CellId, text: &str) -> Result<(), Problem> {
    let grid = grids.iter_mut().find(|grid| grid.number == id.tab);
    let cell = grid.and_then(|grid| grid.cell_mut(id.row, id.column));
    *cell.ok_or(Problem::NoSuchCell { id })? = Cell::from_text(text);
    Ok(())
}

/// Whether `bytes` start as a workbook does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(workbook::ZIP_SIGNATURE) || bytes.starts_with(xls::SIGNATURE)
}

/// Collects cells into grids, within the limits.
struct Grids {
    finished: Vec<Grid>,
    tab_count: usize,
    /// The cells of the finished grids.
    cell_meter: Meter,
    /// The bytes of all text, since a workbook can use one long text many times.
    text_meter: Meter,
    /// The cells of the tab that is being read, each with its column, by row.
    rows: BTreeMap<usize, Vec<(usize, Cell)>>,
    columns: BTreeSet<usize>,
    filled_count: usize,
}

impl Grids {
    fn new() -> Grids {
        Grids {
            finished: Vec::new(),
            tab_count: 0,
            cell_meter: Meter::new(Limit::Cells),
            text_meter: Meter::new(Limit::Unpacked),
            rows: BTreeMap::new(),
            columns: BTreeSet::new(),
            filled_count: 0,
        }
    }

    /// Puts `cell` on the tab that is being read. `row` and `column` count from 1.
    fn add(&mut self, row: usize, column: usize, cell: Cell) -> Result<(), Problem> {
        if cell.is_empty() {
            return Ok(());
        }
        self.text_meter.add(cell.text.len())?;
        self.columns.insert(column);
        self.rows.entry(row).or_default().push((column, cell));
        self.filled_count += 1;
        if self.size() > self.cell_meter.left() {
            return Err(Problem::TooLarge(Limit::Cells));
        }
        Ok(())
    }

    /// The number of cells of the tab that is being read.
    fn size(&self) -> usize {
        let area = self.rows.len().saturating_mul(self.columns.len());
        area.max(self.filled_count)
    }

    /// Ends the tab that is being read, which has this `name`.
    fn end_tab(&mut self, name: &str) -> Result<(), Problem> {
        self.cell_meter.add(self.size())?;
        self.filled_count = 0;
        self.tab_count += 1;
        let columns = Vec::from_iter(std::mem::take(&mut self.columns));
        let mut rows = Vec::new();
        for (number, filled) in std::mem::take(&mut self.rows) {
            let mut cells = vec![Cell::default(); columns.len()];
            for (column, cell) in filled {
                cells[columns.partition_point(|&other| other < column)] = cell;
            }
            rows.push(GridRow { number, cells });
        }
        if !rows.is_empty() {
            self.finished.push(Grid {
                number: self.tab_count,
                name: cell::tidy(name),
                columns,
                rows,
            });
        }
        Ok(())
    }
}
