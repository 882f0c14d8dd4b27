use ninefold::{Format, Game, Metadata, Puzzle, Record, Scan, Written};
use serde::Serialize;

use crate::request::IS_LITE;

/// A puzzle as it was read: the record of `convert`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Converted<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    #[serde(flatten)]
    written: Option<Written>,
}

impl<'a> Converted<'a> {
    /// The puzzle as it was read and, if a format is asked for, its text in that format.
    pub fn new(puzzle: &'a Puzzle, meta: &Metadata, to: Option<Format>) -> Self {
        // The lite build refuses `convert`, and saying so here keeps the writers out of it.
        Self { puzzle, written: to.filter(|_| !IS_LITE).map(|format| format.write(puzzle, meta)) }
    }
}

/// The record of `convert` for an image whose digits clash. It has the fields of [`Converted`], and is no error, since
/// the reading is there to be checked and a player's mistake is part of it.
#[derive(Debug, Serialize)]
pub struct ClashingScan<'a> {
    line: u64,
    scan: &'a Scan,
    #[serde(flatten)]
    game: Game,
}

impl<'a> ClashingScan<'a> {
    /// `None` for any other record, and if a format is asked for, since none can hold a clash.
    pub fn of(record: &'a Record, to: Option<Format>) -> Option<Self> {
        let scan = record.scan().filter(|_| record.puzzle.is_err() && to.is_none())?;
        Some(Self { line: record.line, scan, game: record.game().ok()? })
    }
}
