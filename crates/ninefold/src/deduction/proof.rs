//! The proof that a step carries: a list of [`Line`]s, which argue about [`Set`]s and [`Truth`]s.
//!
//! Detectors build these types, the wording and the picture read them, and users get them from `Step::proof`.
//! `docs/proofs.md` gives their logic and their JSON form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::proof_json::{digits_by_cell, ordered_map, placement};
use crate::board::{
    Candidate, Candidates, Cell, Cells, Digit, Digits, House, Literal, ParseError, deserialize_from_text,
    schema_by_hand, serialize_ascii,
};
use crate::symmetry::Symmetry;

/// One of the 324 rules of the form "exactly one of these candidates is true": a cell, written `r1c5`, or a digit
/// in a house, written `5r1`.
///
/// ```
/// use ninefold::proof::{Line, Set};
/// use ninefold::{Engine, Technique};
///
/// let example = Engine::new().worked_example(Technique::Pointing);
/// let Line::Sets { links, .. } = &example.step().proof()[0] else { unreachable!() };
/// let Set::InHouse(digit, house) = links[0] else { unreachable!() };
/// assert_eq!(links[0].to_string(), format!("{digit}{house}"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Set {
    /// The nine digits that a cell might hold.
    Cell(Cell),
    /// The nine places of a digit in a house.
    InHouse(Digit, House),
}

impl Set {
    /// The set's nine candidates, live or not.
    pub(crate) fn candidates(self) -> Candidates {
        match self {
            Self::Cell(cell) => Candidates::from_fn(|_| Cells::of(cell)),
            Self::InHouse(digit, house) => Candidates::of_digit(digit, house.cells()),
        }
    }

    pub(crate) const fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::InHouse(_, house) => Some(house),
        }
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::InHouse(digit, house) => write!(f, "{digit}{house}"),
        }
    }
}

impl FromStr for Set {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let in_house =
            |(digit, house): (&str, &str)| Some(Self::InHouse(digit.parse().ok()?, house.parse().ok()?));
        let set = text.parse().map(Self::Cell).ok().or_else(|| text.split_at_checked(1).and_then(in_house));
        set.ok_or_else(|| ParseError::new(text, "a set; write a cell as r1c5, or a digit in a house as 5r1"))
    }
}

// Every step has some, so they go past the formatting machinery.
impl Serialize for Set {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Cell(cell) => cell.serialize(serializer),
            Self::InHouse(digit, house) => {
                let house = house.name().as_bytes();
                serialize_ascii([b'0' + digit.get(), house[0], house[1]], serializer)
            }
        }
    }
}

deserialize_from_text!(Set);
schema_by_hand!(Set, "CandidateSet", {
    "type": "string",
    "pattern": "^(r[1-9]c[1-9]|[1-9][rcb][1-9])$",
    "description": "A cell, `r1c5`, or a digit in a house, `5r1`."
});

/// Candidates of which a solution has at least one.
///
/// ```
/// use ninefold::proof::{Line, Set, Truth};
/// use ninefold::{Engine, Technique};
///
/// let example = Engine::new().worked_example(Technique::NakedSingle);
/// let Line::Sets { truths, .. } = &example.step().proof()[0] else { unreachable!() };
/// assert!(matches!(truths[..], [Truth::Set(Set::Cell(_))]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a truth must be a set, such as r1c5 or 5r1, or a deadly pattern's pairs")]
#[non_exhaustive]
pub enum Truth {
    /// The candidates of a set.
    Set(Set),
    /// The candidates in the cells of a deadly pattern, other than its pairs.
    Deadly(DeadlyPattern),
}

impl Truth {
    /// The truth that a deadly pattern gives. `pairs` has two candidates in each of the pattern's cells.
    pub(crate) fn deadly(pairs: Candidates) -> Self {
        Self::Deadly(DeadlyPattern { pairs: Box::new(pairs) })
    }

    /// The truth's candidates, live or not.
    pub(crate) fn candidates(&self) -> Candidates {
        match self {
            Self::Set(set) => set.candidates(),
            Self::Deadly(DeadlyPattern { pairs }) => {
                Candidates::product(Digits::ALL, pairs.cells()) - **pairs
            }
        }
    }

