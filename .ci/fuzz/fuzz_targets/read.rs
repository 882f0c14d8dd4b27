//! Any bytes give records in input order, the same however they are cut, and what was read can be written back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold::{Format, Loss, Metadata, Puzzle, Reader, Record};

fuzz_target!(|bytes: &[u8]| {
    let records = Reader::read(bytes);
    assert!(!records.is_empty() && records.is_sorted_by_key(|record| record.line));
    assert_eq!(read_in_pieces(bytes, 1 + bytes.len() % 61), records);

    if let Some(Record { puzzle: Ok(puzzle), meta, .. }) = records.last() {
        write_back(puzzle, meta, Format::all().nth(bytes.len() % Format::all().count()).unwrap());
    }
});

fn read_in_pieces(bytes: &[u8], size: usize) -> Vec<Record> {
    let mut reader = Reader::new();
    let mut records: Vec<Record> = bytes.chunks(size).flat_map(|piece| reader.feed(piece)).collect();
    records.extend(reader.finish());
    records
}

fn write_back(puzzle: &Puzzle, meta: &Metadata, format: Format) {
    let written = format.write(puzzle, meta);
    // Last candidates are read as digits, which may even clash.
    if written.lost.contains(&Loss::LastCandidates) {
        return;
    }
    let [Record { puzzle: Ok(copy), meta: copied_meta, .. }] = &Reader::read(written.text.as_bytes())[..]
    else {
        panic!("{format} does not read back: {}", written.text);
    };
    assert_eq!(copy.grid(), puzzle.grid());
    assert_eq!(copy.position() != puzzle.position(), written.lost.contains(&Loss::PencilMarks));
    if !written.lost.contains(&Loss::Metadata) {
        assert!(
            meta.iter().all(|(key, _)| copied_meta.get(key) == meta.get(key)),
            "{meta:?} in {}",
            written.text
        );
    }
}
