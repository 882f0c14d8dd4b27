//! Reads a record from JSON.
//!
//! Whatever two JSON readers could take differently is refused: a known key given twice, `null` for an absent field,
//! an array for an object, or a line that mixes the fields of two kinds.

mod lines;
mod strict;

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use self::strict::{Object, from_text, present};
use crate::line::Line;
use crate::literal::Literal;
use crate::verdict::excerpt;
use crate::{Rejection, proof};

const VERSION: u64 = 1;

#[derive(Deserialize)]
pub(crate) struct Record<'a> {
    #[serde(default, deserialize_with = "present")]
    version: Option<u64>,
    #[serde(default, deserialize_with = "present")]
    error: Option<IgnoredAny>,
    #[serde(borrow)]
    pub(crate) puzzle: Cow<'a, str>,
    #[serde(borrow)]
    pub(crate) candidates: Cow<'a, str>,
    #[serde(borrow)]
    pub(crate) origin: Cow<'a, str>,
    #[serde(default, deserialize_with = "present")]
    pub(crate) solutions: Option<usize>,
    #[serde(default, deserialize_with = "present")]
    pub(crate) outcome: Option<Outcome>,
    #[serde(default, deserialize_with = "present")]
    mistakes: Option<Vec<IgnoredAny>>,
    #[serde(borrow, default, deserialize_with = "present")]
    steps: Option<Vec<Object<Step<'a>>>>,
}

impl<'a> Record<'a> {
    pub(crate) fn steps(&self) -> impl ExactSizeIterator<Item = &Step<'a>> {
        self.steps.as_deref().unwrap_or_default().iter().map(|Object(step)| step)
    }

    pub(crate) fn names_mistakes(&self) -> bool {
        self.mistakes.as_ref().is_some_and(|mistakes| !mistakes.is_empty())
    }

    /// Whether the record is a hint, whose steps must lead to a digit.
    pub(crate) fn is_hint(&self) -> bool {
        self.outcome.is_none() && self.mistakes.is_some()
    }

    /// Whether each step starts where the last one ended, as in `explain` and `hint`.
    pub(crate) fn is_sequence(&self) -> bool {
        self.outcome.is_some() || self.mistakes.is_some()
    }
}

#[derive(Deserialize)]
pub(crate) struct Step<'a> {
    #[serde(borrow)]
    pub(crate) technique: Cow<'a, str>,
    #[serde(default, deserialize_with = "present")]
    pub(crate) case: Option<u64>,
    pub(crate) conclusions: Vec<Literal>,
    pub(crate) assumes_unique: bool,
    pub(crate) proof: Vec<Line>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved,
    Stuck,
    Budget,
    Improper,
}

impl Outcome {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Stuck => "stuck",
            Self::Budget => "budget",
            Self::Improper => "improper",
        }
    }

    fn parse(text: &[u8]) -> Option<Self> {
        let all = [Self::Solved, Self::Stuck, Self::Budget, Self::Improper];
        all.into_iter().find(|outcome| outcome.name().as_bytes() == text)
    }
}

from_text!(Outcome, "an outcome: solved, stuck, budget or improper");

pub(crate) fn record(text: &str) -> Result<Record<'_>, Rejection> {
    let fault = match serde_json::from_str::<Object<Record>>(text) {
        Err(error) => unreadable(&error),
        Ok(Object(record)) if record.version.is_some_and(|version| version != VERSION) => {
            Rejection::malformed(format!("`version` must be {VERSION}"))
        }
        Ok(Object(record)) if record.error.is_some() => Rejection::malformed("the record reports an error"),
        Ok(Object(record)) if record.steps.is_none() && !record.is_sequence() => {
            Rejection::malformed("not a record of explain, hint or steps: missing field `steps`")
        }
        Ok(Object(record)) => return Ok(record),
    };
    Err(match serde_json::from_str::<Object<Header>>(text) {
        Ok(Object(header)) => header.refine(fault),
        Err(_) => fault,
    })
}

fn unreadable(error: &serde_json::Error) -> Rejection {
    let message = error.to_string();
    // Only splits make the reader recurse. Each takes 3 of its 128 levels, so it stops far beyond the depth allowed.
    if message.starts_with("recursion limit") {
        return proof::too_deep();
    }
    let what = if error.is_data() { "not a record of explain, hint or steps" } else { "not JSON" };
    let why = message.rsplit_once(" at line ").map_or(&*message, |(why, _)| why);
    // A record is usually one line of a longer file, where "line 1" would mislead.
    let place = match error.line() {
        1 => format!("column {}", error.column()),
        line => format!("line {line}, column {} of the record", error.column()),
    };
    Rejection::malformed(format!("{what}: {} (at {place})", excerpt(why, 200)))
}

/// The fields that can explain why the rest of a record is unreadable.
// They stay text: a parsed value could take many times the record's size in memory.
#[derive(Deserialize)]
struct Header<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    error: Option<&'a RawValue>,
    #[serde(borrow)]
    puzzle: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Reported {
    message: String,
}

/// The field's value, if it is there and of this type.
fn parsed<'a, T: Deserialize<'a>>(field: Option<&'a RawValue>) -> Option<T> {
    serde_json::from_str(field?.get()).ok()
}

impl Header<'_> {
    fn refine(self, fault: Rejection) -> Rejection {
        let newer = parsed::<u64>(self.version).filter(|&version| version > VERSION);
        let message = parsed::<Object<Reported>>(self.error).map(|Object(error)| error.message);
        let rejection = if let Some(version) = newer {
            Rejection::malformed(format!(
                "the record has version {version}, but this checker reads version {VERSION}: upgrade ninefold"
            ))
        } else if self.error.is_some() {
            let message = excerpt(message.as_deref().unwrap_or("no message"), 200);
            Rejection::malformed(format!("the record reports an error instead of steps: {message}"))
        } else {
            fault
        };
        rejection.about(&parsed::<String>(self.puzzle).unwrap_or_default())
    }
}
