//! Input as people paste and save it.

use ninefold::{Puzzle, ReadErrorKind};
use proptest::prelude::*;
use proptest::sample::select;

use super::{LINE, good, grid, packed, puzzles, read, summary};
use crate::support::{cell, config, ordinary_puzzles, parse, pencil_marks, solution, stalled};

#[test]
fn a_line_is_read_whatever_its_blanks_and_surroundings() {
    let solved = solution(&parse(LINE));
    let mut lines =
        Vec::from(["0", "*", "_", "-", "x", "X", "·", "．"].map(|blank| LINE.replace('.', blank)));
    lines.extend([
        format!("\u{feff}17. {LINE} ED=7.1/1.2/1.2"),
        format!("ae5ddc00d0c6 {LINE}  1.5"),
        format!("{LINE}#no gap"),
        format!("\"{LINE}\";Ann;2026"),
        format!("{LINE}:1234:a:b"),
        format!("{solved},{LINE}"),
        format!("nyt:2024:{LINE}:hard"),
        LINE.replace("...", "…"),
        format!("[code]{LINE}[/code]"),
        format!("[12:30] <ann> try ({LINE})"),
        format!("=\"{}\"", LINE.replace('.', "0")),
        format!("https://example.org/play/{LINE}?level=2"),
        format!("{LINE}\thttps://sudokupad.app/a1b2c3"),
        Vec::from_iter(LINE.chars().map(String::from)).join(",").replace('.', ""),
        format!("https://example.org/sudoku.htm?bd={LINE}"),
        LINE.chars().flat_map(|symbol| [symbol, ' ']).collect(),
        packed().trim().replace('\n', "/"),
    ]);
    for line in lines {
        assert_eq!(summary(&line), [good(1)], "{line}");
    }
    assert_eq!(summary([b"Caf\xe9 ", LINE.as_bytes()].concat()), [good(1)]);
}

#[test]
fn a_grid_is_read_whatever_its_frame() {
    let framed = grid("| # # # | # # # | # # # |", "+-------+-------+-------+\n", true);
    let grids = [
        packed(),
        packed().replace('.', "-"),
        grid("> \"#########\"", "", false).replace('\n', " # row\n"),
        packed().replace('\n', "\r\n\r\n"),
        packed().replace('\n', "\r"),
        grid("B  # # # # # # # # #", "", false),
        format!("grid = [{}]", grid("[#, #, #, #, #, #, #, #, #],", "", false).replace('.', "0")),
        packed().replace("\n..3", "\n\n..3"),
        format!("```text\n{}```", packed()),
        format!("[{}]", grid("[# # # # # # # # #]", "", false).replace('.', "0").trim()),
        grid("{#, #, #, #, #, #, #, #, #},", "", false).replace('.', "0"),
        grid("[#, #, #, #, #, #, #, #, #]", "", false).replace('.', "0"),
        grid("| # # # | # # # | # # # |  <- row @", ":-------+-------+-------:\n", true),
        grid("### ### ###", "\n", false).replace('.', "-"),
        grid("###|###|###", "-----------\n", false),
        grid("#########", "---------\n", false),
        grid("#########", "---------\n", false).replace('.', "-"),
        grid("#,#,#,#,#,#,#,#,#", "", false).replace('.', "0"),
        format!("Stuck for 2 days...\n[CODE]{}[/code]\nIs r4c5 a 7?", framed.trim()),
        format!("2026-03-14\n1 2 3 4 5 6 7 8 9\n{}", packed()),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            grid("@ │ # # # │ # # # │ # # # │", "  ├───────┼───────┼───────┤\n", true)
        ),
        grid("A | # # # | # # # | # # # |", "  *-----------------------*\n", true),
    ];
    for text in grids {
        assert_eq!(Vec::from_iter(summary(&text).into_iter().map(|record| record.1)), [good(0).1], "{text}");
    }
    let other = packed().replacen("25.", "2..", 1).replacen(".76", "176", 1);
    let many = summary(format!("Grid 01\n{0}Grid 02\n{0}{other}{framed}", packed()));
    assert_eq!(
        Vec::from_iter(many.iter().map(|(line, cells)| (*line, cells.is_ok()))),
        [2, 12, 21, 31].map(|line| (line, true))
    );
}

