import fc from "fast-check";
import { expect, test } from "vitest";

import { changesBetween, withChanges } from "../../src/game/changes";
import { clockText } from "../../src/game/clock";
import { newGame } from "../../src/game/game";
import { engineLine } from "../../src/game/packing";
import { cornersAt, withConclusions, withEntry } from "../../src/game/position";
import { dragged, extended, only, toggled } from "../../src/game/selection";
import { figuresAt, readResults, streaks, withResult, writeResults } from "../../src/game/statistics";
import { changedCells, cleared, LAYERS, written } from "../../src/game/writing";
import { anyCell, anyDigit, anyPosition, START } from "./positions";

const anyCells = fc.uniqueArray(anyCell, { maxLength: 6 });
const anyLayer = fc.constantFrom(...LAYERS);

test("any writing changes just the cells that it names, and can be stored", () => {
  fc.assert(
    fc.property(anyPosition, anyLayer, anyCells, anyDigit, (before, layer, cells, digit) => {
      const writing = written(before, layer, cells, digit);
      expect(new Set(changedCells(before, writing.position))).toEqual(new Set(writing.cells));
      expect(withChanges(before, changesBetween(before, writing.position))).toEqual(writing.position);
    }),
  );
});

test("the engine sees neither corner marks nor colours", () => {
  fc.assert(
    fc.property(anyPosition, fc.constantFrom("corners", "colours"), anyCells, anyDigit, (before, ...move) => {
      expect(engineLine(written(before, ...move).position)).toBe(engineLine(before));
    }),
  );
});

test("a mark goes to the cells that lack it, and is taken back once all have it", () => {
  const one = written(START, "corners", [0], 9).position;
  const both = written(one, "corners", [0, 9, 1], 9);
  expect([both.cells, both.isRemoval]).toEqual([[9], false]);
  expect(written(both.position, "corners", [0, 9, 1], 9).position).toEqual(START);
});

test("a digit for cells that see each other is a centre mark", () => {
  expect(written(START, "entries", [0, 9], 9).layer).toBe("marks");
  expect(written(START, "entries", [0, 40], 9).layer).toBe("entries");
});

test("a corner mark hides behind a digit, and goes with a hint's removal", () => {
  const marked = written(START, "corners", [0], 9).position;
  const hidden = withEntry(marked, 9, 9);
  expect([cornersAt(hidden, 0), cornersAt(withEntry(hidden, 9, 0), 0)]).toEqual([0, 256]);
  expect(cornersAt(withConclusions(marked, ["r1c1<>9"]), 0)).toBe(0);
});

test("the eraser takes the mode's layer first, and then the others in turn", () => {
  let position = LAYERS.toReversed().reduce((sofar, layer) => written(sofar, layer, [0], 9).position, START);
  const order = [];
  for (let erasure; (erasure = cleared(position, "colours", [0])); position = erasure.position)
    order.push(erasure.layer);
  expect(order).toEqual(["colours", "entries", "marks", "corners"]);
});

test("a drag that starts by taking a cell out goes on taking out", () => {
  const three = extended(dragged(only(0), 1), 2);
  expect(three.cells).toEqual([0, 1, 2]);
  expect(dragged(toggled(three, 0), 1).cells).toEqual([2]);
});

test("the clock shows hours only when there are some", () => {
  expect([999, 247_000, 3_847_000].map(clockText)).toEqual(["0:00", "4:07", "1:04:07"]);
});

const solved = (id, fields) => ({ ...newGame(id, "", START, { level: "hard" }), ...fields });

test("a game counts once, and only a whole time without hints can be the best", () => {
  const results = [
    solved("plain", { millisecondsPlayed: 1 }),
    solved("plain", { millisecondsPlayed: 300 }),
    solved("hinted", { millisecondsPlayed: 100, hintsUsed: 1 }),
    solved("resumed", { millisecondsPlayed: 5, isPartlyTimed: true }),
  ].reduce((sofar, game) => withResult(sofar, game, "2027-01-31"), []);
  expect(figuresAt(results, "hard")).toEqual({ solved: 3, best: 300, mean: 200 });
  expect(figuresAt(results, "easy")).toEqual({ solved: 0 });
  expect(readResults(writeResults(results))).toEqual(results);
});

test.each([
  ["2027-01-01", 2],
  ["2027-01-02", 2],
  ["2027-01-03", 0],
])("on %s the streak is %i", (today, current) => {
  const dates = ["2027-01-01", "2026-12-31", "2026-12-31", "2026-02-27", "2026-02-28", "2026-03-01"];
  expect(
    streaks(
      dates.map((date) => ({ date })),
      today,
    ),
  ).toEqual({ current, longest: 3 });
});

test("statistics of version 1 open, and others are not misread", () => {
  const result = { game: "a", date: "2027-01-31", level: "easy", milliseconds: 9, hints: 0 };
  expect(readResults(JSON.stringify({ version: 1, results: [result] }))).toEqual([result]);
  expect(["{", '{"version":1,"results":[{}]}', '{"version":2}'].map(readResults)).toEqual([
    "damaged",
    "damaged",
    "newer",
  ]);
});
