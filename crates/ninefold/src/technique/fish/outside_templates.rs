//! Finds the places of a digit that belong to no template.
//!
//! A *template* is a way to put one digit in the grid nine times, once in every house. The solution uses one, so a
//! place that is in no template is false. A place that is in some template cannot be refuted by looking at its
//! digit alone. So the searches for fish, and for other patterns of one digit, need to look only at the places outside
//! templates, and most digits have none.
//!
//! There are 46,656 templates, but they need not be listed. The method below is our own. Within one band, a template
//! takes one column from each of the three stacks. Call that a *choice*:
//!
//! ```text
//!   stack 0   stack 1   stack 2
//!    . . x  |  . . .  |  . . .      columns (a, b, c) = (2, 0, 1)
//!    . . .  |  . . .  |  . x .      this is choice a + 3b + 9c = 11
//!    . . .  |  x . .  |  . . .      its row order is [0, 2, 1]: stack 0 uses row 0, stack 1 row 2, stack 2 row 1
//! ```
//!
//! There are 27 choices, so one word holds any set of them. A band *allows* a choice if, in some row order, the
//! digit is live in all three cells. That takes care of the band's rows and boxes. The columns are right if the three
//! bands take three different columns of every stack. So a template is an allowed choice for each band, such that
//! the three differ in every stack.

use std::array;

use crate::board::{Cells, Digit, Digits, Position};

/// A set of choices, a bit for each.
type Choices = u32;

/// The cells of one band, as bit `9 * row + column`.
type Band = u32;

const CELLS_IN_A_BAND: usize = 27;

/// For each stack, how much a choice's number grows when its column in that stack moves one to the right.
const STRIDES: [usize; 3] = [1, 3, 9];

/// `TAKING[stack][columns]` holds the choices that take one of `columns`, a set of the stack's three columns.
const TAKING: [[Choices; 8]; 3] = [choices_taking(0), choices_taking(1), choices_taking(2)];

const fn choices_taking(stack: usize) -> [Choices; 8] {
    let mut table = [0; 8];
    let mut columns = 0;
    while columns < 8 {
        let mut choice = 0;
        while choice < 27 {
            let column = choice / STRIDES[stack] % 3;
            if columns & 1 << column != 0 {
                table[columns] |= 1 << choice;
            }
            choice += 1;
        }
        columns += 1;
    }
    table
}

/// The ways to give each stack of a band a row of its own.
const ROW_ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The last answer for each digit, since most digits stay as they are from one search to the next.
#[derive(Default)]
pub(in crate::technique) struct TemplateCache([Answer; 9]);

#[derive(Default)]
struct Answer {
    /// The digit's places and filled cells, for which the answer holds.
    live: Cells,
    outside_templates: Cells,
}

impl TemplateCache {
    /// The places of `digit` that belong to no template.
    #[inline]
    pub(in crate::technique) fn outside_templates(&mut self, position: &Position, digit: Digit) -> Cells {
        let (live, answer) = (position.live()[digit], &mut self.0[digit.index()]);
        if answer.live != live {
            *answer = Answer { live, outside_templates: live - in_templates(live) };
        }
        answer.outside_templates
    }

    /// The digits that have such a place.
    pub(in crate::technique) fn digits_with_removals(&mut self, position: &Position) -> Digits {
        Digit::all().filter(|&digit| !self.outside_templates(position, digit).is_empty()).collect()
    }
}

/// The union of the templates that lie within `live`.
#[inline(never)]
fn in_templates(live: Cells) -> Cells {
    // Find the choices that each band allows, row order by row order.
    let allowed: [_; 3] =
        array::from_fn(|band| choices_by_row_order((live.bits() >> (CELLS_IN_A_BAND * band)) as Band));
    // For each band, find the choices of another band that would share no column with one of its own.
    let shifted = allowed.map(|by_order| shifted_every_way(by_order.iter().fold(0, |all, some| all | some)));
    let mut used = 0;
    for band in 0..3 {
        // Keep the choices that the other two bands can complete. In each stack, one of those bands must be one
        // column away and the other two columns away, so their shifts are each other's complement.
        let (second, third) = (&shifted[(band + 1) % 3], &shifted[(band + 2) % 3]);
        let completable = (0..8).fold(0, |all, shift| all | second[shift] & third[shift ^ 0b111]);
        // Turn the choices that are left back into cells.
        let cells = cells_taken(allowed[band].map(|choices| choices & completable));
        used |= u128::from(cells) << (CELLS_IN_A_BAND * band);
    }
    Cells::from_bits(used)
}

/// The bit of a [`Band`] at which the three cells that `row` has in `stack` begin.
const fn first_bit(row: usize, stack: usize) -> usize {
    9 * row + 3 * stack
}

/// For each row order, the choices that a band with these live cells allows.
fn choices_by_row_order(band: Band) -> [Choices; 6] {
    let allowed = |row: usize, stack: usize| TAKING[stack][(band >> first_bit(row, stack) & 0b111) as usize];
    ROW_ORDERS.map(|rows| allowed(rows[0], 0) & allowed(rows[1], 1) & allowed(rows[2], 2))
}

/// The cells of a band that these choices take: the way back from [`choices_by_row_order`].
fn cells_taken(by_order: [Choices; 6]) -> Band {
    let mut cells = 0;
    for stack in 0..3 {
        // Group the choices by the row that they use in this stack.
        let mut by_row = [0; 3];
        ROW_ORDERS.iter().zip(by_order).for_each(|(rows, choices)| by_row[rows[stack]] |= choices);
        for (row, choices) in by_row.into_iter().enumerate() {
            for column in 0..3 {
                let is_taken = choices & TAKING[stack][1 << column] != 0;
                cells |= Band::from(is_taken) << (first_bit(row, stack) + column);
            }
        }
    }
    cells
}

/// `choices` after each of the eight shifts that change the column in all three stacks.
///
/// A shift moves each column to the right within its stack, wrapping round. It is named by three bits, one for each
/// stack: the column moves by two if the bit is set, and by one if not. The result is indexed by those bits.
fn shifted_every_way(choices: Choices) -> [Choices; 8] {
    let mut shifted = [choices; 8];
    for (stack, stride) in STRIDES.into_iter().enumerate() {
        let in_last_column = TAKING[stack][0b100];
        let by_one = |choices: Choices| {
            (choices & !in_last_column) << stride | (choices & in_last_column) >> (2 * stride)
        };
        // Each shift of the earlier stacks becomes two: with this stack moved once, and with it moved again.
        for shift in 0..1 << stack {
            shifted[shift] = by_one(shifted[shift]);
            shifted[shift | 1 << stack] = by_one(shifted[shift]);
        }
    }
    shifted
}
