//! The arguments of `convert`.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::Format;

use super::Puzzles;

#[derive(Debug, clap::Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    pub(crate) puzzles: Puzzles,
    /// The format to write [default: the one that the name of --output shows, or line]
    #[arg(long, value_name = "FORMAT", value_parser = format_name(), ignore_case = true)]
    pub(crate) to: Option<Format>,
    /// Write to this file, which is replaced only once the new content is whole
    #[arg(long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Write each puzzle as the least of the lines that are equivalent to it
    #[arg(long)]
    pub(crate) canonical: bool,
    /// Leave out each puzzle that is equivalent to an earlier one
    #[arg(long)]
    pub(crate) dedupe: bool,
    /// Leave out ids, names and extra columns
    #[arg(long)]
    pub(crate) bare: bool,
}

fn format_name() -> impl TypedValueParser<Value = Format> {
    let names = Format::all().map(|format| PossibleValue::new(format.id()).help(format.description()));
    PossibleValuesParser::new(names).try_map(|id| id.parse::<Format>())
}
