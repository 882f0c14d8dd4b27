//! The two kinds of JSON that have rules of their own: ipuz and f-puzzles.

use super::board::{plain_square, read_rows};
use super::value::{Json, Object};
use crate::board::{Cell, Digit, Digits, Puzzle};
use crate::format::error::{Fault, ReadErrorKind, excerpt};
use crate::format::metadata::Metadata;
use crate::format::square::Square;

/// The keys that travel with the puzzle, each with its key in the metadata.
const LABELS: [(&str, &str); 4] = [
    ("uniqueid", Metadata::ID),
    ("title", Metadata::NAME),
    ("author", "author"),
    ("difficulty", "difficulty"),
];

/// The keys of f-puzzles that add no rule.
const FPUZZLES_KEYS: [&str; 6] = ["size", "grid", "title", "author", "ruleset", "solution"];

pub(super) fn claims(object: &Object) -> bool {
    is_ipuz(object) || is_fpuzzles(object)
}

/// The puzzle, if the object is of one of these kinds.
pub(super) fn read(object: &Object) -> Option<(Result<Puzzle, Fault>, Metadata)> {
    let puzzle =
        if is_ipuz(object) { ipuz(object) } else { is_fpuzzles(object).then(|| fpuzzles(object))? };
    let labels = LABELS.iter().filter_map(|&(own, key)| Some((key, object.filled(own)?)));
    Some(super::labelled(puzzle, &Vec::from_iter(labels), &Metadata::new()))
}

fn is_ipuz(object: &Object) -> bool {
    object.get("kind").is_some_and(|kind| kind.source().contains("ipuz.org"))
}

fn is_fpuzzles(object: &Object) -> bool {
    let starts_with_object =
        |grid: Json| grid.source().bytes().filter(|it| !it.is_ascii_whitespace()).take(3).eq(*b"[[{");
    object.get("size").is_some() && object.get("grid").is_some_and(starts_with_object)
}

fn ipuz(object: &Object) -> Result<Puzzle, Fault> {
    let kinds = object.get("kind").map(|kind| if kind.is_array() { kind.elements().0 } else { vec![kind] });
    for kind in kinds.unwrap_or_default() {
        let kind = kind.text();
        let name = kind.split('#').next().unwrap_or_default().trim_end_matches('/');
        if !name.ends_with("ipuz.org/sudoku") {
            let name = excerpt(name.rsplit('/').next().unwrap_or_default());
            return Err(Fault::variant(format_args!("is of the kind {name}")));
        }
    }
    super::refuse_variants(object)?;
    if object.get("boxes").is_some_and(|boxes| boxes.source() == "false") {
        return Err(Fault::variant("has \"boxes\": false, which makes it a Latin square"));
    }
    let empty = object.get("empty").map(Json::text);
    let rows = object.get("puzzle").ok_or_else(|| Fault::syntax("the ipuz file has no \"puzzle\""))?;
    let square = |cell: Cell, value: Json| {
        if Some(&*value.text()) == empty.as_deref() { Ok(Square::Open) } else { plain_square(cell, value) }
    };
    let puzzle = read_rows(rows, |cell, value| {
        let given = if value.is_object() { value.object()?.get("given") } else { Some(value) };
        given.map_or(Ok(Square::Open), |given| square(cell, given))
    });
    // With the symbols 0 to 8, each 0 would pass for an open cell. Another size is the plainer thing to name.
    if let Some(symbols) = object.filled("charset").map(Json::text)
        && !puzzle.as_ref().is_err_and(|fault| fault.kind() == ReadErrorKind::Size)
        && !('1'..='9').all(|digit| symbols.contains(digit))
    {
        return Err(Fault::variant(format_args!("has the symbols {} in place of 1 to 9", excerpt(&symbols))));
    }
    let puzzle = puzzle?;
    let Some(saved) = object.filled("saved") else { return Ok(puzzle) };
    let played = read_rows(saved, square).and_then(|saved| {
        let digit = |index| saved.grid().digit(Cell::at(index)).map_or(0, Digit::get);
        Ok(puzzle.with_entries(std::array::from_fn(digit))?)
    });
    played.map_err(|fault| fault.and("this is in \"saved\", which can also be left out"))
}

pub(super) fn fpuzzles(object: &Object) -> Result<Puzzle, Fault> {
    if let Some(side) = object.get("size").and_then(|size| size.text().parse().ok()).filter(|&side| side != 9)
    {
        return Err(Fault::size(side));
    }
    let rules =
        object.0.iter().filter(|(key, value)| !FPUZZLES_KEYS.contains(&key.as_str()) && !value.is_empty());
    let rules: Vec<&str> = rules.map(|(key, _)| key.as_str()).collect();
    if !rules.is_empty() {
        return Err(Fault::variant(format_args!("has {}", excerpt(&rules.join(", ")))));
    }
    let rows = object.get("grid").ok_or_else(|| Fault::syntax("the f-puzzles data has no \"grid\""))?;
    read_rows(rows, fpuzzles_square)
}

fn fpuzzles_square(cell: Cell, value: Json) -> Result<Square, Fault> {
    if !value.is_object() {
        return plain_square(cell, value);
    }
    let fields = value.object()?;
    let own_box = cell.index() / 27 * 3 + cell.index() % 9 / 3;
    if fields.get("region").is_some_and(|region| region.text().parse() != Ok(own_box)) {
        return Err(Fault::variant(format_args!("has irregular regions, with {cell} moved out of its box")));
    }
    if let Some(digit) =
        fields.get("value").map(|value| plain_square(cell, value)).transpose()?.and_then(Square::digit)
    {
        return Ok(if fields.filled("given").is_some() {
            Square::Given(digit)
        } else {
            Square::Entry(digit)
        });
    }
    let Some(marks) = fields.filled("centerPencilMarks").or_else(|| fields.filled("givenPencilMarks")) else {
        return Ok(Square::Open);
    };
    let digits = marks.elements().0.into_iter().map(|mark| plain_square(cell, mark).ok()?.digit());
    let digits = digits.collect::<Option<Digits>>().filter(|digits| !digits.is_empty());
    digits
        .map(Square::Notes)
        .ok_or_else(|| Fault::syntax(format!("the pencil marks of {cell} are no list of digits")))
}
