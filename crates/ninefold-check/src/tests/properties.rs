//! Random input never panics, and random lines are accepted only if they are true.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::names::gurth_centre;
use super::*;

const SOLVED: &str = "569731482413862795728594316941627538685143279237985164356478921192356847874219653";

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// Every solution of a line of cells, by trying each digit in the first open cell. It shares nothing with the crate.
fn all_solutions(cells: &mut [u8], found: &mut Vec<Vec<u8>>) {
    let Some(p) = cells.iter().position(|&cell| cell == b'.') else { return found.push(cells.to_vec()) };
    let sees = |q: usize| p / 9 == q / 9 || p % 9 == q % 9 || (p / 27 == q / 27 && p % 9 / 3 == q % 9 / 3);
    for digit in b'1'..=b'9' {
        if !(0..81).any(|q| cells[q] == digit && sees(q)) {
            cells[p] = digit;
            all_solutions(cells, found);
            cells[p] = b'.';
        }
    }
}

fn holds_in(solution: &[u8], literal: &str) -> bool {
    let text = literal.as_bytes();
    let cell = 9 * usize::from(text[1] - b'1') + usize::from(text[3] - b'1');
    (Some(&solution[cell]) == text.last()) == literal.contains('=')
}

fn sets_of(x: Candidate) -> [String; 4] {
    let [row, column, block] = x.cell().houses().map(|house| format!("{}{house}", x.digit()));
    [x.cell().to_string(), row, column, block]
}

#[test]
fn accepted_lines_hold_in_every_solution() {
    let accepted = std::cell::Cell::new(0);
    let clues = prop::collection::vec(prop::bool::weighted(0.5), 81);
    let truths = prop::collection::vec((any::<Index>(), 0..4usize), 1..7);
    let mut runner = TestRunner::new(config(600));
    let result = runner.run(&(clues, truths, any::<u64>()), |(clues, truths, link_bits)| {
        let puzzle: String = SOLVED.chars().zip(clues).map(|(c, keep)| if keep { c } else { '.' }).collect();
        let grid = Grid::new(&puzzle);
        let mut solutions = Vec::new();
        all_solutions(&mut puzzle.into_bytes(), &mut solutions);
        let open: Vec<Candidate> = (grid.position.live - grid.position.filled).iter().collect();
        let distinct = |mut sets: Vec<String>| {
            sets.sort();
            sets.dedup();
            sets
        };
        let truths = distinct(truths.iter().map(|(x, kind)| sets_of(*x.get(&open))[*kind].clone()).collect());
        let members = truths.iter().flat_map(|name| Set::parse(name.as_bytes()).unwrap().candidates().iter());
        let links = members.filter(|x| open.contains(x)).flat_map(sets_of).zip(0..);
        let links =
            distinct(links.filter(|(_, i)| link_bits >> (i % 64) & 1 == 1).map(|(set, _)| set).collect());
        for (&candidate, placed) in open.iter().flat_map(|x| [(x, true), (x, false)]) {
            let claim = Literal { candidate, placed }.to_string();
            if grid.follow(json!([{"truths": truths, "links": links, "then": [claim]}])).is_ok() {
                accepted.set(accepted.get() + 1);
                prop_assert!(solutions.iter().all(|solution| holds_in(solution, &claim)), "{claim}");
            }
        }
        Ok(())
    });
    result.unwrap();
    assert!(accepted.get() > 500, "only {} lines were accepted", accepted.get());
}

fn any_json() -> impl Strategy<Value = Value> {
    let keys = "puzzle origin candidates steps outcome version error technique case conclusions proof from truths \
                links then symmetry split cases pairs rows r1c1 r1c1=1 r1c1<>1";
    let texts =
        "r1c1 r5c5 5b3 r5c5=9 r5c5<>9 r5c5=1 12 123456789 999999999 solved gurth gurth-mirror pointing é";
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-1..5).prop_map(Value::from),
        select(words(texts)).prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((select(words(keys)), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

/// The JSON pointers of a value and of everything in it.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(i, item)| (i.to_string(), item)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    children
        .iter()
        .flat_map(|(key, child)| pointers(child, format!("{here}/{key}")))
        .chain([here.clone()])
        .collect()
}

/// A damaged record is refused in one line, or else still concludes only the truth.
fn is_handled(text: &str) -> bool {
    match crate::check(text) {
        Err(rejection) => !rejection.to_string().is_empty() && !rejection.to_string().contains('\n'),
        Ok(verified) => {
            let mut solutions = Vec::new();
            all_solutions(&mut verified.puzzle().as_bytes().to_vec(), &mut solutions);
            let record: Value = serde_json::from_str(text).unwrap();
            let marks = record["candidates"].as_str().unwrap().as_bytes();
            solutions
                .retain(|cells| cells.iter().zip(marks.chunks(9)).all(|(digit, left)| left.contains(digit)));
            let steps = record["steps"].as_array().unwrap();
            let mut claims = steps.iter().flat_map(|step| step["conclusions"].as_array().unwrap());
            claims.all(|claim| solutions.iter().all(|solution| holds_in(solution, claim.as_str().unwrap())))
        }
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn arbitrary_text_and_json_are_refused(text in any::<String>(), json in any_json()) {
        prop_assert!(crate::check(&text).is_err());
        prop_assert!(check(&json).is_err());
    }

    #[test]
    fn any_part_of_a_record_may_be_replaced(place in any::<Index>(), json in any_json()) {
        let mut record = Grid::new(GURTH).record(&[gurth_centre()]);
        let all = pointers(&record, String::new());
        *record.pointer_mut(place.get::<String>(&all)).unwrap() = json;
        prop_assert!(is_handled(&record.to_string()));
    }

    #[test]
    fn any_character_of_a_record_may_be_replaced(
        place in any::<Index>(),
        character in prop_oneof![any::<char>(), prop::char::range('.', '9')],
    ) {
        let mut text = Grid::new(GURTH).record(&[gurth_centre()]).to_string();
        let at = place.index(text.len());
        text.replace_range(at..=at, &character.to_string());
        prop_assert!(is_handled(&text));
    }
}