#[test]
fn a_fault_is_named_with_its_line() {
    let message = |text: String| read(text).remove(0).puzzle.unwrap_err().to_string();
    assert_eq!(message(format!("# one short\n{}", &LINE[1..])), "line 2: found 80 cells, a puzzle needs 81");
    assert_eq!(
        message(format!("{},{}", &LINE[1..], solution(&parse(LINE)))),
        "line 1: found 80 cells, a puzzle needs 81"
    );
    assert_eq!(
        message(LINE.replacen('.', "2", 1)),
        "line 1: 2 appears twice in row 1, at r1c1 and r1c3; correct one of them"
    );
    assert_eq!(
        message(packed().replacen(".76", "576", 1)),
        "line 2: 5 appears twice in box 1, at r1c2 and r2c1; correct one of them"
    );
    assert_eq!(message(packed().replace(".\n..3", "\n...3")), "line 2: found 8 cells, a row needs 9");
    assert_eq!(message(packed()[10..].to_owned()), "line 1: found 8 rows, a grid needs 9");
    assert!(
        message(LINE.replacen('.', "O", 1)).starts_with("line 1: 'O' at place 3 of the puzzle is not a cell")
    );
    assert!(
        message(format!(":0000:x:{LINE}:409:::")).starts_with("line 1: \"409\" is not a removed candidate")
    );
    assert!(message("2".repeat(729)).starts_with("line 1: character 1 of the 729 pencil marks is 2"));
}

#[test]
fn a_bad_record_does_not_take_good_ones_with_it() {
    let faults = [
        (format!("{LINE}."), ReadErrorKind::CellCount),
        ("4,3E+80".to_owned(), ReadErrorKind::ScientificNotation),
        ("1.".repeat(128), ReadErrorKind::Size),
        ("PNG\0".to_owned(), ReadErrorKind::NotText),
        ("7".repeat(3 << 20), ReadErrorKind::Limit),
        (format!("{LINE} {}", LINE.replacen('2', ".", 1)), ReadErrorKind::Syntax),
        (LINE.replace('.', "?"), ReadErrorKind::Syntax),
        (format!("id7 {}", LINE.replace("", " ")), ReadErrorKind::Syntax),
        ("[2, 5, 0, 1, 0, 0, 0, 0, 0],".to_owned(), ReadErrorKind::RowCount),
        ("25□1□□□□□".to_owned(), ReadErrorKind::Syntax),
        ("I004".to_owned(), ReadErrorKind::Syntax),
        ("https://sudokuexchange.com/play/?s=0F91bv0W9ErKFHCBr8".to_owned(), ReadErrorKind::CellCount),
        ("https://sudokupad.app/a1b2c3".to_owned(), ReadErrorKind::Link),
        (format!("{{\"id\": 7, \"puzzle\": \"{}", &LINE[..50]), ReadErrorKind::Syntax),
        ("{\"id\": 7,".to_owned(), ReadErrorKind::Syntax),
        ("[".repeat(200), ReadErrorKind::Limit),
        ("12.43...........".to_owned(), ReadErrorKind::Size),
    ];
    for (bad, kind) in faults {
        assert_eq!(summary(format!("{LINE}\n{bad}\n{LINE}")), [good(1), (2, Err(kind)), good(3)]);
    }
    assert_eq!(
        summary(format!("{}\n{}", &packed()[10..], packed())),
        [(1, Err(ReadErrorKind::RowCount)), good(10)]
    );
    let short_and_long = format!("{}\n{}.........\n", &packed()[10..], packed());
    assert_eq!(summary(short_and_long), [1, 10].map(|line| (line, Err(ReadErrorKind::RowCount))));
    assert_eq!(summary(format!("49151\n{LINE}")), [good(2)]);
    assert_eq!(summary(format!("{}.........\n", packed())), [(1, Err(ReadErrorKind::RowCount))]);
    assert_eq!(summary(format!("# nothing\n\n{}\n", "-".repeat(81))), [(1, Err(ReadErrorKind::Empty))]);
}

