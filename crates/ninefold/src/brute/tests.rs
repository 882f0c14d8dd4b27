//! Every search, with every instruction set, against the reference solver.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::board::{Candidate, Cell, Cells, Digit, Digits, Grid, House, Position};

const HOSTILE: &str = include_str!("../../tests/data/hostile.tsv");

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

fn solvers() -> impl Iterator<Item = Solver> {
    SimdLevel::available().map(|simd| Solver { simd, ..Solver::default() })
}

/// The hostile grids, each with its count of solutions.
fn hostile() -> Vec<(Grid, u8)> {
    let read = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let values = std::array::from_fn(|index| fields[1].as_bytes()[index].saturating_sub(b'0'));
        (Grid::from_values(values), fields[2].parse().unwrap_or(2))
    };
    HOSTILE.lines().skip(1).map(read).collect()
}

fn overwritten(grid: &Grid, digits: impl IntoIterator<Item = Candidate>) -> Grid {
    let mut values = *grid.values();
    digits.into_iter().for_each(|Candidate { cell, digit }| values[cell.index()] = digit.get());
    Grid::from_values(values)
}

fn grids(found: Solutions) -> Vec<Grid> {
    match found {
        Solutions::None => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Several(first, second) => vec![first, second],
    }
}

/// Checks that `found` is `count` different full grids that keep the rules and use only `allowed` candidates.
fn assert_solves(found: Solutions, allowed: &Candidates, count: u8) {
    assert_eq!(found.count(), count, "{allowed}");
    assert!(!matches!(found, Solutions::Several(first, second) if first == second), "{allowed}");
    for grid in grids(found) {
        assert!(grid.filled() == Cells::ALL && Puzzle::fresh(grid).is_ok(), "{grid} for {allowed}");
        assert!(grid.placed().all(|candidate| allowed.contains(candidate)), "{grid} for {allowed}");
    }
}

/// Checks that every way to solve `allowed` finds `count` solutions, and that all but `weighted` find the
/// same.
fn check(allowed: &Candidates, count: u8) {
    let found = Solver::default().solve(allowed);
    assert_solves(found, allowed, count);
    assert_solves(weighted::solve(allowed), allowed, count);
    let puzzle = Puzzle::part_solved(Grid::EMPTY, None, *allowed).unwrap();
    for mut solver in solvers() {
        assert_eq!(solver.solve(allowed), found, "{:?} on {allowed}", solver.simd);
        assert_eq!(solver.solve_all(&[&puzzle]), [found], "{:?} on {allowed}", solver.simd);
        assert_eq!(solver.count(allowed, 2), u64::from(count), "{:?} on {allowed}", solver.simd);
    }
}

/// Narrow vectors need several blocks of trials where a wide one needs one.
#[test]
fn the_depth_and_the_backdoors_do_not_depend_on_the_lanes() {
    let mut depths = Vec::new();
    for (grid, _) in hostile().into_iter().filter(|&(_, count)| count == 1) {
        let mut position = Puzzle::fresh(grid).unwrap().position();
        let solution = grids(Solver::default().solve(position.live()))[0];
        let a_single = |position: &Position| {
            position.open_candidates().iter().find(|&Candidate { cell, digit }| {
                !position.candidates(cell).has_several()
                    || position.places(digit).alone_in_a_house().contains(cell)
            })
        };
        while let Some(single) = a_single(&position) {
            position.place(single);
        }
        let open = position.open_candidates();
        let facts =
            |solver: Solver| (solver.trial_depth(&open, &solution), solver.backdoors(&open, &solution));
        let expected = facts(Solver::default());
        assert!(solvers().all(|solver| facts(solver) == expected), "{grid}");
        depths.push(expected.0);
    }
    assert!(depths.contains(&0) && depths.contains(&2));
}

/// Asks each of some questions, from the last.
struct Asking {
    questions: Vec<(Grid, Candidate)>,
    answers: Vec<bool>,
}

impl SolvabilityQuestions for Asking {
    fn current_question(&mut self) -> Option<Question<'_>> {
        self.questions.last().map(|(clues, denied)| Question { clues, denied: *denied })
    }

    fn answer(&mut self, has_solution: bool) {
        self.questions.pop();
        self.answers.insert(0, has_solution);
    }
}

