//! Carries a net on when its singles have run out: with small patterns, and failing those, with easier chains.
//!
//! The easier chains are found by a second [`ChainSearch`], whose board is what the net has left undecided. At level 5
//! that search has an inner search of its own. Inner searches are the bulk of the work from 9.5 up, so their results
//! are [cached](super::step_cache).

use std::ops::Range;

use super::ids::{Id, IdSet, hash_into};
use super::implications::Cause;
use super::inner_patterns::{PatternKind, PatternOrder, PatternSearch, count_changed_sets};
use super::inner_step::{InnerStep, Reason};
use super::kind::ChainKind;
use super::layout::Layout;
use super::ranking::{ANY_LENGTH, Goal, RankedChain};
use super::search::{ChainSearch, boxed};
use super::shape::{Fact, Shape};
use super::stall_memo::StallMemo;
use super::step_cache::StepCache;
use super::walk::ChainLink;
use super::work;

/// The part of a [`ChainSearch`] that serves the steps inside its nets.
#[derive(Default)]
pub(super) struct Nesting<const W: usize> {
    inner_search: Option<Box<ChainSearch<W>>>,
    cache: StepCache<W>,
    stalls: StallMemo<W>,
    // Two buffers, kept only to save allocating them.
    patterns: Vec<(PatternOrder, InnerStep<W>)>,
    winners: Vec<(RankedChain, Id)>,
}

impl<const W: usize> Nesting<W> {
    pub(super) fn clear_caches(&mut self) {
        self.cache.clear();
        self.stalls.clear();
        if let Some(inner) = &mut self.inner_search {
            inner.clear_caches();
        }
    }
}

impl<const W: usize> ChainSearch<W> {
    /// Finds the first kind of pattern or inner chain that removes something new from the net of `start`, and applies
    /// all the steps of that kind. Returns false if there is none.
    #[inline(always)]
    pub(super) fn apply_inner_steps(&mut self, layout: &Layout<W>, kind: ChainKind, start: Fact) -> bool {
        let slot = Self::slot(start);
        let implied = &self.implications[slot];
        let (live, steps_before) = (self.board.live - implied.on - implied.off, implied.inner_steps.len());
        if self.apply_patterns(layout, start, live) {
            return true;
        }
        for &inner_kind in kind.inner_kinds() {
            let (found, implied) =
                (self.inner_chains(layout, inner_kind, live), &mut self.implications[slot]);
            for step in &self.nesting.cache.steps[found] {
                self.propagator.apply(&self.board, step, implied);
            }
            if implied.inner_steps.len() > steps_before {
                return true;
            }
        }
        false
    }

    /// Applies all the patterns of the first kind that removes any of `live`, which is what the net of `start` has left
    /// undecided. Returns false if there is none.
    #[inline(always)]
    fn apply_patterns(&mut self, layout: &Layout<W>, start: Fact, live: IdSet<W>) -> bool {
        let Self { board, propagator, nesting: Nesting { patterns, stalls, .. }, .. } = self;
        let (open_cells, before, masks) = (self.open_cells, &board.masks, &propagator.masks);
        self.work += work::inner_patterns(count_changed_sets(masks, before));

        let may_have_any = match stalls.lost(board.live, start, live) {
            Some(lost) if !self.best.is_unpruned => {
                PatternSearch { layout, open_cells, masks, live, before, found: patterns }.has_any_near(lost)
            }
            _ => true,
        };
        if may_have_any {
            let implied = &mut self.implications[Self::slot(start)];
            let steps_before = implied.inner_steps.len();
            for kind in PatternKind::ALL {
                let masks = &propagator.masks;
                PatternSearch { layout, open_cells, masks, live, before, found: patterns }.find(kind);
                for (_, step) in patterns.iter() {
                    propagator.apply(board, step, implied);
                }
                if implied.inner_steps.len() > steps_before {
                    return true;
                }
            }
        }
        stalls.record(start, live);
        false
    }

    /// The search inside this one, set to the board that has just `live` and given the work that is left.
    pub(super) fn inner_search_on(&mut self, layout: &Layout<W>, live: IdSet<W>) -> &mut Self {
        let inner = self.nesting.inner_search.get_or_insert_with(boxed);
        inner.board.set_live(layout, live);
        (inner.open_cells, inner.best.is_unpruned) = (self.open_cells, self.best.is_unpruned);
        (inner.work, inner.work_limit) = (0, self.work_limit.saturating_sub(self.work));
        inner
    }

