//! The depth of trial and error, and backdoors. Both come from [`Trials`].
//!
//! Depth 0 is singles. Depth n removes each candidate whose placement leads to a contradiction at depth n - 1, and
//! repeats. A removal never spoils another, so their order does not matter. The solution is used only to spare the
//! suppositions that cannot fail.

use std::cmp::Reverse;

use super::Solver;
use super::trials::{Remainder, Sets, Trials};
use super::vector::{Simd, Task};
use crate::board::{Candidates, Grid, Literal};

impl Solver {
    /// The least depth that finishes a position, or 3 if 2 does not. `open` are the candidates that singles leave in open
    /// cells, and `solution` is the only one.
    pub(crate) fn trial_depth(&self, open: &Candidates, solution: &Grid) -> u8 {
        if open.is_empty() {
            return 0;
        }
        // A hard puzzle has about 256 trials, so half of a wider vector would be idle and still fill the cache.
        self.simd.at_most_256_bits().run(DepthSearch(Numbered::new(open, solution)))
    }

    /// The true placements and removals after which singles fill the grid. The arguments are as for
    /// [`trial_depth`](Self::trial_depth).
    pub(crate) fn backdoors(&self, open: &Candidates, solution: &Grid) -> Vec<Literal> {
        self.simd.run(BackdoorSearch(Numbered::new(open, solution)))
    }
}

/// A position's sets, with the false candidates numbered first. Their trials fail soonest, so the first block of trials
/// does most of the work.
struct Numbered {
    sets: Sets,
    first_true: usize,
}

impl Numbered {
    fn new(open: &Candidates, solution: &Grid) -> Self {
        let false_ones = *open - solution.allowed();
        Self { sets: Sets::new(&false_ones, &(*open - false_ones)), first_true: false_ones.len() }
    }
}

struct BackdoorSearch(Numbered);

impl Task for BackdoorSearch {
    type Output = Vec<Literal>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<Literal> {
        let Numbered { sets, first_true } = self.0;
        let literal = |number: usize| {
            let candidate = sets.candidates[number];
            if number >= first_true { Literal::Place(candidate) } else { Literal::Remove(candidate) }
        };
        Trials::<S::u32s>::new(simd, &sets, |number| number >= first_true)
            .that_finish(&sets)
            .into_iter()
            .map(literal)
            .collect()
    }
}

/// A false candidate whose trial removes much is likely to fail, and a true one whose trial removes much is worth placing.
/// So a set promises more the greater both counts are, and the fewer members it has.
fn most_promising_first<'a>(sets: &'a Sets, removal_counts: &[u32], first_true: usize) -> Vec<&'a [u16]> {
    let promise = |members: &[u16]| {
        let (mut least_of_false, mut of_true) = (u32::MAX, 0);
        for number in members.iter().map(|&member| usize::from(member)) {
            match removal_counts[number] {
                count if number >= first_true => of_true = count,
                0 => {}
                count => least_of_false = least_of_false.min(count),
            }
        }
        u64::from(least_of_false) * u64::from(of_true) / (members.len() as u64 + 1)
    };
    let mut order = Vec::from_iter(sets.iter());
    order.sort_by_cached_key(|members| Reverse(promise(members)));
    order
}

struct DepthSearch(Numbered);

impl Task for DepthSearch {
    type Output = u8;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> u8 {
        let Numbered { sets, first_true } = self.0;
        let mut position = Trials::<S::u32s>::new(simd, &sets, |_| true);
        if position.remove_failures(&sets) == Remainder::Solution {
            return 1;
        }
        loop {
            let (mut is_tried, mut has_removed) = (vec![false; first_true], false);
            // Clearing a set of its false members places a digit, and a few digits are usually enough. So the candidates
            // are taken set by set.
            for members in most_promising_first(&sets, &position.removal_counts(), first_true) {
                let members = members.iter().map(|&member| usize::from(member));
                let mut has_removed_here = false;
                for number in members.clone() {
                    if number >= first_true || is_tried[number] || !position.is_running(number) {
                        continue;
                    }
                    is_tried[number] = true;
                    // To place a candidate is to remove the others of a set.
                    let mut supposed = position.clone();
                    for other in members.clone().filter(|&other| other != number) {
                        supposed.remove(other);
                    }
                    if supposed.remove_failures(&sets) == Remainder::Contradiction {
                        position.remove(number);
                        has_removed_here = true;
                    }
                }
                if has_removed_here && position.remove_failures(&sets) == Remainder::Solution {
                    return 2;
                }
                has_removed |= has_removed_here;
            }
            if !has_removed {
                return 3;
            }
        }
    }
}
