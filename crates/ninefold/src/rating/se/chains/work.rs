//! What each part of a chain search is charged against the work budget.
//!
//! The weights are rough relative costs. They are counts and not times, so a budget cuts a rating short at the same
//! point on every machine, and changing one changes the lower bounds that users get.

/// Intersecting what the branches of one net imply.
pub(super) const COMPARE_BRANCHES: u64 = 2;
/// Checking whether one net is short enough to be of use.
pub(super) const CONSIDER_NET: u64 = 1;
/// Checking whether a cycle can pass through one start.
pub(super) const CYCLE_START: u64 = 10;

/// A walk that reached this many true candidates.
pub(super) const fn walk(ons: usize) -> u64 {
    5 * ons as u64
}

/// Propagating one assumption to this many true and false candidates.
pub(super) const fn propagation(ons: usize, offs: usize) -> u64 {
    (4 + 3 * ons + offs / 2) as u64
}

/// Looking for patterns inside a net, in this many sets.
pub(super) const fn inner_patterns(changed_sets: usize) -> u64 {
    30 + 2 * changed_sets as u64
}

/// Retracing an inner chain of this many nodes, to store it.
pub(super) const fn store_inner_chain(nodes: u16) -> u64 {
    4 * nodes as u64
}

/// One round of [`Reachability`](super::reach::Reachability).
pub(super) const fn reach_round(hops: usize, strong_links: usize) -> u64 {
    (hops + 4 * strong_links) as u64 / 8
}

/// Setting up the reachability tables for simple chains, where one round costs `round`.
pub(super) const fn reach_setup(round: u64) -> u64 {
    50 + 4 * round
}

/// Setting them up for multiple chains, and running all their rounds.
pub(super) const fn reach_closure(rounds: u64, round: u64) -> u64 {
    200 + (rounds + 8) * round
}
