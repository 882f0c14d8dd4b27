//! `verify`: hands each JSON record to the independent checker.

use std::io::{self, Write};

use ninefold::JsonRecord;
use ninefold_api::record::{Checked, Verdict};

use super::note_failures;
use crate::args::{Common, Verify};
use crate::batch::{self, Output, Tally};
use crate::failure::Failure;
use crate::input::Input;

pub(crate) fn verify(args: &Verify, common: &Common) -> Result<Tally, Failure> {
    let input = Input::open(args.input.as_deref(), args.encoding, "verify", |text| {
        text.trim_start().starts_with('{')
    })?;
    let splitter = input.json_records();
    let source = &input.source.clone();
    let tally = batch::run(input, splitter, 4, common, || {
        move |records: &[JsonRecord], output: &mut Output| {
            for record in records {
                let checked = Checked::new(record);
                output.failed += u64::from(!matches!(checked.verdict, Verdict::Valid(_)));
                if common.json {
                    output.json(&checked);
                } else {
                    output.line(source.locate(format_args!(
                        "line {}: {}",
                        record.line,
                        describe(&checked.verdict)
                    )));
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
