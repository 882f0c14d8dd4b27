//! The tries by which a reader can see that some houses cannot all get a digit.

use std::fmt::{self, Display};

use crate::board::{Cell, Cells, Digit, House, Houses};
use crate::text::{and, or};

/// A house, with how each of its places fails. It may have none.
pub(super) struct Trial {
    house: House,
    cases: Vec<(Cell, Self)>,
}

impl Trial {
    /// A short trial of `truths`, which cannot all get the digit from `places`.
    pub(super) fn shortest(places: Cells, truths: Houses) -> Self {
        let room = |house: &House| (places & house.cells()).len();
        let least = truths.iter().map(|house| room(&house)).min();
        // Forced moves lead to the same end in any order, so only a real choice is worth comparing.
        let rivals = if least > Some(1) { truths.len() } else { 1 };
        let tightest = truths.iter().filter(|house| Some(room(house)) == least).take(rivals);
        tightest.map(|house| Self::of(house, places, truths)).min_by_key(Self::len).expect("some truth fails")
    }

    fn of(house: House, places: Cells, truths: Houses) -> Self {
        let mut cases = Vec::new();
        for cell in places & house.cells() {
            let rest = Self::shortest(places.without(cell) - cell.peers(), truths - cell.houses());
            if !(places & cell.peers()).intersects(rest.houses().cells()) {
                // The failure owes nothing to this placement.
                return rest;
            }
            cases.push((cell, rest));
        }
        Self { house, cases }
    }

    fn houses(&self) -> Houses {
        self.cases.iter().fold(Houses::of(self.house), |all, (_, rest)| all | rest.houses())
    }

    fn len(&self) -> usize {
        1 + self.cases.iter().map(|(_, rest)| rest.len()).sum::<usize>()
    }

    /// The trial in sentences, with a line for each case.
    pub(super) fn told(&self, digit: Digit) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_str(" Then ")?;
            self.tell(digit, Cells::NONE, f)
        })
    }

    /// `supposed` holds the cases that enclose this one. Each line repeats them, so that it can be read alone.
    fn tell(&self, digit: Digit, supposed: Cells, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut trial = self;
        while let [(cell, rest)] = &trial.cases[..] {
            write!(f, "{:#} needs {cell}, {}", trial.house, if rest.cases.len() == 1 { "" } else { "and " })?;
            trial = rest;
        }
        if trial.cases.is_empty() {
            return write!(f, "{:#} has no place for {digit}.", trial.house);
        }
        write!(f, "{:#} needs {}.", trial.house, or(trial.cases.iter().map(|case| case.0)))?;
        trial.cases.iter().try_for_each(|(cell, rest)| {
            write!(f, "\nWith {digit} in {}, ", and(supposed.with(*cell)))?;
            rest.tell(digit, supposed.with(*cell), f)
        })
    }
}
