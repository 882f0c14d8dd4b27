//! Fireworks, against a finder that tries every rectangle and every choice of digits.

use ninefold::{Candidate, Cell, Cells, Digit, Literal, Puzzle, Role, Technique};

use crate::fish::places;
use crate::guardians::assert_concludes;
use crate::support::{after_basics, digits, engine, hard_puzzles, live};

/// Positions that `practice fireworks` dealt. Fireworks are rare once the basics have run out.
const WITH_TRIPLES: [&str; 3] = [
    ":0000:x:2...........8.4.+2..9..6..7..5+9.+2+6.48.+2...3.1....9..2.6.8.4..56+29+42+6.51.+7+5+61.7....:375 514 555 712 713 751 753 996 999:::",
    ":0000:x:6+7+12...4..8.76+421+5..+2+1.97....7.+21.8.+21..+76+4.3.+65.43+1+7+2.+2.+4.+7..+11.4+6...2+7+79.3+1+2..+4:331 332 535 577 578 587 817 941:::",
    ":0000:x:8.54.....72..5+1........8...9+51+28+3+6+74+3..+176...+276...13+8.....97.64..3..5...9.......:296 393 635 796 878 927 937:::",
];
const WITH_QUADRUPLES: [&str; 1] = [
    ":0000:x:+61.+8.53+72+327.+1..5.+58.+3+27.+1+6+2.8.+316.+5+1.+5....3.9+36+58.+7.+1+8+92+4+5+3+1+674+6+1+279+5+8+3+7+5+316+8..4:457:::",
];

/// The digits that the lines of `pivot` need, and have outside its box only in `wings`.
fn confined(puzzle: &Puzzle, pivot: Cell, wings: Cells) -> Vec<Digit> {
    let fits = |line: Cells, places: Cells| {
        !(places & line).is_empty() && ((places & line) - pivot.block().cells() - wings).is_empty()
    };
    let lines = [pivot.row().cells(), pivot.column().cells()];
    digits().filter(|&digit| lines.iter().all(|&line| fits(line, places(puzzle, digit)))).collect()
}

/// What goes if the digits of the `pivots` fill those and the `wings`.
fn removals(puzzle: &Puzzle, pivots: &[(Cell, &[Digit])], wings: Cells) -> Vec<Literal> {
    let goes = |&Candidate { cell, digit }: &Candidate| {
        let is_foreign = wings.contains(cell) && pivots.iter().all(|(_, own)| !own.contains(&digit));
        is_foreign
            || pivots.iter().any(|&(pivot, own)| {
                let is_off_the_lines = cell.row() != pivot.row() && cell.column() != pivot.column();
                if own.contains(&digit) {
                    cell.block() == pivot.block() && is_off_the_lines
                } else {
                    cell == pivot
                }
            })
    };
    live(&puzzle.position()).into_iter().filter(goes).map(Literal::Remove).collect()
}

fn pairs(digits: &[Digit]) -> Vec<[Digit; 2]> {
    let all = digits.iter().flat_map(|&one| digits.iter().map(move |&other| [one, other]));
    all.filter(|[one, other]| one < other).collect()
}

fn every_firework(puzzle: &Puzzle) -> Vec<Literal> {
    let (position, mut found) = (puzzle.position(), Vec::new());
    for pivot in Cell::all().filter(|&cell| position.digit(cell).is_none()) {
        for opposite in Cell::all() {
            let crossing = |one: Cell, other: Cell| one.row().cells() & other.column().cells();
            let wings = crossing(pivot, opposite) | crossing(opposite, pivot);
            if wings.iter().any(|wing| wing.block() == pivot.block() || position.digit(wing).is_some()) {
                continue;
            }
            let own = confined(puzzle, pivot, wings);
            if own.len() == 3 {
                found.extend(removals(puzzle, &[(pivot, &own)], wings));
            }
            for pair in pairs(&own) {
                for other in pairs(&confined(puzzle, opposite, wings)) {
                    if !other.iter().any(|digit| pair.contains(digit)) {
                        found.extend(removals(puzzle, &[(pivot, &pair), (opposite, &other)], wings));
                    }
                }
            }
        }
    }
    found
}

#[test]
fn no_firework_is_missed() {
    assert_concludes(
        Technique::Fireworks,
        &[&WITH_TRIPLES[..], &WITH_QUADRUPLES, &hard_puzzles()[..20]].concat(),
        every_firework,
    );
}

#[test]
fn a_quadruple_is_named_so() {
    for line in WITH_QUADRUPLES {
        let available = engine("fireworks").steps(&after_basics(line));
        assert!(available.steps().iter().any(|step| step.title() == "Fireworks (quadruple)"), "{line}");
    }
}

#[test]
fn the_picture_outlines_the_pivot_and_the_wings() {
    let picture = engine("fireworks").worked_example(Technique::Fireworks).step().picture();
    let names = |cells: Cells| Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" ");
    let areas = Vec::from_iter(picture.areas.iter().map(|area| (area.role, names(area.cells))));
    assert_eq!(areas, [(Role::Pivot, "r4c6".to_owned()), (Role::Wing, "r3c6 r4c9".to_owned())]);
}