    /// Adds its [`candidates`](Self::candidates) to `all`.
    pub(crate) fn add_to(&self, all: &mut Candidates) {
        match *self {
            Self::Set(Set::InHouse(digit, house)) => all[digit] |= house.cells(),
            _ => *all = *all | self.candidates(),
        }
    }

    pub(crate) const fn set(&self) -> Option<Set> {
        match self {
            Self::Set(set) => Some(*set),
            Self::Deadly(_) => None,
        }
    }
}

impl From<Set> for Truth {
    fn from(set: Set) -> Self {
        Self::Set(set)
    }
}

/// Cells with a pair of digits each. A solution that kept within the pairs could swap them all and become a second
/// solution. So if there is only one, some cell of the pattern holds another digit.
///
/// ```
/// use ninefold::proof::{Line, Truth};
/// use ninefold::{Engine, Technique};
///
/// let example = Engine::new().worked_example(Technique::UniqueRectangle);
/// let Line::Sets { truths, .. } = &example.step().proof()[0] else { unreachable!() };
/// let Truth::Deadly(rectangle) = &truths[0] else { unreachable!() };
/// assert_eq!(Vec::from_iter(rectangle.pairs().map(|(_, digits)| digits.len())), [2; 4]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DeadlyPattern {
    /// The two digits of each cell.
    #[serde(with = "digits_by_cell")]
    #[cfg_attr(feature = "schema", schemars(with = "std::collections::BTreeMap<String, String>", extend("additionalProperties" = {"type": "string", "pattern": "^[1-9]{2}$"})))]
    pub(crate) pairs: Box<Candidates>,
}

impl DeadlyPattern {
    /// Each cell with its two digits, in row order.
    pub fn pairs(&self) -> impl Iterator<Item = (Cell, Digits)> {
        self.pairs.cells().iter().map(|cell| (cell, self.pairs.digits_in(cell)))
    }
}

/// What the cases of a split cover.
///
/// ```
/// use ninefold::proof::{Line, SplitOn};
/// use ninefold::{Engine, Technique};
///
/// let example = Engine::new().worked_example(Technique::ForcingChain);
/// let Line::Split { on, cases, .. } = &example.step().proof()[0] else { unreachable!() };
/// assert!(matches!(on, SplitOn::Truth(_)) || cases.len() == 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged, expecting = "a split must be on a truth or on a placement")]
#[non_exhaustive]
pub enum SplitOn {
    /// A case for each live candidate that is not yet established as false.
    Truth(Truth),
    /// Two cases: the candidate placed, and removed.
    Candidate(
        #[serde(with = "placement")]
        #[cfg_attr(feature = "schema", schemars(with = "Literal"))]
        Candidate,
    ),
}

/// One inference of a proof. It sees the position narrowed by its `from` literals, and establishes its `then` literals.
///
/// ```
/// use ninefold::proof::Line;
/// use ninefold::{Engine, Technique};
///
/// let example = Engine::new().worked_example(Technique::XWing);
/// let [Line::Sets { truths, links, then, .. }] = example.step().proof() else { unreachable!() };
/// assert_eq!((truths.len(), links.len()), (2, 2));
/// assert_eq!(then, example.step().conclusions());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ProofLine", !try_from))]
#[serde(untagged, try_from = "LineFields")]
#[non_exhaustive]
pub enum Line {
    /// A solution has at least one candidate in each truth and at most one in each link.
    #[cfg_attr(feature = "schema", schemars(title = "SetsLine"))]
    #[non_exhaustive]
    Sets {
        /// What the line supposes. An earlier line or an enclosing case has established it.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        from: Vec<Literal>,
        /// A solution has at least one live candidate of each.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        truths: Vec<Truth>,
        /// A solution has at most one candidate of each.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        links: Vec<Set>,
        /// What the line establishes.
        then: Vec<Literal>,
    },
    /// The map leaves the one solution as it is, so a candidate and its image stand or fall together.
    #[cfg_attr(feature = "schema", schemars(title = "SymmetryLine"))]
    #[non_exhaustive]
    Symmetry {
        /// What the line supposes. An earlier line or an enclosing case has established it.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        from: Vec<Literal>,
        /// It takes the position into what the puzzle allowed at the outset.
        #[serde(rename = "symmetry")]
        map: Symmetry,
        /// What the line establishes.
        then: Vec<Literal>,
    },
    /// A case that contradicts itself drops out, and what all the others establish is established.
    #[cfg_attr(feature = "schema", schemars(title = "SplitLine"))]
    #[non_exhaustive]
    Split {
        /// What the cases cover.
        #[serde(rename = "split")]
        on: SplitOn,
        /// The literal that each case supposes, with the lines that follow from it.
        #[serde(with = "ordered_map")]
        #[cfg_attr(feature = "schema", schemars(with = "std::collections::BTreeMap<String, Vec<Line>>"))]
        cases: Vec<(Literal, Vec<Line>)>,
    },
}

