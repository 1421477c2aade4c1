//! The statements that store entries, their facts and their turns.

use std::sync::Arc;

use dicecup_service::NewRow;
use dicecup_table::{Code, records::Turns};
use sqlx::{AssertSqlSafe, Connection};
use tokio::time::Instant;

use super::pool::{Pool, with_connection};

/// The most rows in one statement. Each size of batch is a prepared statement of its own.
pub(super) const MAX_BATCH: usize = 96;

const ENTRY_COLUMNS: &[&str] = &["code", "version", "round", "at", "entry"];
const FACTS_COLUMNS: &[&str] = &["code", "version", "facts"];
const TURNS_COLUMNS: &[&str] = &["code", "hash", "turns"];

/// What one transaction stores.
#[derive(Default)]
pub(super) struct Insert<'a> {
    /// No more than [`MAX_BATCH`].
    rows: Vec<(&'a Code, &'a NewRow)>,
    turns: Vec<(&'a Code, &'a Turns)>,
}

impl<'a> Insert<'a> {
    /// Adds the `new` row of the table with this `code`.
    pub fn add_row(&mut self, code: &'a Code, new: &'a NewRow) {
        self.rows.push((code, new));
        self.add_turns(code, &new.turns);
    }

    pub fn add_turns(&mut self, code: &'a Code, turns: &'a [Arc<Turns>]) {
        self.turns
            .extend(turns.iter().map(|turns| (code, &**turns)));
    }

    /// Stores all of it or none, by the `deadline`.
    pub async fn run(&self, pool: &Pool, deadline: Instant) -> sqlx::Result<()> {
        let mut facts = Vec::new();
        let mut opened = Vec::new();
        for &(code, new) in &self.rows {
            facts.extend(new.facts.as_ref().map(|json| (code, new.row.version, json)));
            if new.row.version == 1 {
                opened.push(code);
            }
        }

        with_connection!(pool, deadline, |connection| async {
            let mut entries = sqlx::query(insert_sql(
                pool,
                "entries",
                ENTRY_COLUMNS,
                self.rows.len(),
                "",
            ));
            for (code, NewRow { row, .. }) in &self.rows {
                entries = entries
                    .bind(code.as_str())
                    .bind(row.version as i64)
                    .bind(row.round.map(i64::from))
                    .bind(row.at as i64)
                    .bind(String::from_utf8_lossy(&row.json));
            }
            // Nearly every write is moves alone, and one statement needs no transaction.
            if facts.is_empty() && opened.is_empty() && self.turns.is_empty() {
                return entries.execute(connection).await.map(drop);
            }

            let mut transaction = connection.begin().await?;
            for code in &opened {
                let query = sqlx::query("INSERT INTO tables (code) VALUES ($1)");
                query.bind(code.as_str()).execute(&mut *transaction).await?;
            }
            if !self.rows.is_empty() {
                entries.execute(&mut *transaction).await?;
            }
            if !facts.is_empty() {
                let mut query =
                    sqlx::query(insert_sql(pool, "facts", FACTS_COLUMNS, facts.len(), ""));
                for &(code, version, json) in &facts {
                    query = query.bind(code.as_str()).bind(version as i64).bind(json);
                }
                query.execute(&mut *transaction).await?;
            }
            for batch in self.turns.chunks(MAX_BATCH) {
                let sql = insert_sql(
                    pool,
                    "turns",
                    TURNS_COLUMNS,
                    batch.len(),
                    " ON CONFLICT DO NOTHING",
                );
                let mut query = sqlx::query(sql);
                for (code, turns) in batch {
                    query = query
                        .bind(code.as_str())
                        .bind(turns.key.to_string())
                        .bind(&turns.text);
                }
                query.execute(&mut *transaction).await?;
            }
            transaction.commit().await
        })
    }
}

/// The statement that inserts `count` rows with these `columns` into `table`, and has this `ending`.
fn insert_sql(
    pool: &Pool,
    table: &str,
    columns: &[&str],
    count: usize,
    ending: &str,
) -> AssertSqlSafe<String> {
    let row = |index: usize| {
        format!(
            "({})",
            pool.placeholders(index * columns.len(), columns.len())
        )
    };
    let rows: Vec<String> = (0..count).map(row).collect();
    AssertSqlSafe(format!(
        "INSERT INTO {table} ({}) VALUES {}{ending}",
        columns.join(", "),
        rows.join(",")
    ))
}
