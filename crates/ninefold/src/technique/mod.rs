//! The catalogue of techniques.
//!
//! Each [`Technique`] has an id, a name, a lesson, a [`Family`] and a [`Level`]. A set of [`Techniques`] in an engine's
//! [`Options`](crate::Options) chooses those that it may use.

// There is one folder for each family, and the table below orders them.
//
// A technique is an `Entry`, which holds its name, its lesson and two functions. `find` is the *detector*: it is
// given a `View` of the position, and reports each `Hit` to a `Sink`. The engine keeps one hit as a
// `Deduction`, and `say` turns that into a `Wording`. `detector` describes these types.
//
// In a family's folder, `mod.rs` explains the rule and holds the entries, and `words.rs` words the steps.
// `locked` is the one to read first. `CONTRIBUTING.md` says how to add a technique.

mod als;
mod basics;
pub(crate) mod bulk;
mod catalogue;
mod chains;
mod chooser;
mod coloring;
mod coverage;
mod detector;
mod exotic;
mod fish;
mod forcing;
mod gurth;
mod headings;
mod locked;
mod locked_case;
mod mask;
mod pairs;
mod places;
mod premises;
mod scratch;
mod selection;
mod settle;
mod single_digit;
mod singles;
mod subsets;
mod template;
mod uniqueness;
mod wings;

pub(crate) use self::forcing::net_pattern;
pub(crate) use basics::Basics;
pub(crate) use catalogue::Entry;
pub use catalogue::{Family, Level};
pub(crate) use chains::typed::{Fault, Judgement, judge};
pub(crate) use chooser::{Chooser, opens_a_single};
#[cfg(test)]
pub(crate) use coverage::COVERAGE;
pub(crate) use detector::{Anchor, Deduction, Flow, Hit, Scope, Sink, View, Wording};
pub use locked_case::LockedCase;
pub(crate) use pairs::{Sizes, conjugate_houses};
pub(crate) use premises::Premises;
pub(crate) use scratch::Scratch;
pub use selection::{Techniques, UnknownTechnique};
pub(crate) use settle::Settler;
pub(crate) use singles::{hidden_single, renew_blockers};

/// Declares [`Technique`] from its rows, each a variant and the [`Entry`] that describes it.
macro_rules! techniques {
    ($($variant:ident => $entry:path,)*) => {
        /// A named way of reasoning.
        ///
        /// Later releases may add techniques and change their order, so store a technique by its
        /// [`id`](Self::id).
        ///
        /// ```
        /// use ninefold::{Family, Level, Technique};
        ///
        /// let technique: Technique = "pointing".parse()?;
        /// assert_eq!(technique, Technique::Pointing);
        /// assert_eq!((technique.family(), technique.level()), (Family::LockedCandidates, Some(Level::Medium)));
        /// # Ok::<(), ninefold::UnknownTechnique>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each technique is described by its lesson")]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            const LADDER: &[Self] = &[$(Self::$variant,)*];

            pub(crate) const fn entry(self) -> &'static Entry {
                match self {
                    $(Self::$variant => &$entry,)*
                }
            }
        }
    };
}

// In the order that a solve tries them. A technique stands before any that has it as a special case.
techniques! {
    FullHouse => singles::FULL_HOUSE,
    HiddenSingle => singles::HIDDEN_SINGLE,
    NakedSingle => singles::NAKED_SINGLE,
    Gurth => gurth::GURTH,
    GurthMirror => gurth::GURTH_MIRROR,
    Pointing => locked::POINTING,
    Claiming => locked::CLAIMING,
    GurthPointing => gurth::GURTH_POINTING,
    NakedPair => subsets::NAKED_PAIR,
    HiddenPair => subsets::HIDDEN_PAIR,
    NakedTriple => subsets::NAKED_TRIPLE,
    HiddenTriple => subsets::HIDDEN_TRIPLE,
    NakedQuad => subsets::NAKED_QUAD,
    HiddenQuad => subsets::HIDDEN_QUAD,
    XWing => fish::X_WING,
    Skyscraper => single_digit::SKYSCRAPER,
    TwoStringKite => single_digit::TWO_STRING_KITE,
    TurbotFish => single_digit::TURBOT_FISH,
    EmptyRectangle => single_digit::EMPTY_RECTANGLE,
    XyWing => wings::XY_WING,
    XyzWing => wings::XYZ_WING,
    WWing => wings::W_WING,
    Swordfish => fish::SWORDFISH,
    UniqueRectangle => uniqueness::UNIQUE_RECTANGLE,
    HiddenRectangle => uniqueness::HIDDEN_RECTANGLE,
    AvoidableRectangle => uniqueness::AVOIDABLE_RECTANGLE,
    Bug => uniqueness::BUG,
    UniqueLoop => uniqueness::UNIQUE_LOOP,
    Jellyfish => fish::JELLYFISH,
    WxyzWing => wings::WXYZ_WING,
    FinnedXWing => fish::FINNED_X_WING,
    SashimiXWing => fish::SASHIMI_X_WING,
    RemotePair => chains::REMOTE_PAIR,
    SimpleColoring => coloring::SIMPLE_COLORING,
    FinnedSwordfish => fish::FINNED_SWORDFISH,
    SashimiSwordfish => fish::SASHIMI_SWORDFISH,
    MultiColoring => coloring::MULTI_COLORING,
    XChain => chains::X_CHAIN,
    XyChain => chains::XY_CHAIN,
    FinnedJellyfish => fish::FINNED_JELLYFISH,
    SashimiJellyfish => fish::SASHIMI_JELLYFISH,
    SueDeCoq => als::SUE_DE_COQ,
    Medusa => coloring::MEDUSA,
    Aic => chains::AIC,
    GurthChain => gurth::GURTH_CHAIN,
    AlsXz => als::ALS_XZ,
    GroupedAic => chains::GROUPED_AIC,
    AlsXyWing => als::ALS_XY_WING,
    AlsChain => als::ALS_CHAIN,
    AlsAic => chains::ALS_AIC,
    Tridagon => exotic::tridagon::TRIDAGON,
    SkLoop => exotic::msls::SK_LOOP,
    JuniorExocet => exotic::exocet::JUNIOR_EXOCET,
    Msls => exotic::msls::MSLS,
    Fireworks => exotic::fireworks::FIREWORKS,
    BivalueOddagon => exotic::oddagon::BIVALUE_ODDAGON,
    BrokenWing => exotic::broken_wing::BROKEN_WING,
    FrankenFish => fish::FRANKEN_FISH,
    MutantFish => fish::MUTANT_FISH,
    Template => template::TEMPLATE,
    DeathBlossom => als::DEATH_BLOSSOM,
    AlignedExclusion => als::ALIGNED_EXCLUSION,
    AntiGurth => gurth::ANTI_GURTH,
    TridagonChain => exotic::tridagon::TRIDAGON_CHAIN,
    PatternAic => chains::PATTERN_AIC,
    ForcingChain => forcing::FORCING_CHAIN,
    Kraken => chains::KRAKEN,
    ForcingNet => forcing::FORCING_NET,
    NestedNet => forcing::NESTED_NET,
}
