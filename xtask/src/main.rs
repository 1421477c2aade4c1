//! Builds the app, and packs releases.

mod app;
mod licences;
mod pack;

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use sha2::{Digest, Sha256};

/// Builds the app, and packs releases
#[derive(Parser)]
enum Task {
    /// Build the app, a static site, into target/app
    App {
        /// The address of a dicecup server, which the app then offers for play on several phones
        #[arg(
            long,
            env = "DICECUP_APP_SERVER",
            default_value = "",
            value_name = "URL"
        )]
        server: String,
    },
    /// Pack a release for one target into target/dist, with its licences and checksum
    Pack {
        /// Such as x86_64-unknown-linux-gnu
        target: String,
        /// More flags for cargo build
        #[arg(last = true)]
        flags: Vec<String>,
    },
}

fn main() -> Result<()> {
    // Every path in the tasks is relative to the workspace's root.
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match Task::parse() {
        Task::App { server } => app::build(&server),
        Task::Pack { target, flags } => pack::release(&target, &flags),
    }
}

/// Runs `command`, and returns its standard output. Its error output is passed on as it comes.
fn run(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// The Cargo that builds for another target. Where rustup cannot install the target,
/// `DICECUP_TOOLCHAIN` names the folder of a second Rust that has it.
fn cross_cargo() -> Command {
    let Some(folder) = env::var_os("DICECUP_TOOLCHAIN") else {
        return Command::new("cargo");
    };
    let folder = Path::new(&folder);
    let mut cargo = Command::new(folder.join("bin/cargo"));
    cargo.env("RUSTC", folder.join("bin/rustc"));
    cargo
}

/// Reads the file at `path`, and names it in any error.
fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The SHA-256 hash of `bytes`, in hex.
fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
