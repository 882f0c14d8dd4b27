//! Sudoku Explainer's chains and nets: the rungs from 6.5 up, apart from the aligned triple.
//!
//! # What is computed
//!
//! A *node* is a statement that one candidate is true (*on*) or false (*off*). A chain starts from an assumed node and
//! follows two rules: a true candidate turns off its *rivals*, the candidates that cannot be true with it, and the last
//! candidate left in a cell, or for a digit in a house, turns on. In a *plain chain* each node follows from the one
//! before it alone. In a *net* a node may need several earlier ones. [`ChainKind`] lists the rungs, and [`Shape`] the
//! ways in which a chain reaches a conclusion.
//!
//! A chain scores its rung's base score and a bonus that grows with its number of nodes. Explainer tries every start
//! and takes the chain with the lowest [`Rank`](ranking::Rank).
//!
//! # The invariant
//!
//! Explainer counts the nodes of the first derivation that its breadth-first search meets, which need not be the
//! smallest. To get its scores, every chain that could win must be derived here in exactly its order. Most of the speed
//! comes from *pruning*: leaving out starts and nodes that cannot belong to the winner. The tests switch the pruning
//! off, and check that the same chains are chosen.
//!
//! The [`work`] that a search is charged is part of its result too, since it decides where a budget stops a rating. So
//! a short cut that spares some walk or search still charges for it.
//!
//! The order and the scores are Explainer's (`docs/rating.md` says how they are known). The data structures and the
//! pruning are our own.
//!
//! # The files
//!
//! | Job | Files |
//! |---|---|
//! | The position as numbered candidates | [`ids`], [`sets`], [`layout`], [`board`], [`link_table`], [`list`] |
//! | Describing and comparing chains | [`shape`], [`ranking`] |
//! | Following one assumption | [`walk`] for plain chains; [`propagate`] and [`implications`] for nets |
//! | Searching a rung | [`search`], then [`simple`] or [`nets`]; [`reach`] and [`digit_memo`] prune; [`work`] counts |
//! | Steps inside a net | [`inner_step`], [`inner_patterns`], [`stall_memo`], [`nesting`], [`step_cache`] |
//! | Writing the winner as a proof | [`proof`] |
//!
//! This file has the way in, [`ChainFinder`].

mod board;
mod digit_memo;
mod ids;
mod implications;
mod inner_patterns;
mod inner_step;
mod kind;
mod layout;
mod link_table;
mod list;
mod nesting;
mod nets;
mod proof;
mod propagate;
mod ranking;
mod reach;
mod search;
mod sets;
mod shape;
mod simple;
mod stall_memo;
mod step_cache;
#[cfg(test)]
mod tests;
mod walk;
mod work;

use self::ids::IdSet;
pub(super) use self::kind::ChainKind;
use self::layout::Layout;
use self::ranking::Goal;
use self::search::{ChainSearch, Conclusion, boxed};
use self::shape::{Fact, Shape};
use crate::board::{Candidates, Position};
use crate::deduction::{Effect, OutOfWork};
use crate::technique::Deduction;

/// The width of a set of candidates in 64-bit words, for the positions with up to 256 candidates: nearly all of them.
const NARROW: usize = 4;
/// The width that holds all 729.
const WIDE: usize = 12;

/// Finds the chain that Explainer would take. It keeps its tables from step to step and from puzzle to puzzle.
///
/// The search is compiled for two widths of bit set, because the narrow one is faster. Each is allocated on first use.
#[derive(Default)]
pub(super) struct ChainFinder {
    narrow: Option<Box<SizedFinder<NARROW>>>,
    wide: Option<Box<SizedFinder<WIDE>>>,
    /// Set only by tests, to show that pruning never changes the choice.
    is_unpruned: bool,
}

/// The score and the effect of the chain that was chosen.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct FoundChain {
    pub(super) tenths: u8,
    pub(super) effect: Effect,
}

impl ChainFinder {
    /// The step of this kind that Explainer would take, if any. The rungs before it must have no step.
    pub(super) fn find(
        &mut self,
        kind: ChainKind,
        position: &Position,
        work_left: &mut u64,
    ) -> Result<Option<FoundChain>, OutOfWork> {
        if is_narrow(position) {
            self.narrow.get_or_insert_with(boxed).find(kind, position, self.is_unpruned, work_left)
        } else {
            self.wide.get_or_insert_with(boxed).find(kind, position, self.is_unpruned, work_left)
        }
    }

    /// The proof of what [`find`](Self::find) has just returned for this position.
    pub(super) fn deduction(&mut self, position: &Position) -> Deduction {
        if is_narrow(position) {
            self.narrow.get_or_insert_with(boxed).deduction(position)
        } else {
            self.wide.get_or_insert_with(boxed).deduction(position)
        }
    }
}

fn open_candidates(position: &Position) -> Candidates {
    Candidates::from_fn(|digit| position.places(digit))
}

fn is_narrow(position: &Position) -> bool {
    open_candidates(position).len() <= 64 * NARROW
}

/// A [`ChainFinder`] for positions of up to `64 * W` candidates. It translates between the library's types and the
/// numbered candidates of the search.
#[derive(Default)]
struct SizedFinder<const W: usize> {
    layout: Box<Layout<W>>,
    /// The open candidates of the last position.
    open: Candidates,
    search: ChainSearch<W>,
    /// The chain that the last search chose.
    found: Option<(ChainKind, Shape)>,
}

impl<const W: usize> SizedFinder<W> {
    fn find(
        &mut self,
        kind: ChainKind,
        position: &Position,
        is_unpruned: bool,
        work_left: &mut u64,
    ) -> Result<Option<FoundChain>, OutOfWork> {
        self.move_to(position);
        let search = &mut self.search;
        (search.work, search.work_limit, search.best.is_unpruned) = (0, *work_left, is_unpruned);
        search.search(&self.layout, kind, Goal::OneStep);
        *work_left = work_left.saturating_sub(search.work);
        if *work_left == 0 {
            return Err(OutOfWork);
        }
        let best = search.best.overall;
        self.found = best.map(|best| (kind, best.shape));
        Ok(best.map(|best| FoundChain { tenths: best.rank.tenths(), effect: self.effect(best.shape) }))
    }

    fn deduction(&mut self, position: &Position) -> Deduction {
        let (kind, shape) = self.found.expect("a step has just been found");
        let effect = self.effect(shape);
        proof::deduction((&*self.layout, position), &mut self.search, (kind, shape), effect)
    }

    /// Puts `position` on the search's board. If it has only lost candidates since the last one, the rest keep their
    /// numbers, and what the search has cached stays valid.
    fn move_to(&mut self, position: &Position) {
        let open = open_candidates(position);
        let live = if (open - self.open).is_empty() {
            let gone: IdSet<W> = (self.open - open).iter().map(|gone| self.layout.id(gone)).collect();
            self.search.board.live - gone
        } else {
            self.search.clear_caches();
            self.layout.rebuild(position)
        };
        self.search.board.set_live(&self.layout, live);
        (self.open, self.search.open_cells) = (open, position.open());
    }

    fn effect(&mut self, shape: Shape) -> Effect {
        let layout = &*self.layout;
        match self.search.conclusion(layout, shape) {
            Conclusion::Fact(Fact { id, is_on: true }) => Effect::place(layout.candidate(id)),
            Conclusion::Fact(Fact { id, is_on: false }) => {
                Effect::remove(Candidates::of(layout.candidate(id)))
            }
            Conclusion::Removals(removed) => Effect::remove(layout.candidates(removed)),
        }
    }
}
