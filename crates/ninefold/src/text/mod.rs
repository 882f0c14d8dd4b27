//! The pieces from which every technique builds its words.
//!
//! [`prose`] has the pieces of plain sentences, [`notation`] those of the forums' one-line notation, and
//! [`symmetry`] the phrases that describe a map of the grid. [`forum`] reads and writes chains as people type them.
//!
//! Sentences are plain strings that name things in one fixed way: a cell as `r4c5`, a house as `row 4`
//! (or `rows 4 and 6`), a digit as a numeral, and a count in words. That is what lets [`spans`] tell, for
//! any technique, which words point at the board. A house is written in full by `{house:#}`; `{house}` gives `r4`.

mod append;
mod forum;
mod notation;
mod prose;
mod span;
mod symmetry;

pub(crate) use append::{And, Piece, append};
pub use forum::{ChainError, TypedChain};
pub(crate) use forum::{Ending, ForumPath, Link, Term, TypedPath, forum_conclusions};
pub(crate) use notation::{compact, conclusions, eureka, fish_names, short_houses, strong_set};
pub(crate) use prose::{and, capitalised, houses, instruction, number, or, plural};
pub(crate) use span::spans;
pub use span::{Mention, Span};
