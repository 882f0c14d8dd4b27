//! Each true proof passes under its own names and no other.

use super::*;

const MISFIT: &str = "the name does not fit";
const IDS: &str = "full-house hidden-single naked-single pointing claiming naked-pair naked-triple naked-quad \
                   hidden-pair hidden-triple hidden-quad gurth gurth-mirror";

#[track_caller]
fn assert_names(grid: &Grid, step: &Value, expected: &str) {
    for id in words(IDS) {
        let result = grid.check(with(step.clone(), "technique", id));
        if words(expected).contains(&id) {
            assert_eq!(result.map(|verified| verified.steps()), Ok(1), "{id}");
        } else {
            assert_invalid(result, MISFIT);
        }
    }
}

#[test]
fn singles() {
    let last = Grid::new("12345678");
    assert_names(&last, &step("", "r1c9", "", "r1c9=9"), "full-house naked-single");
    assert_names(&last, &step("", "9r1", "", "r1c9=9"), "full-house hidden-single");
    assert_names(&last, &step("", "r1c9", "9c9", "r1c9=9"), "");
    assert_names(&last, &step("", "r1c9", "", "r1c9=9 r9c9<>9"), "");
    let early = Grid::new("1234567").narrow("r1c8:8");
    assert_names(&early, &step("", "r1c8", "", "r1c8=8"), "naked-single");
    assert_names(&early, &step("", "9r1", "", "r1c9=9"), "hidden-single");
}

#[test]
fn the_four_cases_of_locked_candidates() {
    for (case, name, truth, places, link, removal) in [
        (1, "pointing", "5b3", "r3c7,r3c8", "5r3", "r3c1<>5"),
        (2, "pointing", "7b4", "r4c3,r6c3", "7c3", "r2c3<>7"),
        (3, "claiming", "8r9", "r9c7,r9c9", "8b9", "r7c8<>8"),
        (4, "claiming", "5c8", "r7c8,r8c8,r9c8", "5b9", "r7c7<>5"),
    ] {
        let grid = Grid::new("").narrow(&format!("{truth}:{places}"));
        let locked = step(name, truth, link, removal);
        assert_names(&grid, &with(locked.clone(), "case", case), name);
        assert_invalid(
            grid.check(with(locked.clone(), "case", case % 4 + 1)),
            &format!("`case` must be {case}"),
        );
        assert_invalid(grid.check(locked), &format!("`case` must be {case}"));
    }
}

#[test]
fn locked_candidates_need_the_right_link() {
    let grid = Grid::new("").narrow("5b3:r3c7,r3c8");
    for link in ["", "4r3", "5r2", "5c7", "5b3", "r3c7", "5r3 5c7"] {
        assert_names(&grid, &with(step("", "5b3", link, "r3c1<>5"), "case", 1), "");
    }
}

#[test]
fn other_techniques_have_no_case_and_unknown_ones_fail() {
    let single = step("naked-single", "r1c9", "", "r1c9=9");
    assert_invalid(Grid::new("12345678").check(with(single.clone(), "case", 1)), "has no `case`");
    assert_invalid(Grid::new("12345678").check(with(single, "technique", "guess")), "unknown technique");
}

#[test]
fn naked_subsets() {
    let pair = Grid::new("").narrow("r1c1:12 r1c2:12");
    assert_names(&pair, &step("", "r1c1 r1c2", "1r1 2r1", "r1c9<>1"), "naked-pair");
    assert_names(&pair, &step("", "r1c1 r1c2", "1r1 2r1 1b1 2b1", "r1c9<>1 r3c3<>2"), "naked-pair");
    for links in ["2r1", "1r1 2r1 3r1", "1r1 2r1 1c1", "1r1 2r1 r1c1"] {
        assert_names(&pair, &step("", "r1c1 r1c2", links, "r1c9<>1"), "");
    }
    assert_names(&pair, &step("", "r1c1 r1c2", "1r1 2r1", "r3c3<>2"), "");
    let triple = Grid::new("").narrow("r1c1:12 r4c1:23 r7c1:13");
    assert_names(&triple, &step("", "r1c1 r4c1 r7c1", "1c1 2c1 3c1", "r9c1<>3"), "naked-triple");
    let quad = Grid::new("").narrow("r1c1:12 r2c2:23 r3c3:34 r1c2:14");
    assert_names(&quad, &step("", "r1c1 r2c2 r3c3 r1c2", "1b1 2b1 3b1 4b1", "r2c1<>4"), "naked-quad");
}

