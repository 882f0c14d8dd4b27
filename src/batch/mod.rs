//! Runs a command over a stream of records on all cores, in input order and in bounded memory.
//!
//! Each thread in turn takes the next few items, works on them alone, and hands in their output. There is no
//! reading or writing thread, so one thread means one thread.

mod jobs;
mod outbox;
mod progress;
mod turns;

use std::io::Write;
use std::sync::Mutex;
use std::thread;

pub(crate) use jobs::{Counted, Splitter};
use jobs::{Job, Jobs};
use outbox::Outbox;
use progress::Progress;
use turns::Turns;

use crate::args::Common;
use crate::failure::Failure;
use crate::input::Input;
use crate::terminal;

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
    run_to(terminal::stdout(common), input, splitter, job_size, common, new_worker)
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
    run_jobs(destination, input, splitter, job_size, common, || {
        let mut worker = new_worker();
        move |job: Job<S::Item>, output: &mut Output| worker(&job.items, output)
    })
}

/// As [`run_to`], for a command whose output depends on the items before. `prepare` runs on all cores, and `write`
/// then gets its results one at a time, in input order.
pub(crate) fn run_in_order<S: Splitter, T>(
    destination: Box<dyn Write + Send>,
    input: Input,
    splitter: S,
    job_size: usize,
    common: &Common,
    prepare: impl Fn(Vec<S::Item>, &mut Output) -> T + Sync,
    write: impl FnMut(T, &mut Output) + Send,
) -> Result<Tally, Failure> {
    let turns = Turns::new(write);
    run_jobs(destination, input, splitter, job_size, common, || {
        |job: Job<S::Item>, output: &mut Output| {
            let turn = turns.reserve(job.ticket.number);
            let prepared = prepare(job.items, output);
            turn.take(|write| write(prepared, output));
        }
    })
}

fn run_jobs<S: Splitter, W: FnMut(Job<S::Item>, &mut Output)>(
    destination: Box<dyn Write + Send>,
    input: Input,
    splitter: S,
    job_size: usize,
    common: &Common,
    new_worker: impl Fn() -> W + Sync,
) -> Result<Tally, Failure> {
    let outbox = Outbox::new(destination, Progress::new(input.size));
    let jobs = Mutex::new(Jobs::new(input.bytes, splitter, job_size));
    let work = || {
        let _guard = outbox.close_on_panic();
        let mut worker = new_worker();
        while outbox.wait_for_room() {
            let Some(job) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) else { break };
            let (ticket, mut output) = (job.ticket, Output::default());
            worker(job, &mut output);
            outbox.hand_in(ticket, output);
        }
    };
    thread::scope(|scope| {
        for _ in 1..common.threads() {
            // If the system has no more threads to give, fewer do the same work.
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        }
        work();
    });
    let tally = outbox.finish().map_err(Failure::Write)?;
    match jobs.into_inner().ok().and_then(Jobs::into_error) {
        Some(cause) => Err(input.source.read_failure(cause)),
        None => Ok(tally),
    }
}

/// As much as a main thread has, so that it does not matter which thread gets a job.
pub(crate) const STACK_BYTES: usize = 8 << 20;
