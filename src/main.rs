//! The `dicecup` command: a file for each subcommand.

mod advise;
mod backup;
mod desktop;
mod draw;
mod failure;
mod import;
mod odds;
mod output;
mod play;
mod replay;
mod report;
mod review;
mod rules;
mod serve;
mod setup;
mod simulate;
mod standings;
mod verify;

use std::{io::Write, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use dicecup_words::{Language, Words};

/// The server makes many small allocations on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Four party dice games: Left Center Right, Help Your Neighbor, Blitz and 421.
#[derive(Parser)]
#[command(version, max_term_width = 120, after_help = EXAMPLES)]
struct Cli {
    /// The language of play, narration and refusals, such as en or fr [default: the system's]
    #[arg(long, global = true, env = "DICECUP_LANG", value_parser = language, help_heading = "Global options")]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "Examples:
  dicecup                                  play in this computer's browser
  dicecup serve --lan                      a table for phones on this network
  dicecup play                             a game in this terminal
  dicecup odds lcr --players 6             which seat is best
  dicecup rules 421                        how to play";

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Replay(replay::Args),
    Odds(odds::Args),
    Simulate(simulate::Args),
    Advise(advise::Args),
    Review(review::Args),
    Verify(verify::Args),
    Import(import::Args),
    Standings(standings::Args),
    Backup(backup::Args),
    Rules(rules::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  dicecup completions bash > ~/.local/share/bash-completion/completions/dicecup"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn language(tag: &str) -> Result<Language, String> {
    // A locale such as fr_FR.UTF-8 will do.
    Language::negotiate(tag.split('.').next().unwrap_or(tag)).ok_or_else(|| {
        format!(
            "expected {}",
            Words::default().either(Language::all().map(Language::code))
        )
    })
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics when its writer fails, as a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "dicecup", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let words = Words::new(
        cli.lang
            .or_else(|| Language::negotiate(&sys_locale::get_locale()?))
            .unwrap_or_default(),
    );
    let Some(command) = cli.command else {
        return desktop::run(words, Cli::command());
    };
    failure::exit_code(
        words,
        match command {
            Command::Serve(args) => serve::run(args),
            Command::Play(args) => play::run(&args, words),
            Command::Replay(args) => replay::run(&args, words),
            Command::Odds(args) => odds::run(&args),
            Command::Simulate(args) => simulate::run(&args),
            Command::Advise(args) => advise::run(&args),
            Command::Review(args) => review::run(&args),
            Command::Verify(args) => verify::run(&args),
            Command::Import(args) => import::run(&args),
            Command::Standings(args) => standings::run(&args, words),
            Command::Backup(args) => backup::run(&args),
            Command::Rules(args) => rules::run(&args, words),
            Command::Completions { shell } => completions(shell),
        },
    )
}
