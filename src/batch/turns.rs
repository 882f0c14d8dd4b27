//! Lets the jobs use something that they share, one at a time and in input order.

use std::sync::{Condvar, Mutex, PoisonError};

pub(super) struct Turns<T> {
    /// The number of the job whose turn it is, and what they share.
    state: Mutex<(u64, T)>,
    changed: Condvar,
}

/// One job's place in the queue.
pub(super) struct Turn<'a, T> {
    turns: &'a Turns<T>,
    number: u64,
}

impl<T> Turns<T> {
    pub(super) const fn new(shared: T) -> Self {
        Self { state: Mutex::new((0, shared)), changed: Condvar::new() }
    }

    pub(super) const fn reserve(&self, number: u64) -> Turn<'_, T> {
        Turn { turns: self, number }
    }
}

impl<T> Turn<'_, T> {
    pub(super) fn take(self, work: impl FnOnce(&mut T)) {
        let state = self.turns.state.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.turns.changed.wait_while(state, |(due, _)| *due < self.number);
        work(&mut waited.unwrap_or_else(PoisonError::into_inner).1);
    }
}

/// The next job's turn comes even if this one panics, so that no thread waits for ever.
impl<T> Drop for Turn<'_, T> {
    fn drop(&mut self) {
        let due = &mut self.turns.state.lock().unwrap_or_else(PoisonError::into_inner).0;
        *due = (*due).max(self.number + 1);
        self.turns.changed.notify_all();
    }
}
