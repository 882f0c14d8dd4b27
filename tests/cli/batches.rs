//! Many puzzles at once.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::{GURTH, GURTH_SOLVED, NO_SOLUTION, PUZZLES, TWO_SOLUTIONS, ninefold, run};

fn spawn(args: &[&str]) -> Child {
    ninefold(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn output_keeps_input_order_and_does_not_depend_on_threads() {
    let mixed = format!("{PUZZLES}{TWO_SOLUTIONS}\n{}\n{NO_SOLUTION}\n", &GURTH[1..]);
    for (command, input) in [("solve", mixed.repeat(30)), ("explain", mixed)] {
        let alone = run(&[command, "--json", "--threads", "1"], input.as_str());
        assert!(alone == run(&[command, "--json", "--threads", "5"], input.as_str()), "{command}");
        let records = alone.records();
        assert_eq!(records.len(), input.lines().count());
        for ((record, line), number) in records.iter().zip(input.lines()).zip(1..) {
            assert_eq!(record["line"], number);
            assert!(
                record["puzzle"] == line || (line.len() == 80 && record["error"]["kind"] == "cell-count")
            );
        }
    }
}

#[test]
fn solve_prints_one_line_for_each_record_good_or_bad() {
    let solved = run(&["solve"], format!("{}\n{NO_SOLUTION}\n{GURTH}\n", &GURTH[1..]));
    let error = "error: line 1: found 80 cells, a puzzle needs 81\n";
    assert_eq!(solved.stdout, format!("{error}no solution\n{GURTH_SOLVED}\n"));
    assert_eq!((solved.status, solved.stderr.as_str()), (1, error));
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    let mut child = spawn(&["solve"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap(), "{GURTH}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), GURTH_SOLVED);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn(&["explain"]);
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(PUZZLES.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
