//! `dicecup play`: a game in the terminal, line by line.
//!
//! `opening` turns the arguments into a game, and asks for what they leave open. `session` then
//! runs it on the same host as a table in the browser: it asks what `prompt` words, through the
//! `console`, and has `save` write the file after every move.

mod console;
mod opening;
mod prompt;
mod save;
mod session;

use std::path::PathBuf;

use anyhow::Result;
use dicecup_rules::Bot;
use dicecup_words::Words;

use self::{console::Console, save::SaveFile};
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
    /// Bots, who sit after the people: level-1 to level-5, best, casual, random or bank-at-N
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

pub fn run(args: &Args, words: Words) -> Result<()> {
    let mut console = if args.plain {
        Console::plain(words)?
    } else {
        Console::new(words)?
    };
    // A file that cannot be saved to is refused before anybody has answered a question.
    let save = match &args.save {
        Some(path) => Some(SaveFile::new(path, args.setup.from.as_deref())?),
        None => None,
    };
    let Some(opening) = opening::open(args, &mut console)? else {
        return Ok(());
    };
    session::play(
        opening.record,
        opening.fixed_moves,
        console,
        save,
        args.seed,
    )
}
