use ninefold::{Cells, Grid, Puzzle, Solutions};
use serde::Serialize;

/// The fields of `solve`.
#[derive(Debug, Serialize)]
pub struct Solved {
    puzzle: Grid,
    solutions: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    second_solution: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<Cells>,
}

impl Solved {
    /// What brute force found for the puzzle.
    pub fn new(puzzle: &Puzzle, solutions: Solutions) -> Self {
        let (solution, second_solution) = match solutions {
            Solutions::None => (None, None),
            Solutions::One(only) => (Some(only), None),
            Solutions::Several(first, second) => (Some(first), Some(second)),
        };
        let differences = solution.zip(second_solution).map(|(first, second)| first.differences(&second));
        Self { puzzle: puzzle.grid(), solutions: solutions.count(), solution, second_solution, differences }
    }
}
