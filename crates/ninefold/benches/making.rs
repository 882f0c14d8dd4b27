//! Making puzzles and finding canonical forms, on one thread.

use divan::{Bencher, black_box};
use ninefold::{ClueSymmetry, Engine, Generated, Generator, Grid, Puzzle, Recipe, SeRange};

fn main() {
    divan::main();
}

fn puzzles(change: impl FnOnce(&mut Recipe)) -> impl Iterator<Item = Generated> {
    let mut recipe = Recipe::default();
    change(&mut recipe);
    Generator::new(&recipe, 1).expect("a possible recipe").puzzles()
}

fn make(bencher: Bencher, count: usize, change: impl Fn(&mut Recipe)) {
    bencher.counter(count).bench_local(|| assert_eq!(puzzles(&change).take(count).count(), count));
}

#[divan::bench(sample_count = 3)]
fn minimal(bencher: Bencher) {
    make(bencher, 100_000, |recipe| recipe.minimal = true);
}

#[divan::bench(args = ["locked-candidates", "gurth", "x-wing"], sample_count = 3)]
fn symmetric_needing(bencher: Bencher, technique: &str) {
    make(bencher, 200, |recipe| {
        (recipe.symmetry, recipe.needs) = (ClueSymmetry::Rotate180, technique.parse().ok());
    });
}

/// Rare ratings by the generator's search, against rating plain puzzles until enough of them fit.
#[divan::bench_group(sample_count = 1)]
mod rare {
    use super::*;

    const COUNT: usize = 5;
    /// In tenths: a swordfish, a naked quad, and long dynamic chains.
    const RATINGS: [u8; 3] = [38, 50, 91];

    #[divan::bench(args = RATINGS)]
    fn searched(bencher: Bencher, tenths: u8) {
        make(bencher, COUNT, |recipe| recipe.se = Some(SeRange::from_tenths(tenths, tenths)));
    }

    #[divan::bench(args = RATINGS)]
    fn filtered(bencher: Bencher, tenths: u8) {
        let mut engine = Engine::new();
        let mut fits =
            |made: &Generated| engine.rate_se(&made.puzzle).is_ok_and(|it| it.er.tenths() == tenths);
        bencher.counter(COUNT).bench_local(|| puzzles(|_| ()).filter(&mut fits).take(COUNT).count());
    }
}

#[divan::bench(args = ["minimal", "solved", "most-symmetric", "one-box", "empty"])]
fn canonical(bencher: Bencher, kind: &str) {
    let grid = |line: &str| vec![format!("{line:.<81}").parse::<Puzzle>().expect("a grid").grid()];
    let grids: Vec<Grid> = match kind {
        "minimal" => puzzles(|_| ()).take(2000).map(|made| made.puzzle.grid()).collect(),
        "solved" => puzzles(|_| ()).take(200).map(|made| made.solution).collect(),
        "most-symmetric" => {
            grid("123456789456789123789123456231564897564897231897231564312645978645978312978312645")
        }
        "one-box" => grid("123......456......789"),
        _ => grid(""),
    };
    bencher
        .counter(grids.len())
        .bench_local(|| grids.iter().for_each(|grid| _ = black_box(grid.canonical())));
}
