//! Finds where a JSON value ends, line by line. An array of puzzles is read element by element, so it may have
//! any size.

use serde::de::IgnoredAny;

use super::{is_puzzle_sized, read};
use crate::format::cells;
use crate::format::error::Fault;
use crate::format::limits::{DEEPEST_NESTING, LARGEST_DOCUMENT, Limit};
use crate::format::sink::Sink;
use crate::format::text::Text;

/// Where JSON starts on this line, if it may.
pub(in crate::format) fn start(line: &str) -> Option<&str> {
    let line = line.trim_ascii_start();
    if !matches!(line.as_bytes().first(), Some(b'{' | b'[' | b'i')) {
        return None;
    }
    let value = line.strip_prefix("ipuz(").map_or(line, str::trim_ascii_start);
    let next = value.bytes().skip(1).find(|byte| !byte.is_ascii_whitespace());
    matches!(
        (value.bytes().next(), next),
        (Some(b'{'), None | Some(b'"')) | (Some(b'['), None | Some(b'[' | b'{' | b'"' | b'n' | b'0'..=b'9'))
    )
    .then_some(value)
}

/// How a value ended.
pub(in crate::format) struct Ending<'a> {
    /// The number of the first line and the text, if it was no JSON after all.
    pub(in crate::format) not_json: Option<(u64, String)>,
    /// What is still to be read of the line.
    pub(in crate::format) rest: Option<&'a str>,
}

#[derive(Debug, Default)]
pub(in crate::format) struct Gatherer {
    /// The value so far, or in a collection the element.
    held: String,
    /// Where that starts.
    first_line: u64,
    /// How many lines were not blank, and the last of them.
    lines: u64,
    last_line: u64,
    /// The open brackets, up to the limit.
    open: Vec<u8>,
    depth: usize,
    /// The last byte outside strings that is no space; 0 after a string that was left open.
    last: u8,
    /// Whether a key or a `null` has shown that this was meant as JSON.
    is_json: bool,
    /// Whether every line has started with `{`, as in JSON Lines.
    is_object_lines: bool,
    has_had_comma: bool,
    in_collection: bool,
    /// Whether what is being held has passed a limit, and is dropped.
    is_spoilt: bool,
    has_begun: bool,
}

