//! Inputs from public bug reports against other programs, and the kinds of fault that they stand for.

use ninefold::{Engine, Options, Outcome, Puzzle, ReadErrorKind, Step};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{
    Disguise, assert_verified, cell, config, holds, ordinary_puzzles, parse, rows, solution,
};

struct Report {
    url: &'static str,
    kind: &'static str,
    text: String,
    solutions: u8,
    solution: &'static str,
}

fn reports() -> impl Iterator<Item = Report> {
    rows(include_str!("../data/reports.tsv")).map(|row| Report {
        url: row[0],
        kind: row[1],
        text: row[2].replace(" / ", "\n"),
        solutions: row[3].parse().unwrap(),
        solution: row[4],
    })
}

/// The positions in which a program removed a true candidate, or named a pattern that was not there.
fn misjudged() -> Vec<Puzzle> {
    let is_misjudged =
        |kind: &str| ["elimination", "misfire", "proof", "label"].iter().any(|word| kind.contains(word));
    reports().filter(|report| is_misjudged(report.kind)).map(|report| parse(&report.text)).collect()
}

fn engine_of_uniqueness_and_symmetry() -> Engine {
    let mut options = Options::default();
    options.techniques = "uniqueness,symmetry".parse().unwrap();
    Engine::with_options(options)
}

#[test]
fn every_reported_input_gets_its_right_answer() {
    let mut engine = Engine::new();
    for Report { url, text, solutions, solution, .. } in reports() {
        let puzzle = match text.parse::<Puzzle>() {
            Ok(puzzle) => puzzle,
            Err(error) => {
                assert_eq!((error.kind(), solutions), (ReadErrorKind::Duplicate, 0), "{url}");
                continue;
            }
        };
        let explanation = engine.explain(&puzzle);
        assert_eq!(explanation.solutions().count(), solutions, "{url}");
        if solutions == 1 {
            assert_eq!(explanation.end().grid().to_string(), solution, "{url}");
            assert_verified(&explanation);
        } else {
            assert_eq!(explanation.outcome(), Outcome::Improper, "{url}");
        }
    }
}

#[test]
fn a_rating_is_the_same_whatever_was_rated_before() {
    let puzzle = parse(&reports().find(|report| report.kind == "unstable rating").unwrap().text);
    let mut engine = Engine::new();
    let first = (engine.rate_se(&puzzle), engine.rate_level(&puzzle));
    for other in misjudged() {
        assert!(engine.rate_se(&other).is_ok());
        assert_eq!((engine.rate_se(&puzzle), engine.rate_level(&puzzle)), first);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn uniqueness_and_symmetry_remove_no_true_candidate_there(
        puzzle in select(misjudged()),
        disguise in Disguise::any(),
        moment: Index,
    ) {
        let puzzle = disguise.puzzle(&puzzle);
        let path = Engine::new().explain(&puzzle);
        let later = puzzle.continued_to(moment.get(path.steps()).position());
        for position in [&puzzle, &later] {
            let available = engine_of_uniqueness_and_symmetry().steps(position);
            let solved = solution(&puzzle);
            prop_assert!(available.steps().iter().flat_map(Step::conclusions).all(|&literal| holds(literal, &solved)));
            assert_verified(&available);
        }
    }

    /// Other programs hang, or argue from uniqueness, once a user has rubbed out or changed a given.
    #[test]
    fn an_edited_puzzle_gets_a_verdict_and_no_step_that_assumes_one_solution(
        line in select(ordinary_puzzles()),
        kept in 0..81usize,
        change in prop::option::of((0..81usize, 1..=9u8)),
    ) {
        let grid = parse(line).grid();
        let mut values = std::array::from_fn(|at| grid.digit(cell(at)).filter(|_| at < kept).map_or(0, |digit| digit.get()));
        change.into_iter().for_each(|(at, digit)| values[at] = digit);
        let Ok(puzzle) = Puzzle::from_givens(values) else { return Ok(()) };
        let mut engine = engine_of_uniqueness_and_symmetry();
        prop_assume!(engine.solve(&puzzle).count() != 1);
        prop_assert_eq!(engine.explain(&puzzle).outcome(), Outcome::Improper);
        prop_assert!(engine.rate_se(&puzzle).is_err() && engine.rate_level(&puzzle).is_err());
        prop_assert!(engine.steps(&puzzle).steps().is_empty());
    }
}
