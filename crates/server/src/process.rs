//! The server as a whole process: its threads, its open files and the signals that stop it.

use crate::{Config, Server, StartError};

/// Serves until a signal comes. `greet` is called once the port and the database are open.
// Neither generic nor async, so that the server is compiled here and not once more in its caller.
pub fn serve(
    config: Config,
    greet: &dyn Fn(&Server) -> std::io::Result<()>,
) -> Result<(), StartError> {
    // Each phone holds a socket, and many systems start a program with room for only a few hundred.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    // The database's thread and the analysis need a core too, and workers that share one only hand work to and fro.
    let workers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(workers)
        .enable_all()
        .build();
    let runtime = runtime.map_err(StartError::System)?;
    let served = runtime.block_on(async {
        let (stop, server) = (
            stop_signal().map_err(StartError::System)?,
            Server::bind(config).await?,
        );
        // The table goes on even if nobody reads its output.
        let _ = greet(&server);
        server.run(stop).await;
        Ok(())
    });
    // Odds that are still being worked out are not worth waiting for.
    runtime.shutdown_background();
    served
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
