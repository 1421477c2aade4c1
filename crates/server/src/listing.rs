//! `dicecup tables`.

use std::sync::Arc;

use dicecup_service::{Credentials, ListedTable, Service, Settings};
use dicecup_words::Words;

use crate::{
    OpenError,
    store::{Database, SqlStore},
    system::System,
};

/// Every table in `database`, the most recently changed first. It changes nothing there, so a
/// server may be running.
pub async fn list_tables(
    database: Option<&str>,
    words: Words,
) -> Result<Vec<ListedTable>, OpenError> {
    let database = Database::named(database)?;
    let store = Arc::new(SqlStore::open_for_reading(&database).await?);
    let system = Arc::new(System);
    let service = Service::new(Settings::DEFAULT, store, system.clone(), system);
    let listed = service.list_tables(words, &Credentials::Anonymous).await;
    listed.map_err(|_| database.unusable("it could not be read to its end"))
}
