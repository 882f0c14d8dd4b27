//! Singles and locked candidates, as shifts and masks with no branch.
//!
//! A sweep is [`narrow`] for each digit, [`settle`] for each band, and [`judge`]. Only the counting of a
//! cell's digits needs to know what the lanes hold.

use super::node::BAND;
use super::vector::Vector;

/// The first row of a band.
const ROW: u32 = 0o000_000_777;
/// The first cell of each row. Multiplying by it repeats a pattern in all three.
const ROW_STARTS: u32 = 0o001_001_001;
/// The first cell of each triad.
const TRIAD_STARTS: u32 = 0o111_111_111;

/// What differs from one lane to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LanesHold {
    Nodes,
    Digits,
}

/// What the rules for one digit leave of it, by band.
pub(super) struct Narrowed<V> {
    pub(super) places: [V; 3],
    /// The places that are the only one in their row. A digit that is alone in a box or a column is soon
    /// alone in its row too, through locked candidates.
    pub(super) singles: [V; 3],
    /// The lanes in which the digit cannot be in every row and box.
    pub(super) homeless: u32,
}

/// Where a sweep leaves each lane: one bit for each, in one of these at most. The others are worth another
/// sweep.
pub(super) struct Verdict {
    pub(super) dead: u32,
    pub(super) solved: u32,
    /// No cell was filled. Another sweep might still remove a candidate, but a guess is quicker than finding
    /// out.
    pub(super) stuck: u32,
}

/// Applies every rule that concerns one digit alone.
#[inline(always)]
pub(super) fn narrow<V: Vector>([a, b, c]: [V; 3], open: [V; 3]) -> Narrowed<V> {
    let places =
        [clear_filled_rows(a, open[0]), clear_filled_rows(b, open[1]), clear_filled_rows(c, open[2])];
    let places @ [a, b, c] = lock_columns(lock_rows(places));
    // A band with no permutation loses all its places, and then so do the other two.
    Narrowed {
        places,
        singles: [alone_in_row(a), alone_in_row(b), alone_in_row(c)],
        homeless: a.zero_lanes(),
    }
}

/// What the rules for cells find in one band.
#[derive(Clone, Copy)]
pub(super) struct Settled<V> {
    pub(super) open: V,
    /// The cells with exactly two candidates.
    pub(super) pairs: V,
    /// The cells that show that there is no solution.
    broken: V,
}

/// Gives each digit's `singles` their cells, and counts the candidates of every cell in the band.
#[inline(always)]
pub(super) fn settle<V: Vector>(
    places: &mut [V],
    singles: &[V],
    was_open: V,
    lanes: LanesHold,
) -> Settled<V> {
    let Tally { once: taken, twice: contested, .. } = Tally::of(singles, lanes);
    for (places, &single) in places.iter_mut().zip(singles) {
        *places = *places & !taken | single;
    }
    let Tally { once, twice, thrice } = Tally::of(places, lanes);
    // An open cell needs a candidate, and the digit of a filled one must by now be alone in its row.
    let broken = contested | V::splat(BAND) & !(was_open & once | taken);
    Settled { open: twice, pairs: twice & !thrice, broken }
}

/// Judges a sweep by what it found in each band.
#[inline(always)]
pub(super) fn judge<V: Vector>(was_open: [V; 3], [a, b, c]: [Settled<V>; 3], homeless: u32) -> Verdict {
    let alive = (a.broken | b.broken | c.broken).zero_lanes() & !homeless;
    // Only a node that was full before the sweep has had all of its digits checked by it.
    let full = (was_open[0] | was_open[1] | was_open[2]).zero_lanes();
    let filled = was_open[0] & !a.open | was_open[1] & !b.open | was_open[2] & !c.open;
    Verdict { dead: !alive, solved: alive & full, stuck: alive & !full & filled.zero_lanes() }
}

/// The cells that at least one, two and three digits have.
#[derive(Clone, Copy)]
struct Tally<V> {
    once: V,
    twice: V,
    thrice: V,
}

impl<V: Vector> Tally<V> {
    /// Counts over all the digits of a node. If they lie side by side, every lane gets the total.
    #[inline(always)]
    fn of(digits: &[V], lanes: LanesHold) -> Self {
        let none = V::splat(0);
        let mut tally = Self { once: none, twice: none, thrice: none };
        for &once in digits {
            tally = tally.plus(Self { once, twice: none, thrice: none });
        }
        if lanes == LanesHold::Digits {
            for step in 0..V::LANES.ilog2() {
                let (Self { once, twice, thrice }, by) = (tally, 1 << step);
                tally = tally.plus(Self {
                    once: once.swap_lanes(by),
                    twice: twice.swap_lanes(by),
                    thrice: thrice.swap_lanes(by),
                });
            }
        }
        tally
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | self.once & other.once,
            thrice: self.thrice | other.thrice | self.twice & other.once | self.once & other.twice,
        }
    }
}

