//! The calls of whoever owns the whole store: listing its tables, and copying them out and in.

use dicecup_pages::home;
use dicecup_table::{Code, Entry, Options, Replay, fair::sha256};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Problem, Request, Response, Row, Service, TableFilter};

/// A table as the app's home page lists it.
#[derive(Default, Serialize)]
struct ListedTable {
    code: String,
    title: String,
    names: String,
}

/// One table in a copy. This is a released format.
#[derive(Serialize, Deserialize)]
struct TableCopy {
    code: String,
    /// All that is stored of it. This is what the app takes in.
    log: Vec<CopiedRow>,
    /// Its game file, unless it is damaged. A server takes this in, with the options. It cannot
    /// trust a log, because the sender knows the seeds in it.
    #[serde(skip_deserializing)]
    file: Option<String>,
    #[serde(skip_deserializing)]
    options: Option<Options>,
}

/// One row in a copy. This is a released format.
#[derive(Serialize, Deserialize)]
struct CopiedRow {
    version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
    at: u64,
    entry: String,
}

impl From<&Row> for CopiedRow {
    fn from(row: &Row) -> CopiedRow {
        CopiedRow {
            version: row.version,
            round: row.round,
            at: row.at,
            entry: String::from_utf8_lossy(&row.json).into_owned(),
        }
    }
}

/// Lists every table, the most recently changed first.
pub(super) async fn list_tables(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let mut listed = Vec::new();
    for code in service.store.tables(TableFilter::ALL).await? {
        let mut item = ListedTable {
            code: code.to_string(),
            ..ListedTable::default()
        };
        match service.peek_at_table(code).await {
            Ok(table) => {
                item.title = home::table_title(request.words, &table);
                item.names = home::first_names(request.words, &table);
            }
            // It is listed by its code alone, and says what is wrong when it is opened.
            Err(Problem::Damaged | Problem::NoTable) => {}
            Err(problem) => return Err(problem),
        }
        listed.push(item);
    }
    Ok(Response::json(&listed))
}

/// Copies every table, the least recently changed first.
pub(super) async fn make(service: &Service) -> Result<Response, Problem> {
    let mut copies = Vec::new();
    for code in service
        .store
        .tables(TableFilter::ALL)
        .await?
        .into_iter()
        .rev()
    {
        let rows = service.all_rows(code).await?;
        let mut copy = TableCopy {
            code: code.to_string(),
            log: rows.iter().map(CopiedRow::from).collect(),
            file: None,
            options: None,
        };
        // Of a damaged table, the copy holds as much as can be read, and always the log.
        match service.peek_at_table(code).await {
            Ok(table) => {
                let replay = replay(service, &rows).ok();
                copy.file = replay.map(|replay| table.record(replay.rounds()));
                copy.options = Some(table.room.options.clone());
            }
            Err(Problem::Damaged | Problem::NoTable) => {}
            Err(problem) => return Err(problem),
        }
        copies.push(copy);
    }
    Ok(Response::json(&copies))
}

/// Stores what the store lacks of one copied table. If the two have been played on differently,
/// both are kept, and the copy gets another code.
pub(super) async fn take_in(service: &Service, request: &Request<'_>) -> Result<Response, Problem> {
    let copy: TableCopy = request.json()?;
    let mut rows = checked_rows(service, copy.log)?;
    let mut code = Code::parse(&copy.code).unwrap_or_else(|| Code::new(service.runtime.random()));

    let rows_in_common = loop {
        let stored = service.all_rows(code).await?;
        let mut pairs = stored.iter().zip(&rows);
        match pairs.find(|(stored, copied)| stored.json != copied.json) {
            Some((_, first_different)) => code = code_of_branch(code, first_different),
            None => break stored.len().min(rows.len()),
        }
    };
    let new_rows = rows.split_off(rows_in_common);
    if !new_rows.is_empty() {
        service.store.add(code, new_rows).await?;
        service.table_changed(code, None);
    }
    Ok(Response::json(&json!({ "code": code.as_str() })))
}

/// The rows of a copied log, if it is a whole table's.
fn checked_rows(service: &Service, log: Vec<CopiedRow>) -> Result<Vec<Row>, Problem> {
    let mut rows = Vec::new();
    for (version, copied) in (1..).zip(log) {
        let json = copied.entry.into_bytes();
        let entry = Entry::read((copied.version, &json), version).or(Err(Problem::Damaged))?;
        // The text is kept as it came, so that taking the same copy in again finds it unchanged.
        rows.push(Row {
            version,
            round: entry.loads_as(version),
            at: entry.at,
            json,
        });
    }
    match replay(service, &rows)?.table() {
        Some(_) => Ok(rows),
        None => Err(Problem::Damaged),
    }
}

fn replay(service: &Service, rows: &[Row]) -> Result<Replay, Problem> {
    let replay = Replay::new(service.runtime.calendar());
    replay
        .read(rows.iter().map(Row::parts))
        .or(Err(Problem::Damaged))
}

/// The code for a copy that parts from the table under `code` at the row `first_different`. The
/// same copy always leads to the same code, so taking it in twice adds nothing.
fn code_of_branch(code: Code, first_different: &Row) -> Code {
    let entry = String::from_utf8_lossy(&first_different.json);
    let hash = sha256(&format!("{code}{entry}"));
    let number = u64::from_str_radix(&hash[..16], 16).expect("a hash is written in hex");
    Code::new(number.to_le_bytes())
}
