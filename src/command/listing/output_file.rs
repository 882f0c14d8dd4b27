//! The file of `--output`, which loses nothing however the run ends.
//!
//! Lines go straight into a new file, so that a run that is killed leaves all that it had done. A file that
//! already has content is only replaced at the end: until then the lines go into `FILE.partial`. Either is removed
//! if the run stops before it has read a puzzle, since there is then nothing to resume.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use ninefold::Record;

use crate::failure::Failure;
use crate::input::Input;
use crate::message::{guarding_terminal, tell};
use crate::whole_file::overlap::{PipeWatch, refuse_input};
use crate::whole_file::{Target, Temporary};

pub(super) struct OutputFile {
    pub(super) file: File,
    /// Where the lines are going.
    pub(super) path: PathBuf,
    target: Target,
    /// There if this run made the file at `path`.
    temporary: Option<Temporary>,
    has_puzzle: OnceLock<()>,
    /// Why some record was unreadable. If all were, their lines go with the file, and this is told instead.
    an_error: OnceLock<String>,
    pipe: PipeWatch,
    /// Holds the lock on a target that will be replaced, so that no other run writes to it meanwhile.
    _replaced: Option<File>,
}

impl OutputFile {
    pub(super) fn open(name: &Path, resume: bool, input: &mut Input) -> Result<Self, Failure> {
        let usage = |problem: &str| Failure::Usage(format!("error: {} {problem}", name.display()));
        let target = Target::new(name)?;
        if resume && !target.is_regular() {
            return Err(usage("is not a file; give --output the name of one"));
        }
        let partial = target.partial_path();
        refuse_input(name)?;
        refuse_input(&partial)?;
        let pipe = PipeWatch::start(&mut input.bytes, name);

        let lock = |file: &File| match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                Err(usage("is being written by another run; wait for that, or stop it"))
            }
            _ => Ok(()),
        };
        let is_unfinished = target.is_regular() && partial.is_file();
        let goes_aside = is_unfinished || (target.has_content() && !resume);
        let replaced = goes_aside.then(|| File::open(&target.path).ok()).flatten();
        if let Some(file) = &replaced {
            lock(file)?;
            // On Windows an exclusive lock also stops readers, such as the pipe's watch. A shared one keeps other runs off too.
            let _ = file.unlock().map(|()| file.try_lock_shared());
        }
        if is_unfinished && !resume {
            return Err(usage(&format!(
                "has an unfinished run in {}; add --resume to go on with it, or delete that file",
                partial.display()
            )));
        }

        let path = if goes_aside { partial } else { target.path.clone() };
        let failure = |cause| Failure::writing(&path, &cause);
        let (file, temporary) = open_or_create(&path, resume).map_err(failure)?;
        if target.is_regular() {
            lock(&file)?;
        }
        if goes_aside {
            target.pass_permissions_to(&file).map_err(failure)?;
        }
        Ok(Self {
            file,
            path,
            target,
            temporary,
            has_puzzle: OnceLock::new(),
            an_error: OnceLock::new(),
            pipe,
            _replaced: replaced,
        })
    }

    /// Says that a puzzle has been read, whose line makes the file worth keeping.
    pub(super) fn note_puzzle(&self) {
        self.has_puzzle.get_or_init(|| self.keep());
    }

    pub(super) fn note(&self, record: &Record) {
        match &record.puzzle {
            Ok(_) => self.note_puzzle(),
            Err(error) => _ = self.an_error.get_or_init(|| error.to_string()),
        }
    }

    fn keep(&self) {
        self.temporary.iter().for_each(Temporary::keep);
    }

    /// Cuts the file to its first `bytes`, after which the new lines will go.
    pub(super) fn keep_only(&self, bytes: u64) -> Result<(), Failure> {
        let cut = self.file.set_len(bytes).and_then(|()| (&self.file).seek(SeekFrom::Start(bytes)));
        cut.map(drop).map_err(|cause| Failure::writing(&self.path, &cause))
    }

    pub(super) fn writer(&self) -> Result<Box<dyn Write + Send>, Failure> {
        Ok(guarding_terminal(self.file.try_clone().map_err(|cause| Failure::writing(&self.path, &cause))?))
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        let failure = |cause| Failure::writing(&self.path, &cause);
        let replaces = self.path != self.target.path;
        if replaces && self.has_puzzle.get().is_none() {
            self.an_error.get().inspect(|error| tell(format_args!("error: {error}")));
            return Err(Failure::no_puzzle_for(&self.target.path));
        }
        self.keep();
        if self.target.is_regular() {
            self.file.sync_all().map_err(failure)?;
        }
        if replaces && self.pipe.brought_the_file() {
            return Err(Failure::Usage(format!(
                "error: {} is the input, and is left as it was; the results are in {}, so rename that",
                self.target.path.display(),
                self.path.display()
            )));
        }
        if replaces { fs::rename(&self.path, &self.target.path).map_err(failure) } else { Ok(()) }
    }
}

fn open_or_create(path: &Path, is_also_read: bool) -> io::Result<(File, Option<Temporary>)> {
    if path.exists() {
        return Ok((File::options().read(is_also_read).write(true).open(path)?, None));
    }
    let (file, temporary) = Temporary::create(|| Ok((File::create_new(path)?, path.to_owned())))?;
    Ok((file, Some(temporary)))
}
