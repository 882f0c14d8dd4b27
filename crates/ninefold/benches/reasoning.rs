//! Reading, explaining and listing steps, in puzzles a second on one thread.

use divan::Bencher;
use ninefold::{Engine, Puzzle, Reader};

const PUZZLES: &str = include_str!("../tests/data/minimal.txt");

fn main() {
    divan::main();
}

fn each_puzzle<T>(bencher: Bencher, job: impl Fn(&mut Engine, &Puzzle) -> T) {
    let puzzles: Vec<Puzzle> = PUZZLES.lines().map(|line| line.parse().expect("a puzzle")).collect();
    let mut engine = Engine::new();
    bencher.counter(puzzles.len()).bench_local(|| {
        puzzles.iter().for_each(|puzzle| drop(divan::black_box(job(&mut engine, puzzle))));
    });
}

#[divan::bench]
fn read(bencher: Bencher) {
    bencher
        .counter(PUZZLES.lines().count())
        .bench_local(|| Reader::new().feed(divan::black_box(PUZZLES.as_bytes())));
}

#[divan::bench(sample_count = 20)]
fn explain(bencher: Bencher) {
    each_puzzle(bencher, Engine::explain);
}

#[divan::bench(sample_count = 20)]
fn explain_as_json(bencher: Bencher) {
    each_puzzle(bencher, |engine, puzzle| serde_json::to_string(&engine.explain(puzzle)));
}

#[divan::bench(sample_count = 20)]
fn explain_and_verify(bencher: Bencher) {
    each_puzzle(bencher, |engine, puzzle| {
        ninefold_check::check(&serde_json::to_string(&engine.explain(puzzle)).expect("JSON"))
            .expect("a valid record")
    });
}

#[divan::bench(sample_count = 5)]
fn steps(bencher: Bencher) {
    each_puzzle(bencher, Engine::steps);
}
