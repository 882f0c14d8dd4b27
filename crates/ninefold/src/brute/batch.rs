//! Searches many puzzles at once, with one node in each lane.
//!
//! ```text
//!                    lane 0     lane 1     lane 2           last lane
//!                 +----------+----------+----------+     +----------+
//!  band 1, digit 1| puzzle 4 | puzzle 9 | puzzle 4 | ... | puzzle 7 |  one vector
//!  band 1, digit 2|    "     |    "     |    "     |     |    "     |
//!        ...      :          :          :          :     :          :  30 vectors in all
//!                 +----------+----------+----------+     +----------+
//! ```
//!
//! A lane that is stuck guesses, and leaves the opposite of its guess on a stack that all lanes share. A lane
//! that is done takes from the stack, or else starts the next puzzle. So a hard puzzle spreads over the
//! lanes, and none idles at the end of a batch. The order does not matter: showing that there is no second
//! solution takes the whole tree anyway.

use super::node::{Node, locate};
use super::rules::{LanesHold, Settled, Verdict, judge, narrow, settle};
use super::vector::{MAX_LANES, Task, Vector};
use super::{PATIENCE, Solutions, guess};
use crate::board::{Candidate, Puzzle};

/// What a [`Batch`] reuses from one run to the next.
#[derive(Debug, Default)]
pub(super) struct Memory {
    /// Nodes that wait for a lane, each with the index of its puzzle.
    waiting: Vec<(usize, Node)>,
    /// How many more guesses each puzzle may take. At zero it is dropped.
    patience: Vec<u32>,
}

impl Memory {
    /// Whether the last batch left a puzzle unanswered: it took too many guesses, or it has several
    /// solutions, and which two come first depends on the lanes.
    pub(super) fn is_dropped(&self, puzzle: usize) -> bool {
        self.patience[puzzle] == 0
    }
}

/// Finds the solutions of each puzzle, except for those that it [drops](Memory::is_dropped).
pub(super) struct Batch<'a> {
    pub(super) puzzles: &'a [&'a Puzzle],
    pub(super) memory: &'a mut Memory,
}

impl Task for Batch<'_> {
    type Output = Vec<Solutions>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Vec<Solutions> {
        let Self { puzzles, memory: Memory { waiting, patience } } = self;
        let mut found = vec![Solutions::None; puzzles.len()];
        patience.clear();
        patience.resize(puzzles.len(), PATIENCE);
        let mut unstarted = 0..puzzles.len();
        let mut lanes = Lanes::default();
        loop {
            for lane in each(!lanes.busy & ((1 << V::LANES) - 1)) {
                if let Some((puzzle, node)) = waiting.last() {
                    lanes.start(lane, *puzzle, node);
                    waiting.pop();
                } else if let Some(puzzle) = unstarted.next() {
                    lanes.start(lane, puzzle, &Node::of_puzzle(puzzles[puzzle]));
                }
            }
            if lanes.busy == 0 {
                return found;
            }

            let Verdict { dead, solved, stuck } = lanes.sweep::<V>();
            let mut any_dropped = false;
            for lane in each(solved & lanes.busy) {
                let puzzle = lanes.puzzles[lane];
                if matches!(found[puzzle], Solutions::None) {
                    let mut node = Node::default();
                    lanes.copy_out(lane, &mut node);
                    found[puzzle] = Solutions::One(node.solution());
                } else {
                    (patience[puzzle], any_dropped) = (0, true);
                }
            }
            for lane in each(stuck & lanes.busy) {
                let puzzle = lanes.puzzles[lane];
                lanes.split(lane, &mut waiting.push_mut((puzzle, Node::default())).1);
                patience[puzzle] = patience[puzzle].saturating_sub(1);
                any_dropped |= patience[puzzle] == 0;
            }
            lanes.busy &= !(dead | solved);
            if any_dropped {
                waiting.retain(|&(puzzle, _)| patience[puzzle] > 0);
                for lane in each(lanes.busy).filter(|&lane| patience[lanes.puzzles[lane]] == 0) {
                    lanes.busy &= !(1 << lane);
                }
            }
        }
    }
}

/// A vector's home in memory, where single lanes can be read and written.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Slots([u32; MAX_LANES]);

#[derive(Default)]
pub(super) struct Lanes {
    /// The fields of a [`Node`], with a vector for each word.
    places: [[Slots; 9]; 3],
    open: [Slots; 3],
    /// The hidden singles and the cells with two candidates, as the last sweep found them.
    singles: [[Slots; 9]; 3],
    pairs: [Slots; 3],
    /// The puzzle that each lane's node belongs to.
    pub(super) puzzles: [usize; MAX_LANES],
    /// One bit for each lane that is in use. The others are swept too, and ignored.
    pub(super) busy: u32,
}

impl Lanes {
    #[inline(always)]
    pub(super) fn sweep<V: Vector>(&mut self) -> Verdict {
        let was_open = load::<V, 3>(&self.open);
        let mut homeless = 0;
        for digit in 0..9 {
            let places = self.places.each_ref().map(|band| band[digit]);
            let narrowed = narrow(load(&places), was_open);
            for band in 0..3 {
                narrowed.places[band].store(&mut self.places[band][digit].0);
                narrowed.singles[band].store(&mut self.singles[band][digit].0);
            }
            homeless |= narrowed.homeless;
        }
        judge(was_open, [self.settle_band(0), self.settle_band(1), self.settle_band(2)], homeless)
    }

    #[inline(always)]
    fn settle_band<V: Vector>(&mut self, band: usize) -> Settled<V> {
        let mut places = load(&self.places[band]);
        let settled =
            settle(&mut places, &load(&self.singles[band]), V::load(&self.open[band].0), LanesHold::Nodes);
        for (places, slots) in places.into_iter().zip(&mut self.places[band]) {
            places.store(&mut slots.0);
        }
        settled.open.store(&mut self.open[band].0);
        settled.pairs.store(&mut self.pairs[band].0);
        settled
    }

    // Inlined among AVX-512 code, this and `copy_out` would become scatters and gathers, which are slower.
    #[inline(never)]
    pub(super) fn start(&mut self, lane: usize, puzzle: usize, node: &Node) {
        for band in 0..3 {
            for digit in 0..9 {
                self.places[band][digit].0[lane] = node.places[band][digit];
            }
            self.open[band].0[lane] = node.open[band];
        }
        self.puzzles[lane] = puzzle;
        self.busy |= 1 << lane;
    }

    #[inline(never)]
    fn copy_out(&self, lane: usize, node: &mut Node) {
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
fn load<V: Vector, const N: usize>(slots: &[Slots; N]) -> [V; N] {
    let mut vectors = [V::splat(0); N];
    for index in 0..N {
        vectors[index] = V::load(&slots[index].0);
    }
    vectors
}

/// The lanes whose bits are set in `mask`.
#[inline(always)]
pub(super) fn each(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but spares a bounds check at every use of the lane.
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % MAX_LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
}
