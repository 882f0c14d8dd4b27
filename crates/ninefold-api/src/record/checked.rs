//! The record of `verify` for one record of a file.

use ninefold::JsonRecord;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Verdict;

/// A verdict, with the line and the `meta` of the record that it is about.
#[derive(Debug, Serialize)]
pub struct Checked {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<Box<RawValue>>,
    /// What the checker made of the record.
    #[serde(flatten)]
    pub verdict: Verdict,
}

impl Checked {
    /// Hands the record to the checker, if it has any text.
    pub fn new(JsonRecord { line, text }: &JsonRecord) -> Self {
        let (meta, verdict) = match text {
            Ok(text) => (meta_of(text), Verdict::of(text.as_bytes())),
            Err((kind, reason)) => (None, Verdict::unreadable(*kind, reason)),
        };
        Self { line: *line, meta, verdict }
    }
}

/// The record's `meta`, on one line.
fn meta_of(text: &str) -> Option<Box<RawValue>> {
    #[derive(Deserialize)]
    struct Record<'a> {
        #[serde(borrow)]
        meta: &'a RawValue,
    }
    // Most records have none, and need not be parsed twice.
    memchr::memmem::find(text.as_bytes(), b"\"meta\"")?;
    let meta = serde_json::from_str::<Record>(text).ok()?.meta.get();
    RawValue::from_string(meta.starts_with('{').then(|| meta.replace('\n', ""))?).ok()
}
