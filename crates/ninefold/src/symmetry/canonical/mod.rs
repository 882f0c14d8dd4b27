//! The canonical form: of all the grids that are equivalent to a given one, the one whose line of 81 cells is least.
//! `docs/making.md` defines it. Users store these forms, so the result must never change.
//!
//! The definition suggests trying all 3,359,232 ways to move the cells, and the tests do just that. The method here is
//! our own, and builds the least line one row at a time. Lines compare from the left, so a layout whose first rows are
//! not the least possible can never catch up, and is dropped at once.
//!
//! A [`PartialLayout`] says which of the grid's rows come first, how the columns are ordered and what the digits are
//! relabelled to. **Invariant:** after each round, all the layouts that are kept spell the same first rows, those rows
//! are the least possible, and any other way to spell them differs from a kept layout only in the order of rows or
//! columns that are empty so far. Ties must all be kept, since only a later row can tell which of them wins.
//!
//! Two things keep the number of layouts small:
//!
//! - Relabelling needs no search. The line is least if the digits are numbered 1, 2, 3 in the order they first appear.
//! - Columns that have been empty in all rows so far are left unordered, as [`FreeColumns`]. The first row that has a
//!   digit in one of them decides where it goes, by sorting. So a sparse grid branches little.
//!
//! A full grid has no empty column and ties on every first row, so [`full_grid`] finds its first two rows another way.
//! [`key`] packs a row into a number that is quick to compare, and [`source`] holds the rows that are being laid out.

mod free_columns;
mod full_grid;
mod key;
mod layout;
mod source;
#[cfg(test)]
mod tests;

use self::free_columns::FreeColumns;
use self::key::RowKey;
use self::layout::PartialLayout;
use self::source::SourceRows;
use crate::board::Grid;

impl Grid {
    /// The least equivalent grid. Two grids have the same one exactly if one turns into the other by relabelling
    /// digits, transposing, and reordering bands, stacks, the rows of a band and the columns of a stack.
    ///
    /// Grids compare as their lines do, cell by cell, with an open cell before 1. Solutions play no part.
    ///
    /// ```
    /// let grid = ninefold::Example::Gurth.puzzle().grid();
    /// let upside_down: ninefold::Puzzle = grid.to_string().chars().rev().collect::<String>().parse()?;
    /// assert_eq!(upside_down.grid().canonical(), grid.canonical());
    /// assert!(grid.canonical().to_string() <= grid.to_string());
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn canonical(&self) -> Self {
        let source = SourceRows::new(self);
        let two_rows = if self.is_full() { full_grid::first_two_rows(&source) } else { None };
        let (mut layouts, mut free, rows_done) = match two_rows {
            Some(layouts) => (layouts, FreeColumns::NONE, 2),
            None => (vec![PartialLayout::start(false), PartialLayout::start(true)], FreeColumns::ALL, 0),
        };
        let (mut next_layouts, mut winners) = (Vec::with_capacity(32), Vec::with_capacity(32));
        for depth in rows_done..9 {
            // Find the least that the next row can be, and every pair of a layout and a source row that achieves it.
            let mut least = RowKey::ABOVE_ALL;
            for (index, layout) in layouts.iter().enumerate() {
                for row in layout.possible_next_rows(&source, depth) {
                    let key = layout.least_key(layout.values_of(row, &source), free);
                    if key < least {
                        least = key;
                        winners.clear();
                    }
                    if key == least {
                        winners.push((index, row));
                    }
                }
            }
            // Only for those pairs is it worth working out which orders of the columns give that row.
            for &(index, row) in &winners {
                layouts[index].push_extensions(depth, row, &source, least, free, &mut next_layouts);
            }
            free = free.after(least);
            std::mem::swap(&mut layouts, &mut next_layouts);
            next_layouts.clear();
        }
        // All the layouts that are left spell the same grid.
        layouts[0].grid(&source)
    }
}
