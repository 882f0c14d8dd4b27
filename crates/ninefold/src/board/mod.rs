//! The grid's geometry, and what can stand on it.
//!
//! [`Cell`], [`Digit`] and [`House`] are small `Copy` values, and [`Cells`] and [`Digits`] are bit sets of them. Each
//! parses from the text that it displays as.
//!
//! | Type | Holds |
//! |---|---|
//! | [`Grid`] | 81 digits or open cells, which need not keep the rules |
//! | [`Puzzle`] | What a setter and a player have written: givens, entries and pencil marks |
//! | [`Position`] | One moment of a solve: the filled cells, and the candidates that are left |
//!
//! ```
//! use ninefold::board::{Cell, House};
//!
//! let (cell, row): (Cell, House) = ("r4c5".parse()?, "r4".parse()?);
//! assert_eq!((row.cells() & cell.block().cells()).len(), 3);
//! # Ok::<(), ninefold::ParseError>(())
//! ```

mod alone;
mod bit_set;
mod build;
mod candidate;
mod cell;
mod digit;
mod game;
mod grid;
mod house;
mod json;
mod parse;
mod position;
mod puzzle;
mod small_set;

pub(crate) use bit_set::{BitSet, ones};
pub use build::PuzzleError;
pub(crate) use candidate::Candidates;
pub use candidate::{Candidate, Literal};
pub use cell::{Cell, Cells};
pub use digit::{Digit, Digits};
pub use game::Game;
pub use grid::Grid;
pub use house::{House, HouseKind};
pub(crate) use house::{Houses, INTERSECTIONS};
pub(crate) use json::{
    deserialize_from_text, parse_string, schema_by_hand, serialize_as_text, serialize_ascii,
};
pub use parse::ParseError;
pub use position::Position;
pub use puzzle::Puzzle;
