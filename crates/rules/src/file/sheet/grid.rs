//! Finding the names, the turns and the totals among a spreadsheet's cells.

use crate::{Reason, notation::whole_turn, parse};

/// The labels of a row of totals, in the languages that dicecup speaks.
const TOTALS: [&str; 16] = [
    "total",
    "totals",
    "sum",
    "score",
    "scores",
    "final",
    "final-score",
    "final-scores",
    "grand-total",
    "result",
    "totaux",
    "somme",
    "summe",
    "gesamt",
    "totales",
    "suma",
];

/// The headings of columns that are nobody's.
const ASIDES: [&str; 12] = [
    "#", "turn", "round", "tour", "runde", "turno", "ronda", "notes", "note", "remarks",
    "comments", "comment",
];

/// A row's number, with its cells.
pub(super) type Row = (usize, Vec<String>);

/// The part of a sheet that matters. Every row has a cell for each name.
pub(super) struct Grid {
    pub names: Row,
    pub turns: Vec<Row>,
    pub totals: Option<Row>,
}

/// The rows that are not empty.
fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        let cells: Vec<_> = record
            .iter()
            .map(|cell| parse::unquote(cell.trim_matches(parse::is_padding)).to_owned())
            .collect();
        // The text ends in a line break, so the reader now stands on the line after.
        rows.extend(
            (filled(&cells).count() > 0).then(|| (reader.position().line() as usize - 1, cells)),
        );
    }
    rows
}

fn filled(cells: &[String]) -> impl Iterator<Item = &String> + Clone {
    cells.iter().filter(|cell| !cell.is_empty())
}

/// A cell without the zeros that a spreadsheet's number format adds.
pub(super) fn plain(cell: &str) -> &str {
    [".00", ",00", ".0", ",0"]
        .into_iter()
        .find_map(|zeros| cell.strip_suffix(zeros))
        .unwrap_or(cell)
}

fn has_scores(cells: &[String]) -> bool {
    let is_score =
        |cell: &String| whole_turn(plain(cell)).is_some() || parse::signed(plain(cell)).is_some();
    // Somebody may well go by X.
    filled(cells).all(is_score)
        || filled(cells).any(|cell| is_score(cell) && !cell.eq_ignore_ascii_case("x"))
}

fn is_totals_label(cell: &str) -> bool {
    TOTALS.contains(&parse::word(cell.trim_end_matches([':', '.'])).as_str())
}

/// Whether a cell numbers the first turn: `1`, `1.`, `#1`, `1st`, `Turn 1`.
fn is_first_number(cell: &str) -> bool {
    plain(cell)
        .trim_matches(|sign: char| !sign.is_ascii_digit())
        .trim_start_matches('0')
        == "1"
}

impl Grid {
    pub fn find(text: &str) -> Result<Grid, Reason> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        // The names are the widest row that has scores under it and none of its own, whichever separator shows that.
        let widest = |separator| {
            let rows = rows(&text, separator);
            let is_header =
                |&top: &usize| !has_scores(&rows[top].1) && has_scores(&rows[top + 1].1);
            let tops = (0..rows.len().saturating_sub(1)).filter(is_header);
            let (width, top) = tops
                .map(|top| (filled(&rows[top].1).count(), top))
                .rev()
                .max_by_key(|&(width, _)| width)?;
            Some((width, top, rows))
        };
        let (_, top, mut rows) = b",;\t"
            .iter()
            .copied()
            .filter_map(widest)
            .max_by_key(|&(width, ..)| width)
            .ok_or(Reason::NoSheet)?;
        let body = rows.split_off(top + 1);
        Grid::under(rows.swap_remove(top), body)
    }

    fn under((top, mut header): Row, body: Vec<Row>) -> Result<Grid, Reason> {
        let first = &body[0].1;
        let margin = first.iter().take_while(|cell| cell.is_empty()).count();
        let labels = Some(margin)
            .filter(|&column| is_first_number(&first[column]) || is_totals_label(&first[column]));
        if labels.is_some() && first.len() > header.len() {
            // A sheet that is pasted loses its empty corner.
            header.insert(0, String::new());
        }
        let is_aside = |column: usize| {
            Some(column) <= labels
                || header
                    .get(column)
                    .is_some_and(|cell| ASIDES.contains(&parse::word(cell).as_str()))
        };
        let is_player = |&column: &usize| !header[column].is_empty() && !is_aside(column);
        let columns: Vec<usize> = (0..header.len()).filter(is_player).collect();
        let pick = |cells: &[String]| {
            columns
                .iter()
                .map(|&column| cells.get(column).cloned().unwrap_or_default())
                .collect()
        };
        let mut grid = Grid {
            names: (top, pick(&header)),
            turns: Vec::new(),
            totals: None,
        };
        let last = body[body.len() - 1].0;
        for (row, cells) in body {
            let refuse = |cause| {
                Err(Reason::InSheetRow {
                    row,
                    cause: Box::new(cause),
                })
            };
            // Under a column of turn numbers, whatever word labels the last row means its totals.
            let is_word = |&column: &usize| {
                cells
                    .get(column)
                    .is_some_and(|cell| !cell.is_empty() && !cell.contains(char::is_numeric))
            };
            let label = cells
                .iter()
                .position(|cell| is_totals_label(cell))
                .or(labels.filter(is_word).filter(|_| row == last));
            let is_stray = |&(column, cell): &(usize, &String)| {
                !cell.is_empty() && !is_aside(column) && columns.binary_search(&column).is_err()
            };
            match (label, cells.iter().enumerate().find(is_stray)) {
                _ if grid.totals.is_some() && has_scores(&cells) => {
                    return refuse(Reason::AfterTotals);
                }
                _ if grid.totals.is_some() => {}
                (Some(label), _) if !columns.contains(&label) => {
                    grid.totals = Some((row, pick(&cells)))
                }
                // The label has pushed the totals aside.
                (Some(label), _) => {
                    grid.totals =
                        Some((row, pick(&[&cells[..label], &cells[label + 1..]].concat())))
                }
                (None, Some((_, cell))) => {
                    return refuse(Reason::CellWithoutPlayer {
                        text: parse::excerpt(cell),
                    });
                }
                (None, None) => grid.turns.push((row, pick(&cells))),
            }
        }
        Ok(grid)
    }
}
