//! The `ninefold` command: arguments, files, threads and the terminal. All reasoning is in the libraries.

mod args;
mod batch;
mod command;
mod failure;
mod input;
mod message;
mod paper;
mod terminal;
mod whole_file;

use std::io;
use std::process::ExitCode;

use args::{Args, Command};
use failure::Failure;

fn main() -> ExitCode {
    let Args { command, common } = Args::from_command_line();
    let result = match command {
        Command::Explain(args) => command::explain(&args, &common),
        Command::Hint(args) => command::hint(&args, &common),
        Command::Steps(args) => command::steps(&args, &common),
        Command::Check(args) => command::check(&args, &common),
        Command::Solve(args) => command::solve(&args, &common),
        Command::Rate(args) => command::rate(&args, &common),
        Command::Analyze(args) => command::analyze(&args, &common),
        Command::Symmetry(args) => command::symmetry(&args, &common),
        Command::Generate(args) => command::generate(&args, &common),
        Command::Practice(args) => command::practice(&args, &common),
        Command::Convert(args) => command::convert(&args, &common),
        Command::Print(args) => command::print(&args, &common),
        Command::Verify(args) => command::verify(&args, &common),
        Command::Course(args) => command::course(&args, &common),
        Command::Techniques(args) => command::techniques(&args, &common),
    };
    match result {
        Ok(tally) => ExitCode::from(u8::from(tally.failed > 0)),
        // Whoever was reading has seen enough.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            failure.exit_code()
        }
    }
}
