//! Follows one assumption through singles, in exactly Explainer's order. This is the hottest loop of a hard rating.
//!
//! Explainer has two first-in, first-out queues, one of true candidates and one of false ones. A true candidate turns
//! its rivals off. A false candidate is taken out of its sets, and turns on any member that it leaves alone in one. A
//! false candidate is handled only when no true one is waiting.
//!
//! Here the [`Event`]s of the [`Implications`] serve as both queues. A true candidate is *announced* when its rivals
//! join `off`, all at once. An event is *handled* later, by going through its false candidates one by one.
//!
//! ```text
//!             handled    announced    waiting
//! events   [  a  b  c  |  d  e  f  |  g  h  ]
//! ```
//!
//! A candidate that has joined `on` or `off` never does so again. So each node keeps the first derivation that reaches
//! it, and the order decides how many nodes a chain is counted to have.
//!
//! A false candidate leaves the `masks` only when it is handled. The last member of a set may therefore be false
//! already. Turning it on is one of the two ways to find a contradiction. The other is that a true candidate has a true
//! rival.

use super::board::Board;
use super::ids::{Id, IdSet, PerId};
use super::implications::{BranchSize, Cause, Event, Implications, Node};
use super::inner_step::InnerStep;
use super::layout::Layout;
use super::sets::{KINDS, Links, Memberships, PerSet, SetId, without_lowest};
use super::shape::Fact;
use crate::board::ones;

/// Added to the mask of a set once it has its true member. These three bits stand for no member. They keep the mask
/// from ever passing for a single or a pair, so the loops need no separate test for such a set.
pub(super) const SETTLED: u16 = 0b111 << 13;

/// An index into [`Implications::events`]. Each event decides a candidate of its own, so it fits where an [`Id`] does.
type EventIndex = u16;

/// The working state for the assumption that is being followed.
#[derive(Default)]
pub(super) struct Propagator<const W: usize> {
    /// For a dynamic chain: the board's masks, with [`SETTLED`] added and the handled false candidates taken out.
    pub(super) masks: PerSet<u16>,
    /// How many events have been announced, and how many have been taken up to be handled.
    announced: EventIndex,
    handled: EventIndex,
    /// The events from here on end only branches that are too long, and so would all that follows from them. Long ones
    /// before it are handled as usual, since skipping one could change which derivation reaches some other node first.
    useful: EventIndex,
    /// For each event, the candidates of the branch that its false nodes extend. Branches of a dynamic chain join, so
    /// their nodes must be counted as a set.
    branches: PerId<IdSet<W>, W>,
    /// For each event that is not a true candidate, what it is the first to turn off.
    removals: PerId<IdSet<W>, W>,
    /// For each false candidate that has been handled, the event that turned it off.
    event_of: PerId<EventIndex, W>,
    /// The candidates that an inner chain, rather than a pattern, has turned off.
    off_by_inner_chain: IdSet<W>,
}

/// The chain ends in a contradiction, which has been recorded.
struct Contradiction;

/// What a propagation runs on, and how far.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a, const W: usize> {
    pub(super) layout: &'a Layout<W>,
    pub(super) board: &'a Board<W>,
    /// [`Links::Houses`] keeps a net to one digit.
    pub(super) links: Links,
    /// Branches of more nodes than this may be left out.
    pub(super) max_nodes: u16,
}

impl<const W: usize> Propagator<W> {
    /// Starts afresh, with the assumption as the only event.
    #[inline(always)]
    pub(super) fn begin(&mut self, start: Fact, implied: &mut Implications<W>) {
        let own = IdSet::of_without_branch(start.id);
        (self.branches[0], self.off_by_inner_chain) = (own, IdSet::NONE);
        (self.announced, self.handled, self.useful) = (0, 0, 0);
        (implied.on, implied.off) = (if start.is_on { own } else { IdSet::NONE }, IdSet::NONE);
        implied.inner_steps.clear();
        implied.events.clear();
        implied.contradiction = None;
        implied.assumed = start.id;
        let size = BranchSize { nodes: start.is_on.into(), inner_nodes: 0 };
        implied.events.push(Event { on: start.is_on.then_some(start.id), cause: Cause::Assumed, size });
        if !start.is_on {
            (self.removals[0], implied.off) = (own, own);
        }
    }

