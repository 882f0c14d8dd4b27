//! The searches from Nishio up, which follow each assumption as far as it goes and then compare the results.
//!
//! An assumption that contradicts itself is false. And if one of several assumptions must be true, whatever follows
//! from all of them holds: they are the members of a set, or one candidate on and off.
//!
//! Explainer's count of nodes for such a net is the sum over its branches, so a node that two branches share counts
//! twice. To that it adds the nodes of the inner chains, each distinct chain once.

use super::ids::IdSet;
use super::implications::{BranchSize, Cause, Implications, ORDERS};
use super::kind::ChainKind;
use super::layout::Layout;
use super::ranking::{Rank, RankedChain};
use super::search::ChainSearch;
use super::sets::{KINDS, Links, SET_COUNT, SetId, is_pair, kind_of_set, sets_of, test_sets};
use super::shape::{Fact, Shape};
use super::work;

impl<const W: usize> ChainSearch<W> {
    #[inline(always)]
    pub(super) fn search_nishio(&mut self, layout: &Layout<W>) {
        let starts = if self.best.is_unpruned {
            self.board.live
        } else {
            self.without_nishio.changed(layout, &self.board)
        };
        for id in starts.iter() {
            self.try_contradiction(layout, ChainKind::Nishio, Fact::on(id));
            // Nothing follows from a false candidate that has no strong link.
            if self.board.links.partner_count(id, Links::Houses) > 0 {
                self.try_contradiction(layout, ChainKind::Nishio, Fact::off(id));
            }
        }
        if self.best.overall.is_none() {
            self.without_nishio.record(layout, &self.board, IdSet::NONE);
        }
    }

    #[inline(always)]
    pub(super) fn search_multiple(&mut self, layout: &Layout<W>) {
        const KIND: ChainKind = ChainKind::Multiple;
        // Find out cheaply what each candidate turns off, with no regard to order or length.
        self.reach.begin(layout, &self.board, Links::Both, self.board.live);
        self.work += work::reach_closure(self.reach.finish(), self.reach.work_per_round());
        self.reach.write_turned_off(layout, &self.board, &mut self.turned_off_by);

        // Only a set whose members all turn some candidate off is worth following in Explainer's order. That covers
        // placements too: members that all turn a candidate on all turn its rivals off.
        self.list_promising_sets(layout);
        let mut assumed = IdSet::<W>::NONE;
        for index in 0..self.promising_sets.len() {
            let set = self.promising_sets[index];
            let (members, mut in_common) = (self.board.members(layout, set), self.board.live);
            for id in members.clone() {
                in_common = in_common & self.turned_off_by[id];
            }
            if in_common.is_empty() && !self.best.is_unpruned {
                continue;
            }
            for id in members {
                if !assumed.contains(id) {
                    assumed.insert(id);
                    self.assume(layout, KIND, Fact::on(id), self.best.max_nodes(KIND.base_score()));
                }
            }
            self.compare_cases(layout, KIND, set);
        }
    }

    /// Lists the sets whose first and last members turn off the same candidate, which few do.
    #[inline(always)]
    fn list_promising_sets(&mut self, layout: &Layout<W>) {
        let Self { board, turned_off_by, promising_sets, .. } = self;
        let refuted = self.reach.cannot_be_on();
        promising_sets.clear();
        for kind in KINDS {
            let masks = board.masks.of_kind(kind);
            for set in sets_of(kind, test_sets(|at| masks[at] != 0)) {
                let mask = board.masks[set];
                let (first, last) =
                    (layout.lowest_member(set, mask), layout.member(set, mask.ilog2() as usize));
                // A member can be what they all turn off only if it turns itself off.
                let targets = board.live - (layout.members[set] - refuted);
                let has_common = (turned_off_by[first] & turned_off_by[last]).intersects(targets);
                // Explainer goes through the cells, and takes up a house's set at the cell of its first member. On this
                // rung it skips cells with two candidates, and with them the sets that start there.
                let is_skipped = is_pair(board.masks[layout.cell(first)]);
                promising_sets.push_if((has_common | self.best.is_unpruned) & !is_skipped, set);
            }
        }
    }

    /// Searches dynamic nets, with or without inner steps.
    #[inline(always)]
    pub(super) fn search_dynamic(&mut self, layout: &Layout<W>, kind: ChainKind) {
        let live = self.board.live;
        // Assume each candidate true. The implications stay in their slots for the next two stages.
        for id in live.iter() {
            if self.is_out_of_work() {
                return;
            }
            self.try_contradiction(layout, kind, Fact::on(id));
        }

        for set in 0..SET_COUNT {
            self.compare_cases(layout, kind, set);
        }

        // Assume each candidate false, and compare that with its being true.
        for id in live.iter() {
            if self.is_out_of_work() {
                return;
            }
            // Without a strong link, a false candidate gives no single, and only an inner step could lead on from it.
            if kind != ChainKind::Dynamic || self.board.links.partner_count(id, Links::Both) > 0 {
                self.try_contradiction(layout, kind, Fact::off(id));
                // In a cell with two candidates, on and off are the cell's two cases, which have been compared.
                if !is_pair(self.board.masks[layout.cell(id)]) {
                    let slots = [Self::slot(Fact::on(id)), Self::slot(Fact::off(id))];
                    self.compare(layout, kind, &slots, id.into(), |target| Shape::Double {
                        start: id,
                        target,
                    });
                }
            }
        }
    }

