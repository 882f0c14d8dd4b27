//! Solves, explains and hints.
//!
//! An [`Engine`] first counts a puzzle's [`Solutions`], to know what may be assumed, and then applies techniques as its
//! [`Options`] say.
//!
//! | Method | Gives |
//! |---|---|
//! | [`Engine::explain`] | An [`Explanation`]: the whole solve |
//! | [`Engine::hint`] | A [`Hint`]: the way to the next digit, or a [`Diagnosis`] with each [`Mistake`] |
//! | [`Engine::steps`] | The [`AvailableSteps`] of one position |
//! | [`Engine::check`] | A [`ChainVerdict`] on a [`TypedChain`] |
//!
//! All of them are made of the [`Step`]s of the module [`step`].

mod analysis;
mod check;
pub(crate) mod diagnosis;
mod example;
mod hint;
mod instances;
mod marks;
mod options;
#[cfg(feature = "generate")]
mod probe;
mod progress;
mod prune;
pub(crate) mod record;
mod report;
mod short;
mod start;
pub mod step;
mod worked;

pub use check::ChainVerdict;
pub use diagnosis::{Cause, Diagnosis, Mistake, MistakeKind};
pub use example::Example;
pub use hint::{Hint, Stage, StageKind};
pub use marks::Marks;
pub use options::{Options, Profile, SortOrder};
#[cfg(feature = "generate")]
pub(crate) use probe::DifficultyProbe;
pub use progress::Finish;
pub use report::{AvailableSteps, Explanation, Outcome, WorkedExample};
use start::Start;

use std::borrow::Cow;

use crate::board::Puzzle;
pub use crate::brute::Solutions;
use crate::brute::Solver;
use crate::deduction::{OutOfWork, SeRating};
use crate::engine::step::Step;
use crate::rating::se::Explainer;
use crate::rating::{Grade, LevelRating, level};
use crate::technique::{Chooser, Deduction, Scratch, Technique, Techniques};
pub use crate::text::{ChainError, TypedChain};

/// Solves and explains puzzles.
///
/// An engine reuses its working memory, so keep one for each thread. Its results depend only on the puzzle
/// and the [`Options`].
///
/// ```
/// use ninefold::{Engine, Example, Outcome, Solutions};
///
/// let puzzle = Example::LockedCandidates.puzzle();
/// let mut engine = Engine::new();
/// let explanation = engine.explain(&puzzle);
/// assert_eq!(explanation.outcome(), Outcome::Solved);
/// assert_eq!(engine.solve(&puzzle), Solutions::One(explanation.end().grid()));
/// ```
#[derive(Default)]
pub struct Engine {
    options: Options,
    solver: Solver,
    scratch: Box<Scratch>,
    explainer: Box<Explainer>,
}

