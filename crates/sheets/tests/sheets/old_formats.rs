//! Writing the least .ods and .xls that have some cells.

use std::io::{Cursor, Write};

use crate::xlsx::zipped;

/// An .ods of one tab, which has this XML for its `rows`.
pub fn ods_of_rows(rows: &str) -> Vec<u8> {
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!(r#"<table:table table:name="Tab">{rows}</table:table>"#),
        ),
    ];
    zipped(&parts.map(|(name, text)| (name.to_owned(), text.to_owned())))
}

/// The XML of `copies` of a cell that has `text`.
pub fn ods_cell(text: &str, copies: usize) -> String {
    let rest = match text.parse::<f64>() {
        Ok(_) => format!(r#"office:value-type="float" office:value="{text}">"#),
        Err(_) if text.is_empty() => ">".to_owned(),
        Err(_) => format!(r#"office:value-type="string"><text:p>{text}</text:p>"#),
    };
    format!(
        r#"<table:table-cell table:number-columns-repeated="{copies}" {rest}</table:table-cell>"#
    )
}

/// The XML of `copies` of a row that has this XML for its `cells`.
pub fn ods_row(cells: &str, copies: usize) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{copies}">{cells}</table:table-row>"#)
}

/// An .ods with these `cells`, which are parted by commas. As in those that programs save, empty
/// cells and rows fill the rest of the tab.
pub fn ods(cells: &str) -> Vec<u8> {
    let mut rows = String::new();
    for line in cells.lines() {
        let cells: String = line.split(',').map(|text| ods_cell(text, 1)).collect();
        rows += &ods_row(&(cells + &ods_cell("", 16_000)), 1);
    }
    ods_of_rows(&(rows + &ods_row(&ods_cell("", 16_384), 1_000_000)))
}

/// The most bytes that one record of an .xls holds.
const RECORD_BYTES: usize = 8224;

fn record(kind: u16, fields: &[&[u8]]) -> Vec<u8> {
    let data = fields.concat();
    let length = data.len() as u16;
    [&kind.to_le_bytes()[..], &length.to_le_bytes(), &data].concat()
}

/// The records of the shared `texts`, which are ASCII. Each goes on in a further record.
fn shared_texts(texts: &[&str]) -> Vec<u8> {
    let count = (texts.len() as u32).to_le_bytes();
    let mut records = record(0x00fc, &[&count, &count]);
    for text in texts {
        let (first, rest) = text.as_bytes().split_at(1);
        records.extend(record(
            0x003c,
            &[&(text.len() as u16).to_le_bytes(), &[0], first],
        ));
        for piece in rest.chunks(RECORD_BYTES - 1) {
            records.extend(record(0x003c, &[&[0], piece]));
        }
    }
    records
}

/// An .xls of one tab with these `rows`.
pub fn xls(rows: &[Vec<&str>]) -> Vec<u8> {
    let begin = |kind: u8| record(0x0809, &[&[0, 6, kind, 0], &[0; 12]]);
    let end = record(0x000a, &[]);
    let mut texts: Vec<&str> = Vec::new();
    let mut tab = begin(0x10);
    for (row, cells) in (0u16..).zip(rows) {
        for (column, &text) in (0u16..).zip(cells) {
            let place = [row.to_le_bytes(), column.to_le_bytes(), [0, 0]].concat();
            if let Ok(number) = text.parse::<f64>() {
                tab.extend(record(0x0203, &[&place, &number.to_le_bytes()]));
            } else if !text.is_empty() {
                if texts.last() != Some(&text) {
                    texts.push(text);
                }
                let index = texts.len() as u32 - 1;
                tab.extend(record(0x00fd, &[&place, &index.to_le_bytes()]));
            }
        }
    }
    let common = |tab_start: usize| {
        let tab = record(
            0x0085,
            &[&(tab_start as u32).to_le_bytes(), &[0, 0, 3, 0], b"Tab"],
        );
        [begin(0x05), tab, shared_texts(&texts), end.clone()].concat()
    };
    let records = [common(common(0).len()), tab, end.clone()].concat();

    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let mut stream = file.create_stream("Workbook").unwrap();
    stream.write_all(&records).unwrap();
    stream.flush().unwrap();
    drop(stream);
    file.into_inner().into_inner()
}