    /// Finds the best chain of `kind` for each removal on the board `live`, unless they are cached. Returns where
    /// the cache has them, best first.
    fn inner_chains(&mut self, layout: &Layout<W>, kind: ChainKind, live: IdSet<W>) -> Range<usize> {
        let cache = &mut self.nesting.cache;
        if let Some(found) = cache.get((kind, live)).filter(|_| !self.best.is_unpruned) {
            return found;
        }
        cache.clear_if_full();

        // The list is moved out while the inner search, which borrows all of `self`, adds to it.
        let mut steps = std::mem::take(&mut cache.steps);
        let first = steps.len();
        let inner = self.inner_search_on(layout, live);
        inner.search(layout, kind, Goal::EveryRemoval);
        inner.append_as_inner_steps(layout, kind, &mut steps);
        self.work += inner.work;
        let found = first..steps.len();
        self.nesting.cache.steps = steps;

        // A search that was cut short may have missed chains, and must not be cached.
        if self.is_out_of_work() {
            return 0..0;
        }
        self.nesting.cache.insert((kind, live), found.clone());
        found
    }

    /// Turns the chains that this search has just found into steps for the net around it, best first. Each step has
    /// the removals for which its chain is the best.
    fn append_as_inner_steps(&mut self, layout: &Layout<W>, kind: ChainKind, steps: &mut Vec<InnerStep<W>>) {
        let mut winners = std::mem::take(&mut self.nesting.winners);
        winners.clear();
        winners.extend(self.best.removed.iter().filter_map(|id| Some((self.best.by_removal[id]?, id))));
        winners.sort_unstable_by_key(|&(chain, id)| (chain.rank, id));
        for same_chain in winners.chunk_by(|one, other| one.0 == other.0) {
            let RankedChain { rank, shape } = same_chain[0].0;
            let removed = same_chain.iter().map(|&(_, id)| id).collect();
            let (support, signature) = self.support_and_signature(layout, kind, shape);
            let (live, reason) = (self.board.live, Reason::Chain(kind, shape));
            steps.push(InnerStep { live, removed, support, nodes: rank.nodes(), signature, reason });
            self.work += work::store_inner_chain(rank.nodes());
        }
        self.nesting.winners = winners;
    }

    /// [`InnerStep::support`] and [`InnerStep::signature`] for a chain that this search has just found.
    ///
    /// The support is the sets in which the chain finds a single or takes cases. Its weak links need none, since two
    /// rivals exclude each other on every board.
    fn support_and_signature(
        &mut self,
        layout: &Layout<W>,
        kind: ChainKind,
        shape: Shape,
    ) -> (IdSet<W>, u64) {
        let (mut support, mut signature) = (IdSet::NONE, 1);
        match shape {
            Shape::Cycle { .. } | Shape::Chain { .. } => {
                for &link @ ChainLink { off, on, .. } in self.retrace(layout, shape) {
                    support |= layout.members[link.set()];
                    signature = hash_into(signature, IdSet::<W>::from_iter([off, on]));
                }
                if let Shape::Chain { start, .. } = shape {
                    signature = hash_into(signature, IdSet::<W>::of(start.id));
                }
            }
            // Only the implications of the latest false assumption are kept (see `slot`). Those of this one may have
            // been overwritten, so they are worked out again.
            Shape::Contradiction { start: Fact { id: start, is_on: false } }
            | Shape::Double { start, .. } => {
                self.assume(layout, kind, Fact::off(start), ANY_LENGTH);
            }
            Shape::Contradiction { .. } => {}
            Shape::Cases { set, .. } => support = layout.members[set],
        }
        for (start, end) in self.branches(layout, shape) {
            let implied = &self.implications[Self::slot(start)];
            let branch = implied.trace_branch((layout, &self.board), end, |cause| match cause {
                Cause::Single(set) => support |= layout.members[set],
                Cause::InnerStep(index) => support |= implied.inner_steps[index].support,
                Cause::Assumed | Cause::Rival(_) => {}
            });
            signature = hash_into(signature, branch);
        }
        (support, signature)
    }
}
