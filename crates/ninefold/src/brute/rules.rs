//! Singles and locked candidates, for one position, as shifts and masks with no branch. `node.rs` draws a word's layout.
//!
//! A *sweep* applies the rules once to a whole node, in three stages:
//!
//! 1. [`apply_digit_rules`] looks at one digit at a time. It removes places by filled cells and locked candidates, and
//!    notes the hidden singles.
//! 2. [`apply_cell_rules`] looks at all the digits of one band. It places those singles and counts each cell's
//!    candidates.
//! 3. [`sweep_outcome`] tells whether the node is dead, solved, stuck, or worth another sweep.
//!
//! The digits lie side by side in a vector, but for the ninth if that has no room. `single.rs` has a drawing.

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

use fearless_simd::{Simd, u32x8, u32x16};

use super::node::BAND;
use super::vector::Vector;

/// The first row of a band.
const ROW: u32 = 0o000_000_777;
/// The first cell of each row. Multiplying by it repeats a pattern in all three.
const ROW_STARTS: u32 = 0o001_001_001;
/// The first cell of each triad.
const TRIAD_STARTS: u32 = 0o111_111_111;

/// The word of one digit, or a vector of the words of several.
pub(super) trait Words:
    Copy
    + BitAnd<Output = Self>
    + BitAnd<u32, Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Add<u32, Output = Self>
    + Sub<Output = Self>
{
}

impl Words for u32 {}
impl<S: Simd> Words for u32x8<S> {}
impl<S: Simd> Words for u32x16<S> {}

/// What the rules for one digit leave of it in one band.
#[derive(Clone, Copy, Default)]
pub(super) struct AfterDigitRules<V> {
    pub(super) places: V,
    /// The places that are the only one in their row. A digit that is alone in a box or a column is soon
    /// alone in its row too, through locked candidates.
    singles: V,
}

/// How a sweep ended. Each field has one bit for each lane, and a lane is in at most one of them. A lane that is in
/// none is worth another sweep.
pub(super) struct SweepOutcome {
    /// The position has no solution.
    pub(super) dead: u32,
    /// The position is a valid full grid.
    pub(super) solved: u32,
    /// No cell was filled. Another sweep might still remove a candidate, but a guess is quicker than finding
    /// out.
    pub(super) stuck: u32,
}

/// Applies every rule that concerns one digit alone, to its places in the three bands.
///
/// If the digit cannot be placed in some band, it loses all its places there, and so those of the other two bands too.
#[inline(always)]
pub(super) fn apply_digit_rules<V: Words>([a, b, c]: [V; 3], open: [V; 3]) -> [AfterDigitRules<V>; 3] {
    let places =
        [clear_filled_rows(a, open[0]), clear_filled_rows(b, open[1]), clear_filled_rows(c, open[2])];
    let [a, b, c] = lock_columns(lock_rows(places));
    [
        AfterDigitRules { places: a, singles: alone_in_row(a) },
        AfterDigitRules { places: b, singles: alone_in_row(b) },
        AfterDigitRules { places: c, singles: alone_in_row(c) },
    ]
}

/// What the rules for cells find in one band.
#[derive(Clone, Copy)]
pub(super) struct AfterCellRules {
    /// The cells with two or more candidates.
    pub(super) open: u32,
    /// The cells with exactly two candidates.
    pub(super) pairs: u32,
    /// The cells that show that there is no solution.
    broken: u32,
}

/// Gives the singles their cells, writes what is left of each digit to `places`, and counts the candidates of every cell
/// in the band. `ninth` must be empty if that digit is among the `digits`.
#[inline(always)]
pub(super) fn apply_cell_rules<V: Vector>(
    digits: AfterDigitRules<V>,
    ninth: AfterDigitRules<u32>,
    was_open: u32,
    places: &mut [u32],
) -> AfterCellRules {
    // A cell in which some digit is a hidden single loses all other digits. Two singles in one cell are a
    // contradiction.
    let Tally { once: taken, twice: contested, .. } = Tally::of(digits.singles, ninth.singles);
    let (digits, ninth) = (digits.places & !taken | digits.singles, ninth.places & !taken[0] | ninth.singles);
    // A vector that holds the ninth digit overwrites this word.
    places[8] = ninth;
    digits.store(places);
    // Count what is left. A naked single needs no rule: a cell with one candidate simply stops being open.
    let Tally { once, twice, thrice } = Tally::of(digits, ninth);
    // An open cell needs a candidate, and the digit of a filled one must by now be alone in its row.
    let broken = contested | !(once & was_open | taken) & BAND;
    // Every lane has the same counts, so the first will do.
    AfterCellRules { open: twice[0], pairs: (twice & !thrice)[0], broken: broken[0] }
}

/// The outcome of a sweep, in the lowest bit, from what it found in each band and whether some digit `is_unplaceable`.
#[inline(always)]
pub(super) fn sweep_outcome(
    was_open: [u32; 3],
    [a, b, c]: [AfterCellRules; 3],
    is_unplaceable: bool,
) -> SweepOutcome {
    let alive = u32::from(a.broken | b.broken | c.broken == 0) & u32::from(!is_unplaceable);
    // Only a node that was full before the sweep has had all of its digits checked by it.
    let full = u32::from(was_open[0] | was_open[1] | was_open[2] == 0);
    let filled = was_open[0] & !a.open | was_open[1] & !b.open | was_open[2] & !c.open;
    SweepOutcome { dead: alive ^ 1, solved: alive & full, stuck: alive & !full & u32::from(filled == 0) }
}

