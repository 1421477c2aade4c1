//! `dicecup verify`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, bail};
use dicecup_rules::{Record, Round};
use dicecup_table::fair::{self, Checked, Doubt};
use serde_json::{Value, json};

use crate::{input, output};

/// Check a table's dice against its revealed seed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup verify dicecup-K7M2QX.dice
  dicecup verify dicecup-K7M2QX.dice --commit 9f86d081884c7d65...

Status 0 means that every die which the seeds vouch for matches. Status 1 means that one differs, \
or that there is nothing to verify.")]
pub struct Args {
    /// A game file from a table (- is standard input)
    file: PathBuf,
    /// The hash that you saw before the round: the file must have a checked round with this commit
    #[arg(long, value_name = "HASH")]
    commit: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What came of checking one round's dice.
type Verdict = Result<Checked, Doubt>;

pub fn run(args: &Args) -> Result<()> {
    // An altered die often makes a later move illegal, and it is the die that must be named. So
    // what can be read is checked first, and a line that cannot is reported only afterwards.
    let bytes = input::read_bytes(&args.file)?;
    let (record, read_error) = Record::from_bytes_partly(&bytes)?;
    let verdicts: Vec<Verdict> = record.rounds().iter().map(fair::check).collect();
    for (index, verdict) in verdicts.iter().enumerate() {
        match verdict {
            Err(doubt @ Doubt::WrongDice { index: roll, .. }) => {
                let line = record.line(index, *roll).unwrap_or_default();
                bail!("line {line}: {doubt}");
            }
            // The round is cut short by the line that could not be read, which is reported below.
            Err(Doubt::CutShort) if read_error.is_some() => {}
            Err(doubt) if doubt.is_mismatch() => bail!("round {}: {doubt}", index + 1),
            _ => {}
        }
    }
    if let Some(error) = read_error {
        return Err(error.into());
    }

    // A file in which nothing could be checked must not pass.
    let required = required_round(args, &record, &verdicts)?;
    let number = required + 1;
    match &verdicts[required] {
        Err(doubt) => bail!("there is nothing to verify in round {number}: {doubt}"),
        Ok(checked) if checked.rolls == 0 => {
            bail!("there is nothing to verify in round {number}: the table rolled no dice")
        }
        Ok(_) => {}
    }

    if args.json {
        let rounds = record.rounds().iter().zip(&verdicts);
        let rounds: Vec<Value> = rounds
            .map(|(round, verdict)| round_json(round, verdict))
            .collect();
        return output::json(&json!({ "rounds": rounds }));
    }
    output::text(|out| {
        print_verdicts(out, &verdicts)?;
        match args.commit {
            Some(_) => writeln!(out, "Round {number} has the commit that you saw."),
            None => writeln!(
                out,
                "A file can vouch only for itself: \
                 give --commit with the hash that you saw before the round."
            ),
        }
    })
}

/// The index of the round that must have checked dice. It is the one with the commit that was
/// given. Without one, any will do; and if there is none, the last round is the one to say why.
fn required_round(args: &Args, record: &Record, verdicts: &[Verdict]) -> Result<usize> {
    if let Some(commit) = &args.commit {
        return fair::find_commit(record, commit)
            .context("no round of this file has the commit that you saw");
    }
    let has_checked_dice = |verdict: &Verdict| matches!(verdict, Ok(checked) if checked.rolls > 0);
    let last = verdicts.len() - 1;
    Ok(verdicts.iter().position(has_checked_dice).unwrap_or(last))
}

fn round_json(round: &Round, verdict: &Verdict) -> Value {
    match verdict {
        Ok(checked) => json!({
            "verified": true,
            "commit": round.notes().commit,
            "rolls": checked.rolls,
            "unchecked": checked.unchecked,
            "faces": checked.faces,
        }),
        Err(doubt) => json!({"verified": false, "reason": doubt.to_string()}),
    }
}

fn print_verdicts(out: &mut impl Write, verdicts: &[Verdict]) -> io::Result<()> {
    for (number, verdict) in (1..).zip(verdicts) {
        let line = match verdict {
            Ok(checked) if checked.unchecked > 0 => format!(
                "Round {number}: {} rolls match the seed; {} were imported, and are unchecked.",
                checked.rolls, checked.unchecked
            ),
            Ok(checked) => format!(
                "Round {number}: all {} rolls match the seed.",
                checked.rolls
            ),
            Err(doubt) => format!("Round {number} is unchecked: {doubt}."),
        };
        writeln!(out, "{line}")?;
    }
    writeln!(
        out,
        "Only the dice are vouched for: not the names, the rules or the choices."
    )
}
