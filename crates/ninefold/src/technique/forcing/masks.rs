//! A position in the form that is quickest for following singles: for each set, a mask of the candidates it has left.
//!
//! Sudoku has 324 sets, each of nine candidates of which exactly one is true: the 81 cells, and each digit in each of
//! the 27 houses. Each candidate is a member of four of them:
//!
//! ```text
//! set         mask, bit 0 first     a bit stands for     5 in r2c7 is
//! r2c7        . . . . 1 . . 1 .     a digit              bit 4
//! 5 in b3     . 1 . 1 . . . . .     a cell of the box    bit 3
//! 5 in r2     1 . . . . . 1 . .     a column             bit 6
//! 5 in c7     . 1 . . . 1 . . .     a row                bit 1
//! ```
//!
//! Removing a candidate clears those four bits. A mask that is left with one bit is a single, naked if the set is a
//! cell and hidden otherwise, and a mask with none is a contradiction. So both are noticed the moment that they arise,
//! with no scan of the grid. The masks are some 700 bytes in all, so a supposition works on a copy and nothing is ever
//! undone.

use crate::board::{Candidate, Cell, Digit, House, Literal, Position, ones};
use crate::deduction::Set;
use crate::technique::mask::count;

/// How many sets there are of each kind: cells, and digits in boxes, in rows and in columns.
pub(super) const SETS_OF_A_KIND: usize = 81;
pub(super) const SETS: usize = 4 * SETS_OF_A_KIND;
/// The same, rounded up to a whole number of vectors.
pub(super) const PADDED_SETS: usize = SETS.next_multiple_of(32);
pub(super) const CANDIDATES: usize = 729;

/// The [kinds](SetId::kind) of set.
pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;

/// A candidate's place in a table of all 729.
pub(super) const fn table_index(candidate: Candidate) -> usize {
    9 * candidate.cell.index() + candidate.digit.index()
}

/// A [`Set`] by its number: the 81 cells, and then each house with its nine digits. The boxes come first, then the rows
/// and then the columns, so each kind of set has 81 numbers in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SetId(u16);

