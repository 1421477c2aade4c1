//! `dicecup play`: a game in the terminal, line by line.

mod console;
mod opening;
mod prompt;
mod save;
mod session;

use std::path::PathBuf;

use dicecup_rules::Bot;
use dicecup_words::Words;

use crate::setup::SetupArgs;

/// Play in this terminal, or referee real dice
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup play                                          asks for the game and the names
  dicecup play blitz --players Ann --bots best,casual
  dicecup play lcr --players Ann,Bob,Cy --real-dice --save friday.dice
  dicecup play --from friday.dice --save friday.dice    goes on where it stopped")]
pub struct Args {
    #[command(flatten)]
    setup: SetupArgs,
    /// Bots, who sit after the people: best, casual, random or bank-at-N
    #[arg(long, value_delimiter = ',')]
    bots: Vec<Bot>,
    /// People throw their own dice and type the faces
    #[arg(long)]
    real_dice: bool,
    /// Makes the dice and the bots the same each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Words only, with no drawn dice or chips: for screen readers
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &Args, words: Words) -> anyhow::Result<()> {
    let mut console = console::Console::new(words, args.plain)?;
    let save = args
        .save
        .as_deref()
        .map(|path| save::SaveFile::new(path, args.setup.from.as_deref()))
        .transpose()?;
    let Some((record, fixed)) = opening::record(args, &mut console)? else {
        return Ok(());
    };
    session::play(record, fixed, console, save, args.seed)
}
