//! Skyscrapers, kites, turbot fish and empty rectangles, each against a slow and obvious finder.

use std::collections::BTreeSet;

use ninefold::{Candidate, Cell, Cells, Digit, House, HouseKind, Literal, Position, Puzzle, Technique};

use crate::support::{after_basics, assert_verified, conclusions, digits, engine, hard_puzzles, parse};

pub(crate) fn houses() -> BTreeSet<House> {
    Cell::all().flat_map(|cell| [cell.row(), cell.column(), cell.block()]).collect()
}

pub(crate) fn sees(a: Cell, b: Cell) -> bool {
    a != b && (a.row() == b.row() || a.column() == b.column() || a.block() == b.block())
}

pub(crate) fn open_cells(position: &Position) -> Vec<Cell> {
    Cell::all().filter(|&cell| position.digit(cell).is_none()).collect()
}

/// The open cells among `cells` that have `digit`.
pub(crate) fn places(position: &Position, digit: Digit, cells: Cells) -> Vec<Cell> {
    let has = |&cell: &Cell| position.digit(cell).is_none() && position.candidates(cell).contains(digit);
    cells.iter().filter(has).collect()
}

/// Each house with two places for `digit`, once in each direction.
pub(crate) fn conjugate_pairs(position: &Position, digit: Digit) -> Vec<(House, Cell, Cell)> {
    let both_ways = |house: House| match places(position, digit, house.cells())[..] {
        [a, b] => vec![(house, a, b), (house, b, a)],
        _ => Vec::new(),
    };
    houses().into_iter().flat_map(both_ways).collect()
}

/// The removal of `digit` from the cells that see all of `cells`.
pub(crate) fn seeing_all(position: &Position, digit: Digit, cells: &[Cell]) -> Vec<Literal> {
    let targets = Cell::all().filter(|&target| cells.iter().all(|&cell| sees(target, cell))).collect();
    places(position, digit, targets)
        .into_iter()
        .map(|cell| Literal::Remove(Candidate { cell, digit }))
        .collect()
}

/// Positions with and without simpler steps left: starts, stalls, and those in which `technique` comes next.
pub(crate) fn positions_for(technique: &str, count: usize) -> Vec<Puzzle> {
    let lines = hard_puzzles();
    let wanted: Technique = technique.parse().unwrap();
    let mut solver = engine(&format!("singles,locked-candidates,subsets,{technique},xy-chain,aic"));
    let mut positions = vec![solver.worked_example(wanted).puzzle().clone()];
    positions.extend(lines.iter().take(count).flat_map(|line| [parse(line), after_basics(line)]));
    for puzzle in lines.into_iter().map(parse) {
        let explanation = solver.explain(&puzzle);
        let step = explanation.steps().iter().rfind(|step| step.technique() == wanted);
        positions.extend(step.map(|step| puzzle.continued_to(step.position())));
        if positions.len() > 3 * count {
            break;
        }
    }
    positions
}

/// Holds all that `technique` concludes against `slow`, and its steps against the checker.
#[track_caller]
pub(crate) fn assert_finds(technique: &str, count: usize, slow: impl Fn(&Puzzle) -> BTreeSet<Literal>) {
    for puzzle in positions_for(technique, count) {
        let available = engine(technique).steps(&puzzle);
        assert_verified(&available);
        assert_eq!(conclusions(available.steps()), slow(&puzzle), "{technique} in {puzzle}");
    }
}

/// A hit that is left to a narrower technique must be found by it.
#[track_caller]
pub(crate) fn assert_narrower_names_lose_nothing(technique: &str, narrower: &str) {
    for puzzle in positions_for(technique, 12) {
        let alone = conclusions(engine(technique).steps(&puzzle).steps());
        for other in narrower.split(',') {
            let together = conclusions(engine(&format!("{technique},{other}")).steps(&puzzle).steps());
            assert!(alone.is_subset(&together), "{technique} with {other} in {}", puzzle.grid());
        }
    }
}

/// What follows from two conjugate pairs, with the houses and the inner ends that `fits` accepts.
fn two_pairs(puzzle: &Puzzle, fits: impl Fn([HouseKind; 2], Cell, Cell) -> bool) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), BTreeSet::new());
    for digit in digits() {
        let pairs = conjugate_pairs(&position, digit);
        for &(first, a, b) in &pairs {
            for &(second, c, d) in &pairs {
                if sees(b, c)
                    && BTreeSet::from([a, b, c, d]).len() == 4
                    && fits([first.kind(), second.kind()], b, c)
                {
                    found.extend(seeing_all(&position, digit, &[a, d]));
                }
            }
        }
    }
    found
}

#[test]
fn no_chain_of_two_conjugate_pairs_is_missed() {
    use HouseKind::{Column, Row};
    assert_finds("turbot-fish", 20, |puzzle| two_pairs(puzzle, |_, _, _| true));
    assert_finds("two-string-kite", 20, |puzzle| {
        two_pairs(puzzle, |kinds, b, c| kinds == [Row, Column] && b.block() == c.block())
    });
    assert_finds("skyscraper", 20, |puzzle| {
        two_pairs(puzzle, |kinds, b, c| {
            (kinds == [Row, Row] && b.column() == c.column())
                || (kinds == [Column, Column] && b.row() == c.row())
        })
    });
}

fn empty_rectangles(puzzle: &Puzzle) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), BTreeSet::new());
    for digit in digits() {
        let pairs = conjugate_pairs(&position, digit);
        for centre in Cell::all() {
            let (block, row, column) = (centre.block().cells(), centre.row(), centre.column());
            let within = |cells: Cells| places(&position, digit, block - cells).is_empty();
            if !within(row.cells() | column.cells()) || within(row.cells()) || within(column.cells()) {
                continue;
            }
            for (entry, exit) in [(row, column), (column, row)] {
                for &(line, near, far) in pairs.iter().filter(|pair| pair.0.kind() == exit.kind()) {
                    let across = if entry == row { far.row() } else { far.column() };
                    if entry.cells().contains(near) && ((line.cells() | across.cells()) & block).is_empty() {
                        let targets = places(&position, digit, across.cells() & exit.cells());
                        found.extend(
                            targets.into_iter().map(|cell| Literal::Remove(Candidate { cell, digit })),
                        );
                    }
                }
            }
        }
    }
    found
}

#[test]
fn no_empty_rectangle_is_missed() {
    assert_finds("empty-rectangle", 20, empty_rectangles);
}

#[test]
fn narrower_names_lose_nothing() {
    assert_narrower_names_lose_nothing("turbot-fish", "x-wing,skyscraper,two-string-kite");
    assert_narrower_names_lose_nothing("empty-rectangle", "turbot-fish");
}
