//! A position as it waits for one of the [`lanes`](super::lanes), and the choice of a guess in it.

use fearless_simd::prelude::*;

use super::guess;
use super::lanes::{MAX_POSITIONS, UNSWEPT};
use super::node::Node;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit};

/// The cells, rounded up to a whole number of vectors.
const PADDED_CELLS: usize = 81_usize.next_multiple_of(MAX_POSITIONS);

/// Which of the cells with two candidates to guess in.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// The one that tends to make the smallest search.
    Best,
    /// The first, which is much quicker to find.
    First,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    /// Each cell's candidates, with bit `d` for digit `d`, and then zeros.
    pub(super) cells: [u16; PADDED_CELLS],
    /// The count of unsettled cells that its first sweep must improve on, or else it is stuck.
    pub(super) unsettled: u16,
}

impl Branch {
    pub(super) const EMPTY: Self = Self { cells: [0; PADDED_CELLS], unsettled: UNSWEPT };

    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, allowed: &Candidates) -> Self {
        let mut branch = Self::EMPTY;
        for first in (0..81).step_by(S::u16s::LEN) {
            let mut digits = S::u16s::splat(simd, 0);
            for digit in Digit::all() {
                let has_digit = S::mask16s::from_bitmask(simd, (allowed[digit].bits() >> first) as u64);
                digits = has_digit.select(digits | 1 << digit.get(), digits);
            }
            digits.store_slice(&mut branch.cells[first..][..S::u16s::LEN]);
        }
        branch
    }

    #[inline(always)]
    pub(super) fn candidates<S: Simd>(&self, simd: S) -> Candidates {
        let mut candidates = Candidates::NONE;
        for digit in Digit::all() {
            candidates[digit] = !self.cells_where_zero(
                simd,
                #[inline(always)]
                |digits| digits & (1 << digit.get()),
            );
        }
        candidates
    }

    /// The candidate to guess: in a cell with two if there is one, and else what [`guess::choose`] takes.
    #[inline(always)]
    pub(super) fn guess<S: Simd>(&self, simd: S, choice: Choice) -> Candidate {
        let filled = self.cells_where_zero(simd, without_lowest::<S>);
        let at_most_two = self.cells_where_zero(
            simd,
            #[inline(always)]
            |digits| without_lowest::<S>(without_lowest::<S>(digits)),
        );
        let pair = match choice {
            Choice::Best => guess::best_pair(at_most_two - filled, !filled),
            Choice::First => (at_most_two - filled).first(),
        };
        let cell = match pair {
            Some(cell) => cell,
            // Every cell has one candidate, but some are not yet settled. Then any guess is right.
            None if filled == Cells::ALL => Cell::at(0),
            None => return guess::choose(&Node::new(&self.candidates(simd)), [0; 3]),
        };
        Candidate { cell, digit: Digit::at(self.cells[cell.index()].trailing_zeros() as usize - 1) }
    }

    /// The cells whose candidates `map` turns into zero.
    #[inline(always)]
    fn cells_where_zero<S: Simd>(&self, simd: S, map: impl Fn(S::u16s) -> S::u16s) -> Cells {
        let mut bits = 0;
        for first in (0..81).step_by(S::u16s::LEN) {
            let digits = S::u16s::from_slice(simd, &self.cells[first..][..S::u16s::LEN]);
            bits |= u128::from(map(digits).simd_eq(0).to_bitmask()) << first;
        }
        Cells::from_bits(bits)
    }
}

#[inline(always)]
fn without_lowest<S: Simd>(digits: S::u16s) -> S::u16s {
    digits & (digits - 1)
}