/// The fields of all three kinds of line. Trying each kind in turn instead would take a symmetry line, or a damaged
/// one, for a line without truths.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a line of a proof")]
struct LineFields {
    from: Vec<Literal>,
    truths: Vec<Truth>,
    links: Vec<Set>,
    symmetry: Option<Symmetry>,
    then: Option<Vec<Literal>>,
    split: Option<SplitOn>,
    #[serde(with = "ordered_map")]
    cases: Vec<(Literal, Vec<Line>)>,
}

impl TryFrom<LineFields> for Line {
    type Error = &'static str;

    fn try_from(
        LineFields { from, truths, links, symmetry, then, split, cases }: LineFields,
    ) -> Result<Self, Self::Error> {
        let has_sets = !truths.is_empty() || !links.is_empty();
        match (symmetry, then, split) {
            (None, Some(then), None) if cases.is_empty() => Ok(Self::Sets { from, truths, links, then }),
            (Some(map), Some(then), None) if cases.is_empty() && !has_sets => {
                Ok(Self::Symmetry { from, map, then })
            }
            (None, None, Some(on)) if from.is_empty() && !has_sets => Ok(Self::Split { on, cases }),
            _ => Err(
                "a line of a proof must have `then` with either sets or a `symmetry`, or else `split` and `cases`",
            ),
        }
    }
}

impl Line {
    /// The line's own truths: for a split, the one that it covers.
    pub(crate) fn truths(&self) -> &[Truth] {
        match self {
            Self::Sets { truths, .. } => truths,
            Self::Split { on: SplitOn::Truth(truth), .. } => std::slice::from_ref(truth),
            Self::Split { .. } | Self::Symmetry { .. } => &[],
        }
    }

    pub(crate) fn links(&self) -> &[Set] {
        match self {
            Self::Sets { links, .. } => links,
            Self::Split { .. } | Self::Symmetry { .. } => &[],
        }
    }

    /// What the line establishes, unless it is a split.
    pub(crate) fn then(&self) -> &[Literal] {
        match self {
            Self::Sets { then, .. } | Self::Symmetry { then, .. } => then,
            Self::Split { .. } => &[],
        }
    }

    /// Visits this line and every line within it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        if let Self::Split { cases, .. } = self {
            cases.iter().flat_map(|(_, lines)| lines).for_each(|line| line.walk(visit));
        }
    }

    /// The candidates whose absence this line may rely on: if one of them is gone and were put back, the line might
    /// no longer hold. The lines within a split's cases are not included.
    ///
    /// A truth argues that one of its live candidates is true, so it relies on its others being gone. A symmetry
    /// line relies on the image of a removed candidate being gone, or on the image of a placed one being alone in
    /// its cell. Links hold whatever is live.
    pub(crate) fn relies_on(&self) -> Candidates {
        let mut all = Candidates::NONE;
        self.add_relied_on(&mut all);
        all
    }

    /// Adds to `all` what the line [relies on](Self::relies_on).
    pub(super) fn add_relied_on(&self, all: &mut Candidates) {
        self.truths().iter().for_each(|truth| truth.add_to(all));
        let Self::Symmetry { map, then, .. } = self else { return };
        for &literal in then {
            match literal {
                Literal::Remove(candidate) => all.insert(map.image(candidate)),
                Literal::Place(candidate) => *all = *all | Set::Cell(map.cell(candidate.cell)).candidates(),
            }
        }
    }
}
