//! The id, name, rating and comment that stand around a puzzle on its line.

use super::limits::{Limit, MOST_COLUMNS};
use super::metadata::Metadata;
use super::one_line::Attempt;
use super::spreadsheet::{Splitter, without_apostrophe};

/// Spelt out, since to format one costs as much as to read the puzzle.
const FIRST_COLUMNS: [&str; 5] = ["column 1", "column 2", "column 3", "column 4", "column 5"];

/// What the line holds besides its `attempts`, of which one is the puzzle and the others are solutions.
pub(super) fn read(
    text: &str,
    attempts: &[Attempt],
    chosen: usize,
    splitter: &mut Splitter,
) -> Result<Metadata, Limit> {
    let span = &attempts[chosen].span;
    let is_padding = |byte: &u8| matches!(byte, b' ' | b'"' | b'\'' | b'=');
    let after = text[span.end..].bytes().find(|byte| !is_padding(byte));
    let before = text[..span.start].bytes().rfind(|byte| !is_padding(byte));
    let delimiter =
        [after, before].into_iter().flatten().find(|byte| matches!(byte, b'\t' | b';' | b',' | b'|'));

    let mut labels = Labels::default();
    let mut start = 0;
    for index in 0..=attempts.len() {
        let next = attempts.get(index).map(|attempt| &attempt.span);
        let mut stretch = &text[start..next.map_or(text.len(), |span| span.start)];
        if index > 0 {
            stretch = stretch.trim_start_matches([' ', '"', '\'', ')', ']', '>', ':']);
        }
        if next.is_some() {
            stretch = stretch.trim_end_matches([' ', '"', '\'', '(', '[', '<', '=']);
        }
        let is_in_front = index <= chosen;
        if let Some(delimiter) = delimiter {
            let adjoins = |is_beside: bool| move |character| is_beside && character == char::from(delimiter);
            stretch = stretch.strip_prefix(adjoins(index > 0)).unwrap_or(stretch);
            stretch = stretch.strip_suffix(adjoins(next.is_some())).unwrap_or(stretch);
        }
        match delimiter {
            _ if stretch.is_empty() => {}
            Some(delimiter) => {
                splitter.split(stretch, delimiter, |field| labels.add(field, is_in_front));
            }
            None => labels.add(stretch, is_in_front),
        }
        labels.columns += usize::from(next.is_some());
        start = next.map_or(start, |span| span.end);
    }
    if labels.columns > MOST_COLUMNS { Err(Limit::Columns) } else { Ok(labels.meta) }
}

/// Gives each field a key. No header names them, so only place and look can tell.
#[derive(Default)]
struct Labels {
    meta: Metadata,
    columns: usize,
    /// Which of the keys in `add` have been used.
    taken: [bool; 4],
}

impl Labels {
    fn add(&mut self, field: &str, is_in_front: bool) {
        self.columns += 1;
        let field = without_apostrophe(field.trim());
        if self.columns > MOST_COLUMNS || !field.chars().any(char::is_alphanumeric) {
            return;
        }
        let (kind, key, value) = if is_in_front && !self.taken[0] {
            let number =
                field.strip_suffix(['.', ')']).filter(|digits| digits.bytes().all(|it| it.is_ascii_digit()));
            (0, Metadata::ID, number.or_else(|| field.strip_suffix(':')).unwrap_or(field))
        } else if let Some(comment) = field.strip_prefix('#') {
            (1, "comment", comment.trim_start())
        } else if field.starts_with("ED=") {
            (2, "rating", field)
        } else {
            (3, if field.chars().any(char::is_alphabetic) { Metadata::NAME } else { "" }, field)
        };
        if key.is_empty() || std::mem::replace(&mut self.taken[kind], true) {
            match FIRST_COLUMNS.get(self.columns - 1) {
                Some(key) => self.meta.add(key, field),
                None => self.meta.add(&format!("column {}", self.columns), field),
            }
        } else {
            self.meta.add(key, value);
        }
    }
}
