//! Links that only read a table.

use std::sync::Arc;

use dicecup_pages::records::Access;
use dicecup_table::{Code, Handle, ReadingKey};

use super::TableVisit;
use crate::{Grant, Problem, Request, Service};

impl<'a> TableVisit<'a> {
    /// Finds the table whose reading key the request spells as `written_key`. The visit has no
    /// device, so it can change nothing.
    pub async fn begin_reading(
        service: &'a Arc<Service>,
        request: &'a Request<'a>,
        written_key: &str,
    ) -> Result<TableVisit<'a>, Problem> {
        let key = ReadingKey::parse(written_key).ok_or(Problem::NoPage)?;
        let code = service.table_of(key).await?.ok_or(Problem::NoPage)?;
        let live = service.live_table(code).await?;
        if live.snapshot().table().is_deleted() {
            return Err(Problem::NoPage);
        }
        Ok(TableVisit {
            service,
            request,
            handle: Handle::Key(key),
            device: None,
            live,
            seen: None,
        })
    }

    /// Whether the table knows the sender by the cookie that a browser sends to every page.
    pub fn is_known_by_secret(&self) -> bool {
        self.token().is_some_and(|token| {
            let is_from_secret = matches!(token.grant, Some(Grant::Secret(_)));
            is_from_secret && self.table().room.knows(Some(&token.device()))
        })
    }

    /// How the sender has come to the table's book, and how they can pass it on.
    pub async fn access(&self) -> Access {
        Access {
            handle: self.handle,
            reading_key: self.service.reading_key(self.handle).await,
            is_known_by_key: self.is_known_by_secret(),
        }
    }
}

impl Service {
    /// The table that has this `key`.
    pub(crate) async fn table_of(&self, key: ReadingKey) -> Result<Option<Code>, Problem> {
        match self.store.reading_keys() {
            Some(keys) => Ok(keys.table_of(key).await?),
            None => Ok(None),
        }
    }

    /// The key that only reads the table with this `handle`, if it can have one just now.
    pub(crate) async fn reading_key(&self, handle: Handle) -> Option<ReadingKey> {
        let code = match handle {
            Handle::Code(code) => code,
            Handle::Key(key) => return Some(key),
        };
        let new = ReadingKey::new(self.runtime.random());
        // The store has logged any failure, and a page is worth showing without its link.
        self.store.reading_keys()?.key_of(code, new).await.ok()?
    }
}
