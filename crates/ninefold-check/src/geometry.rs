//! Digits, cells, houses, candidates and the 324 exactly-one sets. All count from 0 here and from 1 in text.

use std::fmt;

use crate::candidates::Candidates;

/// The value, from 0, of a character `1` to `9`.
pub(crate) fn ordinal(byte: u8) -> Option<u8> {
    matches!(byte, b'1'..=b'9').then(|| byte - b'1')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digit(pub(crate) u8);

impl Digit {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub(crate) fn parse(byte: u8) -> Option<Self> {
        ordinal(byte).map(Self)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    pub(crate) const fn at(row: u8, column: u8) -> Self {
        Self(9 * row + column)
    }

    pub(crate) fn parse(text: &[u8]) -> Option<Self> {
        let &[b'r', row, b'c', column] = text else { return None };
        Some(Self::at(ordinal(row)?, ordinal(column)?))
    }

    pub(crate) const fn row(self) -> u8 {
        self.0 / 9
    }

    pub(crate) const fn column(self) -> u8 {
        self.0 % 9
    }

    pub(crate) const fn houses(self) -> [House; 3] {
        let (row, column) = (self.row(), self.column());
        [House::Row(row), House::Column(column), House::Box(row / 3 * 3 + column / 3)]
    }

    pub(crate) fn candidates(self) -> Candidates {
        Set::Cell(self).candidates()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum House {
    Row(u8),
    Column(u8),
    Box(u8),
}

impl House {
    const fn index(self) -> usize {
        (match self {
            Self::Row(row) => row,
            Self::Column(column) => 9 + column,
            Self::Box(number) => 18 + number,
        }) as usize
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..9).map(move |i| match self {
            Self::Row(row) => Cell::at(row, i),
            Self::Column(column) => Cell::at(i, column),
            Self::Box(number) => Cell::at(number / 3 * 3 + i / 3, number % 3 * 3 + i % 3),
        })
    }

    pub(crate) fn holds(self, cell: Cell) -> bool {
        cell.houses().contains(&self)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "r{}", row + 1),
            Self::Column(column) => write!(f, "c{}", column + 1),
            Self::Box(number) => write!(f, "b{}", number + 1),
        }
    }
}

/// A digit in a cell, numbered `9 * cell + digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate(u16);

impl Candidate {
    pub(crate) const COUNT: usize = 729;

    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self(9 * cell.0 as u16 + digit.0 as u16)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn cell(self) -> Cell {
        Cell((self.0 / 9) as u8)
    }

    pub(crate) const fn digit(self) -> Digit {
        Digit((self.0 % 9) as u8)
    }

    /// The indices of the four sets that hold this candidate.
    pub(crate) fn set_indices(self) -> [usize; 4] {
        SETS_OF[self.index()].map(usize::from)
    }

    /// The 28 other candidates that share a set with this one.
    pub(crate) fn rivals(self) -> Candidates {
        RIVALS[self.index()]
    }
}

/// A group of nine candidates of which a solution has exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Set {
    Cell(Cell),
    InHouse(Digit, House),
}

impl Set {
    pub(crate) const COUNT: usize = 324;

    pub(crate) fn parse(text: &[u8]) -> Option<Self> {
        let &[digit, kind, number] = text else { return Cell::parse(text).map(Self::Cell) };
        let house = match kind {
            b'r' => House::Row,
            b'c' => House::Column,
            b'b' => House::Box,
            _ => return None,
        };
        Some(Self::InHouse(Digit::parse(digit)?, house(ordinal(number)?)))
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.0 as usize,
            Self::InHouse(digit, house) => 81 + 9 * house.index() + digit.0 as usize,
        }
    }

    pub(crate) fn candidates(self) -> Candidates {
        MEMBERS[self.index()]
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::InHouse(digit, house) => write!(f, "{digit}{house}"),
        }
    }
}

static SETS_OF: [[u16; 4]; Candidate::COUNT] = {
    let mut table = [[0; 4]; Candidate::COUNT];
    let mut i = 0;
    while i < Candidate::COUNT {
        let (cell, digit) = (Candidate::from_index(i).cell(), Candidate::from_index(i).digit());
        let [row, column, block] = cell.houses();
        table[i] = [
            Set::Cell(cell).index() as u16,
            Set::InHouse(digit, row).index() as u16,
            Set::InHouse(digit, column).index() as u16,
            Set::InHouse(digit, block).index() as u16,
        ];
        i += 1;
    }
    table
};

/// The candidates of each set, by the set's index.
pub(crate) static MEMBERS: [Candidates; Set::COUNT] = {
    let mut table = [Candidates::NONE; Set::COUNT];
    let mut i = 0;
    while i < 4 * Candidate::COUNT {
        table[SETS_OF[i / 4][i % 4] as usize].insert(Candidate::from_index(i / 4));
        i += 1;
    }
    table
};

static RIVALS: [Candidates; Candidate::COUNT] = {
    let mut table = [Candidates::NONE; Candidate::COUNT];
    let mut i = 0;
    while i < 4 * Candidate::COUNT {
        table[i / 4] = table[i / 4].union(MEMBERS[SETS_OF[i / 4][i % 4] as usize]);
        table[i / 4].remove(Candidate::from_index(i / 4));
        i += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rivals_share_a_cell_or_a_digit_and_a_house() {
        for a in 0..729 {
            for b in 0..729 {
                let (p, q) = (a / 9, b / 9);
                let peers = p / 9 == q / 9 || p % 9 == q % 9 || (p / 27, p % 9 / 3) == (q / 27, q % 9 / 3);
                let expected = a != b && (p == q || peers && a % 9 == b % 9);
                assert_eq!(Candidate::from_index(a).rivals().contains(Candidate::from_index(b)), expected);
            }
        }
    }

    #[test]
    fn a_named_house_set_holds_its_digit_in_the_cells_of_the_house() {
        for house in (0..9).flat_map(|i| [House::Row(i), House::Column(i), House::Box(i)]) {
            for digit in Digit::all() {
                let set = Set::parse(format!("{digit}{house}").as_bytes()).unwrap();
                assert_eq!(set.candidates(), house.cells().map(|cell| Candidate::new(cell, digit)).collect());
            }
        }
    }

    #[test]
    fn bad_names_are_not_sets() {
        for name in ["", "r0c1", "r1c10", "0r1", "5x1", "5r0", "R1C1", "c1r1", "r1"] {
            assert_eq!(Set::parse(name.as_bytes()), None, "{name}");
        }
    }
}