#[test]
fn every_asker_gets_its_own_answers_whatever_the_lanes() {
    // A grid's last open cell is denied each digit in turn, of which one is true if there is a single solution.
    let of_grid = |(grid, _): (Grid, u8)| {
        let cell = (!grid.filled()).iter().last().unwrap_or(Cell::at(0));
        Digit::all().map(move |digit| (grid, Candidate { cell, digit }))
    };
    let questions = Vec::from_iter(hostile().into_iter().flat_map(of_grid));
    let is_solvable = |(grid, denied): &(Grid, Candidate)| {
        Solver::default().solve(&(grid.allowed() - Candidates::of(*denied))) != Solutions::None
    };
    let expected = Vec::from_iter(questions.iter().map(is_solvable));
    assert!(expected.contains(&true) && expected.contains(&false));
    for mut solver in solvers() {
        // More askers than lanes, and one has nothing to ask.
        let shares = std::iter::once(&[][..]).chain(questions.chunks(3));
        let mut askers =
            Vec::from_iter(shares.map(|share| Asking { questions: share.to_vec(), answers: Vec::new() }));
        assert!(askers.len() > lanes::MAX_POSITIONS);
        solver.answer_all(&mut askers);
        let answers = Vec::from_iter(askers.into_iter().flat_map(|asker| asker.answers));
        assert_eq!(answers, expected, "{:?}", solver.simd);
    }
}

#[test]
fn a_drawn_solution_depends_only_on_the_random_stream() {
    let draws = |mut solver: Solver| {
        let mut random = crate::random::Random::new(1, 0);
        Vec::from_iter((0..20).filter_map(|_| solver.random_solution(&Candidates::ALL, |it| it, &mut random)))
    };
    let expected = draws(Solver::default());
    assert!(expected.len() > 15 && expected[0] != expected[1]);
    expected.iter().for_each(|&grid| assert_solves(Solutions::One(grid), &Candidates::ALL, 1));
    solvers().for_each(|solver| assert_eq!(draws(solver), expected));
}

/// A way to relabel, reorder and transpose a grid that keeps its number of solutions.
#[derive(Clone, Debug)]
struct Disguise {
    digits: Vec<usize>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    transpose: bool,
}

impl Disguise {
    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
        let index = if self.transpose { 9 * column + row } else { 9 * row + column };
        Candidate::new(Cell::at(index), Digit::at(self.digits[digit.index()]))
    }

    fn candidates(&self, candidates: &Candidates) -> Candidates {
        candidates.iter().map(|candidate| self.candidate(candidate)).collect()
    }

    fn grid(&self, grid: &Grid) -> Grid {
        overwritten(&Grid::EMPTY, grid.placed().map(|candidate| self.candidate(candidate)))
    }
}

fn disguise() -> impl Strategy<Value = Disguise> {
    let order = |count: usize| Just(Vec::from_iter(0..count)).prop_shuffle();
    let lines = || {
        (order(3), [order(3), order(3), order(3)]).prop_map(|(bands, within)| {
            (0..9).map(|line| 3 * bands[line / 3] + within[line / 3][line % 3]).collect()
        })
    };
    (order(9), lines(), lines(), any::<bool>()).prop_map(|(digits, rows, columns, transpose)| Disguise {
        digits,
        rows,
        columns,
        transpose,
    })
}

/// A disguised solution of one of the hostile grids.
fn full_grid() -> impl Strategy<Value = Grid> {
    let solve = |(grid, _): (Grid, u8)| grids(Solver::default().solve(&grid.allowed()));
    let full: Vec<_> = hostile().into_iter().flat_map(solve).collect();
    (prop::sample::select(full), disguise()).prop_map(|(grid, disguise)| disguise.grid(&grid))
}

fn cells(count: std::ops::Range<usize>) -> impl Strategy<Value = Cells> {
    prop::sample::subsequence(Vec::from_iter(Cell::all()), count).prop_map(Cells::from_iter)
}

fn candidate() -> impl Strategy<Value = Candidate> {
    (0..81_usize, 0..9_usize).prop_map(|(cell, digit)| Candidate::new(Cell::at(cell), Digit::at(digit)))
}

/// Part of a full grid, in which half the time one cell is then overwritten.
fn clues() -> impl Strategy<Value = Grid> {
    (full_grid(), cells(22..50), prop::option::of(candidate()))
        .prop_map(|(full, kept, typo)| overwritten(&full.restricted_to(kept), typo))
}

/// A full grid among random candidates, of which half the time one is then struck.
fn marks() -> impl Strategy<Value = Candidates> {
    let noise = prop::collection::vec(candidate(), 0..400);
    (full_grid(), noise, prop::option::of(0..81_usize)).prop_map(|(full, noise, struck)| {
        let kept = full.placed().filter(|candidate| Some(candidate.cell.index()) != struck);
        kept.chain(noise).collect()
    })
}

fn puzzle() -> impl Strategy<Value = Puzzle> {
    let marked = (clues(), cells(0..12), prop::collection::vec(candidate(), 0..30));
    prop_oneof![
        clues().prop_filter_map("a digit twice", |grid| Puzzle::fresh(grid).ok()),
        marks().prop_map(|marks| Puzzle::part_solved(Grid::EMPTY, None, marks).unwrap()),
        marked.prop_filter_map("a digit twice", |(grid, erased, struck)| {
            let marks = Candidates::from_fn(|_| !grid.filled() | erased) - struck.into_iter().collect();
            Puzzle::part_solved(grid.restricted_to(!erased), None, marks).ok()
        }),
    ]
}

