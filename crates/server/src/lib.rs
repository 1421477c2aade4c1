//! The table server: HTTP, live updates and storage.
//!
//! This crate is a part of the `dicecup` command, and may change in any release. Programs use the HTTP API.

mod analysis;
mod api;
mod assets;
mod config;
mod limits;
mod listen;
mod metrics;
mod network;
mod pages;
mod problem;
mod process;
mod qr;
mod shelf;
mod site;
mod socket;
mod solutions;
mod store;
mod tables;
mod visitor;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::Router;
pub use config::Config;
pub use process::serve;
pub use qr::Qr;
pub use store::{BackupError, OpenError, backup};
use tokio::{
    net::TcpListener,
    sync::{mpsc, watch},
};

use crate::{
    analysis::Analysis,
    limits::Guards,
    listen::Opening,
    metrics::Metrics,
    site::Site,
    store::{Database, Store},
    tables::Tables,
};

/// What every request can reach.
struct Shared {
    config: Config,
    site: Site,
    store: Store,
    tables: Tables,
    analysis: Analysis,
    guards: Guards,
    metrics: Metrics,
    /// Asks the listener to let other devices in.
    openings: mpsc::Sender<Opening>,
    /// Becomes true when the server is asked to stop.
    stopping: watch::Sender<bool>,
}

type App = Arc<Shared>;

/// Why the server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken.
    #[error(
        "{0} is in use, perhaps by another dicecup; stop that, or choose another port with --port"
    )]
    PortInUse(SocketAddr),
    /// The address cannot be listened on.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, std::io::Error),
    /// The database cannot be opened.
    #[error(transparent)]
    Database(#[from] OpenError),
    /// The system gives no threads, or no signals.
    #[error(transparent)]
    System(std::io::Error),
}

/// A server that has its port and its database, and is ready to [`run`](Server::run).
pub struct Server {
    app: App,
    listener: TcpListener,
    to_open: mpsc::Receiver<Opening>,
    claim: Option<std::fs::File>,
}

impl Server {
    /// Opens the port and the database.
    pub async fn bind(config: Config) -> Result<Server, StartError> {
        let wanted = config.address();
        let refuse = |error: std::io::Error| match error.kind() {
            std::io::ErrorKind::AddrInUse => StartError::PortInUse(wanted),
            _ => StartError::Listen(wanted, error),
        };
        // Whoever double-clicks cannot choose a port. The next ones come before any, so that links keep working.
        let others = (1..10)
            .filter_map(|more| wanted.port().checked_add(more))
            .chain([0])
            .filter(|_| config.desktop);
        let listener = others.fold(listen::bind(wanted), |bound, port| {
            bound.or_else(|_| listen::bind((wanted.ip(), port).into()))
        });
        let listener = listener.map_err(refuse)?;
        let (site, database) = (
            Site::new(&config, listener.local_addr().map_err(refuse)?),
            Database::named(config.database.as_deref())?,
        );
        let (claim, (openings, to_open)) = (database.claim(&site.local_url())?, mpsc::channel(1));
        let app = Arc::new(Shared {
            site,
            openings,
            store: Store::open(&database).await?,
            tables: Tables::default(),
            analysis: Analysis::new(&config.limits),
            guards: Guards::new(&config.limits),
            metrics: Metrics::default(),
            stopping: watch::Sender::new(false),
            config,
        });
        Ok(Server {
            app,
            listener,
            to_open,
            claim,
        })
    }

    /// The address at which it answers, for other devices where it listens for them.
    pub fn url(&self) -> String {
        self.app.site.direct_url()
    }

    /// The address for a browser on this computer.
    pub fn local_url(&self) -> String {
        self.app.site.local_url()
    }

    /// The address to give to phones, unless they cannot reach it.
    pub fn shared_url(&self) -> Option<String> {
        self.app.site.shared_url(None)
    }

    /// Where the tables are kept, without any password.
    pub fn database(&self) -> &str {
        self.app.store.name()
    }

    /// Serves until `stop` completes, then finishes the requests under way and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Server {
            app,
            listener,
            to_open,
            claim: _claim,
        } = self;
        let router = Router::new()
            .merge(api::routes())
            .merge(pages::routes())
            .merge(assets::routes())
            .merge(metrics::routes());
        let router = router
            .fallback(pages::not_found)
            .method_not_allowed_fallback(api::wrong_method)
            .with_state(app.clone());
        tokio::select! {
            () = listen::accept(listener, to_open, router, app.clone()) => {}
            () = tables::follow_other_servers(app.clone()) => {}
            () = tables::expire(app.clone()) => {}
            () = stop => {}
        }
        app.stopping.send_replace(true);
        // Every connection and every table in memory holds a receiver until it is done, and a socket holds its table.
        let finish = async {
            app.stopping.closed().await;
            app.store.close().await;
        };
        if tokio::time::timeout(Duration::from_secs(5), finish)
            .await
            .is_err()
        {
            tracing::warn!("stopped with work still under way");
        }
    }
}

/// Milliseconds since 1970.
fn now() -> u64 {
    std::time::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as u64)
}

/// The day of such a time, in this computer's time zone.
fn day_of(time: u64) -> Option<dicecup_rules::Date> {
    let day = jiff::Timestamp::from_millisecond(time.try_into().ok()?)
        .ok()?
        .to_zoned(jiff::tz::TimeZone::system());
    dicecup_rules::Date::new(day.year(), day.month(), day.day())
}

/// Random bytes from the operating system.
fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .expect("no table can be fair or private without the system's randomness");
    bytes
}

/// Locks a mutex. What ours guard stays valid at every step, so a poisoned one is still good.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Completes once the server is asked to stop.
async fn stopped(stopping: &mut watch::Receiver<bool>) {
    let _ = stopping.wait_for(|&stopping| stopping).await;
}

/// The example in the library's page of the manual is a test, and this crate has both libraries.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;
