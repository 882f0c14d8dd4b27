//! Deals positions in which a technique is the move to find.
//!
//! [`cases`] turns the request into a list of topics, each a technique and perhaps a case. They take turns, and for each
//! turn a [`hunt`] looks for one exercise. As with puzzles, the result depends only on the request and the seed.

mod cases;
mod hunt;

use std::collections::HashSet;

use self::cases::Topic;
use self::hunt::Hunt;
use super::clue_symmetry::ClueSymmetry;
use super::error::RecipeError;
use super::plan::check_class_suits;
use super::source::DraftSource;
use super::symmetry_choices::SymmetryChoices;
use crate::brute::Solver;
use crate::engine::{Engine, WorkedExample};
use crate::random::Random;
use crate::symmetry::SymmetryClass;
use crate::symmetry::equivalence_hash;
use crate::technique::{Family, Technique, Techniques};

/// A position to practise on, with its answer.
///
/// ```
/// use ninefold::{Practice, Technique};
///
/// let exercise = Practice::new(Technique::UniqueRectangle.into(), Some("4"), 1)?.next().unwrap();
/// assert_eq!(exercise.case, Some("4"));
/// assert_eq!(exercise.example.step().title(), "Unique Rectangle (type 4)");
/// # Ok::<(), ninefold::RecipeError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// The part-solved puzzle, and the step to find in it.
    pub example: WorkedExample,
    /// Which of the technique's [cases](Practice::cases) it shows.
    pub case: Option<&'static str>,
    /// The easiest technique that also applies, if any is easier than the one to find. It is never a usual companion.
    pub easier: Option<Technique>,
}

/// An iterator of [`Exercise`]s, each from a puzzle of its own. In each position the technique applies, and its
/// [usual companions](crate::Recipe::with) do not.
///
/// It ends once a whole [budget](Self::with_budget) has passed without a new exercise, as it does for a case that
/// hardly any puzzle has.
///
/// ```
/// use ninefold::Practice;
///
/// let exercises = Practice::new("locked-candidates".parse()?, None, 1)?.take(4);
/// let cases: Vec<_> = exercises.filter_map(|exercise| exercise.example.step().case()).collect();
/// assert_eq!(cases, [1, 2, 3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Practice {
    /// Each with the symmetry that its puzzles must have.
    topics: Vec<(Topic, SymmetryChoices)>,
    is_case_named: bool,
    seed: u64,
    budget: u64,
    hunts_made: u64,
    seen_fingerprints: HashSet<u64>,
    solver: Solver,
    engine: Engine,
}

impl Practice {
    /// The budget unless another is set: some five seconds of work.
    pub const DEFAULT_BUDGET: u64 = 500_000_000;

    /// Exercises in `techniques`, which take turns, as do their cases unless `case` names one.
    ///
    /// # Errors
    ///
    /// Says which cases there are, if none of the techniques has this one.
    pub fn new(techniques: Techniques, case: Option<&str>, seed: u64) -> Result<Self, RecipeError> {
        let mut topics = Vec::new();
        for topic in cases::topics(techniques, case)? {
            let class = topic.case.filter(|_| topic.technique.family() == Family::Symmetry);
            let class: Option<SymmetryClass> = class.and_then(|id| id.parse().ok());
            class.map(|class| check_class_suits(techniques, class)).transpose()?;
            topics.push((topic, SymmetryChoices::new(ClueSymmetry::None, class.as_slice(), false)?));
        }
        Ok(Self {
            topics,
            is_case_named: case.is_some(),
            seed,
            budget: Self::DEFAULT_BUDGET,
            hunts_made: 0,
            seen_fingerprints: HashSet::new(),
            solver: Solver::default(),
            engine: Engine::new(),
        })
    }

    /// Sets how much work may pass without a new exercise, in the units of [`Options::budget`](crate::Options::budget).
    ///
    /// ```
    /// let practice = ninefold::Practice::new("jellyfish".parse()?, None, 1)?;
    /// assert!(practice.with_budget(1000).next().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// The technique's cases, if it has any. A symmetry technique also takes the id of any other [`SymmetryClass`].
    ///
    /// ```
    /// use ninefold::{Practice, Technique};
    ///
    /// assert_eq!(Practice::cases(Technique::Claiming), ["3", "4"]);
    /// ```
    pub fn cases(technique: Technique) -> &'static [&'static str] {
        cases::cases(technique)
    }
}

impl Iterator for Practice {
    type Item = Exercise;

    fn next(&mut self) -> Option<Exercise> {
        let mut work_left = self.budget;
        while work_left > 0 {
            let (topic, symmetries) = &self.topics[(self.hunts_made % self.topics.len() as u64) as usize];
            let mut random = Random::new(self.seed, self.hunts_made);
            self.hunts_made += 1;
            let symmetry = symmetries.pick(&mut random);
            let mut source = DraftSource { symmetry, solver: &mut self.solver, random, work_left };
            let found = Hunt::new(*topic, !self.is_case_named, &mut self.engine).run(&mut source);
            work_left = source.work_left;
            if let Some(exercise) = found
                && self.seen_fingerprints.insert(equivalence_hash(&exercise.example.puzzle().start()))
            {
                return Some(exercise);
            }
        }
        None
    }
}