    /// Readies the masks for a dynamic chain. A static one does not read them.
    #[inline(always)]
    pub(super) fn reset_masks(&mut self, board: &Board<W>) {
        self.masks.copy_from(&board.masks);
    }

    /// Follows a static chain from a true assumption. Each removal is weighed alone against the board, so only a strong
    /// link gives a single.
    #[inline(always)]
    pub(super) fn follow_strong_links(&mut self, rules: Rules<W>, implied: &mut Implications<W>) {
        _ = self.try_follow_strong_links(rules, implied);
    }

    #[inline(always)]
    fn try_follow_strong_links(
        &mut self,
        rules: Rules<W>,
        implied: &mut Implications<W>,
    ) -> Result<(), Contradiction> {
        let Rules { layout, board, links, .. } = rules;
        self.announce(rules, implied)?;
        while self.handled < self.useful {
            let Event { on: Some(parent), size, .. } = implied.events[usize::from(self.handled)] else {
                break;
            };
            self.handled += 1;
            // A rival that an earlier event turned off does no harm, since its partners are on already.
            for off in layout.rivals_in_order(&board.links.masks, parent, links) {
                for (on, set) in board.links.partners(layout, off, links) {
                    if !implied.on.contains(on) {
                        turn_on((on, set), size.extended().extended(), implied)?;
                    }
                }
                self.announce(rules, implied)?;
            }
        }
        Ok(())
    }

    /// Follows a dynamic chain, in which the removals add up, so that a set of any size can come down to a single. It
    /// goes on until there are no more singles, or there is a contradiction, or only too long branches are to come.
    #[inline(always)]
    pub(super) fn follow_singles(&mut self, rules: Rules<W>, implied: &mut Implications<W>) {
        _ = self.try_follow_singles(rules, implied);
    }

    #[inline(always)]
    fn try_follow_singles(
        &mut self,
        rules: Rules<W>,
        implied: &mut Implications<W>,
    ) -> Result<(), Contradiction> {
        self.announce(rules, implied)?;
        while self.handled < self.useful {
            let (index, event) = (self.handled, &implied.events[usize::from(self.handled)]);
            self.handled += 1;
            // All earlier events have been handled, so the masks have just the rivals that this one is first to turn off.
            if let Some(on) = event.on {
                for off in rules.layout.rivals_in_order(&self.masks, on, rules.links) {
                    self.handle(rules, (off, index), implied)?;
                }
            } else {
                for off in self.removals[index].iter_sparse() {
                    self.handle(rules, (off, index), implied)?;
                }
            }
        }
        Ok(())
    }

    /// Announces the events that are waiting.
    #[inline(always)]
    fn announce(&mut self, rules: Rules<W>, implied: &mut Implications<W>) -> Result<(), Contradiction> {
        while let Some(&Event { on, size, .. }) = implied.events.get(usize::from(self.announced)) {
            if let Some(on) = on {
                let rivals = rules.layout.weakly_linked(on, rules.links) & rules.board.live;
                if rivals.intersects(implied.on) {
                    return Err(meet_true_rival((rules.layout, rules.board), rules.links, on, size, implied));
                }
                implied.off |= rivals;
                let sets = rules.layout.memberships[on].sets;
                sets.into_iter().for_each(|set| self.masks[set.into()] |= SETTLED);
            }
            self.announced += 1;
            if on.is_none() || size.nodes < rules.max_nodes {
                self.useful = self.announced;
            }
        }
        Ok(())
    }

