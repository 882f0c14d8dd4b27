//! The JSON form of the types that are written as one short string, such as `"r4c5"`.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::Serializer;
use serde::de::{Deserializer, Error, Visitor};

/// Makes a type appear in JSON as the string that it displays as.
macro_rules! serialize_as_text {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
pub(crate) use serialize_as_text;

/// Reads a type from a JSON string by its `FromStr`.
macro_rules! deserialize_from_text {
    ($($name:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::board::parse_string(deserializer)
            }
        }
    )*};
}
pub(crate) use deserialize_from_text;

/// States the JSON Schema of a type that writes its own JSON, so that there is nothing to derive it from.
macro_rules! schema_by_hand {
    ($type:ty, $name:literal, $schema:tt) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
pub(crate) use schema_by_hand;

/// Writes some characters as a string.
#[inline]
pub(crate) fn serialize_ascii<const N: usize, S: Serializer>(
    text: [u8; N],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    // The slice changes nothing, but tells the compiler the length, which spares the serializer a loop.
    serializer.serialize_str(&str::from_utf8(&text).map_err(serde::ser::Error::custom)?[..N])
}

/// Parses a JSON string where it lies, without copying it to a `String` first.
pub(crate) fn parse_string<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    struct Parser<T>(PhantomData<T>);

    impl<T: FromStr<Err: Display>> Visitor<'_> for Parser<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Parser(PhantomData))
}