impl SetId {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..SETS as u16).map(Self)
    }

    pub(super) const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub(super) const fn set(self) -> Set {
        match self.0 as usize {
            cell @ ..SETS_OF_A_KIND => Set::Cell(Cell::at(cell)),
            number => Set::InHouse(Digit::at(number % 9), House::at((number - SETS_OF_A_KIND) / 9)),
        }
    }

    /// Which of a candidate's [four sets](sets_of) this would be.
    pub(super) const fn kind(self) -> usize {
        self.index() / SETS_OF_A_KIND % 4
    }

    /// The candidate that bit `i` of its mask stands for.
    pub(super) const fn member(self, i: usize) -> Candidate {
        MEMBERS[self.index()][i]
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Each set's candidates. Bit `i` of a set's mask stands for its `i`th.
static MEMBERS: [[Candidate; 9]; SETS] = {
    let mut members = [[Candidate::new(Cell::at(0), Digit::at(0)); 9]; SETS];
    let mut at = 0;
    while at < 9 * SETS {
        let (set, i) = (at / 9, at % 9);
        members[set][i] = match SetId(set as u16).set() {
            Set::Cell(cell) => Candidate::new(cell, Digit::at(i)),
            Set::InHouse(digit, house) => {
                // The house's `i`th cell. Iterators cannot be used in a constant.
                let (mut cells, mut skipped) = (house.cells().bits(), 0);
                while skipped < i {
                    cells &= cells - 1;
                    skipped += 1;
                }
                Candidate::new(Cell::at(cells.trailing_zeros() as usize), digit)
            }
        };
        at += 1;
    }
    members
};

/// Each candidate's four sets (cell, box, row and column), with its bit in the mask of each.
static MEMBERSHIPS: [[(SetId, u16); 4]; CANDIDATES] = {
    let mut memberships = [[(SetId(0), 0); 4]; CANDIDATES];
    let mut at = 0;
    while at < 9 * SETS {
        let (set, i) = (at / 9, at % 9);
        memberships[table_index(MEMBERS[set][i])][set / SETS_OF_A_KIND] = (SetId(set as u16), 1 << i);
        at += 1;
    }
    memberships
};

/// The first row and the first column of a box's mask. In a line's mask, the former is the first box.
pub(super) const ACROSS: u16 = 0o7;
pub(super) const DOWN: u16 = 0o111;

/// The bits of a mask that stand for candidates.
const CANDIDATE_BITS: u16 = 0x1ff;
/// Marks a set whose candidate has been placed. That candidate keeps its bit too. So the mask has two bits set, and is
/// never taken for a single or a contradiction.
const FILLED: u16 = 1 << 15;

/// The sets that have run down to one candidate or none, in the order that they did.
pub(super) struct SingleQueue {
    /// A set joins at most twice: when it has one candidate left, and when it has none.
    sets: [SetId; Self::CAPACITY],
    len: usize,
}

impl Default for SingleQueue {
    fn default() -> Self {
        Self { sets: [SetId(0); Self::CAPACITY], len: 0 }
    }
}

impl SingleQueue {
    /// A power of two, so that the remainder in `push_if` is cheap. That remainder only spares a bounds check.
    const CAPACITY: usize = (2 * SETS).next_power_of_two();

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Appends `set` if `condition` holds. It always writes, and only the length depends on the condition, because the
    /// processor could not predict a branch on it.
    pub(super) fn push_if(&mut self, set: SetId, condition: bool) {
        self.sets[self.len % Self::CAPACITY] = set;
        self.len += usize::from(condition);
    }

    pub(super) fn sets(&self) -> &[SetId] {
        &self.sets[..self.len]
    }
}

/// For each set, a mask of its live candidates.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct SetMasks([u16; PADDED_SETS]);

impl Default for SetMasks {
    fn default() -> Self {
        Self([0; _])
    }
}

impl SetMasks {
    pub(super) fn new(position: &Position) -> Self {
        let mut masks = Self::default();
        for candidate in position.live().iter() {
            let filled = if position.open().contains(candidate.cell) { 0 } else { FILLED };
            MEMBERSHIPS[table_index(candidate)]
                .iter()
                .for_each(|&(set, bit)| masks.0[set.index()] |= bit | filled);
        }
        masks
    }

    /// The candidates among which the set has yet to choose: none, once it is filled.
    pub(super) fn options(&self, set: SetId) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let mask = self.0[set.index()];
        let open = if mask & FILLED == 0 { mask } else { 0 };
        ones(open).map(move |i| MEMBERS[set.index()][i])
    }

    /// The options of two sets whose bits are in `wanted`. A set that is given twice counts once.
    #[inline]
    pub(super) fn options_among(
        &self,
        sets: [SetId; 2],
        wanted: u16,
    ) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let [first, second] = sets
            .map(|set| self.0[set.index()])
            .map(|mask| if mask & FILLED == 0 { mask & wanted } else { 0 });
        let lanes = u32::from(first) | u32::from(if sets[0] == sets[1] { 0 } else { second }) << 16;
        ones(lanes).map(move |bit| sets[bit / 16 % 2].member(bit % 16))
    }

    pub(super) fn option_count(&self, set: SetId) -> usize {
        let mask = self.0[set.index()];
        if mask & FILLED == 0 { count(mask) } else { 0 }
    }

    /// Whether the set has just two options; cheaper than counting them.
    pub(super) fn is_two_way(&self, set: SetId) -> bool {
        has_two_to(2, self.0[set.index()])
    }

    /// Whether the candidate is neither placed nor removed.
    pub(super) fn is_open(&self, candidate: Candidate) -> bool {
        let mask = self.0[candidate.cell.index()];
        mask & FILLED == 0 && mask >> candidate.digit.index() & 1 != 0
    }

    /// Whether a literal is true or false; nothing if its candidate is open.
    pub(super) fn value(&self, literal: Literal) -> Option<bool> {
        let Candidate { cell, digit } = literal.candidate();
        let is_live = self.0[cell.index()] >> digit.index() & 1 != 0;
        (!self.is_open(literal.candidate())).then_some(is_live == matches!(literal, Literal::Place(_)))
    }

    /// Whether the set is a single or a contradiction.
    pub(super) fn has_at_most_one(&self, set: SetId) -> bool {
        without_lowest_bit(self.0[set.index()]) == 0
    }

    /// Each set's mask in the order of their numbers, and then some that are empty.
    pub(super) const fn all(&self) -> &[u16; PADDED_SETS] {
        &self.0
    }

    /// Every candidate that is neither placed nor removed.
    pub(super) fn open(&self) -> impl Iterator<Item = Candidate> + '_ {
        SetId::all().take(SETS_OF_A_KIND).flat_map(|cell| self.options(cell))
    }

    pub(super) fn is_emptied(&self, set: SetId) -> bool {
        self.0[set.index()] == 0
    }

    /// The live candidates that cannot be true together with an open one, each once: the other members of its four
    /// sets.
    #[inline(always)]
    pub(super) fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        const LANE: usize = u16::BITS as usize;
        let memberships = &MEMBERSHIPS[table_index(candidate)];
        let [cell, block, row, column] = memberships.map(|(set, bit)| u64::from(self.0[set.index()] & !bit));
        // Three cells of each line lie in the candidate's box, and the box lists those already.
        let in_box = |(_, bit): (SetId, u16)| 0b111 << (bit.trailing_zeros() / 3 * 3);
        let (row, column) = (row & !in_box(memberships[2]), column & !in_box(memberships[3]));
        // The four masks go side by side in one word, so that one loop lists them all. A bit's lane gives its set, and
        // its place in the lane gives the member. The `% 4` only spares a bounds check.
        let lanes = cell | block << LANE | row << (2 * LANE) | column << (3 * LANE);
        ones(lanes).map(move |bit| MEMBERS[memberships[bit / LANE % 4].0.index()][bit % LANE])
    }

    /// Makes a literal about an open candidate true, and queues the sets that this leaves with one candidate or
    /// none. Returns whether one of them has none.
    pub(super) fn apply(&mut self, literal: Literal, queue: &mut SingleQueue) -> bool {
        match literal {
            Literal::Remove(candidate) => self.remove(candidate, queue),
            Literal::Place(candidate) => {
                let rivals = self.rivals(candidate);
                // The candidate's own sets are marked first, so that they are not queued as their other members go.
                sets_of(candidate).into_iter().for_each(|set| self.0[set.index()] |= FILLED);
                rivals.fold(false, |emptied, rival| emptied | self.remove(rival, queue))
            }
        }
    }

    /// Removes a candidate, and queues nothing.
    pub(super) fn strike(&mut self, candidate: Candidate) {
        MEMBERSHIPS[table_index(candidate)].iter().for_each(|&(set, bit)| self.0[set.index()] &= !bit);
    }

    /// Clears the candidate's bit in its four sets. Returns whether one of them is left empty.
    #[inline(always)]
    fn remove(&mut self, candidate: Candidate, queue: &mut SingleQueue) -> bool {
        let mut below = 0;
        for &(set, bit) in &MEMBERSHIPS[table_index(candidate)] {
            let left = self.0[set.index()] & !bit;
            self.0[set.index()] = left;
            queue.push_if(set, without_lowest_bit(left) == 0);
            below |= i32::from(left) - 1;
        }
        // Only an empty mask goes below zero.
        below < 0
    }
}

#[inline(always)]
const fn without_lowest_bit(mask: u16) -> u16 {
    mask & mask.wrapping_sub(1)
}

/// Whether a set with this mask has from two to `most` options.
#[inline(always)]
pub(super) fn has_two_to(most: usize, mask: u16) -> bool {
    // A filled set has two bits too, but its second is not a candidate's.
    let rest = without_lowest_bit(mask);
    (rest & CANDIDATE_BITS != 0) & ((1..most).fold(rest, |rest, _| without_lowest_bit(rest)) == 0)
}

/// The candidate's bit in the mask of its set of this kind.
pub(super) fn bit_of(candidate: Candidate, kind: usize) -> u16 {
    MEMBERSHIPS[table_index(candidate)][kind].1
}

/// The candidate's cell, and its digit in its box, row and column.
pub(super) fn sets_of(candidate: Candidate) -> [SetId; 4] {
    MEMBERSHIPS[table_index(candidate)].map(|(set, _)| set)
}