    /// Takes a false candidate out of its sets, and turns on the members that this leaves alone.
    #[inline(always)]
    fn handle(
        &mut self,
        rules: Rules<W>,
        (off, event): (Id, EventIndex),
        implied: &mut Implications<W>,
    ) -> Result<(), Contradiction> {
        let Rules { layout, board, links, .. } = rules;
        self.event_of[off] = event;
        let Memberships { sets, bits, .. } = &layout.memberships[off];
        let (mut left, mut has_no_single) = ([0; 4], true);
        for kind in KINDS {
            left[kind] = self.masks[sets[kind].into()] ^ bits[kind];
            self.masks[sets[kind].into()] = left[kind];
            has_no_single &= without_lowest(left[kind]) != 0;
        }
        if has_no_single {
            return Ok(());
        }

        // The order is cell, box, row, column. The `% 4` only spares a bounds check.
        let with_single = KINDS.map(|kind| u8::from(without_lowest(left[kind]) == 0) << kind);
        for kind in ones(with_single.sum::<u8>() & links.strong_kind_bits()) {
            let set = sets[kind % 4].into();
            let on = layout.lowest_member(set, self.masks[set]);
            if !implied.on.contains(on) {
                // All the other members of the set are parents. The branch is the whole set, and all their branches.
                let mut branch = layout.members[set] & board.live;
                for position in ones(board.masks[set] ^ self.masks[set]) {
                    branch |= self.branches[self.event_of[layout.member(set, position)]];
                }
                self.branches[implied.events.len() as EventIndex] = branch;
                turn_on((on, set), self.size_of(branch, implied), implied)?;
            }
        }
        self.announce(rules, implied)
    }

    /// Counts the nodes of a branch, and those of the inner chains that it uses, each chain once.
    #[inline(always)]
    fn size_of(&self, branch: IdSet<W>, implied: &Implications<W>) -> BranchSize {
        let mut inner_nodes = 0_u16;
        if branch.intersects(self.off_by_inner_chain) {
            for (event, at) in implied.events.iter().zip(0..) {
                if let Cause::InnerStep(index) = event.cause {
                    let is_used = self.removals[at].intersects(branch);
                    inner_nodes =
                        inner_nodes.saturating_add(u16::from(is_used) * implied.inner_steps[index].nodes);
                }
            }
        }
        BranchSize { nodes: branch.len() as u16, inner_nodes }
    }

    /// Adds an inner step as an event. The step is ignored if what it removes is all off already, or if it has no
    /// premises, which means that it holds on the board itself and does not follow from the assumption.
    #[inline(always)]
    pub(super) fn apply(&mut self, board: &Board<W>, step: &InnerStep<W>, implied: &mut Implications<W>) {
        let (removed, premises) = (step.removed - implied.off, step.premises(board));
        if removed.is_empty() || premises.is_empty() {
            return;
        }
        // The premises are the parents of each removal.
        let mut ancestors = premises;
        for premise in premises.iter_sparse() {
            ancestors |= self.branches[self.event_of[premise]];
        }
        let mut size = self.size_of(ancestors, implied);
        size.inner_nodes = size.inner_nodes.saturating_add(step.nodes);
        let event = implied.events.len() as EventIndex;
        (self.branches[event], self.removals[event]) = (ancestors, removed);
        let cause = Cause::InnerStep(implied.inner_steps.len());
        implied.events.push(Event { on: None, cause, size });
        implied.inner_steps.push(*step);
        implied.off |= removed;
        if step.nodes > 0 {
            self.off_by_inner_chain |= removed;
        }
    }
}

/// Adds the event that `on` is the last member of `set`. If it is off already, that is a contradiction.
#[inline(always)]
fn turn_on<const W: usize>(
    (on, set): (Id, SetId),
    size: BranchSize,
    implied: &mut Implications<W>,
) -> Result<(), Contradiction> {
    let cause = Cause::Single(set);
    if implied.off.contains(on) {
        implied.contradiction = Some((Fact::on(on), Node { cause, size }));
        return Err(Contradiction);
    }
    implied.on |= IdSet::of_without_branch(on);
    implied.events.push(Event { on: Some(on), cause, size });
    Ok(())
}

/// Records that `on` has a true rival. Explainer stops on meeting it, so only the rivals before it are turned off.
#[cold]
fn meet_true_rival<const W: usize>(
    (layout, board): (&Layout<W>, &Board<W>),
    links: Links,
    on: Id,
    size: BranchSize,
    implied: &mut Implications<W>,
) -> Contradiction {
    for off in layout.rivals_in_order(&board.masks, on, links) {
        if implied.on.contains(off) {
            implied.contradiction =
                Some((Fact::off(off), Node { cause: Cause::Rival(on), size: size.extended() }));
            break;
        }
        implied.off.insert(off);
    }
    Contradiction
}
