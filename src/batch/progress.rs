//! The progress bar, which appears on a terminal's standard error once a run has lasted a moment.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(500);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

pub(super) struct Progress {
    input_size: Option<u64>,
    /// Never, if standard error is no terminal.
    next_update: Option<Instant>,
    shares_terminal_with_stdout: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn new(input_size: Option<u64>) -> Self {
        Self {
            input_size,
            next_update: io::stderr().is_terminal().then(|| Instant::now() + QUIET_START),
            shares_terminal_with_stdout: io::stdout().is_terminal(),
            bar: None,
        }
    }

    pub(super) fn advance(&mut self, records: u64, bytes: u64) {
        // Answers that scroll by show the progress of someone typing or pasting puzzles well enough.
        let is_a_dialogue = self.shares_terminal_with_stdout && self.input_size.is_none();
        if is_a_dialogue || self.next_update.is_none_or(|due| Instant::now() < due) {
            return;
        }
        self.next_update = Some(Instant::now() + BETWEEN_UPDATES);
        let bar = self.bar.get_or_insert_with(|| new_bar(self.input_size, bytes));
        bar.set_message(format!("{} done", HumanCount(records)));
        bar.set_position(bytes);
    }

    pub(super) fn clear(&mut self) {
        self.bar = None;
    }

    /// Runs `print`, with the bar taken off the screen if the two would collide.
    pub(super) fn out_of_the_way<T>(&self, uses_stderr: bool, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if uses_stderr || self.shares_terminal_with_stdout => bar.suspend(print),
            _ => print(),
        }
    }
}

fn new_bar(input_size: Option<u64>, bytes_done: u64) -> ProgressBar {
    let (bar, template) = match input_size {
        Some(size) => (ProgressBar::new(size), "{wide_bar} {percent:>3}%  {msg}, {eta} left"),
        None => (ProgressBar::new_spinner(), "{spinner} {msg} in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    let bar = bar
        .with_style(style)
        .with_position(bytes_done)
        .with_elapsed(QUIET_START)
        .with_finish(ProgressFinish::AndClear);
    // The work before the bar appeared must not count as done in no time.
    bar.reset_eta();
    bar
}
