import fc from "fast-check";
import { load } from "ninefold";
import { expect, test } from "vitest";

import { newGame, played, redone, undone } from "../../src/game/game";
import { CELLS, cellsNamed, digitsIn } from "../../src/game/geometry";
import { engineLine } from "../../src/game/packing";
import {
  candidatesAt,
  clashes,
  digitAt,
  digitsFromLine,
  erased,
  isSamePosition,
  isSolved,
  marksAt,
  masksFromCandidates,
  withAllMarked,
  withConclusions,
  withEntry,
  withMarkToggled,
} from "../../src/game/position";
import { anyCell, anyDigit, anyPosition, START } from "./positions";

const engine = await load();
const [R5C4, R5C5] = [39, 40];

test("names stand for their cells", () => {
  expect(cellsNamed("r5c5")).toEqual([R5C5]);
  expect(cellsNamed("b3")).toEqual([6, 7, 8, 15, 16, 17, 24, 25, 26]);
  expect(cellsNamed("c1")).toEqual([0, 9, 18, 27, 36, 45, 54, 63, 72]);
  expect(cellsNamed("r0")).toEqual([]);
});

test("a cell without marks has every legal candidate, and a marked one just its marks", () => {
  expect(digitsIn(candidatesAt(START, R5C5))).toEqual([1, 2, 4, 7, 9]);
  expect(digitsIn(candidatesAt(withMarkToggled(START, R5C5, 4), R5C5))).toEqual([4]);
  expect(digitsIn(marksAt(withConclusions(START, ["r5c5<>4"]), R5C5))).toEqual([1, 2, 7, 9]);
});

test("filling in the marks keeps those that the player has narrowed", () => {
  const filled = withAllMarked(withMarkToggled(START, R5C5, 4));
  expect([R5C4, R5C5].map((cell) => digitsIn(marksAt(filled, cell)))).toEqual([[2, 9], [4]]);
});

test("a digit tidies its peers' marks, and erasing it brings them back", () => {
  expect(digitsIn(marksAt(withEntry(withAllMarked(START), R5C5, 9), R5C4))).toEqual([2]);
  fc.assert(
    fc.property(anyPosition, anyCell, anyDigit, (position, cell, digit) => {
      fc.pre(!digitAt(position, cell));
      expect(isSamePosition(erased(withEntry(position, cell, digit), cell), position)).toBe(true);
    }),
  );
});

test("a cell whose marks were all taken away gets none back from an erased peer", () => {
  const unmarked = withMarkToggled(withEntry(withAllMarked(START), R5C5, 9), R5C4, 2);
  expect(marksAt(erased(unmarked, R5C5), R5C4)).toBe(0);
});

test("the engine reads a position as the page means it", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const [record] = engine.read(engineLine(position));
      expect(record.error?.kind).toBe(clashes(position).length ? "duplicate" : undefined);
      if (record.error) return;
      const open = CELLS.filter((cell) => !digitAt(position, cell));
      const live = masksFromCandidates(record.candidates);
      expect(digitsFromLine(record.givens)).toEqual(position.givens);
      expect(open.map((cell) => live[cell])).toEqual(open.map((cell) => candidatesAt(position, cell)));
    }),
    { numRuns: 200 },
  );
});

test("only a full grid without a clash is solved", () => {
  const steps = engine.explain(engineLine(START)).steps;
  const solved = withConclusions(
    START,
    steps.flatMap((step) => step.conclusions),
  );
  expect([solved, erased(solved, R5C5), withEntry(solved, R5C5, 1)].map(isSolved)).toEqual([
    true,
    false,
    false,
  ]);
});

test("undo and redo are inverses, and a new move drops what was undone", () => {
  fc.assert(
    fc.property(fc.array(anyPosition, { maxLength: 5 }), (positions) => {
      const game = positions.reduce(played, newGame("id", "title", START));
      const atStart = game.past.reduce(undone, game);
      expect(atStart.position).toBe(START);
      expect(atStart.future.reduce(redone, atStart)).toEqual(game);
      expect(played(atStart, withEntry(START, R5C5, 9)).future).toEqual([]);
    }),
  );
});