/// All candidates, except that `digits` digits share one cell fewer of a house.
fn pigeonhole(house: House, digits: usize) -> Candidates {
    let closed: Cells = house.cells().iter().skip(digits - 1).collect();
    Candidates::ALL - Candidates::product(Digit::all().take(digits).collect::<Digits>(), closed)
}

/// All candidates, except that digit 1 has one column fewer than `rows` for that many rows.
fn overfull_fish(rows: usize) -> Candidates {
    // Spread over the bands and stacks, so that locked candidates do not show it.
    let spread = |index: usize| index % 3 * 3 + index / 3;
    let closed =
        Cell::all().filter(|cell| spread(cell.index() / 9) < rows && spread(cell.index() % 9) >= rows - 1);
    Candidates::ALL - Candidates::of_digit(Digit::at(0), closed.collect())
}

#[test]
fn a_position_that_the_fast_searches_give_up_on_is_still_answered() {
    // Pairs that have nothing to do with the contradiction draw all the guesses.
    let decoys = Cell::all().skip(27).step_by(4).map(|cell| {
        let pair = Digits::from_bits(0b11 << (cell.index() % 7));
        Candidates::product(!pair, Cells::of(cell))
    });
    let allowed = decoys.fold(pigeonhole(House::block(0), 5), |allowed, struck| allowed - struck);
    assert_eq!(
        SimdLevel::default().run(SingleSearch { root: &Node::new(&allowed), untried: &mut Vec::new() }),
        None
    );
    check(&allowed, 0);
}

#[test]
fn hostile_grids_have_their_known_counts() {
    for (grid, count) in hostile() {
        check(&grid.allowed(), count);
    }
}

#[test]
fn counts_past_two_are_the_same_at_every_level() {
    let full = grids(Solver::default().solve(&Candidates::ALL))[0];
    let allowed = full.restricted_to(Cell::all().skip(27).collect()).allowed();
    // Count one at a time, by splitting on a cell in which two solutions differ.
    fn slow_count(allowed: Candidates) -> u64 {
        let found = reference::solve(&allowed);
        let Solutions::Several(first, second) = found else { return found.count().into() };
        let cell = first.differences(&second).first().unwrap();
        let digit = Digits::of(first.digit(cell).unwrap());
        let without = |digits| allowed - Candidates::product(digits, Cells::of(cell));
        slow_count(without(digit)) + slow_count(without(!digit))
    }
    let expected = slow_count(allowed);
    assert!(expected > 2 * lanes::MAX_POSITIONS as u64);
    for mut solver in solvers() {
        assert_eq!(solver.count(&allowed, u64::MAX), expected, "{:?}", solver.simd);
        assert_eq!(solver.count(&allowed, expected - 1), expected - 1, "{:?}", solver.simd);
    }
}

#[test]
fn no_candidates_make_no_solution() {
    check(&Candidates::NONE, 0);
}

#[test]
fn an_empty_batch_has_no_answers() {
    solvers().for_each(|mut solver| assert_eq!(solver.solve_all(&[]), []));
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn random_clues_agree_with_the_reference_solver(grid in clues()) {
        check(&grid.allowed(), reference::solve(&grid.allowed()).count());
    }

    #[test]
    fn random_marks_agree_with_the_reference_solver(marks in marks()) {
        check(&marks, reference::solve(&marks).count());
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn disguises_keep_a_hostile_grids_count(
        (grid, count) in prop::sample::select(hostile()),
        disguise in disguise(),
    ) {
        check(&disguise.grid(&grid).allowed(), count);
    }

    #[test]
    fn pigeonholes_have_no_solution(house in 0..27_usize, digits in 2..9_usize, disguise in disguise()) {
        check(&disguise.candidates(&pigeonhole(House::at(house), digits)), 0);
    }

    #[test]
    fn overfull_fish_have_no_solution(rows in 2..9_usize, disguise in disguise()) {
        check(&disguise.candidates(&overfull_fish(rows)), 0);
    }

    #[test]
    fn a_batch_answers_each_puzzle_as_if_alone(mut puzzles in prop::collection::vec(puzzle(), 0..60)) {
        let middle = puzzles.len() / 2;
        let hostile = hostile().into_iter().filter_map(|(grid, _)| Puzzle::fresh(grid).ok());
        puzzles.splice(middle..middle, hostile);
        let mut alone = Vec::new();
        for puzzle in &puzzles {
            let open = !puzzle.grid().filled();
            let struck = Candidates::from_fn(|_| open) - *puzzle.marks().unwrap_or(&Candidates::ALL);
            alone.push(Solver::default().solve(&(puzzle.grid().allowed() - struck)));
        }
        let puzzles: Vec<_> = puzzles.iter().collect();
        for mut solver in solvers() {
            prop_assert_eq!(&solver.solve_all(&puzzles), &alone);
            prop_assert_eq!(&solver.solve_all(&puzzles[middle..]), &alone[middle..]);
        }
    }
}
