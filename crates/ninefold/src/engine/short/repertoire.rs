//! Which techniques a search for a short way uses.

use crate::rating::level::level_of;
use crate::technique::{Deduction, Family, Level, Technique, Techniques};

/// The techniques that a search may use, and those of them that it looks for in every position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) struct Repertoire {
    pub(super) searched: Techniques,
    /// The others, which are tried only where those find nothing.
    pub(super) last_resorts: Techniques,
}

impl Repertoire {
    /// The repertoire of these techniques that is quick to search. The extreme techniques take several times as long
    /// as all others together, so it has only those that the `known` way uses.
    pub(in crate::engine) fn quick(permitted: Techniques, known: &[Deduction]) -> Self {
        let is_quick = |&technique: &Technique| {
            level_of(Some(technique)) < Level::Extreme || known.iter().any(|step| step.technique == technique)
        };
        let searched = Self::full(permitted).searched.iter().filter(is_quick).collect();
        Self { searched, last_resorts: permitted - searched }
    }

    /// The repertoire that has all of these techniques. Nested nets stay a last resort: they are slow, and reach nearly
    /// every conclusion, so they would crowd out each pattern that has a name.
    pub(in crate::engine) fn full(permitted: Techniques) -> Self {
        let searched = permitted - Technique::NestedNet.into();
        Self { searched, last_resorts: permitted - searched }
    }

    /// Only what the full repertoire searches and this one does not, if there is any such technique.
    pub(in crate::engine) fn rest(self) -> Option<Self> {
        let searched = Self::full(self.last_resorts).searched;
        (searched != Techniques::none()).then_some(Self { searched, last_resorts: Techniques::none() })
    }

    /// The forcing techniques that are harder than any of the `known` way. That way took the easiest step each time,
    /// and forcing comes last in the catalogue, so these are the ones that are not needed.
    pub(in crate::engine) fn needless_forcing(known: &[Deduction]) -> Techniques {
        let is_needless = |&technique: &Technique| {
            technique.family() == Family::Forcing
                && known.iter().all(|step| step.technique.rank() < technique.rank())
        };
        Technique::all().filter(is_needless).collect()
    }
}
