//! Packs a release for one target: an archive of the command, the manual and the licences, and its
//! checksum.

use std::{
    fs,
    io::{Cursor, Write},
    process::Command,
    time::UNIX_EPOCH,
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{cross_cargo, licences, read, run, sha256};

const DIST_FOLDER: &str = "target/dist";

/// A file in the archive.
struct File {
    /// Its path below the archive's one folder.
    path: String,
    bytes: Vec<u8>,
    is_executable: bool,
}

impl File {
    fn document(path: &str, bytes: Vec<u8>) -> File {
        File {
            path: path.to_owned(),
            bytes,
            is_executable: false,
        }
    }
}

/// Builds the command for `target`, passing `flags` to Cargo, and packs it into `target/dist`.
pub fn release(target: &str, flags: &[String]) -> Result<()> {
    let is_windows = target.contains("windows");
    let program = if is_windows { "dicecup.exe" } else { "dicecup" };
    let build_folder = build(target, flags)?;

    let mut files = vec![File {
        path: program.to_owned(),
        bytes: read(format!("{build_folder}/{program}"))?,
        is_executable: true,
    }];
    files.extend(documents(target)?);

    let name = format!("dicecup-{}-{target}", env!("CARGO_PKG_VERSION"));
    if is_windows {
        write_archive(&format!("{name}.zip"), &zip(&name, &files)?)
    } else {
        write_archive(&format!("{name}.tar.gz"), &tar(&name, &files)?)
    }
}

/// Builds the command for `target`, and returns the folder that holds it.
fn build(target: &str, flags: &[String]) -> Result<String> {
    let mut cargo = cross_cargo();
    cargo
        .args(["build", "--release", "--locked"])
        .args(["--package=dicecup", "--target-dir=target"])
        .args(flags);

    // Without `--target`, a build for this computer reuses what `cargo build --release` has made.
    let host = run(Command::new("rustc").args(["--print", "host-tuple"]))?;
    if host.trim() == target {
        run(&mut cargo)?;
        return Ok("target/release".to_owned());
    }
    run(cargo.args(["--target", target]))?;
    Ok(format!("target/{target}/release"))
}

/// The licences of a build for `target`, and the manual.
fn documents(target: &str) -> Result<Vec<File>> {
    let notices = licences::notices("dicecup", target)?;
    let mut files = vec![File::document("LICENCES.txt", notices.into())];
    for path in ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        files.push(File::document(path, read(path)?));
    }
    for page in fs::read_dir("docs")? {
        let path = format!("docs/{}", page?.file_name().display());
        files.push(File::document(&path, read(&path)?));
    }
    Ok(files)
}

/// Writes `archive` under `name`, with a checksum beside it in the form that `sha256sum` checks.
fn write_archive(name: &str, archive: &[u8]) -> Result<()> {
    let path = format!("{DIST_FOLDER}/{name}");
    let checksum = format!("{}  {name}\n", sha256(archive));
    fs::create_dir_all(DIST_FOLDER)?;
    fs::write(format!("{path}.sha256"), checksum)?;
    fs::write(&path, archive)?;
    println!("{path}");
    Ok(())
}

/// A zip archive with `files` in `folder`.
fn zip(folder: &str, files: &[File]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let path = format!("{folder}/{}", file.path);
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(&file.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// A gzipped tar archive with `files` in `folder`.
fn tar(folder: &str, files: &[File]) -> Result<Vec<u8>> {
    let now = UNIX_EPOCH.elapsed()?.as_secs();
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for file in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(file.bytes.len() as u64);
        header.set_mode(if file.is_executable { 0o755 } else { 0o644 });
        header.set_mtime(now);
        let path = format!("{folder}/{}", file.path);
        archive.append_data(&mut header, path, file.bytes.as_slice())?;
    }
    Ok(archive.into_inner()?.finish()?)
}
