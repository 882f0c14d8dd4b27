//! Reads the name of one of a few choices.

use std::fmt;

/// A text names none of the levels, classes, patterns or formats. The message lists them.
///
/// ```
/// let error = "tricky".parse::<ninefold::Level>().unwrap_err();
/// assert!(error.to_string().ends_with("choose from easy, medium, hard, expert, extreme"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

/// The one of `choices` that `typed` spells, in any letter case and with spaces or underscores for hyphens.
pub(crate) fn named<T: fmt::Display>(
    typed: &str,
    kind: &str,
    choices: impl Iterator<Item = T> + Clone,
) -> Result<T, UnknownName> {
    let spelling = typed.trim().to_lowercase().replace([' ', '_'], "-");
    choices.clone().find(|choice| choice.to_string() == spelling).ok_or_else(|| {
        let names = Vec::from_iter(choices.map(|choice| choice.to_string()));
        UnknownName(format!("no {kind} is called {typed:?}; choose from {}", names.join(", ")))
    })
}
