//! ALS-XY-Wing and ALS Chain: the search for [paths](super::path) of almost locked sets that remove a candidate.
//!
//! The search is our own. It takes one candidate at a time, the *target*, and supposes that it is true. The sets that
//! the target sees lose its digit, so they hold all their other digits. That takes a digit from their neighbours in
//! the graph, and so on outwards, breadth first. The sets that lose a digit at one distance make up a [`Layer`].
//!
//! An almost locked set can spare only one digit. So a set that comes to lose two shows that the target is false. That
//! set is the middle of a chain, and the two ways that led to it are the chain's halves:
//!
//! ```text
//!                 layer 0       layer 1       layer 2
//!             ┌── A loses z ─── B loses w ─── C loses x
//!    target z ┤                                                the chain is A, B, C, D, E
//!             └── E loses z ─── D loses v ─── C loses y
//! ```
//!
//! The halves of a chain are equally long or differ by one set, so the search goes only half as deep as a chain is
//! long. The layers are bit sets and do not record how a set was reached. The way back is looked for afterwards, and
//! only from the sets that turn out to be middles.

use std::hint::select_unpredictable;

use super::graph::AlsGraph;
use super::path::{AlsPath, MORE_THAN_ANY_CELLS, MOST_SETS};
use super::visibility::SetIds;
use crate::accelerate::accelerated;
use crate::board::{Candidate, Candidates, Digit, Digits, Position};
use crate::deduction::Effect;
use crate::technique::{Flow, Hit, Sink, Technique};

/// The layer that holds the middle set of the longest chain.
pub(super) const DEEPEST_LAYER: usize = MOST_SETS / 2;

/// What a layer costs in units of the work budget, and what each set of the layer before adds to that.
const WORK_PER_LAYER: usize = 10;
const WORK_PER_SET: usize = 2;

/// The digits that sets lose at one distance from the target, and did not lose at a shorter one.
#[derive(Default)]
struct Layer {
    /// For each digit, the sets that lose it.
    losing: [SetIds; 9],
    /// The sets that are in at least one of `losing`.
    losing_any: SetIds,
    /// The sets that are in at least two of `losing`.
    losing_several: SetIds,
}

impl Layer {
    /// The sets that lose some digit other than `digit`, and so must hold `digit` if they have it.
    fn holding(&self, digit: Digit) -> SetIds {
        self.losing_several | (self.losing_any - self.losing[digit.index()])
    }
}

#[derive(Default)]
pub(super) struct AlsChainSearch {
    /// The layers of the target at hand. Those that [`Self::add_layer`] has not reached yet are left from earlier ones.
    layers: [Layer; DEEPEST_LAYER + 1],
    /// Each candidate that can be removed, with its smallest chain.
    found: Vec<(Candidate, AlsPath)>,
}

impl AlsChainSearch {
    /// Reports ALS-XY-Wings: three sets, of which the middle one would lose a different digit to each of the others.
    /// Only `targets` are tried.
    pub(super) fn find_wings(
        &mut self,
        graph: &AlsGraph,
        position: &Position,
        targets: Candidates,
        sink: &mut Sink,
    ) -> Flow {
        self.found.clear();
        for target in (graph.all_peers & targets).iter() {
            self.suppose(graph, target);
            sink.spend(self.add_layer(graph, 1))?;
            if !self.layers[1].losing_several.is_empty() {
                self.found.extend(self.smallest_wing(graph, target).map(|wing| (target, wing)));
            }
        }
        self.report(graph, position, sink, |hit, wing| hit.also(Technique::XyWing, wing.cells == 3))
    }

