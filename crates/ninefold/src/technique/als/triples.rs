//! The search behind [Aligned Exclusion](super::aligned) with three cells.
//!
//! A candidate, the *target*, is false if there are two other cells such that every way to fill them rules it out. Call
//! a candidate of one of those cells an *option*. Options `a` and `b` together rule out a target `t` if
//!
//! 1. `a` conflicts with `t`, or
//! 2. `b` conflicts with `t`, or
//! 3. `a` conflicts with `b`, so that this is no way to fill the cells at all, or
//! 4. `a`, `b` and `t` have three different digits and all see one AALS, a set that can spare only two.
//!
//! The method is our own. It does not loop over the targets. For each `a` and `b` it works out all the targets that
//! they rule out, as a bit set, and intersects those sets over all the ways to fill the two cells. A position has some
//! ten thousand such ways, so the bit sets must be short. The candidates are therefore numbered without gaps, which
//! makes a set of them 256 bits instead of 729:
//!
//! ```text
//! cell      r1c1     r1c4        r2c3
//! digit     2   7    1   2   9   4   7   ...
//! number    0   1    2   3   4   5   6   ...     cells: (r1c1, 0..2), (r1c4, 2..5), (r2c3, 5..7), ...
//! ```
//!
//! A position with more than 256 candidates takes several passes. Each has all the candidates as options, and the next
//! 256 of them as targets.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::conflicts::Conflicts;
use super::visibility::{Visibility, table_index};
use crate::accelerate::accelerated;
use crate::board::{BitSet, Candidate, Candidates, Cell, Cells, Digit, Position};
use crate::technique::Flow;

/// Some of the targets of one pass. Member `n` stands for the candidate whose number is `n` past the pass's first.
type Targets = BitSet<4>;

/// Each candidate's number, at its [`table_index`].
type Numbers = [u16; 729];

/// What [`Numbers`] has for a candidate that is neither an option nor a target. It lies beyond every pass.
const NO_NUMBER: u16 = u16::MAX;

/// The peers of one AALS, in the two forms that the inner loop needs.
struct AalsPeers {
    as_targets: Targets,
    /// Where [`TripleSearch::peer_numbers`] lists them as options.
    as_options: Range<usize>,
}

#[derive(Default)]
pub(super) struct TripleSearch {
    /// The candidates of the cells that are searched, cell by cell. A candidate's place here is its number.
    options: Vec<Candidate>,
    /// Each of those cells, with the numbers of its candidates.
    cells: Vec<(Cell, Range<usize>)>,
    /// For each option, the targets that it conflicts with.
    ruled_out_by: Vec<Targets>,
    /// For each AALS, its peers.
    aals_peers: Vec<AalsPeers>,
    /// The numbers and digits of the first AALS's peers, then those of the second's, and so on.
    peer_numbers: Vec<(u16, Digit)>,
    /// While one option `a` is in hand: for each option `b`, the targets that rules 2 to 4 rule out.
    ruled_out_with_a: Vec<Targets>,
}

impl TripleSearch {
    /// Calls `visit(target, first, second)` for each two of `cells`, and each candidate of `cells` that every way to
    /// fill those two rules out. The target may lie in one of the two, or be ruled out by one of them alone.
    pub(super) fn find(
        &mut self,
        position: &Position,
        cells: Cells,
        conflicts: &Conflicts,
        aals: &Visibility,
        mut visit: impl FnMut(Candidate, Cell, Cell) -> Flow,
    ) -> Flow {
        let numbers = self.number_candidates(position, cells);
        for first_target in (0..self.options.len()).step_by(Targets::CAPACITY) {
            let targets_of_digit = self.begin_pass(first_target, &numbers, conflicts, aals);
            for first in 0..self.cells.len() {
                let by_second = accelerated(
                    #[inline(always)]
                    || self.ruled_out_with_later_cells(first, &targets_of_digit, conflicts, aals),
                );
                for (second, targets) in by_second.iter().enumerate().take(self.cells.len()).skip(first + 1) {
                    // Nearly all of these sets are empty, and the test is quicker than starting to iterate.
                    if !targets.is_empty() {
                        for target in targets.iter() {
                            let target = self.options[first_target + target];
                            visit(target, self.cells[first].0, self.cells[second].0)?;
                        }
                    }
                }
            }
        }
        Flow::Continue(())
    }

