//! The file that a name on the command line stands for, and whether it may be written.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::overlap;
use crate::failure::Failure;

/// The usual file systems allow this many bytes in the name of a file.
const LONGEST_NAME: usize = 255;
/// Linux follows this many symbolic links in a row.
const MOST_LINKS: usize = 40;

pub(crate) struct Target {
    /// With symbolic links followed, so that a link is never replaced in place of its file.
    pub(crate) path: PathBuf,
    existing: Option<Metadata>,
}

impl Target {
    /// Ends the name of every file that is not yet whole.
    pub(crate) const PARTIAL: &str = ".partial";

    pub(crate) fn new(name: &Path) -> Result<Self, Failure> {
        let refusal = |problem: &str| Err(Failure::Usage(format!("error: {} {problem}", name.display())));
        let failure = |cause| Failure::writing(name, &cause);
        overlap::refuse_standard_output(name)?;
        let existing = match fs::metadata(name) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            found => Some(found.map_err(failure)?),
        };
        let path = match &existing {
            Some(metadata) if metadata.is_dir() => return refusal("is a folder; give the name of a file"),
            Some(metadata) if !metadata.is_file() => Ok(name.to_owned()),
            Some(metadata) if is_read_only(name, metadata) => {
                return refusal("is read-only; give another name, or make it writable");
            }
            Some(_) if is_held_open(name) => {
                return refusal("is open in another program; close it there, or give another name");
            }
            // On Windows, the standard library's form of a path begins with `\\?\`, which messages would show.
            Some(_) => dunce::canonicalize(name),
            None => std::path::absolute(end_of_links(name)),
        };
        Ok(Self { path: path.map_err(failure)?, existing })
    }

    /// False for a device or a pipe.
    pub(crate) fn is_regular(&self) -> bool {
        self.existing.as_ref().is_none_or(Metadata::is_file)
    }

    pub(crate) fn has_content(&self) -> bool {
        self.existing.as_ref().is_some_and(|metadata| metadata.is_file() && metadata.len() > 0)
    }

    /// Gives the file that will take this one's place the same permissions and, where that is allowed, the same owner.
    pub(crate) fn pass_permissions_to(&self, successor: &File) -> io::Result<()> {
        let Some(metadata) = &self.existing else { return Ok(()) };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(successor, Some(metadata.uid()), Some(metadata.gid()));
        }
        successor.set_permissions(metadata.permissions())
    }

    /// `FILE.partial`, which a later run can find. A name too long for that is cut, and gets a checksum of the whole.
    pub(crate) fn partial_path(&self) -> PathBuf {
        let mut name = self.path.file_name().unwrap_or_default().to_owned();
        if name.len() + Self::PARTIAL.len() > LONGEST_NAME {
            // The standard library's hashes may change between releases, and this must not.
            let add = |sum: u64, &byte: &u8| sum.wrapping_mul(257).wrapping_add(byte.into());
            let checksum = format!("-{:016x}", name.as_encoded_bytes().iter().fold(0, add));
            name = (self.name_with_room_for(checksum.len() + Self::PARTIAL.len()) + &checksum).into();
        }
        name.push(Self::PARTIAL);
        self.path.with_file_name(name)
    }

    /// The file's name, cut so that `bytes` more can follow.
    pub(super) fn name_with_room_for(&self, bytes: usize) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        name[..name.floor_char_boundary(LONGEST_NAME - bytes)].to_owned()
    }
}

/// Renaming over a file needs no right to write it, so that right is asked for here. The system never denies it to
/// root, so the permission bits count too.
fn is_read_only(name: &Path, metadata: &Metadata) -> bool {
    let is_denied = |cause: io::Error| cause.kind() == ErrorKind::PermissionDenied;
    metadata.permissions().readonly() || File::options().write(true).open(name).is_err_and(is_denied)
}

/// Windows does not replace a file that a program such as Excel has open. It is better to hear so before a long run.
fn is_held_open(name: &Path) -> bool {
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let is_held = |cause: io::Error| cause.raw_os_error() == Some(ERROR_SHARING_VIOLATION);
    cfg!(windows) && File::options().write(true).open(name).is_err_and(is_held)
}

/// Where a dangling link leads. Any other name of a missing file stays as it is.
fn end_of_links(name: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(name.to_owned()), follow).take(MOST_LINKS + 1).last().unwrap_or_default()
}
