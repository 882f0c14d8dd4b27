//! The shapes of the records. `schema/ninefold.schema.json` is derived from them, and takes its descriptions from
//! their doc comments.

mod analysis;
mod checked;
mod convert;
mod course;
mod dealt;
mod lesson;
mod made;
mod rate;
#[cfg(feature = "schema")]
mod schema;
mod solve;
mod symmetry;
mod verdict;

use ninefold::{Metadata, Record, Scan};
use serde::{Serialize, Serializer};

pub use analysis::{Analysis, clue_count};
pub use checked::Checked;
pub use convert::{ClashingScan, Converted};
pub use course::CourseLesson;
pub use dealt::Dealt;
pub use lesson::Lesson;
pub use made::Made;
pub use rate::Rated;
#[cfg(feature = "schema")]
pub use schema::schema;
pub use solve::Solved;
pub use symmetry::Symmetries;
pub use verdict::Verdict;

/// The record of a puzzle that was read: where it stood, what came with it, and the command's own fields.
#[derive(Debug, Serialize)]
pub struct Answer<'a, T> {
    /// Brings `line`, `meta`, `warning` and `scan`.
    #[serde(flatten, serialize_with = "reader_notes")]
    pub record: &'a Record,
    /// The command's own fields.
    #[serde(flatten)]
    pub fields: T,
}

/// Writes a record without its read error. Digits that clash are one, and `hint` has an answer for them.
pub(crate) fn reader_notes<S: Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Notes<'a> {
        line: u64,
        #[serde(skip_serializing_if = "Metadata::is_empty")]
        meta: &'a Metadata,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        scan: Option<&'a Scan>,
    }
    let Record { line, meta, .. } = record;
    Notes { line: *line, meta, warning: record.warning(), scan: record.scan() }.serialize(serializer)
}

/// A record about something that no reader has seen: its line, and the command's own fields.
#[derive(Debug, Serialize)]
pub struct Numbered<T> {
    /// The line on which it starts.
    pub line: u64,
    /// The command's own fields.
    #[serde(flatten)]
    pub fields: T,
}

/// Appends a record's JSON.
pub fn write_json(record: &impl Serialize, json: &mut Vec<u8>) {
    serde_json::to_writer(json, record).expect("records have a JSON form");
}
