//! The wings, each against a slow and obvious finder.

use std::collections::BTreeSet;

use ninefold::{Cell, Digits, Literal, Position, Puzzle};

use crate::single_digit::{
    assert_finds, assert_narrower_names_lose_nothing, conjugate_pairs, open_cells, seeing_all, sees,
};

fn digits_of(position: &Position, cells: &[Cell]) -> Digits {
    cells.iter().flat_map(|&cell| position.candidates(cell)).collect()
}

/// Every set of `size` open cells with `size` digits, in which all smaller sets have more digits than cells.
fn tight_sets(position: &Position, size: usize) -> Vec<Vec<Cell>> {
    let (open, mut sets) = (open_cells(position), vec![Vec::new()]);
    for _ in 0..size {
        let longer = sets.iter().flat_map(|set: &Vec<Cell>| {
            open.iter().filter(|&cell| set.last() < Some(cell)).map(|&cell| [&set[..], &[cell]].concat())
        });
        sets = longer.filter(|set| digits_of(position, set).len() <= size).collect();
    }
    let part =
        |set: &[Cell], mask: usize| Vec::from_iter((0..size).filter(|i| mask >> i & 1 == 1).map(|i| set[i]));
    sets.retain(|set| {
        (1..(1 << size) - 1)
            .map(|mask| part(set, mask))
            .all(|part| digits_of(position, &part).len() > part.len())
    });
    sets
}

/// What follows from the tight sets in which only one digit could repeat. `fits` is given the sizes of all the cells,
/// and of those with that digit.
fn wings(puzzle: &Puzzle, size: usize, fits: impl Fn(&[usize], &[usize]) -> bool) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), BTreeSet::new());
    let sizes = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| position.candidates(cell).len()));
    for set in tight_sets(&position, size) {
        let with = |digit| {
            Vec::from_iter(set.iter().copied().filter(|&cell| position.candidates(cell).contains(digit)))
        };
        let is_restricted =
            |digit| with(digit).iter().all(|&a| with(digit).iter().all(|&b| a == b || sees(a, b)));
        let digits = digits_of(&position, &set);
        for z in digits {
            if digits.iter().all(|digit| digit == z || is_restricted(digit))
                && fits(&sizes(&set), &sizes(&with(z)))
            {
                found.extend(seeing_all(&position, z, &with(z)));
            }
        }
    }
    found
}

#[test]
fn no_wing_of_three_or_four_cells_is_missed() {
    assert_finds("xy-wing", 15, |puzzle| wings(puzzle, 3, |all, _| all == [2, 2, 2]));
    assert_finds("xyz-wing", 15, |puzzle| {
        wings(puzzle, 3, |all, z| all.iter().sum::<usize>() == 7 && z.len() == 3)
    });
    assert_finds("wxyz-wing", 15, |puzzle| wings(puzzle, 4, |_, z| z.contains(&2)));
}

fn w_wings(puzzle: &Puzzle) -> BTreeSet<Literal> {
    let (position, mut found) = (puzzle.position(), BTreeSet::new());
    for first in open_cells(&position) {
        let pair = position.candidates(first);
        let [a, b] = Vec::from_iter(pair)[..] else { continue };
        for second in Cell::all().filter(|&cell| cell != first && position.candidates(cell) == pair) {
            for (x, z) in [(a, b), (b, a)] {
                let joins = |&(_, p, q): &_| sees(first, p) && sees(q, second) && p != second && q != first;
                if conjugate_pairs(&position, x).iter().any(joins) {
                    found.extend(seeing_all(&position, z, &[first, second]));
                }
            }
        }
    }
    found
}

#[test]
fn no_w_wing_is_missed() {
    assert_finds("w-wing", 20, w_wings);
}

#[test]
fn narrower_names_lose_nothing() {
    for wing in ["xy-wing", "xyz-wing", "w-wing", "wxyz-wing"] {
        assert_narrower_names_lose_nothing(wing, "naked-pair,naked-triple,naked-quad");
    }
}
