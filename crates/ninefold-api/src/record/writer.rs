//! Writes the same bytes as `serde_json::to_writer`, in about half the time.
//!
//! An explanation is some 3,000 tiny strings, most of them the names of fields. `serde_json` searches each for
//! characters to escape, and copies it with a call of its own. Here the name of a field or a variant is taken as it is,
//! and the code is small enough to be inlined, so that a name becomes a store or two. Other strings are searched eight
//! bytes at a time. Numbers are still left to `serde_json`.
//!
//! Every value is written with a comma after it, and whatever ends a list, an object or a key overwrites that comma. So
//! the writer needs no state but its output.

use std::fmt::Display;
use std::io::Write;

use serde::ser::{self, Error as _, Serialize, Serializer};
use serde_json::{Error, Result};

/// Appends a record's JSON. The record must hold no `serde_json::value::RawValue`, which only `serde_json` can write.
pub fn write_json(record: &impl Serialize, json: &mut Vec<u8>) {
    let mut writer = Writer(std::mem::take(json));
    record.serialize(&mut writer).expect("records have a JSON form");
    *json = writer.0;
    json.pop();
}

struct Writer(Vec<u8>);

impl Writer {
    #[inline]
    fn put(&mut self, text: &[u8]) -> Result<()> {
        self.0.extend_from_slice(text);
        Ok(())
    }

    /// Writes text that needs no escapes in quotes, and then `end`.
    #[inline]
    fn quote(&mut self, text: &str, end: u8) -> Result<()> {
        debug_assert!(!text.bytes().any(needs_escape));
        self.put(b"\"")?;
        self.put(text.as_bytes())?;
        self.put(&[b'"', end])
    }

    #[inline(never)]
    fn quote_with_escapes(&mut self, text: &str) -> Result<()> {
        let mut rest = text.as_bytes();
        self.put(b"\"")?;
        while let Some(at) = first_to_escape(rest) {
            self.put(&rest[..at])?;
            match rest[at] {
                b'\n' => self.put(br"\n"),
                b'\r' => self.put(br"\r"),
                b'\t' => self.put(br"\t"),
                0x08 => self.put(br"\b"),
                0x0c => self.put(br"\f"),
                byte @ (b'"' | b'\\') => self.put(&[b'\\', byte]),
                control => write!(self.0, r"\u{control:04x}").map_err(Error::io),
            }?;
            rest = &rest[at + 1..];
        }
        self.put(rest)?;
        self.put(b"\",")
    }

    fn number(&mut self, number: impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.0, &number)?;
        self.put(b",")
    }

    /// Starts the object that holds an enum's variant under its name.
    fn open_variant(&mut self, name: &str) -> Result<()> {
        self.put(b"{")?;
        self.quote(name, b':')
    }

    /// Ends as many lists and objects as there are brackets.
    #[inline]
    fn close(&mut self, brackets: &[u8]) -> Result<()> {
        self.0.pop_if(|last| *last == b',');
        self.put(brackets)
    }
}

const fn needs_escape(byte: u8) -> bool {
    matches!(byte, ..b' ' | b'"' | b'\\')
}

const EACH_BYTE: u64 = u64::MAX / 0xff;

/// The place of the first byte that [needs an escape](needs_escape), counted from the low end of `word`.
#[inline]
fn first_in_word(word: u64) -> Option<usize> {
    // The subtraction sets the top bit of a byte that is below `limit`. It may set those of later bytes too.
    let below = |word: u64, limit: u8| word.wrapping_sub(EACH_BYTE * u64::from(limit)) & !word;
    let equal = |byte: u8| below(word ^ (EACH_BYTE * u64::from(byte)), 1);
    let found = (below(word, b' ') | equal(b'"') | equal(b'\\')) & (EACH_BYTE << 7);
    (found != 0).then(|| found.trailing_zeros() as usize / 8)
}

fn first_to_escape(text: &[u8]) -> Option<usize> {
    let first_in = |at: usize, bytes: &[u8; 8]| Some(at + first_in_word(u64::from_le_bytes(*bytes))?);
    let Some(last) = text.last_chunk() else { return text.iter().position(|&byte| needs_escape(byte)) };
    // The last eight bytes overlap the whole words, and so take in what those leave over.
    let mut words = text.as_chunks().0.iter().enumerate();
    words.find_map(|(index, word)| first_in(8 * index, word)).or_else(|| first_in(text.len() - 8, last))
}

/// Two to seven bytes as one word, filled up with spaces. It is read as two pieces that overlap, which takes no loop.
#[inline]
fn as_word(text: &[u8]) -> Option<u64> {
    let (start, end, piece) = match text.len() {
        2..4 => (
            u16::from_le_bytes(*text.first_chunk()?).into(),
            u16::from_le_bytes(*text.last_chunk()?).into(),
            2,
        ),
        4..8 => (u32::from_le_bytes(*text.first_chunk()?), u32::from_le_bytes(*text.last_chunk()?), 4),
        _ => return None,
    };
    let spaces = EACH_BYTE * u64::from(b' ');
    Some(u64::from(start) | u64::from(end) << (8 * (text.len() - piece)) | spaces << (8 * text.len()))
}

