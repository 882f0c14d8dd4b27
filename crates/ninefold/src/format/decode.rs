//! From bytes to text: byte-order marks, UTF-16, Windows-1252, and the look-alikes of digits and dots.

use std::borrow::Cow;

use yore::code_pages::CP1252;

/// Turns UTF-16 into UTF-8 as it arrives, and leaves anything else as it is.
#[derive(Debug, Default)]
pub(super) struct Decoder {
    /// Unknown until two bytes have come.
    encoding: Option<Encoding>,
    /// The bytes of a mark or a character that is not yet whole.
    held: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    pub(super) fn feed<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        if self.encoding.is_none() {
            self.encoding = match self.held.iter().chain(bytes).take(2).collect::<Vec<_>>()[..] {
                [0xff, 0xfe] => Some(Encoding::Utf16(u16::from_le_bytes)),
                [0xfe, 0xff] => Some(Encoding::Utf16(u16::from_be_bytes)),
                [] | [0xfe | 0xff] => None,
                _ => Some(Encoding::Bytes),
            };
        }
        if self.held.is_empty() && matches!(self.encoding, Some(Encoding::Bytes)) {
            return Cow::Borrowed(bytes);
        }
        self.held.extend_from_slice(bytes);
        Cow::Owned(match self.encoding {
            None => Vec::new(),
            Some(Encoding::Bytes) => std::mem::take(&mut self.held),
            Some(Encoding::Utf16(unit)) => self.take_utf16(unit).into_bytes(),
        })
    }

    /// What stands for a character that the end of the input cut off.
    pub(super) fn finish(&self) -> &'static [u8] {
        if self.held.is_empty() { b"" } else { "\u{fffd}".as_bytes() }
    }

    fn take_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> String {
        let mut units: Vec<u16> = self.held.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| matches!(last, 0xd800..=0xdbff));
        self.held.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }
}

/// A line's text. Each line is decoded alone and may start with a byte-order mark, since files get joined.
pub(super) fn text_of(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| CP1252.decode(line), Cow::Borrowed)
}

/// The text with the look-alikes that web pages and word processors put in folded to ASCII.
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |character: char| match character {
        '０'..='９' => Some(char::from(b'0' + (character as u32 - '０' as u32) as u8)),
        '．' | '·' => Some('.'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        _ if is_space(character) => Some(' '),
        _ => Some(character),
    };
    let fold = |character: char| if character.is_ascii() { Some(character) } else { plain(character) };
    text.replace('…', "...").chars().filter_map(fold).collect()
}

pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}
