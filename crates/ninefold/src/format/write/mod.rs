//! Writes puzzles in the main formats.

mod app;
mod format;
mod table;
mod text;

use serde::Serialize;

pub use self::format::{Format, Loss};
use self::table::Table;
use super::{Metadata, Reader};
use crate::board::{Cell, Digits, Grid, Position, Puzzle};

/// Text that was written, and what it lacks. In JSON it has `text` and `lost`.
///
/// ```
/// use ninefold::{Example, Format, Loss};
///
/// let written = Format::Hodoku.write(&Example::Gurth.puzzle(), &[("name", "Monday")].into_iter().collect());
/// assert!(written.text.starts_with(":0000:x:"));
/// assert_eq!(written.lost, [Loss::Metadata]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Written {
    /// The text.
    pub text: String,
    /// What the format could not hold.
    pub lost: Vec<Loss>,
}

/// Writes any number of puzzles as one document, piece by piece. For one puzzle, see [`Format::write`].
///
/// ```
/// use ninefold::{Example, Format, Metadata, Writer};
///
/// let mut writer = Writer::new(Format::Csv);
/// let mut text = String::new();
/// for example in [Example::Gurth, Example::LockedCandidates] {
///     text += &writer.write(&example.puzzle(), &Metadata::new()).text;
/// }
/// text += &writer.finish();
/// assert_eq!(text.lines().count(), 3);
/// ```
#[derive(Debug)]
pub struct Writer {
    format: Format,
    /// The givens of the last puzzle.
    previous: Option<Grid>,
    table: Table,
}

impl Writer {
    /// A writer at the start of a document.
    pub fn new(format: Format) -> Self {
        Self { format, previous: None, table: Table::default() }
    }

    /// Takes the next puzzle, and returns what is lost of it and the next piece of the document. CSV holds back its
    /// first thousand rows, to learn which columns they need.
    #[must_use]
    pub fn write(&mut self, puzzle: &Puzzle, meta: &Metadata) -> Written {
        let mut lost = self.format.losses(puzzle);
        let previous = self.previous.replace(puzzle.start());
        let (body, keeps_meta) = match self.format {
            Format::Csv => self.table.row(puzzle.grid(), meta),
            Format::Json => (app::json(puzzle, meta), true),
            _ if meta.present().next().is_none() => (self.body(puzzle, meta), true),
            _ => self.labelled_body(puzzle, meta),
        };
        lost.extend((!keeps_meta).then_some(Loss::Metadata));
        let lead = self.lead(previous, puzzle, &lost);
        Written { text: if lead.is_empty() { body } else { format!("{lead}{body}") }, lost }
    }

    /// The rest of the document. A document without puzzles is empty.
    #[must_use]
    pub fn finish(mut self) -> String {
        match self.format {
            _ if self.previous.is_none() => String::new(),
            Format::Csv => self.table.release(),
            Format::Json => "\n]\n".to_owned(),
            Format::OpenSudoku => app::OPENSUDOKU_END.to_owned(),
            _ => String::new(),
        }
    }

    /// What stands before a puzzle. A lone `#` keeps it from being read as the last one's solution or progress.
    fn lead(&self, previous: Option<Grid>, puzzle: &Puzzle, lost: &[Loss]) -> &'static str {
        let Some(previous) = previous else {
            return match self.format {
                Format::Json => "[\n",
                Format::OpenSudoku => app::OPENSUDOKU_START,
                _ => "",
            };
        };
        // Last candidates will be read as digits.
        let may_change = lost.contains(&Loss::LastCandidates);
        let goes_on = || may_change || puzzle.grid().keeps(&previous);
        match self.format {
            Format::Json => ",\n",
            Format::Grid | Format::PencilMarks if goes_on() => "\n#\n",
            Format::Grid | Format::PencilMarks | Format::Sdk => "\n",
            Format::Line | Format::Hodoku | Format::SudokuWiki | Format::SudokuPad
                if puzzle.grid().completes(&previous) =>
            {
                "#\n"
            }
            Format::Sukaku if puzzle.position().live().len() == 81 => "#\n",
            _ => "",
        }
    }

    fn body(&self, puzzle: &Puzzle, meta: &Metadata) -> String {
        match self.format {
            Format::Line | Format::Csv => text::line(&puzzle.grid().to_string(), meta),
            Format::Sukaku => text::line(&puzzle.position().live().to_string(), meta),
            Format::Grid => text::grid(&puzzle.grid(), meta),
            Format::PencilMarks => text::pencil_marks(&puzzle.position(), meta),
            Format::Hodoku => puzzle.library_line() + "\n",
            Format::Sdk => text::sdk(puzzle, meta),
            Format::Json => app::json(puzzle, meta),
            Format::OpenSudoku => app::opensudoku(puzzle, meta),
            Format::SudokuWiki => app::sudokuwiki(puzzle),
            Format::SudokuPad => app::sudokupad(puzzle, meta),
        }
    }

    /// The puzzle with its metadata, and whether that reads back as it is. Few formats can quote a text, so one that
    /// would spoil the reading, as a name that is itself a puzzle would, is left out.
    fn labelled_body(&self, puzzle: &Puzzle, meta: &Metadata) -> (String, bool) {
        let read = |body: &str| match self.format {
            Format::OpenSudoku => {
                Reader::read([app::OPENSUDOKU_START, body, app::OPENSUDOKU_END].concat().as_bytes())
            }
            _ => Reader::read(body.as_bytes()),
        };
        let (labelled, bare) = (self.body(puzzle, meta), self.body(puzzle, &Metadata::new()));
        if labelled == bare {
            return (bare, false);
        }
        match (&read(&labelled)[..], &read(&bare)[..]) {
            ([copy], [bare_copy]) if copy.puzzle == bare_copy.puzzle => {
                (labelled, meta.present().all(|(key, value)| copy.meta.get(key) == Some(value)))
            }
            _ => (bare, false),
        }
    }
}

/// What a format with optional notes writes in an open cell.
fn notes(position: &Position, cell: Cell) -> Option<Digits> {
    Some(position.candidates(cell)).filter(|digits| !digits.is_empty() && position.digit(cell).is_none())
}
