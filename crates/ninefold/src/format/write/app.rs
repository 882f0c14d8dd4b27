//! The formats that programs exchange: JSON, OpenSudoku's XML, and links.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;

use crate::board::{Cell, Digit, Digits, Grid, Puzzle};
use crate::format::Metadata;
use crate::format::metadata::printable;

pub(super) const OPENSUDOKU_START: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  <folder name=\"ninefold\">\n";
pub(super) const OPENSUDOKU_END: &str = "  </folder>\n</opensudoku>\n";

/// The characters of Base64 that mean something in a path.
const RESERVED: &AsciiSet = &CONTROLS.add(b'/').add(b'+').add(b'=');

/// One cell, as the formats that list cells see it.
struct CellState {
    digit: Option<Digit>,
    is_given: bool,
    notes: Option<Digits>,
}

/// No cell has notes unless some candidate was rubbed out.
fn cell_states(puzzle: &Puzzle) -> impl Iterator<Item = CellState> {
    let (position, entries, has_notes) = (puzzle.position(), puzzle.entries(), puzzle.has_pencil_marks());
    Cell::all().map(move |cell| CellState {
        digit: position.digit(cell),
        is_given: position.digit(cell).is_some() && !entries.contains(cell),
        notes: super::notes(&position, cell).filter(|_| has_notes),
    })
}

/// The 81 digits with zeros, if they say it all.
fn plain_digits(puzzle: &Puzzle) -> Option<String> {
    (puzzle.entries().is_empty() && !puzzle.has_pencil_marks())
        .then(|| puzzle.grid().to_string().replace('.', "0"))
}

pub(super) fn json(puzzle: &Puzzle, meta: &Metadata) -> String {
    #[derive(Serialize)]
    struct Entry<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        puzzle: Option<Grid>,
        #[serde(flatten)]
        position: Option<&'a Puzzle>,
        #[serde(skip_serializing_if = "Metadata::is_empty")]
        meta: &'a Metadata,
    }
    let is_fresh = puzzle.givens() == Some(puzzle.grid().filled()) && !puzzle.has_pencil_marks();
    let entry =
        Entry { puzzle: is_fresh.then(|| puzzle.grid()), position: (!is_fresh).then_some(puzzle), meta };
    serde_json::to_string(&entry).expect("a puzzle has a JSON form")
}

pub(super) fn opensudoku(puzzle: &Puzzle, meta: &Metadata) -> String {
    let data = plain_digits(puzzle).unwrap_or_else(|| {
        let cells = cell_states(puzzle).map(|CellState { digit, is_given, notes }| {
            let notes =
                notes.map_or("-".to_owned(), |notes| notes.iter().map(|note| format!("{note},")).collect());
            format!("{}|{notes}|{}|", digit.map_or(0, Digit::get), u8::from(!is_given))
        });
        format!("version: 1&#10;{}", cells.collect::<String>())
    });
    let note = meta.name().map(|name| {
        let name: String =
            printable(name).filter(|character| !matches!(character, '\u{fffe}' | '\u{ffff}')).collect();
        format!(" note=\"{}\"", quick_xml::escape::escape(&name))
    });
    format!("    <game data=\"{data}\"{} />\n", note.unwrap_or_default())
}

pub(super) fn sudokuwiki(puzzle: &Puzzle) -> String {
    let board = plain_digits(puzzle).unwrap_or_else(|| {
        let numbers = cell_states(puzzle).map(|CellState { digit, is_given, notes }| match (digit, notes) {
            (Some(digit), _) => u32::from(digit.get()) + if is_given { 0 } else { 9 },
            (None, Some(notes)) => u32::from(notes.bits()) + 18,
            (None, None) => 0,
        });
        let places = numbers.flat_map(|number| [number / 36, number % 36]);
        "S9B".chars().chain(places.filter_map(|place| char::from_digit(place, 36))).collect()
    });
    format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}\n")
}

/// SudokuPad opens the JSON of f-puzzles.
pub(super) fn sudokupad(puzzle: &Puzzle, meta: &Metadata) -> String {
    #[derive(Serialize)]
    struct Board<'a> {
        size: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        author: Option<&'a str>,
        grid: Vec<&'a [Square]>,
    }
    #[derive(Serialize)]
    struct Square {
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Digit>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        given: bool,
        #[serde(rename = "centerPencilMarks", skip_serializing_if = "Vec::is_empty")]
        marks: Vec<Digit>,
    }
    let square = |CellState { digit, is_given, notes }| Square {
        value: digit,
        given: is_given,
        marks: notes.unwrap_or_default().iter().collect(),
    };
    let squares: Vec<Square> = cell_states(puzzle).map(square).collect();
    let board =
        Board { size: 9, title: meta.name(), author: meta.get("author"), grid: squares.chunks(9).collect() };
    let packed = lz_str::compress_to_base64(&serde_json::to_string(&board).expect("a board has a JSON form"));
    // The crate's padding can differ from that of lz-string itself.
    let packed = packed.trim_end_matches('=');
    let packed = format!("{packed:=<width$}", width = packed.len().next_multiple_of(4));
    format!("https://sudokupad.app/fpuzzles{}\n", utf8_percent_encode(&packed, RESERVED))
}