impl Gatherer {
    /// Takes a line, and tells how the value has ended, if it has.
    pub(in crate::format) fn push<'a>(
        &mut self,
        number: u64,
        line: &'a str,
        text: &mut Text,
        sink: &mut Sink,
    ) -> Option<Ending<'a>> {
        if self.depth == 0 {
            (self.first_line, self.is_object_lines) = (number, true);
        } else if let Some(first) =
            line.bytes().find(|byte| !byte.is_ascii_whitespace()).filter(|&it| !self.may_go_on(it))
        {
            // A record that is cut short must not take the next with it.
            if self.in_collection && first == b'{' {
                self.read_held(number, text, sink);
                self.open.truncate(1);
                self.depth = 1;
            } else if self.may_be_cut_off(line) {
                return Some(Ending { not_json: self.cut_off(text, sink), rest: Some(line) });
            }
        }
        if !line.trim_ascii().is_empty() {
            (self.lines, self.last_line) = (self.lines + 1, number);
            self.is_object_lines &= line.starts_with('{');
        }

        let (bytes, mut start, mut at) = (line.as_bytes(), 0, 0);
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            match byte {
                b' ' | b'\t' => continue,
                b'"' => match string_end(bytes, at) {
                    Some(end) => at = end,
                    None => {
                        self.last = 0;
                        break;
                    }
                },
                b':' => self.is_json |= self.last == b'"',
                b'n' => self.is_json |= bytes[at..].starts_with(b"ull"),
                b'[' | b'{' => self.descend(byte, text, sink),
                b']' | b'}' => {
                    self.depth -= 1;
                    self.open.truncate(self.depth);
                    if self.depth == 0 {
                        self.hold(&line[start..at - usize::from(self.in_collection)], text, sink);
                        return Some(self.end(&line[at..], text, sink));
                    }
                }
                b',' if self.open == b"[" => {
                    self.hold(&line[start..at - 1], text, sink);
                    start = at - usize::from(!self.end_element(number, text, sink));
                }
                _ => {}
            }
            self.last = byte;
        }
        self.hold(&line[start..], text, sink);
        self.hold("\n", text, sink);
        (self.is_spoilt && self.lines == 1 && !self.in_collection)
            .then_some(Ending { not_json: None, rest: None })
    }

    /// Ends a value that is not whole. Returns its lines if they were no JSON.
    pub(in crate::format) fn cut_off(&mut self, text: &mut Text, sink: &mut Sink) -> Option<(u64, String)> {
        if !self.is_json && !self.in_collection {
            return Some((self.first_line, std::mem::take(&mut self.held)));
        }
        if self.is_object_lines {
            // The first was cut where a value could follow, so the next seemed to go on with it.
            self.begin(text, sink);
            for (number, line) in (self.first_line..).zip(self.held.lines()) {
                if !line.trim_ascii().is_empty() && !sink.has_given_up() {
                    read(line.trim_ascii_end().trim_end_matches(','), number, sink);
                }
            }
            return None;
        }
        let line = self.last_line;
        let is_between_elements = self.in_collection && self.depth == 1;
        self.read_held(line, text, sink);
        if is_between_elements {
            sink.fault(
                line,
                Fault::syntax("the JSON array is not closed after this line, so puzzles may be missing"),
            );
        }
        None
    }

    fn end<'a>(&mut self, rest: &'a str, text: &mut Text, sink: &mut Sink) -> Ending<'a> {
        let more = rest.trim_start_matches([' ', '\t', ',', ';', ')']);
        let is_json = self.is_json || self.in_collection || self.is_spoilt;
        // A row of a grid, or an id, may stand in brackets too.
        if is_json || (more.is_empty() && is_puzzle_sized(&self.held) && is_valid(&self.held)) {
            self.read_held(0, text, sink);
            Ending { not_json: None, rest: Some(more).filter(|more| !more.is_empty()) }
        } else {
            Ending { not_json: Some((self.first_line, std::mem::take(&mut self.held) + rest)), rest: None }
        }
    }

    /// At a comma of the outermost array. Returns whether what came before it was a puzzle of its own.
    fn end_element(&mut self, number: u64, text: &mut Text, sink: &mut Sink) -> bool {
        if !std::mem::replace(&mut self.has_had_comma, true) && !self.is_spoilt {
            let first = self.held[1..].trim_ascii();
            self.in_collection = is_puzzle_sized(first) && (self.is_json || is_valid(first));
            self.held.drain(..usize::from(self.in_collection));
        }
        if self.in_collection {
            self.read_held(number, text, sink);
        }
        self.in_collection
    }

    fn read_held(&mut self, next_line: u64, text: &mut Text, sink: &mut Sink) {
        if !self.held.trim_ascii().is_empty() && !sink.has_given_up() {
            self.begin(text, sink);
            read(&self.held, self.first_line, sink);
        }
        self.held.clear();
        (self.first_line, self.is_spoilt) = (next_line, false);
    }

    /// A damaged object of many lines is held until a line plainly starts something else, or its rows would be read
    /// as a grid without its rules.
    fn may_be_cut_off(&self, line: &str) -> bool {
        let starts_anew = line.starts_with(char::is_uppercase)
            || (line.starts_with('{') && self.depth == 1)
            || cells::read_bare(line.trim_ascii_end().as_bytes()).is_some();
        if self.in_collection {
            self.depth == 1
        } else {
            !self.is_json || self.lines == 1 || self.is_object_lines || starts_anew
        }
    }

    /// Whether a line that starts with this byte can belong to the value.
    fn may_go_on(&self, first: u8) -> bool {
        match (self.last, self.open.last()) {
            (0, _) => false,
            (b'{' | b',', Some(b'{')) => matches!(first, b'"' | b'}'),
            (b'[' | b':' | b',', _) => {
                matches!(first, b'[' | b']' | b'{' | b'"' | b'-' | b'0'..=b'9' | b't' | b'f' | b'n')
            }
            _ => matches!(first, b',' | b':' | b']' | b'}'),
        }
    }

    fn descend(&mut self, bracket: u8, text: &mut Text, sink: &mut Sink) {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            self.spoil(Limit::Nesting, text, sink);
        } else {
            self.open.push(bracket);
        }
    }

    fn hold(&mut self, piece: &str, text: &mut Text, sink: &mut Sink) {
        if self.held.len() + piece.len() > LARGEST_DOCUMENT + 1 {
            self.spoil(Limit::Document, text, sink);
        } else if !self.is_spoilt {
            self.held.push_str(piece);
        }
    }

    fn spoil(&mut self, limit: Limit, text: &mut Text, sink: &mut Sink) {
        if !std::mem::replace(&mut self.is_spoilt, true) {
            self.begin(text, sink);
            self.held = String::new();
            sink.fault(self.first_line, limit);
        }
    }

    /// Only once the value is known to be JSON does it end the grid before it.
    fn begin(&mut self, text: &mut Text, sink: &mut Sink) {
        if !std::mem::replace(&mut self.has_begun, true) {
            text.close(sink);
            sink.start_document();
        }
    }
}

fn is_valid(json: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(json).is_ok()
}

/// The place after the quote that ends the string which goes on at `at`.
fn string_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)? + 1;
        if bytes[at - 1] == b'"' {
            return Some(at);
        }
        at += 1;
    }
}
