//! Lists every almost locked set of a position.
//!
//! The method is plain enumeration. For each house it tries every subset of the cells that have two candidates or
//! more, at most 511, and keeps those with one more digit than cells. A subset is nine bits at that stage. Only the
//! ones that are kept are written out as an [`Als`], with their cells and peers looked up in a table.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::board::{Candidates, Cell, Cells, Digit, Digits, House, HouseKind, Position};

/// An almost locked set: open cells of one house with one more digit among them than there are cells. If any
/// one of its digits is not in it, all the others are.
///
/// Aligned Exclusion uses the same type for sets with two more digits than cells.
#[derive(Clone, Copy, Debug)]
pub(in crate::technique) struct Als {
    pub(in crate::technique) cells: Cells,
    pub(in crate::technique) digits: Digits,
    /// A house that holds the cells. If a box and a line both do, it is the box.
    pub(in crate::technique) house: House,
    /// The candidates outside the set that see every place of their digit in it. A peer that is placed takes its
    /// digit from the set, and a peer is false if the set is known to hold its digit.
    pub(in crate::technique) peers: Candidates,
    /// The digits that have peers. An inference enters a set by one such digit and leaves by another.
    pub(in crate::technique) digits_with_peers: Digits,
    /// The number of cells.
    pub(super) size: u8,
}

impl Als {
    /// The candidates that are false if the set lacks `lost`, and so holds all its other digits.
    pub(super) fn removals_if_lacking(&self, lost: Digit) -> Candidates {
        self.peers & Candidates::product(!Digits::of(lost), Cells::ALL)
    }
}

/// Each almost locked set once, the smallest first. A cell with two candidates is one.
#[derive(Default)]
pub(in crate::technique) struct AlsIndex {
    pub(in crate::technique) sets: Vec<Als>,
    /// The subsets that were kept, by their number of cells. Sorting them in this short form means that each large
    /// [`Als`] is written once, in its final place.
    by_size: [Vec<(House, Subset)>; 9],
}

/// Some cells of a house: bit `i` stands for its `i`th cell, in reading order.
type Slots = u16;

/// Some cells of a house, and the digits among them.
#[derive(Clone, Copy, Default)]
struct Subset {
    slots: Slots,
    digits: Digits,
}

impl AlsIndex {
    /// How many more digits than cells an almost locked set has.
    pub(super) const ALS_SPARE_DIGITS: usize = 1;
    /// The largest almost locked set has all nine digits.
    const MOST_ALS_CELLS: usize = 9 - Self::ALS_SPARE_DIGITS;

    /// Lists the almost locked sets.
    pub(in crate::technique) fn rebuild(&mut self, position: &Position) {
        self.rebuild_with(position, Self::ALS_SPARE_DIGITS, Self::MOST_ALS_CELLS);
    }

    /// Lists the sets that have `spare` more digits than cells, and no more than `most_cells` cells.
    pub(super) fn rebuild_with(&mut self, position: &Position, spare: usize, most_cells: usize) {
        self.by_size.iter_mut().for_each(Vec::clear);
        // For each house and digit, the slots that have the digit as a candidate.
        let mut slots_of: [[Slots; 9]; 27] = [[0; 9]; 27];
        let mut subsets = [Subset::default(); 512];
        for house in House::all() {
            // List the house's subsets, starting from the empty one. Each cell doubles the list, since every
            // earlier subset comes once without the cell and once with it.
            let mut count = 1;
            for (slot, cell) in house.cells().iter().enumerate() {
                let digits = position.candidates(cell);
                if digits.has_several() {
                    let (without, with) = subsets.split_at_mut(count);
                    for (old, new) in without.iter().zip(with) {
                        *new = Subset { slots: old.slots | 1 << slot, digits: old.digits | digits };
                    }
                    count *= 2;
                    for (index, slots) in slots_of[house.index()].iter_mut().enumerate() {
                        *slots |= u16::from(digits.contains(Digit::at(index))) << slot;
                    }
                }
            }
            // Move those with the right number of digits to the front, without a branch that could not be predicted.
            let mut end = 1;
            for at in 1..count {
                let subset = subsets[at];
                subsets[end] = subset;
                let is_almost_locked =
                    count_of_nine(subset.digits.bits()) == count_of_nine(subset.slots) + spare;
                end += usize::from(is_almost_locked);
            }
            for &subset in &subsets[1..end] {
                let size = count_of_nine(subset.slots);
                if size <= most_cells && !is_listed_under_its_box(house, subset.slots) {
                    self.by_size[size].push((house, subset));
                }
            }
        }

        // Write out the sets, the smallest first.
        let places = position.open_candidates();
        self.sets.clear();
        self.sets.extend(self.by_size.iter().flatten().map(|&(house, Subset { slots, digits })| {
            let (mut peers, mut digits_with_peers) = (Candidates::NONE, 0);
            for digit in digits {
                let [a, b, c] = thirds(house, slots & slots_of[house.index()][digit.index()]);
                peers[digit] = places[digit] & a.common_peers & b.common_peers & c.common_peers;
                digits_with_peers |= u16::from(!peers[digit].is_empty()) << digit.index();
            }
            let [a, b, c] = thirds(house, slots);
            Als {
                cells: a.cells | b.cells | c.cells,
                digits,
                house,
                peers,
                digits_with_peers: Digits::from_bits(digits_with_peers),
                size: count_of_nine(slots) as u8,
            }
        }));
    }
}

