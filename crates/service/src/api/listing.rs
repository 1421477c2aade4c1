//! The list of every table, for whoever keeps the whole store.

use dicecup_pages::home;
use dicecup_rules::{Date, Name};
use dicecup_table::{Code, Table, records::Id, released_book_id};
use dicecup_words::Words;
use serde::Serialize;

use crate::{Credentials, Problem, Request, Response, Service, TableFilter};

/// A table as a list shows it.
#[derive(Default, Serialize)]
pub struct ListedTable {
    /// Its code.
    pub code: String,
    /// Its name, or else its game's. It is empty if the table is damaged.
    pub title: String,
    /// The first few players, as a phrase.
    pub names: String,
    /// The day of its latest round.
    pub date: Option<Date>,
    /// Whether it has been deleted.
    pub deleted: bool,
    /// Every person who has a seat.
    people: Vec<Name>,
    /// The ids of its record book.
    books: Vec<Id>,
    /// Whether whoever asks for the list is its owner.
    owner: bool,
    /// Whether it keeps its owner's games against the computer.
    alone: bool,
}

struct Listing {
    tables: Vec<ListedTable>,
    /// Whether the store still has a table that was deleted too long ago to be brought back.
    has_expired_table: bool,
}

/// Lists every table that the sender can open, the most recently changed first.
pub(super) async fn list_tables(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let listing = service.listing(request.words, &request.credentials).await?;
    // The app has no other occasion to tidy up.
    if listing.has_expired_table {
        service.erase_deleted().await?;
    }
    let mut listed = listing.tables;
    listed.retain(|table| table.owner || !table.deleted);
    Ok(Response::json(&listed))
}

impl Service {
    /// Every table, the most recently changed first, for whoever has these `credentials`. This only
    /// reads the store.
    pub async fn list_tables(
        &self,
        words: Words,
        credentials: &Credentials,
    ) -> Result<Vec<ListedTable>, Problem> {
        Ok(self.listing(words, credentials).await?.tables)
    }

    async fn listing(&self, words: Words, credentials: &Credentials) -> Result<Listing, Problem> {
        let mut listed = Vec::new();
        let mut has_expired_table = false;
        for code in self.store.tables(TableFilter::ALL).await? {
            let table = match self.peek_at_room(code).await {
                Ok(table) if table.is_past_restoring(self.runtime.now()) => {
                    has_expired_table = true;
                    continue;
                }
                Ok(table) => table,
                // It is listed by its code alone, and says what is wrong when it is opened.
                Err(Problem::Damaged | Problem::NoTable) => {
                    listed.push(ListedTable {
                        code: code.to_string(),
                        owner: *credentials == Credentials::Owner,
                        ..ListedTable::default()
                    });
                    continue;
                }
                Err(problem) => return Err(problem),
            };
            let token = credentials.token_at(code, &table.room);
            let latest = table.latest_round.as_ref();
            listed.push(ListedTable {
                code: code.to_string(),
                title: home::listed_title(words, &table),
                names: home::first_names(words, &table),
                date: latest.and_then(|latest| latest.round.notes().date),
                deleted: table.is_deleted(),
                alone: table.room.options.alone,
                people: table.room.people().cloned().collect(),
                books: book_ids(self, code, &table).await?,
                owner: table
                    .room
                    .is_owner(token.map(|token| token.device()).as_ref()),
            });
        }
        Ok(Listing {
            tables: listed,
            has_expired_table,
        })
    }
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
