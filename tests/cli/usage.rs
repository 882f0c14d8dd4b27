//! Arguments, inputs and exit statuses.

use crate::{GURTH, GURTH_SOLVED, NO_SOLUTION, TWO_SOLUTIONS, run};

#[test]
fn input_is_a_file_the_text_itself_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let notepad = folder.path().join("notepad.txt");
    let utf16: Vec<u8> = format!("\u{feff}{GURTH}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&notepad, utf16).unwrap();
    let dashes = GURTH.replace('.', "-");
    for (args, stdin) in [
        (vec![GURTH], ""),
        (vec![&dashes], ""),
        (vec![], GURTH),
        (vec!["-"], GURTH),
        (vec![notepad.to_str().unwrap()], ""),
    ] {
        let solved = run(&[&["solve"], &args[..]].concat(), stdin);
        assert_eq!((solved.status, solved.stdout.trim_end()), (0, GURTH_SOLVED), "{args:?}");
    }
}

#[test]
fn usage_errors_exit_with_2_and_say_what_to_do() {
    let cases: [(&[&str], &str); 6] = [
        (&["explain", GURTH, "--only", "singles,pointin"], r#"did you mean "pointing"?"#),
        (&["techniques", "girth"], r#"did you mean "gurth"?"#),
        (&["explain", "puzles.txt"], r#"there is no file "puzles.txt""#),
        (&["solve", "."], "is a folder"),
        (&["solve", GURTH, "--threads", "0"], "give a number from 1"),
        (&[], "ninefold explain --example gurth"),
    ];
    for (args, advice) in cases {
        let refused = run(args, "");
        assert_eq!((refused.status, refused.stdout.as_str()), (2, ""), "{args:?}");
        assert!(refused.stderr.contains(advice), "{}", refused.stderr);
    }
}

#[test]
fn each_command_needs_only_the_solutions_that_it_uses() {
    let statuses = |puzzle| ["explain", "steps", "solve"].map(|command| run(&[command, puzzle], "").status);
    assert_eq!(statuses(GURTH), [0, 0, 0]);
    assert_eq!(statuses(TWO_SOLUTIONS), [1, 0, 0]);
    assert_eq!(statuses(NO_SOLUTION), [1, 1, 0]);
    assert_eq!(statuses(&GURTH[1..]), [1, 1, 1]);
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    std::fs::write(&path, format!("{GURTH}\n\n{}\n", &GURTH[1..])).unwrap();
    let explained = run(&["explain", path.to_str().unwrap()], "");
    assert_eq!(
        explained.stderr,
        format!("error: {} line 3: found 80 cells, a puzzle needs 81\n", path.display())
    );
    assert!(explained.stdout.contains("Solved in 41 steps"));
}

#[test]
fn several_solutions_come_with_two_and_where_they_differ() {
    let record = &run(&["solve", "--json", TWO_SOLUTIONS], "").records()[0];
    assert_eq!(record["solutions"], 2);
    assert_eq!(record["differences"], serde_json::json!(["r1c2", "r1c5", "r2c2", "r2c5"]));
    let [first, second] = ["solution", "second_solution"].map(|field| record[field].as_str().unwrap());
    let line = format!("several solutions: {first} and {second} differ in r1c2 r1c5 r2c2 r2c5\n");
    assert_eq!(run(&["solve", TWO_SOLUTIONS], "").stdout, line);
}

#[test]
fn only_and_without_combine() {
    let args = [
        "steps",
        "--json",
        "--example",
        "locked-candidates",
        "--only",
        "locked-candidates",
        "--without",
        "pointing",
    ];
    let record = &run(&args, "").records()[0];
    let steps = record["steps"].as_array().unwrap();
    assert!(!steps.is_empty() && steps.iter().all(|step| step["technique"] == "claiming"));
}
