//! Picks out the few sets that may be a truth of a [subset](super::subsets).
//!
//! A nested net looks for subsets many thousands of times, each time among dozens of sets that have changed. Nearly none
//! of them is a truth, and a plain search takes several unpredictable branches to say so. The sieve takes none.
//!
//! The two truths of a pair are *twins*: two-way sets of one kind with the same mask, which share a house, or for an
//! X-Wing a digit. The low eight bits of a two-way mask tell it from all others, so they serve as its *key*, and a few
//! vector instructions compare one key with all 81 of its kind. The truth of Locked Candidates is *confined*: its mask
//! alone shows that all its options lie in one other house. It is picked if that house has more.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use super::masks::{
    ACROSS, BOX, CELL, COLUMN, DOWN, PADDED_SETS, ROW, SETS, SETS_OF_A_KIND, SetId, SetMasks, has_two_to,
    sets_of,
};
use crate::board::{Cell, Cells};

/// What stands for a key where a set has three options. No two-way mask has it.
const NO_TWIN: u8 = u8::MAX;

/// Some sets of one kind.
#[derive(Clone, Copy)]
pub(super) struct Twins {
    /// The number of the kind's first set.
    first: usize,
    /// A kind has as many sets as the grid has cells, so [`Cells`] serves to hold them.
    members: Cells,
}

impl Twins {
    pub(super) const fn is_empty(self) -> bool {
        self.members.is_empty()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = SetId> {
        self.members.iter().map(move |member| SetId::at(self.first + member.index()))
    }
}

/// For each set, the others of its kind that could be its twins. A kind of house is laid out as a grid, with a row for
/// each house and a column for each digit.
static MATES: [Cells; SETS] = {
    let mut mates = [Cells::NONE; SETS];
    let mut set = 0;
    while set < SETS {
        let own = Cell::at(set % SETS_OF_A_KIND);
        let (row, column) = (own.row().cells().bits(), own.column().cells().bits());
        let bits = match set / SETS_OF_A_KIND {
            CELL => row | column | own.block().cells().bits(),
            BOX => row,
            _ => row | column,
        };
        mates[set] = Cells::from_bits(bits).without(own);
        set += 1;
    }
    mates
};

/// For each mask and each kind of set, the kind to which it is confined; or its own, if there is none.
static CONFINED_TO: [[u8; 4]; 512] = {
    let mut kinds = [[0; 4]; 512];
    let mut mask = 1_u16;
    while mask < 512 {
        let first = mask.trailing_zeros();
        let (is_across, is_down) =
            (mask & !(ACROSS << (first / 3 * 3)) == 0, mask & !(DOWN << (first % 3)) == 0);
        kinds[mask as usize] = match (is_across, is_down) {
            (true, _) => [CELL as u8, ROW as u8, BOX as u8, BOX as u8],
            (false, true) => [CELL as u8, COLUMN as u8, ROW as u8, COLUMN as u8],
            (false, false) => [CELL as u8, BOX as u8, ROW as u8, COLUMN as u8],
        };
        mask += 1;
    }
    kinds
};

/// Visits in order each set that has changed since `scanned` and may be a truth, with its twins.
#[inline]
pub(super) fn for_each_suspect(masks: &SetMasks, scanned: &SetMasks, mut visit: impl FnMut(SetId, Twins)) {
    dispatch!(Level::new(), simd => sift(simd, masks.all(), scanned.all(), &mut visit));
}

#[inline(always)]
fn sift<S: Simd>(
    simd: S,
    masks: &[u16; PADDED_SETS],
    scanned: &[u16; PADDED_SETS],
    visit: &mut impl FnMut(SetId, Twins),
) {
    // A set's probe is the key to look for, or 0 if it has not changed or is of the wrong size to be a truth. The
    // compiler makes vector instructions of this loop.
    let (mut keys, mut probes) = ([0; PADDED_SETS], [0; PADDED_SETS]);
    for at in 0..PADDED_SETS {
        let mask = masks[at];
        let is = |full: u16| mask == full;
        let is_confined =
            is(ACROSS) | is(ACROSS << 3) | is(ACROSS << 6) | is(DOWN) | is(DOWN << 1) | is(DOWN << 2);
        keys[at] = if has_two_to(2, mask) { mask as u8 } else { 0 };
        let probe = if is_confined { NO_TWIN } else { keys[at] };
        probes[at] = if mask == scanned[at] { 0 } else { probe };
    }

    sift_kind::<S, CELL>(simd, masks, &keys, &probes, visit);
    sift_kind::<S, BOX>(simd, masks, &keys, &probes, visit);
    sift_kind::<S, ROW>(simd, masks, &keys, &probes, visit);
    sift_kind::<S, COLUMN>(simd, masks, &keys, &probes, visit);
}

#[inline(always)]
fn sift_kind<S: Simd, const KIND: usize>(
    simd: S,
    masks: &[u16; PADDED_SETS],
    keys: &[u8; PADDED_SETS],
    probes: &[u8; PADDED_SETS],
    visit: &mut impl FnMut(SetId, Twins),
) {
    let first = SETS_OF_A_KIND * KIND;
    let keys = KindBytes::load(simd, &keys[first..]);
    for member in !KindBytes::load(simd, &probes[first..]).equal_to(0) {
        let at = first + member.index();
        let (set, mask) = (SetId::at(at), masks[at]);
        let twins = Twins { first, members: keys.equal_to(probes[at]) & MATES[at] };
        let link_kind = usize::from(CONFINED_TO[usize::from(mask) % 512][KIND]);
        let link = sets_of(set.member(mask.trailing_zeros() as usize))[link_kind % 4];
        let is_locked = KIND != CELL && masks[link.index()].count_ones() > mask.count_ones();
        if !twins.is_empty() | is_locked {
            visit(set, twins);
        }
    }
}

/// A byte for each set of one kind, and a few more that fill the last vector.
struct KindBytes<S: Simd>([u8x32<S>; 3]);

impl<S: Simd> KindBytes<S> {
    #[inline(always)]
    fn load(simd: S, bytes: &[u8]) -> Self {
        Self([
            u8x32::from_slice(simd, &bytes[..32]),
            u8x32::from_slice(simd, &bytes[32..64]),
            u8x32::from_slice(simd, &bytes[64..96]),
        ])
    }

    #[inline(always)]
    fn equal_to(&self, byte: u8) -> Cells {
        let [first, second, third] = self.0;
        let low = first.simd_eq(byte).to_bitmask() | second.simd_eq(byte).to_bitmask() << 32;
        Cells::from_bits(u128::from(low) | u128::from(third.simd_eq(byte).to_bitmask()) << 64)
    }
}
