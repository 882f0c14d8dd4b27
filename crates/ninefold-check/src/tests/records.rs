//! Whole records: their form, their start, their sequence and their outcome.

use super::names::gurth_centre;
use super::*;
use crate::RejectionKind::Malformed;

const EASY: &str = ".9..7..6864..9...5..56481..9.48.5.713..46.8.9...3.92....9..1..287.25...42........";

/// Adds singles to `steps` until there are no more.
fn explain(puzzle: &str, mut steps: Vec<Value>) -> Value {
    let start = Grid::new(puzzle);
    let mut position = start.position;
    steps.iter().for_each(|step| position.apply(literal(step["conclusions"][0].as_str().unwrap())));
    let sets_of = |x: Candidate| {
        std::iter::once(Set::Cell(x.cell()))
            .chain(x.cell().houses().map(|house| Set::InHouse(x.digit(), house)))
    };
    while let Some((candidate, set)) = (position.live - position.filled)
        .iter()
        .find_map(|x| Some((x, sets_of(x).find(|set| (set.candidates() & position.live).len() == 1)?)))
    {
        let placement = Literal { candidate, placed: true };
        let name = if matches!(set, Set::Cell(_)) { "naked-single" } else { "hidden-single" };
        steps.push(step(name, &set.to_string(), "", &placement.to_string()));
        position.apply(placement);
    }
    with(with(start.record(&steps), "outcome", "solved"), "solutions", 1)
}

fn without(mut record: Value, key: &str) -> Value {
    record.as_object_mut().unwrap().remove(key);
    record
}

#[test]
fn a_full_solve_is_verified() {
    for (puzzle, first, assumes_unique) in [(EASY, vec![], false), (GURTH, vec![gurth_centre()], true)] {
        let verified = check(&explain(puzzle, first)).unwrap();
        assert_eq!(verified.puzzle(), puzzle);
        assert_eq!(verified.steps(), puzzle.matches('.').count());
        assert_eq!(verified.assumes_unique(), assumes_unique);
    }
}

#[test]
fn a_hint_names_no_mistake_in_a_position_with_a_solution_and_ends_with_a_digit() {
    let hint = |record, mistakes| with(without(record, "outcome"), "mistakes", mistakes);
    assert_invalid(
        check(&hint(explain(EASY, vec![]), json!([{"cell": "r1c1"}]))),
        "`mistakes` must be empty",
    );

    let pointing = with(step("pointing", "9b3", "9r1", "r1c1<>9"), "case", json!(1));
    let record = Grid::new("...............123......456").record(&[pointing]);
    assert!(check(&record).is_ok());
    assert_invalid(check(&hint(record, json!([]))), "must place a digit");
}

#[test]
fn steps_are_in_sequence_only_with_an_outcome_or_mistakes() {
    let unordered = without(explain(EASY, vec![]), "outcome");
    assert_invalid(check(&unordered), "does not follow");
    assert!(check(&with(unordered, "mistakes", json!([]))).is_ok());

    let single = step("naked-single", "r1c9", "", "r1c9=9");
    let twice = Grid::new("12345678").record(&[single.clone(), single]);
    assert!(check(&twice).is_ok());
    let rejection = check(&with(twice, "mistakes", json!([]))).unwrap_err();
    assert_eq!(rejection.to_string(), "step 2 (naked-single): r1c9=9 fills a cell that is already filled");
    assert_eq!((rejection.step(), rejection.puzzle()), (Some(2), Some(&*Grid::new("12345678").givens)));
}

#[test]
fn conclusions_must_be_live_and_proved() {
    let grid = Grid::new("12345678");
    let good = step("naked-single", "r1c9", "", "r1c9=9");
    assert_invalid(grid.check(step("naked-single", "r2c9", "", "r2c9=1")), "r2c9=1 does not follow");
    assert_invalid(grid.check(step("naked-single", "", "", "r1c9=9")), "r1c9=9 does not follow");
    assert_invalid(grid.check(step("naked-single", "", "", "r1c9<>1")), "already gone");
    assert_invalid(grid.check(step("naked-single", "r1c1", "", "r1c1=1")), "already filled");
    assert_invalid(
        grid.check(with(good.clone(), "proof", json!([]))),
        "no line of the proof establishes r1c9=9",
    );
    assert_invalid(grid.check(with(good.clone(), "conclusions", json!([]))), "no conclusion");
    assert_invalid(grid.check(with(good, "assumes_unique", true)), "`assumes_unique` must be false");
}

