//! A copy of this device's tables, for another device or a server to take in.

use dicecup_table::{Code, Options, fair::sha256};
use serde::{Deserialize, Serialize};

use crate::{
    browser,
    failure::Failure,
    store::{self, Log, Row},
    tables,
};

/// One table. This is a released format.
#[derive(Serialize, Deserialize)]
pub(crate) struct TableCopy {
    code: String,
    /// All that is stored of it, which the app takes in.
    log: Vec<Row>,
    /// Its game file and switches, which a server takes in. A server cannot trust a log, whose seeds its sender knows.
    #[serde(skip_deserializing)]
    file: Option<String>,
    #[serde(skip_deserializing)]
    options: Option<Options>,
}

/// Every table, the oldest first. Of a damaged one there is only the log.
pub(crate) async fn of_all() -> Result<Vec<TableCopy>, Failure> {
    let mut copies = Vec::new();
    for code in store::codes().await?.into_iter().rev() {
        let (log, table) = (
            store::since(code, Some(1)).await?,
            tables::load(code).await.ok(),
        );
        let file = table
            .as_ref()
            .zip(log.replay().ok())
            .map(|(table, all)| table.record(all.rounds()));
        copies.push(TableCopy {
            code: code.to_string(),
            log: log.0,
            file,
            options: table.map(|table| table.room.options.clone()),
        });
    }
    Ok(copies)
}

/// Stores what this device lacks of a table. Where the two were played on differently, both are kept.
pub(crate) async fn take_in(TableCopy { code, log, .. }: TableCopy) -> Result<Code, Failure> {
    let log = Log(log);
    let entries = log
        .replay()?
        .table()
        .ok_or(Failure::Damaged)
        .and(log.entries(1))?;
    let mut code = Code::parse(&code).unwrap_or_else(|| Code::new(browser::random()));
    loop {
        let own = store::since(code, Some(1)).await?.0;
        match own
            .iter()
            .zip(&log.0)
            .find(|(own, copied)| own.entry != copied.entry)
        {
            // The same copy leads to the same code, so taking it in twice adds nothing.
            Some((_, copied)) => {
                let hash = sha256(&format!("{code}{}", copied.entry));
                code = Code::new(
                    u64::from_str_radix(&hash[..16], 16)
                        .unwrap_or_default()
                        .to_le_bytes(),
                );
            }
            None if own.len() >= entries.len() => return Ok(code),
            None => {
                return store::add(code, own.len() as u64 + 1, &entries[own.len()..])
                    .await
                    .map(|()| code);
            }
        }
    }
}
