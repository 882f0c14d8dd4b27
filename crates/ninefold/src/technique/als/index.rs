//! Every almost locked set of a position.

use crate::board::{Candidates, Cell, Cells, Digits, House, HouseKind, Position};

/// An almost locked set: open cells of one house with one more digit among them than there are cells. If any
/// one of its digits is not in it, all the others are.
#[derive(Clone, Copy, Debug)]
pub(in crate::technique) struct Als {
    pub(in crate::technique) cells: Cells,
    pub(in crate::technique) digits: Digits,
    /// A house that holds the cells: the box, if there are two.
    pub(in crate::technique) house: House,
    /// For each of its digits, the candidates outside the set that see all of the digit's places in it.
    pub(in crate::technique) seers: Candidates,
    /// The digits that have seers. A set with fewer than two can pass nothing on.
    pub(in crate::technique) exposed: Digits,
    /// The number of cells.
    pub(super) size: u8,
}

/// Each almost locked set once, the smallest first. A cell with two candidates is one.
#[derive(Default)]
pub(in crate::technique) struct AlsIndex {
    pub(in crate::technique) sets: Vec<Als>,
    /// The sets in brief, by their number of cells, so that each is written out once, in its final place.
    by_size: [Vec<(House, Choice)>; 9],
}

/// Some cells of a house, one bit for each of its nine.
type Slots = u16;

/// Some cells of a house, and the digits among them.
#[derive(Clone, Copy, Default)]
struct Choice {
    slots: Slots,
    digits: Digits,
}

impl AlsIndex {
    pub(in crate::technique) fn rebuild(&mut self, position: &Position) {
        self.list(position, 1, 8);
    }

    /// Lists instead the sets of up to `most_cells` that have `spare` more digits than cells.
    pub(super) fn list(&mut self, position: &Position, spare: usize, most_cells: usize) {
        self.by_size.iter_mut().for_each(Vec::clear);
        let mut slots_of = [[0; 9]; 27];
        let mut choices = [Choice::default(); 512];
        for house in House::all() {
            // Each cell doubles the list of choices: all the earlier ones, without it and with it.
            let mut count = 1;
            for (slot, cell) in house.cells().iter().enumerate() {
                let digits = position.candidates(cell);
                if digits.has_several() {
                    let (without, with) = choices.split_at_mut(count);
                    for (old, new) in without.iter().zip(with) {
                        *new = Choice { slots: old.slots | 1 << slot, digits: old.digits | digits };
                    }
                    count *= 2;
                    for (index, slots) in slots_of[house.index()].iter_mut().enumerate() {
                        *slots |= (digits.bits() >> index & 1) << slot;
                    }
                }
            }
            for &choice in &choices[1..count] {
                let size = ones(choice.slots);
                if ones(choice.digits.bits()) == size + spare
                    && size <= most_cells
                    && !is_listed_under_its_box(house, choice.slots)
                {
                    self.by_size[size].push((house, choice));
                }
            }
        }

        let places = position.open_candidates();
        self.sets.clear();
        self.sets.extend(self.by_size.iter().flatten().map(|&(house, Choice { slots, digits })| {
            let (mut seers, mut exposed) = (Candidates::NONE, 0);
            for digit in digits {
                let [a, b, c] = thirds(house, slots & slots_of[house.index()][digit.index()]);
                seers[digit] = places[digit] & a.common_peers & b.common_peers & c.common_peers;
                exposed |= u16::from(!seers[digit].is_empty()) << digit.index();
            }
            let [a, b, c] = thirds(house, slots);
            Als {
                cells: a.cells | b.cells | c.cells,
                digits,
                house,
                seers,
                exposed: Digits::from_bits(exposed),
                size: ones(slots) as u8,
            }
        }));
    }
}

fn is_listed_under_its_box(house: House, slots: Slots) -> bool {
    house.kind() != HouseKind::Box
        && [0o007, 0o070, 0o700].into_iter().any(|third: Slots| slots & !third == 0)
}

/// Counts nine bits. The table is faster than counting on processors that are not known to have an instruction.
pub(super) fn ones(bits: u16) -> usize {
    static ONES: [u8; 512] = {
        let mut ones = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            ones[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        ones
    };
    usize::from(ONES[usize::from(bits) % 512])
}

/// Some of the first, middle or last three cells of a house.
#[derive(Clone, Copy)]
struct Third {
    cells: Cells,
    common_peers: Cells,
}

fn thirds(house: House, slots: Slots) -> [&'static Third; 3] {
    static THIRDS: std::sync::LazyLock<[[[Third; 8]; 3]; 27]> = std::sync::LazyLock::new(|| {
        use std::array::from_fn;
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
    [&first[slots & 7], &middle[slots >> 3 & 7], &last[slots >> 6 & 7]]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::Puzzle;

    #[test]
    fn every_set_is_listed_once_with_its_seers() {
        let mut index = AlsIndex::default();
        for line in include_str!("../../../tests/data/hard.txt").lines().take(10) {
            let position = line.parse::<Puzzle>().unwrap().position();
            let digits_in = |cells: Cells| cells.iter().flat_map(|cell| position.candidates(cell)).collect();
            let mut expected = BTreeSet::new();
            for house in House::all() {
                let mut choices = vec![Cells::NONE];
                for cell in house.cells().iter().filter(|&cell| position.candidates(cell).has_several()) {
                    choices.extend(choices.clone().iter().map(|cells| cells.with(cell)));
                }
                choices.retain(|&cells| Digits::len(digits_in(cells)) == cells.len() + 1);
                expected.extend(choices.iter().map(|cells| cells.bits()));
            }

            index.rebuild(&position);
            assert_eq!(index.sets.len(), expected.len());
            assert!(index.sets.is_sorted_by_key(|als| als.cells.len()));
            for als in &index.sets {
                assert!(expected.remove(&als.cells.bits()));
                assert_eq!(als.digits, digits_in(als.cells));
                assert_eq!(Some(als.house), als.cells.common_houses().first());
                let seers = Candidates::from_fn(|digit| {
                    position.places(digit) & (position.places(digit) & als.cells).common_peers()
                });
                assert_eq!(als.seers, seers & Candidates::product(als.digits, Cells::ALL));
                assert_eq!(als.exposed, als.seers.digits());
            }
        }
    }
}
