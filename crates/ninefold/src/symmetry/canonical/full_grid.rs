//! The first two rows of a full grid's canonical form.
//!
//! A full row is relabelled to 123456789 under each of the 1,296 orders of the columns. So after one row the general
//! method would hold 2 × 9 × 1,296 layouts, all tied. Here the second row chooses the order instead, from a table.
//!
//! All that matters about two rows of a band is their *moves*: for each column, the column in which the first row has
//! the digit that the second row has there. Once the first row reads 123456789, the moves spell the second row.
//!
//! ```text
//!   first row    4 7 1   2 9 5   8 3 6
//!   second row   9 8 2   6 3 1   5 4 7
//!   moves        5 7 4   9 8 3   6 1 2     The first row has its 9 in column 5, its 8 in column 7, and so on.
//! ```
//!
//! No digit stays in its box, which leaves 12,096 possible moves. Reordering the columns turns one into another, and
//! sorts them into 15 classes. The least member of a class is the least second row that any of its members can have.
//!
//! In the code, columns count from 0.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::layout::PartialLayout;
use super::source::SourceRows;
use crate::symmetry::permutation::Permutation;

/// The least second row that some moves can have.
struct LeastSecondRow {
    row: Permutation,
    /// Every order of the columns that gives it, as the source column in each place.
    column_orders: Vec<Permutation>,
}

static LEAST_SECOND_ROWS: LazyLock<HashMap<Permutation, LeastSecondRow>> = LazyLock::new(|| {
    let mut table = HashMap::with_capacity(12_096);
    // Moves are visited from the least up, so one that is not in the table yet is the least of a new class.
    each_possible_moves([0; 9], 0, &mut |row| {
        if table.contains_key(&row) {
            return;
        }
        for order in Permutation::of_lines() {
            let moves = order.inverse().then(row).then(order);
            let least = table.entry(moves).or_insert(LeastSecondRow { row, column_orders: Vec::new() });
            least.column_orders.push(order);
        }
    });
    table
});

/// Visits, from the least up, the moves that agree with `moves` before `column` and take every digit out of its box.
fn each_possible_moves(mut moves: [u8; 9], column: usize, visit: &mut impl FnMut(Permutation)) {
    if column == 9 {
        return visit(Permutation(moves));
    }
    for target in 0..9 {
        if usize::from(target) / 3 != column / 3 && !moves[..column].contains(&target) {
            moves[column] = target;
            each_possible_moves(moves, column + 1, visit);
        }
    }
}

/// Every layout of two rows that gives a full grid its least second row. There is no answer if a digit repeats in a row or
/// a box, as it may in a player's game.
pub(super) fn first_two_rows(source: &SourceRows) -> Option<Vec<PartialLayout>> {
    let mut pairs = Vec::with_capacity(36);
    for is_transposed in [false, true] {
        let values = source.rows(is_transposed);
        for first in 0..9 {
            let mut column_of_digit = [0; 10];
            (0..9).for_each(|column| column_of_digit[usize::from(values[first][column])] = column as u8);
            let band = (first / 3 * 3..).take(3);
            for second in band.filter(|&second| second != first) {
                let moves = Permutation(values[second].map(|digit| column_of_digit[usize::from(digit)]));
                pairs.push((LEAST_SECOND_ROWS.get(&moves)?, is_transposed, first, second));
            }
        }
    }

    let least_row = pairs.iter().map(|(least, ..)| least.row).min();
    pairs.retain(|(least, ..)| Some(least.row) == least_row);
    let layouts = pairs.into_iter().flat_map(|(least, is_transposed, first, second)| {
        least.column_orders.iter().map(move |order| {
            let start = PartialLayout::start(is_transposed).with_columns(order.0);
            start.with_row(0, first, source).with_row(1, second, source)
        })
    });
    Some(layouts.collect())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::LEAST_SECOND_ROWS;

    #[test]
    fn two_rows_of_a_band_fall_into_fifteen_classes() {
        assert_eq!(LEAST_SECOND_ROWS.len(), 12_096);
        let classes: BTreeSet<_> = LEAST_SECOND_ROWS.values().map(|least| least.row).collect();
        assert_eq!(classes.len(), 15);
    }
}
