//! Tables of puzzles, and 9x9 sheets.

use ninefold::ReadErrorKind::{CellCount, RowCount, RowLength, ScientificNotation, Syntax};

use super::{LINE, good, grid, outcomes, read, summary};
use crate::support::{parse, solution};

fn solved() -> String {
    solution(&parse(LINE)).to_string()
}

fn sheet(row: &str) -> String {
    grid(row, "", false).replace('.', "")
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    let solved = solved();
    let clean = format!("id,solution,puzzle,name,clues\n7,{solved},{LINE},Ann,25\n");
    let (header, row) = clean.split_once('\n').unwrap();
    let quoted = |line: &str| format!("\"{}\"\n", line.trim().replace(',', "\",\""));
    let tables = [
        clean.clone(),
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', ", "),
        clean.replace('\n', ",,\n"),
        clean.replace("id,solution,puzzle,name", "ID,Solution,PUZZLE,Title"),
        quoted(header) + &quoted(row),
        format!(
            "sep=,\nMarch puzzles,,,,\n,,,,\n{header}\n,,,,\n\n{row},,,,\nMade by Ann,,,,\nThanks, all\n"
        ),
        format!("{header}\n{header}\n# 1,2,3,4,5\n{row}"),
        format!(
            "|{}|\n|---|---|---|---|--:|\n|{}|",
            header.replace(',', " | "),
            row.trim().replace(',', " | ")
        ),
    ];
    for table in tables {
        assert_eq!(outcomes(&table), [good(0).1], "{table}");
        assert_eq!(
            format!("{:?}", read(&table)[0].meta),
            r#"{"id": "7", "name": "Ann", "clues": "25"}"#,
            "{table}"
        );
    }
}

#[test]
fn quoted_fields_and_windows_1252_keep_their_text() {
    let table = [
        b"name;puzzle\n\"Ren\xe9e\x92s; \"\"best\"\"\r\n\r\n\x80 5\";",
        LINE.as_bytes(),
        b"\nnext;",
        LINE.as_bytes(),
    ]
    .concat();
    assert_eq!(summary(&table), [good(2), good(5)]);
    assert_eq!(read(&table)[0].meta.name(), Some("Renée’s; \"best\"\n\n€ 5"));
    assert_eq!(summary(format!("id,grid\n1,\"{}\"", super::packed())), [good(2)]);
}

#[test]
fn a_damaged_row_is_reported_and_its_solution_is_not_taken_instead() {
    let (solved, digits) = (solved(), LINE.replace('.', "0"));
    for (row, kind) in [
        (format!("2,,{solved}"), CellCount),
        (format!("2,{},{solved}", &digits[1..]), CellCount),
        (format!("2,\"4,3E+80\",{solved}"), ScientificNotation),
        (format!("2,#VALUE!,{solved}"), Syntax),
        (format!("{LINE},{solved}"), Syntax),
        (format!("\"2,{LINE},{solved}"), Syntax),
        ("2,,".to_owned(), CellCount),
        ("2,25.1".to_owned(), CellCount),
    ] {
        let sound = format!("1,{LINE},{solved}");
        assert_eq!(
            summary(format!("id,puzzle,solution\n{sound}\n{row}\n{sound}")),
            [good(2), (3, Err(kind)), good(4)],
            "{row}"
        );
        assert_eq!(
            summary(format!("id,puzzle,solution\n{row}\n{sound}")),
            [(2, Err(kind)), good(3)],
            "{row}"
        );
    }
    assert_eq!(summary(format!("1,{LINE},{solved}\n2,lost,{solved}")), [good(1), (2, Err(CellCount))]);
    assert_eq!(read("id,puzzle,solution\n2,4.3E+80,")[0].meta.id(), Some("2"));
}

#[test]
fn prose_that_looks_like_a_header_starts_no_table() {
    for start in ["Puzzle, easy\nby Ann, 2024", "Puzzle", "Puzzle,,,,,,,,", "# id, puzzle, rating"] {
        for rest in [super::packed(), LINE.to_owned(), sheet("#,#,#,#,#,#,#,#,#")] {
            assert_eq!(outcomes(format!("{start}\n{rest}")), [good(0).1], "{start}\n{rest}");
        }
    }
}

#[test]
fn a_sheet_is_found_amid_empty_rows_columns_and_labels() {
    let clean = sheet("#,#,#,#,#,#,#,#,#");
    let sheets = [
        clean.clone(),
        clean.replace(',', "\t"),
        sheet("\"#\";\"#\";\"#\";\"#\";\"#\";\"#\";\"#\";\"#\";\"#\""),
        sheet("#, #, #, #, #, #, #, #, #"),
        sheet(",#,#,#,#,#,#,#,#,#,,"),
        format!("Monday,,,,,,,,\n,,,,,,,,\n{clean},,,,,,,,\n,,,,,,,,\n"),
        format!("A,B,C,D,E,F,G,H,I\n{clean}"),
        format!("1,2,3,4,5,6,7,8,9\n{clean}"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", sheet("@,#,#,#,#,#,#,#,#,#")),
        clean.replace('\n', "\n\n"),
        clean.clone() + &",,,,,,,,\n".repeat(20_000),
        clean.replacen('\n', "\n  \n", 2).replacen("\n  \n", "\n", 1),
        format!(
            "{clean},,,,,,,,\n{}",
            solved()
                .as_bytes()
                .chunks(9)
                .map(|row| Vec::from_iter(row.iter().map(|&it| char::from(it).to_string())).join(",") + "\n")
                .collect::<String>()
        ),
    ];
    for text in sheets {
        assert_eq!(outcomes(&text), [good(0).1], "{text}");
    }
}

#[test]
fn a_sheet_is_never_padded_or_shifted() {
    let clean = sheet("#,#,#,#,#,#,#,#,#");
    let (_, without_first) = clean.split_once('\n').unwrap();
    for (text, kind) in [
        (clean.replacen(",\n", "\n", 1), RowLength),
        (clean.replacen(",\n", ",,\n", 1), RowLength),
        (clean.replace("\n,,,,,,,,\n", "\n,,,,,,,\n"), RowLength),
        (clean.replace("\n,,,,,,,,\n", "\n"), RowCount),
        (clean.replace("\n,,,,,,,,\n", "\n,,,,,,,,\n,,,,,,,,\n"), RowCount),
        (format!(",,,,,,,,\n{without_first},,,,,,,,\n"), RowCount),
        (clean.replacen("7", "?", 1), Syntax),
        (clean.lines().map(|row| row.trim_end_matches(',').to_owned() + "\n").skip(1).collect(), RowLength),
        (clean.replacen("7", "17", 1), RowLength),
    ] {
        assert_eq!(outcomes(&text), [Err(kind)], "{text}");
    }
}
