//! The three kinds of line, whatever the step is called.

use super::*;
use crate::RejectionKind::Limit;

fn xy_wing() -> Grid {
    Grid::new("").narrow("r1c1:12 r1c5:13 r5c1:23")
}

#[test]
fn only_the_listed_links_count() {
    let wing = |links| json!([line("", "r1c5 r1c1 r5c1", links, "r5c5<>3")]);
    assert_eq!(xy_wing().established(wing("1r1 2c1")), "r5c5<>3");
    assert_invalid(xy_wing().follow(wing("1r1")), "r5c5<>3 does not follow from its truths and links");
}

#[test]
fn a_set_is_listed_once_but_may_be_both_truth_and_link() {
    let follow = |truths, links| xy_wing().follow(json!([line("", truths, links, "")]));
    assert!(follow("r1c1", "r1c1").is_ok());
    assert_invalid(follow("r1c1 r1c1", ""), "a truth is listed twice");
    assert_invalid(follow("r1c1", "1r1 1r1"), "the link 1r1 is listed twice");
}

#[test]
fn a_line_sees_only_its_own_established_premises() {
    let grid = Grid::new("").narrow("r1c1:1 r1c2:12");
    let first = line("", "r1c1", "", "r1c1=1");
    let second = line("r1c1=1", "r1c2", "", "r1c2=2");
    assert_eq!(grid.established(json!([first, second])), "r1c1=1 r1c2=2");
    assert_invalid(grid.follow(json!([second, first])), "the premise r1c1=1 is not established");
    assert_invalid(grid.follow(json!([first, line("", "r1c2", "", "r1c2=2")])), "r1c2=2 does not follow");
    let no_truths = json!({"from": ["r1c1=1"], "then": ["r9c1<>1"]});
    assert_eq!(grid.established(json!([first, no_truths])), "r1c1=1 r9c1<>1");
}

#[test]
fn contradictory_truths_prove_things_only_inside_a_split() {
    let grid = Grid::new("").narrow("r1c1:12 r1c2:12 r1c3:123");
    let clash = line("r1c3<>3", "r1c1 r1c2 r1c3", "1r1 2r1", "r1c3=3");
    let split = json!([{"split": "r1c3=3", "cases": {"r1c3=3": [], "r1c3<>3": [clash]}}]);
    assert_eq!(grid.established(split), "r1c3=3");
    let outside = json!([line("", "r1c1 r1c2 r1c3", "1r1 2r1", "r9c9=9")]);
    assert_invalid(grid.narrow("r1c3:12").follow(outside), "the truths contradict each other");
}

#[test]
fn a_split_establishes_what_all_its_cases_do() {
    let one = json!([line("r1c1=1", "r1c5", "", "r1c5=3 r5c5<>3")]);
    let two = json!([line("r1c1=2", "r5c1", "", "r5c1=3 r5c5<>3")]);
    let split = |cases| json!([{"split": "r1c1", "cases": cases}]);
    assert_eq!(xy_wing().established(split(json!({"r1c1=1": one, "r1c1=2": two}))), "r5c5<>3");
    assert_eq!(xy_wing().established(split(json!({"r1c1=1": one, "r1c1=2": []}))), "");
    assert_invalid(xy_wing().follow(split(json!({"r1c1=1": one}))), "a split lacks the case r1c1=2");
    let swapped = split(json!({"r1c1=1": one, "r1c1=2": one}));
    assert_invalid(xy_wing().follow(swapped), "the premise r1c1=1 is not established");
    let half = json!([{"split": "r1c1=1", "cases": {"r1c1=1": one}}]);
    assert_invalid(xy_wing().follow(half), "a split lacks the case r1c1<>1");
}

#[test]
fn a_split_needs_no_case_for_a_candidate_known_to_be_false() {
    let grid = Grid::new("").narrow("r1c1:1 r1c2:12");
    let proof = json!([line("", "r1c1", "", "r1c2<>1"), {"split": "r1c2", "cases": {"r1c2=2": []}}]);
    assert_eq!(grid.established(proof), "r1c2=2 r1c2<>1");
}

#[test]
fn a_case_drops_out_when_all_of_its_own_cases_do() {
    let grid = Grid::new("").narrow("r1c1:12 r1c2:12");
    let dies =
        |case: &str| json!([line(&format!("r1c3=1 {case}"), "r1c1 r1c2", "", &case.replace('=', "<>"))]);
    let inner = json!({"split": "r1c1", "cases": {"r1c1=1": dies("r1c1=1"), "r1c1=2": dies("r1c1=2")}});
    let outer = json!([{"split": "r1c3=1", "cases": {"r1c3=1": [inner], "r1c3<>1": []}}]);
    assert_eq!(grid.established(outer), "r1c3<>1");
    let no_cases = json!([{"split": "r9c9", "cases": {}}]);
    assert_invalid(grid.narrow("r9c9:").follow(no_cases), "the proof refutes the position itself");
}

fn rectangle() -> Value {
    json!({"pairs": {"r1c1": "12", "r1c4": "12", "r2c1": "21", "r2c4": "12"}})
}

