//! The file of `--output`, which loses nothing however the run ends.
//!
//! Lines go straight into a new file, so that a run that is killed leaves all that it had done. A file that
//! already has content is only replaced at the end: until then the lines go into `FILE.partial`.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::input::Source;
use crate::whole_file::refuse_standard_output;

pub(super) struct OutputFile {
    pub(super) file: File,
    /// Where the lines are going.
    pub(super) path: PathBuf,
    /// The file that they will replace, if that is another.
    replaces: Option<PathBuf>,
    /// Holds the lock on that file, so that no other run writes to it meanwhile.
    _replaced: Option<File>,
    /// False for a device or a pipe.
    is_regular: bool,
}

impl OutputFile {
    pub(super) fn open(target: &Path, resume: bool, source: &Source) -> Result<Self, Failure> {
        let usage = |problem: &str| Failure::Usage(format!("error: {} {problem}", target.display()));
        refuse_standard_output(target)?;
        let existing = fs::metadata(target).ok();
        let is_regular = existing.as_ref().is_none_or(|metadata| metadata.is_file());
        if !is_regular && (resume || target.is_dir()) {
            return Err(usage("is not a file; give --output the name of one"));
        }
        // Following links keeps a link from being replaced in place of its file.
        let target = fs::canonicalize(target).ok().filter(|_| is_regular).unwrap_or(target.to_owned());
        let mut partial = target.clone().into_os_string();
        partial.push(".partial");
        let partial = PathBuf::from(partial);
        if source.is_at(&target) || source.is_at(&partial) {
            return Err(usage("is the input, or would be written by way of it; give --output another name"));
        }

        let lock = |file: &File| match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                Err(usage("is being written by another run; wait for that, or stop it"))
            }
            _ => Ok(()),
        };
        let is_unfinished = is_regular && partial.is_file();
        let has_content = is_regular && existing.as_ref().is_some_and(|metadata| metadata.len() > 0);
        let goes_aside = is_unfinished || (has_content && !resume);
        let replaced = goes_aside.then(|| File::open(&target).ok()).flatten();
        replaced.as_ref().map_or(Ok(()), lock)?;
        if is_unfinished && !resume {
            return Err(usage(&format!(
                "has an unfinished run in {}; add --resume to go on with it, or delete that file",
                partial.display()
            )));
        }

        let (path, replaces) =
            if goes_aside { (partial, Some(target.clone())) } else { (target.clone(), None) };
        let opened = OpenOptions::new().read(resume).write(true).create(true).truncate(false).open(&path);
        let file = opened.map_err(|cause| Failure::writing(&path, &cause))?;
        if is_regular {
            lock(&file)?;
        }
        if let Some(metadata) = existing.filter(|_| goes_aside) {
            file.set_permissions(metadata.permissions()).map_err(|cause| Failure::writing(&path, &cause))?;
        }
        Ok(Self { file, path, replaces, _replaced: replaced, is_regular })
    }

    /// Cuts the file to its first `bytes`, after which the new lines will go.
    pub(super) fn keep_only(&self, bytes: u64) -> Result<(), Failure> {
        let cut = self.file.set_len(bytes).and_then(|()| (&self.file).seek(SeekFrom::Start(bytes)));
        cut.map(drop).map_err(|cause| Failure::writing(&self.path, &cause))
    }

    pub(super) fn writer(&self) -> Result<Box<dyn Write + Send>, Failure> {
        Ok(Box::new(self.file.try_clone().map_err(|cause| Failure::writing(&self.path, &cause))?))
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        let synced = if self.is_regular { self.file.sync_all() } else { Ok(()) };
        let replaced = synced
            .and_then(|()| self.replaces.as_ref().map_or(Ok(()), |target| fs::rename(&self.path, target)));
        replaced.map_err(|cause| Failure::writing(&self.path, &cause))
    }
}
