//! Hearing from PostgreSQL of what other servers have stored. The schema's triggers send these.

use dicecup_table::Code;
use sqlx::{PgPool, postgres::PgListener};

use super::pool::{PATIENCE, timed_out};

const CHANNEL: &str = "dicecup";

/// A table that has changed.
pub(crate) struct Notice {
    pub code: Code,
    /// Its new version, unless it was deleted.
    pub version: Option<u64>,
}

pub(crate) struct Notices(PgListener);

impl Notices {
    pub(super) async fn listen(pool: &PgPool) -> sqlx::Result<Notices> {
        let listen = async {
            let mut listener = PgListener::connect_with(pool).await?;
            // The server must hear of a lost connection, since notices are lost with it.
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await?;
            Ok(Notices(listener))
        };
        tokio::time::timeout(PATIENCE, listen)
            .await
            .map_err(timed_out)?
    }

    /// Waits for the next notice. `None` once the connection is lost.
    pub async fn next(&mut self) -> Option<Notice> {
        loop {
            let Ok(Some(notification)) = self.0.try_recv().await else {
                return None;
            };
            // The payload is a code and a version, or a code alone.
            let mut words = notification.payload().split(' ');
            if let Some(code) = words.next().and_then(Code::parse) {
                let version = words.next().and_then(|version| version.parse().ok());
                return Some(Notice { code, version });
            }
        }
    }
}