#[test]
fn a_solution_is_dropped_only_straight_after_its_puzzle() {
    let solved = solution(&parse(LINE)).to_string();
    assert_eq!(summary(format!("{LINE}\n{solved}\n{solved}\n")), [good(1), (3, Ok(solved))]);
}

#[test]
fn a_library_line_keeps_givens_entries_and_marks_apart_and_applies_no_step() {
    let puzzle = parse(&format!(":0300-1:4:25+8{}:315:615:416:", &LINE[3..]));
    assert_eq!((puzzle.grid().filled() - puzzle.givens().unwrap()).iter().collect::<Vec<_>>(), [cell(2)]);
    assert_eq!(puzzle.position().candidates(cell(4)).to_string(), "67");
    assert_eq!(puzzle.position().digit(cell(5)), None);
}

#[test]
fn removals_are_kept_however_a_library_line_was_copied() {
    for start in [":0000:x:", "Here is where I am stuck: :0901-12:x:", "0000:x:", "::x:", ":0000:"] {
        assert_eq!(
            parse(&format!("{start}{LINE}:315:::")).position().candidates(cell(4)).to_string(),
            "678",
            "{start}"
        );
    }
}

#[test]
fn a_cell_that_filled_peers_cut_to_one_mark_stays_open() {
    let puzzle = parse(&format!("1........12.......{}", "123456789".repeat(79)));
    assert_eq!((puzzle.givens(), puzzle.grid().filled().len()), (None, 1));
    assert_eq!(puzzle.position().candidates(cell(1)).to_string(), "2");
}

#[test]
fn successive_grids_of_one_game_are_one_puzzle() {
    let later = packed().replacen("25.", "258", 1);
    let solved = solution(&parse(LINE)).to_string();
    let [game] = &puzzles(format!("Start:\n{}\nNow:\n{later}\n{solved}", packed()))[..] else { panic!() };
    assert_eq!((game.givens(), game.grid().digit(cell(2)).unwrap().get()), (parse(LINE).givens(), 8));
    assert_eq!(puzzles(format!("{}#\n{later}", packed())).len(), 2);
    assert_eq!(puzzles(format!("{later}\n{}", packed())).len(), 2);
    assert_eq!(puzzles(format!("{LINE}\n{}", later.replace('\n', ""))).len(), 2);
}

#[test]
fn damaged_progress_spoils_its_game() {
    let start = packed();
    for (progress, kind) in [
        ("I001".to_owned(), ReadErrorKind::Syntax),
        ("I815".to_owned(), ReadErrorKind::Syntax),
        ("I022".to_owned(), ReadErrorKind::Duplicate),
        (format!("[State]\n{}", start.replacen('2', ".", 1)), ReadErrorKind::Syntax),
        (format!("[State]\n{}", &start[10..]), ReadErrorKind::RowCount),
        ("[State]\n".to_owned(), ReadErrorKind::RowCount),
        (format!("[PencilMarks]\n{}", ",,48,,,,,,\n".repeat(8)), ReadErrorKind::RowCount),
        (format!("[PencilMarks]\n{}", ",,48,,,,,,\n".repeat(10)), ReadErrorKind::RowCount),
        (format!("[PencilMarks]\n{}", ",,48,,,,,\n".repeat(9)), ReadErrorKind::RowLength),
    ] {
        assert_eq!(summary(format!("{start}{progress}")), [(1, Err(kind))], "{progress}");
    }
}

