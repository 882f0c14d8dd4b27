//! One grid on a sheet.

use ninefold::{Cell, Digit, Grid, Puzzle};

use crate::paper::{Ink, Sheet, Type};

/// Draws the puzzle as it stands, or its solution. Givens are bold, and pencil marks show if they say anything.
pub(super) fn draw(
    sheet: &mut Sheet,
    [left, top]: [f32; 2],
    side: f32,
    puzzle: &Puzzle,
    solution: Option<&Grid>,
) {
    let cell_side = side / 9.;
    let rules = |index: u8| {
        let offset = cell_side * f32::from(index);
        [[left, top + offset, left + side, top + offset], [left + offset, top, left + offset, top + side]]
    };
    let heavy = (side / 170.).clamp(1., 2.2);
    sheet.rules(Ink(0x70), heavy / 3.2, [1, 2, 4, 5, 7, 8].into_iter().flat_map(rules));
    sheet.rules(Ink(0), heavy, [0, 3, 6, 9].into_iter().flat_map(rules));

    let filled = solution.copied().unwrap_or(puzzle.grid());
    let givens = puzzle.givens().unwrap_or(puzzle.grid().filled());
    let marks = (solution.is_none() && puzzle.has_pencil_marks()).then(|| puzzle.position());
    let given = Type { size: 0.58 * cell_side, is_bold: true, ink: Ink(0) };
    let entry = Type { is_bold: false, ink: Ink(0x40), ..given };
    let pencil = Type { size: 0.25 * cell_side, ..entry };
    let symbol = |digit: Digit| char::from(b'0' + digit.get());
    for row in 1..=9 {
        let middle = |number: u8| cell_side * (f32::from(number) - 0.5);
        let cells = (1..=9).filter_map(|column| Some((left + middle(column), Cell::new(row, column)?)));
        for style in [given, entry] {
            let cells = cells.clone().filter(|&(_, cell)| givens.contains(cell) == style.is_bold);
            sheet.digits(
                style,
                top + middle(row),
                cells.filter_map(|(x, cell)| Some((x, symbol(filled.digit(cell)?)))),
            );
        }
        let Some(marks) = &marks else { continue };
        let aside = |third: u8| 0.29 * cell_side * (f32::from(third) - 1.);
        for third in 0..3 {
            let spots =
                cells.clone().filter(|&(_, cell)| filled.digit(cell).is_none()).flat_map(|(x, cell)| {
                    let digits =
                        marks.candidates(cell).iter().filter(move |digit| (digit.get() - 1) / 3 == third);
                    digits.map(move |digit| (x + aside((digit.get() - 1) % 3), symbol(digit)))
                });
            sheet.digits(pencil, top + middle(row) + aside(third), spots);
        }
    }
}
