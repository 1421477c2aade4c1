//! Starting, running and stopping a server.

use std::{fs::File, io, net::SocketAddr, sync::Arc, time::Duration};

use dicecup_service::Service;
use tokio::{
    net::TcpListener,
    sync::{mpsc, watch},
};

use crate::{
    Config, OpenError,
    http::{
        keeper::KeeperKey,
        listen::{self, WidenRequest},
        metrics::ResponseCounts,
    },
    limits::Usage,
    network::Site,
    store::{Database, SqlStore},
    system::System,
};

/// How long a server that is stopping waits for the work under way.
const STOP_PATIENCE: Duration = Duration::from_secs(5);

/// How long it waits before it listens again for other servers' changes.
const RELISTEN_PAUSE: Duration = Duration::from_millis(500);

/// How often it deletes the tables whose time is up.
const EXPIRY_INTERVAL: Duration = Duration::from_secs(600);

/// How many ports after the usual one a double-clicked server tries, before it takes any.
const SPARE_PORTS: u16 = 9;

/// What every connection can reach.
pub(crate) struct Shared {
    pub config: Config,
    pub site: Site,
    /// Only a server that a double click has started has one.
    pub keeper_key: Option<KeeperKey>,
    pub service: Arc<Service>,
    pub store: Arc<SqlStore>,
    pub usage: Usage,
    pub responses: ResponseCounts,
    /// Asks the listener to let other devices in.
    pub widen: mpsc::Sender<WidenRequest>,
    /// Becomes true when the server is asked to stop. Each connection holds a receiver.
    pub stopping: watch::Sender<bool>,
}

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
    Listen(SocketAddr, io::Error),
    /// A second double click has found a server running. Its keeper opens it at this address.
    #[error("dicecup is running already")]
    AlreadyRunning(String),
    /// The database cannot be opened.
    #[error(transparent)]
    Database(#[from] OpenError),
    /// The system gives no threads, or no signals.
    #[error(transparent)]
    System(io::Error),
}

/// A server that has its port and its database, and is ready to [`run`](Server::run).
pub struct Server {
    shared: Arc<Shared>,
    listener: TcpListener,
    widen_requests: mpsc::Receiver<WidenRequest>,
    /// Keeps other servers off a SQLite file, until it is dropped.
    _database_lock: Option<File>,
}

impl Server {
    /// Opens the port and the database.
    pub async fn bind(config: Config) -> Result<Server, StartError> {
        let wanted = config.address();
        let cannot_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortInUse(wanted),
            _ => StartError::Listen(wanted, error),
        };
        let listener = bind_port(&config).map_err(cannot_listen)?;
        let site = Site::new(&config, listener.local_addr().map_err(cannot_listen)?);

        let database = Database::named(config.database.as_deref())?;
        let locking = database.lock(&site.local_url());
        let mut keeper_key = None;
        if config.desktop && matches!(locking, Ok(_) | Err(OpenError::InUse(..))) {
            let key = KeeperKey::for_database(&database);
            keeper_key = Some(key.map_err(|error| database.unusable(error))?);
        }
        let database_lock = match (locking, &keeper_key) {
            (Err(OpenError::InUse(_, url)), Some(key)) => {
                return Err(StartError::AlreadyRunning(key.address(&url)));
            }
            (locking, _) => locking?,
        };
        let store = Arc::new(SqlStore::open(&database).await?);

        let system = Arc::new(System);
        let service = Service::new(config.settings(), store.clone(), system.clone(), system);
        let (widen, widen_requests) = mpsc::channel(1);
        let shared = Arc::new(Shared {
            site,
            keeper_key,
            service,
            store,
            usage: Usage::new(&config.limits),
            responses: ResponseCounts::default(),
            widen,
            stopping: watch::Sender::new(false),
            config,
        });
        Ok(Server {
            shared,
            listener,
            widen_requests,
            _database_lock: database_lock,
        })
    }

    /// The address at which it answers, for other devices where it listens for them.
    pub fn url(&self) -> String {
        self.shared.site.direct_url()
    }

    /// The address for a browser on this computer.
    pub fn local_url(&self) -> String {
        self.shared.site.local_url()
    }

    /// The address for whoever has started it on this computer. It may have a key for them alone.
    pub fn keeper_url(&self) -> String {
        match &self.shared.keeper_key {
            Some(key) => key.address(&self.local_url()),
            None => self.local_url(),
        }
    }

    /// The address to give to phones, unless they cannot reach it.
    pub fn shared_url(&self) -> Option<String> {
        self.shared.site.shared_url(None)
    }

    /// Where the tables are kept, without any password.
    pub fn database(&self) -> &str {
        self.shared.store.name()
    }

    /// Serves until `stop` completes, then finishes the requests under way and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let shared = &self.shared;
        tokio::select! {
            () = listen::accept(self.listener, self.widen_requests, shared) => {}
            () = follow_other_servers(shared) => {}
            () = tidy_up(shared) => {}
            () = stop => {}
        }

        shared.stopping.send_replace(true);
        let finish = async {
            tokio::join!(shared.stopping.closed(), shared.service.stop());
            shared.store.close().await;
        };
        if tokio::time::timeout(STOP_PATIENCE, finish).await.is_err() {
            tracing::warn!("stopped with work still under way");
        }
    }
}

fn bind_port(config: &Config) -> io::Result<TcpListener> {
    let wanted = config.address();
    let bound = listen::bind(wanted);
    if bound.is_ok() || !config.desktop {
        return bound;
    }
    // Whoever double-clicks cannot choose a port. The next few are tried before any free one, so
    // that the same one is likely to be found next time, and links keep working.
    for port in (1..=SPARE_PORTS).filter_map(|step| wanted.port().checked_add(step)) {
        if let Ok(listener) = listen::bind(SocketAddr::new(wanted.ip(), port)) {
            return Ok(listener);
        }
    }
    listen::bind(SocketAddr::new(wanted.ip(), 0))
}

/// Tells the service of other servers' changes, for as long as the server runs.
async fn follow_other_servers(shared: &Shared) {
    loop {
        match shared.store.notices().await {
            // No other server can share this database.
            Ok(None) => std::future::pending().await,
            Ok(Some(mut notices)) => {
                // Notices may have been missed while nobody was listening.
                shared.service.any_table_changed();
                while let Some(notice) = notices.next().await {
                    shared.service.table_changed(notice.code, notice.version);
                }
            }
            // The store has logged the cause.
            Err(_) => {}
        }
        tokio::time::sleep(RELISTEN_PAUSE).await;
    }
}

/// Deletes what has had its time, at the start and then at intervals.
async fn tidy_up(shared: &Shared) {
    let expiry = shared.config.expiry();
    loop {
        if let Err(problem) = shared.service.delete_expired(expiry).await {
            tracing::warn!(
                ?problem,
                "old tables could not be deleted; trying again later"
            );
        }
        shared.usage.forget_quiet_addresses();
        tokio::time::sleep(EXPIRY_INTERVAL).await;
    }
}