/// The first, middle and last three cells of a house. In a line, each of these lies in one box.
const SLOTS_OF_THIRDS: [Slots; 3] = [0b000_000_111, 0b000_111_000, 0b111_000_000];

/// Whether these are cells of a line that lie in one box, so that the box lists the same set.
fn is_listed_under_its_box(house: House, slots: Slots) -> bool {
    house.kind() != HouseKind::Box && SLOTS_OF_THIRDS.into_iter().any(|third| slots & !third == 0)
}

/// How many of nine bits are set. The table is faster than `count_ones` in a build for processors that are not
/// known to have an instruction for it.
pub(super) fn count_of_nine(bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    // The remainder changes nothing, but spares a bounds check.
    usize::from(COUNTS[usize::from(bits) % 512])
}

/// Some of the first, middle or last three cells of a house.
#[derive(Clone, Copy)]
struct Third {
    cells: Cells,
    /// The cells that see all of `cells`. If `cells` is empty, that is every cell.
    common_peers: Cells,
}

/// Looks up the cells that `slots` stands for, in three parts. A table of whole subsets would need 512 entries for
/// each house, and a table of thirds needs 24.
fn thirds(house: House, slots: Slots) -> [&'static Third; 3] {
    /// Indexed by the house, by which third it is, and by three bits that choose among that third's cells.
    static THIRDS: LazyLock<[[[Third; 8]; 3]; 27]> = LazyLock::new(|| {
        from_fn(|house| {
            from_fn(|third| {
                from_fn(|chosen| {
                    let three = House::at(house).cells().iter().skip(3 * third).take(3).enumerate();
                    let is_chosen = |(slot, cell): (usize, Cell)| (chosen >> slot & 1 != 0).then_some(cell);
                    let cells: Cells = three.filter_map(is_chosen).collect();
                    Third { cells, common_peers: cells.common_peers() }
                })
            })
        })
    });
    let [first, middle, last] = &THIRDS[house.index()];
    let slots = usize::from(slots);
    [&first[slots & 0b111], &middle[slots >> 3 & 0b111], &last[slots >> 6 & 0b111]]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::Puzzle;

    #[test]
    fn every_set_is_listed_once_with_its_peers() {
        let mut index = AlsIndex::default();
        for line in include_str!("../../../tests/data/hard.txt").lines().take(10) {
            let position = line.parse::<Puzzle>().unwrap().position();
            let digits_in = |cells: Cells| cells.iter().flat_map(|cell| position.candidates(cell)).collect();
            let mut expected = BTreeSet::new();
            for house in House::all() {
                let mut subsets = vec![Cells::NONE];
                for cell in house.cells().iter().filter(|&cell| position.candidates(cell).has_several()) {
                    subsets.extend(subsets.clone().iter().map(|cells| cells.with(cell)));
                }
                subsets.retain(|&cells| Digits::len(digits_in(cells)) == cells.len() + 1);
                expected.extend(subsets.iter().map(|cells| cells.bits()));
            }

            index.rebuild(&position);
            assert_eq!(index.sets.len(), expected.len());
            assert!(index.sets.is_sorted_by_key(|als| als.cells.len()));
            for als in &index.sets {
                assert!(expected.remove(&als.cells.bits()));
                assert_eq!(als.digits, digits_in(als.cells));
                assert_eq!(Some(als.house), als.cells.common_houses().first());
                let peers = Candidates::from_fn(|digit| {
                    position.places(digit) & (position.places(digit) & als.cells).common_peers()
                });
                assert_eq!(als.peers, peers & Candidates::product(als.digits, Cells::ALL));
                assert_eq!(als.digits_with_peers, als.peers.digits());
            }
        }
    }
}
