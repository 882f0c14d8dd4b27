//! `verify`: hands each JSON record to the independent checker.

use std::io::{self, Write};

use ninefold::ReadErrorKind;
use ninefold_api::record::{Numbered, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json_records::{JsonRecord, JsonRecords, Missing};
use super::note_failures;
use crate::args::{Common, Verify};
use crate::batch::{self, Output, Tally};
use crate::failure::Failure;
use crate::input::Input;

pub(crate) fn verify(args: &Verify, common: &Common) -> Result<Tally, Failure> {
    let input =
        Input::open(args.input.as_deref(), "verify", |text| text.trim_start().starts_with('{'))?.decoded();
    let source = &input.source.clone();
    let tally = batch::run(input, JsonRecords::default(), 4, common, || {
        move |records: &[JsonRecord], output: &mut Output| {
            for JsonRecord { line, text } in records {
                let verdict = check(text);
                output.failed += u64::from(!matches!(verdict, Verdict::Valid(_)));
                if common.json {
                    output.json(&Numbered { line: *line, fields: Labelled { meta: meta_of(text), verdict } });
                } else {
                    output.line(source.locate(format_args!("line {line}: {}", describe(&verdict))));
                }
            }
        }
    })?;
    if common.json {
        return Ok(note_failures(tally, "were rejected"));
    }
    if tally.records > 1 {
        let _ = writeln!(io::stderr(), "{} valid, {} rejected", tally.records - tally.failed, tally.failed);
    }
    Ok(tally)
}

fn check(text: &Result<Vec<u8>, Missing>) -> Verdict {
    let (kind, reason) = match text {
        Ok(text) => return Verdict::of(text),
        Err(Missing::EmptyInput) => {
            (ReadErrorKind::Empty, "found no record; give the output of `ninefold explain --json`")
        }
        Err(Missing::NotARecord) => (
            ReadErrorKind::Syntax,
            "this is no JSON record; give the output of `ninefold explain --json`, a record to a line",
        ),
        Err(Missing::TooLarge) => {
            (ReadErrorKind::Limit, "the record is larger than 64 MiB; put each on a line of its own")
        }
    };
    Verdict::unreadable(kind, reason)
}

#[derive(Serialize)]
struct Labelled {
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<Box<RawValue>>,
    #[serde(flatten)]
    verdict: Verdict,
}

/// The record's `meta`, on one line.
fn meta_of(text: &Result<Vec<u8>, Missing>) -> Option<Box<RawValue>> {
    #[derive(Deserialize)]
    struct Record<'a> {
        #[serde(borrow)]
        meta: &'a RawValue,
    }
    let text = text.as_ref().ok().filter(|text| memchr::memmem::find(text, b"\"meta\"").is_some())?;
    let meta = serde_json::from_slice::<Record>(text).ok()?.meta.get();
    RawValue::from_string(meta.starts_with('{').then(|| meta.replace(['\n', '\r'], ""))?).ok()
}

fn describe(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Valid(verified) => {
            let plural = if verified.steps() == 1 { "" } else { "s" };
            let uniqueness = if verified.assumes_unique() { ", and that there is one solution" } else { "" };
            let marks = if verified.starts_from_marks() { ", taking its pencil marks as given" } else { "" };
            format!("valid{marks}; proved {} step{plural}{uniqueness}", verified.steps())
        }
        Verdict::Rejected { reason, .. } => format!("REJECTED: {reason}"),
    }
}
