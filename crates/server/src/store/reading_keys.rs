//! The keys of links that only read a table.

use async_trait::async_trait;
use dicecup_service::{ReadingKeys, StoreError};
use dicecup_table::{Code, ReadingKey};

use super::{
    SqlStore,
    pool::{Pool, with_connection},
};

impl SqlStore {
    /// The one text that `query` finds for its one `parameter`.
    async fn find(
        &self,
        query: &'static str,
        parameter: &str,
    ) -> Result<Option<String>, StoreError> {
        let outcome = with_connection!(&self.reads, |connection| {
            sqlx::query_scalar(query)
                .bind(parameter)
                .fetch_optional(connection)
        });
        self.counts.note_read(outcome)
    }

    async fn stored_key(&self, code: Code) -> Result<Option<ReadingKey>, StoreError> {
        let query = "SELECT reading_key FROM tables WHERE code = $1 AND reading_key IS NOT NULL";
        let text = self.find(query, code.as_str()).await?;
        Ok(text.as_deref().and_then(ReadingKey::parse))
    }
}

#[async_trait]
impl ReadingKeys for SqlStore {
    async fn key_of(&self, code: Code, new: ReadingKey) -> Result<Option<ReadingKey>, StoreError> {
        if let Some(key) = self.stored_key(code).await? {
            return Ok(Some(key));
        }
        // Of two requests that get here together, the first one's key stands.
        let query = "UPDATE tables SET reading_key = $1 WHERE code = $2 AND reading_key IS NULL";
        let outcome = with_connection!(&self.writes, |connection| async {
            sqlx::query(query)
                .bind(new.to_string())
                .bind(code.as_str())
                .execute(connection)
                .await
                .map(drop)
        });
        self.counts.note_write(outcome)?;
        self.stored_key(code).await
    }

    async fn table_of(&self, key: ReadingKey) -> Result<Option<Code>, StoreError> {
        let query = "SELECT code FROM tables WHERE reading_key = $1";
        let text = self.find(query, &key.to_string()).await?;
        Ok(text.as_deref().and_then(Code::parse))
    }
}