/// A digit that fills a cell leaves the open cells of that row. Locked candidates then clear its box and
/// column.
#[inline(always)]
fn clear_filled_rows<V: Vector>(places: V, open: V) -> V {
    let filled = places & !open;
    // Adding eight ones to a row's first eight bits carries into the ninth unless they are all clear.
    let first_eight = V::splat(0o377 * ROW_STARTS);
    let row_ends = ((filled & first_eight).wrapping_add(first_eight) | filled) & V::splat(0o400 * ROW_STARTS);
    let rows = (row_ends << 1).wrapping_sub(row_ends >> 8);
    places & !(rows & open)
}

/// The places with no other in their row. An empty row spoils the next, but by then the node has no solution.
#[inline(always)]
fn alone_in_row<V: Vector>(places: V) -> V {
    let all_but_first = places & places.wrapping_sub(V::splat(ROW_STARTS));
    // A row with anything left is at least 2, and so carries into the first bit of the next, which is clear.
    let carries = all_but_first.wrapping_add(V::splat(0o776 * ROW_STARTS)) & V::splat(ROW_STARTS << 9);
    places & !carries.wrapping_sub(carries >> 9)
}

/// Within a band, a digit pairs off the three rows with the three boxes. A triad that is part of no such
/// pairing loses the digit. This covers pointing and claiming.
#[inline(always)]
fn lock_rows<V: Vector>([a, b, c]: [V; 3]) -> [V; 3] {
    // Each band shrinks to one bit of every triad, so all three fit in a word.
    let starts = V::splat(TRIAD_STARTS);
    let occupied = (a | a >> 1 | a >> 2) & starts
        | (b << 1 | b | b >> 1) & starts << 1
        | (c << 2 | c << 1 | c) & starts << 2;
    let kept = in_permutations::<V, 3>(occupied);
    [a & fill_triads(kept & starts), b & fill_triads(kept >> 1 & starts), c & fill_triads(kept >> 2 & starts)]
}

#[inline(always)]
fn fill_triads<V: Vector>(starts: V) -> V {
    (starts << 3).wrapping_sub(starts)
}

/// The same for columns: within a stack, a digit pairs off the three bands with the three columns.
#[inline(always)]
fn lock_columns<V: Vector>([a, b, c]: [V; 3]) -> [V; 3] {
    // Each band shrinks to one row, so all three fit in a word.
    let row = V::splat(ROW);
    let occupied =
        (a | a >> 9 | a >> 18) & row | (b << 9 | b | b >> 9) & row << 9 | (c << 18 | c << 9 | c) & row << 18;
    let kept = in_permutations::<V, 1>(occupied);
    let (x, y, z) = (kept & row, kept & row << 9, kept & row << 18);
    [a & (x | x << 9 | x << 18), b & (y >> 9 | y | y << 9), c & (z >> 18 | z >> 9 | z)]
}

/// Reads a word as three 3x3 matrices, with rows 9 bits apart and columns `STEP` apart, and returns the
/// positions that the other two rows and columns would complete to a permutation:
///
/// ```text
///   x . .        x . .
///   . 1 .   or   . . 1
///   . . 1        . 1 .
/// ```
#[inline(always)]
fn in_permutations<V: Vector, const STEP: u32>(entries: V) -> V {
    let beside = next_column::<V, STEP>(entries);
    let diagonals = entries & next_row(beside) | beside & next_row(entries);
    next_row(next_column::<V, STEP>(diagonals))
}

/// Gives each entry the value of the one below it, wrapping round.
#[inline(always)]
fn next_row<V: Vector>(entries: V) -> V {
    (entries >> 9 | entries << 18) & V::splat(BAND)
}

/// Gives each entry the value of the one to its right, wrapping round.
#[inline(always)]
fn next_column<V: Vector, const STEP: u32>(entries: V) -> V {
    let last = if STEP == 1 { 0o444_444_444 } else { 0o700_700_700 };
    entries >> STEP & V::splat(BAND & !last) | entries << (2 * STEP) & V::splat(last)
}
