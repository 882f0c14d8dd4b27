//! Singles and locked candidates for many positions at once, one in each vector lane.
//!
//! There is a vector for each cell. Each lane of it holds that cell's candidates in one position, with bit `d` for
//! digit `d`. So one operation serves all nine digits of all the positions, and no bit ever has to move.
//!
//! A *sweep* takes the bands in turn, and each sees what the one before has found. A band goes through four rules:
//!
//! 1. Locked candidates between columns and boxes.
//! 2. Naked singles, which clear only their rows.
//! 3. Locked candidates between rows and boxes.
//! 4. Hidden singles, which are looked for only in rows.
//!
//! That is all of singles, too. Once a digit is alone in its row, rule 3 clears its box and rule 1 its column. And a
//! digit that is alone in a box or a column is soon alone in its row, by the same two rules.
//!
//! A cell is *settled* if it holds a hidden single of its row. **When a sweep settles all 81 cells, they are a solution.**
//! Each row then has each digit once. Rule 3 has left a digit only in three triads of different boxes, so each box has
//! it once. And rule 1 has held the last band against the finished other two, so each column has it once.

use std::ops::{BitOr, BitXor};

use fearless_simd::prelude::*;

/// The candidates of a cell that may hold any digit.
pub(super) const ALL_DIGITS: u16 = 0b11_1111_1110;

/// A row's cells, as three triads of three.
type Row<V> = [[V; 3]; 3];
type Band<V> = [Row<V>; 3];
/// A vector for each cell, in reading order.
pub(super) type Bands<V> = [Band<V>; 3];

/// The array of what `$value` is for `$index` 0, 1 and 2. Unlike a loop, it is unrolled even in a build for size.
macro_rules! three {
    ($index:ident => $value:expr) => {
        three!($index => $value; 0 1 2)
    };
    ($index:ident => $value:expr; $($each:literal)*) => {
        [$({
            let $index: usize = $each;
            $value
        }),*]
    };
}

/// What a sweep has seen so far, in each lane.
pub(super) struct Findings<V> {
    /// How many cells are not settled.
    pub(super) unsettled: V,
    /// How many digits have several places in a row, summed over the rows.
    unplaced: V,
    /// Not zero if a digit fills two cells of a row, or a cell has no candidate.
    clashes: V,
}

impl<V: Copy + BitOr<Output = V> + BitXor<Output = V>> Findings<V> {
    /// Not zero if the position has been shown to have no solution.
    #[inline(always)]
    pub(super) fn broken(&self) -> V {
        // A row has as many unsettled cells as unplaced digits. It has more if a digit has no place at all, or if two
        // digits need the same cell, and it never has fewer.
        self.clashes | (self.unsettled ^ self.unplaced)
    }
}

/// Applies the rules once to the position in every lane.
#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, bands: &mut Bands<S::u16s>) -> Findings<S::u16s> {
    let none = S::u16s::splat(simd, 0);
    let mut findings = Findings { unsettled: none, unplaced: none, clashes: none };
    // The first band's columns are not needed until it has been swept.
    let mut columns = [[[none; 3]; 3], digits_in_columns::<S>(&bands[1]), digits_in_columns::<S>(&bands[2])];
    for (index, band) in bands.iter_mut().enumerate() {
        let (one, other) = (&columns[(index + 1) % 3], &columns[(index + 2) % 3]);
        let in_columns = three!(stack => left_over::<S>(one[stack], other[stack]));
        let (mut triads, mut naked) = ([[none; 3]; 3], [none; 3]);
        for (index, row) in band.iter_mut().enumerate() {
            let mut cells = three!(triad => three!(cell => row[triad][cell] & in_columns[triad][cell]));
            naked[index] = apply_naked_singles::<S>(&mut cells);
            triads[index] = three!(triad => any::<S>(cells[triad]));
            *row = cells;
        }
        for (index, row) in band.iter_mut().enumerate() {
            let in_triads = left_over::<S>(triads[(index + 1) % 3], triads[(index + 2) % 3]);
            let cells = three!(triad => three!(cell => row[triad][cell] & in_triads[triad]));
            *row = apply_hidden_singles(simd, cells, naked[index], &mut findings);
        }
        columns[index] = digits_in_columns::<S>(band);
    }
    findings
}

/// Locked candidates, both pointing and claiming.
///
/// In a band, a digit stands in a different box in each row. Given the digits that two of the rows have in each box,
/// this gives those that the third row may have there: the ones that the two rows can put in the other two boxes, one way
/// round or the other. In just the same way, a stack has a digit in a different column in each band.
#[inline(always)]
fn left_over<S: Simd>([a, b, c]: [S::u16s; 3], [x, y, z]: [S::u16s; 3]) -> [S::u16s; 3] {
    [b & z | c & y, a & z | c & x, a & y | b & x]
}

/// The digits that each column has within the band.
#[inline(always)]
fn digits_in_columns<S: Simd>(band: &Band<S::u16s>) -> Row<S::u16s> {
    three!(stack => three!(column => any::<S>(three!(row => band[row][stack][column]))))
}

/// Removes the digit of each cell that has only one from the row's other cells, and returns those digits.
#[inline(always)]
fn apply_naked_singles<S: Simd>(row: &mut Row<S::u16s>) -> S::u16s {
    let singles = three!(triad => three!(cell => {
        let digits = row[triad][cell];
        digits & where_zero::<S>(digits & (digits - 1))
    }));
    let taken = any::<S>(three!(triad => any::<S>(singles[triad])));
    *row = three!(triad => three!(cell => row[triad][cell] & !taken | singles[triad][cell]));
    taken
}

/// Gives each digit that has one place in the row its cell, and looks for contradictions. `naked` are the digits of the
/// row's naked singles.
#[inline(always)]
fn apply_hidden_singles<S: Simd>(
    simd: S,
    row: Row<S::u16s>,
    naked: S::u16s,
    findings: &mut Findings<S::u16s>,
) -> Row<S::u16s> {
    let none = S::u16s::splat(simd, 0);
    let (mut once, mut twice, mut least) = (none, none, !none);
    three!(triad => three!(cell => {
        twice |= once & row[triad][cell];
        once |= row[triad][cell];
        least = least.min(row[triad][cell]);
    }));
    findings.unplaced += twice.count_ones();
    findings.clashes |= naked & twice | where_zero::<S>(least);
    three!(triad => three!(cell => {
        let hidden = row[triad][cell] & !twice;
        let is_unsettled = where_zero::<S>(hidden);
        // All ones is -1, so this counts up.
        findings.unsettled -= is_unsettled;
        hidden | row[triad][cell] & is_unsettled
    }))
}

#[inline(always)]
fn any<S: Simd>([a, b, c]: [S::u16s; 3]) -> S::u16s {
    a | b | c
}

/// All ones in the lanes that are zero, and zero in the others.
#[inline(always)]
fn where_zero<S: Simd>(vector: S::u16s) -> S::u16s {
    vector.simd_eq(0).to_vector().cast_unsigned()
}
