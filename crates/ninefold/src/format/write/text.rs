//! The formats that are plain text: lines, grids and `.sdk`.

use crate::board::{Cell, Grid, Position, Puzzle};
use crate::format::metadata::printable;
use crate::format::spreadsheet::with_apostrophe;
use crate::format::{Metadata, SDK_HEADERS};

pub(super) fn line(cells: &str, meta: &Metadata) -> String {
    let mut line = String::with_capacity(cells.len() + 1);
    if let Some(id) = meta.id() {
        line.extend(printable(&with_apostrophe(id)).chain(['\t']));
    }
    line.push_str(cells);
    for (key, value) in meta.present().filter(|&(key, _)| key != Metadata::ID) {
        let (lead, value) =
            if key == "comment" { ("\t# ", value.into()) } else { ("\t", with_apostrophe(value)) };
        line.extend(lead.chars().chain(printable(&value)));
    }
    line + "\n"
}

pub(super) fn grid(grid: &Grid, meta: &Metadata) -> String {
    framed(&grid.to_ascii().map(|symbol| char::from(symbol).to_string()), " ", meta)
}

pub(super) fn pencil_marks(position: &Position, meta: &Metadata) -> String {
    let token = |index| match position.candidates(Cell::at(index)) {
        digits if digits.is_empty() => "{}".to_owned(),
        digits => digits.to_string(),
    };
    framed(&std::array::from_fn(token), "  ", meta)
}

/// The cells in columns that line up, under a heading if there is one.
fn framed(cells: &[String; 81], gap: &str, meta: &Metadata) -> String {
    let widths: [usize; 9] =
        std::array::from_fn(|column| cells[column..].iter().step_by(9).map(String::len).max().unwrap_or(1));
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + 2 * gap.len() + 2);
    let rule = format!("+{}+\n", widths.chunks(3).map(dashes).collect::<Vec<_>>().join("+"));

    let heading = meta.to_string();
    let mut text = if heading.trim().is_empty() { rule.clone() } else { format!("# {heading}\n{rule}") };
    for (row, number) in cells.chunks(9).zip(1..) {
        let padded: Vec<String> =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        let stacks: Vec<String> = padded.chunks(3).map(|stack| stack.join(gap)).collect();
        text += &format!("| {} |\n", stacks.join(" | "));
        if number % 3 == 0 {
            text += &rule;
        }
    }
    text
}

pub(super) fn sdk(puzzle: &Puzzle, meta: &Metadata) -> String {
    let rows = |grid: Grid| -> String {
        grid.to_ascii()
            .chunks(9)
            .flat_map(|row| row.iter().chain(b"\n"))
            .map(|&byte| char::from(byte))
            .collect()
    };
    let mut text = String::new();
    for (key, value) in meta.present() {
        if let Some(&(letter, _)) = SDK_HEADERS.iter().find(|&&(_, known)| known == key) {
            // Without a space, the letter would be read as the start of a word.
            let space = value.starts_with(char::is_lowercase).then_some(' ');
            text.extend(['#', letter].into_iter().chain(space).chain(printable(value)).chain(['\n']));
        }
    }
    text += "[Puzzle]\n";
    text += &rows(puzzle.start());
    if !puzzle.entries().is_empty() || puzzle.has_pencil_marks() {
        text += "[State]\n";
        text += &rows(puzzle.grid());
    }
    if puzzle.has_pencil_marks() {
        text += "[PencilMarks]\n";
        let position = puzzle.position();
        for cell in Cell::all() {
            text += &super::notes(&position, cell).unwrap_or_default().to_string();
            text.push(if cell.column().number() == 9 { '\n' } else { ',' });
        }
    }
    text
}
