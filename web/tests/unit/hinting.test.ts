import fc from "fast-check";
import { load } from "ninefold/lite";
import { expect, test } from "vitest";

import { check, putRight, remedies } from "../../src/engine/mistakes";
import { hint } from "../../src/engine/reasoning";
import { redrawStep } from "../../src/engine/route";
import { isMade, picturedPosition, withMarksFor, withStepsMade } from "../../src/game/following";
import { CELLS, cellName, digitsIn, maskOf, peersOf } from "../../src/game/geometry";
import {
  digitAt,
  digitsFromLine,
  erased,
  freshPosition,
  legalAt,
  lineFromDigits,
  marksAt,
  NOTHING,
  withAllMarked,
  withEntry,
  withMarkToggled,
  withMove,
} from "../../src/game/position";
import { afterMove, doseOf, newRequest, NUDGES } from "../../src/play/request";
import { anyCell, anyDigit, START } from "./positions";

const engine = await load();
const solutionOf = ({ givens }) => digitsFromLine(engine.solve(lineFromDigits(givens)).solution);
const SOLUTION = solutionOf(START);

/** Writes the cell's marks afresh, one by one, as a player does who trusts the digits in sight. */
function markedByHand(position, cell) {
  const bare = { ...position, marks: position.marks.with(cell, 0) };
  return digitsIn(legalAt(bare, cell)).reduce((sofar, digit) => withMarkToggled(sofar, cell, digit), bare);
}

const withPeersMarked = (position, cell, digit) =>
  peersOf(cell).reduce(markedByHand, withEntry(position, cell, digit));
const withRightEntry = (position, cell) => withEntry(position, cell, SOLUTION[cell]);

const anyHistory = fc
  .array(
    fc.tuple(
      fc.constantFrom(withEntry, withPeersMarked, withRightEntry, withMarkToggled, withAllMarked, erased),
      anyCell,
      anyDigit,
    ),
    { maxLength: 14, size: "max" },
  )
  .map((moves) =>
    moves.reduce((past, [move, cell, digit]) => [...past, move(past.at(-1), cell, digit)], [START]),
  );
const anyReading = fc.constantFrom("auto", "complete", "partial");

test("after Put it right the next hint finds nothing wrong, and the right digits stay", () => {
  fc.assert(
    fc.property(anyHistory, anyReading, (history, marks) => {
      const position = history.at(-1);
      const mended = putRight(engine, { position, marks });
      expect(hint(engine, { position: mended, marks }).diagnosis).toBeUndefined();
      expect(mended.entries).toEqual(
        position.entries.map((digit, cell) => (digit === SOLUTION[cell] ? digit : 0)),
      );
    }),
    { numRuns: 100 },
  );
});

test("a wrong digit goes back into all the marks that were written beside it, not just where it belongs", () => {
  const position = withPeersMarked(withAllMarked(START), 40, 1);
  const mended = putRight(engine, { position, marks: "auto" });
  expect(check(engine, { position: erased(position, 40), marks: "auto" }).diagnosis).toBeDefined();
  expect(CELLS.map((cell) => marksAt(mended, cell))).toEqual(CELLS.map((cell) => legalAt(START, cell)));
});

test("a pencil-mark puzzle's mistakes are the player's, and are put right too", () => {
  const allowed = CELLS.map((cell) => legalAt(START, cell) || maskOf(START.givens[cell]));
  const start = freshPosition(NOTHING, allowed);
  const position = withMarkToggled(withEntry(start, 40, 1), 0, SOLUTION[0]);
  const { mistakes, cluesConflict } = check(engine, { position, marks: "auto" }).diagnosis;
  expect([cluesConflict, ...mistakes.map(({ kind, cell }) => `${kind} ${cell}`)]).toEqual([
    false,
    "missing-candidate r1c1",
    "wrong-entry r5c5",
  ]);
  expect(putRight(engine, { position, marks: "auto" })).toEqual(start);
});

test("Go back ends at the last position without a mistake", () => {
  fc.assert(
    fc.property(anyHistory, (history) => {
      const marks = "complete";
      const { movesBack } = remedies(engine, { past: history.slice(0, -1), position: history.at(-1), marks });
      const sound = history.findLastIndex((position) => !check(engine, { position, marks }).diagnosis);
      expect(history.length - 1 - movesBack).toBe(sound);
    }),
  );
});

/** Singles stall here: the hint is a Naked Pair, and then 5 in r8c4. */
const STALLED = freshPosition(
  digitsFromLine("379.6.1242457..968.8.4293754.79........25...99.2.4....59..7....7...8..91.2469..37"),
);

function answered(position, depth) {
  const request = newRequest("hint", { id: "game", position, marksReading: "auto" });
  return { ...request, depth, answer: hint(engine, { position, marks: "auto" }) };
}

test("a hint brings in the marks of its cells alone, and a gap in partial notes is no move made", () => {
  const noted = withMarkToggled(STALLED, 56, 1);
  const { route } = doseOf(answered(noted, NUDGES));
  expect(route.steps[0].moves.filter((move) => isMade(noted, route, move))).toEqual([]);
  const [position] = withMarksFor(noted, route, 0);
  const marked = CELLS.filter((cell) => marksAt(position, cell));
  expect(marked.map(cellName)).toEqual(["r7c3", "r8c2", "r8c3", "r8c4", "r8c6", "r8c7"]);
  expect(marked.map((cell) => marksAt(position, cell))).toEqual(marked.map((cell) => legalAt(STALLED, cell)));
});

test("a hint stays until its moves are made, in any order, and follows an undo", () => {
  const start = withAllMarked(STALLED);
  const first = answered(start, NUDGES);
  const [pair, single] = first.answer.route;
  fc.assert(
    fc.property(fc.shuffledSubarray([...pair.moves], { minLength: pair.moves.length }), (moves) => {
      let [request, before] = [first, start];
      for (const move of moves) {
        expect(request.depth).toBe(NUDGES);
        before = request.seen;
        request = afterMove(request, withMove(before, move));
      }
      expect(request.depth).toBe(NUDGES + 1);
      expect(afterMove(request, before).depth).toBe(NUDGES);
      expect(afterMove(request, withMove(request.seen, single.moves[0]))).toBe("followed");
    }),
  );
});

test("a hint goes when a digit that it started from does", () => {
  const request = answered(withRightEntry(START, 0), 0);
  expect(afterMove(request, START)).toBe("outdated");
});

test("every step of a hard solve applies soundly, and is drawn again after a move by hand", () => {
  let position = withAllMarked(
    freshPosition(digitsFromLine(engine.generate({ level: "expert", seed: 1 })[0].puzzle)),
  );
  const solution = solutionOf(position);
  const openCells = () => CELLS.filter((cell) => !digitAt(position, cell));
  while (openCells().length > 0) {
    const { hint: found, route } = doseOf(answered(position, NUDGES));
    for (const [index, { moves }] of route.steps.entries()) {
      const pictured = picturedPosition(
        moves.length > 1 ? withMove(position, moves[0]) : position,
        route,
        index,
      );
      const redrawing = {
        record: found.record,
        index,
        position: pictured,
        candidates: true,
        conclusion: true,
      };
      expect(redrawStep(engine, redrawing).svg, found.steps[index].notation).toContain("<svg");
      [position] = withStepsMade(position, route, index);
    }
  }
  expect(position.entries.map((digit, cell) => digit || position.givens[cell])).toEqual(solution);
});
