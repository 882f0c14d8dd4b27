//! A list that can be added to without a branch.
//!
//! Whether an item belongs in a list is often a toss-up, and a wrongly predicted branch costs more than the rest of such
//! a loop. So each item is written behind the end, and the list grows over it only if it belongs.

use std::ops::Deref;

#[derive(Default)]
pub(super) struct List<T> {
    /// The items, and room for more.
    room: Vec<T>,
    len: usize,
}

impl<T: Copy> List<T> {
    pub(super) const fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn push_if(&mut self, belongs: bool, item: T) {
        let len = self.len;
        match self.room.get_mut(len) {
            Some(place) => *place = item,
            None => self.grow(item),
        }
        self.len = len + usize::from(belongs);
    }

    #[cold]
    fn grow(&mut self, item: T) {
        self.room.push(item);
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.room[..self.len]
    }
}
