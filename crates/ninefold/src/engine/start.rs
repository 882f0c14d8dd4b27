//! What brute force establishes about a puzzle before any reasoning.

use std::borrow::Cow;

use super::marks::MarksReading;
use crate::board::{Grid, Position, Puzzle};
use crate::brute::{Solutions, Solver};
use crate::deduction::Origin;
use crate::engine::step::Step;
use crate::technique::{Deduction, Premises};

const SETTLED_BY_ENTRIES: &str = "The givens alone have several solutions, so one of them is probably missing or \
    miscopied. What has been entered leaves one solution, which may not be the setter's.";

/// A puzzle's starting position, its solutions and its origin.
///
/// The origin is what arguments from uniqueness and symmetry refer to. It is the first of these that has exactly one
/// solution: the givens, all filled cells, or the pencil marks.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) position: Position,
    pub(super) solutions: Solutions,
    pub(crate) origin: Origin,
    pub(super) caution: Option<Cow<'static, str>>,
    pub(super) marks: MarksReading,
    pub(super) premises: Premises,
}

impl Start {
    pub(super) fn new(puzzle: &Puzzle, solver: &mut Solver) -> Self {
        let position = puzzle.position();
        let solutions = solver.solve(position.live());
        let filled = puzzle.grid();
        let givens = puzzle.givens().map(|cells| filled.restricted_to(cells));
        let mut origins = givens.map(Origin::Givens).into_iter().chain([Origin::Filled(filled)]);

        // An origin has every solution that the position has, so if the position has several, no origin is unique.
        // If the position has none, its givens may well be unique, but their solution is no longer in the position,
        // and an argument from uniqueness would be unsound.
        if solutions.count() != 1 {
            let origin = origins.next().expect("the filled cells are always an origin");
            return Self::unproved(position, solutions, origin);
        }
        let mut has_one_solution = |clues: &Grid| {
            let is_the_position = *clues == filled && puzzle.marks().is_none();
            is_the_position || solver.solve(&clues.allowed()).count() == 1
        };
        let origin = origins.find(|origin| origin.clues().is_some_and(&mut has_one_solution));
        let origin = origin.unwrap_or(Origin::Marks(*position.live()));
        let has_entries = givens.is_some_and(|givens| givens != filled);
        let caution =
            (has_entries && !matches!(origin, Origin::Givens(_))).then_some(SETTLED_BY_ENTRIES.into());
        Self { caution, premises: Premises::of_unique(origin), ..Self::unproved(position, solutions, origin) }
    }

    /// The start at `position`, which sound steps reach from `clues`. Brute force has found that only `solution` fits.
    pub(super) fn proved(clues: &Grid, solution: Grid, position: Position) -> Self {
        let origin = Origin::Givens(*clues);
        Self {
            premises: Premises::of_unique(origin),
            ..Self::unproved(position, Solutions::One(solution), origin)
        }
    }

    /// A start of whose origin nothing has been proved, such as one that a stored record states.
    pub(super) fn unproved(position: Position, solutions: Solutions, origin: Origin) -> Self {
        let (marks, premises) = Default::default();
        Self { position, solutions, origin, caution: None, marks, premises }
    }

    /// Puts words to a path from the start, and gives the position that it leaves. The words come last, since
    /// they describe each position as the steps that are kept leave it.
    pub(super) fn put_into_words(&self, path: Vec<Deduction>) -> (Vec<Step>, Position) {
        let (mut end, mut described) = (self.position, Vec::new());
        let mut steps = Vec::with_capacity(path.len());
        steps.extend(path.into_iter().map(|deduction| {
            let position = end;
            deduction.effect.apply(&mut end);
            Step::new(self.premises.view(&position), deduction, &mut described)
        }));
        (steps, end)
    }
}
