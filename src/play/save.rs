//! Saving after every move, so that the file is whole at every instant.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use dicecup_rules::Record;
use tempfile::NamedTempFile;

use crate::{failure::Failure, input};

/// The file that `--save` names.
pub struct SaveFile {
    /// The path as the player gave it, for messages.
    pub name: String,
    /// The path with its symbolic links followed, so that a save replaces the file and not a link.
    path: PathBuf,
}

impl SaveFile {
    /// Prepares to save to `given`. It refuses a file that holds anything, unless that is the file
    /// that the game comes `from`.
    pub fn new(given: &Path, from: Option<&Path>) -> Result<SaveFile> {
        if input::is_standard_stream(given) {
            bail!(Failure::usage("save-needs-file"));
        }
        let name = given.display().to_string();
        let Ok(path) = given.canonicalize() else {
            // There is no such file yet. Any other cause is reported by the first save.
            let path = given.to_owned();
            return Ok(SaveFile { name, path });
        };

        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::from(ErrorKind::IsADirectory))
                .context(Failure::new("cannot-save").with("file", name));
        }
        if from.is_some_and(|from| leads_to(from, &path)) {
            back_up_if_typed_by_hand(&path)
                .with_context(|| Failure::new("cannot-copy").with("file", &name))?;
        } else if metadata.len() > 0 {
            bail!(Failure::new("save-exists").with("file", name));
        }
        Ok(SaveFile { name, path })
    }

    /// Replaces the file with `record`.
    pub fn write(&self, record: &Record) -> Result<()> {
        replace(&self.path, record.to_string().as_bytes())
            .with_context(|| Failure::new("cannot-save").with("file", &self.name))
    }
}

/// Whether `path` leads to the file whose canonical path is `canonical`.
fn leads_to(path: &Path, canonical: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| path == canonical)
}

/// Gives the file at `path` these `contents` in one step, by renaming a draft over it. If anything
/// fails, the file is as it was and the draft is removed.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = draft_beside(path)?;
    let mut file = draft.as_file();
    copy_permissions(path, file)?;
    file.write_all(contents)?;
    // Without this, a power cut could leave the new name on a file whose contents were never
    // written to the disk.
    file.sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// An empty file in the folder of `path`, since a rename is atomic only within one file system.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let stem = std::path::absolute(with_suffix(path, ".tmp"))?;
    let folder = stem.parent().ok_or(ErrorKind::NotFound)?;
    let prefix = stem.file_name().ok_or(ErrorKind::NotFound)?;
    // A temporary file is readable by its owner alone. This one is to become an ordinary file, so
    // it is created as one, with the permissions that the umask gives.
    tempfile::Builder::new()
        .prefix(prefix)
        .make_in(folder, |path| File::create_new(path))
}

/// Gives `draft` the permissions of the file at `path`, if there is one.
fn copy_permissions(path: &Path, draft: &File) -> io::Result<()> {
    let wanted = match path.metadata() {
        Ok(metadata) => metadata.permissions(),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        Err(error) => return Err(error),
    };
    // Some file systems give every file the same permissions, and refuse to set any.
    if draft.metadata()?.permissions() != wanted {
        draft.set_permissions(wanted)?;
    }
    Ok(())
}

/// A save writes the clean form, which has no title or comments. So a game file that is not in that
/// form is first copied to the first free name of `FILE.bak`, `FILE.bak.bak` and so on.
fn back_up_if_typed_by_hand(path: &Path) -> Result<()> {
    let bytes = input::read_bytes(path)?;
    let Ok(record) = Record::from_bytes(&bytes) else {
        return Ok(());
    };
    if record.to_string().as_bytes() == bytes {
        return Ok(());
    }
    let mut backup = with_suffix(path, ".bak");
    while backup.exists() {
        backup = with_suffix(&backup, ".bak");
    }
    fs::write(backup, bytes)?;
    Ok(())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