macro_rules! numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, number: $type) -> Result<()> {
            self.number(number)
        }
    )*};
}

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128);
    numbers!(serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_u128: u128);
    numbers!(serialize_f32: f32, serialize_f64: f64);

    #[inline]
    fn serialize_u8(self, number: u8) -> Result<()> {
        if number < 10 { self.put(&[b'0' + number, b',']) } else { self.number(u64::from(number)) }
    }

    #[inline]
    fn serialize_bool(self, is_true: bool) -> Result<()> {
        if is_true { self.put(b"true,") } else { self.put(b"false,") }
    }

    fn serialize_char(self, character: char) -> Result<()> {
        self.quote_with_escapes(character.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Result<()> {
        // Most strings are as short as a cell's name. Copying a whole word and cutting it back takes no call.
        let Some(word) = as_word(text.as_bytes()).filter(|&word| first_in_word(word).is_none()) else {
            return self.quote_with_escapes(text);
        };
        let (mut quoted, end) = ([b'"'; 9], self.0.len() + 1 + text.len());
        quoted[1..].copy_from_slice(&word.to_le_bytes());
        self.put(&quoted)?;
        self.0.truncate(end);
        self.put(b"\",")
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Result<()> {
        self.quote_with_escapes(&value.to_string())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<()> {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<()> {
        self.put(b"null,")
    }

    fn serialize_unit_struct(self, _: &str) -> Result<()> {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<()> {
        self.quote(variant, b',')
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result<()> {
        self.open_variant(variant)?;
        value.serialize(&mut *self)?;
        self.close(b"},")
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.put(b"[").map(|()| self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Result<Self> {
        self.open_variant(variant)?;
        self.serialize_seq(None)
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        self.put(b"{").map(|()| self)
    }

    #[inline]
    fn serialize_struct(self, name: &str, _: usize) -> Result<Self> {
        if name.starts_with('$') {
            return Err(Error::custom("only serde_json can write its own special types"));
        }
        self.serialize_map(None)
    }

    fn serialize_struct_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Result<Self> {
        self.open_variant(variant)?;
        self.serialize_map(None)
    }
}

/// Implements one of serde's traits for the parts of a list, or with `key` for the fields of an object.
macro_rules! parts {
    ($trait:ident, $method:ident($($key:ident)?), $brackets:literal) => {
        impl ser::$trait for &mut Writer {
            type Ok = ();
            type Error = Error;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Result<()> {
                $(self.quote($key, b':')?;)?
                value.serialize(&mut **self)
            }

            #[inline]
            fn end(self) -> Result<()> {
                self.close($brackets)
            }
        }
    };
}

parts!(SerializeSeq, serialize_element(), b"],");
parts!(SerializeTuple, serialize_element(), b"],");
parts!(SerializeTupleStruct, serialize_field(), b"],");
parts!(SerializeTupleVariant, serialize_field(), b"]},");
parts!(SerializeStruct, serialize_field(key), b"},");
parts!(SerializeStructVariant, serialize_field(key), b"}},");

impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Error;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        let start = self.0.len();
        key.serialize(&mut **self)?;
        self.0.pop();
        if self.0[start] == b'"' {
            return self.put(b":");
        }
        // A key is a string, even if it is a number.
        self.0.insert(start, b'"');
        self.put(b"\":")
    }

    #[inline(always)]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        value.serialize(&mut **self)
    }

    #[inline(always)]
    fn serialize_entry<K: Serialize + ?Sized, V: Serialize + ?Sized>(
        &mut self,
        key: &K,
        value: &V,
    ) -> Result<()> {
        self.serialize_key(key)?;
        self.serialize_value(value)
    }

    #[inline]
    fn end(self) -> Result<()> {
        self.close(b"},")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use ninefold::{Engine, Technique};
    use serde::Serialize;

    use super::write_json;

    #[track_caller]
    fn same_as_serde_json(value: &impl Serialize) {
        let mut json = b"before,".to_vec();
        write_json(value, &mut json);
        assert_eq!(
            String::from_utf8(json).unwrap(),
            format!("before,{}", serde_json::to_string(value).unwrap())
        );
    }

    #[test]
    fn each_character_is_escaped_alike_wherever_it_stands() {
        for character in ('\0'..='\u{ff}').chain(['→', '😀']) {
            for (before, after) in (0..18).flat_map(|before| [0, 1, 9].map(|after| (before, after))) {
                same_as_serde_json(&format!("{}{character}{}", "!".repeat(before), "#".repeat(after)));
            }
            same_as_serde_json(&(character, format_args!("{character}, {character}")));
        }
    }

    #[test]
    fn each_kind_of_value_is_written_alike() {
        #[derive(Serialize)]
        struct Pair(u8, i64);
        #[derive(Serialize)]
        enum Kind {
            Unit,
            Newtype(Option<f64>),
            Tuple(Pair, ()),
            Struct { list: Vec<bool>, map: BTreeMap<u8, &'static str> },
        }
        same_as_serde_json(&[
            Kind::Unit,
            Kind::Newtype(None),
            Kind::Newtype(Some(7.0)),
            Kind::Tuple(Pair(10, -1), ()),
            Kind::Struct { list: Vec::new(), map: BTreeMap::new() },
            Kind::Struct { list: vec![true, false], map: BTreeMap::from([(9, ","), (200, "")]) },
        ]);
        same_as_serde_json(&BTreeMap::from([("a \"key\"", [[0_u8; 0]; 2])]));
    }

    #[test]
    fn the_steps_of_every_technique_are_written_alike() {
        let mut engine = Engine::new();
        Technique::all().for_each(|technique| same_as_serde_json(&engine.worked_example(technique)));
    }
}
