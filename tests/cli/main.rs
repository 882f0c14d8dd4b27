//! The command as its users run it.

mod analyze;
mod batches;
mod book;
mod convert;
mod course;
mod files;
mod forum;
mod hint;
mod images;
mod making;
mod pages;
mod pictures;
mod print;
mod rate;
mod short;
mod usage;
mod verify;
mod worksheet;

use std::process::Command;

use assert_cmd::cargo::CommandCargoExt;
use serde_json::Value;

const GURTH: &str = ".37658..4....34.764..1.75.32..3.5..88.......55..8.6..16.84.2..734.76....7..58346.";
const GURTH_SOLVED: &str =
    "937658214152934876486127593219375648864291735573846921698412357345769182721583469";
const TWO_SOLUTIONS: &str =
    "6.52.18931.89.3526329568741862139475513784269497652318254816937986327154731495682";
const NO_SOLUTION: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const PUZZLES: &str = include_str!("../../crates/ninefold/tests/data/minimal.txt");

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The command, under the emulator if the tests run under one.
fn ninefold(args: &[&str]) -> Command {
    let mut command = Command::cargo_bin("ninefold").unwrap();
    command.args(args);
    command
}

fn run(args: &[&str], stdin: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::from(ninefold(args));
    let output = command.env_remove("CLICOLOR_FORCE").write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}
