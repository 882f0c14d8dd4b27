//! Input at and past the limits.

use ninefold::ReadErrorKind::{Limit, NotText};
use ninefold::Reader;

use super::{LINE, good, outcomes, summary};

const MIB: usize = 1 << 20;

/// How many bytes of an input without end are taken before its first record, which must be a limit error.
fn bytes_until_refused(start: &str, repeated: &str) -> usize {
    let (mut reader, piece) = (Reader::new(), repeated.repeat(MIB / 8 / repeated.len()));
    assert_eq!(reader.feed(start.as_bytes()), []);
    let (pieces, records) = (1..400)
        .map(|count| (count, reader.feed(piece.as_bytes())))
        .find(|(_, records)| !records.is_empty())
        .unwrap();
    assert_eq!(records[0].puzzle.as_ref().unwrap_err().kind(), Limit, "{start}");
    pieces * piece.len()
}

#[test]
fn input_without_end_is_refused_as_soon_as_it_passes_a_limit() {
    let long_line = format!("\"{}\",\n", "a".repeat(1000));
    assert!(bytes_until_refused("", "7") < 2 * MIB);
    assert!(bytes_until_refused("{\"puzzle\":\"", "7") < 33 * MIB);
    assert!(bytes_until_refused("{\"puzzle\":[\n", &long_line) < 33 * MIB);
    assert!(bytes_until_refused("<opensudoku>\n", &long_line) < 33 * MIB);
    assert!(bytes_until_refused("", "[\n") < MIB);
    assert!(bytes_until_refused("id,puzzle\n\"", "a\n") < MIB);
}

#[test]
fn a_line_may_be_as_long_as_the_limit_and_a_document_longer() {
    let padded = |length: usize| format!("{LINE}{}\n{LINE}", " ".repeat(length - 81));
    assert_eq!(summary(padded(MIB)), [good(1), good(2)]);
    assert_eq!(summary(padded(MIB + 1)), [(1, Err(Limit)), good(2)]);
    assert_eq!(outcomes(serde_json::to_string(&vec![LINE; 20_000]).unwrap()), vec![good(0).1; 20_000]);
    assert_eq!(outcomes(vec![0; 2 * MIB]), [Err(NotText)]);
}

#[test]
fn deep_wide_and_faulty_documents_are_cut_short() {
    assert_eq!(outcomes(format!("<opensudoku>{}", "<a>".repeat(200))), [Err(Limit)]);
    assert_eq!(outcomes(format!("{}1{}", "{\"a\":".repeat(200), "}".repeat(200))), [Err(Limit)]);
    assert_eq!(outcomes(format!("{{{}\"puzzle\":\"{LINE}\"}}", "\"a\":1,".repeat(300))), [Err(Limit)]);
    assert_eq!(outcomes(format!("{}puzzle", "a,".repeat(300))), [Err(Limit)]);
    let faults = outcomes(format!("<opensudoku>{}</opensudoku>\n{LINE}", "<game/>".repeat(20_000)));
    assert_eq!(faults[10_000..], [Err(Limit), good(0).1]);
}

#[test]
fn a_link_that_would_unpack_to_too_much_is_refused() {
    let link = format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(&"a".repeat(MIB + 1)));
    assert!(link.len() < 4000);
    assert_eq!(outcomes(link), [Err(Limit)]);
}

#[test]
fn lines_tables_and_json_arrays_are_read_in_flat_memory() {
    let row = format!("{{\"id\": 1, \"puzzle\": \"{LINE}\"}},\n");
    let grids = super::packed() + &super::packed().replacen("25.1", "2.81", 1);
    for (start, repeated) in [
        ("", format!("7 {LINE}\n")),
        ("id,puzzle\n", format!("7,{LINE}\n")),
        ("[\n", row),
        ("", grids + "\n"),
    ] {
        let peak = |pieces: usize| {
            let measured = allocation_counter::measure(|| {
                let mut reader = Reader::new();
                assert_eq!(reader.feed(start.as_bytes()), []);
                assert!(
                    (0..pieces).map(|_| reader.feed(repeated.as_bytes()).len()).sum::<usize>() >= pieces - 1
                );
            });
            measured.bytes_max
        };
        assert_eq!(peak(100), peak(2000), "{repeated}");
    }
}
