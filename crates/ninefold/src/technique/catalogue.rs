//! The facts that describe a technique.

use std::fmt;
use std::str::FromStr;

use super::detector::{Detector, Say};
use super::{Technique, Techniques};
use crate::board::{deserialize_from_text, schema_by_hand, serialize_as_text};
use crate::name::{UnknownName, named};

/// Everything about one technique. It stands in the `mod.rs` of the technique's family, and its fields are what the
/// methods of [`Technique`] return.
pub(crate) struct Entry {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) family: Family,
    /// `None` for symmetry, which counts towards no level.
    pub(crate) level: Option<Level>,
    /// Searches a position for the technique.
    pub(crate) find: Detector,
    /// Words a step that `find` reported.
    pub(crate) say: Say,
    /// The rule and why it holds, then how to spot it.
    pub(crate) lesson: &'static str,
    /// The position of the worked example, in any format that ninefold reads. It has a step of this technique, and as
    /// few simpler steps as possible.
    pub(crate) example: &'static str,
}

impl Technique {
    /// Every technique, in the order that a solve tries them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::LADDER.iter().copied()
    }

    /// The name in JSON and on the command line, such as `naked-pair`. It never changes.
    pub const fn id(self) -> &'static str {
        self.entry().id
    }

    /// The name for people, such as `Naked Pair`.
    pub const fn name(self) -> &'static str {
        self.entry().name
    }

    /// The group of related techniques that this one belongs to.
    pub const fn family(self) -> Family {
        self.entry().family
    }

    /// The first level that has this technique. Symmetry counts towards no level.
    pub const fn level(self) -> Option<Level> {
        self.entry().level
    }

    /// A few sentences that teach the technique.
    pub const fn lesson(self) -> &'static str {
        self.entry().lesson
    }
}

/// A group of related techniques. It displays as its id, such as `locked-candidates`.
///
/// ```
/// use ninefold::{Family, Technique};
///
/// assert_eq!(Technique::Claiming.family(), Family::LockedCandidates);
/// assert_eq!(Family::LockedCandidates.to_string(), "locked-candidates");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A cell with one candidate, or a digit with one place in a house.
    Singles,
    /// A digit confined to where a box and a line cross.
    LockedCandidates,
    /// Some cells of a house that share as many digits.
    Subsets,
    /// A digit's places in some houses, which as many other houses cover.
    Fish,
    /// Other patterns of one digit.
    SingleDigit,
    /// Candidates sorted into two colours, of which one is true throughout.
    Coloring,
    /// A few cells that cannot all avoid a digit.
    Wings,
    /// Patterns that would give the puzzle a second solution.
    Uniqueness,
    /// Almost locked sets: cells with one digit more than they need.
    Als,
    /// Strong and weak links in turn.
    Chains,
    /// Following every case of a choice to the same end.
    Forcing,
    /// Conclusions from a symmetry of the puzzle.
    Symmetry,
    /// The experts' patterns for the hardest puzzles, such as the exocet and the tridagon.
    Exotic,
}

impl Family {
    /// The name in JSON and on the command line. It never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::LockedCandidates => "locked-candidates",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Coloring => "coloring",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::Als => "als",
            Self::Chains => "chains",
            Self::Forcing => "forcing",
            Self::Symmetry => "symmetry",
            Self::Exotic => "exotic",
        }
    }

    /// Whether the family's techniques hold only in a puzzle with one solution.
    pub const fn assumes_unique(self) -> bool {
        matches!(self, Self::Uniqueness | Self::Symmetry)
    }
}

/// A grade of difficulty. Each has the techniques of those before it. It displays in lower case.
///
/// ```
/// use ninefold::{Level, Technique};
///
/// assert!(Technique::NakedSingle.level() < Technique::NakedPair.level());
/// assert_eq!(Level::Medium.to_string(), "medium");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates and subsets.
    Medium,
    /// Fish without fins, short single-digit patterns, wings and uniqueness.
    Hard,
    /// Finned fish, colouring, chains, and the common patterns of almost locked sets.
    Expert,
    /// Everything else.
    Extreme,
}

impl Level {
    /// Every level, the easiest first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme].into_iter()
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        named(name, "level", Self::all())
    }
}

impl FromStr for Family {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let first_members = Technique::all()
            .filter(|&technique| Techniques::from(technique.family()).iter().next() == Some(technique));
        named(name, "family", first_members.map(Technique::family))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        })
    }
}

impl serde::Serialize for Technique {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

serialize_as_text!(Family, Level);
deserialize_from_text!(Technique, Family, Level);

// Later releases add techniques and families, so the schema lists neither.
schema_by_hand!(Technique, "TechniqueId", {
    "type": "string",
    "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$",
    "description": "Such as `hidden-single`."
});
schema_by_hand!(Family, "FamilyId", {"type": "string", "description": "Such as `locked-candidates`."});
schema_by_hand!(Level, "Level", {"enum": Vec::from_iter(Level::all())});
