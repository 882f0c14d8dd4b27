//! Pieces of the one-line notation that Sudoku forums use, such as `5 in b3 => r3c123<>5`.

use std::fmt::{self, Display};

use crate::board::{Cells, Digits, HouseKind, Houses};
use crate::deduction::{Chain, Effect, Set, StrongLink, StrongSet};

/// Cells as the forums write them: `r3c123`, `r46c28`, or `r1c12,r2c3`.
pub(crate) fn compact(cells: Cells) -> impl Display {
    // Row and column numbers run from 1 to 9 as digits do, and a set of them is written the same way, so this
    // borrows `Digits` for them.
    fmt::from_fn(move |f| {
        let columns: [Digits; 9] =
            std::array::from_fn(|row| Digits::from_bits((cells.bits() >> (9 * row)) as u16));
        let mut separator = "";
        for row in Digits::such_that(|row| !columns[row.index()].is_empty()) {
            // Rows that have the same columns are written together, when the first of them comes up.
            let alike = Digits::such_that(|other| columns[other.index()] == columns[row.index()]);
            if alike.first() == Some(row) {
                write!(f, "{separator}r{alike}c{}", columns[row.index()])?;
                separator = ",";
            }
        }
        Ok(())
    })
}

/// A chain in Eureka notation, with `=` for a strong link and `-` for a weak one: `(1=2)r1c1 - (2)r1c5 = r3c5`.
pub(crate) fn eureka(chain: &Chain) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, &StrongLink { from, to, als, pattern }) in chain.links.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " - " })?;
            if let Some(pattern) = pattern {
                let (one, other) = (compact(from.cells), compact(to.cells));
                write!(f, "({}){one} =[{}]= ({}){other}", from.digit, strong_set(pattern), to.digit)?;
            } else if from.digit == to.digit {
                write!(f, "({}){} = {}", from.digit, compact(from.cells), compact(to.cells))?;
            } else {
                write!(f, "({}={}){}", from.digit, to.digit, compact(als | from.cells | to.cells))?;
            }
        }
        f.write_str(if chain.is_loop { " - loop" } else { "" })
    })
}

/// What a kraken or a link rests on: `cell r5c5`, `row (5)r4`, `XW(5)r14\c2` or `UR(12)r14c23`.
pub(crate) fn strong_set(set: StrongSet) -> impl Display {
    fmt::from_fn(move |f| match set {
        StrongSet::Set(Set::Cell(cell)) => write!(f, "cell {cell}"),
        StrongSet::Set(Set::InHouse(digit, house)) => write!(f, "{} ({digit}){house}", house.kind().word()),
        StrongSet::Fish { digit, bases, covers } => {
            let [_, name] = fish_names(bases, covers);
            write!(f, "{name}({digit}){}\\{}", short_houses(bases), short_houses(covers))
        }
        StrongSet::Rectangle { pair, corners, .. } => write!(f, "UR({pair}){}", compact(corners)),
        StrongSet::Oddagon { pair, ring } => write!(f, "Oddagon({pair}){}", compact(ring)),
    })
}

/// What an almost fish is called, in words and in notation.
pub(crate) fn fish_names(bases: Houses, covers: Houses) -> [&'static str; 2] {
    let has = |houses: Houses, kind| houses.iter().any(|house| house.kind() == kind);
    let bases_cross = has(bases, HouseKind::Row) && has(bases, HouseKind::Column);
    let meet_in_the_cover = bases.iter().fold(covers.cells(), |all, base| all & base.cells()).len() == 1;
    match (bases_cross, has(bases | covers, HouseKind::Box)) {
        (false, false) if bases.len() == 2 => ["almost X-Wing", "XW"],
        (false, false) => ["almost Swordfish", "SF"],
        (true, true) if bases.len() == 2 && meet_in_the_cover => ["firework", "FW"],
        _ => ["almost fish", "Fish"],
    }
}

/// Houses as the forums write them: `r25c1b9`.
pub(crate) fn short_houses(some: Houses) -> impl Display {
    fmt::from_fn(move |f| {
        for (kind, letter) in [(HouseKind::Row, "r"), (HouseKind::Column, "c"), (HouseKind::Box, "b")] {
            for (index, house) in some.iter().filter(|house| house.kind() == kind).enumerate() {
                write!(f, "{}{}", if index == 0 { letter } else { "" }, house.number())?;
            }
        }
        Ok(())
    })
}

/// What stands after the arrow: `r5c5=9, r3c123<>5`.
pub(crate) fn conclusions(effect: &Effect) -> impl Display {
    fmt::from_fn(move |f| {
        let mut separator = "";
        for (sign, candidates) in [("=", &effect.placed), ("<>", &effect.removed)] {
            for digit in candidates.digits() {
                write!(f, "{separator}{}{sign}{digit}", compact(candidates[digit]))?;
                separator = ", ";
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;

    #[test]
    fn rows_with_the_same_columns_are_merged() {
        let written =
            |indices: &[usize]| compact(indices.iter().copied().map(Cell::at).collect()).to_string();
        assert_eq!(written(&[18, 19, 20]), "r3c123");
        assert_eq!(written(&[28, 34, 46, 52]), "r46c28");
        assert_eq!(written(&[0, 1, 11, 80]), "r1c12,r2c3,r9c9");
    }
}