impl Engine {
    /// An engine with every technique.
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine that reasons as `options` say.
    pub fn with_options(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Solves step by step, easiest technique first, and never guesses. It takes no step unless the puzzle
    /// has exactly one solution. A finished solve leaves out the steps that nothing later depends on.
    /// [`Options::profile`] chooses another way, such as the [shortest](Profile::Shortest).
    pub fn explain(&mut self, puzzle: &Puzzle) -> Explanation {
        let (puzzle, mut start) = self.start(puzzle, Marks::Complete);
        let mut is_proved_shortest = None;
        let (path, scores, outcome) =
            match self.options.profile {
                _ if start.solutions.count() != 1 => (Vec::new(), Vec::new(), Outcome::Improper),
                Profile::Default => {
                    let keep_all_steps = self.options.keep_all_steps;
                    let (path, outcome) = easiest_path(&mut self.chooser(), &mut start, keep_all_steps);
                    (path, Vec::new(), outcome)
                }
                Profile::Shortest => {
                    let forcing_shortcuts = self.options.forcing_shortcuts;
                    let short = short::solve(self.chooser(), &mut start, forcing_shortcuts);
                    is_proved_shortest = short.is_proved;
                    (short.path, Vec::new(), short.outcome)
                }
                Profile::SudokuExplainer => {
                    let (path, ending) =
                        self.explainer.path(start.position, &mut self.scratch, self.options.budget);
                    let (path, scores) = path.into_iter().unzip();
                    let outcome = ending.map_or(Outcome::Budget, |is_solved| {
                        if is_solved { Outcome::Solved } else { Outcome::Stuck }
                    });
                    (path, scores, outcome)
                }
            };

        let (mut steps, end) = start.put_into_words(path);
        steps.iter_mut().zip(scores).for_each(|(step, score)| step.score(score));
        Explanation {
            diagnosis: self.diagnose(&puzzle, &start),
            start,
            steps,
            end,
            outcome,
            is_proved_shortest,
        }
    }

    /// Lists what is available in the position as it stands: for each technique, enough steps to reach every
    /// conclusion that it can reach, the simplest first, or as [`Options::sort`] says. Each step tells whether it
    /// [finishes](Step::finishes) the puzzle. It lists none if the puzzle has no solution.
    pub fn steps(&mut self, puzzle: &Puzzle) -> AvailableSteps {
        let (puzzle, mut start) = self.start(puzzle, Marks::Complete);
        start.premises.notice_symmetry(&puzzle.position(), self.options.techniques);
        let view = start.premises.view(&start.position);
        let techniques =
            if start.solutions == Solutions::None { Techniques::none() } else { self.options.techniques };
        let (order, mut chooser) = (self.options.sort, self.chooser());
        let (mut deductions, mut described) = (Vec::new(), Vec::new());
        let searched = techniques.iter().try_for_each(|technique| {
            deductions.extend(chooser.available(view, technique)?);
            Ok::<_, OutOfWork>(())
        });
        let steps = progress::assess(&mut chooser, &start.position, deductions, order)
            .into_iter()
            .map(|(deduction, finish)| Step::new(view, deduction, &mut described).finishing(finish))
            .collect();
        let diagnosis =
            if start.solutions == Solutions::None { self.diagnose(&puzzle, &start) } else { None };
        AvailableSteps { start, steps, diagnosis, is_complete: searched.is_ok() }
    }

    /// Rates a puzzle as Sudoku Explainer 1.2.1 does, whichever techniques are switched on. A puzzle without
    /// exactly one solution has no rating, and the error says what it has.
    #[expect(clippy::result_large_err, reason = "rating allocates nothing")]
    pub fn rate_se(&mut self, puzzle: &Puzzle) -> Result<SeRating, Solutions> {
        let position = puzzle.position();
        match self.solver.solve(position.live()) {
            Solutions::One(_) => Ok(self.explainer.rate(position, &mut self.scratch, self.options.budget)),
            improper => Err(improper),
        }
    }

    /// Rates a puzzle by the techniques that it needs, whichever the engine's options switch on.
    ///
    /// # Errors
    ///
    /// Returns the solutions unless there is exactly one.
    #[expect(clippy::result_large_err, reason = "rating allocates nothing")]
    pub fn rate_level(&mut self, puzzle: &Puzzle) -> Result<LevelRating, Solutions> {
        let start = Start::new(puzzle, &mut self.solver);
        match start.solutions {
            Solutions::One(_) => Ok(level::rate(self.chooser(), &start.premises, &start.position)),
            improper => Err(improper),
        }
    }

    /// Rates a puzzle on both scales, as a key to sort by.
    ///
    /// # Errors
    ///
    /// Returns the solutions unless there is exactly one.
    #[expect(clippy::result_large_err, reason = "rating allocates nothing")]
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Grade, Solutions> {
        Ok(Grade::new(puzzle, self.rate_level(puzzle)?, self.rate_se(puzzle)?))
    }

    /// Finds up to two solutions by brute force, within the puzzle's pencil marks.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Solutions {
        self.solver.solve(puzzle.position().live())
    }

    /// Gives what [`solve`](Self::solve) would for each puzzle, in order, and faster if there are hundreds.
    pub fn solve_all<'a>(&mut self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<Solutions> {
        self.solver.solve_all(&Vec::from_iter(puzzles))
    }

    /// A step that goes with the technique's [`lesson`](Technique::lesson), whatever the engine's options.
    pub fn worked_example(&mut self, technique: Technique) -> WorkedExample {
        let puzzle =
            Puzzle::from_exact_library_line(technique.entry().example).expect("every example is a puzzle");
        let start = Start::new(&puzzle, &mut self.solver);
        let view = start.premises.view(&start.position);
        let deduction = Chooser { enabled: Techniques::all(), work_left: u64::MAX, ..self.chooser() }
            .best(view, technique);
        let step = Step::new(
            view,
            deduction.ok().flatten().expect("every example yields its technique"),
            &mut Vec::new(),
        );
        WorkedExample { puzzle, start, step }
    }

    /// Reads the puzzle's marks as the options say, or else as `default`, and counts its solutions.
    fn start<'a>(&mut self, puzzle: &'a Puzzle, default: Marks) -> (Cow<'a, Puzzle>, Start) {
        let (puzzle, marks) = marks::read(puzzle, self.options.marks, default, &mut self.solver);
        let start = Start { marks, ..Start::new(&puzzle, &mut self.solver) };
        (puzzle, start)
    }

    fn diagnose(&mut self, puzzle: &Puzzle, start: &Start) -> Option<Diagnosis> {
        Diagnosis::of(puzzle, &start.solutions, &mut self.solver, self.options.reveal)
    }

    fn chooser(&mut self) -> Chooser<'_> {
        Chooser {
            enabled: self.options.techniques,
            scratch: &mut self.scratch,
            work_left: self.options.budget,
        }
    }
}

/// Takes the easiest step again and again.
fn easiest_path(chooser: &mut Chooser, start: &mut Start, keep_all_steps: bool) -> (Vec<Deduction>, Outcome) {
    let mut position = start.position;
    let mut path = Vec::with_capacity(2 * position.open().len());
    let outcome = loop {
        if position.open().is_empty() {
            break Outcome::Solved;
        }
        match chooser.easiest(&mut start.premises, &position) {
            Ok(Some(deduction)) => {
                deduction.effect.apply(&mut position);
                path.push(deduction);
            }
            Ok(None) => break Outcome::Stuck,
            Err(OutOfWork) => break Outcome::Budget,
        }
    };
    if outcome == Outcome::Solved && !keep_all_steps {
        path = prune::without_unused_steps(&start.position, path);
    }
    (path, outcome)
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").field("options", &self.options).finish_non_exhaustive()
    }
}
