//! The buffers and tables that detectors keep from one search to the next, so that they stop allocating once these have
//! grown to size.

use super::{als, chains, fish, forcing, subsets};
use crate::board::Position;

/// What each family of techniques keeps between searches. Each engine has its own.
///
/// A search must find the same hits, and count the same work, whatever earlier searches have left here. Otherwise the
/// steps for a puzzle would depend on which puzzles the engine had seen before it.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) subset_houses: subsets::SubsetHouses,
    pub(super) templates: fish::TemplateCache,
    /// The almost locked sets, which both the `als` and the `chains` family use.
    pub(super) als_index: Cached<als::AlsIndex>,
    pub(super) als: als::AlsScratch,
    pub(super) chains: chains::ChainScratch,
    pub(super) forcing: forcing::ForcingScratch,
}

/// Something worked out from a position, and kept while the position stays the same.
#[derive(Default)]
pub(super) struct Cached<T> {
    built_for: Option<Position>,
    value: T,
}

impl<T> Cached<T> {
    /// The value for `position`. If it was built for another position, `rebuild` is called first. That gets the old
    /// value to overwrite, so that it can reuse its allocations.
    pub(super) fn get(&mut self, position: &Position, rebuild: impl FnOnce(&mut T, &Position)) -> &T {
        if self.built_for.as_ref() != Some(position) {
            rebuild(&mut self.value, position);
            self.built_for = Some(*position);
        }
        &self.value
    }
}