    /// Lists the candidates of `cells` as the options, and returns their numbers.
    fn number_candidates(&mut self, position: &Position, cells: Cells) -> Numbers {
        let mut numbers = [NO_NUMBER; _];
        self.options.clear();
        self.cells.clear();
        for cell in cells {
            let start = self.options.len();
            for digit in position.candidates(cell) {
                numbers[table_index(Candidate { cell, digit })] = self.options.len() as u16;
                self.options.push(Candidate { cell, digit });
            }
            self.cells.push((cell, start..self.options.len()));
        }
        self.ruled_out_with_a.resize(self.options.len(), Targets::NONE);
        numbers
    }

    /// Fills the tables for a pass whose targets are the candidates from number `first_target` on. Returns the targets
    /// of each digit.
    fn begin_pass(
        &mut self,
        first_target: usize,
        numbers: &Numbers,
        conflicts: &Conflicts,
        aals: &Visibility,
    ) -> [Targets; 9] {
        let number = |candidate| usize::from(numbers[table_index(candidate)]);
        let insert_if_target = |targets: &mut Targets, number: usize| {
            // A number before the first wraps round to a huge one, so one comparison tests both ends.
            let target = number.wrapping_sub(first_target);
            if target < Targets::CAPACITY {
                targets.insert(target);
            }
        };
        let as_targets = |candidates: &Candidates| {
            let mut targets = Targets::NONE;
            candidates.iter().for_each(|candidate| insert_if_target(&mut targets, number(candidate)));
            targets
        };
        self.ruled_out_by.clear();
        self.ruled_out_by.extend(self.options.iter().map(|&option| as_targets(conflicts.of(option))));

        self.aals_peers.clear();
        self.peer_numbers.clear();
        for set in &aals.sets {
            let (start, mut as_targets) = (self.peer_numbers.len(), Targets::NONE);
            set.peers.iter().map(number).filter(|&number| number < self.options.len()).for_each(|number| {
                insert_if_target(&mut as_targets, number);
                self.peer_numbers.push((number as u16, self.options[number].digit));
            });
            self.aals_peers.push(AalsPeers { as_targets, as_options: start..self.peer_numbers.len() });
        }

        let mut targets_of_digit = [Targets::NONE; 9];
        for (number, option) in self.options.iter().enumerate() {
            insert_if_target(&mut targets_of_digit[option.digit.index()], number);
        }
        targets_of_digit
    }

    /// For each cell that comes after `self.cells[first]`, at its place in `self.cells`, the targets that every way to
    /// fill the two cells rules out. The other entries mean nothing.
    #[inline(always)]
    fn ruled_out_with_later_cells(
        &mut self,
        first: usize,
        targets_of_digit: &[Targets; 9],
        conflicts: &Conflicts,
        aals: &Visibility,
    ) -> [Targets; 81] {
        let Self { options, cells, ruled_out_by, aals_peers, peer_numbers, ruled_out_with_a } = self;
        let mut by_second = [Targets::ALL; 81];
        let first_later_option = cells[first].1.end;
        for number in cells[first].1.clone() {
            let (a, by_a) = (options[number], ruled_out_by[number]);

            // Rules 2 and 3: a later option `b` rules out what it conflicts with, or everything if it conflicts with
            // `a`.
            let conflicts_of_a = conflicts.of(a);
            let each_b = ruled_out_with_a.iter_mut().zip(&*options).zip(&*ruled_out_by);
            for ((with_a, &b), by_b) in each_b.skip(first_later_option) {
                *with_a = *select_unpredictable(conflicts_of_a.contains(b), &Targets::ALL, by_b);
            }

            // Rule 4: if `a` and `b` take two digits from an AALS, it holds all its others, and their peers are false.
            // This also writes to the entries of earlier options, which are not read. If `b` has the same digit as `a`,
            // the set loses only one, and no target is ruled out.
            let mut spared = *targets_of_digit;
            spared[a.digit.index()] = Targets::ALL;
            for set in aals.seen_by(a).iter_sparse() {
                let peers = &aals_peers[set];
                let not_of_a = peers.as_targets - targets_of_digit[a.digit.index()];
                for &(b, digit) in &peer_numbers[peers.as_options.clone()] {
                    ruled_out_with_a[usize::from(b)] |= not_of_a - spared[digit.index()];
                }
            }

            // A target stays on a second cell's list if `a` rules it out alone (rule 1), or with each of that cell's
            // options.
            for (targets, (_, numbers)) in by_second.iter_mut().zip(&*cells).skip(first + 1) {
                let with_each_b =
                    ruled_out_with_a[numbers.clone()].iter().fold(Targets::ALL, |all, &with_b| all & with_b);
                *targets = *targets & (by_a | with_each_b);
            }
        }
        by_second
    }
}