#[test]
fn a_row_of_pencil_marks_needs_nine_cells_that_stand_apart() {
    let marks = include_str!("../../data/formats/pm_hodoku.txt");
    for (right, wrong) in
        [("369   4   5", "369   4"), ("369   4   5", "369 3 4 5"), ("8     9   4", "89 4"), ("369 ", ". ")]
    {
        assert_eq!(summary(marks.replacen(right, wrong, 1)), [(2, Err(ReadErrorKind::RowLength))], "{wrong}");
    }
    assert_eq!(
        summary(grid("# # # # # # # # #", "", false).replacen('.', "48", 1)),
        [(1, Err(ReadErrorKind::RowLength))]
    );
    let unframed: String = marks
        .lines()
        .filter(|row| row.contains('|'))
        .map(|row| format!("#{}\n", row.replace('|', "").trim()))
        .collect();
    assert_eq!(parse(&unframed), parse(marks));
    assert_eq!(parse(&marks.replacen("| 1 ", "|<1>", 1)).givens().unwrap().len(), 1);
}

#[test]
fn other_sizes_are_named() {
    let square = |side: usize, cell: &dyn Fn(usize) -> String, gap: &str| {
        (0..side)
            .map(|row| (0..side).map(|at| cell((row + at) % side)).collect::<Vec<_>>().join(gap) + "\n")
            .collect::<String>()
    };
    let number = |value: usize| if value % 3 == 1 { ".".to_owned() } else { (value + 1).to_string() };
    let letter = |value: usize| if value % 3 == 1 { ".".to_owned() } else { format!("{value:X}") };
    let mut texts = Vec::from([4, 6, 12, 16].map(|side| square(side, &number, " ")));
    texts.extend([
        square(6, &number, ","),
        square(16, &number, ","),
        square(16, &letter, ""),
        square(16, &letter, "").replace('\n', ""),
    ]);
    for text in texts {
        assert_eq!(summary(&text), [(1, Err(ReadErrorKind::Size))], "{text}");
    }
}

#[test]
fn what_stands_around_a_puzzle_travels_with_it() {
    let solved = solution(&parse(LINE));
    for (text, meta) in [
        (format!("17. {LINE} Café… Monday"), r#"{"id": "17", "name": "Café… Monday"}"#),
        (format!("{LINE} ED=7.1/1.2/1.2"), r#"{"rating": "ED=7.1/1.2/1.2"}"#),
        (format!("{LINE} # hard, took long"), r#"{"comment": "hard, took long"}"#),
        (
            format!("\"7\",\"{LINE}\",\"{solved}\",\"Smith, Ann\",2.5"),
            r#"{"id": "7", "name": "Smith, Ann", "column 5": "2.5"}"#,
        ),
        (format!("Grid 01\n{}", packed()), r#"{"name": "Grid 01"}"#),
        (format!("Guesses: 3\nDifficulty: Expert\n{}", packed()), "{}"),
        (format!("#AAnn\n#D Monday\n{}", packed()), r#"{"author": "Ann", "name": "Monday"}"#),
    ] {
        assert_eq!(format!("{:?}", read(&text)[0].meta), meta, "{text}");
    }
}

#[test]
fn parsing_one_puzzle_refuses_two() {
    assert_eq!(format!("{LINE}\n{LINE}").parse::<Puzzle>().unwrap_err().line(), 2);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_line_that_loses_or_gains_a_cell_is_never_read(line in select(ordinary_puzzles()), at in 0..81usize, gains: bool) {
        let damaged = if gains { format!("{}.{}", &line[..at], &line[at..]) } else { format!("{}{}", &line[..at], &line[at + 1..]) };
        prop_assert_eq!(summary(damaged), [(1, Err(ReadErrorKind::CellCount))]);
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn positions_survive_being_written_and_read(puzzle in stalled(ordinary_puzzles())) {
        let position = puzzle.position();
        let copy = parse(&puzzle.to_string());
prop_assert_eq!((copy.position(), copy.givens()), (position, puzzle.givens()));
        let marks = pencil_marks(&position);
        prop_assert_eq!(solution(&parse(&marks)), solution(&puzzle));
    }
}
