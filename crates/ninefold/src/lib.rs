//! A Sudoku reasoning engine. It solves classic 9x9 puzzles as a person would, explains every step, and gives
//! each a proof that the independent `ninefold-check` crate confirms. It never guesses.
//!
//! ```
//! use ninefold::{Engine, Outcome, Puzzle};
//!
//! let puzzle: Puzzle = ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.".parse()?;
//! let explanation = Engine::new().explain(&puzzle);
//! assert_eq!(explanation.outcome(), Outcome::Solved);
//! for step in explanation.steps() {
//!     println!("{}\n{}\n", step.title(), step.text());
//! }
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | read puzzles | [`Puzzle`]'s `parse` for one, a [`Reader`] for many |
//! | make one from your own data | [`Puzzle::from_givens`] |
//! | write puzzles | [`Format::write`] for one, a [`Writer`] for many |
//! | solve step by step | [`Engine::explain`] |
//! | name a mistake, or give a hint | [`Engine::hint`] |
//! | list the steps that a position offers | [`Engine::steps`] |
//! | judge a chain that a person typed | [`Engine::check`] |
//! | write a solve for a forum | [`Post`] |
//! | count and find solutions | [`Engine::solve`], [`Engine::solve_all`], [`Engine::count_solutions`] |
//! | study a puzzle | [`Engine::redundant_clues`], [`Engine::backdoors`], [`Engine::trial_depth`] |
//! | rate on Sudoku Explainer's scale | [`Engine::rate_se`] |
//! | find a puzzle's symmetries | [`Grid::automorphisms`] |
//! | make puzzles | a [`Recipe`] and a [`Generator`] |
//! | deal positions in which to practise a technique | [`Practice`] |
//! | tell whether two puzzles are the same in disguise | [`Grid::canonical`] |
//! | show a step | [`Step::text`], [`Step::spans`], [`Step::picture`] |
//! | read a step's proof, or play the step | [`Step::proof`], [`Position::apply`] |
//! | draw steps as SVG, or a solve as a web page | [`Walkthrough`] |
//! | choose and teach techniques | [`Techniques`], [`Technique::lesson`], [`Engine::worked_example`] |
//! | follow the course, and judge a learner's answer | [`Lesson`], [`Quiz`] |
//!
//! Every type can be named from here, and also stands in a module with its kin. Results implement `serde::Serialize`
//! and `Deserialize`, and have the same JSON as the command line. The library starts no thread, reads no clock or file,
//! and has no global settings.
//!
//! # Features
//!
//! | Feature | Default | Brings |
//! |---|---|---|
//! | `format` | on | [`mod@format`], and `parse` for a [`Puzzle`]. Without it, parse a [`Grid`] and use `Puzzle::try_from`. |
//! | `encodings` | on | Reading other encodings than UTF-8 |
//! | `generate` | on | [`generate`] |
//! | `render` | on | [`render`] |
//! | `scan` | off | Reading screenshots and photos, through the same [`Reader`] |
//! | `schema` | off | `schemars::JsonSchema` for the types that have a JSON form |

#![cfg_attr(
    not(all(feature = "format", feature = "generate", feature = "render")),
    allow(
        dead_code,
        unused_imports,
        reason = "the lower layers have helpers for the parts that are left out"
    )
)]

// The layers, each of which imports only those above it. `tests/engine/layers.rs` holds them to that.

mod name;

mod random;

mod accelerate;

pub mod board;

mod brute;

pub mod symmetry;

mod deduction;

mod text;

pub mod technique;

pub mod rating;

pub mod engine;

pub mod course;

#[cfg(feature = "generate")]
pub mod generate;

#[cfg(feature = "format")]
pub mod format;

#[cfg(feature = "render")]
pub mod render;

pub use board::{
    Candidate, Cell, Cells, Digit, Digits, Game, Grid, House, HouseKind, Literal, ParseError, Position,
    Puzzle, PuzzleError,
};
pub use course::{Asked, Judgement, Lesson, LessonStage, Quiz, Task};
pub use engine::step::{
    Area, Arrow, HouseRole, Link, Mark, Mention, NetLine, Node, Picture, Role, Span, Step, Tint,
    WrongPosition,
};
pub use engine::{
    AvailableSteps, Cause, ChainError, ChainVerdict, Diagnosis, Engine, Example, Explanation, Finish, Hint,
    Marks, Mistake, MistakeKind, Options, Outcome, Profile, Solutions, SortOrder, Stage, StageKind,
    TypedChain, WorkedExample,
};
#[cfg(feature = "format")]
pub use format::{
    ChangedClue, Format, JsonRecord, JsonRecords, Loss, Metadata, Post, ReadError, ReadErrorKind, Reader,
    Record, Scan, Writer, Written, csv_row,
};
#[cfg(feature = "encodings")]
pub use format::{Encoding, UnknownEncoding};
#[cfg(feature = "generate")]
pub use generate::{
    Attempt, AttemptCollector, ClueRange, ClueSymmetry, Exercise, Generated, Generator, Harvest, Practice,
    Recipe, RecipeError, SeRange,
};
pub use name::UnknownName;
pub use rating::{Grade, LevelRating, SeRating, SeScore};
#[cfg(feature = "render")]
pub use render::{Scene, Walkthrough};
pub use symmetry::{Automorphisms, LayoutSymmetry, Reordering, Symmetry, SymmetryClass};
pub use technique::{Family, Level, LockedCase, Technique, Techniques, UnknownTechnique};

/// The parts of a [step's proof](Step::proof).
///
/// A proof is a list of [`Line`](proof::Line)s. Each establishes some placements or removals, and the step's
/// conclusions are among those. `docs/proofs.md` in the repository gives the logic of each kind of line.
pub mod proof {
    pub use crate::deduction::{DeadlyPattern, Line, Set, SplitOn, Truth};
}
