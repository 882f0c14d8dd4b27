//! The grid's geometry, and the positions that can stand on it.

mod alone;
mod bitset;
mod build;
mod candidate;
mod cell;
mod digit;
mod grid;
mod house;
mod position;
mod puzzle;

pub use build::PuzzleError;
pub(crate) use candidate::Candidates;
pub use candidate::{Candidate, Literal};
pub use cell::{Cell, Cells};
pub use digit::{Digit, Digits};
pub use grid::Grid;
pub use house::{House, HouseKind};
pub(crate) use house::{Houses, INTERSECTIONS};
pub use position::Position;
pub use puzzle::Puzzle;

/// Makes a type appear in JSON as the string that it displays as.
macro_rules! serialize_as_text {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
pub(crate) use serialize_as_text;

serialize_as_text!(Cell, House, Literal, Grid, Candidates);
