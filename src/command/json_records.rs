//! Splits the input of `verify` into records: one on each line, or one laid out over many as `jq` prints it.

use crate::batch::Splitter;

/// The largest record that is checked, in bytes.
const LARGEST_RECORD: usize = 64 << 20;

/// One record's text, or why it is not at hand.
pub(super) struct JsonRecord {
    pub(super) line: u64,
    pub(super) text: Result<Vec<u8>, Missing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Missing {
    TooLarge,
    /// It stands for a whole run of such lines, since the likely cause is a forgotten `--json`.
    NotARecord,
    EmptyInput,
}

#[derive(Default)]
pub(super) struct JsonRecords {
    /// The record so far.
    text: Vec<u8>,
    /// Whether the current line has passed the limit, and has been reported.
    is_too_large: bool,
    /// Where the current line starts in `text`.
    line_start: usize,
    lines_before_record: u64,
    lines_ended: u64,
    has_reported: bool,
    in_other_text: bool,
}

impl JsonRecords {
    /// A record that passes the limit is reported at once, since its end may never come.
    fn hold(&mut self, bytes: &[u8], records: &mut Vec<JsonRecord>) {
        if self.is_too_large {
            return;
        }
        if self.text.len() + bytes.len() > LARGEST_RECORD {
            records.push(JsonRecord { line: self.lines_before_record + 1, text: Err(Missing::TooLarge) });
            (self.text, self.line_start) = (Vec::new(), 0);
            (self.is_too_large, self.has_reported, self.in_other_text) = (true, true, true);
        } else {
            self.text.extend_from_slice(bytes);
        }
    }

    fn end_line(&mut self, records: &mut Vec<JsonRecord>) {
        self.lines_ended += 1;
        let line = self.text[self.line_start..].trim_ascii_end();
        let goes_on = if self.line_start == 0 { line == b"{" } else { !line.starts_with(b"}") };
        if !std::mem::take(&mut self.is_too_large) && goes_on {
            self.text.push(b'\n');
            self.line_start = self.text.len();
        } else {
            self.end_record(records);
        }
    }

    fn end_record(&mut self, records: &mut Vec<JsonRecord>) {
        let text = std::mem::take(&mut self.text);
        let content = text.trim_ascii();
        if !content.is_empty() {
            let is_other_text = !content.starts_with(b"{") || content == b"{";
            if !(std::mem::replace(&mut self.in_other_text, is_other_text) && is_other_text) {
                let text = if is_other_text { Err(Missing::NotARecord) } else { Ok(text) };
                records.push(JsonRecord { line: self.lines_before_record + 1, text });
            }
            self.has_reported = true;
        }
        (self.line_start, self.lines_before_record) = (0, self.lines_ended);
    }
}

impl Splitter for JsonRecords {
    type Item = JsonRecord;

    fn feed(&mut self, mut bytes: &[u8]) -> Vec<JsonRecord> {
        let mut records = Vec::new();
        loop {
            let end = memchr::memchr(b'\n', bytes);
            self.hold(&bytes[..end.unwrap_or(bytes.len())], &mut records);
            let Some(end) = end else { return records };
            self.end_line(&mut records);
            bytes = &bytes[end + 1..];
        }
    }

    fn finish(mut self) -> Vec<JsonRecord> {
        let mut records = Vec::new();
        self.end_record(&mut records);
        if !self.has_reported {
            records.push(JsonRecord { line: 1, text: Err(Missing::EmptyInput) });
        }
        records
    }
}
