//! Times the requests that the npm package makes, natively and one puzzle at a time, for `js/bench/native.js`.
//!
//! `cargo bench --bench replies -- FILE` prints each job's name and its microseconds for one puzzle.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use ninefold_api::{Request, Session};

/// A job is repeated for this long, and its quickest round counts.
const TIME_FOR_A_JOB: Duration = Duration::from_secs(2);

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds `--bench` to the arguments.
    let Some(path) = std::env::args().skip(1).find(|argument| argument != "--bench") else {
        eprintln!("replies: skipped, as no file of puzzles is named");
        return Ok(());
    };
    let puzzles: Vec<String> = std::fs::read_to_string(path)?.lines().map(str::to_owned).collect();
    let mut session = Session::default();
    let mut reply = |job: &str, input: &str| session.reply(&Request::new(job, "{}")?, input.as_bytes());
    let solves: Vec<String> =
        puzzles.iter().map(|puzzle| reply("explain", puzzle)).collect::<Result<_, _>>()?;

    for (job, inputs) in [("solve", &puzzles), ("hint", &puzzles), ("explain", &puzzles), ("verify", &solves)]
    {
        let (job_start, mut quickest) = (Instant::now(), Duration::MAX);
        while job_start.elapsed() < TIME_FOR_A_JOB {
            let round_start = Instant::now();
            for input in inputs {
                black_box(reply(job, input)?);
            }
            quickest = quickest.min(round_start.elapsed());
        }
        println!("{job} {}", quickest.as_secs_f64() * 1e6 / inputs.len() as f64);
    }
    Ok(())
}
