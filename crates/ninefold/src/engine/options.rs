//! What a caller may choose about the reasoning.

use super::marks::Marks;
use crate::board::Cell;
use crate::technique::Techniques;

/// How an [`Engine`](crate::Engine) reasons.
///
/// ```
/// use ninefold::{Engine, Example, Options, Outcome};
///
/// let mut options = Options::default();
/// options.techniques = "singles".parse()?;
/// let explanation = Engine::with_options(options).explain(&Example::Gurth.puzzle());
/// assert_eq!(explanation.outcome(), Outcome::Stuck);
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The techniques that may be used. By default, all.
    pub techniques: Techniques,
    /// How much searching one puzzle may take. It counts work and not time, so results repeat on any machine;
    /// a hundred million units take about a second, or two in rating a Sukaku. What a given puzzle needs may change
    /// between releases.
    pub budget: u64,
    /// Whether a finished solve keeps the steps that nothing later depends on. By default it does not.
    pub keep_all_steps: bool,
    /// Whose way through a puzzle [`Engine::explain`](crate::Engine::explain) takes.
    pub profile: Profile,
    /// Whether a [`Mistake`](crate::Mistake) tells the right digit of its cell. By default it does not.
    pub reveal: bool,
    /// How to read pencil marks. By default a hint takes them as [`Marks::Auto`], and `explain` and `steps` as
    /// [`Marks::Complete`]. Solving and rating always take them as complete.
    pub marks: Option<Marks>,
    /// The cell that a hint is to fill. By default, whichever is easiest.
    pub cell: Option<Cell>,
    /// The order in which [`Engine::steps`](crate::Engine::steps) lists its steps.
    pub sort: SortOrder,
    /// Whether a [shortest](Profile::Shortest) solve may save steps with forcing chains and nets that the puzzle does
    /// not need. By default it may not.
    pub forcing_shortcuts: bool,
}

/// An order for the steps that one position offers.
///
/// ```
/// use ninefold::{Engine, Example, Finish, Options, SortOrder};
///
/// let mut options = Options::default();
/// options.sort = SortOrder::Progress;
/// let available = Engine::with_options(options).steps(&Example::Gurth.puzzle());
/// assert_eq!(available.steps()[0].finishes(), Some(Finish::Singles));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SortOrder {
    /// By technique, the easiest first, and then by size.
    #[default]
    Simplest,
    /// By the candidates that are left once the basics have followed the step up, the fewest first. Ties go to a step
    /// that is not forcing, then to the lowest level, then to the one that leaves fewest after singles alone, and then
    /// to the smallest.
    Progress,
}

/// A choice of techniques, with the order in which a solve tries them.
///
/// ```
/// use ninefold::{Engine, Example, Options, Profile};
///
/// let mut options = Options::default();
/// options.profile = Profile::SudokuExplainer;
/// let (mut engine, puzzle) = (Engine::with_options(options), Example::LockedCandidates.puzzle());
/// let hardest = engine.explain(&puzzle).steps().iter().filter_map(|step| step.se_score()).max();
/// assert_eq!(hardest, Some(engine.rate_se(&puzzle).unwrap().er));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Profile {
    /// The techniques of [`Options::techniques`], easiest first.
    #[default]
    Default,
    /// The path behind [`Engine::rate_se`](crate::Engine::rate_se). It has techniques of its own choosing, and keeps every step.
    SudokuExplainer,
    /// As few steps beyond the basics as a search can find, and among such solves the one with the fewest truths. The
    /// basics are singles, Locked Candidates and subsets. It is never longer than the default solve, and never keeps a
    /// step that nothing later depends on. [`Explanation::is_proved_shortest`](crate::Explanation::is_proved_shortest)
    /// has an example.
    Shortest,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            techniques: Techniques::all(),
            budget: 10_000_000_000,
            keep_all_steps: false,
            profile: Profile::Default,
            reveal: false,
            marks: None,
            cell: None,
            sort: SortOrder::Simplest,
            forcing_shortcuts: false,
        }
    }
}
