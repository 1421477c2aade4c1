//! Saving after every move, so that the file is whole at every instant.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use dicecup_rules::Record;

use crate::failure::Failure;

pub struct SaveFile {
    /// As the player gave it.
    pub name: String,
    path: PathBuf,
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

impl SaveFile {
    /// Refuses a file that holds anything, unless the game comes from it.
    pub fn new(given: &Path, from: Option<&Path>) -> Result<SaveFile> {
        let name = given.display().to_string();
        if given == "-" {
            bail!(Failure::usage("save-needs-file"));
        }
        let Ok(path) = given.canonicalize() else {
            return Ok(SaveFile {
                name,
                path: given.to_owned(),
            });
        };
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory))
                .context(Failure::new("cannot-save").with("file", name));
        }
        if from.is_some_and(|from| from.canonicalize().is_ok_and(|from| from == path)) {
            keep_original(&path)
                .with_context(|| Failure::new("cannot-copy").with("file", &name))?;
        } else if metadata.len() > 0 {
            bail!(Failure::new("save-exists").with("file", name));
        }
        Ok(SaveFile { name, path })
    }

    pub fn write(&self, record: &Record) -> Result<()> {
        let draft = with_suffix(&self.path, &format!(".{}.tmp", std::process::id()));
        let write = || -> io::Result<()> {
            let mut file = File::create(&draft)?;
            file.write_all(record.to_string().as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &self.path)
        };
        write()
            .inspect_err(|_| drop(fs::remove_file(&draft)))
            .with_context(|| Failure::new("cannot-save").with("file", &self.name))
    }
}

/// A save writes the clean form, so a file with a title or comments is first copied to a free `.bak` name.
fn keep_original(path: &Path) -> Result<()> {
    let bytes = crate::input::read_bytes(path)?;
    let loses_text =
        Record::from_bytes(&bytes).is_ok_and(|record| record.to_string().as_bytes() != bytes);
    let mut names = (1..).map(|count| with_suffix(path, &".bak".repeat(count)));
    if loses_text && let Some(copy) = names.find(|name| !name.exists()) {
        fs::write(copy, bytes)?;
    }
    Ok(())
}