/// The cells in which at least one, at least two and at least three digits are candidates.
#[derive(Clone, Copy)]
struct Tally<V> {
    once: V,
    twice: V,
    thrice: V,
}

impl<V: Vector> Tally<V> {
    /// Counts over all nine digits. Every lane gets the total.
    #[inline(always)]
    fn of(digits: V, ninth: u32) -> Self {
        let none = V::splat(digits.token(), 0);
        // Each step doubles the number of lanes that a lane has counted.
        let mut tally = Self { once: digits, twice: none, thrice: none };
        if V::LEN == 16 {
            tally = tally.plus(tally.of_lanes_away::<8>());
        }
        tally = tally.plus(tally.of_lanes_away::<4>());
        tally = tally.plus(tally.of_lanes_away::<2>());
        tally = tally.plus(tally.of_lanes_away::<1>());
        tally.plus(Self { once: none | ninth, twice: none, thrice: none })
    }

    #[inline(always)]
    fn of_lanes_away<const DISTANCE: usize>(self) -> Self {
        Self {
            once: self.once.rotated::<DISTANCE>(),
            twice: self.twice.rotated::<DISTANCE>(),
            thrice: self.thrice.rotated::<DISTANCE>(),
        }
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
fn clear_filled_rows<V: Words>(places: V, open: V) -> V {
    let filled = places & !open;
    // Set the last bit of each row that has a filled cell. Adding eight ones to a row's first eight bits carries into
    // the ninth unless they are all clear.
    let first_eight = 0o377 * ROW_STARTS;
    let row_ends = (((filled & first_eight) + first_eight) | filled) & (0o400 * ROW_STARTS);
    // Widen each such bit to its whole row: 0o1000 - 0o001 is 0o777.
    let rows = (row_ends << 1) - (row_ends >> 8);
    places & !(rows & open)
}

/// The places that are the only one in their row.
///
/// An empty row borrows from the next one and spoils its result. That does no harm, since such a node has no solution.
#[inline(always)]
fn alone_in_row<V: Words>(places: V) -> V {
    // Subtracting 1 from each row clears its first place, as `x & (x - 1)` does for a whole word. The bit past the
    // band is there for an empty last row to borrow.
    let all_but_first = places & (places + ((1 << 27) - ROW_STARTS));
    // A row with a second place is now worth at least 2, so adding 0o776 makes it carry into the first bit of the next
    // row, which is clear otherwise.
    let carries = (all_but_first + 0o776 * ROW_STARTS) & (ROW_STARTS << 9);
    // Widen each carry to the whole row that it came from, and drop those rows.
    places & !(carries - (carries >> 9))
}

/// Locked candidates between rows and boxes, both pointing and claiming.
///
/// Within a band, a digit stands once in each row and once in each box. So of the band's 3x3 triads it uses three, no
/// two in the same row or box: a permutation. A triad loses the digit if it is in no permutation of triads that all
/// still have a place for it.
#[inline(always)]
fn lock_rows<V: Words>([a, b, c]: [V; 3]) -> [V; 3] {
    // Note which triads have a place. The first band uses the first bit of each triad for that, the second band the
    // second, and the third band the third, so all three fit in one word.
    let starts = TRIAD_STARTS;
    let occupied = (a | a >> 1 | a >> 2) & starts
        | (b << 1 | b | b >> 1) & starts << 1
        | (c << 2 | c << 1 | c) & starts << 2;
    let kept = in_permutations::<V, 3>(occupied);
    [a & fill_triads(kept & starts), b & fill_triads(kept >> 1 & starts), c & fill_triads(kept >> 2 & starts)]
}

/// Widens the first bit of each triad to all its three bits.
#[inline(always)]
fn fill_triads<V: Words>(starts: V) -> V {
    (starts << 3) - starts
}

/// Locked candidates between columns and boxes. Within a stack, a digit pairs off the three bands with the three
/// columns, just as in [`lock_rows`] it pairs off rows with boxes.
#[inline(always)]
fn lock_columns<V: Words>([a, b, c]: [V; 3]) -> [V; 3] {
    // Note which columns of each band have a place. Each band shrinks to one row, so all three fit in one word.
    let row = ROW;
    let occupied =
        (a | a >> 9 | a >> 18) & row | (b << 9 | b | b >> 9) & row << 9 | (c << 18 | c << 9 | c) & row << 18;
    let kept = in_permutations::<V, 1>(occupied);
    // Copy each band's row of kept columns back to all three of its rows.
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
fn in_permutations<V: Words, const STEP: u32>(entries: V) -> V {
    // Mark the top left corner of each 2x2 block, wrapping round, that has one of its two diagonals set.
    let beside = next_column::<V, STEP>(entries);
    let diagonals = entries & next_row(beside) | beside & next_row(entries);
    // The block that completes an entry begins one row down and one column to the right of it.
    next_row(next_column::<V, STEP>(diagonals))
}

/// Gives each entry the value of the one below it, wrapping round.
#[inline(always)]
fn next_row<V: Words>(entries: V) -> V {
    (entries >> 9 | entries << 18) & BAND
}

/// Gives each entry the value of the one to its right, wrapping round.
#[inline(always)]
fn next_column<V: Words, const STEP: u32>(entries: V) -> V {
    let last = if STEP == 1 { 0o444_444_444 } else { 0o700_700_700 };
    entries >> STEP & (BAND & !last) | entries << (2 * STEP) & last
}
