//! What a job leaves for Python. The items of a Python iterable travel to a job in the same form.

use std::ops::Range;

/// Texts laid end to end, so that an answer costs no allocation of its own.
#[derive(Default)]
pub(crate) struct Answers {
    bytes: Vec<u8>,
    ends: Vec<(usize, Outcome)>,
}

/// Whether a text is what was asked for, or stands in its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Answer,
    NoAnswer,
}

impl Answers {
    pub(crate) fn reserve(&mut self, answers: usize, bytes_each: usize) {
        self.bytes.reserve(answers * bytes_each);
        self.ends.reserve(answers);
    }

    pub(crate) fn push(&mut self, outcome: Outcome, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.bytes);
        self.ends.push((self.bytes.len(), outcome));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Outcome, &str)> {
        let text = str::from_utf8(&self.bytes).expect("answers are text");
        self.ranges().map(move |(outcome, range)| (outcome, &text[range]))
    }

    pub(crate) fn iter_bytes(&self) -> impl Iterator<Item = &[u8]> {
        self.ranges().map(|(_, range)| &self.bytes[range])
    }

    fn ranges(&self) -> impl Iterator<Item = (Outcome, Range<usize>)> {
        let mut start = 0;
        self.ends.iter().map(move |&(end, outcome)| (outcome, std::mem::replace(&mut start, end)..end))
    }

    /// The memory that it takes, with room for the allocator's books.
    pub(crate) fn footprint(&self) -> usize {
        self.bytes.capacity() + self.ends.capacity() * size_of::<(usize, Outcome)>() + 128
    }
}
