//! Each true proof passes under its own names, and under no other of the family.

use serde_json::json;

use crate::candidates::Candidates;
use crate::geometry::Set;

const IDS: [&str; 6] =
    ["sue-de-coq", "als-xz", "als-xy-wing", "als-chain", "death-blossom", "aligned-exclusion"];

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The names that fit a proof on an empty grid. A truth is given with what is left of it, as `r1c1:12` or
/// `5r1:r1c1,r1c5`. Every digit is linked in each of `houses`.
#[track_caller]
fn names(truths: &str, houses: &str, then: &str) -> String {
    let truths: Vec<_> = words(truths).iter().map(|truth| truth.split_once(':').unwrap()).collect();
    let mut live = Candidates::ALL;
    for &(name, kept) in &truths {
        let set = Set::parse(name.as_bytes()).unwrap();
        for x in set.candidates().iter() {
            let label =
                if matches!(set, Set::Cell(_)) { x.digit().to_string() } else { x.cell().to_string() };
            if !kept.contains(&label) {
                live.remove(x);
            }
        }
    }
    let show = |x| if live.contains(x) { x.digit().to_string() } else { ".".to_owned() };
    let candidates: String = Candidates::ALL.iter().map(show).collect();
    let links: Vec<_> =
        words(houses).iter().flat_map(|house| (1..=9).map(move |digit| format!("{digit}{house}"))).collect();
    let truths: Vec<_> = truths.iter().map(|truth| truth.0).collect();
    let fits = |id: &&str| {
        let proof = [json!({"truths": truths, "links": links, "then": words(then)})];
        let step =
            json!({"technique": id, "conclusions": words(then), "assumes_unique": false, "proof": proof});
        let blank = ".".repeat(81);
        let record = json!({"puzzle": blank, "origin": blank, "candidates": candidates, "steps": [step]});
        let rejection = crate::check(&record.to_string()).err().map(|rejection| rejection.to_string());
        assert!(rejection.as_ref().is_none_or(|why| why.contains("the name does not fit")), "{rejection:?}");
        rejection.is_none()
    };
    IDS.into_iter().filter(fits).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_sue_de_coq_has_as_many_digits_as_cells() {
    let is_one = |truths, then| names(truths, "r1 b1", then).contains("sue-de-coq");
    assert!(is_one("r1c1:1234 r1c2:1234 r1c5:12 r2c1:34", "r1c9<>1 r3c3<>4"));
    assert!(is_one("r1c1:12345 r1c2:12345 r1c3:12345 r1c5:12 r2c1:34", "r1c9<>5 r3c3<>5"));
    assert!(is_one("r1c1:1234 r1c2:1234 r1c5:129 r1c6:19 r2c1:349 r2c2:39", "r1c9<>9 r3c3<>9"));
    assert!(!is_one("r1c1:1234 r1c2:1234 r1c5:12 r2c1:34 r1c6:56", "r1c9<>1"));
    assert!(!is_one("r1c1:1234 r1c2:1234 r1c5:12 r1c6:34", "r1c9<>1"));
}

#[test]
fn two_sets() {
    let singly = "r1c1:123 r1c4:23 r1c7:234 r5c1:156 r5c5:56 r5c7:456";
    assert_eq!(names(singly, "r1 r5 c1", "r9c7<>4"), "als-xz als-chain death-blossom aligned-exclusion");
    let padded = format!("{singly} r9c9:89");
    assert_eq!(names(&padded, "r1 r5 c1", "r9c7<>4"), "");
    let doubly = "r1c1:123 r1c4:23 r1c7:234 r5c1:156 r5c5:56 r5c7:456";
    assert_eq!(names(doubly, "r1 r5 c1 c7", "r9c7<>4 r9c1<>1 r1c9<>2 r5c9<>6"), "als-xz als-chain");
}

#[test]
fn three_sets() {
    let wing = "r1c1:12 r1c5:17 r2c6:79 r5c1:28 r5c9:89";
    let wing_names = names(wing, "r1 b2 r5 c1", "r2c9<>9");
    assert_eq!(wing_names, "als-xy-wing als-chain death-blossom aligned-exclusion");
    let large_pivot = "r1c1:134 r2c2:234 r3c3:34 r1c5:17 r1c9:79 r5c2:28 r5c9:89";
    assert_eq!(names(large_pivot, "b1 r1 r5 c2", "r9c9<>9"), "als-xy-wing als-chain aligned-exclusion");
}

#[test]
fn a_long_chain_and_a_net() {
    let chain = "r1c9:19 r1c1:12 r4c1:23 r4c4:34 r5c5:48 r7c5:58 r7c2:56 r9c3:67 r9c7:79";
    assert_eq!(names(chain, "r1 c1 r4 b5 c5 r7 b7 r9", "r2c7<>9"), "als-chain");
    // Here r7c4 loses one digit to each of two branches.
    let net = "r1c9:19 r1c1:12 r4c1:23 r4c4:34 r7c1:25 r7c4:456 r9c5:67 r5c5:78 r5c9:18 r6c7:19";
    assert_eq!(names(net, "r1 c1 r4 c4 r7 b8 c5 r5 b6", "r2c7<>9"), "");
}

#[test]
fn blossoms() {
    let in_a_cell = "r5c5:123 r5c1:17 r5c9:79 r1c5:28 r1c9:89 r9c5:36 r9c9:69";
    assert_eq!(names(in_a_cell, "r5 c5 r1 r9", "r3c9<>9"), "death-blossom aligned-exclusion");
    let in_a_house = "1c1:r1c1,r5c1,r9c1 r1c9:19 r5c9:189 r5c5:18 r9c9:179 r9c4:17";
    assert_eq!(names(in_a_house, "r1 r5 r9", "r3c9<>9"), "death-blossom");
    assert_eq!(names(&format!("{in_a_house} r7c7:45"), "r1 r5 r9", "r3c9<>9"), "");
}

#[test]
fn an_aligned_triple_may_empty_a_cell() {
    // A 1 in r2c4 leaves 2 for r1c1 and 3 for r9c5, and the three together empty r1c5.
    let triple = "r1c1:24 r9c5:35 r2c1:14 r9c4:15 r1c5:123";
    assert_eq!(names(triple, "c1 r9 r1 c5", "r2c4<>1"), "death-blossom aligned-exclusion");
}
