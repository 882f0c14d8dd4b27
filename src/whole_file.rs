//! Writes a file so that it is replaced only once its new content is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use crate::failure::Failure;

/// A file being written beside its target. Dropping it leaves the target as it was.
pub(crate) struct WholeFile {
    file: File,
    target: PathBuf,
    /// `None` for a device or a pipe, which is written directly.
    draft: Option<TempPath>,
}

impl WholeFile {
    /// Call this before any long work, so that a name that cannot be used is refused at once.
    pub(crate) fn create(name: &Path) -> Result<Self, Failure> {
        refuse_standard_output(name)?;
        let existing = fs::metadata(name).ok();
        if existing.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(Failure::Usage(format!(
                "error: {} is a folder; give the name of a file",
                name.display()
            )));
        }
        Self::open(name, existing).map_err(|cause| Failure::writing(name, &cause))
    }

    fn open(name: &Path, existing: Option<fs::Metadata>) -> io::Result<Self> {
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok(Self { file: File::create(name)?, target: name.to_owned(), draft: None });
        }
        // Following links keeps a link from being replaced in place of its file.
        let target = fs::canonicalize(name).or_else(|_| std::path::absolute(name))?;
        let folder = target.parent().unwrap_or(&target);
        fs::metadata(folder)?;
        // An interrupted run leaves its draft behind, so the name is one that its owner will see and understand.
        let mut prefix = target.file_name().unwrap_or_default().to_owned();
        prefix.push(".");
        // `create_new` gives the permissions of any new file, where a temporary one would be private.
        let draft = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".partial")
            .make_in(folder, |path| File::create_new(path));
        let (file, draft) = draft?.into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self { file, target, draft: Some(draft) })
    }

    /// An unbuffered handle for content that is streamed. Flush any buffer over it before [`finish`](Self::finish).
    pub(crate) fn writer(&self) -> Result<Box<dyn Write + Send>, Failure> {
        Ok(Box::new(self.file.try_clone().map_err(|cause| Failure::writing(&self.target, &cause))?))
    }

    /// Writes `content`, and closes the file without yet putting it in its place.
    pub(crate) fn fill(self, content: &[u8]) -> Result<Draft, Failure> {
        self.writer()?.write_all(content).map_err(|cause| Failure::writing(&self.target, &cause))?;
        self.close()
    }

    /// Writes `content`, and puts the file in its place.
    pub(crate) fn finish_with(self, content: &[u8]) -> Result<(), Failure> {
        self.fill(content)?.put_in_place()
    }

    /// Puts the file in its place.
    pub(crate) fn finish(self) -> Result<(), Failure> {
        self.close()?.put_in_place()
    }

    fn close(self) -> Result<Draft, Failure> {
        let Self { file, target, draft } = self;
        if draft.is_some() {
            file.sync_all().map_err(|cause| Failure::writing(&target, &cause))?;
        }
        Ok(Draft { target, path: draft })
    }
}

/// A file that is whole, and still beside its target. Dropping it leaves the target as it was.
pub(crate) struct Draft {
    target: PathBuf,
    path: Option<TempPath>,
}

impl Draft {
    pub(crate) fn put_in_place(self) -> Result<(), Failure> {
        let replaced = self.path.map_or(Ok(()), |path| path.persist(&self.target));
        replaced.map_err(|cause| Failure::writing(&self.target, &cause.error))
    }
}

/// Whether the name ends in one of `extensions`, in any letter case.
pub(crate) fn has_extension(name: &Path, extensions: &[&str]) -> bool {
    name.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// What tells a regular file from all others. Nothing else is opened, since a named pipe would wait for its other end.
pub(crate) fn identity_of(name: &Path) -> Option<Handle> {
    name.is_file().then(|| Handle::from_path(name).ok()).flatten()
}

/// Refuses the names by which someone means standard output, and would get a file made or replaced.
pub(crate) fn refuse_standard_output(name: &Path) -> Result<(), Failure> {
    if name == "-" {
        return Err(Failure::Usage("error: `-` is not the name of a file to write; give one".to_owned()));
    }
    // Replacing the file would lose what the shell has written to it, and will write.
    if identity_of(name).is_some_and(|file| Handle::stdout().is_ok_and(|out| out == file)) {
        return Err(Failure::Usage(format!(
            "error: standard output is redirected to {}; give another name, or leave out the redirection",
            name.display()
        )));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_content_stays_until_the_new_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("book.txt");
        fs::write(&path, "old").unwrap();

        let abandoned = WholeFile::create(&path).unwrap();
        abandoned.writer().unwrap().write_all(b"half").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        drop(abandoned);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        WholeFile::create(&path).unwrap().finish_with(b"new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