#[test]
fn uniqueness_must_be_declared_and_true() {
    let grid = Grid::new(GURTH);
    assert_invalid(
        grid.check(with(gurth_centre(), "assumes_unique", false)),
        "`assumes_unique` must be true",
    );
    // These steps end in a full grid, which must not count as proof that there is no other.
    let loose = with(explain(GURTH, vec![gurth_centre()]), "origin", ".".repeat(81));
    assert_invalid(check(&loose), "step 1 (gurth): the step assumes one solution, but the origin has two");
    let record = grid.record(&[gurth_centre()]);
    assert!(check(&with(record.clone(), "origin", record["candidates"].clone())).is_ok());
}

#[test]
fn the_start_must_have_a_solution() {
    let lost = Grid::new(GURTH).narrow("r5c5:1247");
    let removal = json!([{"symmetry": half_turn(), "then": ["r5c5<>1"]}]);
    let gurth = with(with(gurth_centre(), "proof", removal), "conclusions", json!(["r5c5<>1"]));
    for steps in [vec![], vec![gurth], vec![step("naked-single", "r1c1", "", "r1c1=1")]] {
        assert_invalid(check(&lost.record(&steps)), "the starting position has no solution");
    }
    assert_invalid(check(&with(lost.record(&[]), "outcome", "improper")), "has no solution");
}

#[test]
fn a_full_grid_with_a_clash_is_no_solution() {
    let grid = Grid::new("..9731482413862795728594316941627538685143279237985164356478921192356847874219653");
    let mut clash = grid.position;
    clash.live.insert(literal("r1c2=5").candidate);
    for placement in ["r1c1=5", "r1c2=5"] {
        clash.apply(literal(placement));
    }
    assert_eq!(clash.filled.len(), 81);
    assert!(!clash.is_solved());
}

#[test]
fn the_outcome_and_the_count_must_be_true() {
    let solved = explain(EASY, vec![]);
    let mut unfinished = solved.clone();
    unfinished["steps"].as_array_mut().unwrap().pop();
    let open = Grid::new("12345678").record(&[]);
    assert_invalid(check(&unfinished), "`solved`, but the steps end with 80 of the 81 cells filled");
    for outcome in ["stuck", "budget"] {
        assert!(check(&with(unfinished.clone(), "outcome", outcome)).is_ok());
        assert_invalid(check(&with(solved.clone(), "outcome", outcome)), "81 of the 81");
        assert_invalid(check(&with(open.clone(), "outcome", outcome)), "two or more solutions");
    }
    assert_invalid(
        check(&with(solved.clone(), "solutions", 2)),
        "`solutions` is 2, but the position has one",
    );
    assert_invalid(check(&with(open.clone(), "solutions", 1)), "`solutions` is 1, but the position has two");
    assert_invalid(check(&with(solved, "outcome", "improper")), "has one solution");
    let improper = with(with(open, "outcome", "improper"), "solutions", 2);
    assert!(check(&improper).is_ok());
    let single = step("naked-single", "r1c9", "", "r1c9=9");
    assert_invalid(check(&with(improper, "steps", json!([single]))), "there must be no steps");
}

