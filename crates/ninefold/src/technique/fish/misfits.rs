//! The places of a digit that belong to no template: no way of putting the digit once in every house.
//!
//! These are all that reasoning about one digit can remove, so the searches for fish look nowhere else.
//!
//! Within a band, a template takes one column from each stack. That makes 27 choices, which one word holds:
//! bit `a + 3b + 9c` takes column `a` of the first stack, `b` of the second and `c` of the third. A template is
//! then three choices that differ in every stack, each of which its band can spread over its three rows.

use std::array;

use crate::board::{Cells, Digit, Position};

type Choices = u32;

const STRIDES: [usize; 3] = [1, 3, 9];

/// For each stack and each set of its three columns, the choices that take one of those columns.
const TAKING: [[Choices; 8]; 3] = {
    let mut table = [[0; 8]; 3];
    let mut i = 0;
    while i < 3 * 8 * 27 {
        let (stack, columns, choice) = (i % 3, i / 3 % 8, i / 24);
        table[stack][columns] |= (columns as Choices >> (choice / STRIDES[stack] % 3) & 1) << choice;
        i += 1;
    }
    table
};

/// The ways to give each stack of a band a row of its own.
const ROW_ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The last answer for each digit, since most digits stay as they are from one search to the next.
#[derive(Default)]
pub(in crate::technique) struct Memory([Answer; 9]);

#[derive(Default)]
struct Answer {
    live: Cells,
    misfits: Cells,
}

impl Memory {
    /// The places of `digit` that belong to no template.
    pub(in crate::technique) fn misfits(&mut self, position: &Position, digit: Digit) -> Cells {
        let (live, answer) = (position.live()[digit], &mut self.0[digit.index()]);
        if answer.live != live {
            *answer = Answer { live, misfits: live - in_templates(live) };
        }
        answer.misfits
    }
}

/// The union of the templates that lie within `live`.
fn in_templates(live: Cells) -> Cells {
    let by_order: [_; 3] = array::from_fn(|band| choices_by_order((live.bits() >> (27 * band)) as u32));
    let moved = by_order.map(|choices| moved_in_every_stack(choices.iter().fold(0, |all, some| all | some)));
    let mut used = 0;
    for band in 0..3 {
        // Where the next band's column lies one way round a stack, the last band's lies the other way.
        let (next, last) = (&moved[(band + 1) % 3], &moved[(band + 2) % 3]);
        let completable = (0..8).fold(0, |all, ways| all | next[ways] & last[7 - ways]);
        used |= u128::from(cells_taken(by_order[band].map(|choices| choices & completable))) << (27 * band);
    }
    Cells::from_bits(used)
}

/// For each order of rows, the choices that a band with these 27 cells allows.
fn choices_by_order(band: u32) -> [Choices; 6] {
    let allowed = |row: usize, stack: usize| TAKING[stack][(band >> (9 * row + 3 * stack) & 7) as usize];
    ROW_ORDERS.map(|rows| allowed(rows[0], 0) & allowed(rows[1], 1) & allowed(rows[2], 2))
}

/// The cells of a band that these choices take: the way back from [`choices_by_order`].
fn cells_taken(by_order: [Choices; 6]) -> u32 {
    let mut cells = 0;
    for stack in 0..3 {
        let mut by_row = [0; 3];
        ROW_ORDERS.iter().zip(by_order).for_each(|(rows, choices)| by_row[rows[stack]] |= choices);
        for (row, choices) in by_row.into_iter().enumerate() {
            for column in 0..3 {
                cells |=
                    u32::from(choices & TAKING[stack][1 << column] != 0) << (9 * row + 3 * stack + column);
            }
        }
    }
    cells
}

/// The choices with each column moved round its stack: by two if the index has that stack's bit, or else by one.
fn moved_in_every_stack(choices: Choices) -> [Choices; 8] {
    let mut moved = [choices; 8];
    for (stack, stride) in STRIDES.into_iter().enumerate() {
        let at_the_end = TAKING[stack][0b100];
        let by_one =
            |choices: Choices| (choices & !at_the_end) << stride | (choices & at_the_end) >> (2 * stride);
        for ways in 0..1 << stack {
            moved[ways] = by_one(moved[ways]);
            moved[ways | 1 << stack] = by_one(moved[ways]);
        }
    }
    moved
}
