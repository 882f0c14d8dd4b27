//! Walks plain chains from one start, breadth first and in Explainer's order.
//!
//! A plain chain alternates weak and strong links. Only the strong links are stored, since each weak link just joins
//! the end of one to the beginning of the next:
//!
//! ```text
//! start on --weak--> off ==strong==> on --weak--> off ==strong==> on ...
//!                    `-- ChainLink --'            `-- ChainLink --'
//! ```
//!
//! Each true candidate keeps the first way by which it is reached, as in Explainer. So the same walk that finds a chain
//! can find it again later from its [`Shape`].

use super::board::Board;
use super::ids::{Id, IdSet, PerId};
use super::layout::Layout;
use super::list::List;
use super::sets::{Links, SetId};
use super::shape::{Fact, Shape};
use crate::accelerate::accelerated;

/// One strong link of a chain: `off` is false, so `on`, the only other member of `set`, is true.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ChainLink {
    pub(super) off: Id,
    pub(super) on: Id,
    set: u16,
}

impl ChainLink {
    const fn new(off: Id, on: Id, set: SetId) -> Self {
        Self { off, on, set: set as u16 }
    }

    pub(super) const fn set(self) -> SetId {
        self.set as SetId
    }
}

/// The links that a walk may follow.
pub(super) type Graph<'a, const W: usize> = (&'a Layout<W>, &'a Board<W>, Links);

/// How a walk first reached a true candidate, which is `link.on`.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival {
    pub(super) link: ChainLink,
    /// The place in the queue of the true candidate that turned `link.off` off. It means nothing at the start.
    from: u16,
    /// The number of strong links from the start to here. It is 0 for a true start, whose `link` is a dummy.
    pub(super) depth: u16,
}

/// The queue has room for `64 * QUEUE_WORDS`. That is more than there are candidates, because an entry is written before
/// it is known to be new.
const QUEUE_WORDS: usize = 16;

/// For each true candidate, the strong links that a chain can go on with, in Explainer's order. They are listed when a
/// walk first needs them, and kept for the next walks of the same graph.
#[derive(Default)]
struct Onward<const W: usize> {
    /// The live candidates and the links of that graph.
    graph: Option<(IdSet<W>, Links)>,
    listed: IdSet<W>,
    /// Where `links` has those of a listed candidate.
    ranges: PerId<(u32, u32), W>,
    links: List<ChainLink>,
}

impl<const W: usize> Onward<W> {
    #[inline(always)]
    fn move_to(&mut self, (_, board, links): Graph<W>) {
        if self.graph != Some((board.live, links)) {
            (self.graph, self.listed) = (Some((board.live, links)), IdSet::NONE);
            self.links.clear();
        }
    }

    #[inline(always)]
    fn from(&mut self, (layout, board, links): Graph<W>, id: Id) -> &[ChainLink] {
        if !self.listed.contains(id) {
            self.listed.insert(id);
            let first = self.links.len();
            for off in layout.rivals_in_order(&board.links.masks, id, links) {
                for (on, set) in board.links.partners(layout, off, links) {
                    self.links.push_if(true, ChainLink::new(off, on, set));
                }
            }
            self.ranges[id] = (first as u32, self.links.len() as u32);
        }
        let (first, end) = self.ranges[id];
        &self.links[first as usize..end as usize]
    }
}

#[derive(Default)]
pub(super) struct ChainWalk<const W: usize> {
    onward: Onward<W>,
    /// The true candidates, in the order reached. It is indexed by place in the queue, not by candidate.
    queue: PerId<Arrival, QUEUE_WORDS>,
    len: u16,
}

impl<const W: usize> ChainWalk<W> {
    pub(super) const fn clear_cache(&mut self) {
        self.onward.graph = None;
    }

