//! A release for one target: the command, the manual and the licences in an archive, with its checksum.

use std::{
    fs,
    io::{Cursor, Write},
    process::Command,
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{Files, cargo, licences, output, read, sha256};

pub fn release(target: &str, flags: &[String]) -> Result<()> {
    let mut build = cargo();
    build
        .args([
            "build",
            "--release",
            "--locked",
            "--package=dicecup",
            "--target-dir=target",
        ])
        .args(flags);
    // For this computer, what `cargo build --release` has made will do.
    let is_native = output(Command::new("rustc").args(["--print", "host-tuple"]))?.trim() == target;
    let folder = if is_native {
        "target".into()
    } else {
        format!("target/{target}")
    };
    output(if is_native {
        &mut build
    } else {
        build.args(["--target", target])
    })?;
    let (name, windows) = (
        format!("dicecup-{}-{target}", env!("CARGO_PKG_VERSION")),
        target.contains("windows"),
    );
    let program = if windows { "dicecup.exe" } else { "dicecup" };
    let mut files = vec![(
        program.to_owned(),
        read(format!("{folder}/release/{program}"))?,
    )];
    files.push((
        "LICENCES.txt".into(),
        licences::notices("dicecup", target)?.into(),
    ));
    let manual = fs::read_dir("docs")?
        .flatten()
        .map(|page| format!("docs/{}", page.file_name().display()));
    for path in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"]
        .map(String::from)
        .into_iter()
        .chain(manual)
    {
        files.push((path.clone(), read(path)?));
    }
    let (file, archive) = if windows {
        (format!("{name}.zip"), zip(&name, &files)?)
    } else {
        (format!("{name}.tar.gz"), tar(&name, &files)?)
    };
    fs::create_dir_all("target/dist")?;
    fs::write(
        format!("target/dist/{file}.sha256"),
        format!("{}  {file}\n", sha256(&archive)),
    )?;
    fs::write(format!("target/dist/{file}"), archive)?;
    println!("target/dist/{file}");
    Ok(())
}

fn zip(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(format!("{folder}/{path}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn tar(folder: &str, files: &Files) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if path == "dicecup" { 0o755 } else { 0o644 });
        header.set_mtime(std::time::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{folder}/{path}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}
