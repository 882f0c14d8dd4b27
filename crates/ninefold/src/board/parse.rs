//! Reads the board's types back from the text that they display as, and gives them that text as their JSON form.
//!
//! Each has one spelling, in either letter case. The many ways in which people write a whole puzzle are the
//! business of `format`.

use std::str::FromStr;

use super::json::{deserialize_from_text, schema_by_hand, serialize_as_text, serialize_ascii};
use super::{Candidate, Candidates, Cell, Digit, Grid, House, Literal};

/// A text is not the digit, cell, house, literal or grid that was expected. The message shows how to write one.
///
/// ```
/// use ninefold::Cell;
///
/// assert_eq!("R4C5".parse(), Ok(Cell::new(4, 5).unwrap()));
/// let error = "r0c5".parse::<Cell>().unwrap_err();
/// assert_eq!(error.to_string(), r#""r0c5" is not a cell; write its row and column from 1 to 9, as in r4c5"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    /// `expected` follows the words "is not", and goes on to say how to write one.
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        const MOST_QUOTED: usize = 90;
        let mut found: String = text.chars().take(MOST_QUOTED).collect();
        found.extend((found.len() < text.len()).then_some('…'));
        Self { found, expected }
    }
}

fn digit(symbol: u8) -> Option<Digit> {
    Digit::new(symbol.wrapping_sub(b'0'))
}

fn cell(text: &[u8]) -> Option<Cell> {
    let &[b'r' | b'R', row, b'c' | b'C', column] = text else { return None };
    Cell::new(digit(row)?.get(), digit(column)?.get())
}

fn house(text: &[u8]) -> Option<House> {
    let &[kind, number] = text else { return None };
    let index = digit(number)?.index();
    match kind.to_ascii_lowercase() {
        b'r' => Some(House::row(index)),
        b'c' => Some(House::column(index)),
        b'b' => Some(House::block(index)),
        _ => None,
    }
}

fn literal(text: &[u8]) -> Option<Literal> {
    let (name, rest) = text.split_at_checked(4)?;
    let (&value, sign) = rest.split_last()?;
    let candidate = Candidate::new(cell(name)?, digit(value)?);
    match sign.trim_ascii() {
        b"=" => Some(Literal::Place(candidate)),
        b"<>" => Some(Literal::Remove(candidate)),
        _ => None,
    }
}

fn grid(text: &[u8]) -> Option<Grid> {
    let mut symbols = text.iter().filter(|symbol| !symbol.is_ascii_whitespace());
    let mut values = [0; 81];
    for value in &mut values {
        *value = match symbols.next()? {
            b'.' | b'0' => 0,
            &symbol => digit(symbol)?.get(),
        };
    }
    symbols.next().is_none().then(|| Grid::from_values(values))
}

fn candidates(text: &[u8]) -> Option<Candidates> {
    let symbols: &[u8; 729] = text.try_into().ok()?;
    let slots = Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate { cell, digit }));
    let marked = slots.zip(symbols).filter(|(_, symbol)| **symbol != b'.');
    marked.map(|(slot, &symbol)| (digit(symbol) == Some(slot.digit)).then_some(slot)).collect()
}

/// Implements `FromStr` by one of the functions above. White space around the text does not matter.
macro_rules! from_str {
    ($(#[$doc:meta])* $type:ty, $read:expr, $expected:literal) => {
        $(#[$doc])*
        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                $read(text.trim().as_bytes()).ok_or_else(|| ParseError::new(text, $expected))
            }
        }
    };
}

from_str! {
    /// Reads `1` to `9`.
    Digit,
    |text: &[u8]| if let &[symbol] = text { digit(symbol) } else { None },
    "a digit; write one of 1 to 9"
}
from_str! {
    /// Reads `r4c5`.
    Cell, cell, "a cell; write its row and column from 1 to 9, as in r4c5"
}
from_str! {
    /// Reads `r4`, `c5` or `b9`.
    House, house, "a house; write r, c or b and a number from 1 to 9, as in r4 or b9"
}
from_str! {
    /// Reads `r4c5=6` or `r5c9<>8`.
    Literal, literal, "a placement or a removal; write it as r4c5=6 or r5c9<>8"
}
from_str! {
    /// Reads 81 cells, row by row, with `.` or `0` for an open one and any white space between them. A grid may
    /// break the rules. To read the other formats, and to have the rules checked, parse a [`Puzzle`](super::Puzzle).
    Grid, grid, "a grid; write 81 cells, each 1 to 9, or . or 0 if it is open"
}
from_str!(
    Candidates,
    candidates,
    "a list of candidates; write 123456789 for each of 81 cells, with . for a digit that is gone"
);

