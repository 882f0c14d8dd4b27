//! Tries every candidate at once: supposes something of each, and follows singles from there.
//!
//! A *trial* is one supposition with all that singles make of it. There is a trial for each candidate, and each has one
//! bit of a vector. For every candidate, one vector says in which trials it is still live, and another in which it is
//! placed:
//!
//! ```text
//!                  trial 0   trial 1   trial 2   ...   128 to 512 trials in a vector
//!  candidate 0        1         0         1
//!  candidate 1        0         1         1            live; and the same again for placed
//!      ...
//! ```
//!
//! A *set* is a cell's candidates, or a digit's places in a house. Singles are two rules about a set: its only live member
//! is placed, and a placed member removes the others. A *sweep* applies them to each set in turn, which takes a few bit
//! operations a member for all the trials together. A trial *fails* if a set has no live member or two placed ones.
//!
//! Singles never undo anything. So when the position loses a candidate, the trials just lose it too and go on from where
//! they were.

use super::vector::{MAX_LANES, Vector};
use crate::board::{Candidate, Candidates, House, ones};

/// The open candidates of a position, numbered, and its sets as lists of those numbers.
pub(super) struct Sets {
    pub(super) candidates: Vec<Candidate>,
    /// By size, the members of the sets of that size, one set after another.
    by_size: [Vec<u16>; 10],
    open_cells: usize,
}

impl Sets {
    /// Numbers `first` and then `others`. Together they must be the candidates of a position that has no single.
    pub(super) fn new(first: &Candidates, others: &Candidates) -> Self {
        let candidates = Vec::from_iter(first.iter().chain(others.iter()));
        let mut numbers = [[0; 81]; 9];
        for (number, candidate) in (0..).zip(&candidates) {
            numbers[candidate.digit.index()][candidate.cell.index()] = number;
        }
        let live = *first | *others;
        let mut by_size: [Vec<u16>; 10] = Default::default();
        for cell in live.cells() {
            let digits = live.digits_in(cell);
            by_size[digits.len()].extend(digits.iter().map(|digit| numbers[digit.index()][cell.index()]));
        }
        for digit in live.digits() {
            for places in House::all().map(|house| live[digit] & house.cells()) {
                by_size[places.len()].extend(places.iter().map(|cell| numbers[digit.index()][cell.index()]));
            }
        }
        debug_assert!(by_size[1].is_empty());
        Self { candidates, by_size, open_cells: live.cells().len() }
    }

    /// The members of each set, the smallest sets first.
    pub(super) fn iter(&self) -> impl Iterator<Item = &[u16]> {
        (2..=9).flat_map(|size| self.by_size[size].chunks_exact(size))
    }
}

/// One candidate's state in each trial of a vector.
#[derive(Clone, Copy)]
struct State<V> {
    live: V,
    placed: V,
}

/// What a sweep saw, with a bit for each trial.
#[derive(Clone, Copy)]
struct Seen<V> {
    failed: V,
    /// Some set had a rule to apply.
    changed: V,
    /// Some set had several live members.
    unfinished: V,
}

/// What is left of a position once each candidate whose trial fails is gone, and no more trials fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Remainder {
    Contradiction,
    Solution,
    Undecided,
}

/// A trial for each candidate of some [`Sets`]. As many as fill a vector make a *block*.
#[derive(Clone)]
pub(super) struct Trials<V: Vector> {
    simd: V::Simd,
    /// For each block, the state of every candidate.
    states: Vec<State<V>>,
    /// For each block, the trials that are not known to fail.
    running: Vec<V>,
    count: usize,
}

impl<V: Vector> Trials<V> {
    const PER_BLOCK: usize = 32 * V::LEN;

    /// Each trial supposes that its candidate is placed if `is_placed` says so of its number, and else that it is removed.
    #[inline(always)]
    pub(super) fn new(simd: V::Simd, sets: &Sets, is_placed: impl Fn(usize) -> bool) -> Self {
        let (count, none) = (sets.candidates.len(), V::splat(simd, 0));
        let blocks = count.div_ceil(Self::PER_BLOCK);
        let mut states = vec![State { live: !none, placed: none }; blocks * count];
        let mut running = vec![none; blocks];
        for number in 0..count {
            let (block, own) = Self::trial_of(simd, number);
            running[block] |= own;
            let state = &mut states[block * count + number];
            if is_placed(number) { state.placed = own } else { state.live = !own }
        }
        Self { simd, states, running, count }
    }

    /// The block of a candidate's trial, and its bit there.
    #[inline(always)]
    fn trial_of(simd: V::Simd, number: usize) -> (usize, V) {
        let mut words = [0; MAX_LANES];
        words[number % Self::PER_BLOCK / 32] = 1 << (number % 32);
        (number / Self::PER_BLOCK, V::load(simd, &words))
    }

    /// Whether the candidate's trial is not known to fail.
    #[inline(always)]
    pub(super) fn is_running(&self, number: usize) -> bool {
        let (block, own) = Self::trial_of(self.simd, number);
        !is_empty(self.running[block] & own)
    }

    /// Removes the candidate in every trial, and ends its own. A trial that had placed it is left with an empty set.
    #[inline(always)]
    pub(super) fn remove(&mut self, number: usize) {
        let none = V::splat(self.simd, 0);
        for state in self.states[number..].iter_mut().step_by(self.count) {
            *state = State { live: none, placed: none };
        }
        let (block, own) = Self::trial_of(self.simd, number);
        self.running[block] &= !own;
    }

