//! Builds a sentence from its pieces, several times as fast as `format!` does.
//!
//! That matters only for singles, which are nine steps in ten. Other techniques use `format!`, which is easier to read.

use std::fmt::{Arguments, Write};

use crate::board::{Cell, Digit};

/// Appends each [`Piece`] to a `String`: `append!(text, "Place ", digit, " in ", cell, ".")`.
macro_rules! append {
    ($text:expr, $($piece:expr),+) => {{
        $($crate::text::Piece::append_to($piece, &mut $text);)+
    }};
}
pub(crate) use append;

/// Part of a sentence.
pub(crate) trait Piece {
    fn append_to(self, text: &mut String);
}

impl Piece for &str {
    #[inline]
    fn append_to(self, text: &mut String) {
        text.push_str(self);
    }
}

impl Piece for char {
    #[inline]
    fn append_to(self, text: &mut String) {
        text.push(self);
    }
}

impl Piece for Digit {
    #[inline]
    fn append_to(self, text: &mut String) {
        text.push(self.to_char());
    }
}

impl Piece for Cell {
    #[inline]
    fn append_to(self, text: &mut String) {
        text.push_str(self.name());
    }
}

impl Piece for Arguments<'_> {
    fn append_to(self, text: &mut String) {
        text.write_fmt(self).expect("writing to memory does not fail");
    }
}

/// `a, b and c`, as [`and`](super::and) writes it.
pub(crate) struct And<I>(pub(crate) I);

impl<I: IntoIterator<Item: Piece>> Piece for And<I> {
    fn append_to(self, text: &mut String) {
        let mut items = self.0.into_iter();
        let Some(first) = items.next() else { return };
        first.append_to(text);
        let Some(mut last) = items.next() else { return };
        for item in items {
            append!(*text, ", ", std::mem::replace(&mut last, item));
        }
        append!(*text, " and ", last);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::and;

    #[test]
    fn a_list_reads_as_the_formatted_one_does() {
        for count in 0..5 {
            let (cells, mut text) = (Cell::all().take(count), String::new());
            append!(text, And(cells.clone()));
            assert_eq!(text, and(cells).to_string());
        }
    }
}
