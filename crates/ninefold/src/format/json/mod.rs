//! Puzzles in JSON: strings, arrays and objects, one or many.

mod apps;
mod board;
mod gather;
mod value;

pub(super) use self::gather::{Ending, Gatherer, start};
use self::value::{Json, Object};
use super::cells::{self, SHORTEST_ATTEMPT};
use super::columns::{self, Column};
use super::error::{Fault, excerpt};
use super::limits::{LARGEST_METADATA, Limit};
use super::metadata::Metadata;
use super::record::{LineCounter, Record};
use super::sink::Sink;
use crate::board::{Candidates, Puzzle};

/// How many arrays and objects may stand around a puzzle's own.
const MOST_WRAPPERS: usize = 4;

/// The puzzle of an f-puzzles link, unless the text is no JSON object.
pub(super) fn read_fpuzzles(text: &str) -> Option<Result<Puzzle, Fault>> {
    let value = Json::parse(text).ok().filter(|value| value.is_object())?;
    Some(value.object().map_err(Fault::from).and_then(|object| apps::fpuzzles(&object)))
}

/// Whether a value is large enough to be a puzzle, as opposed to a row or a cell of one.
fn is_puzzle_sized(json: &str) -> bool {
    let least = if json.starts_with('[') { 100 } else { SHORTEST_ATTEMPT };
    json.starts_with('{') || json.bytes().filter(|byte| !byte.is_ascii_whitespace()).nth(least).is_some()
}

fn read(text: &str, first_line: u64, sink: &mut Sink) {
    let mut walk = Walk { text, lines: LineCounter::new(text, first_line), sink };
    match Json::parse(text.trim_ascii_end()) {
        Ok(value) => walk.value(value, 0),
        Err(error) => {
            let message = error.to_string();
            let why = message.rsplit_once(" at line ").map_or(&*message, |(why, _)| why);
            let why = if error.is_eof() { "it is cut short" } else { why };
            let fault = Fault::syntax(format!("the JSON is damaged: {why}"));
            let line = walk.lines.at(text.len() - text.trim_ascii_start().len());
            let error = fault.on_line(first_line + error.line().saturating_sub(1) as u64);
            walk.sink.push_named(Record { line, puzzle: Err(error), meta: Metadata::new() });
        }
    }
}

struct Walk<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    sink: &'a mut Sink,
}

impl Walk<'_> {
    fn value(&mut self, value: Json, wrappers: usize) {
        if self.sink.has_given_up() {
            return;
        }
        let line = self.lines.at(value.source().as_ptr().addr() - self.text.as_ptr().addr());
        let may_wrap = wrappers < MOST_WRAPPERS;
        if value.is_object() {
            let object = match value.object() {
                Ok(object) => object,
                Err(limit) => return self.sink.fault(line, limit),
            };
            let holds_many = |value: &Json| may_wrap && is_collection(*value);
            match puzzle_key(&object)
                .map(|key| object.0[key].1)
                .or_else(|| object.get("puzzles"))
                .filter(holds_many)
            {
                Some(many) if !apps::claims(&object) && refuse_variants(&object).is_ok() => {
                    self.value(many, wrappers + 1)
                }
                _ => {
                    let (puzzle, meta) = read_object(&object, wrappers);
                    self.sink.push_named(Record::new(line, puzzle).with(meta));
                }
            }
        } else if may_wrap && is_collection(value) {
            value.for_each(|element| self.value(element, wrappers + 1));
        } else {
            self.sink.push(Record::new(line, board::read(value)));
        }
    }
}

fn is_collection(value: Json) -> bool {
    value.is_array() && value.elements().0.iter().any(|element| is_puzzle_sized(element.source()))
}

/// Where the puzzle stands. A small number under one of its names is an id or a count, if another name has more.
fn puzzle_key(object: &Object) -> Option<usize> {
    let is_count = |value: Json| value.source().len() < 10 && value.source().parse::<u32>().is_ok();
    let keys = object.0.iter().map(|(key, value)| if is_count(*value) { "" } else { key.as_str() });
    columns::find_puzzle(keys)
        .or_else(|| object.position("clues").filter(|&index| !is_count(object.0[index].1)))
}

fn read_object(object: &Object, wrappers: usize) -> (Result<Puzzle, Fault>, Metadata) {
    if let Some(found) = apps::read(object) {
        return found;
    }
    let Some(key) = puzzle_key(object) else {
        let message = match object.get("error").and_then(|error| error.object().ok()?.get("message")) {
            Some(message) => format!("the record holds an error and no puzzle: {}", excerpt(&message.text())),
            None => "the JSON object has no puzzle; put it under the key \"puzzle\"".to_owned(),
        };
        return with_meta(Err(Fault::syntax(message)), object, usize::MAX, &Metadata::new());
    };
    let value = object.0[key].1;
    let (puzzle, inner_meta) = match value.is_object().then(|| value.object()) {
        Some(Ok(inner)) if wrappers < MOST_WRAPPERS => read_object(&inner, wrappers + 1),
        Some(Err(limit)) => (Err(limit.into()), Metadata::new()),
        _ => (board::read(value), Metadata::new()),
    };
    let puzzle = refuse_variants(object).and(puzzle).and_then(|puzzle| with_progress(puzzle, object));
    with_meta(puzzle, object, key, &inner_meta)
}

