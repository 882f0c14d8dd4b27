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

use super::node::Node;
use super::rules::{LanesHold, Verdict, judge, narrow, settle};
use super::vector::{MAX_LANES, Task, Vector};
use super::{PATIENCE, Solutions, guess};

/// Finds the solutions of `root`, unless that takes too many guesses.
pub(super) struct Single<'a> {
    pub(super) root: &'a Node,
    /// Room for the opposites of the guesses made so far.
    pub(super) waiting: &'a mut Vec<Node>,
}

impl Task for Single<'_> {
    type Output = Option<Solutions>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Option<Solutions> {
        let Self { root, waiting } = self;
        waiting.clear();
        let (mut node, mut found, mut patience) = (*root, Solutions::None, PATIENCE);
        loop {
            let (Verdict { dead, solved, stuck }, pairs) = sweep::<V>(&mut node);
            if stuck & 1 != 0 {
                patience = patience.checked_sub(1)?;
                let guess = guess::choose(&node, pairs);
                waiting.push_mut(node).deny(guess, pairs);
                node.assume(guess);
            } else if (dead | solved) & 1 != 0 {
                if solved & 1 != 0 {
                    found = found.and(node.solution());
                }
                match waiting.pop() {
                    Some(next) if found.count() < 2 => node = next,
                    _ => return Some(found),
                }
            }
        }
    }
}

/// The most vectors that nine digits take.
const MAX_GROUPS: usize = 3;

/// Applies the rules once. The verdict is that of the first lane. Also returns the cells with two candidates.
#[inline(always)]
pub(super) fn sweep<V: Vector>(node: &mut Node) -> (Verdict, [u32; 3]) {
    let groups = 9_usize.div_ceil(V::LANES);
    let was_open = [V::splat(node.open[0]), V::splat(node.open[1]), V::splat(node.open[2])];
    let mut places = [[V::splat(0); MAX_GROUPS]; 3];
    let (mut singles, mut homeless) = (places, 0);
    for group in 0..groups {
        let ([a, b, c], first) = (&node.places, group * V::LANES);
        let narrowed = narrow([V::load(&a[first..]), V::load(&b[first..]), V::load(&c[first..])], was_open);
        for band in 0..3 {
            (places[band][group], singles[band][group]) = (narrowed.places[band], narrowed.singles[band]);
        }
        homeless |= narrowed.homeless << first;
    }
    let ([a, b, c], [x, y, z]) = (&mut places, &singles);
    let bands = [
        settle(&mut a[..groups], &x[..groups], was_open[0], LanesHold::Digits),
        settle(&mut b[..groups], &y[..groups], was_open[1], LanesHold::Digits),
        settle(&mut c[..groups], &z[..groups], was_open[2], LanesHold::Digits),
    ];
    let mut pairs = [0; 3];
    for band in 0..3 {
        for (group, places) in places[band][..groups].iter().enumerate() {
            places.store(&mut node.places[band][group * V::LANES..]);
        }
        (node.open[band], pairs[band]) = (first_lane(bands[band].open), first_lane(bands[band].pairs));
    }
    // The padding is always homeless.
    (judge(was_open, bands, u32::from(homeless & 0o777 != 0)), pairs)
}

#[inline(always)]
fn first_lane<V: Vector>(vector: V) -> u32 {
    let mut lanes = [0; MAX_LANES];
    vector.store(&mut lanes);
    lanes[0]
}