#[test]
fn a_wing_or_a_padded_pair_is_no_triple() {
    let wing = Grid::new("").narrow("r1c1:12 r1c5:13 r5c1:23");
    assert_names(&wing, &step("", "r1c1 r1c5 r5c1", "1r1 2c1 3c5 3r5", "r5c5<>3"), "");
    let padded = Grid::new("..3").narrow("r1c1:12 r1c2:12");
    assert_names(&padded, &step("", "r1c1 r1c2 r1c3", "1r1 2r1 3r1", "r1c9<>1"), "");
}

#[test]
fn hidden_subsets() {
    let pair = Grid::new("").narrow("1r1:r1c1,r1c5 2r1:r1c1,r1c5");
    assert_names(&pair, &step("", "1r1 2r1", "r1c1 r1c5", "r1c1<>3 r1c5<>9"), "hidden-pair");
    for links in ["r1c5", "r1c5 r1c6", "r1c1 r1c5 r1c6"] {
        assert_names(&pair, &step("", "1r1 2r1", links, "r1c1<>3"), "");
    }
    let two_houses = Grid::new("").narrow("1r1:r1c1,r1c2 2b1:r1c1,r1c2");
    assert_names(&two_houses, &step("", "1r1 2b1", "r1c1 r1c2", "r1c1<>3"), "");
    let triple = Grid::new("").narrow("1b1:r1c1,r2c2 2b1:r2c2,r3c3 3b1:r1c1,r3c3");
    assert_names(&triple, &step("", "1b1 2b1 3b1", "r1c1 r2c2 r3c3", "r2c2<>7"), "hidden-triple");
    let quad = Grid::new("").narrow("1c1:r1c1,r2c1 2c1:r2c1,r5c1 3c1:r5c1,r9c1 4c1:r9c1,r1c1");
    assert_names(&quad, &step("", "1c1 2c1 3c1 4c1", "r1c1 r2c1 r5c1 r9c1", "r9c1<>7"), "hidden-quad");
}

fn symmetric(then: &str) -> Value {
    json!({"symmetry": half_turn(), "then": words(then)})
}

fn symmetry_step(proof: Value, conclusions: &str) -> Value {
    with(with(step("gurth", "", "", conclusions), "proof", proof), "assumes_unique", true)
}

pub(super) fn gurth_centre() -> Value {
    let removals = "r5c5<>1 r5c5<>2 r5c5<>4 r5c5<>7";
    symmetry_step(json!([symmetric(removals), line(removals, "r5c5", "", "r5c5=9")]), "r5c5=9")
}

#[test]
fn the_direct_rule() {
    let grid = Grid::new(GURTH);
    assert_names(&grid, &gurth_centre(), "gurth");
    assert_names(&grid, &symmetry_step(json!([symmetric("r5c5<>1 r5c2<>9")]), "r5c2<>9"), "gurth");
    let alone = grid.narrow("r5c5:9");
    assert_names(&alone, &symmetry_step(json!([symmetric("r5c5=9")]), "r5c5=9"), "gurth");
    let padded_single = json!([symmetric("r5c2<>9"), line("r5c2<>9", "r5c5", "", "r5c5=9")]);
    assert_names(&alone, &symmetry_step(padded_single, "r5c5=9"), "");
    let identity =
        json!({"transpose": false, "rows": "123456789", "cols": "123456789", "digits": "123456789"});
    assert_names(&alone, &symmetry_step(json!([{"symmetry": identity, "then": ["r5c5=9"]}]), "r5c5=9"), "");
}

#[test]
fn the_mirrored_step() {
    let grid = Grid::new(GURTH).narrow("r9c9:9");
    for fact in ["r1c1=9", "r1c1<>1"] {
        assert_names(&grid, &symmetry_step(json!([symmetric(fact)]), fact), "gurth-mirror");
    }
    let conditional = json!([symmetric("r5c5<>1"), with(symmetric("r1c1=9"), "from", json!(["r5c5<>1"]))]);
    assert_names(&grid, &symmetry_step(conditional, "r1c1=9"), "");
}