fn refuse_variants(object: &Object) -> Result<(), Fault> {
    let is_classic = |name: &str| ["classic", "standard", "normal", "none"].contains(&&*name.to_lowercase());
    if let Some(name) = object.filled("variant").map(Json::text).filter(|name| !is_classic(name)) {
        return Err(Fault::variant(format_args!("is of the kind {}", excerpt(&name))));
    }
    let key =
        ["cages", "zones", "killercage", "diagonal"].into_iter().find(|key| object.filled(key).is_some());
    key.map_or(Ok(()), |key| Err(Fault::variant(format_args!("has {key}"))))
}

/// The value of `givens` or `candidates`, if it is a text as ninefold writes it, or an array of givens.
fn progress_field<'a>(object: &Object<'a>, key: &str) -> Option<Json<'a>> {
    let is_text = |value: &Json| value.source().starts_with('"') && is_puzzle_sized(value.source());
    object.filled(key).filter(|value| is_text(value) || (key == "givens" && value.is_array()))
}

fn with_progress(puzzle: Puzzle, object: &Object) -> Result<Puzzle, Fault> {
    // A record with proofs holds the givens as its origin, unless that consists of pencil marks.
    let origin =
        object.get("steps").and(progress_field(object, "origin")).filter(|origin| origin.text().len() == 81);
    let givens = progress_field(object, "givens").or(origin).map(board::read).transpose();
    let givens = givens.map_err(|fault| fault.and("this is in \"givens\""))?.map(|givens| givens.grid());
    let marks =
        progress_field(object, "candidates").map(|marks| cells::read_marks(&marks.text())).transpose()?;
    match (givens, marks) {
        (None, None) => Ok(puzzle),
        (Some(givens), _) if !puzzle.grid().keeps(&givens) => {
            Err(Fault::syntax("\"givens\" has a digit that the puzzle lacks; correct one of them"))
        }
        _ => Ok(Puzzle::part_solved(
            puzzle.grid(),
            givens.map(|it| it.filled()),
            marks.unwrap_or(Candidates::ALL),
        )?),
    }
}

/// The puzzle with the other keys. Of a record that ninefold wrote, the results are left behind.
fn with_meta(
    puzzle: Result<Puzzle, Fault>,
    object: &Object,
    puzzle_key: usize,
    inner: &Metadata,
) -> (Result<Puzzle, Fault>, Metadata) {
    let own = object.get("meta").filter(|meta| meta.is_object()).and_then(|meta| meta.object().ok());
    let is_a_result = object.get("line").is_some_and(|line| line.source().parse::<u64>().is_ok())
        && ["solutions", "candidates", "error", "valid", "seed"].iter().any(|key| object.get(key).is_some());
    let names: Vec<&str> = object.0.iter().map(|(key, _)| key.as_str()).collect();
    let columns = columns::of_header(&names, puzzle_key);
    let others = columns.iter().zip(&object.0).filter_map(|(column, (name, value))| {
        let is_used = match name.as_str() {
            "meta" => own.is_some(),
            "givens" | "candidates" => progress_field(object, name).is_some(),
            _ => false,
        };
        let (Column::Named(key) | Column::Unnamed(key)) = column else { return None };
        let is_result = is_a_result && key != Metadata::ID && key != Metadata::NAME;
        (!is_used && !is_result).then_some((key.as_str(), *value))
    });
    let own = own.iter().flat_map(|own| &own.0).map(|(key, value)| (key.as_str(), *value));
    labelled(puzzle, &Vec::from_iter(others.chain(own)), inner)
}

/// The labels are measured before they are copied.
fn labelled(
    puzzle: Result<Puzzle, Fault>,
    labels: &[(&str, Json)],
    inner: &Metadata,
) -> (Result<Puzzle, Fault>, Metadata) {
    if labels.iter().map(|(key, value)| key.len() + value.source().len()).sum::<usize>() > LARGEST_METADATA {
        return (puzzle.and(Err(Limit::Metadata.into())), Metadata::new());
    }
    let labels = labels.iter().map(|&(key, value)| (key, value.text()));
    (puzzle, labels.chain(inner.iter().map(|(key, value)| (key, value.into()))).collect())
}
