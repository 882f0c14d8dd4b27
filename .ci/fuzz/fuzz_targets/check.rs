//! The checker survives any text, and accepts no conclusion that brute force refutes.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold::{Engine, Grid, Puzzle, Solutions};
use serde_json::Value;

fuzz_target!(|text: &str| {
    if ninefold_check::check(text).is_err() {
        return;
    }
    let Ok(record) = serde_json::from_str::<Value>(text) else { return };
    let steps = record["steps"].as_array().map_or(&[][..], Vec::as_slice);
    if steps.is_empty() {
        return;
    }
    let start: Puzzle = record["candidates"].as_str().unwrap().parse().unwrap();
    let solutions = match Engine::new().solve(&start) {
        Solutions::None => panic!("steps were accepted from a position with no solution"),
        Solutions::One(only) => [only; 2],
        Solutions::Several(first, second) => [first, second],
    };
    for conclusion in steps.iter().flat_map(|step| step["conclusions"].as_array().unwrap()) {
        assert!(
            solutions.iter().all(|solution| holds(conclusion.as_str().unwrap(), solution)),
            "{conclusion}"
        );
    }
});

/// Whether a literal such as `r4c5=6` or `r4c5<>6` is true of the grid.
fn holds(literal: &str, solution: &Grid) -> bool {
    let [b'r', row, b'c', column, relation @ .., digit] = literal.as_bytes() else { panic!("{literal}") };
    let index = 9 * usize::from(row - b'1') + usize::from(column - b'1');
    (solution.to_ascii()[index] == *digit) == (relation == b"=")
}
