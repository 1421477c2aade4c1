//! Builds the app, and packs releases.

mod app;
mod licences;
mod pack;

use std::{path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use sha2::{Digest, Sha256};

/// Builds the app, and packs releases
#[derive(Parser)]
enum Task {
    /// Build the app, a static site, into target/app
    App,
    /// Pack a release for one target into target/dist, with its licences and checksum
    Pack {
        /// Such as x86_64-unknown-linux-gnu
        target: String,
        /// More flags for cargo build
        #[arg(last = true)]
        flags: Vec<String>,
    },
}

/// Files, each with its path.
type Files = Vec<(String, Vec<u8>)>;

fn main() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match Task::parse() {
        Task::App => app::build(),
        Task::Pack { target, flags } => pack::release(&target, &flags),
    }
}

/// Runs a program, and gives what it prints.
fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(std::process::Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Cargo for another target. `DICECUP_TOOLCHAIN` names the folder of a second Rust that has it, where rustup's does not.
fn cargo() -> Command {
    let Some(folder) = std::env::var_os("DICECUP_TOOLCHAIN") else {
        return Command::new("cargo");
    };
    let mut cargo = Command::new(Path::new(&folder).join("bin/cargo"));
    cargo.env("RUSTC", Path::new(&folder).join("bin/rustc"));
    cargo
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    std::fs::read(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
