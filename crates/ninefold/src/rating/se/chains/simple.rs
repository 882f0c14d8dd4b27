//! The search for cycles and simple forcing chains, which Explainer scores from 6.5.
//!
//! Explainer walks from every candidate, three times over: on one digit, through bivalue cells, and with all links.
//! Here [`Reachability`](super::reach::Reachability) takes the place of most of those walks.
//!
//! - A *forcing chain* leads from an assumption to its opposite. A breadth-first walk finds a shortest one, so its
//!   number of nodes is a distance, and the reachability tables give that with no walk at all.
//! - What a *cycle* removes depends on the very path, so cycles have to be walked. But any candidate that a cycle
//!   removes also has a forcing chain, which runs round the cycle. So the forcing chains are found first, and cycles are
//!   walked only where they could remove one of those candidates.

use super::ids::{Id, IdSet};
use super::layout::Layout;
use super::ranking::{Rank, RankedChain};
use super::search::ChainSearch;
use super::sets::Links;
use super::shape::{Fact, Shape};
use super::walk::{closing_links, removed_by_cycle};
use super::work;
use crate::rating::se::scores;

/// The fewest nodes that a chain or cycle can have. Anything shorter is locked candidates, a pair or an X-Wing, and
/// those come earlier.
const FEWEST_NODES: u16 = 6;

/// Each strong link has a false node and a true one.
const NODES_PER_LINK: u16 = 2;

const fn cycle_base_score(links: Links) -> u8 {
    match links {
        Links::Houses | Links::Cells => scores::X_OR_Y_CYCLE,
        Links::Both => scores::MIXED_CHAIN,
    }
}

/// Explainer seeks no forcing chains through bivalue cells alone. It finds XY-Chains among the mixed ones.
const fn forcing_chain_base_score(links: Links) -> Option<u8> {
    match links {
        Links::Houses => Some(scores::X_CHAIN),
        Links::Cells => None,
        Links::Both => Some(scores::MIXED_CHAIN),
    }
}

/// The scan order of the `nth` cycle from `start`. Explainer goes start by start, and takes the cycles first.
const fn cycle_order(start: Id, nth: u16) -> u32 {
    (start as u32) << u16::BITS | nth as u32
}

/// The scan order of a forcing chain: after all the cycles from the same candidate, and on before off.
const fn forcing_chain_order(start: Fact) -> u32 {
    cycle_order(start.id, u16::MAX - start.is_on as u16)
}

impl<const W: usize> ChainSearch<W> {
    #[inline(always)]
    pub(super) fn search_simple(&mut self, layout: &Layout<W>) {
        for links in [Links::Houses, Links::Cells, Links::Both] {
            if self.best.is_unpruned {
                self.walk_every_forcing_chain(layout, links);
                self.offer_cycles(layout, links, self.board.live);
            } else if self.best.max_nodes(cycle_base_score(links)) >= FEWEST_NODES {
                let removable = self.offer_forcing_chains(layout, links);
                if !removable.is_empty() {
                    self.offer_cycles(layout, links, removable);
                }
            }
        }
    }

    /// Offers the forcing chains, shortest first. Returns candidates that are proved false, among which are all that a
    /// cycle short enough to be chosen could remove.
    #[inline(always)]
    fn offer_forcing_chains(&mut self, layout: &Layout<W>, links: Links) -> IdSet<W> {
        let among = if links == Links::Houses {
            self.without_x_chain.changed(layout, &self.board)
        } else {
            self.board.live
        };
        self.reach.begin(layout, &self.board, links, among);
        self.work += work::reach_setup(self.reach.work_per_round());

        // The starts whose being on, or off, has been refuted by a shorter chain.
        let (mut refuted_on, mut refuted_off) = (IdSet::NONE, IdSet::NONE);
        let mut nodes = FEWEST_NODES;
        // Each round lets the chains be one link longer. The rounds go one link past the limit for cycles, because the
        // forcing chain of a candidate that a cycle removes has the candidate's own two nodes besides the cycle's.
        while nodes - NODES_PER_LINK <= self.best.max_nodes(cycle_base_score(links))
            && (self.reach.advance() || nodes == FEWEST_NODES)
        {
            self.work += self.reach.work_per_round();
            let on = self.reach.cannot_be_on();
            if refuted_on.is_empty() && !on.is_empty() {
                self.reach.add_partners();
            }
            if let Some(base_score) = forcing_chain_base_score(links)
                && nodes <= self.best.max_nodes(base_score)
                && !on.is_empty()
            {
                let off = self.reach.cannot_be_off(on);
                for (new, is_on) in [(on - refuted_on, true), (off - refuted_off, false)] {
                    for id in new.iter_sparse() {
                        self.offer_forcing_chain(layout, (links, base_score), Fact { id, is_on }, nodes);
                    }
                }
                refuted_off = off;
            }
            refuted_on = on;
            nodes += NODES_PER_LINK;
        }

        // Remember the digits that have no one-digit chain, so that later searches can skip them. That is known only if
        // there is no best chain yet, since its length would have cut the rounds short.
        if links == Links::Houses && self.best.overall.is_none() {
            self.without_x_chain.record(layout, &self.board, refuted_on);
        }
        refuted_on
    }

