//! One allowance for all the searches of a record. Everything else takes time in step with the record's length.

use crate::Rejection;

/// A unit is about one operation on a set of candidates. Sixteen are charged for a placement in the search for
/// solutions, and one for each truth at each turn of the search for a selection.
const UNITS_PER_RECORD: usize = 200_000_000;

pub(crate) struct Budget {
    left: usize,
}

impl Budget {
    pub(crate) fn for_record() -> Self {
        Self { left: UNITS_PER_RECORD }
    }

    #[cfg(test)]
    pub(crate) fn of(units: usize) -> Self {
        Self { left: units }
    }

    pub(crate) fn spend(&mut self, units: usize) -> Result<(), Rejection> {
        self.left = self
            .left
            .checked_sub(units)
            .ok_or_else(|| Rejection::limit("checking takes more search than one record is allowed"))?;
        Ok(())
    }
}
