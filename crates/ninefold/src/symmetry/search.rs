//! Finds the maps that send a grid onto itself, by choosing an image for one clue after another.
//!
//! Each choice fixes the image of a row, a column and a digit. The next clue is one that shares these with the
//! clues before it, so after the first few there is at most one image left to try.

use std::ops::ControlFlow;

use super::Symmetry;
use super::colours::{self, Clue, Colours};
use super::permutation::Permutation;
use crate::board::{Cell, Cells, Grid};

const UNKNOWN: u8 = u8::MAX;
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const DIGITS: usize = 2;

/// A way to send the clues onto the clues. It leaves open the empty lines and the absent digits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Matching {
    transpose: bool,
    /// The image of each row, each column and each digit. With `transpose`, that of a row is a column.
    images: [[u8; 9]; 3],
    /// For each of those, the images that it may still have, as bits.
    options: [[u16; 9]; 3],
}

/// Visits the matchings of `grid`, unless the colours show that there is only the identity's; it then visits
/// none. It gives up after `patience` choices.
#[inline]
pub(super) fn each_matching(
    grid: &Grid,
    patience: usize,
    visit: &mut dyn FnMut(&Matching) -> ControlFlow<()>,
) {
    let mut buffer = [Clue::default(); 82];
    let clues = colours::clues(grid, &mut buffer);
    if let Some(colours) = Colours::of(clues) {
        search(grid, clues, &colours, patience, visit);
    }
}

#[inline(never)]
fn search(
    grid: &Grid,
    clues: &[Clue],
    colours: &Colours,
    patience: usize,
    visit: &mut dyn FnMut(&Matching) -> ControlFlow<()>,
) {
    let mut holders = [[0; 9]; 3];
    for clue in clues {
        let parts = clue.parts();
        (0..3).for_each(|kind| holders[kind][parts[kind]] |= Cells::of(clue.cell()).bits());
    }
    let mut search = Search { grid, order: well_connected_order(grid, &holders), holders, patience, visit };
    let transpositions = [false, true].into_iter().filter(|&transpose| !transpose || colours.may_transpose());
    let _ = transpositions
        .map(|transpose| Matching::new(colours, transpose))
        .try_for_each(|start| search.extend(start, 0));
}

impl Clue {
    fn parts(&self) -> [usize; 3] {
        [self.row, self.column, self.digit].map(usize::from)
    }

    fn cell(&self) -> Cell {
        Cell::at(usize::from(9 * self.row + self.column))
    }
}

fn parts_at(grid: &Grid, index: usize) -> [usize; 3] {
    [index / 9, index % 9, usize::from(grid.values()[index] - 1)]
}

/// The clues' rows, columns and digits, ordered so that each clue shares as many as it can with earlier ones.
fn well_connected_order(grid: &Grid, holders: &[[u128; 9]; 3]) -> Vec<[usize; 3]> {
    let mut left = grid.filled().bits();
    let mut order = Vec::with_capacity(left.count_ones() as usize);
    let mut known = [0u128; 3];
    while left != 0 {
        let [a, b, c] = known;
        let best =
            [a & b & c, a & b | b & c | a & c, a | b | c].into_iter().find(|sharing| sharing & left != 0);
        let index = (best.unwrap_or(left) & left).trailing_zeros() as usize;
        left &= !(1 << index);
        let parts = parts_at(grid, index);
        (0..3).for_each(|kind| known[kind] |= holders[kind][parts[kind]]);
        order.push(parts);
    }
    order
}

struct Search<'a> {
    grid: &'a Grid,
    order: Vec<[usize; 3]>,
    /// The filled cells of each row, of each column, and with each digit.
    holders: [[u128; 9]; 3],
    patience: usize,
    visit: &'a mut dyn FnMut(&Matching) -> ControlFlow<()>,
}

