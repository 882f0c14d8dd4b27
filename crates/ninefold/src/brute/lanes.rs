//! Several nodes side by side, one in each vector lane, so that one sweep serves them all.
//!
//! Each of a [`Node`]'s 30 words becomes a vector that holds that word of every node; `batch.rs` has a drawing.
//! Sweeping works on whole vectors. Starting a node and guessing in it touch only that node's lane.

use super::guess;
use super::node::{Node, locate};
use super::rules::{
    AfterCellRules, LanesHold, SweepOutcome, apply_cell_rules, apply_digit_rules, sweep_outcome,
};
use super::vector::{MAX_LANES, Vector};
use crate::board::Candidate;

/// One word for each lane: a vector as it lies in memory, where single lanes can be read and written.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct LaneWords([u32; MAX_LANES]);

#[derive(Default)]
pub(super) struct Lanes {
    /// The fields of a [`Node`], with a vector for each word.
    places: [[LaneWords; 9]; 3],
    open: [LaneWords; 3],
    /// The hidden singles and the cells with two candidates, as the last sweep found them.
    singles: [[LaneWords; 9]; 3],
    pairs: [LaneWords; 3],
    /// For each lane, the index of the puzzle or asker that its node belongs to.
    pub(super) owners: [usize; MAX_LANES],
    /// One bit for each lane that is in use. The others are swept too, and ignored.
    pub(super) busy: u32,
}

impl Lanes {
    /// Applies the rules once to the node in every lane.
    #[inline(always)]
    pub(super) fn sweep<V: Vector>(&mut self, simd: V::Simd) -> SweepOutcome {
        let was_open = load::<V, 3>(simd, &self.open);
        let mut unplaceable = 0;
        for digit in 0..9 {
            let places = self.places.each_ref().map(|band| band[digit]);
            let narrowed = apply_digit_rules(load(simd, &places), was_open);
            for band in 0..3 {
                narrowed.places[band].store(&mut self.places[band][digit].0);
                narrowed.singles[band].store(&mut self.singles[band][digit].0);
            }
            unplaceable |= narrowed.unplaceable;
        }
        sweep_outcome(
            was_open,
            [
                self.apply_cell_rules_to_band(simd, 0),
                self.apply_cell_rules_to_band(simd, 1),
                self.apply_cell_rules_to_band(simd, 2),
            ],
            unplaceable,
        )
    }

    #[inline(always)]
    fn apply_cell_rules_to_band<V: Vector>(&mut self, simd: V::Simd, band: usize) -> AfterCellRules<V> {
        let mut places = load(simd, &self.places[band]);
        let settled = apply_cell_rules(
            &mut places,
            &load(simd, &self.singles[band]),
            V::load(simd, &self.open[band].0),
            LanesHold::Nodes,
        );
        for (places, words) in places.into_iter().zip(&mut self.places[band]) {
            places.store(&mut words.0);
        }
        settled.open.store(&mut self.open[band].0);
        settled.pairs.store(&mut self.pairs[band].0);
        settled
    }

    /// Puts `node` in `lane`, and marks the lane as busy.
    // Inlined among AVX-512 code, this and `copy_out` would become scatters and gathers, which are slower.
    #[inline(never)]
    pub(super) fn start(&mut self, lane: usize, owner: usize, node: &Node) {
        for band in 0..3 {
            for digit in 0..9 {
                self.places[band][digit].0[lane] = node.places[band][digit];
            }
            self.open[band].0[lane] = node.open[band];
        }
        self.owners[lane] = owner;
        self.busy |= 1 << lane;
    }

    #[inline(never)]
    pub(super) fn copy_out(&self, lane: usize, node: &mut Node) {
        for band in 0..3 {
            for digit in 0..9 {
                node.places[band][digit] = self.places[band][digit].0[lane];
            }
            node.open[band] = self.open[band].0[lane];
        }
    }

    /// Makes a guess in a lane that is stuck, and writes the node in which it is false to `opposite`.
    #[inline(always)]
    pub(super) fn split(&mut self, lane: usize, opposite: &mut Node) {
        let pairs = self.pairs.each_ref().map(|pairs| pairs.0[lane]);
        self.copy_out(lane, opposite);
        let guess = guess::choose(opposite, pairs);
        opposite.deny(guess, pairs);
        self.assume(lane, guess);
    }

    /// [`Node::assume`] for one lane.
    #[inline(always)]
    fn assume(&mut self, lane: usize, candidate: Candidate) {
        let (band, bit) = locate(candidate.cell);
        self.places[band].iter_mut().for_each(|places| places.0[lane] &= !bit);
        self.places[band][candidate.digit.index()].0[lane] |= bit;
        self.open[band].0[lane] &= !bit;
    }
}

#[inline(always)]
fn load<V: Vector, const N: usize>(simd: V::Simd, words: &[LaneWords; N]) -> [V; N] {
    let mut vectors = [V::splat(simd, 0); N];
    for index in 0..N {
        vectors[index] = V::load(simd, &words[index].0);
    }
    vectors
}

/// Pushes `item`, and gives it for filling in where it lies. `Vec::push_mut` does the same from Rust 1.95 on.
#[inline(always)]
pub(super) fn pushed<T>(stack: &mut Vec<T>, item: T) -> &mut T {
    stack.push(item);
    stack.last_mut().expect("an item was just pushed")
}

/// The lanes whose bits are set in `mask`.
#[inline(always)]
pub(super) fn each_lane(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but spares a bounds check at every use of the lane.
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % MAX_LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
}
