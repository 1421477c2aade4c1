//! The server as a whole process: its threads, its open files and the signals that stop it.

use std::io;

use crate::{Config, Server, StartError};

/// Serves until a signal comes. `greet` is called once the port and the database are open.
// This is neither generic nor async, so that the server is compiled here and not again in its
// caller.
pub fn serve(config: Config, greet: &dyn Fn(&Server) -> io::Result<()>) -> Result<(), StartError> {
    // Each phone holds a socket, and many systems start a program with room for only a few hundred.
    // A system that allows no more still serves that many.
    rlimit::increase_nofile_limit(u64::MAX).ok();

    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(worker_threads())
        .enable_all()
        .build()
        .map_err(StartError::System)?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal().map_err(StartError::System)?;
        let server = Server::bind(config).await?;
        // The tables go on even if nobody reads the server's output.
        greet(&server).ok();
        server.run(stop).await;
        Ok(())
    });
    // Odds that are still being worked out are not worth waiting for.
    runtime.shutdown_background();
    outcome
}

/// One core is left for the database's thread and the analysis. Workers that had to share a core
/// would only hand work to and fro.
fn worker_threads() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    (cores - 1).max(1)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
