// Times the npm package against the same requests made natively, one puzzle at a time:
//
//   cargo bench --bench replies -- FILE | node js/bench/native.js FILE
//
// FILE has a puzzle on each line. The native side ends with JSON text, so the time that `JSON.parse` then takes to make
// objects of it is shown apart.

import { readFileSync } from "node:fs";

import { load } from "ninefold";
import { load as loadLite } from "ninefold/lite";

/** A job is repeated for this many milliseconds, and its quickest round counts. */
const TIME_FOR_A_JOB = 2000;

const linesOf = (file) => readFileSync(file, "utf8").trim().split(/\r?\n/);

/**
 * @param {string[]} inputs
 * @param {(input: string) => unknown} work
 * @returns {number} The microseconds for one input.
 */
function time(inputs, work) {
  let quickest = Infinity;
  for (const jobStart = performance.now(); performance.now() - jobStart < TIME_FOR_A_JOB;) {
    const roundStart = performance.now();
    for (const input of inputs) work(input);
    quickest = Math.min(quickest, performance.now() - roundStart);
  }
  return (quickest * 1000) / inputs.length;
}

// Reading to the end of the pipe also waits until the native side has stopped using the processor.
const nativeTimes = linesOf(0).map((line) => line.split(" "));
const puzzles = linesOf(process.argv[2]);
const [engine, lite] = [await load(), await loadLite()];
const solves = puzzles.map((puzzle) => JSON.stringify(engine.explain(puzzle)));

const rows = nativeTimes.map(([job, native]) => {
  const inputs = job === "verify" ? solves : puzzles;
  const replies = inputs.map((input) => JSON.stringify(engine[job](input)));
  const parsing = time(replies, JSON.parse);
  const [full, small] = [engine, lite].map((module) => time(inputs, (input) => module[job](input)));
  const figures = {
    "native µs": Number(native),
    "package µs": full,
    "of that, parsing": parsing,
    ratio: full / native,
    "without parsing": (full - parsing) / native,
    "lite ratio": small / native,
  };
  return { job, ...Object.fromEntries(Object.entries(figures).map(([name, it]) => [name, +it.toFixed(2)])) };
});
console.table(rows);
