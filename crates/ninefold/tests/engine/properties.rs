//! What must hold of every step, whatever its technique.

use std::collections::BTreeSet;

use ninefold::{Engine, Family, Literal, Outcome, Role, Solutions, Step, Technique};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::support::{
    Disguise, assert_verified, conclusions, config, engine, half_turn_puzzles, hard_puzzles, holds,
    ordinary_puzzles, parse, pencil_marks, removals, solution, stalled,
};

fn all_puzzles() -> Vec<&'static str> {
    [ordinary_puzzles(), half_turn_puzzles(), hard_puzzles()].concat()
}

fn picture_shows_the_conclusions(step: &Step) -> bool {
    let marks = step.picture().marks;
    step.conclusions().iter().all(|&literal| {
        let role = if matches!(literal, Literal::Place(_)) { Role::Placed } else { Role::Removed };
        let candidate = literal.candidate();
        marks.iter().any(|mark| {
            (mark.role, mark.digit) == (role, candidate.digit) && mark.cells.contains(candidate.cell)
        })
    })
}

#[test]
fn every_step_of_every_solve_agrees_with_the_solution_and_passes_the_checker() {
    let mut engine = Engine::new();
    for puzzle in all_puzzles().into_iter().map(parse) {
        let (explanation, solution) = (engine.explain(&puzzle), solution(&puzzle));
        assert_verified(&explanation);
        assert!(conclusions(explanation.steps()).into_iter().all(|literal| holds(literal, &solution)));
        assert_eq!((explanation.outcome(), explanation.end().grid()), (Outcome::Solved, solution));
        assert!(explanation.steps().iter().all(picture_shows_the_conclusions));
    }
}

/// Every string of a step's proof and conclusions.
fn strings(value: &mut Value) -> Vec<&mut String> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter_mut().flat_map(strings).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(strings).collect(),
        _ => Vec::new(),
    }
}

/// Whether a literal such as `r1c2<>3` is true of the 81 digits of a solution.
fn text_holds(literal: &str, solution: &str) -> bool {
    let bytes = literal.as_bytes();
    let digit = solution.as_bytes()[usize::from(9 * (bytes[1] - b'1') + bytes[3] - b'1')];
    (Some(&digit) == bytes.last()) == literal.contains('=')
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn every_available_step_agrees_with_the_solution_and_passes_the_checker(puzzle in stalled(all_puzzles()), as_marks: bool) {
        let puzzle = if as_marks { parse(&pencil_marks(&puzzle.position())) } else { puzzle };
        let (available, solution) = (Engine::new().steps(&puzzle), solution(&puzzle));
        assert_verified(&available);
        prop_assert!(conclusions(available.steps()).into_iter().all(|literal| holds(literal, &solution)));
        prop_assert!(available.steps().iter().all(picture_shows_the_conclusions));
    }

    #[test]
    fn steps_in_a_puzzle_with_several_solutions_hold_in_both_and_assume_nothing(line in select(all_puzzles()), clue: Index) {
        let clues: Vec<usize> = line.char_indices().filter(|&(_, symbol)| symbol != '.').map(|it| it.0).collect();
        let mut cells: Vec<char> = line.chars().collect();
        // Opposite clues go together, so that a symmetric puzzle stays symmetric.
        (cells[*clue.get(&clues)], cells[80 - clue.get(&clues)]) = ('.', '.');
        let puzzle = parse(&String::from_iter(cells));
        let available = Engine::new().steps(&puzzle);
        let Solutions::Several(first, second) = available.solutions() else { return Err(TestCaseError::reject("unique")) };
        assert_verified(&available);
        prop_assert!(!available.steps().iter().any(Step::assumes_unique));
        prop_assert!(conclusions(available.steps()).into_iter().all(|literal| holds(literal, &first) && holds(literal, &second)));
        prop_assert!(Engine::new().explain(&puzzle).steps().is_empty());
    }

    #[test]
    fn conclusions_commute_with_relabelling_and_reordering(puzzle in stalled(ordinary_puzzles()), disguise in Disguise::any()) {
        let disguised = disguise.puzzle(&puzzle);
        // A nested net is listed by a heuristic choice, and symmetry has a test of its own.
        for technique in Technique::all().filter(|&it| it.family() != Family::Symmetry && it != Technique::NestedNet) {
            let of = |puzzle| conclusions(engine(technique.id()).steps(puzzle).steps());
            let expected: BTreeSet<_> = of(&puzzle).into_iter().map(|literal| disguise.literal(literal)).collect();
            prop_assert_eq!(of(&disguised), expected, "{}", technique);
        }
    }

    #[test]
    fn leaving_a_step_to_a_narrower_name_loses_nothing(puzzle in stalled(hard_puzzles())) {
        let position = puzzle.position();
        let named: Vec<&str> = Technique::all().filter(|it| it.family() != Family::Forcing).map(Technique::id).collect();
        let together = removals(engine(&named.join(",")).steps(&puzzle).steps(), &position);
        for id in named {
            let alone = removals(engine(id).steps(&puzzle).steps(), &position);
            prop_assert!(alone.is_subset(&together), "{} in {}", id, puzzle);
        }
    }

    #[test]
    fn gurth_commutes_with_relabelling(line in select(half_turn_puzzles()), labels in Just(b"123456789".to_vec()).prop_shuffle()) {
        let relabel = |line: &str| -> String {
            line.bytes().map(|byte| char::from(if byte == b'.' { byte } else { labels[usize::from(byte - b'1')] })).collect()
        };
        let end = |line: &str| engine("singles,gurth,gurth-mirror").explain(&parse(line)).end().grid().to_string();
        prop_assert_eq!(end(&relabel(line)), relabel(&end(line)));
    }
}