serialize_as_text!(Candidates);
deserialize_from_text!(Cell, House, Literal, Grid, Candidates);

// These are written millions of times a second, so they go past the formatting machinery.
impl serde::Serialize for House {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl serde::Serialize for Literal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Candidate { cell, digit } = self.candidate();
        let [row, column, digit] =
            [cell.row().number(), cell.column().number(), digit.get()].map(|n| b'0' + n);
        match self {
            Self::Place(_) => serialize_ascii([b'r', row, b'c', column, b'=', digit], serializer),
            Self::Remove(_) => serialize_ascii([b'r', row, b'c', column, b'<', b'>', digit], serializer),
        }
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_ascii(self.to_ascii(), serializer)
    }
}

schema_by_hand!(Cell, "Cell", {"type": "string", "pattern": "^r[1-9]c[1-9]$", "description": "Such as `r4c5`."});
schema_by_hand!(House, "House", {
    "type": "string",
    "pattern": "^[rcb][1-9]$",
    "description": "Such as `r4`, `c5` or `b9`."
});
schema_by_hand!(Literal, "Literal", {
    "type": "string",
    "pattern": "^r[1-9]c[1-9](=|<>)[1-9]$",
    "description": "A placement, `r4c5=6`, or a removal, `r5c9<>8`."
});
schema_by_hand!(Grid, "Grid", {
    "type": "string",
    "pattern": "^[.1-9]{81}$",
    "description": "81 cells in row order, with `.` for an open one."
});
schema_by_hand!(Candidates, "Candidates", {
    "type": "string",
    "pattern": "^[.1-9]{729}$",
    "description": "The starting position: for each cell `123456789`, with `.` for each digit that is gone."
});

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn every_cell_house_and_literal_parses_back_in_either_case() {
        for house in House::all() {
            assert_eq!(house.to_string().to_uppercase().parse(), Ok(house));
        }
        for candidate in Candidates::ALL.iter() {
            assert_eq!(candidate.cell.to_string().parse(), Ok(candidate.cell));
            assert_eq!(candidate.digit.to_string().parse(), Ok(candidate.digit));
            for literal in [Literal::Place(candidate), Literal::Remove(candidate)] {
                assert_eq!(format!(" {literal}\n").to_uppercase().parse(), Ok(literal));
            }
        }
        assert_eq!("r1c2 <> 3".parse::<Literal>().unwrap().to_string(), "r1c2<>3");
    }

    #[test]
    fn what_is_nearly_right_is_refused() {
        for text in ["", "r4", "r0c1", "r1c10", "c1r1", "r1c1=2", "r１c1"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
        for text in ["r", "b0", "r10", "x1", "r1c1"] {
            assert!(text.parse::<House>().is_err(), "{text}");
        }
        for text in ["r1c1", "r1c1=", "r1c1=0", "r1c1=12", "r1c1<2", "r1cé=2"] {
            assert!(text.parse::<Literal>().is_err(), "{text}");
        }
        for text in [".".repeat(80), ".".repeat(82), ".".repeat(80) + "x"] {
            assert!(text.parse::<Grid>().is_err(), "{text}");
        }
        assert!(("2".to_owned() + &".".repeat(728)).parse::<Candidates>().is_err());
        assert!("9".repeat(100_000).parse::<Grid>().unwrap_err().to_string().len() < 200);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_grid_and_its_candidates_come_back_from_json(rows in "([0-9.]{9}\n){9}") {
            let grid: Grid = rows.parse()?;
            prop_assert_eq!(grid.to_string(), rows.replace('\n', "").replace('0', "."));
            let json = serde_json::to_string(&(grid, grid.filled(), grid.allowed()))?;
            prop_assert_eq!(serde_json::from_str::<(_, _, _)>(&json)?, (grid, grid.filled(), grid.allowed()));
        }
    }
}