    /// Follows an assumption, and offers its contradiction if it has one.
    #[inline(always)]
    fn try_contradiction(&mut self, layout: &Layout<W>, kind: ChainKind, start: Fact) {
        self.assume(layout, kind, start, self.best.max_nodes(kind.base_score()));
        let implied = &self.implications[Self::slot(start)];
        if let Some((end, node)) = implied.contradiction {
            // The two branches end in the contradicting node and in its earlier opposite.
            let counts = NodeCounts::NONE.with(node.size).with(implied.node(layout, end.opposite()).size);
            self.work += work::CONSIDER_NET;
            if counts.at_least() <= self.best.max_nodes_for(kind.base_score(), start.opposite()) {
                let net = (Shape::Contradiction { start }, start.opposite());
                self.offer_net(layout, kind, net, counts, contradiction_order(start));
            }
        }
    }

    /// Offers what follows from every member of a set. They must all have been assumed true.
    #[inline(always)]
    fn compare_cases(&mut self, layout: &Layout<W>, kind: ChainKind, set: SetId) {
        // A set has at most nine members. The array has 16 entries so that `% 16`, which changes nothing, can show the
        // compiler cheaply that no bounds check is needed.
        let (mut slots, mut count) = ([0; 16], 0);
        for id in self.board.members(layout, set) {
            slots[count % 16] = Self::slot(Fact::on(id));
            count += 1;
        }
        if count > 1 {
            let order = cases_order(slots[0], set);
            self.compare(layout, kind, &slots[..count], order, |target| Shape::Cases { set, target });
        }
    }

    /// Offers a net for each fact that the implications in all of `slots` have in common.
    #[inline(always)]
    fn compare(
        &mut self,
        layout: &Layout<W>,
        kind: ChainKind,
        slots: &[usize],
        comparison_order: u32,
        shape: impl Fn(Fact) -> Shape,
    ) {
        let (mut on, mut off) = (self.board.live, self.board.live);
        for &slot in slots {
            let Implications { on: own_on, off: own_off, .. } = &self.implications[slot];
            (on, off) = (on & *own_on, off & *own_off);
        }
        self.work += work::COMPARE_BRANCHES;
        if (on | off).is_empty() {
            return;
        }
        'targets: for id in (on | off).iter_sparse() {
            let target = Fact { id, is_on: on.contains(id) };
            self.work += work::CONSIDER_NET;
            let (max_nodes, mut counts) =
                (self.best.max_nodes_for(kind.base_score(), target), NodeCounts::NONE);
            for &slot in slots {
                counts = counts.with(self.implications[slot].node(layout, target).size);
                if counts.at_least() > max_nodes {
                    continue 'targets;
                }
            }
            let in_first_branch = self.implications[slots[0]].order((layout, &self.board), target);
            let order = target_order(comparison_order, target, in_first_branch);
            self.offer_net(layout, kind, (shape(target), target), counts, order);
        }
    }

    /// Ranks and offers a net that concludes `fact`.
    fn offer_net(
        &mut self,
        layout: &Layout<W>,
        kind: ChainKind,
        (shape, fact): (Shape, Fact),
        counts: NodeCounts,
        scan_order: u32,
    ) {
        let inner = if counts.largest_inner == 0 { 0 } else { self.count_inner_nodes(layout, shape) };
        let rank = Rank::new(kind.base_score(), counts.outer.saturating_add(inner), shape, scan_order);
        self.offer(layout, RankedChain { rank, shape }, fact);
    }

    /// The number of nodes in all the inner chains of a net. A chain that several branches use counts once.
    fn count_inner_nodes(&mut self, layout: &Layout<W>, shape: Shape) -> u16 {
        let mut nodes = 0_u16;
        self.counted_signatures.clear();
        for (start, end) in self.branches(layout, shape) {
            let implied = &self.implications[Self::slot(start)];
            self.work += u64::from(implied.node(layout, end).size.nodes);
            implied.trace_branch((layout, &self.board), end, |cause| {
                if let Cause::InnerStep(index) = cause
                    && !self.counted_signatures.contains(&implied.inner_steps[index].signature)
                {
                    self.counted_signatures.push(implied.inner_steps[index].signature);
                    nodes = nodes.saturating_add(implied.inner_steps[index].nodes);
                }
            });
        }
        nodes
    }
}

/// The scan order of a contradiction: by candidate, and on before off.
fn contradiction_order(start: Fact) -> u32 {
    2 * u32::from(start.id) + u32::from(!start.is_on)
}

/// When Explainer compares the cases of a set: by its first member, whose slot is given, and then by its kind.
fn cases_order(first_slot: usize, set: SetId) -> u32 {
    (4 * first_slot + kind_of_set(set)) as u32
}

/// The scan order of one conclusion of a comparison: true ones before false ones, each in the order in which the first
/// assumption reached them.
fn target_order(comparison_order: u32, target: Fact, order_in_first_branch: u32) -> u32 {
    (2 * comparison_order + u32::from(!target.is_on)) * ORDERS + order_in_first_branch
}

/// What the end nodes of a net's branches tell about its number of nodes, without tracing the branches.
#[derive(Clone, Copy)]
struct NodeCounts {
    /// The nodes of the branches themselves, added up.
    outer: u16,
    /// The most nodes that the inner chains of any one branch have. The branches may share inner chains, so their
    /// counts cannot simply be added.
    largest_inner: u16,
}

impl NodeCounts {
    const NONE: Self = Self { outer: 0, largest_inner: 0 };

    fn with(self, branch: BranchSize) -> Self {
        Self { outer: self.outer + branch.nodes, largest_inner: self.largest_inner.max(branch.inner_nodes) }
    }

    fn at_least(self) -> u16 {
        self.outer.saturating_add(self.largest_inner)
    }
}
