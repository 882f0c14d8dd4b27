//! What symmetry costs, beside one brute-force solve of the same puzzles.
//!
//! `ORDINARY` and `SYMMETRIC` may name files of puzzles to use instead of the built-in ones. With thousands of
//! puzzles the processor cannot learn their branches, so the figures are truer.

use divan::{Bencher, black_box};
use ninefold::{Engine, Family, Options, Puzzle, Techniques};

fn main() {
    divan::main();
}

fn puzzles(list: &str) -> Vec<Puzzle> {
    let built_in = if list == "ordinary" {
        include_str!("../tests/data/minimal.txt")
    } else {
        include_str!("../tests/data/symmetric.tsv")
    };
    let named = std::env::var_os(list.to_uppercase())
        .map(|path| std::fs::read_to_string(path).expect("a readable file"));
    named.as_deref().unwrap_or(built_in).lines().filter_map(|line| line.get(..81)?.parse().ok()).collect()
}

fn each_puzzle<T>(bencher: Bencher, list: &str, mut job: impl FnMut(&Puzzle) -> T) {
    let puzzles = puzzles(list);
    bencher
        .counter(puzzles.len())
        .bench_local(|| puzzles.iter().for_each(|puzzle| drop(black_box(job(puzzle)))));
}

#[divan::bench(args = ["ordinary", "symmetric"])]
fn find_group(bencher: Bencher, list: &str) {
    each_puzzle(bencher, list, |puzzle| puzzle.grid().automorphisms());
}

#[divan::bench(args = ["ordinary", "symmetric"])]
fn solve(bencher: Bencher, list: &str) {
    let mut engine = Engine::new();
    each_puzzle(bencher, list, |puzzle| engine.solve(puzzle));
}

#[divan::bench(args = [true, false], sample_count = 10)]
fn explain_ordinary(bencher: Bencher, with_symmetry: bool) {
    let mut options = Options::default();
    if !with_symmetry {
        options.techniques = Techniques::all() - Family::Symmetry.into();
    }
    let mut engine = Engine::with_options(options);
    each_puzzle(bencher, "ordinary", |puzzle| engine.explain(puzzle));
}
