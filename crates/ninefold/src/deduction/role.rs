//! The parts that candidates play in a step, which decide how they are drawn.

use serde::{Deserialize, Deserializer, Serialize};

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case", tag = "role", content = "group")]
#[non_exhaustive]
pub enum Role {
    /// The step places it.
    Placed,
    /// The step removes it.
    Removed,
    /// It belongs to the pattern that the step rests on.
    Pattern,
    /// A digit in a filled cell that rules out another place or digit for a single.
    Blocker,
    /// It is no longer a candidate, and a symmetry carries that over to one that the step removes.
    Gone,
    /// It is known already: a digit in a filled cell, which a symmetry carries over to one that the step places; or,
    /// in the picture of a net's inner supposition, what an outer one has made true.
    Source,
    /// A place in a fish's base that its covers miss.
    Fin,
    /// It lies in the cell that holds a wing, a blossom or a firework together.
    Pivot,
    /// It belongs to a deadly pattern, which would allow a second solution.
    Deadly,
    /// It lies in an almost locked set. The number, from 0, tells the sets apart.
    Als(u8),
    /// It lies in the base of an exocet.
    ExocetBase,
    /// It lies in a target of an exocet, which repeats a digit of the base.
    Target,
    /// It lies in the mirror of an exocet's target, one cell of which repeats that target's digit.
    Mirror,
    /// It lies in a multi-sector locked set.
    LockedSet,
    /// It lies in a multi-sector locked set, and its row covers it.
    RowCover,
    /// It lies in a multi-sector locked set, and its column covers it.
    ColumnCover,
    /// It lies in a multi-sector locked set, and its box covers it.
    BoxCover,
    /// It has this colour. Colours 0 and 1 are opposites, as are 2 and 3.
    Color(u8),
    /// A forcing chain or net starts by supposing something of it.
    Supposed,
    /// Following a chain or net makes it true.
    On,
    /// Following a chain or net makes it false.
    Off,
    /// A supposition leaves no candidate in its cell, or no place for its digit in a house.
    Emptied,
    /// A stored record gives it a role that this release does not have. The engine never gives this one.
    Unknown,
    /// Within a supposition of a net, an inner supposition shows it to be false.
    Refuted,
    /// It belongs to an impossible pattern, whose cells these digits cannot fill by themselves.
    Impossible,
    /// It is one of the candidates that keep a pattern from being impossible. At least one of them is true.
    Guardian,
    /// It lies in a wing of a firework: the one place for the firework's digits that the pivot's row or column has
    /// outside the pivot's box.
    Wing,
}

impl Role {
    /// Every role that the engine gives, with its name in JSON. Those that have a number get `group`.
    pub(crate) const fn named(group: u8) -> [(&'static str, Self); 26] {
        [
            ("placed", Self::Placed),
            ("removed", Self::Removed),
            ("pattern", Self::Pattern),
            ("blocker", Self::Blocker),
            ("gone", Self::Gone),
            ("source", Self::Source),
            ("fin", Self::Fin),
            ("als", Self::Als(group)),
            ("pivot", Self::Pivot),
            ("wing", Self::Wing),
            ("deadly", Self::Deadly),
            ("exocet-base", Self::ExocetBase),
            ("target", Self::Target),
            ("mirror", Self::Mirror),
            ("locked-set", Self::LockedSet),
            ("row-cover", Self::RowCover),
            ("column-cover", Self::ColumnCover),
            ("box-cover", Self::BoxCover),
            ("color", Self::Color(group)),
            ("supposed", Self::Supposed),
            ("on", Self::On),
            ("off", Self::Off),
            ("refuted", Self::Refuted),
            ("emptied", Self::Emptied),
            ("impossible", Self::Impossible),
            ("guardian", Self::Guardian),
        ]
    }
}

// A derived impl would refuse a later release's role if it came with a `group`.
impl<'de> Deserialize<'de> for Role {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Fields {
            role: String,
            group: u8,
        }
        let Fields { role, group } = Fields::deserialize(deserializer)?;
        Ok(Self::named(group)
            .into_iter()
            .find(|(name, _)| *name == role)
            .map_or(Self::Unknown, |(_, role)| role))
    }
}
