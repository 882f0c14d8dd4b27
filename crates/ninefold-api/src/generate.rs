//! A request for new puzzles.

use ninefold::{Generated, Generator, Recipe};

use crate::options::Given;
use crate::record::Made;
use crate::{Error, ErrorKind};

/// How many puzzles to make, and how.
#[derive(Clone, Debug)]
pub struct Order {
    /// Makes them.
    pub generator: Generator,
    /// How many are wanted.
    pub count: u64,
    seed: u64,
    budget: u64,
}

impl Order {
    /// The caller brings a seed, since the libraries have no source of randomness.
    pub(crate) fn read(given: &mut Given) -> Result<Self, Error> {
        let count = given.number("count")?.unwrap_or(1);
        let seed = given.number("seed")?.ok_or_else(|| Error::usage("generate needs a seed"))?;
        let mut recipe = Recipe::default();
        recipe.symmetry = given.parsed("symmetry")?.unwrap_or(recipe.symmetry);
        recipe.minimal = given.flag("minimal", false)?;
        recipe.level = given.parsed("level")?;
        recipe.se = given.parsed("se")?;
        recipe.needs = given.techniques("needs")?;
        recipe.with = given.techniques("with")?;
        recipe.automorphism = given.parsed("automorphism")?;
        recipe.disguise = given.flag("disguise", false)?;
        recipe.budget = given.number("budget")?.unwrap_or(recipe.budget);
        let generator = Generator::new(&recipe, seed).map_err(Error::usage)?;
        Ok(Self { generator, count, seed, budget: recipe.budget })
    }

    /// The record of the puzzle that was made as number `line`.
    pub const fn record(&self, line: u64, puzzle: Generated) -> Made {
        Made { line, puzzle, seed: self.seed }
    }

    /// What to say if the budget has run out after `made` puzzles.
    pub fn shortfall(&self, made: u64) -> Error {
        let message = format!(
            "made {made} of {} puzzles, and then the budget of {} units ran out before another turned up; \
             raise the budget, try another seed, or ask for less",
            self.count, self.budget
        );
        Error { kind: ErrorKind::Budget, message }
    }

    /// Makes the puzzles on this thread.
    pub(crate) fn fill(&self) -> Filled {
        let puzzles = (1..=self.count).zip(self.generator.clone().puzzles());
        let made = Vec::from_iter(puzzles.map(|(line, puzzle)| self.record(line, puzzle)));
        let error =
            Some(made.len() as u64).filter(|&made| made < self.count).map(|made| self.shortfall(made));
        Filled { made, error }
    }
}

#[derive(serde::Serialize)]
pub(crate) struct Filled {
    made: Vec<Made>,
    error: Option<Error>,
}
