"""Races the package's batch forms against the command line.

    python benches/batches.py target/release/ninefold solve puzzles.txt

Each side reads the file and makes every result; the command line's output is thrown away unread. The sides
take turns, and a share is the median over the rounds, since a shared machine's speed drifts. The start of Python
is left out.
"""

import argparse
import os
import subprocess
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median

import ninefold

Form = Callable[..., Iterable[object]]

# Each batch form, with the arguments that make the command line do the same work.
RACES: dict[str, list[tuple[Form, list[str]]]] = {
    "solve": [(ninefold.solutions, ["solve"]), (ninefold.solve_many, ["solve", "--json"])],
    "rate": [(ninefold.rate_many, ["rate", "--json"])],
    "explain": [(ninefold.explain_many, ["explain", "--json"])],
}


def measure(work: Callable[[], object]) -> tuple[float, float]:
    """The seconds that pass, and those that the processors spend."""
    started, spent = time.perf_counter(), sum(os.times()[:4])
    work()
    return time.perf_counter() - started, sum(os.times()[:4]) - spent


def race(form: Form, command: list[str], file: Path, threads: int, runs: int) -> None:
    def consume(source: object) -> None:
        for _ in form(source, threads=threads):
            pass

    lines = [line for line in file.read_text().splitlines() if line and not line.startswith("#")]
    sides: dict[str, Callable[[], object]] = {
        " ".join(["ninefold", *command[1:-3]]): lambda: subprocess.run(
            command, check=True, stdout=subprocess.DEVNULL
        ),
        f"{form.__name__}(file)": lambda: consume(file),
        f"{form.__name__}(list)": lambda: consume(lines),
    }
    rounds = [[measure(work) for work in sides.values()] for _ in range(runs)]
    timings = list(zip(*rounds, strict=True))
    for name, own in zip(sides, timings, strict=True):
        pairs = list(zip(timings[0], own, strict=True))
        by_clock = median(theirs / wall for (theirs, _), (wall, _) in pairs)
        by_processor = median(theirs / max(cpu, 1e-9) for (_, theirs), (_, cpu) in pairs)
        speed = len(lines) / median(wall for wall, _ in own)
        shares = f"{by_clock:5.0%} by the clock, {by_processor:5.0%} by processor time"
        print(f"{name:24} {speed:12,.0f} puzzles/s  {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", help="a release build of the ninefold command")
    parser.add_argument("command", choices=RACES)
    parser.add_argument("file", type=Path, help="a puzzle on each line, enough for a second or more")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--runs", type=int, default=21)
    args = parser.parse_args()
    for form, arguments in RACES[args.command]:
        command = [args.program, *arguments, str(args.file), "--threads", str(args.threads)]
        race(form, command, args.file, args.threads, args.runs)


if __name__ == "__main__":
    main()
