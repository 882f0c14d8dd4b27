//! Cells and sets of cells.

use std::fmt;

use super::small_set::small_set;
use super::{House, Houses};

/// One of the 81 cells. Cells are ordered row by row.
///
/// ```
/// use ninefold::Cell;
///
/// let cell = Cell::new(4, 5).unwrap();
/// assert_eq!(cell.to_string(), "r4c5");
/// assert_eq!((cell.row().number(), cell.column().number(), cell.block().number()), (4, 5, 5));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let seen = cell.row().cells().bits() | cell.column().cells().bits() | cell.block().cells().bits();
        peers[index] = Cells::from_bits(seen).without(cell);
        index += 1;
    }
    peers
};

static HOUSES: [Houses; 81] = {
    let mut houses = [Houses::NONE; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        houses[index] = Houses::of(cell.row()).with(cell.column()).with(cell.block());
        index += 1;
    }
    houses
};

impl Cell {
    /// The cell in `row` and `column`, if both are 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if matches!((row, column), (1..=9, 1..=9)) { Some(Self((row - 1) * 9 + column - 1)) } else { None }
    }

    /// All cells, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell's place in a line of 81, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row.
    pub const fn row(self) -> House {
        House::row(self.index() / 9)
    }

    /// The cell's column.
    pub const fn column(self) -> House {
        House::column(self.index() % 9)
    }

    /// The cell's box (`box` is a reserved word).
    pub const fn block(self) -> House {
        House::block(self.index() / 27 * 3 + self.index() % 9 / 3)
    }

    /// The cell at `index`, 0 to 80.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    pub(crate) fn houses(self) -> Houses {
        HOUSES[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    pub(crate) fn peers(self) -> Cells {
        PEERS[self.index()]
    }

    /// The cell's name, such as `r4c5`, without the cost of formatting numbers.
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        const BYTES: [u8; 81 * 4] = {
            let mut bytes = [0; 81 * 4];
            let mut index = 0;
            while index < 81 {
                bytes[4 * index] = b'r';
                bytes[4 * index + 1] = b'1' + index as u8 / 9;
                bytes[4 * index + 2] = b'c';
                bytes[4 * index + 3] = b'1' + index as u8 % 9;
                index += 1;
            }
            bytes
        };
        const NAMES: &str = match str::from_utf8(&BYTES) {
            Ok(names) => names,
            Err(_) => panic!("the names are ASCII"),
        };
        &NAMES[4 * self.index()..][..4]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

small_set! {
    /// A set of cells, with the operators `&`, `|`, `-` and `!`.
    ///
    /// ```
    /// use ninefold::Cell;
    ///
    /// let corner = Cell::new(1, 1).unwrap();
    /// let shared = corner.row().cells() & corner.block().cells();
    /// assert_eq!(shared.iter().map(|cell| cell.to_string()).collect::<Vec<_>>(), ["r1c1", "r1c2", "r1c3"]);
    /// ```
    pub struct Cells(u128) of 81 Cell
}

impl Cells {
    /// The cells that see every one of these.
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |shared, cell| shared & cell.peers())
    }

    /// The houses that hold every one of these cells.
    pub(crate) fn common_houses(self) -> Houses {
        self.iter().fold(Houses::ALL, |shared, cell| shared & cell.houses())
    }
}
