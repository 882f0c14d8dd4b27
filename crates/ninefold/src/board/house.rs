//! Rows, columns and boxes, and where they cross.

use std::fmt;

use super::Cells;
use super::small_set::small_set;

/// A row, column or box. Boxes are numbered row by row.
///
/// ```
/// use ninefold::{Cell, HouseKind};
///
/// let house = Cell::new(2, 8).unwrap().block();
/// assert_eq!((house.kind(), house.number()), (HouseKind::Box, 3));
/// assert_eq!(house.to_string(), "b3");
/// ```
// Boxes come first, since a player spots a pattern soonest in a box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The three kinds of [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// Nine cells in a 3x3 square.
    Box,
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
}

static CELLS: [Cells; 27] = {
    const FIRST_BOX: u128 = 0b111 | 0b111 << 9 | 0b111 << 18;
    const FIRST_ROW: u128 = 0x1ff;
    const FIRST_COLUMN: u128 = Cells::ALL.bits() / FIRST_ROW;
    let mut cells = [Cells::NONE; 27];
    let mut i = 0;
    while i < 9 {
        cells[House::block(i).index()] = Cells::from_bits(FIRST_BOX << (i / 3 * 27 + i % 3 * 3));
        cells[House::row(i).index()] = Cells::from_bits(FIRST_ROW << (9 * i));
        cells[House::column(i).index()] = Cells::from_bits(FIRST_COLUMN << i);
        i += 1;
    }
    cells
};

/// The 54 pairs of a box and a line that share three cells: rows first, then columns.
pub(crate) static INTERSECTIONS: [(House, House); 54] = {
    let mut pairs = [(House(0), House(0)); 54];
    let mut i = 0;
    while i < 27 {
        let (block, offset) = (i / 3, i % 3);
        pairs[i] = (House::block(block), House::row(block / 3 * 3 + offset));
        pairs[27 + i] = (House::block(block), House::column(block % 3 * 3 + offset));
        i += 1;
    }
    pairs
};

impl House {
    /// Whether this is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Box,
            1 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    /// The house's number among those of its kind, 1 to 9.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The house's nine cells.
    pub const fn cells(self) -> Cells {
        CELLS[self.index()]
    }

    /// The house at `index`, 0 to 26.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// The box at `index`, 0 to 8.
    pub(crate) const fn block(index: usize) -> Self {
        Self::at(index)
    }

    /// The row at `index`, 0 to 8.
    pub(crate) const fn row(index: usize) -> Self {
        Self::at(9 + index)
    }

    /// The column at `index`, 0 to 8.
    pub(crate) const fn column(index: usize) -> Self {
        Self::at(18 + index)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house's name in notation, such as `b3`.
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        &"b1b2b3b4b5b6b7b8b9r1r2r3r4r5r6r7r8r9c1c2c3c4c5c6c7c8c9"[2 * self.index()..][..2]
    }

    /// The house's name in a sentence, such as `box 3`.
    #[inline]
    pub(crate) const fn full_name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 27] = [
            "box 1", "box 2", "box 3", "box 4", "box 5", "box 6", "box 7", "box 8", "box 9",
            "row 1", "row 2", "row 3", "row 4", "row 5", "row 6", "row 7", "row 8", "row 9",
            "column 1", "column 2", "column 3", "column 4", "column 5", "column 6", "column 7", "column 8", "column 9",
        ];
        NAMES[self.index()]
    }

    /// Boxes, then rows, then columns.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }
}

impl HouseKind {
    /// The word that sentences use for it.
    ///
    /// ```
    /// assert_eq!(ninefold::HouseKind::Box.word(), "box");
    /// ```
    pub const fn word(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
        }
    }
}

/// Displays as `b3`, or with `{:#}` as `box 3`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if f.alternate() { self.full_name() } else { self.name() })
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

small_set! {
    /// A set of houses.
    pub(crate) struct Houses(u32) of 27 House
}

impl Houses {
    pub(crate) const ROWS: Self = Self(0x1ff << House::row(0).index());
    pub(crate) const COLUMNS: Self = Self(0x1ff << House::column(0).index());

    /// The cells that lie in any of these houses.
    pub(crate) fn cells(self) -> Cells {
        self.iter().fold(Cells::NONE, |cells, house| cells | house.cells())
    }
}
