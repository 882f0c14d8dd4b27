//! Runs a command over a stream of records on all cores, in input order and in bounded memory.
//!
//! The threads and the ordering are those of [`ninefold_api::pool`]. This module gives the pool its two ends: [`Jobs`]
//! reads the input, and [`Printer`] writes the output.

mod jobs;
mod printer;
mod progress;

use std::io::{self, Write};

pub(crate) use jobs::{Counted, Splitter};
use jobs::{Extent, Jobs};
use ninefold_api::pool::{self, Footprint};
use printer::Printer;

use crate::args::Common;
use crate::failure::Failure;
use crate::input::Input;
use crate::message::guarding_terminal;
use crate::whole_file::remove_temporary_files;

/// The status with which Rust ends a program that panics.
const PANIC_STATUS: i32 = 101;

/// How many records there were, and how many got no answer.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) records: u64,
    pub(crate) failed: u64,
}

/// What one job prints.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    pub(crate) failed: u64,
}

/// Splits `input` into items, and passes them in groups of up to `job_size` to a worker, of which each thread
/// makes its own. A group is smaller if no more input is at hand, so that no answer waits for later input.
pub(crate) fn run<S: Splitter, W: FnMut(&[S::Item], &mut Output)>(
    input: Input,
    splitter: S,
    job_size: usize,
    common: &Common,
    new_worker: impl Fn() -> W + Sync,
) -> Result<Tally, Failure> {
    run_to(guarding_terminal(io::stdout()), input, splitter, job_size, common, new_worker)
}

/// As [`run`], with the output going to `destination`.
pub(crate) fn run_to<S: Splitter, W: FnMut(&[S::Item], &mut Output)>(
    destination: Box<dyn Write + Send>,
    input: Input,
    splitter: S,
    job_size: usize,
    common: &Common,
    new_worker: impl Fn() -> W + Sync,
) -> Result<Tally, Failure> {
    let new_worker = || {
        let mut worker = new_worker();
        move |items: Vec<S::Item>, output: &mut Output| worker(&items, output)
    };
    run_jobs(destination, input, splitter, job_size, common, new_worker, |(), _| {})
}

/// As [`run_to`], for a command whose output depends on the items before. `prepare` runs on all cores, and `write`
/// then gets its results one at a time, in input order.
pub(crate) fn run_in_order<S: Splitter, T: Send>(
    destination: Box<dyn Write + Send>,
    input: Input,
    splitter: S,
    job_size: usize,
    common: &Common,
    prepare: impl Fn(Vec<S::Item>, &mut Output) -> T + Sync,
    write: impl FnMut(T, &mut Output) + Send,
) -> Result<Tally, Failure> {
    run_jobs(destination, input, splitter, job_size, common, || &prepare, write)
}

/// A job that has been worked on, and waits for its turn to be written.
struct Finished<T> {
    extent: Extent,
    prepared: T,
    /// An estimate of the memory that `prepared` holds.
    prepared_bytes: usize,
    output: Output,
}

impl<T> Footprint for Finished<T> {
    fn footprint(&self) -> usize {
        self.prepared_bytes + self.output.stdout.capacity() + self.output.stderr.capacity()
    }
}

/// Keeps glibc from giving each job's memory back to the system, only to fault it in again for the next job. That would
/// take a third of the time of solving easy puzzles. Once a large block has been freed, glibc keeps up to twice its size:
/// see "dynamic mmap threshold" in mallopt(3). With other allocators this does nothing.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

fn run_jobs<S: Splitter, T: Send, W: FnMut(Vec<S::Item>, &mut Output) -> T>(
    destination: Box<dyn Write + Send>,
    input: Input,
    splitter: S,
    job_size: usize,
    common: &Common,
    new_worker: impl Fn() -> W + Sync,
    mut write: impl FnMut(T, &mut Output) + Send,
) -> Result<Tally, Failure> {
    keep_freed_memory();
    let mut jobs = Jobs::new(input.bytes, splitter, job_size);
    let mut printer = Printer::new(destination, input.size);
    let new_worker = || {
        let mut worker = new_worker();
        move |(extent, items): (Extent, Vec<S::Item>)| {
            // What a worker passes on, if anything, is about as large as its items and their text.
            let item_bytes = size_of_val(items.as_slice()) + extent.bytes as usize;
            let prepared_bytes = if size_of::<T>() == 0 { 0 } else { item_bytes };
            let mut output = Output::default();
            let prepared = worker(items, &mut output);
            Finished { extent, prepared, prepared_bytes, output }
        }
    };
    let deliver = |Finished { extent, prepared, mut output, .. }| {
        write(prepared, &mut output);
        printer.print(extent, &output)
    };
    // A thread that reads a pipe or a terminal may wait for ever, so the run cannot end by joining it.
    let on_panic = || {
        if input.size.is_none() {
            remove_temporary_files();
            std::process::exit(PANIC_STATUS);
        }
    };
    pool::run(common.threads(), &mut jobs, new_worker, deliver, on_panic).map_err(Failure::Write)?;
    match jobs.into_error() {
        Some(cause) => Err(input.source.read_failure(cause)),
        None => Ok(printer.tally),
    }
}
