//! `dicecup backup`.

use std::path::PathBuf;

/// Copy a SQLite database, even while it is served
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup backup tables-2026-03-08.db
  dicecup backup /var/backups/dicecup.db --database /var/lib/dicecup/dicecup.db")]
pub struct Args {
    /// The copy, which must not exist yet. Only you can read it.
    file: PathBuf,
    /// The database [default: dicecup.db in your data folder]
    #[arg(
        long,
        env = "DICECUP_DATABASE",
        value_name = "FILE",
        hide_env_values = true
    )]
    database: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let backup = dicecup_server::backup(args.database.as_deref(), &args.file);
    runtime.block_on(backup)?;
    Ok(())
}
