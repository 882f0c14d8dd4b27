//! The three kinds of proof line, as data.

use crate::candidates::Candidates;
use crate::geometry::Set;
use crate::literal::Literal;
use crate::map::Map;

pub(crate) enum Line {
    Sets(SetsLine),
    Symmetry(SymmetryLine),
    Split(Split),
}

pub(crate) struct SetsLine {
    pub(crate) from: Vec<Literal>,
    pub(crate) truths: Vec<Truth>,
    pub(crate) links: Vec<Set>,
    pub(crate) then: Vec<Literal>,
}

pub(crate) struct SymmetryLine {
    pub(crate) from: Vec<Literal>,
    pub(crate) map: Map,
    pub(crate) then: Vec<Literal>,
}

pub(crate) struct Split {
    pub(crate) on: SplitOn,
    pub(crate) cases: Vec<(Literal, Vec<Line>)>,
}

pub(crate) enum SplitOn {
    Truth(Truth),
    /// One candidate, placed and removed.
    Literal(Literal),
}

/// Candidates of which a solution has at least one.
pub(crate) enum Truth {
    Set(Set),
    /// A deadly pattern, given as the two candidates of each of its cells.
    Deadly(Box<Candidates>),
}