    /// Reports ALS Chains, each with the fewest sets that remove its target.
    pub(super) fn find_chains(&mut self, graph: &AlsGraph, position: &Position, sink: &mut Sink) -> Flow {
        self.found.clear();
        let mut longest_wanted = MOST_SETS;
        for target in graph.all_peers.iter() {
            self.suppose(graph, target);
            let lengths = 2..=longest_wanted;
            for length in lengths {
                // Chains of two and three sets need layer 1, those of four and five need layer 2, and so on.
                if length % 2 == 0 {
                    sink.spend(self.add_layer(graph, length / 2))?;
                    if self.layers[length / 2].losing_any.is_empty() {
                        break;
                    }
                }
                if let Some(chain) = self.smallest_chain(graph, length) {
                    self.found.push((target, chain));
                    // A caller that keeps one hit has no use for a longer chain, whatever that removes.
                    if !sink.wants_every_conclusion() {
                        longest_wanted = length;
                    }
                    break;
                }
            }
        }
        self.report(graph, position, sink, |hit, chain| {
            let every_set_is_one_cell = chain.cells == chain.length;
            let has_two_sets = chain.length == 2 || (chain.length == 3 && chain.ends_where_it_starts());
            hit.also(Technique::XyChain, chain.length > 2 && every_set_is_one_cell)
                .also(Technique::AlsXz, has_two_sets)
                .also(Technique::AlsXyWing, chain.length == 3 && !has_two_sets)
        })
    }

    /// Makes layer 0: the sets that `target` sees lose its digit.
    fn suppose(&mut self, graph: &AlsGraph, target: Candidate) {
        let (layer, seen) = (&mut self.layers[0], graph.seen_by(target));
        *layer = Layer { losing_any: seen, ..Layer::default() };
        layer.losing[target.digit.index()] = seen;
    }

    /// Works out the layer at `depth` from the one before it. Returns the work done.
    fn add_layer(&mut self, graph: &AlsGraph, depth: usize) -> usize {
        accelerated(
            #[inline(always)]
            || self.fill_layer(graph, depth),
        )
    }

    #[inline(always)]
    fn fill_layer(&mut self, graph: &AlsGraph, depth: usize) -> usize {
        let (earlier_layers, [layer, ..]) = self.layers.split_at_mut(depth) else { return 0 };
        let previous = &earlier_layers[depth - 1];
        *layer = Layer::default();
        let mut work = WORK_PER_LAYER;

        // A set that has lost one digit holds each of its others, so its neighbours by that other digit lose it.
        for set in previous.losing_any.iter_sparse() {
            let loses_several = previous.losing_several.contains(set);
            for common in graph.restricted_commons(set) {
                // This is `previous.holding(common.digit).contains(set)`, without working out the whole bit set.
                let holds = loses_several | !previous.losing[common.digit.index()].contains(set);
                layer.losing[common.digit.index()] |=
                    *select_unpredictable(holds, common.neighbours, &SetIds::NONE);
            }
            work += WORK_PER_SET;
        }

        // Keep only the losses that no earlier layer has, and note which sets lose one digit, and which more.
        for (index, losing) in layer.losing.iter_mut().enumerate() {
            for earlier in &*earlier_layers {
                *losing = *losing - earlier.losing[index];
            }
            layer.losing_several |= layer.losing_any & *losing;
            layer.losing_any |= *losing;
        }
        work
    }

    /// Visits each set that loses one digit in layer `near` and a different one in layer `far`, with the two digits.
    fn for_each_middle(
        &self,
        graph: &AlsGraph,
        near: usize,
        far: usize,
        mut visit: impl FnMut(usize, Digit, Digit),
    ) {
        // A set loses each digit in one layer only, so what it loses in two layers are different digits.
        let (is_one_layer, near, far) = (near == far, &self.layers[near], &self.layers[far]);
        let middles = if is_one_layer { far.losing_several } else { near.losing_any & far.losing_any };
        for middle in middles.iter_sparse() {
            let lost_in = |layer: &Layer| -> Digits {
                let digits = graph.sets[middle].digits_with_peers.iter();
                digits.filter(|digit| layer.losing[digit.index()].contains(middle)).collect()
            };
            let (lost_near, lost_far) = (lost_in(near), lost_in(far));
            for x in lost_near {
                lost_far.without(x).iter().for_each(|y| visit(middle, x, y));
            }
        }
    }

