//! Links that hold a puzzle. They are decoded here, and never fetched.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::cells::{self, cell_value};
use super::error::{Fault, ReadErrorKind};
use super::one_line::Attempt;
use super::square::{self, Square};
use super::{json, lz};
use crate::board::{Digit, Digits, Puzzle};

/// A link that stands alone and is longer than this was meant as a puzzle, whatever its site.
const LONGEST_PLAIN_LINK: usize = 120;

/// The links in the text that were meant as puzzles.
pub(super) fn find(text: &str) -> impl Iterator<Item = Attempt> {
    let words = text.split(|character: char| character.is_whitespace() || "\"'<>()[]|,;".contains(character));
    words.filter(|word| is_link(word)).filter_map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let is_packed = word.len() > LONGEST_PLAIN_LINK && word.len() == text.len();
        let unknown =
            || no_puzzle("this site's links cannot be read; copy the puzzle out as a line of 81 cells");
        let puzzle = read(word).or_else(|| is_packed.then(unknown))?;
        Some(Attempt { span: start..start + word.len(), puzzle })
    })
}

pub(super) fn is_link(word: &str) -> bool {
    ["://", "www.", "?bd=", "?load=", "/?s=", "sudokupad.app/"].iter().any(|sign| word.contains(sign))
}

fn read(link: &str) -> Option<Result<Puzzle, Fault>> {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let (host, path) =
        address.split_once("://").map_or(address, |(_, rest)| rest).split_once('/').unwrap_or((address, ""));
    let (host, page) = (host.to_ascii_lowercase(), path.to_ascii_lowercase());
    let parameter = |name: &str| {
        let pairs = query.split(['&', '#']).filter_map(|pair| pair.split_once('='));
        pairs.into_iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| decoded(value))
    };
    if let Some(board) = parameter("bd") {
        let variants =
            ["killer", "jigsaw", "sudokux", "colour", "windoku", "kenken", "kendoku", "kakuro", "str8ts"];
        return Some(match variants.into_iter().find(|variant| page.contains(variant)) {
            Some(variant) => Err(Fault::variant(format_args!("is for SudokuWiki's {variant} solver"))),
            None => read_packed(&board).unwrap_or_else(|| read_cells(&board)),
        });
    }
    if host.contains("sudokupad") || host.contains("app.crackingthecryptic") {
        let id =
            parameter("puzzleid").unwrap_or_else(|| decoded(path.strip_prefix("sudoku/").unwrap_or(path)));
        return (!id.is_empty()).then(|| read_sudokupad(&id));
    }
    if host.contains("f-puzzles") {
        return parameter("load")
            .map(|packed| read_fpuzzles(&packed))
            .or_else(|| parameter("id").map(|_| only_an_id()));
    }
    if let Some(puzzle) =
        parameter("s").map(|board| read_exchange(&board)).filter(|it| it.is_ok() || host.contains("sudoku"))
    {
        return Some(puzzle);
    }
    let parts = link.split(['/', '?', '&', '=', '#']).map(decoded);
    parts.filter(|part| part.len() > 72).find_map(|part| cells::read_word(&part))
}

/// A `+` is left as it is: in Base64 it is no space.
fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// A payload that was pasted without its link, if the word is one.
pub(super) fn read_packed(word: &str) -> Option<Result<Puzzle, Fault>> {
    let is_in_base = |text: &str, base| text.chars().all(|character| character.is_digit(base));
    let word = word.trim_end_matches(['.', '!']);
    match word.as_bytes() {
        bytes if bytes.len() < 100 => None,
        [b'S', b'9', b'B', ..] => Some(read_s9b(&word[3..])),
        [b'A'..=b'Z', b'0'..=b'9', b'A'..=b'Z', ..] if word.len() >= 165 && is_in_base(word, 36) => {
            Some(Err(Fault::variant(format_args!("has SudokuWiki's header {}, not S9B", &word[..3]))))
        }
        [b'f', b'p', b'u', b'z', ..] => Some(read_sudokupad(&decoded(word))),
        [b'N', b'4', b'I', b'g', ..] => Some(read_fpuzzles(&decoded(word))),
        _ if word.len() == 162 && is_in_base(word, 32) && word.contains(['g', 'h', 'G', 'H']) => {
            Some(read_base32(word))
        }
        _ => None,
    }
}

