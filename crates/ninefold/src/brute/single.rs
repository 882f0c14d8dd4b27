//! Searches one position depth first, with one digit in each lane.
//!
//! ```text
//!           lane 0    lane 1          lane 8    lanes 9 to 15
//!         +---------+---------+     +---------+---------------+
//!  band 1 | digit 1 | digit 2 | ... | digit 9 |     zeros     |   one vector of 16, two of 8 or three of 4
//!  band 2 |    "    |    "    |     |    "    |       "       |
//!  band 3 |    "    |    "    |     |    "    |       "       |
//!         +---------+---------+     +---------+---------------+
//! ```
//!
//! The number of lanes has no bearing on what a sweep finds, so the search takes the same course on every
//! processor.

use super::guess::{self, MAX_GUESSES};
use super::node::Node;
use super::rules::{SweepOutcome, apply_cell_rules, apply_digit_rules, sweep_outcome};
use super::solutions::Solutions;
use super::vector::{Simd, Task, Vector};

/// Finds the solutions of `root`, unless that takes too many guesses.
pub(super) struct SingleSearch<'a> {
    pub(super) root: &'a Node,
    /// Room for the stack of untried branches: for each guess so far, the node in which it is false.
    pub(super) untried: &'a mut Vec<Node>,
}

impl Task for SingleSearch<'_> {
    type Output = Option<Solutions>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Option<Solutions> {
        let Self { root, untried } = self;
        untried.clear();
        let (mut node, mut found, mut guesses_left) = (*root, Solutions::None, MAX_GUESSES);
        loop {
            // There is only one node, and its outcome is in the lowest bit. If none of the three is set, sweep again.
            let (SweepOutcome { dead, solved, stuck }, pairs) = sweep::<S::u32s>(simd, &mut node);
            if stuck & 1 != 0 {
                // Go on with a guess, and stack the branch in which it is false.
                guesses_left = guesses_left.checked_sub(1)?;
                let guess = guess::choose(&node, pairs);
                let mut opposite = node;
                opposite.deny(guess, pairs);
                untried.push(opposite);
                node.assume(guess);
            } else if (dead | solved) & 1 != 0 {
                // This branch has ended. Go back to the latest untried one, unless two solutions are known.
                if solved & 1 != 0 {
                    found = found.and(node.solution());
                }
                match untried.pop() {
                    Some(next) if found.count() < 2 => node = next,
                    _ => return Some(found),
                }
            }
        }
    }
}

/// The nine digits are cut into groups that each fill one vector. The narrowest vectors, of four lanes, make three.
const MAX_GROUPS: usize = 3;

/// The lanes that hold a digit, one bit each. The others are padding.
const DIGIT_LANES: u32 = 0o777;

/// Applies the rules once to `node`. Returns the outcome, of which only the lowest bit counts, and by band the cells
/// with two candidates.
#[inline(always)]
pub(super) fn sweep<V: Vector>(simd: V::Simd, node: &mut Node) -> (SweepOutcome, [u32; 3]) {
    let groups = 9_usize.div_ceil(V::LEN);
    let was_open = [V::splat(simd, node.open[0]), V::splat(simd, node.open[1]), V::splat(simd, node.open[2])];
    let mut places = [[V::splat(simd, 0); MAX_GROUPS]; 3];
    let (mut singles, mut unplaceable) = (places, 0);

    // The rules for one digit, applied to a vector of digits at a time.
    for group in 0..groups {
        let ([a, b, c], first) = (&node.places, group * V::LEN);
        let narrowed = apply_digit_rules(
            [V::load(simd, &a[first..]), V::load(simd, &b[first..]), V::load(simd, &c[first..])],
            was_open,
        );
        for band in 0..3 {
            (places[band][group], singles[band][group]) = (narrowed.places[band], narrowed.singles[band]);
        }
        unplaceable |= narrowed.unplaceable << first;
    }

    // The rules for cells, which count across the lanes.
    let ([a, b, c], [x, y, z]) = (&mut places, &singles);
    let bands = [
        apply_cell_rules(&mut a[..groups], &x[..groups], was_open[0]),
        apply_cell_rules(&mut b[..groups], &y[..groups], was_open[1]),
        apply_cell_rules(&mut c[..groups], &z[..groups], was_open[2]),
    ];

    // Write the results back. Every lane has the same open cells and pairs, so the first will do.
    let mut pairs = [0; 3];
    for band in 0..3 {
        for (group, places) in places[band][..groups].iter().enumerate() {
            places.store(&mut node.places[band][group * V::LEN..]);
        }
        (node.open[band], pairs[band]) = (bands[band].open[0], bands[band].pairs[0]);
    }
    // The lanes of padding have no places at all, and must not count as digits that cannot be placed.
    (sweep_outcome(was_open, bands, u32::from(unplaceable & DIGIT_LANES != 0)), pairs)
}
