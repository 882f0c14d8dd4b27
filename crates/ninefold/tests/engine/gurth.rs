//! Gurth's Symmetrical Placement: where it must fire, and where it must not.

use ninefold::{Cell, Engine, Example, Explanation, Family, Outcome, Puzzle, Step, Technique};

use crate::support::{assert_verified, cell, engine, half_turn_puzzles, parse, pencil_marks, rows, solution};

fn symmetry_steps(puzzle: &Puzzle) -> Vec<Step> {
    let available = engine("gurth,gurth-mirror").steps(puzzle);
    available.steps().to_vec()
}

fn harder_than_singles(explanation: &Explanation) -> impl Iterator<Item = &Step> {
    explanation.steps().iter().filter(|step| step.technique().family() != Family::Singles)
}

fn with_cell(line: &str, index: usize, text: &str) -> String {
    format!("{}{text}{}", &line[..index], &line[index + 1..])
}

#[test]
fn the_example_takes_its_missing_digit_in_the_centre_and_then_singles() {
    let explanation = Engine::new().explain(&Example::Gurth.puzzle());
    assert_eq!(explanation.outcome(), Outcome::Solved);
    let [step] = harder_than_singles(&explanation).collect::<Vec<_>>()[..] else {
        panic!("one step beyond singles")
    };
    assert_eq!(
        step.text(),
        "Turning the grid by 180 degrees and swapping 1-2, 3-6, 4-7 and 5-8 gives the same clues. The puzzle has one \
        solution, so the solution has this symmetry too. r5c5 stays in place, and only 9, the digit missing from the \
        clues, is its own partner.\nPlace 9 in r5c5."
    );
}

#[test]
fn every_half_turn_is_found_with_its_pairing() {
    let (mut self_paired_clues, mut given_centres) = (0, 0);
    for row in rows(include_str!("../data/half-turn.tsv")) {
        let [line, map, singles_finish] = row[..] else { panic!("three columns") };
        let puzzle = parse(line);
        let explanation = engine("singles,gurth").explain(&puzzle);
        assert_verified(&explanation);
        assert_eq!(explanation.outcome() == Outcome::Solved, singles_finish == "yes", "{line}");

        let steps = symmetry_steps(&puzzle);
        if puzzle.grid().digit(cell(40)).is_some() {
            given_centres += 1;
            assert!(steps.is_empty(), "{line}");
            continue;
        }
        let centre = solution(&puzzle).digit(cell(40)).unwrap();
        assert_eq!(steps[0].conclusions()[0].to_string(), format!("r5c5={centre}"));
        let found = serde_json::to_value(steps[0].picture().symmetry).unwrap();
        assert!(map.ends_with(found["digits"].as_str().unwrap()), "{line}");
        let is_a_clue = line.contains(&centre.to_string());
        self_paired_clues += usize::from(is_a_clue);
        assert_eq!(steps[0].text().contains("missing"), !is_a_clue);
    }
    assert!(self_paired_clues > 0 && given_centres > 0, "{self_paired_clues} {given_centres}");
}

#[test]
fn the_mirror_copies_an_entry_and_a_removal_when_the_centre_is_given() {
    let line = with_cell(&Example::Gurth.puzzle().grid().to_string(), 40, "9");
    let puzzle = parse(&format!(":0000:x:{}:822:::", with_cell(&line, 7, "+1")));
    let available = engine("gurth,gurth-mirror").steps(&puzzle);
    assert_verified(&available);
    let [step] = available.steps() else { panic!("one step") };
    assert_eq!(step.notation(), "half turn (1-2, 3-6, 4-7, 5-8) => r9c2=2, r8c8<>5");
}

#[test]
fn the_mirror_shortens_solves() {
    let techniques = "singles,gurth,locked-candidates,subsets";
    let (mut with_mirror, mut without) = (0, 0);
    for puzzle in half_turn_puzzles().into_iter().map(parse) {
        let short = engine(&format!("{techniques},gurth-mirror")).explain(&puzzle);
        let long = engine(techniques).explain(&puzzle);
        assert_verified(&short);
        assert_eq!(short.end(), long.end(), "the mirror adds no power");
        with_mirror += short.steps().len();
        without += long.steps().len();
    }
    assert!(with_mirror < without, "{with_mirror} steps against {without}");
}

#[test]
fn one_stray_clue_voids_the_symmetry() {
    let puzzle = Example::Gurth.puzzle();
    let (line, solution) = (puzzle.grid().to_string(), solution(&puzzle));
    for stray in Cell::all().filter(|&stray| puzzle.grid().digit(stray).is_none() && stray != cell(40)) {
        let line = with_cell(&line, stray.index(), &solution.digit(stray).unwrap().to_string());
        assert!(engine("gurth,gurth-mirror").steps(&parse(&line)).steps().is_empty(), "{line}");
    }
}

#[test]
fn a_position_that_has_lost_the_solution_gets_no_step() {
    let line = Example::Gurth.puzzle().grid().to_string();
    for mistaken in [format!(":0000:x:{line}:955:::"), format!(":0000:x:{}::::", with_cell(&line, 0, "+1"))] {
        let puzzle = parse(&mistaken);
        assert!(Engine::new().steps(&puzzle).steps().is_empty());
        assert_eq!(Engine::new().explain(&puzzle).outcome(), Outcome::Improper);
    }
}

#[test]
fn symmetric_givens_with_several_solutions_lend_nothing_to_a_position_with_one() {
    // Only the two opposite 3 and 6 are givens. The entries make the solution unique, and lopsided.
    let line = with_cell(&Example::Gurth.puzzle().grid().to_string(), 0, "9");
    let entered = |(index, symbol)| {
        if symbol == '.' || index == 1 || index == 79 { format!("{symbol}") } else { format!("+{symbol}") }
    };
    let puzzle = parse(&format!(":0000:x:{}::::", line.char_indices().map(entered).collect::<String>()));
    let record = engine("gurth,gurth-mirror").steps(&puzzle);
    assert!(record.steps().is_empty());
    assert_eq!(serde_json::to_value(&record).unwrap()["origin"], line);
}

#[test]
fn pencil_marks_can_be_the_symmetric_origin() {
    // Every clue gets the self-paired 9 as a second mark, so no cell counts as filled.
    let puzzle = Example::Gurth.puzzle();
    let mut marks = pencil_marks(&puzzle.position()).into_bytes();
    puzzle.grid().filled().iter().for_each(|cell| marks[9 * cell.index() + 8] = b'9');
    let puzzle = parse(str::from_utf8(&marks).unwrap());
    let available = Engine::new().steps(&puzzle);
    assert_verified(&available);
    let gurth = available.steps().iter().find(|step| step.technique() == Technique::Gurth).unwrap();
    assert!(gurth.text().contains("gives the same starting candidates"), "{}", gurth.text());
}
