//! The arguments of `generate`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::{ClueSymmetry, Level, Recipe, SeRange, SymmetryClass, Techniques};

use super::technique_list;

#[derive(Debug, clap::Args)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
    /// The same seed gives the same puzzles [default: a new one, shown on standard error]
    #[arg(long, value_name = "NUMBER")]
    pub(crate) seed: Option<u64>,
    /// The symmetry of the cells that hold clues
    #[arg(long, value_name = "PATTERN", default_value = "none", value_parser = pattern(), ignore_case = true)]
    symmetry: ClueSymmetry,
    /// Every single clue must be needed, even with a symmetry
    #[arg(long)]
    minimal: bool,
    /// The level that `rate` gives: easy, medium, hard, expert or extreme
    #[arg(long)]
    level: Option<Level>,
    /// The rating on Sudoku Explainer's scale, such as 4.5..6.2, 9.. or 7.1
    #[arg(long, value_name = "MIN..MAX")]
    se: Option<SeRange>,
    /// A technique or family without which the puzzle stalls, and with which simpler ones finish it
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique_list)]
    needs: Option<Techniques>,
    /// The companions of --needs. A list with a single in it replaces the usual ones; any other adds to them
    #[arg(long, value_name = "LIST", value_parser = technique_list, requires = "needs")]
    with: Vec<Techniques>,
    /// A symmetry of the digits too, such as half-turn, quarter-turn, diagonal or sticks
    #[arg(long, value_name = "CLASS")]
    automorphism: Option<SymmetryClass>,
    /// Shuffle the rows and columns so that the automorphism is hard to see
    #[arg(long)]
    disguise: bool,
    /// Give up after this much work without a new puzzle; a hundred million units take about a second
    #[arg(long, value_name = "UNITS", default_value_t = Recipe::default().budget)]
    pub(crate) budget: u64,
    /// Write to this file, which is replaced only when the run has ended
    #[arg(long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

impl Generate {
    pub(crate) fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        recipe.symmetry = self.symmetry;
        recipe.minimal = self.minimal;
        recipe.level = self.level;
        recipe.se = self.se;
        recipe.needs = self.needs;
        recipe.with = self.with.iter().copied().reduce(|all, list| all | list);
        recipe.automorphism = self.automorphism;
        recipe.disguise = self.disguise;
        recipe.budget = self.budget;
        recipe
    }
}

fn pattern() -> impl TypedValueParser<Value = ClueSymmetry> {
    PossibleValuesParser::new(ClueSymmetry::all().map(ClueSymmetry::id)).try_map(|id| id.parse())
}
