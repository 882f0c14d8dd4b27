//! Threads that work through a queue of jobs, and keep the answers in order.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use ninefold_api::Session;

use crate::answers::Answers;

/// How many bytes of answers may wait to be taken before the threads stop starting jobs.
const MOST_WAITING_BYTES: usize = 16 << 20;
/// Waking the taker costs as much as an easy puzzle, so it sleeps until this much is due, or for `LONGEST_WAIT`.
const WORTH_TAKING_BYTES: usize = 256 << 10;
/// Python sees a Ctrl-C only between two waits.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
/// As much as the command line's threads have.
const STACK_BYTES: usize = 8 << 20;

pub(crate) type Job = Box<dyn FnOnce(&mut Session, &mut Answers) + Send>;

/// Dropping it stops each thread at the end of its job, and does not wait for that.
pub(crate) struct Pool(Arc<Shared>);

struct Shared {
    state: Mutex<State>,
    for_workers: Condvar,
    for_taker: Condvar,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Job>,
    /// With fewer jobs than this in the queue, it is time to add more.
    low_water: usize,
    is_closed: bool,
    started: u64,
    /// The jobs that are finished with all before them.
    finished: u64,
    due: Vec<Answers>,
    due_bytes: usize,
    early: BTreeMap<u64, Answers>,
    early_bytes: usize,
    is_stopped: bool,
}

/// What a wait for answers ends with.
pub(crate) enum Taken {
    /// The next answers, which may be none yet.
    Answers(Vec<Answers>),
    End,
    /// A job panicked, or the pool was told to stop.
    Stopped,
}

impl Pool {
    pub(crate) fn new(threads: usize, low_water: usize) -> io::Result<Self> {
        let state = Mutex::new(State { low_water, ..State::default() });
        let pool = Self(Arc::new(Shared { state, for_workers: Condvar::new(), for_taker: Condvar::new() }));
        for _ in 0..threads {
            let shared = Arc::clone(&pool.0);
            thread::Builder::new().name("ninefold".to_owned()).stack_size(STACK_BYTES).spawn(move || {
                if catch_unwind(AssertUnwindSafe(|| shared.work())).is_err() {
                    shared.stop();
                }
            })?;
        }
        Ok(pool)
    }

    pub(crate) fn wants_jobs(&self) -> bool {
        self.0.lock().wants_jobs()
    }

    pub(crate) fn add(&self, jobs: Vec<Job>) {
        self.0.lock().jobs.extend(jobs);
        self.0.for_workers.notify_all();
    }

    /// Says that no more jobs will come.
    pub(crate) fn close(&self) {
        self.0.lock().is_closed = true;
    }

    pub(crate) fn stop(&self) {
        self.0.stop();
    }

    /// Waits a moment for answers, unless the pool wants jobs.
    pub(crate) fn take(&self) -> Taken {
        let waited =
            self.0.for_taker.wait_timeout_while(self.0.lock(), LONGEST_WAIT, |state| !state.needs_taker());
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        if state.due.is_empty() && state.is_stopped {
            return Taken::Stopped;
        }
        if state.due.is_empty() && state.is_done() {
            return Taken::End;
        }
        if state.is_full() {
            self.0.for_workers.notify_all();
        }
        state.due_bytes = 0;
        Taken::Answers(std::mem::take(&mut state.due))
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Shared {
    fn work(&self) {
        let mut session = Session::default();
        let mut state = self.lock();
        loop {
            let is_idle = |state: &mut State| !state.is_stopped && (state.jobs.is_empty() || state.is_full());
            state = self.for_workers.wait_while(state, is_idle).unwrap_or_else(PoisonError::into_inner);
            let Some(job) = state.jobs.pop_front().filter(|_| !state.is_stopped) else { return };
            let number = state.started;
            state.started += 1;
            let is_taker_needed = state.needs_taker();
            drop(state);
            if is_taker_needed {
                self.for_taker.notify_one();
            }

            let mut answers = Answers::default();
            job(&mut session, &mut answers);
            state = self.lock();
            state.hand_in(number, answers);
            if state.needs_taker() {
                self.for_taker.notify_one();
            }
        }
    }

    fn stop(&self) {
        self.lock().is_stopped = true;
        self.for_workers.notify_all();
        self.for_taker.notify_one();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn hand_in(&mut self, number: u64, answers: Answers) {
        self.early_bytes += answers.footprint();
        self.early.insert(number, answers);
        while let Some(answers) = self.early.remove(&self.finished) {
            self.finished += 1;
            self.early_bytes -= answers.footprint();
            self.due_bytes += answers.footprint();
            self.due.push(answers);
        }
    }

    /// Early answers wait only for a job that some thread has started, so a full pool always drains.
    fn is_full(&self) -> bool {
        self.due_bytes + self.early_bytes > MOST_WAITING_BYTES
    }

    fn wants_jobs(&self) -> bool {
        !self.is_closed && self.jobs.len() < self.low_water
    }

    fn is_done(&self) -> bool {
        self.is_closed && self.jobs.is_empty() && self.finished == self.started
    }

    fn needs_taker(&self) -> bool {
        self.due_bytes >= WORTH_TAKING_BYTES || self.wants_jobs() || self.is_done() || self.is_stopped
    }
}