fn read_cells(board: &str) -> Result<Puzzle, Fault> {
    match board.len() {
        0 => no_puzzle("the link holds no puzzle; copy it again, whole"),
        162 if !board.contains('.') => read_base32(board),
        _ if board.chars().all(|character| cell_value(character).is_some()) => cells::read_run(board),
        _ => cells::read_word(board).unwrap_or_else(damaged),
    }
}

/// The 81 numbers of two places each.
fn numbers(text: &str, base: u32) -> Result<Vec<u16>, Fault> {
    let places: Vec<u32> =
        text.chars().map(|place| place.to_digit(base)).collect::<Option<_>>().map_or_else(damaged, Ok)?;
    if places.len() != 162 {
        let message =
            format!("found {} packed characters, 81 cells need 162; copy it again, whole", places.len());
        return Err(Fault::new(ReadErrorKind::CellCount, message));
    }
    Ok(places.chunks(2).map(|pair| (pair[0] * base + pair[1]) as u16).collect())
}

fn read_s9b(text: &str) -> Result<Puzzle, Fault> {
    let square = |number: u16| match number {
        0 => Ok(Square::Open),
        1..=9 => Ok(Square::Given(Digit::at(usize::from(number - 1)))),
        10..=18 => Ok(Square::Entry(Digit::at(usize::from(number - 10)))),
        19..=529 => Ok(Square::Notes(Digits::from_bits(number - 18))),
        _ => damaged(),
    };
    Ok(square::assemble(&numbers(text, 36)?.into_iter().map(square).collect::<Result<Vec<_>, _>>()?)?)
}

fn read_base32(text: &str) -> Result<Puzzle, Fault> {
    let square = |number: u16| match (Digits::from_bits(number >> 1), number & 1 == 1) {
        (Digits::NONE, false) => Ok(Square::Open),
        (digits, false) => Ok(Square::Marks(digits)),
        (digits, true) => digits.only().map(Square::Given).map_or_else(damaged, Ok),
    };
    Ok(square::assemble(&numbers(text, 32)?.into_iter().map(square).collect::<Result<Vec<_>, _>>()?)?)
}

/// In the short form, a character's units are a cell and its tens count the blanks after it.
fn read_exchange(board: &str) -> Result<Puzzle, Fault> {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if board.is_empty() || board.len() >= 81 || !board.chars().all(|character| ALPHABET.contains(character)) {
        return read_cells(board);
    }
    let numbers = board.chars().filter_map(|character| ALPHABET.find(character));
    let values = numbers
        .flat_map(|number| [(number % 10) as u8].into_iter().chain(std::iter::repeat_n(0, number / 10)));
    cells::from_values(&values.collect::<Vec<_>>())
}

fn read_sudokupad(id: &str) -> Result<Puzzle, Fault> {
    if let Some(packed) = id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz")) {
        return read_fpuzzles(packed);
    }
    match ["scl", "ctc", "scf"].into_iter().find(|packing| id.starts_with(packing) && id.len() > 20) {
        Some(packing) => no_puzzle(format!(
            "SudokuPad's own packing, {packing}, cannot be read; use a link with fpuzzles in it, or the 81 cells"
        )),
        None => only_an_id(),
    }
}

fn read_fpuzzles(packed: &str) -> Result<Puzzle, Fault> {
    let packed = packed.split('#').next().unwrap_or_default().trim_end_matches(['.', '!', ':', '=']);
    lz::unpack(packed)?.and_then(|text| json::read_fpuzzles(&text)).unwrap_or_else(damaged)
}

fn only_an_id<T>() -> Result<T, Fault> {
    no_puzzle("the link holds only an id, and nothing is fetched; use the long link, or the 81 cells")
}

fn damaged<T>() -> Result<T, Fault> {
    no_puzzle("the link is damaged or cut short; copy it again, whole")
}

fn no_puzzle<T>(message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::new(ReadErrorKind::Link, message))
}
