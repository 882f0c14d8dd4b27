//! Reads proof lines.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::strict::{Entries, Object, from_text, present};
use crate::candidates::Candidates;
use crate::geometry::{Candidate, Cell, Digit, Set};
use crate::line::{Line, SetsLine, Split, SplitOn, SymmetryLine, Truth};
use crate::literal::{Literal, Literals};
use crate::map::{Images, Map};
use crate::verdict::excerpt;

from_text!(Literal, "a literal such as r4c5=6 or r5c9<>8");
from_text!(Set, "a set such as r1c5 or 5b3");
from_text!(Cell, "a cell such as r1c5");
from_text!(Images, "nine digits, the images of 1 to 9");
from_text!(Pair, "two different digits such as 12");

/// The fields of all three kinds of line.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    from: Vec<Literal>,
    truths: Vec<Truth>,
    links: Vec<Set>,
    #[serde(deserialize_with = "present")]
    then: Option<Vec<Literal>>,
    #[serde(deserialize_with = "present")]
    symmetry: Option<Object<Map>>,
    #[serde(deserialize_with = "present")]
    split: Option<SplitOn>,
    #[serde(deserialize_with = "present")]
    cases: Option<Entries<Literal, Vec<Line>>>,
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let Object(Fields { from, truths, links, then, symmetry, split, cases }) = Object::deserialize(json)?;
        let has_sets = !truths.is_empty() || !links.is_empty();
        match (then, symmetry, split, cases) {
            (Some(then), None, None, None) => Ok(Self::Sets(SetsLine { from, truths, links, then })),
            (Some(then), Some(Object(map)), None, None) if !has_sets => {
                Ok(Self::Symmetry(SymmetryLine { from, map, then }))
            }
            (None, None, Some(on), Some(Entries(cases))) if !has_sets && from.is_empty() => {
                let mut seen = Literals::NONE;
                for &(case, _) in &cases {
                    if seen.contains(case) {
                        return Err(D::Error::custom(format_args!("duplicate case {case}")));
                    }
                    seen.insert(case);
                }
                Ok(Self::Split(Split { on, cases }))
            }
            _ => Err(D::Error::custom(
                "a line has `then` with either truths and links or `symmetry`, or else only `split` and `cases`",
            )),
        }
    }
}

impl<'de> Deserialize<'de> for Truth {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(TruthOr {
            parse: |text| Set::parse(text).map(Self::Set),
            wrap: |truth| truth,
            expected: "a set such as r1c5 or 5b3, or a deadly pattern",
        })
    }
}

impl<'de> Deserialize<'de> for SplitOn {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(TruthOr {
            parse: |text| match Literal::parse(text) {
                Some(literal) => literal.placed.then_some(Self::Literal(literal)),
                None => Set::parse(text).map(|set| Self::Truth(Truth::Set(set))),
            },
            wrap: Self::Truth,
            expected: "a set such as r1c5, a placement such as r1c5=6, or a deadly pattern",
        })
    }
}

/// Reads a string with `parse`, or an object as a deadly pattern.
struct TruthOr<T> {
    parse: fn(&[u8]) -> Option<T>,
    wrap: fn(Truth) -> T,
    expected: &'static str,
}

impl<'de, T> Visitor<'de> for TruthOr<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text.as_bytes())
            .ok_or_else(|| E::invalid_value(Unexpected::Str(&excerpt(text, 40)), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        let Deadly { pairs: Entries(pairs) } = Deadly::deserialize(MapAccessDeserializer::new(fields))?;
        let mut pattern = Candidates::NONE;
        for (cell, Pair(digits)) in pairs {
            if !(pattern & cell.candidates()).is_empty() {
                return Err(A::Error::custom(format_args!("duplicate cell {cell} in a deadly pattern")));
            }
            digits.into_iter().for_each(|digit| pattern.insert(Candidate::new(cell, digit)));
        }
        Ok((self.wrap)(Truth::Deadly(Box::new(pattern))))
    }
}

#[derive(Deserialize)]
struct Deadly {
    pairs: Entries<Cell, Pair>,
}

struct Pair([Digit; 2]);

impl Pair {
    fn parse(text: &[u8]) -> Option<Self> {
        match *text {
            [a, b] if a != b => Some(Self([Digit::parse(a)?, Digit::parse(b)?])),
            _ => None,
        }
    }
}
