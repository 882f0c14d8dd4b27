//! Symmetries of a puzzle.
//!
//! [`Grid::automorphisms`](crate::Grid::automorphisms) finds each [`Symmetry`] that sends a grid onto itself, however its
//! rows and columns have been shuffled, and [`Grid::canonical`](crate::Grid::canonical) tells whether two grids are the same
//! in disguise. `docs/symmetry.md` in the repository has the theory.

// A *map* (`Symmetry`) moves the cells in a way that keeps houses whole, and relabels the digits. The first part alone
// is its *movement*. A map that sends a puzzle onto itself sends solutions to solutions. If there is only one solution,
// the map must therefore leave it as it is. Without uniqueness nothing follows.
//
// - `Grid::automorphisms` finds all the maps that send a grid onto itself. For almost every
//   grid, `fingerprints` shows at once that there is only the identity. For the others, `search` builds up each
//   `matching` of clues to clues. `marks` does the same for pencil marks.
// - A `SymmetryClass` says what kind of movement a map has, such as a half turn, however the rows and columns have been
//   shuffled. A `Reordering` undoes that shuffle, so that a player can see the symmetry.
// - A `LayoutSymmetry` is what a newspaper puzzle has instead: a movement that keeps the layout but not the digits.
// - `Grid::canonical` tells whether any map turns one grid into another.
//
// The words that describe a map are in `text/symmetry.rs`.

mod canonical;
mod class;
mod equivalence_hash;
mod fingerprints;
mod group;
mod layout_symmetry;
mod map;
mod marks;
mod matching;
mod permutation;
mod random_map;
mod reordering;
mod search;
mod shuffle;

pub use class::SymmetryClass;
pub(crate) use equivalence_hash::equivalence_hash;
pub use group::Automorphisms;
pub(crate) use group::{generated, symmetries};
pub use layout_symmetry::LayoutSymmetry;
pub use map::Symmetry;
pub(crate) use marks::symmetries_of_marks;
pub(crate) use permutation::Permutation;
pub use reordering::Reordering;