    /// Of the paths from layer 0 by which `set` loses the digit `lost` in layer `depth`, the one with the fewest cells.
    /// `None` unless that is fewer than `limit`.
    fn smallest_path_to(
        &self,
        graph: &AlsGraph,
        depth: usize,
        set: usize,
        lost: Digit,
        mut limit: usize,
    ) -> Option<AlsPath> {
        if depth == 0 {
            return (graph.size(set) < limit).then(|| AlsPath::EMPTY.then(graph, set, lost));
        }
        let (previous, mut best) = (&self.layers[depth - 1], None);
        // From here on the limit is for the part of the path that comes before `set`.
        limit = limit.checked_sub(graph.size(set))?;
        for before in (graph.neighbours(set, lost) & previous.holding(lost)).iter_sparse() {
            // That part is `before` and `depth - 1` more sets of at least one cell. Later choices are no smaller.
            if graph.size(before) + depth > limit {
                break;
            }
            // `before` holds `lost` because it loses some other digit. Each such digit is a way further back.
            for digit in graph.sets[before].digits_with_peers.without(lost) {
                if previous.losing[digit.index()].contains(before)
                    && let Some(path) = self.smallest_path_to(graph, depth - 1, before, digit, limit)
                {
                    (limit, best) = (path.cells, Some(path));
                }
            }
        }
        best.map(|path| path.then(graph, set, lost))
    }

    /// Of the chains of `length` sets that remove the target, the one with the fewest cells.
    fn smallest_chain(&self, graph: &AlsGraph, length: usize) -> Option<AlsPath> {
        // The chain has `near` sets on one side of its middle, and `far` on the other.
        let (near, far, mut best) = ((length - 1) / 2, length / 2, None);
        self.for_each_middle(graph, near, far, |middle, x, y| {
            // Only a chain that beats the best so far is of use. The first half must leave a cell for each of the
            // `far` other sets. The second half may use what the first has left, and the middle set is in both.
            let limit = best.map_or(MORE_THAN_ANY_CELLS, |path: AlsPath| path.cells);
            if let Some(out) = self.smallest_path_to(graph, near, middle, x, limit - far)
                && let Some(back) =
                    self.smallest_path_to(graph, far, middle, y, limit + graph.size(middle) - out.cells)
            {
                best = Some(out.then_back_along(graph, &back));
            }
        });
        best
    }

    /// The wing with the fewest cells that removes `target`. Unlike the ends of a chain, its two ends must differ.
    fn smallest_wing(&self, graph: &AlsGraph, target: Candidate) -> Option<AlsPath> {
        let (ends, mut best) = (graph.seen_by(target), None);
        self.for_each_middle(graph, 1, 1, |pivot, x, y| {
            // Sets are numbered by size, so the first that fits is the smallest.
            if let Some(first) = (graph.neighbours(pivot, x) & ends).first()
                && let Some(last) = (graph.neighbours(pivot, y) & ends).without(first).first()
            {
                let wing = AlsPath::EMPTY
                    .then(graph, first, target.digit)
                    .then(graph, pivot, x)
                    .then(graph, last, y);
                best = best.filter(|best: &AlsPath| best.cells <= wing.cells).or(Some(wing));
            }
        });
        best
    }

    /// Reports the chains that were found, the smallest first.
    fn report(
        &mut self,
        graph: &AlsGraph,
        position: &Position,
        sink: &mut Sink,
        with_narrower_names: fn(Hit, &AlsPath) -> Hit,
    ) -> Flow {
        self.found.sort_unstable_by_key(|&(target, path)| (path.size(), target));
        // The targets whose own chain is a special case, such as an XY-Wing. A larger chain may happen to remove one
        // of them as well, but whether it does depends on which of several equally small sets it was given. So they
        // are left out of its removals, and the result does not depend on that choice.
        let mut removed_by_special_cases = Candidates::NONE;
        for (target, path) in &self.found {
            if !sink.wants(path.size()) {
                break;
            }
            let hit = Hit::new(Effect::remove(path.removals(graph))).sized(path.size());
            let mut hit = with_narrower_names(hit, path);
            if hit.special_case.iter().next().is_some() {
                removed_by_special_cases.insert(*target);
            } else {
                hit.effect.removed = hit.effect.removed - removed_by_special_cases;
            }
            sink.report(&hit, &|| path.pattern(graph, position, &hit.effect))?;
        }
        Flow::Continue(())
    }
}
