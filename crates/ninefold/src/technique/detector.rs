//! What a technique is given, and what it gives back.
//!
//! A [`Detector`] looks at a [`View`], and reports each [`Hit`] that it finds to a [`Sink`]. A hit holds only its
//! [`Effect`] and a few plain numbers, so reporting one allocates nothing. With the hit goes a closure that builds its
//! [`Pattern`], which holds the proof. The caller runs that only for a hit that it keeps, and then has a
//! [`Deduction`]. Later, the technique's [`Say`] function turns the deduction into a [`Wording`].
//!
//! Every detector ends up doing this:
//!
//! ```text
//! let effect = Effect::remove_digit(digit, cells);
//! sink.report(&Hit::new(effect), &|| Pattern::sets(truths, links, &effect))?;
//! ```
//!
//! The `?` ends the search once the caller has seen enough. A detector never changes the position.

use std::ops::ControlFlow;

use super::{Scratch, Technique, Techniques};
use crate::board::{Cell, Cells, Digits, Houses, Position};
use crate::deduction::{Effect, OutlineLine, Pattern, UniqueOrigin};
use crate::symmetry::Symmetry;

/// All that a technique may know. The solution is not part of it.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) position: &'a Position,
    /// What the puzzle allowed at the outset, and its symmetries. It is present only if the puzzle was proved to have
    /// one solution, so a technique that needs uniqueness finds nothing without it.
    pub(crate) unique: Option<&'a UniqueOrigin>,
    /// The symmetries that the words of earlier steps have described.
    pub(crate) described: &'a [Symmetry],
}

/// What a detector reports its hits to. It also tells the detector which hits are wanted, and counts its work.
pub(crate) struct Sink<'a> {
    /// The caller's handler of hits.
    take: &'a mut Take<'a>,
    enabled: Techniques,
    scope: Scope,
    /// The largest [`Hit::size`] that is still of use, as `take` last answered.
    largest_wanted: u32,
    wants_every_conclusion: bool,
    wants_only_effects: bool,
    work_left: &'a mut u64,
}

/// What a search is charged for [skipping its patterns](Sink::report_effect). It stands for the work of finding them,
/// and errs far on the high side, so that skipping cannot stretch a budget.
pub(super) const WORK_PER_SHORTCUT: usize = 3_000_000;

/// Where the caller expects hits. A detector that goes house by house, or digit by digit, may skip the rest.
///
/// Rating uses this to search only the part of the grid that has changed.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    pub(crate) houses: Houses,
    pub(crate) digits: Digits,
}

impl Scope {
    pub(crate) const ALL: Self = Self { houses: Houses::ALL, digits: Digits::ALL };
}

/// Handles a hit, with the closure that builds its pattern. It answers `Continue` with the largest size that it
/// still wants, or `Break` if it has seen enough.
type Take<'a> = dyn FnMut(&Hit, &dyn Fn() -> Pattern) -> ControlFlow<(), u32> + 'a;

impl<'a> Sink<'a> {
    /// A sink that passes hits to `take`, and counts `work_left` down. The other two arguments are what
    /// [`is_enabled`](Self::is_enabled) and [`wants_every_conclusion`](Self::wants_every_conclusion) answer from.
    pub(crate) fn new(
        take: &'a mut Take<'a>,
        enabled: Techniques,
        wants_every_conclusion: bool,
        work_left: &'a mut u64,
    ) -> Self {
        let (scope, largest_wanted, wants_only_effects) = (Scope::ALL, u32::MAX, false);
        Self { take, enabled, scope, largest_wanted, wants_every_conclusion, wants_only_effects, work_left }
    }

