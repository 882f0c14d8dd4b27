//! Reads a request's options from a JSON object, and refuses any that nobody asks for.

use std::fmt::Display;
use std::str::FromStr;

use ninefold::Techniques;
use serde_json::{Map, Value};

use crate::Error;

pub(crate) struct Given<'a> {
    command: &'a str,
    unread: Map<String, Value>,
    known: Vec<&'static str>,
}

impl<'a> Given<'a> {
    pub(crate) fn new(command: &'a str, json: &str) -> Result<Self, Error> {
        match serde_json::from_str(json) {
            Ok(Value::Object(unread)) => Ok(Self { command, unread, known: Vec::new() }),
            _ => Err(Error::usage(format_args!("the options of {command} must be an object"))),
        }
    }

    /// The option's value, unless it is absent or null. `expected` words what `read` accepts.
    pub(crate) fn take<T>(
        &mut self,
        name: &'static str,
        expected: impl Display,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        self.known.push(name);
        let refusal = |value| Error::usage(format_args!("{name} must be {expected}, not {value}"));
        let value = self.unread.remove(name).filter(|value| !value.is_null());
        value.map(|value| read(&value).ok_or_else(|| refusal(value))).transpose()
    }

    pub(crate) fn flag(&mut self, name: &'static str, default: bool) -> Result<bool, Error> {
        Ok(self.take(name, "true or false", Value::as_bool)?.unwrap_or(default))
    }

    /// It may come as a string of digits, since JavaScript's numbers stop at 53 bits.
    pub(crate) fn number(&mut self, name: &'static str) -> Result<Option<u64>, Error> {
        self.take(name, "a whole number from 0 to 2^64 - 1", |value| {
            value.as_u64().or_else(|| value.as_str()?.parse().ok())
        })
    }

    pub(crate) fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
    ) -> Result<Option<T>, Error> {
        let (names, choices): (Vec<_>, Vec<_>) =
            choices.into_iter().map(|(name, choice)| (name.to_string(), choice)).unzip();
        self.take(name, format_args!("one of {}", names.join(", ")), |value| {
            names.iter().position(|name| value == name).map(|index| choices[index])
        })
    }

    /// Text as the command line takes it, or a number that stands for its digits.
    pub(crate) fn parsed<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Error> {
        let text = self.take(name, "text", |value| {
            value.as_str().map(str::to_owned).or_else(|| value.is_number().then(|| value.to_string()))
        })?;
        text.map(|text| text.parse().map_err(Error::usage)).transpose()
    }

    /// Technique ids and family names, in a list or separated by commas.
    pub(crate) fn techniques(&mut self, name: &'static str) -> Result<Option<Techniques>, Error> {
        let names = self.take(name, "technique ids or family names", |value| match value {
            Value::Array(names) => names.iter().map(|name| name.as_str().map(str::to_owned)).collect(),
            _ => Some(vec![value.as_str()?.to_owned()]),
        })?;
        let union = |names: Vec<String>| {
            names.iter().try_fold(Techniques::from_iter([]), |all, list| {
                Ok(all | list.parse().map_err(Error::usage)?)
            })
        };
        names.map(union).transpose()
    }

    pub(crate) fn finish(self) -> Result<(), Error> {
        let Some(name) = self.unread.keys().next() else { return Ok(()) };
        let known = if self.known.is_empty() { "none".to_owned() } else { self.known.join(", ") };
        Err(Error::usage(format_args!("{} has no option {name:?}; it takes {known}", self.command)))
    }
}
