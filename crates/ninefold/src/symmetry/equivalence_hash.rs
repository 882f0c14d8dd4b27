//! A hash that equivalent grids share, which mostly costs far less than the canonical form.
//!
//! In almost every puzzle the [fingerprints](super::fingerprints) tell all rows apart, and all columns, and the rows from
//! the columns. They then give each line a name that no reordering changes. A digit is known by the names of its cells,
//! and the puzzle by its digits. Nothing is lost in that description but the order and the labels, so two such puzzles
//! have the same one exactly if they are equivalent. For all other grids the canonical form is hashed. Equivalent grids
//! have the same fingerprints, and so always take the same one of these two ways.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::fingerprints::{self, COLUMNS, Clue, Fingerprints, ROWS};
use crate::board::Grid;

/// The same for equivalent grids on every platform, and for others only by the chance of a 64-bit hash.
pub(crate) fn equivalence_hash(grid: &Grid) -> u64 {
    let mut buffer = [Clue::default(); 82];
    let clues = fingerprints::clues(grid, &mut buffer);
    let (fingerprints, are_distinct) = Fingerprints::refined(clues);
    if !are_distinct {
        return grid.canonical().values().iter().fold(0, |hash, &value| mixed(hash ^ u64::from(value)));
    }

    // A line's name says which band or stack it is in, and whether its axis has the greater total.
    let names = |axis: usize, other_axis: usize| -> [u64; 9] {
        let lines = fingerprints.lines(axis);
        let is_greater = fingerprints.total(axis) > fingerprints.total(other_axis);
        let own: [u64; 9] =
            std::array::from_fn(|line| mixed(u64::from(lines[line]) << 1 | u64::from(is_greater)));
        let of_chute = |line: usize| sum(own[line / 3 * 3..][..3].iter().copied());
        std::array::from_fn(|line| mixed(own[line] ^ of_chute(line).rotate_left(32)))
    };
    let (rows, columns) = (names(ROWS, COLUMNS), names(COLUMNS, ROWS));
    let mut digits = [0_u64; 9];
    for clue in clues {
        let cell = mixed(rows[usize::from(clue.row)] ^ columns[usize::from(clue.column)]);
        digits[usize::from(clue.digit)] = digits[usize::from(clue.digit)].wrapping_add(cell);
    }
    sum(digits.into_iter().map(mixed))
}

fn sum(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

fn mixed(value: u64) -> u64 {
    SplitMix64::seed_from_u64(value).next_u64()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::board::{Candidate, Cell};
    use crate::random::Random;
    use crate::symmetry::Symmetry;

    /// With few clues, many of these grids are equivalent by chance, and many others differ only slightly.
    #[test]
    fn hashes_are_equal_exactly_if_canonical_forms_are() {
        let full: Grid = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
            .parse()
            .unwrap();
        let mut random = Random::new(1, 0);
        let (mut hash_of_form, mut form_of_hash, mut by_names) = (HashMap::new(), HashMap::new(), 0);
        for count in (0..600).map(|index| 3 + index % 25) {
            let cells = random.permutation::<81>().map(|index| Cell::at(index.into()));
            let grid = full.restricted_to(cells.into_iter().take(count).collect());
            // Exchanging two rows of different bands keeps every line's clues, and seldom gives an equivalent grid.
            let mut values = *grid.values();
            (0..9).for_each(|column| values.swap(column, 27 + column));
            let map = Symmetry::random(&mut random);
            let image = grid.placed().map(|clue: Candidate| map.image(clue)).fold(Grid::EMPTY, Grid::with);
            assert_eq!(equivalence_hash(&image), equivalence_hash(&grid), "{grid}");
            let valid = [grid, Grid::from_values(values)].map(crate::board::Puzzle::fresh);
            for grid in valid.into_iter().flatten().map(|puzzle| puzzle.grid()) {
                let (form, hash) = (grid.canonical(), equivalence_hash(&grid));
                assert_eq!(*hash_of_form.entry(form).or_insert(hash), hash, "{grid}");
                assert_eq!(*form_of_hash.entry(hash).or_insert(form), form, "{grid}");
            }
            by_names += usize::from(
                Fingerprints::of(fingerprints::clues(&grid, &mut [Clue::default(); 82])).is_none(),
            );
        }
        assert!((100..500).contains(&by_names), "both ways are tested: {by_names}");
    }
}
