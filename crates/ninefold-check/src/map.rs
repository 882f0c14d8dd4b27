//! A movement of the cells together with a relabelling of the digits.

use crate::geometry::{Candidate, Cell, Digit, ordinal};

/// The images of 1 to 9, as a record lists them. They need not be distinct.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Images([u8; 9]);

impl Images {
    const IDENTITY: Self = Self([0, 1, 2, 3, 4, 5, 6, 7, 8]);

    pub(crate) fn parse(text: &[u8]) -> Option<Self> {
        let mut images: [u8; 9] = text.try_into().ok()?;
        for image in &mut images {
            *image = ordinal(*image)?;
        }
        Some(Self(images))
    }

    fn of(self, index: u8) -> u8 {
        self.0[usize::from(index)]
    }

    fn is_permutation(self) -> bool {
        self.0.iter().fold(0, |seen, image| seen | 1 << image) == 0x1ff
    }

    fn keeps_threes_together(self) -> bool {
        self.0.chunks(3).all(|three| three.iter().all(|image| image / 3 == three[0] / 3))
    }
}

#[derive(serde::Deserialize)]
pub(crate) struct Map {
    transpose: bool,
    rows: Images,
    cols: Images,
    digits: Images,
}

impl Map {
    /// What stops this map from sending solved grids to solved grids, if anything does.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        if ![self.rows, self.cols, self.digits].into_iter().all(Images::is_permutation) {
            Some("a map needs three permutations of 1 to 9")
        } else if !self.rows.keeps_threes_together() {
            Some("the map breaks up a band")
        } else if !self.cols.keeps_threes_together() {
            Some("the map breaks up a stack")
        } else {
            None
        }
    }

    pub(crate) fn is_identity(&self) -> bool {
        !self.transpose && [self.rows, self.cols, self.digits] == [Images::IDENTITY; 3]
    }

    pub(crate) fn image(&self, x: Candidate) -> Candidate {
        let (row, column) = (x.cell().row(), x.cell().column());
        let (row, column) = if self.transpose { (column, row) } else { (row, column) };
        Candidate::new(Cell::at(self.rows.of(row), self.cols.of(column)), Digit(self.digits.of(x.digit().0)))
    }
}