    /// The unpruned counterpart of [`offer_forcing_chains`](Self::offer_forcing_chains), which tests compare it with.
    fn walk_every_forcing_chain(&mut self, layout: &Layout<W>, links: Links) {
        let Some(base_score) = forcing_chain_base_score(links) else { return };
        for start in self.board.live.iter().flat_map(|id| [Fact::on(id), Fact::off(id)]) {
            let strong_links = self.retrace(layout, Shape::Chain { links, start }).len() as u16;
            if strong_links > 0 {
                // A true start and its opposite are two nodes outside the strong links.
                let nodes = NODES_PER_LINK * (strong_links + u16::from(start.is_on));
                self.offer_forcing_chain(layout, (links, base_score), start, nodes);
            }
        }
    }

    fn offer_forcing_chain(
        &mut self,
        layout: &Layout<W>,
        (links, base_score): (Links, u8),
        start: Fact,
        nodes: u16,
    ) {
        let shape = Shape::Chain { links, start };
        let rank = Rank::new(base_score, nodes, shape, forcing_chain_order(start));
        self.offer(layout, RankedChain { rank, shape }, start.opposite());
    }

    /// Offers the cycles that remove any of `removable`.
    #[inline(always)]
    fn offer_cycles(&mut self, layout: &Layout<W>, links: Links, removable: IdSet<W>) {
        let Self { board, reach, walk, best, work: work_done, .. } = self;
        let (graph, base_score) = ((layout, &*board, links), cycle_base_score(links));
        let starts = if best.is_unpruned { board.live } else { reach.possible_cycle_members(removable) };
        for start in starts.iter() {
            // Stage 1: how long may a cycle from this start be? If one of the greatest length would lose the tie with
            // the best chain, it must be a link shorter. Later starts fare no better, so they need not be tried either.
            let mut max_nodes = best.max_nodes(base_score);
            let ranked_alike = Shape::Chain { links, start: Fact::on(start) };
            if max_nodes >= FEWEST_NODES
                && !best.might_choose(Rank::new(base_score, max_nodes, ranked_alike, cycle_order(start, 0)))
            {
                max_nodes -= NODES_PER_LINK;
            }
            if max_nodes < FEWEST_NODES {
                return;
            }

            // Stage 2: two tests on bit sets rule out most starts, and narrow the walk to the false nodes that can be on
            // a cycle. That keeps Explainer's order, since every node on a way to a node of a cycle is on a cycle too.
            *work_done += work::CYCLE_START;
            let offs = if best.is_unpruned {
                board.live
            } else {
                reach.possible_cycle_offs(layout, start, removable)
            };
            if offs.is_empty()
                || !best.is_unpruned && !reach.may_return(start, starts, max_nodes / NODES_PER_LINK)
            {
                continue;
            }

            // Stage 3: with links in houses, most walks would close no cycle, and that too shows in bit sets.
            if links != Links::Cells
                && !best.is_unpruned
                && let Some(reached) = reach.reached_without_cycle(start, offs, max_nodes / NODES_PER_LINK)
            {
                *work_done += work::walk(reached);
                continue;
            }

            // Stage 4: walk. A true candidate that is a rival of one of the start's partners closes a cycle.
            let partners: IdSet<W> = board.links.partners(layout, start, links).map(|(id, _)| id).collect();
            let mut cycles_found = 0;
            walk.run(
                graph,
                (Fact::on(start), offs),
                #[inline(always)]
                |walk, arrival| {
                    let (last_on, nodes) = (arrival.link.on, NODES_PER_LINK * (arrival.depth + 1));
                    if nodes > max_nodes
                        || nodes < FEWEST_NODES
                        || !layout.rivals[last_on].intersects(partners)
                    {
                        return nodes <= max_nodes;
                    }
                    for closing in closing_links(graph, last_on, start) {
                        let path = walk.back_from(arrival);
                        let removed = removed_by_cycle(layout, path.clone().chain([closing])) & board.live;
                        // A cycle must remove something, and may not pass through its last false node twice.
                        if !removed.is_empty() && path.clone().all(|link| link.off != closing.off) {
                            let shape = Shape::Cycle { links, start, last_on, last_off: closing.off };
                            let rank = Rank::new(base_score, nodes, shape, cycle_order(start, cycles_found));
                            best.offer(RankedChain { rank, shape }, || removed);
                            (cycles_found, max_nodes) = (cycles_found + 1, best.max_nodes(base_score));
                        }
                    }
                    true
                },
            );
            *work_done += work::walk(walk.reached());
        }
    }
}