#[test]
fn puzzle_candidates_and_origin_must_agree() {
    let record = Grid::new("1").record(&[]);
    let marks = record["candidates"].as_str().unwrap();
    let set_mark = |at: usize, mark: &str| format!("{}{mark}{}", &marks[..at], &marks[at + 1..]);
    for (key, value, kind, phrase) in [
        ("puzzle", "1".to_owned(), Malformed, "`puzzle` must be 81 cells"),
        ("puzzle", format!("{:0<81}", 1), Malformed, "`puzzle` must be 81 cells"),
        ("origin", ".".repeat(80), Malformed, "`origin` must be"),
        ("candidates", set_mark(728, "1"), Malformed, "`candidates` must be"),
        ("puzzle", format!("{:.<81}", 11), RejectionKind::Invalid, "1 in both r1c1 and r1c2"),
        ("candidates", set_mark(0, "."), RejectionKind::Invalid, "but `candidates` does not"),
        ("candidates", set_mark(1, "2"), RejectionKind::Invalid, "still has 2 in r1c1"),
        ("candidates", set_mark(9, "1"), RejectionKind::Invalid, "still has 1 in r1c2"),
        ("origin", format!("{:.<81}", 2), RejectionKind::Invalid, "1 in r1c1, but `origin` bars it"),
    ] {
        assert_rejected(check(&with(record.clone(), key, value)), kind, phrase);
    }
    assert_eq!(check(&with(record, "puzzle", "1")).unwrap_err().puzzle(), None);
}

#[test]
fn other_records_and_versions_are_refused_with_their_puzzle() {
    let record = Grid::new(EASY).record(&[]);
    assert!(check(&with(with(record.clone(), "version", 1), "later", json!({"x": [null]}))).is_ok());
    for (other, phrase) in [
        (with(record.clone(), "version", 2), "upgrade"),
        (json!({"steps": "another format", "puzzle": EASY, "version": 7}), "version 7"),
        (with(record.clone(), "version", 0), "`version` must be 1"),
        (with(record.clone(), "error", json!({"kind": "size", "message": "too big"})), "too big"),
        (with(record.clone(), "outcome", "done"), "expected an outcome"),
        (with(record.clone(), "outcome", Value::Null), "null"),
        (without(record.clone(), "origin"), "missing field `origin`"),
        (without(record, "steps"), "missing field `steps`"),
    ] {
        assert_eq!(check(&other).unwrap_err().puzzle(), Some(EASY));
        assert_rejected(check(&other), Malformed, phrase);
    }
    for (text, phrase) in
        [("", "not JSON"), ("{", "not JSON"), ("[]", "expected an object"), ("{}", "`puzzle`")]
    {
        assert_rejected(crate::check(text), Malformed, phrase);
    }
}

#[test]
fn a_line_has_only_one_reading() {
    let record = Grid::new("").record(&[with(step("naked-single", "", "", ""), "proof", json!(["LINE"]))]);
    for (line, phrase) in [
        (r#"{"then": [], "th\u0065n": []}"#, "duplicate field `then`"),
        (r#"{"split": "r1c1", "cases": {"r1c1=1": [], "r1c1\u003d1": []}}"#, "duplicate case r1c1=1"),
        (r#"{"truths": [{"pairs": {"r1c1": "12", "r1c1": "34"}}], "then": []}"#, "duplicate cell r1c1"),
        (r#"{"truths": [{"pairs": {"r1c1": "11"}}], "then": []}"#, "two different digits"),
        (r#"{"split": "r1c1", "cases": {}, "then": []}"#, "a line has `then`"),
        (r#"{"split": "r1c1<>1", "cases": {}}"#, "a placement such as"),
        (r#"{"truths": ["r1c1"]}"#, "a line has `then`"),
        (r#"{"symmetry": null, "then": []}"#, "expected an object"),
        (r#"{"symmetry": [false, "123456789", "123456789", "123456789"], "then": []}"#, "expected an object"),
        (r#"[[], [], [], []]"#, "expected an object"),
        (r#"{"then": ["r1c1=0"]}"#, "expected a literal"),
        (r#"{"links": ["5x1"], "then": []}"#, "expected a set"),
    ] {
        assert_rejected(crate::check(&record.to_string().replace("\"LINE\"", line)), Malformed, phrase);
    }
}

#[test]
fn deep_or_long_text_is_harmless() {
    let record = with(Grid::new("").record(&[]), "picture", "DEEP").to_string();
    assert!(crate::check(&record.replace("\"DEEP\"", &("[".repeat(100_000) + &"]".repeat(100_000)))).is_ok());
    let name = "\u{1b}\n".repeat(10_000);
    let message = Grid::new("").check(step(&name, "", "", "")).unwrap_err().to_string();
    assert!(message.len() < 100 && !message.contains(char::is_control), "{message}");
}
