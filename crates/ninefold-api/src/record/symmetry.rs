use ninefold::{Cells, Engine, Grid, Puzzle, Reordering, Symmetry};
use serde::Serialize;

/// The fields of `symmetry`.
#[derive(Debug, Serialize)]
pub struct Symmetries {
    puzzle: Grid,
    solutions: u8,
    order: u64,
    maps: Vec<Map>,
}

#[derive(Debug, Serialize)]
struct Map {
    #[serde(flatten)]
    map: Symmetry,
    class: &'static str,
    rules_out_one_solution: bool,
    fixed_cells: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    unmasking: Option<Reordering>,
}

impl Symmetries {
    /// Finds the automorphisms of the filled cells.
    pub fn new(engine: &mut Engine, puzzle: &Puzzle) -> Self {
        let group = puzzle.grid().automorphisms();
        let maps = group.maps().iter().map(|&map| Map {
            map,
            class: map.class().map_or("none", |class| class.id()),
            rules_out_one_solution: map.rules_out_one_solution(),
            fixed_cells: map.fixed_cells(),
            unmasking: map.unmasking(),
        });
        Self {
            puzzle: puzzle.grid(),
            solutions: engine.solve(puzzle).count(),
            order: group.order(),
            maps: maps.collect(),
        }
    }
}
