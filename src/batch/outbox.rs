//! Prints the jobs' output in input order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::jobs::Ticket;
use super::progress::Progress;
use super::{Output, Tally};

/// How much finished output may wait behind a slow job before threads stop taking new ones.
const MOST_WAITING_BYTES: usize = 16 << 20;

pub(super) struct Outbox {
    state: Mutex<State>,
    room: Condvar,
}

struct State {
    stdout: Box<dyn Write + Send>,
    progress: Progress,
    waiting: BTreeMap<u64, (Ticket, Output)>,
    waiting_bytes: usize,
    next_to_print: u64,
    tally: Tally,
    /// Why nothing more will be printed.
    closed: Option<io::Error>,
}

impl Outbox {
    pub(super) fn new(stdout: Box<dyn Write + Send>, progress: Progress) -> Self {
        let (waiting, tally) = (BTreeMap::new(), Tally::default());
        let state =
            State { stdout, progress, waiting, waiting_bytes: 0, next_to_print: 0, tally, closed: None };
        Self { state: Mutex::new(state), room: Condvar::new() }
    }

    /// Waits until another job may be taken. Returns false if its output could not be printed.
    ///
    /// Output waits only for a job that some thread is working on, and that thread is not waiting here.
    pub(super) fn wait_for_room(&self) -> bool {
        let is_full = |state: &mut State| state.waiting_bytes > MOST_WAITING_BYTES && state.closed.is_none();
        self.room.wait_while(self.lock(), is_full).is_ok_and(|state| state.closed.is_none())
    }

    pub(super) fn hand_in(&self, ticket: Ticket, output: Output) {
        let mut state = self.lock();
        state.waiting_bytes += footprint(&output);
        state.waiting.insert(ticket.number, (ticket, output));
        let was_full = state.waiting_bytes > MOST_WAITING_BYTES;
        if state.closed.is_none() {
            state.closed = state.print_what_is_due().err();
        }
        // Another thread may be waiting for input that never comes, so the run cannot end by joining it.
        if state.closed.as_ref().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            state.progress.clear();
            std::process::exit(0);
        }
        if was_full {
            self.room.notify_all();
        }
    }

    /// A guard that releases the other threads if this one panics, since its job will never be handed in.
    pub(super) fn close_on_panic(&self) -> impl Drop {
        struct Guard<'a>(&'a Outbox);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    self.0.lock().closed = Some(io::Error::other("a thread has stopped"));
                    self.0.room.notify_all();
                }
            }
        }
        Guard(self)
    }

    pub(super) fn finish(self) -> io::Result<Tally> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.closed.map_or(Ok(state.tally), Err)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn print_what_is_due(&mut self) -> io::Result<()> {
        while let Some((ticket, output)) = self.waiting.remove(&self.next_to_print) {
            self.next_to_print += 1;
            self.waiting_bytes -= footprint(&output);
            self.tally.records += ticket.items;
            self.tally.failed += output.failed;
            self.progress.out_of_the_way(!output.stderr.is_empty(), || {
                self.stdout.write_all(&output.stdout)?;
                // Losing a message is no reason to lose the answers.
                let _ = io::stderr().write_all(&output.stderr);
                self.stdout.flush()
            })?;
            self.progress.advance(self.tally.records, ticket.bytes_done);
        }
        Ok(())
    }
}

/// The memory that waiting output takes, with room for its share of the map and the allocator's books.
fn footprint(output: &Output) -> usize {
    output.stdout.capacity() + output.stderr.capacity() + 256
}
