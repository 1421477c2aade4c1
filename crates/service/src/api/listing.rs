//! The list of every table, for whoever owns the whole store.

use dicecup_pages::home;
use dicecup_rules::Name;
use dicecup_table::{Code, Table, records::Id, released_book_id};
use serde::Serialize;

use crate::{Problem, Request, Response, Service, TableFilter};

/// A table as the app's home page lists it.
#[derive(Default, Serialize)]
struct ListedTable {
    code: String,
    title: String,
    /// The first few players, as a phrase.
    names: String,
    /// Every person who has a seat.
    people: Vec<Name>,
    /// The ids of its record book.
    books: Vec<Id>,
    /// Whether it has been deleted, and can still be brought back.
    deleted: bool,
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
        match service.peek_at_room(code).await {
            // The app has no other occasion to tidy up.
            Ok(table) if table.is_past_restoring(service.runtime.now()) => {
                service.erase_if_past_restoring(code, &table).await?;
                continue;
            }
            Ok(table) => {
                item.deleted = table.is_deleted();
                item.title = home::table_title(request.words, &table);
                item.names = home::first_names(request.words, &table);
                item.people = table.room.people().cloned().collect();
                item.books = book_ids(service, code, &table).await?;
            }
            // It is listed by its code alone, and says what is wrong when it is opened.
            Err(Problem::Damaged | Problem::NoTable) => {}
            Err(problem) => return Err(problem),
        }
        listed.push(item);
    }
    Ok(Response::json(&listed))
}

async fn book_ids(service: &Service, code: Code, table: &Table) -> Result<Vec<Id>, Problem> {
    if table.has_stored_facts() {
        return Ok(table.room.book_ids().collect());
    }
    let first_row = service.store.rows(code, 1..2).await?;
    Ok(first_row
        .iter()
        .map(|row| released_book_id(&row.json))
        .collect())
}
