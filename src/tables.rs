//! `dicecup tables`.

use std::io::Write;

use dicecup_words::{Words, say};

use crate::output;

/// List the tables in a database, even while it is served
#[derive(clap::Args)]
#[command(after_help = "\
The latest comes first. A table's address is the server's, followed by /t/ and its code.

Examples:
  dicecup tables
  dicecup tables --database /var/lib/dicecup/dicecup.db")]
pub struct Args {
    /// A SQLite file, or a PostgreSQL URL [default: dicecup.db in your data folder]
    #[arg(
        long,
        env = "DICECUP_DATABASE",
        value_name = "FILE",
        hide_env_values = true
    )]
    database: Option<String>,
}

pub fn run(args: &Args, words: Words) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let tables = runtime.block_on(dicecup_server::list_tables(args.database.as_deref(), words))?;
    output::text(|out| {
        if tables.is_empty() {
            writeln!(out, "{}", say!(words, "tables-none"))?;
        }
        for table in tables {
            let mut facts = vec![table.title.clone(), table.names];
            facts.extend(table.date.map(|date| words.date(date)));
            if table.title.is_empty() {
                facts.push(say!(words, "tables-damaged").into());
            }
            if table.deleted {
                facts.push(say!(words, "tables-deleted").into());
            }
            facts.retain(|fact| !fact.is_empty());
            writeln!(out, "{}  {}", table.code, facts.join(" · "))?;
        }
        Ok(())
    })
}
