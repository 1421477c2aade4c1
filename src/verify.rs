//! `dicecup verify`.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, bail};
use dicecup_rules::Record;
use dicecup_table::fair::{self, Doubt};
use serde_json::json;

use crate::{output, setup};

/// Check a table's dice against its revealed seed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup verify dicecup-K7M2QX.dice
  dicecup verify dicecup-K7M2QX.dice --commit 9f86d081884c7d65...

Status 0 means that every die which the seeds vouch for matches. Status 1 means that one differs, or that there is \
nothing to verify.")]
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

pub fn run(args: &Args) -> anyhow::Result<()> {
    // An altered die often makes a later move illegal, and it is the die that must be named.
    let (record, unreadable) = Record::from_bytes_partly(&setup::read_bytes(&args.file)?)?;
    let results: Vec<_> = record.rounds().iter().map(fair::check).collect();
    for (index, doubt) in results
        .iter()
        .enumerate()
        .filter_map(|(index, result)| Some((index, result.as_ref().err()?)))
    {
        match doubt {
            Doubt::WrongDice { index: at, .. } => {
                bail!(
                    "line {}: {doubt}",
                    record.line(index, *at).unwrap_or_default()
                )
            }
            // The line that could not be read is the cause of that.
            Doubt::CutShort if unreadable.is_some() => {}
            _ if doubt.is_mismatch() => bail!("round {}: {doubt}", index + 1),
            _ => {}
        }
    }
    unreadable.map_or(Ok(()), Err)?;
    let seen = |commit| {
        fair::find_commit(&record, commit)
            .context("no round of this file has the commit that you saw")
    };
    let wanted = match args.commit.as_deref() {
        Some(commit) => seen(commit)?,
        None => results
            .iter()
            .position(|result| result.as_ref().is_ok_and(|checked| checked.rolls > 0))
            .unwrap_or(results.len() - 1),
    };
    match &results[wanted] {
        Err(doubt) => bail!(
            "there is nothing to verify in round {}: {doubt}",
            wanted + 1
        ),
        Ok(checked) if checked.rolls == 0 => {
            bail!(
                "there is nothing to verify in round {}: the table rolled no dice",
                wanted + 1
            )
        }
        Ok(_) => {}
    }
    if args.json {
        let rounds = record.rounds().iter().zip(&results).map(|(round, result)| match result {
            Ok(checked) => json!({"verified": true, "commit": round.notes().commit, "rolls": checked.rolls, "unchecked": checked.unchecked, "faces": checked.faces}),
            Err(doubt) => json!({"verified": false, "reason": doubt.to_string()}),
        });
        return output::json(&json!({ "rounds": rounds.collect::<Vec<_>>() }));
    }
    let mut out = output::stdout();
    for (number, result) in (1..).zip(&results) {
        match result {
            Ok(checked) if checked.unchecked > 0 => {
                writeln!(
                    out,
                    "Round {number}: {} rolls match the seed; {} were imported, and are unchecked.",
                    checked.rolls, checked.unchecked
                )
            }
            Ok(checked) => writeln!(
                out,
                "Round {number}: all {} rolls match the seed.",
                checked.rolls
            ),
            Err(doubt) => writeln!(out, "Round {number} is unchecked: {doubt}."),
        }?;
    }
    writeln!(
        out,
        "Only the dice are vouched for: not the names, the rules or the choices."
    )?;
    match args.commit {
        Some(_) => writeln!(out, "Round {} has the commit that you saw.", wanted + 1)?,
        None => writeln!(
            out,
            "A file can vouch only for itself: give --commit with the hash that you saw before the round."
        )?,
    }
    Ok(out.flush()?)
}
