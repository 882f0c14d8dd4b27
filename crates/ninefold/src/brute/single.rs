//! Searches one position depth first, with one digit in each lane.
//!
//! ```text
//!           lane 0    lane 1          lane 7    lane 8    lanes 9 to 15
//!         +---------+---------+     +---------+---------+---------------+
//!  band 1 | digit 1 | digit 2 | ... | digit 8 | digit 9 |     zeros     |
//!  band 2 |    "    |    "    |     |    "    |    "    |       "       |
//!  band 3 |    "    |    "    |     |    "    |    "    |       "       |
//!         +---------+---------+     +---------+---------+---------------+
//! ```
//!
//! Only AVX-512 has sixteen lanes. Elsewhere a band is a vector of eight and a plain integer for the ninth digit, which
//! costs less than a second vector. That has no bearing on what a sweep finds, so the search takes the same course on
//! every processor.

use fearless_simd::{SimdBase, u32x8, u32x16};

use super::guess::{self, MAX_GUESSES};
use super::node::Node;
use super::rules::{SweepOutcome, Words, apply_cell_rules, apply_digit_rules, sweep_outcome};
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
            let (SweepOutcome { dead, solved, stuck }, pairs) = sweep(simd, &mut node);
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

/// Applies the rules once to `node`. Returns the outcome, of which only the lowest bit counts, and by band the cells
/// with two candidates.
#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, node: &mut Node) -> (SweepOutcome, [u32; 3]) {
    if const { S::u32s::LEN == 16 } {
        sweep_with::<u32x16<S>>(simd, node)
    } else {
        sweep_with::<u32x8<S>>(simd, node)
    }
}

/// The lanes that hold a digit, one bit each. The others are padding, which has no places and needs none.
const DIGIT_LANES: u32 = 0o777;

#[inline(always)]
fn sweep_with<V: Vector + Words>(simd: V::Simd, node: &mut Node) -> (SweepOutcome, [u32; 3]) {
    let ([a, b, c], was_open @ [x, y, z]) = (&mut node.places, node.open);
    let digits = apply_digit_rules(
        [V::load(simd, a), V::load(simd, b), V::load(simd, c)],
        [V::splat(simd, x), V::splat(simd, y), V::splat(simd, z)],
    );
    let is_ninth_apart = V::LEN == 8;
    let ninth =
        if is_ninth_apart { apply_digit_rules([a[8], b[8], c[8]], was_open) } else { Default::default() };
    let is_unplaceable =
        (digits[0].places.zero_lanes() & DIGIT_LANES != 0) | (is_ninth_apart && ninth[0].places == 0);
    let bands @ [a, b, c] = [
        apply_cell_rules(digits[0], ninth[0], x, a),
        apply_cell_rules(digits[1], ninth[1], y, b),
        apply_cell_rules(digits[2], ninth[2], z, c),
    ];
    node.open = [a.open, b.open, c.open];
    (sweep_outcome(was_open, bands, is_unplaceable), [a.pairs, b.pairs, c.pairs])
}
