//! What is asked for.

use crate::symmetry::SymmetryClass;
use crate::technique::{Level, Techniques};

/// The kind of puzzle that a [`Generator`](crate::Generator) is to make. By default, any with one solution.
///
/// ```
/// use ninefold::{Generator, Level, Recipe};
///
/// let mut recipe = Recipe::default();
/// recipe.level = Some(Level::Hard);
/// recipe.se = Some("4.0..4.4".parse()?);
/// let made = Generator::new(&recipe, 7)?.puzzles().next().unwrap();
/// assert!(matches!(made.se.unwrap().er.tenths(), 40..=44));
/// # Ok::<(), ninefold::RecipeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The symmetry of the cells that hold clues. It says nothing about their digits.
    pub symmetry: ClueSymmetry,
    /// Whether every single clue must be needed for there to be one solution, even where taking it away would spoil
    /// a symmetry.
    pub minimal: bool,
    /// The level that [`Engine::rate_level`](crate::Engine::rate_level) must give.
    pub level: Option<Level>,
    /// Where the hardest step must lie on Sudoku Explainer's scale.
    pub se: Option<SeRange>,
    /// The puzzle must stall without these techniques, and be finished by them and their companions. Of several,
    /// it may need just one.
    pub needs: Option<Techniques>,
    /// The companions of [`needs`](Self::needs). The usual ones are singles for locked candidates and for `gurth`,
    /// singles and locked candidates for a subset, and else the techniques up to [`Level::Medium`]. A set with a
    /// single in it replaces those; one without could place no digit, and is added to them.
    pub with: Option<Techniques>,
    /// The class of a map that must send the clues, digits and all, onto themselves.
    pub automorphism: Option<SymmetryClass>,
    /// Whether the rows and columns are ordered so that this map is hard to see.
    pub disguise: bool,
    /// How much work may pass without a new puzzle before the generator gives up. The units are those of
    /// [`Options::budget`](crate::Options::budget).
    pub budget: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            symmetry: ClueSymmetry::None,
            minimal: false,
            level: None,
            se: None,
            needs: None,
            with: None,
            automorphism: None,
            disguise: false,
            budget: 3_000_000_000,
        }
    }
}

/// A symmetry of the pattern that the clues make. It displays as its id, and parses from it.
///
/// ```
/// use ninefold::ClueSymmetry;
///
/// assert_eq!("rotate180".parse(), Ok(ClueSymmetry::Rotate180));
/// assert_eq!(ClueSymmetry::all().count(), 10);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClueSymmetry {
    /// Any pattern.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// The left side mirrors the right.
    LeftRight,
    /// The top mirrors the bottom.
    TopBottom,
    /// Both of those mirrors.
    BothMirrors,
    /// A mirror from r1c1 to r9c9.
    Diagonal,
    /// A mirror from r1c9 to r9c1.
    AntiDiagonal,
    /// Both of those mirrors.
    BothDiagonals,
    /// Every turn and mirror of a square.
    Dihedral,
}

impl ClueSymmetry {
    const IDS: [(Self, &str); 10] = [
        (Self::None, "none"),
        (Self::Rotate180, "rotate180"),
        (Self::Rotate90, "rotate90"),
        (Self::LeftRight, "left-right"),
        (Self::TopBottom, "top-bottom"),
        (Self::BothMirrors, "both-mirrors"),
        (Self::Diagonal, "diagonal"),
        (Self::AntiDiagonal, "anti-diagonal"),
        (Self::BothDiagonals, "both-diagonals"),
        (Self::Dihedral, "dihedral"),
    ];

    /// All of them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::IDS.into_iter().map(|(symmetry, _)| symmetry)
    }

    /// The name on the command line, such as `rotate180`. It never changes.
    pub const fn id(self) -> &'static str {
        Self::IDS[self as usize].1
    }
}

/// A stretch of Sudoku Explainer's scale, with both ends. It parses from `MIN..MAX`, `MIN..`, `..MAX` or one rating.
///
/// ```
/// use ninefold::SeRange;
///
/// assert_eq!("7..8.3".parse(), Ok(SeRange::from_tenths(70, 83)));
/// assert_eq!("9..".parse::<SeRange>()?.to_string(), "9.0..");
/// # Ok::<(), ninefold::RecipeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeRange {
    pub(super) least: u8,
    pub(super) most: u8,
}

impl SeRange {
    /// The ratings from `least` to `most`, each ten times the rating.
    pub const fn from_tenths(least: u8, most: u8) -> Self {
        Self { least, most }
    }

    /// Whether the rating lies in the range.
    pub const fn contains(self, rating: crate::SeScore) -> bool {
        self.least <= rating.tenths() && rating.tenths() <= self.most
    }
}

/// Why a [`Recipe`] is refused, or why a range of ratings cannot be read.
///
/// ```
/// use ninefold::{Generator, Level, Recipe};
///
/// let mut recipe = Recipe::default();
/// recipe.level = Some(Level::Easy);
/// recipe.needs = Some("x-wing".parse()?);
/// let error = Generator::new(&recipe, 1).unwrap_err();
/// assert_eq!(error.to_string(), "a puzzle that needs x-wing has level hard, not easy");
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(pub(super) String);

/// Returns a [`RecipeError`] with this message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::generate::RecipeError(format!($($message)*)))
    };
}
pub(super) use refuse;
