//! The record of what follows from one assumption. [`propagate`](super::propagate) writes it.
//!
//! It is a graph whose nodes point back to their causes. The branch of a net that ends in some node is that node with
//! all its ancestors, so one record holds the branches to every conclusion at once.
//!
//! Most nodes are false ones, and few are ever asked for. So the record has only a list of [`Event`]s, and a false
//! node is found when it is needed: it belongs to the first event that would turn it off.

use super::board::Board;
use super::ids::{Id, IdSet};
use super::inner_step::InnerStep;
use super::layout::Layout;
use super::sets::{Links, SetId};
use super::shape::Fact;

/// Why a node holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    Assumed,
    /// It is on because all the other members of this set are off.
    Single(SetId),
    /// It is off because this rival is on.
    Rival(Id),
    /// It is off by the step with this index in [`Implications::inner_steps`].
    InnerStep(usize),
}

/// The size of the branch that ends in a node.
#[derive(Clone, Copy)]
pub(super) struct BranchSize {
    /// The node and its ancestors, each counted once.
    pub(super) nodes: u16,
    /// The number of nodes in the inner chains that the branch uses.
    pub(super) inner_nodes: u16,
}

impl BranchSize {
    /// The size with one more node at the end.
    pub(super) const fn extended(self) -> Self {
        Self { nodes: self.nodes + 1, ..self }
    }
}

/// What turns candidates off: a true candidate, a false assumption or an inner step.
#[derive(Clone, Copy)]
pub(super) struct Event {
    /// The true candidate, if that is what it is.
    pub(super) on: Option<Id>,
    /// The cause of the true candidate, or else of the false ones.
    pub(super) cause: Cause,
    /// The branch that the false nodes extend: the true candidate's, or the step's premises with their ancestors.
    pub(super) size: BranchSize,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cause: Cause,
    pub(super) size: BranchSize,
}

/// More than any number that [`Implications::order`] gives.
pub(super) const ORDERS: u32 = 729 * 729;

/// What follows from an assumption, up to the first contradiction.
///
/// No candidate is in both `on` and `off`. The node that would break that rule is kept apart, as `contradiction`.
#[derive(Default)]
pub(super) struct Implications<const W: usize> {
    pub(super) assumed: Id,
    pub(super) on: IdSet<W>,
    pub(super) off: IdSet<W>,
    /// In the order in which they were reached.
    pub(super) events: Vec<Event>,
    /// The patterns and inner chains that were applied on the way.
    pub(super) inner_steps: Vec<InnerStep<W>>,
    /// The last node reached, if it is the opposite of an earlier one.
    pub(super) contradiction: Option<(Fact, Node)>,
}

impl<const W: usize> Implications<W> {
    /// Where `events` has a fact of `on` or `off`.
    #[inline(always)]
    fn event_of(&self, layout: &Layout<W>, Fact { id, is_on }: Fact) -> usize {
        let mut events = self.events.iter();
        let index = match is_on {
            true => events.position(|event| event.on == Some(id)),
            false => events.position(|event| match (event.on, event.cause) {
                (Some(on), _) => layout.rivals[id].contains(on),
                (None, Cause::InnerStep(index)) => self.inner_steps[index].removed.contains(id),
                (None, _) => id == self.assumed,
            }),
        };
        index.expect("the fact was reached")
    }

    /// The node of a fact that was reached, be it the contradiction or any other.
    #[inline(always)]
    pub(super) fn node(&self, layout: &Layout<W>, fact: Fact) -> Node {
        if let Some((_, node)) = self.contradiction.filter(|&(last, _)| last == fact) {
            return node;
        }
        let Event { on, cause, size } = self.events[self.event_of(layout, fact)];
        match fact.is_on {
            true => Node { cause, size },
            false => Node { cause: on.map_or(cause, Cause::Rival), size: size.extended() },
        }
    }

    /// A number by which the facts of `on` sort in the order in which Explainer reaches them, and so do those of `off`.
    pub(super) fn order(&self, (layout, board): (&Layout<W>, &Board<W>), fact: Fact) -> u32 {
        let index = self.event_of(layout, fact);
        let within_event = match self.events[index].on {
            Some(on) => layout.rivals_in_order(&board.masks, on, Links::Both).position(|off| off == fact.id),
            None => Some(fact.id.into()),
        };
        (729 * index + within_event.unwrap_or(0)) as u32
    }

    /// Visits the cause of each node of the branch that ends in `end`, once, and returns those nodes' candidates.
    pub(super) fn trace_branch(
        &self,
        (layout, board): (&Layout<W>, &Board<W>),
        end: Fact,
        mut visit: impl FnMut(Cause),
    ) -> IdSet<W> {
        let mut parents = |fact: Fact| {
            let cause = self.node(layout, fact).cause;
            visit(cause);
            match cause {
                Cause::Assumed => IdSet::NONE,
                Cause::Single(set) => (layout.members[set] & board.live) - IdSet::of(fact.id),
                Cause::Rival(rival) => IdSet::of(rival),
                Cause::InnerStep(index) => self.inner_steps[index].premises(board),
            }
        };
        // Go back one generation at a time.
        let (mut seen, mut generation) = (IdSet::NONE, parents(end));
        while !generation.is_empty() {
            seen |= generation;
            let facts = generation.iter().map(|id| Fact { id, is_on: self.on.contains(id) });
            generation = facts.fold(IdSet::NONE, |all, fact| all | parents(fact)) - seen;
        }
        seen | IdSet::of(end.id)
    }
}
