//! Sets of techniques, and reading them by name.

use std::fmt;
use std::ops::{BitOr, Sub};
use std::str::FromStr;

use super::{Family, Technique};

/// A set of techniques, with the operators `|` and `-`. It parses from comma-separated ids and family names.
///
/// ```
/// use ninefold::{Technique, Techniques};
///
/// let basics: Techniques = "singles,pointing".parse()?;
/// assert!(basics.contains(Technique::HiddenSingle));
/// assert!(!(Techniques::all() - basics).contains(Technique::Pointing));
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Techniques(u128);

impl Techniques {
    /// Every technique of this release.
    pub const fn all() -> Self {
        Self(u128::MAX >> (128 - Technique::LADDER.len()))
    }

    pub(crate) const fn none() -> Self {
        Self(0)
    }

    /// Whether `technique` is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.rank() & 1 != 0
    }

    /// The techniques, in the order that a solve tries them.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            // An empty set has 128 trailing zeros, which is past the last technique.
            let first = *Technique::LADDER.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(first)
        })
    }

    pub(crate) const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique.rank())
    }

    /// The members of a family. In a `const` block, the search for them costs nothing.
    pub(crate) const fn of_family(family: Family) -> Self {
        let (mut members, mut index) = (Self::none(), 0);
        while index < Technique::LADDER.len() {
            if Technique::LADDER[index].family() as u8 == family as u8 {
                members = members.with(Technique::LADDER[index]);
            }
            index += 1;
        }
        members
    }

    /// The members that a solve tries before `technique`.
    pub(crate) const fn before(self, technique: Technique) -> Self {
        Self(self.0 & ((1 << technique.rank()) - 1))
    }

    pub(crate) const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl From<Technique> for Techniques {
    fn from(technique: Technique) -> Self {
        Self::none().with(technique)
    }
}

impl From<Family> for Techniques {
    fn from(family: Family) -> Self {
        Self::of_family(family)
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::none(), Self::with)
    }
}

impl BitOr for Techniques {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Techniques {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromStr for Techniques {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, UnknownTechnique> {
        let names = Technique::all().flat_map(|technique| [technique.id(), technique.family().id()]);
        list.trim_end_matches([',', ' ']).split(',').try_fold(Self::none(), |all, name| {
            let id = known_name(name, names.clone())?;
            Ok(all
                | Technique::all()
                    .filter(|technique| technique.id() == id || technique.family().id() == id)
                    .collect())
        })
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, UnknownTechnique> {
        // Stored records spell each id exactly, and need no search for the nearest.
        if let Some(technique) = Self::all().find(|technique| technique.id() == name) {
            return Ok(technique);
        }
        let id = known_name(name, Self::all().map(Self::id))?;
        Ok(Self::all().find(|technique| technique.id() == id).expect("a known name is some technique's id"))
    }
}

/// The one of `names` that `typed` spells, in any letter case and with spaces or underscores for hyphens.
fn known_name(
    typed: &str,
    names: impl Iterator<Item = &'static str>,
) -> Result<&'static str, UnknownTechnique> {
    let spelling = typed.trim().to_lowercase().replace([' ', '_'], "-");
    // People drop words, as in "exocet" for the junior exocet, so a name that holds what was typed comes first.
    let likeness = |name: &str| (name.contains(&spelling), strsim::jaro_winkler(name, &spelling));
    let nearest = names
        .reduce(|best, name| if likeness(name) > likeness(best) { name } else { best })
        .unwrap_or_default();
    if nearest == spelling {
        Ok(nearest)
    } else {
        Err(UnknownTechnique { name: typed.trim().to_owned(), nearest })
    }
}

/// A name that is no technique's. Its message suggests the nearest one.
///
/// ```
/// let error = "naked-pear".parse::<ninefold::Technique>().unwrap_err();
/// assert_eq!(error.to_string(), r#"no technique is called "naked-pear"; did you mean "naked-pair"?"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no technique is called {name:?}; did you mean {nearest:?}?")]
pub struct UnknownTechnique {
    name: String,
    nearest: &'static str,
}
