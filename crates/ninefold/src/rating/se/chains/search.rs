//! The state of a search for chains on one board, and what all kinds of chain have in common.
//!
//! [`ChainSearch`] has further methods in three files: [`simple`](super::simple) and [`nets`](super::nets) search the
//! kinds of chain, and [`nesting`](super::nesting) finds the steps inside a net.

use super::board::Board;
use super::digit_memo::DigitMemo;
use super::ids::{IdSet, PerId};
use super::implications::Implications;
use super::kind::ChainKind;
use super::layout::Layout;
use super::list::List;
use super::nesting::Nesting;
use super::propagate::{Propagator, Rules};
use super::ranking::{ANY_LENGTH, BestChains, Goal, RankedChain};
use super::reach::Reachability;
use super::sets::{Links, SetId};
use super::shape::{Fact, Shape};
use super::walk::{ChainLink, ChainWalk, removed_by_cycle};
use super::work;
use crate::accelerate::accelerated;
use crate::board::Cells;

/// Allocates a large table. It is first built on the stack, and keeping that out of line spares the callers a large
/// stack frame on every call.
#[cold]
#[inline(never)]
pub(super) fn boxed<T: Default>() -> Box<T> {
    Box::default()
}

/// A search for chains on `board`. Nearly all of it is working memory, kept so that a warm search allocates nothing.
#[derive(Default)]
pub(super) struct ChainSearch<const W: usize> {
    pub(super) board: Board<W>,
    /// The cells that are empty in the puzzle, whatever the nets around this search have placed.
    pub(super) open_cells: Cells,
    /// The result.
    pub(super) best: BestChains<W>,
    /// The [`work`](super::work) done so far, and how much may be done.
    pub(super) work: u64,
    pub(super) work_limit: u64,

    // For plain chains.
    pub(super) reach: Box<Reachability<W>>,
    pub(super) walk: ChainWalk<W>,
    /// The links of the chain that was retraced last.
    pub(super) retraced: Vec<ChainLink>,
    pub(super) without_x_chain: DigitMemo<W>,
    /// For multiple chains: all that each candidate turns off along plain chains.
    pub(super) turned_off_by: Box<PerId<IdSet<W>, W>>,
    /// And the sets whose members may all turn off the same candidate.
    pub(super) promising_sets: List<SetId>,

    // For nets.
    pub(super) propagator: Box<Propagator<W>>,
    /// What follows from each assumption, at its [`slot`](Self::slot).
    pub(super) implications: Vec<Implications<W>>,
    pub(super) without_nishio: DigitMemo<W>,
    /// The signatures of the inner chains that have been counted for the net that is being ranked.
    pub(super) counted_signatures: Vec<u64>,
    pub(super) nesting: Nesting<W>,
}

/// What a chain proves.
pub(super) enum Conclusion<const W: usize> {
    Fact(Fact),
    /// Only a cycle can remove several candidates.
    Removals(IdSet<W>),
}

impl<const W: usize> ChainSearch<W> {
    /// Forgets everything that is stated in ids. This must be done before the candidates are numbered anew.
    pub(super) fn clear_caches(&mut self) {
        self.board.clear();
        (self.without_x_chain, self.without_nishio) = Default::default();
        self.walk.clear_cache();
        self.nesting.clear_caches();
    }

    pub(super) fn is_out_of_work(&self) -> bool {
        self.work >= self.work_limit
    }

    /// Fills `best` with the chains of one kind. If the work runs out, the result is incomplete and must not be used.
    pub(super) fn search(&mut self, layout: &Layout<W>, kind: ChainKind, goal: Goal) {
        self.best.begin(goal);
        accelerated(
            #[inline(always)]
            || match kind {
                ChainKind::Simple => self.search_simple(layout),
                ChainKind::Nishio => self.search_nishio(layout),
                ChainKind::Multiple => self.search_multiple(layout),
                ChainKind::Dynamic | ChainKind::DynamicPlus | ChainKind::Nested(_) => {
                    self.search_dynamic(layout, kind)
                }
            },
        )
    }

    /// Offers a chain that concludes `fact`. Inner steps can only remove, so as one of those a chain that places a
    /// digit counts as removing the other candidates of its cell.
    pub(super) fn offer(&mut self, layout: &Layout<W>, chain: RankedChain, fact: Fact) {
        self.best.offer(chain, || {
            let own = IdSet::of(fact.id);
            if fact.is_on { (layout.members[layout.cell(fact.id)] & self.board.live) - own } else { own }
        });
    }