    /// For each trial, how many candidates it has removed so far; or 0, if it has failed.
    #[inline(always)]
    pub(super) fn removal_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.count];
        for (block, &running) in self.running.iter().enumerate() {
            for state in &self.states[block * self.count..][..self.count] {
                for number in Self::numbers(block, running & !state.live) {
                    counts[number] += 1;
                }
            }
        }
        counts
    }

    /// Runs each trial to its end, and gives the numbers of those that fill the grid.
    #[inline(always)]
    pub(super) fn that_finish(mut self, sets: &Sets) -> Vec<usize> {
        let mut numbers = Vec::new();
        for block in 0..self.running.len() {
            loop {
                let Seen { failed, changed, unfinished } = self.sweep(block, sets);
                self.running[block] &= !failed;
                if is_empty(changed & self.running[block]) {
                    numbers.extend(Self::numbers(block, self.running[block] & !unfinished));
                    break;
                }
            }
        }
        numbers
    }

    /// Trial and error at depth 1: removes each candidate whose trial fails, until none does. Each trial must suppose
    /// that its candidate is placed.
    ///
    /// A candidate that singles remove has a failing trial too. So in the end the running trials are those of the
    /// candidates that are left, and a contradiction leaves none.
    #[inline(always)]
    pub(super) fn remove_failures(&mut self, sets: &Sets) -> Remainder {
        let mut block = 0;
        // A removal concerns every block, so the work is done once all have been found at rest since the last one.
        let mut blocks_at_rest = 0;
        while blocks_at_rest < self.running.len() {
            let running = self.running[block];
            if !is_empty(running) {
                let seen = self.sweep(block, sets);
                for number in Self::numbers(block, running & seen.failed) {
                    self.remove(number);
                    blocks_at_rest = 0;
                }
                if !is_empty(running & (seen.failed | seen.changed)) {
                    continue;
                }
            }
            (block, blocks_at_rest) = ((block + 1) % self.running.len(), blocks_at_rest + 1);
        }
        let mut left = 0;
        for &running in &self.running {
            left += words(running).into_iter().map(u32::count_ones).sum::<u32>() as usize;
        }
        match left {
            0 => Remainder::Contradiction,
            _ if left == sets.open_cells => Remainder::Solution,
            _ => Remainder::Undecided,
        }
    }

    /// The numbers of the candidates that these trials of a block belong to.
    #[inline(always)]
    fn numbers(block: usize, trials: V) -> impl Iterator<Item = usize> + use<V> {
        let (words, filled_lanes) = (words(trials), !trials.zero_lanes() & ((1 << V::LEN) - 1));
        ones(filled_lanes)
            .flat_map(move |lane| ones(words[lane]).map(move |bit| block * Self::PER_BLOCK + 32 * lane + bit))
    }

    #[inline(always)]
    fn sweep(&mut self, block: usize, Sets { by_size, .. }: &Sets) -> Seen<V> {
        let states = &mut self.states[block * self.count..][..self.count];
        let none = V::splat(self.simd, 0);
        let mut seen = Seen { failed: none, changed: none, unfinished: none };
        // With the size fixed, a set's members stay in registers and the loops over them have no branch to mispredict.
        apply_singles(by_size[2].as_chunks::<2>().0, states, &mut seen);
        apply_singles(by_size[3].as_chunks::<3>().0, states, &mut seen);
        apply_singles(by_size[4].as_chunks::<4>().0, states, &mut seen);
        apply_singles(by_size[5].as_chunks::<5>().0, states, &mut seen);
        apply_singles(by_size[6].as_chunks::<6>().0, states, &mut seen);
        apply_singles(by_size[7].as_chunks::<7>().0, states, &mut seen);
        apply_singles(by_size[8].as_chunks::<8>().0, states, &mut seen);
        apply_singles(by_size[9].as_chunks::<9>().0, states, &mut seen);
        seen
    }
}

#[inline(always)]
fn apply_singles<V: Vector, const SIZE: usize>(
    sets: &[[u16; SIZE]],
    states: &mut [State<V>],
    seen: &mut Seen<V>,
) {
    for members in sets {
        let [mut any_live, mut two_live, mut any_placed, mut two_placed] =
            [V::splat(seen.failed.token(), 0); 4];
        let mut before = [State { live: any_live, placed: any_placed }; SIZE];
        for index in 0..SIZE {
            let State { live, placed } = states[usize::from(members[index])];
            before[index] = State { live, placed };
            (any_live, two_live) = (any_live | live, two_live | any_live & live);
            (any_placed, two_placed) = (any_placed | placed, two_placed | any_placed & placed);
        }
        for index in 0..SIZE {
            let State { live, placed } = before[index];
            let live = live & (placed | !any_placed);
            states[usize::from(members[index])] = State { live, placed: placed | live & !two_live };
        }
        seen.failed |= !any_live | two_placed;
        seen.changed |= any_placed & two_live | !(any_placed | two_live);
        seen.unfinished |= two_live;
    }
}

#[inline(always)]
fn is_empty<V: Vector>(trials: V) -> bool {
    trials.zero_lanes() == (1 << V::LEN) - 1
}

#[inline(always)]
fn words<V: Vector>(trials: V) -> [u32; MAX_LANES] {
    let mut words = [0; MAX_LANES];
    trials.store(&mut words);
    words
}
