//! `hint`, as a stuck player uses it.

use expect_test::expect_file;

use crate::{GURTH, TWO_SOLUTIONS, run};

const STALLED: &str = "......8.7.7.8.....854.72.69.4...7.387.3...6.458.43.721928613475..7.45.8.4.57.....";

#[test]
fn each_stage_tells_more() {
    let stages = ["where", "technique", "pattern", "conclusion"];
    let pages = stages.map(|stage| run(&["hint", STALLED, "--stage", stage], "").stdout);
    assert!(pages[..3].iter().all(|page| !page.contains("Remove") && !page.contains("Place")));
    assert!(!pages[0].contains("Pointing"));
    assert_eq!(pages[3], run(&["hint", STALLED], "").stdout);
    expect_file!["pages/hint.txt"].assert_eq(&pages[2..].concat());
}

#[test]
fn the_json_holds_every_stage_and_passes_the_checker() {
    let hinted = run(&["hint", STALLED, "--stage", "where", "--json"], "");
    assert_eq!(hinted.records()[0]["stages"].as_array().unwrap().len(), 4);
    assert_eq!(run(&["verify"], hinted.stdout).status, 0);
}

#[test]
fn a_named_mistake_is_an_answer_for_hint_and_stops_explain() {
    let played = format!(":0000:x:+1{}:955:::", &GURTH[1..]);
    let input = format!("{played}\n{}\n", GURTH.replacen("..4", ".94", 1));
    let (hinted, explained) = (run(&["hint"], input.as_str()), run(&["explain"], input));
    assert_eq!((hinted.status, explained.status), (0, 1));
    assert_eq!(hinted.stdout, explained.stdout);
    expect_file!["pages/mistakes.txt"].assert_eq(&hinted.stdout);
    assert!(run(&["hint", &played, "--reveal"], "").stdout.contains("The right digit is 9."));
    assert_eq!(run(&["hint", TWO_SOLUTIONS], "").status, 1);
}
