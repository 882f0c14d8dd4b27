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

/// Declares [`Technique`] from its rows, each a variant, its number and the [`Entry`] that describes it.
macro_rules! techniques {
    ($($variant:ident = $number:literal => $entry:path,)*) => {
        /// A named way of reasoning.
        ///
        /// Later releases may add techniques and change their order, so store a technique by its
        /// [`id`](Self::id). The number that a cast gives says nothing of that order; [`Technique::all`] does.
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
            $($variant = $number,)*
        }

        impl Technique {
            const LADDER: &[Self] = &[$(Self::$variant,)*];

            /// How many techniques a solve tries before this one.
            pub(crate) const fn rank(self) -> usize {
                enum Rank {
                    $($variant,)*
                }
                match self {
                    $(Self::$variant => Rank::$variant as usize,)*
                }
            }

            pub(crate) const fn entry(self) -> &'static Entry {
                match self {
                    $(Self::$variant => &$entry,)*
                }
            }
        }
    };
}

// In the order that a solve tries them. A technique stands before any that has it as a special case.
// Programs can see its number through a cast, so that never changes, and a new technique takes the next one.
techniques! {
    FullHouse = 0 => singles::FULL_HOUSE,
    HiddenSingle = 1 => singles::HIDDEN_SINGLE,
    NakedSingle = 2 => singles::NAKED_SINGLE,
    Gurth = 3 => gurth::GURTH,
    GurthMirror = 4 => gurth::GURTH_MIRROR,
    Pointing = 5 => locked::POINTING,
    Claiming = 6 => locked::CLAIMING,
    GurthPointing = 7 => gurth::GURTH_POINTING,
    NakedPair = 8 => subsets::NAKED_PAIR,
    HiddenPair = 9 => subsets::HIDDEN_PAIR,
    NakedTriple = 10 => subsets::NAKED_TRIPLE,
    HiddenTriple = 11 => subsets::HIDDEN_TRIPLE,
    NakedQuad = 12 => subsets::NAKED_QUAD,
    HiddenQuad = 13 => subsets::HIDDEN_QUAD,
    XWing = 14 => fish::X_WING,
    Skyscraper = 15 => single_digit::SKYSCRAPER,
    TwoStringKite = 16 => single_digit::TWO_STRING_KITE,
    TurbotFish = 17 => single_digit::TURBOT_FISH,
    EmptyRectangle = 18 => single_digit::EMPTY_RECTANGLE,
    XyWing = 19 => wings::XY_WING,
    XyzWing = 20 => wings::XYZ_WING,
    WWing = 21 => wings::W_WING,
    Swordfish = 22 => fish::SWORDFISH,
    UniqueRectangle = 23 => uniqueness::UNIQUE_RECTANGLE,
    HiddenRectangle = 24 => uniqueness::HIDDEN_RECTANGLE,
    AvoidableRectangle = 25 => uniqueness::AVOIDABLE_RECTANGLE,
    Bug = 26 => uniqueness::BUG,
    UniqueLoop = 27 => uniqueness::UNIQUE_LOOP,
    Jellyfish = 28 => fish::JELLYFISH,
    WxyzWing = 29 => wings::WXYZ_WING,
    FinnedXWing = 30 => fish::FINNED_X_WING,
    SashimiXWing = 31 => fish::SASHIMI_X_WING,
    RemotePair = 32 => chains::REMOTE_PAIR,
    SimpleColoring = 33 => coloring::SIMPLE_COLORING,
    FinnedSwordfish = 34 => fish::FINNED_SWORDFISH,
    SashimiSwordfish = 35 => fish::SASHIMI_SWORDFISH,
    MultiColoring = 36 => coloring::MULTI_COLORING,
    XChain = 37 => chains::X_CHAIN,
    XyChain = 38 => chains::XY_CHAIN,
    FinnedJellyfish = 39 => fish::FINNED_JELLYFISH,
    SashimiJellyfish = 40 => fish::SASHIMI_JELLYFISH,
    SueDeCoq = 41 => als::SUE_DE_COQ,
    Medusa = 42 => coloring::MEDUSA,
    Aic = 43 => chains::AIC,
    GurthChain = 44 => gurth::GURTH_CHAIN,
    AlsXz = 45 => als::ALS_XZ,
    GroupedAic = 46 => chains::GROUPED_AIC,
    AlsXyWing = 47 => als::ALS_XY_WING,
    AlsChain = 48 => als::ALS_CHAIN,
    AlsAic = 49 => chains::ALS_AIC,
    Tridagon = 59 => exotic::tridagon::TRIDAGON,
    SkLoop = 60 => exotic::msls::SK_LOOP,
    JuniorExocet = 61 => exotic::exocet::JUNIOR_EXOCET,
    Msls = 62 => exotic::msls::MSLS,
    Fireworks = 63 => exotic::fireworks::FIREWORKS,
    BivalueOddagon = 64 => exotic::oddagon::BIVALUE_ODDAGON,
    BrokenWing = 65 => exotic::broken_wing::BROKEN_WING,
    FrankenFish = 50 => fish::FRANKEN_FISH,
    MutantFish = 51 => fish::MUTANT_FISH,
    Template = 52 => template::TEMPLATE,
    DeathBlossom = 53 => als::DEATH_BLOSSOM,
    AlignedExclusion = 54 => als::ALIGNED_EXCLUSION,
    AntiGurth = 55 => gurth::ANTI_GURTH,
    TridagonChain = 66 => exotic::tridagon::TRIDAGON_CHAIN,
    PatternAic = 67 => chains::PATTERN_AIC,
    ForcingChain = 56 => forcing::FORCING_CHAIN,
    Kraken = 68 => chains::KRAKEN,
    ForcingNet = 57 => forcing::FORCING_NET,
    NestedNet = 58 => forcing::NESTED_NET,
}