#[test]
fn a_deadly_pattern_is_a_truth_of_its_other_candidates() {
    let grid = Grid::new("").narrow("r1c1:12 r1c4:12 r2c1:12");
    let removes = |then: &str| json!([{"truths": [rectangle()], "then": words(then)}]);
    assert_eq!(grid.established(removes("r2c4<>1 r2c4<>2")), "r2c4<>1 r2c4<>2");
    assert!(grid.follow(removes("r2c4<>1")).unwrap().assumes_unique);
    assert_invalid(grid.follow(removes("r2c4<>3")), "r2c4<>3 does not follow");

    let split = json!([{"split": rectangle(), "cases": {"r2c4=3": []}}]);
    assert_invalid(grid.follow(split.clone()), "a split lacks the case r2c4=4");
    assert_eq!(grid.narrow("r2c4:123").established(split), "r2c4=3");
}

#[test]
fn a_deadly_pattern_must_switch_within_the_origin() {
    let follow = |givens, truth| Grid::new(givens).follow(json!([{"truths": [truth], "then": []}]));
    let four_boxes = json!({"pairs": {"r1c1": "12", "r1c4": "12", "r4c1": "12", "r4c4": "12"}});
    assert_invalid(follow("", four_boxes), "0 or 2 pairs");
    assert_invalid(follow("", json!({"pairs": {}})), "no cells");
    assert_invalid(follow("1", rectangle()), "the origin does not allow");
}

#[test]
fn a_symmetry_line_needs_a_true_map() {
    let follow = |map, then| Grid::new(GURTH).follow(json!([{"symmetry": map, "then": [then]}]));
    assert!(follow(half_turn(), "r5c5<>1").unwrap().assumes_unique);
    assert_invalid(follow(half_turn(), "r5c5<>9"), "r5c5<>9 does not follow from the symmetry");
    assert_invalid(follow(half_turn(), "r5c5=9"), "r5c5=9 does not follow from the symmetry");
    for (key, images, phrase) in [
        ("digits", "126783459", "does not send the position into the origin"),
        ("digits", "116783459", "three permutations"),
        ("rows", "986754321", "breaks up a band"),
        ("cols", "986754321", "breaks up a stack"),
    ] {
        assert_invalid(follow(with(half_turn(), key, images), "r5c5<>1"), phrase);
    }
}

#[test]
fn transposing_comes_before_the_line_orders() {
    // A quarter turn sends r1c2 to r2c9; its inverse would send it to r8c1.
    let map = json!({"transpose": true, "rows": "123456789", "cols": "987654321", "digits": "234567891"});
    let proof = json!([{"symmetry": map, "then": ["r1c2=1"]}]);
    assert_eq!(Grid::new("").narrow("r2c9:2").established(proof.clone()), "r1c2=1");
    assert_invalid(Grid::new("").narrow("r8c1:2").follow(proof), "does not follow");
}

#[test]
fn symmetry_may_hold_only_under_an_assumption() {
    let grid = Grid::new(&GURTH.replacen('3', ".", 1));
    let symmetric = json!({"from": ["r1c2=3"], "symmetry": half_turn(), "then": ["r5c5<>1"]});
    assert!(
        grid.follow(json!([{"split": "r1c2=3", "cases": {"r1c2=3": [symmetric], "r1c2<>3": []}}])).is_ok()
    );
    assert_invalid(grid.follow(json!([with(symmetric, "from", json!([]))])), "into the origin");
}

#[test]
fn splits_nest_sixteen_deep_and_no_deeper() {
    let nested = |depth: usize| {
        let open = r#"[{"split": "r1c1=1", "cases": {"r1c1<>1": [], "r1c1=1": "#.repeat(depth);
        let proof = format!(r#"{open}[{{"truths": [{}], "then": []}}]{}"#, rectangle(), "}}]".repeat(depth));
        let record = Grid::new("").record(&[with(step("naked-single", "", "", ""), "proof", "PROOF")]);
        crate::check(&record.to_string().replace("\"PROOF\"", &proof))
    };
    assert_invalid(nested(16), "the step has no conclusion");
    for depth in [17, 40, 50, 100_000] {
        assert_rejected(nested(depth), Limit, "splits nest more than 16 deep");
    }
}

#[test]
fn a_line_is_limited_in_truths_and_in_nodes() {
    let cells: Vec<String> = Cell::all().map(|cell| cell.to_string()).collect();
    let houses = |digit| ["r", "c", "b"].map(|kind| (1..=9).map(move |n| format!("{digit}{kind}{n}")));
    let links: Vec<String> = (1..=9).flat_map(houses).flatten().collect();
    let whole = |extra| json!([line("", &(cells.join(" ") + extra), &links.join(" "), "")]);
    assert!(Grid::new(GURTH).follow(whole("")).is_ok());
    assert_rejected(Grid::new(GURTH).follow(whole(" 1r1")), Limit, "more than 81 truths");
    let fails_late = Grid::new("").narrow("r9c7:12 r9c8:12 r9c9:12 1r9:r9c7,r9c8,r9c9 2r9:r9c7,r9c8,r9c9");
    assert_rejected(fails_late.follow(whole("")), Limit, "passes 200000 nodes");
}

#[test]
fn searches_share_one_budget() {
    let lines: Vec<Line> = serde_json::from_value(json!([line("", "r1c1 r1c2", "", "")])).unwrap();
    let budget = &mut Budget::of(6);
    assert!(proof::follow(&lines, Candidates::ALL, Candidates::ALL, budget).is_ok());
    assert_rejected(proof::follow(&lines, Candidates::ALL, Candidates::ALL, budget), Limit, "one record");
}
