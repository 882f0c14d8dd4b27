//! The origin: what the puzzle allowed before any reasoning.
//!
//! An argument from uniqueness or symmetry turns a solution into another grid, and concludes that the two are the
//! same. That needs the other grid to be a solution too, so it must be allowed by the origin, and the origin must
//! have exactly one solution. The current position will not do, because earlier steps may have used that argument.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::board::{
    Candidates, Grid, ParseError, Position, deserialize_from_text, schema_by_hand, serialize_as_text,
};
use crate::symmetry::{Symmetry, symmetries, symmetries_of_marks};

/// What the puzzle allowed before any reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The setter's clues.
    Givens(Grid),
    /// All filled cells, taken as clues.
    Filled(Grid),
    /// The pencil marks, for a puzzle that has one solution only through them.
    Marks(Candidates),
}

impl Origin {
    pub(crate) fn allowed(&self) -> Candidates {
        match self {
            Self::Givens(grid) | Self::Filled(grid) => grid.allowed(),
            Self::Marks(marks) => *marks,
        }
    }

    /// What an explanation calls it.
    pub(crate) const fn noun(&self) -> &'static str {
        match self {
            Self::Givens(_) => "clues",
            Self::Filled(_) => "starting digits",
            Self::Marks(_) => "starting candidates",
        }
    }

    /// Its digits, unless it consists of pencil marks.
    pub(crate) const fn clues(&self) -> Option<&Grid> {
        match self {
            Self::Givens(grid) | Self::Filled(grid) => Some(grid),
            Self::Marks(_) => None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Givens(grid) | Self::Filled(grid) => grid.fmt(f),
            Self::Marks(marks) => marks.fmt(f),
        }
    }
}

/// The text does not tell givens from filled cells, which only the wording of a new step would need.
impl FromStr for Origin {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let origin = text.parse().map(Self::Givens).or_else(|_| text.parse().map(Self::Marks));
        origin.map_err(|_| ParseError::new(text, "an origin; write 81 cells or 729 candidates"))
    }
}

serialize_as_text!(Origin);
deserialize_from_text!(Origin);
schema_by_hand!(Origin, "Origin", {
    "type": "string",
    "pattern": "^([.1-9]{81}|[.1-9]{729})$",
    "description": "What the puzzle allowed at the outset: 81 cells, or 729 pencil marks."
});

/// An origin that brute force has shown to have one solution, which the position still holds.
///
/// Detectors learn of the origin only through this type, so none can argue from uniqueness unless it
/// was proved. The solution itself is not kept.
#[derive(Clone, Debug)]
pub(crate) struct UniqueOrigin {
    pub(crate) origin: Origin,
    /// What the origin allows, once a technique has asked.
    allowed: OnceLock<Candidates>,
    /// The origin's own symmetries, and then those of the filled cells at later moments of the solve.
    symmetries: Vec<Symmetry>,
    /// How many of `symmetries` are the origin's own.
    own_symmetries: usize,
    /// How many cells were filled when symmetry was last sought.
    filled_when_searched: usize,
}

impl UniqueOrigin {
    pub(crate) fn new(origin: Origin) -> Self {
        let (symmetries, filled_when_searched) = match &origin {
            Origin::Givens(clues) | Origin::Filled(clues) => (symmetries(clues), clues.filled().len()),
            Origin::Marks(marks) => (symmetries_of_marks(marks), 0),
        };
        Self {
            origin,
            allowed: OnceLock::new(),
            own_symmetries: symmetries.len(),
            symmetries,
            filled_when_searched,
        }
    }

    /// The candidates that the puzzle allowed at the outset.
    pub(crate) fn allowed(&self) -> &Candidates {
        self.allowed.get_or_init(|| self.origin.allowed())
    }

    /// The maps that are known to keep the solution. With each one its inverse is there too.
    pub(crate) fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// Whether `map` is a symmetry of the origin itself, rather than one that appeared during the solve.
    pub(crate) fn is_kept_by(&self, map: &Symmetry) -> bool {
        self.symmetries[..self.own_symmetries].contains(map)
    }

    /// Learns the symmetries of the filled cells of a position that sound steps have reached.
    ///
    /// Those cells hold the clues and have the same one solution, so they are as good as clues. Such a map stays
    /// valid when later steps spoil the symmetry of the filled cells.
    pub(crate) fn notice(&mut self, position: &Position) {
        let filled = 81 - position.open().len();
        // Where pencil marks are the origin, the filled cells alone may have several solutions.
        if self.origin.clues().is_none() || filled == self.filled_when_searched {
            return;
        }
        self.filled_when_searched = filled;
        for map in symmetries(&position.grid()) {
            if !self.symmetries.contains(&map) {
                self.symmetries.push(map);
            }
        }
    }
}
