//! Counts what the target format could not hold, so that each kind of loss is told once.

use std::collections::BTreeMap;
use std::io::{self, Write};

use ninefold::{Format, Loss, Puzzle, Record};

#[derive(Debug, Default)]
pub(super) struct Losses(BTreeMap<Warning, Affected>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Warning {
    UnknownGivens,
    Lost(Loss),
    /// The file is right, but a spreadsheet that opens it will change a field.
    Spreadsheet,
}

#[derive(Debug)]
struct Affected {
    first_line: u64,
    puzzles: u64,
}

impl Losses {
    pub(super) fn add(&mut self, lost: &[Loss], puzzle: &Puzzle, record: &Record, format: Format) {
        let lost = lost.iter().map(|&loss| match loss {
            Loss::Givens if puzzle.givens().is_none() => Warning::UnknownGivens,
            loss => Warning::Lost(loss),
        });
        let is_at_risk = format == Format::Csv
            && (puzzle.grid().filled().len() == 81
                || record.meta.iter().any(|(_, text)| spreadsheets_change(text)));
        for warning in lost.chain(is_at_risk.then_some(Warning::Spreadsheet)) {
            self.0.entry(warning).or_insert(Affected { first_line: record.line, puzzles: 0 }).puzzles += 1;
        }
    }

    pub(super) fn warn(&self, format: Format) {
        const USE_JSON: &str = "--to json holds everything";
        for (warning, Affected { first_line, puzzles }) in &self.0 {
            let (problem, advice) = match warning {
                Warning::UnknownGivens => (
                    format!("the givens are unknown, and --to {format} makes every filled cell a given"),
                    USE_JSON,
                ),
                Warning::Lost(loss) => (format!("--to {format} cannot hold {loss}"), USE_JSON),
                Warning::Spreadsheet => (
                    "a spreadsheet would turn a full grid, an id or a name into a number or a date"
                        .to_owned(),
                    "import the columns as text",
                ),
            };
            let others = if *puzzles > 1 { format!(" and {} more", puzzles - 1) } else { String::new() };
            let _ = writeln!(
                io::stderr(),
                "warning: {problem} (the puzzle on line {first_line}{others}); {advice}"
            );
        }
    }
}

/// Whether the text is like `007`, `3E5` or `1-2`, or has more digits than a spreadsheet keeps.
fn spreadsheets_change(text: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    match text.split_once(['E', 'e', '-', '/']) {
        Some((left, right)) => is_number(left) && is_number(right),
        None => is_number(text) && (text.len() > 15 || (text.len() > 1 && text.starts_with('0'))),
    }
}
