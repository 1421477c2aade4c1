//! Writing the least .xlsx that has some cells.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// An archive of `parts`, each with its name.
pub fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        archive.start_file(name, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of `tabs`, each of which has a name and cells that are parted by commas. A number
/// after `@` has the format of a date.
pub fn workbook(tabs: &[(&str, &str)]) -> Vec<u8> {
    let names: Vec<&str> = tabs.iter().map(|&(name, _)| name).collect();
    let sheets: Vec<String> = tabs.iter().map(|(_, cells)| rows(cells)).collect();
    workbook_of_rows(&names, &sheets)
}

/// A workbook with tabs of these `names`, which take the XML of their rows from `sheets` in turn.
pub fn workbook_of_rows(names: &[&str], sheets: &[String]) -> Vec<u8> {
    let mut tabs = String::new();
    for (index, name) in names.iter().enumerate() {
        let sheet = index % sheets.len();
        tabs += &format!(r#"<sheet name="{name}" sheetId="{index}" r:id="r{sheet}"/>"#);
    }
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>"#)
    };
    let mut parts = Vec::new();
    let mut links = String::new();
    for (index, rows) in sheets.iter().enumerate() {
        let path = format!("worksheets/{index}.xml");
        links += &link(&format!("r{index}"), "worksheet", &path);
        let xml = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/{path}"), xml));
    }
    let root = link("r", "officeDocument", "xl/workbook.xml");
    let formats = r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>"#;
    for (name, xml) in [
        (
            "_rels/.rels",
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "xl/styles.xml",
            format!("<styleSheet>{formats}</styleSheet>"),
        ),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{RELATIONSHIPS}"><sheets>{tabs}</sheets></workbook>"#),
        ),
    ] {
        parts.push((name.to_owned(), xml));
    }
    zipped(&parts)
}

/// The XML of the rows that have these `cells`.
pub fn rows(cells: &str) -> String {
    let mut xml = String::new();
    for (row, line) in (1..).zip(cells.lines()) {
        xml += &format!(r#"<row r="{row}">"#);
        for (column, text) in ('A'..='Z').zip(line.split(',')) {
            let rest = match text.strip_prefix('@') {
                Some(day) => format!(r#"s="1"><v>{day}</v>"#),
                None if text.parse::<f64>().is_ok() => format!("><v>{text}</v>"),
                None => format!(r#"t="inlineStr"><is><t>{text}</t></is>"#),
            };
            xml += &format!(r#"<c r="{column}{row}" {rest}</c>"#);
        }
        xml += "</row>";
    }
    xml
}