    /// Where in `implications` an assumption is kept. Each true one has a slot of its own, because it is compared with
    /// the other members of four sets. A false one is used at once, so they all share slot 0.
    pub(super) const fn slot(start: Fact) -> usize {
        if start.is_on { start.id as usize + 1 } else { 0 }
    }

    /// Works out what follows from `start` by the rules of `kind`, and keeps it in its slot. Branches of more than
    /// `max_nodes` nodes may be missing.
    pub(super) fn assume(&mut self, layout: &Layout<W>, kind: ChainKind, start: Fact, max_nodes: u16) {
        let slot = Self::slot(start);
        if self.implications.len() <= slot {
            self.implications.resize_with(slot + 1, Implications::default);
        }
        accelerated(
            #[inline(always)]
            || self.follow(layout, kind, start, max_nodes),
        );
    }

    #[inline(always)]
    fn follow(&mut self, layout: &Layout<W>, kind: ChainKind, start: Fact, max_nodes: u16) {
        let slot = Self::slot(start);
        let links = if kind == ChainKind::Nishio { Links::Houses } else { Links::Both };
        // Where singles and inner steps take turns, no single may be cut off for its length. The inner steps depend on
        // all that the singles have ruled out, and can lead to short branches again.
        let has_inner_steps = matches!(kind, ChainKind::DynamicPlus | ChainKind::Nested(_));
        let max_nodes = if has_inner_steps { ANY_LENGTH } else { max_nodes };

        self.propagator.begin(start, &mut self.implications[slot]);
        if kind == ChainKind::Multiple {
            let rules = Rules { layout, board: &self.board, links, max_nodes };
            self.propagator.follow_strong_links(rules, &mut self.implications[slot]);
        } else {
            self.propagator.reset_masks(&self.board);
            loop {
                let rules = Rules { layout, board: &self.board, links, max_nodes };
                self.propagator.follow_singles(rules, &mut self.implications[slot]);
                let may_go_on = has_inner_steps && self.implications[slot].contradiction.is_none();
                if !may_go_on || !self.apply_inner_steps(layout, kind, start) {
                    break;
                }
            }
        }
        let Implications { on, off, .. } = &self.implications[slot];
        self.work += work::propagation(on.len(), off.len());
    }

    /// The assumption and the end node of each branch of a net. Cycles and simple chains have no branches. For a
    /// contradiction, the implications of its start must be in their slot.
    pub(super) fn branches<'a>(
        &self,
        layout: &'a Layout<W>,
        shape: Shape,
    ) -> impl Iterator<Item = (Fact, Fact)> + Clone + use<'a, W> {
        let (mut pair, mut cases) = (None, None);
        match shape {
            Shape::Contradiction { start } => {
                let contradiction = self.implications[Self::slot(start)].contradiction;
                pair = contradiction.map(|(end, _)| [(start, end), (start, end.opposite())]);
            }
            Shape::Double { start, target } => {
                pair = Some([(Fact::on(start), target), (Fact::off(start), target)])
            }
            Shape::Cases { set, target } => {
                cases = Some(self.board.members(layout, set).map(move |id| (Fact::on(id), target)));
            }
            Shape::Cycle { .. } | Shape::Chain { .. } => {}
        }
        pair.into_iter().flatten().chain(cases.into_iter().flatten())
    }

    pub(super) fn conclusion(&mut self, layout: &Layout<W>, shape: Shape) -> Conclusion<W> {
        match shape {
            Shape::Chain { start, .. } | Shape::Contradiction { start } => Conclusion::Fact(start.opposite()),
            Shape::Double { target, .. } | Shape::Cases { target, .. } => Conclusion::Fact(target),
            Shape::Cycle { .. } => {
                let links = self.retrace(layout, shape).iter().copied();
                Conclusion::Removals(removed_by_cycle(layout, links) & self.board.live)
            }
        }
    }

    /// The strong links of a cycle or simple chain, in order. There are none if no such chain exists.
    pub(super) fn retrace(&mut self, layout: &Layout<W>, shape: Shape) -> &[ChainLink] {
        self.walk.retrace(layout, &self.board, shape, &mut self.retraced);
        &self.retraced
    }
}
