//! Races the `ninefold` command against other programs, which the user builds and names.
//!
//! ```sh
//! cargo bench --bench race -- --job "rate --scale se" --list puzzles.txt path/to/skfr path/to/other
//! ```
//!
//! Each program gets the list's path as its one argument, and should use one thread. The programs run in turn, so
//! that drift hits all alike, and each is scored by the least processor time that its whole process took.

use std::error::Error;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use clap::Parser;

#[derive(Parser)]
struct Race {
    /// The command and options for ninefold
    #[arg(long, default_value = "solve")]
    job: String,
    /// A file with one puzzle on each line
    #[arg(long, default_value = "crates/ninefold/tests/data/minimal.txt")]
    list: PathBuf,
    /// How often each program runs
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The other programs
    peers: Vec<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let race = Race::parse();
    let puzzles =
        std::fs::read_to_string(&race.list).map_err(|cause| format!("{}: {cause}", race.list.display()))?;
    let puzzles = puzzles.lines().count() as f64;

    let mut ours = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    ours.args(race.job.split_whitespace()).args(["--threads", "1"]);
    let mut runners: Vec<_> = [ours]
        .into_iter()
        .chain(race.peers.iter().map(Command::new))
        .map(|command| (command, Duration::MAX))
        .collect();
    for (command, _) in &mut runners {
        command.arg(&race.list).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    }
    for _ in 0..race.rounds {
        for (command, best) in &mut runners {
            let before = clock()?;
            let status = command.status().map_err(|cause| format!("{command:?}: {cause}"))?;
            if !status.success() {
                return Err(format!("{command:?} ended with {status}").into());
            }
            *best = (clock()? - before).min(*best);
        }
    }
    let our_time = runners[0].1;
    for (command, time) in &runners {
        let (speed, ratio) = (puzzles / time.as_secs_f64(), time.div_duration_f64(our_time));
        println!("{speed:>12.1} puzzles/s  {ratio:>8.2}x our time  {}", command.get_program().display());
    }
    Ok(())
}

/// The processor time of all the child processes that have ended.
#[cfg(unix)]
fn clock() -> Result<Duration, Box<dyn Error>> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds().try_into()?))
}

/// Elsewhere the wall clock has to do.
#[cfg(not(unix))]
fn clock() -> Result<Duration, Box<dyn Error>> {
    Ok(std::time::UNIX_EPOCH.elapsed()?)
}
