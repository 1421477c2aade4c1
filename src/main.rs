//! The `dicecup` command. Each subcommand has a module of its name, with its `Args` and a `run`.

mod advise;
mod backup;
mod desktop;
mod draw;
mod failure;
mod import;
mod input;
mod odds;
mod output;
mod paint;
mod play;
mod replay;
mod report;
mod review;
mod rule_flags;
mod rules;
mod serve;
mod setup;
mod simulate;
mod standings;
mod tables;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use dicecup_words::{Language, Words};

/// The server makes many small allocations on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "Examples:
  dicecup                                  play in this computer's browser
  dicecup serve --lan                      a table for phones on this network
  dicecup play                             a game in this terminal
  dicecup odds lcr --players 6             which seat is best
  dicecup rules 421                        how to play";

/// Four party dice games: Left Center Right, Help Your Neighbor, Blitz and 421.
#[derive(Parser)]
#[command(version, max_term_width = 120, after_help = EXAMPLES)]
struct Cli {
    /// The language of play, narration and refusals, such as en or fr [default: the system's]
    #[arg(
        long,
        global = true,
        env = "DICECUP_LANG",
        value_parser = parse_language,
        help_heading = "Global options"
    )]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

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
    Draw(draw::Args),
    Tables(tables::Args),
    Backup(backup::Args),
    Rules(rules::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:
  dicecup completions bash > ~/.local/share/bash-completion/completions/dicecup")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let language = cli.lang.or_else(system_language).unwrap_or_default();
    let words = Words::new(language);
    match cli.command {
        Some(command) => failure::exit_code(words, run(command, words)),
        None => desktop::run(words, Cli::command()),
    }
}

fn run(command: Command, words: Words) -> Result<()> {
    match command {
        Command::Serve(args) => serve::run(args),
        Command::Play(args) => play::run(&args, words),
        Command::Replay(args) => replay::run(&args, words),
        Command::Odds(args) => odds::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Advise(args) => advise::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Import(args) => import::run(&args, words),
        Command::Standings(args) => standings::run(&args, words),
        Command::Draw(args) => draw::run(&args, words),
        Command::Tables(args) => tables::run(&args, words),
        Command::Backup(args) => backup::run(&args),
        Command::Rules(args) => rules::run(&args, words),
        Command::Completions { shell } => print_completions(shell),
    }
}

/// The language of the system's locale, if dicecup speaks it.
fn system_language() -> Option<Language> {
    let locale = sys_locale::get_locale()?;
    Language::negotiate(&locale)
}

/// Reads a language's tag, or a whole locale such as `fr_FR.UTF-8`.
fn parse_language(text: &str) -> Result<Language, String> {
    let tag = match text.split_once('.') {
        Some((tag, _encoding)) => tag,
        None => text,
    };
    Language::negotiate(tag).ok_or_else(|| {
        let codes = Language::all().map(Language::code);
        format!("expected {}", Words::default().either(codes))
    })
}

fn print_completions(shell: clap_complete::Shell) -> Result<()> {
    // The generator panics when its writer fails, as a closed pipe does, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "dicecup", &mut script);
    io::stdout().write_all(&script)?;
    Ok(())
}
