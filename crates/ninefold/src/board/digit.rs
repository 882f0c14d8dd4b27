//! Digits and sets of digits.

use std::fmt::{self, Write};

use super::json::schema_by_hand;
use super::small_set::small_set;

/// One of the digits 1 to 9.
///
/// ```
/// use ninefold::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit `value`, if that is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    /// The digit's value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The digit at `index`, 0 to 8.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn to_char(self) -> char {
        // The mask tells the compiler that this is one byte in UTF-8.
        ((b'1' + self.0) & 0x7f) as char
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl serde::Serialize for Digit {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> serde::Deserialize<'de> for Digit {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value)
            .ok_or_else(|| serde::de::Error::custom(format_args!("{value} is not a digit from 1 to 9")))
    }
}

schema_by_hand!(Digit, "Digit", {"type": "integer", "minimum": 1, "maximum": 9});

small_set! {
    /// A set of digits. It displays as pencil marks do, and has the operators `&`, `|`, `-` and `!`.
    ///
    /// ```
    /// use ninefold::{Digit, Digits};
    ///
    /// let marks: Digits = [7, 2].into_iter().filter_map(Digit::new).collect();
    /// assert_eq!(marks.to_string(), "27");
    /// assert_eq!((!marks).len(), 7);
    /// ```
    pub struct Digits(u16) of 9 Digit
}

impl Digits {
    /// The digits that pass a test. Unlike a filter, this takes no branch on the result.
    #[inline]
    pub(crate) fn such_that(holds: impl Fn(Digit) -> bool) -> Self {
        Self(Digit::all().fold(0, |bits, digit| bits | u16::from(holds(digit)) << digit.index()))
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}
