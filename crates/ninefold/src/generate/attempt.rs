//! What one attempt finds: its puzzles, and the work that each of them took.

use serde::{Serialize, Serializer};

use crate::board::{Grid, Puzzle};
use crate::deduction::SeRating;
use crate::rating::LevelRating;
use crate::symmetry::{SymmetryClass, equivalence_hash};

/// A puzzle that was made to a [`Recipe`](crate::Recipe), with the ratings that the recipe asked about.
///
/// ```
/// use ninefold::{Engine, Generator, Recipe, Solutions};
///
/// let made = Generator::new(&Recipe::default(), 1)?.puzzles().next().unwrap();
/// assert_eq!(Engine::new().solve(&made.puzzle), Solutions::One(made.solution));
/// assert_eq!(made.se, None);
/// # Ok::<(), ninefold::RecipeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    #[serde(serialize_with = "as_line")]
    #[cfg_attr(feature = "schema", schemars(with = "Grid"))]
    pub puzzle: Puzzle,
    /// Their one solution.
    pub solution: Grid,
    /// The rating on Sudoku Explainer's scale, if the recipe has a range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub se: Option<SeRating>,
    /// The level, if the recipe has one, or a hardest technique.
    #[serde(flatten)]
    pub level: Option<LevelRating>,
    /// The class of the map that the puzzle was built to have, if any. It may have other maps too.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_id")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub automorphism: Option<SymmetryClass>,
}

fn as_line<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    puzzle.grid().serialize(serializer)
}

fn as_id<S: Serializer>(class: &Option<SymmetryClass>, serializer: S) -> Result<S::Ok, S::Error> {
    class.map(SymmetryClass::id).serialize(serializer)
}

/// The result of [`Generator::attempt`](crate::Generator::attempt). Give it to an
/// [`AttemptCollector`](crate::AttemptCollector).
///
/// ```
/// use ninefold::{Generator, Recipe};
///
/// let mut generator = Generator::new(&Recipe::default(), 1)?;
/// let mut collector = generator.collector();
/// collector.add(generator.attempt(0));
/// assert!(collector.pop().is_some());
/// # Ok::<(), ninefold::RecipeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    pub(super) index: u64,
    pub(super) finds: Vec<Find>,
    /// The work that was spent after the last find, or in the whole attempt if it found nothing.
    pub(super) work_after_last_find: u64,
}

/// A puzzle that fits the recipe. It may yet turn out to be equivalent to an earlier one.
#[derive(Clone, Debug)]
pub(super) struct Find {
    pub(super) made: Generated,
    /// A hash that equivalent puzzles share. If two others ever had the same one, the only harm would be that a good
    /// puzzle is passed over.
    pub(super) fingerprint: u64,
    /// The work that was spent since the attempt's previous find, or since its start.
    pub(super) work_before: u64,
}

impl Find {
    pub(super) fn new(made: Generated, work_before: u64) -> Self {
        Self { fingerprint: equivalence_hash(&made.puzzle.grid()), made, work_before }
    }
}
