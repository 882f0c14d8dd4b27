//! `rate`: its formats, its summary, and its output file.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use expect_test::expect_file;

use crate::{GURTH, NO_SOLUTION, PUZZLES, TWO_SOLUTIONS, ninefold, run};

const FORMATS: [&[&str]; 3] = [&[], &["--csv"], &["--json"]];

/// Its name looks like a formula, and like a rating.
fn first_line() -> String {
    format!("7;{GURTH};=easy, ED=9.9/;3")
}

fn mixed() -> String {
    let good: String = PUZZLES.split_inclusive('\n').take(12).collect();
    format!("{}\n{TWO_SOLUTIONS} # twins\n9 {}\n{NO_SOLUTION}\n{good}", first_line(), &GURTH[1..])
}

#[test]
fn every_record_gets_one_line_in_each_format() {
    let mut pages = String::new();
    for format in FORMATS {
        let rated = run(&[&["rate", "--summary"], format].concat(), mixed());
        assert_eq!(rated.status, 1);
        pages += &(rated.stdout + if format.is_empty() { &rated.stderr } else { "" } + "\n");
    }
    expect_file!["pages/rate.txt"].assert_eq(&pages);
}

#[test]
fn a_rating_that_runs_out_of_budget_is_marked() {
    let rated = run(&["rate", GURTH, "--budget", "1000"], "");
    assert_eq!((rated.status, rated.stdout.matches("(at least)").count()), (0, 2), "{rated:?}");
}

#[test]
fn a_run_resumes_from_wherever_its_output_was_cut() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ratings");
    for format in FORMATS {
        let whole = run(&[&["rate", "--summary"], format].concat(), mixed());
        let line_ends = whole.stdout.match_indices('\n').map(|(at, _)| at + 1).step_by(4);
        for cut in (0..whole.stdout.len()).step_by(401).chain([7, whole.stdout.len()]).chain(line_ends) {
            fs::write(&path, &whole.stdout[..cut]).unwrap();
            let args = ["rate", "--summary", "--resume", "--output", path.to_str().unwrap()];
            let resumed = run(&[&args, format].concat(), mixed());
            assert_eq!(fs::read_to_string(&path).unwrap(), whole.stdout, "{format:?} cut at {cut}");
            assert_eq!((resumed.status, &resumed.stdout), (whole.status, &whole.stderr));
        }
    }
}

#[test]
fn a_file_from_another_run_is_not_resumed_or_touched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ratings");
    let rated = run(&["rate"], mixed()).stdout;
    let cases: [(&str, &[&str], String); 8] = [
        (&rated, &[], mixed().replace("twins", "others")),
        (&rated, &[], PUZZLES.to_owned()),
        (&rated, &[], GURTH.to_owned()),
        (&rated, &["--scale", "se"], mixed()),
        (&rated, &["--csv"], mixed()),
        (&mixed(), &[], mixed()),
        ("my notes", &[], mixed()),
        (&format!("{GURTH} my favourite"), &[], mixed()),
    ];
    for (content, options, input) in cases {
        fs::write(&path, content).unwrap();
        let refused =
            run(&[&["rate", "--resume", "--output", path.to_str().unwrap()], options].concat(), input);
        assert!(refused.status == 2 && refused.stderr.contains("nothing was changed"), "{refused:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
    let name = path.to_str().unwrap();
    assert!(run(&["rate", name, "--output", name], "").stderr.contains("is the input"));
}

#[test]
fn a_killed_run_leaves_the_old_file_whole_and_can_be_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, partial) = (folder.path().join("ratings"), folder.path().join("ratings.partial"));
    let args = ["rate", "--output", path.to_str().unwrap()];
    fs::write(&path, "old ratings\n").unwrap();

    let mut child = rating_without_end(&args, &partial);
    assert!(run(&args, mixed()).stderr.contains("another run"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old ratings\n");
    assert!(run(&args, mixed()).stderr.contains("add --resume"));
    assert!(run(&[&args[..], &[partial.to_str().unwrap()]].concat(), "").stderr.contains("is the input"));

    run(&[&args[..], &["--resume"]].concat(), mixed());
    assert_eq!(fs::read_to_string(&path).unwrap(), run(&["rate"], mixed()).stdout);
    assert!(!partial.exists());
}

#[test]
fn a_second_run_cannot_replace_a_file_that_is_being_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ratings");
    let args = ["rate", "--output", path.to_str().unwrap()];
    let mut child = rating_without_end(&args, &path);
    assert!(run(&args, mixed()).stderr.contains("another run"));
    assert!(child.wait().unwrap().success());
    assert_eq!(fs::read_to_string(&path).unwrap(), run(&["rate"], first_line()).stdout);
}

/// A run that has written one line to `file`, and waits for more input.
fn rating_without_end(args: &[&str], file: &std::path::Path) -> std::process::Child {
    let mut child = ninefold(args).stdin(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{}", first_line()).unwrap();
    while !fs::read_to_string(file).is_ok_and(|text| text.ends_with('\n')) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    child
}

#[test]
fn the_path_behind_a_rating_is_proved() {
    let explained = run(&["explain", "--profile", "se", "--json", GURTH], "");
    let steps = explained.records()[0]["steps"].as_array().unwrap().clone();
    let highest = steps.iter().filter_map(|step| step["se"].as_f64()).reduce(f64::max);
    assert_eq!(highest, run(&["rate", "--json", GURTH], "").records()[0]["se"]["er"].as_f64());
    assert_eq!(run(&["verify"], explained.stdout).status, 0);
    assert_eq!(run(&["explain", "--profile", "se", "--only", "singles", GURTH], "").status, 2);
}

#[test]
fn a_run_that_spares_its_file_says_why_and_plain_lines_under_another_name_bring_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ratings.csv");
    fs::write(&path, "old").unwrap();
    let told = run(&["rate", &GURTH[1..], "--output", path.to_str().unwrap()], "").stderr;
    assert!(told.contains("found 80 cells") && told.contains("gets plain lines"), "{told}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}
