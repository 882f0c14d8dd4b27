//! Any text packed into a link gives one record. A fuzzer would not find its own way through the packing.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold::Reader;

fuzz_target!(|text: &str| {
    let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(text));
    assert_eq!(Reader::read(link.as_bytes()).len(), 1);
});