impl Search<'_> {
    /// Goes on from a matching of the first `done` clues.
    fn extend(&mut self, mut matching: Matching, done: usize) -> ControlFlow<()> {
        for next in done..self.order.len() {
            let parts = self.order[next];
            let mut targets = self.targets(&matching, parts);
            loop {
                if targets == 0 {
                    return ControlFlow::Continue(());
                }
                let image = parts_at(self.grid, targets.trailing_zeros() as usize);
                targets &= targets - 1;
                // The last option needs no copy to come back to.
                if targets == 0 {
                    matching.send(parts, image);
                    break;
                }
                self.patience =
                    self.patience.checked_sub(1).map_or(ControlFlow::Break(()), ControlFlow::Continue)?;
                let mut branch = matching;
                branch.send(parts, image);
                self.extend(branch, next + 1)?;
            }
        }
        (self.visit)(&matching)
    }

    /// The filled cells to which a clue may still go.
    fn targets(&self, matching: &Matching, parts: [usize; 3]) -> u128 {
        (0..3).fold(u128::MAX, |targets, kind| {
            let holders = &self.holders[matching.image_kind(kind)];
            targets & bits(matching.options[kind][parts[kind]]).fold(0, |cells, image| cells | holders[image])
        })
    }
}

fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(lowest)
    })
}

impl Matching {
    /// The matching of no clue yet, in which each line and digit may go to any of its colour.
    fn new(colours: &Colours, transpose: bool) -> Self {
        let mut matching = Self { transpose, images: [[UNKNOWN; 9]; 3], options: [[0; 9]; 3] };
        let all = [colours.lines(ROWS), colours.lines(COLUMNS), colours.digits()];
        for kind in 0..3 {
            let targets = all[matching.image_kind(kind)];
            for (options, colour) in matching.options[kind].iter_mut().zip(all[kind]) {
                *options =
                    (0..9).fold(0, |options, image| options | u16::from(targets[image] == *colour) << image);
            }
        }
        matching
    }

    const fn image_kind(&self, kind: usize) -> usize {
        if self.transpose && kind != DIGITS { 1 - kind } else { kind }
    }

    /// Sends a clue to the filled cell with the row, column and digit of `image`.
    fn send(&mut self, clue: [usize; 3], image: [usize; 3]) {
        for (kind, source) in clue.into_iter().enumerate() {
            if self.images[kind][source] == UNKNOWN {
                self.fix(kind, source, image[self.image_kind(kind)]);
            }
        }
    }

    fn fix(&mut self, kind: usize, source: usize, image: usize) {
        self.images[kind][source] = image as u8;
        // A line takes its band with it, and keeps the other bands away. Digits have no bands.
        let band = 0b111 << (image / 3 * 3);
        let (inside, outside) = if kind == DIGITS { (!0, !0) } else { (band, !band) };
        for (third, options) in self.options[kind].as_chunks_mut::<3>().0.iter_mut().enumerate() {
            let kept = !(1 << image) & if third == source / 3 { inside } else { outside };
            options.iter_mut().for_each(|options| *options &= kept);
        }
        self.options[kind][source] = 1 << image;
    }

    /// Visits each map that agrees with the matching. Empty lines have one colour, as do absent digits, so they
    /// only ever go to each other.
    pub(super) fn each_map(&self, visit: &mut impl FnMut(Symmetry) -> ControlFlow<()>) -> ControlFlow<()> {
        let Some(open) = self.images.as_flattened().iter().position(|&image| image == UNKNOWN) else {
            let [rows, columns] = [ROWS, COLUMNS].map(|kind| Permutation(self.images[self.image_kind(kind)]));
            return visit(Symmetry {
                transpose: self.transpose,
                rows,
                columns,
                digits: Permutation(self.images[DIGITS]),
            });
        };
        bits(self.options[open / 9][open % 9]).try_for_each(|image| {
            let mut fuller = *self;
            fuller.fix(open / 9, open % 9, image);
            fuller.each_map(visit)
        })
    }

    /// How many maps [`each_map`](Self::each_map) would visit.
    pub(super) fn map_count(&self) -> u64 {
        let orders = |things: usize| (1..=things as u64).product::<u64>();
        let open = |images: &[u8]| images.iter().filter(|&&image| image == UNKNOWN).count();
        let of_lines = |kind: usize| {
            let bands = self.images[kind].chunks(3).map(open);
            orders(bands.clone().filter(|&lines| lines == 3).count()) * bands.map(orders).product::<u64>()
        };
        of_lines(ROWS) * of_lines(COLUMNS) * orders(open(&self.images[DIGITS]))
    }
}
