//! Files that are of no use unless the run finishes, and are removed if it fails or is interrupted.
//!
//! A signal ends the process without running any `Drop`, so the files are also on a list, which a thread clears when
//! a signal comes. A file is made, renamed and removed only under the list's lock, so that thread misses none.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static TO_REMOVE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn to_remove() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    TO_REMOVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file that is removed when this is dropped or the run is interrupted, unless it has been kept or renamed.
pub(crate) struct Temporary(PathBuf);

impl Temporary {
    pub(crate) fn create(make: impl FnOnce() -> io::Result<(File, PathBuf)>) -> io::Result<(File, Self)> {
        #[cfg(any(unix, windows))]
        signals::watch();
        let mut list = to_remove();
        let (file, path) = make()?;
        list.insert(path.clone());
        Ok((file, Self(path)))
    }

    pub(crate) fn keep(&self) {
        to_remove().remove(&self.0);
    }

    pub(super) fn rename(&self, target: &Path) -> io::Result<()> {
        let mut list = to_remove();
        fs::rename(&self.0, target)?;
        list.remove(&self.0);
        Ok(())
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut list = to_remove();
        if list.remove(&self.0) {
            let _ = fs::remove_file(&self.0);
        }
    }
}

/// Call this just before the process is ended abruptly. Any thread that then goes on to make a file waits for ever.
pub(crate) fn remove_temporary_files() {
    let list = to_remove();
    for path in list.iter() {
        let _ = fs::remove_file(path);
    }
    std::mem::forget(list);
}

#[cfg(windows)]
mod signals {
    use std::sync::Once;

    /// The status with which Windows itself ends a process after Ctrl+C.
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

    /// From here on, Ctrl+C removes the temporary files before it ends the process.
    pub(super) fn watch() {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| {
            let _ = ctrlc::set_handler(|| {
                super::remove_temporary_files();
                std::process::exit(STATUS_CONTROL_C_EXIT);
            });
        });
    }
}

#[cfg(unix)]
mod signals {
    use std::sync::Once;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// From here on, a signal that ends the process removes the temporary files first.
    pub(super) fn watch() {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| {
            let fatal = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
            let Ok(mut signals) = Signals::new(fatal) else { return };
            std::thread::spawn(move || {
                if let Some(signal) = signals.forever().next() {
                    super::remove_temporary_files();
                    let _ = emulate_default_handler(signal);
                }
            });
        });
    }

    /// A run under `nohup` must outlive its terminal, so a signal that the caller set to be ignored is left alone.
    /// Linux shows those as a mask, with bit 0 for signal 1. Elsewhere the hang-up is left alone, to be safe.
    fn is_ignored(signal: i32) -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let mask = mask.and_then(|digits| u128::from_str_radix(digits.trim(), 16).ok());
        mask.map_or(signal == SIGHUP, |mask| (mask >> (signal - 1)) & 1 == 1)
    }
}
