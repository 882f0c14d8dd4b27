//! Several positions side by side, one in each vector lane, so that one sweep serves them all.
//!
//! Each cell is a vector that holds that cell's candidates in every position; `batch.rs` has a drawing. Sweeping works
//! on whole vectors ([`lane_rules`]). Starting a position and guessing in it touch only that position's lane.

use fearless_simd::prelude::*;

use super::branch::{Branch, Choice};
use super::lane_rules::{self, ALL_DIGITS, Bands};
use super::rules::SweepOutcome;
use crate::board::{Candidate, Grid};

/// The most lanes that [`Lanes`] has on any processor.
pub(super) const MAX_POSITIONS: usize = 32;

/// A count of unsettled cells that the first sweep of a new position is sure to improve on.
pub(super) const UNSWEPT: u16 = u16::MAX;

/// The candidates of a cell, by its value in a [`Grid`]. Having an entry for every byte spares a bounds check.
static DIGITS_OF_VALUE: [u16; 256] = {
    let mut table = [ALL_DIGITS; 256];
    let mut value = 1;
    while value <= 9 {
        table[value] = 1 << value;
        value += 1;
    }
    table
};

pub(super) struct Lanes<S: Simd> {
    simd: S,
    bands: Bands<S::u16s>,
    /// How many cells the last sweep left unsettled.
    unsettled: S::u16s,
    /// For each lane, the index of the puzzle or asker that its position belongs to.
    pub(super) owners: [usize; MAX_POSITIONS],
    /// One bit for each lane that is in use. The others are swept too, and ignored.
    pub(super) busy: u32,
}

impl<S: Simd> Lanes<S> {
    const COUNT: usize = S::u16s::LEN;

    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = S::u16s::splat(simd, 0);
        Self { simd, bands: [[[[none; 3]; 3]; 3]; 3], unsettled: none, owners: [0; MAX_POSITIONS], busy: 0 }
    }

    /// One bit for each lane that is not in use.
    #[inline(always)]
    pub(super) const fn idle(&self) -> u32 {
        !self.busy & u32::MAX >> (MAX_POSITIONS - Self::COUNT)
    }

    /// Applies the rules once to the position in every lane. A lane counts as stuck if that settles fewer than
    /// `least_progress` more cells. The outcome leaves out the idle lanes.
    pub(super) fn sweep(&mut self, least_progress: u16) -> SweepOutcome {
        // This enables the instruction set anew, so that all the searches can share one copy of the rules.
        self.simd.vectorize(
            #[inline(always)]
            || {
                let findings = lane_rules::sweep(self.simd, &mut self.bands);
                let (unsettled, broken) = (findings.unsettled, findings.broken());
                let alive = broken.simd_eq(0).to_bitmask() as u32 & self.busy;
                let solved = unsettled.simd_eq(0).to_bitmask() as u32 & alive;
                let stuck = (unsettled + least_progress).simd_gt(self.unsettled).to_bitmask() as u32
                    & alive
                    & !solved;
                self.unsettled = unsettled;
                SweepOutcome { dead: self.busy & !alive, solved, stuck }
            },
        )
    }

    /// Puts `branch` in `lane`, and marks the lane as busy.
    #[inline(always)]
    pub(super) fn start(&mut self, lane: usize, owner: usize, branch: &Branch) {
        self.write(lane, |cell| branch.cells[cell]);
        self.occupy(lane, owner, branch.unsettled);
    }

    /// As [`start`](Self::start), with the grid's digits in its filled cells and all digits in the others.
    #[inline(always)]
    pub(super) fn start_grid(&mut self, lane: usize, owner: usize, grid: &Grid) {
        self.write(lane, |cell| DIGITS_OF_VALUE[usize::from(grid.values()[cell])]);
        self.occupy(lane, owner, UNSWEPT);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, lane: usize, Candidate { cell, digit }: Candidate) {
        self.cells_mut()[cell.index()][lane] &= !(1 << digit.get());
    }

    /// The grid in a lane that is solved.
    #[inline(always)]
    pub(super) fn solution(&self, lane: usize) -> Grid {
        let mut values = [0; 81];
        self.read(lane, |cell, digits| values[cell] = digits.trailing_zeros() as u8);
        Grid::from_values(values)
    }

    /// Writes the position in `lane` to `branch`.
    #[inline(always)]
    pub(super) fn copy_out(&self, lane: usize, branch: &mut Branch) {
        self.read(lane, |cell, digits| branch.cells[cell] = digits);
        branch.unsettled = self.unsettled[lane];
    }

    /// Makes a guess in a lane that is stuck, and writes the position in which it is false to `opposite`.
    #[inline(always)]
    pub(super) fn split(&mut self, lane: usize, choice: Choice, opposite: &mut Branch) {
        self.copy_out(lane, opposite);
        let Candidate { cell, digit } = opposite.guess(self.simd, choice);
        let guessed = 1 << digit.get();
        opposite.cells[cell.index()] &= !guessed;
        self.cells_mut()[cell.index()][lane] = guessed;
    }

    #[inline(always)]
    fn occupy(&mut self, lane: usize, owner: usize, unsettled: u16) {
        self.unsettled[lane] = unsettled;
        self.owners[lane] = owner;
        self.busy |= 1 << lane;
    }

    #[inline(always)]
    fn read(&self, lane: usize, mut take: impl FnMut(usize, u16)) {
        let cells = self.bands.as_flattened().as_flattened().as_flattened();
        for (index, cell) in cells.iter().enumerate() {
            take(index, cell[lane]);
        }
    }

    #[inline(always)]
    fn write(&mut self, lane: usize, digits: impl Fn(usize) -> u16) {
        // The compiler unrolls a row, but not always all 81 cells.
        for (row, cells) in self.cells_mut().as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                cell[lane] = digits(9 * row + column);
            }
        }
    }

    #[inline(always)]
    fn cells_mut(&mut self) -> &mut [S::u16s] {
        self.bands.as_flattened_mut().as_flattened_mut().as_flattened_mut()
    }
}

/// Pushes `item`, and gives it for filling in where it lies. `Vec::push_mut` does the same from Rust 1.95 on.
#[inline(always)]
pub(super) fn pushed<T>(stack: &mut Vec<T>, item: T) -> &mut T {
    stack.push(item);
    stack.last_mut().expect("an item was just pushed")
}
