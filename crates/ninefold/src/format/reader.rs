//! Splits a stream of bytes into lines.

use super::content::Content;
use super::decode::Decoder;
use super::limits::{LARGEST_DOCUMENT, LONGEST_LINE, Limit};
use super::record::Record;

/// Reads any number of puzzles from bytes that arrive in pieces.
///
/// The encoding and the format are detected from the content: lines, text grids, pencil marks, the files of Sudoku
/// programs, tables, JSON, XML and links, in any mixture. Comments and prose are skipped, and a bad record never
/// stops the ones after it. Where the pieces are cut makes no difference.
///
/// ```
/// let mut reader = ninefold::Reader::new();
/// let mut records = reader.feed(b"# two puzzles\n.37658..4....34.764..1.75.32..3.5..88.......55");
/// records.extend(reader.feed(b"..8.6..16.84.2..734.76....7..58346.\n.37658..4....34.764..1.75.32..3.5"));
/// records.extend(reader.finish());
/// assert_eq!((records[0].line, records[0].puzzle.is_ok()), (2, true));
/// assert_eq!((records[1].line, records[1].puzzle.is_ok()), (3, false));
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    decoder: Decoder,
    /// The start of a line whose end has not arrived.
    partial_line: Vec<u8>,
    /// Whether that line has passed its limit, and has been reported.
    is_too_long: bool,
    /// Whether the last byte was a carriage return, to which a line feed would belong.
    after_return: bool,
    lines_ended: u64,
    content: Content,
}

impl Reader {
    /// A reader at the start of an input.
    pub fn new() -> Self {
        Self::default()
    }

    /// The records of an input that is all at hand. There is at least one.
    pub fn read(bytes: &[u8]) -> Vec<Record> {
        let mut reader = Self::new();
        let mut records = reader.feed(bytes);
        records.extend(reader.finish());
        records
    }

    /// Takes the next bytes of the input, and returns the records that they complete. A grid is complete only once
    /// what follows is known not to be a later state of the same game.
    #[must_use]
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Record> {
        let bytes = self.decoder.feed(bytes);
        self.content.sink.reserve((bytes.len() / 82 + 1).min(1 << 16));
        self.split(&bytes);
        self.content.sink.take()
    }

    /// Ends the input, and returns the last records. An input with no puzzle at all gives one error.
    #[must_use]
    pub fn finish(mut self) -> Vec<Record> {
        self.hold(self.decoder.finish());
        self.end_held_line();
        self.content.finish()
    }

    fn split(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
                continue;
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) else { return self.hold(bytes) };
            if self.partial_line.is_empty() && end <= LONGEST_LINE {
                self.content.line(self.lines_ended + 1, &bytes[..end]);
            } else {
                self.hold(&bytes[..end]);
                self.end_held_line();
            }
            self.lines_ended += 1;
            self.after_return = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
    }

    /// A line that passes its limit is reported at once, since its end may never come.
    fn hold(&mut self, bytes: &[u8]) {
        if self.is_too_long {
            return;
        }
        let was_long = self.partial_line.len() > LONGEST_LINE;
        let (start, rest) =
            bytes.split_at(bytes.len().min(LONGEST_LINE.saturating_sub(self.partial_line.len())));
        self.partial_line.extend_from_slice(start);
        let limit = if rest.is_empty() {
            return;
        } else if !was_long && !self.content.is_of_a_document(&self.partial_line) {
            Limit::Line
        } else if self.partial_line.len() + rest.len() > LARGEST_DOCUMENT {
            Limit::Document
        } else {
            return self.partial_line.extend_from_slice(rest);
        };
        self.is_too_long = true;
        self.content.too_long(self.lines_ended + 1, &self.partial_line[..LONGEST_LINE], limit);
    }

    fn end_held_line(&mut self) {
        let line = std::mem::take(&mut self.partial_line);
        if !std::mem::take(&mut self.is_too_long) {
            self.content.line(self.lines_ended + 1, &line);
        }
    }
}