    /// The same sink, with a narrower scope than the whole grid.
    pub(crate) const fn within(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// The same sink, for a caller that [wants only the effects](Self::wants_only_effects).
    pub(super) const fn for_effects(self) -> Self {
        Self { wants_only_effects: true, ..self }
    }

    pub(crate) const fn scope(&self) -> Scope {
        self.scope
    }

    /// Reports a hit, which must change something. `pattern` is called only if the hit is kept.
    pub(crate) fn report(&mut self, hit: &Hit, pattern: &dyn Fn() -> Pattern) -> Flow {
        debug_assert!(!hit.effect.is_empty());
        self.largest_wanted = (self.take)(hit, pattern)?;
        Flow::Continue(())
    }

    /// Whether the caller will apply every hit, whatever its size or its narrower names, and build no pattern. A detector
    /// that can tell what its hits conclude without finding each may then use [`report_effect`](Self::report_effect).
    pub(crate) const fn wants_only_effects(&self) -> bool {
        self.wants_only_effects
    }

    /// Reports what some hits conclude between them, which may be nothing, in place of those hits.
    pub(crate) fn report_effect(&mut self, effect: Effect) -> Flow {
        debug_assert!(self.wants_only_effects);
        if !effect.is_empty() {
            self.report(&Hit::new(effect), &|| unreachable!("the caller wants no pattern"))?;
        }
        self.spend(WORK_PER_SHORTCUT)
    }

    /// Whether a hit of this size could still be kept. A search may skip all that is larger.
    pub(crate) const fn wants(&self, size: usize) -> bool {
        size <= self.largest_wanted as usize
    }

    /// Whether the caller needs every conclusion that the technique can reach, each with a smallest hit, as it does to
    /// list the available steps. If not, it will keep just one hit, and the detector may skip those that cannot win.
    pub(crate) const fn wants_every_conclusion(&self) -> bool {
        self.wants_every_conclusion
    }

    /// Whether `technique` is switched on, so that a broader one need not search for what it finds.
    pub(crate) const fn is_enabled(&self, technique: Technique) -> bool {
        self.enabled.contains(technique)
    }

    /// Counts work against the budget, and breaks once that has run out.
    ///
    /// A unit is about one turn of a search's inner loop, some ten nanoseconds. The count must depend on the position
    /// alone, and not on what is cached, so that a budget runs out at the same point every time. A search that is
    /// always short need not count.
    pub(crate) fn spend(&mut self, units: usize) -> Flow {
        *self.work_left = self.work_left.saturating_sub(units as u64);
        if *self.work_left == 0 { Flow::Break(()) } else { Flow::Continue(()) }
    }
}

/// A pattern that a detector has found, without its proof, so that it costs no allocation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    /// What it places and removes. This is never empty, and is about live candidates of open cells only.
    pub(crate) effect: Effect,
    /// How hard the pattern is to see, on a scale of the technique's own. A solve takes a hit of the least size.
    pub(crate) size: u32,
    /// Techniques with a narrower name for this same pattern, such as XY-Wing for an XY-Chain of three cells. If one of
    /// them is switched on, the caller drops the hit and leaves the step to that technique.
    pub(crate) special_case: Techniques,
    pub(crate) anchor: Anchor,
}

/// Where a hit lies. Rating needs this to pick, among several hits, the one that Sudoku Explainer would meet first.
///
/// Singles, Locked Candidates, subsets, fish and wings with a pivot fill in what they have. The rest leave it empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor {
    /// The houses in which the pattern was sought.
    pub(crate) bases: Houses,
    pub(crate) digits: Digits,
    /// A subset's cells, or a wing's pincers.
    pub(crate) cells: Cells,
    pub(crate) pivot: Option<Cell>,
}

impl Anchor {
    pub(crate) const NONE: Self = Self::new(Houses::NONE, Digits::NONE);

    pub(crate) const fn new(bases: Houses, digits: Digits) -> Self {
        Self { bases, digits, cells: Cells::NONE, pivot: None }
    }
}

impl Hit {
    /// A hit of size 0, with no anchor and no narrower name.
    pub(crate) const fn new(effect: Effect) -> Self {
        Self { effect, size: 0, special_case: Techniques::none(), anchor: Anchor::NONE }
    }

    /// Sets the hit's [`Anchor`].
    pub(crate) const fn at(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Sets the hit's [`size`](Self::size).
    pub(crate) const fn sized(self, size: usize) -> Self {
        Self { size: size as u32, ..self }
    }

    /// If `applies`, notes that the pattern is also one of the technique `narrower`. See
    /// [`special_case`](Self::special_case).
    pub(crate) const fn also(self, narrower: Technique, applies: bool) -> Self {
        if applies { Self { special_case: self.special_case.with(narrower), ..self } } else { self }
    }
}

/// `Break` when the caller has seen enough hits, or the budget has run out.
pub(crate) type Flow = ControlFlow<()>;

/// A technique's search. It reports each of the technique's patterns that changes something.
pub(crate) type Detector = fn(View, &mut Scratch, &mut Sink) -> Flow;

/// A hit that was chosen, with its pattern.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) effect: Effect,
    pub(crate) pattern: Pattern,
}

/// Puts a deduction into words. It reads the proof, so the reader is told the argument that the checker confirms.
pub(crate) type Say = fn(View, &Deduction) -> Wording;

/// A deduction's own words. Its conclusions are added to both `reason` and `notation` in a common form.
#[derive(Debug, Default)]
pub(crate) struct Wording {
    /// What the title has in brackets after the technique's name, if anything.
    pub(crate) variant: String,
    /// The premise and the reason, in sentences.
    pub(crate) reason: String,
    /// The step in the forums' one-line notation, up to the arrow: the `5 in b3` of `5 in b3 => r3c123<>5`.
    pub(crate) notation: String,
    /// Which of the four cases of Locked Candidates this is.
    pub(crate) case: Option<u8>,
    /// The symmetries of the puzzle that `reason` describes, so that later steps need only refer to them.
    pub(crate) described: Vec<Symmetry>,
    /// The numbered lines that end `reason`, if it tells a net. Its first line is then the conclusion.
    pub(crate) outline: Vec<OutlineLine>,
}

impl Wording {
    pub(crate) fn new(reason: String, notation: String) -> Self {
        Self { reason, notation, ..Self::default() }
    }

    /// Sets what the title has in brackets.
    pub(crate) fn variant(self, variant: impl Into<String>) -> Self {
        Self { variant: variant.into(), ..self }
    }
}