#[test]
fn mutated_proofs_are_rejected_or_true() {
    let mut engine = Engine::new();
    let examples: Vec<_> = Technique::all().map(|technique| engine.worked_example(technique)).collect();
    let examples: Vec<_> = examples
        .iter()
        .map(|example| (serde_json::to_value(example).unwrap(), solution(example.puzzle()).to_string()))
        .collect();
    let (rejected, accepted) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    proptest!(config(3000), |(example: Index, string: Index, place: Index, numeral in 1..=9u8, everywhere: bool)| {
        let (mut record, solution) = example.get(&examples).clone();
        let step = record["steps"][0].as_object_mut().unwrap();
        step.retain(|field, _| ["technique", "case", "conclusions", "assumes_unique", "proof"].contains(&field.as_str()));
        let mut strings = strings(&mut record["steps"]);
        strings.retain(|text| text.contains(|symbol: char| symbol.is_ascii_digit()));

        // Changing every copy of a literal keeps the proof in step with its conclusions, which is harder to catch.
        let chosen = string.index(strings.len());
        let (old, mut new) = (strings[chosen].clone(), strings[chosen].clone());
        let numerals: Vec<usize> = old.match_indices(|symbol: char| symbol.is_ascii_digit()).map(|it| it.0).collect();
        new.replace_range(place.get(&numerals)..=place.get(&numerals), &numeral.to_string());
        prop_assume!(new != old);
        for (index, text) in strings.into_iter().enumerate() {
            if index == chosen || (everywhere && *text == old) {
                text.clone_from(&new);
            }
        }

        let is_accepted = ninefold_check::check(&record.to_string()).is_ok();
        (if is_accepted { &accepted } else { &rejected }).update(|count| count + 1);
        let mut claims = record["steps"][0]["conclusions"].as_array().unwrap().iter();
        prop_assert!(!is_accepted || claims.all(|claim| text_holds(claim.as_str().unwrap(), &solution)));
    });
    assert!(rejected.get() > 10 * accepted.get(), "{rejected:?} rejected, {accepted:?} accepted");
}