    /// Calls `visit` on each true candidate in the order reached, until it returns false. Only `allowed_offs` are used
    /// as false nodes.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        graph @ (layout, board, links): Graph<W>,
        (start, allowed_offs): (Fact, IdSet<W>),
        mut visit: impl FnMut(&Self, Arrival) -> bool,
    ) {
        self.onward.move_to(graph);
        let (mut len, mut is_seen) = (0, PerId::<bool, W>::default());

        // The queue begins with a true start, or with the partners of a false one.
        if start.is_on {
            self.queue[0] = Arrival { link: ChainLink::new(0, start.id, 0), from: 0, depth: 0 };
            (is_seen[start.id], len) = (true, 1);
        } else {
            for (on, set) in board.links.partners(layout, start.id, links) {
                self.queue[len] = Arrival { link: ChainLink::new(start.id, on, set), from: 0, depth: 1 };
                (is_seen[on], len) = (true, len + 1);
            }
        }

        // Each true candidate turns its rivals off, and they turn their partners on.
        let mut from = 0;
        while from < len && visit(self, self.queue[from]) {
            let (on, depth) = (self.queue[from].link.on, self.queue[from].depth + 1);
            for &link in self.onward.from(graph, on) {
                // Each arrival is written to the end of the queue, which grows over it only if it is allowed and new.
                let is_allowed = allowed_offs.contains(link.off);
                self.queue[len] = Arrival { link, from, depth };
                len += u16::from(is_allowed & !is_seen[link.on]);
                is_seen[link.on] |= is_allowed;
            }
            from += 1;
        }
        self.len = len;
    }

    /// How many true candidates the last walk reached.
    pub(super) fn reached(&self) -> usize {
        self.len.into()
    }

    /// The strong links that led to an arrival, last first.
    #[inline(always)]
    pub(super) fn back_from(&self, mut arrival: Arrival) -> impl Iterator<Item = ChainLink> + Clone {
        (0..arrival.depth).map(move |_| {
            let link = arrival.link;
            arrival = self.queue[arrival.from];
            link
        })
    }

    /// Replaces `chain` with the strong links of a cycle or simple chain, in order. It is left empty if `shape` is a
    /// chain that does not exist.
    pub(super) fn retrace(
        &mut self,
        layout: &Layout<W>,
        board: &Board<W>,
        shape: Shape,
        chain: &mut Vec<ChainLink>,
    ) {
        let (links, start) = match shape {
            Shape::Cycle { links, start, .. } => (links, Fact::on(start)),
            Shape::Chain { links, start } => (links, start),
            _ => unreachable!("only plain chains are walked"),
        };
        let graph = (layout, board, links);
        let rivals_of_start = layout.weakly_linked(start.id, links);
        chain.clear();
        accelerated(
            #[inline(always)]
            || {
                self.run(
                    graph,
                    (start, board.live),
                    #[inline(always)]
                    |walk, arrival| {
                        let on = arrival.link.on;
                        let is_last = match shape {
                            Shape::Cycle { last_on, last_off, .. } if on == last_on => {
                                chain.extend(
                                    closing_links(graph, on, start.id).find(|link| link.off == last_off),
                                );
                                true
                            }
                            Shape::Cycle { .. } => false,
                            // A chain ends where it contradicts its start: by turning a true one off, or a false one on.
                            _ if start.is_on => rivals_of_start.contains(on),
                            _ => on == start.id,
                        };
                        if is_last {
                            chain.extend(walk.back_from(arrival));
                        }
                        !is_last
                    },
                )
            },
        );
        chain.reverse();
    }
}

/// The strong links that close a cycle: from a rival of the true candidate `last_on` back to `start`.
#[inline(always)]
pub(super) fn closing_links<const W: usize>(
    (layout, board, links): Graph<W>,
    last_on: Id,
    start: Id,
) -> impl Iterator<Item = ChainLink> {
    layout.rivals_in_order(&board.links.masks, last_on, links).filter_map(move |off| {
        let (_, set) = board.links.partners(layout, start, links).find(|&(partner, _)| partner == off)?;
        Some(ChainLink::new(off, start, set))
    })
}

/// What a cycle rules out, live or not. Either all its `on`s are true or all its `off`s are, so a rival of one of each
/// is false. Explainer makes no removals in the cycle's own cells.
#[inline(always)]
pub(super) fn removed_by_cycle<const W: usize>(
    layout: &Layout<W>,
    cycle: impl Iterator<Item = ChainLink>,
) -> IdSet<W> {
    let [mut rivals_of_ons, mut rivals_of_offs, mut in_own_cells] = [IdSet::NONE; 3];
    for ChainLink { off, on, .. } in cycle {
        rivals_of_ons |= layout.rivals[on];
        rivals_of_offs |= layout.rivals[off];
        in_own_cells |= layout.members[layout.cell(on)] | layout.members[layout.cell(off)];
    }
    (rivals_of_ons & rivals_of_offs) - in_own_cells
}
